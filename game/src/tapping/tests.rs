use std::time::Duration;

use super::*;
use crate::Dice;

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

#[test]
fn a_tap_is_placed_by_the_tempo_that_it_was_made_in() {
    // From 120 a minute to 60, two seconds in.
    let truth = |time: f64| 2.0 * time.min(2.0) + (time - 2.0).max(0.0);
    for frame_rate in [10, 60, 240] {
        let mut playhead = Playhead::new(Duration::ZERO, 0.0, seconds(0.5));
        for frame in 1..=frame_rate * 5 / 2 {
            let time = f64::from(frame) / f64::from(frame_rate);
            let crotchet = seconds(if time < 2.0 { 0.5 } else { 1.0 });
            playhead.extend(&Playhead::new(seconds(time), truth(time), crotchet));
        }
        for time in [1.6, 1.85, 2.1, 2.5, 2.7] {
            let error = playhead.crotchets_at(seconds(time)) - truth(time);
            assert!(error.abs() < 0.002, "{frame_rate} at {time}: {error}");
        }
        assert_eq!(playhead.crotchet(), seconds(1.0));
    }
}

/// `taps` is given the time of each click, in seconds.
fn calibrate(taps: impl FnOnce(&[f64]) -> Vec<f64>) -> Stage {
    let mut calibration = Calibration::default();
    let passage = calibration.start();
    let crotchet = 60.0 / f64::from(passage.tempo_bpm.unwrap());
    let clicks = passage
        .hits()
        .map(|it| f64::from(it.start_beats) * crotchet);
    let mut taps = taps(&Vec::from_iter(clicks));
    taps.sort_by(f64::total_cmp);
    calibration.follow(Some(Playhead::new(Duration::ZERO, 0.0, seconds(crotchet))));
    for tap in taps {
        calibration.tap(Device::Keys, seconds(tap));
    }
    calibration.heard();
    calibration.stage()
}

fn uniform(dice: &mut Dice) -> f64 {
    dice.below(10_000) as f64 / 10_000.0
}

fn normal(dice: &mut Dice) -> f64 {
    (0..12).map(|_| uniform(dice)).sum::<f64>() - 6.0
}

#[test]
fn a_delay_is_found_despite_a_late_start_a_skipped_beat_a_stray_tap_and_bounces() {
    let dice = &mut Dice::new(1);
    for delay_ms in [-100, -30, 0, 120, 200, 375, 400, 500] {
        let mut errors_ms = Vec::from_iter((0..200).map(|_| {
            let stage = calibrate(|clicks| {
                // A spread of 4% of the beat.
                let tap = |click| click + f64::from(delay_ms) / 1000.0 + 0.03 * normal(dice);
                let mut taps = Vec::from_iter(clicks[3..].iter().map(tap));
                taps.remove(1 + dice.below(5));
                taps.extend([taps[2] + 0.015, clicks[3] + 4.0 * uniform(dice)]);
                taps
            });
            match stage {
                Stage::Over(Finding::Delay { delay_ms: it, .. }) => (it - delay_ms).abs(),
                _ => panic!("{delay_ms}: {stage:?}"),
            }
        }));
        errors_ms.sort_unstable();
        let [usual, rare, worst] = [100, 190, 199].map(|it| errors_ms[it]);
        assert!(
            usual <= 10 && rare <= 28 && worst <= 50,
            "{delay_ms}: {usual} {rare} {worst}"
        );
    }
}

#[test]
fn taps_that_keep_no_time_with_the_click_give_no_delay() {
    let (dice, unsteady) = (&mut Dice::new(2), Stage::Over(Finding::Unsteady));
    let mut at_random = || calibrate(|_| (0..20).map(|_| 16.0 * uniform(dice)).collect());
    assert!((0..200).all(|_| at_random() == unsteady));
    // As fast as can be, twice a click, and at tempos of one's own.
    for gap in [0.11, 0.375, 0.6, 0.7, 0.9] {
        let evenly = |_: &[f64]| (0..(15.0 / gap) as u32).map(|it| 1.0 + gap * f64::from(it));
        assert_eq!(calibrate(|it| evenly(it).collect()), unsteady, "{gap}");
    }
    let too_few = Stage::Over(Finding::TooFew);
    assert_eq!(calibrate(|clicks| clicks[..5].to_vec()), too_few);
}
