//! What a knob can turn: a parameter, or a number of the chosen table. People count steps from 1.

use app::synth::Playback;
use dsp::{Param, Scale, TABLE_FRAMES, TABLE_STEPS};

use super::edits::Edits;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Setting {
    Param(Param),
    Step,
    Length,
    Loop,
    Release,
    Frames,
}

impl Setting {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Param(param) => param.name(),
            Self::Step => "Chosen Step",
            Self::Length => "Table Length",
            Self::Loop => "Loop Point",
            Self::Release => "Release Point",
            Self::Frames => "Frames a Step",
        }
    }

    pub(super) fn param(self) -> Option<Param> {
        match self {
            Self::Param(param) => Some(param),
            _ => None,
        }
    }

    pub(super) fn scale(self, edits: &Edits) -> Scale {
        let steps = |min: u8, max: usize| Scale::Steps {
            min,
            max: (max as u8).max(min + 1),
        };
        match self {
            Self::Param(param) => param.scale(),
            Self::Step | Self::Release => steps(1, edits.table().length()),
            Self::Length => steps(0, TABLE_STEPS),
            Self::Loop => steps(0, edits.table().length()),
            Self::Frames => steps(1, TABLE_FRAMES.into()),
        }
    }

    pub(super) fn default_value(self) -> f32 {
        match self {
            Self::Param(param) => param.default_value(),
            Self::Length | Self::Loop => 0.0,
            Self::Step | Self::Release | Self::Frames => 1.0,
        }
    }

    pub(super) fn is_in_use(self, edits: &Edits) -> bool {
        match self {
            Self::Param(param) => edits.patch.responds_to(param),
            Self::Length => true,
            _ => edits.table().length() > 0,
        }
    }

    pub(super) fn get(self, edits: &Edits) -> f32 {
        let playback = edits.table().playback();
        let point = |step: Option<u8>| step.map_or(self.default_value(), |it| (it + 1).into());
        match self {
            Self::Param(param) => param.get(&edits.patch),
            Self::Step => (edits.step() + 1) as f32,
            Self::Length => edits.table().length() as f32,
            Self::Loop => point(playback.loop_from),
            Self::Release => point(playback.release_from),
            Self::Frames => playback.frames.into(),
        }
    }

    /// Sets the nearest value in range.
    pub(super) fn set(self, edits: &mut Edits, value: f32) {
        let (min, max) = self.scale(edits).bounds();
        let (whole, old) = (
            value.clamp(min, max).round() as u8,
            edits.table().playback(),
        );
        let point = whole.checked_sub(1);
        let playback = match self {
            Self::Param(param) => return param.set(&mut edits.patch, value),
            Self::Step => return edits.cursor.step = point.unwrap_or(0).into(),
            Self::Length => {
                (edits.cursor.kind).copy(&edits.before_drag, &mut edits.patch.tables);
                return edits.change_table(|table| table.set_length(whole.into()));
            }
            Self::Loop => Playback {
                loop_from: point,
                ..old
            },
            Self::Release => Playback {
                release_from: point,
                ..old
            },
            Self::Frames => Playback {
                frames: whole,
                ..old
            },
        };
        edits.change_table(|table| table.set_playback(playback));
    }

    pub(super) fn text(self, value: f32) -> String {
        match self {
            Self::Param(param) => param.text(value),
            Self::Length | Self::Loop | Self::Release if value == self.default_value() => {
                "Off".into()
            }
            _ => value.to_string(),
        }
    }

    pub(super) fn parse(self, text: &str) -> Option<f32> {
        match self {
            Self::Param(param) => param.parse(text),
            _ if text.trim().eq_ignore_ascii_case("off") => Some(self.default_value()),
            _ => text.trim().parse().ok().filter(|it: &f32| it.is_finite()),
        }
    }
}
