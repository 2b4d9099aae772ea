//! Hippo Teeth's art, and its rules and controls in words.

use game::Kind;
use game::hippo_teeth::Expression;

use super::figures;
use super::hippo::{self, LCD, SIZE};
use crate::canvas::Canvas;
use crate::games::cover::{Cover, WHOLE_POSTER};
use crate::games::frame::Guide;

pub(crate) const COVER: Cover = Cover {
    kind: Kind::HippoTeeth,
    tagline: ["Spray the worm before", "it eats the hippo's teeth"],
    poster,
};

const CLASSIC: Guide<'_> = Guide {
    title: Kind::HippoTeeth.name(),
    lines: [
        "A worm is eating a tooth! Stand under it and spray.",
        "The tongue blocks your spray.",
        "Spray another tooth, and the tongue comes over to you.",
    ],
    keyboard: "Left and right move; Return, Space or up sprays. 1, 2 and 3 go to a tooth and spray \
        it. By ear, R replays the worm and K the key. P pauses.",
    gamepad: "Move with the pad or stick and press fire. Start pauses.",
    midi: "Play a tooth's chord, in any octave or inversion, to go there and spray.",
};

const BY_EAR: Guide<'_> = Guide {
    lines: [
        "The worm is hiding. Listen: it plays its tooth's sound.",
        "Spray that tooth. Only your first spray can score.",
        "A wrong spray hurts the tooth that it hits.",
    ],
    ..CLASSIC
};

pub(super) fn guide(by_ear: bool, is_set_work: bool) -> Guide<'static> {
    let mut guide = if by_ear { BY_EAR } else { CLASSIC };
    if is_set_work {
        guide.lines[1] = "Spray that tooth. Only your first spray counts.";
    }
    guide
}

fn poster(canvas: &Canvas) {
    canvas.rounded(WHOLE_POSTER, 10.0, LCD);
    let without_chin = canvas.rect([0.0, 6.0, 300.0, 240.0]);
    let display = Canvas::fit(&canvas.clipped(WHOLE_POSTER).painter, without_chin, SIZE);
    hippo::head(&display, Expression::Worried, 0);
    for (tooth, rows) in [4, 3, 4].into_iter().enumerate() {
        hippo::tooth(&display, tooth, rows);
    }
    figures::tongue(&display, 2, true);
    figures::worm(&display, 1, 3, 0);
    figures::cloud(&display, 1, 2, true);
}
