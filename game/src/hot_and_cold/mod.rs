//! Hot and Cold: find four hidden symbols, which sound as a chord progression.

mod code;
mod cursor;
mod hint;
mod options;
mod set;
mod signs;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use code::{Code, Mark, SLOTS, SYMBOLS};
pub use cursor::Cursor;
pub use options::{Level, Options};
pub use signs::Sign;

use crate::Dice;
use crate::activity::{Activity, Effects};
use crate::chords::Chord;
use crate::cue::{Jingle, Passage, Reveal};
use crate::input::{Action, Input};
use crate::record::RecordTable;
use crate::replays::Replays;
use crate::subject::{key_for, played_item};
use crate::theory::Key;
use crate::topic::{Attempt, Item, Question, Step};
use hint::Search;
use view::Sounding;

pub const TURNS: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub guess: Code,
    pub mark: Mark,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HotAndCold {
    options: Options,
    key: Key,
    /// What each symbol sounds as.
    items: Vec<Item>,
    secret: Code,
    rows: Vec<Row>,
    draft: [Option<usize>; SLOTS],
    cursor: Cursor,
    /// How often the secret has been replayed at a cost.
    listens: u32,
    hinted: bool,
    counting: bool,
    /// Set once the ending has been played, so that a replay does not bring it back.
    celebrated: bool,
    #[serde(skip)]
    search: Option<Search>,
    #[serde(skip)]
    sounding: Option<Sounding>,
    #[serde(skip)]
    is_set_work: bool,
    /// Of set work, until the first guess.
    #[serde(skip)]
    replays: Option<Replays>,
}

impl HotAndCold {
    /// Without a `key`, the original is in C and the by-ear game in any key.
    pub fn new(options: Options, key: Option<Key>, mut dice: Dice) -> Self {
        let items = options.items(&mut dice);
        let any_key = dice.pick(&Key::MAJORS).filter(|_| options.by_ear);
        let mut secret = [(); SLOTS].map(|()| dice.below(items.len()));
        if options.starts_on_tonic() {
            secret[0] = 0;
        }
        let key = key.or(any_key).unwrap_or(Key::C_MAJOR);
        Self {
            options,
            key: key_for(&items, key.pitch_class()),
            items,
            secret,
            rows: Vec::new(),
            draft: [None; SLOTS],
            cursor: Cursor::Symbol(0),
            listens: 0,
            hinted: false,
            counting: false,
            celebrated: false,
            search: None,
            sounding: None,
            is_set_work: false,
            replays: None,
        }
    }

    fn question(&self, symbols: &[usize]) -> Question {
        let items: Vec<_> = symbols.iter().map(|&symbol| self.items[symbol]).collect();
        Question::sequence(&items, self.key)
    }

    /// Every code that this level could have dealt.
    fn codes(&self) -> impl Iterator<Item = Code> {
        code::all(self.items.len()).filter(|code| code[0] == 0 || !self.options.starts_on_tonic())
    }

    fn possible(&self) -> impl Iterator<Item = Code> {
        self.codes().filter(|&code| {
            let mut rows = self.rows.iter();
            rows.all(|row| Mark::of(row.guess, code) == row.mark)
        })
    }

    /// Puts `symbol` in the first empty slot. Returns whether there was one.
    fn enter(&mut self, symbol: usize, out: &mut Effects) -> bool {
        let Some(slot) = self.next_slot().filter(|_| symbol < self.items.len()) else {
            return false;
        };
        self.draft[slot] = Some(symbol);
        self.cursor = match self.guess() {
            Some(_) => Cursor::Answer(true),
            None => Cursor::Symbol(symbol),
        };
        let asks = if self.guess().is_some() {
            " Is that your guess?"
        } else {
            ""
        };
        out.announce(format!("Slot {} filled.{asks}", slot + 1));
        true
    }

    fn choose(&mut self, symbol: usize, out: &mut Effects) {
        // By ear, trying the chords one by one would turn naming them into comparing them.
        if self.enter(symbol, out) && !self.options.by_ear {
            self.sounding = None;
            out.play(Passage::new(self.question(&[symbol]).steps, Reveal::Notes));
        }
    }

    fn clear_slot(&mut self, slot: usize) {
        if let Some(symbol) = self.draft.get_mut(slot) {
            self.cursor = Cursor::Symbol(symbol.take().unwrap_or(0));
        }
    }

    fn answer(&mut self, yes: bool, out: &mut Effects) {
        let Some(guess) = self.guess() else { return };
        self.draft = [None; SLOTS];
        self.cursor = Cursor::Symbol(0);
        if !yes {
            return;
        }
        if self.options.by_ear && self.rows.is_empty() && !self.hinted {
            let given = usize::from(self.options.starts_on_tonic());
            out.attempts.extend((given..SLOTS).map(|slot| {
                let [asked, answered] = [self.secret, guess].map(|code| self.items[code[slot]]);
                Attempt::new(asked, answered, self.items.len())
            }));
        }
        let mark = Mark::of(guess, self.secret);
        self.rows.push(Row { guess, mark });
        self.replays = None;
        self.search = None;
        out.announce(format!("{} hot, {} warm.", mark.hot, mark.warm));
        if self.is_over() {
            out.announce(self.verdict());
            self.play_ending(out);
        } else {
            self.play_row(self.rows.len() - 1, out);
        }
    }

    fn play_row(&mut self, row: usize, out: &mut Effects) {
        if let Some(Row { guess, .. }) = self.rows.get(row) {
            out.play(Passage::new(self.question(guess).steps, Reveal::Notes));
            self.sounding = Some(Sounding::Row(row));
        }
    }

