//! Tapping along with a click, to find how late a device is.

use app::{Command, Session};
use egui::accesskit::Live;
use egui::{Event, Key, Response, Ui, vec2};
use game::input::Action;
use game::tapping::{Calibration, Device, Finding, Stage};

use crate::claims::claim_keys;
use crate::handheld::{TARGET_PX, is_narrow, is_short, is_touch};
use crate::microphone::Sign;
use crate::pixels::{CENTRE, wrapped};
use crate::stamps;
use crate::theme::{bold, palette};
use crate::widgets::{Button, DefaultFocus, Room, TapPad, cells, control, describe, page_with};

const ABOUT: &str = "Wireless headphones and some screens are late. Tap along with the beat, on \
    whatever you will tap rhythms on, and the delay is taken off your taps.";
const ABOUT_CLAPS: &str = "Microphones and wireless speakers are late. Hear four beats, then clap \
    the next four, and the delay is taken off your claps.";

pub(crate) fn show(ui: &mut Ui, session: &mut Session) {
    let Some(calibration) = session.calibration() else {
        return;
    };
    let sign = |ui: &mut Ui| {
        if session.wants_microphone() {
            let (_, rect) = ui.allocate_space(Sign::size(ui));
            Sign::of(session).show(ui, rect);
        }
    };
    let commands = page_with(ui, "Calibrate", sign, |ui| {
        contents(ui, session, calibration)
    });
    commands.into_iter().for_each(|it| session.run(it));
}

/// "Keys 40 ms, MIDI 10 ms".
pub(crate) fn delays_in_words(delays_ms: &[(Device, i32)]) -> String {
    let each = delays_ms
        .iter()
        .map(|(it, ms)| format!("{} {ms} ms", it.name()));
    match delays_ms {
        [] => "Not calibrated with this sound output".to_owned(),
        _ => format!("Delays: {}", Vec::from_iter(each).join(", ")),
    }
}

fn contents(ui: &mut Ui, session: &Session, calibration: &Calibration) -> Vec<Command> {
    let (whole, colours) = (ui.available_rect_before_wrap(), palette(ui));
    let scale = (whole.size() / vec2(776.0, 526.0)).min_elem().max(1.0);
    let spare = (whole.width() - 776.0 * scale).max(0.0);
    let mut room = Room::new(whole.shrink2(vec2(spare / 2.0, 0.0)), 6.0 * scale);
    let (stage, delays_ms) = (calibration.stage(), session.delays_ms());
    let about = room.top(if is_short(ui) { 36.0 } else { 76.0 * scale });
    let (is_clapped, rows) = (calibration.is_clapped(), 1 + usize::from(is_narrow(ui)));
    let buttons = room.bottom((rows as f32 * (TARGET_PX + 6.0) - 6.0) * scale);
    let kept = room.bottom(20.0 * scale);
    let delays = delays_in_words(&delays_ms);
    let note = session.why_midi_does_not_answer().unwrap_or(&delays);
    let how = if is_clapped { ABOUT_CLAPS } else { ABOUT };
    let how = session.microphone_trouble().unwrap_or(how);
    for (words, rect, ink) in [(how, about, colours.text), (note, kept, colours.muted)] {
        wrapped(ui.painter(), words, rect, bold(16.0 * scale), CENTRE, ink);
        describe(ui, rect, words);
    }

    let (word, caption) = words(ui, calibration);
    let steady = calibration.steady_taps();
    let pad = TapPad {
        word: &word,
        caption,
        colour: match stage {
            Stage::Ready => colours.accent,
            Stage::Tapping | Stage::Over(Finding::Delay { .. }) => colours.good,
            Stage::Over(_) => colours.bad,
        },
        is_live: stage == Stage::Tapping,
        // They fill as taps agree. Nothing shows the click, which is to be followed by ear.
        lamps: (0..Calibration::TAPS).map(|it| it < steady).collect(),
        presses: calibration.tap_count() as u32,
    };
    pad.paint(ui, room.rest, scale);
    let status = describe(ui, room.rest, &format!("{word}. {caption}"));
    ui.accesskit_node_builder(status.id, |node| node.set_live(Live::Polite));
    // It keeps the focus at the end, so that a tap too many presses no button.
    let pad = control(ui, room.rest, "Tap pad").default_focus();
    let mut commands = taps(ui, &pad, stage);

    let is_over = matches!(stage, Stage::Over(_));
    let is_found = matches!(stage, Stage::Over(Finding::Delay { .. }));
    let choices = [
        (
            "Forget delays",
            Command::ForgetDelays,
            !delays_ms.is_empty(),
        ),
        (
            if is_clapped {
                "Tap instead"
            } else {
                "Clap instead"
            },
            Command::CalibrateClaps(!is_clapped),
            true,
        ),
        ("Again", Command::Calibrate, is_over),
        (
            if is_found { "Done" } else { "Not now" },
            Command::Back,
            true,
        ),
    ];
    let places = cells(buttons, choices.len(), rows, 6.0 * scale);
    for ((name, command, is_enabled), place) in choices.into_iter().zip(places) {
        let is_primary = name == if is_found { "Done" } else { "Again" };
        let button = |ui: &mut Ui| {
            Button::new(name)
                .primary_if(is_primary && is_over)
                .show_at(ui, place)
        };
        let shown = ui.add_enabled_ui(is_enabled && stage != Stage::Tapping, button);
        commands.extend(shown.inner.clicked().then_some(command));
    }
    commands
}

