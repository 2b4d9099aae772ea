use super::functions::{FUNCTIONS, Function, SIX_MAJOR, SIX_MINOR};
use crate::topic::definition::{About, Definition, Frame, level};

pub(super) static TOPIC: Definition<Function> = Definition {
    about: About {
        id: "progressions",
        name: "Progressions",
        summary: "Several chords after a cadence: name each one",
        prompt: "Which chords?",
        lesson: &[
            "Follow the bass line first and sing it back as scale degrees. In root position, that alone names the chords.",
            "Then use what you expect: ii and IV tend towards V, and V towards I or vi. A progression need not start at home, so place the first chord against the cadence.",
        ],
        frame: Frame::Tonal,
        depth: 4,
        levels: &[
            level(1060, "Three main chords", "I IV V")
                .major()
                .of_length(3),
            level(1200, "Four-chord songs", "I IV V vi")
                .major()
                .of_length(4),
            level(1380, "Six chords in major", SIX_MAJOR)
                .major()
                .of_length(4),
            level(1460, "Main chords in minor", "i iv V VI")
                .minor()
                .of_length(4),
            level(1620, "Six chords in minor", SIX_MINOR)
                .minor()
                .of_length(4),
            level(1780, "With inversions", SIX_MAJOR)
                .major()
                .inverted()
                .of_length(5),
            level(1940, "Beyond the key", "I ii II III-major iv IV V vi")
                .major()
                .of_length(6),
        ],
        is_run: false,
        outsider: None,
    },
    entries: FUNCTIONS,
};
