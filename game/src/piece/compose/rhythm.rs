//! A rhythm, drawn a beat at a time.

use std::collections::BTreeSet;
use std::ops::Range;

use super::outline::Outline;
use crate::Dice;
use crate::piece::{Cell, Style};
use crate::score::{Bars, Length, Metre, Tone};

/// Draws of a whole rhythm, after which the last one stands.
const TRIES: usize = 200;
/// At the least, but for the last.
const NOTES_A_BAR: usize = 2;

/// One that has the `wanted` cell in it, and is no mere pulse.
pub(super) fn draw(
    outline: &Outline,
    cells: &[Cell],
    wanted: Option<Cell>,
    style: &Style,
    dice: &mut Dice,
) -> Vec<Tone> {
    let mut tones = Vec::new();
    for attempt in 0..TRIES {
        let beats = beats(outline, cells, style, dice);
        tones = sounded(&beats, outline);
        let is_wanted = |it: &Beat| Some(it.cell) == wanted && !it.is_in_an_ending;
        // A cell may have no place in this metre.
        let has_wanted = wanted.is_none() || attempt > TRIES / 4 || beats.iter().any(is_wanted);
        let has_enough = tones.len() + 1 >= NOTES_A_BAR * usize::from(outline.bars.count);
        if has_wanted && has_enough && is_uneven(&tones, outline.bars, style) {
            break;
        }
    }
    tones
}

/// `cells` from the first downbeat on, with a rest wherever a beat does not start with a note.
pub(super) fn plain(cells: &[Cell], bars: Bars) -> Vec<Tone> {
    let tones = cells.iter().zip(bars.beats()).flat_map(|(cell, beat)| {
        let onsets = BTreeSet::from_iter(cell.onsets(beat.clone()));
        between(&onsets, &BTreeSet::from([beat.end]))
    });
    tones.collect()
}

/// `tones`, with one that is held through `place` struck again there.
pub(super) fn struck_at(tones: &[Tone], place: Length) -> Vec<Tone> {
    let onsets = tones.iter().map(|tone| tone.start).chain([place]);
    between(&onsets.collect(), &tones.iter().map(Tone::end).collect())
}

/// The commoner a cell is in music, the more often it is drawn.
fn draw_cell(cells: &[Cell], beat: Length, dice: &mut Dice) -> Cell {
    let weight = |cell: Cell| match (cell, beat) {
        (Cell::TA | Cell::TI_TI, Length::CROTCHET) => 5,
        (Cell::TRI_O_LA | Cell::TA_TI, Length::DOTTED_CROTCHET) => 5,
        (Cell::TA | Cell::REST | Cell::REST_TI, _) => 3,
        (Cell::TRI_O_LA, _) => 1,
        _ => 2,
    };
    let tickets = (cells.iter()).flat_map(|&cell| std::iter::repeat_n(cell, weight(cell)));
    dice.pick(&Vec::from_iter(tickets)).unwrap_or(Cell::TA)
}

struct Beat {
    span: Range<Length>,
    cell: Cell,
    /// The note before sounds on into it.
    is_held_into: bool,
    is_in_an_ending: bool,
}

fn beats(outline: &Outline, cells: &[Cell], style: &Style, dice: &mut Dice) -> Vec<Beat> {
    let (bars, mut beats) = (outline.bars, Vec::<Beat>::new());
    for span in bars.beats() {
        let (start, bar) = (span.start, bars.bar_of(span.start));
        let ending = outline.ending_over(start);
        let model_start = start - bars.metre.bar() * (bar - outline.models[bar]) as i32;
        let model = beats.iter().find(|it| it.span.start == model_start);
        let (cell, is_held_into) = match (ending, model) {
            (Some(ending), _) if ending < start => (Cell::REST, true),
            (Some(_), _) => (Cell::TA, false),
            _ if start < bars.upbeat => (Cell::TA, false),
            (None, Some(model)) => (model.cell, model.is_held_into),
            (None, None) => {
                let before = beats.last().filter(|_| start > bars.upbeat);
                next_cell(&span, before.map(|it| it.cell), cells, bars, style, dice)
            }
        };
        beats.push(Beat {
            span,
            cell,
            is_held_into,
            is_in_an_ending: ending.is_some(),
        });
    }
    beats
}

