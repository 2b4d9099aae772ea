//! Which rows are pupils'.

use super::*;

#[test]
fn group_headings_and_footers_are_left_out_and_pointed_at() {
    for line in [
        "Girls",
        "MÄDCHEN",
        "--- Boys ---",
        "Group B",
        "Blue Group",
        "* left in May",
        "Dee Baton (teacher)",
        "Year 7",
        "7B",
        "Sopranos",
        "Tenor",
        "Mr Reed",
        "Teacher: Mr Reed",
        "Printed on 3 May 2027",
        "Page 1 of 2",
        "28 pupils",
        "End of list",
        "Stand 03.05.2027",
        "Riverside Primary School",
        "Subject Physics",
    ] {
        for shape in ["NAME", "NAME,,", "ID,NAME", "NAME,ID"] {
            let row = |name: &str, id: &str| shape.replace("NAME", name).replace("ID", id) + "\n";
            let text = row("Name", "Id")
                + &row("Ada Tenor", "0041")
                + &row(line, "")
                + &row("Ben Alto", "0042")
                + &row("Cleo Bass", "0043");
            assert_eq!(names(&text), TRIO, "{text}");
            assert!(
                warnings(&text).starts_with("Row 3 is taken for a heading"),
                "{text}"
            );
        }
    }
    for line in [
        "Sulu,,",
        "Printed by,Mr Reed,",
        "Total,,3",
        "Number of pupils,,3",
        "Teacher,Dee Baton,",
    ] {
        let text = format!("Surname,Forename,ID\nTenor,Ada,0041\nAlto,Ben,0042\n{line}");
        assert_eq!(names(&text), ["Ada Tenor", "Ben Alto"], "{text}");
    }
}

#[test]
fn a_line_that_could_be_a_name_is_kept_and_pointed_at() {
    for line in ["\nSukarno", "Ann Lee 2", "\nSpring Concert"] {
        let text = format!("Ada Tenor\nBen Alto\nCleo Bass\n{line}");
        assert_eq!(names(&text).len(), 4);
        assert!(warnings(&text).contains("unlike the other names"), "{line}");
    }
}

#[test]
fn real_names_of_every_kind_raise_nothing() {
    let class = [
        "Ludwig van Beethoven",
        "María del Carmen de la Cruz y Soto",
        "Jimmy Page",
        "Eugene List",
        "James Last",
        "Vincent d'Indy",
        "Kim Min-jun",
        "Ahmad bin Abdullah",
        "武満徹",
        "محمد عبد الوهاب",
        "ADA TENOR",
        "ben alto",
        "Martin Luther King Jr.",
        "J. S. Bach",
        "Ann Lee (Annie)",
        "Do Thi Mai",
        "An To",
        "Ben Sum",
        "María de los Ángeles Fernández de la Torre y Ruiz",
        "Muthu s/o Kumar",
        "Ada (Addy) Tenor",
    ];
    assert_eq!(
        clean(&class.join("\n")),
        class.map(|name| format!("{name},{name}"))
    );
}

#[test]
fn the_teacher_has_the_last_word_on_a_row() {
    let mut roster = roster("Name\nAda Tenor\nBen Alto\nDr Treble");
    roster.choose_row(4, None, true);
    roster.choose_row(2, Some(0), false);
    let reading = roster.read_if_sure().unwrap();
    assert_eq!(
        lines(&reading),
        ["Ben Alto,Ben Alto", "Dr Treble,Dr Treble"]
    );
    assert_eq!(reading.warnings(), [""; 0]);
}

#[test]
fn a_pupil_with_no_id_goes_by_name() {
    let reading = import(&case("blank-email/roster.csv")).unwrap();
    assert_eq!(
        lines(&reading),
        ["ada@example.org,Ada Mae Tenor", "Ben Alto,Ben Alto"]
    );
    assert_eq!(
        reading.warnings(),
        ["Row 3: Ben Alto has no id, and goes by name"]
    );
    for blank in ["", "-", "n/a", "TBC"] {
        let text = format!("ID,Name\n{blank},Ada Tenor\n{blank},Ben Alto\n43,Cleo Bass");
        assert_eq!(
            pupils(&text),
            ["Ada Tenor,Ada Tenor", "Ben Alto,Ben Alto", "43,Cleo Bass"]
        );
    }
}

#[test]
fn an_error_in_any_language_is_no_name_and_no_id() {
    for error in [
        "#REF!",
        "#N/A",
        "#NAME?",
        "#DIV/0!",
        "#NV",
        "#BEZUG!",
        "#¡VALOR!",
        "#Н/Д",
        "Err:502",
        "#####",
    ] {
        for row in [format!("{error},Ben Alto"), format!("42,{error}")] {
            let complaint = complaint(&format!("ID,Name\n41,Ada Tenor\n{row}"));
            assert!(
                complaint.starts_with("Row 3") && complaint.contains(error),
                "{complaint}"
            );
        }
        assert_eq!(
            clean(&format!("ID,Name,Email,Mark\n41,Ada Tenor,{error},{error}")),
            ["41,Ada Tenor"]
        );
    }
}

