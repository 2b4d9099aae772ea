//! The pictures of the wave, the filter and the envelope. The engine works out every curve.

use std::ops::RangeInclusive;

use dsp::{FilterMode, Param, Patch, Waveform};
use egui::{
    Align2, Color32, CursorIcon, FontId, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Vec2,
    WidgetInfo, lerp, pos2, remap, vec2,
};

use super::panel::Panel;
use super::switches::word;
use crate::pixels::{WHOLE, framed, part};
use crate::theme::palette;
use crate::widgets::describe;

const AUDIBLE_HZ: (f32, f32) = (20.0, 20_000.0);
const GAIN_DB: RangeInclusive<f32> = -36.0..=14.0;
const WAVE_CYCLES: f32 = 2.5;
/// A little over one, so that the jump at the end of a saw shows.
const ICON_CYCLES: f32 = 1.02;
const HOLD_SECONDS: f32 = 0.3;

const MARGIN_PX: f32 = 5.0;
const HAIRLINE_PX: f32 = 1.0;
const CURVE_WIDTH_PX: f32 = 1.8;
const DASH_AND_GAP_PX: (f32, f32) = (4.0, 3.0);
const LABEL_HEIGHT_PX: f32 = 12.0;
const LABEL_WIDTH_PX: f32 = 10.0;
const BEFORE_LABEL_PX: f32 = 3.0;
const REMARK_LINE_PX: f32 = 16.0;
const WARNING_HEIGHT_PX: f32 = 13.0;
const WARNING_MARGINS_PX: f32 = 8.0;
const ICON_SHARES: Vec2 = vec2(0.8, 0.6);

/// Points along `rect`, with `height` going from 0 to 1 as its argument does.
pub(super) fn curve(rect: Rect, height: impl Fn(f32) -> f32) -> Vec<Pos2> {
    let count = (rect.width() * 1.5).clamp(2.0, 600.0) as u16;
    let point = |step: u16| {
        let across = f32::from(step) / f32::from(count);
        let y = lerp(rect.bottom()..=rect.top(), height(across).clamp(0.0, 1.0));
        pos2(lerp(rect.x_range(), across), y)
    };
    (0..=count).map(point).collect()
}

/// A sunken display. Its curves are drawn in `area`.
pub(super) struct Plot {
    pub(super) painter: Painter,
    pub(super) area: Rect,
    pub(super) scale: f32,
    pub(super) ink: Color32,
}

impl Plot {
    pub(super) fn new(panel: &Panel, rect: Rect) -> Self {
        let (painter, colours) = (panel.ui.painter().clone(), palette(panel.ui));
        framed(&painter, rect, HAIRLINE_PX, colours.outline, colours.well);
        Self {
            painter,
            area: rect.shrink(MARGIN_PX * panel.scale),
            scale: panel.scale,
            ink: panel.ink,
        }
    }

    /// Otherwise its curves are dim.
    pub(super) fn lit_if(mut self, is_in_use: bool) -> Self {
        if !is_in_use {
            self.ink = palette(self.painter.ctx()).outline;
        }
        self
    }

    pub(super) fn trace(&self, points: Vec<Pos2>) {
        let [under_curve, at_foot] = [0.3, 0.04].map(|opacity| self.ink.gamma_multiply(opacity));
        let mut shade = Mesh::default();
        for (index, &point) in (0..).zip(&points) {
            shade.colored_vertex(point, under_curve);
            shade.colored_vertex(pos2(point.x, self.area.bottom()), at_foot);
            if index > 0 {
                shade.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
                shade.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
            }
        }
        self.painter.add(shade);
        let width = CURVE_WIDTH_PX * self.scale;
        stroke(&self.painter, &points, width, self.ink);
    }

