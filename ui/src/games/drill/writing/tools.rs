//! The buttons around a staff.

use egui::{Align2, FontId, Rect, Ui, vec2};
use game::drill::{Phase, WritingView};
use game::editor::{Edit, Jump, Pen};
use game::input::Action;
use game::notation::Engraving;
use game::score::{Base, Head, Note, Value};

use super::keys::key_of;
use super::layout::WritingScreen;
use crate::games::context::PlayContext;
use crate::games::keys::cursor_ring;
use crate::handheld::is_handheld;
use crate::notation::paint_sign;
use crate::pixels::{CENTRE, WHOLE, fitted, part};
use crate::theme::palette;
use crate::widgets::Button;

/// So that every note's head is of one size, a sign's button is so many staff spaces tall.
const BUTTON_SPACES: f32 = 5.6;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, screen: &WritingScreen<'_>) {
    let staff = screen.staff;
    for &(tool, place) in &screen.tools {
        let is_clicked = match tool {
            Action::Edit(edit) => edit_button(ui, screen, edit, place),
            _ => listener(ui, screen, tool, place),
        };
        if is_clicked {
            cx.act(tool);
        }
        if staff.tool_at_cursor == Some(tool) {
            cursor_ring(ui, place);
        }
    }
}

fn listener(ui: &mut Ui, screen: &WritingScreen<'_>, tool: Action, place: Rect) -> bool {
    let (view, name) = (screen.drill.view, screen.staff.tool_name(tool));
    let name = match (tool, view.replays_left) {
        (Action::Replay, Some(left)) => format!("{name} ({left})"),
        (Action::Replay, _) if view.phase == Phase::Marked => "Right one".to_owned(),
        _ => name,
    };
    let is_spent =
        matches!(tool, Action::Replay | Action::ReplayPart(_)) && view.replays_left == Some(0);
    let button = Button::new(name).primary_if(matches!(tool, Action::Submit | Action::Next));
    let button = button.key(key_of(tool).unwrap_or_default());
    ui.add_enabled_ui(!is_spent, |ui| button.show_at(ui, place))
        .inner
        .clicked()
}

fn edit_button(ui: &mut Ui, screen: &WritingScreen<'_>, edit: Edit, place: Rect) -> bool {
    let (staff, tool, colours) = (screen.staff, Action::Edit(edit), palette(ui));
    let (name, is_on) = (staff.tool_name(tool), is_on(staff, edit));
    let button = is_on.into_iter().fold(Button::new(""), Button::selected);
    let response = ui
        .push_id(format!("{edit:?}"), |ui| button.show_at(ui, place))
        .inner;
    let is_down = is_on == Some(true) || response.is_pointer_button_down_on();
    let (ink, key_ink) = match is_on {
        Some(true) => (colours.on_ink, colours.on_ink),
        _ => (colours.text, colours.accent),
    };
    let (painter, scale) = (ui.painter(), screen.drill.scale);
    let mut face = place
        .shrink2(vec2(3.0, 4.5))
        .translate(vec2(0.0, if is_down { 0.5 } else { -1.5 }));
    let key = key_of(tool).filter(|_| !is_handheld(ui));
    if let Some(key) = key {
        let font = FontId::proportional((10.0 * scale).floor());
        painter.text(
            face.min + vec2(1.5, -1.0),
            Align2::LEFT_TOP,
            key,
            font,
            key_ink,
        );
    }
    let line = 13.0 * scale;
    match sign_of(edit, staff.manuscript.pen) {
        Some(sign) => {
            if matches!(edit, Edit::Rest | Edit::Dot | Edit::Tie | Edit::Triplet) {
                fitted(
                    painter,
                    &name,
                    face.with_min_y(face.bottom() - line),
                    CENTRE,
                    ink,
                );
                face.max.y -= line;
            }
            paint_sign(painter, &sign, face, place.height() / BUTTON_SPACES, ink);
        }
        None => {
            let (words, height) =
                arrow_of(edit).map_or((&name[..], 1.15 * line), |it| (it, 1.5 * line));
            let under_key = part(face, WHOLE, [if key.is_some() { 0.36 } else { 0.0 }, 1.0]);
            let room = Rect::from_center_size(
                under_key.center(),
                vec2(face.width(), height.min(under_key.height())),
            );
            fitted(painter, words, room, CENTRE, ink);
        }
    }
    response
        .accessible_name(&name)
        .on_hover_text(name)
        .clicked()
}

/// `None` unless it is a switch, or one of a set.
fn is_on(staff: &WritingView<'_>, edit: Edit) -> Option<bool> {
    let pen = staff.manuscript.pen;
    match edit {
        Edit::Value(base) => Some(pen.base == base),
        Edit::Triplet => Some(pen.is_triplet),
        Edit::Insert => Some(pen.inserts),
        Edit::Rest if staff.manuscript.is_for_drum() => Some(pen.is_rest),
        _ => None,
    }
}

fn sign_of(edit: Edit, pen: Pen) -> Option<Engraving> {
    let mut note = Note {
        head: Head::Drum,
        value: Value::from(Base::Crotchet),
        is_tied: false,
    };
    match edit {
        Edit::Accidental(sharps) => return Some(Engraving::of_accidental(sharps)),
        Edit::Value(base) if pen.is_rest => (note.head, note.value.base) = (Head::Rest, base),
        Edit::Value(base) => note.value.base = base,
        Edit::Rest => note.head = Head::Rest,
        Edit::Dot => note.value.is_dotted = true,
        Edit::Tie => note.is_tied = true,
        Edit::Triplet => (note.value.base, note.value.is_triplet) = (Base::Quaver, true),
        _ => return None,
    }
    Some(Engraving::of_note(note))
}

fn arrow_of(edit: Edit) -> Option<&'static str> {
    Some(match edit {
        Edit::Go(Jump::Back) => "◀",
        Edit::Go(Jump::On) => "▶",
        Edit::Go(_) => "Part",
        Edit::Step(1) => "▲",
        Edit::Step(-1) => "▼",
        Edit::Step(2..) => "▲8",
        Edit::Step(_) => "▼8",
        _ => return None,
    })
}
