//! Where the staff, its tools and the piano stand, at a desk and on each shape of handheld.

use egui::{Rect, Ui, vec2};
use game::drill::{View, WritingView};
use game::editor::{Edit, Jump};
use game::input::Action;

use crate::canvas::{Canvas, Posture, area};
use crate::games::drill::layout::{DESK_HEIGHT_PX, DESK_WIDTHS_PX, DrillScreen, has_piano};
use crate::handheld::{TARGET_PX, is_phone};
use crate::widgets::{Piano, Room, cells, how_many_fit};

const GAP_PX: f32 = 4.0;
/// At a desk: the status, the three rows of tools, and the piano.
const STATUS_HEIGHT_PX: f32 = 30.0;
const ROW_HEIGHTS_PX: [f32; 3] = [48.0, 34.0, 34.0];
const PIANO_HEIGHT_PX: f32 = 46.0;
const WIDEST_TOOL_PX: f32 = 84.0;
const WIDEST_LISTENER_PX: f32 = 124.0;
/// What a phone on its side keeps for the status, beside the last row of tools.
const STATUS_WIDTH_PX: f32 = 284.0;
/// With less height than this, a handheld shows the piano or all of its tools, and not both.
const ROOM_FOR_BOTH_PX: f32 = 560.0;

pub(super) struct WritingScreen<'a> {
    /// With the status and the piano.
    pub(super) drill: DrillScreen<'a>,
    pub(super) staff: &'a WritingView<'a>,
    pub(super) panel: Rect,
    /// Of the words over the paper, and under it.
    pub(super) line_heights: [f32; 2],
    pub(super) tools: Vec<(Action, Rect)>,
}

/// The places, as they are cut from the room.
struct Places {
    room: Room,
    scale: f32,
    status: Rect,
    piano: Option<Rect>,
    tools: Vec<(Action, Rect)>,
}

impl<'a> WritingScreen<'a> {
    pub(super) fn new(
        ui: &Ui,
        view: &'a View<'a>,
        staff: &'a WritingView<'a>,
        prefers_piano: bool,
    ) -> Self {
        let has_piano = has_piano(view);
        let places = match Posture::of(ui) {
            Posture::Desk => Places::at_a_desk(ui, &staff.tools, has_piano),
            _ => Places::by_finger(
                ui,
                &staff.tools,
                has_piano && (prefers_piano || !is_phone(ui)),
            ),
        };
        let Places {
            room,
            scale,
            status,
            piano,
            tools,
        } = places;
        let line_heights = match Posture::of(ui) {
            Posture::Upright if is_phone(ui) => [28.0, 27.0],
            _ if is_phone(ui) => [15.0, 14.0],
            _ => [22.0 * scale, 16.0 * scale],
        };
        let drill = DrillScreen {
            view,
            scale,
            status,
            panel: Canvas::filling(ui.painter(), room.rest, scale),
            tools: Rect::NOTHING,
            foot: None,
            choices: None,
            piano,
        };
        let panel = room.rest;
        Self {
            drill,
            staff,
            panel,
            line_heights,
            tools,
        }
    }
}

impl Places {
    fn new(whole: Rect, scale: f32) -> Self {
        Self {
            room: Room::new(whole, GAP_PX * scale),
            scale,
            status: Rect::NOTHING,
            piano: None,
            tools: Vec::new(),
        }
    }

    fn at_a_desk(
        ui: &Ui,
        [writing, changing, listening]: &[Vec<Action>; 3],
        has_piano: bool,
    ) -> Self {
        let room = ui.available_rect_before_wrap().shrink(8.0);
        let canvas = Canvas::widening(ui.painter(), room, DESK_HEIGHT_PX, DESK_WIDTHS_PX);
        let scale = canvas.scale();
        let mut places = Self::new(canvas.rect(area(canvas.across(), canvas.down())), scale);
        places.status = places.room.top(STATUS_HEIGHT_PX * scale);
        places.piano = has_piano.then(|| places.room.bottom(PIANO_HEIGHT_PX * scale));
        let [first, second, last] = ROW_HEIGHTS_PX.map(|height| height * scale);
        let row = places.room.bottom(last);
        for (tools, height) in [(changing, second), (writing, first)] {
            places.add_rows(tools, 1, height);
        }
        places.tools.reverse();
        places.add_listeners(listening, row);
        places
    }

