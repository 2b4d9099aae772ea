//! A piece's form before it has notes: its bars, its phrases' endings, and which bars come again.

use crate::Dice;
use crate::piece::{Cell, Form, Style};
use crate::score::{Bars, Length, Metre};

/// Eight bars are a question and an answer that begin alike.
const PHRASE_BARS: usize = 4;

pub(super) struct Outline {
    pub bars: Bars,
    /// Where each phrase's last note is struck.
    pub endings: Vec<Length>,
    /// For each bar, the first that is like it.
    pub models: Vec<usize>,
}

impl Outline {
    pub(super) fn new(metre: Metre, count: u8, style: &Style, dice: &mut Dice) -> Self {
        let mut bars = Bars::new(metre, count);
        if style.has_upbeats && count > 1 && dice.chance(2, 3) {
            let is_long = metre.is_simple() && dice.chance(3, 4);
            bars.upbeat = if is_long {
                Length::CROTCHET
            } else {
                Length::QUAVER
            };
        }
        let count = usize::from(count);
        let has_two_phrases = count == 2 * PHRASE_BARS;
        let mut models = Vec::from_iter(0..count);
        for bar in 0..count - 1 {
            if has_two_phrases && matches!(bar, 4 | 5) {
                models[bar] = models[bar - PHRASE_BARS];
            } else if bar % PHRASE_BARS == 2 && dice.chance(1, 2) {
                models[bar] = models[bar - 2];
            }
        }
        let first_phrase = has_two_phrases.then_some(PHRASE_BARS - 1);
        let last_bars = first_phrase.into_iter().chain([count - 1]);
        let endings = last_bars.map(|bar| ending(bars, bar, style.form, dice));
        Self {
            bars,
            endings: endings.collect(),
            models,
        }
    }

    /// The beat before the last note, which always has the dominant.
    pub(super) fn dominant(&self) -> Length {
        let ending = self.endings[self.endings.len() - 1];
        self.bars.beat_around(ending - Length::of_ticks(1)).start
    }

    /// The ending whose note is still held at `place`.
    pub(super) fn ending_over(&self, place: Length) -> Option<Length> {
        let bar = self.bars.bar_of(place);
        let mut endings = self.endings.iter().copied();
        endings.find(|&ending| ending <= place && self.bars.bar_of(ending) == bar)
    }
}

/// On a downbeat where there is room for a bar of one note, and else on a later strong beat.
fn ending(bars: Bars, bar: usize, form: Form, dice: &mut Dice) -> Length {
    let (metre, beats) = (bars.metre, bars.metre.beats());
    let last_beat = beats[beats.len() - 1].start;
    let later = match bars.count {
        1 => last_beat,
        _ => metre.middle().unwrap_or(last_beat),
    };
    let may_be_bare = match form {
        // A change must be possible in every bar.
        Form::PlayedTwice | Form::AgainstScore => false,
        _ => bars.count > 2,
    };
    let is_bare = later + bars.upbeat >= metre.bar()
        || form == Form::Counted
        || may_be_bare && (metre.middle().is_none() || dice.chance(1, 2));
    bars.upbeat + metre.bar() * bar as i32 + if is_bare { Length::ZERO } else { later }
}

/// One of the style's metres that can hold all of `cells`, as a teacher may have chosen others.
pub(super) fn metre_for(cells: &[Cell], style: &Style, dice: &mut Dice) -> Metre {
    let metre = dice.pick(style.metres).unwrap_or(Metre::FOUR_FOUR);
    let has_halves = cells.iter().any(|cell| cell.is_in_halves());
    match style.metres.iter().all(|it| it.is_compound()) && has_halves {
        true => Metre::with_beats(metre.beats().len(), false),
        false => metre,
    }
}
