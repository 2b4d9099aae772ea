//! The side input, by which a singer is heard.

use std::f32::consts::TAU;
use std::fs;

use app::{Command, NewGame};
use game::drill::Recipe;
use game::topic::Topic;
use serde_json::{Value, json};

use crate::rig::{Instance, Port, Side, data_folder, in_each_format, in_each_format_on_a_display};
use crate::scene::{self, Player};

fn tone(hz: f32, samples: usize) -> impl Iterator<Item = f32> {
    (0..samples).map(move |it| 0.3 * (TAU * hz * it as f32 / Instance::SAMPLE_RATE as f32).sin())
}

#[test]
fn the_output_is_as_released_and_the_input_is_optional() {
    in_each_format(|| {
        let port = |is_input, name: &str, channels| Port {
            is_input,
            id: 0,
            name: name.to_owned(),
            channels,
            is_main: !is_input,
        };
        let ports = |channels| [port(true, "Microphone", channels), port(false, "Output", 2)];
        let mut plugin = Instance::idle();
        assert_eq!(plugin.audio_ports(), ports(2));
        plugin.connect(Side::Mono);
        assert_eq!(plugin.audio_ports(), ports(1));
    });
}

#[test]
fn however_it_is_connected_the_sound_is_the_same() {
    in_each_format(|| {
        let sides = [Side::Absent, Side::Inactive, Side::Mono, Side::Stereo];
        let [without, with @ ..] = sides.map(|side| {
            let mut plugin = Instance::idle();
            plugin.connect(side);
            plugin.side_sound.extend(tone(330.0, 9600));
            plugin.strike(1000, 60, 3000);
            // It splits a block.
            plugin.automate(2100, "Cutoff", "900");
            plugin.render(0.2)
        });
        assert!(without.peak() > 0.01);
        assert_eq!(with.map(|it| it.first_difference(&without)), [None; 3]);
    });
}

#[test]
fn a_singer_is_heard_in_mono_and_in_stereo_and_never_in_the_mix() {
    in_each_format_on_a_display(|desk| {
        let recipe = Recipe::from(&Topic::PITCH_MATCHING.level(1).unwrap());
        let state = scene::state(|it| it.run(Command::Start(NewGame::Drill(recipe))));
        let mut player = Player::resuming(desk, &state);
        player.settle();
        let drill = player.editor.picture();
        let session = player.live_session();
        player.click(session, "Use the microphone");
        player.editor.wait(&mut player.plugin, "the check", |_| {
            let picture = player.editor.picture().into_iter().zip(&drill);
            picture.filter(|(now, then)| now != *then).count() > drill.len() / 4
        });

        // D3, A2 and D4.
        for (side, hz) in [
            (Side::Stereo, 146.8),
            (Side::Mono, 110.0),
            (Side::Stereo, 293.7),
        ] {
            player.plugin.connect(side);
            // A new engine listens only once a frame has told it to.
            player.settle();
            assert!(player.record(0.4).is_blank());
            player.plugin.side_sound.extend(tone(hz, 62_400));
            assert!(player.record(1.3).is_blank());
        }
        let mut twin = player.live_session();
        twin.run(Command::CheckVoice);
        // Done is in its place by now.
        player.click(twin, "Skip");
        let file = data_folder().join("voice-ranges.json");
        player
            .editor
            .wait(&mut player.plugin, "a range", |_| file.exists());
        let kept: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        assert_eq!(kept["unnamed"], json!({ "lowest": 45, "highest": 62 }));
    });
}