/// And whether the note before is held into it.
fn next_cell(
    span: &Range<Length>,
    before: Option<Cell>,
    cells: &[Cell],
    bars: Bars,
    style: &Style,
    dice: &mut Dice,
) -> (Cell, bool) {
    let (place, length) = (bars.place_in_bar(span.start), span.end - span.start);
    let is_strong = place == Length::ZERO || Some(place) == bars.metre.middle();
    // As a minim or a dotted crotchet, with no tie.
    let lengthens = before == Some(Cell::TA) && !is_strong;
    let may_be_silent = |cell: Cell, before: Cell| match cell {
        _ if before == Cell::REST || before.ends_hurriedly() => false,
        _ if lengthens || style.syncopates => true,
        Cell::REST => style.has_rests && place != Length::ZERO,
        _ => false,
    };
    // Engravers differ on which beats of five-four share a beam, so no two in a row are divided.
    let must_be_plain = bars.metre == Metre::FIVE_FOUR
        && place != Length::ZERO
        && before.is_some_and(Cell::is_divided);
    let may_come = |cell: &Cell| {
        cell.fits(length, bars.metre)
            && !(must_be_plain && cell.is_divided())
            && (cell.starts_on_the_beat() || before.is_some_and(|it| may_be_silent(*cell, it)))
    };
    let candidates = Vec::from_iter(cells.iter().copied().filter(may_come));
    let cell = draw_cell(&candidates, length, dice);
    let may_hold = lengthens || style.syncopates;
    (cell, may_hold && (!style.has_rests || dice.chance(3, 4)))
}

fn sounded(beats: &[Beat], outline: &Outline) -> Vec<Tone> {
    let bars = outline.bars;
    let onsets = beats.iter().flat_map(|it| it.cell.onsets(it.span.clone()));
    let mut onsets = BTreeSet::from_iter(onsets);
    if let [first_ending, _] = outline.endings[..] {
        // The second phrase has an upbeat if the first has.
        onsets.insert(bars.metre.bar() * (bars.bar_of(first_ending) as i32 + 1));
    }
    let stops = beats.iter().filter(|beat| !beat.is_held_into);
    let stops = stops.map(|beat| beat.span.start).chain([bars.length()]);
    between(&onsets, &stops.collect())
}

/// A tone from each onset to the next, or to a stop that comes sooner.
fn between(onsets: &BTreeSet<Length>, stops: &BTreeSet<Length>) -> Vec<Tone> {
    let tone = |&start: &Length| {
        let ends = onsets.union(stops).find(|&&place| place > start)?;
        Some(Tone {
            start,
            length: *ends - start,
            pitch: None,
        })
    };
    onsets.iter().filter_map(tone).collect()
}

/// A rhythm to tap must be far from any steady pulse, or tapping without thought would earn marks.
fn is_uneven(tones: &[Tone], bars: Bars, style: &Style) -> bool {
    let onsets = BTreeSet::from_iter(tones.iter().map(|tone| tone.start.ticks()));
    let last = onsets.last().copied().unwrap_or(0);
    let least_slips = match style.form.is_tapped() {
        true => (onsets.len() / 3 + 1).max(2),
        false => 1,
    };
    let beat = bars.metre.beat().ticks();
    let mut gaps = [2 * beat, 3 * beat / 2, beat, beat / 2, beat / 3, beat / 4].into_iter();
    gaps.all(|gap| {
        [0, gap / 2].into_iter().all(|late| {
            let pulse = ((bars.upbeat.ticks() + late) % gap..=last).step_by(gap as usize);
            let pulse = BTreeSet::from_iter(pulse);
            // A missed note and an extra tap may be one slip between them.
            let met = onsets.intersection(&pulse).count();
            onsets.len().max(pulse.len()) - met >= least_slips
        })
    })
}
