use crate::Dice;
use crate::activity::{Activity, Effects};
use crate::drill::{Drill, Exercise, Feedback, Phase, Recipe};
use crate::editor::{Edit, Jump};
use crate::input::{Action, CONTROL_KEYS, Control};
use crate::piece::{Form, Piece};
use crate::score::{Base, Score};
use crate::testing::{passages, piece_of, send, write, writing};
use crate::theory::{Clef, Naming};
use crate::topic::{Level, Step, Topic};
use crate::work::{Comparison, Sign, Whose};

const NOTE: Action = Action::Edit(Edit::Note);

fn levels() -> impl Iterator<Item = Level> {
    let levels = Topic::all().flat_map(Topic::levels);
    levels.filter(|it| Recipe::from(it).form().is_some_and(Form::is_written))
}

fn exercises(topic: &str, level: u8, count: usize) -> Vec<Exercise> {
    Recipe::from(&Topic::find(topic).unwrap().level(level).unwrap()).exercises(count, 1, 1)
}

/// With its question still sounding.
fn asking(exercises: Vec<Exercise>, replays: Option<u32>, feedback: Feedback) -> Drill {
    let mut drill = Drill::resumed(exercises, |_| None, replays, feedback);
    drill.resume(&mut Effects::default());
    drill
}

fn heard_out(topic: &str, level: u8) -> Drill {
    let mut drill = asking(exercises(topic, level, 2), None, Feedback::Given);
    drill.heard(&mut Effects::default());
    drill
}

fn piece(drill: &Drill) -> Piece {
    piece_of(drill.question().unwrap()).clone()
}

fn written(drill: &Drill) -> Score {
    writing(drill).manuscript.score()
}

fn steps(drill: &mut Drill, action: Action) -> Vec<Step> {
    let out = send(drill, &[action]);
    passages(&out)
        .first()
        .map_or(Vec::new(), |it| it.steps.clone())
}

fn notes(steps: &[Step]) -> Vec<u8> {
    steps.iter().flat_map(Step::midi_notes).collect()
}

fn write_rightly(drill: &mut Drill) {
    let answer = piece(drill).answer();
    write(drill, &answer, &mut Effects::default());
}

fn assert_all_can_be_written(recipe: &Recipe, count: usize) {
    let mut drill = asking(recipe.exercises(count, 5, 2), None, Feedback::Given);
    while !drill.is_over() {
        write_rightly(&mut drill);
        assert_eq!(written(&drill), piece(&drill).answer());
        send(&mut drill, &[Action::Submit]);
        assert!(drill.phase() == Phase::Marked && drill.marked().last().unwrap().is_right());
        send(&mut drill, &[Action::Next]);
    }
}

#[test]
fn every_right_answer_can_be_written_with_the_tools_on_offer_and_earns_full_marks() {
    let dice = &mut Dice::new(3);
    for level in levels() {
        let mut recipe = Recipe::from(&level);
        assert_all_can_be_written(&recipe, 6);
        // As with a teacher's own choice of items.
        recipe.items = level.topic.items();
        recipe.items.retain(|_| dice.chance(1, 2));
        recipe.level = None;
        assert_all_can_be_written(&recipe, 3);
    }
}

#[test]
fn the_tools_are_simpler_at_first_and_never_depend_on_the_answer() {
    let triplet = Action::Edit(Edit::Triplet);
    let has = |level, tool| writing(&heard_out("dictation", level)).tools[0].contains(&tool);
    assert!(!has(1, triplet) && has(3, triplet));
    for level in levels() {
        let tools = |exercise: Exercise| {
            let mut tools = writing(&asking(vec![exercise], None, Feedback::Given))
                .tools
                .concat();
            // That goes by the metre, which is shown.
            tools.retain(|&tool| tool != triplet);
            tools
        };
        let all = Vec::from_iter(
            Recipe::from(&level)
                .exercises(4, 1, 1)
                .into_iter()
                .map(tools),
        );
        assert!(all.iter().all(|it| *it == all[0]));
    }
}

#[test]
fn a_note_sounds_as_it_is_written_but_never_over_the_question() {
    let mut drill = asking(exercises("dictation", 3, 1), None, Feedback::Given);
    assert!(send(&mut drill, &[NOTE, Action::Note(72)]).cues.is_empty());
    assert_eq!(
        (written(&drill).onsets().len(), drill.silent_keys()),
        (2, u128::MAX)
    );
    drill.heard(&mut Effects::default());
    let sounded = notes(&steps(&mut drill, Action::Edit(Edit::Step(1))));
    assert_eq!(
        sounded,
        [written(&drill).parts[0]
            .line
            .pitches()
            .last()
            .unwrap()
            .midi()]
    );
    assert!(send(&mut drill, &[Action::Note(72)]).cues.is_empty());
    assert_eq!(drill.silent_keys(), CONTROL_KEYS);
}

