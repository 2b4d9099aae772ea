//! What each input does to a drill.

use super::course::Course;
use super::listening::Playlist;
use super::playing::Playing;
use super::{DEADLINE, Drill, Marked, Phase, Sounding};
use crate::activity::{Activity, Direction, Effects, Input, ticks};
use crate::cue::{Cue, Jingle, Reveal};
use crate::theory::Key;
use crate::topic::{Item, Question};

/// Time to take in a right answer before the next question comes by itself.
const MOVING_ON: u32 = ticks(1400);

impl Activity for Drill {
    fn resume(&mut self, out: &mut Effects) {
        (self.playing, self.countdown) = (Playing::default(), None);
        match self.phase {
            Phase::Meeting(item) => self.introduce(item, out),
            Phase::Asking => self.ask(out),
            Phase::Marked | Phase::Over => {}
        }
    }

    fn handle(&mut self, input: Input, out: &mut Effects) {
        match self.phase {
            Phase::Meeting(item) => self.handle_meeting(item, input, out),
            Phase::Asking => self.handle_asking(input, out),
            Phase::Marked => self.handle_marked(input, out),
            Phase::Over => {}
        }
    }

    fn tick(&mut self, out: &mut Effects) {
        if let Some(choice) = self
            .exercise
            .as_ref()
            .and_then(|exercise| self.playing.tick(exercise))
        {
            self.enter(choice, out);
        }
        self.countdown = self.countdown.map(|left| left.saturating_sub(1));
        // A note struck in time is still heard out.
        if self.playing.notes.is_empty() && self.countdown.take_if(|left| *left == 0).is_some() {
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
        self.countdown.is_some() || !self.playing.notes.is_empty()
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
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
    fn handle_meeting(&mut self, item: Item, input: Input, out: &mut Effects) {
        let known: Vec<Item> = match input {
            Input::Confirm | Self::CHECK => vec![item],
            Self::SKIP => self.unmet().chain([item]).collect(),
            Input::Replay | Input::ReplayContext => return self.introduce(item, out),
            _ => return,
        };
        self.met.get_or_insert_default().extend(known);
        self.phase = self.opening_phase();
        self.resume(out);
    }

    fn handle_asking(&mut self, input: Input, out: &mut Effects) {
        if let Input::Note(note) = input {
            if !self.is_setting_key {
                self.playing.press(note);
            }
            return;
        }
        let was_playing = std::mem::take(&mut self.playing)
            .notes
            .iter()
            .any(|&note| note >= 48);
        match input {
            Input::Move(direction) => self.move_cursor(direction),
            Input::Confirm if self.can_check() && !self.is_browsing => self.check(out),
            // This button is also Next, so pressed before the question is over it was pressed twice.
            Input::Confirm if !self.has_sounded && !self.is_browsing => {}
            Input::Confirm => self.choose(self.cursor, out),
            Input::Choose(choice) => self.choose(choice, out),
            Self::CHECK => self.check(out),
            Input::Point(slot) if slot < self.entries.len() => {
                (self.slot, self.is_browsing) = (slot, true);
            }
            Input::Erase if !was_playing => {
                if self.entries[self.slot].is_none() {
                    self.slot = self.slot.saturating_sub(1);
                }
                self.entries[self.slot] = None;
            }
            _ if self.replays_left() != Some(0) => {
                let replayed = self.replay(input, out);
                self.replays = self.replays.saturating_add(replayed.into());
            }
            _ => {}
        }
    }

    fn handle_marked(&mut self, input: Input, out: &mut Effects) {
        if matches!(input, Input::Note(_)) {
            return;
        }
        // Whoever stops to listen again is not hurried on.
        self.countdown = None;
        let Some(question) = self.question() else {
            return;
        };
        match input {
            Input::Confirm | Self::CHECK => self.go_on(out),
            Input::Choose(choice) => self.audition(choice, out),
            Self::COMPARE => self.compare(out),
            Self::ARPEGGIO => self.sound(Playlist::default().arpeggiated(&question), out),
            _ => drop(self.replay(input, out)),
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
        (self.phase, self.playing, self.other) = (Phase::Marked, Playing::default(), None);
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
    pub fn finish(&mut self, out: &mut Effects) {
        (self.phase, self.countdown, self.playing) = (Phase::Over, None, Playing::default());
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
            self.replay(Input::Replay, out);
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

    /// Returns whether `input` asked for something that there is to hear.
    fn replay(&mut self, input: Input, out: &mut Effects) -> bool {
        let Some(question) = self.question() else {
            return false;
        };
        let list = Playlist::default();
        let list = match input {
            Input::Replay => list.context(&question).asked(&question),
            Input::ReplayContext => list.context(&question),
            Input::ReplayPart(index) => list.part(&question, index),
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
