//! What a screen may know of a sung question. Until it is marked, only the guide depends on the
//! notes that are to be sung.

use super::take::{NotHeard, Take};
use super::{Guidance, Prompt};
use crate::drill::{Drill, Phase};
use crate::input::Action;
use crate::microphone::{Microphone, Moment};
use crate::piece::SungForm;
use crate::score::{Bars, Score};
use crate::theory::Key;
use crate::work::{RenditionMarks, Work};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SingStage {
    /// Between the microphone and the keys. Nothing has been played yet.
    Choosing,
    Listening,
    /// At sight, until the singer starts.
    Reading,
    CountingIn,
    Singing,
    /// In place of singing.
    Playing,
    Marked,
    /// In a test.
    Taken,
}

/// The last few seconds of the voice.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Trace {
    /// Each moment in semitones above the guide's note, or else above the middle of what has been
    /// sung. In a test they are all 0.
    pub heights: Vec<Option<f32>>,
    pub is_guided: bool,
    pub guidance: Option<Guidance>,
}

#[derive(Debug, PartialEq)]
pub struct SingingView<'a> {
    pub stage: SingStage,
    pub instruction: String,
    /// What to do now.
    pub advice: &'static str,
    pub was_not_heard: bool,
    /// To sing at sight.
    pub score: Option<&'a Score>,
    /// In tempo: the bars, the beat from 0, and the crotchets from the start of the score.
    pub bars: Option<Bars>,
    pub beat: Option<usize>,
    pub place: Option<f32>,
    pub trace: Trace,
    /// Whether the notes are played, not sung.
    pub uses_keys: bool,
    /// The names of the notes that have been played, and how many count.
    pub played: Vec<String>,
    pub note_count: usize,
    pub marks: Option<RenditionMarks>,
    /// For each of their notes, the voice's path through it in semitones above it.
    pub traces: &'a [Vec<f32>],
    /// The take that is under way or shown earns no marks.
    pub is_retry: bool,
    /// What there is a button for.
    pub offers: Vec<Action>,
}

impl Trace {
    pub const MOMENTS: usize = 5 * Moment::PER_SECOND;
}

impl NotHeard {
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::Silence => "Not heard, so not marked. Sing out, close to the microphone.",
            Self::NoSteadyNote => "Not heard: no note was steady. Sing again, and hold each one.",
            Self::TooFewNotes => {
                "Not heard: most notes were missing. Sing it all again, on \"la\"."
            }
            Self::OnlyTheGivenNote => "Not heard: that was only the given note. Sing on from it.",
        }
    }
}

