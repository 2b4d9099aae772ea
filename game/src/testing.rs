//! Playing an activity in a test.

use std::time::Duration;

use crate::TopicLevel;
use crate::activity::{Activity, Effects};
use crate::cue::{Cue, Passage};
use crate::drill::{Drill, Recipe, WritingView};
use crate::editor::{Edit, Jump, Manuscript};
use crate::input::Action;
use crate::piece::{Form, Piece};
use crate::score::{Head, Score};
use crate::sung::SungNote;
use crate::theory::Naming;
use crate::topic::{Level, Question, Topic};
use crate::work::Rendition;

pub(crate) fn act(activity: &mut dyn Activity, action: Action, out: &mut Effects) {
    activity.handle(action.at(Duration::ZERO), out);
}

pub(crate) fn send(activity: &mut dyn Activity, actions: &[Action]) -> Effects {
    let mut out = Effects::default();
    actions.iter().for_each(|&it| act(activity, it, &mut out));
    out
}

pub(crate) fn passages(out: &Effects) -> Vec<&Passage> {
    let passages = out.cues.iter().filter_map(|cue| match cue {
        Cue::Passage(passage) | Cue::Sequel(passage) => Some(passage),
        Cue::Jingle(_) | Cue::Silence => None,
    });
    passages.collect()
}

/// Every level whose pieces have a form that `suits`, with `count` of its questions.
pub(crate) fn asked_in_bars(suits: fn(Form) -> bool, count: usize) -> Vec<(Level, Vec<Question>)> {
    let levels = Topic::all().flat_map(Topic::levels);
    let levels = levels.filter(|it| it.topic.form(&it.conditions).is_some_and(suits));
    let ask = |level: Level| {
        let exercises = Recipe::from(&level).exercises(count, level.number.into(), 3);
        (level, exercises.into_iter().map(|it| it.question).collect())
    };
    levels.map(ask).collect()
}

pub(crate) fn piece_of(question: &Question) -> &Piece {
    question.piece.as_ref().unwrap()
}

/// What is kept of `notes`, each a MIDI pitch and its start in crotchets, sung for half a second.
pub(crate) fn rendition_of(piece: &Piece, notes: &[(f32, f32)]) -> Rendition {
    let note = |&(pitch, start): &(f32, f32)| {
        let first = (100.0 * start.max(0.0)).round() as usize;
        SungNote {
            moments: first..first + 50,
            pitch,
        }
    };
    let sung = Vec::from_iter(notes.iter().map(note));
    Rendition::sung(piece, &Rendition::pair(piece, &sung), 100.0)
}

/// The notes that a piece asks to be sung, as [`rendition_of`] takes them.
pub(crate) fn notes_to_sing(piece: &Piece) -> Vec<(f32, f32)> {
    let starts = piece
        .sung_tones()
        .into_iter()
        .map(|it| it.start.crotchets());
    piece
        .sung_notes()
        .into_iter()
        .map(f32::from)
        .zip(starts)
        .collect()
}

/// Every level of the topics that `suit`.
pub(crate) fn topic_levels(suit: impl Fn(Topic) -> bool) -> impl Iterator<Item = TopicLevel> {
    let levels =
        |topic: Topic| (1..=topic.level_count()).map(move |level| TopicLevel { topic, level });
    Topic::all().filter(move |&it| suit(it)).flat_map(levels)
}

/// Writes `score` as a pupil would, by letters and with no tool but those on offer.
pub(crate) fn write(drill: &mut Drill, score: &Score, out: &mut Effects) {
    let pen = |drill: &Drill| writing(drill).manuscript.pen;
    for (index, part) in score.parts.iter().enumerate() {
        let mut is_tied_into = false;
        for &note in &part.line.notes {
            let mut edits = Vec::new();
            edits.extend((pen(drill).is_triplet != note.value.is_triplet).then_some(Edit::Triplet));
            let value = Edit::Value(note.value.base);
            edits.extend(match note.head {
                _ if is_tied_into => [Edit::Pick(note.value.base), Edit::Tie].to_vec(),
                Head::Drum => vec![value],
                Head::Rest if score.key.is_none() => vec![Edit::Rest, value],
                Head::Rest => vec![value, Edit::Rest],
                Head::Pitch(pitch) => vec![value, Edit::Letter(pitch.name.letter())],
            });
            edits.extend(note.value.is_dotted.then_some(Edit::Dot));
            edits.into_iter().for_each(|it| use_tool(drill, it, out));
            while let Some(edit) = correction(writing(drill).manuscript, index, note.head) {
                use_tool(drill, edit, out);
            }
            is_tied_into = note.is_tied;
        }
        act(drill, Action::Edit(Edit::Go(Jump::OtherPart)), out);
    }
}

pub(crate) fn writing(drill: &Drill) -> WritingView<'_> {
    drill.writing_view(Naming::default(), None).unwrap()
}

fn use_tool(drill: &mut Drill, edit: Edit, out: &mut Effects) {
    let button = match edit {
        Edit::Pick(base) => Edit::Value(base),
        Edit::Letter(_) => Edit::Note,
        _ => edit,
    };
    let is_offered = writing(drill)
        .tools
        .concat()
        .contains(&Action::Edit(button));
    act(drill, Action::Edit(edit), out);
    let remark = writing(drill).remark;
    assert!(
        is_offered && remark.is_none(),
        "{edit:?}: {remark:?} in {:?}",
        drill.exercise()
    );
}

/// What brings the last note of a part nearer to the pitch that is `meant`.
fn correction(manuscript: &Manuscript, part: usize, meant: Head) -> Option<Edit> {
    let (meant, written) = (
        meant.pitch()?,
        manuscript.score().parts[part].line.pitches().last()?,
    );
    match (meant.staff_steps() - written.staff_steps()).signum() {
        _ if meant == written => None,
        0 => Some(Edit::Accidental(meant.name.sharps())),
        way => Some(Edit::Step(7 * way)),
    }
}
