//! Playing an activity in a test.

use std::time::Duration;

use crate::TopicLevel;
use crate::activity::{Activity, Effects};
use crate::cue::{Cue, Passage};
use crate::input::Action;
use crate::topic::Topic;

pub(crate) fn act(activity: &mut dyn Activity, action: Action, out: &mut Effects) {
    activity.handle(action.at(Duration::ZERO), out);
}

pub(crate) fn send(activity: &mut dyn Activity, actions: &[Action]) -> Effects {
    let mut out = Effects::default();
    actions.iter().for_each(|&it| act(activity, it, &mut out));
    out
}

pub(crate) fn passages(out: &Effects) -> Vec<&Passage> {
    let passages = out.cues.iter().filter_map(|cue| match cue {
        Cue::Passage(passage) => Some(passage),
        Cue::Jingle(_) | Cue::Silence => None,
    });
    passages.collect()
}

/// Every level of the topics that `suit`.
pub(crate) fn topic_levels(suit: impl Fn(Topic) -> bool) -> impl Iterator<Item = TopicLevel> {
    let levels =
        |topic: Topic| (1..=topic.level_count()).map(move |level| TopicLevel { topic, level });
    Topic::all().filter(move |&it| suit(it)).flat_map(levels)
}
