//! Where the parts of the handheld stand. Upright, the buttons are under the display; otherwise they
//! are on either side of it, a thumb's reach from the edge.

use egui::{Align2, Painter, Rect, vec2};

use super::hippo::SIZE_PX;
use crate::canvas::{Area, Band, Canvas, Posture, area, bands, grown, inside, nth_band, stack};
use crate::handheld::TARGET_PX;

/// The hippo without the scenery at its sides, which a narrow display leaves out.
const HIPPO_WIDTH_PX: f32 = 440.0;
/// From the edge of the case to the display or a control.
const MARGIN_PX: f32 = 12.0;
const GAP_PX: f32 = 6.0;
const READOUTS_PX: [f32; 2] = [42.0, 54.0];

pub(super) struct Layout {
    pub(super) case: Canvas,
    pub(super) posture: Posture,
    pub(super) display: Area,
    /// The left and the right, each for one readout or two.
    readouts: [Area; 2],
    /// Replay, and The key.
    pub(super) replays: [Area; 2],
    /// The squares around Left, Right and Spray.
    pub(super) buttons: [Area; 3],
}

impl Layout {
    pub(super) fn new(painter: &Painter, room: Rect) -> Self {
        let stretching = |least, usual| Canvas::stretching(painter, room, least, usual);
        match Posture::of(painter.ctx()) {
            Posture::Desk => Self::desk(Canvas::fit(painter, room, vec2(788.0, 444.0))),
            Posture::Upright => Self::upright(stretching(vec2(320.0, 420.0), vec2(380.0, 620.0))),
            Posture::Sideways => Self::sideways(stretching(vec2(540.0, 190.0), vec2(700.0, 320.0))),
        }
    }

    fn desk(case: Canvas) -> Self {
        let columns = [[16.0, 100.0], [672.0, 100.0]];
        Self {
            case,
            posture: Posture::Desk,
            display: [134.0, 14.0, SIZE_PX.x, SIZE_PX.y],
            readouts: columns.map(|it| area(it, [30.0, 137.0])),
            replays: columns.map(|it| area(it, [214.0, 38.0])),
            buttons: [(36.0, 26.0), (94.0, 26.0), (724.0, 44.0)]
                .map(|(x, radius)| square([x, 340.0], radius)),
        }
    }

    fn upright(case: Canvas) -> Self {
        let across = inside(case.across(), MARGIN_PX);
        // With a little sky over the ears.
        let tallest = across[1] * SIZE_PX.y / HIPPO_WIDTH_PX + 28.0;
        let lengths = [READOUTS_PX, [205.0, tallest], [TARGET_PX; 2], [76.0, 132.0]];
        let down = [GAP_PX, case.height() - GAP_PX - MARGIN_PX];
        let [readouts, display, replays, buttons] = stack(down, lengths, 11.0);
        let width = across[1].min(display[1] * SIZE_PX.x / SIZE_PX.y);
        let halves = [0, 1].map(|half| nth_band(across, half, 2, GAP_PX));
        let (moving, spraying) = (
            [across[0], across[1] * 0.56],
            [across[0] + across[1] * 0.62, across[1] * 0.38],
        );
        Self {
            case,
            posture: Posture::Upright,
            display: area(inside(across, (across[1] - width) / 2.0), display),
            readouts: halves.map(|it| area(it, readouts)),
            replays: halves.map(|it| area(inside(it, MARGIN_PX), replays)),
            buttons: round_buttons([moving, spraying], buttons),
        }
    }

    fn sideways(case: Canvas) -> Self {
        const LEAST_SIDE_PX: f32 = 150.0;
        let down = [10.0, case.height() - 26.0];
        let width = (down[1] * SIZE_PX.x / SIZE_PX.y).min(case.width() - 2.0 * LEAST_SIDE_PX);
        let side = (case.width() - width) / 2.0;
        let columns = [0.0, side + width].map(|left| inside([left, side], MARGIN_PX + 2.0));
        let lengths = [READOUTS_PX, [TARGET_PX; 2], [64.0, 124.0]];
        let [readouts, replays, buttons] = stack(down, lengths, GAP_PX);
        Self {
            case,
            posture: Posture::Sideways,
            display: area([side, width], down),
            readouts: columns.map(|it| area(it, readouts)),
            replays: columns.map(|it| area(it, replays)),
            buttons: round_buttons(columns, buttons),
        }
    }

    /// The place of one of `count` readouts on a side.
    pub(super) fn readout(&self, side: usize, index: usize, count: usize) -> Area {
        let [across, down] = bands(self.readouts[side]);
        match self.posture {
            Posture::Desk => area(across, nth_band(down, index, 2, 11.0)),
            Posture::Upright | Posture::Sideways => {
                area(nth_band(across, index, count, GAP_PX), down)
            }
        }
    }

    /// The scene's own drawing, which stands on the foot of the display.
    pub(super) fn scene(&self) -> Canvas {
        let window = self.case.rect(self.display);
        let size = SIZE_PX * (window.size() / vec2(HIPPO_WIDTH_PX, SIZE_PX.y)).min_elem();
        let room = Align2::CENTER_BOTTOM.anchor_size(window.center_bottom(), size);
        Canvas::fit(&self.case.clipped(self.display).painter, room, SIZE_PX)
    }

    /// The plate that says what is going on.
    pub(super) fn status(&self) -> Area {
        let [left, top, ..] = self.display;
        match self.posture {
            Posture::Desk => [left + 6.0, top + 8.0, 122.0, 28.0],
            Posture::Upright | Posture::Sideways => [left + 3.0, top + 3.0, 92.0, 22.0],
        }
    }

    /// The plate that says how a press was timed, across from that one.
    pub(super) fn timing(&self) -> Area {
        let ([left, top, width, height], [across, _]) = (self.status(), bands(self.display));
        [
            2.0 * across[0] + across[1] - left - width,
            top,
            width,
            1.5 * height,
        ]
    }

    /// The plate that gives the result.
    pub(super) fn result(&self) -> Area {
        let [across, [top, height]] = bands(self.display);
        let (tall, under) = match self.posture {
            Posture::Desk => (166.0, 24.0),
            Posture::Upright | Posture::Sideways => (146.0, 0.0),
        };
        let margin = ((across[1] - 340.0) / 2.0).max(GAP_PX);
        area(inside(across, margin), [top + height - under - tall, tall])
    }
}

fn square([x, y]: [f32; 2], radius: f32) -> Area {
    grown([x, y, 0.0, 0.0], radius)
}

/// Left and Right share the first column, and Spray has the second.
fn round_buttons([moving, spraying]: [Band; 2], [top, height]: Band) -> [Area; 3] {
    let [left, right] = [0, 1].map(|it| nth_band(moving, it, 2, GAP_PX));
    [left, right, spraying].map(|[start, width]| {
        let centre = [start + width / 2.0, top + (height - GAP_PX) / 2.0];
        square(centre, width.min(height - GAP_PX) / 2.0)
    })
}
