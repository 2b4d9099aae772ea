//! The oscilloscope, and a piano that shows the answer and can be played.

use app::Command;
use egui::Ui;
use game::drill::Phase;
use game::input::CONTROLS;
use game::topic::{Question, Step};

use super::View;
use crate::games::context::PlayContext;
use crate::games::keys::cell;
use crate::theme::c64;
use crate::widgets::{Piano, control_sign, scope};

const TOP: f32 = 460.0;
const HEIGHT: f32 = 74.0;
const SCOPE_WIDTH: f32 = 120.0;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>) {
    let View {
        drill,
        exercise,
        stage,
        width,
        naming,
        ..
    } = view;
    let listening = cx.session.sound.listening();
    scope(
        ui.painter(),
        stage.rect([0.0, TOP, SCOPE_WIDTH, HEIGHT]),
        listening,
    );

    let shown = match drill.phase() {
        Phase::Marked => Some(&exercise.question),
        Phase::Meeting(_) => drill.other(),
        _ => None,
    };
    // Several chords at once would be a blur, so of those only the last stays lit.
    let notes_of = |question: &Question| match question.steps.last() {
        Some(chord) if chord.pitches.len() > 1 => chord.midi_notes(),
        _ => question.steps.iter().flat_map(Step::midi_notes).collect(),
    };
    let answer = shown
        .filter(|_| listening.step.is_none())
        .map(notes_of)
        .unwrap_or_default();
    let has = |notes: u128, note: u8| notes >> note & 1 == 1;
    let lit = |note| match () {
        () if has(listening.passage_notes, note) => Some(c64::YELLOW),
        () if has(listening.played_notes, note) || drill.played().contains(&note) => {
            Some(c64::CYAN)
        }
        () => answer.contains(&note).then_some(c64::LIGHT_GREEN),
    };
    let silent = cx.session.silent_keys();
    let control = |note| {
        CONTROLS
            .iter()
            .find(|&&(key, _)| key == note && has(silent, note))
            .map(|&(_, control)| control)
    };
    let legend = |note| match control(note) {
        Some(control) => Some(control_sign(control).to_string()),
        None => (note == 60).then(|| naming.pitch_class(0)),
    };
    let piano = Piano {
        rect: stage.rect([SCOPE_WIDTH + 8.0, TOP, width - SCOPE_WIDTH - 8.0, HEIGHT]),
        notes: 36..=96,
    };
    piano.paint(ui.painter(), lit, legend);

    let (is_pressing, is_pointing) = ui.input(|input| {
        (
            input.pointer.primary_pressed(),
            input.pointer.any_released(),
        )
    });
    for note in piano.keys() {
        let name = match control(note) {
            Some(control) => format!("Piano key for {}", control.name()),
            None => format!("Piano {} {}", naming.pitch_class(note % 12), note / 12 - 1),
        };
        let key = cell(ui, piano.key_rect(note), &name, false);
        // A key sounds as it goes down, but a screen reader can only click it.
        let is_struck = is_pressing && (key.is_pointer_button_down_on() || key.clicked())
            || key.clicked() && !is_pointing;
        match control(note) {
            Some(control) if is_struck => cx.run(Command::Control(control)),
            None if is_struck => cx.run(Command::TapKey(note)),
            _ => {}
        }
    }
}