    fn play_secret(&mut self, with_cadence: bool, out: &mut Effects) {
        let mut question = self.question(&self.secret);
        if !with_cadence {
            question.context.clear();
        }
        let reveal = if self.is_over() {
            Reveal::Notes
        } else {
            Reveal::Nothing
        };
        out.play(Passage::whole(&question, reveal));
        self.sounding = Some(Sounding::Secret {
            first_step: question.context.len(),
        });
    }

    fn play_ending(&mut self, out: &mut Effects) {
        self.play_secret(false, out);
        if self.options.by_ear && self.rows[0].guess != self.secret {
            // The first guess follows, so that the ear can tell where it went astray.
            self.sounding = Some(Sounding::SecretBeforeFirstGuess);
        }
    }

    fn play_first_guess(&mut self, out: &mut Effects) {
        let rest = Step::rest(1.0);
        let guess = self.question(&self.rows[0].guess).steps;
        out.play(Passage::new([rest].into_iter().chain(guess), Reveal::Notes));
        self.sounding = Some(Sounding::FirstGuessAfterSecret);
    }

    fn replay(&mut self, out: &mut Effects) {
        if self.is_over() {
            self.play_ending(out);
        } else if !self.options.by_ear {
            self.play_row(self.rows.len().saturating_sub(1), out);
        } else if !matches!(self.sounding, Some(Sounding::Secret { .. }))
            && self.replays.as_mut().is_none_or(Replays::take)
        {
            self.listens = self.listens.saturating_add(1);
            self.play_secret(false, out);
        }
    }

    fn confirm(&mut self, out: &mut Effects) {
        match self.cursor {
            Cursor::Symbol(symbol) => self.choose(symbol, out),
            Cursor::Answer(yes) => self.answer(yes, out),
            Cursor::Slot(slot) => self.clear_slot(slot),
            Cursor::Row(row) => self.play_row(row, out),
        }
    }
}

impl Activity for HotAndCold {
    fn resume(&mut self, out: &mut Effects) {
        self.sounding = None;
        if self.options.by_ear && !self.is_over() {
            self.play_secret(true, out);
        }
    }

    fn handle(&mut self, input: Input, out: &mut Effects) {
        match input.action {
            Action::Replay => self.replay(out),
            Action::ReplayPart(row) => self.play_row(row, out),
            Action::ReplayContext => {
                self.sounding = None;
                out.play(Passage::new(self.question(&[0]).context, Reveal::Notes));
            }
            _ if self.is_over() => {}
            Action::Move(direction) => self.cursor = self.moved_cursor(direction),
            Action::Confirm => self.confirm(out),
            Action::Choose(symbol) => self.choose(symbol, out),
            Action::EraseAt(slot) => self.clear_slot(slot),
            Action::Submit => self.answer(true, out),
            Action::EraseAll => self.answer(false, out),
            Action::Erase => {
                if let Some(last) = self.draft.iter().rposition(Option::is_some) {
                    self.clear_slot(last);
                }
            }
            Action::Count => {
                self.counting = !self.counting;
                if let Some(count) = self.possible_secrets() {
                    out.announce(format!("{count} secrets are possible."));
                }
            }
            Action::Hint if self.search.is_none() && !self.is_being_marked() => {
                self.hinted = true;
                self.search = Some(Search::new(
                    self.codes().collect(),
                    self.possible().collect(),
                ));
            }
            _ => {}
        }
    }

    fn take_chord(&mut self, chord: &Chord, out: &mut Effects) -> bool {
        let symbol = played_item(&self.items, self.key, chord).filter(|_| !self.is_over());
        symbol.is_some_and(|symbol| self.enter(symbol, out))
    }

    fn tick(&mut self, out: &mut Effects) {
        if let Some(hint) = self.search.as_mut().and_then(Search::advance) {
            self.search = None;
            self.draft = hint.map(Some);
            self.cursor = Cursor::Answer(true);
            out.announce("The hint is in the slots. Is that your guess?");
        }
    }

    fn heard(&mut self, out: &mut Effects) {
        if self.sounding.take() == Some(Sounding::SecretBeforeFirstGuess) {
            self.play_first_guess(out);
        } else if self.is_over() && !std::mem::replace(&mut self.celebrated, true) {
            let ending = if self.is_won() {
                Jingle::Win
            } else {
                Jingle::Lose
            };
            out.jingle(ending(self.key));
        }
    }

    fn is_running(&self) -> bool {
        self.search.is_some()
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.rows.len() >= TURNS
    }

    fn replays_left(&self) -> Option<u32> {
        self.replays?.left()
    }

    fn record_table(&self) -> Option<RecordTable> {
        self.options.record_table()
    }

    /// Only a game won without a hint has one.
    fn result(&self) -> Option<u32> {
        let turns = self.rows.len() as u32;
        (self.is_won() && !self.hinted).then(|| {
            if self.options.by_ear {
                self.score()
            } else {
                turns
            }
        })
    }

    fn is_coherent(&self) -> bool {
        let symbols = self.items.len();
        let guesses = self.rows.iter().flat_map(|row| row.guess);
        let mut used = guesses
            .chain(self.secret)
            .chain(self.draft.into_iter().flatten());
        (2..=SYMBOLS.len()).contains(&symbols)
            && self
                .items
                .iter()
                .all(|it| it.topic() == self.items[0].topic())
            && self.rows.len() <= TURNS
            && used.all(|symbol| symbol < symbols)
            && self.possible().any(|code| code == self.secret)
            && self.cursor_is_on_board()
    }
}
