//! A game or a drill as one person sets it up for another.

use crate::chordcentration::{self, COLOURS, Faces, Opponent};
use crate::drill::Recipe;
use crate::hot_and_cold::{self, ChordSet};
use crate::piece::Form;
use crate::theory::Naming;
use crate::topic::{Item, Topic};
use crate::{Game, GameOptions, Kind, Setup, TopicLevel, counted, hippo_teeth};

/// It holds no seed, so each who takes it up gets a deal of their own.
#[derive(Debug, Clone, PartialEq)]
pub enum Invitation {
    Chordcentration(chordcentration::Options),
    HotAndCold(hot_and_cold::Options),
    HippoTeeth(hippo_teeth::Options),
    Level { level: TopicLevel, questions: usize },
    Custom { recipe: Recipe, questions: usize },
}

stored_form! {
    enum Invitation {
        "chordcentration" => Chordcentration(chordcentration::Options),
        "hot-and-cold" => HotAndCold(hot_and_cold::Options),
        "hippo-teeth" => HippoTeeth(hippo_teeth::Options),
        "level" => Level { "subject" => level: TopicLevel, "questions" => questions: usize },
        "custom" => Custom { "recipe" => recipe: Recipe, "questions" => questions: usize },
    }
}

impl Invitation {
    /// To a game with the options of its menu, or to the custom drill.
    pub fn to(kind: Kind, options: &GameOptions) -> Option<Self> {
        Some(match kind {
            Kind::Chordcentration => Self::Chordcentration(options.chordcentration),
            Kind::HotAndCold => Self::HotAndCold(options.hot_and_cold),
            Kind::HippoTeeth => Self::HippoTeeth(options.hippo_teeth),
            Kind::Drill => Self::Custom {
                recipe: options.drill.custom.clone(),
                questions: options.drill.question_count(),
            },
            Kind::Quiz => return None,
        })
    }

    pub fn to_level(level: TopicLevel, options: &GameOptions) -> Self {
        let questions = options.drill.question_count();
        Self::Level { level, questions }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Chordcentration(_) => Kind::Chordcentration,
            Self::HotAndCold(_) => Kind::HotAndCold,
            Self::HippoTeeth(_) => Kind::HippoTeeth,
            Self::Level { .. } | Self::Custom { .. } => Kind::Drill,
        }
    }

    /// Keeps it to what the menus can set, wherever it came from.
    #[must_use]
    pub fn clamped(mut self) -> Self {
        let mut options = GameOptions::default();
        match &mut self {
            Self::Chordcentration(game) => {
                (game.pairs, game.topic_level) = (game.pairs.clamp(2, COLOURS), game.topic());
            }
            Self::HotAndCold(game) => game.topic_level = game.topic(),
            Self::HippoTeeth(game) => game.topic_level = game.topic(),
            Self::Level { questions, .. } | Self::Custom { questions, .. } => {
                options.drill.questions = *questions;
                *questions = options.drill.question_count();
            }
        }
        if let Self::Custom { recipe, .. } = &mut self {
            recipe.clamp();
        }
        self
    }

    /// Its options stand in for those of `setup`, but for how the gamepads are shared.
    pub fn game(&self, setup: Setup<'_>) -> Option<Game> {
        let (mut options, mut drill) = (setup.options.clone(), None);
        match self {
            Self::Chordcentration(game) => {
                options.chordcentration = chordcentration::Options {
                    shared_gamepad: options.chordcentration.shared_gamepad,
                    ..*game
                };
            }
            Self::HotAndCold(game) => options.hot_and_cold = *game,
            Self::HippoTeeth(game) => options.hippo_teeth = *game,
            Self::Level { level, questions } => {
                (drill, options.drill.questions) = (Some(Recipe::from(&level.level())), *questions);
            }
            Self::Custom { recipe, questions } => {
                (drill, options.drill.questions) = (Some(recipe.clone()), *questions);
            }
        }
        let options = &options;
        let setup = Setup { options, ..setup };
        match drill {
            Some(recipe) => Some(setup.drill(recipe)),
            None => setup.game(self.kind()),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Level { level, .. } => named(*level),
            Self::Custom { recipe, .. } => format!("{}, a custom drill", recipe.topic.name()),
            Self::Chordcentration(_) | Self::HotAndCold(_) | Self::HippoTeeth(_) => {
                self.kind().name().to_owned()
            }
        }
    }

    /// Such as "Solo · 6 pairs · Blank cards".
    pub fn terms(&self, naming: Naming) -> String {
        let word = |is_so: bool, word: &str| is_so.then(|| word.to_owned());
        let mode = |by_ear| word(true, if by_ear { "By ear" } else { "Classic" });
        let terms = match self {
            Self::Chordcentration(game) => vec![
                Some(match game.opponent {
                    Opponent::Computer => format!(
                        "Against the computer ({})",
                        game.skill.name().to_lowercase()
                    ),
                    Opponent::SecondPlayer => "Two players".to_owned(),
                    Opponent::Nobody => "Solo".to_owned(),
                }),
                Some(counted(game.pairs, "pair")),
                word(game.faces == Faces::Blank, "Blank cards"),
                word(game.faces == Faces::ColoursAndNames, "Named cards"),
                game.lead_in().and_then(|name| word(game.reference_c, name)),
                game.topic().map(played),
            ],
            Self::HotAndCold(game) => {
                let chords = match game.chords {
                    ChordSet::Three => "Three chords",
                    ChordSet::Four => "Four chords",
                    ChordSet::Six => "Six chords",
                };
                let sounds = game.topic().map(played);
                vec![mode(game.by_ear), sounds.or(word(game.by_ear, chords))]
            }
            Self::HippoTeeth(game) => vec![
                word(true, game.mode.name()),
                game.mode.voice_level().map(|it| it.name().to_owned()),
                word(game.slow, "Slow"),
                game.topic().map(played),
            ],
            Self::Level { level, questions } => {
                let count = Recipe::from(&level.level()).count_for(*questions);
                vec![
                    word(true, level.level().name),
                    Some(counted(count, "question")),
                ]
            }
            Self::Custom { recipe, questions } => {
                let label = |item: Item| item.label_in(naming, recipe.mode());
                let items = Vec::from_iter(recipe.choices().into_iter().map(label));
                let has_bars = recipe.form().is_some_and(Form::is_marked_by_note)
                    && recipe.lengths().len() > 1;
                vec![
                    (recipe.style()).map(|level| format!("As in level {}", level.number)),
                    has_bars.then(|| counted(recipe.conditions.length.into(), "bar")),
                    Some(items.join(", ")),
                    Some(counted(recipe.count_for(*questions), "question")),
                    (recipe.voice.filter(|_| !recipe.topic.is_drummed()))
                        .map(|it| format!("{} voice", it.name())),
                ]
            }
        };
        Vec::from_iter(terms.into_iter().flatten()).join(" · ")
    }
}

fn named(level: TopicLevel) -> String {
    format!("{}, level {}", level.topic.name(), level.level().number)
}

/// A game's sets of cells go by name alone.
fn played(level: TopicLevel) -> String {
    match level.topic {
        Topic::RHYTHMS => level.title(),
        _ => named(level),
    }
}
