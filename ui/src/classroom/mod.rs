//! The classroom: the choice of a role, the teacher's side and the pupil's side.

mod art;
mod controls;
mod names;
pub(crate) mod projector;
mod pupil;
mod question_picker;
mod role_choice;
mod teacher;
pub(crate) mod worksheet;

use app::Session;
use app::classroom::Role;
use egui::{Panel, ProgressBar, Ui};

pub(crate) use pupil::name_bar;

use crate::Shell;
use crate::theme::palette;
use crate::widgets::banner;

#[derive(Default)]
pub(crate) struct ClassroomScreen {
    role_choice: role_choice::RoleChoice,
    teacher: teacher::TeacherSide,
    pupil: pupil::PupilSide,
    /// How long the work in hand has taken.
    busy_seconds: f32,
}

impl ClassroomScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        name_bar(ui, session, shell);
        notice(ui, session);
        self.progress(ui, session);
        match session.classroom.class().map(|(role, _)| role) {
            Some(Role::Teacher) => self.teacher.show(ui, session, shell),
            Some(Role::Pupil | Role::AtHome) => self.pupil.show(ui, session, shell),
            None => {
                (self.teacher, self.pupil) = Default::default();
                self.role_choice.show(ui, session, shell);
            }
        }
    }

    /// Whether closing the window would lose an assignment that is being edited.
    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.teacher.has_unsaved_work()
    }

    /// A bar across the bottom, once the wait is long enough to notice.
    fn progress(&mut self, ui: &mut Ui, session: &Session) {
        const UNNOTICED_SECONDS: f32 = 0.3;
        let progress = session.classroom.progress();
        let frame_seconds = ui.input(|input| input.stable_dt);
        self.busy_seconds = progress.map_or(0.0, |_| self.busy_seconds + frame_seconds);
        if let Some(fraction) = progress.filter(|_| self.busy_seconds > UNNOTICED_SECONDS) {
            Panel::bottom("progress").resizable(false).show(ui, |ui| {
                let bar = ProgressBar::new(fraction).text("Working…");
                ui.add(bar.corner_radius(2));
            });
        }
    }
}

/// How the last thing that was asked for went, across the bottom.
fn notice(ui: &mut Ui, session: &mut Session) {
    let colours = palette(ui);
    let (words, fill) = match &session.classroom.notice {
        Some(notice) if notice.is_failure() => (format!("⚠ {notice}"), colours.bad),
        Some(notice) => (format!("✓ {notice}"), colours.good),
        None => return,
    };
    if banner(ui, Panel::bottom("notice"), fill, &words, "OK") {
        session.classroom.notice = None;
    }
}
