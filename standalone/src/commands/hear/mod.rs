mod header;
mod recording;

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Result;
use dsp::hearing::{ClapFinder, Hum, Moment, PitchTracker};
use game::sung::{SungMark, SungNote, SungVerdict};
use game::theory::{NoteName, Pitch, UnknownNote};
use recording::Recording;

/// Listen to a WAV file of up to ten minutes, and print what is heard as CSV
#[derive(clap::Subcommand)]
pub(crate) enum Hear {
    /// The pitch of a voice every 10 ms, or 0 where there is none: seconds,hz
    Pitch { file: PathBuf },
    /// Each expected note as it was sung, in any octave: expected,sung,cents,right
    Notes {
        file: PathBuf,
        /// Such as "C4 E4 G4", or "c, e♭, g"
        #[arg(long, value_name = "NOTES")]
        expect: Expected,
        /// Let the take start on any pitch, and mark it from there
        #[arg(long)]
        any_key: bool,
        /// Print only what the whole take comes to: passed, failed or not heard
        #[arg(long)]
        verdict: bool,
    },
    /// When each clap comes: seconds
    Claps { file: PathBuf },
}

#[derive(Clone)]
pub(crate) struct Expected(Vec<ExpectedNote>);

#[derive(Clone)]
struct ExpectedNote {
    /// With no octave if it was given none.
    name: String,
    pitch: Pitch,
}

impl FromStr for Expected {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MOST: usize = 500;
        let words = text.split(|it: char| it.is_whitespace() || ",;|-–".contains(it));
        let note = |word: &str| {
            let (name, pitch) = match word.parse::<NoteName>() {
                Ok(name) => (name.to_string(), name.in_octave(4)),
                Err(_) => word.parse().map(|it: Pitch| (it.to_string(), it))?,
            };
            Ok(ExpectedNote { name, pitch })
        };
        let notes: Result<Vec<_>, UnknownNote> =
            words.filter(|it| !it.is_empty()).map(note).collect();
        let notes = notes.map_err(|error| format!("{error}; write it as C4, F#3 or Bb"))?;
        match notes.len() {
            1..=MOST => Ok(Self(notes)),
            _ => Err(format!("name from 1 to {MOST} notes")),
        }
    }
}

impl Hear {
    pub(super) fn run(self) -> Result<()> {
        let (header, rows) = match self {
            Self::Pitch { file } => ("seconds,hz", pitch_rows(&track(&file)?)),
            Self::Notes {
                file,
                expect,
                any_key,
                verdict,
            } => {
                let marks = marks(&track(&file)?, &expect.0, any_key);
                match verdict {
                    true => ("verdict", verdict_row(&marks)),
                    false => ("expected,sung,cents,right", note_rows(&expect.0, marks)),
                }
            }
            Self::Claps { file } => ("seconds", clap_rows(&file)?),
        };
        Ok(crate::terminal::print(&format!("{header}\n{rows}"))?)
    }
}

fn track(file: &Path) -> Result<Vec<Moment>> {
    let (recording, mut track) = (Recording::open(file)?, Vec::new());
    let mut tracker = PitchTracker::new(recording.sample_rate());
    let hear = |samples: &[f32]| tracker.push(samples, |moment| track.push(moment));
    recording.play(PitchTracker::LOOK_AHEAD_SECONDS, hear)?;
    Ok(track)
}

fn pitch_rows(track: &[Moment]) -> String {
    let row = |(index, moment): (usize, &Moment)| {
        let seconds = index as f64 / Moment::PER_SECOND as f64;
        match moment.hz {
            Some(hz) => format!("{seconds:.2},{hz:.2}\n"),
            None => format!("{seconds:.2},0\n"),
        }
    };
    track.iter().enumerate().map(row).collect()
}

fn marks(track: &[Moment], expected: &[ExpectedNote], in_any_key: bool) -> Vec<Option<SungMark>> {
    let hum = Hum::of(track);
    let sung = SungNote::all_in(&Vec::from_iter(
        track.iter().map(|&it| hum.removed_from(it)),
    ));
    let asked = Vec::from_iter(expected.iter().map(|it| it.pitch.midi()));
    match in_any_key {
        true => SungMark::from_any_pitch(&sung, &asked).0,
        false => SungMark::of(&sung, &asked),
    }
}

fn verdict_row(marks: &[Option<SungMark>]) -> String {
    let word = match SungVerdict::of(marks) {
        SungVerdict::NotHeard => "not heard",
        SungVerdict::Passed => "passed",
        SungVerdict::Failed => "failed",
    };
    format!("{word}\n")
}

fn note_rows(expected: &[ExpectedNote], marks: Vec<Option<SungMark>>) -> String {
    let row = |(ExpectedNote { name, pitch }, mark): (&ExpectedNote, Option<SungMark>)| match mark {
        Some(mark) => {
            let (sung, cents) = (mark.sung.nearest(*pitch), mark.cents);
            format!(
                "{name},{sung},{cents},{}\n",
                if mark.is_right { "yes" } else { "no" }
            )
        }
        None => format!("{name},,,no\n"),
    };
    expected.iter().zip(marks).map(row).collect()
}

fn clap_rows(file: &Path) -> Result<String> {
    let (recording, mut rows) = (Recording::open(file)?, String::new());
    let mut finder = ClapFinder::new(recording.sample_rate());
    let mut note = |ms: u64| rows += &format!("{:.3}\n", ms as f64 / 1000.0);
    recording.play(ClapFinder::LOOK_AHEAD_SECONDS, |it| {
        finder.push(it, &mut note);
    })?;
    Ok(rows)
}
