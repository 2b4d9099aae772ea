//! Each system's columns, and what they are out of.

use app::classroom::gradebook::parse_points;

use super::*;
use crate::roster::exports::IN_NO_LANGUAGE;

fn case(name: &str) -> String {
    fs::read_to_string(sample("../cases").join(name)).unwrap()
}

/// The cell in which Ada Tenor's half marks end up, as `heading: value`, or else the complaint.
fn half_marks(text: &str, wanted: &str) -> String {
    let attempt = || {
        let gradebook = Gradebook::from_bytes(text.as_bytes())?;
        let column = gradebook.column(wanted)?;
        let filled = gradebook.fill(column, &[mark("Ada Tenor", "", 0.5)], Trust::Neither)?;
        let after = filled.lines[0].after.as_ref().unwrap();
        Ok(format!("{}: {after}", column.heading))
    };
    attempt().unwrap_or_else(|error: app::classroom::gradebook::Error| error.to_string())
}

fn columns_in(name: &str) -> usize {
    let gradebook = Gradebook::from_bytes(case(name).as_bytes()).unwrap();
    gradebook.columns().len()
}

fn canvas(headings: &str, points: &str) -> String {
    format!(
        "Student,ID,SIS User ID,{headings}\nPoints Possible,,,{points}\n\"Tenor, Ada\",11,0041\n"
    )
}

#[test]
fn full_marks_are_read_from_wherever_the_system_states_them() {
    for (file, wanted, expected) in [
        (
            "blackboard-points/gradebook.csv",
            "Triads",
            "Triads [Total Pts: 20 Score] |502: 10",
        ),
        (
            "brightspace-points/gradebook.csv",
            "Triads",
            "Triads Points Grade <Numeric MaxPoints:20 Weight:10>: 10",
        ),
        (
            "sakai-comment-column/gradebook.csv",
            "Triads",
            "Triads [20]: 10",
        ),
        ("google-classroom-es/roster.csv", "Triads", "Triads: 10"),
        ("google-classroom-de/roster.csv", "Triads", "Triads: 10"),
        (
            "moodle-worksheet-maximum/gradebook.csv",
            "Grade",
            "Grade: 10",
        ),
        (
            "moodle-worksheet-de/roster.csv",
            "Bewertung",
            "Bewertung: 7,5",
        ),
    ] {
        assert_eq!(half_marks(&case(file), wanted), expected);
        assert_eq!(columns_in(file), 1, "{file}");
    }
    for heading in [
        "Triads /20",
        "Triads/20",
        "Triads (sur 20)",
        "Triads (out of 20)",
        "Triads [Puntos totales: 20 Puntuación] |502",
        "Triads Calificación de puntos <Numérico Puntos máx.:20 Peso:10>",
    ] {
        let text = format!("ID,Name,{heading}\n41,Ada Tenor,");
        assert_eq!(half_marks(&text, "Triads"), format!("{heading}: 10"));
    }
}

#[test]
fn a_gradebook_in_an_unknown_language_is_known_by_its_shape() {
    for text in IN_NO_LANGUAGE {
        let outcome = half_marks(text, "Triads");
        let ending = if text.contains("(Relu)") {
            "does not state its full marks"
        } else {
            ": 10"
        };
        assert!(outcome.ends_with(ending), "{outcome}: {text}");
    }
}

#[test]
fn moodles_item_is_found_in_any_language_and_its_full_marks_asked_for() {
    for file in [
        "moodle-es-column/gradebook.csv",
        "moodle-pt-ids/roster.csv",
        "surname-dropped-ca/roster.csv",
    ] {
        let question = "What is the column “Triads” out of?";
        let outcome = half_marks(&case(file), "Triads");
        assert!(outcome.starts_with(question), "{file}");
        assert_eq!(columns_in(file), 1, "{file}");
    }
}

#[test]
fn columns_differ_by_any_visible_character() {
    let sharp_flat = half_marks(&case("column-sharp-flat/gradebook.csv"), "Scales in B");
    assert!(sharp_flat.starts_with("No column is called “Scales in B”"));
    for [one, other] in [
        ["F", "F♯"],
        ["F#", "F"],
        ["Quiz 1.1", "Quiz 11"],
        ["C+", "C"],
        ["vii°", "vii"],
        ["CM7", "Cm7"],
        ["Chord IV", "Chord iv"],
        ["M3", "m3"],
        ["Etude", "Étude"],
        ["Scales", "Scales (minor)"],
        ["♩", "♪"],
    ] {
        let alone = canvas(&format!("{other} (72)"), "40");
        assert!(
            half_marks(&alone, one).starts_with("No column is called"),
            "{one}"
        );
        let both = canvas(&format!("{one} (71),{other} (72)"), "20,40");
        assert_eq!(half_marks(&both, one), format!("{one} (71): 10"));
        assert_eq!(half_marks(&both, other), format!("{other} (72): 20"));
    }
    assert!(half_marks("Name,Scales (minor)\nAda Tenor,", "Scales").starts_with("No column"));
    assert!(half_marks(&canvas("BACH’S  CHORALES (7)", "20"), "Bach's chorales").ends_with(": 10"));
    assert!(half_marks(&canvas("Notes (7),Numbers (8)", "20,30"), "Numbers").ends_with(": 15"));
}

