//! Choosing among the factory's patches and the person's own.

use app::patches::Library;
use dsp::{FACTORY_PATCHES, Param, Patch, TeachingVoice};
use egui::{Ui, vec2};

use super::dialogs::Dialog;
use super::editor::Editor;
use crate::widgets::Button;

pub(super) const OWN: &str = "Mine";
const UNSAVED: &str = "Unsaved sound";

#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub(super) kind: &'static str,
    pub(super) name: String,
    pub(super) patch: Patch,
}

#[derive(Default)]
pub(super) struct Browser {
    /// What the live patch was last seen to be.
    loaded: Option<Entry>,
    /// An edited sound that loading replaced, kept so that browsing loses nothing.
    unsaved: Option<Patch>,
}

impl Browser {
    /// Those of a kind stand together. Only the person's own bring a tuning with them.
    pub(super) fn entries(&self, library: &Library, live: &Patch) -> Vec<Entry> {
        let entry = |kind, name: &str, patch| Entry {
            kind,
            name: name.to_owned(),
            patch,
        };
        let tuned = |patch| Patch {
            tuning_hz: live.tuning_hz,
            ..patch
        };
        let factory = FACTORY_PATCHES
            .iter()
            .map(|it| entry(it.kind, it.name, tuned(it.patch)));
        let teaching = TeachingVoice::ALL.map(|it| entry("Teaching", it.name(), tuned(it.patch())));
        let own = library.patches().map(|it| entry(OWN, &it.name, it.patch));
        let unsaved = self.unsaved.map(|patch| entry("Unsaved", UNSAVED, patch));
        factory.chain(teaching).chain(own).chain(unsaved).collect()
    }

    /// Which entry the live patch is, if it is one. Of several alike, the one that was loaded.
    pub(super) fn current(&self, entries: &[Entry], live: &Patch) -> Option<usize> {
        let was_loaded = |entry: &Entry| {
            self.loaded
                .as_ref()
                .is_some_and(|it| (it.kind, &it.name) == (entry.kind, &entry.name))
        };
        let alike = entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| sounds_like(&entry.patch, live));
        alike
            .min_by_key(|(_, entry)| !was_loaded(entry))
            .map(|(index, _)| index)
    }

    pub(super) fn load(&mut self, entry: &Entry, editor: &mut Editor, library: &Library) {
        if self
            .current(&self.entries(library, &editor.patch), &editor.patch)
            .is_none()
        {
            self.unsaved = Some(editor.patch);
        }
        editor.set_all(&entry.patch);
        self.loaded = Some(entry.clone());
    }

    /// The header's buttons, from the right.
    pub(super) fn bar(&mut self, ui: &mut Ui, editor: &mut Editor, library: &mut Library) {
        let entries = self.entries(library, &editor.patch);
        let current = self.current(&entries, &editor.patch);
        if let Some(index) = current {
            self.loaded = Some(entries[index].clone());
        }
        let title = match (&self.loaded, current) {
            (Some(entry), Some(_)) => entry.name.clone(),
            (Some(entry), None) => format!("{} (edited)", entry.name),
            (None, _) => UNSAVED.to_owned(),
        };
        let place = current.or_else(|| {
            entries
                .iter()
                .position(|it| Some(it) == self.loaded.as_ref())
        });

        let (_, bar) = ui.allocate_space(vec2(490.0, 34.0));
        let part =
            |from, to| crate::pixels::part(bar, [from, to], [0.0, 1.0]).shrink2(vec2(2.0, 0.0));
        let previous = Button::new("◀")
            .show_at(ui, part(0.0, 0.09))
            .accessible_name("Previous patch");
        let list = Button::new("Patch")
            .value(title)
            .show_at(ui, part(0.09, 0.73));
        let next = Button::new("▶")
            .show_at(ui, part(0.73, 0.82))
            .accessible_name("Next patch");
        let save = Button::new("Save").show_at(ui, part(0.84, 1.0));

        if previous.clicked() || next.clicked() {
            let step = if next.clicked() { 1 } else { entries.len() - 1 };
            self.load(
                &entries[place.map_or(0, |place| (place + step) % entries.len())],
                editor,
                library,
            );
        }
        if list.clicked() {
            library.refresh();
            *editor.dialog = Some(Dialog::Patches { problem: None });
        }
        if save.clicked() {
            let own = self.loaded.as_ref().filter(|entry| entry.kind == OWN);
            *editor.dialog = Some(Dialog::save(
                own.map_or("", |entry| &entry.name),
                editor.patch,
            ));
        }
    }
}

/// A host rounds the values that it is given, so they come back a hair different.
fn sounds_like(one: &Patch, other: &Patch) -> bool {
    Param::ALL.iter().all(|param| {
        let position = |patch| param.scale().position(param.get(patch));
        (position(one) - position(other)).abs() < 5e-4
    })
}
