//! What each input does to a drill.

use std::time::Duration;

use super::course::Course;
use super::listening::Playlist;
use super::played::Played;
use super::{DEADLINE, Drill, Marked, Phase, Sounding};
use crate::activity::{Activity, Effects, Surroundings};
use crate::chords::Chord;
use crate::cue::{Cue, Jingle, Reveal};
use crate::input::{Action, Control, Direction, Input};
use crate::preferences::Preferences;
use crate::theory::Key;
use crate::time::ticks;
use crate::topic::{Item, Question};

/// Time to take in a right answer before the next question comes by itself.
const MOVING_ON: u32 = ticks(1400);

/// A longer silence means that nobody was there.
const LONGEST_THOUGHT: Duration = Duration::from_secs(45);

impl Activity for Drill {
    fn resume(&mut self, out: &mut Effects) {
        (self.played, self.countdown) = (Played::default(), None);
        match self.phase {
            Phase::Meeting(item) => self.introduce(item, out),
            Phase::Asking => self.ask(out),
            Phase::Marked | Phase::Over => {}
        }
    }

    fn handle(&mut self, Input { action, .. }: Input, out: &mut Effects) {
        match self.phase {
            _ if action == Action::Finish => self.finish(out),
            Phase::Meeting(item) => self.handle_meeting(item, action, out),
            Phase::Asking => self.handle_asking(action, out),
            Phase::Marked => self.handle_marked(action, out),
            Phase::Over => {}
        }
    }

    fn tick(&mut self, out: &mut Effects) {
        if let Some(choice) = self
            .exercise
            .as_ref()
            .and_then(|exercise| self.played.tick(exercise))
        {
            self.enter(choice, out);
        }
        self.countdown = self.countdown.map(|left| left.saturating_sub(1));
        // A note struck in time is still heard out.
        if self.played.notes.is_empty() && self.countdown.take_if(|left| *left == 0).is_some() {
            match self.phase {
                Phase::Asking => self.mark(Vec::new(), out),
                Phase::Marked => self.go_on(out),
                _ => {}
            }
        }
    }

    fn heard(&mut self, _: &mut Effects) {
        (self.is_setting_key, self.has_sounded) = (false, true);
        if self.phase == Phase::Asking && self.is_timed() {
            self.countdown.get_or_insert(DEADLINE);
        }
    }

    fn is_running(&self) -> bool {
        self.countdown.is_some() || !self.played.notes.is_empty()
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn follow(&mut self, surroundings: &Surroundings) {
        Preferences {
            naming: self.naming,
            habits: self.habits,
        } = surroundings.preferences;
        if let Course::Coached { spent, .. } = &mut self.course {
            *spent = spent.saturating_add(surroundings.elapsed.min(LONGEST_THOUGHT));
        }
        if let Some(step) = surroundings.sounding_step {
            self.is_setting_key &= self.sounding(step) == Some(Sounding::Context);
        }
    }

    /// It is never used up: the next step of a melody may be the same note an octave higher.
    fn take_chord(&mut self, chord: &Chord, out: &mut Effects) -> bool {
        let exercise = self.exercise.as_ref();
        if let Some(choice) = exercise.and_then(|it| self.played.settle(chord, it)) {
            self.enter(choice, out);
        }
        false
    }

    fn action_of(&self, control: Control) -> Option<Action> {
        match control {
            Control::Hint => Some(Action::Compare),
            Control::Count => Some(Action::ReplaySlowly),
            _ => control.usual_action(),
        }
    }

    /// After answering there is no limit.
    fn replays_left(&self) -> Option<u32> {
        let limit = if self.is_timed() {
            Some(0)
        } else {
            self.replay_limit
        };
        limit
            .filter(|_| self.phase == Phase::Asking)
            .map(|limit| limit.saturating_sub(self.replays))
    }

    fn is_coherent(&self) -> bool {
        let is_sound = |exercise: &super::Exercise| {
            let question = &exercise.question;
            question.is_coherent()
                && question
                    .answer
                    .iter()
                    .all(|item| exercise.choices.contains(item))
                && exercise
                    .choices
                    .iter()
                    .all(|item| item.topic() == question.topic())
                && exercise
                    .tempo_bpm
                    .is_none_or(|bpm| super::Recipe::TEMPOS_BPM.contains(&bpm))
        };
        let is_current = self.exercise().is_some_and(|exercise| {
            is_sound(exercise)
                && self.entries.len() == exercise.question.answer.len()
                && self.slot < self.entries.len()
                && self.cursor < exercise.choices.len()
        });
        let is_course_sound = match &self.course {
            Course::Fixed(exercises) => exercises.iter().all(is_sound),
            _ => true,
        };
        (is_current || self.is_over())
            && is_course_sound
            && (self.phase != Phase::Marked || !self.marked.is_empty())
    }
}

impl Drill {
    fn handle_meeting(&mut self, item: Item, action: Action, out: &mut Effects) {
        let known: Vec<Item> = match action {
            Action::Confirm | Action::Next => vec![item],
            Action::SkipIntroductions => self.unmet().chain([item]).collect(),
            Action::Replay | Action::ReplayContext => return self.introduce(item, out),
            _ => return,
        };
        self.met.get_or_insert_default().extend(known);
        self.phase = self.opening_phase();
        self.resume(out);
    }

