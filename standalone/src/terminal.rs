//! What the commands print. Users' text stays text here, and a reader that has gone, or a full
//! disk behind the output, never stops the work.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write, stderr, stdout};

/// A line on standard output that tells what was done.
pub(crate) fn say(line: impl Display) {
    let _ = writeln!(stdout(), "{}", escaped(&line.to_string(), &[]));
}

pub(crate) fn note(line: impl Display) {
    remark("note", line);
}

pub(crate) fn warn(line: impl Display) {
    remark("warning", line);
}

pub(crate) fn error(line: impl Display) {
    remark("error", line);
}

fn remark(kind: &str, line: impl Display) {
    let _ = writeln!(stderr(), "{kind}: {}", escaped(&line.to_string(), &[]));
}

/// The lines that a command was asked for. It has failed if they cannot be written, unless a reader
/// such as `head` has simply had enough.
pub(crate) fn print(lines: &str) -> io::Result<()> {
    let mut out = stdout().lock();
    let written = out.write_all(escaped(lines, &['\n']).as_bytes());
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Spells out whatever would steer a terminal, or turn the rest of a line around.
fn escaped(text: &str, kept: &[char]) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        if app::text::is_control(character) && !kept.contains(&character) {
            plain.extend(character.escape_default());
        } else {
            plain.push(character);
        }
    }
    plain
}
