//! The cell of a question in bars. Its size, and all that a pupil's sheet shows, come from what is
//! [given](Given); the key fits its music into the same room.

use game::drill::Exercise;
use game::notation::Layout;
use game::piece::{Form, Given, Piece};
use game::score::Score;
use game::theory::Pitch;

use super::answer_space::AnswerSpace;
use super::music_room::{MusicRoom, PRINTED_SPACE};
use super::patterns;
use super::staff_cell::SPACE;
use super::tick_boxes::BAR_BOX_HEIGHT;
use crate::classroom::worksheet::sheet::Side;
use crate::classroom::worksheet::wording;
use crate::print::page::Page;
use crate::print::style::Style;

/// On a line. A hand then has about 14 mm for each, or more.
const MOST_CROTCHETS_TO_WRITE: f32 = 10.0;
const MOST_CROTCHETS_TO_READ: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 17.0;
const CAPTION_BASELINE: f32 = 10.0;
/// Over a question, and under it.
const ROW_GAPS: [f32; 2] = [6.0, 10.0];
const FOOT_GAP: f32 = 3.0;
/// Of a tune that only the key shows: one with a change, and one whose metre is asked.
const ONE_LINE_HEIGHT: f32 = 52.0;
const TWO_LINES_HEIGHT: f32 = 90.0;
/// The box for a metre, and from it to the staves.
const METRE_BOX: f32 = 42.0;
const METRE_BOX_GAP: f32 = 12.0;
const METRE_BASELINE: f32 = 26.0;

pub(super) struct PieceCell<'a> {
    exercise: &'a Exercise,
    piece: &'a Piece,
    width: f32,
    has_staff: bool,
}

impl<'a> PieceCell<'a> {
    /// The number's baseline and the time's, below the top of the cell.
    pub(super) const GUTTER_DROPS: [f32; 2] = [ROW_GAPS[0] + 11.0, ROW_GAPS[0] + 22.0];

    pub(super) fn new(exercise: &'a Exercise, width: f32, has_staff: bool) -> Option<Self> {
        Some(Self {
            piece: exercise.question.piece.as_deref()?,
            exercise,
            width,
            has_staff,
        })
    }

    /// How many questions like `piece` stand side by side.
    pub(super) fn columns(piece: &Piece, has_staff: bool) -> usize {
        match piece.given() {
            Given::Staves { .. } if !has_staff => 3,
            Given::Staves { blank, .. } if blank.bars.count == 1 && blank.key.is_none() => 2,
            _ => 1,
        }
    }

    pub(super) fn height(&self) -> f32 {
        self.caption_height() + self.music_height() + self.foot_height() + ROW_GAPS[0] + ROW_GAPS[1]
    }

    fn caption_height(&self) -> f32 {
        match self.piece.form {
            Form::Cells | Form::Counted | Form::Pick => 0.0,
            _ => CAPTION_HEIGHT,
        }
    }

    fn music_height(&self) -> f32 {
        let at = |layout: Layout, space: f32| layout.engrave(self.width / space).size[1] * space;
        match self.piece.given() {
            _ if !self.has_staff => 0.0,
            Given::Nothing => TWO_LINES_HEIGHT,
            Given::Bars(_) => ONE_LINE_HEIGHT,
            Given::Patterns(all) => patterns::height(all),
            Given::Score(score) => at(self.to_read(score), PRINTED_SPACE),
            Given::Staves {
                blank,
                first_pitches,
            } => at(to_write(&blank, &first_pitches), SPACE),
        }
    }

    fn foot_height(&self) -> f32 {
        match self.piece.form {
            Form::PlayedTwice | Form::AgainstScore => FOOT_GAP + BAR_BOX_HEIGHT,
            _ => 0.0,
        }
    }

