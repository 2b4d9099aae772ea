//! Setting up a worksheet beside a picture of it.

mod options;
mod preview;
mod writing;

use app::classroom::worksheet::{Worksheet, WorksheetJobs, WorksheetSpec, file_names};
use app::{Session, ShellKind};
use egui::{Rect, TextEdit, Ui, Vec2, vec2};

use super::question_picker::QuestionPicker;
use crate::handheld::{is_handheld, is_narrow};
use crate::pixels::{LEFT, WHOLE, part};
use crate::widgets::{
    Button, DefaultFocus, button, centred, focus_ring, number_field, page, scrolling, within,
};
use crate::{Shell, Wanted};
use preview::PreviewPane;

const PAGE_WIDTH_PX: f32 = 1060.0;
const FOOT_HEIGHT_PX: f32 = 50.0;
const FORM_MARGIN_PX: f32 = 5.0;
const FOOT_MARGIN_PX: Vec2 = vec2(FORM_MARGIN_PX, 2.0);
const GAP_PX: f32 = 6.0;
const SPACE_ABOVE_NOTE_PX: f32 = 4.0;
const SET_SIZE_PX: Vec2 = vec2(80.0, 30.0);

#[derive(Default)]
pub(crate) struct WorksheetScreen {
    picker: QuestionPicker,
    title: String,
    options: options::OptionRows,
    /// Drawn when first needed.
    set: Option<u64>,
    /// Made when first shown.
    jobs: Option<WorksheetJobs>,
    preview: PreviewPane,
    writing: writing::WritingDialog,
}

impl WorksheetScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        let mut jobs = (self.jobs.take()).unwrap_or_else(|| WorksheetJobs::new(&session.platform));
        let contents = |ui: &mut Ui| {
            let room = ui.available_rect_before_wrap();
            let [left, right] = match is_narrow(ui) {
                true => [room, Rect::NOTHING],
                false => [[0.0, 0.5], [0.52, 1.0]].map(|across| part(room, across, WHOLE)),
            };
            let (above, foot) = left.split_top_bottom_at_y(left.bottom() - FOOT_HEIGHT_PX);
            let form = |ui: &mut Ui| {
                self.form(ui, session, shell);
                if is_narrow(ui) {
                    let spec = self.spec(session);
                    self.preview.show_in_a_list(ui, session, &mut jobs, &spec);
                }
            };
            within(ui, above, |ui| scrolling(ui, FORM_MARGIN_PX, form));
            let spec = self.spec(session);

            // A browser asks nothing, so there the button promises no question.
            let name = match session.shell {
                ShellKind::Browser => "Make the files",
                ShellKind::Desktop | ShellKind::Plugin => "Make the files…",
            };
            let make = ui.add_enabled_ui(self.preview.is_printable(), |ui| {
                let button = Button::new(name).primary();
                button.show_at(ui, foot.shrink2(FOOT_MARGIN_PX))
            });
            let dialog = Wanted::Folder.titled("Where shall the worksheet go?");
            if let Some(place) = dialog.one(ui, shell, make.inner.default_focus().clicked()) {
                self.writing.question_count = spec.questions.count();
                self.writing.files = file_names(&spec.questions);
                jobs.start_writing(spec.clone(), place);
            }
            // Last, so that Tab reaches its many questions after everything else.
            let preview = |ui: &mut Ui| match is_handheld(ui) {
                true => scrolling(ui, FORM_MARGIN_PX, |ui| {
                    self.preview.show_in_a_list(ui, session, &mut jobs, &spec);
                }),
                false => self.preview.show(ui, session, &mut jobs, &spec),
            };
            if right.is_positive() {
                ui.push_id("preview", |ui| within(ui, right, preview));
            }
        };
        page(ui, "Worksheet", |ui| centred(ui, PAGE_WIDTH_PX, contents));
        self.writing.show(ui, &mut jobs, session.shell, shell);
        self.jobs = Some(jobs);
    }

    fn spec(&self, session: &Session) -> WorksheetSpec {
        let (questions, set) = (self.picker.questions.clone(), self.set.unwrap_or_default());
        let mut spec = WorksheetSpec::new(questions, set, session.settings());
        spec.title.clone_from(&self.title);
        spec
    }

    fn form(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP_PX);
        let naming = session.settings().naming;
        (self.picker).show(ui, session, shell, Worksheet::MOST_QUESTIONS);

        let caption = ui.weak("Title");
        let field = TextEdit::singleline(&mut self.title)
            .hint_text(self.picker.questions.title(naming))
            .align(LEFT)
            .char_limit(Worksheet::TITLE_LIMIT);
        let field = ui.add(field.desired_width(f32::INFINITY).margin(GAP_PX));
        focus_ring(ui, &field.labelled_by(caption.id));

        session.change_settings(|settings| {
            (self.options).show(ui, &mut settings.worksheet, &self.picker.questions, naming);
        });

        let mut another = || WorksheetSpec::draw_seed(&mut session.dice);
        let set = self.set.get_or_insert_with(&mut another);
        let caption = ui.weak("Set (the same number gives the same sheet)");
        ui.horizontal(|ui| {
            number_field(ui, SET_SIZE_PX, set, 0..=u32::MAX.into()).labelled_by(caption.id);
            if button(ui, "Another set") {
                *set = another();
            }
        });
        ui.add_space(SPACE_ABOVE_NOTE_PX);
        let hearing = match is_handheld(ui) {
            true => "A question's number plays it.",
            false => "Click a question in the picture to hear it.",
        };
        let settings = match self.picker.questions.has_pieces() {
            true => {
                "Note names and the usual voice follow Settings; music in bars has its own tempo."
            }
            false => "Note names, tempo and the usual voice follow Settings.",
        };
        ui.weak(format!(
            "You get a sheet to print, its answer key, and a recording. {hearing} {settings}"
        ));
    }
}
