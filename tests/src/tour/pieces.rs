use super::Visitor;
use super::practice::{answer, start_level};
use crate::Rig;
use app::{Command, NewGame, Screen};
use game::drill::Recipe;
use game::topic::Topic;

/// The pieces in bars that are answered by choosing.
pub(super) fn pieces(rig: &mut Rig, visit: Visitor<'_>) {
    rig.open(Screen::Practice);
    let recipe = Recipe::custom(Topic::RHYTHMS);
    rig.session().run(Command::Start(NewGame::Drill(recipe)));
    rig.settle();
    visit("new-cell", rig);
    for (topic, level) in [
        ("rhythms", 10),
        ("metres", 8),
        ("changes", 5),
        ("changes", 8),
    ] {
        start_level(rig, topic, level);
        visit(&format!("{topic}-{level}-asked"), rig);
        answer(rig, 1);
        visit(&format!("{topic}-{level}-marked"), rig);
    }
}
