//! The first-use check: whether the microphone hears well, and where its singer is at ease.

use std::collections::VecDeque;

use dsp::Report;

use super::hold::Hold;
use super::{Heard, Listen, Moment, VoiceRange};
use crate::sung::median;

/// -45 dBFS. A softer voice is still followed, but little noise is needed to drown it.
const QUIET_PEAK: f32 = 0.0056;
const CLIPPED_PEAK: f32 = 0.98;
/// What is so far under the singer's loudest is a fan or the mains.
const HUM_UNDER_DB: f32 = 25.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CheckStage {
    /// Any easy note is held, or a few claps are made.
    Level,
    Low,
    High,
    Done,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LevelFault {
    TooQuiet,
    Clipping,
}

#[derive(Debug, Clone, PartialEq)]
pub struct VoiceCheck {
    listen: Listen,
    stage: CheckStage,
    fault: Option<LevelFault>,
    /// Those of the last second.
    peaks: VecDeque<f32>,
    loudest_db: f32,
    hold: Hold,
    /// One for each stage before the last.
    notes: [f32; 3],
    claps: usize,
    trace: VecDeque<Option<f32>>,
    range: Option<VoiceRange>,
}

impl VoiceCheck {
    pub const CLAPS: usize = 3;
    pub const TRACE_MOMENTS: usize = 2 * Moment::PER_SECOND;

    pub fn new(listen: Listen) -> Self {
        Self {
            listen,
            stage: CheckStage::Level,
            fault: None,
            peaks: VecDeque::new(),
            loudest_db: f32::NEG_INFINITY,
            hold: Hold::default(),
            notes: [0.0; 3],
            claps: 0,
            trace: VecDeque::new(),
            range: None,
        }
    }

    /// Begins at its end, with a range that may be somebody else's.
    pub fn confirming(range: VoiceRange) -> Self {
        Self {
            stage: CheckStage::Done,
            range: Some(range),
            ..Self::new(Listen::ToVoice)
        }
    }

    pub fn listens_for(&self) -> Listen {
        self.listen
    }

    pub fn stage(&self) -> CheckStage {
        self.stage
    }

    /// What keeps it at the first stage.
    pub fn fault(&self) -> Option<LevelFault> {
        self.fault
    }

    /// Once it is done, if it was of a voice.
    pub fn range(&self) -> Option<VoiceRange> {
        self.range
    }

    /// Whether its range was found earlier, and not just now.
    pub fn is_confirming(&self) -> bool {
        self.range.is_some() && self.peaks.is_empty()
    }

    /// The low note, while the high one is awaited.
    pub fn low_note(&self) -> Option<f32> {
        (self.stage == CheckStage::High).then_some(self.notes[1])
    }

    pub fn claps(&self) -> usize {
        self.claps
    }

    /// How much of the note has been held, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.hold.progress()
    }

    /// The MIDI note of each of the last moments, the latest first.
    pub fn trace(&self) -> impl Iterator<Item = Option<f32>> {
        self.trace.iter().copied()
    }

    /// Takes a [`Report::Level`].
    pub fn meter(&mut self, peak: f32) {
        if self.stage == CheckStage::Level {
            self.peaks.push_front(peak);
            self.peaks.truncate(Report::LEVELS_PER_SECOND as usize);
        }
    }

    pub fn hear(&mut self, heard: Heard) {
        match (self.listen, heard) {
            (Listen::ToVoice, Heard::Moment(moment)) => self.follow_voice(moment),
            (Listen::ForClaps, Heard::Clap) if self.stage == CheckStage::Level => self.count_clap(),
            _ => {}
        }
    }

    /// Leaves the first stage in spite of its fault.
    pub fn accept_level(&mut self) {
        if self.fault.is_some() {
            self.move_on();
        }
    }

    fn follow_voice(&mut self, moment: Moment) {
        let mut pitch = moment.midi();
        if pitch.is_some() {
            self.loudest_db = self.loudest_db.max(moment.level_db);
        }
        pitch.take_if(|_| moment.level_db < self.loudest_db - HUM_UNDER_DB);
        self.trace.push_front(pitch);
        self.trace.truncate(Self::TRACE_MOMENTS);
        if self.stage == CheckStage::Done {
            return;
        }
        let Some(note) = self.hold.push(pitch) else {
            return;
        };
        self.notes[self.stage as usize] = note;
        if self.stage == CheckStage::Level {
            self.fault = self.fault_of_voice();
        }
        match self.fault {
            // The singer is about to change the level.
            Some(_) => self.loudest_db = f32::NEG_INFINITY,
            None => self.move_on(),
        }
    }

    fn fault_of_voice(&mut self) -> Option<LevelFault> {
        let clipped = self.peaks.iter().filter(|&&it| it >= CLIPPED_PEAK).count();
        if 4 * clipped > self.peaks.len() {
            return Some(LevelFault::Clipping);
        }
        let is_quiet = median(self.peaks.make_contiguous()) < QUIET_PEAK;
        is_quiet.then_some(LevelFault::TooQuiet)
    }

    /// A clap that clips is found as well as any.
    fn count_clap(&mut self) {
        self.claps += 1;
        if self.claps < Self::CLAPS {
            return;
        }
        match self.peaks.iter().any(|&it| it >= QUIET_PEAK) {
            true => self.move_on(),
            false => (self.claps, self.fault) = (0, Some(LevelFault::TooQuiet)),
        }
    }

    fn move_on(&mut self) {
        (self.fault, self.hold) = Default::default();
        self.hold.await_breath();
        self.stage = match (self.listen, self.stage) {
            (Listen::ToVoice, CheckStage::Level) => CheckStage::Low,
            (Listen::ToVoice, CheckStage::Low) => CheckStage::High,
            _ => CheckStage::Done,
        };
        if (self.listen, self.stage) == (Listen::ToVoice, CheckStage::Done) {
            self.range = Some(VoiceRange::around(self.notes));
        }
    }
}
