//! With its editor closed, the plugin is a synth.

use ears::{Spectrum, frequency, hz};

use crate::rig::{Instance, Note, NoteKind, Tape, in_each_format, is_vst3};

const RATE: f64 = Instance::SAMPLE_RATE;

fn cents_from(note: u8, samples: &[f32], sample_rate: f64) -> f64 {
    1200.0 * (frequency(sample_rate, samples) / hz(note)).log2()
}

/// Overlapping notes, with a filter sweep under them.
pub(crate) fn play_a_phrase(synth: &mut Instance) -> Tape {
    for (step, key) in [48, 55, 64, 72].into_iter().enumerate() {
        synth.strike(101 + step * 3001, key, 9000);
        synth.automate(step * 4003, "Cutoff", &format!("{} Hz", 400 << step));
    }
    let tape = synth.render(0.6);
    assert!(tape.peak() > 0.01);
    tape
}

#[test]
fn a_note_has_its_pitch_in_both_channels_at_every_sample_rate() {
    in_each_format(|| {
        let mut synth = Instance::idle();
        assert_eq!(synth.name(), "Chordcentration");
        for (sample_rate, note) in [(44_100.0, 69), (48_000.0, 45), (96_000.0, 84)] {
            synth.set_up(sample_rate, 512);
            synth.send(0, [0x90, note, 100]);
            let tape = synth.render(0.5);
            for channel in [&tape.left, &tape.right] {
                let error = cents_from(note, &channel[channel.len() / 2..], sample_rate);
                assert!(error.abs() < 0.5, "{error} cents at {sample_rate} Hz");
            }
            assert!(tape.notes.is_empty(), "the track's notes went back out");
        }
    });
}

#[test]
fn a_note_lands_on_its_sample() {
    in_each_format(|| {
        let lags = [0, 1, 31, 511, 512, 777].map(|at| {
            let mut synth = Instance::new();
            synth.strike(at, 60, 2000);
            let lag = synth.render(0.05).first_sound().unwrap() - at;
            assert!(lag <= synth.latency(), "{lag} samples late");
            lag
        });
        assert_eq!(lags, [lags[0]; 6]);
    });
}

#[test]
fn automation_is_never_early_and_is_taken_up_within_32_samples() {
    in_each_format(|| {
        let play = |change_at| {
            let mut synth = Instance::new();
            synth.send(0, [0x90, 60, 100]);
            synth.automate(change_at, "Volume", "-40 dB");
            (synth.render(0.1), synth.latency())
        };
        let (untouched, latency) = play(usize::MAX);
        for at in [2048_usize, 2049, 2080, 2559, 2777] {
            let heard = play(at).0.first_difference(&untouched).unwrap();
            // The output filter's ringing starts before the latency is up.
            let due = at.next_multiple_of(32);
            assert!((due + 32..=due + latency).contains(&heard), "{at}: {heard}");
        }
    });
}

#[test]
fn a_bounce_and_every_block_size_give_the_samples_of_real_time() {
    in_each_format(|| {
        let play = |offline, block_frames| {
            let mut synth = Instance::idle();
            synth.set_offline(offline);
            synth.set_up(RATE, block_frames);
            synth.automate(0, "Filter", "Low-pass");
            play_a_phrase(&mut synth)
        };
        let live = play(false, 512);
        for (offline, block_frames) in [(true, 512), (true, 8192), (false, 7), (false, 558)] {
            assert_eq!(play(offline, block_frames).first_difference(&live), None);
        }
    });
}

#[test]
fn the_pedal_the_pitch_wheel_and_all_notes_off_are_obeyed() {
    in_each_format(|| {
        let mut synth = Instance::new();
        synth.automate(0, "Bend Range", "2");
        synth.automate(0, "Release", "6 ms");
        synth.send(0, [0xB0, 64, 127]);
        synth.strike(10, 69, 100);
        for (wheel, heard) in [([127, 127], 71), ([0, 0], 67), ([0, 64], 69)] {
            synth.send(0, [0xE0, wheel[0], wheel[1]]);
            let error = cents_from(heard, &synth.render(0.5).left[12_000..], RATE);
            assert!(error.abs() < 0.5, "{error} cents from {heard}");
        }
        synth.send(0, [0xB0, 64, 0]);
        synth.send(0, [0x90, 60, 100]);
        synth.send(100, [0xB0, 123, 0]);
        synth.render(1.0);
        assert!(synth.render(0.2).is_blank());
    });
}

/// Which of the notes from C4 to B4 sound after `seconds` more.
fn heard_after(synth: &mut Instance, seconds: f64) -> Vec<u8> {
    synth.render(seconds);
    let spectrum = Spectrum::of_notes(RATE, &synth.render(0.3).left);
    (60..72)
        .filter(|&note| spectrum.amplitude(note) > 0.01)
        .collect()
}

