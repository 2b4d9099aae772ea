//! How much a workbook may unpack to.

use crate::table::error::Error;

pub(super) const SHEET_LIMIT: usize = 256;
pub(super) const FILLED_LIMIT: usize = 1_000_000;
/// Of the text of all cells.
pub(super) const TEXT_BYTES: usize = 20_000_000;
/// Of the memory that `calamine` is expected to take.
pub(super) const LOADED_BYTES: usize = 100_000_000;

pub(super) fn at_most(limit: usize, amount: usize) -> Result<(), Error> {
    (amount <= limit).then_some(()).ok_or(Error::LargeWorkbook)
}

/// Counts towards a limit.
#[derive(Default)]
pub(super) struct Allowance<const LIMIT: usize>(usize);

impl<const LIMIT: usize> Allowance<LIMIT> {
    pub(super) fn spend(&mut self, amount: usize) -> Result<(), Error> {
        self.0 = self.0.saturating_add(amount);
        at_most(LIMIT, self.0)
    }
}
