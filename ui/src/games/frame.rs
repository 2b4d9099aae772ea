//! What surrounds every game: the header, three lines of rules, the strip, and the dialogs for
//! pausing, controls and the end.

use app::{Command, NewGame, Pause, Session, Slot};
use egui::{FontId, Frame, Grid, Key, Label, Panel, Rect, RichText, Sense, Ui, vec2};
use game::input::{CONTROLS, Control};
use game::theory::Naming;

use crate::games::context::PlayContext;
use crate::navigation::pressed;
use crate::pixels::{CENTRE, WHOLE, framed, lettering, nth_span, part};
use crate::theme::palette;
use crate::widgets::{
    Button, DefaultFocus, Piano, button, closable_dialog, control_sign, describe, dialog, has_note,
    header, key_light, scope,
};

const STRIP_HEIGHT_PX: f32 = 54.0;
const MOST_PIANO_WIDTH_PX: f32 = 760.0;
const RULES_HEIGHT_PX: f32 = 38.0;
/// The square with a rule's number.
const BADGE_SIDE_PX: f32 = 22.0;

/// A game's title, and its controls in words.
pub(super) struct Guide<'a> {
    pub(super) title: &'a str,

    pub(super) keyboard: &'a str,
    pub(super) gamepad: &'a str,
    pub(super) midi: &'a str,
}

/// Draws the frame with `rules`, enough to start playing, and lets `board` fill the room left.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    guide: &Guide<'_>,
    rules: [&str; 3],
    board: impl FnOnce(&mut Ui, &mut PlayContext<'_>, Rect),
) {
    show_bare(ui, cx, guide, |ui, cx| {
        strip(ui, cx.session);
        rules_band(ui, rules);
        let room = ui.available_rect_before_wrap().shrink(6.0);
        ui.push_id("board", |ui| board(ui, cx, room));
    });
}

