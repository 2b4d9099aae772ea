//! Turns cues into the engine's phrases, and follows what is really played.

use std::collections::BTreeSet;

use dsp::{CueId, Midi, Mix, Patch, Phrase, Remote, Report, Role, Start, TeachingVoice};
use game::cue::{Jingle, Passage, Reveal};
use game::theory::Key;
use game::topic::{Question, Topic};

use super::Session;
use crate::{Settings, Voice};

/// By this far into a passage, nothing is left of the one that it cut.
const FADE_BEATS: f32 = 0.3;

/// A passage as these settings have it played. `own_patch` is the synth's, which is passed over
/// if it has no clear pitch.
pub fn phrase(passage: &Passage, settings: &Settings, own_patch: &Patch) -> Phrase {
    let voices = TeachingVoice::ALL;
    let patch = match passage.voice.map_or(settings.voice, Voice::Teaching) {
        Voice::Teaching(voice) => voice.patch(),
        Voice::Rotate => voices[passage.rotation % voices.len()].patch(),
        Voice::OwnPatch if own_patch.can_teach() => *own_patch,
        Voice::OwnPatch => TeachingVoice::default().patch(),
    };
    let tempo_bpm = passage.tempo_bpm.unwrap_or(settings.tempo_bpm);
    let start = if settings.follow_host {
        Start::NextBeat
    } else {
        Start::Now
    };
    Phrase::new(Role::Question, patch, tempo_bpm, passage.notes())
        .lasting(passage.beats())
        .starting(start)
}

/// What a screen may show of the sound at this moment.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Listening {
    /// The latest samples; empty in silence, and `None` while they could give an answer away.
    pub scope: Option<Vec<f32>>,
    /// The MIDI notes, a bit each, that the player holds.
    pub played_notes: u128,
    /// The passage's sounding notes, where they may be shown.
    pub passage_notes: u128,
    /// Which step of the passage is sounding.
    pub step: Option<usize>,
}

pub(super) struct Sound {
    remote: Option<Remote>,
    audible: bool,
    /// The passage that has been sent and has not yet finished.
    playing: Option<(CueId, Passage)>,
    /// What may be shown. A passage's limit holds for as long as its tail can be in the scope.
    reveal: Reveal,
    ringing: bool,
    is_song_playing: bool,
    listening: Listening,
    /// The keys of an on-screen keyboard that are down.
    screen_keys: BTreeSet<u8>,
}

impl Default for Sound {
    fn default() -> Self {
        Self {
            remote: None,
            audible: false,
            playing: None,
            reveal: Reveal::Notes,
            ringing: false,
            is_song_playing: false,
            listening: Listening::default(),
            screen_keys: BTreeSet::new(),
        }
    }
}

impl Sound {
    /// Returns whether this is the first engine.
    pub(super) fn attach(&mut self, remote: Remote, audible: bool) -> bool {
        (self.audible, self.playing) = (audible, None);
        self.remote.replace(remote).is_none()
    }

    pub(super) fn sample_rate(&self) -> f32 {
        self.remote.as_ref().map_or(1.0, Remote::sample_rate)
    }

    pub(super) fn poll(&mut self) -> Option<Report> {
        self.remote.as_mut()?.poll()
    }

    /// Reads the audio thread's latest state, and returns how many samples it has rendered.
    pub(super) fn refresh(&mut self) -> u64 {
        let Some(monitor) = self.remote.as_mut().map(Remote::monitor) else {
            return 0;
        };
        (self.ringing, self.is_song_playing) = (!monitor.silent, monitor.is_song_playing);
        if monitor.silent && self.playing.is_none() {
            self.reveal = Reveal::Notes;
        }
        let step = match (&self.playing, monitor.playhead_beats) {
            (Some((sent, passage)), Some((cue, beat))) if cue == *sent => {
                if beat >= FADE_BEATS {
                    self.reveal = passage.reveal;
                }
                passage.step_at(beat)
            }
            _ => None,
        };
        let samples = if self.ringing {
            &monitor.scope[..]
        } else {
            &[]
        };
        self.listening = Listening {
            scope: (self.reveal >= Reveal::Waveform).then(|| samples.to_vec()),
            played_notes: monitor.live_notes,
            passage_notes: match step.is_some() && self.reveal == Reveal::Notes {
                true => monitor.question_notes,
                false => 0,
            },
            step,
        };
        monitor.rendered_samples
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub(super) fn is_ringing(&self) -> bool {
        self.ringing
    }

    pub(super) fn is_song_playing(&self) -> bool {
        self.is_song_playing
    }

    pub(super) fn is_current(&self, cue: CueId) -> bool {
        self.playing.as_ref().is_some_and(|(sent, _)| *sent == cue)
    }

    /// Returns whether `cue` was the passage being waited for.
    pub(super) fn finish(&mut self, cue: CueId) -> bool {
        self.playing.take_if(|(sent, _)| *sent == cue).is_some()
    }

    pub(super) fn hush(&mut self) {
        self.playing = None;
        if let Some(remote) = &mut self.remote {
            remote.stop(Role::Question);
            remote.stop(Role::Effect);
        }
    }
}

impl Session {
    /// False when there is no sound device.
    pub(crate) fn is_audible(&self) -> bool {
        self.sound.audible
    }

