//! What the plugin tells a host about itself, and how it takes what a host may send.

use ears::{frequency, hz};

use crate::rig::{Call, Instance, Note, NoteKind, in_each_format, is_vst3};

/// Projects and their automation find the parameters by these numbers, in both formats.
const RELEASED_IDS: [(&str, u32); 32] = [
    ("Chip", 3_052_620),
    ("Waveform", 604_207_933),
    ("Pulse Width", 139_777_440),
    ("Width Sweep", 191_025_971),
    ("Width Sweep Rate", 23_129_502),
    ("Sync", 3_545_755),
    ("Ring", 3_500_592),
    ("Interval", 570_418_373),
    ("Interval Envelope", 493_611_530),
    ("Attack", 740_224_584),
    ("Decay", 95_459_258),
    ("Sustain", 295_592_483),
    ("Release", 1_090_594_823),
    ("Filter", 872_991_608),
    ("Cutoff", 199_910_052),
    ("Resonance", 157_452_366),
    ("Key Tracking", 1_028_680_855),
    ("Filter Envelope", 526_376_119),
    ("Vibrato", 940_295_557),
    ("Vibrato Rate", 1_757_535_640),
    ("Vibrato Delay", 89_029_096),
    ("Pitch Sweep", 1_467_278_637),
    ("Pitch Sweep Time", 1_815_798_264),
    ("Mono", 3_357_411),
    ("Glide", 1_435_988_096),
    ("Arpeggio", 800_510_188),
    ("Arpeggio Frames", 1_703_350_105),
    ("Bend Range", 2_019_435_191),
    ("Velocity", 2_003_392_061),
    ("Tuning", 491_027_164),
    ("Room", 3_506_395),
    ("Volume", 19_200_963),
];

#[test]
fn the_released_ids_still_name_the_plugin_and_its_parameters() {
    in_each_format(|| {
        let mut plugin = Instance::idle();
        let id = if is_vst3() {
            "Chordcentration1"
        } else {
            "org.chordcentration.chordcentration"
        };
        assert_eq!(plugin.id(), id);
        let released = RELEASED_IDS.map(|(name, id)| (name.to_owned(), id));
        assert_eq!(plugin.parameter_ids()[..released.len()], released);
    });
}

#[test]
fn the_latency_is_announced_in_the_first_activation_and_nothing_asks_for_a_restart() {
    in_each_format(|| {
        let mut plugin = Instance::new();
        assert_eq!(plugin.take_calls(), [Call::LatencyChanged]);
        assert_eq!(plugin.latency(), 63);
        plugin.set_up(44_100.0, 480);
        plugin.switch_mode(true);
        plugin.step();
        assert_eq!(plugin.take_calls(), []);
    });
}

#[test]
fn the_tail_is_the_same_before_and_after_the_first_block() {
    in_each_format(|| {
        let mut plugin = Instance::new();
        for step in [|it: &mut Instance| drop(it.render(0.01)), Instance::reset] {
            assert!(plugin.has_endless_tail());
            step(&mut plugin);
        }
        assert!(plugin.has_endless_tail());
    });
}

#[test]
fn thousands_of_events_in_one_block_leave_no_note_stuck_and_nothing_in_the_log() {
    in_each_format(|| {
        for (notes, end) in [(1050, NoteKind::Off), (7000, NoteKind::Choke)] {
            let mut synth = Instance::new();
            for id in 0..notes {
                for (kind, delay) in [(NoteKind::On, 0), (end, 100)] {
                    let note = Note {
                        kind,
                        channel: 0,
                        key: 36 + (id % 60) as i16,
                        id,
                    };
                    synth.send_note(id as usize % 400 + delay, note);
                }
            }
            assert!(synth.render(3.0).peak() > 0.01);
            assert!(synth.render(0.2).is_blank());
        }
    });
}

#[test]
fn every_controller_of_every_channel_at_once_leaves_the_synth_in_tune() {
    in_each_format(|| {
        let mut synth = Instance::new();
        for channel in 0..16 {
            for number in 0..128 {
                let is_level = [7, 10, 11].contains(&number);
                synth.send(0, [0xB0 | channel, number, if is_level { 64 } else { 0 }]);
            }
            synth.send(0, [0xE0 | channel, 0, 64]);
        }
        synth.send(100, [0x90, 69, 100]);
        let heard = frequency(Instance::SAMPLE_RATE, &synth.render(0.5).left[12_000..]);
        assert!((heard - hz(69)).abs() < 0.2, "{heard} Hz");
    });
}
