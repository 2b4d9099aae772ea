//! The picture of a table, and where each step and level lies in it.

use app::synth::TableKind;
use dsp::{Param, TABLE_STEPS, Tables};
use egui::{Align2, Color32, FontId, Pos2, Rangef, Rect, StrokeKind, lerp, pos2, remap, vec2};

use super::steps::captions;
use crate::handheld::is_phone;
use crate::pixels::{CENTRE, RIGHT, framed, text_width, wrapped};
use crate::synth::panel::Panel;
use crate::synth::plots::initials;
use crate::theme::palette;

const MARGIN_PX: f32 = 5.0;
const STRIP_HEIGHT_PX: f32 = 16.0;
const AXIS_WIDTH_PX: f32 = 28.0;
const WAVE_NAMES_WIDTH_PX: f32 = 124.0;
const LABEL_PX: f32 = 12.0;
const LEAST_BAR_PX: f32 = 3.0;
/// How far the pitch table's view may reach. A drag past its edge leads to the next.
const PITCH_REACHES: [i16; 4] = [12, 24, 48, 72];
const HINT: &str = "Draw steps here, or start from a shape";

/// How many steps are shown, and which levels.
#[derive(Clone, Copy)]
pub(super) struct View {
    kind: TableKind,
    columns: usize,
    lowest: i16,
    highest: i16,
}

impl View {
    /// There are columns to `spare` after the last step, to draw on into.
    pub(super) fn of(tables: &Tables, kind: TableKind, spare: usize) -> Self {
        let levels = kind.of(tables).levels();
        let farthest = levels.iter().map(|it| it.abs()).max().unwrap_or(0);
        let (lowest, highest) = match PITCH_REACHES.into_iter().find(|&it| it >= farthest) {
            Some(reach) if kind == TableKind::Pitch => (-reach, reach),
            _ => kind.levels().into_inner(),
        };
        let columns = (levels.len() + 1).next_multiple_of(spare).min(TABLE_STEPS);
        Self {
            kind,
            columns,
            lowest,
            highest,
        }
    }
}

pub(super) struct Grid {
    pub(super) view: View,
    area: Rect,
}

impl Grid {
    /// In `rect`, less the room for its labels.
    pub(super) fn new(panel: &Panel, rect: Rect, view: View) -> Self {
        let has_names = view.kind == TableKind::Wave && !is_phone(panel.ui);
        let axis = if has_names {
            WAVE_NAMES_WIDTH_PX
        } else {
            AXIS_WIDTH_PX
        };
        let mut area = rect.shrink2(vec2(MARGIN_PX, STRIP_HEIGHT_PX + 2.0) * panel.scale);
        area.min.x += axis * panel.scale;
        Self { view, area }
    }

    pub(super) fn step_at(&self, x: f32) -> usize {
        let across = remap(x, self.area.x_range(), 0.0..=self.view.columns as f32);
        (across as usize).min(self.view.columns - 1)
    }

    /// Past the top and the bottom the levels go on.
    pub(super) fn level_at(&self, y: f32) -> i16 {
        let level = remap(y, self.heights(), self.levels());
        level.round().clamp(i8::MIN.into(), i8::MAX.into()) as i16
    }

    fn heights(&self) -> Rangef {
        // The waves go down the rows in the order of their buttons.
        match self.view.kind {
            TableKind::Wave => self.area.y_range(),
            _ => self.area.y_range().flipped(),
        }
    }

    fn levels(&self) -> Rangef {
        Rangef::new(self.view.lowest.into(), self.view.highest.into()).expand(0.5)
    }

    fn y(&self, level: f32) -> f32 {
        remap(self.levels().clamp(level), self.levels(), self.heights())
    }

    fn x(&self, step: usize) -> f32 {
        lerp(self.area.x_range(), step as f32 / self.view.columns as f32)
    }

    fn columns(&self, from: usize, to: usize) -> Rect {
        Rect::from_x_y_ranges(self.x(from)..=self.x(to), self.area.y_range())
    }

    /// A wave fills its row, and any other step stands on the zero line.
    fn bar(&self, step: usize, level: i16) -> Rect {
        let (level, column) = (f32::from(level), self.columns(step, step + 1));
        let [from, to] = match self.view.kind {
            TableKind::Wave => [level - 0.45, level + 0.45],
            _ => [0.0, level],
        };
        let bar = Rect::from_two_pos(
            pos2(column.left(), self.y(from)),
            pos2(column.right(), self.y(to)),
        );
        bar.expand2(vec2(
            -(column.width() * 0.06).max(0.5),
            (LEAST_BAR_PX - bar.height()).max(0.0) / 2.0,
        ))
    }
}

/// The steps alone, for a tab.
pub(super) fn thumbnail(panel: &Panel, rect: Rect, kind: TableKind) {
    let (painter, colours, tables) = (
        panel.ui.painter(),
        palette(panel.ui),
        &panel.edits.patch.tables,
    );
    painter.rect_filled(rect, 0, colours.well);
    if kind.of(tables).length() == 0 {
        wrapped(painter, "Off", rect, panel.font(), CENTRE, colours.muted);
    }
    let (view, area) = (View::of(tables, kind, 4), rect.shrink(LEAST_BAR_PX));
    steps(panel, &Grid { view, area });
}

