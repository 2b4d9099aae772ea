//! From what sounds to what is written: values that let a reader see the beats.

use std::ops::Range;

use super::{Bars, Head, Length, Line, Note, Tone, Value};

impl Line {
    /// `tones`, with rests between them and up to the end of the `bars`. They are in order, do not
    /// overlap, and start and end on a semiquaver or, in simple time, a triplet one.
    pub fn spelled(tones: &[Tone], bars: Bars) -> Self {
        let edges = tones.iter().flat_map(|tone| [tone.start, tone.end()]);
        let speller = Speller::new(bars, edges);
        let (mut notes, mut place) = (Vec::new(), Length::ZERO);
        for tone in tones {
            notes.extend(speller.notes(Head::Rest, place..tone.start));
            notes.extend(speller.notes(tone.head(), tone.start..tone.end()));
            place = tone.end();
        }
        notes.extend(speller.notes(Head::Rest, place..bars.length()));
        Self { notes }
    }
}

pub(crate) struct Speller {
    bars: Bars,
    triplet_beats: Vec<Range<Length>>,
}

impl Speller {
    /// For notes that start and end at these `edges`.
    pub(crate) fn new(bars: Bars, edges: impl Iterator<Item = Length>) -> Self {
        let off_the_grid = edges.filter(|it| !it.is_multiple_of(Length::SEMIQUAVER));
        Self {
            bars,
            triplet_beats: off_the_grid.map(|it| bars.beat_around(it)).collect(),
        }
    }

    /// Takes the longest value that may stand at each place.
    pub(crate) fn notes(&self, head: Head, span: Range<Length>) -> Vec<Note> {
        let (mut notes, mut start) = (Vec::new(), span.start);
        while let Some(value) = self.longest(head, start..span.end) {
            start += value.length();
            notes.push(Note {
                head,
                value,
                is_tied: head != Head::Rest && start < span.end,
            });
        }
        notes
    }

    fn longest(&self, head: Head, span: Range<Length>) -> Option<Value> {
        let (start, is_triplet) = (span.start, self.is_in_triplets(span.start));
        let beat = self.bars.beat_around(start);
        let to_bar_line = self.bars.metre.bar() - self.bars.place_in_bar(start);
        let lengths = (1..=to_bar_line.min(span.end - start).ticks()).rev();
        let values = lengths.filter_map(|it| Value::lasting(Length::of_ticks(it), is_triplet));
        values.into_iter().find(|value| {
            let end = start + value.length();
            let grid = Length::SEMIQUAVER * if is_triplet { 2 } else { 3 } / 3;
            value.length().is_multiple_of(grid)
                && match (head, end <= beat.end) {
                    (Head::Rest, true) => is_clear_rest(*value, start, &beat),
                    (Head::Rest, false) => self.is_half_a_bar(start..end),
                    (_, true) => true,
                    (_, false) => !is_triplet && self.may_cross_beats(start..end),
                }
        })
    }

    fn may_cross_beats(&self, span: Range<Length>) -> bool {
        let metre = self.bars.metre;
        let start = self.bars.place_in_bar(span.start);
        let end = start + (span.end - span.start);
        let is_on = |grid| start.is_multiple_of(grid) && end.is_multiple_of(grid);
        let hides_the_middle = metre.middle().is_some_and(|it| start < it && it < end);
        let last_beat = self.bars.beat_around(span.end);
        if last_beat.start != span.end && self.is_in_triplets(span.end) {
            false
        } else if metre.is_compound() {
            is_on(metre.beat()) && (!hides_the_middle || start == Length::ZERO)
        } else if metre.is_simple() {
            let is_short = end - start <= Length::DOTTED_CROTCHET;
            is_on(Length::CROTCHET) && (!hides_the_middle || metre.count() == 4)
                || is_on(Length::QUAVER) && is_short && !hides_the_middle
        } else {
            false
        }
    }

    fn is_half_a_bar(&self, span: Range<Length>) -> bool {
        let (metre, length) = (self.bars.metre, span.end - span.start);
        metre.middle() == Some(length)
            && length * 2 == metre.bar()
            && self.bars.place_in_bar(span.start).is_multiple_of(length)
    }

    pub(crate) fn is_in_triplets(&self, place: Length) -> bool {
        self.triplet_beats.iter().any(|beat| beat.contains(&place))
    }
}

/// Within a beat a rest fills it, or else has no dot and starts at a multiple of its own length.
fn is_clear_rest(value: Value, start: Length, beat: &Range<Length>) -> bool {
    value.length() == beat.end - beat.start
        || !value.is_dotted && (start - beat.start).is_multiple_of(value.length())
}
