//! What a shell provides.

mod clock;

use std::sync::Arc;

pub use clock::{Clock, ManualClock};
pub use jiff::Timestamp;

#[derive(Clone)]
pub struct Platform {
    pub clock: Arc<dyn Clock>,
}

impl Platform {
    pub fn native() -> Self {
        let clock = Arc::new(clock::SystemClock::new());
        Self { clock }
    }
}
