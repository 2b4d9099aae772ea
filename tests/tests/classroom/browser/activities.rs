//! Sharing a game or a drill, and what its link does to a visitor.

use app::{Command, NewGame, Screen, ShellKind, Slot};
use egui::{Color32, Rect, Shape, vec2};
use game::chordcentration::Opponent;
use game::drill::Recipe;
use game::topic::Item;
use game::{Game, GameOptions, Invitation};

use super::*;

/// What a camera reads in the picture on the screen, and how many pixels wide that is.
pub(super) fn scanned(rig: &Rig) -> (String, f32) {
    let mut shapes = rig.harness.output().shapes.iter();
    let mesh = shapes.find_map(|it| match &it.shape {
        Shape::Mesh(mesh)
            if mesh.vertices.last()?.color == Color32::BLACK
                && mesh.vertices[0].color == Color32::WHITE =>
        {
            Some(mesh)
        }
        _ => None,
    });
    let corners = mesh.expect("a QR code").vertices.chunks(4);
    let mut rects = corners.map(|it| Rect::from_min_max(it[0].pos, it[3].pos));
    let paper = rects.next().unwrap();
    assert!(rig.harness.ctx.content_rect().contains_rect(paper));
    let side = paper.size().max_elem() as usize + 1;
    let mut grey = vec![255; side * side];
    for module in rects.map(|it| it.translate(-paper.min.to_vec2())) {
        for y in module.top().round() as usize..module.bottom().round() as usize {
            grey[y * side..][module.left().round() as usize..module.right().round() as usize]
                .fill(0);
        }
    }
    let mut picture =
        rqrr::PreparedImage::prepare_from_greyscale(side, side, |x, y| grey[y * side + x]);
    let text = picture.detect_grids()[0].decode().unwrap().1;
    (text, paper.width() * rig.harness.ctx.zoom_factor())
}

fn copied_link(rig: &mut Rig) -> String {
    tap(rig, &["Copy the link"]);
    let link = rig.shell().clipboard.clone();
    assert_eq!(scanned(rig).0, link);
    link
}

fn recipe(rig: &mut Rig) -> Recipe {
    match rig.session().game() {
        Some(Game::Drill(drill)) => drill.recipe().unwrap().clone(),
        other => panic!("no drill, but {other:?}"),
    }
}

fn table(rig: &mut Rig) -> String {
    rig.session().play().unwrap().record_table().unwrap().id
}

#[test]
fn each_game_is_shared_with_its_options_and_waits_in_silence_for_play() {
    let mut owner = visit(&in_memory(), "");
    owner.session().change_settings(|settings| {
        Kind::games().for_each(|kind| settings.games.set_by_ear(kind, true));
        let cards = &mut settings.games.chordcentration;
        (cards.opponent, cards.pairs) = (Opponent::Nobody, 6);
    });
    for kind in Kind::games() {
        owner.open(Screen::Menu(Slot::Own(kind)));
        tap(&mut owner, &["Share…", "Share the link"]);
        let link = copied_link(&mut owner);
        assert_eq!(
            owner.browser().shared.pop(),
            Some((kind.name().to_owned(), link.clone()))
        );
        tap(&mut owner, &["Back", "Start game"]);

        let mut visitor = visit(&in_memory(), &link);
        visitor.wait(6.0);
        assert!(visitor.shows(kind.name()) && visitor.session().game().is_none());
        assert!(visitor.recording.iter().all(|&it| it == 0.0));
        tap(&mut visitor, &["Play"]);
        assert_eq!(table(&mut visitor), table(&mut owner));
        visitor.session().run(Command::Start(NewGame::Again));
        assert_eq!(table(&mut visitor), table(&mut owner));
        assert_eq!(visitor.session().settings().games, GameOptions::default());
    }
}

#[test]
fn a_level_and_a_custom_drill_are_shared_from_the_desktop_once_it_has_a_site() {
    let mut owner = Rig::new();
    tap(&mut owner, &["Practice", "Triads", "Share…"]);
    owner.type_text("school.example/ears");
    tap(&mut owner, &["Use this site"]);
    assert!(owner.shows("begins with https://"));
    tap(&mut owner, &["Back", "Share…"]);
    owner.type_text("https://school.example/ears/index.html");
    tap(&mut owner, &["Use this site", "3"]);
    let link = copied_link(&mut owner);
    assert!(link.starts_with("https://school.example/ears/#") && !owner.shows("Share the link"));
    let mut visitor = visit(&in_memory(), &link);
    assert!(visitor.shows("Triads, level 3"));
    tap(&mut visitor, &["Play"]);
    assert_eq!(
        recipe(&mut visitor),
        Recipe::from(&Topic::TRIADS.level(3).unwrap())
    );

    let mut owner = owner.restart();
    let custom = Recipe {
        tonics: vec![2, 7],
        tempo_bpm: Some(80.0),
        ..Recipe::of(&Topic::TRIADS.items()[1..3])
    };
    owner
        .session()
        .change_settings(|it| it.games.drill.custom = custom.clone());
    owner.open(Screen::Practice);
    tap(&mut owner, &["Custom drill", "Share…"]);
    let mut visitor = visit(&in_memory(), &copied_link(&mut owner));
    tap(&mut visitor, &["Play"]);
    assert_eq!(recipe(&mut visitor), custom);
    assert_eq!(visitor.session().settings().games, GameOptions::default());
}

