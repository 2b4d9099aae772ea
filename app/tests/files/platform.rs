//! Each seam behaves alike in its native form and in the one that is driven by hand.

use std::sync::mpsc;

use app::platform::{
    Executor, Interrupted, Job, Location, SteppedExecutor, ThreadExecutor, Timestamp, Worker,
    in_memory,
};
use app::store;
use serde_json::{Value, json};

use crate::support::scratch;

fn executors() -> [Box<dyn Executor>; 2] {
    [
        Box::new(ThreadExecutor),
        Box::new(SteppedExecutor::default()),
    ]
}

fn add(worker: &Worker<Vec<u8>>, number: u8) -> Job<Vec<u8>> {
    worker.start(move |numbers, _| {
        numbers.push(number);
        Ok(numbers.clone())
    })
}

#[test]
fn jobs_run_in_order_and_one_that_is_cancelled_first_never_does() {
    for executor in executors() {
        let (worker, (release, held)) = (Worker::new(&*executor, Vec::new()), mpsc::channel());
        let _: Job<()> = worker.start(move |_, _| held.recv().map_err(|_| Interrupted::Lost));
        let mut jobs = [1, 2, 3].map(|number| add(&worker, number));
        jobs[1].cancel();
        assert_eq!(jobs[0].poll(), None);
        release.send(()).unwrap();
        worker.finish();
        let results = [Ok(vec![1]), Err(Interrupted::Cancelled), Ok(vec![1, 3])];
        assert_eq!(jobs.each_mut().map(Job::poll), results.map(Some));
        assert!(!jobs[0].is_pending() && jobs[0].poll().is_none());
    }
}

#[test]
fn dropping_a_worker_finishes_its_jobs() {
    for executor in executors() {
        let mut job = add(&Worker::new(&*executor, Vec::new()), 7);
        assert_eq!(job.poll(), Some(Ok(vec![7])));
    }
}

#[test]
fn a_stepped_job_runs_only_when_it_is_stepped() {
    let executor = SteppedExecutor::default();
    let worker = Worker::new(&executor, Vec::new());
    let [mut first, mut second] = [1, 2].map(|number| add(&worker, number));
    assert!(first.poll().is_none() && executor.step());
    assert_eq!((first.poll(), second.poll()), (Some(Ok(vec![1])), None));
    assert_eq!([executor.step(), executor.step()], [true, false]);
}

#[test]
fn a_thread_that_dies_is_reported_by_every_job_after_it() {
    let worker = Worker::new(&ThreadExecutor, Vec::new());
    let _: Job<()> = worker.start(|_, _| panic!("a fault in a job"));
    let mut next = add(&worker, 1);
    drop(worker);
    assert_eq!(next.poll(), Some(Err(Interrupted::Lost)));
}

#[test]
fn logs_and_documents_are_the_same_on_disk_and_in_memory() {
    for home in [&*scratch(), &in_memory()] {
        let (log, now) = (home.join("a/log"), Timestamp::UNIX_EPOCH);
        let names = |folder: &Location| {
            Vec::from_iter(store::list(folder).unwrap().iter().map(Location::name))
        };
        store::append(&log, now, [json!(1), json!(2)]).unwrap();
        store::append(&log, now, [json!(3)]).unwrap();
        let entries = store::read::<Value>(&log).entries;
        let records = Vec::from_iter(entries.iter().map(|it| &it.record));
        assert_eq!(records, [1, 2, 3]);

        store::delete(&log).unwrap();
        assert!(store::merge(&log, entries).is_err());
        let folder = home.join("a");
        assert_eq!(names(&folder), ["log.deleted"]);

        assert!(store::replace(&home.join("missing/file"), b"").is_err());
        assert!(store::save(&folder.join("log.deleted/file"), &json!({})).is_err());
        assert!(store::load::<Value>(&folder).is_err());
        store::save(&home.join("b/file"), &json!({ "zoom": 2 })).unwrap();
        let loaded = store::load::<Value>(&home.join("b/file")).unwrap();
        assert_eq!(loaded, Some(json!({ "version": 1, "zoom": 2 })));
        assert_eq!(names(home), ["a", "b"]);
    }
}
