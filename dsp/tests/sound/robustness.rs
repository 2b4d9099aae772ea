//! What must hold for any patch, playing, block size and sample rate.

use dsp::{Midi, Param, Patch, Phrase, Role};
use ears::{is_silence, peak};
use nice_assert_no_alloc::assert_no_alloc;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::rig::{ORGAN, Rig, note};

#[derive(Debug, Clone)]
enum Step {
    Midi(Midi),
    Chord(u8),
    Patch(Patch),
    Cue(Role, Patch, u8),
    Stop(Role),
    Reset,
}

fn patch() -> impl Strategy<Value = Patch> {
    // The ends of a range are where trouble lives, so they come up often.
    prop::collection::vec(-0.25f32..1.25, Param::ALL.len()).prop_map(|positions| {
        let mut patch = Patch::PLAIN;
        for (param, position) in Param::ALL.iter().zip(positions) {
            param.set(&mut patch, param.scale().value_at(position));
        }
        patch
    })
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
        2 => (any::<u8>(), amount()).prop_filter_map("not obeyed", |(number, value)| Midi::control_change([6, 38, 66, 100, 101, 121][usize::from(number % 6)], value).map(Step::Midi)),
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
        used.engine.set_patch(&patch);
        let mut new = Rig::new(patch);
        prop_assert!(used.press([50, 61]).run(6000) == new.press([50, 61]).run(6000));
    }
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
