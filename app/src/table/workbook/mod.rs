//! Workbooks, as their sheets look: numbers in their formats, merged cells, and what is hidden.

mod grid;
mod number;
mod ods;
mod package;
mod xls;
mod xlsx;

pub(super) use grid::Sheet;
use package::Package;

use super::error::Error;

/// The visible sheets, or `None` if this is no workbook.
pub(super) fn sheets(bytes: &[u8]) -> Option<Result<Vec<Sheet>, Error>> {
    let read = match bytes {
        [b'P', b'K', 3, 4, ..] => packed,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => xls::sheets,
        _ => return None,
    };
    // `calamine` panics on some damaged files.
    let outcome = std::panic::catch_unwind(|| read(bytes));
    Some(outcome.unwrap_or_else(|_| Err(grid::unreadable("it is damaged"))))
}

fn packed(bytes: &[u8]) -> Result<Vec<Sheet>, Error> {
    let mut package = Package::open(bytes)?;
    if package.find("content.xml").is_some() {
        ods::sheets(&mut package)
    } else {
        xlsx::sheets(bytes, &mut package)
    }
}
