use super::degrees::{CHROMATIC, DEGREES, Degree, MAJOR, MINOR};
use super::pitch_matching::few_notes;
use crate::piece::{Style, SungForm};
use crate::topic::definition::{About, Definition, Frame, level};

const NOTE: Style = few_notes(SungForm::Degree).at(110);

pub(super) static TOPIC: Definition<Degree> = Definition {
    about: About {
        id: "sing-degrees",
        name: "Sing a degree",
        summary: "A cadence sets the key: sing the note that is named",
        prompt: "Sing the degree",
        lesson: &[
            "The cadence ends at home. Keep that note in mind, and walk from it to the degree in your head. Then sing that one note aloud, and hold it.",
            "Learn 1, 3 and 5 first. Every other note is a step from one of them: 7 from under home, 4 from over the third, 6 from over the fifth.",
        ],
        frame: Frame::Tonal,
        depth: 1,
        levels: &[
            level(920, "The home chord", "1 3 5").major().styled(NOTE),
            level(1060, "The first five", "1 2 3 4 5")
                .major()
                .styled(NOTE),
            level(1200, "The major scale", MAJOR).major().styled(NOTE),
            level(1280, "Minor: the first five", "1 2 b3 4 5")
                .minor()
                .styled(NOTE),
            level(1420, "The minor scale", MINOR).minor().styled(NOTE),
            level(1560, "Major with colour", "1 2 b3 3 4 #4 5 6 b7 7")
                .major()
                .styled(NOTE),
            level(1740, "Chromatic in major", CHROMATIC)
                .major()
                .styled(NOTE),
            level(1860, "Chromatic in minor", CHROMATIC)
                .minor()
                .styled(NOTE),
        ],
        is_run: false,
        outsider: None,
    },
    entries: DEGREES,
};
