//! Volume, expression and pan, program change, and learned controllers.

use dsp::{
    Address, Chip, ChipMode, Controllers, FACTORY_PATCHES, FilterMode, Instrument, Midi, Param,
    Patch,
};
use ears::{db, is_silence, peak, rms, steepest};

use crate::rig::{ORGAN, Rig, SOFT, difference_db};

const DRIVEN: Patch = Patch {
    chip: Chip::Mos6581,
    filter: FilterMode::LowPass,
    resonance_step: 15,
    ..ORGAN
};

fn controller(number: u8, value: u8) -> Midi {
    let value = f32::from(value) / 127.0;
    Midi::Controller { number, value }
}

/// The left and right levels in dB, against those with no message.
fn levels(patch: Patch, messages: &[Midi]) -> [f64; 2] {
    let [plain, changed] = [&[], messages].map(|messages| {
        let mut rig = Rig::new(patch);
        messages.iter().for_each(|&message| _ = rig.midi(message));
        rig.press([36]).run(4800);
        [rms(&rig.left), rms(&rig.right)]
    });
    [0, 1].map(|side| db(changed[side] / plain[side]).max(-100.0))
}

#[test]
fn volume_expression_and_pan_follow_general_midi_on_every_instrument() {
    let reset = controller(121, 0);
    for patch in [
        ORGAN,
        DRIVEN,
        Patch {
            unison: 3,
            ..DRIVEN
        },
        Patch {
            chip_mode: ChipMode::Pal,
            hard_restart: true,
            filter: FilterMode::LowPass,
            ..ORGAN
        },
        Patch {
            instrument: Instrument::Piano,
            unison_spread_percent: 0.0,
            ..ORGAN
        },
        Patch {
            instrument: Instrument::Kit,
            ..ORGAN
        },
    ] {
        for (messages, wanted) in [
            (
                &[controller(7, 127), controller(10, 64), controller(11, 127)][..],
                [0.0, 0.0],
            ),
            (&[controller(7, 64)], [-11.9, -11.9]),
            (&[controller(7, 100), controller(11, 64)], [-16.06, -16.06]),
            (&[controller(11, 0)], [-100.0, -100.0]),
            (&[controller(10, 0)], [3.01, -100.0]),
            (&[controller(10, 127)], [-100.0, 3.01]),
            (
                &[
                    controller(7, 64),
                    controller(10, 0),
                    controller(11, 9),
                    reset,
                ],
                [-8.89, -100.0],
            ),
        ] {
            let heard = levels(patch, messages);
            let is_right = (0..2).all(|side| (heard[side] - wanted[side]).abs() < 0.05);
            assert!(is_right, "{heard:.2?} after {messages:?} on {patch:?}");
        }
    }
}

#[test]
fn a_hosts_reset_keeps_volume_and_pan_but_not_expression() {
    let [before, after] = [false, true].map(|is_reset| {
        let mut rig = Rig::new(ORGAN);
        rig.midi(controller(7, 64)).midi(controller(10, 20));
        if is_reset {
            rig.midi(controller(11, 9)).engine.reset();
        }
        rig.press([60]).run(999).to_vec()
    });
    assert!(before == after);
}

#[test]
fn a_channels_level_leaves_the_others_alone_and_moves_without_a_click() {
    let filtered = Patch {
        filter: FilterMode::LowPass,
        ..SOFT
    };
    let alone = Rig::new(filtered).press([48]).run(24_000).to_vec();
    let mut rig = Rig::new(filtered);
    let (second, velocity) = (Address::channel(1), 1.0);
    rig.engine
        .midi_to(second, Midi::NoteOn { note: 55, velocity });
    let usual = steepest(rig.press([48]).run(9001));
    rig.engine.midi_to(second, controller(7, 0));
    assert!(steepest(rig.run(14_999)) < 1.2 * usual);
    assert!(difference_db(&rig.left[20_000..], &alone[20_000..]) < -70.0);
}

#[test]
fn a_program_change_loads_a_factory_patch_for_the_note_on_its_own_sample() {
    let (program, mono) = (0..)
        .zip(FACTORY_PATCHES)
        .find(|it| it.1.patch.mono)
        .unwrap();
    let mut rig = Rig::new(Patch {
        tuning_hz: 432.0,
        ..SOFT
    });
    rig.press([48]).run(1001);
    rig.midi(Midi::ProgramChange(program)).press([60]);
    assert!(peak(&rig.seconds(1.0)[40_000..]) > 0.05);
    rig.midi(Midi::ProgramChange(127)).run(1);
    let monitor = rig.remote.monitor();
    assert_eq!(
        monitor.patch,
        Patch {
            tuning_hz: 432.0,
            ..mono.patch
        }
    );
    assert_eq!(monitor.midi_edits.program, Some(program));
}

#[test]
fn a_learned_controller_turns_its_parameter_in_place_of_its_usual_meaning() {
    let (mut rig, mut controllers) = (Rig::new(SOFT), Controllers::default());
    controllers.learned.learn(7, Param::Interval);
    rig.remote.set_controllers(&controllers);
    for (value, semitones) in [(127, 36.0), (64, 0.0), (0, -36.0)] {
        assert_eq!(
            rig.midi(controller(7, value))
                .engine
                .patch()
                .interval_semitones,
            semitones
        );
    }
    assert!(!is_silence(rig.press([60]).run(1000)));
}
