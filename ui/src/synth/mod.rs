//! The Synth screen: every parameter, what it will do, the patches, and keys to try them on.

mod browser;
mod dialogs;
mod editor;
mod keyboard;
mod knob;
mod panels;
mod plots;
mod switches;

use app::{Command, Session};
use egui::{Rect, Ui, Vec2, vec2};

use crate::Shell;
use crate::navigation::goes_back;
use crate::widgets::header;
use browser::Browser;
use dialogs::Dialog;
use editor::{Editor, Hands};
use keyboard::Keyboard;

/// The room that the panels are designed for. In any other, their contents grow or shrink as one.
const DESIGN: Vec2 = vec2(784.0, 534.0);
const GAP: f32 = 6.0;
const COLUMNS: f32 = 12.0;
/// Where each row starts, as a share of the height.
const ROWS: [f32; 5] = [0.0, 0.45, 0.655, 0.86, 1.0];

#[derive(Default)]
pub(crate) struct SynthScreen {
    hands: Hands,
    keyboard: Keyboard,
    dialog: Option<Dialog>,
    is_open: bool,
}

impl SynthScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        if !std::mem::replace(&mut self.is_open, true) {
            session.synth.library.refresh();
        }
        let mut editor = Editor::new(
            session.synth.patch(),
            &mut self.hands,
            shell,
            &mut self.dialog,
        );
        let origin = session.synth.origin.as_deref().map(str::to_owned);
        let mut browser = Browser { origin };
        header(ui, "Synth", |ui| {
            browser.bar(ui, &mut editor, &mut session.synth.library);
        });

        let room = ui.available_rect_before_wrap().shrink(8.0);
        let grid = Grid {
            room,
            scale: (room.size() / DESIGN).min_elem().max(0.5),
        };
        panels::show(ui, &grid, &mut editor, session);
        self.keyboard
            .show(ui, grid.cell(3, 0, 12), session, editor.dialog.is_none());
        dialogs::show(ui.ctx(), &mut editor, &mut browser, session);
        session.synth.origin = browser.origin;

        if editor.patch != session.synth.patch() {
            session.run(Command::SetPatch(editor.patch));
            ui.request_repaint();
        }
        if !ui.input(|input| input.pointer.any_down()) {
            self.hands.let_go(shell);
        }
        // Esc is taken here so that no key or knob is left held on the way out.
        if self.dialog.is_none() && goes_back(ui.ctx()) {
            self.keyboard.hold(0, session);
            self.hands.let_go(shell);
            self.is_open = false;
            session.run(Command::Back);
        }
    }
}

struct Grid {
    room: Rect,
    scale: f32,
}

impl Grid {
    fn cell(&self, row: usize, column: u8, columns: u8) -> Rect {
        let gap = GAP * self.scale;
        let share = |column: u8| f32::from(column) / COLUMNS;
        let across = [share(column), share(column + columns)];
        crate::pixels::part(
            self.room.expand(gap / 2.0),
            across,
            [ROWS[row], ROWS[row + 1]],
        )
        .shrink(gap / 2.0)
    }
}
