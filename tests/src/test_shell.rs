//! The shell around a rig's screens.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use app::platform::{Location, in_memory, on_disk};
use app::{SoundInput, SoundOutput};
use egui::Context;
use game::tapping::Device;
use ui::{DeviceKind, Dialogs, FileDialog, Reply, Shared, Shell, Storage, Wanted};

/// Its file dialogs answer with the paths that a test has queued.
#[derive(Default)]
pub struct TestShell {
    pub paths: VecDeque<PathBuf>,
    /// The last dialog for which none was queued.
    pub unanswered: Option<Reply>,
    pub sound_problem: Option<String>,
    /// Plugged in, of every kind.
    pub devices: Vec<String>,
    pub midi_problem: Option<String>,
    pub is_touch: bool,
    pub sound_output: SoundOutput,
    pub sound_input: SoundInput,
    /// For the next frame.
    pub presses: Vec<(Device, Duration)>,
    pub storage: Storage,
    /// What was last copied.
    pub clipboard: String,
    pub browser: Option<TestBrowser>,
}

/// What a browser does otherwise.
pub struct TestBrowser {
    pub classes: Location,
    pub downloads: Location,
    /// The answer to the next dialog for files.
    pub uploads: Vec<Location>,
    /// The title or name, and the address or text, of all that went to the share sheet.
    pub shared: Vec<(String, String)>,
    pub opened: Vec<Location>,
}

impl TestBrowser {
    pub const SITE: &str = "https://school.example/ears/";

    pub fn new(classes: Location) -> Self {
        Self {
            classes,
            downloads: in_memory(),
            uploads: Vec::new(),
            shared: Vec::new(),
            opened: Vec::new(),
        }
    }
}

impl Shell for TestShell {
    fn devices(&mut self, _: DeviceKind) -> Vec<String> {
        self.devices.clone()
    }

    fn device_problem(&self, kind: DeviceKind) -> Option<String> {
        (self.midi_problem.clone()).filter(|_| kind == DeviceKind::MidiInput)
    }

    fn sound_output(&self) -> SoundOutput {
        self.sound_output.clone()
    }

    fn sound_input(&self) -> SoundInput {
        self.sound_input.clone()
    }

    fn take_presses(&mut self) -> Vec<(Device, Duration)> {
        std::mem::take(&mut self.presses)
    }

    fn is_touch(&self) -> bool {
        self.is_touch
    }

    fn storage(&self) -> Storage {
        self.storage.clone()
    }

    fn site(&self) -> Option<String> {
        self.browser.as_ref().map(|_| TestBrowser::SITE.to_owned())
    }

    fn classes_folder(&self) -> Option<Location> {
        Some(self.browser.as_ref()?.classes.clone())
    }

    fn can_share(&self) -> bool {
        self.browser.is_some()
    }

    fn share(&mut self, what: Shared<'_>) {
        let (Shared::Link {
            title: name,
            address: text,
        }
        | Shared::TextFile { name, text }) = what;
        let browser = self.browser.as_mut().expect("a share sheet");
        browser.shared.push((name.to_owned(), text.to_owned()));
    }

    fn open_path(&mut self, path: &Location) -> io::Result<()> {
        let browser = self.browser.as_mut().ok_or(io::ErrorKind::Unsupported)?;
        browser.opened.push(path.clone());
        Ok(())
    }

    fn sound_problem(&self) -> Option<String> {
        self.sound_problem.clone()
    }

    fn retry_sound(&mut self) {
        self.sound_problem = None;
    }
}

impl Dialogs for TestShell {
    fn ask(&mut self, dialog: FileDialog<'_>, reply: Reply) {
        if let Some(browser) = &mut self.browser {
            return reply.send(match dialog.wanted {
                Wanted::Destination(name) => vec![browser.downloads.join(name)],
                Wanted::Folder => vec![in_memory()],
                Wanted::File(_) | Wanted::Files(_) => std::mem::take(&mut browser.uploads),
            });
        }
        match self.paths.pop_front() {
            Some(path) => reply.send(vec![on_disk(path)]),
            None => self.unanswered = Some(reply),
        }
    }

    fn take_dropped(&mut self, ctx: &Context) -> Vec<Location> {
        let files = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        files.iter().map(|file| on_disk(file.path())).collect()
    }
}
