//! The oscilloscope and keyboard at the foot of every play screen.

use app::{Listening, Session};
use egui::{Frame, Painter, Panel, Rect, Ui, lerp, pos2};
use game::input::Control;

use super::piano::Piano;
use crate::pixels::{CENTRE, WHOLE, framed, lettering, part};
use crate::theme::{c64, palette};

const HEIGHT: f32 = 54.0;
const WIDEST_PIANO: f32 = 760.0;

pub(crate) fn strip(ui: &mut Ui, session: &Session) {
    let frame = Frame::new().fill(palette(ui.ctx()).well).inner_margin(6);
    let panel = Panel::bottom("strip").frame(frame).exact_size(HEIGHT);
    panel.resizable(false).show(ui, |ui| {
        let (room, listening) = (ui.available_rect_before_wrap(), session.sound.listening());
        let rect = room.with_min_x(room.right() - (room.width() * 0.72).min(WIDEST_PIANO));
        scope(ui.painter(), room.with_max_x(rect.left() - 8.0), listening);

        let has = |notes: u128, note: u8| notes >> note & 1 == 1;
        let lit = |note| {
            let in_passage = has(listening.passage_notes, note).then_some(c64::YELLOW);
            in_passage.or(has(listening.played_notes, note).then_some(c64::CYAN))
        };
        // What a key does in place of sounding.
        let sign = |note| match Control::of_key(note) {
            Some(control) => Some(control_sign(control)),
            None => session.game()?.activity().key_legend(note),
        };
        let silent = session.silent_keys();
        let legend = |note| sign(note).filter(|_| has(silent, note)).map(String::from);
        let notes = 36..=84;
        Piano { rect, notes }.paint(ui.painter(), lit, legend);
    });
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
        Control::Back => '«',
    }
}

pub(crate) fn scope(painter: &Painter, rect: Rect, listening: &Listening) {
    let outline = palette(painter.ctx()).outline;
    framed(painter, rect, 2.0, outline, c64::BLACK);
    let screen = rect.shrink(5.0);
    let Some(samples) = &listening.scope else {
        // A waveform would show the pitch.
        let words = part(screen, WHOLE, [0.2, 0.8]);
        return lettering(painter, "EARS ONLY", words, CENTRE, c64::LIGHT_GREEN);
    };
    // Starting on a rising zero crossing holds a steady note still.
    let half = samples.len() / 2;
    let rises = |pair: &[f32]| pair[0] <= 0.0 && pair[1] > 0.0;
    let start = samples[..half].windows(2).position(rises).unwrap_or(0);
    let shown = match half {
        0 | 1 => &[0.0; 2],
        _ => &samples[start..start + half],
    };
    let peak = shown.iter().map(|it| it.abs()).fold(0.25, f32::max);
    let trace = shown.iter().enumerate().map(|(index, sample)| {
        let x = lerp(screen.x_range(), index as f32 / (shown.len() - 1) as f32);
        pos2(x, screen.center().y - sample / peak * screen.height() / 2.0)
    });
    painter.line(trace.collect(), (1.5, c64::LIGHT_GREEN));
}
