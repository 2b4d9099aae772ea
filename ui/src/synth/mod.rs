use app::Session;
use egui::Ui;

use crate::Shell;
use crate::widgets::page;

#[derive(Default)]
pub(crate) struct SynthScreen {}

impl SynthScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session, _shell: &mut dyn Shell) {
        page(ui, session, "Synth", |_ui, _session| {});
    }
}
