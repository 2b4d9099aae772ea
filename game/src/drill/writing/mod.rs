//! A question that is answered on a staff: what each input does while it is written, and after.

mod by_voice;
mod hearing;
#[cfg(test)]
mod tests;
mod tools;
mod view;

use super::{Drill, Phase};
use crate::activity::Effects;
use crate::editor::{Edit, Editor, Jump, Manuscript, Refusal};
use crate::input::{Action, CONTROL_KEYS, Control, Direction};
use crate::piece::Piece;
use crate::score::Length;
use crate::topic::Question;
use crate::work::{Comparison, Work};
pub use hearing::Heard;
use hearing::Hearing;
use tools::ToolCursor;
pub use view::WritingView;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Writing {
    editor: Editor,
    remark: Option<Remark>,
    tool_cursor: ToolCursor,
    hearing: Hearing,
    /// By how much each part is written higher than it is played.
    played_shifts: [i16; 2],
    /// The same for a voice, once it has sung.
    sung_shifts: [Option<i16>; 2],
    /// Of the [`FREE_HEARINGS`].
    free_hearings_used: u8,
    /// The one that is looked at once the answer is marked, from 0.
    marked_bar: usize,
}

stored_form! {
    struct Writing {
        "editor" => editor: Editor,
        #[serde(default, skip_serializing_if = "is_unshifted")]
        "played_shifts" => played_shifts: [i16; 2],
        without
            sung_shifts: [Option<i16>; 2],
            remark: Option<Remark>,
            tool_cursor: ToolCursor,
            hearing: Hearing,
            free_hearings_used: u8,
            marked_bar: usize,
    }
}

fn is_unshifted(shifts: &[i16; 2]) -> bool {
    *shifts == [0; 2]
}

/// Where replays are limited: the first, and one more if a pause cut that. Otherwise pausing would be
/// a replay, with the staff still there to go on with.
const FREE_HEARINGS: u8 = 2;

/// Why the last input did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
enum Remark {
    #[error(transparent)]
    Refused(Refusal),
    #[error("Nothing is written yet.")]
    Empty,
    #[error("Some of it is not written. Hand in again to leave it so.")]
    Unfinished,
    #[error("There are no replays left.")]
    NoReplays,
}

impl Writing {
    /// `None` unless `question` is answered on a staff.
    pub(super) fn of(question: &Question) -> Option<Self> {
        Some(Self {
            editor: Editor::new(written_piece(question)?),
            remark: None,
            tool_cursor: ToolCursor::default(),
            hearing: Hearing::default(),
            played_shifts: [0; 2],
            sung_shifts: [None; 2],
            free_hearings_used: 0,
            marked_bar: 0,
        })
    }

    fn manuscript(&self) -> &Manuscript {
        self.editor.manuscript()
    }

    /// A part may be played in any octave, which its first note says: the keys of a low bass are
    /// buttons.
    fn key_of(&mut self, played: u8) -> Edit {
        let (cursor, played) = (self.manuscript().cursor, i16::from(played));
        if let Some(given) = self.manuscript().given()[cursor.part] {
            let shift = i16::from(given.midi()) - played;
            if cursor.place == Length::ZERO && shift % 12 == 0 {
                self.played_shifts[cursor.part] = shift;
            }
        }
        let written = played.saturating_add(self.played_shifts[cursor.part]);
        Edit::Key(written.clamp(0, 127) as u8)
    }
}

fn written_piece(question: &Question) -> Option<&Piece> {
    question.piece.as_deref().filter(|it| it.form.is_written())
}

impl Drill {
    /// Whether a staff is on the screen.
    pub(super) fn is_on_a_staff(&self) -> bool {
        self.writing.is_some() && matches!(self.phase, Phase::Asking | Phase::Marked | Phase::Taken)
    }

    pub(super) fn is_writing_coherent(&self) -> bool {
        match (&self.writing, self.question().and_then(written_piece)) {
            (Some(writing), Some(piece)) => writing.manuscript().is_coherent(piece),
            (writing, piece) => writing.is_none() && piece.is_none(),
        }
    }

