use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use app::counted;
use app::progress::{Deleted, Export, back_up, restore};
use app::store::Gauge;
use app::table::Writer;
use indicatif::{ProgressBar, ProgressStyle};

use crate::terminal;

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
    /// Write every profile, the Hall of Fame, settings, patches and homework to one file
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
            Self::Export { output, profile } => export(&home, profile.as_deref(), output)?,
            Self::Backup { file, output } => {
                let file = file.or(output).context("Name a file for the backup")?;
                let backed_up = with_bar(|gauge| back_up(&home, &file, gauge))?;
                backed_up.skipped.iter().for_each(terminal::warn);
                terminal::say(backed_up);
            }
            Self::Restore { file, deleted } => {
                let deleted = match deleted {
                    true => Deleted::BringBack,
                    false => Deleted::LeaveOut,
                };
                let restored = with_bar(|gauge| restore(&home, &file, deleted, gauge))?;
                restored.to_string().lines().for_each(terminal::say);
                if !restored.left_out.is_empty() {
                    terminal::say("Add --deleted to bring deleted profiles back.");
                }
            }
        }
        Ok(())
    }
}

fn export(home: &Path, profile: Option<&str>, output: Option<PathBuf>) -> Result<()> {
    let (export, csv) = with_bar(|gauge| {
        let export = Export::read(home, profile, gauge)?;
        let csv = match &output {
            Some(file) => export.save(file).map(|()| None)?,
            None => Some(export.write(Writer::plain(Vec::new()))?),
        };
        anyhow::Ok((export, csv))
    })?;
    export.warnings().iter().for_each(terminal::warn);
    match csv {
        Some(csv) => {
            terminal::print(&String::from_utf8(csv)?).context("Could not print the answers")?;
        }
        None => terminal::say(format!("Exported {}.", counted(export.answers(), "answer"))),
    }
    Ok(())
}

/// Does `work`, and on a terminal shows how far it has come unless it is over at once.
fn with_bar<R>(work: impl FnOnce(&Gauge) -> R) -> R {
    const STEP: Duration = Duration::from_millis(200);
    let (gauge, (working, is_working)) = (&Gauge::default(), mpsc::channel::<()>());
    let show = move || {
        let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {pos}%");
        let bar = ProgressBar::new(100).with_style(style.expect("a sound template"));
        while is_working.recv_timeout(STEP) == Err(RecvTimeoutError::Timeout) {
            let (phase, share) = gauge.reading();
            bar.set_message(phase.label());
            bar.set_position((share * 100.0) as u64);
        }
        bar.finish_and_clear();
    };
    thread::scope(|scope| {
        let _working = working;
        scope.spawn(show);
        work(gauge)
    })
}
