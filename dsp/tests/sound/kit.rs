//! How the drum kit is played.

use dsp::{Instrument, KIT, Midi, Patch};
use ears::{db, is_silence, peak, rms};

use crate::rig::{Rig, difference_db};

const DRUMS: Patch = Patch {
    instrument: Instrument::Kit,
    ..Patch::PLAIN
};

const CLOSED_HAT: u8 = 42;
const OPEN_HAT: u8 = 46;
const CRASH: u8 = 49;

#[test]
fn each_drum_is_its_own_patch_played_to_the_end_however_short_its_note() {
    for drum in KIT {
        let mut rig = Rig::new(DRUMS);
        rig.press([drum.key]).lift(drum.key).run(4800);
        let own = Patch {
            hard_restart: true,
            room_percent: 0.0,
            ..drum.patch
        };
        let gain = (1.0 - drum.pan).sqrt();
        let mut alone = Rig::new(own);
        let wanted = Vec::from_iter(
            alone
                .press([drum.note])
                .run(4800)
                .iter()
                .map(|it| it * gain),
        );
        assert!(difference_db(&rig.left, &wanted) < -60.0, "{}", drum.name);
    }
    assert!(is_silence(Rig::new(DRUMS).press([0]).run(4800)));
}

#[test]
fn a_closed_hat_cuts_an_open_one_and_leaves_a_cymbal() {
    let cut_db = |key| {
        let [alone, followed] = [None, Some(CLOSED_HAT)].map(|next| {
            let mut rig = Rig::new(DRUMS);
            rig.press([key]).run(2400);
            rms(&rig.press(next).run(9600)[7200..])
        });
        db(followed / alone)
    };
    assert!(cut_db(OPEN_HAT) < -40.0 && cut_db(CRASH).abs() < 0.1);
}

#[test]
fn every_drum_at_once_ends_by_itself_and_a_choke_ends_one_sooner() {
    let mut rig = Rig::new(DRUMS);
    for drum in KIT {
        rig.press([drum.key]).run(100);
    }
    rig.seconds(8.0);
    assert!(rig.remote.monitor().silent);
    assert!(peak(rig.press([CRASH]).run(4800)) > 0.02);
    assert!(peak(rig.midi(Midi::Choke { note: CRASH }).settled(480)) < 1e-4);
}
