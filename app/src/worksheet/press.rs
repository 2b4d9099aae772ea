//! Previews and writes worksheets on other threads, so that a screen never waits.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;
use std::{fs, io};

use super::layout::Layout;
use super::{Error, Order, Picture, Side, Worksheet};
use crate::store::{self, Worker};

/// A worksheet's first page, and its size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preview {
    pub picture: Picture,
    pub pages: usize,
    pub duration: Duration,
}

/// An order, which side of it, and how many pixels wide.
type Request = (Order, Side, u16);

/// How the latest worksheet is getting on.
#[derive(Debug, Default)]
pub enum Run {
    #[default]
    Idle,
    Working {
        done: usize,
        count: usize,
    },
    /// Its files are in this folder.
    Finished(PathBuf),
    Failed(Error),
}

/// Dropping it stops the work and leaves no half-made files.
#[derive(Default)]
pub struct Press {
    previewer: Option<Worker<Request, Option<Result<Preview, Error>>>>,
    previewed: Option<Request>,
    job: Option<Job>,
    run: Run,
}

struct Job {
    progress: Arc<Progress>,
    worker: Worker<(), Result<PathBuf, Error>>,
}

#[derive(Default)]
struct Progress {
    done: AtomicUsize,
    is_stopped: AtomicBool,
}

impl Press {
    /// Call it every frame. It returns a new preview when one is ready.
    pub fn preview(
        &mut self,
        order: &Order,
        side: Side,
        width: u16,
    ) -> Option<Result<Preview, Error>> {
        let latest = |mut requests: Vec<Request>| requests.pop().map(preview);
        let previewer = self.previewer.get_or_insert_with(|| Worker::start(latest));
        let request = (order.clone(), side, width);
        if self.previewed.as_ref() != Some(&request) {
            previewer.ask(request.clone());
            self.previewed = Some(request);
        }
        previewer.news().flatten()
    }

    /// Starts writing the worksheet in a new folder inside `place`, named after its title.
    pub fn start(&mut self, order: Order, place: PathBuf) {
        let (progress, count) = (Arc::<Progress>::default(), order.material.count());
        let shared = Arc::clone(&progress);
        let mut worker = Worker::start(move |_| write(&order, &place, &shared));
        worker.ask(());
        self.job = Some(Job { progress, worker });
        self.run = Run::Working { done: 0, count };
    }

    /// Stops the work, or forgets how it ended.
    pub fn dismiss(&mut self) {
        (self.job, self.run) = (None, Run::Idle);
    }

    pub fn run(&mut self) -> &Run {
        if let (Some(job), Run::Working { done, .. }) = (&mut self.job, &mut self.run) {
            *done = job.progress.done.load(Relaxed);
            match job.worker.news() {
                Some(outcome) => self.run = outcome.map_or_else(Run::Failed, Run::Finished),
                None if job.worker.is_lost() => self.run = Run::Failed(Error::Stopped),
                None => {}
            }
        }
        &self.run
    }

    pub fn is_previewing(&self) -> bool {
        self.previewer.as_ref().is_some_and(Worker::is_busy)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.is_stopped.store(true, Relaxed);
    }
}

fn preview((order, side, width): Request) -> Result<Preview, Error> {
    const WIDTHS: (u16, u16) = (100, 1400);
    let worksheet = Worksheet::new(&order)?;
    let (layout, width) = (Layout::new(&worksheet), width.clamp(WIDTHS.0, WIDTHS.1));
    Ok(Preview {
        picture: Picture::of(&layout.page(0, side), order.options.paper, width),
        pages: layout.page_count(),
        duration: worksheet.duration(),
    })
}

fn write(order: &Order, place: &Path, progress: &Progress) -> Result<PathBuf, Error> {
    let worksheet = Worksheet::new(order)?;
    let folder = new_folder(place, &worksheet.title).map_err(store::Error::writing(place))?;
    let written = worksheet.write(&folder, |done| {
        progress.done.store(done, Relaxed);
        !progress.is_stopped.load(Relaxed)
    });
    if written.is_err() {
        // It goes only if it is empty.
        let _ = fs::remove_dir(&folder);
    }
    written.map(|()| folder)
}

/// A title is text, not a path, so only its letters and digits name the folder.
fn new_folder(place: &Path, title: &str) -> io::Result<PathBuf> {
    const LONGEST: usize = 40;
    let words = title.split(|it: char| !it.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let words: String = words.join(" ").chars().take(LONGEST).collect();
    // The last word also keeps it clear of the names that Windows reserves.
    let name = format!("{} worksheet", words.trim_end());
    let mut folder = place.join(name.trim_start());
    for number in 2.. {
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                folder = place.join(format!("{} {number}", name.trim_start()));
            }
            made => return made.map(|()| folder),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