#[test]
fn a_thousand_is_not_taken_for_one() {
    for (points, expected) in [
        ("\"1,000\",20.00", ": 500"),
        ("\"1,000.00\",20", ": 500"),
        ("1.000,\"20,00\"", ": 500"),
        ("1 000,20", ": 500"),
        ("\"1,000\",\"2,5\"", ": 0,5"),
        ("\"1,000\",20", "with decimals or in thousands"),
        ("1e308,20", "from 0.01 to 100,000"),
        ("0,20", "every mark would be zero"),
        (",20", "Its cell in row 2, the row of points, is blank"),
    ] {
        let outcome = half_marks(&canvas("Triads (71),Other (72)", points), "Triads");
        assert!(outcome.ends_with(expected), "{points}: {outcome}");
    }
    assert_eq!(
        ["12,5", "12.5", "1000"].map(parse_points),
        [Ok(12.5), Ok(12.5), Ok(1000.0)]
    );
    for typed in ["1e308", "inf", "NaN", "-5", "0", "1,000", ""] {
        assert!(parse_points(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_column_that_takes_no_points_says_why() {
    let scale = export("powerschool.csv").replace("POINTS", "GRADESCALE");
    assert!(half_marks(&scale, "Intervals 1").contains("its score type is GRADESCALE"));
    for (heading, why) in [
        ("* Triads", "it holds comments"),
        ("Quiz: Triads (Feedback)", "it holds comments"),
        ("Triads [Total Pts: 20 Letter] |502", "letter grades"),
        (
            "Triads [Total Pts: up to 20 Score] |502",
            "works it out itself",
        ),
        ("Triads Scheme Symbol", "letter grades"),
    ] {
        let other = if heading.contains('|') {
            "A [Total Pts: 5 Score] |1"
        } else if heading.contains('(') {
            "Quiz: A (Real)"
        } else {
            "A"
        };
        let outcome = half_marks(
            &format!("ID,Name,{heading},{other}\n41,Ada Tenor,,"),
            "Triads",
        );
        assert!(outcome.contains(why), "{outcome}");
    }
}

#[test]
fn a_column_that_changes_further_down_takes_no_marks() {
    for text in [
        "ID,Name,Triads /20,Scales /20\n42,Ben Alto\nID,Name,Scales /20,Triads /20\n41,Ada Tenor,7",
        "Name,Triads /20\nBen Alto\nName,Scales /20\nAda Tenor,7",
        "Name,Triads\nPoints,20\nPoints,10\nAda Tenor",
    ] {
        let outcome = half_marks(text, "Triads");
        assert!(outcome.contains("row 3 gives it another"), "{outcome}");
    }
    let same = "Name,Triads /20\nAda Tenor\nName,Triads /20\nBen Alto";
    assert_eq!(half_marks(same, "Triads"), "Triads /20: 10");
}

#[test]
fn the_best_mark_below_the_pupils_is_not_full_marks() {
    let text = |label| format!("Name,Triads\nAda Tenor\nBen Alto,14\n{label},14");
    assert!(half_marks(&text("Maximum"), "Triads").ends_with("does not state its full marks"));
    assert_eq!(half_marks(&text("Out of"), "Triads"), "Triads: 7");
}

#[test]
fn a_mark_goes_under_its_subheading_and_is_written_as_the_file_would_be() {
    for (text, expected) in [
        (
            "ID,Name,Intervals 1,\n,,Comment,Mark\n41,Ada Tenor,,",
            "Tenor,,50",
        ),
        (
            "ID,Name,Spring,\n,,Scales,Intervals 1\n41,Ada Tenor,,",
            "Tenor,,50",
        ),
        (",,Intervals 1\nID,Name,/20\n41,Ada Tenor,", "Tenor,10"),
        ("ID;Name;Intervals 1 /15\n41;Ada Tenor;", "Tenor;7,5"),
        (
            "ID,Name,Intervals 1 %\n42,Ben Alto,70%\n41,Ada Tenor,",
            "Tenor,50%",
        ),
    ] {
        let filled = filled_text(text, &[("41", 0.5)]);
        assert!(filled.ends_with(expected), "{filled}");
    }
}

#[test]
fn a_gradebook_that_would_not_be_written_back_as_it_was_is_refused() {
    let text = "学籍番号,氏名,Triads /20\n41,山田 耕筰,\n42,佐藤 さくら,";
    let start = encoding_rs::SHIFT_JIS.encode(text).0;
    let ending_in = |bytes: &[u8]| Gradebook::from_bytes(&[&start, bytes].concat());
    // Shift JIS has ≒ twice, and is always written with the first.
    assert!(ending_in(b"\x81\xE0").is_ok());
    let complaint = ending_in(b"\x87\x90").unwrap_err().to_string();
    assert!(complaint.contains("copied exactly"), "{complaint}");
}
