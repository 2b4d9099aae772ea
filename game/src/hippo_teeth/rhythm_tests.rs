//! The game on the beat, with its drums played out in time.

use std::collections::VecDeque;
use std::time::Duration;

use dsp::Drum;

use super::*;
use crate::cue::{Cue, Passage, Reveal};
use crate::tapping::Playhead;
use crate::testing::topic_levels;
use crate::time::TICKS_PER_SECOND;
use crate::topic::{Attempt, Topic};
use crate::{Kind, TopicLevel};

const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// Stands in for the session and the engine.
pub(crate) struct Drummer {
    pub(crate) game: HippoTeeth,
    pub(crate) attempts: Vec<Attempt>,
    /// Every passage that has been asked for.
    passages: Vec<Passage>,
    /// The tempo of each that is still to end, and the crotchet at which it will.
    to_end: VecDeque<(f64, f64)>,
    crotchets: f64,
    seconds: f64,
    song_tempo: Option<f64>,
}

impl Drummer {
    pub(crate) fn new(game: HippoTeeth) -> Self {
        let (attempts, passages, to_end) = Default::default();
        let mut drummer = Self {
            game,
            attempts,
            passages,
            to_end,
            crotchets: 0.0,
            seconds: 10.0,
            song_tempo: None,
        };
        drummer.with(HippoTeeth::resume);
        drummer
    }

    fn with(&mut self, act: impl FnOnce(&mut HippoTeeth, &mut Effects)) {
        let mut out = Effects::default();
        act(&mut self.game, &mut out);
        self.attempts.extend(out.attempts);
        for cue in out.cues {
            if matches!(cue, Cue::Passage(_) | Cue::Silence) {
                (self.to_end, self.crotchets) = Default::default();
            }
            if let Cue::Passage(passage) | Cue::Sequel(passage) = cue {
                let end = self.to_end.back().map_or(0.0, |it| it.1) + f64::from(passage.beats());
                self.to_end
                    .push_back((passage.tempo_bpm.unwrap().into(), end));
                self.passages.push(passage);
            }
        }
    }

    fn crotchet_seconds(&self) -> f64 {
        60.0 / self
            .song_tempo
            .or(self.to_end.front().map(|it| it.0))
            .unwrap_or(60.0)
    }

    fn crotchets_per_beat(&self) -> f64 {
        self.game.division().unwrap().beat().crotchets().into()
    }

    fn beats(&self) -> f64 {
        self.crotchets / self.crotchets_per_beat()
    }

    fn beat_seconds(&self) -> f64 {
        self.crotchet_seconds() * self.crotchets_per_beat()
    }

    fn tick(&mut self) {
        assert_eq!(self.to_end.len(), 2, "one bar plays, and one is ready");
        self.seconds += TICK_SECONDS;
        self.crotchets += TICK_SECONDS / self.crotchet_seconds();
        let [now, crotchet] = [self.seconds, self.crotchet_seconds()].map(Duration::from_secs_f64);
        self.game.follow(&Surroundings {
            playhead: Some(Playhead::new(now, self.crotchets, crotchet)),
            ..Surroundings::default()
        });
        if self.crotchets >= self.to_end[0].1 {
            self.to_end.pop_front();
            self.with(HippoTeeth::heard);
        }
        self.with(HippoTeeth::tick);
    }

    pub(crate) fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) && !self.game.is_over() {
            self.tick();
        }
    }

    /// Acts so many seconds after `beat`. The game is told at the next tick.
    fn act(&mut self, action: Action, beat: f64, late: f64) {
        self.until(|it| (it.beats() - beat) * it.beat_seconds() >= late);
        if !self.game.is_over() {
            let at = self.seconds - (self.beats() - beat) * self.beat_seconds() + late;
            self.with(|game, out| game.handle(action.at(Duration::from_secs_f64(at)), out));
        }
    }

    /// The first beat that leaves time to react.
    fn next_beat(&self) -> f64 {
        (self.beats() + 0.3 / self.beat_seconds()).ceil()
    }

    /// Sprays on the next beat, and waits for the cloud to end.
    pub(crate) fn spray(&mut self, tooth: usize, late: f64) {
        let beat = self.next_beat();
        self.act(Action::Choose(tooth), beat, late);
        self.until(|it| it.beats() > beat + 1.0);
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(self.game.view().pulse?.timing?.verdict)
    }
}

fn new_game(by_ear: bool, topic_level: Option<TopicLevel>, seed: u64) -> HippoTeeth {
    let slow = false;
    let options = Options {
        mode: Mode::by_ear_if(by_ear),
        slow,
        topic_level,
    };
    HippoTeeth::new(options, &[], None, Dice::new(seed))
}

fn started(by_ear: bool, level: u8, seed: u64) -> Drummer {
    let topic = Topic::RHYTHMS;
    Drummer::new(new_game(by_ear, Some(TopicLevel { topic, level }), seed))
}

fn hunting(by_ear: bool, level: u8, seed: u64) -> Drummer {
    let mut drummer = started(by_ear, level, seed);
    drummer.until(|it| it.game.phase == Phase::Hunting);
    drummer
}

