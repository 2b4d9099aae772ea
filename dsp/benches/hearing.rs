//! The share of a core that listening takes, beside aubio's yinfft on the same sound.
//! Its arguments are the command that times aubio.

use std::f32::consts::TAU;
use std::path::Path;
use std::process::{Command, Stdio};

use cpu_time::ThreadTime;
use dsp::hearing::{Heard, Moment, PitchTracker};
use dsp::{Midi, Mix, Report};

const RATE: f32 = 48_000.0;
const SECONDS: usize = 20;
const BLOCK: usize = 480;
/// Other work on the machine only ever adds time, so each figure is the least of this many runs.
const RUNS: usize = 7;
const MOST_SHARE: f64 = 0.01;

/// A new note each second, from A2 up.
fn sung_hz(second: usize) -> f32 {
    110.0 * (second as f32 / 8.0).exp2()
}

fn voice() -> Vec<f32> {
    let sample = |index: usize| {
        let (second, time) = (index / RATE as usize, (index % RATE as usize) as f32 / RATE);
        let harmonic = |number: u8| {
            let number = f32::from(number);
            (TAU * (number * sung_hz(second) * time).fract()).sin() / number
        };
        0.2 * (1..=8).map(harmonic).sum::<f32>()
    };
    Vec::from_iter((0..SECONDS * RATE as usize).map(sample))
}

/// So that nothing is fast by being deaf.
fn check(name: &str, track_hz: &[f32]) {
    let is_right = |(index, hz): &(usize, &f32)| {
        (*hz / sung_hz(index / Moment::PER_SECOND)).log2().abs() < 1.0 / 24.0
    };
    let right = track_hz.iter().enumerate().filter(is_right).count();
    assert!(
        right > SECONDS * 85,
        "{name} heard only {right} moments rightly"
    );
}

fn tracker(voice: &[f32]) -> f64 {
    let (mut tracker, mut track) = (PitchTracker::new(RATE), Vec::new());
    let started = ThreadTime::now();
    for block in voice.chunks(BLOCK) {
        tracker.push(block, |moment| track.push(moment.hz.unwrap_or(0.0)));
    }
    let seconds = started.elapsed().as_secs_f64();
    check("The tracker", &track);
    seconds
}

/// With claps, and a note of its own to leave out, whose rendering is counted too.
fn engine(voice: &[f32]) -> f64 {
    let (mut engine, mut remote) = dsp::engine(RATE);
    remote.set_mix(Mix {
        listens: true,
        ..Mix::default()
    });
    let (note, velocity) = (60, 0.8);
    let (mut left, mut right, mut moments) = ([0.0; BLOCK], [0.0; BLOCK], 0);
    let started = ThreadTime::now();
    for second in voice.chunks(RATE as usize) {
        engine.midi(Midi::NoteOff { note });
        engine.midi(Midi::NoteOn { note, velocity });
        for block in second.chunks(BLOCK) {
            engine.render(&mut left, &mut right, |_, _| true);
            engine.hear(block, RATE);
        }
        let is_moment =
            |it: &Report| matches!(it, Report::Heard { heard, .. } if *heard != Heard::Clap);
        moments += std::iter::from_fn(|| remote.poll())
            .filter(is_moment)
            .count();
    }
    assert!(
        moments > SECONDS * 95,
        "the engine reported only {moments} moments"
    );
    started.elapsed().as_secs_f64()
}

fn aubio(voice: &[f32], command: &[String]) -> f64 {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("voice.f32");
    let bytes = Vec::from_iter(voice.iter().flat_map(|it| it.to_le_bytes()));
    std::fs::write(&file, bytes).expect("room for the sound");
    let (program, arguments) = command
        .split_first()
        .expect("run by `cargo xtask bench hearing`");
    let mut timer = Command::new(program);
    timer.args(arguments).arg(file).stderr(Stdio::inherit());
    let output = timer.output().expect("Python runs").stdout;
    let (seconds, track): (f64, Vec<f32>) =
        serde_json::from_slice(&output).expect("aubio's figures");
    check("aubio", &track);
    seconds
}

fn main() {
    let command = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let (voice, mut least) = (voice(), [f64::INFINITY; 3]);
    for _ in 0..RUNS {
        let seconds = [tracker(&voice), aubio(&voice, &command), engine(&voice)];
        least = std::array::from_fn(|it| least[it].min(seconds[it]));
    }
    let shares = least.map(|seconds| seconds / SECONDS as f64);
    let names = [
        "The tracker",
        "aubio's yinfft",
        "The engine, playing and listening",
    ];
    for (name, share) in names.iter().zip(shares) {
        let (percent, ratio) = (100.0 * share, share / shares[1]);
        println!("{name:<34} {percent:.2}% of a core, {ratio:.2} of aubio's time");
    }
    assert!(
        shares[0] < MOST_SHARE,
        "the tracker takes 1% of a core or more"
    );
}
