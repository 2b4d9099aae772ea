//! A take while it is being sung.

use std::time::Duration;

use dsp::hearing::{Heard, Moment};

use super::notes::{SungNote, duration_of, median};

/// Only so many of the latest moments are searched for notes, so that each costs the same.
const RECENT: usize = 120;
/// A note has ended once so many moments have followed it.
const ENDED_AFTER: usize = 8;
/// A held note goes on over a consonant or a bad frame that is no longer than this.
const LONGEST_BREAK: usize = 15;
const SAME_NOTE_SEMITONES: f32 = 0.6;

/// Follows a singer moment by moment. Its notes are quick guesses, for a screen or a game; marks
/// come from [`Self::notes`], which sees the whole take as the `hear` command does.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct SungTake {
    track: Vec<Moment>,
    /// The end of the last note that [`Self::push`] gave.
    given_until: usize,
    /// The note that it will give next.
    open: Option<SungNote>,
    held: Option<SungNote>,
    /// The end of the latest voice that came after a note began, or was one.
    voiced_until: usize,
}

impl SungTake {
    /// The same as [`Self::push`]. The product's own sound is a moment with no voice.
    pub fn hear(&mut self, heard: Heard) -> Option<SungNote> {
        match heard {
            Heard::Moment(moment) => self.push(moment),
            Heard::OwnSound => self.push(Moment::SILENT),
            Heard::Clap => None,
        }
    }

    /// Adds the next moment. Gives each note once, about 80 ms after it ends.
    pub fn push(&mut self, moment: Moment) -> Option<SungNote> {
        self.track.push(moment);
        let now = self.track.len();
        let from = self.given_until.max(now.saturating_sub(RECENT));
        let mut notes = SungNote::all_in(&self.track[from..]);
        for note in &mut notes {
            note.moments = from + note.moments.start..from + note.moments.end;
        }
        if let Some(latest) = notes.last() {
            self.held = Some(self.joined(self.held.as_ref(), latest, LONGEST_BREAK));
        }
        if moment.hz.is_some() && self.has_sung() {
            self.voiced_until = now;
        }
        let first = notes.first()?;
        // It may have begun before the moments that were searched.
        let earlier = (self.open.as_ref()).filter(|it| it.moments.start < from);
        self.open = Some(self.joined(earlier, first, 0));
        let ended = (self.open).take_if(|it| it.moments.end + ENDED_AFTER <= now)?;
        self.given_until = ended.moments.end;
        Some(ended)
    }

    /// `later`, from the start of `earlier` if it goes on with it.
    fn joined(&self, earlier: Option<&SungNote>, later: &SungNote, gap: usize) -> SungNote {
        let goes_on = |it: &&SungNote| {
            later.moments.start <= it.moments.end + gap
                && (later.pitch - it.pitch).abs() <= SAME_NOTE_SEMITONES
        };
        let Some(earlier) = earlier.filter(goes_on) else {
            return later.clone();
        };
        let moments = earlier.moments.start.min(later.moments.start)..later.moments.end;
        let latest = self.track[moments.clone()].iter().rev().take(4 * RECENT);
        let pitch = median(&Vec::from_iter(latest.filter_map(Moment::midi)));
        SungNote { moments, pitch }
    }

    /// The note that is being held, whose [`SungNote::duration`] says for how long. It lasts over a
    /// consonant or a bad frame, so it lingers for 150 ms after the voice stops, without growing.
    pub fn steady(&self) -> Option<&SungNote> {
        (self.held.as_ref()).filter(|it| self.track.len() <= it.moments.end + LONGEST_BREAK)
    }

    /// Whether any note has been sung.
    pub fn has_sung(&self) -> bool {
        self.held.is_some()
    }

    /// Since the voice last sounded, or since the take began if no note has been sung.
    pub fn silent_for(&self) -> Duration {
        duration_of(self.track.len() - self.voiced_until)
    }

    /// Whether the singer has sung, and then kept quiet for so long.
    pub fn has_fallen_silent(&self, length: Duration) -> bool {
        self.has_sung() && self.silent_for() >= length
    }

    pub fn duration(&self) -> Duration {
        duration_of(self.track.len())
    }

    pub fn track(&self) -> &[Moment] {
        &self.track
    }

    /// The notes to mark. Its time grows with the take, so it is not for every moment.
    pub fn notes(&self) -> Vec<SungNote> {
        SungNote::all_in(&self.track)
    }
}
