//! Where questions are put for a singer.

/// Most questions need an octave.
const LEAST_SEMITONES: i32 = 12;
/// Nobody sings more with ease, so one end was heard in the wrong octave.
const MOST_SEMITONES: i32 = 28;
const LOWEST_NOTE: i32 = 36;
/// Above a soprano's, so it is a whistle's.
const HIGHEST_MIDDLE: i32 = 73;

/// The MIDI notes that someone sings with ease.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct VoiceRange {
    pub lowest: u8,
    pub highest: u8,
}

stored_form! {
    struct VoiceRange {
        "lowest" => lowest: u8,
        "highest" => highest: u8,
    }
}

impl VoiceRange {
    pub const CHILD: Self = Self::between(60, 74);
    pub const HIGH: Self = Self::between(57, 76);
    pub const LOW: Self = Self::between(45, 62);

    const fn between(lowest: u8, highest: u8) -> Self {
        Self { lowest, highest }
    }

    /// That of someone who has sung these notes, in any order.
    pub(super) fn around(notes: [f32; 3]) -> Self {
        let mut notes = notes.map(|it| it.round() as u8);
        notes.sort_unstable();
        let [mut lowest, middle, mut highest] = notes;
        while i32::from(highest - lowest) > MOST_SEMITONES {
            match middle - lowest > highest - middle {
                true => lowest += 12,
                false => highest -= 12,
            }
        }
        Self { lowest, highest }.usable()
    }

    /// The nearest range that questions can lie in. A whistle's comes down by octaves, since an
    /// answer counts in any.
    pub fn usable(self) -> Self {
        let [one, other] = [self.lowest, self.highest].map(i32::from);
        let span = (one - other).abs().clamp(LEAST_SEMITONES, MOST_SEMITONES);
        let mut lowest = (one + other - span) / 2;
        while lowest + span / 2 > HIGHEST_MIDDLE {
            lowest -= 12;
        }
        let lowest = lowest.max(LOWEST_NOTE);
        Self::between(lowest as u8, (lowest + span) as u8)
    }
}
