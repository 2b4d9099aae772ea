//! The computer keyboard, and how a game's own cursor shares it with the focus.

use app::Command;
use egui::{
    CursorIcon, Event, FocusDirection, Id, Key, Rect, Response, Role, Sense, StrokeKind, Ui,
    WidgetInfo,
};
use game::input::{Action, Control};

use crate::claims::{claim_keys, claim_signs};
use crate::games::context::PlayContext;
use crate::theme::palette;
use crate::widgets::{DefaultFocus, is_under_dialog};

/// The keys that are the same in every game that has no other use for them.
const COMMON_KEYS: [(Key, Control); 13] = [
    (Key::ArrowLeft, Control::Left),
    (Key::ArrowRight, Control::Right),
    (Key::ArrowUp, Control::Up),
    (Key::ArrowDown, Control::Down),
    (Key::Enter, Control::Confirm),
    (Key::Space, Control::Confirm),
    (Key::Backspace, Control::Erase),
    (Key::R, Control::Replay),
    (Key::Z, Control::Replay),
    (Key::K, Control::ReplayContext),
    (Key::H, Control::Hint),
    (Key::C, Control::Count),
    (Key::P, Control::Pause),
];

/// The cell under the game's cursor is the board's one stop for Tab, and keeps this id as it moves.
fn cursor_id() -> Id {
    Id::unique("game cursor")
}

/// Sends this frame's keys to the game, in order. `own` has the first say on each character.
pub(super) fn read_keys(ui: &Ui, cx: &mut PlayContext<'_>, own: impl Fn(char) -> Option<Action>) {
    let focus = ui.memory(|memory| memory.focused());
    let mut on_board = focus.is_none_or(|id| id == cursor_id());
    if is_under_dialog(ui) || cx.play.pause.is_some() || cx.play.ending().is_some() {
        return;
    }
    claim(ui, &own);
    for event in ui.input(|input| input.events.clone()) {
        match event {
            // Letters and digits come as keys, which hosts pass on more reliably than text.
            Event::Text(text) => {
                let signs = text.chars().filter(char::is_ascii_punctuation);
                signs.filter_map(&own).for_each(|action| cx.act(action));
            }
            Event::Key {
                key,
                pressed: true,
                repeat,
                modifiers,
                ..
            } => {
                let character = key.name().parse::<char>().ok();
                let shifted_digit = modifiers.shift && character.is_some_and(char::is_numeric);
                let is_arrow = COMMON_KEYS[..4].iter().any(|&(arrow, _)| arrow == key);
                // A key that is still held down from the game would press Play again.
                cx.run(Command::AnyKey);
                if modifiers.command || modifiers.alt || shifted_digit || repeat && !is_arrow {
                    continue;
                }
                if is_arrow {
                    on_board = true;
                    ui.memory_mut(|memory| {
                        memory.move_focus(FocusDirection::None);
                        memory.request_focus(cursor_id());
                    });
                }
                let control = COMMON_KEYS.iter().find(|it| it.0 == key).map(|it| it.1);
                match (character.and_then(&own), control) {
                    (Some(action), _) => cx.act(action),
                    (_, Some(control)) if on_board || control != Control::Confirm => {
                        cx.run(Command::Control(control));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    // Or the same press would also click a button, or close the dialog that it has just opened.
    let is_spent = |event: &Event| match event {
        Event::Key {
            key: Key::Enter | Key::Space,
            ..
        } => on_board,
        _ => matches!(event, Event::Key { key: Key::P, .. }),
    };
    ui.input_mut(|input| input.events.retain(|event| !is_spent(event)));
}

fn claim(ui: &Ui, own: impl Fn(char) -> Option<Action>) {
    claim_keys(ui, COMMON_KEYS.map(|(key, _)| key));
    let is_own = |key: &Key| key.name().parse().ok().and_then(&own).is_some();
    claim_keys(ui, Key::ALL.iter().copied().filter(is_own));
    let signs = ('!'..='~').filter(|&it| it.is_ascii_punctuation() && own(it).is_some());
    claim_signs(ui, signs);
}

/// The place that a digit from 1 up stands for.
pub(super) fn numbered(character: char) -> Option<usize> {
    let number = character.to_digit(10)?.checked_sub(1)?;
    Some(number as usize)
}

/// A part of a board that can be clicked. The one at the game's cursor also holds the focus, so
/// that a screen reader follows the cursor.
pub(super) fn cell(ui: &mut Ui, rect: Rect, label: &str, at_cursor: bool) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    if at_cursor {
        let sense = Sense::focusable_noninteractive();
        let cursor = ui.interact(rect, cursor_id(), sense).default_focus();
        cursor.widget_info(|| WidgetInfo::labeled(Role::Cell, true, format!("At {label}")));
    }
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Shows where the cursor is.
pub(super) fn cursor_ring(ui: &Ui, rect: Rect) {
    let (ring, stroke) = (rect.expand(1.0), (3.0, palette(ui).accent));
    ui.painter()
        .rect_stroke(ring, 3.0, stroke, StrokeKind::Outside);
}
