//! Which control stands where.

use std::ops::Range;

use app::{Session, Voice};
use dsp::Param;
use egui::{Color32, Rect, Ui, Vec2, vec2};

use super::panel::{Edits, Panel};
use super::{knob, plots, switches};
use crate::pixels::{WHOLE, nth_span, part};
use crate::theme::palette;
use crate::widgets::scope;

/// The room that the panels are designed for. In any other, their contents grow or shrink as one.
const DESIGN_PX: Vec2 = vec2(784.0, 534.0);
const SMALLEST_SCALE: f32 = 0.5;
const MARGIN_PX: f32 = 8.0;
const GAP_PX: f32 = 6.0;
const COLUMNS: f32 = 12.0;
const ROW_SPANS: [[f32; 2]; 4] = [[0.0, 0.45], [0.45, 0.655], [0.655, 0.86], [0.86, 1.0]];

/// What stands in one column of a panel's bottom row.
#[derive(Clone, Copy)]
enum Widget {
    Knob(Param, &'static str),
    Stack(Param),
    Toggles(&'static [Param]),
}

/// Shows every panel, and returns the room that is left for the keyboard.
pub(super) fn show(ui: &mut Ui, edits: &mut Edits, session: &Session) -> Rect {
    use Widget::{Knob, Stack, Toggles};
    let (colours, patch) = (palette(ui), edits.patch);
    let choice = |param: Param| param.text(param.get(&patch));
    let room = ui.available_rect_before_wrap().shrink(MARGIN_PX);
    let mut grid = Grid { ui, edits, room };

    let wave = grid.panel(0, 0..4, colours.accent);
    let mut wave = wave.titled("Wave", &choice(Param::Waveform));
    let (plot, buttons) = wave.plot_and_buttons();
    plots::wave(&mut wave, plot);
    switches::row(&mut wave, buttons, Param::Waveform, plots::wave_icon);
    wave.controls(&[
        Stack(Param::Chip),
        Knob(Param::PulseWidth, "Width"),
        Knob(Param::WidthSweep, "Sweep"),
        Knob(Param::WidthSweepRate, "Rate"),
    ]);

    let filter = grid.panel(0, 4..8, colours.cool);
    let mut filter = filter.titled("Filter", &choice(Param::Filter));
    let (plot, buttons) = filter.plot_and_buttons();
    plots::filter(&mut filter, plot);
    switches::row(&mut filter, buttons, Param::Filter, switches::short_name);
    filter.controls(&[
        Knob(Param::Cutoff, "Cutoff"),
        Knob(Param::Resonance, "Reso"),
        Knob(Param::KeyTracking, "Key track"),
        Knob(Param::FilterEnvelope, "Envelope"),
    ]);

    let mut envelope = grid.panel(0, 8..12, colours.good).titled("Envelope", "");
    plots::envelope(&mut envelope);
    let stages = [Param::Attack, Param::Decay, Param::Sustain, Param::Release];
    envelope.controls(&stages.map(|param| Knob(param, param.name())));

    let second = grid.panel(1, 0..3, colours.accent);
    second.titled("Oscillator 2", "").controls(&[
        Toggles(&[Param::Sync, Param::Ring]),
        Knob(Param::Interval, "Interval"),
        Knob(Param::IntervalEnvelope, "Envelope"),
    ]);

    let vibrato = grid.panel(1, 3..6, colours.bad);
    vibrato.titled("Vibrato", "").controls(&[
        Knob(Param::Vibrato, "Depth"),
        Knob(Param::VibratoRate, "Rate"),
        Knob(Param::VibratoDelay, "Delay"),
    ]);

    let sweep = grid.panel(1, 6..8, colours.bad);
    sweep.titled("Sweep", "").controls(&[
        Knob(Param::PitchSweep, "From"),
        Knob(Param::PitchSweepTime, "Time"),
    ]);

    let output = grid.panel(1, 8..12, colours.muted);
    output.titled("Output", "").controls(&[
        Knob(Param::Velocity, "Velocity"),
        Knob(Param::Tuning, "A4"),
        Knob(Param::Room, "Room"),
        Knob(Param::Volume, "Volume"),
    ]);

    let playing = grid.panel(2, 0..6, colours.muted);
    playing.titled("Playing", "").controls(&[
        Toggles(&[Param::Mono]),
        Knob(Param::Glide, "Glide"),
        Stack(Param::Arpeggio),
        Knob(Param::ArpeggioFrames, "Frames"),
        Knob(Param::BendRange, "Bend"),
    ]);

    let remark = match session.settings().voice {
        Voice::OwnPatch if !patch.can_teach() => "No clear pitch, so questions will use Keys",
        _ => "",
    };
    let panel = grid.panel(2, 6..12, colours.good).titled("Scope", remark);
    let picture = panel.with_margin_below(panel.body());
    scope(panel.ui.painter(), picture, session.sound.listening());

    grid.cell(3, 0..12)
}

struct Grid<'a> {
    ui: &'a mut Ui,
    edits: &'a mut Edits,
    room: Rect,
}

impl Grid<'_> {
    fn scale(&self) -> f32 {
        (self.room.size() / DESIGN_PX)
            .min_elem()
            .max(SMALLEST_SCALE)
    }

    fn cell(&self, row: usize, columns: Range<u8>) -> Rect {
        let half_gap = GAP_PX * self.scale() / 2.0;
        let across = [columns.start, columns.end].map(|column| f32::from(column) / COLUMNS);
        part(self.room.expand(half_gap), across, ROW_SPANS[row]).shrink(half_gap)
    }

    fn panel(&mut self, row: usize, columns: Range<u8>, ink: Color32) -> Panel<'_> {
        Panel {
            rect: self.cell(row, columns),
            scale: self.scale(),
            ui: self.ui,
            edits: self.edits,
            ink,
        }
    }
}

impl Panel<'_> {
    fn controls(mut self, controls: &[Widget]) {
        for (index, &control) in controls.iter().enumerate() {
            let rect = part(self.knob_row(), nth_span(index, controls.len()), WHOLE);
            match control {
                Widget::Knob(param, caption) => knob::show(&mut self, rect, param, caption),
                Widget::Stack(param) => switches::stack(&mut self, rect, param),
                Widget::Toggles(params) => switches::toggles(&mut self, rect, params),
            }
        }
    }
}
