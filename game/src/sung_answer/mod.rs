//! An answer that is sung where it could be played: a note, or the notes of a chord in turn.
//!
//! People hum a question over to think, so a voice only ever chooses. Handing in is another act.

mod held;
mod reading;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use std::time::Duration;

pub(crate) use reading::{Offer, Reading};
pub(crate) use tuning::tunings;
pub use view::{Outcome, SungView, how_to_sing};

use crate::activity::Surroundings;
use crate::microphone::{Heard, Microphone};
use crate::sung::SungTake;

// In moments without a held note.
/// A whole answer is taken after a breath.
const BREATH: u32 = 55;
/// One that may be the start of another waits for so long, as do notes that are no answer yet.
const LONG_PAUSE: u32 = 200;
/// For those who answer with no hands: the time to see what was heard, and to sing again.
const STANDING: u32 = 200;

/// No breath lasts longer, and a room's hum must not fill the memory.
const LONGEST_BREATH: Duration = Duration::from_secs(15);
const KEPT_SILENCE: Duration = Duration::from_millis(300);
const MOST_NOTES: usize = 48;

/// Gathers what is sung until it comes to an answer, or to none.
#[derive(Debug, Default, Clone, PartialEq)]
pub(crate) struct SungAnswer {
    microphone: Microphone,
    /// Whoever sings along with a passage is not answering it.
    is_passage_sounding: bool,
    /// The breath that is under way.
    take: SungTake,
    /// The pitches of each breath before it.
    breaths: Vec<Vec<f32>>,
    quiet_moments: u32,
    /// The MIDI notes that are shown.
    notes: Vec<u8>,
    outcome: Option<Outcome>,
    /// Since an answer was chosen, unless the voice has come again.
    standing_moments: Option<u32>,
}

impl SungAnswer {
    pub(crate) fn follow(&mut self, surroundings: &Surroundings) {
        self.microphone = surroundings.microphone;
        self.is_passage_sounding = surroundings.sounding_step.is_some();
        if !self.is_listening() {
            self.clear();
        }
    }

    pub(crate) fn is_microphone_on(&self) -> bool {
        matches!(self.microphone, Microphone::Opening | Microphone::Open)
    }

    fn is_listening(&self) -> bool {
        self.is_microphone_on() && !self.is_passage_sounding
    }

    /// Forgets all that was sung.
    pub(crate) fn clear(&mut self) {
        *self = Self {
            microphone: self.microphone,
            is_passage_sounding: self.is_passage_sounding,
            ..Self::default()
        };
    }

    /// Whether something has been sung that may still come to an answer.
    pub(crate) fn is_under_way(&self) -> bool {
        self.take.has_sung() || !self.breaths.is_empty()
    }

    pub(crate) fn has_chosen(&self) -> bool {
        self.outcome == Some(Outcome::Chosen)
    }

    /// From 0 to 1: how long the singer has let the chosen answer stand.
    pub(crate) fn share_stood(&self) -> Option<f32> {
        Some(self.standing_moments?.min(STANDING) as f32 / STANDING as f32)
    }

    /// Gives an answer as the singer finishes it. `read` says what some pitches come to.
    pub(crate) fn hear<T>(
        &mut self,
        heard: Heard,
        read: impl Fn(&[f32]) -> Option<Reading<T>>,
    ) -> Option<T> {
        if heard == Heard::Clap || !self.is_listening() {
            return None;
        }
        if self.take.hear(heard).is_some() {
            self.show(&held::pitches(self.take.track()));
        }
        (self.quiet_moments, self.standing_moments) = match self.take.steady() {
            Some(_) => (0, None),
            None => (
                self.quiet_moments.saturating_add(1),
                self.standing_moments.map(|it| it.saturating_add(1)),
            ),
        };
        let is_voiced = matches!(heard, Heard::Moment(moment) if moment.hz.is_some());
        let is_blank = !self.take.has_sung() && !is_voiced && self.take.duration() > KEPT_SILENCE;
        if is_blank || self.quiet_moments == BREATH || self.take.duration() > LONGEST_BREATH {
            self.end_breath();
        }
        if self.breaths.is_empty() || ![BREATH, LONG_PAUSE].contains(&self.quiet_moments) {
            return None;
        }
        // The first breaths may have been a false start.
        let mut firsts = 0..self.breaths.len();
        let reading = firsts.find_map(|first| read(&self.breaths[first..].concat()));
        if self.quiet_moments == BREATH && reading.as_ref().is_none_or(|it| it.may_go_on) {
            return None;
        }
        self.breaths.clear();
        self.outcome = Some(Outcome::NoAnswer);
        let Reading { answer, notes, .. } = reading?;
        (self.notes, self.outcome) = (notes, Some(Outcome::Chosen));
        self.standing_moments = Some(0);
        Some(answer)
    }

    fn end_breath(&mut self) {
        let take = std::mem::take(&mut self.take);
        if !take.has_sung() {
            return;
        }
        let pitches = held::pitches(take.track());
        self.show(&pitches);
        if !pitches.is_empty() {
            self.breaths.push(pitches);
        } else if self.breaths.is_empty() && !self.has_chosen() {
            (self.notes, self.outcome) = (Vec::new(), Some(Outcome::NoNote));
        }
        while self.breaths.iter().map(Vec::len).sum::<usize>() > MOST_NOTES {
            self.breaths.remove(0);
        }
    }

    /// Shows the `latest` pitches after those of the breaths before.
    fn show(&mut self, latest: &[f32]) {
        if !latest.is_empty() {
            let all = [&self.breaths.concat(), latest].concat();
            (self.notes, self.outcome) = (tunings(&all, true).swap_remove(0), None);
        }
    }

    /// `None` unless a voice would be heard now.
    pub(crate) fn view(&self) -> Option<SungView> {
        self.is_listening().then(|| SungView {
            pitch: self.take.steady().map(|it| it.pitch),
            notes: self.notes.clone(),
            outcome: self.outcome,
            share_stood: None,
        })
    }
}
