use crate::counted;

/// The mode whose results are compared with each other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordTable {
    /// Stored with every result, so it never changes.
    pub id: String,
    pub measure: Measure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// More is better.
    Points,
    /// Fewer is better.
    Turns,
}

impl RecordTable {
    pub fn best(&self, results: impl IntoIterator<Item = u32>) -> Option<u32> {
        match self.measure {
            Measure::Points => results.into_iter().max(),
            Measure::Turns => results.into_iter().min(),
        }
    }

    /// A result with its unit, such as "19 turns".
    pub fn describe(&self, result: u32) -> String {
        let unit = match self.measure {
            Measure::Points => "point",
            Measure::Turns => "turn",
        };
        counted(result as usize, unit)
    }
}
