//! The live patch, which a host, the screen and MIDI all change. The latest change has its way.

use serde::{Deserialize, Serialize};

use crate::{Controllers, FACTORY_PATCHES, Learned, Midi, Patch};

const AT_REST: [(u8, Midi); 7] = [
    (1, Midi::ModWheel(0.0)),
    (7, Midi::Volume(1.0)),
    (10, Midi::Pan(0.0)),
    (11, Midi::Expression(1.0)),
    (64, Midi::Sustain(false)),
    (66, Midi::Sostenuto(false)),
    (67, Midi::Soft(false)),
];

/// What MIDI has done to the live patch. It is state and not reports, so that a screen that has
/// been closed can catch up. The counts wrap.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MidiEdits {
    /// Program changes and moves of learned controllers.
    pub edits: u32,
    /// Program changes alone, and the latest.
    pub programs: u32,
    pub program: Option<u8>,
    /// Moves of any controller that can be learned, and the latest to move.
    pub moves: u32,
    pub controller: Option<u8>,
}

#[derive(Default)]
pub(super) struct LivePatch {
    /// In range.
    pub(super) patch: Patch,
    controllers: Controllers,
    pub(super) midi_edits: MidiEdits,
}

impl LivePatch {
    pub(super) fn set(&mut self, patch: &Patch) {
        if *patch != self.patch {
            self.patch = patch.clamped();
        }
    }

    /// Returns what puts each controller to rest that has lost its usual meaning, since nothing
    /// else could any more.
    pub(super) fn set_controllers(
        &mut self,
        new: Controllers,
    ) -> impl Iterator<Item = Midi> + use<> {
        let old = std::mem::replace(&mut self.controllers, new);
        let is_lost = move |number| old.has_usual_meaning(number) && !new.has_usual_meaning(number);
        let lost = AT_REST.into_iter().filter(move |it| is_lost(it.0));
        lost.map(|it| it.1)
    }

    /// Acts on a checked message if it is for the patch, and otherwise returns what is to be played.
    pub(super) fn take(&mut self, event: Midi) -> Option<Midi> {
        let edits = &mut self.midi_edits;
        match event {
            Midi::Controller { number, value } => {
                if Learned::can_learn(number) {
                    (edits.moves, edits.controller) = (edits.moves.wrapping_add(1), Some(number));
                }
                let Some(param) = self.controllers.learned.param(number) else {
                    let usual = Midi::control_change(number, value);
                    return usual.filter(|_| self.controllers.has_usual_meaning(number));
                };
                // As for pan, 64 is the middle.
                let position = match value * 127.0 {
                    byte if byte <= 64.0 => byte / 128.0,
                    byte => 0.5 + (byte - 64.0) / 126.0,
                };
                param.set(&mut self.patch, param.scale().value_at(position));
            }
            Midi::ProgramChange(_) if !self.controllers.takes_programs_and_levels => return None,
            Midi::ProgramChange(program) => {
                self.patch = Patch {
                    tuning_hz: self.patch.tuning_hz,
                    ..FACTORY_PATCHES.get(usize::from(program))?.patch
                };
                (edits.programs, edits.program) = (edits.programs.wrapping_add(1), Some(program));
            }
            _ => return Some(event),
        }
        edits.edits = edits.edits.wrapping_add(1);
        None
    }
}
