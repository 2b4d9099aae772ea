use app::Settings;
use egui::{
    Context, Event, Key, Label, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, TextEdit,
    Ui, vec2,
};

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
fn a_quoted_title_reads_in_a_sentence_as_it_does_alone() {
    for title in [
        "שיעור 3: מרווחים, חלק ב",
        "1. درس: سلم، وتر!",
        "א; ב · ג 12",
    ] {
        for sentence in ["“@” is set", "Fits “@” and “@”: 3 of 4"] {
            let expected = sentence.replace('@', &label(title));
            assert_eq!(label(&sentence.replace('@', title)), expected);
        }
    }
}

#[test]
fn a_quoted_title_reads_from_the_right_round_a_note_name() {
    let [lesson, scale] = ["שיעור", "סולם"].map(backwards);
    let expected = format!("“Bb {scale} :{lesson}” is set");
    assert_eq!(label("“שיעור: סולם Bb” is set"), expected);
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
        let (_, rect) = ui.allocate_space(vec2(400.0, 24.0));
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

/// A focused text field, 120 points wide.
#[derive(Default)]
struct Typing {
    ctx: Context,
    text: String,
    is_multiline: bool,
    caret: Pos2,
    /// Where the letters were drawn.
    letters: Option<Rect>,
    field: Option<Rect>,
    selection: Option<Rect>,
}

impl Typing {
    fn new(is_multiline: bool, text: &str) -> Self {
        let mut typing = Self {
            is_multiline,
            ..Self::default()
        };
        (0..3).for_each(|_| typing.frame(None));
        for letter in text.chars() {
            match letter {
                '\n' => typing.press(Key::Enter),
                _ => typing.frame(Some(Event::Text(letter.into()))),
            }
        }
        typing
    }

    fn frame(&mut self, event: Option<Event>) {
        let input = RawInput {
            events: event.into_iter().collect(),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            if theme::apply(ui.ctx(), &Settings::default()) {
                let field = match self.is_multiline {
                    true => TextEdit::multiline(&mut self.text),
                    false => TextEdit::singleline(&mut self.text),
                };
                let response = ui.add(field.desired_width(120.0));
                response.request_focus();
                self.field = Some(response.rect);
            }
        });
        output.textures_delta.clear();
        self.selection = None;
        for clipped in output.shapes {
            match clipped.shape {
                Shape::Vec(shapes) if matches!(shapes.last(), Some(Shape::Text(_))) => {
                    let bands = shapes.iter().filter(|it| matches!(it, Shape::Rect(_)));
                    self.selection = bands.map(Shape::visual_bounding_rect).reduce(Rect::union);
                }
                Shape::Text(it) => self.letters = Some(it.galley.rect.translate(it.pos.to_vec2())),
                Shape::LineSegment { points, .. } => self.caret = points[0].lerp(points[1], 0.5),
                _ => {}
            }
        }
    }

    fn press(&mut self, key: Key) {
        self.frame(Some(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }));
    }

    fn click(&mut self, pos: Pos2) {
        self.drag(pos, pos);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        for (pos, pressed) in [(from, true), (to, false)] {
            self.frame(Some(Event::PointerMoved(pos)));
            self.frame(Some(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            }));
        }
    }

    #[track_caller]
    fn assert_caret_at(&self, edge: fn(&Rect) -> f32) {
        let (caret, edge) = (self.caret.x, edge(&self.letters.unwrap()));
        assert!((caret - edge).abs() < 2.0, "{caret} is not at {edge}");
    }
}

#[test]
fn a_name_can_be_typed_and_corrected() {
    for name in [SARAH, OMAR] {
        let mut typing = Typing::new(false, name);
        for key in [Key::Backspace, Key::End, Key::Backspace] {
            typing.press(key);
        }
        assert_eq!(typing.text, String::from_iter(name.chars().take(5)));
    }
}

#[test]
fn the_caret_stands_where_the_next_letter_will_go() {
    for name in [SARAH, OMAR, "שרה "] {
        let mut typing = Typing::new(false, name);
        typing.assert_caret_at(Rect::left);
        typing.press(Key::Home);
        typing.assert_caret_at(Rect::right);
    }
    Typing::new(false, "שרה Lee").assert_caret_at(Rect::right);

    let list = Typing::new(true, &format!("Ann Lee\n{SARAH}"));
    list.assert_caret_at(Rect::left);
    assert!(list.caret.y > list.letters.unwrap().center().y);
}

#[test]
fn a_click_puts_the_caret_between_the_letters_under_it() {
    let mut typing = Typing::new(false, "שרה");
    let after_name = typing.letters.unwrap().width();
    typing.frame(Some(Event::Text(" כהן".into())));
    typing.click(typing.letters.unwrap().right_center() - vec2(after_name, 0.0));
    typing.press(Key::Backspace);
    assert_eq!(typing.text, "שר כהן");
    typing.click(typing.field.unwrap().right_center() - vec2(8.0, 0.0));
    typing.press(Key::Backspace);
    assert_eq!(typing.text, "שר כה");
}

#[test]
fn a_title_longer_than_its_field_scrolls_to_the_caret() {
    let mut typing = Typing::new(false, &[SARAH; 5].join(" "));
    typing.assert_caret_at(Rect::left);
    assert!(typing.field.unwrap().contains(typing.caret));
    typing.press(Key::Home);
    typing.assert_caret_at(Rect::right);
    assert!(typing.field.unwrap().contains(typing.caret));
}

#[test]
fn a_drag_or_a_double_click_selects_the_letters_under_it() {
    let first_name = Typing::new(false, "שרה").letters.unwrap().width();
    for is_dragged in [true, false] {
        let mut typing = Typing::new(false, SARAH);
        let start = typing.letters.unwrap().right_center();
        let end = start - vec2(first_name, 0.0);
        match is_dragged {
            true => typing.drag(start, end),
            false => (0..2).for_each(|_| typing.click(start.lerp(end, 0.5))),
        }
        let band = typing.selection.unwrap();
        assert!((band.left() - end.x).abs() < 2.0 && (band.right() - start.x).abs() < 2.0);
        typing.frame(Some(Event::Text("דן".into())));
        assert_eq!(typing.text, "דן כהן");
    }
}
