//! Who is who, when lists, hand-ins and gradebooks spell and number pupils in their own ways.

use app::classroom::gradebook::Gradebook;
use app::classroom::identity::{Match, Person, pair};
use app::classroom::{Counting, Error, HandInStatus};
use app::platform::on_disk;
use game::Dice;

use super::*;

/// Each person is `name` or `name/id/id…`.
fn matched(class: &[&str], listed: &[&str], trust: Trust) -> Vec<Match> {
    let person = |text: &&str| {
        let mut parts = text.split('/');
        Person::new(parts.next().unwrap(), parts)
    };
    let [class, listed] = [class, listed].map(|it| Vec::from_iter(it.iter().map(person)));
    pair(&class, &listed, trust)
}

#[test]
fn one_person_is_known_through_any_typing_of_their_name_or_id() {
    for (known, listed) in [
        ("Ada D’Alto", "ada  d'alto"),
        ("Ada D’Alto", "Ada DʼAlto"),
        ("Ada D’Alto", "Ada D´Alto"),
        ("Camille Saint-Saëns", "CAMILLE SAINT‑SAE\u{308}NS"),
        ("Camille Saint-Saëns", "Camille Saint Saens"),
        ("Johann Strauß", "JOHANN STRAUSS"),
        ("İlhan Usmanbaş", "ilhan usmanbas"),
        ("Béla Bartók", "Bartók, Béla"),
        ("武満 徹", "武満徹"),
        ("Ａｍｙ Beach", "Amy Beach\u{200E}"),
        ("Amy Beach/0041", "Amy Beach/41"),
        ("Amy Beach/41", "Amy Beach/#000041"),
        ("Amy Beach/s41", "Amy Marcy Beach/S41"),
        ("Amy Beach/41", "Amy B./41"),
        ("Amy Beach/11", "Amy Beach/0041/11"),
        ("Amy Beach/41", "Amy Beach/amy@example.org"),
        ("Amy Beach", "Amy Beach/41"),
    ] {
        let found = matched(&["Erik Satie/2", known], &[listed], Trust::Neither);
        assert_eq!(found, [Match::Same(1)], "{known} as {listed}");
    }
}

#[test]
fn where_an_id_and_a_name_disagree_the_teacher_is_asked() {
    use Match::{Nobody, Same, Unsure};
    let class = ["Amy Beach/1", "Erik Satie/2"];
    for (listed, unasked, by_ids, by_names) in [
        ("Amy Cheney/1", Unsure(vec![0]), Same(0), Nobody),
        ("Amy Beach/3", Unsure(vec![0]), Nobody, Same(0)),
        ("Amy Beach/2", Unsure(vec![0, 1]), Same(1), Same(0)),
        ("Amy", Unsure(vec![0]), Nobody, Same(0)),
        ("Amy Marcy Beach", Unsure(vec![0]), Nobody, Same(0)),
        ("Amy Marcy Beach/3", Nobody, Nobody, Nobody),
        ("Ethel Smyth/3", Nobody, Nobody, Nobody),
    ] {
        let found =
            [Trust::Neither, Trust::Ids, Trust::Names].map(|it| matched(&class, &[listed], it));
        assert_eq!(found.concat(), [unasked, by_ids, by_names], "{listed}");
    }
}

#[test]
fn near_names_are_never_taken_for_each_other() {
    let is_unmatched = |class: &[&str], listed: &[&str]| {
        let found = matched(class, listed, Trust::Neither);
        !found.iter().any(|it| matches!(it, Match::Same(_)))
    };
    assert!(is_unmatched(&["Lê Văn Hùng"], &["Lê Văn Hưng"]));
    assert!(is_unmatched(
        &["Lê Văn Hùng", "Lê Văn Hưng"],
        &["Le Van Hung"]
    ));
    assert!(is_unmatched(
        &["Johann Strauss/jstrauss"],
        &["Johann Strauss/jstrauss2"]
    ));
    assert!(is_unmatched(&["Clara Schumann/1"], &["Robert Schumann/1"]));
    assert!(is_unmatched(
        &["Johann Bach/1", "Johann Christian Bach/2"],
        &["Johann Bach/2", "Johann Christian Bach/1"]
    ));
    // Satie shows that the numbers have moved, so they say nothing of the Strausses.
    assert!(is_unmatched(
        &["Johann Strauss/1", "Johann Strauss/2", "Erik Satie/3"],
        &["Erik Satie/1", "Johann Strauss/2", "Johann Strauss/3"]
    ));
    let both = ["Li Wang", "Wang Li"];
    assert_eq!(
        matched(&both, &["Wang Li"], Trust::Neither),
        [Match::Same(1)]
    );
}

