//! The panels of the Voice page.

use dsp::{ChipMode, Instrument, Param};
use egui::{Align2, Rect, vec2};

use super::panel::Control::{Knob, Stack, Toggles};
use super::panel::Panel;
use super::{pads, plots, switches};
use crate::pixels::wrapped;
use crate::theme::c64;
use crate::widgets::{describe, scope};

const SCOPE_MARGIN_PX: f32 = 5.0;

pub(super) fn wave(panel: &mut Panel) {
    match panel.edits.patch.tables.wave.is_empty() {
        true => panel.title("Wave", &panel.text(Param::Waveform)),
        false => panel.title("Wave", "Set by its table"),
    }
    let parts = panel.parts(switches::count(Param::Waveform), 3);
    plots::wave(panel, parts.plot);
    switches::grid(panel, &parts.buttons, Param::Waveform, plots::wave_icon);
    let controls = [
        Knob(Param::PulseWidth, "Width"),
        Knob(Param::WidthSweep, "Sweep"),
        Knob(Param::WidthSweepRate, "Rate"),
    ];
    panel.controls(parts.knobs, &controls);
}

pub(super) fn filter(panel: &mut Panel) {
    panel.title("Filter", &panel.text(Param::Filter));
    let parts = panel.parts(switches::count(Param::Filter), 4);
    plots::filter(panel, parts.plot);
    switches::grid(panel, &parts.buttons, Param::Filter, switches::word);
    let controls = [
        Knob(Param::Cutoff, "Cutoff"),
        Knob(Param::Resonance, "Reso"),
        Knob(Param::KeyTracking, "Keys"),
        Knob(Param::FilterEnvelope, "Envelope"),
    ];
    panel.controls(parts.knobs, &controls);
}

pub(super) fn envelope(panel: &mut Panel) {
    panel.title("Envelope", "");
    let stages = [Param::Attack, Param::Decay, Param::Sustain, Param::Release];
    let parts = panel.parts(0, stages.len());
    plots::envelope(panel, parts.plot);
    panel.controls(parts.knobs, &stages.map(|it| Knob(it, it.name())));
}

pub(super) fn second_oscillator(panel: &mut Panel) {
    panel.title("Oscillator 2", "");
    let controls = [
        Toggles(&[Param::Sync, Param::Ring], "Mode"),
        Knob(Param::Interval, "Interval"),
        Knob(Param::IntervalEnvelope, "Envelope"),
    ];
    panel.controls(panel.body(), &controls);
}

pub(super) fn chip(panel: &mut Panel) {
    let is_strict = panel.edits.patch.chip_mode != ChipMode::Off;
    panel.title("Chip", if is_strict { "3 voices, 1 filter" } else { "" });
    let controls = [
        Stack(Param::Chip, "Model"),
        Stack(Param::ChipMode, "Chip mode"),
        Toggles(&[Param::HardRestart], "Restart"),
    ];
    panel.controls(panel.body(), &controls);
}

pub(super) fn playing(panel: &mut Panel) {
    panel.title("Playing", "");
    let controls = [
        Toggles(&[Param::Mono], "Mode"),
        Knob(Param::Glide, "Glide"),
        Stack(Param::Arpeggio, "Arpeggio"),
        Knob(Param::ArpeggioFrames, "Frames"),
        Knob(Param::BendRange, "Bend"),
    ];
    panel.controls(panel.body(), &controls);
}

pub(super) fn instruments(panel: &mut Panel) {
    panel.title("Instrument", "");
    let body = panel.body();
    let row = Rect::from_center_size(body.center(), vec2(body.width(), panel.button_height()));
    switches::row(panel, row, Param::Instrument);
}

pub(super) fn about(panel: &mut Panel) {
    panel.title(&panel.text(Param::Instrument), "");
    match panel.edits.patch.instrument {
        Instrument::Kit => pads::show(panel, panel.body()),
        _ => scope(panel.ui.painter(), panel.body(), &panel.edits.listening),
    }
}

pub(super) fn touch(panel: &mut Panel) {
    panel.title("Playing", "");
    let controls = [
        Knob(Param::Velocity, "Velocity"),
        Knob(Param::BendRange, "Bend"),
        Knob(Param::UnisonSpread, "Spread"),
        Knob(Param::Room, "Room"),
        Knob(Param::Volume, "Volume"),
    ];
    panel.controls(panel.body(), &controls);
}

pub(super) fn scope_panel(panel: &mut Panel) {
    panel.title("Scope", "");
    oscilloscope(panel, panel.body());
}

pub(super) fn oscilloscope(panel: &mut Panel, rect: Rect) {
    scope(panel.ui.painter(), rect, &panel.edits.listening);
    if panel.edits.plays_questions && !panel.edits.patch.can_teach() {
        let remark = "No clear pitch, so questions will use Keys";
        let top = rect.shrink(SCOPE_MARGIN_PX).with_max_y(rect.center().y);
        wrapped(
            panel.ui.painter(),
            remark,
            top,
            panel.font(),
            Align2::LEFT_TOP,
            c64::WHITE,
        );
        describe(panel.ui, top, remark);
    }
}
