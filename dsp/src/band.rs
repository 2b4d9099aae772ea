//! A patch and the drum kit, played together with no device and as fast as they can be.

use crate::cell::{CELL, Stereo};
use crate::factory::DRUM_KIT;
use crate::output::Limiter;
use crate::{Address, Engine, Midi, Patch, Remote, Transport, engine};

/// Frames are handed on this many at a time.
const BLOCK: usize = 16 * CELL;

/// A tail that has to be cut fades out over this long.
const FADE_SECONDS: f32 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Synth,
    Drums,
}

struct Part {
    engine: Engine,
    remote: Remote,
    block: [[f32; BLOCK]; 2],
}

/// Each call takes effect at the frame that has been played up to, and is heard there too: the
/// engine's latency is left out.
pub struct Band {
    parts: [Part; 2],
    /// Each part keeps under full scale, but their sum need not.
    limiter: Limiter,
    sample_rate: f32,
    frame: u64,
    tempo_bpm: f64,
    /// The frame and the beat at which that tempo began.
    tempo_since: (u64, f64),
    fade_end: u64,
}

impl Band {
    pub fn new(patch: &Patch, tempo_bpm: f64, sample_rate: f32) -> Self {
        let part = |patch: &Patch| {
            let (mut engine, remote) = engine(sample_rate);
            engine.set_cues_allowed(false);
            engine.set_patch(patch);
            let block = [[0.0; _]; _];
            Part {
                engine,
                remote,
                block,
            }
        };
        let mut band = Self {
            parts: [patch, &DRUM_KIT.patch].map(part),
            limiter: Limiter::new(sample_rate),
            sample_rate,
            frame: 0,
            tempo_bpm,
            tempo_since: (0, 0.0),
            fade_end: u64::MAX,
        };
        band.set_tempo(tempo_bpm);
        band
    }

    pub fn midi(&mut self, player: Player, channel: u8, message: Midi) {
        (self.parts[player as usize].engine).midi_to(Address::channel(channel), message);
    }

    pub fn set_tempo(&mut self, tempo_bpm: f64) {
        let (frame, beat) = self.tempo_since;
        let minutes = (self.frame - frame) as f64 / f64::from(self.sample_rate) / 60.0;
        let position_beats = beat + minutes * self.tempo_bpm;
        (self.tempo_bpm, self.tempo_since) = (tempo_bpm, (self.frame, position_beats));
        for part in &mut self.parts {
            part.engine.set_transport(Some(Transport {
                playing: true,
                tempo_bpm,
                position_beats,
            }));
        }
    }

    /// Gives `keep` the left and right of each frame, in blocks as they are completed.
    pub fn play_until<E>(
        &mut self,
        frame: u64,
        keep: &mut impl FnMut(&[[f32; 2]]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut mix = [[0.0; 2]; BLOCK];
        while self.frame < frame {
            keep(self.play_some(frame, &mut mix))?;
        }
        Ok(())
    }

    /// Lets go of every key and pedal, and plays on until all is silent, or for `most_frames`.
    pub fn finish<E>(
        mut self,
        most_frames: u64,
        keep: &mut impl FnMut(&[[f32; 2]]) -> Result<(), E>,
    ) -> Result<(), E> {
        for part in &mut self.parts {
            // Not every controller: expression that has faded a note out must not bring it back.
            for message in [
                Midi::Sustain(false),
                Midi::Sostenuto(false),
                Midi::AllNotesOff,
            ] {
                part.engine.midi_to(Address::EVERYTHING, message);
            }
        }
        self.fade_end = self.frame + most_frames;
        let block_end = |frame: u64| (frame + 1).next_multiple_of(BLOCK as u64);
        self.play_until(block_end(self.frame + self.latency()), keep)?;
        while self.frame < self.fade_end && !self.is_silent() {
            self.play_until(block_end(self.frame), keep)?;
        }
        Ok(())
    }

    fn latency(&self) -> u64 {
        self.parts[0].engine.latency_samples().into()
    }

    fn is_silent(&mut self) -> bool {
        self.parts.iter_mut().all(|it| it.remote.monitor().silent)
    }

    /// Plays up to `frame` or the end of the block, and returns the block if that has completed it.
    fn play_some<'a>(&mut self, frame: u64, mix: &'a mut [[f32; 2]; BLOCK]) -> &'a [[f32; 2]] {
        let start = (self.frame % BLOCK as u64) as usize;
        let first_frame = self.frame - start as u64;
        let end = (frame - first_frame).min(BLOCK as u64) as usize;
        for Part { engine, block, .. } in &mut self.parts {
            let [left, right] = block;
            engine.render(&mut left[start..end], &mut right[start..end], |_, _| true);
        }
        self.frame = first_frame + end as u64;
        if end < BLOCK {
            return &[];
        }

        let [synth, drums] = self.parts.each_ref().map(|part| &part.block);
        for (frames, first) in mix.chunks_mut(CELL).zip((0..).step_by(CELL)) {
            let sum = |side: usize, at: usize| synth[side][first + at] + drums[side][first + at];
            let mut cell: Stereo = [0, 1].map(|side| std::array::from_fn(|at| sum(side, at)));
            self.limiter.run(&mut cell);
            for (at, frame) in frames.iter_mut().enumerate() {
                let left = (self.fade_end).saturating_sub(first_frame + (first + at) as u64);
                let gain = (left as f32 / (FADE_SECONDS * self.sample_rate)).min(1.0);
                *frame = [cell[0][at] * gain, cell[1][at] * gain];
            }
        }
        &mix[self.latency().saturating_sub(first_frame) as usize..]
    }
}
