//! Each profile's range. The app and the plugin share its file, which goes into no project, since
//! a project may be opened by anybody.

use std::collections::BTreeMap;

use game::microphone::VoiceRange;
use game::stored_form;

use crate::store::{Id, Merge, Versioned};

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct VoiceRanges {
    unnamed: Option<VoiceRange>,
    profiles: BTreeMap<Id, VoiceRange>,
}

stored_form! {
    #[serde(default)]
    struct VoiceRanges {
        "unnamed" => unnamed: Option<VoiceRange>,
        "profiles" => profiles: BTreeMap<Id, VoiceRange>,
    }
}

impl VoiceRanges {
    pub(super) fn of(&self, profile: Option<Id>) -> Option<VoiceRange> {
        let kept = profile.map_or(self.unnamed, |id| self.profiles.get(&id).copied());
        kept.map(VoiceRange::usable)
    }

    pub(super) fn set(&mut self, profile: Option<Id>, range: VoiceRange) {
        match profile {
            Some(id) => self.profiles.insert(id, range),
            None => self.unnamed.replace(range),
        };
    }

    pub(super) fn forget(&mut self, is_deleted: impl Fn(Id) -> bool) {
        self.profiles.retain(|&id, _| !is_deleted(id));
    }
}

impl Merge for VoiceRanges {
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        merged.forget(|id| base.profiles.contains_key(&id) && !ours.profiles.contains_key(&id));
        for profile in ours.profiles.keys().copied().map(Some).chain([None]) {
            if let Some(range) = ours.of(profile).filter(|&it| base.of(profile) != Some(it)) {
                merged.set(profile, range);
            }
        }
        merged
    }
}

impl Versioned for VoiceRanges {
    const VERSION: u32 = 1;
}
