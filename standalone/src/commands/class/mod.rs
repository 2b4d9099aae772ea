use std::io::{ErrorKind, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use app::classroom::{Assignment, Class, Counting, Report};
use app::gradebook::{Gradebook, Line};
use app::roster;
use app::table::Writer;

/// Keep a class from a script, as the Classroom screens do
#[derive(clap::Subcommand)]
pub(crate) enum Classroom {
    /// Add or update the pupils in a class list, making the class if need be
    Import {
        /// CSV, TSV, xlsx, or a name on each line
        roster: PathBuf,
        #[command(flatten)]
        class: Folder,
    },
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
    Grades(Grades),
}

#[derive(clap::Args)]
pub(crate) struct Folder {
    /// The class's folder
    #[arg(long = "class", value_name = "DIR")]
    path: PathBuf,
}

#[derive(clap::Args)]
pub(crate) struct Grades {
    gradebook: PathBuf,
    #[command(flatten)]
    class: Folder,
    /// The assignment's title
    #[arg(long, value_name = "NAME")]
    assignment: String,
    /// The gradebook's column, if it is not called as the assignment is
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Which attempt at each task counts
    #[arg(long, value_enum, default_value = "best")]
    attempt: Attempt,
    /// What full marks are, in place of what the gradebook says
    #[arg(long)]
    points: Option<f64>,
    /// Where to write the copy
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Attempt {
    First,
    Best,
}

impl Classroom {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::Import { roster, class } => import(&roster, &class.path),
            Self::Assign { assignment, class } => assign(&assignment, &class.path),
            Self::Receive { hand_ins, class } => receive(&hand_ins, &class.path),
            Self::Report { class } => {
                match report(&Class::open(&class.path)?)?.write_csv(Writer::plain(stdout().lock()))
                {
                    Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
                    _ => Ok(()),
                }
            }
            Self::Grades(grades) => grades.run(),
        }
    }
}

fn import(roster: &Path, folder: &Path) -> Result<()> {
    let list = roster::import(roster).context("nothing was imported")?;
    let folder = std::path::absolute(folder)?;
    let name = folder
        .file_name()
        .map_or("Class".into(), |it| it.to_string_lossy());
    let enrolment = Class::open_or_create(&folder, &name)?.enrol(&list)?;
    for skipped in &list.skipped {
        eprintln!(
            "note: row {} is {}: {}",
            skipped.row,
            skipped.why.label(),
            skipped.text
        );
    }
    println!("{}", enrolment.summary());
    Ok(())
}

fn assign(file: &Path, folder: &Path) -> Result<()> {
    let (assignment, mut class) = (Assignment::open(file)?, Class::open(folder)?);
    let (title, earlier) = (
        assignment.title.clone(),
        class.assignment(&assignment.title).ok(),
    );
    let earlier = class
        .assignments()
        .iter()
        .find(|it| Some(&it.assignment) == earlier);
    let replacing = earlier.map(|filed| filed.file_name.clone());
    class.assign(assignment, replacing.as_deref())?;
    let assignment = class.assignment(&title)?;
    let due = assignment
        .due
        .map_or(String::new(), |due| format!(", due {due}"));
    println!("{title}{due}");
    for task in &assignment.tasks {
        let (code, title) = (
            task.code().unwrap_or_default(),
            task.title(Default::default()),
        );
        println!("{code:<11}  {title}. {}", task.terms());
    }
    Ok(())
}

fn receive(files: &[PathBuf], folder: &Path) -> Result<()> {
    let (mut class, mut refused) = (Class::open(folder)?, 0);
    for file in files {
        match class.receive(file) {
            Ok(receipt) => println!("{receipt}"),
            Err(error) => {
                eprintln!("error: {error}");
                refused += 1;
            }
        }
    }
    ensure!(
        refused == 0,
        "{refused} of {} could not be taken in",
        files.len()
    );
    Ok(())
}

/// Says on standard error what the report lacks.
fn report(class: &Class) -> Result<Report> {
    let report = class.report()?;
    for problem in &report.problems {
        eprintln!("warning: {problem}");
    }
    for waiting in &report.waiting {
        eprintln!(
            "warning: the hand-in from {} waits to be matched in the app",
            waiting.name
        );
    }
    Ok(report)
}

impl Grades {
    fn run(self) -> Result<()> {
        let (gradebook, class) = (
            Gradebook::open(&self.gradebook)?,
            Class::open(&self.class.path)?,
        );
        let counting = match self.attempt {
            Attempt::First => Counting::First,
            Attempt::Best => Counting::Best,
        };
        let marks = if class.assignments().is_empty() {
            eprintln!("warning: the class has no assignments yet, so nobody has a mark");
            Vec::new()
        } else {
            report(&class)?.marks(class.assignment(&self.assignment)?, counting)
        };
        let column = gradebook.column(self.column.as_ref().unwrap_or(&self.assignment));
        let mut column = column.context("choose a column with --column")?.clone();
        column.points = self.points.unwrap_or(column.points);
        let filled = gradebook.fill(&column, &marks)?;
        filled.save(&self.gradebook, &self.output)?;

        if column.points_are_assumed && self.points.is_none() {
            eprintln!(
                "warning: the gradebook states no points, so marks are out of {}; see --points",
                column.points
            );
        }
        for id in &filled.unmatched {
            eprintln!("warning: no row of the gradebook fits the pupil {id}");
        }
        let count = |is: fn(&Line) -> bool| filled.lines.iter().filter(|line| is(line)).count();
        println!(
            "{}, out of {}: {} written ({} over an earlier mark), {} kept",
            column.title,
            column.points,
            count(|line| line.after.is_some()),
            count(Line::overwrites),
            count(|line| line.after.is_none()),
        );
        Ok(())
    }
}
