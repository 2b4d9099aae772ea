//! School systems' exports, in languages whose words are known and in one whose are not.

use super::*;

const BY_ADDRESS: [&str; 2] = ["ada@example.org,Ada Tenor", "ben@example.org,Ben Alto"];

#[test]
fn exports_in_other_languages_give_their_pupils_and_ids() {
    for (file, expected) in [
        ("canvas-test-student-es/roster.csv", &BY_NUMBER[..1]),
        ("teacher-rows/roster.csv", &BY_NUMBER[..1]),
        ("google-classroom-de/roster.csv", &BY_ADDRESS),
        ("google-classroom-es/roster.csv", &BY_ADDRESS),
        ("blackboard-points/gradebook.csv", &BY_NUMBER),
        ("brightspace-ids/gradebook.csv", &BY_NUMBER),
        ("moodle-es-column/gradebook.csv", &BY_NUMBER),
        (
            "sakai-comment-column/gradebook.csv",
            &["atenor,Ada Tenor", "balto,Ben Alto"],
        ),
        (
            "moodle-pt-ids/roster.csv",
            &["0041,Ada Tenor", "0042,Ben Alto", "0043,Ben Alto"],
        ),
        ("moodle-worksheet-de/roster.csv", &BY_ADDRESS),
        (
            "surname-dropped-ca/roster.csv",
            &["0041,Ada Tenor", "0042,Ada Basso", "0043,Ben Alto"],
        ),
        (
            "surname-dropped-two/roster.csv",
            &["0041,Ada Tenor Alto", "0042,Ada Basso Coro"],
        ),
    ] {
        assert_eq!(clean_case(file), expected, "{file}");
    }
}

/// Every heading and label is a made-up word.
pub(crate) const IN_NO_LANGUAGE: [&str; 7] = [
    "Ska,Bo,Bo Lu,Bo Mi,Kesk,Triads (71),Zum Zam\n  Pulu Lum,,,,,20.00,(lulu)\n\
     \"Tenor, Ada\",11,0041,atenor,Music,,\n\"Alto, Ben\",12,0042,balto,Music,,\n\
     \"Ska, Prov\",99,,4f1c9a7e0b2d4c6e8a0b1c3d5e7f9a1b3c5d7e9f,Music,,\n",
    "Sulu,Etu,Posu,Triads\nDagu,,,15.01.2027\nPulu,,,20\nTenor,Ada,ada@example.org,\nAlto,Ben,ben@example.org,\n",
    "Etu,Sulu,Bo Lu,Insu,Osu,Posu,Tasu: Triads (Relu),Lasu\n\
     Ada,Tenor,0041,,,ada@example.org,-,1797000000\nBen,Alto,0042,,,ben@example.org,-,1797000000\n",
    "Bo,Ska Etu,Posu,Stalu,Triads,Maxu,Modu\nPartu 311,Ada Tenor,ada@example.org,Nulu,,\"20,00\",Ju\n\
     Partu 312,Ben Alto,ben@example.org,Nulu,,\"20,00\",Ju\n",
    "Sulu,Etu,Bo Mi,Bo Lu,Lasu,Avu,Triads [Pulu tu: 20 Skoru] |502\nTenor,Ada,atenor,0041,,Ju,\nAlto,Ben,balto,0042,,Ju,\n",
    "Bo Lu,Bo Mi,Sulu,Etu,Posu,Triads <Nulu MaxPulu:20 Vegu:10>,Endu\n\
     #0041,#atenor,Tenor,Ada,ada@example.org,,#\n#0042,#balto,Alto,Ben,ben@example.org,,#\n",
    "Bo Mi,Ska,Triads [20],* Triads\natenor,\"Tenor, Ada\",,\nbalto,\"Alto, Ben\",,\n",
];

