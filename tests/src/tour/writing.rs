use app::Screen;
use game::editor::{Edit, Jump};
use game::score::Base;

use super::{Visitor, start_level};
use crate::Rig;

/// The right answer with its last bar left out, and then a note too high and one too short.
fn write_with_slips(rig: &mut Rig) {
    let mut answer = rig.piece_asked().answer();
    let last_bar = answer.bars.downbeat(usize::from(answer.bars.count) - 1);
    let line = &mut answer.parts[0].line;
    line.notes
        .truncate(line.timed().filter(|it| it.0 < last_bar).count());
    rig.write(&answer);
    let [start, on] = [Jump::Start, Jump::On].map(Edit::Go);
    for edit in [
        start,
        on,
        Edit::Step(1),
        on,
        on,
        Edit::Value(Base::Semiquaver),
    ] {
        rig.edit(edit);
    }
    rig.settle();
}

fn hand_in_unfinished(rig: &mut Rig) {
    rig.click("Hand in");
    rig.click("Hand in");
}

pub(super) fn writing(rig: &mut Rig, visit: Visitor<'_>) {
    rig.open(Screen::Practice);
    start_level(rig, "rhythm-dictation", 1);
    visit("first-rhythm", rig);
    for (topic, level) in [("rhythm-dictation", 7), ("dictation", 8), ("two-part", 7)] {
        start_level(rig, topic, level);
        write_with_slips(rig);
        visit(&format!("{topic}-written"), rig);
        hand_in_unfinished(rig);
        visit(&format!("{topic}-marked"), rig);
    }
    start_level(rig, "two-part", 3);
    rig.click_on_a_phone("Piano");
    visit("lower-part-asked", rig);
    rig.write_the_answer();
    visit("lower-part-right", rig);
    rig.click("Controls");
    visit("controls", rig);
}
