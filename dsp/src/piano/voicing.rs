//! What a blow on a key sets ringing: the stretched partials of its strings, and the knock.
//!
//! The curves are smooth fits, by eye, to the partials of a recorded concert grand. Decays are in
//! decibels a second.

use std::f32::consts::PI;

use super::modes::{Mode, NEPERS_PER_DECIBEL};

const MIDDLE_C: f32 = 60.0;

/// A note beyond the 88 keys has its own pitch, and the strings of the nearest key.
const KEYS: (u8, u8) = (21, 108);

/// The strings from F♯6 up have no dampers.
const LAST_DAMPED_KEY: u8 = 89;

/// The hammer meets the string this far along, which weakens every eighth partial or so.
const STRIKE_POINT: f32 = 0.122;

/// The soundboard is too small to give out much below this.
const SOUNDBOARD_HZ: f32 = 75.0;

const HIGHEST_PARTIAL_HZ: f32 = 14_000.0;

/// Partials this far under the strongest (66 dB) are left out.
const FAINTEST_SHARE: f32 = 5e-4;

/// The RMS level of the first half second at full velocity, which is that of a SID voice.
const LEVEL: f32 = 0.59;

/// It decides how the partials of a chord's notes add up. With this one they are as loud as the
/// SID's, and have low peaks.
const PHASE_SEED: u32 = 52;

/// How a key is played.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Blow {
    pub(crate) note: u8,
    /// From 0 to 1.
    pub(crate) velocity: f32,
    /// The soft pedal moves the hammer aside: it misses a string, and meets the rest with fresh felt.
    pub(crate) is_soft: bool,
}

impl Blow {
    /// Octaves above middle C.
    fn height(self) -> f32 {
        (f32::from(self.note.clamp(KEYS.0, KEYS.1)) - MIDDLE_C) / 12.0
    }

    /// The `B` of a stiff string, whose partial `n` lies at `n √(1 + B n²)`. Each bridge has its
    /// own slope: the plain strings get shorter going up, and the wound ones thicker going down.
    fn inharmonicity(self) -> f32 {
        2.9e-4 * (1.11 * self.height()).exp() + 7.6e-6 * (-1.02 * self.height()).exp()
    }

    /// From 0 to 1. It is the velocity itself from halfway up, as on the SID, and falls faster
    /// below, for a piano's range of 30 dB.
    fn loudness(self) -> f32 {
        let pedal = if self.is_soft { 0.7 } else { 1.0 };
        pedal * self.velocity * (1.0 - (1.0 - 2.0 * self.velocity).max(0.0).powi(2))
    }

    /// Felt hardens as it is squeezed, so a faster hammer leaves the string sooner.
    fn hammer_hz(self) -> f32 {
        let pedal = if self.is_soft { 0.65 } else { 1.0 };
        pedal * 3500.0 * (0.3 * self.height() + 3.0 * (self.velocity - 0.75)).exp2()
    }

    /// How long the soundboard takes to get going.
    pub(super) fn rise_seconds(self) -> f32 {
        0.005 * (-0.35 * self.height()).exp2()
    }

    /// The decay that the damper adds. Heavy strings take longer to stop.
    pub(super) fn damping(self) -> f32 {
        match self.note <= LAST_DAMPED_KEY {
            true => 270.0 * (0.25 * self.height()).exp2(),
            false => 0.0,
        }
    }

    /// Fills `modes`, lowest first and with A4 at 440 Hz. Returns those that it used.
    pub(super) fn strings(self, highest_hz: f32, modes: &mut [Mode]) -> &mut [Mode] {
        let first_hz = 440.0 * ((f32::from(self.note) - 69.0) / 12.0).exp2();
        let stiffness = self.inharmonicity();
        // The top keys are over so soon that they would have to be shrill to last half a second.
        let seconds = 0.5 * (2.0 - self.height()).min(0.0).exp2();
        let (mut count, mut power, mut strongest) = (0, 0.0, 0.0_f32);
        for number in 1.. {
            let n = number as f32;
            let hz = first_hz * n * ((1.0 + stiffness * n * n) / (1.0 + stiffness)).sqrt();
            let amplitude = self.amplitude(number, hz);
            strongest = strongest.max(amplitude);
            let (partial, strings) = self.partial(number, hz, amplitude);
            let room = modes.get_mut(count..count + strings);
            let Some(room) = room.filter(|_| hz < highest_hz.min(HIGHEST_PARTIAL_HZ)) else {
                break;
            };
            if amplitude > FAINTEST_SHARE * strongest {
                room.copy_from_slice(&partial[..strings]);
                power += mean_power(room, seconds);
                count += strings;
            }
        }
        let gain = LEVEL * self.loudness() / power.sqrt();
        modes[..count]
            .iter_mut()
            .for_each(|it| it.amplitude *= gain);
        &mut modes[..count]
    }

