//! What the desktop app can do for the screens.

use std::io;

use app::platform::{Location, on_disk};
use egui::Context;
use ui::{DeviceKind, Dialogs, FileDialog, Reply, Shell, Wanted};

use crate::devices::{DeviceList, DeviceStatus, DeviceThread};

pub(crate) struct Desktop<'a> {
    pub(crate) devices: &'a DeviceThread,
    pub(crate) status: &'a DeviceStatus,
    pub(crate) window: &'a eframe::Frame,
}

impl Desktop<'_> {
    fn device_list(&self, kind: DeviceKind) -> &DeviceList {
        match kind {
            DeviceKind::MidiInput => &self.status.midi_input,
            DeviceKind::MidiOutput => &self.status.midi_output,
            _ => &self.status.audio_output,
        }
    }
}

impl Shell for Desktop<'_> {
    fn devices(&mut self, kind: DeviceKind) -> Vec<String> {
        self.device_list(kind).names.clone()
    }

    fn connected(&self, kind: DeviceKind) -> Option<String> {
        self.device_list(kind).in_use.clone()
    }

    fn sound_problem(&self) -> Option<String> {
        self.status.sound_problem.clone()
    }

    fn retry_sound(&mut self) {
        self.devices.retry();
    }

    fn open_path(&mut self, path: &Location) -> io::Result<()> {
        open::that_detached(path.path())
    }
}

impl Dialogs for Desktop<'_> {
    fn ask(&mut self, FileDialog { title, wanted }: FileDialog<'_>, reply: Reply) {
        let dialog = rfd::FileDialog::new()
            .set_parent(self.window)
            .set_title(title);
        let filtered = |extensions: &[&str]| {
            let dialog = dialog.clone().add_filter(extensions.join(", "), extensions);
            dialog.add_filter("All files", &["*"])
        };
        let paths = match wanted {
            Wanted::File(extensions) => Vec::from_iter(filtered(extensions).pick_file()),
            Wanted::Files(extensions) => filtered(extensions).pick_files().unwrap_or_default(),
            Wanted::Folder => Vec::from_iter(dialog.pick_folder()),
            Wanted::Destination(name) => Vec::from_iter(dialog.set_file_name(name).save_file()),
        };
        reply.send(paths.iter().map(on_disk).collect());
    }

    fn take_dropped(&mut self, ctx: &Context) -> Vec<Location> {
        let files = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        files.iter().map(|file| on_disk(file.path())).collect()
    }
}
