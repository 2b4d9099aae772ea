//! The oscilloscope and keyboard at the foot of every play screen.

use app::{Listening, Session};
use egui::{Align2, Frame, Painter, Panel, Rect, Ui, lerp, pos2};
use game::chordcentration::{FIRST_CARD_KEY, letter};
use game::input::{CONTROLS, Control};

use super::Piano;
use crate::pixels::{framed, lettering, part};
use crate::theme::{c64, palette};

pub(crate) fn strip(ui: &mut Ui, session: &Session) {
    let frame = Frame::new().fill(palette(ui.ctx()).well).inner_margin(6);
    Panel::bottom("strip")
        .frame(frame)
        .exact_size(54.0)
        .resizable(false)
        .show(ui, |ui| {
            let room = ui.available_rect_before_wrap();
            let keys = room.with_min_x(room.right() - (room.width() * 0.72).min(760.0));
            let listening = session.sound.listening();
            scope(ui.painter(), room.with_max_x(keys.left() - 8.0), listening);

            let has = |notes: u128, note: u8| notes >> note & 1 == 1;
            let lit = |note| match (
                has(listening.passage_notes, note),
                has(listening.played_notes, note),
            ) {
                (true, _) => Some(c64::YELLOW),
                (_, true) => Some(c64::CYAN),
                _ => None,
            };
            let silent = session.silent_keys();
            let legend = |note| has(silent, note).then(|| legend(note));
            Piano {
                rect: keys,
                notes: 36..=84,
            }
            .paint(ui.painter(), lit, legend);
        });
}

/// What a MIDI key does in place of sounding.
fn legend(note: u8) -> String {
    match CONTROLS.iter().find(|(key, _)| *key == note) {
        Some(&(_, control)) => control_sign(control).into(),
        None => letter(note.wrapping_sub(FIRST_CARD_KEY).into()).into(),
    }
}

pub(crate) fn control_sign(control: Control) -> char {
    match control {
        Control::Left => '←',
        Control::Right => '→',
        Control::Up => '↑',
        Control::Down => '↓',
        Control::Confirm => '✓',
        Control::Erase => '✗',
        Control::Replay => '↻',
        Control::ReplayContext => '♪',
        Control::Hint => '?',
        Control::Count => '#',
        Control::Pause => '‖',
        _ => '«',
    }
}

pub(crate) fn scope(painter: &Painter, rect: Rect, listening: &Listening) {
    framed(
        painter,
        rect,
        2.0,
        palette(painter.ctx()).outline,
        c64::BLACK,
    );
    let screen = rect.shrink(5.0);
    let Some(samples) = &listening.scope else {
        // A waveform would show the pitch.
        let words = part(screen, [0.0, 1.0], [0.2, 0.8]);
        return lettering(
            painter,
            "EARS ONLY",
            words,
            Align2::CENTER_CENTER,
            c64::LIGHT_GREEN,
        );
    };
    // Starting on a rising zero crossing holds a steady note still.
    let half = samples.len() / 2;
    let rises = |pair: &[f32]| pair[0] <= 0.0 && pair[1] > 0.0;
    let start = samples[..half].windows(2).position(rises).unwrap_or(0);
    let shown = if half < 2 {
        &[0.0; 2]
    } else {
        &samples[start..start + half]
    };
    let peak = shown
        .iter()
        .fold(0.25, |peak: f32, sample| peak.max(sample.abs()));
    let trace = shown.iter().enumerate().map(|(index, sample)| {
        let x = lerp(screen.x_range(), index as f32 / (shown.len() - 1) as f32);
        pos2(x, screen.center().y - sample / peak * screen.height() / 2.0)
    });
    painter.line(trace.collect(), (1.5, c64::LIGHT_GREEN));
}
