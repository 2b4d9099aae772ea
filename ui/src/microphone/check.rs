//! The first-use check of the microphone's level and the singer's range.

use app::{Command, Session, ShellKind};
use egui::accesskit::Live;
use egui::{Rect, Ui, vec2};
use game::microphone::{CheckStage, LevelFault, Listen, VoiceCheck, VoiceRange};

use super::{Sign, picture, range_in_words};
use crate::handheld::{TARGET_PX, is_narrow, is_phone, is_short};
use crate::pixels::{CENTRE, lettered, wrapped};
use crate::theme::{bold, palette};
use crate::widgets::{Button, DefaultFocus, Room, cells, describe, page_with, within};
use crate::{DeviceKind, Shell, settings};

const PRESETS: [(&str, VoiceRange); 3] = [
    ("Child", VoiceRange::CHILD),
    ("High voice", VoiceRange::HIGH),
    ("Low voice", VoiceRange::LOW),
];

pub(crate) fn show(ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
    let Some(check) = session.voice_check().cloned() else {
        return;
    };
    let title = match check.listens_for() {
        Listen::ToVoice => "Your voice",
        Listen::ForClaps => "Your claps",
    };
    let sign = Sign::of(session);
    let sign = |ui: &mut Ui| sign.add(ui);
    let asked = page_with(ui, title, sign, |ui| contents(ui, session, shell, &check));
    asked.into_iter().for_each(|it| session.run(it));
}

fn contents(
    ui: &mut Ui,
    session: &mut Session,
    shell: &mut dyn Shell,
    check: &VoiceCheck,
) -> Option<Command> {
    let (whole, colours) = (ui.available_rect_before_wrap(), palette(ui));
    let scale = (whole.size() / vec2(776.0, 526.0)).min_elem().max(1.0);
    let spare = (whole.width() - 776.0 * scale).max(0.0);
    let mut room = Room::new(whole.shrink2(vec2(spare / 2.0, 0.0)), 6.0 * scale);

    let (word, caption) = words(session, check);
    let is_amiss = session.microphone_trouble().is_some() || check.fault().is_some();
    let ink = match check.stage() {
        _ if is_amiss => colours.bad,
        CheckStage::Done => colours.good,
        _ => colours.accent,
    };
    let [word_px, caption_px] = match () {
        () if is_short(ui) => [24.0, 34.0],
        () if is_narrow(ui) => [48.0, 80.0],
        () => [48.0, 44.0],
    };
    let (above, below) = (room.top(word_px * scale), room.top(caption_px * scale));
    lettered(ui.painter(), &word, above, CENTRE, ink);
    let font = bold(16.0 * scale);
    wrapped(ui.painter(), caption, below, font, CENTRE, colours.text);
    let status = describe(ui, above.union(below), &format!("{word}. {caption}"));
    ui.accesskit_node_builder(status.id, |node| node.set_live(Live::Polite));

    let asked = buttons(ui, &mut room, check, scale);
    let can_choose = session.shell == ShellKind::Desktop && !is_phone(ui);
    if can_choose && (check.stage() == CheckStage::Level || is_amiss) {
        let row = room.bottom(20.0 + TARGET_PX);
        let picker = |ui: &mut Ui| {
            session.change_settings(|it| settings::device(ui, it, shell, DeviceKind::AudioInput));
        };
        within(ui, row, picker);
    }
    picture::paint(ui, room.rest, check, session.microphone_level(), scale);
    asked
}

fn words<'a>(session: &'a Session, check: &VoiceCheck) -> (String, &'a str) {
    if let Some(range) = check.range() {
        let caption = match check.is_confirming() {
            true => "This range was found last time. Is it yours?",
            false => "Questions will lie in this range. An answer counts in any octave.",
        };
        return (range_in_words(range, session.settings().naming), caption);
    }
    let is_sung = check.listens_for() == Listen::ToVoice;
    let (word, caption) = match (session.microphone_trouble(), check.fault(), check.stage()) {
        (_, _, CheckStage::Done) => ("Heard you", "Your claps come through well."),
        (Some(trouble), ..) => ("No sound", trouble),
        (_, Some(LevelFault::TooQuiet), _) => (
            "Too quiet",
            "Come closer to the microphone, or turn its level up, and try again.",
        ),
        (_, Some(LevelFault::Clipping), _) => (
            "Too loud",
            "Move back from the microphone, or turn its level down, and try again.",
        ),
        (.., CheckStage::Level) if is_sung => (
            "Sing \"ah\"",
            "Hold any easy note. You may hum or whistle. Nothing is recorded.",
        ),
        (.., CheckStage::Level) => ("Clap", "Three times, slowly. Nothing is recorded."),
        (.., CheckStage::Low) => (
            "Now low",
            "Take a breath, and hold the lowest note that is easy for you.",
        ),
        (.., CheckStage::High) => (
            "Now high",
            "Take a breath, and hold the highest note that is easy for you.",
        ),
    };
    (word.to_owned(), caption)
}

fn buttons(ui: &mut Ui, room: &mut Room, check: &VoiceCheck, scale: f32) -> Option<Command> {
    let is_done = check.stage() == CheckStage::Done;
    let again = match check.fault() {
        Some(_) => ("Go on anyway", Command::AcceptLevel),
        None if check.is_confirming() => ("No, check mine", Command::CheckVoice),
        None => ("Try again", Command::CheckVoice),
    };
    let end = match is_done {
        true if check.is_confirming() => "Yes, it's mine",
        true => "Done",
        false => "Skip",
    };
    let presets = PRESETS.map(|(name, range)| (name, Command::SetVoiceRange(range)));
    let presets = match check.listens_for() {
        Listen::ToVoice => &presets[..],
        Listen::ForClaps => &[],
    };
    let (height, gap) = (TARGET_PX * scale, 6.0 * scale);
    let places: Vec<Rect> = match is_narrow(ui) && !presets.is_empty() {
        true => {
            let last_row = cells(room.bottom(height), 2, 1, gap);
            [cells(room.bottom(height), presets.len(), 1, gap), last_row].concat()
        }
        false => cells(room.bottom(height), presets.len() + 2, 1, gap),
    };
    if !presets.is_empty() && !is_short(ui) {
        let hint = match is_done {
            true => "Or choose a kind of voice.",
            false => "Can't sing just now? Choose a kind of voice.",
        };
        let rect = room.bottom(18.0 * scale);
        let font = bold(13.0 * scale);
        wrapped(ui.painter(), hint, rect, font, CENTRE, palette(ui).muted);
        describe(ui, rect, hint);
    }
    let choices = (presets.iter().cloned()).chain([again, (end, Command::EndVoiceCheck)]);
    let mut asked = None;
    for ((name, command), place) in choices.zip(places) {
        let button = Button::new(name).primary_if(is_done && name == end);
        let mut response = button.show_at(ui, place);
        if name == end {
            response = response.default_focus();
        }
        asked = asked.or(response.clicked().then_some(command));
    }
    asked
}
