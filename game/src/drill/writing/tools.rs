//! The buttons around a staff, and the cursor with which a gamepad goes through them.

use crate::drill::{Drill, Exercise, Phase};
use crate::editor::{Edit, Jump, Manuscript};
use crate::input::{Action, Direction};
use crate::notation::bar_name;
use crate::score::Base;
use crate::theory::Naming;

/// Up to this level no piece has a semiquaver, a triplet or an accidental.
const LAST_SIMPLE_LEVEL: u8 = 2;

impl Drill {
    /// In rows: to write, to change what is written, and to listen and go on. They depend on the
    /// level, the metre and the staves, and never on the answer.
    pub(super) fn tools(&self) -> [Vec<Action>; 3] {
        let (Some(exercise), Some(writing)) = (self.exercise(), &self.writing) else {
            return Default::default();
        };
        let manuscript = writing.manuscript();
        let key = (!manuscript.is_for_drum()).then_some(Action::ReplayContext);
        let has_bars = manuscript.bars().count > 1;
        let bar = has_bars.then_some(Action::ReplayPart(self.bar_in_hand()));
        let last = match self.phase {
            Phase::Asking => vec![
                Some(Action::Replay),
                key,
                bar,
                Some(Action::ReplayOwn),
                Some(Action::Submit),
            ],
            Phase::Marked => vec![
                (!manuscript.is_empty()).then_some(Action::ReplayOwn),
                Some(Action::Replay),
                (!manuscript.is_empty()).then_some(Action::Compare),
                bar,
                Some(Action::ReplaySlowly),
                Some(Action::Next),
            ],
            Phase::Introducing(_) | Phase::Taken | Phase::Over => vec![Some(Action::Next)],
        };
        let [first, second] = match self.phase {
            Phase::Asking => edits(manuscript, !is_simple(exercise)),
            _ => Default::default(),
        };
        [first, second, last.into_iter().flatten().collect()]
    }

    /// The bar that would be replayed, from 0.
    pub(super) fn bar_in_hand(&self) -> usize {
        self.writing.as_ref().map_or(0, |writing| match self.phase {
            Phase::Marked => writing.marked_bar,
            _ => (writing.manuscript().bars()).bar_of(writing.manuscript().cursor.place),
        })
    }
}

/// One's own or a teacher's choice of items has no level, and so every tool.
fn is_simple(exercise: &Exercise) -> bool {
    let number = exercise.level.filter(|&it| it <= LAST_SIMPLE_LEVEL);
    let level = number.and_then(|it| exercise.question.topic().level(it));
    level.is_some_and(|level| exercise.choices.iter().all(|it| level.items.contains(it)))
}

fn edits(manuscript: &Manuscript, has_all: bool) -> [Vec<Action>; 2] {
    let has_pitch = !manuscript.is_for_drum();
    let value = |base| (Edit::Value(base), has_all || base != Base::Semiquaver);
    let signs = [
        (Edit::Note, has_pitch),
        (Edit::Rest, true),
        (Edit::Dot, true),
        (Edit::Tie, true),
        (
            Edit::Triplet,
            has_all && manuscript.bars().metre.is_simple(),
        ),
        (Edit::Accidental(1), has_all && has_pitch),
        (Edit::Accidental(-1), has_all && has_pitch),
        (Edit::Accidental(0), has_all && has_pitch),
    ];
    let writing = Vec::from_iter(Base::ALL.into_iter().rev().map(value).chain(signs));
    let changing = vec![
        (Edit::Go(Jump::Back), true),
        (Edit::Go(Jump::On), true),
        (Edit::Step(1), has_pitch),
        (Edit::Step(-1), has_pitch),
        (Edit::Step(7), has_pitch),
        (Edit::Step(-7), has_pitch),
        (
            Edit::Go(Jump::OtherPart),
            manuscript.blank().parts.len() > 1,
        ),
        (Edit::Erase, true),
        (Edit::Insert, has_all),
        (Edit::Delete, has_all),
        (Edit::Undo, true),
        (Edit::Redo, true),
        (Edit::Clear, true),
    ];
    [writing, changing].map(|row| {
        let offered = row.into_iter().filter(|(_, is_offered)| *is_offered);
        offered.map(|(edit, _)| Action::Edit(edit)).collect()
    })
}

