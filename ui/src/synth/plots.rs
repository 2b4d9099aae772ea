//! The pictures of the wave, the filter and the envelope. The engine works out every curve.

use dsp::{FilterMode, Param, Patch, Waveform};
use egui::{
    Align2, Color32, CursorIcon, FontId, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Ui,
    WidgetInfo, lerp, pos2, remap, vec2,
};

use super::editor::Editor;
use crate::pixels::framed;
use crate::theme::palette;
use crate::widgets::describe;

const AUDIBLE_HZ: (f32, f32) = (20.0, 20_000.0);
const GAIN_DB: std::ops::RangeInclusive<f32> = -36.0..=14.0;

/// Points along `rect`, with `height` going from 0 to 1 as its argument does.
fn curve(rect: Rect, height: impl Fn(f32) -> f32) -> Vec<Pos2> {
    let count = (rect.width() * 1.5).clamp(2.0, 600.0) as u16;
    let point = |across: f32| {
        pos2(
            lerp(rect.x_range(), across),
            lerp(rect.bottom()..=rect.top(), height(across).clamp(0.0, 1.0)),
        )
    };
    (0..=count)
        .map(|step| point(f32::from(step) / f32::from(count)))
        .collect()
}

/// A sunken display. Its curves are drawn in `area`.
struct Plot<'a> {
    painter: &'a Painter,
    area: Rect,
    scale: f32,
}

impl<'a> Plot<'a> {
    fn new(painter: &'a Painter, rect: Rect, scale: f32) -> Self {
        let colours = palette(painter.ctx());
        framed(painter, rect, 1.0, colours.outline, colours.well);
        Self {
            painter,
            area: rect.shrink(5.0 * scale),
            scale,
        }
    }

    fn trace(&self, points: Vec<Pos2>, ink: Color32) {
        let mut shade = Mesh::default();
        for (index, &point) in (0..).zip(&points) {
            shade.colored_vertex(point, ink.gamma_multiply(0.3));
            shade.colored_vertex(pos2(point.x, self.area.bottom()), ink.gamma_multiply(0.04));
            if index > 0 {
                shade.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
                shade.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
            }
        }
        self.painter.add(shade);
        stroke(self.painter, &points, 1.8 * self.scale, ink);
    }

    /// A faint upright line, with a word at its foot.
    fn mark(&self, across: f32, text: &str) {
        let (colours, x) = (
            palette(self.painter.ctx()),
            lerp(self.area.x_range(), across),
        );
        self.painter.vline(
            x,
            self.area.y_range(),
            (1.0, colours.outline.gamma_multiply(0.5)),
        );
        self.text(pos2(x + 3.0, self.area.bottom()), Align2::LEFT_BOTTOM, text);
    }

    fn text(&self, at: Pos2, align: Align2, text: &str) {
        let font = FontId::proportional((11.0 * self.scale).round());
        self.painter
            .text(at, align, text, font, palette(self.painter.ctx()).muted);
    }
}

