//! What is played around a sung answer. While the microphone listens, nothing is.

use super::take::Pulse;
use crate::cue::{Passage, Reveal};
use crate::drill::{Drill, Excerpt};
use crate::piece::Piece;
use crate::theory::Key;
use crate::topic::{Question, Step};

/// A click so near the first note, in crotchets, would ring on into it.
const QUIET_BEFORE: f32 = 0.9;

impl Drill {
    /// All that the singer is given.
    pub(super) fn given_excerpts(piece: &Piece) -> Vec<Excerpt<'static>> {
        match piece.sung_form().is_some_and(|it| it.is_heard()) {
            true => vec![Excerpt::Context, Excerpt::Asked],
            false => vec![Excerpt::Context],
        }
    }

    /// The right notes, after what they are heard against.
    pub(super) fn answer_excerpts(piece: &Piece) -> Vec<Excerpt<'static>> {
        match piece.picked {
            Some(place) => vec![Excerpt::Context, Excerpt::Step(place.into())],
            None if piece
                .sung_form()
                .is_some_and(|it| it.has_key() && !it.is_tune()) =>
            {
                vec![Excerpt::Context, Excerpt::Asked]
            }
            None => vec![Excerpt::Asked],
        }
    }

    /// What leads into a take at sight: the first note once more if it `is_free`, and any count-in.
    /// Rests follow that, to keep the beat by.
    pub(super) fn lead_in(&self, question: &Question, is_free: bool) -> (Passage, Option<Pulse>) {
        let crotchets = |steps: &[Step]| steps.iter().map(|it| it.beats).sum::<f32>();
        let mut steps = question.starting_sound();
        steps.retain(|_| is_free);
        let mut count_in = question.count_in();
        let mut left = crotchets(&count_in);
        for step in &mut count_in {
            step.drums.retain(|_| left >= QUIET_BEFORE);
            left -= step.beats;
        }
        let pulse = (!count_in.is_empty()).then(|| {
            steps.extend(count_in);
            let start = crotchets(&steps).into();
            steps.push(Step::rest(crotchets(&question.steps)));
            Pulse {
                start,
                playhead: None,
            }
        });
        let passage = Passage {
            tempo_bpm: question.crotchets_per_minute(),
            ..self.in_own_voice(steps)
        };
        (passage, pulse)
    }

    /// A note that was typed or stepped to, which no key has sounded.
    pub(super) fn entered_note(&self, note: u8) -> Passage {
        self.in_own_voice(vec![Step::new([Key::C_MAJOR.spell(note)], 1.0)])
    }

    fn in_own_voice(&self, steps: Vec<Step>) -> Passage {
        Passage {
            voice: self.exercise().and_then(|it| it.voice),
            voice_number: self.voice_number(),
            ..Passage::new(steps, Reveal::Nothing)
        }
    }
}