#[test]
fn channels_pedals_and_overlapping_notes_are_kept_apart() {
    type Case = (&'static [(usize, [u8; 3])], &'static [u8]);
    // Times are in samples, and all within one block.
    #[rustfmt::skip]
    const CASES: [Case; 8] = [
        (&[(0, [0x90, 69, 99]), (9, [0x91, 69, 99]), (99, [0x80, 69, 0])], &[69]),
        (&[(0, [0x90, 69, 99]), (9, [0x90, 69, 99]), (99, [0x80, 69, 0])], &[69]),
        (&[(0, [0xEF, 127, 127]), (9, [0x9F, 67, 99]), (9, [0x90, 60, 99])], &[60, 69]),
        (&[(0, [0xB0, 64, 127]), (9, [0x90, 69, 99]), (99, [0x80, 69, 0]), (200, [0xB0, 121, 0])], &[]),
        (&[(0, [0xB0, 64, 127]), (9, [0x90, 69, 99]), (99, [0xB0, 123, 0])], &[69]),
        (&[(0, [0x90, 60, 99]), (9, [0xB0, 66, 127]), (50, [0x90, 64, 99]), (99, [0xB0, 123, 0])], &[60]),
        // The pedal is up for 2 ms.
        (&[(0, [0xB0, 64, 127]), (9, [0x90, 69, 99]), (99, [0x80, 69, 0]), (200, [0xB0, 64, 0]), (296, [0xB0, 64, 127])], &[]),
        // A bend range and its null on one sample, which VST3 sorts into a queue for each controller.
        (&[
            (0, [0xB0, 101, 0]), (0, [0xB0, 100, 0]), (0, [0xB0, 6, 7]), (0, [0xB0, 38, 0]),
            (0, [0xB0, 101, 127]), (0, [0xB0, 100, 127]), (5, [0xB0, 6, 1]),
            (9, [0x90, 60, 99]), (9, [0xE0, 127, 127]),
        ], &[67]),
    ];
    in_each_format(|| {
        for (messages, heard) in CASES {
            let mut synth = Instance::new();
            for &(at, message) in messages {
                synth.send(at, message);
            }
            assert_eq!(heard_after(&mut synth, 0.5), heard, "{messages:x?}");
        }
    });
}

#[test]
fn a_note_off_or_a_choke_ends_only_the_notes_that_it_names() {
    in_each_format(|| {
        let note = |kind, [channel, key]: [i16; 2], id| Note {
            kind,
            channel,
            key,
            id,
        };
        // VST3 has no choke. A choke is heard to be over well before a release would be.
        let ends = [(NoteKind::Off, 0.5), (NoteKind::Choke, 0.02)];
        for &(kind, seconds) in &ends[..if is_vst3() { 1 } else { 2 }] {
            for (place, id, heard) in [
                ([-1, -1], 2, &[60, 67][..]),
                ([5, -1], -1, &[60, 64, 67]),
                ([0, 67], 3, &[60, 64, 67]),
                ([-1, 67], -1, &[60, 64]),
                ([0, -1], -1, &[]),
            ] {
                let mut synth = Instance::new();
                if kind == NoteKind::Choke {
                    synth.automate(0, "Release", "3 s");
                }
                for (key, id) in [60, 64, 67, 67].into_iter().zip(1..) {
                    synth.send_note(0, note(NoteKind::On, [0, key], id));
                }
                synth.render(0.1);
                synth.send_note(0, note(kind, place, id));
                assert_eq!(heard_after(&mut synth, seconds), heard, "{place:?} {id}");
            }
        }
    });
}

#[test]
fn thousands_of_events_in_one_block_leave_no_note_hanging() {
    in_each_format(|| {
        let mut synth = Instance::new();
        for note in 0..1050 {
            synth.strike(note % 400, 30 + (note % 70) as u8, 100);
        }
        assert!(synth.render(1.0).peak() > 0.01 && synth.render(0.1).is_blank());
    });
}

#[test]
fn an_untouched_plugin_is_exactly_silent() {
    in_each_format(|| assert!(Instance::new().render(10.0).is_blank()));
}

#[test]
fn a_note_gets_the_automation_of_its_own_sample() {
    in_each_format(|| {
        let play = |change_at| {
            let mut synth = Instance::new();
            synth.automate(change_at, "Waveform", "Triangle");
            synth.send(777, [0x90, 60, 100]);
            synth.render(0.05)
        };
        assert_eq!(play(777).first_difference(&play(0)), None);
        assert!(play(778).first_difference(&play(0)).is_some());
    });
}
