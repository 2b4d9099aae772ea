//! Mains hum and a fan's whine have a pitch, but they never start, waver or stop as a voice does.

use super::Moment;

/// A steady tone stays within these of its mean, but for a stray moment.
const STEADY_SEMITONES: f32 = 0.3;
const STEADY_DB: f32 = 4.0;
/// So many moments in a row that are unlike a tone end it.
const ENDING: usize = 10;
/// A microphone may give nothing for its first moments, and that is no silence in the room.
const WAKING: usize = 10;
/// A tone that is fainter than this, and has been there all along, is known at once.
const FAINT_DB: f32 = -30.0;
// For how many moments any other must be steady.
const IF_THERE_ALL_ALONG: usize = 250;
const IF_IT_STARTED: usize = 600;

#[derive(Debug, Clone, Copy)]
struct Tone {
    midi: f32,
    level_db: f32,
    moments: usize,
    unlike: usize,
}

impl Tone {
    /// In any octave, since a tracker wavers between a hum's harmonics.
    fn has_pitch(&self, midi: f32) -> bool {
        ((midi - self.midi + 6.0).rem_euclid(12.0) - 6.0).abs() <= STEADY_SEMITONES
    }

    fn has_level(&self, moment: Moment) -> bool {
        (moment.level_db - self.level_db).abs() <= STEADY_DB
    }

    /// Returns whether it has ended.
    fn count(&mut self, is_unlike: bool) -> bool {
        self.unlike = if is_unlike { self.unlike + 1 } else { 0 };
        self.unlike >= ENDING
    }
}

/// Learns a room's steady tone from a track, and takes it out.
#[derive(Debug, Default, Clone)]
pub struct Hum {
    moments: usize,
    quietest_db: f32,
    /// The one that is being heard.
    steady: Option<Tone>,
    known: Option<Tone>,
}

impl Hum {
    /// A whole recording's, which is the one that is still there at its end.
    pub fn of(track: &[Moment]) -> Self {
        let mut hum = Self::default();
        track.iter().for_each(|&moment| hum.push(moment));
        hum
    }

    /// With no pitch, if it is no louder than the hum.
    pub fn removed_from(&self, moment: Moment) -> Moment {
        let is_hum = self.known.is_some_and(|it| it.has_level(moment));
        Moment {
            hz: moment.hz.filter(|_| !is_hum),
            ..moment
        }
    }

    pub(super) fn push(&mut self, moment: Moment) {
        self.moments += 1;
        if self.moments > WAKING {
            self.quietest_db = self.quietest_db.min(moment.level_db);
        }
        // Nothing can be quieter than a hum, or have another pitch and be no louder.
        let is_gone = |hum: &mut Tone| {
            let is_another = moment.midi().is_some_and(|it| !hum.has_pitch(it));
            hum.count(
                moment.level_db < hum.level_db - STEADY_DB || hum.has_level(moment) && is_another,
            )
        };
        if (self.known.take_if(is_gone)).is_some_and(|it| it.has_level(moment)) {
            // It was a note of a tune, and so may the next be.
            self.quietest_db = f32::NEG_INFINITY;
        }
        self.follow(moment);
        let is_hum = |tone: &Tone| {
            let has_started = tone.level_db > self.quietest_db + 2.0 * STEADY_DB;
            match has_started {
                true => tone.moments >= IF_IT_STARTED,
                false if tone.level_db < FAINT_DB || is_of_the_mains(tone.midi) => tone.moments > 2,
                false => tone.moments >= IF_THERE_ALL_ALONG,
            }
        };
        self.known = self.known.or(self.steady.filter(is_hum));
    }

    fn follow(&mut self, moment: Moment) {
        let is_like = |it: &Tone| {
            it.has_level(moment) && moment.midi().is_some_and(|midi| it.has_pitch(midi))
        };
        if let Some(tone) = &mut self.steady {
            let is_like = is_like(tone);
            tone.moments += usize::from(is_like);
            // One that has only just begun is soon given up.
            if !tone.count(!is_like) && tone.unlike < tone.moments {
                return;
            }
        }
        self.steady = moment.midi().map(|midi| Tone {
            midi,
            level_db: moment.level_db,
            moments: 1,
            unlike: 0,
        });
    }
}

/// The low harmonics of 50 and 60 Hz, each of which lies between two notes.
fn is_of_the_mains(midi: f32) -> bool {
    let hz = 440.0 * ((midi - 69.0) / 12.0).exp2();
    let is_near = |harmonic: f32| (hz / harmonic - 1.0).abs() < 0.008;
    [100.0, 120.0, 150.0, 180.0, 200.0, 240.0, 300.0, 360.0]
        .into_iter()
        .any(is_near)
}
