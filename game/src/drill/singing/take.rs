//! One go at singing, from when the microphone is heeded until the singer has finished.

use std::time::Duration;

use crate::microphone::{Heard, Moment};
use crate::piece::{Piece, SungForm};
use crate::sung::{SungMark, SungNote, SungTake};
use crate::tapping::Playhead;
use crate::work::Rendition;

/// The silence that ends a take: after one note, after all of several, and while some are to come.
const AFTER_A_NOTE: Duration = Duration::from_millis(700);
const AFTER_ALL: Duration = Duration::from_millis(1200);
const WITH_MORE_TO_COME: Duration = Duration::from_millis(3000);
/// With no note for so long, the singer is told that nothing is heard.
const PATIENCE: Duration = Duration::from_secs(8);
/// So that a voice that never stops ends its take too.
const LONGEST_FOR_EACH_NOTE: Duration = Duration::from_secs(3);
const LONGEST_SEARCH: Duration = Duration::from_secs(15);
/// A note that was searched for with the guide is found once it has been held for so long.
const FOUND_AFTER: Duration = Duration::from_millis(1500);
/// A take must hold one note so long. Speech and coughs have none.
const SHORTEST_HOLD: Duration = Duration::from_millis(220);
/// In tempo: how early the first note may be, in crotchets, and how many times too long the whole.
const EARLIEST_START: f64 = -0.6;
const SLOWEST: f64 = 1.4;

/// Why a take is not marked. None depends on whether its notes were right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NotHeard {
    Silence,
    NoSteadyNote,
    TooFewNotes,
    OnlyTheGivenNote,
}

/// Where a take in tempo has got to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Pulse {
    /// Where the score starts in the passage that counts it in.
    pub start: f64,
    /// Once that passage has begun.
    pub playhead: Option<Playhead>,
}

impl Pulse {
    /// What is heard now, in crotchets from the start of the score.
    pub(super) fn place(&self) -> Option<f64> {
        Some(self.playhead?.heard() - self.start)
    }

    fn place_at(&self, at: Duration) -> Option<f64> {
        Some(self.playhead?.crotchets_at(at) - self.start)
    }
}

#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Take {
    voice: SungTake,
    pub pulse: Option<Pulse>,
    /// How long it had lasted when its first note came.
    began: Option<Duration>,
    /// The product's own sound has died away, so the singer may begin.
    pub is_clear: bool,
    /// The latest note, which lasts over a breath.
    last: Option<SungNote>,
    /// While the voice pauses: whether it has sung as many notes as were asked.
    has_all: Option<bool>,
}

/// A take that can be marked.
pub(super) struct Sung {
    pub rendition: Rendition,
    /// For each note that was asked, the voice's path through it, in semitones above that note.
    pub traces: Vec<Vec<f32>>,
}

impl Take {
    pub(super) fn counted_in(pulse: Pulse) -> Self {
        Self {
            pulse: Some(pulse),
            ..Self::default()
        }
    }

    /// A moment may come late, so it is placed by when it was sung.
    pub(super) fn hear(&mut self, heard: Heard, at: Duration, piece: &Piece) {
        let is_early = |pulse: Pulse| pulse.place_at(at).is_none_or(|it| it < EARLIEST_START);
        self.is_clear |= matches!(heard, Heard::Moment(_));
        if !self.is_clear || self.pulse.is_some_and(is_early) {
            return;
        }
        self.voice.hear(heard);
        if let Some(note) = self.voice.steady() {
            self.last = Some(note.clone());
            self.began.get_or_insert(self.voice.duration());
        }
        let has_all = || {
            let notes = self.voice.notes();
            let left_out = usize::from(Rendition::leaves_out_given(piece, &notes));
            Some(notes.len() + left_out >= piece.sung_notes().len())
        };
        self.has_all = match self.voice.has_fallen_silent(AFTER_A_NOTE) {
            true => self.has_all.or_else(has_all),
            false => None,
        };
    }

    pub(super) fn has_sung(&self) -> bool {
        self.voice.has_sung()
    }

    pub(super) fn steady(&self) -> Option<&SungNote> {
        self.voice.steady()
    }

    pub(super) fn last_note(&self) -> Option<&SungNote> {
        self.last.as_ref()
    }

    pub(super) fn track(&self) -> &[Moment] {
        self.voice.track()
    }

