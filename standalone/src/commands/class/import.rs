use std::path::PathBuf;

use anyhow::{Context, Result};
use app::classroom::{self, Class};
use app::roster;

use super::{Folder, TrustOption};
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Import {
    /// CSV, TSV, xlsx, or a name on each line
    roster: PathBuf,
    #[command(flatten)]
    class: Folder,
    #[command(flatten)]
    trust: TrustOption,
}

impl Import {
    pub(super) fn run(self) -> Result<()> {
        let list = roster::import(&self.roster).context("nothing was imported")?;
        let folder = std::path::absolute(&self.class.path)?;
        let name = folder
            .file_name()
            .map_or("Class".into(), |it| it.to_string_lossy());
        let enrolled = Class::open_or_create(&folder, &name)?.enrol(&list, self.trust.chosen());
        if let Err(classroom::Error::InDoubt(questions)) = &enrolled {
            self.trust.ask(questions);
        }
        let enrolment = enrolled.context("nothing was imported")?;
        for skipped in &list.skipped {
            let (row, why, text) = (skipped.row, skipped.why.label(), &skipped.text);
            terminal::note(format!("row {row} is {why}: {text}"));
        }
        terminal::say(enrolment.summary());
        Ok(())
    }
}
