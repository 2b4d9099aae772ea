//! The classroom: the way in, the teacher's side and the pupil's side.

mod art;
mod entrance;
mod material;
mod names;
mod parts;
pub(crate) mod projector;
mod pupil;
mod teacher;
pub(crate) mod worksheet;

use app::Session;
use app::classroom::{Notice, Role};
use egui::{Panel, Ui};

pub(crate) use pupil::name_bar;

use crate::Shell;
use crate::theme::palette;
use crate::widgets::banner;

#[derive(Default)]
pub(crate) struct ClassroomScreen {
    entrance: entrance::Entrance,
    teacher: teacher::TeacherSide,
    pupil: pupil::PupilSide,
    has_waker: bool,
}

impl ClassroomScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        if !std::mem::replace(&mut self.has_waker, true) {
            let ctx = ui.ctx().clone();
            session
                .classroom_mut()
                .set_waker(move || ctx.request_repaint());
        }
        name_bar(ui, session, shell);
        notice(ui, session);
        let open = session.classroom().class();
        match open.map(|(role, class)| (role, class.clone())) {
            Some((Role::Teacher, class)) => self.teacher.show(ui, session, shell, &class),
            Some((role, class)) => self.pupil.show(ui, session, shell, role, &class),
            None => {
                (self.teacher, self.pupil) = Default::default();
                self.entrance.show(ui, session, shell);
            }
        }
    }
}

/// How the last thing that was asked for went, across the bottom.
fn notice(ui: &mut Ui, session: &mut Session) {
    let colours = palette(ui.ctx());
    let (words, fill) = match session.classroom().notice() {
        Some(Notice::Done(words)) => (format!("✓ {words}"), colours.good),
        Some(Notice::Failed(words)) => (format!("⚠ {words}"), colours.bad),
        None => return,
    };
    if banner(ui, Panel::bottom("notice"), fill, &words, "OK") {
        session.classroom_mut().dismiss_notice();
    }
}
