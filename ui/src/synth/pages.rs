//! Which panels each page has, and where they stand.

use app::synth::TableKind;
use dsp::{Instrument, Patch};

use super::sections::Section::{self, *};

/// Rows from the top, and panels from the left, each with its share.
pub(super) type Rows = &'static [(f32, &'static [(f32, Section)])];

pub(super) struct Page {
    pub(super) name: &'static str,
    /// Whether something on it changes the sound, which its tab then shows.
    pub(super) is_in_use: fn(&Patch) -> bool,
    pub(super) wide: Rows,
    pub(super) tall: Rows,
    /// A phone shows one at a time, so that nothing scrolls under a finger that turns a knob.
    pub(super) parts: &'static [Part],
}

/// Its name, and its panels: one under another on an upright phone, or else side by side with
/// these shares.
pub(super) type Part = (&'static str, &'static [(f32, Section)]);

pub(super) fn of(patch: &Patch) -> &'static [&'static Page] {
    match patch.instrument {
        Instrument::Sid => &[&VOICE, &TABLES, &MODULATION, &EFFECTS],
        Instrument::Piano | Instrument::Kit => &[&READY_MADE_VOICE, &EFFECTS],
    }
}

const VOICE: Page = Page {
    name: "Voice",
    is_in_use: |_| false,
    wide: &[
        (2.3, &[(1.2, Wave), (1.0, Filter), (1.0, Envelope)]),
        (1.0, &[(3.6, SecondOscillator), (3.2, Chip), (6.0, Playing)]),
    ],
    tall: &[
        (2.5, &[(1.1, Wave), (1.0, Filter)]),
        (1.9, &[(1.0, Envelope)]),
        (1.1, &[(1.0, SecondOscillator), (1.0, Chip)]),
        (1.1, &[(1.0, Playing)]),
    ],
    parts: &[
        ("Wave", &[(1.0, Wave)]),
        ("Filter", &[(1.0, Filter)]),
        ("Envelope", &[(1.0, Envelope)]),
        ("Chip", &[(4.5, SecondOscillator), (5.5, Chip)]),
        ("Playing", &[(7.0, Playing), (3.4, Instruments)]),
    ],
};

const READY_MADE_VOICE: Page = Page {
    name: "Voice",
    is_in_use: |_| false,
    wide: &[(2.3, &[(1.0, About)]), (1.0, &[(1.0, Touch)])],
    tall: &[(4.0, &[(1.0, About)]), (1.0, &[(1.0, Touch)])],
    parts: &[
        ("Sounds", &[(1.0, About)]),
        ("Playing", &[(7.0, Touch), (3.4, Instruments)]),
    ],
};

const TABLES: Page = Page {
    name: "Tables",
    is_in_use: |patch| !patch.tables.is_empty(),
    wide: &[(1.0, &[(1.0, TableTabs), (5.0, Table(None))])],
    tall: &[(1.0, &[(1.0, TableTabs)]), (5.5, &[(1.0, Table(None))])],
    parts: &[
        ("Wave", &[(1.0, Table(Some(TableKind::Wave)))]),
        ("Pitch", &[(1.0, Table(Some(TableKind::Pitch)))]),
        ("Width", &[(1.0, Table(Some(TableKind::Width)))]),
        ("Filter", &[(1.0, Table(Some(TableKind::Filter)))]),
    ],
};

const MODULATION: Page = Page {
    name: "Modulation",
    is_in_use: |patch| {
        let has_slot = patch.mod_slots().iter().any(|it| it.is_on());
        has_slot || patch.vibrato_cents > 0.0 || patch.pitch_sweep_semitones != 0.0
    },
    wide: &[
        (1.25, &[(1.0, Lfo(0)), (1.0, Lfo(1))]),
        (
            1.05,
            &[
                (1.0, Slot(0)),
                (1.0, Slot(1)),
                (1.0, Slot(2)),
                (1.0, Slot(3)),
            ],
        ),
        (1.0, &[(1.0, Vibrato), (1.0, Sweep)]),
    ],
    tall: &[
        (2.3, &[(1.0, Lfo(0)), (1.0, Lfo(1))]),
        (1.0, &[(1.0, Slot(0)), (1.0, Slot(1))]),
        (1.0, &[(1.0, Slot(2)), (1.0, Slot(3))]),
        (1.0, &[(1.0, Vibrato), (1.0, Sweep)]),
    ],
    parts: &[
        ("Slots 1, 2", &[(1.0, Slot(0)), (1.0, Slot(1))]),
        ("Slots 3, 4", &[(1.0, Slot(2)), (1.0, Slot(3))]),
        ("LFO 1", &[(1.0, Lfo(0))]),
        ("LFO 2", &[(1.0, Lfo(1))]),
        ("Pitch", &[(3.0, Vibrato), (2.0, Sweep)]),
    ],
};

const EFFECTS: Page = Page {
    name: "Effects",
    is_in_use: |patch| patch.unison > 1 || patch.delay_percent > 0.0 || patch.room_percent > 0.0,
    wide: &[
        (2.3, &[(1.0, Unison), (1.0, Delay)]),
        (1.0, &[(1.0, Output), (1.0, Midi)]),
    ],
    tall: &[
        (1.7, &[(1.0, Unison)]),
        (1.7, &[(1.0, Delay)]),
        (1.0, &[(1.0, Output)]),
        (1.0, &[(1.0, Midi)]),
    ],
    parts: &[
        ("Unison", &[(1.0, Unison)]),
        ("Delay", &[(1.0, Delay)]),
        ("Output", &[(3.0, Output), (2.0, Scope)]),
        ("MIDI", &[(1.0, Midi)]),
    ],
};
