//! Follows a microphone's level, for a meter and to notice that it is dead.

use std::time::Duration;

use dsp::Report;

use crate::ShellKind;

/// A wireless headset takes seconds to wake.
const TIME_TO_OPEN: Duration = Duration::from_secs(4);
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// Less than the last of 24 bits, which no room is as quiet as.
const SILENCE: f32 = 1e-7;
const LEVELS_UNTIL_SILENT: u32 = 4 * Report::LEVELS_PER_SECOND;
/// A microphone that comes back after so much silence has a noise gate, which is shut for as long
/// as its singer thinks.
const LEVELS_OF_A_GATE: u32 = Report::LEVELS_PER_SECOND / 2;
const LEVELS_UNTIL_SILENT_WITH_GATE: u32 = 30 * Report::LEVELS_PER_SECOND;

const METER_DB: f32 = 60.0;
const METER_FALLS_PER_SECOND: f32 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trouble {
    NeverOpened,
    Stopped,
    /// It gives only zeros.
    Silent,
}

#[derive(Debug, Default)]
pub(crate) struct Signal {
    /// Both are uptimes.
    opened_at: Duration,
    last_level_at: Option<Duration>,
    silent_levels: u32,
    has_gate: bool,
    level: f32,
    trouble: Option<Trouble>,
}

impl Signal {
    pub(crate) fn open(&mut self, uptime: Duration) {
        *self = Self {
            opened_at: uptime,
            has_gate: self.has_gate,
            ..Self::default()
        };
    }

    /// Takes a [`Report::Level`].
    pub(crate) fn meter(&mut self, peak: f32, uptime: Duration) {
        self.last_level_at = Some(uptime);
        if peak < SILENCE {
            self.silent_levels = self.silent_levels.saturating_add(1);
        } else {
            self.has_gate |= std::mem::take(&mut self.silent_levels) >= LEVELS_OF_A_GATE;
        }
        let fallen = self.level - METER_FALLS_PER_SECOND / Report::LEVELS_PER_SECOND as f32;
        self.level = (1.0 + 20.0 * peak.log10() / METER_DB).max(fallen).max(0.0);
        self.watch(uptime);
    }

    /// Call it once the reports that were waiting have been taken.
    pub(crate) fn watch(&mut self, uptime: Duration) {
        let patience = match self.has_gate {
            true => LEVELS_UNTIL_SILENT_WITH_GATE,
            false => LEVELS_UNTIL_SILENT,
        };
        self.trouble = match self.last_level_at {
            None => self.is_settled(uptime).then_some(Trouble::NeverOpened),
            Some(last) if uptime - last > LONGEST_GAP => Some(Trouble::Stopped),
            Some(_) => (self.silent_levels >= patience).then_some(Trouble::Silent),
        };
    }

    /// Whether it has had all the time that opening takes.
    pub(crate) fn is_settled(&self, uptime: Duration) -> bool {
        uptime - self.opened_at > TIME_TO_OPEN
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.last_level_at.is_some()
    }

    pub(crate) fn level(&self) -> f32 {
        self.level
    }

    pub(crate) fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }
}

impl Trouble {
    /// With what to do, in words that fit the shell.
    pub(crate) fn reason(self, shell: ShellKind) -> &'static str {
        match (self, shell) {
            (_, ShellKind::Plugin) => {
                "No sound reaches the side input. In the host, send the microphone's track to \
                 this plugin's sidechain, and have that track monitor its input."
            }
            (Self::Silent, _) => {
                "The microphone is silent. Say something: if the meter stays empty, unmute it, or \
                 allow it in the system's privacy settings."
            }
            (Self::NeverOpened, ShellKind::Browser) => {
                "The microphone has not opened. If the browser asks, allow it."
            }
            (Self::Stopped, ShellKind::Browser) => {
                "The microphone has stopped. Plug it in, and try again."
            }
            (Self::NeverOpened | Self::Stopped, ShellKind::Desktop) => {
                "No sound comes from the microphone. Plug it in, or choose another in Settings."
            }
        }
    }
}
