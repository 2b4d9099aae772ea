//! Makes up pieces, in C. Stored marks rest on the pieces that a seed gives, so nothing here may
//! change what a released level draws, and it is all whole numbers, which are alike everywhere.

mod change;
mod harmony;
mod melody;
mod outline;
mod rhythm;
mod search;

use std::ops::Range;

pub(crate) use change::Change;
use harmony::{Harmony, scale};
use melody::Setting;
use outline::{Outline, metre_for};

use super::{Cell, Form, Piece, Style};
use crate::Dice;
use crate::score::{Bars, Length, Line, Metre, Part, Score, Tone};
use crate::theory::{Clef, Interval, Key, Mode, Pitch};

const CELLS_BEATS_PER_MINUTE: u16 = 84;
/// A tempo lies within this many beats a minute of its style's.
const TEMPO_SPREAD: u16 = 6;
/// To hear a bar come round, and an ending.
const FEWEST_BARS: i32 = 3;
/// Draws of a tune, to find one that allows every change.
const TRIES: usize = 100;

/// `cells` in a row, as one bar.
pub(crate) fn cells(cells: &[Cell], is_compound: bool) -> Piece {
    let bars = Bars::new(Metre::with_beats(cells.len(), is_compound), 1);
    let score = for_drum(&rhythm::plain(cells, bars), bars);
    Piece::new(Form::Cells, score, CELLS_BEATS_PER_MINUTE)
}

/// A pattern for each of `pool`, of which `heard`'s is played. They are alike but for one beat, and
/// nothing in them depends on which is heard, so no pattern looks likelier than another.
pub(crate) fn pick(heard: Cell, pool: &[Cell], style: &Style, dice: &mut Dice) -> Piece {
    let bars = Bars::new(metre_for(pool, style, dice), style.bars);
    let mut struck = Vec::from_iter(pool.iter().copied().filter(|it| it.starts_on_the_beat()));
    // Plain beats between the others make it music.
    struck.extend([Cell::TA; 2]);
    dice.shuffle(&mut struck);
    let count = bars.beats().len();
    let frame = struck.into_iter().cycle().take(count - 1);
    let frame = Vec::from_iter(frame.chain([Cell::TA]));
    let place = 1 + dice.below(count - 2);
    let with = |&cell: &Cell| {
        let mut cells = frame.clone();
        cells[place] = cell;
        for_drum(&rhythm::plain(&cells, bars), bars)
    };
    Piece {
        patterns: pool.iter().map(with).collect(),
        ..Piece::new(Form::Pick, with(&heard), tempo(style, dice))
    }
}

/// To tap or to write.
pub(crate) fn rhythm(wanted: Cell, pool: &[Cell], style: &Style, dice: &mut Dice) -> Piece {
    let outline = Outline::new(metre_for(pool, style, dice), style.bars, style, dice);
    let tones = rhythm::draw(&outline, pool, Some(wanted), style, dice);
    let score = for_drum(&tones, outline.bars);
    Piece::new(style.form, score, tempo(style, dice))
}

/// A tune in `metre`. Its speed and its length in beats are drawn alike for every metre, so that
/// neither tells which it is.
pub(crate) fn counted(metre: Metre, beats: Range<i32>, style: &Style, dice: &mut Dice) -> Piece {
    let meant = metre.beat() * (beats.start + dice.below(beats.len()) as i32);
    let bar = metre.bar().ticks();
    // Rounded up or down by chance, so that long bars make it no longer and no shorter.
    let count = (meant.ticks() + dice.below(bar as usize) as i32) / bar;
    let outline = Outline::new(metre, count.max(FEWEST_BARS) as u8, style, dice);
    let mut cells = style.cells.to_vec();
    // A triplet would sound like compound time.
    cells.retain(|cell| !(metre.is_simple() && cell.is_in_thirds()));
    let tones = rhythm::draw(&outline, &cells, None, style, dice);
    let setting = setting(&outline, Mode::Major, style, dice);
    let tune = setting.tune(&tones, &scale(Mode::Major), None, dice);
    let score = in_c(&[(Clef::Treble, &tune)], outline.bars, Mode::Major);
    Piece::new(Form::Counted, score, tempo(style, dice))
}