#[test]
fn a_link_replaces_an_unfinished_game_only_when_asked_to() {
    let (storage, kind) = (in_memory(), Kind::HotAndCold);
    let mut rig = visit(&storage, "");
    rig.session().run(Command::Start(NewGame::Own(kind)));
    let own = table(&mut rig);
    drop(rig);
    let mut options = GameOptions::default();
    options.set_by_ear(kind, true);
    let link = address(&Link::Activity(Invitation::to(kind, &options).unwrap()));

    let mut rig = visit(&storage, &link);
    assert!(rig.shows("You have an unfinished game"));
    tap(&mut rig, &["Continue mine"]);
    assert_eq!(table(&mut rig), own);
    for (control, is_replaced) in [("Back", false), ("Play this instead", true)] {
        rig.session().open_link(&link);
        rig.settle();
        assert!(!rig.session().play().unwrap().is_playing());
        tap(&mut rig, &[control]);
        assert_eq!(table(&mut rig) != own, is_replaced);
    }
}

#[test]
fn a_link_sets_nothing_that_the_menus_cannot() {
    for topic in Topic::all() {
        let mut wild = Recipe {
            level: Some(9),
            tonics: vec![255; 500],
            items: Vec::new(),
            ..Recipe::custom(topic)
        };
        (wild.conditions.length, wild.conditions.style) = (255, Some(255));
        let link = Link::Activity(Invitation::Custom {
            recipe: wild,
            questions: 4_000_000_000,
        });
        let mut rig = visit(&in_memory(), &address(&link));
        let count = match topic {
            Topic::RHYTHMS | Topic::CLAPPING => 50,
            Topic::SING_BACK | Topic::SIGHT_SINGING => 25,
            _ if topic.is_sung() => 50,
            _ if topic.is_dictation() => 20,
            _ => 100,
        };
        assert!(rig.shows(&format!("{count} questions")));
        tap(&mut rig, &["Play"]);
        let tame = recipe(&mut rig);
        let last = topic.is_in_bars().then(|| topic.level_count());
        assert_eq!(tame.conditions.style, last);
        assert_eq!((tame.level, tame.tonics.len()), (None, 0));
        assert!(tame.conditions.length <= Item::LONGEST_PHRASE);
    }
}

#[test]
fn what_is_wrong_with_a_link_is_seen_on_any_screen_and_an_empty_one_does_nothing() {
    let mut rig = visit(&in_memory(), "#");
    assert_eq!(rig.session().screen(), Screen::Title);
    let hippo_teeth = Command::Start(NewGame::Own(Kind::HippoTeeth));
    let screens = [Screen::Title, Screen::Synth, Screen::Classroom].map(Command::Open);
    for command in screens.into_iter().chain([hippo_teeth]) {
        rig.session().run(command);
        rig.session().open_link("#QYQQ");
        rig.wait(6.0);
        assert!(rig.shows("This link was cut short"));
        tap(&mut rig, &["OK"]);
        assert!(!rig.shows("cut short"));
    }
    assert!(rig.shows("Paused"));
}

#[test]
fn the_qr_code_fills_a_projector_and_scans_on_a_phone_and_the_plugin_has_none() {
    let mut rig = visit(&in_memory(), "");
    rig.open(Screen::Menu(Slot::Own(Kind::HippoTeeth)));
    tap(&mut rig, &["Share…"]);
    let link = copied_link(&mut rig);
    for size in [vec2(1920.0, 1080.0), vec2(360.0, 740.0), vec2(740.0, 360.0)] {
        rig.resize(size);
        rig.resize(size);
        let (text, width) = scanned(&rig);
        assert!(
            text == link && width > 0.8 * size.min_elem(),
            "{width} px in {size}"
        );
    }
    let mut plugin = Rig::at_home_screen(ShellKind::Plugin);
    plugin.open(Screen::Menu(Slot::Own(Kind::HippoTeeth)));
    assert!(!plugin.shows("Share"));
}

#[test]
fn a_drill_in_bars_is_shared_with_its_kind_of_piece_its_bars_and_its_items() {
    let metres = ["3/4", "6/8"].map(|id| Topic::METRES.item(id).unwrap());
    let mut tunes = Recipe::custom(Topic::DICTATION);
    tunes.change_style(Topic::DICTATION.level(5).unwrap());
    (tunes.conditions.length, tunes.tempo_bpm) = (8, Some(60.0));
    for (custom, terms) in [
        (
            Recipe::of(&metres),
            "As in level 1 · 3/4, 6/8 · 20 questions",
        ),
        (tunes, "As in level 5 · 8 bars · "),
    ] {
        let (shared, questions) = (custom.clone(), 20);
        let link = Link::Activity(Invitation::Custom {
            recipe: shared,
            questions,
        });
        let mut visitor = visit(&in_memory(), &address(&link));
        assert!(visitor.shows(terms), "{:#?}", visitor.labels());
        tap(&mut visitor, &["Play"]);
        assert_eq!(recipe(&mut visitor), custom);
    }
}
