//! Factory patches, as a program change or the host's own list loads them.

use dsp::{FACTORY_PATCHES, Param, Patch};
use serde_json::{Value, json};

use crate::rig::{Call, Instance, in_each_format, is_vst3};
use crate::scene;
use crate::state::{SAMPLE, WITH_A_TABLE};

/// The first that has tables.
fn program() -> usize {
    let mut patches = FACTORY_PATCHES.iter();
    patches.position(|it| !it.patch.tables.is_empty()).unwrap()
}

fn assert_has(plugin: &mut Instance, program: usize, tuning_hz: f32) {
    let factory = FACTORY_PATCHES[program];
    let patch = Patch {
        tuning_hz,
        ..factory.patch
    };
    let shown = |it: &Param| (it.name().to_owned(), it.text(it.get(&patch)));
    assert_eq!(
        plugin.parameters(),
        Vec::from_iter(Param::ALL.iter().map(shown))
    );
    let synth = &scene::session(plugin).synth;
    assert_eq!(synth.patch().tables, patch.tables);
    assert_eq!(synth.origin.as_deref(), Some(factory.name));
}

#[test]
fn a_program_change_in_a_bounce_is_heard_from_its_sample_and_the_host_is_told() {
    in_each_format(|| {
        let bounce = |block_frames, state: Option<&Value>| {
            let mut plugin = Instance::idle();
            state.inspect(|it| plugin.load(it));
            plugin.set_offline(true);
            plugin.set_up(Instance::SAMPLE_RATE, block_frames);
            if state.is_none() {
                plugin.automate(0, "Tuning", "432");
                plugin.send(5000, [0xC0, program() as u8, 0]);
                plugin.send(6000, [0xC0, 127, 0]);
            }
            plugin.strike(5001, 60, 9000);
            (plugin.render(0.3), plugin)
        };
        let (tape, mut plugin) = bounce(8192, None);
        assert_eq!(bounce(100, None).0.first_difference(&tape), None);
        assert_has(&mut plugin, program(), 432.0);

        let reopened = bounce(8192, Some(&plugin.save())).0;
        let difference = Vec::from_iter(tape.left.iter().zip(&reopened.left).map(|(a, b)| a - b));
        assert!(ears::db(ears::rms(&difference) / ears::rms(&tape.left)) < -20.0);

        let (calls, plain) = (plugin.take_calls(), Instance::idle().parameters());
        let now = plugin.parameters().into_iter().zip(plugin.parameter_ids());
        for (shown, (name, id)) in now.filter(|(it, _)| it.0 != "Tuning") {
            let is_told = calls
                .iter()
                .any(|it| matches!(it, Call::OwnChange(told, _) if *told == id));
            assert_eq!(is_told, !plain.contains(&shown), "{name}");
        }
    });
}

#[test]
fn the_hosts_list_has_every_factory_patch_and_loads_it() {
    in_each_format(|| {
        let mut plugin = Instance::idle();
        assert_eq!(
            plugin.presets(),
            Vec::from_iter(FACTORY_PATCHES.iter().map(|it| it.name))
        );
        plugin.load(&serde_json::from_str(WITH_A_TABLE).unwrap());
        plugin.take_calls();
        plugin.load_preset(program());
        assert_has(&mut plugin, program(), 440.0);
        assert!(plugin.take_calls().contains(if is_vst3() {
            &Call::Restart
        } else {
            &Call::Rescan
        }));

        plugin.set_offline(false);
        for place in [1, FACTORY_PATCHES.len() - 1, 0] {
            plugin.load_preset(place);
            plugin.step();
            assert_has(&mut plugin, place, 440.0);
        }
    });
}

/// Only VST3's list is a parameter, which a host may send unasked.
#[test]
fn a_list_that_is_set_again_keeps_the_edits_and_leaves_a_released_project_alone() {
    in_each_format(|| {
        let mut plugin = Instance::new();
        plugin.load_preset(3);
        plugin.step();
        plugin.automate(0, "Attack", "8 s");
        plugin.step();
        for (state, place) in [
            (plugin.save(), 3),
            (serde_json::from_str(SAMPLE).unwrap(), 5),
        ] {
            let mut reopened = Instance::new();
            reopened.load(&state);
            let before = reopened.parameters();
            reopened.load_preset(place);
            reopened.step();
            assert_eq!(reopened.parameters() == before, is_vst3());
        }
        assert_eq!(plugin.save()["params"]["attack"], json!({ "i32": 15 }));
    });
}
