//! What a screen may know of a written question. The answer leaves here only once it is marked.

use super::{Heard, tools};
use crate::counted;
use crate::drill::{Drill, Phase};
use crate::editor::Manuscript;
use crate::input::Action;
use crate::notation::pitch_in_words;
use crate::score::Length;
use crate::theory::Naming;
use crate::work::{Comparison, Whose};

pub struct WritingView<'a> {
    /// "G major, 3/4 time, 4 bars".
    pub facts: String,
    /// "It starts on G4."
    pub opening: Option<String>,
    pub manuscript: &'a Manuscript,
    /// Why the last input did nothing.
    pub remark: Option<String>,
    /// What there is a button for, in rows: to write, to change, and to listen and go on.
    pub tools: [Vec<Action>; 3],
    /// The one that a gamepad's cursor is on.
    pub tool_at_cursor: Option<Action>,
    /// The bar that would be replayed, from 0.
    pub bar: usize,
    /// Until it is marked, of the question only the start of the bar is told.
    pub heard: Option<Heard>,
    pub comparison: Option<Comparison>,
    naming: Naming,
}

impl WritingView<'_> {
    pub fn tool_name(&self, tool: Action) -> String {
        tools::name(tool, self.manuscript, self.naming)
    }
}

impl Drill {
    /// `None` unless a staff is on the screen.
    pub fn writing_view(
        &self,
        naming: Naming,
        sounding_step: Option<usize>,
    ) -> Option<WritingView<'_>> {
        let writing = self.writing.as_ref().filter(|_| self.is_on_a_staff())?;
        let (manuscript, tools) = (writing.manuscript(), self.tools());
        let mut heard = sounding_step.and_then(|step| *writing.hearing.places.get(step)?);
        if let Some(Heard { whose, place }) = &mut heard
            && *whose != Whose::Yours
            && self.phase != Phase::Marked
        {
            *place = (*place - manuscript.bars().place_in_bar(*place)).max(Length::ZERO);
        }
        Some(WritingView {
            facts: facts(manuscript, naming),
            opening: opening(manuscript, naming),
            manuscript,
            remark: writing.remark.map(|remark| remark.to_string()),
            tool_at_cursor: writing.tool_cursor.tool(&tools),
            tools,
            bar: self.bar_in_hand(),
            heard,
            comparison: self.comparison(),
            naming,
        })
    }
}

pub(super) fn facts(manuscript: &Manuscript, naming: Naming) -> String {
    let bars = manuscript.bars();
    let key = manuscript
        .blank()
        .key
        .map(|key| format!("{}, ", naming.key(key)));
    let upbeat = if bars.upbeat > Length::ZERO {
        " with an upbeat"
    } else {
        ""
    };
    let count = counted(bars.count.into(), "bar");
    format!(
        "{}{} time, {count}{upbeat}",
        key.unwrap_or_default(),
        bars.metre
    )
}

pub(super) fn opening(manuscript: &Manuscript, naming: Naming) -> Option<String> {
    let name = |&pitch| pitch_in_words(pitch, manuscript.blank().key, naming);
    let given = Vec::from_iter(manuscript.given().iter().flatten().map(name));
    (!given.is_empty()).then(|| format!("It starts on {}.", given.join(" over ")))
}
