use egui::{Ui, vec2};
use game::TopicLevel;
use game::topic::Topic;

use super::button::choice;

/// A button for each of `topics`, and then for each of the chosen one's levels. Where `no_topic`
/// has a name, that is a choice too.
pub(crate) fn topic_level_choice(
    ui: &mut Ui,
    topic_level: &mut Option<TopicLevel>,
    no_topic: Option<&str>,
    topics: impl Iterator<Item = Topic>,
) {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let mut topic = topic_level.map(|topic_level| topic_level.topic);
    let none = no_topic.map(|name| (None, name));
    let topics = topics.map(|it| (Some(it), it.name()));
    if choice(ui, "Topic", &mut topic, none.into_iter().chain(topics)) {
        *topic_level = topic.map(|topic| TopicLevel { topic, level: 1 });
    }
    if let Some(TopicLevel { topic, level }) = topic_level {
        let levels = topic.levels().into_iter();
        let levels = levels.map(|it| (it.number, format!("{}. {}", it.number, it.name)));
        choice(ui, topic.summary(), level, levels);
    }
}
