//! Sound files that any player opens: mono, sixteen bits.

use std::io::{self, Cursor};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::platform::Location;
use crate::store::{Error, Output};

/// Replaces `file` whole, or leaves it as it was.
pub fn write(file: &Location, samples: &[f32], sample_rate: u32) -> Result<(), Error> {
    let bytes = encode(samples, sample_rate).map_err(io::Error::other);
    Output::new(file, &[])?.write(&bytes.map_err(Error::writing(file))?)
}

pub(crate) fn spec(sample_rate: u32) -> WavSpec {
    WavSpec {
        channels: 1,
        sample_rate,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    }
}

pub(crate) fn quantise(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)).round() as i16
}

fn encode(samples: &[f32], sample_rate: u32) -> hound::Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec(sample_rate))?;
    for sample in samples {
        writer.write_sample(quantise(*sample))?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}