    fn by_finger(
        ui: &Ui,
        [writing, changing, listening]: &[Vec<Action>; 3],
        has_piano: bool,
    ) -> Self {
        let whole = ui
            .available_rect_before_wrap()
            .shrink(if is_phone(ui) { 4.0 } else { 8.0 });
        let scale = (whole.size().min_elem() / 640.0).clamp(1.0, 1.25);
        let (mut places, height) = (Self::new(whole, scale), (TARGET_PX * scale).round());
        let is_upright = Posture::of(ui) == Posture::Upright;
        places.status = places.room.top(TARGET_PX);
        let row = match is_upright {
            true => places.room.bottom(height),
            false => {
                let mut top = Room::new(places.status, 2.0 * GAP_PX);
                places.status = top.left(STATUS_WIDTH_PX.max(whole.width() * 0.4));
                top.rest
            }
        };
        let octaves = if is_upright && is_phone(ui) { 2.0 } else { 1.0 };
        let piano_height = octaves * (Piano::FINGER_HEIGHT_PX + GAP_PX) - GAP_PX;
        places.piano = has_piano.then(|| places.room.bottom(piano_height * scale));
        let columns = how_many_fit(whole.width(), TARGET_PX, GAP_PX * scale);
        let mut groups = vec![changing.clone(), writing.clone()];
        if has_piano && (is_phone(ui) || whole.height() < ROOM_FOR_BOTH_PX) {
            groups = vec![[&writing[..], changing].concat()];
            groups[0].retain(|&tool| is_needed_with_a_piano(tool));
        }
        for tools in groups {
            places.add_rows(&tools, tools.len().div_ceil(columns), height);
        }
        places.tools.reverse();
        places.add_listeners(listening, row);
        places
    }

    /// Over what has been placed so far, and in reverse.
    fn add_rows(&mut self, tools: &[Action], rows: usize, height: f32) {
        if tools.is_empty() {
            return;
        }
        let gap = GAP_PX * self.scale;
        let room = self.room.bottom(rows as f32 * (height + gap) - gap);
        let widest = tools.len().div_ceil(rows) as f32 * WIDEST_TOOL_PX * self.scale;
        let room =
            Rect::from_center_size(room.center(), vec2(room.width().min(widest), room.height()));
        let places = cells(room, tools.len(), rows, gap);
        self.tools.extend(tools.iter().copied().zip(places).rev());
    }

    /// The way on stands apart at the right, where a second press on it is on the next way on.
    fn add_listeners(&mut self, tools: &[Action], row: Rect) {
        let Some((&onward, others)) = tools.split_last() else {
            return;
        };
        let mut row = Room::new(row, GAP_PX * self.scale);
        let widest = WIDEST_LISTENER_PX * self.scale;
        let place = row.right((row.rest.width() * 0.2).clamp(64.0, 1.2 * widest));
        let room = row.left(row.rest.width().min(others.len() as f32 * widest).floor());
        let places = cells(room, others.len(), 1, GAP_PX * self.scale);
        self.tools.extend(others.iter().copied().zip(places));
        self.tools.push((onward, place));
    }
}

fn is_needed_with_a_piano(tool: Action) -> bool {
    use Edit::{Dot, Erase, Go, Rest, Tie, Triplet, Undo, Value};
    matches!(
        tool,
        Action::Edit(
            Value(_)
                | Rest
                | Dot
                | Tie
                | Triplet
                | Go(Jump::Back | Jump::On | Jump::OtherPart)
                | Erase
                | Undo
        )
    )
}