/// The tooth whose cell the snare plays on one of a bar's two beats.
fn tooth_played(game: &HippoTeeth, bar: &Passage, beat: i32) -> Option<usize> {
    let division = game.division()?;
    let ticks = division.beat().ticks();
    let struck = |drum| {
        let hits = bar.hits().filter(|hit| hit.drum == drum);
        let places = hits.map(|hit| (24.0 * hit.start_beats).round() as i32 - beat * ticks);
        Vec::from_iter(places.filter(|place| (0..ticks).contains(place)))
    };
    assert_eq!(struck(Drum::Kick), [0]);
    let is_played = |&cell: &Item| {
        let onsets = division.written(cell).onsets();
        onsets.iter().map(|it| it.ticks()).eq(struck(Drum::Snare))
    };
    game.items
        .iter()
        .position(is_played)
        .filter(|_| struck(Drum::Hat).is_empty())
}

/// What a listener makes of the latest call.
fn tooth_called(drummer: &Drummer) -> usize {
    let mut bars = drummer.passages.iter().rev();
    let call = bars.find(|bar| bar.reveal == Reveal::Nothing).unwrap();
    let [first, second] = [0, 1].map(|beat| tooth_played(&drummer.game, call, beat).unwrap());
    assert_eq!(first, second);
    first
}

#[test]
fn a_spray_works_within_120_ms_of_the_beat_and_arrives_on_the_next() {
    use Verdict::{Early, Late, OnTheBeat};
    for (late, verdict) in [
        (-0.13, Early),
        (-0.11, OnTheBeat),
        (0.11, OnTheBeat),
        (0.13, Late),
    ] {
        for level in [1, 7] {
            let mut drummer = hunting(false, level, 1);
            (drummer.game.worm.tooth, drummer.game.tongue) = (0, 2);
            drummer.act(Action::Choose(0), 6.0, late);
            assert_eq!(drummer.verdict(), Some(verdict));
            drummer.until(|it| it.beats() > 6.9);
            let cloud = drummer.game.cloud.map(|cloud| cloud.height);
            assert_eq!(
                (cloud, drummer.game.score),
                ((verdict == OnTheBeat).then_some(3), 0)
            );
            drummer.until(|it| it.beats() > 7.0);
            assert_eq!(drummer.game.score, u32::from(verdict == OnTheBeat));
        }
    }
}

#[test]
fn a_press_counts_when_it_was_made_however_late_the_game_hears_of_it() {
    let mut drummer = hunting(false, 1, 1);
    drummer.until(|it| it.beats() > 6.55);
    drummer.act(Action::Confirm, 6.0, 0.0);
    assert_eq!(drummer.game.cloud.map(|cloud| cloud.height), Some(2));
}

#[test]
fn a_press_off_the_beat_jams_the_can_for_one_beat() {
    let mut drummer = hunting(false, 1, 1);
    let presses = [
        (6.0, 0.2),
        (7.0, 0.0),
        (8.0, -0.05),
        (8.0, 0.05),
        (9.0, -0.05),
    ];
    let verdicts = presses.map(|(beat, late)| {
        drummer.act(Action::Tap, beat, late);
        drummer.verdict().unwrap().word()
    });
    assert_eq!(verdicts[..3], ["Late", "Jammed", "On the beat"]);
    drummer.until(|it| it.beats() > 9.0);
    assert_eq!(drummer.game.cloud.map(|cloud| cloud.height), Some(0));
}

#[test]
fn the_game_steps_with_a_songs_tempo_and_its_window_narrows() {
    let mut drummer = started(false, 1, 1);
    drummer.song_tempo = Some(180.0);
    drummer.until(|it| it.seconds >= 14.01);
    let view = drummer.game.view();
    assert_eq!(
        (view.steps, view.pulse.unwrap().beats_per_minute),
        (48, 180)
    );
    drummer.act(Action::Confirm, 13.0, 0.09);
    assert_eq!(drummer.verdict(), Some(Verdict::Late));
}

#[test]
fn the_snare_answers_a_spray_with_its_tooths_cell_four_beats_later() {
    let mut drummer = hunting(false, 12, 1);
    drummer.act(Action::Note(52), 6.0, 0.0);
    drummer.act(Action::Note(48), 7.0, 0.1);
    for (beat, tooth) in [(9.0, None), (10.0, Some(2)), (11.0, Some(0)), (12.0, None)] {
        drummer.until(|it| it.beats() > beat);
        let bar = &drummer.passages[beat as usize / 2 - 1];
        assert_eq!(tooth_played(&drummer.game, bar, beat as i32 % 2), tooth);
        assert_eq!(drummer.game.view().pulse.unwrap().echo, tooth);
    }
}

#[test]
fn at_every_level_the_worm_calls_its_cell_in_time_and_the_drums_quicken() {
    for TopicLevel { level, .. } in topic_levels(|it| it == Topic::RHYTHMS) {
        let mut drummer = hunting(true, level, level.into());
        for _ in 0..11 {
            drummer.spray(tooth_called(&drummer), 0.0);
            drummer.until(|it| it.game.may_replay());
        }
        assert_eq!((drummer.game.score, drummer.attempts.len()), (11, 11));
        assert_eq!(drummer.game.view().pulse.unwrap().beats_per_minute, 98);
        assert!(drummer.game.is_coherent());
    }
}

