//! Choosing what a worksheet or a projector game asks about.

use app::Material;
use app::classroom::Assignment;
use egui::{DragValue, Ui, vec2};
use game::Subject;
use game::theory::Naming;
use game::topic::Topic;

use crate::Shell;
use crate::widgets::{Button, DefaultFocus, choice, dialog};

const USUAL_COUNT: usize = 10;

pub(super) struct MaterialPicker {
    pub(super) material: Material,
    is_open: bool,
    problem: Option<String>,
}

impl Default for MaterialPicker {
    fn default() -> Self {
        let (topic, level, count) = (Topic::INTERVALS, 1, USUAL_COUNT);
        let subject = Subject { topic, level };
        Self {
            material: Material::Level { subject, count },
            is_open: false,
            problem: None,
        }
    }
}

impl MaterialPicker {
    /// A row that opens the choice, and one for the number of questions, up to `most`.
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut dyn Shell, naming: Naming, most: usize) {
        self.is_open |= row(ui, "Ask", &self.material.title(naming));
        if let Material::Level { count, .. } = &mut self.material {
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
            let count = self.material.count();
            ui.weak(format!("{count} questions. A game is asked as a drill."));
        }
        if self.is_open {
            let stays = dialog(ui.ctx(), "What to ask", 700.0, |ui| self.choose(ui, shell));
            self.is_open = stays == Some(true);
        }
    }

    fn choose(&mut self, ui: &mut Ui, shell: &mut dyn Shell) -> bool {
        let (mut subject, count) = match self.material {
            Material::Level { subject, count } => (Some(subject), count),
            _ => (None, USUAL_COUNT),
        };
        subject_choice(ui, &mut subject, |_| true);
        if let Some(subject) = subject {
            self.material = Material::Level { subject, count };
        }
        let mut assignment = None;
        ui.separator();
        ui.horizontal(|ui| {
            ui.weak("Or an assignment");
            if ui.add(Button::new("Open a file…")).clicked() {
                let path = shell.pick_file("Open an assignment", &["toml"]);
                let opened = path.map(|path| Assignment::open(&path)).transpose();
                self.problem = opened.as_ref().err().map(ToString::to_string);
                assignment = opened.ok().flatten();
            }
        });
        if let Some(problem) = &self.problem {
            ui.colored_label(ui.visuals().error_fg_color, problem);
        }
        let stays = done_button(ui) && assignment.is_none();
        if let Some(assignment) = assignment {
            self.material = Material::Assignment(assignment);
        }
        self.problem.take_if(|_| !stays);
        stays
    }
}

/// The topics, and the chosen one's levels if it `has_levels` here.
pub(super) fn subject_choice(
    ui: &mut Ui,
    subject: &mut Option<Subject>,
    has_levels: fn(Topic) -> bool,
) {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let mut topic = subject.map(|subject| subject.topic);
    let topics = Topic::all().map(|it| (Some(it), it.name()));
    if choice(ui, "Topic", &mut topic, topics) {
        *subject = topic.map(|topic| Subject { topic, level: 1 });
    }
    if let Some(subject) = subject.as_mut().filter(|it| has_levels(it.topic)) {
        let levels = subject.topic.levels().into_iter();
        let levels = levels.map(|it| (it.number, format!("{}. {}", it.number, it.name)));
        choice(ui, "Level", &mut subject.level, levels);
    }
}

/// Returns whether the dialog stays open.
pub(super) fn done_button(ui: &mut Ui) -> bool {
    let done = ui.vertical_centered(|ui| ui.add(Button::new("Done").primary()));
    !done.inner.default_focus().clicked()
}

/// A setting with its value. Returns whether it was clicked.
pub(super) fn row(ui: &mut Ui, name: &str, value: &str) -> bool {
    let size = vec2(ui.available_width(), 38.0);
    let button = Button::new(name).value(value).min_size(size);
    ui.add(button).clicked()
}