    pub fn listening(&self) -> &Listening {
        &self.sound.listening
    }

    /// A plugin's engine takes its patch from the host instead.
    pub(super) fn send_patch(&mut self) {
        if let (crate::Home::Desktop, Some(remote)) = (self.home, &mut self.sound.remote) {
            remote.set_patch(&self.synth.patch);
        }
    }

    /// Sounds a key of an on-screen keyboard.
    pub fn sound_key(&mut self, event: Midi) {
        match event {
            Midi::NoteOn { note, .. } => self.sound.screen_keys.insert(note),
            Midi::NoteOff { note } => self.sound.screen_keys.remove(&note),
            _ => false,
        };
        if let Some(remote) = &mut self.sound.remote {
            remote.midi(event);
        }
    }

    /// The window has closed: pauses the game, cuts its sound and lets go of on-screen keys. What a
    /// track or a keyboard is playing goes on.
    pub fn lose_window(&mut self) {
        self.pause(crate::Pause::WindowClosed);
        self.sound.hush();
        for note in std::mem::take(&mut self.sound.screen_keys) {
            self.sound_key(Midi::NoteOff { note });
        }
    }

    /// Plays the C major card, to try the sound, a voice or a tempo.
    pub fn play_example(&mut self) {
        let card = Question::sequence(&Topic::KEYS.items()[..1], Key::C_MAJOR);
        self.play_passage(Passage::whole(&card, Reveal::Notes));
    }

    /// Plays a passage in place of the one before it.
    pub(crate) fn play_passage(&mut self, passage: Passage) {
        let sound = &mut self.sound;
        let Some(remote) = &mut sound.remote else {
            return;
        };
        remote.stop(Role::Question);
        if passage.reveal < Reveal::Notes {
            remote.stop(Role::Effect);
        }
        sound.reveal = sound.reveal.min(passage.reveal);
        let cue = remote.play(&phrase(&passage, &self.settings, &self.synth.patch));
        sound.playing = cue.map(|cue| (cue, passage));
        if sound.playing.is_none() {
            self.pause(crate::Pause::AudioStopped);
        }
    }

    /// Plays an effect, unless it could mask a passage that must be identified.
    pub(super) fn play_jingle(&mut self, jingle: Jingle) {
        let playing = self.sound.playing.as_ref();
        let guarded = playing.is_some_and(|(_, passage)| passage.reveal < Reveal::Notes);
        if let Some(remote) = self.sound.remote.as_mut().filter(|_| !guarded) {
            for phrase in jingle.phrases() {
                remote.play(&phrase);
            }
        }
    }

    pub(super) fn update_mix(&mut self) {
        let settings = &self.settings;
        let mix = Mix {
            // Squared, so that a slider's middle sounds like the middle.
            question_gain: settings.question_volume.powi(2),
            effect_gain: settings.effect_volume.powi(2),
            silent_notes: self.control_keys(),
            answers_during_song: settings.midi_answers && settings.midi_answers_during_song,
            mute_questions: settings.mute_sid && settings.midi_out,
            midi_out: settings.midi_out,
            follow_host: settings.follow_host,
        };
        if let Some(remote) = &mut self.sound.remote {
            remote.set_mix(mix);
        }
        self.send_patch();
    }
}
