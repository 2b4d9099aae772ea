//! What the desktop app can do for the screens.

use std::io;
use std::time::Duration;

use app::platform::{Location, on_disk};
use app::{SoundInput, SoundOutput};
use egui::Context;
use game::tapping::Device;
use ui::{DeviceKind, Dialogs, FileDialog, Reply, Shell, Wanted};

use crate::devices::{DeviceList, DeviceStatus, DeviceThread};
use crate::event_loop::Presses;

pub(crate) struct Desktop<'a> {
    pub(crate) devices: &'a DeviceThread,
    pub(crate) status: &'a DeviceStatus,
    pub(crate) window: &'a eframe::Frame,
    pub(crate) presses: &'a Presses,
    /// Files that count as dropped on the window.
    pub(crate) dropped: &'a mut Vec<Location>,
}

impl Desktop<'_> {
    fn device_list(&self, kind: DeviceKind) -> &DeviceList {
        match kind {
            DeviceKind::MidiInput => &self.status.midi_input,
            DeviceKind::MidiOutput => &self.status.midi_output,
            DeviceKind::AudioInput => &self.status.audio_input,
            DeviceKind::AudioOutput => &self.status.audio_output,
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

    fn device_problem(&self, kind: DeviceKind) -> Option<String> {
        self.device_list(kind).problem.clone()
    }

    fn sound_problem(&self) -> Option<String> {
        self.status.sound_problem.clone()
    }

    fn sound_output(&self) -> SoundOutput {
        self.status.sound_output.clone()
    }

    fn sound_input(&self) -> SoundInput {
        self.status.sound_input.clone()
    }

    fn take_presses(&mut self) -> Vec<(Device, Duration)> {
        let presses = self.presses.take().into_iter();
        presses
            .map(|(device, made)| (device, made.elapsed()))
            .collect()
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
        let mut dialog = rfd::FileDialog::new()
            .set_parent(self.window)
            .set_title(title);
        for (name, extensions) in filters(wanted, cfg!(target_os = "macos")) {
            dialog = dialog.add_filter(name, &extensions);
        }
        let paths = match wanted {
            Wanted::File(_) => Vec::from_iter(dialog.pick_file()),
            Wanted::Files(_) => dialog.pick_files().unwrap_or_default(),
            Wanted::Folder => Vec::from_iter(dialog.pick_folder()),
            Wanted::Destination(name) => Vec::from_iter(dialog.set_file_name(name).save_file()),
        };
        reply.send(paths.iter().map(on_disk).collect());
    }

    fn take_dropped(&mut self, ctx: &Context) -> Vec<Location> {
        let files = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        let files = files.iter().map(|file| on_disk(file.path()));
        self.dropped.drain(..).chain(files).collect()
    }
}

/// The kinds of file that a dialog offers, by name. Windows and macOS end a saved name as the first.
fn filters(wanted: Wanted<'_>, is_macos: bool) -> Vec<(String, Vec<&str>)> {
    match wanted {
        // Its Open panel has no choice of kinds, and takes `*` for an ending like any other.
        Wanted::File(_) | Wanted::Files(_) if is_macos => Vec::new(),
        Wanted::File(extensions) | Wanted::Files(extensions) => vec![
            (extensions.join(", "), extensions.to_vec()),
            ("All files".to_owned(), vec!["*"]),
        ],
        Wanted::Folder => Vec::new(),
        Wanted::Destination(name) => {
            let kind = name.rsplit_once('.');
            Vec::from_iter(kind.map(|(_, extension)| (extension.to_owned(), vec![extension])))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_file_can_be_opened_and_a_saved_one_keeps_its_kind() {
        let endings = |wanted, is_macos| {
            Vec::from_iter(filters(wanted, is_macos).iter().map(|it| it.1.join(" ")))
        };
        let list = Wanted::File(&["csv", "txt"]);
        assert_eq!(endings(list, false), ["csv txt", "*"]);
        assert!(endings(list, true).is_empty());
        for is_macos in [false, true] {
            let hand_in = Wanted::Destination("J.S.Bach.handin");
            assert_eq!(endings(hand_in, is_macos), ["handin"]);
        }
    }
}
