//! The microphone's sign, its part of Settings, and the first-use check.

pub(crate) mod check;
mod panel;
mod picture;
mod sign;

use game::microphone::VoiceRange;
use game::theory::Naming;

pub(crate) use panel::MicrophonePanel;
pub(crate) use sign::Sign;

/// "A2 to D4".
fn range_in_words(range: VoiceRange, naming: Naming) -> String {
    let [lowest, highest] = [range.lowest, range.highest].map(|note| {
        let names = naming.pitch_class(note % 12);
        format!("{}{}", names.split('/').next().unwrap_or(""), note / 12 - 1)
    });
    format!("{lowest} to {highest}")
}
