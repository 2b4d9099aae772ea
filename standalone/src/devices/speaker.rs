//! Keeps an engine running: on the chosen output, else the system's, else a timer.

use std::time::{Duration, Instant};

use app::SoundOutput;
use cpal::ErrorKind::{DeviceBusy, DeviceNotAvailable};
use cpal::traits::{DeviceTrait, HostTrait};

use super::device_list::DeviceList;
use super::output::Output;
use super::renderer::Connections;
use super::timer_thread::TimerThread;
use super::{silence, sound_card};

const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(30);

enum Playing {
    Nothing,
    Wanted(Output),
    /// The system's output, while the chosen one is away.
    StandIn(Output),
    Timer {
        _thread: TimerThread,
    },
}

pub(super) struct Speaker {
    host: cpal::Host,
    /// `None` is the system's output.
    chosen: Option<String>,
    outputs: Vec<(String, cpal::Device)>,
    playing: Playing,
    /// Why the wanted output is not playing.
    fault: String,
    retry_at: Instant,
    retry_wait: Duration,
}

impl Speaker {
    pub(super) fn new() -> Self {
        Self {
            host: cpal::default_host(),
            chosen: None,
            outputs: Vec::new(),
            playing: Playing::Nothing,
            fault: String::new(),
            retry_at: Instant::now(),
            retry_wait: FIRST_RETRY,
        }
    }

    pub(super) fn choose(&mut self, output: &Option<String>) {
        if self.chosen != *output {
            self.chosen.clone_from(output);
            // Closed first, since the new choice may be the same card under another name.
            self.playing = Playing::Nothing;
        }
    }

    pub(super) fn retry(&mut self) {
        self.retry_at = Instant::now();
        self.retry_wait = FIRST_RETRY;
    }

    /// Notices what was plugged in or out. Returns a new engine's connections, if it started one.
    pub(super) fn refresh(&mut self) -> Option<Connections> {
        let known = self.names();
        self.outputs = sound_card::list(self.host.output_devices());
        if let Playing::Wanted(output) | Playing::StandIn(output) = &mut self.playing
            && output.is_lost()
        {
            self.playing = Playing::Nothing;
        }
        if matches!(self.playing, Playing::Nothing) || known != self.names() {
            self.retry();
        }
        if matches!(self.playing, Playing::Wanted(_)) || Instant::now() < self.retry_at {
            return None;
        }
        self.retry_at = Instant::now() + self.retry_wait;
        self.retry_wait = LONGEST_RETRY.min(self.retry_wait * 2);
        let (playing, connections) = self.open_something_better()?;
        self.playing = playing;
        Some(connections)
    }

    fn open_something_better(&mut self) -> Option<(Playing, Connections)> {
        match self.open(self.chosen.as_deref()) {
            Ok((output, connections)) => return Some((Playing::Wanted(output), connections)),
            Err(fault) => self.fault = fault,
        }
        if self.chosen.is_some()
            && !matches!(self.playing, Playing::StandIn(_))
            && let Ok((output, connections)) = self.open(None)
        {
            return Some((Playing::StandIn(output), connections));
        }
        matches!(self.playing, Playing::Nothing).then(|| {
            let (_thread, connections) = silence::start();
            (Playing::Timer { _thread }, connections)
        })
    }

    fn open(&self, name: Option<&str>) -> Result<(Output, Connections), String> {
        let device = match name {
            Some(name) => (self.outputs.iter())
                .find(|(listed, _)| listed == name)
                .map(|(_, device)| device.clone()),
            None => self.host.default_output_device(),
        };
        let opened = device.map_or(Err(DeviceNotAvailable.into()), |it| Output::open(&it));
        let name = name.unwrap_or("the system's output");
        opened.map_err(|error| match error.kind() {
            DeviceNotAvailable => format!("{name} was not found."),
            DeviceBusy => format!("{name} is in use by another program."),
            _ => format!("{name} could not be opened ({error})."),
        })
    }

    fn names(&self) -> Vec<String> {
        self.outputs.iter().map(|(name, _)| name.clone()).collect()
    }

    pub(super) fn device_list(&self) -> DeviceList {
        let is_playing = matches!(self.playing, Playing::Wanted(_));
        let in_use = self.chosen.clone().filter(|_| is_playing);
        let is_replaced = matches!(self.playing, Playing::StandIn(_));
        DeviceList {
            names: self.names(),
            in_use,
            problem: is_replaced.then(|| self.fault.clone()),
        }
    }

    /// `told` is the latency that the window has.
    pub(super) fn sound_output(&self, told: Duration) -> SoundOutput {
        let (Playing::Wanted(output) | Playing::StandIn(output)) = &self.playing else {
            return SoundOutput::default();
        };
        let of_system = || {
            let description = self.host.default_output_device()?.description().ok()?;
            Some(description.name().to_owned())
        };
        SoundOutput {
            name: (self.device_list().in_use.or_else(of_system)).unwrap_or_default(),
            latency: output.latency(told),
        }
    }

    /// Why nothing can be heard, if so.
    pub(super) fn problem(&self) -> Option<String> {
        matches!(self.playing, Playing::Timer { .. }).then(|| self.fault.clone())
    }
}
