//! Choosing among the factory's patches and the person's own.

use app::patches::{Library, sounds_like};
use dsp::{FACTORY_PATCHES, Patch, TeachingVoice};
use egui::{Ui, vec2};

use super::dialogs::Dialog;
use super::editor::Editor;
use crate::widgets::Button;

/// Where a patch comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Factory(&'static str),
    Teaching,
    Own,
    Edit,
}

impl Kind {
    pub(super) fn heading(self) -> &'static str {
        match self {
            Self::Factory(kind) => kind,
            Self::Teaching => "Teaching",
            Self::Own => "Mine",
            Self::Edit => "Unsaved",
        }
    }

    pub(super) fn has_file(self) -> bool {
        matches!(self, Self::Own | Self::Edit)
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub(super) kind: Kind,
    pub(super) name: String,
    pub(super) patch: Patch,
}

/// The choice of patch during one frame.
pub(super) struct Browser {
    /// The name of what the live patch was last seen to be.
    pub(super) origin: Option<String>,
}

impl Browser {
    /// Those of a kind stand together. Only the person's own bring a tuning with them.
    pub(super) fn entries(library: &Library, live: &Patch) -> Vec<Entry> {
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
            .map(|it| entry(Kind::Factory(it.kind), it.name, tuned(it.patch)));
        let teaching =
            TeachingVoice::ALL.map(|it| entry(Kind::Teaching, it.name(), tuned(it.patch())));
        let files = |kind| {
            let of_kind = library
                .patches()
                .filter(move |it| it.is_edit == (kind == Kind::Edit));
            of_kind.map(move |it| entry(kind, &it.name, it.patch))
        };
        let files = [Kind::Own, Kind::Edit].into_iter().flat_map(files);
        factory.chain(teaching).chain(files).collect()
    }

    fn is_origin(&self, entry: &Entry) -> bool {
        self.origin.as_ref() == Some(&entry.name)
    }

    /// Which entry the live patch is, if it is one. Of several alike, the one that was loaded.
    pub(super) fn current(&self, entries: &[Entry], live: &Patch) -> Option<usize> {
        let alike = entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| sounds_like(&entry.patch, live));
        let rank = |entry: &Entry| match self.is_origin(entry) {
            true => (0, !entry.kind.has_file()),
            false => (1, false),
        };
        alike
            .min_by_key(|(_, entry)| rank(entry))
            .map(|(index, _)| index)
    }

    /// Keeps an edited sound first. If that fails, loads nothing and returns the question to ask.
    pub(super) fn load(
        &mut self,
        entry: &Entry,
        editor: &mut Editor,
        library: &mut Library,
    ) -> Option<Dialog> {
        library.refresh();
        let live = editor.patch;
        if self
            .current(&Self::entries(library, &live), &live)
            .is_none()
            && let Err(error) = library.keep_edit(self.origin.as_deref().unwrap_or("Sound"), live)
        {
            let (entry, problem) = (entry.clone(), error.to_string());
            return Some(Dialog::Discard { entry, problem });
        }
        self.replace_with(entry, editor);
        None
    }

    pub(super) fn replace_with(&mut self, entry: &Entry, editor: &mut Editor) {
        editor.set_all(&entry.patch);
        self.origin = Some(entry.name.clone());
    }

    /// The header's buttons, from the right.
    pub(super) fn bar(&mut self, ui: &mut Ui, editor: &mut Editor, library: &mut Library) {
        let entries = Self::entries(library, &editor.patch);
        let current = self.current(&entries, &editor.patch);
        if let Some(index) = current {
            self.origin = Some(entries[index].name.clone());
        }
        let title = match (&self.origin, current) {
            (Some(name), Some(_)) => name.clone(),
            (Some(name), None) => format!("{name} (edited)"),
            (None, _) => "Unsaved sound".to_owned(),
        };
        let place = current.or_else(|| entries.iter().rposition(|it| self.is_origin(it)));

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
            *editor.dialog = self.load(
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
            let own = place
                .map(|it| &entries[it])
                .filter(|it| it.kind == Kind::Own);
            *editor.dialog = Some(Dialog::save(
                own.map_or("", |entry| &entry.name),
                editor.patch,
            ));
        }
    }
}
