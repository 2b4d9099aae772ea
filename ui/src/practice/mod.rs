//! Practice: the topics, their lessons, custom drills, and the drill itself.

mod custom;
pub(crate) mod drill;
mod hub;
mod lesson;

use app::{Command, Session};
use egui::Ui;
use game::topic::{Item, Topic};

use crate::navigation::goes_back;
use crate::widgets;

#[derive(Default)]
pub(crate) struct PracticeScreen {
    page: Page,
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
enum Page {
    #[default]
    Hub,
    /// The hub, under the question "new, some or trained?".
    Placement,
    /// A topic's lesson, and the example on show.
    Lesson(Topic, Option<Item>),
    Custom,
}

impl PracticeScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let page = self.page;
        let title = match page {
            Page::Hub | Page::Placement => "Practice",
            Page::Lesson(topic, _) => topic.name(),
            Page::Custom => "Custom drill",
        };
        let next = widgets::page(ui, title, |ui| match page {
            Page::Hub => hub::show(ui, session),
            Page::Placement => hub::show(ui, session).or(hub::placement(ui, session)),
            Page::Lesson(topic, example) => lesson::show(ui, session, topic, example),
            Page::Custom => custom::show(ui, session),
        });
        self.page = next.unwrap_or(page);
        if page != Page::Hub && goes_back(ui.ctx()) {
            // Opening the screen afresh cuts any example that is sounding.
            session.run(Command::Open(session.screen()));
            self.page = Page::Hub;
        }
        if self.page != page {
            ui.ctx().request_repaint();
        }
    }
}
