//! The mouse and a finger on a staff. A finger cannot hit a line, so it drags a note there.

use egui::{Id, Pos2, Response, Sense, Ui, Vec2};
use game::editor::{Edit, Jump, Manuscript};
use game::input::Action;
use game::theory::Pitch;

use super::page::Page;
use crate::games::context::PlayContext;
use crate::handheld::is_touch;

/// How far a finger goes for each line or space.
const FINGER_STEP_PX: f32 = 14.0;
const SWIPE_PX: f32 = 48.0;

#[derive(Default, Clone, Copy)]
struct Drag {
    from: Pos2,
    by: Vec2,
    /// How many lines and spaces the note has been moved up.
    steps: i16,
}

/// Returns what a click would make of the manuscript, if that would change a note.
pub(super) fn follow(
    ui: &Ui,
    cx: &mut PlayContext<'_>,
    response: &Response,
    page: &Page,
    manuscript: &Manuscript,
) -> Option<Manuscript> {
    let response = response.interact(Sense::DRAG);
    let by_finger = is_touch(ui);
    if response.clicked()
        && let Some(aim) = response
            .interact_pointer_pos()
            .and_then(|pos| Aim::at(page, pos))
    {
        // A first tap takes the cursor to a gap, and a second writes there.
        let stays = |after: Manuscript| {
            (after.cursor.part, after.cursor.place)
                == (manuscript.cursor.part, manuscript.cursor.place)
        };
        let writes = !by_finger || aim.is_gap && manuscript.after(aim.point).is_ok_and(stays);
        cx.act(Action::Edit(if writes { aim.put } else { aim.point }));
    }
    if response.drag_started()
        && !by_finger
        && let Some(aim) = ui
            .input(|it| it.pointer.press_origin())
            .and_then(|pos| Aim::at(page, pos))
    {
        cx.act(Action::Edit(if aim.is_gap { aim.put } else { aim.point }));
    }
    let step_px = if by_finger {
        FINGER_STEP_PX
    } else {
        page.score.space / 2.0
    };
    let steps = drag(ui, &response, step_px).filter(|_| !manuscript.is_for_drum());
    let steps = steps.unwrap_or_default();
    (0..steps.abs()).for_each(|_| cx.act(Action::Edit(Edit::Step(steps.signum()))));
    if let Some(is_on) = swipe(ui, &response).filter(|_| by_finger) {
        cx.act(Action::Edit(Edit::Go(if is_on {
            Jump::BarOn
        } else {
            Jump::BarBack
        })));
    }

    let pos = response
        .hover_pos()
        .filter(|_| !by_finger && !response.dragged())?;
    let ghost = manuscript.after(Aim::at(page, pos)?.put).ok()?;
    (ghost.score() != manuscript.score()).then_some(ghost)
}

/// How many more lines and spaces up it has been dragged in this frame.
fn drag(ui: &Ui, response: &Response, step_px: f32) -> Option<i16> {
    let pos = response
        .interact_pointer_pos()
        .filter(|_| response.dragged())?;
    let origin = ui.input(|input| input.pointer.press_origin());
    ui.data_mut(|data| {
        let drag: &mut Drag = data.get_temp_mut_or_default(Id::NULL);
        if response.drag_started() {
            (drag.from, drag.steps) = (origin.unwrap_or(pos), 0);
        }
        drag.by = pos - drag.from;
        let is_sideways = drag.steps == 0 && drag.by.x.abs() > drag.by.y.abs();
        let steps = if is_sideways {
            0
        } else {
            (-drag.by.y / step_px).round() as i16
        };
        Some(steps - std::mem::replace(&mut drag.steps, steps))
    })
}

/// Whether a drag that has just ended pulled the next bar into view, or the one before.
fn swipe(ui: &Ui, response: &Response) -> Option<bool> {
    let drag: Drag = ui.data(|data| data.get_temp(Id::NULL))?;
    (response.drag_stopped() && drag.steps == 0 && drag.by.x.abs() > SWIPE_PX)
        .then_some(drag.by.x < 0.0)
}

/// What a point on the page stands for.
struct Aim {
    point: Edit,
    put: Edit,
    is_gap: bool,
}

impl Aim {
    fn at(page: &Page, pos: Pos2) -> Option<Self> {
        let spot = page.score.spot(pos)?;
        let note = page.notes.get(spot.part)?.get(spot.note?)?;
        let (part, place, steps) = (
            spot.part,
            note.start,
            spot.pitch.map_or(0, Pitch::staff_steps),
        );
        Some(Self {
            point: Edit::Point { part, place },
            put: Edit::Put { part, place, steps },
            is_gap: note.entered_at.is_none(),
        })
    }
}
