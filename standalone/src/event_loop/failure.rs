//! Why eframe gave up. In a loop that is not its own, it says so only to the log.

use std::sync::OnceLock;

use log::{LevelFilter, Log, Metadata, Record};

const GIVING_UP: &str = "Exiting because of error: ";

static LISTENER: Listener = Listener(OnceLock::new());

struct Listener(OnceLock<String>);

pub(super) fn listen() {
    if log::set_logger(&LISTENER).is_ok() {
        log::set_max_level(LevelFilter::Error);
    }
}

pub(super) fn why() -> Option<&'static str> {
    LISTENER.0.get().map(String::as_str)
}

impl Log for Listener {
    fn enabled(&self, about: &Metadata<'_>) -> bool {
        about.target().starts_with("eframe")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata())
            && let Some(why) = record.args().to_string().strip_prefix(GIVING_UP)
        {
            self.0.get_or_init(|| why.to_owned());
        }
    }

    fn flush(&self) {}
}
