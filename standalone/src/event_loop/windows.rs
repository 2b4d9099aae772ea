//! Windows dates each message, by a clock that moves only every 16 ms or so.
#![expect(unsafe_code, reason = "it calls the system")]

use std::time::Duration;

use game::tapping::Device;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

const TICK_MS: u32 = 16;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetMessageTime() -> i32;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetTickCount() -> u32;
}

pub(super) struct EventTimes;

impl EventTimes {
    pub(super) fn of(_: &ActiveEventLoop, _: WindowId) -> Self {
        Self
    }

    /// The least that the message being handled has waited. One that came at once is left as it is.
    pub(super) fn age(&mut self, _: Device) -> Option<Duration> {
        let age_ms = GetTickCount().wrapping_sub(GetMessageTime() as u32);
        Some(Duration::from_millis(age_ms.checked_sub(TICK_MS)?.into()))
    }
}