/// Picks the next longer or shorter value among the `tools`, round and round.
pub(super) fn next_value(manuscript: &Manuscript, tools: &[Action], is_longer: bool) -> Edit {
    let mut values = Vec::from(Base::ALL);
    values.retain(|&base| tools.contains(&Action::Edit(Edit::Value(base))));
    if is_longer {
        values.reverse();
    }
    let now = manuscript.pen.base;
    let next = values.iter().skip_while(|&&base| base != now).nth(1);
    Edit::Pick(next.or(values.first()).copied().unwrap_or(now))
}

/// What a screen reader calls a tool.
pub(super) fn name(tool: Action, manuscript: &Manuscript, naming: Naming) -> String {
    let words = match tool {
        Action::Edit(Edit::Value(base)) => {
            let (first, others) = base.name(naming).split_at(1);
            let rest = if manuscript.pen.is_rest { " rest" } else { "" };
            return format!("{}{others}{rest}", first.to_uppercase());
        }
        Action::ReplayPart(bar) => {
            return bar_name(manuscript.bars(), manuscript.bars().downbeat(bar), naming);
        }
        Action::Edit(Edit::Note) => "Note",
        Action::Edit(Edit::Rest) => "Rest",
        Action::Edit(Edit::Dot) => "Dot",
        Action::Edit(Edit::Tie) => "Tie",
        Action::Edit(Edit::Triplet) => "Triplet",
        Action::Edit(Edit::Accidental(1..)) => "Sharp",
        Action::Edit(Edit::Accidental(0)) => "Natural",
        Action::Edit(Edit::Accidental(_)) => "Flat",
        Action::Edit(Edit::Go(Jump::Back)) => "Left",
        Action::Edit(Edit::Go(Jump::On)) => "Right",
        Action::Edit(Edit::Go(_)) => "Other part",
        Action::Edit(Edit::Step(1)) => "Step up",
        Action::Edit(Edit::Step(-1)) => "Step down",
        Action::Edit(Edit::Step(2..)) => "Octave up",
        Action::Edit(Edit::Step(_)) => "Octave down",
        Action::Edit(Edit::Erase) => "Erase",
        Action::Edit(Edit::Insert) => "Insert",
        Action::Edit(Edit::Delete) => "Delete",
        Action::Edit(Edit::Undo) => "Undo",
        Action::Edit(Edit::Redo) => "Redo",
        Action::Edit(Edit::Clear) => "Clear",
        Action::Replay => "Replay",
        Action::ReplayContext => "Key",
        Action::ReplayOwn => "Yours",
        Action::ReplaySlowly => "Slowly",
        Action::Compare => "Both",
        Action::Submit => "Hand in",
        _ => "Next",
    };
    words.to_owned()
}

/// It keeps its place while the arrows are back on the staff.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct ToolCursor {
    pub is_on: bool,
    row: usize,
    column: usize,
}

impl ToolCursor {
    pub(super) fn tool(self, tools: &[Vec<Action>]) -> Option<Action> {
        let row = tools.get(self.row).filter(|_| self.is_on)?;
        row.get(self.column).copied()
    }

    pub(super) fn go(&mut self, direction: Direction, tools: &[Vec<Action>]) {
        let (place, count) = match direction {
            Direction::Up | Direction::Down => (&mut self.row, tools.len()),
            Direction::Left | Direction::Right => (&mut self.column, tools[self.row].len()),
        };
        let is_back = matches!(direction, Direction::Left | Direction::Up);
        *place = (*place + if is_back { count - 1 } else { 1 }) % count;
        self.column = self.column.min(tools[self.row].len() - 1);
    }

    /// Goes back to the staff, unless the tool is one that is pressed several times running.
    pub(super) fn press(&mut self, tools: &[Vec<Action>], is_for_drum: bool) -> Action {
        let tool = tools[self.row][self.column];
        self.is_on = match tool {
            Action::Edit(Edit::Undo | Edit::Redo) | Action::Submit => true,
            _ => is_for_drum && self.row == 0,
        };
        tool
    }
}
