//! A WAV file's header. `hound` refuses 64-bit floats, telephone encodings and streamed files, and
//! loses its place after a chunk of odd length.

use std::io::{self, Read};

use anyhow::{Result, bail, ensure};

const MOST_CHANNELS: usize = 64;
/// Cover pictures fit, and a search of what is no sound soon ends.
const MOST_HEADER_BYTES: u64 = 32 << 20;
/// A program that writes to a pipe cannot go back to fill in the size, and gives 0 or one near 2 or 4 GiB.
const UNKNOWN_SIZES: [std::ops::RangeInclusive<u32>; 3] =
    [0..=0, 0x7FFF_0000..=0x8000_0000, 0xFFFF_0000..=u32::MAX];

#[derive(Clone, Copy)]
pub(super) struct Format {
    pub rate: u32,
    pub channels: usize,
    pub sample_bytes: usize,
    /// From a sample's bytes to a number from -1 to 1.
    pub decode: fn(&[u8]) -> f32,
}

pub(super) struct Header {
    pub format: Format,
    pub bytes: u64,
    /// `None` is all that follows.
    pub sound_bytes: Option<u64>,
}

impl Header {
    /// Leaves `file` at the first sample. An error follows the file's name.
    pub(super) fn read(file: impl Read) -> Result<Self> {
        let mut file = file.take(MOST_HEADER_BYTES);
        let start = next(&mut file, 12)?;
        ensure!(!start.is_empty(), "is empty");
        ensure!(
            matches!(start.get(..4), Some(b"RIFF" | b"RF64" | b"BW64")) && start.ends_with(b"WAVE"),
            "is no WAV file; save it as one"
        );
        let mut format = None;
        loop {
            let chunk = next(&mut file, 8)?;
            ensure!(chunk.len() == 8, "holds no sound, or is cut short");
            let size = number(&chunk[4..]);
            let mut body = (&mut file).take(u64::from(size).next_multiple_of(2));
            match (&chunk[..4], format) {
                (b"fmt ", _) => format = Some(Format::of(&next(&mut body, 40)?)?),
                (b"data", None) => bail!("is damaged: it does not say how its sound is stored"),
                (b"data", Some(format)) => {
                    let is_known = !UNKNOWN_SIZES.iter().any(|it| it.contains(&size));
                    return Ok(Self {
                        format,
                        bytes: MOST_HEADER_BYTES - file.limit(),
                        sound_bytes: is_known.then_some(size.into()),
                    });
                }
                _ => {}
            }
            io::copy(&mut body, &mut io::sink())?;
        }
    }
}

impl Format {
    fn of(chunk: &[u8]) -> Result<Self> {
        const EXTENSIBLE: u32 = 0xFFFE;
        ensure!(chunk.len() >= 16, "is cut short or damaged");
        let (channels, rate) = (number(&chunk[2..4]) as usize, number(&chunk[4..8]));
        ensure!(
            (1..=MOST_CHANNELS).contains(&channels),
            "has {channels} channels, and the limits are 1 and {MOST_CHANNELS}"
        );
        let encoding = match number(&chunk[..2]) {
            EXTENSIBLE => chunk.get(24..26).map_or(0, number),
            plain => plain,
        };
        let (frame_bytes, bits) = (number(&chunk[12..14]) as usize, number(&chunk[14..16]));
        let sample_bytes = (bits.div_ceil(8) as usize).max(frame_bytes / channels);
        let decode = match (encoding, sample_bytes) {
            (1, 1) => |it: &[u8]| f32::from(it[0]) / 128.0 - 1.0,
            // As `arecord` pads them.
            (1, 4) if bits == 24 => |it: &[u8]| (number(it) << 8) as i32 as f32 / 2_f32.powi(31),
            (1, 2..=4) => {
                |it: &[u8]| (number(it) << (32 - 8 * it.len())) as i32 as f32 / 2_f32.powi(31)
            }
            (3, 4) => |it: &[u8]| f32::from_bits(number(it)),
            (3, 8) => |it: &[u8]| it.try_into().map_or(0.0, f64::from_le_bytes) as f32,
            (6, 1) => a_law,
            (7, 1) => mu_law,
            _ => bail!("is compressed, or in a rare encoding; save it as 16-bit PCM"),
        };
        Ok(Self {
            rate,
            channels,
            sample_bytes,
            decode,
        })
    }

    pub(super) fn frame_bytes(&self) -> usize {
        self.channels * self.sample_bytes
    }
}

/// Fewer if the file ends.
pub(super) fn next(file: impl Read, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(count);
    file.take(count as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn number(little_endian: &[u8]) -> u32 {
    let bytes = little_endian.iter().rev();
    bytes.fold(0, |sum, &byte| sum << 8 | u32::from(byte))
}

/// ITU-T G.711: a sign, three bits of exponent and four of mantissa.
fn mu_law(byte: &[u8]) -> f32 {
    let code = i32::from(!byte[0]);
    let size = ((8 * (code & 15) + 132) << (code >> 4 & 7)) - 132;
    (if code < 128 { size } else { -size }) as f32 / 32768.0
}

fn a_law(byte: &[u8]) -> f32 {
    let code = i32::from(byte[0] ^ 0x55);
    let size = match code >> 4 & 7 {
        0 => 16 * (code & 15) + 8,
        exponent => (16 * (code & 15) + 264) << (exponent - 1),
    };
    (if code < 128 { -size } else { size }) as f32 / 32768.0
}
