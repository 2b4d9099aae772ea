//! The games' menus and play screens.

pub(crate) mod chordcentration;
pub(crate) mod frame;
mod hippo_teeth;
mod hot_and_cold;
pub(crate) mod keys;
mod menu;
pub(crate) mod poster;

use app::{Game, Screen, Session, Slot};
use egui::Ui;
use game::theory::{Key, Naming};
use game::topic::{Item, Question};

pub(crate) use chordcentration::menu_keys;

use crate::stage::Stage;

/// How a game is presented on the home screen.
pub(crate) struct Card {
    pub(crate) slot: Slot,
    pub(crate) name: &'static str,
    pub(crate) tagline: [&'static str; 2],
    /// Paints its art, 300 by 200.
    pub(crate) poster: fn(&Stage),
}

const CHORDCENTRATION: Card = Card {
    slot: Slot::Chordcentration,
    name: "Chordcentration",
    tagline: ["Turn the cards and find", "two that sound alike"],
    poster: poster::chordcentration,
};

const HOT_AND_COLD: Card = Card {
    slot: Slot::HotAndCold,
    name: "Hot and Cold",
    tagline: ["Crack a secret code", "made of four chords"],
    poster: poster::hot_and_cold,
};

const HIPPO_TEETH: Card = Card {
    slot: Slot::HippoTeeth,
    name: "Hippo Teeth",
    tagline: ["Spray the worm before", "it eats the hippo's teeth"],
    poster: poster::hippo_teeth,
};

pub(crate) const GAMES: [Card; 3] = [CHORDCENTRATION, HOT_AND_COLD, HIPPO_TEETH];

#[derive(Default)]
pub(crate) struct Games {
    menu: menu::Menu,
    frame: frame::PlayFrame,
    table: chordcentration::Table,
}

impl Games {
    pub(crate) fn menu(&mut self, ui: &mut Ui, session: &mut Session, slot: Slot) {
        match slot {
            Slot::Chordcentration => chordcentration::menu(ui, session, &mut self.menu),
            Slot::HotAndCold => hot_and_cold::menu(ui, session, &mut self.menu),
            Slot::HippoTeeth => hippo_teeth::menu(ui, session, &mut self.menu),
            Slot::Drill | Slot::Classroom | Slot::Projector => {
                session.open(Screen::Menu(slot).parent());
            }
        }
    }

    pub(crate) fn play(&mut self, ui: &mut Ui, session: &mut Session, slot: Slot) {
        // A copy, so that the screen can send inputs while it draws.
        let Some(game) = session.game().cloned() else {
            return session.back();
        };
        let frame = &mut self.frame;
        match &game {
            Game::Chordcentration(game) => self.table.show(ui, session, frame, game, slot),
            Game::HotAndCold(game) => hot_and_cold::show(ui, session, frame, game, slot),
            Game::HippoTeeth(game) => hippo_teeth::show(ui, session, frame, game, slot),
            Game::Drill(drill) => crate::practice::drill::show(ui, session, frame, drill, slot),
            Game::Quiz(_) => session.back(),
        }
    }
}

/// The notes that play `item` on a MIDI keyboard, root first, where a key decides them.
fn notes_of(item: Item, key: Option<Key>, naming: Naming) -> String {
    let Some(key) = key else { return String::new() };
    let steps = Question::sequence(&[item], key).steps;
    let mut names: Vec<_> = steps
        .iter()
        .flat_map(|step| &step.pitches)
        .map(|it| it.name)
        .collect();
    if let Some(root) = names.first().map(|root| root.pitch_class()) {
        names.sort_by_key(|name| (name.pitch_class() + 12 - root) % 12);
    }
    names.dedup();
    names
        .into_iter()
        .map(|name| naming.note(name, key))
        .collect::<Vec<_>>()
        .join(" ")
}
