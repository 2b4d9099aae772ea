use super::SungMark;

/// What a whole take comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SungVerdict {
    /// No note was sung. It is never right, and no wrong answer.
    NotHeard,
    Passed,
    Failed,
}

impl SungVerdict {
    /// A jury passes a melody of about eleven notes with one slip. So one is allowed in each ten
    /// notes, to the nearest, and none in five or fewer.
    pub fn of(marks: &[Option<SungMark>]) -> Self {
        let right = marks.iter().flatten().filter(|it| it.is_right).count();
        if marks.iter().all(Option::is_none) {
            Self::NotHeard
        } else if marks.len() - right <= (marks.len() + 4) / 10 {
            Self::Passed
        } else {
            Self::Failed
        }
    }
}
