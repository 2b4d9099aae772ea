use game::chordcentration::{self, Scoring};
use game::teams::Teams;
use game::{Timbre, stored_form};

/// What a teacher sets up once for a term's lessons.
#[derive(Debug, Clone, PartialEq)]
pub struct ProjectorOptions {
    /// As typed.
    pub team_names: [String; Teams::MOST],
    /// How many play. Chordcentration takes at least two.
    pub teams: usize,
    pub cards: chordcentration::Options,
    pub scoring: Scoring,
    /// In place of a task's own, and of the one in the settings.
    pub voice: Option<Timbre>,
}

impl Default for ProjectorOptions {
    fn default() -> Self {
        Self {
            team_names: Default::default(),
            teams: 2,
            scoring: Scoring::default(),
            voice: None,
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
        "scoring" => scoring: Scoring,
        #[serde(skip_serializing_if = "Option::is_none")]
        "voice" => voice: Option<Timbre>,
    }
}
