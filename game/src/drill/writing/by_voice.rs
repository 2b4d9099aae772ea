//! Notes that are sung onto a staff, each with the value that is chosen.

use super::{Remark, Writing};
use crate::activity::Effects;
use crate::drill::Drill;
use crate::editor::Edit;
use crate::microphone::Heard;
use crate::score::Length;
use crate::sung_answer::{Reading, tunings};

impl Writing {
    /// The singer's octave is taken from their first note, which is the one nearest to the note before
    /// it. After that a leap stands, unless it is a seventh or more: that is a voice out of its range.
    fn keys_of(&mut self, sung: &[u8]) -> Vec<Edit> {
        let (cursor, before) = (self.manuscript().cursor, self.manuscript().pitch_before());
        let mut before = before.map_or(60, |it| i16::from(it.midi()));
        let shift = &mut self.sung_shifts[cursor.part];
        shift.take_if(|_| cursor.place == Length::ZERO);
        let key = |&note: &u8| {
            let note = i16::from(note);
            let nearest = (before - note + 6).div_euclid(12) * 12;
            let is_plain = |shift: &i16| matches!((note + shift - before).abs(), 0..=9 | 12);
            before = note + *shift.insert(shift.filter(is_plain).unwrap_or(nearest));
            Edit::Key(before.clamp(0, 127) as u8)
        };
        sung.iter().map(key).collect()
    }
}

impl Drill {
    /// What is sung in one breath is written once that ends, and undone as one.
    pub(in crate::drill) fn hear_on_a_staff(&mut self, heard: Heard, out: &mut Effects) {
        let (Some(exercise), Some(writing)) = (&self.exercise, &mut self.writing) else {
            return;
        };
        let is_in_level = |&note: &u8| {
            let mut degrees = exercise.choices.iter();
            degrees.any(|it| it.is_played_by(exercise.question.key, &[note]))
        };
        let read = |pitches: &[f32]| {
            let mut readings = tunings(pitches, true);
            let likeliest = readings.iter().position(|it| it.iter().all(is_in_level));
            let notes = readings.swap_remove(likeliest.unwrap_or(0));
            Some(Reading {
                answer: notes.clone(),
                notes,
                may_go_on: false,
            })
        };
        let Some(notes) = self.voice.hear(heard, read) else {
            return;
        };
        let keys = writing.keys_of(&notes);
        writing.remark = None;
        match writing.editor.apply_as_one(&keys) {
            Ok(()) => out.announce(writing.manuscript().cursor_words(self.naming)),
            Err(refusal) => self.remark(Remark::Refused(refusal), out),
        }
    }
}
