//! Edits of the patch, told to a host as gestures that it can record and undo.

use dsp::{Param, Patch};

use super::dialogs::Dialog;
use crate::Shell;

/// The parameters whose gestures are open. A gesture lasts as long as the pointer is down.
#[derive(Default)]
pub(super) struct Hands(Vec<Param>);

impl Hands {
    pub(super) fn let_go(&mut self, shell: &mut dyn Shell) {
        self.0.drain(..).for_each(|param| shell.end_edit(param));
    }
}

/// The patch during one frame.
pub(super) struct Editor<'a> {
    pub(super) patch: Patch,
    pub(super) shell: &'a mut dyn Shell,
    pub(super) dialog: &'a mut Option<Dialog>,
    hands: &'a mut Hands,
}

impl<'a> Editor<'a> {
    pub(super) fn new(
        patch: Patch,
        hands: &'a mut Hands,
        shell: &'a mut dyn Shell,
        dialog: &'a mut Option<Dialog>,
    ) -> Self {
        Self {
            patch,
            shell,
            dialog,
            hands,
        }
    }

    pub(super) fn get(&self, param: Param) -> f32 {
        param.get(&self.patch)
    }

    pub(super) fn set(&mut self, param: Param, value: f32) {
        let before = self.get(param);
        param.set(&mut self.patch, value);
        if self.get(param) == before {
            return;
        }
        if !self.hands.0.contains(&param) {
            self.hands.0.push(param);
            self.shell.begin_edit(param);
        }
        self.shell.set_param(param, param.get(&self.patch));
    }

    pub(super) fn set_all(&mut self, patch: &Patch) {
        Param::ALL
            .iter()
            .for_each(|&param| self.set(param, param.get(patch)));
    }
}
