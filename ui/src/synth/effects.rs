//! The panels of the Effects page.

use app::synth::SynthEdit;
use dsp::{Learned, Param};
use egui::{Align2, Rect, Role, lerp, pos2, vec2};

use super::panel::Control::Knob;
use super::panel::Panel;
use super::plots::Plot;
use super::switches::{Switch, word};
use crate::pixels::wrapped;
use crate::theme::palette;
use crate::widgets::describe;

/// How much of the song the picture of the echoes shows.
const DELAY_BEATS: u8 = 6;
const BAR_WIDTH_PX: f32 = 6.0;
const DOT_RADIUS_PX: f32 = 5.0;
const FORGET_WIDTH_PX: f32 = 90.0;
const PROGRAMS_AND_LEVELS: &str = "Program change, volume and pan";

pub(super) fn unison(panel: &mut Panel) {
    let patch = panel.edits.patch;
    let is_on = patch.unison > 1 && patch.responds_to(Param::Unison);
    let remark = match patch.responds_to(Param::Unison) {
        true => "",
        false => "Not in this mode",
    };
    panel.title("Unison", remark);
    let parts = panel.parts(0, 3);
    let plot = Plot::new(panel, parts.plot).lit_if(is_on);
    plot.grid_line(0.5, "");
    plot.label(plot.area.left_center(), Align2::LEFT_CENTER, "L");
    plot.label(plot.area.right_center(), Align2::RIGHT_CENTER, "R");
    let area = plot
        .area
        .shrink2(vec2(4.0, 1.0) * DOT_RADIUS_PX * panel.scale);
    let detune = Param::UnisonDetune
        .scale()
        .position(patch.unison_detune_cents);
    let reach = area.size() / 2.0 * vec2(patch.unison_spread_percent / 100.0, -detune);
    for index in 0..patch.unison {
        let place = f32::from(2 * index + 1) - f32::from(patch.unison);
        // Every other pair changes sides.
        let side = [1.0, -1.0][usize::from(index.min(patch.unison - 1 - index) % 2)];
        let at =
            area.center() + reach * vec2(side, 1.0) * place / f32::from(patch.unison - 1).max(1.0);
        let stem = [pos2(at.x, area.center().y), at];
        plot.painter
            .line_segment(stem, (panel.scale * 2.0, plot.ink));
        plot.painter
            .circle_filled(at, DOT_RADIUS_PX * panel.scale, plot.ink);
    }
    describe(
        panel.ui,
        parts.plot,
        "Picture of the oscillators' places and pitches",
    );
    let controls = [
        Knob(Param::Unison, "Oscillators"),
        Knob(Param::UnisonDetune, "Detune"),
        Knob(Param::UnisonSpread, "Spread"),
    ];
    panel.controls(parts.knobs, &controls);
}

pub(super) fn delay(panel: &mut Panel) {
    panel.title("Delay", "");
    let (patch, parts) = (panel.edits.patch, panel.parts(0, 3));
    let plot = Plot::new(panel, parts.plot).lit_if(patch.delay_percent > 0.0);
    for beat in 1..DELAY_BEATS {
        plot.grid_line(f32::from(beat) / f32::from(DELAY_BEATS), "");
    }
    let (step, area) = (
        patch.delay_time.beats() as f32 / f32::from(DELAY_BEATS),
        plot.area,
    );
    let fade = |level: &f32| Some(level * patch.delay_feedback_percent / 100.0);
    let echoes = std::iter::successors(Some(patch.delay_percent / 100.0), fade);
    for (index, level) in (0..(1.0 / step).ceil() as u8).zip([1.0].into_iter().chain(echoes)) {
        let left = lerp(area.x_range(), f32::from(index) * step);
        let top = pos2(left, lerp(area.bottom()..=area.top(), level));
        let bar = Rect::from_min_max(top, pos2(left + BAR_WIDTH_PX * panel.scale, area.bottom()));
        plot.painter.rect_filled(bar, 0, plot.ink);
    }
    describe(
        panel.ui,
        parts.plot,
        "Picture of the echoes, with a line at each beat",
    );
    let controls = [
        Knob(Param::Delay, "Level"),
        Knob(Param::DelayTime, "Time"),
        Knob(Param::DelayFeedback, "Feedback"),
    ];
    panel.controls(parts.knobs, &controls);
}

pub(super) fn output(panel: &mut Panel) {
    panel.title("Output", "");
    let controls = [
        Knob(Param::Velocity, "Velocity"),
        Knob(Param::Tuning, "A4"),
        Knob(Param::Room, "Room"),
        Knob(Param::Volume, "Volume"),
    ];
    panel.controls(panel.body(), &controls);
}

pub(super) fn midi(panel: &mut Panel) {
    let controllers = panel.edits.controllers;
    let takes = controllers.takes_programs_and_levels;
    panel.title(
        "MIDI",
        if takes {
            ""
        } else {
            "Programs and levels are ignored"
        },
    );
    let mut room = panel.room(panel.body());
    let mut row = panel.room(room.top(panel.button_height()));
    let forget =
        (controllers.learned != Learned::NONE).then(|| row.right(FORGET_WIDTH_PX * panel.scale));
    let switch = |role, name, is_on| Switch {
        role,
        label: name,
        name,
        is_on,
        is_in_use: true,
    };
    if switch(Role::CheckBox, PROGRAMS_AND_LEVELS, takes)
        .show(panel, row.rest, word)
        .clicked()
    {
        panel.edits.of_controllers = Some(SynthEdit::TakeProgramsAndLevels(!takes));
    }
    let forget_all = switch(Role::Button, "Forget all", false);
    if forget.is_some_and(|place| forget_all.show(panel, place, word).clicked()) {
        panel.edits.of_controllers = Some(SynthEdit::Forget(None));
    }
    let pairs = controllers.learned.pairs();
    let words = match Vec::from_iter(pairs.map(|(number, it)| format!("CC {number} {}", it.name())))
    {
        none if none.is_empty() => {
            "To turn a knob by MIDI, open its value and choose MIDI learn.".to_owned()
        }
        learned => learned.join(", "),
    };
    let ink = palette(panel.ui).text;
    wrapped(
        panel.ui.painter(),
        &words,
        room.rest,
        panel.font(),
        Align2::LEFT_TOP,
        ink,
    );
    describe(panel.ui, room.rest, &words);
}
