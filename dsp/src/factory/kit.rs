//! The drum kit, on the keys of General MIDI's.

use super::tables::{cutoffs, semitones, waves};
use crate::FilterMode::{self, BandPass, HighPass, LowPass};
use crate::PitchStep::{Absolute, Relative};
use crate::Waveform::{Noise, Pulse, Triangle};
use crate::{KitDrum, Patch, Table, TableRate, Tables, WaveStep};

const HATS: u8 = 0;
const WHISTLES: u8 = 1;
const GUIROS: u8 = 2;
const CUICAS: u8 = 3;
const TRIANGLES: u8 = 4;

/// Each has its key, its name, the note that it plays, its pan, its level in dB and its sound.
#[rustfmt::skip]
pub const KIT: &[KitDrum] = &[
    drum(35, "Deep Kick", 29, 0.0, -1.0, kick(9, 60.0)),
    drum(36, "Kick", 33, 0.0, 0.5, kick(8, 42.0)),
    drum(37, "Side Stick", 76, 0.0, 2.0, skin(2, 5.0)),
    drum(38, "Snare", 55, 0.0, 0.0, snare(8)),
    drum(39, "Clap", 88, -0.1, 5.0, CLAP),
    drum(40, "Tight Snare", 60, 0.0, 0.5, snare(6)),
    drum(41, "Low Floor Tom", 41, 0.5, -0.5, skin(9, 9.0)),
    choking(HATS, drum(42, "Closed Hat", 103, -0.3, -2.5, hiss(HighPass, 7000.0, 0, 3))),
    drum(43, "High Floor Tom", 44, 0.35, -1.0, skin(9, 9.0)),
    choking(HATS, drum(44, "Pedal Hat", 100, -0.3, -2.5, hiss(BandPass, 6000.0, 1, 3))),
    drum(45, "Low Tom", 47, 0.2, -1.0, skin(9, 9.0)),
    choking(HATS, drum(46, "Open Hat", 103, -0.3, -6.5, hiss(HighPass, 6500.0, 0, 9))),
    drum(47, "Low Mid Tom", 50, 0.0, -1.5, skin(9, 9.0)),
    drum(48, "High Mid Tom", 53, -0.2, -1.5, skin(9, 9.0)),
    drum(49, "Crash", 100, -0.4, -8.0, hiss(HighPass, 3200.0, 0, 11)),
    drum(50, "High Tom", 56, -0.35, -1.5, skin(9, 9.0)),
    drum(51, "Ride", 98, 0.4, -8.0, ride(7500.0)),
    drum(52, "China", 91, 0.5, -2.5, hiss(BandPass, 2800.0, 0, 10)),
    drum(53, "Ride Bell", 86, 0.4, -11.0, metal(3000.0)),
    drum(54, "Tambourine", 101, 0.3, -1.0, hiss(BandPass, 8500.0, 1, 7)),
    drum(55, "Splash", 103, -0.2, -7.5, hiss(HighPass, 4800.0, 0, 10)),
    drum(56, "Cowbell", 73, 0.2, -3.5, COWBELL),
    drum(57, "Second Crash", 97, 0.4, -8.0, hiss(HighPass, 2400.0, 0, 11)),
    drum(58, "Vibraslap", 84, -0.4, -7.0, rattle(2600.0, 10)),
    drum(59, "Second Ride", 95, 0.3, -8.0, ride(6200.0)),
    drum(60, "High Bongo", 71, 0.4, 0.0, skin(5, 3.0)),
    drum(61, "Low Bongo", 66, 0.3, 0.0, skin(6, 3.0)),
    drum(62, "Muted Conga", 64, -0.3, 1.0, skin(3, 2.0)),
    drum(63, "High Conga", 62, -0.3, -1.5, skin(8, 2.0)),
    drum(64, "Low Conga", 57, -0.4, -1.5, skin(8, 2.0)),
    drum(65, "High Timbale", 68, 0.3, -1.5, TIMBALE),
    drum(66, "Low Timbale", 61, 0.2, -1.5, TIMBALE),
    drum(67, "High Agogo", 81, -0.4, -1.5, tone(8, 0.0)),
    drum(68, "Low Agogo", 76, -0.4, -1.5, tone(8, 0.0)),
    drum(69, "Cabasa", 103, -0.3, -4.0, hiss(HighPass, 5000.0, 3, 3)),
    drum(70, "Maracas", 105, 0.3, -1.5, hiss(HighPass, 9000.0, 1, 2)),
    choking(WHISTLES, drum(71, "Short Whistle", 98, 0.3, -6.5, whistle(6))),
    choking(WHISTLES, drum(72, "Long Whistle", 95, 0.3, -12.0, whistle(10))),
    choking(GUIROS, drum(73, "Short Guiro", 86, 0.4, -2.0, rattle(3400.0, 6))),
    choking(GUIROS, drum(74, "Long Guiro", 86, 0.4, -5.0, rattle(3000.0, 9))),
    drum(75, "Claves", 98, -0.2, -1.5, tone(3, 0.0)),
    drum(76, "High Wood Block", 84, 0.3, 1.5, tone(3, 2.0)),
    drum(77, "Low Wood Block", 79, 0.3, 1.5, tone(3, 2.0)),
    choking(CUICAS, drum(78, "Muted Cuica", 78, -0.3, -0.5, tone(7, -7.0))),
    choking(CUICAS, drum(79, "Open Cuica", 62, -0.3, -5.0, tone(9, 7.0))),
    choking(TRIANGLES, drum(80, "Muted Triangle", 106, -0.4, -6.0, tone(4, 0.0))),
    choking(TRIANGLES, drum(81, "Open Triangle", 106, -0.4, -15.0, tone(11, 0.0))),
];

