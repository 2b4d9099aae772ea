//! The game as set work: by ear and with a given secret. Only the first guess is marked, so the
//! limits end with it.

use super::{HotAndCold, Options};
use crate::replays::Replays;
use crate::subject::key_for;
use crate::topic::Item;
use crate::{Dice, Subject};

impl HotAndCold {
    /// `None` unless `secret` is four of `items`.
    pub(crate) fn set(
        subject: Subject,
        items: Vec<Item>,
        secret: &[Item],
        tonic: u8,
        replays: Replays,
    ) -> Option<Self> {
        let options = Options {
            by_ear: true,
            subject: Some(subject),
            ..Options::default()
        };
        let symbol = |item| items.iter().position(|it| it == item);
        let secret: Vec<usize> = secret.iter().filter_map(symbol).collect();
        Some(Self {
            secret: secret.try_into().ok()?,
            key: key_for(&items, tonic),
            items,
            is_set_work: true,
            replays: Some(replays),
            ..Self::new(options, None, Dice::new(0))
        })
    }

    pub fn is_set_work(&self) -> bool {
        self.is_set_work
    }

    /// What the first guess of set work has earned, out of a mark for each slot.
    pub fn set_work_mark(&self) -> Option<usize> {
        let first = self.rows.first().filter(|_| self.is_set_work)?;
        Some(first.mark.hot)
    }

    /// Whether the first guess of set work is still to come. Until then there is no hint.
    pub fn is_being_marked(&self) -> bool {
        self.replays.is_some()
    }
}
