//! The games' menus and play screens.

pub(crate) mod chordcentration;
pub(crate) mod context;
pub(crate) mod cover;
pub(crate) mod frame;
mod hippo_teeth;
mod hot_and_cold;
pub(crate) mod keys;
mod menu;
pub(crate) mod poster;

use app::{Command, Screen, Session};
use egui::Ui;
use game::theory::{Key, Naming};
use game::topic::{Item, Question};
use game::{Game, Kind};

pub(crate) use chordcentration::menu_keys;
use context::PlayContext;

use crate::stage::Stage;

/// How a game is presented on the home screen.
pub(crate) struct Card {
    pub(crate) kind: Kind,
    pub(crate) name: &'static str,
    pub(crate) tagline: [&'static str; 2],
    /// Paints its art, 300 by 200.
    pub(crate) poster: fn(&Stage),
}

const CHORDCENTRATION: Card = Card {
    kind: Kind::Chordcentration,
    name: "Chordcentration",
    tagline: ["Turn the cards and find", "two that sound alike"],
    poster: poster::chordcentration,
};

const HOT_AND_COLD: Card = Card {
    kind: Kind::HotAndCold,
    name: "Hot and Cold",
    tagline: ["Crack a secret code", "made of four chords"],
    poster: poster::hot_and_cold,
};

const HIPPO_TEETH: Card = Card {
    kind: Kind::HippoTeeth,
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
    pub(crate) fn menu(&mut self, ui: &mut Ui, session: &mut Session, kind: Kind) {
        match kind {
            Kind::Chordcentration => chordcentration::menu(ui, session, &mut self.menu),
            Kind::HotAndCold => hot_and_cold::menu(ui, session, &mut self.menu),
            Kind::HippoTeeth => hippo_teeth::menu(ui, session, &mut self.menu),
            Kind::Drill => session.run(Command::Open(Screen::Practice)),
            Kind::Quiz => session.run(Command::Back),
        }
    }

    pub(crate) fn play(&mut self, ui: &mut Ui, cx: &mut PlayContext<'_>) {
        let frame = &mut self.frame;
        match &cx.play.game {
            Game::Chordcentration(game) => self.table.show(ui, cx, frame, game),
            Game::HotAndCold(game) => hot_and_cold::show(ui, cx, frame, game),
            Game::HippoTeeth(game) => hippo_teeth::show(ui, cx, frame, game),
            Game::Drill(drill) => crate::practice::drill::show(ui, cx, frame, drill),
            Game::Quiz(_) => cx.run(Command::Back),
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
