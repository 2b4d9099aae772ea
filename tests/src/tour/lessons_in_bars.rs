//! The lessons, the custom drill and the progress of the topics in bars.

use app::Screen;
use egui::Key;
use game::topic::{Attempt, Topic};

use super::Visitor;
use crate::Rig;

pub(super) fn lessons(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Practice");
    for (topic, example) in [
        (Topic::METRES, "7/8"),
        (Topic::RHYTHMS, "tim-ka"),
        (Topic::CHANGES, "Rhythm, bar 2"),
        (Topic::DICTATION, "Sample of level 8"),
    ] {
        rig.click(topic.name());
        rig.click(example);
        visit(topic.id(), rig);
        rig.key(Key::Escape);
    }
    rig.click("Two parts");
    rig.click("Custom drill");
    visit("custom", rig);

    let items = Topic::DICTATION.items();
    for bar in 0..30 {
        let mut attempt = Attempt::new(items[0], items[0], 3);
        (attempt.level, attempt.is_plain_miss) = (Some(1), bar < 4);
        rig.session().progress.answered(attempt);
    }
    rig.open(Screen::Progress);
    rig.wait_for_rest();
    rig.settle();
    visit("progress", rig);
}