    /// A faint upright line, with a word at its foot.
    pub(super) fn grid_line(&self, across: f32, text: &str) {
        let faint = palette(self.painter.ctx()).outline.gamma_multiply(0.5);
        let x = lerp(self.area.x_range(), across);
        (self.painter).vline(x, self.area.y_range(), (HAIRLINE_PX, faint));
        let foot = pos2(x + BEFORE_LABEL_PX, self.area.bottom());
        self.label(foot, Align2::LEFT_BOTTOM, text);
    }

    pub(super) fn label(&self, at: Pos2, align: Align2, text: &str) {
        let font = FontId::proportional((LABEL_HEIGHT_PX * self.scale).round());
        let ink = palette(self.painter.ctx()).muted;
        self.painter.text(at, align, text, font, ink);
    }

    fn warning(&self, text: &str) {
        let font = FontId::proportional((WARNING_HEIGHT_PX * self.scale).round());
        let (width, ink) = (self.area.width(), palette(self.painter.ctx()).bad);
        let lines = (self.painter).layout(text.to_owned(), font, ink, width - WARNING_MARGINS_PX);
        (self.painter).galley(self.area.center() - lines.size() / 2.0, lines, ink);
    }
}

/// Broken at each jump, since one joined line grows spikes at a wave's sharp corners.
pub(super) fn stroke(painter: &Painter, points: &[Pos2], width: f32, ink: Color32) {
    let is_gentle = |from: &Pos2, to: &Pos2| (to.y - from.y).abs() < 2.0 * width;
    let mut last = None;
    for run in points.chunk_by(is_gentle) {
        painter.extend(last.map(|last| Shape::line(vec![last, run[0]], (width, ink))));
        painter.line(run.to_vec(), (width, ink));
        last = run.last().copied();
    }
}

/// `cycles` of the wave, stretched to fill `rect`.
fn wave_curve(rect: Rect, patch: &Patch, cycles: f32) -> Vec<Pos2> {
    let value = |across: f32| patch.wave_at(across * cycles);
    let values = (0..512u16).map(|step| value(f32::from(step) / 512.0));
    let (low, high) = values.fold((0.0, 0.0), |(low, high), value| {
        (value.min(low), value.max(high))
    });
    curve(rect, |across| {
        0.5 + (value(across) - (low + high) / 2.0) / (high - low).max(0.5)
    })
}

/// The face of the button for the waveform with this name.
pub(super) fn wave_icon(panel: &Panel, name: &str, rect: Rect, ink: Color32) {
    let painter = panel.ui.painter();
    let mut patch = Patch::PLAIN;
    Param::Waveform.set(&mut patch, Param::Waveform.parse(name).unwrap_or_default());
    let room = Rect::from_center_size(rect.center(), ICON_SHARES * rect.size());
    let width = (rect.height() / 16.0).max(1.2);
    match patch.waveform {
        Waveform::Triangle | Waveform::Saw | Waveform::Pulse => {
            stroke(painter, &wave_curve(room, &patch, ICON_CYCLES), width, ink);
        }
        // The real thing is a smudge at this size.
        Waveform::Noise => {
            let heights = [0.5, 0.1, 0.8, 0.3, 1.0, 0.0, 0.7, 0.35, 0.9];
            let last = heights.len() - 1;
            let point = |at: usize| room.lerp_inside(vec2(at as f32 / last as f32, heights[at]));
            for index in 0..last {
                painter.line_segment([point(index), point(index + 1)], (width, ink));
            }
        }
        // The combinations look alike at this size, so they go by their initials.
        _ => word(panel, &initials(name), rect, ink),
    }
}

pub(super) fn initials(name: &str) -> String {
    name.replace(|letter: char| !letter.is_uppercase(), "")
}

