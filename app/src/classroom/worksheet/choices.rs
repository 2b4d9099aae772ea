//! Which of a teacher's choices make a difference to which questions.

use game::drill::Recipe;
use game::piece::Form;
use game::topic::Topic;

use crate::{QuestionSet, SheetLayout, WorksheetOptions};

/// Whether each choice changes anything in a worksheet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choices {
    pub keys: bool,
    pub layout: bool,
    pub clef: bool,
    pub hearings: bool,
    pub dictation_hearings: bool,
    pub voice: bool,
}

impl Choices {
    pub fn of(questions: &QuestionSet, options: WorksheetOptions) -> Self {
        let is_dictation = |it: &Recipe| it.form().is_some_and(Form::is_written);
        let takes_clef = |it: &Recipe| {
            !it.topic.is_drummed()
                && it.topic != Topic::TWO_PART
                && layout_for(it.form(), options) == SheetLayout::Staves
        };
        Self {
            keys: questions.can_change_key(),
            layout: questions.has(|it| !needs_staff(it.form())),
            clef: questions.has(takes_clef),
            hearings: questions.has(|it| !is_dictation(it)),
            dictation_hearings: questions.has(is_dictation),
            voice: questions.has_notes(),
        }
    }
}

pub(super) fn layout_for(form: Option<Form>, options: WorksheetOptions) -> SheetLayout {
    match needs_staff(form) {
        true => SheetLayout::Staves,
        false => options.layout,
    }
}

/// Whether the music is to be read or written, and is no mere working.
fn needs_staff(form: Option<Form>) -> bool {
    form.is_some_and(|form| {
        form.is_written()
            || form.is_sung()
            || matches!(form, Form::Pick | Form::TapAtSight | Form::AgainstScore)
    })
}
