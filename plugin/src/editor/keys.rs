//! Shares the keyboard with the host, which gets every key that the screen has not claimed.

use egui::{Context, Key};
use nice_plug_egui::KeyCapture;
use ui::Claim;

pub(super) fn capture(ctx: &Context) -> KeyCapture {
    let Some(claims) = ui::claimed_keys(ctx) else {
        return KeyCapture::CaptureAll;
    };
    let keys = claims.into_iter().filter_map(|it| name(it).parse().ok());
    KeyCapture::CaptureKeys(keys.collect())
}

/// As the W3C writes it, which is how baseview knows keys.
fn name(claim: Claim) -> String {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Space};
    match claim {
        Claim::Undo => "Undo".into(),
        Claim::Sign(sign) => sign.into(),
        Claim::Key(Space) => " ".into(),
        Claim::Key(key @ (ArrowLeft | ArrowRight | ArrowUp | ArrowDown)) => {
            format!("Arrow{}", key.name())
        }
        Claim::Key(key) if key.name().len() == 1 => key.name().to_lowercase(),
        Claim::Key(key) => key.name().into(),
    }
}
