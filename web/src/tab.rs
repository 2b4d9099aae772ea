//! One open page, which joins the session to the screens, the worklet and the browser's storage.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use app::platform::{Entry, Platform, SteppedExecutor};
use app::{Command, Screen, Session, ShellKind};
use dsp::relay::GameEnd;
use egui::{Context, RawInput, Ui};
use ui::{Claim, Screens};

use crate::browser::{Browser, DATA_FOLDER};
use crate::clock::BrowserClock;
use crate::gamepads::Gamepads;
use crate::inbox::Inbox;
use crate::page;

/// A browser has one thread for the screens and the jobs. No further job starts after this long.
const JOBS_PER_FRAME: Duration = Duration::from_millis(8);

pub(crate) struct Tab {
    pub(crate) session: Session,
    pub(crate) screens: Screens,
    pub(crate) browser: Browser,
    pub(crate) engine: GameEnd,
    pub(crate) gamepads: Gamepads,
    /// The keys that the browser must leave to the screen. `None` is all of them.
    pub(crate) claims: Option<Vec<Claim>>,
    /// Frames must come until this uptime, to find what another tab has stored.
    pub(crate) watch_until: Duration,
    jobs: Arc<SteppedExecutor>,
}

impl Tab {
    pub(crate) fn new(sample_rate: f32) -> Self {
        let (jobs, clock) = (
            Arc::<SteppedExecutor>::default(),
            Arc::<BrowserClock>::default(),
        );
        let executor = jobs.clone();
        let mut session = Session::new(ShellKind::Browser, Platform { clock, executor });
        let (engine, remote) = GameEnd::new(sample_rate);
        session.attach(remote, true);
        Self {
            session,
            screens: Screens::default(),
            browser: Browser::default(),
            engine,
            gamepads: Gamepads::default(),
            claims: None,
            watch_until: Duration::ZERO,
            jobs,
        }
    }

    /// Once the stored files have been taken in.
    pub(crate) fn open_storage(&mut self) {
        self.session
            .open_storage(&self.browser.files.at(DATA_FOLDER));
    }

    /// The page is out of sight, and may never run again.
    pub(crate) fn hide(&mut self) {
        self.session.run(Command::CloseWindow);
        self.follow_microphone();
        self.engine.let_go();
        self.session.flush();
        self.store_changes();
    }

    fn follow_microphone(&mut self) {
        let is_wanted = self.session.wants_microphone();
        self.browser.sound_input.problem.take_if(|_| !is_wanted);
        page::want_microphone(is_wanted);
    }

    /// Returns whether any ran.
    fn run_jobs(&mut self) -> bool {
        let (clock, had_work) = (&self.session.platform.clock, self.jobs.has_work());
        let until = clock.uptime() + JOBS_PER_FRAME;
        while self.jobs.step() && clock.uptime() < until {}
        had_work
    }

    /// They are stored together or not at all. Call it after anything that may have written.
    pub(crate) fn store_changes(&mut self) {
        let changes = self.browser.files.take_changes();
        for (path, entry) in &changes {
            let path = &path.to_string_lossy();
            match entry {
                Some(Entry::File(bytes)) => page::put_file(path, bytes),
                Some(Entry::Folder) => page::put_folder(path),
                None => page::remove(path),
            }
        }
        if !changes.is_empty() {
            page::commit();
        }
        self.browser.downloads.deliver();
    }

    /// Lets those keyboards play that the settings name.
    fn choose_keyboards(&mut self) {
        let chosen = &self.session.settings().devices;
        let is_wanted = |name: &&String| {
            !chosen.midi_input_is_off && chosen.midi_input.as_ref().is_none_or(|it| it == *name)
        };
        let wanted = Vec::from_iter(
            self.browser
                .keyboard_names()
                .iter()
                .filter(is_wanted)
                .cloned(),
        );
        if !(self.browser.keyboards_in_use.iter()).all(|it| wanted.contains(it)) {
            self.engine.let_go();
        }
        self.browser.keyboards_in_use = wanted;
    }

    fn show(&mut self, ui: &mut Ui) {
        self.choose_keyboards();
        self.screens.show(ui, &mut self.session, &mut self.browser);
        self.follow_microphone();
        self.browser.dropped.clear();
        self.claims = ui::claimed_keys(ui);
        self.store_changes();
        let is_at_top = matches!(self.session.screen(), Screen::Title | Screen::Home);
        page::follow_screen(!is_at_top || self.session.waiting_link().is_some());
        if self.jobs.has_work() {
            ui.request_repaint();
        } else if let Some(left) = self
            .watch_until
            .checked_sub(self.session.platform.clock.uptime())
        {
            ui.request_repaint_after(left);
        }
    }
}

/// What eframe runs.
pub(crate) struct Frames {
    pub(crate) tab: Rc<RefCell<Tab>>,
    pub(crate) inbox: Rc<Inbox>,
}

impl eframe::App for Frames {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.inbox.empty_into(input);
    }

    /// It comes before each frame, so the last has shown that work is under way, and also while
    /// the page is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let tab = &mut *self.tab.borrow_mut();
        if tab.run_jobs() {
            tab.session.poll_storage();
            tab.store_changes();
            ctx.request_repaint();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.tab.borrow_mut().show(ui);
        page::send_packet();
    }
}
