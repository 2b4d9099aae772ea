//! The panels of the Modulation page.

use dsp::{LfoShape, ModSource, Param, Patch};
use egui::{Color32, Rect, Vec2, vec2};

use super::panel::Control::Knob;
use super::panel::Panel;
use super::plots::{Plot, curve, stroke};
use super::switches;
use crate::widgets::{cells, describe};

/// Each one's shape, rate and sync.
const LFOS: [(ModSource, [Param; 3]); 2] = [
    (
        ModSource::Lfo1,
        [Param::Lfo1Shape, Param::Lfo1Rate, Param::Lfo1Sync],
    ),
    (
        ModSource::Lfo2,
        [Param::Lfo2Shape, Param::Lfo2Rate, Param::Lfo2Sync],
    ),
];
const SLOTS: [[Param; 3]; 4] = [
    [Param::Mod1Source, Param::Mod1Target, Param::Mod1Amount],
    [Param::Mod2Source, Param::Mod2Target, Param::Mod2Amount],
    [Param::Mod3Source, Param::Mod3Target, Param::Mod3Amount],
    [Param::Mod4Source, Param::Mod4Target, Param::Mod4Amount],
];
const PLOT_CYCLES: f32 = 4.0;
const ICON_SHARES: Vec2 = vec2(0.7, 0.6);
const ICON_WIDTH_PX: f32 = 1.5;

pub(super) fn lfo(panel: &mut Panel, index: usize) {
    let (source, [shape, rate, sync]) = LFOS[index];
    let (patch, name) = (panel.edits.patch, format!("LFO {}", index + 1));
    match patch.uses(source) {
        true => panel.title(&name, &panel.text(shape)),
        false => panel.title(&name, "In no slot"),
    }
    let parts = panel.parts(switches::count(shape), 2);
    let plot = Plot::new(panel, parts.plot).lit_if(patch.uses(source));
    plot.trace(shape_curve(
        plot.area,
        patch.lfos()[index].shape,
        PLOT_CYCLES,
    ));
    describe(panel.ui, parts.plot, &format!("Picture of {name}"));
    switches::grid(panel, &parts.buttons, shape, shape_icon);
    panel.controls(parts.knobs, &[Knob(rate, "Rate"), Knob(sync, "Sync")]);
}

fn shape_curve(rect: Rect, shape: LfoShape, cycles: f32) -> Vec<egui::Pos2> {
    curve(rect, |across| {
        0.5 + shape.at((across * cycles).into()) / 2.0
    })
}

fn shape_icon(panel: &Panel, name: &str, rect: Rect, ink: Color32) {
    let mut patch = Patch::PLAIN;
    Param::Lfo1Shape.set(&mut patch, Param::Lfo1Shape.parse(name).unwrap_or_default());
    let cycles = if patch.lfo1_shape == LfoShape::Random {
        4.99
    } else {
        1.02
    };
    let room = Rect::from_center_size(rect.center(), ICON_SHARES * rect.size());
    let points = shape_curve(room, patch.lfo1_shape, cycles);
    stroke(
        panel.ui.painter(),
        &points,
        ICON_WIDTH_PX * panel.scale,
        ink,
    );
}

pub(super) fn slot(panel: &mut Panel, index: usize) {
    let [source, target, amount] = SLOTS[index];
    panel.title(&format!("Slot {}", index + 1), "");
    let mut room = panel.room(panel.body());
    let knob = room.right(panel.knob_size().x * 0.85);
    let size = vec2(room.rest.width(), 2.0 * panel.button_height() + 2.0);
    let places = cells(Rect::from_center_size(room.rest.center(), size), 2, 2, 6.0);
    switches::list(panel, places[0], source);
    switches::list(panel, places[1], target);
    panel.controls(knob, &[Knob(amount, "Amount")]);
}

pub(super) fn vibrato(panel: &mut Panel) {
    panel.title("Vibrato", "");
    let controls = [
        Knob(Param::Vibrato, "Depth"),
        Knob(Param::VibratoRate, "Rate"),
        Knob(Param::VibratoDelay, "Delay"),
    ];
    panel.controls(panel.body(), &controls);
}

pub(super) fn sweep(panel: &mut Panel) {
    panel.title("Pitch sweep", "");
    let controls = [
        Knob(Param::PitchSweep, "From"),
        Knob(Param::PitchSweepTime, "Time"),
    ];
    panel.controls(panel.body(), &controls);
}
