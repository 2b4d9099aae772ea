//! What the commands print. Users' text stays text here, and a reader that has gone, or a full
//! disk behind the output, never stops the work.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write, stderr, stdout};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use app::platform::JobProgress;
use indicatif::{ProgressBar, ProgressStyle};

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

/// Does `work`, and on a terminal shows how far it has come unless it is over at once.
pub(crate) fn with_bar<R>(work: impl FnOnce(&JobProgress) -> R) -> R {
    watch("{spinner} {msg} {wide_bar} {percent}%", work)
}

/// The same for work that counts things which a person knows of.
pub(crate) fn with_count<R>(what: &str, work: impl FnOnce(&JobProgress) -> R) -> R {
    watch(
        &format!("{what} {{wide_bar}} {{pos}}/{{len}}, {{eta}} left"),
        work,
    )
}

fn watch<R>(template: &str, work: impl FnOnce(&JobProgress) -> R) -> R {
    const STEP: Duration = Duration::from_millis(200);
    let (progress, (working, is_working)) = (&JobProgress::default(), mpsc::channel::<()>());
    let show = move || {
        let style = ProgressStyle::with_template(template).expect("a sound template");
        let bar = ProgressBar::no_length().with_style(style);
        while is_working.recv_timeout(STEP) == Err(RecvTimeoutError::Timeout) {
            let (done, total) = progress.counts();
            bar.update(|bar| {
                bar.set_len(total.max(1));
                bar.set_pos(done);
            });
            bar.set_message(progress.phase().label());
        }
        bar.finish_and_clear();
    };
    thread::scope(|scope| {
        let _working = working;
        scope.spawn(show);
        work(progress)
    })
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
