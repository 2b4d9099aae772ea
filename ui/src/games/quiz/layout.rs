//! Where each part of a quiz question stands.

use egui::{Rect, Ui, vec2};
use game::quiz::View;

use crate::canvas::{Band, Canvas, Posture, area, inside};
use crate::games::projector::{button_places, foot};
use crate::games::{choice_grid, team_tiles};
use crate::handheld::{is_handheld, is_phone};
use crate::pixels::{WHOLE, part};
use crate::widgets::Room;

const PROMPT: Band = [0.0, 48.0];
const TEAMS: Band = [406.0, 84.0];
const GAP_PX: f32 = 8.0;
const MOST_CHOICES_IN_A_ROW: usize = 7;
/// The share of the width that each button takes, from Previous on.
const BUTTON_SPANS: [[f32; 2]; BUTTONS] = [
    [0.0, 0.16],
    [0.17, 0.34],
    [0.35, 0.52],
    [0.53, 0.7],
    [0.71, 1.0],
];
pub(super) const BUTTONS: usize = 5;
const HANDHELD_TILE_HEIGHT_PX: f32 = 56.0;

pub(super) struct Places {
    pub(super) prompt: Rect,
    pub(super) panel: Rect,
    pub(super) choices: Rect,
    pub(super) choice_rows: usize,
    pub(super) teams: Rect,
    pub(super) buttons: [Rect; BUTTONS],
}

impl Places {
    pub(super) fn of(ui: &Ui, canvas: &Canvas, view: &View<'_>, teams: usize) -> Self {
        match is_handheld(ui) {
            true => Self::on_a_handheld(ui, canvas, view, teams),
            false => Self::at_a_desk(canvas, view, teams),
        }
    }

    fn at_a_desk(canvas: &Canvas, view: &View<'_>, teams: usize) -> Self {
        let row = |band| canvas.rect(area(canvas.across(), band));
        let bottom = if teams > 0 { TEAMS[0] - GAP_PX } else { 488.0 };
        let (choice_rows, height) = match view.exercise.choices.len() {
            _ if !view.names_choices() => (0, 0.0),
            ..=MOST_CHOICES_IN_A_ROW => (1, 60.0),
            _ => (2, 88.0),
        };
        Self {
            prompt: row(PROMPT),
            panel: row(inside([PROMPT[1], bottom - height - PROMPT[1]], GAP_PX)),
            choices: row([bottom - height, height]),
            choice_rows,
            teams: row(TEAMS),
            buttons: BUTTON_SPANS.map(|span| part(row(foot(canvas, BUTTONS)), span, WHOLE)),
        }
    }

    fn on_a_handheld(ui: &Ui, canvas: &Canvas, view: &View<'_>, count: usize) -> Self {
        let (above, teams) = above_and_teams(ui, canvas, count);
        let mut room = Room::new(above, 4.0 * canvas.scale());
        let exercise = &view.exercise;
        let choices = if !view.names_choices() {
            Rect::ZERO
        } else if is_phone(ui) && Posture::of(ui) == Posture::Sideways {
            room.right(above.width() / 2.0)
        } else {
            let most = above.size() * vec2(1.0, 0.42);
            let rows = choice_grid::rows(ui, exercise, most) as f32;
            room.bottom((rows * 52.0 * canvas.scale()).min(most.y))
        };
        Self {
            prompt: room.top(28.0 * canvas.scale()),
            panel: room.rest,
            choices,
            choice_rows: choice_grid::rows(ui, exercise, choices.size()),
            teams,
            buttons: button_places(canvas),
        }
    }
}

/// The room over the teams' tiles, and theirs, which is just over the buttons.
pub(super) fn above_and_teams(ui: &Ui, canvas: &Canvas, count: usize) -> (Rect, Rect) {
    let row = |band| canvas.rect(area(canvas.across(), band));
    if !is_handheld(ui) {
        return (row([0.0, TEAMS[0]]), row(TEAMS));
    }
    let mut room = Room::new(row([0.0, foot(canvas, BUTTONS)[0] - GAP_PX]), GAP_PX);
    let rows = team_tiles::rows(room.rest.width(), count) as f32;
    let teams = match count {
        0 => Rect::NOTHING,
        _ => room.bottom(rows * HANDHELD_TILE_HEIGHT_PX * canvas.scale()),
    };
    (room.rest, teams)
}
