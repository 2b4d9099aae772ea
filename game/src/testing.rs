//! Playing an activity in a test.

use std::time::Duration;

use crate::activity::{Activity, Effects};
use crate::cue::{Cue, Passage};
use crate::input::Action;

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
