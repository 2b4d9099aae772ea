//! Where each part of the drill's screen stands, at a desk and on each shape of handheld.

use std::ops::RangeInclusive;

use egui::{Color32, Painter, Rect, Ui, vec2};
use game::drill::{Phase, View};
use game::input::Action;
use game::piece::{Form, Given};

use super::choices;
use crate::canvas::{Band, Canvas, Posture, area};
use crate::handheld::{TARGET_PX, is_handheld, is_phone};
use crate::pixels::{WHOLE, framed, part};
use crate::theme::palette;
use crate::widgets::{Piano, Room};

const STATUS: Band = [0.0, 30.0];
const PANEL: Band = [38.0, USUAL_PANEL_PX];
const TOOLS: Band = [284.0, 36.0];
const CHOICES: Band = [332.0, 118.0];
const PIANO: Band = [460.0, 74.0];
/// The panel, the tools and the choices where there is no piano, and where the choices are patterns.
const FOR_A_PIECE: [Band; 3] = [[38.0, 330.0], [376.0, 36.0], [424.0, 110.0]];
const FOR_PATTERNS: [Band; 3] = [[38.0, HEADLINE_PX], [498.0, 36.0], [110.0, 380.0]];
/// Of a panel that holds only a prompt or a verdict.
const HEADLINE_PX: f32 = 64.0;
const PHONE_HEADLINE_PX: f32 = 66.0;
pub(super) const DESK_HEIGHT_PX: f32 = 534.0;
pub(super) const DESK_WIDTHS_PX: RangeInclusive<f32> = 784.0..=1040.0;

/// The height that the panel's contents are designed for.
pub(super) const USUAL_PANEL_PX: f32 = 238.0;
pub(super) const GAP_PX: f32 = 6.0;
const FOOT_HEIGHT_PX: f32 = 50.0;
/// A finger's width for each step of the longest phrase.
const LEAST_PANEL_WIDTH_PX: f32 = 8.0 * TARGET_PX;
/// The most that the choices take of the height that they share with the panel.
const CHOICES_SHARE: f32 = 0.52;
const WIDEST_PX: f32 = 1100.0;

pub(super) struct DrillScreen<'a> {
    pub(super) view: &'a View<'a>,
    /// How much larger than designed everything is drawn.
    pub(super) scale: f32,
    pub(super) status: Rect,
    /// The question or the answer.
    pub(super) panel: Canvas,
    /// The ways to listen again.
    pub(super) tools: Rect,
    /// Replay and the way on, under a thumb. At a desk they are among the tools.
    pub(super) foot: Option<Rect>,
    /// A phone has room for only one of these two.
    pub(super) choices: Option<Rect>,
    pub(super) piano: Option<Rect>,
}

impl<'a> DrillScreen<'a> {
    pub(super) fn new(ui: &Ui, view: &'a View<'a>, prefers_piano: bool) -> Self {
        match Posture::of(ui) {
            Posture::Desk => Self::at_a_desk(ui, view),
            _ if is_phone(ui) => Self::on_a_phone(ui, view, prefers_piano),
            _ => Self::on_a_tablet(ui, view),
        }
    }

    fn at_a_desk(ui: &Ui, view: &'a View<'a>) -> Self {
        let room = ui.available_rect_before_wrap().shrink(8.0);
        let canvas = Canvas::widening(ui.painter(), room, DESK_HEIGHT_PX, DESK_WIDTHS_PX);
        let row = |band| canvas.rect(area(canvas.across(), band));
        let [panel, tools, choices] = match view.exercise.form {
            None => [PANEL, TOOLS, CHOICES],
            Some(_) if shows_patterns(view) => FOR_PATTERNS,
            Some(_) => FOR_A_PIECE,
        };
        Self {
            view,
            scale: canvas.scale(),
            status: row(STATUS),
            panel: Canvas::filling(ui.painter(), row(panel), canvas.scale()),
            tools: row(tools),
            foot: None,
            choices: Some(row(choices)),
            piano: has_piano(view).then(|| row(PIANO)),
        }
    }

