//! The windows over the Synth screen, and those among them that save and load patches.

use app::synth::{Error, NAME_LIMIT, NamedPatch, SynthEdit};
use app::{Command, Session};
use dsp::Patch;
use egui::{Context, TextEdit, Ui};

use super::edits::Edits;
use super::setting::Setting;
use super::{table, value_dialog};
use crate::Shell;
use crate::navigation::entered;
use crate::pixels::LEFT;
use crate::widgets::{
    DefaultFocus, button, closable_dialog, confirm, dialog, main_button, name_entry, problem,
};

const WIDTH_PX: f32 = 440.0;
const FIELD_MARGIN_PX: i8 = 6;

#[derive(Clone, PartialEq)]
pub(super) enum Dialog {
    Save(Patch),
    Replace(NamedPatch),
    Delete(NamedPatch),
    /// Loading this would lose an edited sound, which could not be kept.
    Discard(String, Patch),
    Problem(String),
    Value(Setting),
    Steps,
}

/// What has been typed into the open dialog, and what has gone wrong there.
#[derive(Default)]
pub(super) struct Form {
    /// `None` until the dialog has been shown.
    pub(super) text: Option<String>,
    pub(super) problem: Option<String>,
    /// It waits for a MIDI controller to move.
    pub(super) is_learning: bool,
    pub(super) is_done: bool,
}

#[derive(Default)]
pub(super) struct SynthDialogs {
    open: Option<Dialog>,
    form: Form,
}

impl SynthDialogs {
    pub(super) fn is_closed(&self) -> bool {
        self.open.is_none()
    }

    pub(super) fn open(&mut self, dialog: Dialog) {
        (self.open, self.form) = (Some(dialog), Form::default());
    }

    pub(super) fn ask_for_name(&mut self, suggestion: &str, patch: Patch) {
        self.open(Dialog::Save(patch));
        self.form.text = Some(suggestion.to_owned());
    }

    /// Loads a patch, but asks first if that would lose an edited sound.
    pub(super) fn load(&mut self, name: &str, patch: Patch, session: &mut Session) {
        self.open = None;
        match session.synth.keep_edit() {
            Ok(()) => replace_live_patch(name, patch, session),
            Err(error) => {
                self.open(Dialog::Discard(name.to_owned(), patch));
                self.form.problem = Some(error.to_string());
            }
        }
    }

    /// Says so if what was tried has failed.
    pub(super) fn report(&mut self, outcome: Result<(), Error>) {
        self.open = outcome
            .err()
            .map(|error| Dialog::Problem(error.to_string()));
    }

    /// Saves a patch, asking first if that would replace another.
    pub(super) fn offer(&mut self, named: NamedPatch, session: &mut Session) {
        session.synth.library.refresh();
        if session.synth.library.has(&named.name) {
            self.open(Dialog::Replace(named));
        } else {
            self.save(&named, session);
        }
    }

    pub(super) fn show(
        &mut self,
        ctx: &Context,
        edits: &mut Edits,
        session: &mut Session,
        shell: &mut dyn Shell,
    ) {
        let Some(shown) = self.open.clone() else {
            return;
        };
        let ask = |verb: &str, patch: &NamedPatch| {
            let question = format!("{verb} your patch “{}”?", patch.name);
            confirm(ctx, &format!("{verb} patch"), &question)
        };
        match &shown {
            Dialog::Save(patch) => {
                self.window(ctx, "Save patch", |this, ui| this.name(ui, *patch, session));
            }
            Dialog::Value(setting) => self.window(ctx, setting.name(), |this, ui| {
                value_dialog::show(ui, &mut this.form, *setting, edits, session, shell);
            }),
            Dialog::Steps => self.window(ctx, edits.cursor.kind.title(), |this, ui| {
                table::steps_dialog(ui, &mut this.form, edits);
            }),
            Dialog::Replace(named) => match ask("Replace", named) {
                Some(true) => self.save(named, session),
                Some(false) => self.ask_for_name(&named.name, named.patch),
                None => {}
            },
            Dialog::Delete(named) => match ask("Delete", named) {
                Some(true) => self.report(session.synth.library.delete(named)),
                Some(false) => self.open = None,
                None => {}
            },
            Dialog::Discard(name, patch) => self.discard(ctx, name, *patch, session),
            Dialog::Problem(words) => {
                if !closable_dialog(ctx, "Patches", WIDTH_PX, "OK", |ui| problem(ui, words)) {
                    self.open = None;
                }
            }
        }
        if self.open != Some(shown) {
            session.synth.learning = None;
            ctx.request_repaint();
        }
    }

    fn window(&mut self, ctx: &Context, title: &str, fill: impl FnOnce(&mut Self, &mut Ui)) {
        if dialog(ctx, title, WIDTH_PX, |ui| fill(self, ui)).is_none() || self.form.is_done {
            self.open = None;
        }
    }

    fn name(&mut self, ui: &mut Ui, patch: Patch, session: &mut Session) {
        let is_entered = name_entry(
            ui,
            "Patch name",
            self.form.text.get_or_insert_default(),
            NAME_LIMIT,
        );
        if self.form.foot(ui, "Save patch") || is_entered {
            match NamedPatch::new(self.form.typed(), patch) {
                Ok(named) => self.offer(named, session),
                Err(error) => self.form.problem = Some(error.to_string()),
            }
        }
    }

    fn save(&mut self, named: &NamedPatch, session: &mut Session) {
        if let Err(error) = session.synth.library.save(named) {
            self.ask_for_name(&named.name, named.patch);
            self.form.problem = Some(error.to_string());
        } else if named.patch == session.synth.patch() {
            (self.open, session.synth.origin) = (None, Some(named.name.clone()));
        } else {
            self.load(&named.name, named.patch, session);
        }
    }

    fn discard(&mut self, ctx: &Context, name: &str, patch: Patch, session: &mut Session) {
        let why = self.form.problem.as_deref().unwrap_or_default();
        let question = format!("Your edited sound cannot be kept. {why}. Load “{name}” over it?");
        if let Some(is_yes) = confirm(ctx, "Lose the edit?", &question) {
            self.open = None;
            if is_yes {
                replace_live_patch(name, patch, session);
            }
        }
    }
}

impl Form {
    pub(super) fn typed(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    /// Returns whether Return was pressed in it.
    pub(super) fn field(&mut self, ui: &mut Ui, label: &str, hint: &str) -> bool {
        let field = TextEdit::singleline(self.text.get_or_insert_default()).hint_text(hint);
        let field = field.desired_width(f32::INFINITY).margin(FIELD_MARGIN_PX);
        entered(
            &ui.add(field.align(LEFT))
                .accessible_name(label)
                .default_focus(),
        )
    }

    /// What went wrong, the action and Cancel. Returns whether the action was clicked.
    pub(super) fn foot(&mut self, ui: &mut Ui, action: &str) -> bool {
        self.problem.iter().for_each(|it| problem(ui, it));
        let row = ui.horizontal(|ui| {
            let is_clicked = main_button(ui, action);
            self.is_done |= button(ui, "Cancel");
            is_clicked
        });
        row.inner
    }
}

fn replace_live_patch(name: &str, patch: Patch, session: &mut Session) {
    let name = name.to_owned();
    session.run(Command::EditSynth(SynthEdit::Load { name, patch }));
}
