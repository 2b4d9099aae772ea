//! What must hold for any patch, playing, block size and sample rate.

use dsp::{
    ChipMode, FilterStep, Instrument, Midi, Param, Patch, Phrase, PitchStep, Role, Table, Tables,
    Vectors, WaveStep, WidthStep,
};
use ears::{is_silence, peak};
use nice_assert_no_alloc::assert_no_alloc;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::rig::{ORGAN, Rig, note, song};

#[derive(Debug, Clone)]
enum Step {
    Midi(Midi),
    Chord(u8),
    Patch(Patch),
    Cue(Role, Patch, u8),
    Stop(Role),
    Song(f64, f64),
    Reset,
}

/// Its steps and points may be out of range.
fn table<S: dsp::Step + std::fmt::Debug>(
    step: impl Strategy<Value = S>,
) -> impl Strategy<Value = Table<S>> {
    let point = || prop::option::of(0u8..8);
    let steps = prop::collection::vec(step, 0..6);
    (steps, point(), point(), 0u8..3, any::<bool>()).prop_map(
        |(steps, again, release, frames, slides)| {
            let mut table = Table::new(&steps).every(frames);
            (table.loop_from, table.release_from, table.slides) = (again, release, slides);
            table
        },
    )
}

fn tables() -> impl Strategy<Value = Tables> {
    let wave = (0u8..8, 0u8..4, any::<[bool; 2]>()).prop_map(|(number, gate, [sync, ring])| {
        let mut patch = Patch::PLAIN;
        Param::Waveform.set(&mut patch, number.into());
        WaveStep {
            waveform: patch.waveform,
            gate: gate > 0,
            sync,
            ring,
        }
    });
    let pitch = prop_oneof![
        4 => any::<i8>().prop_map(PitchStep::Relative),
        2 => any::<u8>().prop_map(PitchStep::Absolute),
        1 => (0u8..10).prop_map(PitchStep::Key),
    ];
    let (width, filter) = (
        any::<i8>().prop_map(WidthStep),
        any::<i8>().prop_map(FilterStep),
    );
    (table(wave), table(pitch), table(width), table(filter)).prop_map(
        |(wave, pitch, width, filter)| Tables {
            wave,
            pitch,
            width,
            filter,
        },
    )
}

fn patch() -> impl Strategy<Value = Patch> {
    // The ends of a range are where trouble lives, so they come up often.
    let positions = prop::collection::vec(-0.25f32..1.25, Param::ALL.len());
    (positions, prop::option::of(tables()), any::<[bool; 4]>()).prop_map(
        |(positions, tables, plain)| {
            let mut patch = Patch {
                tables: tables.unwrap_or_default(),
                ..Patch::PLAIN
            };
            for (param, position) in Param::ALL.iter().zip(positions) {
                param.set(&mut patch, param.scale().value_at(position));
            }
            // Each of these hides much of the rest, so most patches go without.
            if plain[0] || plain[1] {
                patch.instrument = Instrument::Sid;
            }
            if plain[2] {
                patch.chip_mode = ChipMode::Off;
            }
            if plain[3] {
                (patch.mono, patch.arpeggio) = (false, dsp::Arpeggio::Off);
            }
            patch
        },
    )
}

/// Steps, each with the samples to render after it.
fn script() -> impl Strategy<Value = Vec<(Step, usize)>> {
    let amount = || prop_oneof![4 => -1.0f32..=1.0, 1 => prop::num::f32::ANY];
    let role = || prop_oneof![Just(Role::Question), Just(Role::Effect)];
    let step = prop_oneof![
        6 => (0u8..140, amount()).prop_map(|(note, velocity)| Step::Midi(Midi::NoteOn { note, velocity: velocity.abs() })),
        2 => (0u8..100).prop_map(Step::Chord),
        3 => any::<u8>().prop_map(|note| Step::Midi(Midi::NoteOff { note })),
        1 => any::<bool>().prop_map(|down| Step::Midi(Midi::Sustain(down))),
        3 => (prop::sample::select(&[6, 7, 10, 11, 38, 66, 100, 101, 121][..]), amount()).prop_map(|(number, value)| Step::Midi(Midi::Controller { number, value })),
        1 => (any::<u8>(), amount()).prop_map(|(note, pressure)| Step::Midi(Midi::PolyPressure { note, pressure })),
        1 => amount().prop_map(|pressure| Step::Midi(Midi::ChannelPressure(pressure))),
        1 => (0u8..80).prop_map(|program| Step::Midi(Midi::ProgramChange(program))),
        1 => (prop_oneof![1.0f64..2000.0, prop::num::f64::ANY], prop_oneof![-9.0f64..999.0, prop::num::f64::ANY]).prop_map(|(tempo, beat)| Step::Song(tempo, beat)),
        1 => any::<u8>().prop_map(|note| Step::Midi(Midi::Choke { note })),
        1 => amount().prop_map(|bend| Step::Midi(Midi::PitchBend(bend))),
        1 => amount().prop_map(|depth| Step::Midi(Midi::ModWheel(depth))),
        1 => prop_oneof![Just(Step::Midi(Midi::AllNotesOff)), Just(Step::Midi(Midi::AllSoundOff)), Just(Step::Reset)],
        4 => patch().prop_map(Step::Patch),
        2 => (role(), patch(), 0u8..128).prop_map(|(role, patch, pitch)| Step::Cue(role, patch, pitch)),
        1 => role().prop_map(Step::Stop),
    ];
    prop::collection::vec((step, prop_oneof![0usize..40, 0usize..1500]), 1..30)
}

