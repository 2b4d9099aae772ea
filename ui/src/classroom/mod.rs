mod material;
pub(crate) mod projector;
pub(crate) mod worksheet;

use app::Session;
use egui::Ui;

use crate::Shell;
use crate::widgets::page;

#[derive(Default)]
pub(crate) struct ClassroomScreen {}

impl ClassroomScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session, _shell: &mut dyn Shell) {
        page(ui, session, "Classroom", |_ui, _session| {});
    }
}
