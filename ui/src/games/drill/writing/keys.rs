//! The computer keyboard on a staff. The digits are those of MuseScore, and nothing needs
//! punctuation or a modifier, which a host may keep from a plugin.

use egui::{Key, Modifiers, Ui};
use game::drill::{Phase, WritingView};
use game::editor::{Edit, Jump};
use game::input::Action;
use game::score::Base;
use game::theory::{Letter, NoteNames};

use crate::games::context::PlayContext;
use crate::games::keys::{read_keys, read_named_keys};

/// The first of each is the one that its button shows.
const CHARACTERS: [(&str, Edit); 18] = [
    ("3", Edit::Value(Base::Semiquaver)),
    ("4", Edit::Value(Base::Quaver)),
    ("5", Edit::Value(Base::Crotchet)),
    ("6", Edit::Value(Base::Minim)),
    ("7", Edit::Value(Base::Semibreve)),
    ("0", Edit::Rest),
    ("2.", Edit::Dot),
    ("T", Edit::Tie),
    ("L", Edit::Triplet),
    ("8+#", Edit::Accidental(1)),
    ("9-", Edit::Accidental(-1)),
    ("N=", Edit::Accidental(0)),
    ("V", Edit::Go(Jump::OtherPart)),
    ("I", Edit::Insert),
    ("X", Edit::Delete),
    ("U", Edit::Undo),
    ("O", Edit::Redo),
    ("H", Edit::Letter(Letter::B)),
];

const NAMED: [(Modifiers, Key, Edit); 17] = [
    (Modifiers::SHIFT, Key::ArrowUp, Edit::Step(7)),
    (Modifiers::SHIFT, Key::ArrowDown, Edit::Step(-7)),
    (Modifiers::SHIFT, Key::ArrowLeft, Edit::Go(Jump::BarBack)),
    (Modifiers::SHIFT, Key::ArrowRight, Edit::Go(Jump::BarOn)),
    (Modifiers::COMMAND, Key::ArrowUp, Edit::Step(7)),
    (Modifiers::COMMAND, Key::ArrowDown, Edit::Step(-7)),
    (Modifiers::COMMAND, Key::ArrowLeft, Edit::Go(Jump::BarBack)),
    (Modifiers::COMMAND, Key::ArrowRight, Edit::Go(Jump::BarOn)),
    (Modifiers::NONE, Key::PageUp, Edit::Step(7)),
    (Modifiers::NONE, Key::PageDown, Edit::Step(-7)),
    (Modifiers::NONE, Key::Home, Edit::Go(Jump::Start)),
    (Modifiers::NONE, Key::End, Edit::Go(Jump::End)),
    (Modifiers::NONE, Key::Insert, Edit::Insert),
    (Modifiers::NONE, Key::Delete, Edit::Delete),
    (Modifiers::COMMAND, Key::Z, Edit::Undo),
    (Modifiers::COMMAND, Key::Y, Edit::Redo),
    (
        Modifiers::COMMAND.plus(Modifiers::SHIFT),
        Key::Z,
        Edit::Redo,
    ),
];

pub(super) fn read(ui: &Ui, cx: &mut PlayContext<'_>, phase: Phase, staff: &WritingView<'_>) {
    let (is_asking, is_german) = (phase == Phase::Asking, cx.naming.notes == NoteNames::German);
    let edits = NAMED.map(|(modifiers, key, edit)| (modifiers, key, Action::Edit(edit)));
    let mut named = vec![(Modifiers::NONE, Key::Enter, Action::Confirm)];
    named.extend(edits.into_iter().filter(|_| is_asking));
    read_named_keys(ui, cx, &named);
    read_keys(ui, cx, |key| match key {
        'S' => Some(Action::ReplayPart(staff.bar)),
        'Y' => Some(Action::ReplayOwn),
        'A' if !is_asking => Some(Action::ReplaySlowly),
        _ if !is_asking => None,
        'H' if !is_german => Some(Action::ReplayOwn),
        _ => edit_of(key).map(Action::Edit),
    });
}

fn edit_of(key: char) -> Option<Edit> {
    let letter = Letter::ALL
        .into_iter()
        .find(|letter| letter.as_char() == key);
    let other = CHARACTERS.iter().find(|(keys, _)| keys.contains(key));
    letter.map(Edit::Letter).or(other.map(|it| it.1))
}

/// What is written on a tool's button.
pub(super) fn key_of(tool: Action) -> Option<&'static str> {
    Some(match tool {
        Action::Edit(Edit::Note) => "A–G",
        Action::Edit(Edit::Erase) => "⌫",
        Action::Edit(Edit::Step(7)) => "PgUp",
        Action::Edit(Edit::Step(-7)) => "PgDn",
        Action::Edit(edit) => &CHARACTERS.iter().find(|it| it.1 == edit)?.0[..1],
        Action::Replay => "R",
        Action::ReplayContext => "K",
        Action::ReplayPart(_) => "S",
        Action::ReplayOwn => "Y",
        Action::ReplaySlowly => "A",
        Action::Compare => "H",
        Action::Submit | Action::Next => "↵",
        _ => return None,
    })
}
