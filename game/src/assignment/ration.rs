/// The replays that a task allows for each question.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ration {
    limit: Option<u8>,
    used: u8,
}

impl Ration {
    pub(super) fn of(limit: Option<u8>) -> Self {
        Self { limit, used: 0 }
    }

    /// `None` when there is no limit.
    pub(crate) fn left(self) -> Option<u8> {
        self.limit.map(|limit| limit - self.used)
    }

    /// Uses up a replay, if there is one.
    pub(crate) fn take(&mut self) -> bool {
        let left = self.left();
        self.used += u8::from(left > Some(0));
        left != Some(0)
    }

    pub(crate) fn refill(&mut self) {
        self.used = 0;
    }
}
