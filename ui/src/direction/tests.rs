use app::Settings;
use egui::{Context, Event, Key, Label, Modifiers, RawInput, Shape, Ui};

use crate::pixels::lettering;
use crate::theme;
use crate::widgets::Button;

const SARAH: &str = "שרה כהן";
const OMAR: &str = "عمر حسن";

/// The letters that `draw` puts on the screen, in rows from left to right.
fn seen(width: f32, draw: impl Fn(&mut Ui)) -> Vec<String> {
    let ctx = Context::default();
    let frame = || {
        let mut output = ctx.run_ui(RawInput::default(), |ui| {
            if theme::apply(ui.ctx(), &Settings::default()) {
                ui.vertical(|ui| {
                    ui.set_max_width(width);
                    draw(ui);
                });
            }
        });
        output.textures_delta.clear();
        output.shapes
    };
    frame();
    let mut rows = Vec::new();
    for clipped in frame() {
        let Shape::Text(text) = clipped.shape else {
            continue;
        };
        assert!(text.galley.size().x <= width + 1.0, "too wide");
        for row in &text.galley.rows {
            let glyphs = row.glyphs.iter().filter(|it| it.advance_width > 0.0);
            rows.push(glyphs.map(|it| it.chr).collect());
        }
    }
    rows
}

fn label(text: &str) -> String {
    seen(2000.0, |ui| _ = ui.label(text)).join("\n")
}

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

#[test]
fn a_list_keeps_its_order_and_each_name_its_direction_whoever_comes_first() {
    let shown = |name: &str| match name.is_ascii() {
        true => name.to_owned(),
        false => backwards(name),
    };
    let mut names = [SARAH, OMAR, "Ann Lee", "Bo Wu"];
    for _ in 0..names.len() {
        names.rotate_left(1);
        assert_eq!(label(&names.join(", ")), names.map(shown).join(", "));
    }
}

#[test]
fn a_name_leaves_the_numbers_and_stops_of_its_sentence_where_they_are() {
    for sentence in ["@: 3 of 4", "@ (12) is late.", "Not @?", "1. @ 40% done"] {
        for name in [SARAH, OMAR] {
            let expected = sentence.replace('@', &backwards(name));
            assert_eq!(label(&sentence.replace('@', name)), expected);
        }
    }
}

#[test]
fn a_title_of_its_own_reads_from_the_right_with_its_numbers_from_the_left() {
    assert_eq!(
        label("שיעור 12 (ב)"),
        format!("(ב) 12 {}", backwards("שיעור"))
    );
    assert_eq!(label("درس ١٢"), format!("١٢ {}", backwards("درس")));
    assert_eq!(label("Week ۱۲"), "Week ۱۲");
}

#[test]
fn an_override_in_a_name_reverses_nobody_else() {
    let list = label(&format!("{SARAH}\u{202e}, Eve\u{202e}, Ann Lee"));
    assert_eq!(list, format!("{}, Eve, Ann Lee", backwards(SARAH)));
}

#[test]
fn a_long_text_wraps_and_is_cut_short_at_the_end_of_its_reading() {
    let text = format!("{SARAH}, Ann Lee, {OMAR}, Bo Wu\nNext");
    let rows = seen(150.0, |ui| _ = ui.label(&text));
    let first = format!("{}, Ann Lee,", backwards(SARAH));
    let second = format!("{}, Bo Wu", backwards(OMAR));
    assert_eq!(rows, [&first, &second, "Next"]);

    let long = [SARAH, "בת אברהם ורבקה"].join(" ");
    let rows = seen(100.0, |ui| _ = ui.add(Label::new(&long).truncate()));
    assert!(rows[0].starts_with('…') && rows[0].ends_with(&backwards(SARAH)));
}

#[test]
fn buttons_and_lettering_follow_the_same_rule() {
    let text = format!("{OMAR} wins");
    let rows = seen(400.0, |ui| {
        ui.add(Button::new(&text));
        let (_, rect) = ui.allocate_space(egui::vec2(400.0, 24.0));
        lettering(
            ui.painter(),
            &text,
            rect,
            egui::Align2::LEFT_TOP,
            egui::Color32::WHITE,
        );
    });
    assert_eq!(rows, vec![format!("{} wins", backwards(OMAR)); 2]);
}

#[test]
fn a_letter_that_the_built_in_font_lacks_keeps_its_place_in_its_word() {
    assert_eq!(label("Ann, زہرا"), format!("Ann, {}", backwards("زہرا")));
}

#[test]
fn a_name_can_be_typed_and_corrected() {
    let key = |key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    for name in [SARAH, OMAR] {
        let (ctx, mut text) = (Context::default(), String::new());
        let typed = name.chars().map(|letter| Event::Text(letter.into()));
        let corrected = [key(Key::Backspace), key(Key::End), key(Key::Backspace)];
        let events = typed.chain(corrected).map(|event| vec![event]);
        for events in [vec![], vec![], vec![]].into_iter().chain(events) {
            let input = RawInput {
                events,
                ..RawInput::default()
            };
            let mut output = ctx.run_ui(input, |ui| {
                if theme::apply(ui.ctx(), &Settings::default()) {
                    ui.text_edit_singleline(&mut text).request_focus();
                }
            });
            output.textures_delta.clear();
        }
        assert_eq!(text, String::from_iter(name.chars().take(5)));
    }
}