#[test]
fn ones_own_version_is_free_and_holds_nothing_but_what_was_written() {
    let mut drill = asking(exercises("two-part", 3, 1), Some(1), Feedback::Withheld);
    send(&mut drill, &[NOTE, NOTE]);
    let (question, given) = (
        drill.question().unwrap().clone(),
        piece(&drill).given_pitches(),
    );
    let own = steps(&mut drill, Action::ReplayOwn);
    assert!(own.starts_with(&question.count_in()));
    assert_eq!(notes(&own), [given[0].unwrap().midi(); 2]);
    assert_eq!(steps(&mut drill, Action::ReplayContext), question.cadence());
    for action in [Action::Compare, Action::ReplaySlowly, Action::ReplayPart(9)] {
        assert!(steps(&mut drill, action).is_empty());
    }
    assert_eq!(
        steps(&mut drill, Action::Replay),
        [question.context, question.steps].concat()
    );
    assert!(steps(&mut drill, Action::ReplayPart(0)).is_empty());
    assert_eq!(
        writing(&drill).remark.unwrap(),
        "There are no replays left."
    );
    assert_eq!(steps(&mut drill, Action::ReplayOwn), own);
}

#[test]
fn a_bar_is_replayed_after_a_count_in() {
    let mut drill = heard_out("dictation", 3);
    let question = drill.question().unwrap().clone();
    let bar = question.steps[question.part(2)].to_vec();
    assert_eq!(
        steps(&mut drill, Action::ReplayPart(2)),
        [question.count_in(), bar].concat()
    );
}

#[test]
fn a_screen_can_follow_the_question_only_bar_by_bar() {
    let drill = heard_out("dictation", 7);
    let heard =
        (0..200).filter_map(|step| drill.writing_view(Naming::default(), Some(step))?.heard);
    let mut places = Vec::from_iter(heard.map(|it| it.place));
    places.dedup();
    let measures = piece(&drill).score.bars.measures();
    assert_eq!(places, Vec::from_iter(measures.iter().map(|it| it.start)));
}

#[test]
fn unfinished_work_is_handed_in_when_asked_twice_but_nothing_at_all_never_by_return() {
    let mut drill = heard_out("dictation", 1);
    send(&mut drill, &[Action::Confirm; 3]);
    send(&mut drill, &[NOTE, Action::Confirm, NOTE, Action::Confirm]);
    assert_eq!(drill.phase(), Phase::Asking);
    assert!(send(&mut drill, &[Action::Confirm]).work.is_some());
    send(&mut drill, &[Action::Next, Action::Submit, Action::Submit]);
    assert_eq!(drill.marked()[1].marks.as_ref().unwrap().total.right, 0);
}

#[test]
fn a_bass_may_be_played_an_octave_up_and_the_control_keys_write_nothing() {
    let is_bass = |it: &Exercise| piece_of(&it.question).score.parts[0].clef == Some(Clef::Bass);
    let exercise = exercises("dictation", 4, 1)
        .into_iter()
        .find(is_bass)
        .unwrap();
    let mut drill = asking(vec![exercise], None, Feedback::Given);
    let tune = Vec::from_iter(piece(&drill).score.parts[0].line.pitches().take(4));
    send(&mut drill, &[Action::Note(40)]);
    for pitch in &tune {
        send(&mut drill, &[Action::Note(pitch.midi() + 24)]);
    }
    assert_eq!(
        Vec::from_iter(written(&drill).parts[0].line.pitches()),
        tune
    );
}

#[test]
fn a_gamepad_reaches_every_tool() {
    let mut drill = heard_out("two-part", 7);
    let press = |drill: &mut Drill, control| {
        let action = drill.action_of(control).unwrap();
        send(drill, &[action])
    };
    press(&mut drill, Control::Hint);
    for row in writing(&drill).tools {
        for tool in row {
            assert_eq!(writing(&drill).tool_at_cursor, Some(tool));
            assert_eq!(press(&mut drill, Control::Right).announcements.len(), 1);
        }
        press(&mut drill, Control::Down);
    }
    press(&mut drill, Control::Confirm);
    press(&mut drill, Control::Confirm);
    assert_eq!(
        written(&drill).parts[0].line.notes[0].value.base,
        Base::Semiquaver
    );
}

