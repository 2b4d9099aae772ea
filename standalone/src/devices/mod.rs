//! Sound and MIDI devices. A thread of their own opens them and looks after them, since listing or
//! opening one can take long enough to freeze a window.

mod device_list;
mod input;
mod keyboards;
mod microphone;
mod midi_in;
mod midi_out;
mod midi_ports;
mod output;
mod port_clock;
mod renderer;
mod silence;
mod sound_card;
mod sound_in;
mod speaker;
mod timer_thread;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use dsp::Remote;

pub(crate) use device_list::DeviceList;
use keyboards::{ARE_EXCLUSIVE, Keyboards};
use microphone::Microphone;
use midi_in::MidiIn;
use midi_out::MidiOut;
use speaker::Speaker;

const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// The microphone is lent for only so long, and so closes when the frames that show its sign stop.
/// Not every desktop tells a window that it is hidden.
const MICROPHONE_LOAN: Duration = Duration::from_millis(1500);

#[derive(Default, Clone, PartialEq)]
pub(crate) struct DeviceStatus {
    pub(crate) audio_output: DeviceList,
    pub(crate) sound_output: app::SoundOutput,
    pub(crate) audio_input: DeviceList,
    pub(crate) sound_input: app::SoundInput,
    pub(crate) midi_input: DeviceList,
    pub(crate) midi_output: DeviceList,
    /// Why nothing can be heard, if so.
    pub(crate) sound_problem: Option<String>,
}

pub(crate) enum DeviceEvent {
    /// A new engine has taken over. One that is not audible only keeps time.
    Engine {
        remote: Box<Remote>,
        audible: bool,
    },
    Status(Box<DeviceStatus>),
    /// MIDI is on its way to the engine.
    Midi,
}

enum Request {
    Choose(app::Devices),
    InFront(bool),
    ListenUntil(Option<Instant>),
    Retry,
    Stop,
}

pub(crate) struct DeviceThread {
    chosen: app::Devices,
    is_in_front: bool,
    listens_until: Option<Instant>,
    requests: Sender<Request>,
    events: Receiver<DeviceEvent>,
    thread: Option<JoinHandle<()>>,
}

impl DeviceThread {
    /// Call it on the main thread. `wake` is called from other threads whenever there is an event.
    pub(crate) fn start(
        chosen: &app::Devices,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> Self {
        midi_ports::prepare();
        let (requests, requested) = mpsc::channel();
        let (sender, events) = mpsc::channel();
        let tell = move |item| {
            if sender.send(item).is_ok() {
                wake();
            }
        };
        let first = chosen.clone();
        Self {
            chosen: chosen.clone(),
            is_in_front: true,
            listens_until: None,
            requests,
            events,
            thread: Some(thread::spawn(move || {
                watch_devices(first, &requested, tell);
            })),
        }
    }

    pub(crate) fn choose(&mut self, chosen: &app::Devices) {
        if self.chosen != *chosen {
            self.chosen = chosen.clone();
            self.ask(Request::Choose(chosen.clone()));
        }
    }

    pub(crate) fn set_in_front(&mut self, is_in_front: bool) {
        if std::mem::replace(&mut self.is_in_front, is_in_front) != is_in_front {
            self.ask(Request::InFront(is_in_front));
        }
    }

    /// Call it in every frame.
    pub(crate) fn listen(&mut self, is_wanted: bool) {
        let until = is_wanted.then(|| Instant::now() + MICROPHONE_LOAN);
        let is_news = match (self.listens_until, until) {
            (Some(told), Some(until)) => until - told >= CHECK_INTERVAL,
            (told, until) => told != until,
        };
        if is_news {
            self.listens_until = until;
            self.ask(Request::ListenUntil(until));
        }
    }

    /// Tries the wanted output now, without waiting for the next try.
    pub(crate) fn retry(&self) {
        self.ask(Request::Retry);
    }

    pub(crate) fn next_event(&self) -> Option<DeviceEvent> {
        self.events.try_recv().ok()
    }

    fn ask(&self, request: Request) {
        // The thread listens until it is told to stop.
        let _ = self.requests.send(request);
    }
}

impl Drop for DeviceThread {
    /// Waits for the last note-offs to be sent.
    fn drop(&mut self) {
        self.ask(Request::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn watch_devices(
    mut chosen: app::Devices,
    requests: &Receiver<Request>,
    tell: impl Fn(DeviceEvent) + Clone + Send + Sync + 'static,
) {
    let mut speaker = Speaker::new();
    let mut microphone = Microphone::new();
    let mut listens_until = None;
    let tell_of_midi = tell.clone();
    let mut midi_in = MidiIn::new(move || tell_of_midi(DeviceEvent::Midi));
    let mut midi_out = MidiOut::new();
    let mut told = DeviceStatus::default();
    let mut is_in_front = true;
    loop {
        // Before any device is opened, which can take longer than a loan lasts.
        let listens = listens_until.is_some_and(|until| Instant::now() < until);
        speaker.choose(&chosen.audio_output);
        if let Some(connections) = speaker.refresh() {
            microphone.plug(connections.sound_in);
            midi_in.plug(connections.midi_in);
            midi_out.plug(connections.midi_out);
            let (remote, audible) = (Box::new(connections.remote), speaker.problem().is_none());
            tell(DeviceEvent::Engine { remote, audible });
        }
        microphone.refresh(&chosen.audio_input, listens);
        let status = DeviceStatus {
            audio_output: speaker.device_list(),
            sound_output: speaker.sound_output(told.sound_output.latency),
            audio_input: microphone.device_list(),
            sound_input: microphone.sound_input(told.sound_input.latency),
            midi_input: midi_in.refresh(Keyboards::wanted(&chosen, is_in_front, ARE_EXCLUSIVE)),
            midi_output: midi_out.refresh(chosen.midi_output.as_deref()),
            sound_problem: speaker.problem(),
        };
        if status != told {
            told = status.clone();
            tell(DeviceEvent::Status(Box::new(status)));
        }
        let first = match requests.recv_timeout(CHECK_INTERVAL) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        for request in first.into_iter().chain(requests.try_iter()) {
            match request {
                Request::Choose(devices) => chosen = devices,
                Request::InFront(is_so) => is_in_front = is_so,
                Request::ListenUntil(Some(until)) => listens_until = Some(until),
                // It is closed even if it is wanted again at once, as it is to be tried anew.
                Request::ListenUntil(None) => {
                    listens_until = None;
                    break;
                }
                Request::Retry => speaker.retry(),
                Request::Stop => return,
            }
        }
    }
}
