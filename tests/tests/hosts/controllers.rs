//! Controllers, pressure and MIDI learn, with the editor closed.

use ears::{Spectrum, db, rms};

use crate::rig::{Call, Instance, Note, NoteKind, in_each_format};
use crate::state::{SAMPLE, WITH_A_TABLE};
use crate::synth::play_a_phrase;

/// Of each channel, in dB, once a held note has settled.
fn levels(plugin: &mut Instance) -> [f64; 2] {
    plugin.render(0.6);
    let tape = plugin.render(0.1);
    [&tape.left, &tape.right].map(|it| db(rms(it)))
}

#[test]
fn volume_expression_and_pan_are_obeyed() {
    in_each_format(|| {
        let mut plugin = Instance::new();
        plugin.send(0, [0x90, 69, 100]);
        let [full, _] = levels(&mut plugin);
        for (controller, fall_db) in [(7, 12.0), (11, 24.0)] {
            plugin.send(0, [0xB0, controller, 64]);
            let fall = full - levels(&mut plugin)[0];
            assert!((fall - fall_db).abs() < 0.5, "CC {controller}: {fall} dB");
        }
        plugin.send(0, [0xB0, 10, 127]);
        let [left, right] = levels(&mut plugin);
        assert!(left < right - 40.0, "{left} {right}");
    });
}

#[test]
fn pressure_reaches_its_channel_or_its_own_note() {
    in_each_format(|| {
        let mut plugin = Instance::new();
        for (name, value) in [
            ("Source", "Pressure"),
            ("Target", "Pitch"),
            ("Amount", "25"),
        ] {
            plugin.automate(0, &format!("Mod 1 {name}"), value);
        }
        let (kind, channel) = (NoteKind::On, 0);
        let notes = [(60, 1), (65, 2)].map(|(key, id)| Note {
            kind,
            channel,
            key,
            id,
        });
        let heard = |plugin: &mut Instance| {
            plugin.render(0.1);
            let spectrum = Spectrum::of_notes(Instance::SAMPLE_RATE, &plugin.render(0.3).left);
            Vec::from_iter((60..72).filter(|&note| spectrum.amplitude(note) > 0.01))
        };
        notes.iter().for_each(|&note| plugin.send_note(0, note));
        assert_eq!(heard(&mut plugin), [60, 65]);
        plugin.press(notes[1], 1.0);
        assert_eq!(heard(&mut plugin), [60, 68]);
        plugin.send(0, [0xD0, 127, 0]);
        assert_eq!(heard(&mut plugin), [63, 68]);
    });
}

#[test]
fn a_released_project_ignores_what_its_release_ignored_even_once_saved_again() {
    in_each_format(|| {
        let mut first = Instance::new();
        first.load(&serde_json::from_str(SAMPLE).unwrap());
        let mut second = Instance::new();
        second.load(&first.save());
        for message in [
            [0xC0, 5, 0],
            [0xB0, 7, 20],
            [0xB0, 10, 0],
            [0xB0, 11, 20],
            [0xD0, 127, 0],
        ] {
            second.send(0, message);
        }
        let [plain, sent] = [&mut first, &mut second].map(play_a_phrase);
        assert_eq!(sent.first_difference(&plain), None);
        assert_eq!(second.save(), first.save());
    });
}

#[test]
fn a_learned_controller_turns_its_parameter_and_the_host_is_told() {
    in_each_format(|| {
        let play = |block_frames| {
            let mut plugin = Instance::idle();
            plugin.load(&serde_json::from_str(WITH_A_TABLE).unwrap());
            plugin.set_up(Instance::SAMPLE_RATE, block_frames);
            plugin.send(0, [0x90, 60, 100]);
            plugin.send(3001, [0xB3, 74, 32]);
            (plugin.render(0.3), plugin)
        };
        let (tape, mut plugin) = play(512);
        assert!(db(rms(&tape.left[1000..3000]) / rms(&tape.left[12_000..])) > 30.0);
        assert_eq!(play(77).0.first_difference(&tape), None);

        assert!(
            plugin
                .parameters()
                .contains(&("Volume".into(), "-33.0 dB".into()))
        );
        let (_, volume) = plugin
            .parameter_ids()
            .into_iter()
            .find(|it| it.0 == "Volume")
            .unwrap();
        assert!(plugin.take_calls().contains(&Call::OwnChange(volume, 0.25)));
        assert_eq!(plugin.save()["params"]["volume_db"]["f32"], -33.0);
    });
}
