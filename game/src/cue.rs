//! The sounds that an activity asks for.

use dsp::{Hit, Note, TeachingVoice};

pub use crate::jingles::Jingle;
use crate::theory::Pitch;
use crate::topic::{Question, Step};

/// The tempo at which questions are written.
pub const USUAL_TEMPO_BPM: f32 = 120.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Cue {
    /// Music to listen to. It cuts the passage before it.
    Passage(Passage),
    /// Goes on from the passage before it with no gap, and so does the playhead. One may wait at a
    /// time: send the next as each is heard.
    Sequel(Passage),
    /// A sound effect. It is left out while a passage that must be identified sounds.
    Jingle(Jingle),
    /// Cuts the passage.
    Silence,
}

/// How much of a passage a screen may show without giving an answer away.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    Nothing,
    Waveform,
    #[default]
    Notes,
}

/// Steps played one after another in a teaching voice.
#[derive(Debug, Clone, PartialEq)]
pub struct Passage {
    pub steps: Vec<Step>,
    pub reveal: Reveal,
    /// For a player who has the voices rotate: which of them plays, counted round and round.
    pub voice_number: usize,
    /// Overrides the player's choice of voice.
    pub voice: Option<TeachingVoice>,
    /// Overrides the player's tempo.
    pub tempo_bpm: Option<f32>,
}

impl Passage {
    pub fn new(steps: impl IntoIterator<Item = Step>, reveal: Reveal) -> Self {
        Self {
            steps: steps.into_iter().collect(),
            reveal,
            voice_number: 0,
            voice: None,
            tempo_bpm: None,
        }
    }

    /// The question after its cadence or reference note.
    pub fn whole(question: &Question, reveal: Reveal) -> Self {
        let steps = question.context.iter().chain(&question.steps);
        Self {
            tempo_bpm: question.crotchets_per_minute(),
            ..Self::new(steps.cloned(), reveal)
        }
    }

    pub fn beats(&self) -> f32 {
        self.steps.iter().map(|step| step.beats).sum()
    }

    /// The step that sounds this many beats in.
    pub fn step_at(&self, beat: f32) -> Option<usize> {
        self.timed_steps()
            .position(|(start, step)| beat < start + step.beats)
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        // The gap lets a repeated note be heard as struck again.
        const GAP_BEATS: f32 = 0.12;
        self.timed_steps().flat_map(|(start, step)| {
            let velocity = step.velocity.clamp(0.0, 1.0);
            let note = move |(index, pitch): (usize, &Pitch)| {
                let beats = step.held_beats.get(index).copied().unwrap_or(step.beats);
                Note {
                    midi_pitch: pitch.midi(),
                    start_beats: start,
                    length_beats: beats - GAP_BEATS.min(beats / 4.0),
                    velocity,
                }
            };
            step.pitches.iter().enumerate().map(note)
        })
    }

    pub fn hits(&self) -> impl Iterator<Item = Hit> {
        self.timed_steps().flat_map(|(start_beats, step)| {
            step.drums.iter().map(move |&drum| Hit {
                drum,
                start_beats,
                velocity: step.velocity.clamp(0.0, 1.0),
            })
        })
    }

    /// Summed in double precision, so that triplets do not drift.
    fn timed_steps(&self) -> impl Iterator<Item = (f32, &Step)> {
        self.steps.iter().scan(0.0, |next, step| {
            let start = *next as f32;
            *next += f64::from(step.beats);
            Some((start, step))
        })
    }
}
