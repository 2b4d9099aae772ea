//! The real screens, session and engine, stepped by hand with no window or sound card.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use app::platform::{
    Clock, Executor, Location, ManualClock, Platform, SteppedExecutor, ThreadExecutor, Timestamp,
    on_disk,
};
use app::{Command, Screen, Session, ShellKind};
use dsp::{Engine, Midi};
use egui::{Event, Key, Modifiers, Pos2, Rect, Vec2, ViewportEvent, ViewportId, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use game::Dice;
use game::input::Control;
use tempfile::TempDir;
use ui::Screens;

use crate::{Room, TestBrowser, TestShell};

pub const SAMPLE_RATE: f32 = 24_000.0;

pub struct Product {
    screens: Screens,
    session: Session,
    shell: TestShell,
}

/// The harness fails any frame with a missing glyph or an unlabelled control.
pub struct Rig {
    pub harness: Harness<'static, Product>,
    pub engine: Engine,
    /// Everything rendered so far, in mono.
    pub recording: Vec<f32>,
    pub midi_out: Vec<Midi>,
    pub room: Room,
    /// Frames a second. Long waits run faster at a lower rate.
    pub frame_rate: u32,
    /// Since the engine began.
    pub rendered_seconds: f64,
    clock: Arc<ManualClock>,
    /// One of these two says where it keeps its data and runs its jobs.
    folder: Option<Rc<TempDir>>,
    stepped: Option<Arc<SteppedExecutor>>,
}

impl Rig {
    /// The desktop app's home screen, at 800 by 600, with an empty data folder and seeded chance.
    pub fn new() -> Self {
        Self::at_home_screen(ShellKind::Desktop)
    }

    pub fn at_home_screen(home: ShellKind) -> Self {
        let mut rig = Self::launch(home);
        rig.session()
            .change_settings(|settings| settings.sound_checked = true);
        rig.open(Screen::Home);
        rig.wait_for_rest();
        rig.recording.clear();
        rig
    }

    /// The first run, from the title.
    pub fn launch(home: ShellKind) -> Self {
        Self::in_folder(home, Rc::new(TempDir::new().expect("a scratch folder")))
    }

    /// Quits, and launches again on the same data folder.
    #[must_use]
    pub fn restart(mut self) -> Self {
        let (home, folder) = (
            self.session().shell,
            self.folder.clone().expect("a rig on the disk"),
        );
        drop(self);
        Self::in_folder(home, folder)
    }

    /// The desktop app's home screen, with no thread, disk or real clock. A frame steps its jobs once.
    pub fn in_memory(data: &Location, now: Timestamp) -> Self {
        let stepped = Arc::<SteppedExecutor>::default();
        let mut rig = Self::with(ShellKind::Desktop, data, now, stepped.clone());
        rig.stepped = Some(stepped);
        rig.open(Screen::Home);
        rig
    }

    /// A browser's page as it has just loaded, with all that it stores in `storage`.
    pub fn in_browser(storage: &Location, now: Timestamp) -> Self {
        let (stepped, data) = (
            Arc::<SteppedExecutor>::default(),
            storage.join("Chordcentration"),
        );
        let mut rig = Self::with(ShellKind::Browser, &data, now, stepped.clone());
        rig.stepped = Some(stepped);
        rig.shell().browser = Some(TestBrowser::new(storage.join("Classes")));
        rig
    }

    pub fn browser(&mut self) -> &mut TestBrowser {
        self.shell().browser.as_mut().expect("a rig in a browser")
    }

    fn in_folder(home: ShellKind, folder: Rc<TempDir>) -> Self {
        let mut rig = Self::with(
            home,
            &on_disk(folder.path()),
            Timestamp::now(),
            Arc::new(ThreadExecutor),
        );
        rig.folder = Some(folder);
        rig.session().flush();
        rig.settle();
        rig
    }

    fn with(home: ShellKind, data: &Location, now: Timestamp, executor: Arc<dyn Executor>) -> Self {
        let (engine, remote) = dsp::engine(SAMPLE_RATE);
        let clock = Arc::new(ManualClock::starting_at(now));
        let mut session = Session::new(
            home,
            Platform {
                clock: clock.clone(),
                executor,
            },
        );
        session.dice = Dice::new(1);
        session.open_storage(data);
        session.attach(remote, true);
        let product = Product {
            screens: Screens::default(),
            session,
            shell: TestShell::default(),
        };
        let builder = Harness::builder()
            .with_size(vec2(800.0, 600.0))
            .with_step_dt(0.001);
        let show = |ui: &mut egui::Ui, it: &mut Product| {
            // The harness keeps a margin that no shell has.
            let window = ui.ctx().content_rect();
            let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(window));
            ui.set_clip_rect(window);
            it.screens.show(&mut ui, &mut it.session, &mut it.shell);
            for command in ui.output(|output| output.commands.clone()) {
                if let egui::OutputCommand::CopyText(text) = command {
                    it.shell.clipboard = text;
                }
            }
        };
        let harness = builder.with_max_steps(3).build_ui_state(show, product);
        let (recording, midi_out) = Default::default();
        Self {
            harness,
            engine,
            recording,
            midi_out,
            room: Room::default(),
            frame_rate: 30,
            rendered_seconds: 0.0,
            clock,
            folder: None,
            stepped: None,
        }
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.harness.state_mut().session
    }

    pub fn shell(&mut self) -> &mut TestShell {
        &mut self.harness.state_mut().shell
    }

    pub fn data_folder(&self) -> &Path {
        self.folder.as_ref().expect("a rig on the disk").path()
    }

    /// In pixels.
    pub fn resize(&mut self, size: Vec2) {
        let points = size / self.harness.ctx.zoom_factor();
        self.harness.input_mut().screen_rect = Some(Rect::from_min_size(Pos2::ZERO, points));
        self.settle();
    }

    /// Renders audio with no frame, as while the window is hidden.
    pub fn render(&mut self, samples: usize) {
        let (mut left, mut right) = (vec![0.0; samples], vec![0.0; samples]);
        self.engine.render(&mut left, &mut right, |_, event| {
            self.midi_out.push(event);
            true
        });
        self.engine
            .hear(&self.room.at_microphone(&left), SAMPLE_RATE);
        self.recording.extend(left);
        let seconds = samples as f64 / f64::from(SAMPLE_RATE);
        self.rendered_seconds += seconds;
        self.clock.advance(Duration::from_secs_f64(seconds));
    }

    /// Renders a frame's worth of audio, and then draws a frame.
    pub fn step(&mut self) {
        if let Some(jobs) = &self.stepped {
            jobs.step();
        }
        self.wait_for_class_folder();
        self.render(SAMPLE_RATE as usize / self.frame_rate as usize);
        self.draw();
        self.wait_for_class_folder();
    }

    /// Frames come far faster than in life, so the disk's speed would decide what the next one
    /// shows, and what a test finds in the folder after the last.
    fn wait_for_class_folder(&mut self) {
        if self.stepped.is_none() && self.session().classroom.is_busy() {
            self.session().flush();
        }
    }

    /// Draws a frame `seconds` later with no audio rendered, as when a host stops processing.
    pub fn step_without_audio(&mut self, seconds: f64) {
        self.clock.advance(Duration::from_secs_f64(seconds));
        self.draw();
    }

    pub(crate) fn draw(&mut self) {
        // The harness has drawn its first frames by then.
        let time = self.clock.uptime() + Duration::from_secs(1);
        self.harness.input_mut().time = Some(time.as_secs_f64());
        self.harness.step();
        let drawn_until = Duration::from_secs_f64(self.harness.ctx.time());
        self.clock.advance(drawn_until.saturating_sub(time));
    }

    /// Enough frames for an input to take effect and its result to be laid out.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.step());
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * self.frame_rate as f32).ceil() as u32).for_each(|_| self.step());
    }

    /// Steps until `done`, which must come within two minutes of audio.
    #[track_caller]
    pub fn wait_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..120 * self.frame_rate {
            if done(self) {
                return;
            }
            self.step();
        }
        panic!("waited in vain; the screen has {:#?}", self.labels());
    }

    /// Steps until some label contains `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|rig| rig.shows(text));
    }

    /// Steps until nothing moves or sounds.
    #[track_caller]
    pub fn wait_for_rest(&mut self) {
        self.settle();
        self.session().flush();
        self.wait_until(|rig| !rig.session().is_animating());
    }

    pub fn open(&mut self, screen: Screen) {
        self.session().run(Command::Open(screen));
        self.settle();
    }

    /// What a screen reader would find, in order.
    pub fn labels(&self) -> Vec<String> {
        self.harness
            .root()
            .children_recursive()
            .filter_map(|node| label(&node))
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    /// The label of what has the keyboard's focus.
    pub fn focus(&self) -> Option<String> {
        label(
            &self
                .harness
                .root()
                .children_recursive()
                .find(Node::is_focused)?,
        )
    }

    /// The topmost control with this label, or else whose label starts so.
    #[track_caller]
    pub fn control(&self, text: &str) -> Node<'_> {
        let controls = |fits: &dyn Fn(&str) -> bool| {
            let nodes = self
                .harness
                .query_all_by(|node| egui::accessibility::is_input(node.role()));
            nodes
                .filter(|node| label(node).is_some_and(|label| fits(&label)))
                .last()
        };
        controls(&|label| label == text)
            .or_else(|| controls(&|label| label.starts_with(text)))
            .unwrap_or_else(|| panic!("no control {text:?} among {:#?}", self.labels()))
    }

    /// Clicks a control with the mouse, after scrolling to it if need be.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let window = self.harness.ctx.content_rect();
        if !window.shrink(10.0).contains_rect(self.control(text).rect()) {
            self.control(text).scroll_to_me();
            self.wait(0.3);
        }
        self.control(text).click();
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.strike(key);
        self.settle();
    }

    /// Presses and releases a key before the next frame.
    pub fn strike(&mut self, key: Key) {
        let (physical_key, repeat, modifiers) = (None, false, Modifiers::NONE);
        let stroke = [true, false].map(|pressed| Event::Key {
            key,
            physical_key,
            pressed,
            repeat,
            modifiers,
        });
        self.harness.input_mut().events.extend(stroke);
    }

    pub fn type_text(&mut self, text: &str) {
        self.harness
            .input_mut()
            .events
            .push(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Draws the frame in which the window is asked to close, as by its close button.
    pub fn ask_to_close(&mut self) {
        let window = self.harness.input_mut().viewports.entry(ViewportId::ROOT);
        window.or_default().events.push(ViewportEvent::Close);
        self.step();
    }

    /// Presses a button on the first gamepad.
    pub fn pad(&mut self, control: Control) {
        self.session().run(Command::Press {
            pad: 0,
            control,
            ago: Duration::ZERO,
        });
        self.settle();
    }

    /// Strikes and releases notes on the MIDI keyboard.
    pub fn play(&mut self, notes: &[u8]) {
        notes.iter().for_each(|&note| {
            self.engine.midi(Midi::NoteOn {
                note,
                velocity: 0.8,
            });
        });
        self.wait(0.15);
        notes
            .iter()
            .for_each(|&note| self.engine.midi(Midi::NoteOff { note }));
        self.settle();
    }
}

impl Default for Rig {
    fn default() -> Self {
        Self::new()
    }
}

fn label(node: &Node<'_>) -> Option<String> {
    let node = node.accesskit_node();
    node.label()
        .or_else(|| node.value())
        .filter(|label| !label.is_empty())
}
