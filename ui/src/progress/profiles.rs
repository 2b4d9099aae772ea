//! The dialogs that switch, make, rename and delete profiles.

use app::progress::{NAME_LIMIT, Profile, Progress, check_name};
use app::store::Id;
use egui::{Context, Ui, vec2};

use crate::theme::palette;
use crate::widgets::{Button, DefaultFocus, confirm, dialog, name_entry};

#[derive(Default)]
pub(super) enum Profiles {
    #[default]
    Closed,
    List,
    /// A new profile, if there is no id.
    Naming(Option<Id>, String),
    Deleting(Profile),
}

impl Profiles {
    pub(super) fn open(&mut self) {
        *self = Self::List;
    }

    pub(super) fn show(&mut self, ctx: &Context, progress: &mut Progress) {
        let next = match self {
            Self::Closed => None,
            Self::List => dialog(ctx, "Profiles", 500.0, |ui| list(ui, progress))
                .unwrap_or(Some(Self::Closed)),
            Self::Naming(id, name) => {
                let title = if id.is_some() {
                    "Rename"
                } else {
                    "New profile"
                };
                let contents = |ui: &mut Ui| naming(ui, progress, *id, name);
                dialog(ctx, title, 460.0, contents).unwrap_or(Some(Self::List))
            }
            Self::Deleting(profile) => {
                let question = format!(
                    "Delete “{}” with all their answers and records? Only a backup can bring them back.",
                    profile.name
                );
                let answer = confirm(ctx, "Delete profile", &question);
                if answer == Some(true) {
                    progress.delete_profile(profile.id);
                }
                answer.map(|_| Self::List)
            }
        };
        if let Some(next) = next {
            *self = next;
        }
    }
}

fn list(ui: &mut Ui, progress: &mut Progress) -> Option<Profiles> {
    let mut next = None;
    if progress.profiles().is_empty() {
        ui.label(
            "Sharing this computer? A profile keeps each person's ratings and records apart. \
             Your progress so far moves into the first.",
        );
    }
    let current = progress.profile().map(|profile| profile.id);
    for profile in progress.profiles().to_vec() {
        ui.horizontal(|ui| {
            let button = Button::new(&profile.name).selected(current == Some(profile.id));
            let place = ui
                .allocate_space(vec2(ui.available_width() - 188.0, 34.0))
                .1;
            if ui
                .push_id(profile.id, |ui| button.show_at(ui, place))
                .inner
                .clicked()
            {
                progress.switch_profile(profile.id);
                next = Some(Profiles::Closed);
            }
            let mut action = |verb: &str| {
                let response = ui.add(Button::new(verb));
                (response.accessible_name(format!("{verb} {}", profile.name))).clicked()
            };
            if action("Rename") {
                next = Some(Profiles::Naming(Some(profile.id), profile.name.clone()));
            }
            if action("Delete") {
                next = Some(Profiles::Deleting(profile));
            }
        });
    }
    ui.add_space(6.0);
    ui.columns_const(|[left, right]| {
        if left.add(Button::new("New profile").primary()).clicked() {
            next = Some(Profiles::Naming(None, String::new()));
        }
        if right
            .add(Button::new("Close").key("Esc"))
            .default_focus()
            .clicked()
        {
            next = Some(Profiles::Closed);
        }
    });
    next
}

fn naming(
    ui: &mut Ui,
    progress: &mut Progress,
    id: Option<Id>,
    name: &mut String,
) -> Option<Profiles> {
    let entered = name_entry(ui, "Name", name, NAME_LIMIT);
    let others = progress.profiles().iter().filter(|it| Some(it.id) != id);
    let checked = check_name(name, others);
    if let Some(error) = checked.as_ref().err().filter(|_| !name.is_empty()) {
        ui.colored_label(palette(ui.ctx()).bad, error.to_string());
    }
    let [save, cancel] = ui.columns_const(|[left, right]| {
        let save = left.add_enabled(checked.is_ok(), Button::new("Save").primary());
        [save, right.add(Button::new("Cancel").key("Esc"))].map(|it| it.clicked())
    });
    match (checked.ok().filter(|_| save || entered), id) {
        (Some(name), Some(id)) => progress.rename_profile(id, &name),
        (Some(name), None) => {
            progress.create_profile(&name);
            return Some(Profiles::Closed);
        }
        (None, _) if cancel => {}
        (None, _) => return None,
    }
    Some(Profiles::List)
}

/// A name cut to fit the header.
pub(super) fn short(name: &str) -> String {
    match name.char_indices().nth(16) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.to_owned(),
    }
}
