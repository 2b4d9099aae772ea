use app::Listening;
use egui::{Painter, Rect, lerp, pos2};

use crate::pixels::{CENTRE, WHOLE, framed, lettering, part};
use crate::theme::{c64, palette};

/// The oscilloscope.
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