const fn drum(key: u8, name: &'static str, note: u8, pan: f32, db: f32, patch: Patch) -> KitDrum {
    KitDrum {
        key,
        name,
        note,
        pan,
        choke_group: None,
        patch: Patch {
            volume_db: db,
            ..patch
        },
    }
}

const fn choking(group: u8, drum: KitDrum) -> KitDrum {
    KitDrum {
        choke_group: Some(group),
        ..drum
    }
}

/// A triangle that slides home from some semitones away.
const fn tone(decay_step: u8, pitch_sweep_semitones: f32) -> Patch {
    Patch {
        waveform: Triangle,
        decay_step,
        sustain_step: 0,
        release_step: decay_step,
        pitch_sweep_semitones,
        pitch_sweep_ms: 90.0,
        velocity_sensitivity_percent: 100.0,
        table_rate: TableRate::Hz200,
        ..Patch::PLAIN
    }
}

/// The same after the tick of a stick.
const fn skin(decay_step: u8, fall_semitones: f32) -> Patch {
    Patch {
        tables: Tables {
            wave: waves([Noise, Triangle]),
            pitch: Table::new(&[Absolute(81), Relative(0)]),
            ..Tables::EMPTY
        },
        ..tone(decay_step, fall_semitones)
    }
}

/// Its pulse, closed down by the filter, is heard on small speakers too.
const fn kick(decay_step: u8, pitch_sweep_ms: f32) -> Patch {
    Patch {
        filter: LowPass,
        cutoff_hz: 200.0,
        pitch_sweep_ms,
        tables: Tables {
            wave: waves([Noise, Pulse]),
            pitch: semitones([24, 0]),
            filter: cutoffs([60, 36, 24, 17, 12, 8, 4, 0]).sliding(),
            ..Tables::EMPTY
        },
        ..tone(decay_step, 26.0)
    }
}

const fn snare(decay_step: u8) -> Patch {
    Patch {
        table_rate: TableRate::Hz100,
        tables: Tables {
            wave: waves([Noise, Pulse, Pulse, Noise]),
            pitch: Table::new(&[Absolute(91), Relative(2), Relative(-2), Absolute(90)]),
            ..Tables::EMPTY
        },
        ..tone(decay_step, 0.0)
    }
}

const fn hiss(filter: FilterMode, cutoff_hz: f32, attack_step: u8, decay_step: u8) -> Patch {
    Patch {
        waveform: Noise,
        attack_step,
        filter,
        cutoff_hz,
        resonance_step: 6,
        ..tone(decay_step, 0.0)
    }
}

/// Two pulses that ring at an interval which is in no scale.
const fn metal(cutoff_hz: f32) -> Patch {
    Patch {
        waveform: Pulse,
        pulse_width_percent: 37.0,
        ring: true,
        interval_semitones: -16.7,
        ..hiss(BandPass, cutoff_hz, 0, 10)
    }
}

/// A ping of that, and then a narrow hiss.
const fn ride(cutoff_hz: f32) -> Patch {
    Patch {
        ring: false,
        resonance_step: 13,
        tables: Tables {
            wave: Table::new(&[WaveStep::of(Pulse).ringing(), WaveStep::of(Noise)]).every(5),
            ..Tables::EMPTY
        },
        ..metal(cutoff_hz)
    }
}

/// Noise that the filter lets through in ticks.
const fn rattle(cutoff_hz: f32, decay_step: u8) -> Patch {
    Patch {
        resonance_step: 9,
        tables: Tables {
            filter: cutoffs([0, -5, 60, 60, 60]).looping(0),
            ..Tables::EMPTY
        },
        ..hiss(BandPass, cutoff_hz, 0, decay_step)
    }
}

const fn whistle(decay_step: u8) -> Patch {
    Patch {
        attack_step: 2,
        tables: Tables {
            pitch: semitones([0, -1]).looping(0).every(3).sliding(),
            ..Tables::EMPTY
        },
        ..tone(decay_step, 0.0)
    }
}

/// Three pairs of hands that do not quite meet.
const CLAP: Patch = Patch {
    tables: Tables {
        filter: cutoffs([4, 60, 2, 60, 5, 60, 0]),
        ..Tables::EMPTY
    },
    ..hiss(BandPass, 1300.0, 0, 8)
};

const COWBELL: Patch = Patch {
    waveform: Pulse,
    ring: true,
    interval_semitones: -28.5,
    filter: BandPass,
    cutoff_hz: 900.0,
    resonance_step: 5,
    ..tone(8, 0.0)
};

const TIMBALE: Patch = Patch {
    ring: true,
    interval_semitones: -20.4,
    ..skin(8, 1.0)
};
