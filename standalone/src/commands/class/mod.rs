mod grades;
mod import;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use app::classroom::{AssignmentFile, Class, Report};
use app::identity::Trust;
use app::platform::{Platform, on_disk};
use app::table::Writer;

use crate::terminal;

/// Keep a class from a script, as the Classroom screens do
#[derive(clap::Subcommand)]
pub(crate) enum Classroom {
    /// Add or update the pupils in a class list, making the class if need be
    Import(import::Import),
    /// Set the assignment in a file, in place of one with the same title
    Assign {
        assignment: PathBuf,
        #[command(flatten)]
        class: Folder,
    },
    /// Take in the files that pupils handed in
    Receive {
        #[arg(required = true)]
        hand_ins: Vec<PathBuf>,
        #[command(flatten)]
        class: Folder,
    },
    /// Print every pupil's results as CSV
    Report {
        #[command(flatten)]
        class: Folder,
    },
    /// Write a copy of a Canvas, Moodle or PowerSchool export with one column filled
    Grades(grades::Grades),
}

#[derive(clap::Args)]
pub(crate) struct Folder {
    /// The class's folder
    #[arg(long = "class", value_name = "DIR")]
    path: PathBuf,
}

#[derive(clap::Args)]
struct TrustOption {
    /// What counts where ids and names disagree on who a pupil is
    #[arg(long, value_enum)]
    trust: Option<Trusted>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Trusted {
    /// A name has changed, or a newcomer has another pupil's name
    Ids,
    /// The school has given out new ids
    Names,
}

impl TrustOption {
    fn chosen(&self) -> Trust {
        match self.trust {
            None => Trust::Neither,
            Some(Trusted::Ids) => Trust::Ids,
            Some(Trusted::Names) => Trust::Names,
        }
    }

    /// Puts the questions, and says how to answer them.
    fn ask(&self, questions: &[String]) {
        questions.iter().for_each(terminal::warn);
        if !questions.is_empty() {
            terminal::note(
                "answer with --trust ids if a name has changed or a newcomer has another's name, \
                 or with --trust names if the ids are new. Namesakes are told apart in the app",
            );
        }
    }
}

impl Classroom {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::Import(import) => import.run(),
            Self::Assign { assignment, class } => assign(&assignment, &class.path),
            Self::Receive { hand_ins, class } => receive(&hand_ins, &class.path),
            Self::Report { class } => {
                let report = report(&open(&class.path)?)?;
                let csv = report.write_csv(Writer::plain(Vec::new()))?;
                Ok(terminal::print(&String::from_utf8(csv)?)?)
            }
            Self::Grades(grades) => grades.run(),
        }
    }
}

fn open(folder: &Path) -> Result<Class> {
    Ok(Class::open(&on_disk(folder), &Platform::native().clock)?)
}

fn assign(file: &Path, folder: &Path) -> Result<()> {
    let (AssignmentFile { assignment, note }, mut class) =
        (AssignmentFile::open(&on_disk(file))?, open(folder)?);
    let title = assignment.title.clone();
    class.problems().iter().for_each(terminal::warn);
    class.assign_by_title(assignment)?;
    let assignment = class.assignment(&title)?;
    note.inspect(|note| terminal::note(note));
    (assignment.warning(Platform::native().clock.today()))
        .inspect(|warning| terminal::warn(warning));
    let due = assignment
        .due
        .map_or(String::new(), |due| format!(", due {due}"));
    terminal::say(format!("{title}{due}"));
    for task in &assignment.tasks {
        let (code, title) = (
            task.code().unwrap_or_default(),
            task.title(Default::default()),
        );
        terminal::say(format!("{code:<11}  {title}. {}", task.terms()));
    }
    Ok(())
}

fn receive(files: &[PathBuf], folder: &Path) -> Result<()> {
    let (mut class, mut refused) = (open(folder)?, 0);
    class.problems().iter().for_each(terminal::warn);
    let files = Vec::from_iter(files.iter().map(on_disk));
    class.receive_all(&files, |outcome| match outcome {
        Ok(receipt) => {
            terminal::say(&receipt);
            receipt.warnings.iter().for_each(terminal::warn);
        }
        Err(error) => {
            terminal::error(error);
            refused += 1;
        }
    })?;
    ensure!(
        refused == 0,
        "{refused} of {} could not be taken in",
        files.len()
    );
    Ok(())
}

/// Says on standard error what the report lacks.
fn report(class: &Class) -> Result<Report> {
    let report = terminal::with_bar(|progress| class.report_with(progress))?;
    for problem in &report.problems {
        terminal::warn(problem);
    }
    for waiting in &report.waiting {
        let name = &waiting.name;
        terminal::warn(format!(
            "the hand-in from {name} waits to be matched in the app"
        ));
    }
    for row in report.disputed() {
        let pupil = &row.pupil;
        terminal::warn(format!(
            "work under {pupil} ended in “Not me”, and counts for nobody until you decide in the app"
        ));
    }
    Ok(report)
}
