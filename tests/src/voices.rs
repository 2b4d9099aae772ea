//! Tells by ear which voice a question was asked in.

use dsp::{Midi, Note, Phrase, Role, TeachingVoice, render_phrase};

use crate::{Rig, SAMPLE_RATE};

/// A tenth of a second, which is shorter than any note of a question.
const HEARD: usize = SAMPLE_RATE as usize / 10;

/// By how many samples the starts of two renderings may seem to differ.
const SLACK: usize = 24;

impl Rig {
    /// That of the first chord or note that `act` has played, out of silence.
    #[track_caller]
    pub fn voice_of(&mut self, act: impl FnOnce(&mut Self)) -> TeachingVoice {
        self.session().change_settings(|it| it.effects = false);
        self.wait_for_rest();
        let (first_sample, first_message) = (self.recording.len(), self.midi_out.len());
        act(self);
        self.wait(0.4);
        let notes = Vec::from_iter(self.midi_out[first_message..].iter().map_while(
            |it| match *it {
                Midi::NoteOn { note, velocity } => Some(Note {
                    midi_pitch: note,
                    start_beats: 0.0,
                    length_beats: 1.0,
                    velocity,
                }),
                _ => None,
            },
        ));
        let heard = opening(&self.recording[first_sample..]);
        let difference = |voice: TeachingVoice| {
            let phrase = Phrase::new(Role::Question, voice.patch(), 120.0, notes.clone());
            let meant = render_phrase(&phrase, SAMPLE_RATE);
            let meant = &opening(&meant)[SLACK..][..HEARD];
            let at = |lag: usize| {
                let rest = Vec::from_iter(meant.iter().zip(&heard[lag..]).map(|(a, b)| a - b));
                ears::rms(&rest) / ears::rms(meant)
            };
            (0..=2 * SLACK).map(at).fold(f64::MAX, f64::min)
        };
        let mut voices = TeachingVoice::ALL.into_iter();
        (voices.find(|&it| difference(it) < 0.05)).expect("it is none of the teaching voices")
    }
}

#[track_caller]
fn opening(sound: &[f32]) -> &[f32] {
    let start = sound.iter().position(|it| it.abs() > 1e-3);
    &sound[start.expect("nothing was played")..]
}