/// Broken at each jump, since one joined line grows spikes at a wave's sharp corners.
fn stroke(painter: &Painter, points: &[Pos2], width: f32, ink: Color32) {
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

pub(super) fn wave_icon(painter: &Painter, rect: Rect, patch: &Patch, ink: Color32) {
    let room = Rect::from_center_size(rect.center(), vec2(0.8, 0.6) * rect.size());
    let width = (rect.height() / 16.0).max(1.2);
    if patch.waveform != Waveform::Noise {
        return stroke(painter, &wave_curve(room, patch, 1.02), width, ink);
    }
    // The real thing is a smudge at this size.
    let heights = [0.5, 0.1, 0.8, 0.3, 1.0, 0.0, 0.7, 0.35, 0.9];
    let point = |index: usize| {
        let across = index as f32 / (heights.len() - 1) as f32;
        room.lerp_inside(vec2(across, heights[index]))
    };
    for index in 1..heights.len() {
        painter.line_segment([point(index - 1), point(index)], (width, ink));
    }
}

pub(super) fn wave(ui: &mut Ui, rect: Rect, scale: f32, patch: &Patch, ink: Color32) {
    let plot = Plot::new(ui.painter(), rect, scale);
    if !patch.is_silent() {
        let remark = match (patch.is_faint(), patch.sounds_an_octave_high()) {
            (true, _) => "Faint: these waves all but cancel out",
            (_, true) => "An octave up on the 6581",
            _ => "",
        };
        plot.text(plot.area.left_top(), Align2::LEFT_TOP, remark);
        let line = if remark.is_empty() { 0.0 } else { 16.0 * scale };
        let room = plot.area.with_min_y(plot.area.top() + line);
        plot.trace(wave_curve(room, patch, 2.5), ink);
        return describe(
            ui,
            rect,
            format!("Picture of the waveform. {remark}").trim_end(),
        );
    }
    let chip = Param::Chip.text(Param::Chip.get(patch));
    let words = format!("Silent: on the {chip} these waves cancel out. Turn Pulse Width down.");
    let (font, ink) = (
        FontId::proportional((13.0 * scale).round()),
        palette(ui.ctx()).bad,
    );
    let text = ui
        .painter()
        .layout(words.clone(), font, ink, plot.area.width() - 8.0);
    ui.painter()
        .galley(rect.center() - text.size() / 2.0, text, ink);
    describe(ui, rect, &words);
}

/// Dragging in it sets the cutoff and the resonance.
pub(super) fn filter(ui: &Ui, rect: Rect, scale: f32, editor: &mut Editor, ink: Color32) {
    let plot = Plot::new(ui.painter(), rect, scale);
    let (lowest, highest) = AUDIBLE_HZ;
    let hz = |across: f32| lowest * (highest / lowest).powf(across);
    let response = ui.interact(rect, ui.make_persistent_id("filter curve"), Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, "Picture of the filter"));
    if let Some(at) = response
        .on_hover_cursor(CursorIcon::Crosshair)
        .interact_pointer_pos()
    {
        if editor.patch.filter == FilterMode::Off {
            editor.set(
                Param::Filter,
                Param::Filter.get(&Patch {
                    filter: FilterMode::LowPass,
                    ..Patch::PLAIN
                }),
            );
        }
        editor.set(
            Param::Cutoff,
            hz(remap(at.x, plot.area.x_range(), 0.0..=1.0)),
        );
        editor.set(
            Param::Resonance,
            remap(at.y, plot.area.center().y..=plot.area.top(), 0.0..=15.0),
        );
    }

    for (mark, text) in [(100.0, "100"), (1000.0, "1k"), (10_000.0, "10k")] {
        plot.mark((mark / lowest).log(highest / lowest), text);
    }
    let patch = &editor.patch;
    let at_envelope = |level| {
        curve(plot.area, |across| {
            remap(patch.filter_gain_db(hz(across), level), GAIN_DB, 0.0..=1.0)
        })
    };
    if patch.filter != FilterMode::Off && patch.filter_envelope_octaves != 0.0 {
        ui.painter().extend(Shape::dashed_line(
            &at_envelope(1.0),
            (scale, ink),
            4.0,
            3.0,
        ));
    }
    plot.trace(at_envelope(0.0), ink);
}

pub(super) fn envelope(ui: &mut Ui, rect: Rect, scale: f32, patch: &Patch, ink: Color32) {
    const HOLD_SECONDS: f32 = 0.3;
    let plot = Plot::new(ui.painter(), rect, scale);
    let [attack, decay, release] = patch.envelope_seconds();
    let stages = [
        ("A", attack),
        ("D", decay),
        ("S", HOLD_SECONDS),
        ("R", release),
    ];
    // Stages run from 2 ms to 24 s, so their widths are compressed to keep each in sight.
    let width = |seconds: f32| seconds.powf(0.4);
    let total: f32 = stages.iter().map(|&(_, seconds)| width(seconds)).sum();
    let (mut points, mut across, mut start) = (Vec::new(), 0.0, 0.0);
    for (letter, seconds) in stages.into_iter().filter(|&(_, seconds)| seconds > 0.0) {
        let end = across + width(seconds) / total;
        let area = crate::pixels::part(plot.area, [across, end], [0.0, 1.0]);
        plot.mark(
            across,
            if area.width() > 10.0 * scale {
                letter
            } else {
                ""
            },
        );
        points.extend(curve(area, |share| {
            patch.envelope_at(start + share * seconds, attack + decay + HOLD_SECONDS)
        }));
        (across, start) = (end, start + seconds);
    }
    plot.trace(points, ink);
    describe(ui, rect, "Picture of the envelope");
}
