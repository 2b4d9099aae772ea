//! Where the cursor goes, and what that does to the pen.

use super::entries::is_only_for_triplets;
use super::{Cursor, Jump, Manuscript};
use crate::score::Length;

impl Manuscript {
    pub(super) fn go(&mut self, jump: Jump) {
        let (Cursor { part, place, .. }, bars) = (self.cursor, self.bars());
        let stops = self.stops().into_iter();
        let from = |place: Length| stops.clone().find(|&stop| stop >= place);
        let bar_starts = bars.measures().into_iter().filter_map(|it| from(it.start));
        let to = match jump {
            Jump::Back => stops.clone().rfind(|&stop| stop < place),
            Jump::On => stops.clone().find(|&stop| stop > place),
            Jump::BarBack => bar_starts.filter(|&start| start < place).max(),
            Jump::BarOn => bar_starts.filter(|&start| start > place).min(),
            Jump::Start => Some(Length::ZERO),
            Jump::End => Some(self.entries().end()),
            Jump::OtherPart => {
                let other = (part + 1) % self.parts.len();
                // Whoever has written one part to its end goes on with the other where that stops.
                return self.move_to(other, place.min(self.parts[other].end()));
            }
        };
        self.move_to(part, to.unwrap_or(place));
    }

    /// A loose aim leaves no gap within a bar, unless the cursor was taken there.
    pub(super) fn point(&mut self, part: usize, place: Length) {
        let (part, bars) = (part.min(self.parts.len() - 1), self.bars());
        let place = place.clamp(Length::ZERO, bars.length() - Length::of_ticks(1));
        let last = self.parts[part].before(place + Length::of_ticks(1)).last();
        let landing = match last {
            Some(entry) if place < entry.end() => entry.start,
            _ => {
                let bar_line = place - bars.place_in_bar(place);
                let cursor = Some(self.cursor).filter(|it| it.part == part && it.place <= place);
                let starts = [last.map(|it| it.end()), cursor.map(|it| it.place)];
                (starts.into_iter().flatten()).fold(bar_line.max(Length::ZERO), Length::max)
            }
        };
        self.move_to(part, landing);
    }

    /// Triplets that were switched on for the next note stay on. Those of a beat stay behind.
    pub(super) fn move_to(&mut self, part: usize, place: Length) {
        if (part, place) != (self.cursor.part, self.cursor.place) {
            self.pen.is_triplet &= self.is_on_a_beat();
            (self.cursor.part, self.cursor.place, self.pen.is_picked) = (part, place, false);
            self.settle_cursor();
        }
        self.cursor.has_written = false;
    }

    /// Past what has just been written. What was switched on for that note alone goes off.
    pub(super) fn advance_to(&mut self, place: Length) {
        (self.cursor.place, self.cursor.has_written) = (place, true);
        self.pen.is_triplet &= !self.is_on_a_beat();
        (self.pen.is_rest, self.pen.inserts, self.pen.is_picked) = (false, false, false);
    }

    /// An edit may have taken away the place where it stood.
    pub(super) fn settle_cursor(&mut self) {
        let stop = self
            .stops()
            .into_iter()
            .rfind(|&it| it <= self.cursor.place);
        self.cursor.place = stop.unwrap_or_default();
        self.pen.is_triplet |= is_only_for_triplets(self.cursor.place);
    }

    pub(super) fn is_within_triplets(&self) -> bool {
        !self.is_on_a_beat()
            && self
                .entries()
                .has_triplets_at(self.cursor.place, self.bars())
    }

    fn is_on_a_beat(&self) -> bool {
        self.bars().beat_around(self.cursor.place).start == self.cursor.place
    }
}