    /// The answers stand under the question, or beside it if the phone is on its side.
    fn on_a_phone(ui: &Ui, view: &'a View<'a>, prefers_piano: bool) -> Self {
        let mut room = Room::new(ui.available_rect_before_wrap().shrink(4.0), GAP_PX);
        let (prefers_piano, has_patterns) =
            (prefers_piano && has_piano(view), shows_patterns(view));
        let (foot, mut answers);
        if has_patterns && Posture::of(ui) == Posture::Upright {
            (foot, answers) = (room.bottom(FOOT_HEIGHT_PX), Rect::NOTHING);
        } else if Posture::of(ui) == Posture::Upright {
            foot = room.bottom(FOOT_HEIGHT_PX);
            let most = (room.rest.height() - 2.0 * (TARGET_PX + GAP_PX)) * CHOICES_SHARE;
            answers = room.bottom(match prefers_piano {
                true => most.clamp(2.0 * Piano::FINGER_HEIGHT_PX, 240.0),
                false => choices::height(ui, view, vec2(room.rest.width(), most)),
            });
        } else {
            let half = room.rest.width() / 2.0;
            let width = (2.0 * half - LEAST_PANEL_WIDTH_PX - GAP_PX).clamp(half * 0.9, half);
            let mut side = Room::new(room.right(width), GAP_PX);
            // Patterns need all of their side.
            foot = if has_patterns { &mut room } else { &mut side }.bottom(TARGET_PX);
            answers = side.rest;
        }
        let status = room.top(TARGET_PX);
        let is_tool = |it: &Action| matches!(it, Action::ReplayContext | Action::ReplaySlowly);
        let tools = match view.offers.iter().any(is_tool) {
            true => room.bottom(TARGET_PX),
            false => Rect::NOTHING,
        };
        if has_patterns && Posture::of(ui) == Posture::Upright {
            // The tools' room stays theirs, so that the patterns do not move when one is chosen.
            let kept = if tools.is_positive() {
                0.0
            } else {
                TARGET_PX + GAP_PX
            };
            let panel = room.top(PHONE_HEADLINE_PX);
            answers = std::mem::replace(&mut room.rest, panel);
            answers.max.y -= kept;
        }
        Self {
            view,
            scale: 1.0,
            status,
            panel: Canvas::filling(ui.painter(), room.rest, 1.0),
            tools,
            foot: Some(foot),
            choices: (!prefers_piano).then_some(answers),
            piano: prefers_piano.then_some(answers),
        }
    }

    fn on_a_tablet(ui: &Ui, view: &'a View<'a>) -> Self {
        let whole = ui.available_rect_before_wrap().shrink(8.0);
        let spare = (whole.width() - WIDEST_PX).max(0.0);
        let scale = (whole.height() / 700.0).clamp(1.0, 1.25);
        let mut room = Room::new(whole.shrink2(vec2(spare / 2.0, 0.0)), GAP_PX * scale);
        let status = room.top(TARGET_PX);
        let piano = has_piano(view).then(|| room.bottom(Piano::FINGER_HEIGHT_PX * scale));
        let mut buttons = Room::new(room.bottom(TARGET_PX * scale), GAP_PX);
        let tools = buttons.left(buttons.rest.width() * 0.54);
        let most = room.rest.size() * vec2(1.0, 0.36);
        let choices = room.bottom(match shows_patterns(view) {
            true => room.rest.height() - (HEADLINE_PX + GAP_PX) * scale,
            false => choices::height(ui, view, most),
        });
        Self {
            view,
            scale,
            status,
            panel: Canvas::filling(ui.painter(), room.rest, scale),
            tools,
            foot: Some(buttons.rest),
            choices: Some(choices),
            piano,
        }
    }
}

/// All that a question to tap or to sing has, and how much larger than designed it is drawn.
pub(super) fn room_to_perform(ui: &Ui) -> (Room, f32) {
    let is_handheld = is_handheld(ui);
    let whole = (ui.available_rect_before_wrap()).shrink(if is_handheld { 4.0 } else { 8.0 });
    let fitting = (whole.size() / vec2(784.0, 534.0)).min_elem();
    let scale = if is_handheld {
        fitting.clamp(1.0, 1.25)
    } else {
        fitting
    };
    let spare = (whole.width() - 1040.0 * scale).max(0.0);
    let whole = whole.shrink2(vec2(spare / 2.0, 0.0));
    (Room::new(whole, GAP_PX * scale), scale)
}

/// A metre, a pattern or a change cannot be played back. A tune can be played onto its staff.
pub(super) fn has_piano(view: &View<'_>) -> bool {
    let is_written = |form: Form| form.is_written() && view.phase == Phase::Asking;
    (view.exercise.form).is_none_or(|form| is_written(form) && view.exercise.topic.has_key())
}

pub(super) fn shows_patterns(view: &View<'_>) -> bool {
    matches!(view.exercise.given, Given::Patterns(_))
}

/// A bar that is filled to `share`, with a `gap` between that and its border.
pub(super) fn bar(painter: &Painter, rect: Rect, border: f32, gap: f32, share: f32, ink: Color32) {
    let colours = palette(painter.ctx());
    framed(painter, rect, border, colours.outline, colours.well);
    let filled = part(rect.shrink(border + gap), [0.0, share], WHOLE);
    painter.rect_filled(filled, 0.0, ink);
}
