//! The game by voice, against simulated singers.

use super::*;
use crate::microphone::{Microphone, Moment, VoiceRange};
use crate::testing::{passages, send};

const GAMES: u64 = 20;
const BASS: VoiceRange = VoiceRange {
    lowest: 41,
    highest: 53,
};

fn tell(game: &mut HippoTeeth, microphone: Microphone) {
    game.follow(&Surroundings {
        microphone,
        voice_range: Some(BASS),
        ..Surroundings::default()
    });
}

fn new_game(level: VoiceLevel, seed: u64) -> HippoTeeth {
    let options = Options {
        mode: Mode::ByVoice(level),
        ..Options::default()
    };
    let mut game = HippoTeeth::new(options, &[], None, Dice::new(seed));
    tell(&mut game, Microphone::Open);
    game
}

/// Three ticks, and the five moments that come in that time. Passages take none.
fn advance(game: &mut HippoTeeth, mut pitch: impl FnMut(&HippoTeeth) -> Option<f32>) -> Effects {
    let mut out = Effects::default();
    for _ in 0..5 {
        let hz = pitch(game).map(|it| 440.0 * ((it - 69.0) / 12.0).exp2());
        let moment = Moment {
            hz,
            level_db: -30.0,
        };
        game.hear(Heard::Moment(moment), Duration::ZERO, &mut out);
    }
    (0..3).for_each(|_| game.tick(&mut out));
    game.heard(&mut out);
    out
}

fn hunting(level: VoiceLevel) -> HippoTeeth {
    let mut game = new_game(level, 1);
    while game.phase != Phase::Hunting {
        advance(&mut game, |_| None);
    }
    game
}

/// A singer is given the teeth's notes, the worm's, the seconds since the worm came and those since
/// the game began.
fn mean_score(level: VoiceLevel, singer: impl Fn([f32; 3], f32, f32, f32) -> Option<f32>) -> f32 {
    let score = |seed: u64| {
        let (mut game, mut hunted, mut time) = (new_game(level, seed), 0.0, seed as f32);
        while !game.is_over() {
            advance(&mut game, |game| {
                hunted = if game.phase == Phase::Hunting {
                    hunted + 0.01
                } else {
                    0.0
                };
                time += 0.01;
                let notes = game.notes_of_teeth(level).map(f32::from);
                singer(notes, notes[game.worm.tooth], hunted, time)
            });
        }
        game.score as f32
    };
    (0..GAMES).map(score).sum::<f32>() / GAMES as f32
}

#[test]
fn a_singer_and_a_child_score_far_more_than_a_slide_or_a_drone() {
    for level in [VoiceLevel::EchoLeaps, VoiceLevel::EchoSteps] {
        let singer = mean_score(level, |_, note, hunted, time| {
            (hunted > 0.6).then(|| note + 0.3 * (35.0 * time).sin())
        });
        let child = mean_score(level, |_, note, hunted, time| {
            let short_by = (3.0 - 3.0 * (hunted - 1.2)).max(0.4);
            (hunted > 1.2).then(|| note + 12.0 - short_by + 0.25 * (9.0 * time).sin())
        });
        let slides = [0.5, 1.0, 2.0, 6.0].map(|per_second| {
            mean_score(level, |[low, _, high], _, _, time| {
                let span = high - low + 2.0;
                Some(low - 1.0 + ((per_second * time) % (2.0 * span) - span).abs())
            })
        });
        let drone = mean_score(level, |notes, _, _, _| Some(notes[1]));
        let in_turn = mean_score(level, |notes, _, _, time| {
            Some(notes[(time / 1.5) as usize % 3])
        });
        println!(
            "{level:?}: singer {singer}, child {child}, slides {slides:?}, drone {drone}, \
            each in turn {in_turn}"
        );
        let deaf = slides.into_iter().fold(drone.max(in_turn), f32::max);
        assert!(child >= 12.0 && child >= 3.0 * deaf && singer >= 5.0 * deaf);
    }
}

#[test]
fn the_notes_move_but_stay_in_the_singers_range_and_nothing_sounds_in_a_hunt() {
    for level in VoiceLevel::ALL {
        let (mut game, mut keys) = (new_game(level, 3), Vec::new());
        while !game.is_over() {
            let was_hunting = game.may_spray();
            let note = |it: &HippoTeeth| Some(it.notes_of_teeth(level)[it.worm.tooth].into());
            let out = advance(&mut game, note);
            for note in passages(&out).into_iter().flat_map(|it| it.notes()) {
                assert!((BASS.lowest..=BASS.highest).contains(&note.midi_pitch));
                keys.push(game.key);
            }
            assert!(out.attempts.is_empty());
            assert!(out.cues.is_empty() || !was_hunting || !game.may_spray());
        }
        keys.dedup();
        assert!(keys.len() >= 4, "{keys:?}");
    }
}

#[test]
fn the_worm_does_not_eat_while_the_singer_cannot_be_heard() {
    let (mut game, out) = (hunting(VoiceLevel::EchoLeaps), &mut Effects::default());
    let teeth = game.teeth;
    game.hear(Heard::OwnSound, Duration::ZERO, out);
    (0..600).for_each(|_| game.tick(out));
    for microphone in [Microphone::Unavailable, Microphone::Off] {
        tell(&mut game, microphone);
        (0..100).for_each(|_| drop(advance(&mut game, |_| None)));
        assert_eq!((game.teeth, game.view().status), (teeth, "Waiting"));
    }
    tell(&mut game, Microphone::Open);
    let out = advance(&mut game, |_| None);
    assert_eq!(passages(&out)[0].notes().count(), TEETH);
    (0..20).for_each(|_| drop(advance(&mut game, |_| None)));
    assert_ne!(game.teeth, teeth);
}

#[test]
fn no_key_sprays_and_a_wrong_note_sprays_only_once() {
    let level = VoiceLevel::EchoSteps;
    let mut game = hunting(level);
    let [right, wrong] = [0, 1].map(|off| (game.worm.tooth + off) % TEETH);
    let notes = game.notes_of_teeth(level);
    send(&mut game, &[Action::Choose(right), Action::Confirm]);
    game.take_chord(&Chord::from(&notes[right..=right]), &mut Effects::default());
    assert_eq!(game.cloud, None);
    (0..100).for_each(|_| drop(advance(&mut game, |_| Some(notes[wrong].into()))));
    assert_eq!(game.teeth[wrong], Life::WHOLE_TOOTH.less(Life::WRONG_SPRAY));
}
