//! Dictation through the real screen, by each way in.

use app::{Command, NewGame, Screen, ShellKind, Slot};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, TouchPhase, vec2};
use game::Kind;
use game::drill::{Phase, Recipe};
use game::editor::Edit;
use game::input::{Action, CONTROLS, Control};
use game::score::{Base, Head, Line, Note};
use game::topic::Topic;
use support::tour::{drill, start_level};
use support::{CRAMPED, Rig, SAMPLE_RATE};

use crate::touch::finger;

fn asked(topic: &str, level: u8) -> Rig {
    let mut rig = Rig::new();
    start_level(&mut rig, topic, level);
    rig
}

/// Renders what is left of the sound with no frames drawn.
fn hear_out(rig: &mut Rig) {
    rig.frame_rate = 4;
    rig.wait_for_rest();
    rig.frame_rate = 30;
}

fn line(rig: &mut Rig) -> Line {
    rig.written().parts.remove(0).line
}

fn answer(rig: &mut Rig) -> Vec<Note> {
    rig.piece_asked().answer().parts.remove(0).line.notes
}

fn steps_of(head: Head) -> i16 {
    head.pitch().unwrap().staff_steps()
}

fn spoken(rig: &mut Rig) -> String {
    rig.session().announcement().to_owned()
}

fn value_name(base: Base) -> &'static str {
    ["Semibreve", "Minim", "Crotchet", "Quaver", "Semiquaver"][base as usize]
}

#[track_caller]
fn assert_full_marks(rig: &mut Rig) {
    assert!(rig.shows("RIGHT!"), "{:#?}", rig.labels());
    assert!(drill(rig).marked()[0].is_right());
}

/// The lines that are painted, from the top.
fn staff_lines(rig: &Rig) -> Vec<Rect> {
    let rects = rig
        .harness
        .output()
        .shapes
        .iter()
        .filter_map(|it| match &it.shape {
            Shape::Rect(it) if it.rect.height() < 3.0 && it.rect.width() > 200.0 => Some(it.rect),
            _ => None,
        });
    rects.collect()
}

/// On the treble staff of two bars, well inside one of them.
fn spot(rig: &Rig, bar: usize, steps: i16) -> Pos2 {
    let lines = staff_lines(rig);
    let half_space = (lines[1].center().y - lines[0].center().y) / 2.0;
    let x = lines[0].lerp_inside(vec2([0.52, 0.97][bar], 0.0)).x;
    Pos2::new(x, lines[0].center().y + f32::from(10 - steps) * half_space)
}

fn move_pointer(rig: &mut Rig, pos: Pos2) {
    rig.harness
        .input_mut()
        .events
        .push(Event::PointerMoved(pos));
    rig.step();
}

fn mouse(rig: &mut Rig, pos: Pos2, pressed: bool) {
    move_pointer(rig, pos);
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let event = Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    };
    rig.harness.input_mut().events.push(event);
    rig.settle();
}

#[test]
fn a_tune_is_written_with_the_mouse_under_a_ghost_note() {
    let mut rig = asked("dictation", 1);
    hear_out(&mut rig);
    let (piece, plain) = (rig.piece_asked(), rig.harness.output().shapes.len());
    let pos = spot(&rig, 0, 6);
    move_pointer(&mut rig, pos);
    rig.settle();
    assert!(rig.harness.output().shapes.len() > plain && line(&mut rig).notes.is_empty());
    for (start, note) in piece.score.parts[0].line.timed() {
        rig.click(value_name(note.value.base));
        let pos = spot(&rig, piece.score.bars.bar_of(start), steps_of(note.head));
        [true, false]
            .into_iter()
            .for_each(|it| mouse(&mut rig, pos, it));
        if note.value.is_dotted {
            rig.click("Dot");
        }
    }
    let last = answer(&mut rig).pop().unwrap().head;
    let [from, to] = [0, 3].map(|up| spot(&rig, 1, steps_of(last) + up));
    mouse(&mut rig, from, true);
    mouse(&mut rig, to, false);
    assert_eq!(
        steps_of(line(&mut rig).notes.pop().unwrap().head),
        steps_of(last) + 3
    );
    (0..3).for_each(|_| rig.click("Undo"));
    rig.click("Hand in");
    assert_full_marks(&mut rig);
}

