mod midi;

use std::path::PathBuf;

use anyhow::Result;
use app::Settings;
use app::platform::on_disk;
use dsp::Patch;
use game::Timbre;
use game::cue::{Passage, Reveal};
use game::theory::Key;
use game::topic::{Question, Topic};

/// Write a sound to a WAV file; needs no display or sound device
#[derive(clap::Subcommand)]
pub(crate) enum Render {
    /// A Chordcentration card: the chords I, IV and V of a major key
    Card {
        /// Such as C, F# or Bb
        key: Key,
        /// What plays it: piano, or the SID's keys, flute, reed, strings, brass or chip
        #[arg(long, value_name = "NAME", default_value = "keys")]
        voice: Timbre,
        #[command(flatten)]
        file: WavFile,
    },
    Midi(midi::Midi),
}

#[derive(clap::Args)]
pub(crate) struct WavFile {
    /// It is replaced only once the new sound is whole
    #[arg(short, long, value_name = "FILE.wav")]
    output: PathBuf,
    /// The sample rate
    #[arg(long, value_name = "HZ", default_value_t = 48_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(8_000..=384_000))]
    rate: u32,
}

impl Render {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::Card { key, voice, file } => {
                let item = Topic::KEYS.items()[usize::from(key.pitch_class())];
                let mut card = Passage::whole(&Question::sequence(&[item], key), Reveal::Notes);
                card.voice = Some(voice.voice(key.pitch_class().into()));
                file.write(&app::phrase(&card, &Settings::default(), &Patch::default()))
            }
            Self::Midi(command) => command.run(),
        }
    }
}

impl WavFile {
    fn write(&self, phrase: &dsp::Phrase) -> Result<()> {
        let samples = dsp::render_phrase(phrase, self.rate as f32);
        app::wav::write(&on_disk(&self.output), &samples, self.rate)?;
        Ok(())
    }
}
