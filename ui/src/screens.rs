//! The frame around every screen: theme, zoom, banners, gamepad focus and repainting.

use std::time::{Duration, Instant};

use app::{Home, Screen, Session, Slot};
use egui::accesskit::Live;
use egui::{
    CentralPanel, Context, Event, FocusDirection, Frame, Id, Key, Modifiers, Panel, Rect, Role,
    Sense, Ui, Vec2, WidgetInfo,
};
use game::activity::Control;

use crate::classroom::projector::ProjectorScreen;
use crate::classroom::worksheet::WorksheetScreen;
use crate::classroom::{self, ClassroomScreen};
use crate::closing::Closing;
use crate::games::{self, Games};
use crate::home::HomeScreen;
use crate::practice::PracticeScreen;
use crate::progress::ProgressScreen;
use crate::synth::SynthScreen;
use crate::theme::{self, palette};
use crate::widgets::{banner, pressed};
use crate::{Shell, settings, title, zoom};

const FRAME: Duration = Duration::from_millis(16);
/// How often frames come while something waits to be saved.
const SAVING_FRAME: Duration = Duration::from_millis(500);

/// Every screen's passing state, such as an open dialog. What must outlive the window is in the
/// [`Session`].
#[derive(Default)]
pub struct Screens {
    home: HomeScreen,
    games: Games,
    practice: PracticeScreen,
    progress: ProgressScreen,
    synth: SynthScreen,
    classroom: ClassroomScreen,
    projector: ProjectorScreen,
    worksheet: WorksheetScreen,
    closing: Closing,
    dismissed_problems: Vec<String>,
    /// Whether a text field or popup had the keyboard at the end of the last frame.
    was_editing: bool,
}

impl Screens {
    /// What goes on while the window is hidden, too: saving is tried again, and a request to close
    /// is held back if work would be lost. [`show`](Self::show) includes it.
    pub fn keep_work_safe(&mut self, ctx: &Context, session: &mut Session) {
        if session.home() == Home::Desktop {
            self.closing
                .guard(ctx, session, self.classroom.has_unsaved_work());
        }
        if !session.unsaved().is_empty() {
            session.poll_storage();
            ctx.request_repaint_after(SAVING_FRAME);
        }
    }

    /// Advances the session and draws one frame.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        self.draw(ui, session, shell);
        self.keep_work_safe(ui.ctx(), session);
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        let ctx = ui.ctx().clone();
        session.tick(now(&ctx));
        if !theme::apply(&ctx, session.settings()) {
            return;
        }
        ui.reset_style();
        zoom::apply(&ctx, session);
        if let Some(control) = session.take_navigation() {
            navigate(&ctx, control);
        }

        let ground = Frame::new().fill(palette(&ctx).ground);
        if self.closing.is_asking() {
            let sky = |ui: &mut Ui| title::stars(ui.painter(), ui.max_rect());
            CentralPanel::default().frame(ground).show(ui, sky);
            return self.closing.show(&ctx, session, shell);
        }
        games::menu_keys(&ctx, session);

        self.projector.size_window(&ctx, session);
        let screen = session.screen();
        self.banners(ui, session, shell);
        CentralPanel::default().frame(ground).show(ui, |ui| {
            ui.push_id(format!("{screen:?}"), |ui| self.screen(ui, session, shell));
        });
        announce(ui, session.announcement());

        if session.screen() == screen && !self.was_editing && pressed(&ctx, Key::Escape) {
            session.back();
        }
        self.was_editing = ctx.text_edit_focused() || ctx.any_popup_open();
        if session.screen() != screen {
            ctx.request_repaint();
        } else if session.is_animating() {
            // egui wakes a frame's length early, in the hope of meeting the deadline.
            let early = Duration::from_secs_f32(ctx.input(|input| input.predicted_dt));
            ctx.request_repaint_after(FRAME + early);
        }
    }

    fn screen(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        match session.screen() {
            Screen::Title => title::show(ui, session),
            Screen::Welcome => title::welcome(ui, session, shell),
            Screen::Menu(Slot::Projector) | Screen::Play(Slot::Projector) => {
                self.projector.show(ui, session, shell);
            }
            Screen::Worksheet => self.worksheet.show(ui, session, shell),
            Screen::Menu(slot) => self.games.menu(ui, session, slot),
            Screen::Play(slot) => {
                classroom::name_bar(ui, session, shell);
                if session.screen() == Screen::Play(slot) {
                    self.games.play(ui, session, slot);
                }
            }
            Screen::Practice => self.practice.show(ui, session),
            Screen::Progress => self.progress.show(ui, session, shell),
            Screen::Synth => self.synth.show(ui, session, shell),
            Screen::Classroom => self.classroom.show(ui, session, shell),
            Screen::Settings => settings::show(ui, session, shell),
            Screen::Home => self.home.show(ui, session),
        }
    }

    fn banners(&mut self, ui: &mut Ui, session: &Session, shell: &mut dyn Shell) {
        if let Some(problem) = shell.sound_problem() {
            let text = format!(
                "No sound: {problem} You can play by sight; nothing counts as ear practice."
            );
            if warning(ui, &text, "Try again") {
                shell.retry_sound();
            }
        }
        let problems = session.storage_problems();
        self.dismissed_problems
            .retain(|problem| problems.contains(problem));
        let unread = problems
            .into_iter()
            .find(|it| !self.dismissed_problems.contains(it));
        if let Some(problem) = unread.filter(|problem| warning(ui, problem, "Dismiss")) {
            self.dismissed_problems.push(problem);
        }
    }
}

/// The frame's time as egui has it, which tests can step.
fn now(ctx: &Context) -> Instant {
    let elapsed = Duration::from_secs_f64(ctx.input(|input| input.time).max(0.0));
    let first_frame = || (Instant::now(), elapsed);
    let (then, elapsed_then) =
        ctx.data_mut(|data| *data.get_temp_mut_or_insert_with(Id::NULL, first_frame));
    then + elapsed.saturating_sub(elapsed_then)
}

/// Returns whether its button was clicked.
fn warning(ui: &mut Ui, text: &str, button: &str) -> bool {
    let edge = Panel::top(("banner", button));
    banner(ui, edge, palette(ui.ctx()).bad, text, button)
}

/// Lets a gamepad or MIDI keyboard work the buttons, as the arrow keys, Return and Esc do.
fn navigate(ctx: &Context, control: Control) {
    let step = |direction| ctx.memory_mut(|memory| memory.move_focus(direction));
    let tap = |key| {
        let modifiers = Modifiers::NONE;
        let event = Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        };
        ctx.input_mut(|input| input.events.push(event));
    };
    match control {
        Control::Back => tap(Key::Escape),
        Control::Confirm => tap(Key::Enter),
        _ if ctx.memory(|memory| memory.focused().is_none()) => step(FocusDirection::Next),
        Control::Up => step(FocusDirection::Up),
        Control::Down => step(FocusDirection::Down),
        Control::Left => step(FocusDirection::Left),
        Control::Right => step(FocusDirection::Right),
        _ => {}
    }
    ctx.request_repaint();
}

/// An unseen live region, which a screen reader speaks when it changes.
fn announce(ui: &Ui, words: &str) {
    let place = Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0));
    let response = ui.interact(place, Id::unique("announcement"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, words));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}
