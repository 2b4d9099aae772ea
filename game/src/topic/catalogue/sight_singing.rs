use super::degrees::{DEGREES, Degree, MAJOR, MINOR};
use super::dictation::DOTTED;
use super::rhythms::{FOUR_TIME, SIX_EIGHT, THREE_OR_FOUR};
use super::sing_back::ROCKING;
use super::two_part::SLOW;
use crate::piece::SungForm::{AtSight, FromAnyPitch, InTempo};
use crate::piece::{Form, Style, SungForm};
use crate::topic::definition::{About, Definition, Frame, level};

const FREE: Style = Style::new(Form::Sung(AtSight), 2, FOUR_TIME).of(SLOW);

const fn in_tempo(form: SungForm, bars: u8) -> Style {
    Style::new(Form::Sung(form), bars, THREE_OR_FOUR)
        .leaping(4)
        .up_to_sharps(3)
        .at(72)
}

pub(super) static TOPIC: Definition<Degree> = Definition {
    about: About {
        id: "sight-singing",
        name: "Sight-singing",
        summary: "Sing from the staff, in free time and then in tempo",
        prompt: "Sing this",
        lesson: &[
            "You hear the key and the first note. Find home on the staff, and read each note as a degree, not as a step from the last: then one slip does not spoil the rest. Try it aloud before you start. Sing on \"la\" or to sol-fa.",
            "In tempo, a count-in sets the pulse, and then lamps keep it in silence. Pitch and timing are marked apart, so keep going through a wrong note.",
        ],
        frame: Frame::Tonal,
        depth: 2,
        levels: &[
            level(1020, "Three notes", "1 2 3").major().styled(FREE),
            level(1160, "Five notes", "1 2 3 4 5")
                .major()
                .styled(FREE.up_to_sharps(2)),
            level(1300, "The whole scale", MAJOR).major().styled(Style {
                bars: 3,
                ..FREE.leaping(4).up_to_sharps(3)
            }),
            level(1380, "In tempo", "1 2 3 4 5")
                .major()
                .styled(in_tempo(InTempo, 2).leaping(2).up_to_sharps(2)),
            level(1500, "Four bars", MAJOR)
                .major()
                .styled(in_tempo(InTempo, 4)),
            level(1620, "Minor tunes", MINOR)
                .minor()
                .styled(in_tempo(InTempo, 4).of(DOTTED).with_rests()),
            level(1720, "Compound time", MAJOR).major().styled(Style {
                metres: SIX_EIGHT,
                ..in_tempo(InTempo, 4).of(ROCKING).with_upbeats().at(50)
            }),
            level(1840, "Eight bars, from any pitch", MINOR)
                .minor()
                .styled(
                    in_tempo(FromAnyPitch, 8)
                        .of(DOTTED)
                        .with_rests()
                        .with_upbeats()
                        .leaping(5),
                ),
            level(2000, "Chromatic, from any pitch", "1 2 3 4 #4 5 b6 6 b7 7")
                .major()
                .styled(
                    in_tempo(FromAnyPitch, 8)
                        .of(DOTTED)
                        .with_rests()
                        .with_upbeats()
                        .leaping(7)
                        .up_to_sharps(4)
                        .syncopated(),
                ),
        ],
        is_run: false,
        outsider: None,
    },
    entries: DEGREES,
};