#[test]
fn five_thousand_namesakes_each_get_a_number() {
    let pupils = pupils(&"Ann Lee\n".repeat(5000));
    assert_eq!(
        (pupils.len(), &*pupils[4999]),
        (5000, "Ann Lee (5000),Ann Lee")
    );
}

#[test]
fn a_letter_or_a_cover_sheet_is_no_list() {
    for text in [
        "Dear parents,\n\nThe concert is on Friday.\nPlease bring a chair.\n\nYours sincerely\nMr Reed",
        "Name,Year 7 Music\nTeacher,Mr Reed\nRoom,M2",
        "Ada Tenor, Ben Alto, Cleo Bass",
    ] {
        let complaint = roster(text).read_if_sure().unwrap_err().to_string();
        assert!(
            complaint.contains("does not look like names"),
            "{complaint}"
        );
    }
}

#[test]
fn a_number_or_an_address_beside_a_name_is_no_part_of_it() {
    assert_eq!(names("1 Ada Tenor\n2 Ben Alto"), ["Ada Tenor", "Ben Alto"]);
    assert_eq!(
        clean("Ada Tenor <Ada@example.org>"),
        ["ada@example.org,Ada Tenor"]
    );
}

#[test]
fn a_name_that_reads_like_a_heading_is_a_pupil_and_so_are_those_above_it() {
    for class in [
        "Adi|Budi|Citra|Dewi",
        "Ada|Ben|Nev|Sum|Una|Val",
        "Anh Tran|Binh Le|Van Ho|Chi Vo|Dung Do|Mai Ly",
        "Ada T|Adi S|Ben A|Cleo B|Dev C",
        "ada tenor|per erik olsen|kim in soo",
        "Sukarno|Budi Santoso|Siti Aminah|Dewi|Agus Salim",
    ] {
        let class = Vec::from_iter(class.split('|'));
        let expected = Vec::from_iter(class.iter().map(|name| format!("{name},{name}")));
        assert_eq!(clean(&class.join("\n")), expected);
    }
    let class = [
        "Tom Lehrer",
        "Aula Rahma",
        "Ben Alto",
        "Ada Tenor",
        "Cleo Bass",
    ];
    assert_eq!(names(&class.join("\n")), class);
    assert!(warnings("Dr Ada Tenor\nBen Alto\nCleo Bass").starts_with("Row 1 is taken for"));
}

#[test]
fn a_pupil_with_one_name_is_kept_and_noted() {
    for text in [
        "Name\nAda Tenor\nDewi\nBen Alto",
        "First,Last\nAda,Tenor\nDewi,\nBen,Alto",
        "No,Name\n1,Ada Tenor\n2,Dewi\n3,Ben Alto",
    ] {
        assert_eq!(clean(text)[1], "Dewi,Dewi");
        let notes = roster(text).read().unwrap().notes();
        assert_eq!(notes, ["Row 3: Dewi is one word, and is taken for a pupil"]);
    }
    let unmarked = "Name,Mark\nAda Tenor,3\nDewi,\nBen Alto,4";
    assert!(warnings(unmarked).starts_with("Row 3: Dewi is unlike the other names"));
}

#[test]
fn what_a_form_adds_around_its_pupils_is_no_pupil() {
    for text in [
        "Name,Mark\nAda Tenor,14\nBen Alto,9\nCleo Bass,9\nAverage,11\nMax,14\nLowest mark,9",
        "No,NIS,Nama\n(1),(2),(3)\n1,0041,Ada Tenor\n2,0042,Ben Alto\n3,0043,Cleo Bass",
        "No,Name\n,Winds\n1,Ada Tenor\n2,Ben Alto\n3,Cleo Bass",
        "OrgDefinedId,Username,Last Name,First Name,End\n#41,#at,Tenor,Ada,#\n#42,#ba,Alto,Ben,#\n\
         #43,#cb,Bass,Cleo,#\n#,#demo.student,Student,ZZDemo,#",
    ] {
        assert_eq!(names(text), TRIO, "{text}");
    }
    assert_eq!(
        names("Name,Mark\nMax,14\nAda,9\nAverage,11\nMin,9"),
        ["Max", "Ada"]
    );
    let signed = "No,Name\n1,Ada Tenor\n2,Ben Alto\n3,Cleo Bass\n,Class Teacher\n,Dee Baton";
    assert!(warnings(signed).contains("Dee Baton is unlike the other names"));
}
