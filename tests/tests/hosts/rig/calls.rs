//! What the plugin asks of its host. A call on a thread that its specification forbids ends the test.

use std::sync::Mutex;
use std::thread::{self, ThreadId};

const AUDIO_THREAD: &str = "audio";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Call {
    BeginEdit(u32),
    Edit(u32, f64),
    EndEdit(u32),
    /// The plugin has set a parameter by itself, which is not for recording.
    OwnChange(u32, f64),
    MarkDirty,
    LatencyChanged,
    Restart,
    Rescan,
    Flush,
    Resize,
    RunLoop,
}

/// Where a call may be made.
#[derive(Debug, Clone, Copy)]
pub(super) enum On {
    MainThread,
    AudioThread,
    AnyButAudio,
    AnyThread,
}

pub(super) struct Calls {
    main: ThreadId,
    made: Mutex<Vec<Call>>,
}

impl Default for Calls {
    fn default() -> Self {
        Self {
            main: thread::current().id(),
            made: Mutex::default(),
        }
    }
}

impl Calls {
    pub(super) fn is(&self, on: On) -> bool {
        let thread = thread::current();
        match on {
            On::MainThread => thread.id() == self.main,
            On::AudioThread => thread.name() == Some(AUDIO_THREAD),
            On::AnyButAudio => !self.is(On::AudioThread),
            On::AnyThread => true,
        }
    }

    pub(super) fn note(&self, call: Call, on: On) {
        if !self.is(on) {
            // A panic would end only the plugin's own thread.
            eprintln!("{call:?} belongs on {on:?}, not {:?}", thread::current());
            std::process::abort();
        }
        self.made.lock().unwrap().push(call);
    }

    pub(super) fn take(&self) -> Vec<Call> {
        std::mem::take(&mut self.made.lock().unwrap())
    }
}

/// Runs `work` on an audio thread, and waits for it.
pub(super) fn on_audio_thread<R>(work: impl FnOnce() -> R) -> R {
    struct Lent<T>(T);
    // SAFETY: the lender does nothing until the thread has ended.
    unsafe impl<T> Send for Lent<T> {}

    let work = Lent(work);
    thread::scope(|scope| {
        let audio = thread::Builder::new().name(AUDIO_THREAD.into());
        let done = audio.spawn_scoped(scope, move || Lent({ work }.0()));
        done.unwrap().join().unwrap().0
    })
}
