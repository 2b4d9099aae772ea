//! What stands between a request to close the window and its closing, when work would be lost.

use app::platform::Location;
use app::{Command, Pause, Session};
use egui::{Context, Ui, ViewportCommand};

use crate::widgets::{
    Button, DefaultFocus, closing_button, confirm, dialog, problem, progress_dialog,
};
use crate::{Shell, Wanted};

#[derive(Default, Clone, PartialEq)]
pub(crate) enum Closing {
    #[default]
    NotAsked,
    /// An editor has changes that only its own button saves.
    Editing,
    /// A backup, restore or export is under way.
    Waiting,
    /// With the reason why the last place that was chosen did not work either.
    Unsaved(Option<String>),
    SavedElsewhere(Location),
    Allowed,
}

impl Closing {
    /// Holds the window open if it has been asked to close and there is something to ask first.
    pub(crate) fn guard(&mut self, ctx: &Context, session: &mut Session, is_editing: bool) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        *self = match self {
            Self::NotAsked if is_editing => Self::Editing,
            Self::NotAsked => Self::after_saving(session),
            Self::SavedElsewhere(_) => Self::Allowed,
            _ => self.clone(),
        };
        if *self != Self::Allowed {
            session.run(Command::Pause(Pause::Asked));
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            ctx.request_repaint();
        }
    }

    fn after_saving(session: &mut Session) -> Self {
        if session.progress.work().is_some() {
            return Self::Waiting;
        }
        session.flush();
        match session.unsaved()[..] {
            [] => Self::Allowed,
            _ => Self::Unsaved(None),
        }
    }

    /// Whether it has the window to itself, so that no key meant for it reaches a screen.
    pub(crate) fn is_asking(&self) -> bool {
        !matches!(self, Self::NotAsked | Self::Allowed)
    }

    pub(crate) fn show(&mut self, ctx: &Context, session: &mut Session, shell: &mut dyn Shell) {
        let next = match &*self {
            Self::NotAsked | Self::Allowed => return,
            Self::Editing => match confirm(ctx, "Leave?", "Your changes have not been saved.") {
                Some(true) => Some(Self::after_saving(session)),
                Some(false) => None,
                None => Some(Self::Editing),
            },
            Self::Waiting => match session.progress.work() {
                Some((phase, share)) => {
                    progress_dialog(ctx, phase.label(), share).then_some(Self::Waiting)
                }
                // Its report is on the screen below.
                None if matches!(session.progress.outcome, Some(Err(_))) => None,
                None => Some(Self::after_saving(session)),
            },
            Self::Unsaved(_) if session.unsaved().is_empty() => Some(Self::Allowed),
            Self::Unsaved(failure) => dialog(ctx, "Not saved", 560.0, |ui| {
                unsaved(ui, session, shell, failure.clone())
            }),
            Self::SavedElsewhere(file) => dialog(ctx, "Saved", 480.0, |ui| {
                ui.label(format!("It is all in {file}."));
                ui.label("To bring it back, go to Progress, then Backup, then Restore.");
                match closing_button(ui, "Quit") {
                    true => Self::Allowed,
                    false => self.clone(),
                }
            }),
        };
        let next = next.unwrap_or_default();
        if next == Self::Allowed {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        if next != *self {
            *self = next;
            ctx.request_repaint();
        }
    }
}

fn unsaved(
    ui: &mut Ui,
    session: &mut Session,
    shell: &mut dyn Shell,
    failure: Option<String>,
) -> Closing {
    ui.label("These could not be saved in their usual place, and quitting would lose them:");
    for unsaved in session.unsaved() {
        ui.label(format!("•  {unsaved}"));
    }
    ui.label("Save them somewhere else, such as a USB stick, to restore them later.");
    let cause = || session.storage_problems().into_iter().next();
    if let Some(cause) = failure.clone().or_else(cause) {
        problem(ui, cause);
    }
    let [saves, quits, stays] = ui.columns_const(|[left, middle, right]| {
        let save = left.add(Button::new("Save elsewhere…").primary());
        let quit = middle.add(Button::new("Quit anyway"));
        let stay = right.add(Button::new("Stay").key("Esc"));
        [save.default_focus(), quit, stay].map(|button| button.clicked())
    });
    let today = session.platform.clock.today();
    let name = format!("chordcentration-unsaved-{today}.json");
    let place = Wanted::Destination(&name).titled("Save what is waiting");
    match place.one(ui, shell, saves) {
        Some(file) => match session.save_elsewhere(&file) {
            Ok(()) => Closing::SavedElsewhere(file),
            Err(error) => Closing::Unsaved(Some(error.to_string())),
        },
        None if quits => Closing::Allowed,
        None if stays => Closing::NotAsked,
        None => Closing::Unsaved(failure),
    }
}
