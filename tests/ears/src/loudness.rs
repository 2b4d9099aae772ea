//! How loud a sound seems.

/// The two filters of ITU-R BS.1770 at 48 kHz, as `b0 b1 b2 a1 a2`: the shelf of a head, and a
/// high-pass.
const K_WEIGHTING: [[f64; 5]; 2] = [
    [
        1.535_124_86,
        -2.691_696_19,
        1.198_392_81,
        -1.690_659_29,
        0.732_480_77,
    ],
    [1.0, -2.0, 1.0, -1.990_047_455, 0.990_072_25],
];

/// That of the loudest 400 ms of a sound at 48 kHz, in LUFS: its greatest momentary loudness.
pub fn loudness(left: &[f32], right: &[f32]) -> f64 {
    const STEP: usize = 1200;
    const STEPS: usize = 16;
    // It may be loudest before it has lasted that long.
    let mut energies = vec![0.0; STEPS + left.len().div_ceil(STEP)];
    for side in [left, right] {
        let mut states = [[0.0; 2]; 2];
        for (index, &sample) in side.iter().enumerate() {
            let mut sample = f64::from(sample);
            for ([b0, b1, b2, a1, a2], state) in K_WEIGHTING.into_iter().zip(&mut states) {
                let out = b0 * sample + state[0];
                *state = [b1 * sample - a1 * out + state[1], b2 * sample - a2 * out];
                sample = out;
            }
            energies[STEPS + index / STEP] += sample * sample;
        }
    }
    let sums = energies.windows(STEPS).map(|it| it.iter().sum());
    10.0 * (sums.fold(0.0, f64::max) / (STEPS * STEP) as f64).log10() - 0.691
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_full_scale_tone_on_one_side_reads_as_the_standard_says() {
        let phase = |index: u16| f64::from(index) * std::f64::consts::TAU * 997.0 / 48_000.0;
        let tone = Vec::from_iter((0..48_000).map(|index| phase(index).sin() as f32));
        assert!((super::loudness(&tone, &[]) + 3.01).abs() < 0.02);
    }
}
