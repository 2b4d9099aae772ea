//! Sound, looks, names, MIDI and devices.

use app::{Command, Session, Settings, ShellKind, Theme, Voice};
use dsp::TeachingVoice;
use egui::{ComboBox, Slider, Ui};
use game::Timbre;
use game::theory::{CadenceNames, Key, Naming, NoteNames};

use crate::calibration::delays_in_words;
use crate::microphone::MicrophonePanel;
use crate::widgets::{button, centred, choice, page_with, panel, scrolling, side_by_side};
use crate::{DeviceKind, Shell, zoom};

pub(crate) fn show(ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
    let microphone = MicrophonePanel::of(session);
    let sign = |ui: &mut Ui| microphone.show_sign(ui);
    page_with(ui, "Settings", sign, |ui| {
        let (shell_kind, voice) = (session.shell, session.settings().voice);
        let (delays, mut calibrates) = (delays_in_words(&session.delays_ms()), false);
        let mut asked = None;
        let example = session.change_settings(|settings| {
            let mut example = false;
            let column = |ui: &mut Ui, number| {
                if number == 0 {
                    example = panel(ui, "Sound", |ui| sound(ui, settings, shell_kind));
                    panel(ui, "Names", |ui| names(ui, &mut settings.naming));
                    asked = panel(ui, "Singing", |ui| microphone.show(ui));
                    return;
                }
                panel(ui, "Look", |ui| look(ui, settings, shell_kind));
                panel(ui, "MIDI", |ui| midi(ui, settings, shell_kind, shell));
                if shell_kind == ShellKind::Desktop {
                    panel(ui, "Devices", |ui| {
                        device(ui, settings, shell, DeviceKind::AudioOutput);
                        device(ui, settings, shell, DeviceKind::AudioInput);
                        device(ui, settings, shell, DeviceKind::MidiInput);
                        device(ui, settings, shell, DeviceKind::MidiOutput);
                    });
                }
                panel(ui, "Tapping", |ui| {
                    ui.label(&delays);
                    calibrates = button(ui, "Calibrate");
                });
            };
            let padded = |ui: &mut Ui| scrolling(ui, 2.0, |ui| side_by_side(ui, 2, column));
            centred(ui, 1000.0, padded);
            example
        });
        if example || voice != session.settings().voice {
            session.run(Command::HearVoice);
        }
        if calibrates {
            session.run(Command::Calibrate);
        }
        asked.into_iter().for_each(|it| session.run(it));
    });
}

/// Returns whether an example was asked for.
fn sound(ui: &mut Ui, settings: &mut Settings, shell_kind: ShellKind) -> bool {
    for (name, volume) in [
        ("Questions", &mut settings.question_volume),
        ("Effects", &mut settings.effect_volume),
    ] {
        let percent = Slider::new(volume, 0.0..=1.0)
            .step_by(0.05)
            .custom_formatter(|volume, _| format!("{:.0}%", 100.0 * volume))
            .custom_parser(|text| {
                Some(text.trim_end_matches(['%', ' ']).parse::<f64>().ok()? / 100.0)
            });
        ui.add(percent.text(name));
    }
    let tempo = Slider::new(&mut settings.tempo_bpm, Settings::TEMPO_BPM);
    ui.add(tempo.step_by(5.0).fixed_decimals(0).text("Tempo"));
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut settings.effects, "Sound effects");
        if shell_kind == ShellKind::Desktop {
            ui.checkbox(&mut settings.title_tune, "Title tune");
        }
    });
    let named = |voice: TeachingVoice| (Voice::Teaching(voice), voice.name());
    let others = [
        (Voice::Rotate, "Rotate them"),
        named(TeachingVoice::Piano),
        (Voice::Mixed, Timbre::Mixed.name()),
        (Voice::OwnPatch, "My patch"),
    ];
    let voices = TeachingVoice::SID.map(named).into_iter().chain(others);
    choice(ui, "Voice", &mut settings.voice, voices);

    let naming = settings.naming;
    let name = |key: Option<Key>| match key {
        Some(key) => naming.pitch_class(key.pitch_class()),
        None => "Any".to_owned(),
    };
    let keys = ComboBox::from_label("Key to practise in").selected_text(name(settings.fixed_key));
    keys.height(420.0).show_ui(ui, |ui| {
        for key in [None].into_iter().chain(Key::MAJORS.map(Some)) {
            ui.selectable_value(&mut settings.fixed_key, key, name(key));
        }
    });
    button(ui, "Play an example")
}