#[test]
fn two_parts_are_written_by_keys_that_reach_a_plugin() {
    let mut rig = asked("two-part", 6);
    rig.key(Key::Enter);
    assert!(rig.shows("Nothing is written yet"));
    let key = |name: char| Key::from_name(&name.to_string()).unwrap();
    for (index, part) in rig.piece_asked().answer().parts.iter().enumerate() {
        for note in &part.line.notes {
            rig.strike(key(char::from(b'7' - note.value.base as u8)));
            rig.key(key(note.head.pitch().unwrap().name.letter().as_char()));
            let written = rig.written().parts[index].line.notes.pop().unwrap();
            match steps_of(note.head) - steps_of(written.head) {
                0 => {}
                1.. => rig.key(Key::PageUp),
                _ => rig.key(Key::PageDown),
            }
            if note.value.is_dotted {
                rig.key(Key::Num2);
            }
        }
        rig.key(Key::V);
    }
    rig.key(Key::Backspace);
    rig.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    rig.settle();
    rig.key(Key::Enter);
    assert_full_marks(&mut rig);
    rig.key(Key::Enter);
    assert!(rig.shows("Question 2 of"));
}

#[test]
fn a_rhythm_takes_one_press_a_note_and_says_why_it_can_take_no_more() {
    let mut rig = asked("rhythm-dictation", 1);
    for tool in [
        "Crotchet",
        "Quaver",
        "Quaver",
        "Rest",
        "Crotchet rest",
        "Minim",
    ] {
        rig.click(tool);
    }
    assert_eq!(line(&mut rig).to_string(), "x:4 x:8 x:8 r:4");
    assert!(rig.shows("That would run past the last bar line."));
    rig.click("Clear");
    rig.write_the_answer();
    assert_full_marks(&mut rig);
}

#[test]
fn a_finger_writes_by_the_piano_and_by_dragging() {
    let mut rig = Rig::at_home_screen(ShellKind::Browser);
    rig.shell().is_touch = true;
    rig.resize(vec2(360.0, 740.0));
    start_level(&mut rig, "dictation", 3);
    let touch = |rig: &mut Rig, from: Pos2, to: Pos2| {
        move_pointer(rig, from);
        finger(rig, 0, from, TouchPhase::Start);
        [from.lerp(to, 0.5), to]
            .into_iter()
            .for_each(|it| move_pointer(rig, it));
        finger(rig, 0, to, TouchPhase::End);
        rig.settle();
    };
    let tap = |rig: &mut Rig, label: &str| {
        let pos = rig.control(label).rect().center();
        touch(rig, pos, pos);
    };
    let given = steps_of(answer(&mut rig)[0].head);
    tap(&mut rig, "Note");
    tap(&mut rig, "Step down");
    let staff = rig.control("Staff").rect().center();
    touch(&mut rig, staff, staff - vec2(3.0, 42.0));
    assert_eq!(steps_of(line(&mut rig).notes[0].head), given + 2);
    touch(&mut rig, staff, staff - vec2(90.0, 5.0));
    assert_eq!(spoken(&mut rig), "Bar 2, beat 1: empty.");
    tap(&mut rig, "Piano");
    tap(&mut rig, "Piano E 5");
    assert_eq!(spoken(&mut rig), "Bar 2, beat 1: crotchet E5.");
    assert_eq!(line(&mut rig).tones().len(), 2);
    let first = staff_lines(&rig)[0].left_center() + vec2(10.0, 10.0);
    touch(&mut rig, first, first);
    assert!(spoken(&mut rig).starts_with("Bar 1, beat 1: crotchet"));
}

#[test]
fn a_bass_is_played_in_on_a_keyboard_whose_lowest_keys_are_buttons() {
    let mut rig = asked("two-part", 3);
    // Or a note of the cadence would be taken for its own echo from MIDI out.
    hear_out(&mut rig);
    let press = |rig: &mut Rig, control| {
        rig.play(&[CONTROLS.iter().find(|it| it.1 == control).unwrap().0]);
    };
    let mut base = Base::Crotchet;
    for note in answer(&mut rig) {
        while base != note.value.base {
            press(&mut rig, Control::Count);
            base = Base::ALL[(base as usize + 1) % Base::ALL.len()];
        }
        rig.play(&[note.head.pitch().unwrap().midi() + 24]);
        if note.value.is_dotted {
            rig.click("Dot");
        }
    }
    for control in [Control::Hint, Control::Up, Control::Left, Control::Confirm] {
        press(&mut rig, control);
    }
    assert_full_marks(&mut rig);
    assert!(rig.shows("The other part: "));
}

