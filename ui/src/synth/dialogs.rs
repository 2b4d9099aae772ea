//! The windows over the Synth screen: the list of patches, saving, and typing a value.

use app::patches::{EXTENSION, Library, NAME_LIMIT, NamedPatch};
use app::{Session, ShellKind};
use dsp::{Param, Patch};
use egui::{Context, TextEdit, Ui, vec2};

use super::browser::{Browser, Entry, Kind};
use super::editor::Editor;
use crate::navigation::entered;
use crate::theme::palette;
use crate::widgets::{Button, DefaultFocus, confirm, dialog, name_entry};

#[derive(Clone)]
pub(super) enum Dialog {
    Patches {
        problem: Option<String>,
    },
    Save {
        name: String,
        patch: Patch,
        problem: Option<String>,
    },
    Replace(NamedPatch),
    Delete(NamedPatch),
    /// Loading `entry` would lose an edited sound, which could not be kept.
    Discard {
        entry: Entry,
        problem: String,
    },
    Value {
        param: Param,
        text: String,
        is_refused: bool,
    },
}

impl Dialog {
    pub(super) fn save(name: &str, patch: Patch) -> Self {
        Self::Save {
            name: name.to_owned(),
            patch,
            problem: None,
        }
    }

    pub(super) fn value(param: Param) -> Self {
        Self::Value {
            param,
            text: String::new(),
            is_refused: false,
        }
    }

    fn patches<E: ToString>(outcome: Result<(), E>) -> Self {
        Self::Patches {
            problem: outcome.err().map(|error| error.to_string()),
        }
    }
}

/// Shows the open dialog. Each one returns the dialog for the next frame.
pub(super) fn show(
    ctx: &Context,
    editor: &mut Editor,
    browser: &mut Browser,
    session: &mut Session,
) {
    let Some(open) = editor.dialog.take() else {
        return;
    };
    let has_file_dialogs = session.shell == ShellKind::Desktop;
    let library = &mut session.synth.library;
    let mut shelf = Shelf {
        editor,
        browser,
        library,
    };
    let kind = std::mem::discriminant(&open);
    let next = match open {
        Dialog::Patches { problem } => dialog(ctx, "Patches", 700.0, |ui| {
            shelf.list(ui, problem, has_file_dialogs)
        })
        .flatten(),
        Dialog::Save {
            name,
            patch,
            problem,
        } => dialog(ctx, "Save patch", 440.0, |ui| {
            shelf.name(ui, name, patch, problem)
        })
        .flatten(),
        Dialog::Replace(patch) => match confirm(
            ctx,
            "Replace patch",
            &format!("Replace your patch “{}”?", patch.name),
        ) {
            Some(true) => shelf.save(&patch),
            Some(false) => Some(Dialog::save(&patch.name, patch.patch)),
            None => Some(Dialog::Replace(patch)),
        },
        Dialog::Delete(patch) => Some(
            match confirm(
                ctx,
                "Delete patch",
                &format!("Delete your patch “{}”?", patch.name),
            ) {
                Some(true) => Dialog::patches(shelf.library.delete(&patch)),
                Some(false) => Dialog::Patches { problem: None },
                None => Dialog::Delete(patch),
            },
        ),
        Dialog::Discard { entry, problem } => {
            let question = format!(
                "Your edited sound cannot be kept. {problem}. Load “{}” over it?",
                entry.name
            );
            let answer = confirm(ctx, "Lose the edit?", &question);
            if answer == Some(true) {
                shelf.browser.replace_with(&entry, shelf.editor);
            }
            answer
                .is_none()
                .then_some(Dialog::Discard { entry, problem })
        }
        Dialog::Value {
            param,
            text,
            is_refused,
        } => dialog(ctx, param.name(), 340.0, |ui| {
            value(ui, shelf.editor, param, text, is_refused)
        })
        .flatten(),
    };
    if next.as_ref().map(std::mem::discriminant) != Some(kind) {
        ctx.request_repaint();
    }
    *editor.dialog = next;
}

struct Shelf<'a, 'b> {
    editor: &'a mut Editor<'b>,
    browser: &'a mut Browser,
    library: &'a mut Library,
}

