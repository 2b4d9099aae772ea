//! A small stereo room: eight delay lines that feed each other, behind four diffusers.
//!
//! It is built from fundsp's parts because its ready-made reverbs either change the host thread's
//! floating-point flags or keep some sound through a reset.

use fundsp::prelude32::{AudioUnit, allnest_c, delay, highpole_hz, lowpole_hz};

use super::decimator::Decimator;
use crate::cell::{CELL, INAUDIBLE, Span, Stereo};
use crate::lanes::peak;

const LINES: usize = 8;

/// With no common factors, so that their echoes do not pile up into a pitch.
const LINE_SECONDS: [f32; LINES] = [
    0.0239, 0.0293, 0.0353, 0.0419, 0.0479, 0.0547, 0.0613, 0.0701,
];

/// The time to die away by 60 dB.
const DECAY_SECONDS: f32 = 1.3;

const DAMPING_HZ: f32 = 7000.0;

/// Keeps the bass, and any offset, out of the room.
const LOW_CUT_HZ: f32 = 150.0;

/// At full send the room is about as loud as the dry sound.
const LEVEL: f32 = 0.45;

/// Longer than any path through the room: after this much quiet, nothing more can come out.
const QUIET_SECONDS: f32 = 0.15;

/// Too small to hear, and enough to keep the lines from decaying into slow, denormal numbers.
const FLOOR: f32 = 1e-18;

pub(super) struct Room {
    decimator: Decimator,
    diffuser: Box<dyn AudioUnit>,
    lines: [Box<dyn AudioUnit>; LINES],
    /// What the lines gave for the last cell. Feeding it back a cell late lets them run in blocks.
    echoes: [[f32; CELL]; LINES],
    quiet_cells: u32,
    cells_to_idle: u32,
}

impl Room {
    pub(super) fn new(sample_rate: f32) -> Self {
        let ready = |mut unit: Box<dyn AudioUnit>| {
            unit.set_sample_rate(sample_rate.into());
            unit.allocate();
            unit
        };
        let smear = |seconds| allnest_c(0.6, delay(seconds));
        let diffuser = highpole_hz(LOW_CUT_HZ)
            >> smear(0.0047)
            >> smear(0.0036)
            >> smear(0.0127)
            >> smear(0.0093);
        let line = |seconds: f32| {
            let round_trip = seconds + CELL as f32 / sample_rate;
            let gain = 0.001f32.powf(round_trip / DECAY_SECONDS) / (LINES as f32).sqrt();
            ready(Box::new(
                (delay(seconds) >> lowpole_hz(DAMPING_HZ.min(0.45 * sample_rate))) * gain,
            ))
        };
        Self {
            decimator: Decimator::new(),
            diffuser: ready(Box::new(diffuser)),
            lines: LINE_SECONDS.map(line),
            echoes: [[0.0; CELL]; LINES],
            quiet_cells: (QUIET_SECONDS * sample_rate) as u32 / CELL as u32 + 4,
            cells_to_idle: 0,
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.cells_to_idle == 0
    }

    pub(super) fn reset(&mut self) {
        if !self.is_idle() {
            self.decimator.reset();
            self.diffuser.reset();
            self.lines.iter_mut().for_each(|line| line.reset());
            self.echoes = [[0.0; CELL]; LINES];
            self.cells_to_idle = 0;
        }
    }

    /// Adds to `out` the room's answer to `input`, and to what came before.
    pub(super) fn add(&mut self, input: Option<&Span>, out: &mut Stereo) {
        if input.is_none() && self.is_idle() {
            return;
        }
        let mut sound = self.decimator.run(input);
        let nudge = |cell: &mut [f32; CELL]| cell[0] += FLOOR;
        nudge(&mut sound);
        run(&mut *self.diffuser, &mut sound);
        scatter(&mut self.echoes);
        for (index, (line, echo)) in self.lines.iter_mut().zip(&mut self.echoes).enumerate() {
            echo.iter_mut()
                .zip(sound)
                .for_each(|(echo, sound)| *echo += sound);
            run(&mut **line, echo);
            let level = if index % 4 < 2 { LEVEL } else { -LEVEL };
            out[index % 2]
                .iter_mut()
                .zip(echo)
                .for_each(|(out, echo)| *out += level * *echo);
        }

        if input.is_some() || peak(self.echoes.as_flattened()) > INAUDIBLE {
            self.cells_to_idle = self.quiet_cells;
        } else if self.cells_to_idle > 1 {
            self.cells_to_idle -= 1;
        } else {
            self.reset();
        }
    }
}

fn run(unit: &mut dyn AudioUnit, cell: &mut [f32; CELL]) {
    use fundsp::prelude32::{BufferArray, U1};
    let (mut input, mut output) = (BufferArray::<U1>::new(), BufferArray::<U1>::new());
    input.channel_f32_mut(0)[..CELL].copy_from_slice(cell);
    unit.process(CELL, &input.buffer_ref(), &mut output.buffer_mut());
    cell.copy_from_slice(&output.channel_f32_mut(0)[..CELL]);
}

/// Mixes every line into every other, with a Hadamard matrix.
fn scatter(echoes: &mut [[f32; CELL]; LINES]) {
    for stride in [1, 2, 4] {
        for block in echoes.chunks_exact_mut(2 * stride) {
            let (first, second) = block.split_at_mut(stride);
            for (a, b) in first
                .as_flattened_mut()
                .iter_mut()
                .zip(second.as_flattened_mut())
            {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
}
