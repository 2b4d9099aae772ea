//! The musical title, and the first run's sound check.

use std::f32::consts::TAU;

use app::{Command, Session};
use egui::{Align2, Color32, Event, Key, Painter, Rect, Ui, UiBuilder, vec2};

use crate::claims::claim_keys;
use crate::games::poster;
use crate::pixels::{Pixels, lettering_width, part};
use crate::stage::Stage;
use crate::theme::{c64, motion, palette};
use crate::widgets::{Button, DefaultFocus, control, describe, heading, panel, scope};
use crate::{DeviceKind, Shell, settings};

const NAME: &str = "CHORDCENTRATION";
const RAINBOW: [Color32; 5] = [
    c64::LIGHT_RED,
    c64::ORANGE,
    c64::YELLOW,
    c64::LIGHT_GREEN,
    c64::CYAN,
];

pub(crate) fn show(ui: &mut Ui, session: &mut Session) {
    let (room, colours) = (ui.max_rect(), palette(ui.ctx()));
    let turns = motion(ui.ctx(), 4.0) * session.title_progress();
    stars(ui.painter(), room);
    let stage = Stage::fit(ui.painter(), room, vec2(800.0, 600.0));
    logo(ui.painter(), stage.rect([30.0, 110.0, 740.0, 90.0]), turns);
    stage.lettering(
        "Three games for your ears",
        [0.0, 225.0, 800.0, 24.0],
        colours.text,
    );
    poster::chordcentration(&stage.inset([250.0, 275.0, 300.0, 200.0]));
    stage.lettering("Press any key", [0.0, 520.0, 800.0, 16.0], colours.accent);

    claim_keys(ui.ctx(), Key::ALL.iter().copied());
    let any_key = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
    let skip = control(ui, room.expand(8.0), "Skip the title").default_focus();
    if skip.clicked() || ui.input(|input| input.events.iter().any(any_key)) {
        session.run(Command::Back);
    }
}

pub(crate) fn welcome(ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
    let room = ui.max_rect();
    stars(ui.painter(), room);
    let column = Rect::from_center_size(room.center(), vec2(600.0, 370.0)).intersect(room);
    ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 70.0));
        logo(ui.painter(), rect, 0.0);
        describe(ui, rect, "Welcome to Chordcentration");
        panel(ui, "", |ui| {
            ui.vertical_centered(|ui| heading(ui, "Can you hear three chords?", 24.0));
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 80.0));
            scope(ui.painter(), rect, session.sound.listening());
            ui.columns_const(|[left, right]| {
                let tall = vec2(0.0, 48.0);
                if left
                    .add(Button::new("Play them again").min_size(tall))
                    .clicked()
                {
                    session.run(Command::HearVoice);
                }
                let yes = right.add(Button::new("Yes, let's play").primary().min_size(tall));
                if yes.default_focus().clicked() {
                    session.run(Command::Back);
                }
            });
            ui.add_space(8.0);
            ui.weak("Nothing? Turn up your speakers or headphones, or try another output.");
            session.change_settings(|it| settings::device(ui, it, shell, DeviceKind::AudioOutput));
        });
    });
}

/// The name in raster-bar stripes. Its letters ride a wave that has travelled `turns`.
pub(crate) fn logo(painter: &Painter, rect: Rect, turns: f32) {
    let per_point = painter.pixels_per_point();
    let widest = rect.width() / (lettering_width(NAME, 8.0) + 2.0);
    let dot = (widest.min(rect.height() / 10.0) * per_point)
        .floor()
        .max(1.0)
        / per_point;
    let mut left = rect.center().x - lettering_width(NAME, 8.0 * dot) / 2.0;
    for (index, letter) in NAME.chars().map(String::from).enumerate() {
        let wave = if turns > 0.0 {
            ((turns - index as f32 / 10.0) * TAU).sin()
        } else {
            0.0
        };
        let corner = egui::pos2(left, rect.center().y + (1.5 * wave - 4.5) * dot);
        let place =
            Rect::from_min_size(corner, vec2(lettering_width(&letter, 8.0 * dot), 8.0 * dot));
        let stamp = |painter: &Painter, offset, colour| {
            let mut pixels = Pixels::new(painter);
            pixels.text(
                &letter,
                place.translate(offset * dot),
                Align2::LEFT_TOP,
                colour,
            );
            pixels.paint(painter);
        };
        for offset in [
            vec2(-0.4, -0.4),
            vec2(0.4, -0.4),
            vec2(-0.4, 0.4),
            vec2(0.8, 0.9),
        ] {
            stamp(painter, offset, c64::BLACK);
        }
        for (colour, top) in RAINBOW.into_iter().zip([0.0, 2.5, 3.5, 4.5, 5.5]) {
            let stripe = part(place, [-0.5, 1.5], [top / 8.0, 1.0]);
            stamp(&painter.with_clip_rect(stripe), vec2(0.0, 0.0), colour);
        }
        left = place.right() + dot;
    }
}

/// A faint, still field of stars.
pub(crate) fn stars(painter: &Painter, room: Rect) {
    let (mut pixels, colour) = (Pixels::new(painter), palette(painter.ctx()).raised);
    for star in 0..90 {
        // Two irrational strides scatter evenly without any chance.
        let [x, y] = [0.754_877_7, 0.569_840_3].map(|stride| (star as f32 * stride).fract());
        let centre = part(room, [x, x], [y, y]).min;
        let reach = [3.0, 3.0, 9.0, 3.0, 3.0, 3.0, 15.0][star % 7];
        pixels.rect(Rect::from_center_size(centre, vec2(reach, 3.0)), colour);
        pixels.rect(Rect::from_center_size(centre, vec2(3.0, reach)), colour);
    }
    pixels.paint(painter);
}
