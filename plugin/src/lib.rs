//! Chordcentration as a CLAP and VST3 instrument, and as an Audio Unit that wraps the CLAP.
//!
//! The audio thread owns the [`audio::Audio`]. The host's main thread and the editor share the
//! [`state::State`], and the two sides meet only in the engine's rings, the [`params::PatchParams`]
//! and the [`editor_signals::EditorSignals`].

mod audio;
mod bounce_detector;
mod editor;
mod editor_signals;
mod host_param;
mod notes;
mod params;
mod side_input;
mod state;
mod tables;

use std::sync::Arc;

use nice_plug::prelude::*;

use crate::audio::Audio;
use crate::editor::{Editor, HostUpdate};
use crate::state::State;

#[derive(Default)]
struct Chordcentration {
    state: Arc<State>,
    /// `None` until the host first activates the plugin, so that a scan costs next to nothing.
    audio: Option<Audio>,
}

impl Plugin for Chordcentration {
    const NAME: &'static str = "Chordcentration";
    const VENDOR: &'static str = "Chordcentration";
    const URL: &'static str = "";
    const EMAIL: &'static str = "";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");

    const AUDIO_IO_LAYOUTS: &'static [AudioIOLayout] = side_input::LAYOUTS;
    // The pedal, the wheels and all-notes-off are controllers.
    const MIDI_INPUT: MidiConfig = MidiConfig::MidiCCs;
    const MIDI_OUTPUT: MidiConfig = MidiConfig::Basic;
    const SAMPLE_ACCURATE_AUTOMATION: bool = true;
    // A host that chases controllers may send 2,080 at once. Past this, nice-plug allocates.
    const INPUT_EVENT_CAPACITY: usize = 16_384;

    type Editor = Editor;
    type SysExMessage = ();
    type BackgroundTask = HostUpdate;

    fn task_executor(&mut self) -> TaskExecutor<Self> {
        let state = Arc::clone(&self.state);
        Box::new(move |update| update.deliver(&state.params))
    }

    fn params(&self) -> Arc<dyn Params> {
        self.state.clone()
    }

    fn editor(&mut self, executor: AsyncExecutor<Self>) -> Option<Editor> {
        let to_main_thread = Arc::new(move |update| executor.execute_gui(update));
        Some(Editor::new(Arc::clone(&self.state), to_main_thread))
    }

    fn filter_state(state: &mut PluginState) {
        params::clamp(&mut state.params);
    }

    fn activate(
        &mut self,
        _: &AudioIOLayout,
        config: &BufferConfig,
        context: &mut impl ActivateContext<Self>,
    ) -> bool {
        let (audio, remote) = Audio::new(config.sample_rate, &self.state, self.audio.take());
        context.set_latency_samples(audio.latency_samples());
        self.state.session.lock().attach(remote, true);
        self.audio = Some(audio);
        true
    }

    fn reset(&mut self) {
        self.state.signals.interrupt();
        if let Some(audio) = &mut self.audio {
            audio.reset();
        }
    }

    fn process(
        &mut self,
        buffer: &mut Buffer,
        side: &mut AuxiliaryBuffers,
        context: &mut impl ProcessContext<Self>,
    ) -> ProcessStatus {
        if let (Some(audio), [left, right]) = (&mut self.audio, buffer.as_slice()) {
            audio.process(&self.state, left, right, context);
            audio.hear(side_input::samples(side), context.transport().sample_rate);
        }
        // A card may be turned at any moment, so silence is no reason to sleep.
        ProcessStatus::KeepAlive
    }
}

impl ClapPlugin for Chordcentration {
    const CLAP_ID: &'static str = "org.chordcentration.chordcentration";
    const CLAP_DESCRIPTION: Option<&'static str> =
        Some("An ear trainer with a SID-style synth and three games");
    const CLAP_MANUAL_URL: Option<&'static str> = None;
    const CLAP_SUPPORT_URL: Option<&'static str> = None;
    const CLAP_FEATURES: &'static [ClapFeature] = &[
        ClapFeature::Instrument,
        ClapFeature::Synthesizer,
        ClapFeature::Stereo,
    ];

    #[cfg(patched)]
    fn clap_presets() -> Vec<(&'static str, &'static str)> {
        let presets = dsp::FACTORY_PATCHES.iter();
        presets.map(|it| (it.name, it.kind)).collect()
    }
}

impl Vst3Plugin for Chordcentration {
    const VST3_CLASS_ID: [u8; 16] = *b"Chordcentration1";
    const VST3_SUBCATEGORIES: &'static [Vst3SubCategory] = &[
        Vst3SubCategory::Instrument,
        Vst3SubCategory::Synth,
        Vst3SubCategory::Stereo,
    ];
    #[cfg(patched)]
    const VST3_PROGRAM_PARAM: &'static str = params::PROGRAM_ID;
}

nice_export_clap!(Chordcentration);
nice_export_vst3!(Chordcentration);
// Its ids are in its bundle's property list, which xtask writes.
#[cfg(feature = "audio-unit")]
clap_wrapper::export_auv2!();
