//! Where the headings are, and what the columns hold.

use app::classroom::roster::Doubt;

use super::*;

const BY_NAME: [&str; 2] = ["Ada Tenor,Ada Tenor", "Ben Alto,Ben Alto"];

#[test]
fn a_decimal_comma_is_no_separator_whatever_the_first_heading() {
    let expected = TRIO.map(|name| format!("{name},{name}"));
    assert_eq!(
        clean_case("hash-heading-decimal-comma/roster.csv"),
        expected
    );
    for separator in [";", "\t"] {
        let rows = (1..=28).map(|n| format!("{n};Tenor, {};1,{n}\n", "A".repeat(n + 1)));
        let text = format!("#;Name;Note\n{}", String::from_iter(rows));
        let pupils = clean(&text.replace(';', separator));
        assert_eq!((pupils.len(), &*pupils[0]), (28, "AA Tenor,AA Tenor"));
    }
}

#[test]
fn headings_may_take_two_rows_or_be_worded_freely() {
    for headings in [
        "Student ID,Name,\n,First,Last",
        "Student ID,Pupil details,\n,First name,Last name",
        "Student,First,Last\nNumber,Name,Name",
        "Music 7B,,\n,Pupil,\nID,Forename,Surname",
        "Pupil's ID,Student's legal first name,Surname (as on passport)",
        "学籍番号 / ID,Given name / Prénom,Surname / Nom",
    ] {
        assert_eq!(
            clean(&format!("{headings}\n0041,Ada,Tenor\n0042,Ben,Alto")),
            BY_NUMBER
        );
    }
}

#[test]
fn a_parents_or_a_second_spelling_of_the_name_is_not_used() {
    for text in [
        "Parent,,Pupil,\nName,Email,Name,ID\nPat Tenor,p@example.org,Ada Tenor,0041\nAl Alto,a@example.org,Ben Alto,0042",
        "Name,Display name,ID\nAda,Ada Tenor,0041\nBen,Ben Alto,0042",
        "Name,First name,ID\nAda Tenor,Ada,0041\nBen Alto,Ben,0042",
        "Student,Name,Mother's name\n0041,Ada Tenor,Pat Tenor\n0042,Ben Alto,Al Alto",
    ] {
        assert_eq!(clean(text), BY_NUMBER, "{text}");
    }
}

#[test]
fn a_family_name_in_several_columns_is_joined_in_its_order() {
    assert_eq!(
        names("Achternaam;Voornaam;Tussenvoegsel\nBerg;Ada;van den\nAlto;Ben;"),
        ["Ada van den Berg", "Ben Alto"]
    );
    assert_eq!(
        names("Nombre;Apellido 2;Apellido 1\nAda;Alto;Tenor"),
        ["Ada Tenor Alto"]
    );
}

#[test]
fn half_a_name_is_never_dropped_in_silence() {
    let text = "Vorname,Sulu\nAda,Tenor\nBen,Alto";
    assert_eq!(pupils(text), BY_NAME);
    assert!(warnings(text).starts_with("Column B is taken to hold names"));
    assert!(warnings("Name,Sulu\nAda,Tenor\nBen,Alto").contains("rest of the names"));
    assert_eq!(
        roster("Name,Sulu\nAda,Tenor\nAda,Alto").doubt(),
        Some(Doubt::RestOfNames(1))
    );
    assert_eq!(
        roster("Name,\nAda,Tenor\nBen,Alto").doubt(),
        Some(Doubt::NameOrder([0, 1]))
    );
    assert_eq!(
        clean("Name,Instrument\nAda,Flute\nBen,Oboe"),
        ["Ada,Ada", "Ben,Ben"]
    );
}

#[test]
fn lists_side_by_side_are_read_one_after_another() {
    let expected = [
        "0041,Ada Tenor",
        "0042,Ben Alto",
        "0043,Cleo Bass",
        "0044,Dev Treble",
        "0045,Eva Coro",
    ];
    for text in [
        "ID,Name,,ID,Name,,ID,Name\n0041,Ada Tenor,,0043,Cleo Bass,,0045,Eva Coro\n0042,Ben Alto,,0044,Dev Treble",
        "7A,,,7B\nName,Vorname,ID,Name,Vorname,ID\nTenor,Ada,0041,Treble,Dev,0044\nAlto,Ben,0042,Coro,Eva,0045\nBass,Cleo,0043",
        "No.,Name,ID,No.,Name (continued),ID\n1,Ada Tenor,0041,4,Dev Treble,0044\n2,Ben Alto,0042,5,Eva Coro,0045\n3,Cleo Bass,0043,6,,",
    ] {
        assert_eq!(clean(text), expected, "{text}");
    }
}

#[test]
fn other_whole_names_are_a_question_that_the_columns_answer() {
    for text in [
        "Ada Tenor\tCleo Bass\nBen Alto\tDev Treble",
        "Name\t\nAda Tenor\tCleo Bass\nBen Alto\tDev Treble",
        "Boys\tGirls\nAda Tenor\tCleo Bass\nBen Alto\tDev Treble",
    ] {
        let mut roster = roster(text);
        assert_eq!(roster.doubt(), Some(Doubt::MoreNames(1)), "{text}");
        roster.set_roles(&[ColumnRole::Name, ColumnRole::Name]);
        assert_eq!(roster.read_if_sure().unwrap().pupils.len(), 4, "{text}");
        roster.set_roles(&[ColumnRole::Name]);
        assert_eq!(lines(&roster.read_if_sure().unwrap()), BY_NAME, "{text}");
    }
    assert_eq!(
        roster("ID,Name,Name\n41,Ada Tenor,Pat Tenor").doubt(),
        Some(Doubt::MoreNames(2))
    );
    let short = "Ada Tenor,,Dev Treble\nBen Alto\nCleo Bass\nEva Coro\nFay Reed";
    assert_eq!(roster(short).doubt(), Some(Doubt::MoreNames(2)));
}

