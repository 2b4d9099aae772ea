//! The panels that a page can have.

use app::synth::TableKind;
use egui::Color32;

use super::panel::Panel;
use super::{effects, modulation, table, voice};
use crate::theme::{Palette, palette};

#[derive(Clone, Copy)]
pub(super) enum Section {
    Wave,
    Filter,
    Envelope,
    SecondOscillator,
    Chip,
    Playing,
    Instruments,
    /// For an instrument whose sound is not edited.
    About,
    Touch,
    TableTabs,
    /// `None` is the one that its tab has chosen.
    Table(Option<TableKind>),
    Lfo(usize),
    Slot(usize),
    Vibrato,
    Sweep,
    Unison,
    Delay,
    Output,
    Midi,
    Scope,
}

impl Section {
    fn ink(self, colours: &Palette) -> Color32 {
        match self {
            Self::Filter | Self::Slot(_) | Self::Delay => colours.cool,
            Self::Envelope | Self::Scope | Self::Lfo(_) => colours.good,
            Self::Vibrato | Self::Sweep | Self::Chip => colours.bad,
            Self::Output | Self::Playing | Self::Touch => colours.good,
            _ => colours.accent,
        }
    }

    pub(super) fn show(self, mut panel: Panel<'_>) {
        panel.ink = self.ink(palette(panel.ui));
        let panel = &mut panel;
        match self {
            Self::Wave => voice::wave(panel),
            Self::Filter => voice::filter(panel),
            Self::Envelope => voice::envelope(panel),
            Self::SecondOscillator => voice::second_oscillator(panel),
            Self::Chip => voice::chip(panel),
            Self::Playing => voice::playing(panel),
            Self::Instruments => voice::instruments(panel),
            Self::About => voice::about(panel),
            Self::Touch => voice::touch(panel),
            Self::Scope => voice::scope_panel(panel),
            Self::TableTabs => table::tabs(panel),
            Self::Table(kind) => table::show(panel, kind),
            Self::Lfo(index) => modulation::lfo(panel, index),
            Self::Slot(index) => modulation::slot(panel, index),
            Self::Vibrato => modulation::vibrato(panel),
            Self::Sweep => modulation::sweep(panel),
            Self::Unison => effects::unison(panel),
            Self::Delay => effects::delay(panel),
            Self::Output => effects::output(panel),
            Self::Midi => effects::midi(panel),
        }
    }
}
