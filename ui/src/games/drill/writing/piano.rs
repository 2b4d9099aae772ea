//! A piano whose keys write their notes. Unlike a MIDI keyboard's, none of them is a button.

use egui::{Rect, Ui};
use game::editor::Edit;
use game::input::Action;
use game::theory::{Clef, Pitch};

use super::layout::WritingScreen;
use crate::games::context::PlayContext;
use crate::games::keys::cell;
use crate::games::voice;
use crate::handheld::{TARGET_PX, is_handheld, is_phone};
use crate::stamps::strikes;
use crate::theme::c64;
use crate::widgets::{Piano, Room, how_many_fit, key_light};

const SCOPE_WIDTH_PX: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, screen: &WritingScreen<'_>, rect: Rect) {
    let (manuscript, naming, by_finger) = (screen.staff.manuscript, cx.naming, is_handheld(ui));
    let (part, listening) = (manuscript.cursor.part, cx.session.sound.listening());
    let pianos = if by_finger {
        let is_low = manuscript.blank().parts[part].clef == Some(Clef::Bass);
        let rows = if is_phone(ui) && rect.aspect_ratio() < 3.0 {
            2
        } else {
            1
        };
        let lowest = match how_many_fit(rect.width(), TARGET_PX, 0.0) {
            _ if is_low => 36,
            21.. => 48,
            16.. => 57,
            _ => 60,
        };
        Piano::for_fingers(rect, lowest, rows)
    } else {
        let mut room = Room::new(rect, 8.0);
        let place = room.left(SCOPE_WIDTH_PX * screen.drill.scale);
        voice::sign_or_scope(ui.painter(), place, cx.session);
        let (rect, notes) = (room.rest, 36..=96);
        vec![Piano { rect, notes }]
    };
    let selected = manuscript.selected();
    let mut written = manuscript.written(part).into_iter();
    let in_hand = match written.find(|it| selected.is_some() && it.entered_at == selected) {
        Some(it) => it.note.head.pitch(),
        None => manuscript.given()[part]
            .filter(|_| manuscript.score().parts[part].line.notes.is_empty()),
    };
    let lit = |note| {
        key_light(listening, note)
            .or((in_hand.map(Pitch::midi) == Some(note)).then_some(c64::LIGHT_BLUE))
    };
    let name = |note: u8| (naming.pitch_class(note % 12), note / 12 - 1);
    let legend = |note: u8| {
        let (letter, octave) = name(note);
        (note == 60 || by_finger && note.is_multiple_of(12)).then(|| format!("{letter}{octave}"))
    };
    let mut struck = None;
    for piano in &pianos {
        let sung = screen
            .drill
            .view
            .sung
            .as_ref()
            .filter(|it| it.outcome.is_none());
        let lit = |note| voice::key_light(sung, piano, note).or(lit(note));
        piano.paint(ui.painter(), lit, legend);
        // A black key comes after the white ones that it lies on.
        for note in piano.keys() {
            let place = if by_finger {
                piano.finger_rect(note)
            } else {
                piano.key_rect(note)
            };
            let (letter, octave) = name(note);
            let key = cell(ui, place, &format!("Piano {letter} {octave}"), false);
            struck = strikes(&key).first().map(|_| note).or(struck);
        }
    }
    struck
        .into_iter()
        .for_each(|note| cx.act(Action::Edit(Edit::Key(note))));
}