fn words(ui: &Ui, calibration: &Calibration) -> (String, &'static str) {
    let is_clapped = calibration.is_clapped();
    let (word, caption) = match calibration.stage() {
        Stage::Ready if is_clapped => {
            ("Start", "Press here. The microphone listens until the end.")
        }
        Stage::Tapping if is_clapped => ("Clap", "Hear four, clap four, and so on. Go by ear."),
        Stage::Over(Finding::TooFew) if is_clapped => (
            "Not heard",
            "Too few claps came. Clap nearer the microphone.",
        ),
        Stage::Over(Finding::Unsteady) if is_clapped => (
            "Unsteady",
            "The claps were too unsteady to use, so nothing has changed.",
        ),
        Stage::Ready if is_touch(ui) => ("Start", "Touch here, then tap once with each beat."),
        Stage::Ready => (
            "Start",
            "Press Space or click here, then tap once with each beat.",
        ),
        Stage::Tapping => ("Tap", "Once with each beat. Go by ear."),
        Stage::Over(Finding::TooFew) => ("Too few", "Tap once with every beat until it stops."),
        Stage::Over(Finding::Unsteady) => (
            "Unsteady",
            "The taps were too unsteady to use, so nothing has changed.",
        ),
        Stage::Over(Finding::Delay { device, delay_ms }) => {
            let word = format!("{} {delay_ms} ms", device.name());
            return match is_clapped {
                true => (word, "It is now taken off your claps."),
                false => (word, "It is now taken off your taps."),
            };
        }
    };
    (word.to_owned(), caption)
}

fn taps(ui: &Ui, pad: &Response, stage: Stage) -> Vec<Command> {
    if stage == Stage::Tapping && !pad.has_focus() {
        pad.request_focus();
    }
    let is_letter = |key: &Key| key.name().parse().is_ok_and(|it: char| it.is_alphabetic());
    let taps = |key: &Key| is_letter(key) || matches!(key, Key::Space | Key::Enter);
    let mut stamps = stamps::strikes(pad);
    if pad.has_focus() {
        claim_keys(ui, Key::ALL.iter().copied().filter(taps));
        let is_tap = |it: &Event| matches!(it, Event::Key { key, repeat: false, .. } if taps(key));
        let keys = stamps::events(ui).into_iter().filter(|it| is_tap(&it.0));
        stamps.extend(keys.filter_map(|it| it.1));
    }
    (stamps.into_iter().map(|it| Command::ActAt(Action::Tap, it))).collect()
}
