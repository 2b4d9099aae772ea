//! Profiles and backups. Each change starts a job, and [`Progress::outcome`] tells how it went.

use super::{
    Deleted, Error, Export, Outcome, Profile, ProfileStore, Progress, back_up, check_name, restore,
};
use crate::platform::{JobFn, Location, Phase};
use crate::store::Id;

impl Progress {
    /// Oldest first. None is needed to practise.
    pub fn profiles(&self) -> &[Profile] {
        &self.list.profiles
    }

    pub fn profile(&self) -> Option<&Profile> {
        self.list.current()
    }

    /// Whether [`profile`](Self::profile) is settled: not while it is being looked up or made.
    pub(crate) fn knows_profile(&self) -> bool {
        self.own.is_open() && self.list.current == self.profile().map(|profile| profile.id)
    }

    pub(crate) fn is_deleted(&self, profile: Id) -> bool {
        self.list.deleted.contains(&profile)
    }

    /// Makes a profile and switches to it. The first takes over the progress made so far.
    pub fn create_profile(&mut self, name: &str) {
        let (id, name, now) = (Id::random(), name.to_owned(), self.platform.clock.now());
        // With a bad name the job only reports why.
        if check_name(&name, self.profiles()).is_ok() {
            self.enter(Some(id));
        }
        self.change(move |store, _| store.create(id, &name, now));
    }

    pub fn rename_profile(&mut self, id: Id, name: &str) {
        let (name, now) = (name.to_owned(), self.platform.clock.now());
        self.change(move |store, _| store.rename(id, &name, now));
    }

    pub fn switch_profile(&mut self, id: Id) {
        self.enter(Some(id));
        self.change(move |store, _| store.switch(id));
    }

    pub fn delete_profile(&mut self, id: Id) {
        self.change(move |store, _| Ok(store.folder.delete(id)?));
    }

    pub fn back_up(&mut self, file: Location) {
        let now = self.platform.clock.now();
        self.start_long(move |store, job| {
            back_up(&store.home, &file, now, job).map(Outcome::BackedUp)
        });
    }

    pub fn restore(&mut self, file: Location, deleted: Deleted) {
        let now = self.platform.clock.now();
        self.start_long(move |store, job| {
            let restored = restore(&store.home, &file, deleted, now, job)?;
            Ok(Outcome::Restored { file, restored })
        });
    }

    /// Writes the current profile's answers as CSV.
    pub fn export(&mut self, file: Location) {
        self.start_long(move |store, job| {
            let name = store.list.current().map(|it| &*it.name);
            let export = Export::read(&store.home, name, job)?;
            export.save(&file)?;
            Ok(Outcome::Exported(export.answers(), export.warnings))
        });
    }

    /// How far a backup, restore or export has come, while one is under way.
    pub fn work(&self) -> Option<(Phase, f32)> {
        let folder = self.folder.as_ref().filter(|it| it.has_long_job)?;
        let job = folder.job.progress();
        Some(job.map_or((Phase::Reading, 0.0), |it| (it.phase(), it.share())))
    }

    fn change(&mut self, change: impl JobFn<ProfileStore, (), Error>) {
        self.start(false, |store, job| change(store, job).map(|()| None));
    }

    fn start_long(&mut self, work: impl JobFn<ProfileStore, Outcome, Error>) {
        self.start(true, |store, job| work(store, job).map(Some));
    }

    fn start(&mut self, is_long: bool, work: impl JobFn<ProfileStore, Option<Outcome>, Error>) {
        if let Some(folder) = &mut self.folder {
            folder.has_long_job |= is_long;
            folder.waiting.push(Box::new(|store, job| {
                // Its problem is told by the look that follows.
                let _ = store.survey();
                work(store, job)
            }));
        }
    }
}
