//! The game by voice: the vet follows the singer's pitch, and a held note sprays its tooth.
//!
//! The game cannot hear while it sounds. So it has no beep, and the worm eats only in silence.

use std::ops::RangeInclusive;

use super::aim::Aim;
use super::{HippoTeeth, Phase, TEETH, VoiceLevel};
use crate::activity::{Effects, Surroundings};
use crate::cue::{Passage, Reveal, USUAL_TEMPO_BPM};
use crate::input::Action;
use crate::microphone::{Heard, Microphone, VoiceRange};
use crate::pool::key_for;
use crate::theory::Naming;
use crate::topic::Step;

const NOTE_BEATS: f32 = 1.5;
/// So that the last of the three notes is not taken for the worm's.
const REST_BEATS: f32 = 1.5;

/// None of it is stored.
#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Singer {
    microphone: Microphone,
    range: Option<VoiceRange>,
    /// The latest moment was lost to the game's own sound.
    is_drowned: bool,
    sounding_step: Option<usize>,
    /// The tooth of each step of the latest passage.
    played_teeth: Vec<usize>,
    aim: Aim,
}

/// What the display shows of the singer. Places are in hundredths of the way from tooth to tooth.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Singing {
    pub level: VoiceLevel,
    /// The game stands still unless it is open.
    pub microphone: Microphone,
    /// Where the voice is, from 0 at the first tooth.
    pub place: Option<i32>,
    /// Where it is in tune with each tooth.
    pub zones: [RangeInclusive<i32>; TEETH],
    /// How near each tooth is to being sprayed, up to 100.
    pub charges: [u8; TEETH],
    /// The tooth whose note is being played.
    pub sounding: Option<usize>,
}

impl Singer {
    pub(super) fn follow(&mut self, surroundings: &Surroundings) {
        (self.microphone, self.range) = (surroundings.microphone, surroundings.voice_range);
        self.sounding_step = surroundings.sounding_step;
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self.microphone, Microphone::Off | Microphone::Unavailable)
    }

    pub(super) fn is_deaf(&self) -> bool {
        self.is_drowned || self.sounding_step.is_some()
    }

    /// What the first tooth's MIDI note may be, for all three to lie in the singer's range, and
    /// clear of its ends where there is room.
    fn first_notes(&self, level: VoiceLevel) -> RangeInclusive<u8> {
        let VoiceRange { lowest, highest } = self.range.unwrap_or(VoiceRange::CHILD);
        let highest = lowest.max(highest.saturating_sub(level.semitones()[TEETH - 1]));
        let margin = (highest - lowest) / 5;
        lowest + margin..=highest - margin
    }
}

impl HippoTeeth {
    /// Each tooth's MIDI note, in the octave that is nearest to the middle of the singer's range.
    pub(super) fn notes_of_teeth(&self, level: VoiceLevel) -> [u8; TEETH] {
        let (lowest, highest) = self.singer.first_notes(level).into_inner();
        let below = lowest.midpoint(highest).saturating_sub(5);
        let first = below + (self.key.pitch_class() + 12 - below % 12) % 12;
        level.semitones().map(|above| first + above)
    }

    /// Another key that the singer can reach, if there is one.
    pub(super) fn move_teeth(&mut self, level: VoiceLevel) {
        let firsts = self.singer.first_notes(level);
        let others = Vec::from_iter(firsts.filter(|it| it % 12 != self.key.pitch_class()));
        if let Some(first) = self.dice.pick(&others) {
            (self.key, self.key_is_new) = (key_for(&self.items, first), true);
        }
    }

    /// Goes on to the three notes, the worm's own or the hunt, whichever is next.
    pub(super) fn start_sung_hunt(&mut self, level: VoiceLevel, out: &mut Effects) {
        if !(self.singer.first_notes(level)).contains(&self.notes_of_teeth(level)[0]) {
            self.move_teeth(level);
        }
        self.singer.aim = Aim::default();
        if std::mem::take(&mut self.key_is_new) {
            self.phase = Phase::Cadence;
            return self.play_teeth(level, out);
        }
        let name = self.items[self.worm.tooth].label(Naming::default());
        out.announce(format!("Tooth {}: sing {name}.", self.worm.tooth + 1));
        self.phase = Phase::Hunting;
        if level.is_echo() {
            self.phase = Phase::Calling { spray_held: false };
            self.play_worm(level, out);
        }
    }

    /// Nothing but a voice moves or sprays.
    pub(super) fn handle_by_voice(&mut self, level: VoiceLevel, action: Action, out: &mut Effects) {
        match action {
            _ if self.phase != Phase::Hunting => {}
            Action::Replay => self.play_worm(level, out),
            Action::ReplayContext => self.play_teeth(level, out),
            _ => {}
        }
    }