#[test]
fn after_marking_yours_and_the_right_one_are_heard_in_turn_and_slowly() {
    let mut drill = heard_out("two-part", 3);
    let out = send(&mut drill, &[NOTE, Action::Submit, Action::Submit]);
    assert!(out.announcements.last().unwrap().starts_with("Pitch 0 of "));
    let line = piece(&drill).answer().parts.remove(0).line;
    let right = Vec::from_iter(line.tones().iter().map(|it| it.pitch.unwrap().midi()));
    let both = steps(&mut drill, Action::Compare);
    assert_eq!(notes(&both), [&right[..1], &right].concat());
    let slowly = Vec::from_iter(both.iter().map(|step| step.stretched(1.5)));
    assert_eq!(steps(&mut drill, Action::ReplaySlowly), slowly);
    let staves = writing(&drill).comparison.unwrap().staves;
    let whose = Vec::from_iter(staves.iter().map(|it| it.whose));
    assert_eq!(whose, [Whose::Other, Whose::Yours, Whose::Right]);
}

#[test]
fn each_wrong_missing_or_extra_note_has_its_sign() {
    let mut piece = piece(&heard_out("dictation", 3));
    piece.score.parts[0].line = "C4:4 D4:4 E4:4 F4:4 G4:4".parse().unwrap();
    let signs = |text: &str| {
        let mut written = piece.blank();
        written.parts[0].line = text.parse().unwrap();
        let comparison = Comparison::of(&piece, &written);
        let signs = comparison.staves.iter().flat_map(|it| &it.signs);
        let faults = signs
            .filter(|it| it.1 != Sign::Right)
            .map(|it| (it.0.start, it.1));
        (Vec::from_iter(faults), comparison.summary())
    };
    let (faults, summary) = signs("C4:4 E4:4 E4:8 r:8 F4:4");
    assert_eq!(
        faults,
        [
            (1, Sign::WrongPitch),
            (2, Sign::WrongRhythm),
            (4, Sign::Missing)
        ]
    );
    assert_eq!(summary, "Pitch 2 of 4, rhythm 3 of 5");
    assert_eq!(signs("C4:4 D4:4 E4:4 F4:4 G4:4 B4:4").0, [(5, Sign::Extra)]);
}

#[test]
fn a_test_says_and_plays_the_same_whether_it_was_written_rightly_or_not() {
    let [right, wrong] = [true, false].map(|is_right| {
        let mut drill = asking(exercises("dictation", 2, 2), None, Feedback::Withheld);
        write_rightly(&mut drill);
        if !is_right {
            send(&mut drill, &[Action::Edit(Edit::Step(1))]);
        }
        let out = send(
            &mut drill,
            &[Action::Submit, Action::Compare, Action::Replay],
        );
        let view = writing(&drill);
        assert!(view.comparison.is_none() && passages(&out).is_empty());
        (out.cues, out.announcements, view.tools, drill.phase())
    });
    assert_eq!((right.3, &right), (Phase::Taken, &wrong));
}

#[test]
fn unfinished_work_is_stored_and_a_damaged_staff_is_refused() {
    let mut drill = heard_out("two-part", 6);
    send(
        &mut drill,
        &[NOTE, Action::Edit(Edit::Go(Jump::BarOn)), NOTE],
    );
    let saved = serde_json::to_value(&drill).unwrap();
    let restored: Drill = serde_json::from_value(saved.clone()).unwrap();
    assert!(restored.is_coherent());
    assert_eq!(writing(&restored).manuscript, writing(&drill).manuscript);
    for (path, value) in [
        ("/cursor/part", 2.into()),
        ("/cursor/place_ticks", 5.into()),
        ("/given", serde_json::json!([])),
        ("/parts", serde_json::json!([])),
        ("/parts/0/entries/0/ticks", 7.into()),
        ("/parts/0/entries/1/ticks", i32::MAX.into()),
        ("/parts/0/entries/1/start_ticks", 0.into()),
        ("/parts/0/entries/1/is_tied", true.into()),
        ("/parts/0/entries/0/head", "drum".into()),
        ("/staves/bars/count", 3.into()),
    ] {
        let mut damaged = saved.clone();
        *damaged
            .pointer_mut(&format!("/writing/editor/manuscript{path}"))
            .unwrap() = value;
        assert!(
            !serde_json::from_value::<Drill>(damaged)
                .unwrap()
                .is_coherent(),
            "{path}"
        );
    }
}

#[test]
fn pausing_is_no_way_round_a_limit_on_replays() {
    let is_played_on_resuming = |drill: &mut Drill| {
        let out = &mut Effects::default();
        drill.resume(out);
        !passages(out).is_empty()
    };
    let limited = || asking(exercises("dictation", 1, 1), Some(0), Feedback::Given);
    let (mut cut, mut heard) = (limited(), limited());
    assert_eq!(
        [(); 2].map(|()| is_played_on_resuming(&mut cut)),
        [true, false]
    );
    heard.heard(&mut Effects::default());
    assert!(!is_played_on_resuming(&mut heard));
    assert!(is_played_on_resuming(&mut heard_out("dictation", 1)));
}