#[test]
fn a_gamepad_alone_writes_a_tune_by_what_is_spoken() {
    let mut rig = asked("dictation", 2);
    let use_tool = |rig: &mut Rig, name: &str| {
        rig.pad(Control::Hint);
        for step in 1.. {
            if spoken(rig) == name {
                return rig.pad(Control::Confirm);
            }
            assert!(step < 60, "no {name}");
            rig.pad(if step % 12 == 0 {
                Control::Down
            } else {
                Control::Right
            });
        }
    };
    let notes = answer(&mut rig);
    let mut before = notes[0];
    before.value = Base::Crotchet.into();
    for note in notes {
        if note.value.base != before.value.base {
            use_tool(&mut rig, value_name(note.value.base));
        }
        rig.pad(Control::Confirm);
        let up = steps_of(note.head) - steps_of(before.head);
        (0..up.abs()).for_each(|_| rig.pad(if up > 0 { Control::Up } else { Control::Down }));
        if note.value.is_dotted {
            use_tool(&mut rig, "Dot");
        }
        before = note;
    }
    use_tool(&mut rig, "Hand in");
    assert_full_marks(&mut rig);
    rig.pad(Control::Confirm);
    assert_eq!(drill(&mut rig).phase(), Phase::Asking);
}

#[test]
fn a_screen_reader_is_told_the_staff_each_edit_and_the_marks() {
    let mut rig = asked("dictation", 3);
    assert!(spoken(&mut rig).contains(" time, 4 bars. It starts on "));
    assert_eq!(rig.focus().unwrap(), "At Staff. Bar 1, beat 1: empty.");
    for label in ["Quaver", "Piano A 4", "Flat", "Dot"] {
        rig.control(label).click_accesskit();
        rig.settle();
    }
    assert_eq!(spoken(&mut rig), "Bar 1, beat 1: dotted quaver A♭4.");
    assert!(rig.shows("Bar 1: dotted quaver A♭4, empty.") && rig.shows("Bar 4: empty."));
    rig.key(Key::ArrowRight);
    assert_eq!(rig.focus().unwrap(), "At Staff. Bar 1, beat 2: empty.");
    rig.key(Key::Enter);
    assert!(spoken(&mut rig).starts_with("Some of it is not written."));
    rig.key(Key::Enter);
    assert!(spoken(&mut rig).contains("Pitch ") && rig.shows("Yours: dotted quaver A♭4, "));
    rig.key(Key::ArrowRight);
    let said = spoken(&mut rig);
    assert!(said.starts_with("Bar 2. Yours: empty. The right one: ") && said.contains(", missing"));
}

#[test]
fn writing_leaves_the_question_as_it_sounds_and_afterwards_sounds_each_note() {
    let [left_alone, written_over] = [false, true].map(|writes| {
        let mut rig = asked("dictation", 1);
        for frame in 0..60 {
            if writes && frame % 20 == 0 {
                rig.strike(Key::C);
                rig.engine.midi(dsp::Midi::NoteOn {
                    note: 70 + frame / 20,
                    velocity: 0.8,
                });
            }
            rig.step();
        }
        rig
    });
    let mut rig = written_over;
    assert!(rig.recording == left_alone.recording && line(&mut rig).tones().len() == 6);
    rig.engine.midi(dsp::Midi::AllNotesOff);
    rig.click("Clear");
    hear_out(&mut rig);
    let sound = crate::sound_of(&mut rig, |rig| rig.edit(Edit::Key(69)));
    let hz = ears::frequency(SAMPLE_RATE, &sound[1000..6000]);
    assert!((hz - 440.0).abs() < 5.0, "{hz}");
}

#[test]
fn unfinished_work_outlasts_a_restart() {
    let mut rig = asked("two-part", 7);
    for key in [Key::C, Key::L, Key::D, Key::V, Key::G] {
        rig.key(key);
    }
    let written = rig.written();
    rig.key(Key::Escape);
    let mut rig = rig.restart();
    rig.open(Screen::Play(Slot::Own(Kind::Drill)));
    assert_eq!((written.onsets().len(), rig.written()), (2, written));
}

#[test]
fn the_fullest_staves_fit_a_phone_under_its_browsers_bars() {
    let mut rig = Rig::new();
    let mut recipe = Recipe::from(&Topic::TWO_PART.level(7).unwrap());
    recipe.conditions.length = 8;
    rig.session().run(Command::Start(NewGame::Drill(recipe)));
    rig.session().run(Command::Act(Action::SkipIntroductions));
    let check = |rig: &mut Rig| {
        for &(name, size) in CRAMPED {
            assert_eq!(
                rig.on_handheld(size, |rig| rig.misfits()),
                [""; 0],
                "{name}"
            );
        }
    };
    check(&mut rig);
    rig.click_on_a_phone("Piano");
    check(&mut rig);
    rig.write_the_answer();
    check(&mut rig);
}
