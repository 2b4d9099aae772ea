//! Which pitch a letter, a line or a piano key stands for.

use std::ops::RangeInclusive;

use super::{Manuscript, Refusal};
use crate::score::{Head, Length};
use crate::theory::{Interval, Key, Letter, NoteName, Pitch};

/// Lines and spaces down from the top line: five ledger lines either way.
const PLACES: RangeInclusive<i16> = -10..=18;
const OCTAVE_STEPS: i16 = 7;

impl Manuscript {
    pub(super) fn can_hold(&self, part: usize, head: Head) -> bool {
        match (head, self.blank.parts[part].clef) {
            (Head::Rest, _) | (Head::Drum, None) => true,
            (Head::Pitch(pitch), Some(clef)) => PLACES.contains(&clef.place(pitch)),
            (Head::Drum, Some(_)) | (Head::Pitch(_), None) => false,
        }
    }

    fn held(&self, pitch: Pitch) -> Result<Head, Refusal> {
        let head = Some(Head::Pitch(pitch)).filter(|&it| self.can_hold(self.cursor.part, it));
        head.ok_or(Refusal::OffTheStaff)
    }

    /// The last before the cursor, or else the given one.
    pub(crate) fn pitch_before(&self) -> Option<Pitch> {
        let mut before = self.entries().before(self.cursor.place).iter().rev();
        (before.find_map(|entry| entry.head.pitch())).or(self.given[self.cursor.part])
    }

    /// What is written when no pitch is named.
    pub(super) fn repeated_head(&self) -> Head {
        let there = self.at_cursor().map(|index| self.entries().all[index].head);
        match there.and_then(Head::pitch).or(self.pitch_before()) {
            Some(pitch) => Head::Pitch(pitch),
            None if self.is_for_drum() && !self.pen.is_rest => Head::Drum,
            None => Head::Rest,
        }
    }

    pub(super) fn nearest(&self, letter: Letter) -> Result<Head, Refusal> {
        let from = self.pitch_before().map_or(0, Pitch::staff_steps);
        let up = (letter as i16 - from + 3).rem_euclid(OCTAVE_STEPS) - 3;
        self.on_line(from + up, self.cursor.place)
    }

    /// Spelled for the key, and brought within reach of the staff by octaves.
    pub(super) fn played(&self, midi: u8) -> Result<Head, Refusal> {
        let pitch = self.key()?.spell(midi.min(127));
        let moved = |octaves: i16| {
            self.held(pitch + Interval::UNISON.plus_octaves(octaves))
                .ok()
        };
        let nearest = (0..10).find_map(|octaves| moved(octaves).or(moved(-octaves)));
        nearest.ok_or(Refusal::OffTheStaff)
    }

    /// What a note at `place`, so many `steps` above middle C, is if it has no accidental of its
    /// own: as the last on that line in its bar, or else as the key signature has it.
    pub(super) fn on_line(&self, steps: i16, place: Length) -> Result<Head, Refusal> {
        let (key, bar_line) = (self.key()?, place - self.bars().place_in_bar(place));
        let before = self.entries().before(place);
        let given = self.given[self.cursor.part].filter(|_| before.is_empty());
        let is_tied_into = |index: usize| index > 0 && before[index - 1].is_tied;
        let struck = (0..before.len())
            .rev()
            .filter(|&index| !is_tied_into(index));
        let in_bar = struck
            .map(|index| before[index])
            .take_while(|it| it.start >= bar_line);
        let mut earlier = in_bar.filter_map(|entry| entry.head.pitch()).chain(given);
        let steps = steps.clamp(-4 * OCTAVE_STEPS, 5 * OCTAVE_STEPS);
        let in_force = earlier.find(|pitch| pitch.staff_steps() == steps);
        self.held(in_force.unwrap_or(in_key(key, steps)))
    }

    pub(super) fn step(&mut self, by: i16) -> Result<(), Refusal> {
        let (index, pitch) = self.pitched_target()?;
        let entries = self.entries();
        let struck_at = entries.all[entries.tied_with(index).start].start;
        let head = match by % OCTAVE_STEPS {
            0 if by.unsigned_abs() <= OCTAVE_STEPS.unsigned_abs() => {
                self.held(pitch + Interval::UNISON.plus_octaves(by / OCTAVE_STEPS))
            }
            _ => self.on_line(pitch.staff_steps().saturating_add(by), struck_at),
        };
        self.change_head(index, head?);
        Ok(())
    }

    pub(super) fn alter(&mut self, sharps: i8) -> Result<(), Refusal> {
        let (index, pitch) = self.pitched_target()?;
        let name = NoteName::new(pitch.name.letter(), sharps.clamp(-2, 2));
        self.change_head(index, Head::Pitch(Pitch { name, ..pitch }));
        Ok(())
    }

    fn pitched_target(&self) -> Result<(usize, Pitch), Refusal> {
        self.key()?;
        let pitched = |index: usize| Some((index, self.entries().all[index].head.pitch()?));
        self.target().and_then(pitched).ok_or(Refusal::NoNote)
    }

    fn key(&self) -> Result<Key, Refusal> {
        self.blank.key.ok_or(Refusal::NoPitch)
    }
}

fn in_key(key: Key, steps: i16) -> Pitch {
    let tonic = key.relative_major().in_octave(4);
    let steps = steps - tonic.staff_steps();
    let alteration = Interval::new(steps, 0).alteration();
    tonic + Interval::new(steps, -alteration)
}
