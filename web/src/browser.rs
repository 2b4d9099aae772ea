//! What a browser can do for the screens.

use std::io;
use std::time::Duration;

use app::platform::{Location, MemoryFiles, in_memory};
use app::{SoundInput, SoundOutput};
use egui::Context;
use game::tapping::Device;
use ui::{DeviceKind, Dialogs, FileDialog, Reply, Shared, Shell, Storage, Wanted};
use web_time::Instant;

use crate::downloads::Downloads;
use crate::page;

// These are in every visitor's storage, and never change.
pub(crate) const DATA_FOLDER: &str = "Chordcentration";
const CLASSES_FOLDER: &str = "Classes";

#[derive(Default)]
pub(crate) struct Browser {
    /// All that is kept in IndexedDB.
    pub(crate) files: MemoryFiles,
    pub(crate) storage: Storage,
    pub(crate) downloads: Downloads,
    /// For the files that are being chosen.
    pub(crate) reply: Option<Reply>,
    /// Chosen or dropped, while the rest are still being read.
    pub(crate) brought: Vec<Location>,
    pub(crate) dropped: Vec<Location>,
    pub(crate) problem: Option<String>,
    pub(crate) is_touch: bool,
    /// Since the last frame: when each was told of, and how old it was by then.
    pub(crate) presses: Vec<(Device, Instant, Duration)>,
    pub(crate) output_latency: Duration,
    pub(crate) sound_input: SoundInput,
    /// Their names, or why there can be none. `None` until the browser has been asked.
    pub(crate) keyboards: Option<Result<Vec<String>, String>>,
    /// Those of them that the settings let play.
    pub(crate) keyboards_in_use: Vec<String>,
}

impl Browser {
    pub(crate) fn keyboard_names(&self) -> &[String] {
        (self.keyboards.as_ref()).map_or(&[], |it| it.as_deref().unwrap_or_default())
    }
}

impl Shell for Browser {
    fn devices(&mut self, kind: DeviceKind) -> Vec<String> {
        match kind {
            DeviceKind::MidiInput => self.keyboard_names().to_vec(),
            DeviceKind::AudioOutput | DeviceKind::AudioInput | DeviceKind::MidiOutput => Vec::new(),
        }
    }

    fn connected(&self, kind: DeviceKind) -> Option<String> {
        let names = &self.keyboards_in_use;
        (kind == DeviceKind::MidiInput && !names.is_empty()).then(|| names.join(", "))
    }

    fn device_problem(&self, kind: DeviceKind) -> Option<String> {
        (self.keyboards.clone()?.err()).filter(|_| kind == DeviceKind::MidiInput)
    }

    fn must_ask_for_midi(&self) -> bool {
        self.keyboards.is_none()
    }

    fn ask_for_midi(&mut self) {
        page::ask_for_midi();
    }

    fn storage(&self) -> Storage {
        self.storage.clone()
    }

    fn problem(&self) -> Option<String> {
        self.problem.clone()
    }

    /// A page is not told the output's name.
    fn sound_output(&self) -> SoundOutput {
        SoundOutput {
            name: String::new(),
            latency: self.output_latency,
        }
    }

    fn sound_input(&self) -> SoundInput {
        self.sound_input.clone()
    }

    fn take_presses(&mut self) -> Vec<(Device, Duration)> {
        let presses = self.presses.drain(..);
        (presses.map(|(device, told, age)| (device, told.elapsed() + age))).collect()
    }

    fn is_touch(&self) -> bool {
        self.is_touch
    }

    fn site(&self) -> Option<String> {
        Some(page::site())
    }

    fn classes_folder(&self) -> Option<Location> {
        Some(self.files.at(CLASSES_FOLDER))
    }

    fn can_share(&self) -> bool {
        page::can_share()
    }

    fn share(&mut self, what: Shared<'_>) {
        match what {
            Shared::Link { title, address } => page::share_link(title, address),
            Shared::TextFile { name, text } => page::share_text_file(name, text),
        }
    }

    fn open_path(&mut self, path: &Location) -> io::Result<()> {
        page::download(&path.name(), &path.read()?);
        Ok(())
    }
}

impl Dialogs for Browser {
    fn ask(&mut self, dialog: FileDialog<'_>, reply: Reply) {
        let (extensions, several) = match dialog.wanted {
            Wanted::File(extensions) => (extensions, false),
            Wanted::Files(extensions) => (extensions, true),
            Wanted::Folder => return reply.send(vec![in_memory()]),
            Wanted::Destination(name) => return reply.send(vec![self.downloads.destination(name)]),
        };
        (self.reply, self.problem) = (Some(reply), None);
        // A phone greys out every ending that no app on it knows, with no way to see all files.
        let endings = extensions.iter().filter(|_| !self.is_touch);
        page::choose_files(
            &Vec::from_iter(endings.map(|it| format!(".{it}"))).join(","),
            several,
        );
    }

    fn take_dropped(&mut self, _: &Context) -> Vec<Location> {
        std::mem::take(&mut self.dropped)
    }
}
