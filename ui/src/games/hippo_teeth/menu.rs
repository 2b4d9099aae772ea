//! Hippo Teeth's options.

use app::Session;
use egui::{Key, Ui};
use game::topic::Topic;

use super::guide::guide;
use crate::games::HIPPO_TEETH;
use crate::games::menu::{Menu, cycle, how_to_play};

pub(crate) fn menu(ui: &mut Ui, session: &mut Session, menu: &mut Menu) {
    let options = session.settings().games.hippo_teeth;
    let about = match options.by_ear {
        false => {
            "You are the vet. Spray the worm before it eats a tooth away, and lure the tongue \
            aside when it is in the way. Every fifteenth worm brings a bonus stage."
        }
        true => {
            "The worm hides, and plays the chord of its tooth. With a topic, the teeth are the \
            three sounds that you mix up most."
        }
    };
    menu.show(
        ui,
        session,
        &HIPPO_TEETH,
        (about, options.record_table()),
        |ui, session, menu| {
            session.change_settings(|settings| {
                let options = &mut settings.games.hippo_teeth;
                cycle(
                    ui,
                    "Game",
                    Some(Key::F3),
                    &mut options.by_ear,
                    &[(false, "Classic"), (true, "By ear")],
                );
                cycle(
                    ui,
                    "Speed",
                    Some(Key::F5),
                    &mut options.slow,
                    &[(false, "Normal"), (true, "Slow")],
                );
                menu.subject(ui, &mut options.subject, Topic::is_single_step);
            });
            how_to_play(ui, guide(options.by_ear).lines);
        },
    );
}
