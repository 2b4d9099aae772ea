//! What the engine costs, in this thread's CPU time. Fails if idling is not nearly free.

use std::hint::black_box;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use dsp::{
    Chip, ChipMode, Engine, FilterMode, FilterStep, Instrument, Midi, ModSource, Patch, PitchStep,
    Table, Tables, Vectors, WaveStep, Waveform, WidthStep,
};

const RATE: f32 = 48_000.0;
const BLOCK: usize = 512;
const BLOCK_NANOSECONDS: f64 = 1e9 * BLOCK as f64 / RATE as f64;

/// Other work on the machine only ever adds time, so each figure is the least of this many runs.
const RUNS: usize = 9;

const FILTERED_SAW: Patch = Patch {
    sustain_step: 15,
    filter: FilterMode::LowPass,
    cutoff_hz: 4000.0,
    resonance_step: 8,
    ..Patch::PLAIN
};

/// All four tables, each with a new step in every frame.
const TABLES: Tables = Tables {
    wave: Table::new(&[WaveStep::of(Waveform::Saw), WaveStep::of(Waveform::Pulse)]).looping(0),
    pitch: Table::new(&[PitchStep::Relative(0), PitchStep::Relative(7)]).looping(0),
    width: Table::new(&[WidthStep(-20), WidthStep(0), WidthStep(20)]).looping(0),
    filter: Table::new(&[FilterStep(0), FilterStep(-12)]).looping(0),
};

/// The dearest that one oscillator to a note can be.
const HEAVIEST: Patch = Patch {
    chip: Chip::Mos6581,
    waveform: Waveform::PulseTriangle,
    pulse_width_percent: 20.0,
    width_sweep_percent: 15.0,
    sync: true,
    ring: true,
    filter_envelope_octaves: 2.0,
    vibrato_cents: 30.0,
    room_percent: 40.0,
    ..FILTERED_SAW
};

struct Rig {
    engine: Engine,
    output: [[f32; BLOCK]; 2],
}

impl Rig {
    fn new(patch: &Patch, vectors: Vectors) -> Self {
        let (mut engine, _remote) = dsp::engine(RATE);
        engine.set_vectors(vectors);
        engine.set_patch(patch);
        Self {
            engine,
            output: [[0.0; BLOCK]; 2],
        }
    }

    fn press(&mut self, lowest: u8, voices: u8) {
        for note in lowest..lowest + voices {
            self.engine.midi(Midi::NoteOn {
                note,
                velocity: 0.8,
            });
        }
    }

    fn render(&mut self) {
        let [left, right] = black_box(&mut self.output);
        self.engine.render(left, right, |_, _| true);
    }

    fn is_sounding(&self) -> bool {
        self.output[0].iter().any(|sample| sample.abs() > 1e-4)
    }
}

fn nanoseconds(work: impl FnOnce()) -> f64 {
    let started = ThreadTime::now();
    work();
    started.elapsed().as_nanos() as f64
}

/// Nanoseconds for each sample, with `voices` notes held or, if `released`, dying away.
fn steady(patch: &Patch, vectors: Vectors, voices: u8, released: bool) -> f64 {
    const BLOCKS: usize = 100;
    let run = |_| {
        let mut rig = Rig::new(patch, vectors);
        rig.press(48, voices);
        rig.render();
        if released {
            rig.engine.midi(Midi::AllNotesOff);
        }
        let time = nanoseconds(|| (0..BLOCKS).for_each(|_| rig.render()));
        assert_eq!(rig.is_sounding(), voices > 0, "timed the wrong thing");
        time / (BLOCKS * BLOCK) as f64
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}

/// The dearest block, as a share of its length, while chords of 24 notes steal each other's voices.
fn worst_block(patch: &Patch, vectors: Vectors) -> f64 {
    let mut blocks = [f64::INFINITY; 64];
    for _ in 0..RUNS {
        let mut rig = Rig::new(patch, vectors);
        for (index, least) in blocks.iter_mut().enumerate() {
            *least = least.min(nanoseconds(|| {
                if index % 16 == 0 {
                    rig.press(if index % 32 == 0 { 48 } else { 73 }, 24);
                }
                rig.render();
            }));
        }
        assert!(rig.is_sounding(), "timed the wrong thing");
    }
    blocks.into_iter().fold(0.0, f64::max) / BLOCK_NANOSECONDS
}

#[rustfmt::skip]
const CASES: &[(&str, Patch)] = &[
    ("saw, no filter", Patch { filter: FilterMode::Off, ..FILTERED_SAW }),
    ("8580 filtered saw", FILTERED_SAW),
    ("6581 filtered saw", Patch { chip: Chip::Mos6581, ..FILTERED_SAW }),
    ("8580 with room", Patch { room_percent: 30.0, ..FILTERED_SAW }),
    ("with delay", Patch { delay_percent: 30.0, ..FILTERED_SAW }),
    ("with an LFO", Patch { mod1_source: ModSource::Lfo1, mod1_percent: 20.0, ..FILTERED_SAW }),
    ("with four tables", Patch { tables: TABLES, ..FILTERED_SAW }),
    ("unison of 3", Patch { unison: 3, ..FILTERED_SAW }),
    ("unison of 7", Patch { unison: 7, ..FILTERED_SAW }),
    ("chip mode", Patch { chip_mode: ChipMode::Pal, ..FILTERED_SAW }),
    ("noise", Patch { waveform: Waveform::Noise, ..FILTERED_SAW }),
    ("piano", Patch { instrument: Instrument::Piano, ..Patch::PLAIN }),
    ("heaviest voice", HEAVIEST),
    ("in unison of 7", Patch { unison: 7, ..HEAVIEST }),
];

fn main() -> ExitCode {
    let (widest, baseline) = (Vectors::widest(), Vectors::baseline());
    println!(
        "Nanoseconds a sample at 48 kHz, in blocks of {BLOCK}; worst block as a share of real time"
    );
    println!(
        "AVX2 with FMA: {}",
        if widest.is_avx2() { "yes" } else { "no" }
    );
    println!(
        "{:18}{:>8}{:>8}{:>8}{:>8}{:>13}{:>18}",
        "voices", 1, 3, 8, 24, "worst block", "24, on baseline"
    );
    for (name, patch) in CASES {
        let [one, three, eight, all] =
            [1, 3, 8, 24].map(|voices| steady(patch, widest, voices, false));
        let (worst, narrow) = (
            100.0 * worst_block(patch, widest),
            steady(patch, baseline, 24, false),
        );
        println!("{name:18}{one:8.1}{three:8.1}{eight:8.1}{all:8.1}{worst:12.2}%{narrow:18.1}");
    }

    let slow_release = Patch {
        release_step: 14,
        ..FILTERED_SAW
    };
    let tails = steady(&slow_release, widest, 24, true) / steady(&slow_release, widest, 24, false);
    println!("Release tails cost {tails:.2} of held notes");
    let idle = steady(&Patch::PLAIN, widest, 0, false) / steady(&Patch::PLAIN, widest, 1, false);
    println!("An idle block costs {idle:.3} of one with a note held (target under 0.1)");
    if idle < 0.1 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