    pub(super) fn ask_in_writing(&mut self, out: &mut Effects) {
        let (Some(question), Some(writing)) = (self.question(), &self.writing) else {
            return;
        };
        let (manuscript, naming) = (writing.manuscript(), self.naming);
        out.announce(format!(
            "{}. {}.",
            question.prompt(),
            view::facts(manuscript, naming)
        ));
        out.announcements.extend(view::opening(manuscript, naming));
        let is_free = self.replays.limit.is_none() || writing.free_hearings_used < FREE_HEARINGS;
        if let Some(writing) = &mut self.writing {
            writing.free_hearings_used = writing.free_hearings_used.saturating_add(1);
            writing.hearing = Hearing::default();
        }
        if is_free {
            self.play_on_a_staff(Action::Replay, out);
        }
    }

    pub(super) fn handle_writing(&mut self, action: Action, out: &mut Effects) {
        let tools = self.tools();
        // A value may be chosen while its note is still being sung.
        if !self.voice.is_under_way() {
            self.voice.clear();
        }
        let Some(writing) = &mut self.writing else {
            return;
        };
        let was_warned = writing.remark.take() == Some(Remark::Unfinished);
        let (manuscript, on_tools) = (writing.editor.manuscript(), writing.tool_cursor.is_on);
        match action {
            Action::Edit(edit) => self.edit(edit, true, out),
            // A button's press comes as a note too, before the control that it stands for.
            Action::Note(note) if CONTROL_KEYS >> (note & 127) & 1 == 1 => {
                writing.remark = was_warned.then_some(Remark::Unfinished);
            }
            Action::Note(note) => {
                let is_silent = manuscript.is_for_drum();
                let edit = writing.key_of(note);
                self.edit(edit, is_silent, out);
            }
            Action::SwitchToTools => {
                writing.tool_cursor.is_on ^= true;
                self.announce_cursor(&tools, out);
            }
            Action::Move(direction) if on_tools => {
                writing.tool_cursor.go(direction, &tools);
                self.announce_cursor(&tools, out);
            }
            Action::Move(direction) => {
                let edit = arrow(direction, manuscript, &tools[0]);
                self.edit(edit, true, out);
            }
            Action::Confirm if on_tools => {
                let tool = writing.tool_cursor.press(&tools, manuscript.is_for_drum());
                writing.remark = was_warned.then_some(Remark::Unfinished);
                self.handle_writing(tool, out);
            }
            // This key is also Next, and may have been pressed twice.
            Action::Confirm if manuscript.is_empty() => self.remark(Remark::Empty, out),
            Action::Confirm | Action::Submit if was_warned || manuscript.is_full() => {
                self.hand_in(out);
            }
            Action::Confirm | Action::Submit => self.remark(Remark::Unfinished, out),
            Action::ReplayOwn if manuscript.is_empty() => self.remark(Remark::Empty, out),
            // These hold nothing of the answer, so they are free.
            Action::ReplayOwn | Action::ReplayContext => drop(self.play_on_a_staff(action, out)),
            Action::Replay | Action::ReplayPart(_) if self.replays.left() == Some(0) => {
                self.remark(Remark::NoReplays, out);
            }
            Action::Replay | Action::ReplayPart(_) => {
                let was_played = self.play_on_a_staff(action, out);
                self.replays.used = self.replays.used.saturating_add(was_played.into());
            }
            _ => {}
        }
    }

    pub(super) fn handle_marked_writing(&mut self, action: Action, out: &mut Effects) {
        self.countdown_ticks = None;
        let (Some(comparison), Some(writing)) = (self.comparison(), &mut self.writing) else {
            return;
        };
        let bar = match action {
            Action::Confirm | Action::Next => return self.go_on(out),
            Action::Move(Direction::Left | Direction::Up) => writing.marked_bar.saturating_sub(1),
            Action::Move(_) => writing.marked_bar + 1,
            Action::Point(bar) => bar,
            _ => {
                self.play_on_a_staff(action, out);
                return;
            }
        };
        writing.marked_bar = bar.min(usize::from(writing.manuscript().bars().count) - 1);
        out.announce(comparison.bar_in_words(writing.marked_bar, self.naming));
    }

