use std::io::{self, ErrorKind};
use std::path::PathBuf;

use anyhow::{Context, Result};
use app::counted;
use app::progress::{Deleted, Export, back_up, restore};
use app::table::Writer;

/// Export, back up or restore what you have practised
#[derive(clap::Subcommand)]
pub(crate) enum Progress {
    /// Print every answer as CSV
    Export {
        /// Write a file that opens in Excel instead
        #[arg(short, long, value_name = "FILE.csv")]
        output: Option<PathBuf>,
        /// Only this profile's answers
        #[arg(long, value_name = "NAME")]
        profile: Option<String>,
    },
    /// Write every profile, the Hall of Fame, settings and patches to one file
    #[command(group = clap::ArgGroup::new("destination").required(true))]
    Backup {
        #[arg(group = "destination", value_name = "FILE.json")]
        file: Option<PathBuf>,
        /// The same as FILE.json
        #[arg(group = "destination", short, long, value_name = "FILE.json")]
        output: Option<PathBuf>,
    },
    /// Add a backup to what is here; doing it twice changes nothing
    Restore {
        #[arg(value_name = "FILE.json")]
        file: PathBuf,
        /// Also bring back profiles that have been deleted here
        #[arg(long)]
        deleted: bool,
    },
}

impl Progress {
    pub(super) fn run(self) -> Result<()> {
        let home = app::store::data_folder()
            .context("There is no data folder; set CHORDCENTRATION_HOME to one")?;
        match self {
            Self::Export { output, profile } => {
                export(&Export::read(&home, profile.as_deref())?, output)?;
            }
            Self::Backup { file, output } => {
                let file = file.or(output).context("Name a file for the backup")?;
                println!("{}", back_up(&home, &file)?);
            }
            Self::Restore { file, deleted } => {
                let deleted = match deleted {
                    true => Deleted::BringBack,
                    false => Deleted::LeaveOut,
                };
                let restored = restore(&home, &file, deleted)?;
                println!("{restored}");
                if !restored.left_out.is_empty() {
                    println!("Add --deleted to bring deleted profiles back.");
                }
            }
        }
        Ok(())
    }
}

fn export(export: &Export, output: Option<PathBuf>) -> Result<()> {
    for warning in export.warnings() {
        eprintln!("warning: {warning}");
    }
    if let Some(file) = output {
        export.save(&file)?;
        println!("Exported {}.", counted(export.answers(), "answer"));
        return Ok(());
    }
    match export.write(Writer::plain(io::stdout().lock())) {
        // A reader such as `head` has had enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