/// The header and dialogs alone, for a screen with a keyboard and instructions of its own.
pub(super) fn show_bare(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    guide: &Guide<'_>,
    contents: impl FnOnce(&mut Ui, &mut PlayContext<'_>),
) {
    header(ui, guide.title, |ui| {
        let pause = ui.add_enabled(cx.play.is_playing(), Button::new("Pause"));
        if pause.clicked() {
            cx.run(Command::Pause(Pause::Asked));
        }
        if button(ui, "Controls") {
            cx.run(Command::Pause(Pause::Asked));
            *cx.shows_controls = true;
        }
        if let Some(why) = cx.session.why_midi_does_not_answer() {
            let words = RichText::new(why).size(13.0).color(palette(ui).text);
            ui.allocate_ui(vec2(140.0, 40.0), |ui| ui.add(Label::new(words).wrap()));
        }
    });
    contents(ui, cx);

    if *cx.shows_controls {
        *cx.shows_controls =
            closable_dialog(ui, "Controls", 640.0, "Close", |ui| controls(ui, guide));
    } else if let Some(pause) = cx.play.pause {
        paused(ui, cx, pause);
    }
}

/// The oscilloscope and the keyboard at the foot.
fn strip(ui: &mut Ui, session: &Session) {
    let frame = Frame::new().fill(palette(ui).well).inner_margin(6);
    let panel = Panel::bottom("strip")
        .frame(frame)
        .exact_size(STRIP_HEIGHT_PX);
    panel.resizable(false).show(ui, |ui| {
        let (room, listening) = (ui.available_rect_before_wrap(), session.sound.listening());
        let rect = room.with_min_x(room.right() - (room.width() * 0.72).min(MOST_PIANO_WIDTH_PX));
        scope(ui.painter(), room.with_max_x(rect.left() - 8.0), listening);
        // What a key does in place of sounding.
        let sign = |note| match Control::of_key(note) {
            _ if !has_note(session.silent_keys(), note) => None,
            Some(control) => Some(control_sign(control)),
            None => session.game()?.activity().key_legend(note),
        };
        let (notes, legend) = (36..=84, |note| sign(note).map(String::from));
        Piano { rect, notes }.paint(ui.painter(), |note| key_light(listening, note), legend);
    });
}

fn rules_band(ui: &mut Ui, lines: [&str; 3]) {
    let (colours, painter) = (palette(ui), &ui.painter().clone());
    let size = vec2(ui.available_width(), RULES_HEIGHT_PX);
    let (band, _) = ui.allocate_exact_size(size, Sense::hover());
    painter.rect_filled(band, 0.0, colours.panel);
    for (index, line) in lines.into_iter().enumerate() {
        let third = part(band, nth_span(index, lines.len()), WHOLE);
        let centre = third.left_center() + vec2(BADGE_SIDE_PX, 0.0);
        let badge = Rect::from_center_size(centre, vec2(BADGE_SIDE_PX, BADGE_SIDE_PX));
        framed(painter, badge, 2.0, colours.accent, colours.accent);
        let number = (index + 1).to_string();
        lettering(painter, &number, badge.shrink(3.0), CENTRE, colours.on_ink);
        let (font, width) = (
            FontId::proportional(13.0),
            third.width() - 2.0 * BADGE_SIDE_PX,
        );
        let words = painter.layout(line.into(), font, colours.text, width);
        let corner = badge.right_center() + vec2(8.0, -words.size().y / 2.0);
        painter.galley(corner, words, colours.text);
        describe(ui, third, line);
    }
}

fn paused(ui: &Ui, cx: &mut PlayContext<'_>, pause: Pause) {
    let contents = |ui: &mut Ui| {
        ui.label(pause.reason(cx.session.shell));
        let resume = ui.add(Button::new("Resume").primary()).default_focus();
        let leave = ui.add(Button::new("Leave").key("Esc"));
        if resume.clicked() || pressed(ui, Key::P) {
            return Some(Command::Resume);
        }
        leave.clicked().then_some(Command::Back)
    };
    let centred = |ui: &mut Ui| ui.vertical_centered_justified(contents).inner;
    let chosen = dialog(ui, "Paused", 340.0, centred);
    cx.commands.extend(chosen.unwrap_or(Some(Command::Back)));
}

fn controls(ui: &mut Ui, guide: &Guide<'_>) {
    let accent = palette(ui).accent;
    for (device, words) in [
        ("Keyboard", guide.keyboard),
        ("Gamepad", guide.gamepad),
        ("MIDI", guide.midi),
    ] {
        ui.label(RichText::new(device).color(accent));
        ui.label(words);
    }
    ui.label("Tapped alone, the keys from C2 are buttons:");
    let grid = Grid::new("control keys").min_row_height(16.0);
    grid.min_col_width(148.0).show(ui, |ui| {
        for row in CONTROLS.chunks(4) {
            for &(note, control) in row {
                let (sign, name) = (control_sign(control), control.name());
                let key = Naming::default().pitch_class(note % 12);
                ui.small(format!("{sign}  {key}: {name}"));
            }
            ui.end_row();
        }
    });
}

/// The record of the game on the screen, in words.
pub(super) fn record_line(cx: &PlayContext<'_>) -> Option<String> {
    let table = cx.play.record_table()?;
    let best = table.describe(cx.session.progress.record(&table)?);
    let is_new = cx.play.ending().is_some_and(|ending| ending.is_new_record);
    Some(match is_new {
        true => format!("New record: {best}!"),
        false => format!("Record: {best}"),
    })
}

/// "Play again?" with its two answers, side by side in `rect`.
pub(super) fn again_buttons(ui: &mut Ui, cx: &mut PlayContext<'_>, rect: Rect) {
    let is_task = cx.play.slot == Slot::Classroom;
    let again = Button::new(if is_task { "Continue" } else { "Play again" }).primary();
    let yes = again.show_at(ui, part(rect, [0.0, 0.58], WHOLE));
    let no = Button::new("Menu").show_at(ui, part(rect, [0.61, 1.0], WHOLE));
    if yes.default_focus().clicked() || pressed(ui, Key::Y) {
        cx.run(Command::Start(NewGame::Again));
    } else if no.clicked() || pressed(ui, Key::N) {
        cx.run(Command::Back);
    }
}

/// The window that announces the end.
pub(super) fn game_over(ui: &Ui, cx: &mut PlayContext<'_>, verdict: &str, detail: &str) {
    let shown = dialog(ui, verdict, 400.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.heading(detail);
            if let Some(record) = record_line(cx) {
                ui.label(RichText::new(record).color(palette(ui).good));
            }
        });
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 44.0));
        again_buttons(ui, cx, rect);
    });
    if shown.is_none() {
        cx.run(Command::Back);
    }
}
