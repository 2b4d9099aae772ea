//! Simulated players, to show that each mode rewards the skill that it is meant to.

use std::collections::VecDeque;

use super::*;
use crate::input::Direction::{Left, Right};
use crate::testing::act;

const GAMES: u64 = 400;
const REACTION_TICKS: u32 = ticks(300);

/// Is asked at every tick what it does.
trait Player: FnMut(&HippoTeeth) -> Option<Action> {}
impl<P: FnMut(&HippoTeeth) -> Option<Action>> Player for P {}

/// Plays a game to its end, or to the first bonus stage of the original. Passages take no time,
/// since nothing happens while they sound.
fn play(by_ear: bool, seed: u64, mut player: impl Player) -> HippoTeeth {
    let mut game = tests::new_game(by_ear, None, seed);
    while !game.is_over() && (by_ear || !game.is_bonus()) {
        let mut out = Effects::default();
        game.tick(&mut out);
        game.heard(&mut out);
        if let Some(input) = player(&game) {
            act(&mut game, input, &mut out);
        }
    }
    game
}

fn bonus_rate<P: Player>(player: impl Fn(u64) -> P) -> f64 {
    let reached = (0..GAMES).filter(|&seed| play(false, seed, player(seed)).is_bonus());
    let rate = reached.count() as f64 / GAMES as f64;
    println!("reaches the bonus stage in {rate} of games");
    rate
}

fn mean_score<P: Player>(player: impl Fn(u64) -> P) -> f64 {
    let scores = (0..GAMES).map(|seed| play(true, seed, player(seed)).score);
    f64::from(scores.sum::<u32>()) / GAMES as f64
}

/// Sees that the cloud has gone, takes 300 ms to react, and then presses a key every 100 ms.
fn watcher(lures: bool) -> impl Player {
    let mut keys = VecDeque::new();
    move |game| {
        let view = game.view();
        if let (Some(worm), None, true) = (view.worm, view.cloud, keys.is_empty()) {
            let aside = if worm == 1 { 0 } else { 1 };
            let is_blocked = lures && view.tongue == Some(worm);
            let column = if is_blocked { aside } else { worm };
            let way = if column < view.vet { Left } else { Right };
            keys.extend((0..REACTION_TICKS).map(|_| None));
            for _ in 0..column.abs_diff(view.vet) {
                keys.push_back(Some(Action::Move(way)));
                keys.extend((1..ticks(100)).map(|_| None));
            }
            keys.push_back(Some(Action::Confirm));
        }
        keys.pop_front().flatten()
    }
}

/// Presses left, right or spray at random, six times a second.
fn masher(seed: u64) -> impl Player {
    let keys = [Action::Move(Left), Action::Move(Right), Action::Confirm];
    let mut dice = Dice::new(!seed);
    move |_| dice.pick(&keys).filter(|_| dice.chance(1, 10))
}

/// Sprays the tooth that `choose` names, the moment that spraying is possible.
fn deaf(mut choose: impl FnMut(&HippoTeeth) -> usize) -> impl Player {
    move |game| (game.may_replay() && game.cloud.is_none()).then(|| Action::Choose(choose(game)))
}

#[test]
fn a_player_who_lures_the_tongue_reaches_the_bonus_stage() {
    assert!(bonus_rate(|_| watcher(true)) >= 0.95);
}

#[test]
fn a_masher_seldom_does() {
    assert!(bonus_rate(masher) < 0.25);
}

#[test]
fn a_player_who_never_lures_hardly_ever_does() {
    assert!(bonus_rate(|_| watcher(false)) < 0.05);
}

#[test]
fn by_ear_a_listener_scores_five_times_the_best_deaf_strategy() {
    let listener = mean_score(|_| {
        let mut waited = 0;
        move |game: &HippoTeeth| {
            waited = if game.may_replay() { waited + 1 } else { 0 };
            let is_heard = |&item: &Item| game.worm.call.answer == [item];
            let heard = game.items.iter().position(is_heard);
            heard.filter(|_| waited == ticks(1000)).map(Action::Choose)
        }
    });
    let random = mean_score(|seed| {
        let mut dice = Dice::new(!seed);
        deaf(move |_| dice.below(TEETH))
    });
    let sweeping = mean_score(|_| deaf(|game| (game.vet + 1) % TEETH));
    let staying = mean_score(|_| deaf(|game| game.vet));
    println!("listener {listener}, random {random}, sweeping {sweeping}, staying {staying}");
    assert!(listener >= 5.0 * random.max(sweeping).max(staying));
}