#[test]
fn an_export_in_an_unknown_language_is_known_by_its_shape() {
    let sakai = ["atenor,Ada Tenor", "balto,Ben Alto"];
    let expected = [
        BY_NUMBER, BY_ADDRESS, BY_NUMBER, BY_ADDRESS, BY_NUMBER, BY_NUMBER, sakai,
    ];
    for (text, expected) in IN_NO_LANGUAGE.into_iter().zip(expected) {
        assert_eq!(clean(text), expected, "{text}");
    }
}

#[test]
fn a_pupil_keeps_every_id_that_is_theirs_alone() {
    let other_ids = |reading: ClassList| reading.pupils[0].other_ids.clone();
    let brightspace = import(&case("brightspace-ids/gradebook.csv")).unwrap();
    assert_eq!(other_ids(brightspace), ["atenor", "ada@example.org"]);
    let twins = "ID,Name,Login,Email,Parent email\n\
        41,Ada Tenor,at,tenor@example.org,a@example.org\n42,Eva Tenor,et,Tenor@example.org,b@example.org";
    assert_eq!(other_ids(roster(twins).read().unwrap()), ["at"]);
}

#[test]
fn only_pupils_are_taken_from_a_list_with_roles() {
    for (heading, pupil, others) in [
        ("Role", "Student", ["Teacher", "TA", "Designer"]),
        (
            "Roles",
            "Student",
            ["Non-editing teacher", "Manager", "Parent"],
        ),
        (
            "Rolle",
            "Teilnehmer/in",
            ["Trainer/in", "Lehrkraft", "Beobachter"],
        ),
        (
            "type",
            "StudentEnrollment",
            ["TeacherEnrollment", "TaEnrollment", "StudentViewEnrollment"],
        ),
        (
            "Rôle",
            "Étudiant",
            ["Enseignant", "Observateur", "Gestionnaire"],
        ),
    ] {
        let staff = others.map(|role| format!("Dee Baton,,{role}\n")).concat();
        let text =
            format!("Name,ID,{heading}\n{staff}Ada Tenor,0041,{pupil}\nBen Alto,0042,{pupil}");
        assert_eq!(clean(&text), BY_NUMBER, "{text}");
    }
    let mixed = "Name,Role\nAda Tenor,Student\nDee Baton,Teaching Assistant\nEd Tenor,Auditor\nFay Reed,Coach";
    assert_eq!(names(mixed), ["Ada Tenor", "Ed Tenor"]);
    assert!(warnings(mixed).starts_with("Row 4: Ed Tenor has another role"));
    let unknown = "Name,Role\nAda Tenor,Ska\nBen Alto,Ska\nDee Baton,Lulu";
    assert!(warnings(unknown).starts_with("Row 4: Dee Baton has another role"));
    assert_eq!(
        clean("Name,Role\nAda Tenor,Soprano\nBen Alto,Bass").len(),
        2
    );
}

#[test]
fn an_export_is_read_with_columns_left_out_or_in_reverse() {
    let canvas = "Student,ID,SIS Login ID,Section,Triads (71)\nPoints Possible,,,,20\n\
        \"Tenor, Ada\",11,atenor,Music,\n\"Ska, Prov\",99,4f1c9a7e0b2d4c6e8a0b1c3d5e7f9a1b3c5d7e9f,Music,";
    assert_eq!(clean(canvas), ["11,Ada Tenor"]);
    let moodle =
        "Etu,Sulu,Bo Lu,Insu,Osu,Posu,Tasu: Triads (Relu)\nAda,Tenor,0041,,,ada@example.org,-";
    assert_eq!(clean(moodle), BY_NUMBER[..1]);
    let reversed = "Current Score,Triads (71),SIS User ID,ID,Student\n(read only),20,,,Points Possible\n,,0041,11,Ada Tenor";
    assert_eq!(clean(reversed), BY_NUMBER[..1]);
}

#[test]
fn a_teachers_own_list_is_not_taken_for_an_export() {
    let text =
        "Name,Sulu,Email\nGirls\nAda Tenor,Red,ada@example.org\nBen Alto,Blue,ben@example.org";
    assert_eq!(pupils(text), BY_ADDRESS);
}