    pub(super) fn draw(&self, page: &mut Page, space: &AnswerSpace<'_>, top: f32) {
        let (is_key, start) = (space.side == Side::Answers, space.across[0]);
        let top = top + ROW_GAPS[0];
        self.caption(page, space, top);
        let room = MusicRoom {
            corner: [start, top + self.caption_height()],
            size: [self.width, self.music_height()],
            space: PRINTED_SPACE,
        };
        let difference = self.piece.difference().filter(|_| is_key);
        match (self.piece.given(), difference) {
            _ if !self.has_staff => {}
            (_, Some(it)) => room.put_pointing(page, &self.to_read(&self.piece.score), it.notes),
            (Given::Nothing, _) => self.metre(page, space, room),
            (Given::Patterns(_), _) => patterns::draw(page, space, self.piece, top),
            (Given::Bars(_), _) => {}
            (Given::Score(score), _) => room.put(page, &self.to_read(score), false),
            (
                Given::Staves {
                    blank,
                    first_pitches,
                },
                _,
            ) => {
                let score = if is_key { self.piece.answer() } else { blank };
                let room = MusicRoom {
                    space: SPACE,
                    ..room
                };
                room.put(page, &to_write(&score, &first_pitches), is_key);
            }
        }
        if self.foot_height() > 0.0 {
            let bottom = room.corner[1] + room.size[1] + self.foot_height();
            // With no score to follow, the boxes have its room to jot in.
            let boxes_top = match self.piece.form == Form::PlayedTwice && !is_key {
                true => top,
                false => bottom - BAR_BOX_HEIGHT,
            };
            let (choices, count) = (&self.exercise.choices, self.piece.score.bars.count);
            space.bar_boxes(page, choices, count, [boxes_top, bottom]);
        }
    }

    fn caption(&self, page: &mut Page, space: &AnswerSpace<'_>, top: f32) {
        let (piece, [start, end], y) = (self.piece, space.across, top + CAPTION_BASELINE);
        if piece.form.is_tapped() {
            space.tick_box(page, "Clapped right", [start, top], false);
        } else if piece.form.is_sung() {
            space.tick_box(page, "Sung right", [start, top], false);
        } else if let Some(key) = piece.score.key.filter(|_| piece.form.is_written()) {
            page.text(
                space.set.line(&space.naming.key(key), Style::BODY),
                [start, y],
            );
        }
        if let Some(note) =
            wording::key_note(piece, space.naming).filter(|_| space.side == Side::Answers)
        {
            page.text_ending(space.set.line(&note, Style::KEY_NOTE), [end, y]);
        }
    }

    /// A box for the metre, and staves with nothing on them, on which the key has the tune.
    fn metre(&self, page: &mut Page, space: &AnswerSpace<'_>, mut room: MusicRoom) {
        let ([x, y], score) = (room.corner, &self.piece.score);
        page.box_to_write_in([x, y], [x + METRE_BOX, y + METRE_BOX]);
        room.corner[0] += METRE_BOX + METRE_BOX_GAP;
        room.size[0] -= METRE_BOX + METRE_BOX_GAP;
        if space.side == Side::Questions {
            return room.rule(page);
        }
        let metre = (space.set).line(&score.bars.metre.to_string(), Style::KEY_LABEL);
        page.text_centred(metre, [x + METRE_BOX / 2.0, y + METRE_BASELINE]);
        room.put(page, &Layout::of(score).justified(), true);
    }

    fn to_read(&self, score: &Score) -> Layout {
        let layout = Layout::of(score).justified();
        match self.piece.form {
            Form::PlayedTwice | Form::AgainstScore => layout.numbered(),
            _ => layout.bars_per_line(bars_in(score, MOST_CROTCHETS_TO_READ)),
        }
    }
}

fn to_write(score: &Score, first_pitches: &[Option<Pitch>]) -> Layout {
    let bars = bars_in(score, MOST_CROTCHETS_TO_WRITE);
    let layout = Layout::of(score).for_writing(Layout::ROOM_FOR_QUAVERS);
    (layout.given(first_pitches).bars_per_line(bars)).justified()
}

fn bars_in(score: &Score, crotchets: f32) -> usize {
    (crotchets / score.bars.metre.bar().crotchets()) as usize
}
