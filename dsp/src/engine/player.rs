//! Plays one cue on a synth of its own, so that no other sound can take its voices.

use super::remote::CueId;
use super::transport::{BeatClock, Host, samples_per_beat};
use crate::midi::NoteSet;
use crate::synth::Synth;
use crate::{Address, Midi, Patch, Phrase, Role, Start};

/// Enough for a chord of eight over the tail of another.
const VOICES: usize = 16;

/// A loop may be too short to hold a whole beat, so a cue waits no longer than this many.
const LONGEST_WAIT_BEATS: f64 = 2.0;

/// What a player has to do next.
#[derive(Debug, Clone, Copy)]
pub(super) enum Action {
    Start,
    Play(Midi),
    Finish,
}

#[derive(Debug, Clone, Copy)]
enum Progress {
    Waiting {
        since: u64,
    },
    Playing(BeatClock),
    /// Finished or stopped; a tail may be left.
    Over,
}

pub(super) struct Player {
    pub(super) role: Role,
    /// The latest cue, until it is stopped.
    pub(super) cue: Option<CueId>,
    pub(super) synth: Synth,
    pub(super) sounding: NoteSet,
    phrase: Phrase,
    progress: Progress,
    next_note: usize,
    /// The beat at which each sounding note ends.
    ends: [f32; 128],
    sample_rate: f32,
}

impl Player {
    pub(super) fn new(role: Role, sample_rate: f32) -> Self {
        Self {
            role,
            cue: None,
            synth: Synth::new(VOICES, sample_rate),
            sounding: NoteSet::default(),
            phrase: Phrase::new(role, Patch::PLAIN, 120.0, []),
            progress: Progress::Over,
            next_note: 0,
            ends: [0.0; 128],
            sample_rate,
        }
    }

    pub(super) fn load(&mut self, cue: CueId, phrase: &Phrase, patch: &Patch, now: u64) {
        self.stop();
        self.synth.reset();
        self.synth.set_patch(patch, 0);
        self.cue = Some(cue);
        self.phrase = *phrase;
        self.progress = Progress::Waiting { since: now };
        self.next_note = 0;
        self.ends = [0.0; 128];
    }

    /// Fades out, and returns the cue if it had not finished.
    pub(super) fn stop(&mut self) -> Option<CueId> {
        let unfinished = self.cue.take().filter(|_| self.is_running());
        self.progress = Progress::Over;
        self.sounding = NoteSet::default();
        self.synth.fade_out();
        unfinished
    }

    pub(super) fn is_running(&self) -> bool {
        !matches!(self.progress, Progress::Over)
    }

    pub(super) fn playhead(&self, now: u64) -> Option<(CueId, f32)> {
        let Progress::Playing(clock) = self.progress else {
            return None;
        };
        Some((self.cue?, clock.beat_at(now) as f32))
    }

    fn samples_per_beat(&self, host: Option<Host>) -> f64 {
        match host {
            Some(host) if self.role == Role::Question => host.clock.samples_per_beat,
            _ => samples_per_beat(self.phrase.tempo_bpm, self.sample_rate),
        }
    }

    /// Takes up a change of tempo. Once started, a phrase plays on through loops and jumps.
    pub(super) fn follow(&mut self, host: Option<Host>, now: u64) {
        if let Progress::Playing(clock) = self.progress {
            let samples_per_beat = self.samples_per_beat(host);
            if samples_per_beat != clock.samples_per_beat {
                self.progress = Progress::Playing(BeatClock {
                    sample: now,
                    beat: clock.beat_at(now),
                    samples_per_beat,
                });
            }
        }
    }

    /// The next thing to do and its sample. At one sample, note-offs come before note-ons.
    pub(super) fn next(&self, host: Option<Host>, now: u64) -> Option<(u64, Action)> {
        let clock = match self.progress {
            Progress::Over => return None,
            Progress::Waiting { since } => {
                return Some((self.start_sample(since, host, now), Action::Start));
            }
            Progress::Playing(clock) => clock,
        };
        let at = |beat: f32| clock.sample_at(beat.into());
        let off = |note| Action::Play(Midi::NoteOff { note });
        let offs = self
            .sounding
            .notes()
            .map(|note| (at(self.ends[usize::from(note)]), off(note)));
        let on = self.phrase.notes().get(self.next_note).map(|next| {
            let on = Action::Play(Midi::NoteOn {
                note: next.midi_pitch,
                velocity: next.velocity,
            });
            // A pitch that is still sounding ends before it is struck again.
            (
                at(next.start_beats),
                if self.sounding.has(next.midi_pitch) {
                    off(next.midi_pitch)
                } else {
                    on
                },
            )
        });
        offs.chain(on)
            .chain([(at(self.phrase.length_beats), Action::Finish)])
            .min_by_key(|&(sample, _)| sample)
    }

    fn start_sample(&self, since: u64, host: Option<Host>, now: u64) -> u64 {
        match host {
            Some(Host {
                clock,
                is_playing: true,
            }) if self.phrase.start == Start::NextBeat => clock
                .next_beat(now)
                .min(since + (LONGEST_WAIT_BEATS * clock.samples_per_beat) as u64),
            _ => now,
        }
    }

    /// Does what [`Self::next`] said, `offset` samples into the cell.
    pub(super) fn perform(&mut self, action: Action, host: Option<Host>, now: u64, offset: usize) {
        match action {
            Action::Start => {
                self.progress = Progress::Playing(BeatClock {
                    sample: now,
                    beat: 0.0,
                    samples_per_beat: self.samples_per_beat(host),
                });
            }
            Action::Play(event) => {
                if let Midi::NoteOff { note } = event {
                    self.sounding.remove(note);
                } else if let Some(note) = self.phrase.notes().get(self.next_note) {
                    let end = &mut self.ends[usize::from(note.midi_pitch)];
                    // Two parts may share a pitch; it then lasts as long as the longer.
                    *end = end.max(note.end_beats());
                    self.sounding.insert(note.midi_pitch);
                    self.next_note += 1;
                }
                self.synth.midi(Address::channel(0), event, offset);
            }
            Action::Finish => self.progress = Progress::Over,
        }
    }
}
