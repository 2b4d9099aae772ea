//! The title tune and the sound effects, all from the one SID voice.
//!
//! While a question is open an effect is noise, or a sweep with no resting pitch, so that it neither
//! hints at a chord nor unsettles the key. The others keep to the first, second, fourth and fifth
//! degrees of the game's key, which suit major and minor alike.

use dsp::{Arpeggio, FilterMode, Note, Patch, Phrase, Role, Waveform};

use crate::theory::Key;
use crate::time::ticks;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Jingle {
    Title,
    /// A found pair, in its own key.
    Match(Key),
    /// A count-in.
    Ready,
    /// The regular beep, on the tonic.
    Beep(Key),
    /// The beep with no pitch, for when a chord must be kept in mind.
    Tick,
    Spray,
    /// A spray that was stopped or wasted.
    Blocked,
    /// A row of a tooth falls.
    Bite,
    Hit,
    Bonus,
    Win(Key),
    Lose(Key),
}

/// A part is a word for each sixteenth note: MIDI notes joined by `+`, `-` to hold, `.` to rest.
type Part = (Patch, &'static str);

const TEMPO_BPM: f32 = 150.0;

const LEAD: Patch = Patch {
    waveform: Waveform::Pulse,
    pulse_width_percent: 28.0,
    width_sweep_percent: 14.0,
    width_sweep_hz: 2.0,
    decay_step: 8,
    sustain_step: 9,
    release_step: 7,
    vibrato_cents: 18.0,
    vibrato_delay_ms: 250.0,
    volume_db: 1.0,
    ..Patch::PLAIN
};

const BASS: Patch = Patch {
    decay_step: 7,
    sustain_step: 8,
    release_step: 3,
    filter: FilterMode::LowPass,
    cutoff_hz: 260.0,
    resonance_step: 10,
    filter_envelope_octaves: 2.6,
    volume_db: 5.0,
    ..Patch::PLAIN
};

const CHORDS: Patch = Patch {
    waveform: Waveform::Pulse,
    arpeggio: Arpeggio::Pal,
    arpeggio_frames: 2,
    sustain_step: 7,
    volume_db: -6.0,
    ..Patch::PLAIN
};

const CHIME: Patch = Patch {
    waveform: Waveform::Triangle,
    decay_step: 6,
    sustain_step: 4,
    release_step: 7,
    volume_db: 3.0,
    ..Patch::PLAIN
};

const BLIP: Patch = Patch {
    waveform: Waveform::Pulse,
    ..noise(2, 0.0, -8.0)
};

/// A burst of noise that dies away by itself. Its note sets how bright it is.
const fn noise(decay_step: u8, pitch_sweep_semitones: f32, volume_db: f32) -> Patch {
    Patch {
        waveform: Waveform::Noise,
        decay_step,
        sustain_step: 0,
        release_step: decay_step,
        pitch_sweep_semitones,
        pitch_sweep_ms: 180.0,
        volume_db,
        ..Patch::PLAIN
    }
}

const HISS: Patch = Patch {
    attack_step: 3,
    filter: FilterMode::HighPass,
    cutoff_hz: 3500.0,
    ..noise(8, -12.0, 2.0)
};

/// It has faded out long before its sweep would arrive anywhere.
const fn sweep(semitones: f32) -> Patch {
    Patch {
        waveform: Waveform::Pulse,
        pitch_sweep_ms: 260.0,
        ..noise(5, semitones, 2.0)
    }
}

impl Jingle {
    /// How long the title takes, with its last chord's tail.
    pub const TITLE_TICKS: u32 = ticks(4600);

    /// One phrase for each part, to be played together.
    pub fn phrases(self) -> impl Iterator<Item = Phrase> {
        let transpose = match self {
            Self::Match(key) | Self::Beep(key) | Self::Win(key) | Self::Lose(key) => {
                key.pitch_class()
            }
            _ => 0,
        };
        self.parts().into_iter().map(move |(patch, score)| {
            Phrase::new(Role::Effect, patch, TEMPO_BPM, notes(score, transpose))
        })
    }

    fn parts(self) -> Vec<Part> {
        match self {
            Self::Title => vec![
                (
                    LEAD,
                    "76 - 79 76 . 72 74 76 77 - 81 77 . 72 74 77 \
                     79 - 83 79 86 - 84 83 81 - 79 - 74 76 77 83 84 - - - - - - -",
                ),
                (
                    CHORDS,
                    "60+64+67 - - - - - - . 60+65+69 - - - - - - . \
                     62+67+71 - - - - - - . 62+65+71 - - - - - - . 64+67+72 - - - - - - -",
                ),
                (
                    BASS,
                    "36 . 48 36 . 36 48 . 41 . 53 41 . 41 53 . \
                     43 . 55 43 . 43 55 . 43 . 45 . 47 . 43 . 36 - - - - - - -",
                ),
            ],
            Self::Match(_) => vec![(CHIME, "72 79 84 91")],
            Self::Ready => vec![(noise(4, 0.0, 0.0), "84 . . . . 84 . . . . 84 . . . . 103")],
            Self::Beep(_) => vec![(BLIP, "84")],
            Self::Tick => vec![(noise(1, 0.0, -5.0), "88")],
            Self::Spray => vec![(HISS, "105 -")],
            Self::Blocked => vec![(noise(6, 18.0, 3.0), "45 -")],
            Self::Bite => vec![(noise(3, 12.0, 4.0), "66 57 48")],
            Self::Hit => vec![(sweep(-30.0), "100 106")],
            Self::Bonus => vec![(sweep(-30.0), "88 94 100 106 112")],
            Self::Win(_) => vec![
                (LEAD, "60 67 72 74 . 72 77 79 . 74 79 86 84 - - - - -"),
                (BASS, "48 - - - . 41 - - . 43 - - 36 - - - - -"),
            ],
            Self::Lose(_) => vec![
                (LEAD, "79 - 77 . 74 - 72 . 67 - 62 . 60 - - - - -"),
                (BASS, "48 - - . 41 - - . 43 - - . 36 - - - - -"),
            ],
        }
    }
}

fn notes(score: &str, transpose: u8) -> Vec<Note> {
    const SIXTEENTH_BEATS: f32 = 0.25;
    let words: Vec<_> = score.split_whitespace().collect();
    let mut notes = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let held = words[index + 1..]
            .iter()
            .take_while(|&&word| word == "-")
            .count();
        let pitches = word.split('+').filter_map(|pitch| pitch.parse::<u8>().ok());
        notes.extend(pitches.map(|pitch| Note {
            midi_pitch: pitch + transpose,
            start_beats: index as f32 * SIXTEENTH_BEATS,
            length_beats: (held as f32 + 0.85) * SIXTEENTH_BEATS,
            velocity: 0.9,
        }));
    }
    notes
}