#[test]
fn a_row_number_a_mark_or_a_birthday_is_never_an_id() {
    for (heading, values) in [
        ("No.", ["7", "3"]),
        ("#", ["31.", "32."]),
        ("Nr", ["001", "002"]),
        ("ID", ["07/03/2014", "08/04/2014"]),
        ("Score", ["1250", "1175"]),
        ("Sulu", ["120", "135"]),
        ("", ["85", "100"]),
        ("", ["12.5", "17.25"]),
        ("", ["85%", "92%"]),
        ("", ["17/20", "12/20"]),
        ("", ["7.3.2014", "8.4.2014"]),
        ("", ["2014-03-07", "2014-04-08"]),
        ("", ["07-Mar-14", "08-Apr-14"]),
        ("", ["20140307", "20140408"]),
        ("", ["070314", "080414"]),
        ("", ["2013", "2014"]),
        ("", ["7A", "7B"]),
    ] {
        let [a, b] = values;
        let headings = if heading.is_empty() {
            String::new()
        } else {
            format!("{heading};Name\n")
        };
        assert_eq!(
            pupils(&format!("{headings}{a};Ada Tenor\n{b};Ben Alto")),
            BY_NAME,
            "{values:?}"
        );
    }
    assert_eq!(pupils("Ada Tenor, 85\nBen Alto, 92"), BY_NAME);
}

#[test]
fn an_id_that_no_heading_names_is_a_guess_unless_it_can_be_nothing_else() {
    assert!(
        warnings("Sulu,Name\n1041,Ada Tenor\n1077,Ben Alto")
            .starts_with("Column A is taken to hold ids")
    );
    assert!(warnings("Ada Tenor,1041\nBen Alto,1077").starts_with("Column B is taken to hold ids"));
    assert_eq!(clean("Ada Tenor,0041\nBen Alto,0042"), BY_NUMBER);
    assert_eq!(
        clean("ID,Name\n41.0,Ada Tenor\n４２,Ben Alto"),
        ["41,Ada Tenor", "42,Ben Alto"]
    );
    let unused = roster("Ada Tenor,7B\nBen Alto,7B").read().unwrap().notes();
    assert_eq!(unused, ["Column B is not used: 7B"]);
}

#[test]
fn a_second_table_is_read_if_its_columns_are_the_same() {
    let text = |second| format!("ID,Name\n0041,Ada Tenor\n\n{second}");
    assert_eq!(clean(&text("Id,Pupil\n0042,Ben Alto")), BY_NUMBER);
    assert!(complaint(&text("Name,ID\nBen Alto,0042")).starts_with("Row 4 begins a table"));
}

#[test]
fn a_short_first_group_is_not_taken_for_titles() {
    for text in [
        "Name\nAda Tenor\n\nName\nBen Alto\nCleo Bass\nDev Treble",
        "Name,Quiz\nAda Tenor,1\nBen Alto,2\nCleo Bass,3\nName,Test\nDev Treble,4",
        "Name,Mark\nGroup 1\nAda Tenor,1\nName,Mark\nBen Alto,2\nCleo Bass,3\nDev Treble,4",
    ] {
        let expected = ["Ada Tenor", "Ben Alto", "Cleo Bass", "Dev Treble"];
        assert_eq!(names(text), expected, "{text}");
    }
}

#[test]
fn an_east_asian_family_name_comes_first() {
    assert_eq!(
        clean("学号,名,姓\n0041,伟,王\n0042,Ben,Alto"),
        ["0041,王 伟", "0042,Ben Alto"]
    );
}

#[test]
fn a_lone_heading_is_told_from_the_same_word_in_the_list() {
    for text in [
        "Kelas 7A\nNama\nAda Tenor\nBen Alto\nCleo Bass",
        "Year 3\nChild's name\nAda Tenor\nBen Alto\nCleo Bass",
        "Ada Tenor,Student\nBen Alto,Student\nCleo Bass,Student",
        "Ada Tenor\nBen Alto\nCleo Bass\nStudents",
    ] {
        assert_eq!(names(text), TRIO, "{text}");
    }
    let two_tables = "Name\nAda Tenor\nBen Alto\nID,Name\n0043,Cleo Bass";
    assert!(complaint(two_tables).starts_with("Row 4 begins a table"));
}

#[test]
fn marks_before_the_names_are_no_row_numbers() {
    let text = "Mark,Name\n14,Ada Tenor\n,Ben Alto\n12,Cleo Bass\n9,Dev Treble";
    assert_eq!(clean(text).len(), 4);
}

#[test]
fn ids_that_count_through_one_month_are_no_birthdays() {
    let text = "Student ID,Name\n24-01-01,Ada Tenor\n24-01-02,Ben Alto\n24-01-03,Cleo Bass";
    assert_eq!(clean(text)[2], "24-01-03,Cleo Bass");
}