/// A tune, and the same with `change`. The tune allows all of `pool`, so it hints at none.
pub(crate) fn changed(
    change: Change,
    pool: &[Change],
    mode: Mode,
    style: &Style,
    dice: &mut Dice,
) -> Piece {
    let count = (pool.iter().map(|it| it.bar() + 1)).fold(style.bars, u8::max);
    let degrees = &scale(mode)[..if style.widest_leap > 2 { 7 } else { 5 }];
    let mut tries = 0;
    let (tune, bars) = loop {
        let outline = Outline::new(metre_for(style.cells, style, dice), count, style, dice);
        let tones = rhythm::draw(&outline, style.cells, None, style, dice);
        let tune = setting(&outline, mode, style, dice).tune(&tones, degrees, None, dice);
        let allows = |it: &Change| !it.ways(&tune, outline.bars, mode, style).is_empty();
        tries += 1;
        if pool.iter().all(allows) || tries >= TRIES && allows(&change) {
            break (tune, outline.bars);
        }
    };
    let (clef, tempo) = (clef(style, dice), tempo(style, dice));
    let ways = change.ways(&tune, bars, mode, style);
    let heard = change::changed(&tune, ways[dice.below(ways.len())]);
    Piece {
        original: Some(in_c(&[(clef, &tune)], bars, mode)),
        ..Piece::new(style.form, in_c(&[(clef, &heard)], bars, mode), tempo)
    }
}

/// A tune of `degrees` to write down, over a bass if the style has one.
pub(crate) fn tune(
    wanted: Interval,
    degrees: &[Interval],
    mode: Mode,
    style: &Style,
    dice: &mut Dice,
) -> Piece {
    let outline = Outline::new(metre_for(style.cells, style, dice), style.bars, style, dice);
    let tones = rhythm::draw(&outline, style.cells, None, style, dice);
    let setting = setting(&outline, mode, style, dice);
    let tune = setting.tune(&tones, degrees, Some(wanted), dice);
    let score = match style.bass_cells {
        None => in_c(&[(clef(style, dice), &tune)], outline.bars, mode),
        Some(cells) => {
            let plain = Style::new(style.form, style.bars, style.metres);
            let tones = rhythm::draw(&outline, cells, None, &plain, dice);
            let tones = rhythm::struck_at(&tones, outline.dominant());
            let bass = setting.bass(&tones, &tune, dice);
            let parts = [(Clef::Treble, &tune[..]), (Clef::Bass, &bass)];
            in_c(&parts, outline.bars, mode)
        }
    };
    Piece::new(style.form, score, tempo(style, dice))
}

/// A few notes to sing, in one bar and with so many crotchets to each.
pub(crate) fn notes(above_c: &[Interval], crotchets: u8, mode: Mode, style: &Style) -> Piece {
    let beats = above_c.len() * usize::from(crotchets);
    let bars = Bars::new(Metre::with_beats(beats, false), 1);
    let length = Length::CROTCHET * crotchets.into();
    let tone = |(&interval, place): (&Interval, i32)| Tone {
        start: length * place,
        length,
        pitch: Some(Pitch::MIDDLE_C + interval),
    };
    let tones = Vec::from_iter(above_c.iter().zip(0..).map(tone));
    let score = in_c(&[(Clef::Treble, &tones)], bars, mode);
    Piece::new(style.form, score, style.beats_per_minute)
}

fn setting<'a>(outline: &'a Outline, mode: Mode, style: &Style, dice: &mut Dice) -> Setting<'a> {
    Setting {
        outline,
        harmony: Harmony::new(outline, mode, dice),
        mode,
        widest_leap: style.widest_leap,
    }
}

/// Even, so that in compound time it is a whole number of crotchets too.
fn tempo(style: &Style, dice: &mut Dice) -> u16 {
    style.beats_per_minute - TEMPO_SPREAD + 2 * dice.below(usize::from(TEMPO_SPREAD) + 1) as u16
}

fn clef(style: &Style, dice: &mut Dice) -> Clef {
    dice.pick(style.clefs).unwrap_or(Clef::Treble)
}

fn for_drum(tones: &[Tone], bars: Bars) -> Score {
    Score::for_drum(bars, Line::spelled(tones, bars))
}

fn in_c(parts: &[(Clef, &[Tone])], bars: Bars, mode: Mode) -> Score {
    let part = |&(clef, tones): &(Clef, &[Tone])| Part {
        clef: Some(clef),
        line: Line::spelled(tones, bars),
    };
    Score {
        bars,
        key: Some(Key::on(0, mode)),
        parts: parts.iter().map(part).collect(),
    }
}
