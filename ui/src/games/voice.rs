//! What the screens show of a voice that answers: its pitch, in the oscilloscope's place, and its notes
//! on the piano.

use app::Session;
use egui::{Color32, Painter, Rect};
use game::sung_answer::{Outcome, SungView};
use game::theory::Naming;

use crate::pixels::{CENTRE, WHOLE, framed, lettering, nth_span, part};
use crate::theme::{c64, palette};
use crate::widgets::{Piano, scope};

/// From a quarter tone flat to a quarter tone sharp.
const SEGMENTS: usize = 9;

pub(super) fn view(session: &Session) -> Option<SungView> {
    let play = session.play().filter(|it| it.is_playing())?;
    play.game.activity().sung_view()
}

/// A voice is heard only while the product is silent, when the oscilloscope has nothing to show.
pub(super) fn sign_or_scope(painter: &Painter, rect: Rect, session: &Session) {
    match view(session) {
        Some(sung) => pitch_sign(painter, rect, &sung, session.settings().naming),
        None => scope(painter, rect, session.sound.listening()),
    }
}

/// The note that is being held, over a gauge from flat to sharp.
fn pitch_sign(painter: &Painter, rect: Rect, sung: &SungView, naming: Naming) {
    framed(
        painter,
        rect,
        2.0,
        palette(painter.ctx()).outline,
        c64::BLACK,
    );
    let screen = rect.shrink(5.0);
    let [words, gauge] = match screen.height() < 36.0 && screen.aspect_ratio() > 4.0 {
        true => [[0.0, 0.5], [0.54, 1.0]].map(|across| part(screen, across, WHOLE)),
        false => [[0.06, 0.56], [0.66, 1.0]].map(|down| part(screen, WHOLE, down)),
    };
    let gauge = Rect::from_center_size(gauge.center(), gauge.size().min([150.0, 22.0].into()));
    let name = match sung.pitch {
        Some(pitch) => naming.pitch_class(pitch.round() as u8 % 12),
        None => "SING".to_owned(),
    };
    let ink = sung.pitch.map_or(c64::LIGHT_GREEN, |_| c64::CYAN);
    lettering(painter, &name, words, CENTRE, ink);
    let lit = (sung.pitch).map(|it| ((it - it.round() + 0.5) * SEGMENTS as f32) as usize);
    for segment in 0..SEGMENTS {
        let (fill, down) = match segment {
            _ if lit == Some(segment) => (c64::CYAN, WHOLE),
            _ if segment == SEGMENTS / 2 => (c64::LIGHT_GREY, [0.15, 0.85]),
            _ => (c64::GREY, [0.35, 0.65]),
        };
        let place = part(gauge, nth_span(segment, SEGMENTS), down);
        painter.rect_filled(place.shrink2([1.0, 0.0].into()), 0.0, fill);
    }
}

/// The colour of a piano's key that has been sung. A piano that is short of an octave shows a note in
/// the nearest that it has.
pub(super) fn key_light(sung: Option<&SungView>, piano: &Piano, key: u8) -> Option<Color32> {
    let (sung, (lowest, highest)) = (sung?, piano.notes.clone().into_inner());
    let is_on_key = |note: u8| match note {
        _ if note < lowest => key % 12 == note % 12 && key < lowest + 12,
        _ if note > highest => key % 12 == note % 12 && key + 12 > highest,
        _ => key == note,
    };
    let is_held = sung.pitch.is_some_and(|it| is_on_key(it.round() as u8));
    let was_sung = sung.notes.iter().any(|&it| is_on_key(it));
    match sung.outcome {
        Some(Outcome::NoAnswer) if was_sung && !is_held => Some(c64::LIGHT_GREY),
        _ => (is_held || was_sung).then_some(c64::CYAN),
    }
}