pub(super) fn wave(panel: &mut Panel, rect: Rect) {
    let patch = panel.edits.patch;
    let plot = Plot::new(panel, rect).lit_if(patch.tables.wave.is_empty());
    if patch.is_silent() {
        let chip = Param::Chip.text(panel.get(Param::Chip));
        let words = format!("Silent: on the {chip} these waves cancel out. Turn Pulse Width down.");
        plot.warning(&words);
        describe(panel.ui, rect, &words);
        return;
    }
    let remark = match (patch.is_faint(), patch.sounds_an_octave_high()) {
        (true, _) => "Faint: these waves all but cancel out",
        (_, true) => "An octave up on the 6581",
        _ => "",
    };
    let mut room = plot.area;
    if !remark.is_empty() {
        plot.label(room.left_top(), Align2::LEFT_TOP, remark);
        room.min.y += REMARK_LINE_PX * plot.scale;
    }
    plot.trace(wave_curve(room, &patch, WAVE_CYCLES));
    let words = format!("Picture of the waveform. {remark}");
    describe(panel.ui, rect, words.trim_end());
}

/// Dragging in it sets the cutoff and the resonance.
pub(super) fn filter(panel: &mut Panel, rect: Rect) {
    let (plot, ui) = (Plot::new(panel, rect), &*panel.ui);
    let (area, (lowest, highest)) = (plot.area, AUDIBLE_HZ);
    let hz = |across: f32| lowest * (highest / lowest).powf(across);
    let response = ui.interact(rect, ui.make_persistent_id("filter curve"), Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, "Picture of the filter"));
    if let Some(at) = response.interact_pointer_pos() {
        if panel.edits.patch.filter == FilterMode::Off {
            panel.edits.patch.filter = FilterMode::LowPass;
        }
        let resonance = remap(at.y, area.center().y..=area.top(), 0.0..=15.0);
        panel.set(Param::Cutoff, hz(remap(at.x, area.x_range(), 0.0..=1.0)));
        panel.set(Param::Resonance, resonance);
    }
    response.on_hover_cursor(CursorIcon::Crosshair);

    for (line_hz, text) in [(100.0, "100"), (1000.0, "1k"), (10_000.0, "10k")] {
        plot.grid_line((line_hz / lowest).log(highest / lowest), text);
    }
    let patch = panel.edits.patch;
    let at_envelope = |level| {
        let gain_db = |across| patch.filter_gain_db(hz(across), level);
        curve(area, |across| remap(gain_db(across), GAIN_DB, 0.0..=1.0))
    };
    if patch.filter != FilterMode::Off && patch.filter_envelope_octaves != 0.0 {
        let (stroke, (dash, gap)) = ((HAIRLINE_PX * plot.scale, plot.ink), DASH_AND_GAP_PX);
        (plot.painter).extend(Shape::dashed_line(&at_envelope(1.0), stroke, dash, gap));
    }
    plot.trace(at_envelope(0.0));
}

pub(super) fn envelope(panel: &mut Panel, rect: Rect) {
    let (plot, patch) = (Plot::new(panel, rect), panel.edits.patch);
    let [attack, decay, release] = patch.envelope_seconds();
    let stages = [attack, decay, HOLD_SECONDS, release];
    // Stages run from 2 ms to 24 s, so their widths are compressed to keep each in sight.
    let width = |seconds: f32| seconds.powf(0.4);
    let total: f32 = stages.into_iter().map(width).sum();
    let (mut points, mut across, mut start) = (Vec::new(), 0.0, 0.0);
    let named = ["A", "D", "S", "R"].into_iter().zip(stages);
    for (letter, seconds) in named.filter(|&(_, seconds)| seconds > 0.0) {
        let end = across + width(seconds) / total;
        let area = part(plot.area, [across, end], WHOLE);
        let has_room = area.width() > LABEL_WIDTH_PX * plot.scale;
        plot.grid_line(across, if has_room { letter } else { "" });
        points.extend(curve(area, |share| {
            patch.envelope_at(start + share * seconds, attack + decay + HOLD_SECONDS)
        }));
        (across, start) = (end, start + seconds);
    }
    plot.trace(points);
    describe(panel.ui, rect, "Picture of the envelope");
}