#[test]
fn a_list_that_is_in_doubt_changes_nothing_and_says_who() {
    let (_scratch, mut class) = class_of("id,name\n1,Amy Beach\n2,Erik Satie");
    score(&class, 0, 4);
    let renumbered = list("id,name\n1,Ethel Smyth\n2,Amy Beach\n3,Erik Satie");
    let Err(Error::InDoubt(questions)) = class.enrol(&renumbered, Trust::Neither) else {
        panic!("it was imported")
    };
    assert_eq!(
        questions[0],
        "Is Ethel Smyth (1) the class's Amy Beach (1)?"
    );
    assert_eq!(totals(&class), ["1,Amy Beach,100,100", "2,Erik Satie,,"]);
    class.enrol(&renumbered, Trust::Names).unwrap();
    assert_eq!(
        totals(&class),
        ["2,Amy Beach,100,100", "3,Erik Satie,,", "1,Ethel Smyth,,"]
    );
}

#[test]
fn a_list_with_less_of_a_name_takes_nothing_from_it() {
    let (_scratch, mut class) = class_of("id,name\n41,Antonín Leopold Dvořák");
    for name in ["A. Dvorak", "Antonin Leopold Dvorak", "Antonín Dvořák"] {
        class
            .enrol(&list(&format!("id,name\n41,{name}")), Trust::Neither)
            .unwrap();
        assert_eq!(totals(&class), ["41,Antonín Leopold Dvořák,,"]);
    }
}

#[test]
fn a_hand_in_from_another_class_with_the_same_id_waits() {
    let (scratch, mut class) = class_of("id,name\n1,Amy Beach\n2,Erik Satie");
    let author = class.pupils()[0].key;
    for name in ["Ethel Smyth", "Erik Satie"] {
        let file = hand_in(scratch.path(), name, author, &[Attempt::at(task())]);
        assert_eq!(
            class.receive(&on_disk(&file)).unwrap().status,
            HandInStatus::Waiting
        );
    }
    let waiting = class.report().unwrap().waiting;
    assert_eq!(waiting.len(), 2, "one key, but two people");
    let satie = waiting.iter().find(|it| it.name == "Erik Satie").unwrap();
    class.match_hand_in(satie, class.pupils()[1].key).unwrap();
    let own = hand_in(
        scratch.path(),
        "Amy Beach",
        author,
        &[Attempt::at(task()).right(1)],
    );
    class.receive(&on_disk(&own)).unwrap();
    assert_eq!(
        totals(&class),
        ["1,Amy Beach,25,25", "2,Erik Satie,100,100"]
    );
    assert_eq!(class.report().unwrap().waiting.len(), 1);
}

#[test]
fn a_removed_pupils_hand_in_never_goes_to_a_namesake() {
    let (scratch, mut class) = class_of("id,name\n1,Johann Strauss\n2,Johann Strauss");
    let file = hand_in(
        scratch.path(),
        "Johann Strauss",
        7.into(),
        &[Attempt::at(task())],
    );
    class.receive(&on_disk(&file)).unwrap();
    let (waiting, leaver) = (class.report().unwrap().waiting, class.pupils()[0].key);
    class.match_hand_in(&waiting[0], leaver).unwrap();
    class.remove_pupil(leaver).unwrap();
    assert_eq!(
        class.receive(&on_disk(&file)).unwrap().status,
        HandInStatus::Waiting
    );
    assert_eq!(totals(&class), ["2,Johann Strauss,,"]);
}

/// Namesakes, near names and names that spreadsheets mangle.
const NAMES: [(&str, &str); 12] = [
    ("Johann", "Strauss"),
    ("Clara", "Schumann"),
    ("Robert", "Schumann"),
    ("Johann", "Strauss"),
    ("Johann", "Bach"),
    ("Johann Christian", "Bach"),
    ("Vincent", "d’Indy"),
    ("Camille", "Saint-Saëns"),
    ("Li", "Wang"),
    ("Wang", "Li"),
    ("Amy", "Beach"),
    ("Erik", "Satie"),
];

fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    let take = |_| items.swap_remove(dice.below(items.len()));
    (0..NAMES.len()).map(take).collect()
}

/// Most of the school in any order, as some system or spreadsheet might save it, with an empty
/// column of marks. Returns who is in each row too.
fn export(ids: &[usize], dice: &mut Dice) -> (String, Vec<usize>) {
    let mut people = shuffled(Vec::from_iter(0..NAMES.len()), dice);
    people.truncate(NAMES.len() - dice.below(3));
    let (separator, id_style, name_style) = (
        [",", ";", "\t"][dice.below(3)],
        dice.below(5),
        dice.below(4),
    );
    let mut rows = vec![["Student", "SIS User ID", "Quiz (7)"].join(separator)];
    rows.push(["Points Possible", "", "100"].join(separator));
    for &person in &people {
        let ((given, family), id) = (NAMES[person], ids[person]);
        let name = match name_style {
            0 => format!("\"{family}, {given}\""),
            1 => format!("{given} {family}").to_uppercase(),
            2 => format!("{given} {family}")
                .replace('’', "'")
                .replace('ë', "e"),
            _ => format!("{given} {family}"),
        };
        let id = match id_style {
            0 => String::new(),
            1 => format!("{id:05}"),
            2 => format!("p{person}@example.org"),
            _ => id.to_string(),
        };
        rows.push([&*name, &id, ""].join(separator));
    }
    (rows.join("\r\n"), people)
}

#[test]
fn no_mark_lands_on_another_pupil_however_lists_and_gradebooks_are_saved() {
    let (mut written, mut rows, mut asked) = (0, 0, 0);
    for seed in 0..25 {
        let dice = &mut Dice::new(seed);
        let mut ids = Vec::from_iter((0..NAMES.len()).map(|it| 400 + 7 * it));
        let first = (NAMES.iter().zip(&ids)).map(|((a, b), id)| format!("{id:05},{a} {b}\n"));
        let (_scratch, mut class) = class_of(&format!("id,name\n{}", String::from_iter(first)));
        let mut test = task();
        test.count = 20;
        class
            .assign_by_title(Assignment::new("Quiz", vec![test.clone()]))
            .unwrap();
        // Everyone has a mark of their own, by which it can be traced.
        for (person, pupil) in class.pupils().iter().enumerate() {
            Attempt::at(test.clone())
                .right(person + 1)
                .record(&class, pupil.key);
        }
        let mut truth = Trust::Ids;
        for _ in 0..6 {
            if dice.chance(1, 3) {
                // Everyone gets a number that a classmate had, or a new one.
                ids.rotate_left(1);
                ids[dice.below(NAMES.len())] = 1000 + dice.below(9000);
                truth = Trust::Names;
            }
            let (text, people) = export(&ids, dice);
            let gradebook = Gradebook::from_bytes(text.as_bytes()).unwrap();
            let (report, column) = (class.report().unwrap(), &gradebook.columns()[0]);
            let marks = report.marks(&report.assignments[0], Counting::Best);
            for trust in [Trust::Neither, truth] {
                let filled = gradebook.fill(column, &marks, trust).unwrap();
                for (line, person) in filled.lines.iter().zip(&people) {
                    let own = (5 * (person + 1)).to_string();
                    let is_safe = line.after.as_ref().is_none_or(|it| *it == own);
                    assert!(is_safe, "seed {seed}, {trust:?}: {line:?} in {text}");
                    written += usize::from(line.after.is_some());
                    rows += 1;
                }
            }
            let (text, people) = export(&ids, dice);
            let enrolment = class.enrol(&list(&text), Trust::Neither).or_else(|_| {
                asked += 1;
                class.enrol(&list(&text), truth)
            });
            for ((pupil, _), &person) in enrolment.iter().flat_map(|it| &it.pupils).zip(&people) {
                let place = class.pupils().iter().position(|it| it.key == pupil.key);
                // Bare names cannot tell namesakes apart, and so must change neither.
                let is_untouched =
                    NAMES[person] == NAMES[0] && report.results[place.unwrap()].pupil == *pupil;
                assert!(
                    place == Some(person) || is_untouched,
                    "seed {seed}: {pupil} in {text}"
                );
            }
        }
    }
    println!("{written} of {rows} marks written; asked about {asked} of 150 lists");
    assert!(written > rows / 2 && asked > 10);
}
