//! Each part of a saved game is damaged in turn. What is not refused must play on without a panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use app::{Command, NewGame, QuestionSet, Session};
use dsp::{Engine, Midi};
use egui::{Context, RawInput, Rect, pos2};
use game::drill::Recipe;
use game::input::{Action, Direction};
use game::topic::{Experience, Topic};
use game::{Dice, Kind, TopicLevel};
use serde_json::{Value, json};
use support::TestShell;
use ui::Screens;

use crate::{plugin, saved};

/// As low as the engine goes: only its timing matters here.
const SAMPLE_RATE: usize = 1000;

struct Table {
    session: Session,
    engine: Engine,
    ctx: Context,
    screens: Screens,
}

impl Table {
    fn new() -> Self {
        let (engine, remote) = dsp::engine(SAMPLE_RATE as f32);
        let mut session = plugin();
        session.attach(remote, true);
        Self {
            session,
            engine,
            ctx: Context::default(),
            screens: Screens::default(),
        }
    }

    fn draw(&mut self) {
        let screen_rect = Some(Rect::from_two_pos(pos2(0.0, 0.0), pos2(800.0, 600.0)));
        let input = RawInput {
            screen_rect,
            ..RawInput::default()
        };
        let frame = self.ctx.run_ui(input, |ui| {
            self.screens
                .show(ui, &mut self.session, &mut TestShell::default());
        });
        frame.drop_without_applying_deltas();
    }

    /// Half a second and one input for each move.
    fn play(&mut self, moves: usize) {
        let mut dice = Dice::new(7);
        for _ in 0..moves {
            let inputs = [
                Action::Choose(dice.below(3)),
                Action::Choose(dice.below(8)),
                Action::Confirm,
                Action::Submit,
                Action::Move([Direction::Up, Direction::Left, Direction::Right][dice.below(3)]),
                [
                    Action::Replay,
                    Action::ReplayContext,
                    Action::ReplayPart(0),
                    Action::Erase,
                ][dice.below(4)],
                [Action::Count, Action::Point(dice.below(4))][dice.below(2)],
            ];
            self.session
                .run(Command::Act(inputs[dice.below(inputs.len())]));
            if self
                .session
                .game()
                .is_some_and(|it| it.kind() == Kind::Quiz)
            {
                self.session.run(Command::Act(Action::Next));
            }
            if dice.below(8) == 0 {
                let note = 48 + dice.below(24) as u8;
                self.engine.midi(Midi::NoteOn {
                    note,
                    velocity: 0.3,
                });
                self.engine.midi(Midi::NoteOff { note });
            }
            let [left, right] = &mut [[0.0; SAMPLE_RATE / 2]; 2];
            self.engine.render(left, right, |_, _| true);
            assert!(left.iter().all(|sample| sample.abs() <= 1.0));
            self.session.tick();
        }
    }
}

/// Every way of damaging one part of `value`, with that part's JSON pointer. Of a list's items only
/// the first is damaged, since the others are like it.
fn damages(value: &Value, pointer: &str) -> Vec<(String, Value)> {
    let mut found = Vec::new();
    let wrong = match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                found.extend(damages(
                    field,
                    &format!("{pointer}/{}", name.replace('/', "~1")),
                ));
            }
            vec![Value::Null]
        }
        Value::Array(items) => {
            found.extend(
                items
                    .first()
                    .into_iter()
                    .flat_map(|it| damages(it, &format!("{pointer}/0"))),
            );
            let repeated = |length| items.iter().cycle().take(length).cloned().collect();
            [0, 1, items.len() + 1, 300].map(repeated).into()
        }
        Value::Number(number) if number.is_f64() => {
            vec![json!(0), json!(-1e30), json!(1e30), json!(1e300)]
        }
        Value::Number(_) | Value::Null => {
            let highest = [
                i8::MAX as u64,
                u8::MAX.into(),
                u16::MAX.into(),
                u32::MAX.into(),
                u64::MAX,
            ];
            highest
                .map(Value::from)
                .into_iter()
                .chain([json!(0), json!(5), json!(-128)])
                .collect()
        }
        Value::Bool(flag) => vec![json!(!flag)],
        Value::String(_) => ["", "keys", "keys/C", "functions/vi", "B#9"]
            .map(Value::from)
            .into(),
    };
    found.extend(wrong.into_iter().map(|it| (pointer.to_owned(), it)));
    found
}

fn assert_survives_damage(start: impl Fn(&mut Session)) {
    let mut table = Table::new();
    start(&mut table.session);
    let (mut played, mut refused, mut panics) = (0, 0, Vec::new());
    for moves in [1, 25] {
        table.play(moves);
        let sound = saved(&table.session);
        let project: Value = serde_json::from_str(&sound).unwrap();
        assert_ne!(project["games"], json!({}), "the game is over already");

        for (pointer, wrong) in damages(&project["games"], "/games") {
            let mut damaged = project.clone();
            *damaged.pointer_mut(&pointer).unwrap() = wrong.clone();
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                table.session.restore_project(&damaged.to_string());
                if !table.session.storage_problems().is_empty() {
                    return refused += 1;
                }
                table.session.run(Command::Resume);
                table.draw();
                table.play(30);
                table.draw();
                played += 1;
            }));
            if outcome.is_err() {
                panics.push(format!("{pointer} = {:.60}", wrong.to_string()));
                table = Table::new();
            }
        }
        table.session.restore_project(&sound).unwrap();
        assert_eq!(table.session.storage_problems(), [""; 0]);
        table.session.run(Command::Resume);
    }
    assert!(panics.is_empty(), "{panics:#?}");
    assert!(played > 0 && refused > 0);
    println!("{played} played on, {refused} refused");
}

#[test]
fn chordcentration() {
    assert_survives_damage(|session| {
        session.change_settings(|it| it.games.chordcentration.pairs = 4);
        session.run(Command::Start(NewGame::Own(Kind::Chordcentration)));
    });
}

#[test]
fn hot_and_cold() {
    for by_ear in [false, true] {
        assert_survives_damage(|session| {
            session.change_settings(|it| it.games.hot_and_cold.by_ear = by_ear);
            session.run(Command::Start(NewGame::Own(Kind::HotAndCold)));
        });
    }
}

#[test]
fn hippo_teeth() {
    use game::hippo_teeth::{Mode, VoiceLevel};
    for mode in [
        Mode::Classic,
        Mode::ByEar,
        Mode::ByVoice(VoiceLevel::EchoLeaps),
    ] {
        assert_survives_damage(|session| {
            session.change_settings(|it| it.games.hippo_teeth.mode = mode);
            session.run(Command::Start(NewGame::Own(Kind::HippoTeeth)));
        });
    }
}

#[test]
fn drills() {
    assert_survives_damage(|session| {
        session.run(Command::Start(NewGame::Drill(Recipe::custom(
            Topic::INTERVALS,
        ))));
    });
    assert_survives_damage(|session| {
        session.run(Command::Start(NewGame::PractiseNow(Experience::default())));
    });
}

#[test]
fn a_quiz() {
    let (topic, level, count) = (Topic::INTERVALS, 1, 2);
    let topic_level = TopicLevel { topic, level };
    let quiz = NewGame::ProjectorQuiz(QuestionSet::Level { topic_level, count });
    assert_survives_damage(|session| session.run(Command::Start(quiz.clone())));
}
