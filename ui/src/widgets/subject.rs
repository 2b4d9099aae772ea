use egui::{Ui, vec2};
use game::Subject;
use game::topic::Topic;

use super::button::choice;

/// A button for each of `topics`, and then for each of the chosen one's levels. Where `no_topic`
/// has a name, that is a choice too.
pub(crate) fn subject_choice(
    ui: &mut Ui,
    subject: &mut Option<Subject>,
    no_topic: Option<&str>,
    topics: impl Iterator<Item = Topic>,
) {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let mut topic = subject.map(|subject| subject.topic);
    let none = no_topic.map(|name| (None, name));
    let topics = topics.map(|it| (Some(it), it.name()));
    if choice(ui, "Topic", &mut topic, none.into_iter().chain(topics)) {
        *subject = topic.map(|topic| Subject { topic, level: 1 });
    }
    if let Some(subject) = subject {
        let levels = subject.topic.levels().into_iter();
        let levels = levels.map(|it| (it.number, format!("{}. {}", it.number, it.name)));
        choice(ui, subject.topic.summary(), &mut subject.level, levels);
    }
}