#[test]
fn later_levels_have_teeth_of_their_own_cells() {
    let first = Topic::RHYTHMS.level(1).unwrap().items;
    for seed in 0..10 {
        assert!(
            !started(true, 12, seed)
                .game
                .items
                .iter()
                .any(|it| first.contains(it))
        );
    }
}

#[test]
fn a_replay_waits_for_a_bar_and_is_charged_once_and_a_pause_calls_again_for_nothing() {
    let mut drummer = hunting(true, 1, 1);
    drummer.game.replays = Replays::up_to(Some(2));
    let calls = |it: &Drummer| {
        it.passages
            .iter()
            .filter(|it| it.reveal == Reveal::Nothing)
            .count()
    };
    drummer.act(Action::Replay, 6.2, 0.0);
    drummer.act(Action::Replay, 6.4, 0.0);
    drummer.until(|it| it.beats() > 14.0);
    assert_eq!((calls(&drummer), drummer.game.replays_left()), (2, Some(1)));
    let eaten = drummer.game.worm.unseen_damage;
    drummer.with(HippoTeeth::resume);
    drummer.until(|it| it.beats() > 5.9);
    assert_eq!((calls(&drummer), drummer.game.replays_left()), (3, Some(1)));
    assert_eq!(drummer.game.worm.unseen_damage, eaten);
}

#[test]
fn by_ear_the_view_is_the_same_wherever_the_worm_is() {
    let mut drummers = [0, 1, 2].map(|tooth| {
        let mut game = started(true, 5, 1).game;
        game.worm.tooth = tooth;
        Drummer::new(game)
    });
    while drummers[0].beats() < 30.0 {
        let [first, second, third] = drummers.each_mut().map(|drummer| {
            drummer.tick();
            drummer.game.view()
        });
        assert!(first == second && first == third);
    }
}

#[test]
fn a_topic_that_no_tooth_can_hold_gives_the_original_game_and_no_saved_one() {
    for level in topic_levels(|it| !Kind::HippoTeeth.suits(it)) {
        let [mut game, original] = [Some(level), None].map(|it| new_game(true, it, 1));
        assert_eq!(
            (game.record_table(), game.items),
            (original.record_table(), original.items)
        );
        game.items = [level.topic.items()[0]; TEETH];
        assert!(!game.is_coherent());
    }
}

const GAMES: u64 = 40;

/// The mean score of a player whose every `turn` is to wait and press.
fn mean_score(by_ear: bool, turn: impl Fn(&mut Drummer, &mut Dice)) -> f64 {
    let score = |seed| {
        let (mut drummer, mut dice) = (hunting(by_ear, 5, seed), Dice::new(!seed));
        while !drummer.game.is_over() {
            turn(&mut drummer, &mut dice);
            drummer.until(|it| it.game.phase == Phase::Hunting);
        }
        f64::from(drummer.game.score)
    };
    (0..GAMES).map(score).sum::<f64>() / GAMES as f64
}

/// A hand that leads the beat by 40 ms, with a spread of 30.
fn steady(dice: &mut Dice) -> f64 {
    -0.04 + 0.06 * ((0..3).map(|_| dice.fraction()).sum::<f64>() - 1.5)
}

/// The worm's tooth, unless the tongue must first be lured from it.
fn best_tooth(drummer: &Drummer) -> usize {
    let game = &drummer.game;
    let is_blocked = !game.options.is_by_ear() && game.tongue == game.worm.tooth;
    (game.worm.tooth + usize::from(is_blocked)) % TEETH
}

/// Always knows the best tooth, and presses so many times a second with no regard to the beat.
fn masher(per_second: f64) -> impl Fn(&mut Drummer, &mut Dice) {
    move |drummer, dice| {
        let gap = (0.5 + dice.fraction()) / per_second;
        drummer.act(Action::Choose(best_tooth(drummer)), drummer.beats(), gap);
    }
}

#[test]
fn a_steady_player_thrives_and_a_masher_or_a_guesser_does_not() {
    let watcher = mean_score(false, |it, dice| it.spray(best_tooth(it), steady(dice)));
    let listener = mean_score(true, |it, dice| it.spray(tooth_called(it), steady(dice)));
    let guesser = mean_score(true, |it, dice| it.spray(dice.below(TEETH), steady(dice)));
    let [mashers, knowing_mashers] =
        [false, true].map(|by_ear| [3.0, 6.0, 12.0].map(|it| mean_score(by_ear, masher(it))));
    println!("watcher {watcher}, mashers {mashers:?}");
    println!("listener {listener}, guesser {guesser}, mashers {knowing_mashers:?}");
    assert!(watcher >= f64::from(WORMS_PER_BONUS) && listener >= 4.0 * guesser);
    assert!(mashers.iter().all(|score| watcher >= 5.0 * score));
    assert!(knowing_mashers.iter().all(|score| listener >= 5.0 * score));
}