    /// `target` is the note that a guide leads to. With none, only the number of notes counts.
    pub(super) fn is_over(&self, piece: &Piece, target: Option<u8>) -> bool {
        let (voice, asked) = (&self.voice, piece.sung_notes().len());
        let has_all = self.has_all == Some(true);
        if let Some(pulse) = self.pulse {
            let length = f64::from(piece.score.bars.length().crotchets());
            let place = pulse.place().unwrap_or(f64::MIN);
            let silence = if has_all {
                AFTER_A_NOTE
            } else {
                WITH_MORE_TO_COME
            };
            return place > length && voice.silent_for() >= silence
                || place > SLOWEST * length + 2.0;
        }
        let Some(began) = self.began else {
            return voice.duration() >= PATIENCE;
        };
        let is_on = |note: &&SungNote| target.is_some_and(|it| note.is_in_tune_with(it));
        let found = self.last.as_ref().filter(is_on);
        let (silence, longest) = match (target, asked) {
            (Some(_), _) if found.is_none() => (WITH_MORE_TO_COME, LONGEST_SEARCH),
            (Some(_), _) => (AFTER_A_NOTE, LONGEST_SEARCH),
            (None, count) => {
                let after_all = if count == 1 { AFTER_A_NOTE } else { AFTER_ALL };
                let silence = if has_all {
                    after_all
                } else {
                    WITH_MORE_TO_COME
                };
                (silence, LONGEST_FOR_EACH_NOTE * (count as u32 + 1))
            }
        };
        voice.has_fallen_silent(silence)
            || voice.duration() >= began + longest
            || found.is_some_and(|it| it.duration() >= FOUND_AFTER)
    }

    pub(super) fn finish(&self, piece: &Piece) -> Result<Sung, NotHeard> {
        let mut notes = self.voice.notes();
        self.check(piece, &notes)?;
        if is_searched_for(piece) {
            let last = notes.iter().rfind(|it| it.duration() >= SHORTEST_HOLD);
            notes = Vec::from_iter(last.cloned());
        } else {
            keep_one_guess(&mut notes, piece);
        }
        let marks = Rendition::pair(piece, &notes);
        let playhead = self.pulse.and_then(|it| it.playhead);
        let seconds = playhead.map_or(1.0, |it| it.crotchet().as_secs_f32());
        let trace = |mark: &SungMark| {
            let moments = self.track()[mark.sung.moments.clone()].iter();
            let due = mark.sung.pitch - mark.cents / 100.0;
            Vec::from_iter(moments.filter_map(Moment::midi).map(|it| it - due))
        };
        let traces = marks.iter().map(|it| it.as_ref().map(trace));
        Ok(Sung {
            rendition: Rendition::sung(piece, &marks, seconds * Moment::PER_SECOND as f32),
            traces: traces.map(Option::unwrap_or_default).collect(),
        })
    }

    fn check(&self, piece: &Piece, notes: &[SungNote]) -> Result<(), NotHeard> {
        let (asked, form) = (piece.sung_notes(), piece.sung_form());
        let voiced = self.track().iter().filter(|it| it.hz.is_some()).count();
        let held: usize = notes.iter().map(|it| it.moments.len()).sum();
        let is_from_a_note = form.is_some_and(SungForm::is_from_a_note);
        if notes.is_empty() && voiced < Moment::PER_SECOND / 4 {
            Err(NotHeard::Silence)
        } else if notes.iter().all(|it| it.duration() < SHORTEST_HOLD)
            || 2 * held < voiced && !is_searched_for(piece)
        {
            Err(NotHeard::NoSteadyNote)
        } else if is_from_a_note && notes.iter().all(|it| it.is_in_tune_with(asked[0])) {
            Err(NotHeard::OnlyTheGivenNote)
        } else if 2 * notes.len() < asked.len() {
            Err(NotHeard::TooFewNotes)
        } else {
            Ok(())
        }
    }
}

/// Whether the voice may wander before it settles, so that only its last note is the answer.
pub(super) fn is_searched_for(piece: &Piece) -> bool {
    piece.sung_form() == Some(SungForm::Guided) && piece.sung_notes().len() == 1
}

/// Where one note is the whole answer, only the longest counts, or two guesses would be marked as one.
fn keep_one_guess(notes: &mut Vec<SungNote>, piece: &Piece) {
    let is_from_a_note = piece.sung_form().is_some_and(SungForm::is_from_a_note);
    let given = match piece.sung_notes()[..] {
        [_] => None,
        [given, _] if is_from_a_note => Some(given),
        _ => return,
    };
    let is_given = |note: &SungNote| given.is_some_and(|it| note.is_in_tune_with(it));
    let guesses = notes.iter().filter(|it| !is_given(it));
    if let Some(longest) = guesses.max_by_key(|it| it.moments.len()) {
        let start = longest.moments.start;
        notes.retain(|it| it.moments.start == start || it.moments.start < start && is_given(it));
    }
}
