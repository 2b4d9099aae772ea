//! A class whose work is tapped, written and sung.

use app::classroom::{Assignment, Class, TaskSource, WorkRecord};
use app::platform::Timestamp;
use app::store::{self, Id};
use egui::Key;
use game::Kind;
use game::assignment::{Answer, Task};
use game::piece::Piece;
use game::score::Head;
use game::topic::Topic;
use game::work::{Rendition, Take, Work};

use super::Visitor;
use super::classroom::{COMPOSERS, choose, press};
use crate::{Rig, open_or_create_class};

/// Faultless work, or with a slip: its second note is left out or, in place of singing, its last is
/// played a semitone high.
pub fn work_at(piece: &Piece, has_slip: bool) -> Work {
    if piece.form.is_tapped() {
        let onsets = piece.score.onsets().into_iter().zip(0..);
        let tapped = onsets.filter(|it| !has_slip || it.1 != 1);
        return Work::Tapped(Take {
            crotchet_us: 720_000,
            taps_ms: Vec::from_iter(tapped.map(|(it, at)| it.ticks() * 30 + at * 17 % 50)),
        });
    }
    if piece.form.is_sung() {
        let starts = piece
            .sung_tones()
            .into_iter()
            .map(|it| it.start.crotchets());
        let mut keys = Vec::from_iter(piece.sung_notes().into_iter().zip(starts));
        let last = keys.len() - 1;
        keys[last].0 += u8::from(has_slip);
        return Work::Sung(Rendition {
            is_played: has_slip,
            ..Rendition::played(piece, &keys)
        });
    }
    let mut score = piece.answer();
    let line = &mut score.parts[0].line;
    for note in line
        .notes_of_tones()
        .into_iter()
        .skip(1)
        .take(has_slip.into())
        .flatten()
    {
        (line.notes[note].head, line.notes[note].is_tied) = (Head::Rest, false);
    }
    Work::Written(score)
}

/// Records a whole attempt at a task that is marked by note, with a slip in its first `slips` answers.
pub fn sit_by_note(class: &Class, pupil: Id, task: &Task, attempt: Id, slips: u8) {
    let pieces = task.exercises(attempt.into()).into_iter();
    let pieces = pieces.filter_map(|it| it.question.piece).zip(0..);
    let answers = pieces.map(|(piece, number)| WorkRecord::Answered {
        attempt,
        number,
        answer: Answer::Work(work_at(&piece, number < slips)),
    });
    let began = WorkRecord::Began {
        attempt,
        author: pupil,
        task: task.clone(),
        source: TaskSource::Unknown,
    };
    let records = [began].into_iter().chain(answers);
    store::append(&class.results_of(pupil), Timestamp::now(), records).expect("a writable folder");
}

pub(super) fn teacher(rig: &mut Rig, visit: Visitor<'_>) {
    let folder = rig.data_folder().join("10A");
    let mut class = open_or_create_class(&folder, "10A").expect("a writable folder");
    for name in COMPOSERS.split(',').take(3) {
        class.put_pupil(None, "", name).expect("a writable folder");
    }
    let levels = [
        (Topic::RHYTHMS, 6),
        (Topic::DICTATION, 5),
        (Topic::SIGHT_SINGING, 5),
    ];
    let mut tasks = levels.map(|(topic, level)| Task::new(Kind::Drill, topic, level));
    tasks[1].pass_percent = 67;
    let assignment = Assignment::new("Dots", tasks.to_vec());
    class.assign(assignment, None).expect("a writable folder");
    crate::code_of(&class, "Amy Beach");
    let class = crate::open_class(&folder).expect("the new class");
    for (task, attempt) in tasks.iter().zip(1..) {
        sit_by_note(&class, class.pupils()[0].key, task, attempt.into(), 2);
    }
    rig.take_key_of(&folder);
    rig.click("Classroom");
    choose(rig, "Open a class to teach", &folder);
    press(rig, "Assignments");
    visit("assignments", rig);
    rig.click(&format!("Code: {}", tasks[1].code().expect("a code")));
    visit("long-code", rig);
    rig.key(Key::Escape);
    press(rig, "Results");
    rig.click("Amy Beach");
    visit("attempts", rig);
    for (name, number) in [("tapped", 1), ("written", 2), ("sung", 3)] {
        rig.click(&format!("See: attempt 1 at task {number}"));
        visit(name, rig);
        rig.key(Key::Escape);
    }
}
