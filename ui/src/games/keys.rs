//! The computer keyboard, and how a game's own cursor shares it with the focus.

use app::Command;
use egui::{
    CursorIcon, Event, FocusDirection, Id, Key, Modifiers, Rect, Response, Role, Sense, StrokeKind,
    Ui, WidgetInfo,
};
use game::input::{Action, Control};

use crate::claims::{claim_keys, claim_signs};
use crate::games::context::PlayContext;
use crate::games::frame::{MICROPHONE_KEY, listens_for, toggle_microphone};
use crate::stamps;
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

/// Takes the focus back from any button, so that Space and Return are the game's.
pub(super) fn focus_cursor(ui: &Ui) {
    ui.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        memory.request_focus(cursor_id());
    });
}

/// Sends this frame's keys to the game, in order. `own` has the first say on each character.
pub(super) fn read_keys(ui: &Ui, cx: &mut PlayContext<'_>, own: impl Fn(char) -> Option<Action>) {
    let Some(mut on_board) = is_on_board(ui, cx) else {
        return;
    };
    claim(ui, &own);
    let microphone_key = listens_for(cx).map(|_| MICROPHONE_KEY);
    claim_keys(ui, microphone_key);
    for stamped in stamps::events(ui) {
        match stamped {
            // Letters and digits come as keys, which hosts pass on more reliably than text.
            (Event::Text(text), _) => {
                let signs = text.chars().filter(char::is_ascii_punctuation);
                signs.filter_map(&own).for_each(|action| cx.act(action));
            }
            (
                Event::Key {
                    key,
                    repeat,
                    modifiers,
                    ..
                },
                Some(stamp),
            ) => {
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
                    focus_cursor(ui);
                }
                let control = COMMON_KEYS.iter().find(|it| it.0 == key).map(|it| it.1);
                match (character.and_then(&own), control) {
                    (Some(action), _) => cx.act_at(action, stamp),
                    _ if Some(key) == microphone_key => toggle_microphone(cx),
                    (_, Some(control)) if on_board || control != Control::Confirm => {
                        cx.run(Command::Control(control, stamp));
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

/// Takes keys that are no characters, or have modifiers. Call it before [`read_keys`].
pub(super) fn read_named_keys(
    ui: &Ui,
    cx: &mut PlayContext<'_>,
    named: &[(Modifiers, Key, Action)],
) {
    let Some(on_board) = is_on_board(ui, cx) else {
        return;
    };
    claim_keys(ui, named.iter().map(|it| it.1));
    let is_taken = |event: &mut Event| {
        let Event::Key {
            key,
            pressed: true,
            repeat,
            modifiers,
            ..
        } = *event
        else {
            return false;
        };
        // Elsewhere, Return presses the button that has the focus.
        let mut meant = named
            .iter()
            .filter(|it| it.1 == key && (on_board || key != Key::Enter));
        let found = meant.find(|it| modifiers.matches_exact(it.0));
        found
            .filter(|_| !repeat)
            .into_iter()
            .for_each(|it| cx.act(it.2));
        found.is_some()
    };
    ui.input_mut(|input| input.events.extract_if(.., is_taken).for_each(drop));
}

/// Whether no button has the focus. `None` while the game takes no keys.
fn is_on_board(ui: &Ui, cx: &PlayContext<'_>) -> Option<bool> {
    let focus = ui.memory(|memory| memory.focused());
    let stands = is_under_dialog(ui) || cx.play.pause.is_some() || cx.play.ending().is_some();
    (!stands).then_some(focus.is_none_or(|id| id == cursor_id()))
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
        hold_focus(ui, rect, label);
    }
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Puts the cursor on `rect`, which takes no click.
pub(super) fn hold_focus(ui: &Ui, rect: Rect, label: &str) {
    let sense = Sense::focusable_noninteractive();
    let cursor = ui.interact(rect, cursor_id(), sense).default_focus();
    cursor.widget_info(|| WidgetInfo::labeled(Role::Cell, true, format!("At {label}")));
}

/// Shows where the cursor is.
pub(super) fn cursor_ring(ui: &Ui, rect: Rect) {
    let (ring, stroke) = (rect.expand(1.0), (3.0, palette(ui).accent));
    ui.painter()
        .rect_stroke(ring, 3.0, stroke, StrokeKind::Outside);
}
