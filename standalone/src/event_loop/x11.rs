//! The X server dates every event, but winit does not pass that on. So a second connection is told
//! of the same presses. Wayland has no such thing, and there a press is dated as it arrives.

use std::error::Error;
use std::time::Duration;

use game::tapping::Device;
use winit::event_loop::ActiveEventLoop;
use winit::platform::x11::ActiveEventLoopExtX11;
use winit::window::WindowId;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, XIEventMask};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, CreateWindowAux, EventMask, PropMode,
    Timestamp, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::LONGEST_WAIT;

/// Those after these are the wheel.
const BUTTONS: u32 = 3;

pub(super) struct EventTimes {
    /// With an unseen window, a change to which is the way to ask the server the time.
    server: Option<(RustConnection, Window)>,
    /// Read here, and still to come from winit.
    presses: Vec<(Device, Timestamp)>,
}

impl EventTimes {
    pub(super) fn of(event_loop: &ActiveEventLoop, window: WindowId) -> Self {
        let window = event_loop.is_x11().then(|| u64::from(window) as Window);
        Self {
            server: window.and_then(|it| connect(it).ok()),
            presses: Vec::new(),
        }
    }

    /// Of the press that winit has just told of.
    pub(super) fn age(&mut self, device: Device) -> Option<Duration> {
        let (x, clock) = self.server.as_ref()?;
        let (name, text) = (AtomEnum::WM_NAME, AtomEnum::STRING);
        x.change_property8(PropMode::APPEND, *clock, name, text, &[])
            .ok()?
            .check()
            .ok()?;
        let now = loop {
            match x.wait_for_event().ok()? {
                Event::KeyPress(key) => self.presses.push((Device::Keys, key.time)),
                Event::XinputRawButtonPress(button) if button.detail <= BUTTONS => {
                    self.presses.push((Device::Mouse, button.time));
                }
                Event::PropertyNotify(change) => break change.time,
                _ => {}
            }
        };
        let age = |time| Duration::from_millis(now.wrapping_sub(time).into());
        self.presses.retain(|it| age(it.1) < LONGEST_WAIT);
        let first = self.presses.iter().position(|it| it.0 == device)?;
        Some(age(self.presses.remove(first).1))
    }

    /// Drops presses that were not winit's, which would put all later ones out of step.
    pub(super) fn forget(&mut self) {
        self.presses.clear();
    }
}

fn connect(window: Window) -> Result<(RustConnection, Window), Box<dyn Error>> {
    let (x, screen) = RustConnection::connect(None)?;
    let (root, clock) = (x.setup().roots[screen].root, x.generate_id()?);
    let changes = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
    x.create_window(
        0,
        clock,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &changes,
    )?;
    let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
    x.change_window_attributes(window, &keys)?;
    // To ask for the window's own clicks would take the pointer from winit while a button is down.
    let buttons = xinput::EventMask {
        deviceid: xinput::Device::ALL_MASTER.into(),
        mask: vec![XIEventMask::RAW_BUTTON_PRESS],
    };
    x.xinput_xi_query_version(2, 2)?.reply()?;
    x.xinput_xi_select_events(root, &[buttons])?.check()?;
    Ok((x, clock))
}
