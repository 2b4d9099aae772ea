//! Runs eframe inside a loop of our own, which notes when each press was made. egui's events have
//! no time, and reach the screens only with the next frame.

mod failure;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use eframe::{AppCreator, EframeWinitApplication, NativeOptions, UserEvent};
use game::tapping::Device;
use system::EventTimes;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, MouseButton, StartCause, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

/// A system that says a press has waited longer is speaking of another.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Those since the last frame.
pub(crate) type Presses = Rc<RefCell<Vec<(Device, Instant)>>>;

/// Returns when the window closes.
pub(crate) fn run(
    title: &str,
    options: NativeOptions,
    presses: Presses,
    create: AppCreator<'_>,
) -> Result<()> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| {
        anyhow!(
            "there is no display to open a window on. Start it from a desktop, or see \
             `chordcentration --help` for the commands that need none."
        )
    })?;
    failure::listen();
    let has_opened = &Cell::new(false);
    let create: AppCreator<'_> = Box::new(move |creation| {
        has_opened.set(true);
        create(creation)
    });
    let mut stamping = Stamping {
        eframe: eframe::create_native(title, options, create, &event_loop),
        presses,
        times: None,
    };
    event_loop.run_app(&mut stamping)?;
    match failure::why().or((!has_opened.get()).then_some("no reason was given")) {
        Some(why) => Err(anyhow!(
            "could not open the window, which needs OpenGL 2 or later: {why}"
        )),
        None => Ok(()),
    }
}

struct Stamping<'a> {
    eframe: EframeWinitApplication<'a>,
    presses: Presses,
    /// From the window's first event on.
    times: Option<EventTimes>,
}

fn device_of(event: &WindowEvent) -> Option<Device> {
    match event {
        WindowEvent::KeyboardInput {
            event,
            is_synthetic: false,
            ..
        } => event.state.is_pressed().then_some(Device::Keys),
        WindowEvent::MouseInput {
            state,
            button: MouseButton::Left,
            ..
        } => state.is_pressed().then_some(Device::Mouse),
        WindowEvent::Touch(touch) => (touch.phase == TouchPhase::Started).then_some(Device::Touch),
        _ => None,
    }
}

impl ApplicationHandler<UserEvent> for Stamping<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let times = (self.times).get_or_insert_with(|| EventTimes::of(event_loop, window));
        if let Some(device) = device_of(&event) {
            // It may have waited for a frame to be drawn, or for the display to take one.
            let age = times.age(device).filter(|&age| age < LONGEST_WAIT);
            let made = Instant::now() - age.unwrap_or_default();
            self.presses.borrow_mut().push((device, made));
        }
        self.eframe.window_event(event_loop, window, event);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        #[cfg(target_os = "linux")]
        self.times.iter_mut().for_each(EventTimes::forget);
        self.eframe.new_events(event_loop, cause);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.eframe.device_event(event_loop, device, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }
}
