//! Shares the keyboard with the host, which gets every key that the screen has not claimed.

use egui::{Context, Key};
use nice_plug_egui::KeyCapture;
use ui::Claim;

pub(super) fn capture(ctx: &Context) -> KeyCapture {
    let Some(claims) = ui::claimed_keys(ctx) else {
        return KeyCapture::CaptureAll;
    };
    let keys = claims.into_iter().filter_map(|it| name(it)?.parse().ok());
    KeyCapture::CaptureKeys(keys.collect())
}

/// The W3C's name for it, if egui-baseview can pass it on. The function keys it cannot.
fn name(claim: Claim) -> Option<String> {
    use Key::*;
    match claim {
        Claim::Sign(sign) => Some(sign.into()),
        Claim::Key(Space) => Some(" ".into()),
        Claim::Key(key @ (ArrowLeft | ArrowRight | ArrowUp | ArrowDown)) => {
            Some(format!("Arrow{}", key.name()))
        }
        Claim::Key(
            key @ (Tab | Enter | Escape | Backspace | Delete | Home | End | PageUp | PageDown),
        ) => Some(key.name().into()),
        Claim::Key(key) => (key.name().len() == 1).then(|| key.name().to_lowercase()),
    }
}
