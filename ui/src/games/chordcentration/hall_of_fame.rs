use app::{Command, Session};
use egui::{Align2, Event, Ui, vec2};
use game::record::{HallOfFame, Win};

use crate::games::context::PlayContext;
use crate::pixels::{Sprite, lettering, part, sprite};
use crate::theme::{c64, palette};
use crate::widgets::{
    Button, closing_button, confirm, describe, dialog, is_under_dialog, name_entry,
};

const SHOWN: usize = 6;

#[rustfmt::skip]
const CUP: &Sprite = &[
    "..##########..",
    "####w#########",
    "#.##w#######.#",
    "#.##w#######.#",
    ".####w#######.",
    "...########...",
    "....######....",
    "......##......",
    "......##......",
    "....######....",
    "...dddddddd...",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Window {
    Champions,
    /// Clearing asks first.
    Asking,
}

/// Returns the window to show next.
pub(super) fn show(ui: &Ui, session: &mut Session, window: Window) -> Option<Window> {
    if window == Window::Asking {
        return match confirm(
            ui.ctx(),
            "Clear it?",
            "Every name in the Hall of Fame will go.",
        ) {
            None => Some(Window::Asking),
            Some(false) => None,
            Some(true) => {
                session.progress.clear_hall_of_fame();
                ui.ctx().input_mut(|input| input.events.clear());
                Some(Window::Champions)
            }
        };
    }
    // The key that opened the window must not also close it.
    let was_open = is_under_dialog(ui.ctx());
    let any_key = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
    let closed = dialog(ui.ctx(), "Hall of Fame", 480.0, |ui| {
        champions(ui, &session.progress.hall_of_fame());
        closing_button(ui, "Close") || ui.input(|input| input.events.iter().any(any_key))
    });
    (closed == Some(false) || !was_open).then_some(window)
}

fn champions(ui: &mut Ui, hall: &HallOfFame) {
    let (colours, is_cleared) = (palette(ui.ctx()), hall.champions().is_empty());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 80.0));
    sprite(
        ui.painter(),
        CUP,
        rect,
        if is_cleared { c64::GREY } else { c64::YELLOW },
    );
    if is_cleared {
        let grey = ui.visuals().weak_text_color().to_opaque();
        ui.vertical_centered(|ui| ui.colored_label(grey, "The Hall of Fame has been cleared."));
    }
    for (rank, champion) in hall.champions().iter().take(SHOWN).enumerate() {
        let (_, row) = ui.allocate_space(vec2(
            ui.available_width(),
            if rank == 0 { 26.0 } else { 18.0 },
        ));
        let ink = if rank == 0 {
            colours.accent
        } else {
            colours.muted
        };
        let (name, score, level) = (
            &champion.name,
            champion.win.score.to_string(),
            champion.win.skill.name(),
        );
        for (text, span, align) in [
            (name.as_str(), [0.0, 0.62], Align2::LEFT_CENTER),
            (&score, [0.62, 0.75], Align2::RIGHT_CENTER),
            (level, [0.78, 1.0], Align2::RIGHT_CENTER),
        ] {
            lettering(ui.painter(), text, part(row, span, [0.0, 1.0]), align, ink);
        }
        describe(ui, row, &format!("{name}, {score}, {level}"));
    }
}

/// Asks for the winner's name.
pub(super) fn sign(
    ui: &Ui,
    cx: &mut PlayContext<'_>,
    Win { skill, score }: Win,
    name: &mut String,
) {
    let signed = dialog(ui.ctx(), "A new high score!", 460.0, |ui| {
        let level = skill.name();
        ui.label(format!(
            "You win with {score} at {level}. Put your name in the Hall of Fame:"
        ));
        let entered = name_entry(ui, "Your name", name, HallOfFame::NAME_LIMIT);
        let named = !name.trim().is_empty();
        let sign = Button::new("Sign")
            .primary()
            .min_size(vec2(ui.available_width(), 40.0));
        (ui.add_enabled(named, sign).clicked() || entered) && named
    });
    match signed {
        Some(true) => cx.run(Command::SignHallOfFame(Some(name.clone()))),
        None => cx.run(Command::SignHallOfFame(None)),
        Some(false) => {}
    }
}
