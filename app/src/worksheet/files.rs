//! Writing a worksheet's four files, all or none.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::Path;

use game::topic::Step;

use super::{Error, Side, Worksheet, audio, pdf};
use crate::{store, table};

const QUESTIONS: &str = "questions.pdf";
const ANSWERS: &str = "answers.pdf";
const AUDIO: &str = "audio.wav";
const TABLE: &str = "answers.csv";

pub const FILE_NAMES: [&str; 4] = [QUESTIONS, ANSWERS, AUDIO, TABLE];

impl Worksheet {
    /// Writes the [four files](FILE_NAMES) in `folder`, which is made if need be. Any that are there
    /// stay until all the new ones are ready, so that a key never lies beside the wrong sheet.
    ///
    /// `goes_on` is told how many questions are recorded, and may stop the work by returning false.
    pub fn write(&self, folder: &Path, goes_on: impl FnMut(usize) -> bool) -> Result<(), Error> {
        let failed = |name: &'static str| {
            move |cause| store::Error::Write {
                path: folder.join(name),
                cause,
            }
        };
        let check_replaceable = || {
            let check = |name| is_replaceable(&folder.join(name)).map_err(failed(name));
            FILE_NAMES.into_iter().try_for_each(check)
        };
        fs::create_dir_all(folder).map_err(store::Error::writing(folder))?;
        check_replaceable()?;
        // Not hidden: if the program is killed, it can be seen and deleted.
        let drafts = tempfile::TempDir::with_prefix_in("unfinished-", folder)
            .map_err(store::Error::writing(folder))?;
        let draft = |name| drafts.path().join(name);

        for (name, side) in [(QUESTIONS, Side::Questions), (ANSWERS, Side::Answers)] {
            fs::write(draft(name), pdf::print(self, side)?).map_err(failed(name))?;
        }
        let table = File::create(draft(TABLE)).and_then(|file| self.tabulate(file));
        table.map_err(failed(TABLE))?;
        let recorded = File::create(draft(AUDIO))
            .and_then(|file| audio::record(self, BufWriter::new(file), goes_on));
        if !recorded.map_err(failed(AUDIO))? {
            return Err(Error::Stopped);
        }

        check_replaceable()?;
        for name in FILE_NAMES {
            fs::rename(draft(name), folder.join(name)).map_err(failed(name))?;
        }
        Ok(())
    }

    /// It is all ASCII, so scripts and Excel read the same plain file.
    fn tabulate(&self, file: File) -> io::Result<()> {
        let mut csv = table::Writer::plain(file);
        csv.row(["number", "answer", "key", "notes", "start_seconds"])?;
        for ((exercise, timing), number) in self.exercises().zip(1..) {
            let question = &exercise.question;
            let answer: Vec<&str> = question.answer.iter().map(|item| item.id()).collect();
            let key = match question.topic().has_key() {
                true => question.key.to_string(),
                false => question.key.tonic.to_string(),
            };
            let notes: Vec<String> = question.steps.iter().map(spelled).collect();
            let start = format!("{:.3}", audio::seconds(timing.first_note));
            let number = usize::to_string(&number);
            let cells = [number, answer.join(" "), key, notes.join("|"), start];
            csv.row(cells.iter().map(String::as_str))?;
        }
        csv.finish().map(drop)
    }
}

fn spelled(step: &Step) -> String {
    let pitches: Vec<String> = step.pitches.iter().map(ToString::to_string).collect();
    pitches.join(" ")
}

/// Fails for a folder, a read-only file, or on Windows a file that a viewer holds open.
fn is_replaceable(path: &Path) -> io::Result<()> {
    match File::options().read(true).write(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}
