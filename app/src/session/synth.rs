//! Edits of the synth, from the screen and from MIDI.

use std::time::Duration;

use dsp::{Controllers, FACTORY_PATCHES, Learned, Patch};

use super::Session;
use crate::sound::MidiNews;
use crate::synth::{Editable, SynthEdit};

/// Moves of controllers with no longer a pause between them are one edit.
const ONE_TURN: Duration = Duration::from_secs(1);

impl Session {
    /// An app keeps them with its settings, and a plugin with its project.
    pub fn controllers(&self) -> &Controllers {
        match self.shell.is_app() {
            true => &self.settings().controllers,
            false => &self.project.controllers,
        }
    }

    pub(super) fn edit_synth(&mut self, edit: SynthEdit) {
        let (mut edited, mut is_continued) = (self.editable(), false);
        self.synth.is_edited_by_hand = !matches!(edit, SynthEdit::Load { .. });
        let history = &mut self.synth.history;
        let is_after_a_turn = self.synth.turned_at.take().is_some();
        match edit {
            SynthEdit::Patch { patch, continues } => {
                (edited.patch, is_continued) = (patch.clamped(), continues && !is_after_a_turn);
            }
            SynthEdit::Load { name, patch } => {
                (edited.origin, edited.patch) = (Some(name), patch.clamped());
            }
            SynthEdit::Forget(Some(param)) => edited.controllers.learned.forget(param),
            SynthEdit::Forget(None) => edited.controllers.learned = Learned::NONE,
            SynthEdit::TakeProgramsAndLevels(takes) => {
                edited.controllers.takes_programs_and_levels = takes;
            }
            SynthEdit::Undo => {
                return history
                    .undo(edited)
                    .into_iter()
                    .for_each(|it| self.apply_edit(it));
            }
            SynthEdit::Redo => {
                return history
                    .redo(edited)
                    .into_iter()
                    .for_each(|it| self.apply_edit(it));
            }
        }
        self.record_edit(edited, is_continued);
    }

    /// Catches up with what MIDI has done in the engine.
    pub(super) fn follow_midi(&mut self) {
        let Some(news) = self.sound.take_midi_news() else {
            return;
        };
        // In a plugin these come back as the host's parameters, like automation.
        if self.shell.is_app() {
            self.follow_program_and_turns(&news);
        }
        if let Some((number, param)) = news.controller.zip(self.synth.learning) {
            let mut edited = self.editable();
            edited.controllers.learned.learn(number, param);
            (self.synth.learning, self.synth.turned_at) = (None, None);
            self.record_edit(edited, false);
        }
    }

    /// MIDI or a host has loaded a patch. It is too late to ask, so if the sound before it cannot be
    /// kept, only Undo has it.
    pub fn follow_program(&mut self, name: &str, patch: Patch) {
        // A song's automation would leave another unsaved sound with each playing.
        if self.shell.is_app() || self.synth.is_edited_by_hand {
            self.synth.keep_edit().ok();
        }
        let name = name.to_owned();
        self.edit_synth(SynthEdit::Load { name, patch });
    }

    fn follow_program_and_turns(&mut self, news: &MidiNews) {
        if let Some(factory) = news
            .program
            .and_then(|it| FACTORY_PATCHES.get(usize::from(it)))
        {
            let patch = Patch {
                tuning_hz: self.synth.patch().tuning_hz,
                ..factory.patch
            };
            self.follow_program(factory.name, patch);
        }
        let Some(turned) = &news.patch else { return };
        let mut edited = self.editable();
        for (_, param) in self.controllers().learned.pairs() {
            param.set(&mut edited.patch, param.get(turned));
        }
        if edited.patch != self.synth.patch() {
            let now = self.platform.clock.uptime();
            let last = self.synth.turned_at.replace(now);
            self.record_edit(edited, last.is_some_and(|it| now - it < ONE_TURN));
        }
    }

    fn editable(&self) -> Editable {
        Editable {
            patch: self.synth.patch(),
            origin: self.synth.origin.clone(),
            controllers: *self.controllers(),
        }
    }

    fn record_edit(&mut self, edited: Editable, continues: bool) {
        let before = self.editable();
        (self.synth.history).record(before, edited.clone(), continues);
        self.apply_edit(edited);
    }

    fn apply_edit(&mut self, edited: Editable) {
        self.synth.set_patch(edited.patch);
        self.synth.origin = edited.origin;
        match self.shell.is_app() {
            true => self.change_settings(|it| it.controllers = edited.controllers),
            false => self.project.controllers = edited.controllers,
        }
    }
}
