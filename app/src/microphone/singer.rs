//! Whose voice it is, and how much of it has been checked. One person's range never stands in for
//! another's.

use game::microphone::{Listen, VoiceCheck, VoiceRange};

use super::ranges::VoiceRanges;
use crate::store::{Document, Id};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Singer {
    /// It may be somebody else in each run, so their range is shown before it is used.
    #[default]
    Unnamed,
    Profile(Id),
    /// Nothing of a pupil is kept outside their class, so their range lasts until they sign out.
    Pupil(Id),
}

/// Since the singer came.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
enum Checked {
    #[default]
    Nothing,
    Level,
    /// With no range if it was skipped.
    Voice(Option<VoiceRange>),
}

#[derive(Default)]
pub(crate) struct Singers {
    pub(crate) file: Document<VoiceRanges>,
    singer: Singer,
    checked: Checked,
}

impl Singers {
    /// Returns whether it is somebody new.
    pub(crate) fn follow(&mut self, singer: Singer) -> bool {
        let is_new = std::mem::replace(&mut self.singer, singer) != singer;
        if is_new {
            self.checked = Checked::Nothing;
        }
        is_new
    }

    /// The one to put questions in.
    pub(crate) fn range(&self) -> Option<VoiceRange> {
        match (self.checked, self.singer) {
            (Checked::Voice(range), _) => range,
            (_, Singer::Profile(_)) => self.kept_range(),
            _ => None,
        }
    }

    pub(crate) fn kept_range(&self) -> Option<VoiceRange> {
        self.file.value().of(self.profile()?)
    }

    /// Where the range is kept, if anywhere.
    fn profile(&self) -> Option<Option<Id>> {
        match self.singer {
            Singer::Unnamed => Some(None),
            Singer::Profile(id) => Some(Some(id)),
            Singer::Pupil(_) => None,
        }
    }

    /// What must come before the singer is listened to.
    pub(crate) fn due_check(&self, listen: Listen) -> Option<VoiceCheck> {
        match (listen, self.checked, self.kept_range()) {
            (_, Checked::Voice(_), _) | (Listen::ForClaps, Checked::Level, _) => None,
            (_, _, None) => Some(VoiceCheck::new(listen)),
            (Listen::ToVoice, _, Some(range)) if self.singer == Singer::Unnamed => {
                Some(VoiceCheck::confirming(range))
            }
            _ => None,
        }
    }

    /// Takes a check that is done or skipped.
    pub(crate) fn end_check(&mut self, check: &VoiceCheck) {
        match (check.range(), check.listens_for()) {
            (Some(range), _) => self.set_range(range),
            (None, Listen::ToVoice) => self.checked = Checked::Voice(self.range()),
            (None, Listen::ForClaps) => self.checked = Checked::Level,
        }
    }

    pub(crate) fn set_range(&mut self, range: VoiceRange) {
        let range = range.usable();
        self.checked = Checked::Voice(Some(range));
        if let Some(profile) = self.profile() {
            self.change_file(|ranges| ranges.set(profile, range));
        }
    }

    pub(crate) fn poll(&mut self, is_deleted: impl Fn(Id) -> bool) {
        self.file.poll();
        self.change_file(|ranges| ranges.forget(is_deleted));
    }

    fn change_file(&mut self, change: impl FnOnce(&mut VoiceRanges)) {
        let mut ranges = self.file.value().clone();
        change(&mut ranges);
        self.file.save(&ranges);
    }
}
