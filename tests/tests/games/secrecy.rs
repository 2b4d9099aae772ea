//! Two games that differ only in their hidden answer sound different, and look and read the same.

use app::{Command, NewGame, Settings};
use egui::Key;
use game::chordcentration::Faces;
use game::hot_and_cold::ChordSet;
use game::topic::Topic;
use game::{Dice, Kind, TopicLevel, theory};
use support::Rig;

fn assert_only_the_sound_differs(kind: Kind, set_up: fn(&mut Settings), script: &[(Key, u32)]) {
    let mut rigs = [1, 2, 3, 4].map(|seed| {
        let mut rig = Rig::new();
        rig.frame_rate = 15;
        rig.session().change_settings(|settings| {
            settings.fixed_key = Some(theory::Key::MAJORS[2]);
            set_up(settings);
        });
        rig.session().dice = Dice::new(seed);
        rig.session().run(Command::Start(NewGame::Own(kind)));
        rig.settle();
        rig
    });
    for &(key, seconds) in script {
        for frame in 0..15 * seconds {
            for rig in &mut rigs {
                if frame == 0 {
                    rig.strike(key);
                }
                rig.step();
            }
            let [first, others @ ..] = &rigs;
            for other in others {
                assert_eq!(first.labels(), other.labels());
                let same_picture = first.harness.output().shapes == other.harness.output().shapes;
                assert!(same_picture, "frame {frame} after {key:?}");
            }
        }
    }
    assert!(rigs.iter().any(|rig| rig.recording != rigs[0].recording));
}

#[test]
fn chordcentration_with_show_chords_off() {
    let set_up = |settings: &mut Settings| settings.games.chordcentration.faces = Faces::Blank;
    assert_only_the_sound_differs(Kind::Chordcentration, set_up, &[(Key::A, 3), (Key::Z, 2)]);
}

#[test]
fn hot_and_cold_by_ear() {
    let set_up = |settings: &mut Settings| {
        settings.games.hot_and_cold.by_ear = true;
        settings.games.hot_and_cold.chords = ChordSet::Six;
    };
    let script = [(Key::C, 8), (Key::Num2, 1), (Key::R, 5), (Key::H, 2)];
    assert_only_the_sound_differs(Kind::HotAndCold, set_up, &script);
}

#[test]
fn hippo_teeth_by_ear_while_the_worm_eats_whole_rows() {
    let set_up = |settings: &mut Settings| settings.games.set_by_ear(Kind::HippoTeeth, true);
    let script = [(Key::ArrowLeft, 8), (Key::R, 3), (Key::K, 12)];
    assert_only_the_sound_differs(Kind::HippoTeeth, set_up, &script);
}

const RHYTHMS: Option<TopicLevel> = Some(TopicLevel {
    topic: Topic::RHYTHMS,
    level: 1,
});

#[test]
fn rhythm_cards_with_their_faces_off() {
    let set_up = |settings: &mut Settings| {
        let options = &mut settings.games.chordcentration;
        (options.faces, options.topic_level) = (Faces::Blank, RHYTHMS);
    };
    assert_only_the_sound_differs(Kind::Chordcentration, set_up, &[(Key::A, 3)]);
}

#[test]
fn a_hidden_bar() {
    let set_up = |settings: &mut Settings| {
        let options = &mut settings.games.hot_and_cold;
        (options.by_ear, options.topic_level) = (true, RHYTHMS);
    };
    assert_only_the_sound_differs(Kind::HotAndCold, set_up, &[(Key::C, 7)]);
}

#[test]
fn a_worm_that_drums() {
    let set_up = |settings: &mut Settings| {
        settings.games.set_by_ear(Kind::HippoTeeth, true);
        settings.games.hippo_teeth.topic_level = RHYTHMS;
    };
    assert_only_the_sound_differs(
        Kind::HippoTeeth,
        set_up,
        &[(Key::ArrowLeft, 5), (Key::R, 4)],
    );
}
