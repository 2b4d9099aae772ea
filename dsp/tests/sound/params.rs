//! The table of parameters.

use std::collections::HashSet;

use dsp::{FACTORY_PATCHES, Param, Patch};

use crate::rig::Rig;

/// With no parameter at its default, so that a file holds them all.
fn all_changed() -> Patch {
    let mut patch = Patch::PLAIN;
    for param in Param::ALL {
        let (min, max) = param.scale().bounds();
        param.set(
            &mut patch,
            if param.default_value() == max {
                min
            } else {
                max
            },
        );
    }
    patch
}

#[test]
fn every_field_of_a_patch_has_one_parameter_with_its_stored_name_as_id() {
    let json = serde_json::to_value(all_changed()).unwrap();
    assert_eq!(
        serde_json::from_value(json.clone()).ok(),
        Some(all_changed())
    );
    let fields: HashSet<&str> = json
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect();
    assert_eq!(fields, Param::ALL.iter().map(|param| param.id()).collect());
    assert_eq!(
        Param::ALL
            .iter()
            .map(|param| param.name())
            .collect::<HashSet<_>>()
            .len(),
        fields.len()
    );
}

#[test]
fn what_is_shown_can_be_typed_back() {
    for param in Param::ALL {
        for step in 0..=1000u16 {
            let text = param.text(param.scale().value_at(f32::from(step) / 1000.0));
            assert_eq!(
                param.parse(&text).map(|value| param.text(value)),
                Some(text),
                "{param:?}"
            );
        }
    }
}

#[test]
fn values_are_understood_as_people_type_them() {
    for (param, typed, value) in [
        (Param::Cutoff, "2k", Some(2000.0)),
        (Param::Cutoff, " 1,5 kHz ", Some(1500.0)),
        (Param::Cutoff, "1,500 Hz", Some(1500.0)),
        (Param::Cutoff, "99999", Some(18_000.0)),
        (Param::Cutoff, "3 dB", None),
        (Param::Volume, "−6dB", Some(-6.0)),
        (Param::Volume, "nan", None),
        (Param::Attack, "1 s", Some(12.0)),
        (Param::Release, "300", Some(8.0)),
        (Param::Filter, "lowpass", Some(1.0)),
        (Param::Waveform, "pulse + saw", Some(6.0)),
        (Param::Waveform, "", None),
    ] {
        assert_eq!(param.parse(typed), value, "{param:?} {typed:?}");
    }
}

#[test]
fn a_wild_patch_is_brought_into_range() {
    let wild = Patch {
        volume_db: 1000.0,
        cutoff_hz: f32::NAN,
        attack_step: 200,
        tuning_hz: f32::NEG_INFINITY,
        ..Patch::PLAIN
    };
    assert_eq!(
        wild.clamped(),
        Patch {
            volume_db: 12.0,
            attack_step: 15,
            tuning_hz: 415.0,
            ..Patch::PLAIN
        }
    );
}

#[test]
fn any_number_in_a_file_is_read_as_the_nearest_in_range() {
    let whole = serde_json::to_value(all_changed()).unwrap();
    for param in Param::ALL.iter().filter(|it| whole[it.id()].is_number()) {
        let (min, max) = param.scale().bounds();
        for (written, value) in [
            ("300000", max),
            ("1e30", max),
            ("99999999999999999999999", max),
            ("-100", min),
            ("-1e30", min),
            (&format!("{max:.1}"), max),
        ] {
            let file = format!(r#"{{"{}": {written}}}"#, param.id());
            let patch: Patch = serde_json::from_str(&file).unwrap();
            assert_eq!(param.get(&patch.clamped()), value, "{file}");
        }
    }
}

#[test]
fn a_parameter_that_is_said_to_be_switched_off_changes_no_sample() {
    let sound = |patch| Rig::new(patch).press([48, 55]).run(2400).to_vec();
    let mut tried = HashSet::new();
    for factory in FACTORY_PATCHES {
        for &param in Param::ALL
            .iter()
            .filter(|&&it| !factory.patch.responds_to(it))
        {
            let mut turned = factory.patch;
            param.set(&mut turned, param.scale().value_at(0.9));
            assert!(
                sound(turned) == sound(factory.patch),
                "{param:?} in {}",
                factory.name
            );
            tried.insert(param);
        }
    }
    assert_eq!(tried.len(), 54);
}