    fn handle_asking(&mut self, action: Action, out: &mut Effects) {
        if let Action::Note(note) = action {
            if !self.is_setting_key {
                self.played.press(note);
            }
            return;
        }
        let was_playing = std::mem::take(&mut self.played)
            .notes
            .iter()
            .any(|&note| note >= 48);
        match action {
            Action::Move(direction) => self.move_cursor(direction),
            Action::Confirm if self.can_check() && !self.is_browsing => self.check(out),
            // This button is also Next, so pressed before the question is over it was pressed twice.
            Action::Confirm if !self.has_sounded && !self.is_browsing => {}
            Action::Confirm => self.choose(self.cursor, out),
            Action::Choose(choice) => self.choose(choice, out),
            Action::Submit => self.check(out),
            Action::Point(slot) if slot < self.entries.len() => {
                (self.slot, self.is_browsing) = (slot, true);
            }
            Action::Erase if !was_playing => {
                if self.entries[self.slot].is_none() {
                    self.slot = self.slot.saturating_sub(1);
                }
                self.entries[self.slot] = None;
            }
            _ if self.replays_left() != Some(0) => {
                let replayed = self.replay(action, out);
                self.replays = self.replays.saturating_add(replayed.into());
            }
            _ => {}
        }
    }

    fn handle_marked(&mut self, action: Action, out: &mut Effects) {
        if matches!(action, Action::Note(_)) {
            return;
        }
        // Whoever stops to listen again is not hurried on.
        self.countdown = None;
        let Some(question) = self.question() else {
            return;
        };
        match action {
            Action::Confirm | Action::Next => self.go_on(out),
            Action::Choose(choice) => self.audition(choice, out),
            Action::Compare => self.compare(out),
            Action::ReplaySlowly => self.sound(Playlist::default().arpeggiated(&question), out),
            _ => drop(self.replay(action, out)),
        }
    }

    /// Left and right go through the choices; up and down through the steps of a phrase.
    fn move_cursor(&mut self, direction: Direction) {
        let choices = self.exercise().map_or(1, |exercise| exercise.choices.len());
        let (place, count) = match direction {
            Direction::Up | Direction::Down if self.entries.len() > 1 => {
                (&mut self.slot, self.entries.len())
            }
            _ => (&mut self.cursor, choices),
        };
        let is_back = matches!(direction, Direction::Left | Direction::Up);
        *place = (*place + if is_back { count - 1 } else { 1 }) % count;
        self.is_browsing = true;
    }

    fn choose(&mut self, choice: usize, out: &mut Effects) {
        if self.is_too_soon() {
            return;
        }
        // Where listening is rationed, hearing the choices would be a way round it.
        if self.habits.try_first && self.replays_left().is_none() {
            self.audition(choice, out);
        }
        self.enter(choice, out);
    }

    fn enter(&mut self, choice: usize, out: &mut Effects) {
        let Some(item) = self.choice(choice) else {
            return;
        };
        self.entries[self.slot] = Some(item);
        (self.cursor, self.is_browsing) = (choice, false);
        if self.needs_checking() {
            out.announce(self.name(item));
            let mut later =
                (1..self.entries.len()).map(|ahead| (self.slot + ahead) % self.entries.len());
            self.slot = later
                .find(|&slot| self.entries[slot].is_none())
                .unwrap_or(self.slot);
        } else {
            self.check(out);
        }
    }

    fn check(&mut self, out: &mut Effects) {
        if let Some(given) = self.entries.iter().copied().collect() {
            self.mark(given, out);
        }
    }

    fn mark(&mut self, given: Vec<Item>, out: &mut Effects) {
        let Some(exercise) = self.exercise.clone() else {
            return;
        };
        let marked = Marked {
            exercise,
            given,
            replays: self.replays,
        };
        for mut attempt in marked.attempts() {
            if let Course::Coached { coach, .. } = &mut self.course {
                coach.record(&mut attempt);
            }
            out.attempts.push(attempt);
        }
        let names: Vec<String> = marked
            .exercise
            .question
            .answer
            .iter()
            .map(|&item| self.name(item))
            .collect();
        let verdict = match (marked.is_right(), marked.given.is_empty()) {
            (true, _) => "Right:",
            (false, true) => "Out of time. It was",
            (false, false) => "Not quite. It was",
        };
        out.announce(format!("{verdict} {}.", names.join("; ")));
        let (is_right, key) = (marked.is_right(), marked.exercise.question.key);
        let has_key = marked.exercise.question.topic().has_key()
            && key == Key::on(key.pitch_class(), Default::default());
        self.marked.push(marked);
        (self.phase, self.played, self.other) = (Phase::Marked, Played::default(), None);
        self.countdown = (is_right && self.habits.move_on).then_some(MOVING_ON);
        if is_right {
            out.cues.push(Cue::Silence);
            // The jingle is a major chord, which would contradict any other sound.
            out.cues
                .extend(has_key.then_some(Cue::Jingle(Jingle::Match(key))));
        } else {
            self.compare(out);
        }
    }

