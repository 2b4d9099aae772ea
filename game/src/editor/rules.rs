//! What each edit does to a manuscript.

use super::entries::{Entries, Entry, is_only_for_triplets};
use super::{Cursor, Edit, Manuscript, Refusal};
use crate::score::{Base, Head, Length, Value};

impl Manuscript {
    /// What `edit` would make of it. Undoing and redoing are the editor's business.
    pub fn after(&self, edit: Edit) -> Result<Self, Refusal> {
        let mut after = self.clone();
        after.apply(edit)?;
        after.entries_mut().drop_loose_ties();
        after.check()?;
        after.settle_cursor();
        Ok(after)
    }

    fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Pick(base) => (self.pen.base, self.pen.is_picked) = (base, true),
            Edit::Value(base) => self.take_value(base)?,
            Edit::Triplet => self.switch_triplets()?,
            Edit::Insert => self.pen.inserts ^= true,
            Edit::Note => self.write(self.repeated_head())?,
            Edit::Letter(_) | Edit::Key(_) if self.is_for_drum() => self.apply(Edit::Note)?,
            Edit::Letter(letter) => self.write(self.nearest(letter)?)?,
            Edit::Key(midi) => self.write(self.played(midi)?)?,
            Edit::Rest if self.is_for_drum() => self.pen.is_rest ^= true,
            Edit::Rest => self.write(Head::Rest)?,
            Edit::Step(by) => self.step(by)?,
            Edit::Accidental(sharps) => self.alter(sharps)?,
            Edit::Dot => self.dot()?,
            Edit::Tie => self.tie()?,
            Edit::Erase => drop(self.erase()?),
            Edit::Delete => self.delete()?,
            Edit::Clear => {
                self.parts.fill(Entries::default());
                (self.cursor, self.pen.is_triplet) = (Cursor::default(), false);
            }
            Edit::Undo | Edit::Redo => {}
            Edit::Go(jump) => self.go(jump),
            Edit::Point { part, place } => self.point(part, place),
            Edit::Put { part, place, steps } => self.put(part, place, steps)?,
        }
        Ok(())
    }

    fn take_value(&mut self, base: Base) -> Result<(), Refusal> {
        self.apply(Edit::Pick(base))?;
        let is_moved_to = |_: &usize| !self.cursor.has_written && !self.pen.inserts;
        match self.at_cursor().filter(is_moved_to) {
            _ if self.is_for_drum() => self.apply(Edit::Note),
            Some(index) => {
                self.resize(index, self.pen_length()?);
                self.pen.is_picked = false;
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn switch_triplets(&mut self) -> Result<(), Refusal> {
        if !self.bars().metre.is_simple() {
            return Err(Refusal::NoTriplets);
        } else if is_only_for_triplets(self.cursor.place) {
            return Err(Refusal::UnfinishedTriplet);
        }
        (self.pen.is_triplet, self.pen.is_picked) = (!self.pen.is_triplet, true);
        if self.pen.is_triplet && self.pen.base.length() > Length::QUAVER {
            self.pen.base = Base::Quaver;
        }
        Ok(())
    }

    fn pen_length(&self) -> Result<Length, Refusal> {
        let value = self.pen.value();
        match is_only_for_triplets(self.cursor.place) && !value.is_triplet {
            true => Err(Refusal::UnfinishedTriplet),
            false => Ok(value.length()),
        }
    }

    /// A note that is there keeps its value, so that pitches can be hung on a rhythm.
    fn write(&mut self, head: Head) -> Result<(), Refusal> {
        let (start, bars, pen) = (self.cursor.place, self.bars(), self.pen);
        let keeps_value = !(pen.is_picked || pen.inserts || self.is_for_drum());
        if start == bars.length() {
            return Err(Refusal::AtTheEnd);
        } else if let Some(index) = self.at_cursor().filter(|_| keeps_value) {
            let end = self.change_head(index, head);
            self.advance_to(end);
            return Ok(());
        }
        let entry = Entry {
            start,
            length: self.pen_length()?,
            head,
            is_tied: false,
        };
        match pen.inserts {
            true => self.entries_mut().insert(entry)?,
            false => self.entries_mut().write_over(entry, bars),
        }
        self.advance_to(entry.end());
        Ok(())
    }

    /// Of the entry and all that are tied to it. Returns where they end.
    pub(super) fn change_head(&mut self, index: usize, head: Head) -> Length {
        let entries = self.entries_mut();
        let tied = entries.tied_with(index);
        let end = entries.all[tied.end - 1].end();
        entries.all[tied].iter_mut().for_each(|it| it.head = head);
        end
    }

    fn resize(&mut self, index: usize, length: Length) {
        let (old, bars) = (self.entries().all[index], self.bars());
        self.entries_mut().write_over(Entry { length, ..old }, bars);
        if self.cursor.place != old.start {
            self.advance_to(old.start + length);
        }
    }

    fn dot(&mut self) -> Result<(), Refusal> {
        let index = self.target().ok_or(Refusal::NoNote)?;
        let Entry { start, length, .. } = self.entries().all[index];
        let is_triplet = self.entries().has_triplets_at(start, self.bars());
        let value = Value::lasting(length, is_triplet).filter(|it| it.base != Base::Semiquaver);
        let mut value = value.ok_or(Refusal::NoDot)?;
        value.is_dotted ^= true;
        self.resize(index, value.length());
        Ok(())
    }

    fn tie(&mut self) -> Result<(), Refusal> {
        let index = self.target().ok_or(Refusal::NoNote)?;
        let entry = self.entries().all[index];
        if self.entries().starting_at(entry.end()).is_none() {
            self.move_to(self.cursor.part, entry.end());
            self.write(entry.head)?;
        }
        let entries = self.entries_mut();
        entries.all[index].is_tied ^= true;
        entries.may_tie(index).then_some(()).ok_or(Refusal::NoTie)
    }

    /// From a gap it reaches back to the last note.
    fn erase(&mut self) -> Result<Entry, Refusal> {
        let last = self
            .entries()
            .before(self.cursor.place)
            .len()
            .checked_sub(1);
        let index = self.target().or(last).ok_or(Refusal::NoNote)?;
        let entry = self.entries_mut().all.remove(index);
        (self.cursor.place, self.cursor.has_written) = (entry.start, false);
        self.pen.is_triplet = self.is_within_triplets();
        Ok(entry)
    }

    fn delete(&mut self) -> Result<(), Refusal> {
        let (place, entries) = (self.cursor.place, self.entries());
        let gap = match entries.all.get(entries.before(place).len()) {
            Some(next) if self.in_hand().is_none() => place..next.start,
            _ => self.erase().map(|entry| entry.start..entry.end())?,
        };
        self.entries_mut().close(gap)
    }

    fn put(&mut self, part: usize, place: Length, steps: i16) -> Result<(), Refusal> {
        let before = (self.cursor.part, self.selected());
        self.point(part, place);
        let is_selected = before == (self.cursor.part, Some(self.cursor.place));
        let head = match self.is_for_drum() {
            true => self.repeated_head(),
            false => self.on_line(steps, self.cursor.place)?,
        };
        let Some(index) = self.at_cursor().filter(|_| !self.pen.inserts) else {
            return self.write(head);
        };
        let old = self.entries().all[index].head.pitch();
        let is_meant = match old.map(|pitch| pitch.staff_steps().abs_diff(steps)) {
            Some(0) => false,
            // A head reaches into the line or space on either side.
            Some(1) | None => is_selected,
            Some(_) => true,
        };
        if is_meant {
            self.change_head(index, head);
        }
        Ok(())
    }
}
