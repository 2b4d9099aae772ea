use std::path::PathBuf;

use anyhow::{Context, Result};
use app::classroom::{Class, Counting};
use app::gradebook::{Gradebook, Line};

use super::{Folder, TrustOption, report};
use crate::terminal;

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
    #[command(flatten)]
    trust: TrustOption,
    /// Where to write the copy
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Attempt {
    First,
    Best,
}

impl Grades {
    pub(super) fn run(self) -> Result<()> {
        let (gradebook, class) = (
            Gradebook::open(&self.gradebook)?,
            Class::open(&self.class.path)?,
        );
        let counting = match self.attempt {
            Attempt::First => Counting::First,
            Attempt::Best => Counting::Best,
        };
        let marks = if class.assignments().is_empty() {
            terminal::warn("the class has no assignments yet, so nobody has a mark");
            Vec::new()
        } else {
            report(&class)?.marks(class.assignment(&self.assignment)?, counting)
        };
        let column = gradebook.column(self.column.as_ref().unwrap_or(&self.assignment));
        let mut column = column.context("choose a column with --column")?.clone();
        column.points = self.points.unwrap_or(column.points);
        let filled = gradebook.fill(&column, &marks, self.trust.chosen())?;
        filled.save(&self.gradebook, &self.output)?;

        if column.points_are_assumed && self.points.is_none() {
            terminal::warn(format!(
                "the gradebook states no points, so marks are out of {}; see --points",
                column.points
            ));
        }
        for pupil in &filled.unmatched {
            terminal::warn(format!("no row of the gradebook fits {pupil}"));
        }
        self.trust.ask(&filled.questions);
        for line in filled.lines.iter().filter(|it| !it.remarks.is_empty()) {
            terminal::note(format!("{}: {}", line.pupil.name, line.remarks));
        }
        let count = |is: fn(&Line) -> bool| filled.lines.iter().filter(|line| is(line)).count();
        terminal::say(format!(
            "{}, out of {}: {} written ({} over an earlier mark), {} kept",
            column.title,
            column.points,
            count(|line| line.after.is_some()),
            count(Line::overwrites),
            count(|line| line.after.is_none()),
        ));
        Ok(())
    }
}
