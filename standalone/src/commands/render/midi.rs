use std::path::PathBuf;

use anyhow::Result;
use app::classroom::worksheet::clock_time;
use app::midi_file::{Drums, EventKind, MidiFile, Rendering};
use app::platform::{Location, data_folder, on_disk};
use app::synth::{self, Library, NamedPatch};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dsp::{Instrument, KIT, Patch};

use super::WavFile;
use crate::commands::refuse;
use crate::terminal;

/// A MIDI file, played through a patch, in stereo
///
/// It may have up to 20 MB and 200,000 notes, and last an hour. Its tempos, controllers, wheels and
/// pedals are followed, and its program changes are not.
#[derive(clap::Args)]
pub(crate) struct Midi {
    /// A standard MIDI file of any format
    #[arg(value_name = "FILE.mid")]
    song: PathBuf,
    /// A factory or saved patch, such as "Grand Piano", or a patch's .json file
    #[arg(long, value_name = "NAME")]
    patch: String,
    /// What plays channel 10, which General MIDI keeps for drums
    #[arg(long, value_name = "kit|patch|off", default_value = "kit")]
    #[arg(ignore_case = true, hide_possible_values = true)]
    drums: DrumsWord,
    /// The size of a sample
    #[arg(
        long,
        value_name = "16|24",
        default_value = "16",
        hide_possible_values = true
    )]
    #[arg(value_parser = PossibleValuesParser::new(["16", "24"]).try_map(|it| it.parse::<u16>()))]
    bits: u16,
    #[command(flatten)]
    file: WavFile,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DrumsWord {
    Kit,
    Patch,
    Off,
}

impl Midi {
    pub(super) fn run(self) -> Result<()> {
        let (song_file, patch_file) = (on_disk(&self.song), on_disk(&self.patch));
        let (name, patch) = self.find_patch(&patch_file)?;
        let song = MidiFile::open(&song_file)?;
        let rendering = Rendering {
            song: &song,
            patch: &patch,
            drums: match self.drums {
                DrumsWord::Kit if patch.instrument != Instrument::Kit => Drums::Kit,
                DrumsWord::Kit | DrumsWord::Patch => Drums::Patch,
                DrumsWord::Off => Drums::Off,
            },
            sample_rate: self.file.rate,
            bits: self.bits,
        };
        let (output, inputs) = (on_disk(&self.file.output), [&song_file, &patch_file]);
        let length = terminal::with_bar(|job| rendering.write(&output, &inputs, job))?;
        // Not on standard output, which may be where the sound went.
        let length = clock_time(length);
        terminal::note(format!("wrote {length} of {name} to {output}"));
        if rendering.drums == Drums::Kit && song.has_drums() {
            terminal::note("channel 10 is on the drum kit; --drums patch or off changes that");
        }
        let is_on_kit = |channel: u8| match (channel, rendering.drums) {
            (MidiFile::DRUM_CHANNEL, Drums::Kit) => true,
            (MidiFile::DRUM_CHANNEL, Drums::Off) => false,
            _ => patch.instrument == Instrument::Kit,
        };
        let is_lost =
            |(channel, key): (u8, u8)| is_on_kit(channel) && KIT.iter().all(|drum| drum.key != key);
        if song.has(|it| it.note().is_some_and(is_lost)) {
            terminal::warn("some notes are silent: the drum kit has only keys 35 to 81");
        }
        if song.has(|it| matches!(it, EventKind::Program { number: 1.., .. })) {
            terminal::note("the file's program changes were passed over");
        }
        Ok(())
    }

    /// A name comes before a file, so that no stray file hides a patch.
    fn find_patch(&self, file: &Location) -> Result<(String, Patch)> {
        let library = data_folder().map_or_else(Library::default, |it| Library::read_from(&it));
        match library.find(&self.patch) {
            Ok((name, patch)) => Ok((name.to_owned(), patch)),
            Err(_) if file.is_file() || file.has_extension(synth::EXTENSION) => {
                let NamedPatch { name, patch, .. } = NamedPatch::read(file)?;
                Ok((name, patch))
            }
            Err(error) => {
                library.problems().iter().for_each(terminal::warn);
                refuse(&error.to_string())
            }
        }
    }
}
