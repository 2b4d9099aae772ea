//! Sound and MIDI devices. A thread of their own opens them and looks after them, since listing or
//! opening one can take long enough to freeze a window.

mod choice;
mod midi_in;
mod midi_out;
mod midi_ports;
mod output;
mod port_clock;
mod renderer;
mod silence;
mod speaker;
mod timer_thread;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use dsp::Remote;

pub(crate) use choice::Choice;
use midi_in::MidiIn;
use midi_out::MidiOut;
use speaker::Speaker;

const CHECK_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default, Clone, PartialEq)]
pub(crate) struct Status {
    pub(crate) audio_output: Choice,
    pub(crate) midi_input: Choice,
    pub(crate) midi_output: Choice,
    /// Why nothing can be heard, if so.
    pub(crate) sound_problem: Option<String>,
}

pub(crate) enum News {
    /// A new engine has taken over. One that is not audible only keeps time.
    Engine {
        remote: Box<Remote>,
        audible: bool,
    },
    Status(Status),
    /// MIDI is on its way to the engine.
    Midi,
}

enum Request {
    Choose(app::Devices),
    Retry,
    Stop,
}

pub(crate) struct Devices {
    chosen: app::Devices,
    requests: Sender<Request>,
    news: Receiver<News>,
    thread: Option<JoinHandle<()>>,
}

impl Devices {
    /// `wake` is called from other threads whenever there is news.
    pub(crate) fn start(
        chosen: &app::Devices,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> Self {
        let (requests, requested) = mpsc::channel();
        let (teller, news) = mpsc::channel();
        let tell = move |item| {
            if teller.send(item).is_ok() {
                wake();
            }
        };
        let first = chosen.clone();
        Self {
            chosen: chosen.clone(),
            requests,
            news,
            thread: Some(thread::spawn(move || {
                watch_devices(first, &requested, tell)
            })),
        }
    }

    pub(crate) fn choose(&mut self, chosen: &app::Devices) {
        if self.chosen != *chosen {
            self.chosen = chosen.clone();
            self.ask(Request::Choose(chosen.clone()));
        }
    }

    /// Tries the wanted output now, without waiting for the next try.
    pub(crate) fn retry(&self) {
        self.ask(Request::Retry);
    }

    pub(crate) fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    fn ask(&self, request: Request) {
        // The thread listens until it is told to stop.
        let _ = self.requests.send(request);
    }
}

impl Drop for Devices {
    /// Waits for the last note-offs to be sent.
    fn drop(&mut self) {
        self.ask(Request::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn watch_devices(
    mut chosen: app::Devices,
    requests: &Receiver<Request>,
    tell: impl Fn(News) + Clone + Send + Sync + 'static,
) {
    let mut speaker = Speaker::new();
    let tell_of_midi = tell.clone();
    let mut midi_in = MidiIn::new(move || tell_of_midi(News::Midi));
    let mut midi_out = MidiOut::new();
    let mut told = Status::default();
    loop {
        speaker.choose(&chosen.audio_output);
        if let Some(connections) = speaker.refresh() {
            midi_in.plug(connections.midi_in);
            midi_out.plug(connections.midi_out);
            let (remote, audible) = (Box::new(connections.remote), speaker.problem().is_none());
            tell(News::Engine { remote, audible });
        }
        let status = Status {
            audio_output: speaker.choice(),
            midi_input: midi_in.refresh(chosen.midi_input.as_deref()),
            midi_output: midi_out.refresh(chosen.midi_output.as_deref()),
            sound_problem: speaker.problem(),
        };
        if status != told {
            told = status.clone();
            tell(News::Status(status));
        }
        match requests.recv_timeout(CHECK_INTERVAL) {
            Ok(Request::Choose(devices)) => chosen = devices,
            Ok(Request::Retry) => speaker.retry(),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