fn names(ui: &mut Ui, naming: &mut Naming) {
    let notes = NoteNames::ALL.map(|it| (it, it.name()));
    choice(ui, "Notes", &mut naming.notes, notes);
    let cadences = CadenceNames::ALL.map(|it| (it, it.name()));
    choice(
        ui,
        "Cadences and note values",
        &mut naming.cadences,
        cadences,
    );
}

fn look(ui: &mut Ui, settings: &mut Settings, shell_kind: ShellKind) {
    let themes = [
        (Theme::Dark, "Dark"),
        (Theme::Light, "Light"),
        (Theme::HighContrast, "High contrast"),
    ];
    choice(ui, "Theme", &mut settings.theme, themes);
    // Buttons, since a slider would move under the pointer as it zoomed.
    let zooms = [0.75, 1.0, 1.25, 1.5, 2.0].map(|zoom| (zoom, format!("{}%", 100.0 * zoom)));
    choice(ui, "Zoom", &mut settings.zoom, zooms);
    let room = zoom::room(ui, shell_kind);
    if settings.zoom > room {
        let percent = 100.0 * room;
        ui.label(format!(
            "This window has room for {percent:.0}%. Enlarge it to zoom further."
        ));
    }
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
}

fn midi(ui: &mut Ui, settings: &mut Settings, shell_kind: ShellKind, shell: &mut dyn Shell) {
    ui.checkbox(&mut settings.midi_answers, "Answer with MIDI");
    if shell_kind == ShellKind::Plugin {
        ui.add_enabled_ui(settings.midi_answers, |ui| {
            let during_song = &mut settings.midi_answers_during_song;
            ui.checkbox(during_song, "Even while the song plays");
        });
    }
    if !shell_kind.has_midi_out() {
        if !shell.must_ask_for_midi() {
            device(ui, settings, shell, DeviceKind::MidiInput);
        } else if button(ui, "Use a MIDI keyboard") {
            shell.ask_for_midi();
        }
        return;
    }
    ui.checkbox(&mut settings.midi_out, "Send questions out as MIDI");
    ui.add_enabled_ui(settings.midi_out, |ui| {
        ui.checkbox(&mut settings.mute_sid, "Mute the SID for questions");
    });
    if shell_kind == ShellKind::Plugin {
        let follow_host = &mut settings.follow_host;
        ui.checkbox(follow_host, "Follow the host's tempo and beat");
    }
}

/// A picker for one kind of device, which says when the chosen one is unplugged or busy.
pub(crate) fn device(
    ui: &mut Ui,
    settings: &mut Settings,
    shell: &mut dyn Shell,
    kind: DeviceKind,
) {
    const NONE: &str = "None";
    let (devices, never_off) = (&mut settings.devices, &mut false);
    let (caption, unset, wanted) = match kind {
        DeviceKind::AudioOutput => ("Sound output", "System default", &mut devices.audio_output),
        DeviceKind::AudioInput => ("Microphone", "System default", &mut devices.audio_input),
        DeviceKind::MidiInput => ("MIDI input", "Any keyboard", &mut devices.midi_input),
        DeviceKind::MidiOutput => ("MIDI output", NONE, &mut devices.midi_output),
    };
    let can_be_off = kind == DeviceKind::MidiInput;
    let is_off = match can_be_off {
        true => &mut devices.midi_input_is_off,
        false => never_off,
    };
    let shown = match (&*wanted, shell.connected(kind)) {
        _ if *is_off => NONE.to_owned(),
        (Some(name), Some(connected)) if *name == connected => connected,
        (Some(name), _) => format!("{name} (not connected)"),
        (None, Some(connected)) => format!("{unset}: {connected}"),
        (None, None) => unset.to_owned(),
    };
    let label = ui.weak(caption);
    let picker = ComboBox::from_id_salt(caption)
        .selected_text(shown)
        .truncate();
    let picker = picker.width(ui.available_width()).show_ui(ui, |ui| {
        let mut choice = (*is_off, wanted.take());
        ui.selectable_value(&mut choice, (false, None), unset);
        if can_be_off {
            ui.selectable_value(&mut choice, (true, None), NONE);
        }
        for name in shell.devices(kind) {
            ui.selectable_value(&mut choice, (false, Some(name.clone())), name);
        }
        (*is_off, *wanted) = choice;
    });
    picker.response.labelled_by(label.id);
    if let Some(problem) = shell.device_problem(kind) {
        ui.label(format!("⚠ {problem}"));
    }
}
