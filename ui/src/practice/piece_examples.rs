//! A lesson's examples in a topic in bars: a piece for each item or, where none is chosen, for each level.

use app::{Command, Session};
use egui::{Rect, RichText, Ui, vec2};
use game::TopicLevel;
use game::cue::{Passage, Reveal};
use game::drill::{example, sample};
use game::notation::{Layout, in_words};
use game::piece::Piece;
use game::score::Score;
use game::theory::Naming;
use game::topic::{Item, Question, Topic};

use crate::handheld::{is_handheld, is_narrow};
use crate::notation::{INK, ScoreView, paper};
use crate::theme::{bold, palette};
use crate::widgets::{Button, button, describe, panel, switches};

const LARGEST_SPACE_PX: f32 = 12.0;
const DRUM_HEIGHT_PX: f32 = 110.0;
/// Under the music: a name, a hint and the panel's margin.
const WORDS_HEIGHT_PX: f32 = 64.0;

/// Keeps the example that is on show, since composing one is too slow for every frame.
#[derive(Default)]
pub(super) struct PieceExamples {
    shown: Option<(Choice, Question)>,
    /// How many samples have been asked for, so that each is another.
    samples: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Item(Item),
    Level(u8),
}

impl PieceExamples {
    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session, topic: Topic) {
        let (choice, question) = match self.shown.take() {
            Some(shown) if shown.1.topic() == topic => shown,
            _ => self.composed(first_choice(session, topic), topic),
        };
        let naming = session.settings().naming;
        let title = if topic.is_marked_by_note() {
            "Hear a sample"
        } else {
            "Hear each one"
        };
        let (clicked, wants_another) = panel(ui, title, |ui| {
            let row = ui.horizontal_wrapped(|ui| buttons(ui, topic, choice, naming));
            if let Some(piece) = &question.piece {
                let (_, sheet) = ui.allocate_space(vec2(ui.available_width(), height(ui, piece)));
                let sounding = session.sound.listening().step;
                music(ui, sheet, (&question, piece), sounding, naming);
                caption(ui, choice, (&question, piece), naming);
            }
            row.inner
        });
        self.samples += u32::from(wants_another);
        let chosen = clicked.or(wants_another.then_some(choice));
        let shown = chosen.map_or((choice, question), |it| self.composed(it, topic));
        if chosen.is_some() {
            session.run(Command::HearInTurn(vec![Passage::whole(
                &shown.1,
                Reveal::Notes,
            )]));
            ui.request_repaint();
        }
        self.shown = Some(shown);
    }

    fn composed(&self, choice: Choice, topic: Topic) -> (Choice, Question) {
        let question = match choice {
            Choice::Item(item) => example(&[item]),
            Choice::Level(level) => sample(&TopicLevel { topic, level }.level(), self.samples),
        };
        (choice, question)
    }
}

fn first_choice(session: &Session, topic: Topic) -> Choice {
    match topic.is_marked_by_note() {
        true => Choice::Level(session.progress.learner().level(topic)),
        false => Choice::Item(topic.items()[0]),
    }
}

/// Returns the one that was clicked, and whether another sample was asked for.
fn buttons(ui: &mut Ui, topic: Topic, shown: Choice, naming: Naming) -> (Option<Choice>, bool) {
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    if !topic.is_marked_by_note() {
        let items = topic.items().into_iter();
        let items = items.map(|it| (Choice::Item(it), it.label(naming)));
        return (switches(ui, items, |&it| it == shown), false);
    }
    let mut clicked = None;
    for number in 1..=topic.level_count() {
        let choice = Choice::Level(number);
        let response = ui.add(Button::new(number.to_string()).selected(choice == shown));
        if response
            .accessible_name(format!("Sample of level {number}"))
            .clicked()
        {
            clicked = Some(choice);
        }
    }
    (clicked, button(ui, "Another"))
}

fn height(ui: &Ui, piece: &Piece) -> f32 {
    let left = ui.clip_rect().bottom() - ui.cursor().top() - WORDS_HEIGHT_PX;
    match piece.score.key {
        None if piece.score.bars.count == 1 => DRUM_HEIGHT_PX,
        _ if is_narrow(ui) => 250.0,
        // On a handheld it must not grow as the page scrolls.
        _ if is_handheld(ui) => 210.0,
        _ => left.clamp(170.0, 300.0),
    }
}

/// A changed piece stands under its original, with the note that differs ringed. `sounding` is a step of the
/// question after its context.
fn music(
    ui: &mut Ui,
    sheet: Rect,
    (question, piece): (&Question, &Piece),
    sounding: Option<usize>,
    naming: Naming,
) {
    let (heard, original) = (&piece.score, piece.original.as_ref());
    let layout = match original {
        Some(original) => Layout::of(original).above(heard).numbered(),
        None => Layout::of(heard),
    };
    let view = ScoreView::fit(ui, &layout, sheet.shrink(10.0), LARGEST_SPACE_PX);
    paper(ui.painter(), sheet, palette(ui).well);
    let light = |question: &Question, score: &Score, first_step: usize, first_part: usize| {
        let step = sounding.and_then(|step| step.checked_sub(first_step));
        if let Some(place) = step.and_then(|step| question.places().nth(step)) {
            for (part, index) in score.parts.iter().zip(first_part..) {
                view.highlight_at(ui.painter(), index, &part.line, place);
            }
        }
    };
    light(
        question,
        heard,
        question.context.len(),
        usize::from(original.is_some()),
    );
    if let Some((first, score)) = question.original().zip(original) {
        light(&first, score, first.context.len(), 0);
    }
    match piece.difference() {
        Some(difference) => view.paint_difference(ui.painter(), &difference),
        None => view.paint(ui.painter(), INK),
    }
    let words = in_words(heard, naming);
    let words = match original {
        Some(original) => format!("First: {} Then: {words}", in_words(original, naming)),
        None => format!("On the staff: {words}"),
    };
    describe(ui, sheet, &words);
}

fn caption(ui: &mut Ui, choice: Choice, (question, piece): (&Question, &Piece), naming: Naming) {
    let topic = question.topic();
    let (name, hint) = match choice {
        Choice::Item(item) => (item.full_name(naming), item.hint().to_owned()),
        Choice::Level(level) => {
            let name = TopicLevel { topic, level }.level().name;
            let advice = match piece.sung_form() {
                Some(_) if piece.picked.is_some() => {
                    "Here the chord is played, and then its notes."
                }
                Some(form) if !form.is_tune() => "Here the answer is played too.",
                _ => "Follow this one as it plays.",
            };
            let task = question.instruction(naming);
            (format!("{level}. {name}"), format!("{task}. {advice}"))
        }
    };
    ui.label(
        RichText::new(name)
            .font(bold(15.0))
            .color(palette(ui).accent),
    );
    ui.label(RichText::new(hint).size(14.0));
}