fn perform(rig: &mut Rig, script: &[(Step, usize)]) {
    for (step, samples) in script {
        match *step {
            Step::Midi(event) => _ = rig.midi(event),
            Step::Chord(lowest) => _ = rig.press(lowest..lowest + 26),
            Step::Patch(patch) => assert_no_alloc(|| rig.engine.set_patch(&patch)),
            Step::Cue(role, patch, pitch) => {
                rig.remote.play(&Phrase::new(
                    role,
                    patch,
                    777.0,
                    [note(pitch, 0.0, 0.3), note(pitch / 2, 0.1, 0.07)],
                ));
            }
            Step::Stop(role) => rig.remote.stop(role),
            Step::Song(tempo, beat) => {
                assert_no_alloc(|| rig.engine.set_transport(song(tempo, beat)));
            }
            Step::Reset => assert_no_alloc(|| rig.engine.reset()),
        }
        rig.run(*samples);
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(6581), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_block_size_gives_the_same_samples(
        patch in patch(),
        script in script(),
        block in prop_oneof![Just(1usize), 2usize..100, 100usize..8192],
    ) {
        let [cut, whole] = [block, 8192].map(|block| {
            let mut rig = Rig { block, ..Rig::new(patch) };
            perform(&mut rig, &script);
            rig.run(8192);
            (rig.left, rig.right)
        });
        prop_assert!(cut == whole);
    }

    /// On a processor with no wider vectors than its family's, both runs take the same path.
    #[test]
    fn the_widest_vectors_give_the_same_sound_as_the_baseline(patch in patch(), script in script()) {
        let [wide, narrow] = [Vectors::widest(), Vectors::baseline()].map(|vectors| {
            let mut rig = Rig::new(patch);
            rig.engine.set_vectors(vectors);
            perform(&mut rig, &script);
            rig.run(2000);
            [rig.left, rig.right].concat()
        });
        let difference = Vec::from_iter(wide.iter().zip(&narrow).map(|(a, b)| a - b));
        prop_assert!(peak(&difference) < 1e-4, "{}", peak(&difference));
    }

    #[test]
    fn nothing_passes_full_scale_or_allocates_at_any_rate(
        patch in patch(),
        script in script(),
        rate in prop_oneof![Just(1000.0f32), Just(1234.57), Just(768_000.0), 1000.0f32..100_000.0],
    ) {
        let mut rig = Rig::at(rate, patch);
        perform(&mut rig, &script);
        rig.run(4000);
        prop_assert!(rig.left.iter().chain(&rig.right).all(|sample| sample.abs() <= 1.0));
    }

    #[test]
    fn every_sound_ends_in_exact_silence(patch in patch(), script in script()) {
        let mut rig = Rig::at(8000.0, patch);
        perform(&mut rig, &script);
        rig.engine.set_cues_allowed(false);
        rig.midi(Midi::AllSoundOff).seconds(5.0);
        prop_assert!(is_silence(rig.run(100)) && rig.remote.monitor().silent);
    }

    #[test]
    fn a_reset_engine_sounds_like_a_new_one(patch in patch(), script in script()) {
        let mut used = Rig::new(patch);
        perform(&mut used, &script);
        used.engine.reset();
        used.engine.set_transport(None);
        used.midi(Midi::Volume(1.0)).midi(Midi::Pan(0.0));
        used.engine.set_patch(&patch);
        let mut new = Rig::new(patch);
        prop_assert!(used.press([50, 61]).run(6000) == new.press([50, 61]).run(6000));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn an_engine_starts_on_avx2_wherever_the_processor_has_it() {
    let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
    let mut narrow = Rig::new(ORGAN);
    narrow.engine.set_vectors(Vectors::baseline());
    // Fused multiplication rounds differently.
    let differs = Rig::new(ORGAN).press([60]).run(999) != narrow.press([60]).run(999);
    assert_eq!(differs, has_avx2 && !Vectors::baseline().is_avx2());
}

#[test]
fn the_limiter_holds_the_loudest_chord_and_then_lets_go() {
    let mut rig = Rig::new(Patch {
        volume_db: 12.0,
        ..ORGAN
    });
    let single = peak(rig.press([60]).settled(4800));
    assert!((0.9..=1.0).contains(&peak(rig.press(30..53).seconds(0.3))));
    for note in 30..53 {
        rig.lift(note);
    }
    rig.seconds(2.5);
    assert!((peak(rig.run(4800)) / single - 1.0).abs() < 0.01);
}
