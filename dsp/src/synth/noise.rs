//! The chip's noise source.

/// Shifts in each cycle of the oscillator.
pub(super) const SHIFTS_PER_CYCLE: u32 = 16;

/// The bits of the register that reach the output, least significant first.
const OUTPUT_BITS: [u32; 8] = [0, 2, 5, 9, 11, 14, 18, 20];

const MASK: u32 = (1 << 23) - 1;

/// A 23-bit shift register with feedback from its 18th and 23rd stages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Noise(u32);

impl Noise {
    /// Each seed starts at a different place in the sequence, so voices do not add up coherently.
    pub(super) fn new(seed: u32) -> Self {
        Self((seed + 1).wrapping_mul(0x9E37_79B9) >> 9 | 1)
    }

    pub(super) fn shift(&mut self) {
        let feedback = (self.0 >> 22 ^ self.0 >> 17) & 1;
        self.0 = (self.0 << 1 | feedback) & MASK;
    }

    /// From -1 to 1.
    pub(super) fn value(self) -> f32 {
        let byte = OUTPUT_BITS
            .iter()
            .rev()
            .fold(0, |byte, bit| byte << 1 | self.0 >> bit & 1);
        byte as f32 / 127.5 - 1.0
    }
}

/// The same number for the same `seed`, from 0 up to 1, and no pattern from one seed to the next.
pub(super) fn chance(seed: u64) -> f32 {
    let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (stir(stir(stir(seed.wrapping_add(1)))) >> 40) as f32 / (1 << 24) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_repeats_only_after_every_23_bit_pattern() {
        let start = Noise::new(0);
        let mut noise = start;
        let period = (1..=MASK).find(|_| {
            noise.shift();
            noise == start
        });
        assert_eq!(period, Some(8_388_607));
    }
}
