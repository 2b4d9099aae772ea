//! Hippo Teeth's rules and controls, in words.

use crate::games::HIPPO_TEETH;
use crate::games::frame::Guide;

const CLASSIC: Guide<'_> = Guide {
    title: HIPPO_TEETH.name,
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

pub(super) const SET_WORK: Guide<'_> = Guide {
    lines: [
        BY_EAR.lines[0],
        "Spray that tooth. Only your first spray counts.",
        BY_EAR.lines[2],
    ],
    ..CLASSIC
};

pub(super) fn guide(by_ear: bool) -> &'static Guide<'static> {
    if by_ear { &BY_EAR } else { &CLASSIC }
}
