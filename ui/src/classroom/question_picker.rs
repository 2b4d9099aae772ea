//! Choosing what a worksheet or a projector game asks about.

use app::classroom::Assignment;
use app::{QuestionSet, Session};
use egui::{DragValue, Ui, vec2};
use game::Subject;
use game::topic::Topic;

use super::parts::select;
use crate::widgets::{Button, closing_button, dialog, subject_choice};
use crate::{Shell, Wanted};

const USUAL_COUNT: usize = 10;

pub(super) struct QuestionPicker {
    pub(super) questions: QuestionSet,
    is_open: bool,
    problem: Option<String>,
}

impl Default for QuestionPicker {
    fn default() -> Self {
        let (topic, level, count) = (Topic::INTERVALS, 1, USUAL_COUNT);
        let subject = Subject { topic, level };
        Self {
            questions: QuestionSet::Level { subject, count },
            is_open: false,
            problem: None,
        }
    }
}

impl QuestionPicker {
    /// A row that opens the choice, and one for the number of questions, up to `most`.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        shell: &mut dyn Shell,
        most: usize,
    ) {
        self.is_open |= row(ui, "Ask", &self.questions.title(session.settings().naming));
        if let QuestionSet::Level { count, .. } = &mut self.questions {
            let caption = ui.weak("Questions");
            ui.horizontal(|ui| {
                for usual in [5, 10, 20, 30] {
                    let button = Button::new(usual.to_string()).selected(*count == usual);
                    if ui.add(button).clicked() {
                        *count = usual;
                    }
                }
                let field = DragValue::new(count).range(1..=most);
                ui.add_sized([60.0, 30.0], field).labelled_by(caption.id);
            });
        } else {
            let count = self.questions.count();
            ui.weak(format!("{count} questions. A game is asked as a drill."));
        }
        if self.is_open {
            let stays = dialog(ui.ctx(), "What to ask", 700.0, |ui| {
                self.choose(ui, session, shell)
            });
            self.is_open = stays == Some(true);
        }
    }

    fn choose(&mut self, ui: &mut Ui, session: &Session, shell: &mut dyn Shell) -> bool {
        let (mut subject, count) = match self.questions {
            QuestionSet::Level { subject, count } => (Some(subject), count),
            _ => (None, USUAL_COUNT),
        };
        subject_choice(ui, &mut subject, None, Topic::all());
        if let Some(subject) = subject {
            self.questions = QuestionSet::Level { subject, count };
        }
        let mut assignment = None;
        ui.separator();
        ui.horizontal(|ui| {
            ui.weak("Or an assignment");
            let offered = assignments(session).map(|it| (Some(it.clone()), it.title));
            let options = [(None, "Choose one".to_owned())].into_iter().chain(offered);
            select(ui, "Assignment", 300.0, &mut assignment, options);
            let is_asked = ui.add(Button::new("Open a file…")).clicked();
            if let Some(file) = Wanted::File(&["toml"])
                .titled("Open an assignment")
                .one(ui, shell, is_asked)
            {
                let opened = Assignment::open(&file);
                self.problem = opened.as_ref().err().map(ToString::to_string);
                assignment = opened.ok();
            }
        });
        if let Some(problem) = &self.problem {
            ui.colored_label(ui.visuals().error_fg_color, problem);
        }
        let stays = !closing_button(ui, "Done") && assignment.is_none();
        if let Some(assignment) = assignment {
            self.questions = QuestionSet::Assignment(assignment);
        }
        self.problem.take_if(|_| !stays);
        stays
    }
}

/// The open class's, and then the ready-made ones that it has not been set.
fn assignments(session: &Session) -> impl Iterator<Item = Assignment> {
    let class = session.classroom.class();
    let filed = class.into_iter().flat_map(|(_, class)| class.assignments());
    let set: Vec<_> = filed.map(|it| it.assignment.clone()).collect();
    let mut ready = Assignment::ready_made();
    ready.retain(|ready| set.iter().all(|it| it.title != ready.title));
    set.into_iter().chain(ready)
}

/// A setting with its value. Returns whether it was clicked.
pub(super) fn row(ui: &mut Ui, name: &str, value: &str) -> bool {
    let size = vec2(ui.available_width(), 38.0);
    let button = Button::new(name).value(value).min_size(size);
    ui.add(button).clicked()
}
