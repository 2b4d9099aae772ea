use app::Session;
use egui::Ui;

use crate::Shell;
use crate::widgets::page;

#[derive(Default)]
pub(crate) struct ProgressScreen {}

impl ProgressScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session, _shell: &mut dyn Shell) {
        page(ui, session, "Progress", |_ui, _session| {});
    }
}
