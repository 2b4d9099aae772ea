//! The little picture of a topic, on its tile.

use egui::{Rect, Ui, vec2};
use game::drill::{Recipe, example};
use game::notation::Layout;
use game::score::{Bars, Metre, Part, Score};
use game::theory::{Clef, Key};
use game::topic::{Question, Topic};

use crate::notation::{ScoreView, Staff, paper};
use crate::theme::{c64, palette};

pub(super) enum Emblem {
    Notes(Question),
    /// With the note to pick out, if any.
    Bar(Layout, Option<usize>),
}

impl Emblem {
    pub(super) fn of(topic: Topic) -> Self {
        let (two, treble, bass) = (Metre::TWO_FOUR, Some(Clef::Treble), Some(Clef::Bass));
        let layout = match topic {
            _ if !topic.is_in_bars() => return Self::Notes(first_examples(topic)),
            Topic::METRES => bar(Metre::SIX_EIGHT, &[(None, "x:4 x:8 x:4.")]),
            Topic::RHYTHMS => bar(two, &[(None, "x:8 x:16 x:16 x:8. x:16")]).bare(),
            Topic::RHYTHM_DICTATION => bar(two, &[(None, "x:8t x:8t x:8t r:4")]),
            Topic::CLAPPING => bar(two, &[(None, "x:8 x:8 x:4")]),
            Topic::CHANGES => bar(two, &[(treble, "G4:4 D5:4")]),
            Topic::TWO_PART => bar(two, &[(treble, "E5:8 D5:8 C5:4"), (bass, "G2:4 C3:4")]),
            Topic::PITCH_MATCHING => bar(two, &[(treble, "A4:4 A4:4")]),
            Topic::SING_DEGREES => bar(two, &[(treble, "G4:2")]),
            Topic::SING_INTERVALS => bar(two, &[(treble, "F4:4 C5:4")]),
            Topic::SING_CHORDS => bar(two, &[(treble, "F4:8 A4:8 C5:4")]),
            Topic::SING_BACK => bar(two, &[(treble, "G4:8 A4:8 G4:4")]),
            Topic::SIGHT_SINGING => bar(two, &[(treble, "C5:4. B4:8")]),
            _ => bar(two, &[(treble, "E4:8 F4:8 G4:4")]),
        };
        let picked = match topic {
            Topic::CHANGES | Topic::PITCH_MATCHING | Topic::SING_INTERVALS => Some(1),
            Topic::SING_DEGREES => Some(0),
            _ => None,
        };
        Self::Bar(layout, picked)
    }

    pub(super) fn paint(&self, ui: &Ui, sheet: Rect) {
        let (painter, music) = (ui.painter(), sheet.shrink2(vec2(6.0, 5.0)));
        paper(painter, sheet, palette(ui).well);
        match self {
            Self::Notes(question) => {
                Staff::new(ui, question, music, sheet.height() / 10.0).paint(painter, None);
            }
            Self::Bar(layout, picked) => {
                let view = ScoreView::fit(ui, layout, music, sheet.height() / 9.0);
                picked.inspect(|&note| view.highlight(painter, 0, note));
                view.paint_notes(painter, |_, note| {
                    (Some(note) == *picked).then_some(c64::RED)
                });
            }
        }
    }
}

fn bar(metre: Metre, parts: &[(Option<Clef>, &str)]) -> Layout {
    let part = |&(clef, notes): &(Option<Clef>, &str)| Part {
        clef,
        line: notes.parse().unwrap_or_default(),
    };
    Layout::of(&Score {
        bars: Bars::new(metre, 1),
        key: parts[0].0.map(|_| Key::C_MAJOR),
        parts: parts.iter().map(part).collect(),
    })
}

/// The lesson's first examples on one staff, which four-part chords fit without their lower voices.
fn first_examples(topic: Topic) -> Question {
    let items = Recipe::custom(topic).choices();
    let count = (4 / example(&items[..1]).steps.len()).clamp(1, items.len().min(3));
    let mut question = example(&items[..count]);
    for step in &mut question.steps {
        step.pitches.retain(|pitch| pitch.staff_steps() >= -1);
    }
    question
}