    /// What a button of a gamepad means on a staff.
    pub(super) fn action_on_a_staff(&self, control: Control) -> Option<Action> {
        let writing = self.writing.as_ref()?;
        Some(match (self.phase, control) {
            (Phase::Asking, Control::Confirm) if !writing.tool_cursor.is_on => {
                Action::Edit(Edit::Note)
            }
            (Phase::Asking, Control::Erase) => Action::Edit(Edit::Erase),
            (Phase::Asking, Control::Hint) => Action::SwitchToTools,
            (Phase::Asking, Control::Count) => Action::Edit(tools::next_value(
                writing.manuscript(),
                &self.tools()[0],
                false,
            )),
            (_, Control::Erase) => Action::ReplayOwn,
            (_, Control::Hint) => Action::Compare,
            (_, Control::Count) => Action::ReplaySlowly,
            _ => control.usual_action()?,
        })
    }

    /// No key may sound over the question, nor give a drum a pitch.
    pub(super) fn silences_the_keyboard(&self) -> bool {
        let is_silent = |it: &Writing| it.hearing.is_question || it.manuscript().is_for_drum();
        self.phase == Phase::Asking && self.writing.as_ref().is_some_and(is_silent)
    }

    /// `sounds` unless the player's own keyboard has sounded it.
    fn edit(&mut self, edit: Edit, sounds: bool, out: &mut Effects) {
        let Some(writing) = &mut self.writing else {
            return;
        };
        let before = writing.manuscript().clone();
        if let Err(refusal) = writing.editor.apply(edit) {
            return self.remark(Remark::Refused(refusal), out);
        }
        let after = writing.manuscript();
        out.announce(after.words_after(edit, self.naming));
        if let Some(head) = after.head_to_sound(&before, edit).filter(|_| sounds) {
            self.sound_entry(head, out);
        }
    }

    fn remark(&mut self, remark: Remark, out: &mut Effects) {
        if let Some(writing) = &mut self.writing {
            writing.remark = Some(remark);
            out.announce(remark.to_string());
        }
    }

    fn announce_cursor(&self, tools: &[Vec<Action>], out: &mut Effects) {
        if let Some(writing) = &self.writing {
            out.announce(match writing.tool_cursor.tool(tools) {
                Some(tool) => tools::name(tool, writing.manuscript(), self.naming),
                None => writing.manuscript().cursor_words(self.naming),
            });
        }
    }

    fn hand_in(&mut self, out: &mut Effects) {
        let Some(writing) = &mut self.writing else {
            return;
        };
        (writing.hearing, writing.tool_cursor) = Default::default();
        let work = Work::Written(writing.manuscript().score());
        self.take_work(work, out);
        out.announcements
            .extend(self.comparison().map(|it| format!("{}.", it.summary())));
    }

    /// Only once it is marked, and so never in a test.
    fn comparison(&self) -> Option<Comparison> {
        let writing = self
            .writing
            .as_ref()
            .filter(|_| self.phase == Phase::Marked)?;
        let piece = written_piece(self.question()?)?;
        Some(Comparison::of(piece, &writing.manuscript().score()))
    }
}

/// A drum has no pitch, so there up and down choose the value.
fn arrow(direction: Direction, manuscript: &Manuscript, values: &[Action]) -> Edit {
    match direction {
        Direction::Left => Edit::Go(Jump::Back),
        Direction::Right => Edit::Go(Jump::On),
        _ if manuscript.is_for_drum() => {
            tools::next_value(manuscript, values, direction == Direction::Up)
        }
        Direction::Up => Edit::Step(1),
        Direction::Down => Edit::Step(-1),
    }
}
