//! The native half of the worklet's benchmark: 24 voices, asked for and rendered as in a browser.
//! It prints the request and the figures as JSON, for the browser's half to do the same.

use std::hint::black_box;

use cpu_time::ThreadTime;
use dsp::relay::{EngineEnd, GameEnd, PACKET_BYTES, Packet};
use dsp::{Chip, FilterMode, Midi, Patch};

const RATE: f32 = 48_000.0;
const QUANTUM: usize = 128;
const QUANTA: usize = 3750;
/// Other work on the machine only ever adds time, so the figure is the least of this many runs.
const RUNS: usize = 7;

fn request(chip: Chip) -> Packet {
    let (mut end, mut remote) = GameEnd::new(RATE);
    remote.set_patch(&Patch {
        chip,
        sustain_step: 15,
        filter: FilterMode::LowPass,
        cutoff_hz: 4000.0,
        resonance_step: 8,
        ..Patch::PLAIN
    });
    for note in 48..72 {
        remote.midi(Midi::NoteOn {
            note,
            velocity: 0.8,
        });
    }
    let mut packet = [0; PACKET_BYTES];
    end.write_requests(&mut packet);
    packet
}

/// The seconds that it took, and the level of the left channel.
fn render(mut packet: Packet) -> (f64, f64) {
    let (mut end, mut right) = (EngineEnd::new(RATE), [0.0; QUANTUM]);
    let mut left = vec![1.0; QUANTUM * QUANTA];
    // A browser's vectors are no wider.
    end.engine.set_vectors(dsp::Vectors::baseline());
    end.answer(&mut packet);
    let started = ThreadTime::now();
    for quantum in left.chunks_mut(QUANTUM) {
        end.engine
            .render(quantum, black_box(&mut right), |_, _| true);
    }
    (started.elapsed().as_secs_f64(), ears::rms(&left))
}

fn main() {
    let cases = [("8580", Chip::Mos8580), ("6581", Chip::Mos6581)].map(|(name, chip)| {
        let runs = (0..RUNS).map(|_| render(request(chip)));
        let (seconds, rms) = runs.min_by(|a, b| a.0.total_cmp(&b.0)).expect("a run");
        serde_json::json!({
            "name": name, "packet": request(chip).to_vec(), "rate": RATE,
            "samples": QUANTUM * QUANTA, "runs": RUNS, "seconds": seconds, "rms": rms,
        })
    });
    println!("{}", serde_json::json!(cases));
}
