//! Knows the pupil that a system adds so that a teacher can see the course as one.

use crate::classroom::roster::cell::is_digits;
use crate::classroom::roster::layout::{Block, Layout, System};
use crate::classroom::roster::words::rows::TEST_STUDENTS;
use crate::table::Row;

pub(super) fn is_in(row: &Row, name: &str, layout: &Layout, block: &Block) -> bool {
    let mut ids = block.ids.iter().map(|&it| row.cell(it));
    match layout.system {
        Some(System::Canvas) if is_canvas_own(row, layout.table.rows(), &block.ids) => true,
        Some(System::Blackboard) => ids.any(|it| it.ends_with("_previewuser")),
        Some(_) => TEST_STUDENTS.has(name),
        None => layout.has_headings() && layout.header.texts.len() > 2 && TEST_STUDENTS.has(name),
    }
}

/// Canvas puts it last, and gives it a hash for a login.
fn is_canvas_own(row: &Row, rows: &[Row], ids: &[usize]) -> bool {
    let is_hash = |it: &str| {
        it.len() >= 8 && !is_digits(it) && it.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let is_last = rows.last().is_some_and(|it| it.number == row.number);
    ids.iter().any(|&column| {
        let mut others = rows.iter().filter(|it| it.number != row.number);
        let (cell, lacks_best_id) = (row.cell(column), row.cell(ids[0]).is_empty());
        is_hash(cell)
            && (cell.len() >= 32 || (is_last && lacks_best_id))
            && !others.any(|it| is_hash(it.cell(column)))
    })
}
