//! A quiz, or Chordcentration between two teams, for a whole room. Neither is recorded anywhere.

use game::chordcentration::{self, Chordcentration};
use game::quiz::{Quiz, Teams};
use serde::{Deserialize, Serialize};

use crate::{Game, Material, Screen, Session, Slot};

/// What a teacher sets up once for a term's lessons.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProjectorOptions {
    /// As typed. The first two play Chordcentration.
    pub team_names: [String; Teams::MOST],
    /// How many play a quiz.
    pub teams: usize,
    pub cards: chordcentration::Options,
}

impl Default for ProjectorOptions {
    fn default() -> Self {
        Self {
            team_names: Default::default(),
            teams: 2,
            cards: chordcentration::Options {
                pairs: 6,
                ..Default::default()
            },
        }
    }
}

impl ProjectorOptions {
    fn quiz_teams(&self) -> &[String] {
        &self.team_names[..self.teams.min(Teams::MOST)]
    }

    fn card_teams(&self) -> [String; 2] {
        let teams = Teams::new(&self.team_names);
        let mut names = teams.scores().map(|(name, _)| name.to_owned());
        [(); 2].map(|()| names.next().unwrap_or_default())
    }
}

impl Session {
    pub fn project_quiz(&mut self, material: &Material) {
        let seed = self.dice.below(usize::MAX) as u64;
        let (options, naming) = (&self.settings().projector, self.settings().naming);
        let exercises = material.parts(seed, naming).into_iter().flat_map(|part| {
            let (seed, variation) = part.chance;
            part.recipe.paper(part.count, seed, variation)
        });
        let teams = Teams::new(options.quiz_teams());
        let quiz = Quiz::new(exercises.collect(), teams, naming);
        self.begin(Slot::Projector, Game::Quiz(quiz));
    }

    pub fn project_cards(&mut self) {
        let dice = self.dice.fork();
        let options = &self.settings().projector;
        let game = Chordcentration::between(options.card_teams(), options.cards, dice);
        self.begin(Slot::Projector, Game::Chordcentration(game));
    }

    /// The game that was left on the projector, which starting another would replace.
    pub fn projected(&self) -> Option<&Game> {
        let play = self.plays.get(&Slot::Projector)?;
        play.ending.is_none().then_some(&play.game)
    }

    /// Goes back to that game, with the teams' names as they now are.
    pub fn continue_projected(&mut self) {
        let options = self.settings().projector.clone();
        self.open(Screen::Play(Slot::Projector));
        match self.plays.get_mut(&Slot::Projector).map(|it| &mut it.game) {
            Some(Game::Quiz(quiz)) => quiz.rename_teams(options.quiz_teams()),
            Some(Game::Chordcentration(game)) => game.rename_teams(options.card_teams()),
            _ => {}
        }
        self.resume();
    }

    /// Takes a point from a team in the quiz on the screen.
    pub fn take_point(&mut self, team: usize) {
        self.act_on_game(|game, out| {
            if let Game::Quiz(quiz) = game {
                quiz.take_point(team, out);
            }
        });
    }
}