impl Drill {
    /// `None` unless the question is one to sing.
    pub fn singing_view(&self) -> Option<SingingView<'_>> {
        let (piece, go, stage) = (self.sung_piece()?, &self.singing.go, self.sing_stage());
        let form = piece.sung_form()?;
        let place = go.take.as_ref().and_then(|it| it.pulse?.place());
        let count_in: f32 = self.question()?.count_in().iter().map(|it| it.beats).sum();
        let is_shown = form.is_read() && stage != SingStage::Choosing;
        let instruction = self.question()?.instruction(self.naming);
        let uses_keys = self.singing.uses_keys();
        Some(SingingView {
            stage,
            instruction: match stage {
                SingStage::Choosing => "Sing it, or play it?".to_owned(),
                _ if uses_keys => instruction.replacen("Sing", "Play", 1),
                _ => instruction,
            },
            advice: self.singing_advice(),
            was_not_heard: self.not_heard().is_some(),
            score: is_shown.then_some(&piece.score),
            bars: form.is_in_tempo().then_some(piece.score.bars),
            beat: (place.filter(|&it| it >= -f64::from(count_in)))
                .and_then(|it| piece.score.bars.beat_at(it)),
            place: place.map(|it| it as f32),
            trace: self.trace(),
            uses_keys,
            played: Vec::from_iter(go.keys.notes().into_iter().map(|it| self.played_name(it))),
            note_count: piece.sung_notes().len(),
            marks: self.sung_marks().filter(|_| !go.is_retrying),
            traces: if self.phase == Phase::Marked {
                &go.traces
            } else {
                &[]
            },
            is_retry: go.is_retrying || go.retry.is_some(),
            offers: self.singing_offers(),
        })
    }

    pub(super) fn sing_stage(&self) -> SingStage {
        let go = &self.singing.go;
        let is_counting = |take: &Take| take.pulse.is_some_and(|it| it.place() < Some(0.0));
        match (go.prompt, &go.take) {
            _ if self.phase == Phase::Taken => SingStage::Taken,
            _ if !self.wants_an_answer() => SingStage::Marked,
            (Prompt::Withheld, _) => SingStage::Choosing,
            (Prompt::Sounding, _) => SingStage::Listening,
            _ if self.singing.uses_keys() => SingStage::Playing,
            (_, Some(take)) if is_counting(take) => SingStage::CountingIn,
            (_, Some(take)) if take.is_clear || take.pulse.is_some() => SingStage::Singing,
            (_, None) if self.is_read() => SingStage::Reading,
            _ => SingStage::Listening,
        }
    }

    /// Of the latest take, whether it was for marks or not.
    pub(super) fn sung_marks(&self) -> Option<RenditionMarks> {
        let marked = self.marked.last().filter(|_| self.phase == Phase::Marked)?;
        match (&self.singing.go.retry, &marked.work) {
            (Some(it), _) | (None, Some(Work::Sung(it))) => Some(it.marks(self.sung_piece()?)),
            _ => None,
        }
    }

    pub(super) fn singing_offers(&self) -> Vec<Action> {
        use Action::*;
        let (go, stage) = (&self.singing.go, self.sing_stage());
        let mut offers = match stage {
            SingStage::Marked => return vec![Replay, TryAgain, Next],
            SingStage::Taken => return vec![Next],
            SingStage::Choosing => return vec![Confirm],
            SingStage::Reading => vec![Confirm],
            SingStage::CountingIn => vec![EraseAll],
            SingStage::Singing if go.take.as_ref().is_some_and(Take::has_sung) => {
                vec![EraseAll, Submit]
            }
            SingStage::Playing if !go.keys.notes().is_empty() => vec![Erase, Submit],
            SingStage::Listening | SingStage::Singing | SingStage::Playing => Vec::new(),
        };
        if self.phase == Phase::Marked {
            offers.extend([Replay, Next]);
        } else {
            offers.extend((self.replays.left() != Some(0)).then_some(Replay));
            offers.extend(self.not_heard().map(|_| GiveUp));
        }
        offers
    }

    pub(super) fn singing_advice(&self) -> &'static str {
        let piece = self.sung_piece();
        let form = piece.and_then(|it| it.sung_form());
        let is_timed = form.is_some_and(SungForm::is_in_tempo);
        let is_one_note = piece.is_some_and(|it| it.sung_notes().len() == 1);
        match self.sing_stage() {
            SingStage::Choosing if self.singing.microphone == Microphone::Opening => {
                "Waiting for the microphone. You can play the notes instead."
            }
            SingStage::Choosing => {
                "Sing, hum or whistle: nothing is recorded. With no microphone, play the notes."
            }
            SingStage::Taken => "Answer taken. Marks come at the end of the test.",
            SingStage::Marked => "",
            _ if let Some(why) = self.not_heard() => why.in_words(),
            SingStage::Listening => "Wait until it has finished.",
            SingStage::Reading => "Work it out, aloud if you like. Then start.",
            SingStage::CountingIn => "Come in after the count.",
            SingStage::Playing if is_timed => {
                "Play it through in rhythm, at any speed. Then check."
            }
            SingStage::Playing if is_one_note => "Find it on the keys. The last note counts.",
            SingStage::Playing => "Find it on the keys, play it through, and check.",
            SingStage::Singing if self.guided_note().is_some() => {
                "Slide until your line is in the band, and hold it there."
            }
            SingStage::Singing => match form {
                _ if is_one_note => "Sing one note and hold it. Any octave will do.",
                _ if is_timed => "Keep going, whatever happens.",
                Some(SungForm::Interval) => "Sing the given note, and then the new one.",
                Some(SungForm::Arpeggio) => "Sing the root, and then each note above it.",
                _ => "Sing on \"la\", in your own time, and then stop.",
            },
        }
    }

    /// Spelled in the key where that is on the screen.
    pub(super) fn played_name(&self, note: u8) -> String {
        let key = self.sung_piece().and_then(|it| it.score.key);
        let key = key.filter(|_| self.is_read()).unwrap_or(Key::C_MAJOR);
        self.naming.absolute(key.spell(note).name)
    }

    /// Until the singer begins again.
    fn not_heard(&self) -> Option<NotHeard> {
        let go = &self.singing.go;
        let is_singing = go.take.as_ref().is_some_and(Take::has_sung);
        go.not_heard
            .filter(|_| !is_singing && !self.singing.uses_keys())
    }

    fn trace(&self) -> Trace {
        let (take, target) = (self.singing.go.take.as_ref(), self.guided_note());
        let track = take.map_or(&[][..], Take::track);
        let mut sung = Vec::from_iter(track.iter().filter_map(Moment::midi));
        sung.sort_by(f32::total_cmp);
        let middle = sung.get(sung.len() / 2).copied().unwrap_or_default();
        let height = |pitch: f32| match target {
            _ if self.is_test() => 0.0,
            Some(note) => (pitch - f32::from(note) + 6.0).rem_euclid(12.0) - 6.0,
            None => pitch - middle,
        };
        let recent = track[track.len().saturating_sub(Trace::MOMENTS)..].iter();
        let last = take.and_then(Take::last_note).zip(target);
        Trace {
            heights: recent.map(|it| it.midi().map(height)).collect(),
            is_guided: target.is_some(),
            guidance: last.map(|(note, target)| Guidance::of(note, target)),
        }
    }
}
