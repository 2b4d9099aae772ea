//! Setting up a worksheet beside a picture of it.

mod preview;
mod run;

use app::Session;
use app::worksheet::{Order, Pace, Paper, Worksheet, WorksheetJobs};
use egui::{DragValue, Frame, ScrollArea, TextEdit, Ui, UiBuilder, vec2};

use super::question_picker::QuestionPicker;
use crate::pixels::part;
use crate::widgets::{Button, DefaultFocus, centred, choice, focus_ring, page};
use crate::{Shell, Wanted};
use preview::PreviewPane;

#[derive(Default)]
pub(crate) struct WorksheetScreen {
    picker: QuestionPicker,
    title: String,
    /// Drawn when first needed.
    set: Option<u64>,
    /// Made when first shown.
    jobs: Option<WorksheetJobs>,
    preview: PreviewPane,
    writing: run::Writing,
}

impl WorksheetScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        let mut jobs = self
            .jobs
            .take()
            .unwrap_or_else(|| WorksheetJobs::new(&session.platform));
        page(ui, "Worksheet", |ui| {
            centred(ui, 1060.0, |ui| {
                let room = ui.available_rect_before_wrap();
                let form = part(room, [0.0, 0.5], [0.0, 1.0]);
                let (form, foot) = form.split_top_bottom_at_y(form.bottom() - 50.0);
                ui.scope_builder(UiBuilder::new().max_rect(form), |ui| {
                    ScrollArea::vertical().show(ui, |ui| {
                        let margin = Frame::new().inner_margin(5);
                        margin.show(ui, |ui| self.form(ui, session, shell));
                    });
                });
                let order = self.order(session);
                let pane = UiBuilder::new().max_rect(part(room, [0.52, 1.0], [0.0, 1.0]));
                ui.scope_builder(pane, |ui| self.preview.show(ui, &mut jobs, &order));

                let make = ui.add_enabled_ui(self.preview.is_printable(), |ui| {
                    let button = Button::new("Make the files…").primary();
                    button.show_at(ui, foot.shrink2(vec2(5.0, 2.0)))
                });
                let is_asked = make.inner.default_focus().clicked();
                if let Some(place) = Wanted::Folder
                    .titled("Where shall the worksheet go?")
                    .one(ui, shell, is_asked)
                {
                    self.writing.question_count = order.questions.count();
                    jobs.start_writing(order, place);
                }
            });
        });
        self.writing.show(ui, &mut jobs, shell);
        self.jobs = Some(jobs);
    }

    fn order(&self, session: &Session) -> Order {
        let (questions, set) = (self.picker.questions.clone(), self.set.unwrap_or_default());
        let mut order = Order::new(questions, set, session.settings());
        order.title.clone_from(&self.title);
        order
    }

    fn form(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let naming = session.settings().naming;
        self.picker
            .show(ui, session, shell, Worksheet::MOST_QUESTIONS);

        let caption = ui.weak("Title");
        let field = TextEdit::singleline(&mut self.title)
            .hint_text(self.picker.questions.title(naming))
            .char_limit(Worksheet::TITLE_LIMIT);
        let field = ui.add(field.desired_width(f32::INFINITY).margin(6));
        focus_ring(ui, &field.labelled_by(caption.id));

        session.change_settings(|settings| {
            let options = &mut settings.worksheet;
            let papers = Paper::ALL.map(|it| (it, it.name()));
            choice(ui, "Paper", &mut options.paper, papers);
            let paces = Pace::ALL.map(|it| (it, it.name()));
            choice(ui, "Time to write", &mut options.pace, paces);
        });

        let mut another = || Order::draw_seed(&mut session.dice);
        let set = self.set.get_or_insert_with(&mut another);
        let caption = ui.weak("Set (the same number gives the same sheet)");
        ui.horizontal(|ui| {
            let field = DragValue::new(set).range(0..=u32::MAX);
            ui.add_sized([80.0, 30.0], field).labelled_by(caption.id);
            if ui.add(Button::new("Another set")).clicked() {
                *set = another();
            }
        });
        ui.add_space(4.0);
        ui.weak(
            "You get a sheet to print, its answer key, and a recording that plays each question \
             twice. Note names, voice and tempo follow Settings.",
        );
    }
}
