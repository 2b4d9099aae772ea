//! Keeps the chosen microphone open while it is wanted. No other ever stands in for it.

use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use cpal::ErrorKind::{DeviceBusy, DeviceNotAvailable, PermissionDenied};
use cpal::traits::HostTrait;

use super::device_list::DeviceList;
use super::input::{Input, Lead};
use super::sound_card;
use super::sound_in::ToEngine;

const RETRY: Duration = Duration::from_secs(2);

pub(super) struct Microphone {
    host: cpal::Host,
    /// `None` is the system's.
    chosen: Option<String>,
    inputs: Vec<(String, cpal::Device)>,
    open: Option<Input>,
    lead: Lead,
    /// Why it is not open although it is wanted, and when to try again.
    fault: Option<(String, Instant)>,
}

impl Microphone {
    pub(super) fn new() -> Self {
        Self {
            host: cpal::default_host(),
            chosen: None,
            inputs: Vec::new(),
            open: None,
            lead: Lead::default(),
            fault: None,
        }
    }

    /// The device stays open, since opening it may be what made a new engine needed.
    pub(super) fn plug(&mut self, engine: ToEngine) {
        *self.lead.lock().unwrap_or_else(PoisonError::into_inner) = Some(engine);
    }

    /// Opens or closes it, and notices what was plugged in or out.
    pub(super) fn refresh(&mut self, chosen: &Option<String>, is_wanted: bool) {
        if !is_wanted || self.chosen != *chosen {
            self.chosen.clone_from(chosen);
            (self.open, self.fault) = (None, None);
        }
        self.inputs = sound_card::list(self.host.input_devices());
        self.open.take_if(Input::is_lost);
        let is_due = (self.fault.as_ref()).is_none_or(|(_, retry_at)| Instant::now() >= *retry_at);
        if is_wanted && is_due && self.open.is_none() {
            (self.open, self.fault) = match self.open() {
                Ok(input) => (Some(input), None),
                Err(fault) => (None, Some((fault, Instant::now() + RETRY))),
            };
        }
    }

    fn open(&self) -> Result<Input, String> {
        let device = match &self.chosen {
            Some(name) => (self.inputs.iter().find(|it| it.0 == *name)).map(|it| it.1.clone()),
            None => self.host.default_input_device(),
        };
        let open = |device| Input::open(&device, Arc::clone(&self.lead));
        let opened = device.map_or(Err(DeviceNotAvailable.into()), open);
        let name = self.chosen.as_deref().unwrap_or("The microphone");
        opened.map_err(|error| match error.kind() {
            DeviceNotAvailable => {
                format!("{name} was not found. Plug it in, or choose another in Settings.")
            }
            DeviceBusy => format!("{name} is in use by another program. Close that program."),
            PermissionDenied => {
                format!("{name} was refused. Allow it in the system's privacy settings.")
            }
            _ => format!("{name} could not be opened ({error}). Choose another in Settings."),
        })
    }

    pub(super) fn device_list(&self) -> DeviceList {
        let names = Vec::from_iter(self.inputs.iter().map(|it| it.0.clone()));
        DeviceList {
            in_use: self.chosen.clone().filter(|it| names.contains(it)),
            problem: None,
            names,
        }
    }

    /// `told` is the latency that the window has.
    pub(super) fn sound_input(&self, told: Duration) -> app::SoundInput {
        app::SoundInput {
            latency: self.open.as_ref().map_or(told, |it| it.latency(told)),
            problem: self.fault.as_ref().map(|it| it.0.clone()),
        }
    }
}