impl Shelf<'_, '_> {
    fn list(
        &mut self,
        ui: &mut Ui,
        problem: Option<String>,
        has_file_dialogs: bool,
    ) -> Option<Dialog> {
        warn(ui, problem.iter().chain(self.library.problems()));
        let entries = Browser::entries(self.library, &self.editor.patch);
        let current = self
            .browser
            .current(&entries, &self.editor.patch)
            .map(|index| &entries[index]);
        ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
        let mut chosen = None;
        for kind in entries.chunk_by(|one, other| one.kind == other.kind) {
            ui.horizontal_top(|ui| {
                ui.add_sized(
                    vec2(76.0, 34.0),
                    egui::Label::new(egui::RichText::new(kind[0].kind.heading()).weak()),
                );
                ui.horizontal_wrapped(|ui| {
                    for entry in kind {
                        if ui
                            .add(Button::new(&entry.name).selected(current == Some(entry)))
                            .clicked()
                        {
                            chosen = Some(entry);
                        }
                    }
                });
            });
        }
        if let Some(entry) = chosen {
            return self.browser.load(entry, self.editor, self.library);
        }
        ui.add_space(8.0);
        let named = NamedPatch::new(
            current.map_or("My patch", |entry| &entry.name),
            self.editor.patch,
        )
        .ok();
        let next = ui.horizontal(|ui| {
            if ui
                .add(Button::new("Close").primary())
                .default_focus()
                .clicked()
            {
                return None;
            }
            if current.is_some_and(|entry| entry.kind.has_file())
                && ui.add(Button::new("Delete…")).clicked()
            {
                return named.map(Dialog::Delete);
            }
            if has_file_dialogs && ui.add(Button::new("Import…")).clicked() {
                return self.import();
            }
            if has_file_dialogs && ui.add(Button::new("Export…")).clicked() {
                let named = named?;
                let path = self
                    .editor
                    .shell
                    .pick_destination("Export patch", &named.file_name());
                return Some(Dialog::patches(
                    path.map_or(Ok(()), |path| named.export(&path)),
                ));
            }
            Some(Dialog::Patches { problem })
        });
        next.inner
    }

    fn import(&mut self) -> Option<Dialog> {
        let path = self.editor.shell.pick_file("Import patch", &[EXTENSION]);
        match path.map(|path| NamedPatch::read(&path)).transpose() {
            Ok(Some(patch)) => self.offer(patch),
            outcome => Some(Dialog::patches(outcome.map(drop))),
        }
    }

    fn name(
        &mut self,
        ui: &mut Ui,
        mut name: String,
        patch: Patch,
        mut problem: Option<String>,
    ) -> Option<Dialog> {
        let entered = name_entry(ui, "Patch name", &mut name, NAME_LIMIT);
        warn(ui, &problem);
        let (save, cancel) = answer_buttons(ui, "Save patch");
        if entered || save {
            match NamedPatch::new(&name, patch) {
                Ok(named) => return self.offer(named),
                Err(error) => problem = Some(error.to_string()),
            }
        }
        (!cancel).then_some(Dialog::Save {
            name,
            patch,
            problem,
        })
    }

    /// Saves a patch, asking first if that would replace another.
    fn offer(&mut self, patch: NamedPatch) -> Option<Dialog> {
        self.library.refresh();
        if self.library.has(&patch.name) {
            Some(Dialog::Replace(patch))
        } else {
            self.save(&patch)
        }
    }

    fn save(&mut self, named: &NamedPatch) -> Option<Dialog> {
        let (name, patch) = (named.name.clone(), named.patch);
        if let Err(error) = self.library.save(named) {
            return Some(Dialog::Save {
                name,
                patch,
                problem: Some(error.to_string()),
            });
        }
        self.browser.load(
            &Entry {
                kind: Kind::Own,
                name,
                patch,
            },
            self.editor,
            self.library,
        )
    }
}

fn value(
    ui: &mut Ui,
    editor: &mut Editor,
    param: Param,
    mut text: String,
    mut is_refused: bool,
) -> Option<Dialog> {
    let (min, max) = param.scale().bounds();
    ui.weak(format!("From {} to {}", param.text(min), param.text(max)));
    let field = TextEdit::singleline(&mut text).hint_text(param.text(editor.get(param)));
    let field = ui
        .add(field.desired_width(f32::INFINITY).margin(6))
        .accessible_name("Value");
    let entered = entered(&field.default_focus());
    warn(
        ui,
        &is_refused.then(|| {
            format!(
                "Type a number, such as {}",
                param.text(param.default_value())
            )
        }),
    );
    let (set, cancel) = answer_buttons(ui, "Set");
    if entered || set {
        if let Some(value) = param.parse(&text) {
            editor.set(param, value);
            return None;
        }
        is_refused = true;
    }
    (!cancel).then_some(Dialog::Value {
        param,
        text,
        is_refused,
    })
}

/// Whether the action, and whether Cancel, was clicked.
fn answer_buttons(ui: &mut Ui, action: &str) -> (bool, bool) {
    let buttons = ui.horizontal(|ui| {
        (
            ui.add(Button::new(action).primary()).clicked(),
            ui.add(Button::new("Cancel")).clicked(),
        )
    });
    buttons.inner
}

fn warn<'a>(ui: &mut Ui, problems: impl IntoIterator<Item = &'a String>) {
    for problem in problems {
        ui.colored_label(palette(ui.ctx()).bad, problem);
    }
}
