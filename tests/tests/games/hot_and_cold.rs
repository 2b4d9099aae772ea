use app::{Command, NewGame};
use egui::Key;
use game::Kind;
use support::Rig;

fn by_ear() -> Rig {
    let mut rig = Rig::new();
    rig.session()
        .change_settings(|settings| settings.games.hot_and_cold.by_ear = true);
    rig.session()
        .run(Command::Start(NewGame::Own(Kind::HotAndCold)));
    rig.settle();
    rig
}

fn slots(rig: &Rig) -> Vec<String> {
    let holds = |label: &String| Some(label.strip_prefix("Slot ")?.split_once(": ")?.1.to_owned());
    rig.labels().iter().filter_map(holds).collect()
}

#[test]
fn by_ear_a_chord_has_its_degree_as_its_digit_and_the_symbol_of_the_classic_game() {
    let (mut typed, mut signed, mut classic) = (by_ear(), by_ear(), Rig::new());
    classic.click("Play Hot and Cold");
    for rig in [&mut typed, &mut classic] {
        for key in [Key::Num1, Key::Num4, Key::Num5, Key::Num1] {
            rig.key(key);
        }
    }
    // There is no ii at this level.
    signed.type_text("*+$#*");
    for rig in [typed, signed, classic] {
        assert_eq!(slots(&rig), ["star I", "dollar IV", "hash V", "star I"]);
    }
}

#[test]
fn a_hint_starts_on_the_tonic_where_the_secret_does() {
    let mut rig = by_ear();
    assert!(rig.shows("Symbol 4: dollar IV"));
    rig.key(Key::H);
    rig.wait_for("Is that your guess?");
    assert_eq!(slots(&rig)[0], "star I");
}