    fn play_teeth(&mut self, level: VoiceLevel, out: &mut Effects) {
        let rests = self.phase == Phase::Cadence && level.is_echo();
        self.play_notes(level, Vec::from_iter(0..TEETH), rests, out);
    }

    /// Where the notes are to be remembered, the worm has none of its own.
    fn play_worm(&mut self, level: VoiceLevel, out: &mut Effects) {
        match level.is_echo() {
            true => self.play_notes(level, vec![self.worm.tooth], false, out),
            false => self.play_teeth(level, out),
        }
    }

    fn play_notes(&mut self, level: VoiceLevel, teeth: Vec<usize>, rests: bool, out: &mut Effects) {
        let notes = self.notes_of_teeth(level);
        let step = |&tooth: &usize| Step::new([self.key.spell(notes[tooth])], NOTE_BEATS);
        let rest = rests.then(|| Step::rest(REST_BEATS));
        out.play(Passage {
            tempo_bpm: Some(USUAL_TEMPO_BPM),
            ..Passage::new(teeth.iter().map(step).chain(rest), Reveal::Notes)
        });
        self.singer.played_teeth = teeth;
    }

    /// Returns whether the game must stand still. It is not paused, since that would close a
    /// microphone that may be about to come back. One that is switched on anew hears the notes again.
    pub(super) fn waits_for_microphone(&mut self) -> bool {
        if self.singer.microphone == Microphone::Off {
            self.key_is_new = true;
            if !matches!(self.phase, Phase::Waiting { .. }) {
                self.phase = Phase::Waiting { ticks_left: 0 };
            }
        }
        self.singer.microphone != Microphone::Open
    }

    pub(super) fn hear_singer(&mut self, level: VoiceLevel, heard: Heard, out: &mut Effects) {
        let moment = match heard {
            Heard::Moment(moment) => Some(moment),
            Heard::OwnSound => None,
            Heard::Clap => return,
        };
        self.singer.is_drowned = moment.is_none();
        let Some(moment) = moment.filter(|_| !self.singer.is_deaf()) else {
            return self.singer.aim.drop_charge();
        };
        let (first, may_spray) = (f32::from(self.key.pitch_class()), self.may_spray());
        let aim = &mut self.singer.aim;
        aim.push(moment.midi().map(|it| it - first), level);
        self.vet = aim.nearest_tooth(level).unwrap_or(self.vet);
        if !may_spray {
            aim.drop_charge();
        } else if let Some(tooth) = aim.take_spray() {
            self.let_out_cloud(tooth, out);
        }
    }

    /// As a MIDI note in the teeth's octave.
    pub(super) fn sung_pitch(&self, level: VoiceLevel) -> Option<f32> {
        let above = self.singer.aim.pitch().filter(|_| !self.singer.is_deaf())?;
        Some(f32::from(self.notes_of_teeth(level)[0]) + above)
    }

    pub(super) fn singing(&self, level: VoiceLevel) -> Singing {
        let (singer, semitones) = (&self.singer, level.semitones().map(f32::from));
        let place = |pitch: f32| {
            let from = usize::from(pitch > semitones[1]);
            let share = (pitch - semitones[from]) / (semitones[from + 1] - semitones[from]);
            (100.0 * (from as f32 + share)).round() as i32
        };
        let ((held, charge), tolerance) = (singer.aim.charge(), level.tolerance_semitones());
        let pitch = singer.aim.pitch();
        Singing {
            level,
            microphone: singer.microphone,
            place: pitch.filter(|_| !singer.is_deaf()).map(place),
            zones: semitones.map(|it| place(it - tolerance)..=place(it + tolerance)),
            charges: std::array::from_fn(|it| u8::from(it == held) * (100.0 * charge) as u8),
            sounding: (singer.sounding_step).and_then(|it| singer.played_teeth.get(it).copied()),
        }
    }

    /// A word or two for someone who is hunting.
    pub(super) fn advice_to_singer(&self, level: VoiceLevel) -> &'static str {
        let (aim, tooth) = (&self.singer.aim, self.worm.tooth);
        match aim.pitch().filter(|_| !self.singer.is_deaf()) {
            _ if self.cloud.is_some() => "",
            _ if self.singer.sounding_step.is_some() => "Listen...",
            None => "Sing!",
            Some(_) if aim.tooth_in_tune(level) == Some(tooth) => "Hold it!",
            Some(pitch) if pitch < level.semitones()[tooth].into() => "Higher",
            Some(_) => "Lower",
        }
    }
}
