//! Hippo Teeth's art, and its rules and controls in words.

use egui::Context;
use game::Kind;
use game::hippo_teeth::{Expression, VoiceLevel};

use super::figures;
use super::hippo::{self, LCD, SIZE_PX};
use crate::canvas::Canvas;
use crate::games::cover::{Cover, WHOLE_POSTER};
use crate::games::frame::Guide;
use crate::handheld::is_touch;

pub(crate) const COVER: Cover = Cover {
    kind: Kind::HippoTeeth,
    tagline: ["Spray the worm before", "it eats the hippo's teeth"],
    poster,
};

pub(super) const GUIDE: Guide<'_> = Guide {
    title: Kind::HippoTeeth.name(),
    touch: "Touch a tooth to go there and spray it. Or move with ◀ and ▶ under one thumb, and spray \
        with the other.",
    keyboard: "Left and right move; Return, Space or up sprays. 1, 2 and 3 go to a tooth and spray \
        it. By ear, R replays the worm and K the key. P pauses.",
    gamepad: "Move with the pad or stick and press fire. Start pauses.",
    midi: "Play a tooth's chord, in any octave or inversion, to go there and spray.",
};

pub(super) const RHYTHM_GUIDE: Guide<'_> = Guide {
    touch: "Touch a tooth on the beat to go there and spray it. Or move with ◀ and ▶ at any time, \
        and spray on the beat. If you are always early or late, use Calibrate.",
    keyboard: "Left and right move at any time; Return, Space or up sprays on the beat. 1, 2 and 3 \
        go to a tooth and spray it. By ear, R has the worm call again. P pauses. If you are always \
        early or late, use Calibrate.",
    midi: "C3, D3 and E3 go to a tooth and spray it.",
    ..GUIDE
};

pub(super) const VOICE_GUIDE: Guide<'_> = Guide {
    touch: "Replay plays the worm's note again, and Teeth all three.",
    keyboard: "R plays the worm's note again, and K all three. P pauses.",
    gamepad: "Replay plays the worm's note again, and the key all three. Start pauses.",
    midi: "Only a voice sprays.",
    ..GUIDE
};

pub(super) fn voice_rules(level: VoiceLevel) -> [&'static str; 3] {
    [
        match level.is_echo() {
            true => "The worm plays its tooth's note. Sing it back, in any octave.",
            false => "Remember the three notes. Sing the worm's, in any octave.",
        },
        "The vet follows your voice. Hold the note to spray.",
        "A wrong spray hurts the tooth. Only your first can score.",
    ]
}

pub(super) fn rhythm_rules(by_ear: bool, is_set_work: bool) -> [&'static str; 3] {
    let jamming = "Off the beat, the can jams for a beat.";
    match by_ear {
        true => [
            "The worm hides, and drums its tooth's rhythm twice.",
            match is_set_work {
                true => "Spray that tooth on the beat. Only your first spray counts.",
                false => "Spray that tooth on the beat. Only your first spray can score.",
            },
            jamming,
        ],
        false => [
            "Spray the worm's tooth, on the beat of the drums.",
            jamming,
            "The tongue blocks you. Spray another tooth to lure it away.",
        ],
    }
}

pub(super) fn rules(ctx: &Context, by_ear: bool, is_set_work: bool) -> [&'static str; 3] {
    let scoring = match (is_touch(ctx), is_set_work) {
        (true, true) => "Touch that tooth. Only your first spray counts.",
        (true, false) => "Touch that tooth. Only your first spray can score.",
        (false, true) => "Spray that tooth. Only your first spray counts.",
        (false, false) => "Spray that tooth. Only your first spray can score.",
    };
    let aiming = match is_touch(ctx) {
        true => "A worm is eating a tooth! Touch the tooth to spray it.",
        false => "A worm is eating a tooth! Stand under it and spray.",
    };
    match by_ear {
        true => [
            "The worm is hiding. Listen: it plays its tooth's sound.",
            scoring,
            "A wrong spray hurts the tooth that it hits.",
        ],
        false => [
            aiming,
            "The tongue blocks your spray.",
            "Spray another tooth, and the tongue comes over to you.",
        ],
    }
}

fn poster(canvas: &Canvas) {
    canvas.rounded(WHOLE_POSTER, 10.0, LCD);
    let without_chin = canvas.rect([0.0, 6.0, 300.0, 240.0]);
    let display = Canvas::fit(&canvas.clipped(WHOLE_POSTER).painter, without_chin, SIZE_PX);
    hippo::head(&display, Expression::Worried, true);
    for (tooth, rows) in [4, 3, 4].into_iter().enumerate() {
        hippo::tooth(&display, tooth, rows);
    }
    figures::tongue(&display, 2, true);
    figures::worm(&display, 1, 3, 0);
    figures::cloud(&display, 1, 2, true);
}
