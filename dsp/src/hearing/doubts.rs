//! Moments that may be the ring of the engine's sound or a singer who came in at once. Only time
//! tells them apart, for a ring dies away and a singer holds on. So they wait to be reported.

use super::{Heard, Moment};

/// The longest delay, and the time that it takes to see that a level holds. A session drops what
/// comes a second late.
const MOST: usize = 80;
/// So many moments of a voice that is too loud for a ring settle it.
const CONVINCING: usize = 6;
/// What came just before them is the same note, if it was no louder or further off than this.
const LOUDER_DB: f32 = 5.0;
const SAME_NOTE_SEMITONES: f32 = 0.7;
/// About a cycle of vibrato.
const CYCLE: usize = 18;

pub(super) struct Doubts {
    /// Each with its date, the oldest first. All have a pitch.
    moments: [(Moment, f64); MOST],
    count: usize,
    /// How many of the latest were too loud for a ring.
    too_loud: usize,
}

impl Doubts {
    pub(super) const NONE: Self = Self {
        moments: [(Moment::SILENT, 0.0); MOST],
        count: 0,
        too_loud: 0,
    };

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn were_all_doubtful(&self) -> bool {
        self.count > 0 && self.too_loud == 0
    }

    pub(super) fn push(
        &mut self,
        dated: (Moment, f64),
        may_be_own: bool,
        heard: &mut impl FnMut(Heard, f64),
    ) {
        if self.count == MOST {
            heard(Heard::OwnSound, self.moments[0].1);
            self.moments.rotate_left(1);
            self.count -= 1;
        }
        self.moments[self.count] = dated;
        self.count += 1;
        self.too_loud = if may_be_own { 0 } else { self.too_loud + 1 };
        if self.too_loud == CONVINCING {
            self.report(self.start_of_note(), heard);
        }
    }

    /// The voice has stopped, so it may all have been a ring.
    pub(super) fn give_up(&mut self, heard: &mut impl FnMut(Heard, f64)) {
        self.report(self.count, heard);
    }

    fn start_of_note(&self) -> usize {
        let moments = &self.moments[..self.count];
        let (doubtful, sure) = moments.split_at(self.count - CONVINCING);
        let pitch = |(moment, _): &(Moment, f64)| moment.midi().unwrap_or(0.0);
        let cycle = &moments[self.count.saturating_sub(CYCLE)..];
        let mean = cycle.iter().map(pitch).sum::<f32>() / cycle.len() as f32;
        let is_another = |it: &(Moment, f64)| {
            it.0.level_db > sure[0].0.level_db + LOUDER_DB
                || (pitch(it) - mean).abs() > SAME_NOTE_SEMITONES
        };
        doubtful.iter().rposition(is_another).map_or(0, |it| it + 1)
    }

    fn report(&mut self, first_sung: usize, heard: &mut impl FnMut(Heard, f64)) {
        for (place, &(moment, at)) in self.moments[..self.count].iter().enumerate() {
            match place < first_sung {
                true => heard(Heard::OwnSound, at),
                false => heard(Heard::Moment(moment), at),
            }
        }
        (self.count, self.too_loud) = (0, 0);
    }
}
