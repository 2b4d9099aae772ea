//! Writing a worksheet's files, all or none.

use std::io::{BufWriter, Seek};

use game::notation;

use super::layout::Layout;
use super::{Error, Side, Worksheet, audio};
use crate::QuestionSet;
use crate::platform::{Interrupted, JobProgress, Location, Phase};
use crate::print::{PdfError, pdf};
use crate::store::{self, Draft, Output};

const MUSIC_FILE: &str = "answers.musicxml";
pub const FILE_NAMES: [&str; 6] = [
    "questions.pdf",
    "answers.pdf",
    "audio.wav",
    "audio.mp3",
    "answers.csv",
    MUSIC_FILE,
];

/// Those of the [`FILE_NAMES`] that these questions make: the last only if one is in bars.
pub fn file_names(questions: &QuestionSet) -> &'static [&'static str] {
    &FILE_NAMES[..FILE_NAMES.len() - usize::from(!questions.has_pieces())]
}

impl Worksheet {
    /// Writes [its files](file_names) in `folder`, which is made if need be. Any that are there
    /// stay until all the new ones are ready, so that a key never lies beside the wrong sheet.
    /// `progress` counts the questions that are recorded.
    pub fn write(&self, folder: &Location, progress: &JobProgress) -> Result<(), Error> {
        let names = file_names(&self.spec.questions);
        let output = |name: &str| Output::new(&folder.join(name), &[]);
        let failed = store::Error::writing(folder);
        Output::make_folder(folder)?;
        names.iter().try_for_each(|name| output(name).map(drop))?;

        let sheet = self.print(Side::Questions)?;
        let key = self.print(Side::Answers)?;
        let rows = self.tabulate().map_err(failed)?;
        progress.begin(Phase::Writing, self.exercises().count() as u64);
        let goes_on = |_| {
            progress.advance(1);
            !progress.is_cancelled()
        };
        let scratch = || folder.files().scratch(Some(folder.path())).map_err(failed);
        let (mut wav, mut mp3) = (scratch()?, scratch()?);
        let outs = [&mut wav, &mut mp3].map(BufWriter::new);
        let recorded = audio::record(self.exercises(), &self.spec, self.duration(), outs, goes_on);
        if !recorded.map_err(failed)? {
            return Err(Interrupted::Cancelled.into());
        }
        wav.rewind().and(mp3.rewind()).map_err(failed)?;

        // Checked again, since a viewer may have opened one meanwhile.
        let [questions, answers, wav_file, mp3_file, table, music] = FILE_NAMES.map(output);
        let mut drafts = vec![
            questions?.draft(&sheet[..])?,
            answers?.draft(&key[..])?,
            wav_file?.draft(wav)?,
            mp3_file?.draft(mp3)?,
            table?.draft(&rows[..])?,
        ];
        match names.contains(&MUSIC_FILE) {
            true => drafts.push(music?.draft(self.music_xml().as_bytes())?),
            false => remove_old_music(&folder.join(MUSIC_FILE))?,
        }
        Ok(drafts.into_iter().try_for_each(Draft::commit)?)
    }

    fn print(&self, side: Side) -> Result<Vec<u8>, PdfError> {
        let title = match side {
            Side::Questions => self.title.clone(),
            Side::Answers => format!("Answer key: {}", self.title),
        };
        let layout = Layout::new(self);
        let pages = (0..layout.page_count()).map(|index| layout.page(index, side));
        pdf::print(&title, self.spec.options.paper, pages)
    }

    /// Every piece as it is heard, under its number on the sheet.
    fn music_xml(&self) -> String {
        let questions = self.exercises().map(|it| &it.0.question).zip(1..);
        let pieces = questions.filter_map(|(it, number)| Some((number, it.piece.as_deref()?)));
        notation::music_xml(&self.title, &Vec::from_iter(pieces))
    }
}

/// Removes the music of an earlier sheet, but not a file that another program wrote.
fn remove_old_music(file: &Location) -> Result<(), store::Error> {
    match store::head(file, 2048).contains("<software>Chordcentration") {
        true => store::remove(file),
        false => Ok(()),
    }
}
