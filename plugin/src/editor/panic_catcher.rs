//! Keeps a panic in a screen from taking the host, and someone's unsaved song, down with it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use egui::{CentralPanel, Ui};

const APOLOGY: &str = "Something went wrong on this screen. The synth is still playing.";
const WAY_OUT: &str = "Go to the home screen";

#[derive(Default)]
pub(super) struct PanicCatcher {
    has_failed: bool,
}

pub(super) enum Step<'a> {
    Draw(&'a mut Ui),
    /// Drawing panicked: leave the screen, and forget what it held.
    Reset,
}

impl PanicCatcher {
    /// Draws the screens or, once they have panicked, an apology with a button that tries again.
    pub(super) fn show(&mut self, ui: &mut Ui, mut screens: impl FnMut(Step)) {
        if self.has_failed {
            CentralPanel::default().show(ui, |ui| {
                ui.heading(APOLOGY);
                self.has_failed = !ui.button(WAY_OUT).clicked();
            });
        } else if catch_unwind(AssertUnwindSafe(|| screens(Step::Draw(ui)))).is_err() {
            self.has_failed = true;
            // There is nothing more to try if this panics too.
            let _ = catch_unwind(AssertUnwindSafe(|| screens(Step::Reset)));
            ui.request_repaint();
        }
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;

    #[test]
    fn a_panic_in_a_screen_leaves_an_apology_and_a_way_home() {
        let (mut panic_catcher, mut is_home) = (PanicCatcher::default(), false);
        let mut window = Harness::new_ui(|ui| {
            panic_catcher.show(ui, |step| match step {
                Step::Draw(ui) if is_home => drop(ui.label("Home")),
                Step::Draw(ui) => drop(ui.horizontal(|ui| ui.input(|_| panic!("a fault")))),
                Step::Reset => is_home = true,
            });
        });
        window.get_by_label(APOLOGY);
        window.get_by_label(WAY_OUT).click();
        window.run();
        window.get_by_label("Home");
    }
}
