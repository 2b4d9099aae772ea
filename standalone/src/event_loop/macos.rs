//! macOS dates each event by the time since it started.
#![expect(unsafe_code, reason = "it calls the system")]

use std::time::Duration;

use game::tapping::Device;
use objc2::runtime::AnyObject;
use objc2::{class, msg_send};
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

pub(super) struct EventTimes;

impl EventTimes {
    pub(super) fn of(_: &ActiveEventLoop, _: WindowId) -> Self {
        Self
    }

    /// Of the event that is being handled.
    pub(super) fn age(&mut self, _: Device) -> Option<Duration> {
        // SAFETY: this is the main thread, the methods have these types, and the only object that
        // may be nil is checked.
        let seconds = unsafe {
            let app: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
            let event: *mut AnyObject = msg_send![app, currentEvent];
            let event = event.as_ref()?;
            let made: f64 = msg_send![event, timestamp];
            let process: *mut AnyObject = msg_send![class!(NSProcessInfo), processInfo];
            let now: f64 = msg_send![process, systemUptime];
            now - made
        };
        Duration::try_from_secs_f64(seconds).ok()
    }
}
