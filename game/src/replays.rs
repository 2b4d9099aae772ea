/// How often the question in hand has been heard again, and how often it may be.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Replays {
    /// `None` is no limit.
    pub(crate) limit: Option<u32>,
    pub(crate) used: u32,
}

impl Replays {
    pub(crate) fn up_to(limit: Option<u32>) -> Self {
        Self { limit, used: 0 }
    }

    pub(crate) fn left(self) -> Option<u32> {
        self.limit.map(|limit| limit.saturating_sub(self.used))
    }

    /// Uses up a replay, if there is one.
    pub(crate) fn take(&mut self) -> bool {
        let is_allowed = self.left() != Some(0);
        self.used = self.used.saturating_add(is_allowed.into());
        is_allowed
    }

    /// For the next question.
    pub(crate) fn refill(&mut self) {
        self.used = 0;
    }
}