#[cfg(test)]
mod tests {
    use ears::{peak, pitchedness};

    use super::*;

    const RATE: f32 = 24_000.0;

    fn rendered(jingle: Jingle) -> Vec<f32> {
        let mut mix = Vec::new();
        for part in jingle
            .phrases()
            .map(|phrase| dsp::render_phrase(&phrase, RATE))
        {
            mix.resize(mix.len().max(part.len()), 0.0);
            mix.iter_mut()
                .zip(part)
                .for_each(|(sum, sample)| *sum += sample);
        }
        mix
    }

    #[test]
    fn effects_that_sound_beside_a_question_have_no_pitch() {
        use Jingle::*;
        assert!(pitchedness(RATE, &rendered(Beep(Key::C_MAJOR))) > 0.2);
        for jingle in [Ready, Tick, Spray, Blocked, Bite, Hit, Bonus] {
            let samples = rendered(jingle);
            let (peak, pitchedness) = (peak(&samples), pitchedness(RATE, &samples));
            assert!(
                (0.03..0.7).contains(&peak) && pitchedness < 0.06,
                "{jingle:?}: {peak} {pitchedness}"
            );
        }
    }

    #[test]
    fn the_others_are_in_the_games_key() {
        for key in Key::MAJORS {
            let jingles =
                [Jingle::Match, Jingle::Beep, Jingle::Win, Jingle::Lose].map(|it| it(key));
            for phrase in jingles.into_iter().flat_map(Jingle::phrases) {
                let degree = |note: &Note| (note.midi_pitch - key.pitch_class()) % 12;
                assert!(
                    phrase
                        .notes()
                        .iter()
                        .all(|note| [0, 2, 5, 7].contains(&degree(note)))
                );
            }
        }
    }

    #[test]
    fn the_title_stays_for_the_whole_tune() {
        let ticks = rendered(Jingle::Title).len() as f32 / RATE * ticks(1000) as f32;
        assert!(
            (0.85..=1.0).contains(&(ticks / Jingle::TITLE_TICKS as f32)),
            "{ticks}"
        );
    }
}
