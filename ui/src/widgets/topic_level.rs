use egui::{Ui, vec2};
use game::topic::{Family, Level, Topic};
use game::{Kind, TopicLevel};

use super::button::choice;

/// A button for each of `topics`, and then for each of the chosen one's levels. Where `no_topic`
/// has a name, that is a choice too.
pub(crate) fn topic_level_choice(
    ui: &mut Ui,
    topic_level: &mut Option<TopicLevel>,
    no_topic: Option<&str>,
    topics: impl Iterator<Item = Topic>,
) {
    choice_for(ui, Kind::Drill, topic_level, no_topic, topics);
}

fn choice_for(
    ui: &mut Ui,
    kind: Kind,
    topic_level: &mut Option<TopicLevel>,
    no_topic: Option<&str>,
    topics: impl Iterator<Item = Topic>,
) {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let mut topic = topic_level.map(|topic_level| topic_level.topic);
    let none = no_topic.map(|name| (None, name));
    let topics = topics.map(|it| (Some(it), it.name()));
    let options = Vec::from_iter(none.into_iter().chain(topics));
    let row = |family: Family| {
        let is_in =
            |it: &(Option<Topic>, &str)| it.0.map_or(Family::Pitch, Topic::family) == family;
        options.iter().any(is_in)
            && choice(
                ui,
                family.name(),
                &mut topic,
                options.iter().copied().filter(is_in),
            )
    };
    if Family::ALL.map(row).contains(&true) {
        *topic_level = topic.map(|topic| TopicLevel { topic, level: 1 });
    }
    if let Some(TopicLevel { topic, level }) = topic_level {
        let levels = kind.levels(*topic);
        let (caption, mut chosen) = match levels.len() == usize::from(topic.level_count()) {
            true => (topic.summary(), *level),
            false => {
                let set = TopicLevel {
                    topic: *topic,
                    level: *level,
                }
                .in_games();
                ("Which ways to fill a beat?", set.number)
            }
        };
        let named =
            |(level, place): (Level, u8)| (level.number, format!("{place}. {}", level.name));
        if choice(
            ui,
            caption,
            &mut chosen,
            levels.into_iter().zip(1..).map(named),
        ) {
            *level = chosen;
        }
    }
}

/// The same for the topics of a game, with a name for its `original` sounds.
pub(crate) fn game_topic_choice(
    ui: &mut Ui,
    kind: Kind,
    topic_level: &mut Option<TopicLevel>,
    original: &str,
) {
    let is_original = |topic| kind == Kind::Chordcentration && topic == Topic::KEYS;
    let topics = Topic::all().filter(|&it| kind.suits(it) && !is_original(it));
    choice_for(ui, kind, topic_level, Some(original), topics);
}
