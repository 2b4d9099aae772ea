//! The delay.

use dsp::{DelayTime, Midi, Patch, Phrase, Role};
use ears::{is_silence, peak, steepest};

use crate::rig::{Rig, SOFT, difference_db, note, song};

const ECHOING: Patch = Patch {
    delay_percent: 50.0,
    delay_time: DelayTime::Eighth,
    delay_feedback_percent: 60.0,
    ..SOFT
};

fn blip(rig: &mut Rig) -> &mut Rig {
    rig.press([69]).run(2000);
    rig.lift(69)
}

#[test]
fn echoes_fall_on_the_beat_to_the_sample_left_and_right_by_turns() {
    for (delay_time, tempo, samples) in [
        (DelayTime::Eighth, None, 12_000),
        (DelayTime::DottedEighth, Some(135.0), 16_000),
        // Six seconds do not fit, and half of that is still in time.
        (DelayTime::Half, Some(20.0), 144_000),
    ] {
        let mut rig = Rig::new(Patch {
            delay_time,
            ..ECHOING
        });
        rig.engine
            .set_transport(tempo.and_then(|tempo| song(tempo, 0.0)));
        blip(&mut rig).run(3 * samples + 2000);
        let sides = [&rig.right, &rig.left];
        for (echo, level) in [(1, 0.5), (2, 0.3), (3, 0.18)] {
            let wanted = Vec::from_iter(rig.left[..3000].iter().map(|it| it * level));
            let at = |side: usize| &sides[side % 2][echo * samples..][..3000];
            assert!(
                difference_db(at(echo), &wanted) < -70.0,
                "{delay_time:?} {echo}"
            );
            assert!(peak(at(echo + 1)) < 1e-4);
        }
    }
}

#[test]
fn it_rings_on_when_turned_off_and_ends_in_exact_silence_with_nothing_kept() {
    let mut rig = Rig::new(ECHOING);
    blip(&mut rig).run(1000);
    rig.engine.set_patch(&Patch {
        delay_percent: 0.0,
        ..ECHOING
    });
    assert!(peak(&rig.seconds(1.0)[24_000..]) > 0.01);
    rig.seconds(5.0);
    assert!(is_silence(rig.run(512)) && rig.remote.monitor().silent);

    let mut rig = Rig::new(ECHOING);
    blip(&mut rig).seconds(1.0);
    rig.engine.reset();
    let again = blip(&mut rig).seconds(1.0).to_vec();
    assert!(again == blip(&mut Rig::new(ECHOING)).seconds(1.0));
}

#[test]
fn a_new_time_or_all_sound_off_does_not_click() {
    let mut rig = Rig::new(Patch {
        delay_feedback_percent: 0.0,
        ..ECHOING
    });
    let usual = steepest(rig.press([48]).seconds(0.2));
    for tempo in [111.0, 187.0, 64.0, 300.0] {
        rig.seconds(0.21);
        rig.engine.set_transport(song(tempo, 0.0));
    }
    rig.seconds(0.2);
    rig.midi(Midi::AllSoundOff).seconds(0.3);
    assert!(steepest(&rig.left) < 1.7 * usual);
    assert!(is_silence(rig.seconds(0.5)));
}

#[test]
fn a_note_that_follows_all_sound_off_at_once_has_its_echo_with_no_click() {
    let mut rig = Rig::new(ECHOING);
    let usual = steepest(rig.press([48]).seconds(0.1));
    rig.midi(Midi::AllSoundOff).press([48]).seconds(0.2);
    let echo = rig.midi(Midi::AllNotesOff).seconds(0.3);
    assert!(peak(&echo[4800..]) > 0.05 && steepest(&echo[1200..]) < 0.7 * usual);
}

#[test]
fn the_games_sounds_do_not_echo() {
    for role in [Role::Question, Role::Effect] {
        let mut rig = Rig::new(ECHOING);
        rig.remote
            .play(&Phrase::new(role, ECHOING, 120.0, [note(69, 0.0, 0.1)]));
        assert!(peak(rig.seconds(0.24)) > 0.05 && peak(rig.seconds(0.5)) < 1e-4);
    }
}