    /// Of partial `number`, on no particular scale.
    fn amplitude(self, number: u32, hz: f32) -> f32 {
        let n = number as f32;
        // The hammer has some width and the bridge some give, so no partial is quite missing.
        let comb = (PI * STRIKE_POINT * n).sin().hypot(0.08);
        // In the treble the hammer lies on the string for longer than a cycle.
        let contact = (1.1 * self.height().min(2.5)).exp2() * (1.6 - 0.8 * self.velocity);
        let tilt = if number == 1 {
            1.45
        } else {
            n.powf(-0.7 - 0.42 * contact)
        };
        let felt = (1.0 + (hz / self.hammer_hz()).powi(2)).powf(-1.25);
        let radiated = (1.0 + (SOUNDBOARD_HZ / hz).powi(6)).sqrt().recip();
        let resonance = (0.6 * self.unevenness(number, 0)).exp2();
        comb * tilt * felt * radiated * resonance
    }

    /// The modes of one partial, and how many there are. While a key's strings move together they
    /// lose their energy fast. What is left when they have drifted apart lasts, and beats slowly.
    fn partial(self, number: u32, hz: f32, amplitude: f32) -> ([Mode; 3], usize) {
        let (khz, height) = (hz / 1000.0, self.height());
        let spread = |salt| (0.5 * self.unevenness(number, salt)).exp2();
        let force = 0.65 + 0.4 * self.velocity;
        let fast = (8.0 + 22.0 * khz.powf(0.6)) * (0.3 * height).exp2() * force * spread(1);
        let slow = (3.0 + 5.0 * khz.powf(0.7)) * (0.25 * height).exp2() * spread(2);
        let lasting = (0.32 - 0.13 * self.velocity) * spread(3);
        let lasting = if self.is_soft { 1.4 * lasting } else { lasting };
        let mistuning_cents = (0.75 + 0.2 * scatter(self.note.into())) * spread(4).powi(2);
        let mode = |share: f32, cents: f32, decay| Mode {
            hz: hz * (1.0 + cents / 1731.0),
            amplitude: amplitude * share,
            // Alike on every key, so that a chord is as loud in one key as in another.
            phase: scatter(PHASE_SEED + number),
            decay,
        };
        let prompt = mode(1.0 - lasting, 0.0, fast);
        let after = |share: f32, side: f32| mode(share * lasting, side * mistuning_cents, slow);
        match number {
            ..=8 => ([prompt, after(0.7, -0.6), after(0.3, 1.4)], 3),
            9..=24 => ([prompt, after(1.0, 1.0), prompt], 2),
            _ => ([mode(0.8, 0.0, (fast * slow).sqrt()); 3], 1),
        }
    }

    /// From -1 to 1, and always the same for one partial of one key: the soundboard favours some
    /// frequencies. The lowest partials are spared, which keeps the keyboard even.
    fn unevenness(self, number: u32, salt: u32) -> f32 {
        let share = ((number as f32 - 1.0) / 3.0).min(1.0).powi(2);
        share * scatter(u32::from(self.note) << 16 | salt << 12 | number)
    }

    /// Fills `modes` with the thud of the hammer through the soundboard and the case. It stands out
    /// in the treble, where it lies below the note.
    pub(super) fn knock(self, highest_hz: f32, modes: &mut [Mode]) {
        const LOWEST_HZ: f32 = 70.0;
        const OCTAVES: f32 = 5.5;
        let level = 0.04 * self.loudness() * (0.4 * self.height().max(0.0)).exp2();
        let step = OCTAVES / modes.len() as f32;
        for (index, mode) in (0..).zip(modes) {
            // Each key has its own, or the knocks of a chord would add up to a pitch.
            let throw = |salt: u32| scatter(u32::from(self.note) << 16 | salt << 12 | index);
            let hz = LOWEST_HZ * (step * (index as f32 + 0.5 * throw(5))).exp2();
            let felt = (1.0 + (2.5 * hz / self.hammer_hz()).powi(2)).sqrt().recip();
            *mode = Mode {
                hz,
                amplitude: if hz < highest_hz { level * felt } else { 0.0 },
                phase: throw(6),
                decay: 160.0 + 0.12 * hz,
            };
        }
    }
}

/// The mean square of one partial's first `seconds`, in which its modes keep nearly in step.
fn mean_power(modes: &[Mode], seconds: f32) -> f32 {
    let product = |a: &Mode, b: &Mode| {
        let fall = (a.decay + b.decay) * NEPERS_PER_DECIBEL * seconds;
        a.amplitude * b.amplitude * (1.0 - (-fall).exp()) / fall
    };
    let pairs = modes.iter().flat_map(|a| modes.iter().map(move |b| (a, b)));
    pairs.map(|(a, b)| product(a, b) / 2.0).sum()
}

/// From -1 to 1, with no pattern from one seed to the next.
fn scatter(seed: u32) -> f32 {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9E37_79B9);
    stir(stir(stir(seed + 1))) as i32 as f32 / i32::MAX as f32
}
