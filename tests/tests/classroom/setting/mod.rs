//! Setting work: its dates and limits, whom it is for, drafts and copies.

mod copying;
mod editor;
mod files;
mod limits;
mod pupils;
mod sitting;
mod voices;
mod writing;

use app::classroom::{Counting, Date, PupilResults};
use app::platform::Platform;
use support::Rig;

use super::*;
use crate::person::{Person, computer, seated, teaching};

const TWO_PUPILS: &str = "id,name\n1,Amy Beach\n2,Erik Satie";

/// So many days from today.
fn day(days: i32) -> Date {
    app::date_of(app::day_of(Platform::native().clock.today()) + days)
}

fn quiz(class: &Class) -> &Assignment {
    class.assignment("Quiz").unwrap()
}

fn quiz_file(class: &Class) -> String {
    class.set_assignment("Quiz").unwrap().file_name.clone()
}

fn change_quiz(class: &mut Class, change: impl FnOnce(&mut Assignment)) {
    let mut changed = quiz(class).clone();
    change(&mut changed);
    class.assign(changed, Some(&quiz_file(class))).unwrap();
}

/// A class of two, whose "Quiz" has had this change.
fn class_with(change: impl FnOnce(&mut Assignment)) -> (TempDir, Class) {
    let (scratch, mut class) = class_of(TWO_PUPILS);
    change_quiz(&mut class, change);
    (scratch, class)
}

/// The class as its folder is now.
fn reopened(class: &Class) -> Class {
    open_class(class.folder()).unwrap()
}

fn results(class: &Class, place: usize) -> PupilResults {
    reopened(class).report().unwrap().results.remove(place)
}

/// A pupil's best mark for the quiz, and the remarks on it.
fn mark(class: &Class, place: usize) -> (Option<u8>, String) {
    let mark = results(class, place).mark(quiz(class), Counting::Best);
    (mark.percent, mark.remarks())
}

#[track_caller]
fn lacks(rig: &Rig, texts: &[&str]) {
    for text in texts {
        assert!(!rig.shows(text), "{text:?} is in {:#?}", rig.labels());
    }
}
