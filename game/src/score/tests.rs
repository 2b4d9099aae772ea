use super::*;

fn respelled(metre: &str, upbeat: Length, text: &str) -> String {
    let (line, metre): (Line, Metre) = (text.parse().unwrap(), metre.parse().unwrap());
    let bars = Bars {
        metre,
        count: (line.length().ticks() / metre.bar().ticks()) as u8,
        upbeat,
    };
    assert_eq!(bars.length(), line.length(), "{text}");
    Line::spelled(&line.tones(), bars).to_string()
}

#[test]
fn what_a_theory_book_allows_is_kept() {
    for (metre, text) in [
        ("4/4", "x:4 x:2 x:4"),
        ("4/4", "x:8 x:4 x:8 x:4. x:8"),
        ("4/4", "x:2. r:4 r:2 x:2~ x:1"),
        ("3/4", "x:4 r:4 r:4 x:4 x:2"),
        ("2/4", "x:16 x:8 x:16 x:8. x:16"),
        ("2/4", "x:8t x:8t x:8t~ x:4 x:4t x:8t x:8.t x:16t x:8t"),
        ("6/8", "x:4 x:8 r:4. x:2."),
        ("6/8", "x:8 r:8 r:8 r:4 x:8"),
        ("12/8", "x:1."),
        ("5/4", "x:2. x:2"),
        ("7/8", "x:4 x:4~ x:4."),
    ] {
        assert_eq!(respelled(metre, Length::ZERO, text), text);
    }
}

#[test]
fn what_hides_a_beat_is_tied() {
    for (metre, text, clear) in [
        ("4/4", "x:4 x:4. x:8 x:4", "x:4 x:4~ x:8 x:8 x:4"),
        ("4/4", "x:4. x:4 x:4.", "x:4. x:8~ x:8 x:4."),
        ("6/8", "x:4 x:4 x:4", "x:4 x:8~ x:8 x:4"),
        ("2/4", "x:8. x:8 x:8.", "x:8. x:16~ x:16 x:8."),
        ("2/4", "x:16 r:8. x:4", "x:16 r:16 r:8 x:4"),
        ("2/4", "x:4 x:2 x:4", "x:4 x:4~ x:4 x:4"),
        ("4/4", "x:4~ x:8 x:8 x:4~ x:4", "x:4. x:8 x:2"),
    ] {
        assert_eq!(respelled(metre, Length::ZERO, text), clear);
    }
}

#[test]
fn an_upbeat_and_the_last_bar_make_one() {
    let bars = Bars {
        upbeat: Length::QUAVER,
        ..Bars::new(Metre::SIX_EIGHT, 2)
    };
    let ends = bars.measures().into_iter().map(|it| it.end.to_string());
    assert_eq!(Vec::from_iter(ends), ["1/2", "7/2", "6"]);
    assert_eq!(
        respelled("6/8", Length::QUAVER, "x:8 x:4. x:4. x:2~ x:8"),
        "x:8 x:4. x:4. x:4.~ x:4"
    );
}

#[test]
fn lengths_are_exact_fractions_of_a_crotchet() {
    let line: Line = "x:8t x:8t x:8t x:8. x:16 x:2".parse().unwrap();
    let starts = line.timed().map(|(start, _)| start.to_string());
    assert_eq!(Vec::from_iter(starts), ["0", "1/3", "2/3", "1", "7/4", "2"]);
}

#[test]
fn a_tie_joins_only_notes_that_sound_the_same() {
    let count = |text: &str| text.parse::<Line>().unwrap().tones().len();
    assert_eq!(count("F#4:4~ Gb4:4"), 1);
    assert_eq!(count("F4:4~ G4:4~ r:4~ r:4"), 2);
}

#[test]
fn nonsense_and_too_much_are_no_line() {
    for text in [
        "x",
        "x:3",
        "H4:4",
        "x:4q",
        &"x:16 ".repeat(Line::MOST_NOTES + 1),
    ] {
        assert!(text.parse::<Line>().is_err(), "{text}");
    }
}
