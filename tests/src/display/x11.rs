//! A private X server.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ConfigureWindowAux, ConnectionExt, ImageFormat, MapState};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use super::SMUDGE;

pub type WindowId = u32;

/// The symbol of the left Control key.
const CONTROL: u32 = 0xffe3;

/// Xvfb on a free display, stopped when dropped.
pub struct Server {
    process: Child,
    /// The value for `DISPLAY`.
    pub name: String,
}

impl Server {
    pub fn start() -> Self {
        let mut process = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", "2400x1600x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb should be installed; `cargo xtask test` installs it");
        let mut number = String::new();
        let mut ready = BufReader::new(process.stdout.take().unwrap());
        ready.read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let name = format!(":{}", number.trim());
        Self { process, name }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // A gentle signal lets it remove its socket.
        let _ = Command::new("sh")
            .args(["-c", &format!("kill {}", self.process.id())])
            .status();
        let _ = self.process.wait();
    }
}

/// A person at a display.
pub struct Desk {
    x: RustConnection,
    root: WindowId,
}

impl Desk {
    pub fn at(display: &str) -> Self {
        let (x, screen) = x11rb::connect(Some(display)).unwrap();
        let root = x.setup().roots[screen].root;
        Self { x, root }
    }

    /// An empty window for a plugin's editor to go in.
    pub fn open_frame(&self, left: i16, [width, height]: [u32; 2]) -> WindowId {
        let window = self.x.generate_id().unwrap();
        let (width, height) = (width as u16, height as u16);
        let class = xproto::WindowClass::INPUT_OUTPUT;
        let keys = &xproto::CreateWindowAux::new().event_mask(xproto::EventMask::KEY_PRESS);
        (self.x)
            .create_window(
                0, window, self.root, left, 0, width, height, 0, class, 0, keys,
            )
            .unwrap();
        self.x.map_window(window).unwrap().check().unwrap();
        window
    }

    /// On X11 an editor has a thread of its own, and needs nothing of the host's.
    pub fn serve(&self) {}

    pub fn resize(&self, window: WindowId, [width, height]: [u32; 2]) {
        let size = ConfigureWindowAux::new().width(width).height(height);
        let request = self.x.configure_window(window, &size).unwrap();
        request.check().unwrap();
    }

    pub fn set_shown(&self, window: WindowId, is_shown: bool) {
        let request = match is_shown {
            true => self.x.map_window(window),
            false => self.x.unmap_window(window),
        };
        request.unwrap().check().unwrap();
    }

    pub fn close(&self, window: WindowId) {
        self.x.destroy_window(window).unwrap().check().unwrap();
    }

    /// The window that a program is showing. The display is private, so any is that program's.
    pub fn shown_window(&self, _program: &Child) -> Option<WindowId> {
        let windows = self.x.query_tree(self.root).unwrap().reply().unwrap();
        windows.children.into_iter().find(|&window| {
            let attributes = self.x.get_window_attributes(window).unwrap().reply();
            attributes.is_ok_and(|it| it.map_state == MapState::VIEWABLE)
        })
    }

    pub fn size(&self, window: WindowId) -> [u32; 2] {
        let geometry = self.x.get_geometry(window).unwrap().reply().unwrap();
        [geometry.width.into(), geometry.height.into()]
    }

    pub(super) fn corner(&self, window: WindowId, size: [u32; 2]) -> Vec<u32> {
        let [width, height] = size.map(|side| side as u16);
        let request = (self.x).get_image(ImageFormat::Z_PIXMAP, window, 0, 0, width, height, !0);
        let image = request.unwrap().reply().unwrap();
        let (pixels, _) = image.data.as_chunks();
        (pixels.iter())
            .map(|&pixel| u32::from_ne_bytes(pixel) & 0xff_ffff)
            .collect()
    }

    /// Blots the window's top corner, which stays so until the window is next painted.
    pub fn smudge(&self, window: WindowId) {
        let brush = self.x.generate_id().unwrap();
        let paint = xproto::CreateGCAux::new()
            .foreground(SMUDGE)
            .subwindow_mode(xproto::SubwindowMode::INCLUDE_INFERIORS);
        self.x.create_gc(brush, window, &paint).unwrap();
        let corner = [xproto::Point { x: 0, y: 0 }];
        let request = (self.x).poly_point(xproto::CoordMode::ORIGIN, window, brush, &corner);
        request.unwrap().check().unwrap();
    }

    pub fn point(&self, window: WindowId, [x, y]: [f32; 2]) {
        let request = (self.x).translate_coordinates(window, self.root, x as i16, y as i16);
        let place = request.unwrap().reply().unwrap();
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, [place.dst_x, place.dst_y]);
    }

    pub fn press(&self, window: WindowId, place: [f32; 2]) {
        self.point(window, place);
        self.fake(xproto::BUTTON_PRESS_EVENT, 1, [0, 0]);
    }

    pub fn let_go(&self) {
        self.fake(xproto::BUTTON_RELEASE_EVENT, 1, [0, 0]);
    }

    /// Strikes the key for a lower-case letter, a sign or another X11 symbol, perhaps with Control.
    pub fn strike(&self, character: char, with_control: bool) {
        let symbols = self.key_symbols();
        let code = |symbol| symbols.iter().find(|it| it.1 == symbol).unwrap().0;
        let control = with_control.then(|| code(CONTROL));
        let keys = control.into_iter().chain([code(character.into())]);
        for key in keys.clone() {
            self.fake(xproto::KEY_PRESS_EVENT, key, [0, 0]);
        }
        for key in keys.rev() {
            self.fake(xproto::KEY_RELEASE_EVENT, key, [0, 0]);
        }
    }

    /// Holds down the key for a lower-case letter, or lets it up.
    pub fn hold(&self, character: char, is_down: bool) {
        let symbols = self.key_symbols();
        let (key, _) = symbols
            .iter()
            .find(|it| it.1 == u32::from(character))
            .unwrap();
        let event = match is_down {
            true => xproto::KEY_PRESS_EVENT,
            false => xproto::KEY_RELEASE_EVENT,
        };
        self.fake(event, *key, [0, 0]);
    }

    /// What the frames have heard since it was last asked, in the terms of [`strike`](Self::strike).
    pub fn keys_heard(&self) -> Vec<(char, bool)> {
        let symbols = self.key_symbols();
        let heard = |event| {
            let Event::KeyPress(key) = event else {
                return None;
            };
            let &(_, symbol) = symbols.iter().find(|it| it.0 == key.detail)?;
            let character = u8::try_from(symbol).ok()?.into();
            Some((character, key.state.contains(xproto::KeyButMask::CONTROL)))
        };
        let events = std::iter::from_fn(|| self.x.poll_for_event().unwrap());
        events.filter_map(heard).collect()
    }

    /// Each key's code and its unshifted symbol, which for ASCII is the character.
    fn key_symbols(&self) -> Vec<(u8, u32)> {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let request = self.x.get_keyboard_mapping(first, last - first + 1);
        let map = request.unwrap().reply().unwrap();
        let unshifted = (map.keysyms.into_iter()).step_by(map.keysyms_per_keycode.into());
        (first..=last).zip(unshifted).collect()
    }

    fn fake(&self, event: u8, detail: u8, [x, y]: [i16; 2]) {
        let request = (self.x).xtest_fake_input(event, detail, 0, self.root, x, y, 0);
        request.unwrap().check().unwrap();
    }
}
