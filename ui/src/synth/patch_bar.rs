//! The header, whose buttons undo edits, and choose and save patches.

use app::synth::{PatchFilter, SynthEdit};
use app::{Command, Session};
use egui::{Frame, Key, Modifiers, Panel, Rect, Ui, UiBuilder, vec2};

use super::browser::Browser;
use super::dialogs::SynthDialogs;
use crate::claims::claim_undo;
use crate::handheld::{TARGET_PX, is_narrow, target};
use crate::theme::palette;
use crate::widgets::{Button, Room, cells, header};

const HEIGHT_PX: f32 = 34.0;
const GAP_PX: f32 = 4.0;
const MOST_WIDTH_PX: f32 = 640.0;
const TITLE_WIDTH_PX: f32 = 124.0;
/// Of Undo, Redo and Save together.
const ACTIONS_WIDTH_PX: f32 = 176.0;
const ARROW_WIDTH_PX: f32 = 38.0;

pub(super) fn show(
    ui: &mut Ui,
    session: &mut Session,
    browser: &mut Browser,
    dialogs: &mut SynthDialogs,
) {
    let is_narrow = is_narrow(ui);
    header(ui, "Synth", |ui| {
        let width = match is_narrow {
            true => ACTIONS_WIDTH_PX,
            false => {
                (ui.available_width() - TITLE_WIDTH_PX).clamp(2.0 * ACTIONS_WIDTH_PX, MOST_WIDTH_PX)
            }
        };
        let (_, bar) = ui.allocate_space(vec2(width, target(ui, HEIGHT_PX)));
        let mut bar = Room::new(bar, 3.0 * GAP_PX);
        let place = bar.right(ACTIONS_WIDTH_PX);
        if !is_narrow {
            chooser(ui, bar.rest, session, browser, dialogs);
        }
        actions(ui, place, session, dialogs);
    });
    if is_narrow {
        let row = Panel::top("patch").frame(Frame::new().fill(palette(ui).well));
        row.exact_size(TARGET_PX + GAP_PX)
            .resizable(false)
            .show(ui, |ui| {
                let size = vec2(ui.max_rect().width() - 2.0 * GAP_PX, TARGET_PX);
                let place = Rect::from_center_size(ui.max_rect().center(), size);
                chooser(ui, place, session, browser, dialogs);
            });
    }
}

pub(super) fn undo_keys(ui: &Ui, session: &mut Session) {
    claim_undo(ui);
    // A press with Shift would pass for one without, so it is taken first.
    for (modifiers, key, edit) in [
        (
            Modifiers::COMMAND | Modifiers::SHIFT,
            Key::Z,
            SynthEdit::Redo,
        ),
        (Modifiers::COMMAND, Key::Y, SynthEdit::Redo),
        (Modifiers::COMMAND, Key::Z, SynthEdit::Undo),
    ] {
        for _ in 0..ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) {
            session.run(Command::EditSynth(edit.clone()));
        }
    }
}

fn chooser(
    ui: &mut Ui,
    rect: Rect,
    session: &mut Session,
    browser: &mut Browser,
    dialogs: &mut SynthDialogs,
) {
    let list = session.synth.list();
    let title = match (&session.synth.origin, list.current()) {
        (_, Some(current)) => current.name.clone(),
        (Some(origin), None) => format!("{origin} (edited)"),
        (None, None) => "Unsaved sound".to_owned(),
    };
    let (mut bar, arrow) = (Room::new(rect, GAP_PX), target(ui, ARROW_WIDTH_PX));
    let (first, last) = (bar.left(arrow), bar.right(arrow));

    let previous = Button::new("◀")
        .show_at(ui, first)
        .accessible_name("Previous patch");
    let name = Button::new("Patch")
        .value(title)
        .primary_if(browser.is_open);
    if name.show_at(ui, bar.rest).clicked() {
        browser.toggle(session);
    }
    let next = Button::new("▶")
        .show_at(ui, last)
        .accessible_name("Next patch");

    // A search that is out of sight does not hold them back.
    let everything = PatchFilter::default();
    let filter = if browser.is_open {
        &browser.filter
    } else {
        &everything
    };
    let chosen = match (previous.clicked(), next.clicked()) {
        (true, _) => list.previous(filter),
        (_, true) => list.next(filter),
        _ => None,
    };
    if let Some(listed) = chosen {
        dialogs.load(&listed.name, listed.patch, session);
    }
}

fn actions(ui: &mut Ui, rect: Rect, session: &mut Session, dialogs: &mut SynthDialogs) {
    let (places, history) = (cells(rect, 3, 1, GAP_PX), &session.synth.history);
    for (name, what, edit, place) in [
        ("Undo", history.to_undo(), SynthEdit::Undo, places[0]),
        ("Redo", history.to_redo(), SynthEdit::Redo, places[1]),
    ] {
        let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(place));
        if what.is_none() {
            ui.disable();
        }
        let label = what.map_or(name.to_owned(), |what| format!("{name} {what}"));
        let button = Button::new(name)
            .show_at(&mut ui, place)
            .on_hover_text(&label);
        if button.accessible_name(label).clicked() {
            session.run(Command::EditSynth(edit));
            ui.request_repaint();
        }
    }
    if Button::new("Save").show_at(ui, places[2]).clicked() {
        let list = session.synth.list();
        dialogs.ask_for_name(list.own_name().unwrap_or(""), session.synth.patch());
    }
}
