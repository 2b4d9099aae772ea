//! What the desktop app can do for the screens.

use std::io;
use std::path::{Path, PathBuf};

use rfd::FileDialog;
use ui::{DeviceKind, Shell};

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

    fn dialog(&self, title: &str) -> FileDialog {
        FileDialog::new().set_parent(self.window).set_title(title)
    }

    fn filtered(&self, title: &str, extensions: &[&str]) -> FileDialog {
        self.dialog(title)
            .add_filter(extensions.join(", "), extensions)
            .add_filter("All files", &["*"])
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

    fn pick_file(&mut self, title: &str, extensions: &[&str]) -> Option<PathBuf> {
        self.filtered(title, extensions).pick_file()
    }

    fn pick_files(&mut self, title: &str, extensions: &[&str]) -> Vec<PathBuf> {
        let files = self.filtered(title, extensions).pick_files();
        files.unwrap_or_default()
    }

    fn pick_folder(&mut self, title: &str) -> Option<PathBuf> {
        self.dialog(title).pick_folder()
    }

    fn pick_destination(&mut self, title: &str, file_name: &str) -> Option<PathBuf> {
        self.dialog(title).set_file_name(file_name).save_file()
    }

    fn open_path(&mut self, path: &Path) -> io::Result<()> {
        open::that_detached(path)
    }
}
