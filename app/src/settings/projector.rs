use game::teams::Teams;
use game::{chordcentration, stored_form};

/// What a teacher sets up once for a term's lessons.
#[derive(Debug, Clone, PartialEq)]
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

stored_form! {
    #[serde(default)]
    struct ProjectorOptions {
        "team_names" => team_names: [String; Teams::MOST],
        "teams" => teams: usize,
        "cards" => cards: chordcentration::Options,
    }
}