    fn go_on(&mut self, out: &mut Effects) {
        self.advance();
        if self.is_over() {
            self.finish(out);
        }
        self.resume(out);
    }

    /// Ends the drill, early if need be, with a summary of what was answered.
    fn finish(&mut self, out: &mut Effects) {
        (self.phase, self.countdown, self.played) = (Phase::Over, None, Played::default());
        let total = self.summary().total;
        out.cues.push(Cue::Silence);
        if let Some(exercise) = &self.exercise {
            out.jingle(Jingle::Win(exercise.question.key));
        }
        out.announce(format!(
            "Finished: {} of {} right.",
            total.right, total.asked
        ));
    }

    pub(super) fn advance(&mut self) {
        let Some(exercise) = self.course.next(&self.marked) else {
            self.phase = Phase::Over;
            return;
        };
        if self
            .exercise()
            .is_none_or(|last| last.choices != exercise.choices)
        {
            self.cursor = 0;
        }
        self.entries = vec![None; exercise.question.answer.len()];
        (self.slot, self.replays, self.is_browsing) = (0, 0, false);
        self.exercise = Some(exercise);
        self.phase = self.opening_phase();
    }

    fn opening_phase(&self) -> Phase {
        self.unmet().next().map_or(Phase::Asking, Phase::Meeting)
    }

    fn ask(&mut self, out: &mut Effects) {
        (self.other, self.has_sounded) = (None, false);
        if let Some(question) = self.question() {
            out.announce(question.topic().prompt());
            self.replay(Action::Replay, out);
        }
    }

    /// Always on C, so that it says nothing of the question to come.
    fn introduce(&mut self, item: Item, out: &mut Effects) {
        let Some(question) = self.question() else {
            return;
        };
        let mut example = super::example(&[item]);
        if item.topic().is_relative() {
            let key = Key::on(0, question.key.mode);
            example = Question::sequence(&[item], key).in_manner_of(&question);
        }
        out.announce(format!("New: {}. {}", self.name(item), item.hint()));
        self.sound(Playlist::default().context(&example).other(&example), out);
        self.other = Some(example);
    }

    /// Returns whether `action` asked for something that there is to hear.
    fn replay(&mut self, action: Action, out: &mut Effects) -> bool {
        let Some(question) = self.question() else {
            return false;
        };
        let list = Playlist::default();
        let list = match action {
            Action::Replay => list.context(&question).asked(&question),
            Action::ReplayContext => list.context(&question),
            Action::ReplayPart(index) => list.part(&question, index),
            _ => list,
        };
        let is_heard = !list.is_empty();
        if is_heard {
            self.sound(list, out);
        }
        is_heard
    }

    /// Plays a choice in the question's key and register.
    fn audition(&mut self, choice: usize, out: &mut Effects) {
        let (Some(item), Some(question)) = (self.choice(choice), self.question()) else {
            return;
        };
        if self.phase == Phase::Marked && question.answer == [item] {
            self.sound(Playlist::default().asked(&question), out);
        } else if Some(item) != item.topic().outsider() {
            let other = question.with_answer(&[item]);
            self.sound(Playlist::default().other(&other), out);
            self.other = Some(other);
        }
    }

    fn compare(&mut self, out: &mut Effects) {
        let Some(marked) = self.marked.last() else {
            return;
        };
        let question = marked.exercise.question.clone();
        let has_a_sound = marked
            .given
            .first()
            .is_some_and(|&item| Some(item) != item.topic().outsider());
        let yours =
            (has_a_sound && !marked.is_right()).then(|| question.with_answer(&marked.given));
        let first = yours
            .as_ref()
            .map(|yours| Playlist::default().other(yours).rest());
        self.sound(first.unwrap_or_default().asked(&question), out);
        self.other = yours;
    }

    fn sound(&mut self, list: Playlist, out: &mut Effects) {
        let Some(exercise) = &self.exercise else {
            return;
        };
        let reveal = if self.phase == Phase::Asking {
            Reveal::Nothing
        } else {
            Reveal::Notes
        };
        let (mut passage, script) = list.split(exercise, reveal);
        passage.rotation = self.marked.len() - usize::from(self.phase == Phase::Marked);
        self.is_setting_key = script.first() == Some(&Sounding::Context);
        self.script = script;
        out.play(passage);
    }

    fn question(&self) -> Option<Question> {
        self.exercise().map(|exercise| exercise.question.clone())
    }

    fn choice(&self, index: usize) -> Option<Item> {
        self.exercise()?.choices.get(index).copied()
    }

    fn name(&self, item: Item) -> String {
        let mode = self.exercise().map(|exercise| exercise.question.key.mode);
        item.full_name_in(self.naming, mode.unwrap_or_default())
    }
}