pub(super) fn paint(panel: &Panel, rect: Rect, grid: &Grid) {
    let (painter, colours, edits) = (panel.ui.painter(), palette(panel.ui), &*panel.edits);
    framed(painter, rect, 1.0, colours.outline, colours.well);
    let length = edits.table().length().min(grid.view.columns);
    painter.rect_filled(grid.columns(0, length), 0, panel.ink.gamma_multiply(0.09));
    lines(panel, rect, grid);
    if length == 0 {
        let words = painter.layout(
            HINT.to_owned(),
            panel.font(),
            colours.text,
            grid.area.width() - 24.0,
        );
        let place = Rect::from_center_size(grid.area.center(), words.size());
        painter.rect_filled(place.expand(2.0 * MARGIN_PX), 3, colours.panel);
        return painter.galley(place.min, words, colours.text);
    }
    points(panel, grid, length);
    steps(panel, grid);
    let chosen = grid.columns(edits.step(), edits.step() + 1);
    painter.rect_stroke(chosen, 0, (1.5, colours.text), StrokeKind::Inside);

    let captions = captions(&edits.patch.tables, grid.view.kind);
    let fits = |size: &f32| {
        let width = |text: &String| text_width(painter, text, FontId::proportional(*size));
        captions.iter().all(|it| width(it) < chosen.width() - 1.0)
    };
    if let Some(size) = [label_font(panel).size, 10.0].into_iter().find(fits) {
        for (step, text) in captions.iter().enumerate() {
            let at = grid.columns(step, step + 1).center_bottom() + vec2(0.0, 2.0);
            painter.text(
                at,
                Align2::CENTER_TOP,
                text,
                FontId::proportional(size),
                colours.text,
            );
        }
    }
}

fn label_font(panel: &Panel) -> FontId {
    FontId::proportional((LABEL_PX * panel.scale).round())
}

/// The grid, with the levels named at its left.
fn lines(panel: &Panel, rect: Rect, grid: &Grid) {
    let (painter, colours, view) = (panel.ui.painter(), palette(panel.ui), grid.view);
    let line = |is_strong: bool| {
        (
            1.0,
            colours
                .outline
                .gamma_multiply(if is_strong { 0.8 } else { 0.3 }),
        )
    };
    for step in 0..=view.columns {
        painter.vline(grid.x(step), grid.area.y_range(), line(step % 4 == 0));
    }
    let is_wave = view.kind == TableKind::Wave;
    let levels = match is_wave {
        true => Vec::from_iter(view.lowest..=view.highest),
        false => Vec::from_iter((-2..=2).map(|half| half * view.highest / 2)),
    };
    let row_height = grid.area.height() / levels.len() as f32;
    for level in levels {
        let (y, wave) = (grid.y(level.into()), Param::Waveform.text(level.into()));
        let rule = if is_wave { y + row_height / 2.0 } else { y };
        painter.hline(grid.area.x_range(), rule, line(level == 0 && !is_wave));
        let name = match is_wave {
            true if is_phone(panel.ui) => initials(&wave),
            true => wave,
            false => level.to_string(),
        };
        let across = rect.left() + 2.0..=grid.area.left() - MARGIN_PX;
        let place = Rect::from_x_y_ranges(across, Rangef::point(y).expand(row_height / 2.0));
        wrapped(
            painter,
            &name,
            place,
            label_font(panel),
            RIGHT,
            colours.muted,
        );
    }
}

fn steps(panel: &Panel, grid: &Grid) {
    let (painter, kind, tables) = (
        panel.ui.painter(),
        grid.view.kind,
        &panel.edits.patch.tables,
    );
    let (table, bright) = (kind.of(tables), palette(panel.ui).text);
    let (levels, slides) = (table.levels(), table.playback().slides);
    let playing = panel.edits.listening.table_steps[kind as usize].map(usize::from);
    for (step, &level) in levels.iter().enumerate() {
        let (bar, is_playing) = (grid.bar(step, level), playing == Some(step));
        let ink = if is_playing { bright } else { panel.ink };
        if kind == TableKind::Wave && !tables.wave.steps()[step].gate {
            painter.rect_stroke(bar, 0, (1.5, ink), StrokeKind::Inside);
        } else {
            painter.rect_filled(bar, 0, ink.gamma_multiply(if slides { 0.45 } else { 1.0 }));
        }
        if is_playing {
            painter.rect_filled(grid.columns(step, step + 1), 0, bright.gamma_multiply(0.15));
        }
    }
    if slides {
        let corner = |(step, &level): (usize, &i16)| pos2(grid.x(step), grid.y(level.into()));
        let corners: Vec<Pos2> = levels.iter().enumerate().map(corner).collect();
        for pair in corners.windows(2) {
            painter.line_segment([pair[0], pair[1]], (2.0 * panel.scale, panel.ink));
        }
    }
}

/// Bands over the steps that are played after the key is let go, and over those that loop.
fn points(panel: &Panel, grid: &Grid, length: usize) {
    let (painter, colours) = (panel.ui.painter(), palette(panel.ui));
    let band = |from: usize, to: usize, name: &str, fill: Color32| {
        let (columns, font) = (grid.columns(from, to), label_font(panel));
        let top = columns.top() - (STRIP_HEIGHT_PX - 1.0) * panel.scale;
        let band = Rect::from_x_y_ranges(columns.x_range(), top..=columns.top());
        painter.rect_filled(band, 0, fill);
        painter.vline(columns.left(), top..=columns.bottom(), (2.0, fill));
        let fits = |text: &&str| text_width(painter, text, font.clone()) < band.width();
        if let Some(text) = [name, &name[..1]].into_iter().find(fits) {
            painter.text(band.center(), CENTRE, text, font, colours.on_ink);
        }
    };
    let playback = panel.edits.table().playback();
    let [again, release] =
        [playback.loop_from, playback.release_from].map(|it| it.map(usize::from));
    if let Some(release) = release {
        band(
            release,
            again.filter(|&it| it >= release).unwrap_or(length),
            "Release",
            colours.muted,
        );
    }
    if let Some(again) = again {
        band(
            again,
            release.filter(|&it| it > again).unwrap_or(length),
            "Loop",
            panel.ink,
        );
    }
}
