//! The notes that a singer meant, out of one breath. Talk and noise have none.

use crate::microphone::Moment;
use crate::sung::SungNote;

// In moments.
const SHORTEST_NOTE: usize = 13;
/// Some note lasts so long in any singing, and hardly a syllable of talk does.
const LONG_NOTE: usize = 30;
/// No one holds a note of an answer for longer: it is a fan, or the mains.
const LONGEST_NOTE: usize = 600;
const LONGEST_CONSONANT: usize = 15;
/// A step on the way into a note or off it is shorter than this, and far shorter than the note.
const LONGEST_SCOOP: usize = 20;

const SAME_NOTE_SEMITONES: f32 = 0.6;
const WIDEST_SCOOP_SEMITONES: f32 = 2.5;
/// Whatever is so far under the loudest note comes from elsewhere in the room.
const FAINT_DB: f32 = 18.0;
/// Of the voice. Talk glides, and so spends less of its time on notes.
const LEAST_SHARE_HELD: f32 = 0.7;

/// As MIDI notes with a fraction. A note that is sung twice comes twice.
pub(super) fn pitches(track: &[Moment]) -> Vec<f32> {
    let mut notes = joined(SungNote::all_in(track));
    notes.retain(|it| (SHORTEST_NOTE..=LONGEST_NOTE).contains(&it.moments.len()));
    let level_db = |note: &SungNote| track[note.moments.start + note.moments.len() / 2].level_db;
    let faint_db = notes.iter().map(level_db).fold(f32::MIN, f32::max) - FAINT_DB;
    notes.retain(|it| level_db(it) > faint_db);

    let is_voice = |it: &&Moment| it.hz.is_some() && it.level_db > faint_db;
    let voiced = track.iter().filter(is_voice).count();
    let held: usize = notes.iter().map(|it| it.moments.len()).sum();
    let is_sung = held as f32 >= LEAST_SHARE_HELD * voiced as f32
        && notes.iter().any(|it| it.moments.len() >= LONG_NOTE);
    let is_meant = |note: &&SungNote| is_sung && !notes.iter().any(|it| is_scoop_of(note, it));
    notes.iter().filter(is_meant).map(|it| it.pitch).collect()
}

/// Mends notes that a drift or a bad frame has cut.
fn joined(pieces: Vec<SungNote>) -> Vec<SungNote> {
    let mut notes: Vec<SungNote> = Vec::new();
    for piece in pieces {
        let goes_on = |last: &&mut SungNote| {
            let is_scrap = last.moments.len().min(piece.moments.len()) < SHORTEST_NOTE;
            let gap = piece.moments.start - last.moments.end;
            (piece.pitch - last.pitch).abs() <= SAME_NOTE_SEMITONES
                && gap <= if is_scrap { LONGEST_CONSONANT } else { 0 }
        };
        match notes.last_mut().filter(goes_on) {
            Some(last) => {
                let [before, added] = [&*last, &piece].map(|it| it.moments.len() as f32);
                last.pitch += (piece.pitch - last.pitch) * added / (before + added);
                last.moments.end = piece.moments.end;
            }
            None => notes.push(piece),
        }
    }
    notes
}

fn is_scoop_of(scoop: &SungNote, note: &SungNote) -> bool {
    let (own, other) = (&scoop.moments, &note.moments);
    let gap = (own.start.abs_diff(other.end)).min(other.start.abs_diff(own.end));
    own.len() <= LONGEST_SCOOP
        && 5 * own.len() <= 2 * other.len()
        && gap <= 1
        && (scoop.pitch - note.pitch).abs() <= WIDEST_SCOOP_SEMITONES
}
