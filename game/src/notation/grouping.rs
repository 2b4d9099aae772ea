//! Which notes share a beam or a triplet.

use std::ops::Range;

use crate::score::{Bars, Base, Head, Length, Note};

/// What one of a note's beams does at its stem.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Beaming {
    Begins,
    Continues,
    Ends,
    StubToRight,
    StubToLeft,
}

/// Runs of flagged notes that start within one beat. A rest breaks a beam, as in theory books.
pub(super) fn beamed(notes: &[(Length, Note)], bars: Bars) -> Vec<Range<usize>> {
    let beat = |&(start, note): &(Length, Note)| {
        (note.head != Head::Rest && note.value.base.flags() > 0).then(|| bars.beat_around(start))
    };
    let beats = Vec::from_iter(notes.iter().map(beat));
    let (mut groups, mut first) = (Vec::new(), 0);
    for run in beats.chunk_by(|one, next| one.is_some() && one == next) {
        groups.extend((run.len() > 1).then_some(first..first + run.len()));
        first += run.len();
    }
    groups
}

/// The beams of the note at `index` in a `group`, from the outermost.
pub(super) fn beams_at(group: &[(Length, Note)], index: usize, bars: Bars) -> Vec<Beaming> {
    let flags = |index: usize| group.get(index).map_or(0, |it| it.1.value.base.flags());
    let (start, note) = group[index];
    // A stub points to the note with which it makes up a quaver.
    let starts_a_quaver = (bars.place_in_bar(start)).is_multiple_of(note.value.length() * 2);
    let points_right = index == 0 || index + 1 < group.len() && starts_a_quaver;
    let beam = |level| match (
        index > 0 && flags(index - 1) > level,
        flags(index + 1) > level,
    ) {
        (false, true) => Beaming::Begins,
        (true, true) => Beaming::Continues,
        (true, false) => Beaming::Ends,
        (false, false) if points_right => Beaming::StubToRight,
        (false, false) => Beaming::StubToLeft,
    };
    (0..flags(index)).map(beam).collect()
}

/// The notes and rests under each figure 3. One that is still being written may be short.
pub(super) fn triplets(notes: &[(Length, Note)], bars: Bars) -> Vec<Range<usize>> {
    let (mut groups, mut first) = (Vec::new(), 0);
    for (index, &(start, note)) in notes.iter().enumerate() {
        if !note.value.is_triplet {
            first = index + 1;
            continue;
        }
        let (group, end) = (&notes[first..=index], start + note.value.length());
        let (length, in_bar) = (end - notes[first].0, bars.place_in_bar(end));
        let are_semiquavers = group.iter().all(|it| it.1.value.base == Base::Semiquaver);
        let is_whole = length.is_multiple_of(Length::CROTCHET)
            || length.is_multiple_of(Length::QUAVER)
                && (are_semiquavers || in_bar.is_multiple_of(Length::CROTCHET));
        let goes_on = notes.get(index + 1).is_some_and(|it| it.1.value.is_triplet);
        if is_whole || !goes_on || in_bar == Length::ZERO {
            groups.push(first..index + 1);
            first = index + 1;
        }
    }
    groups
}
