//! Answering on a staff.

use app::Command;
use game::editor::{Edit, Jump};
use game::input::Action;
use game::piece::Piece;
use game::score::{Head, Score};
use game::theory::Naming;

use crate::Rig;
use crate::tour::{drill, exercise};

impl Rig {
    /// The piece that the drill is asking for.
    pub fn piece_asked(&mut self) -> Piece {
        *exercise(&drill(self)).question.piece.expect("a piece")
    }

    /// What is on the staff.
    pub fn written(&mut self) -> Score {
        let drill = drill(self);
        let view = drill.writing_view(Naming::default(), None);
        view.expect("a staff").manuscript.score()
    }

    /// Writes `score` on empty staves.
    pub fn write(&mut self, score: &Score) {
        for part in &score.parts {
            let mut is_tied_into = false;
            for note in &part.line.notes {
                let drill = drill(self);
                let view = drill
                    .writing_view(Naming::default(), None)
                    .expect("a staff");
                let switches = view.manuscript.pen.is_triplet != note.value.is_triplet;
                let mut edits = Vec::from_iter(switches.then_some(Edit::Triplet));
                edits.push(Edit::Pick(note.value.base));
                edits.extend(match note.head {
                    _ if is_tied_into => vec![Edit::Tie],
                    Head::Rest if score.key.is_none() => vec![Edit::Rest, Edit::Note],
                    Head::Rest => vec![Edit::Rest],
                    Head::Drum => vec![Edit::Note],
                    Head::Pitch(pitch) => vec![Edit::Key(pitch.midi())],
                });
                edits.extend(note.value.is_dotted.then_some(Edit::Dot));
                edits.into_iter().for_each(|edit| self.edit(edit));
                is_tied_into = note.is_tied;
            }
            self.edit(Edit::Go(Jump::OtherPart));
        }
        self.settle();
    }

    /// Writes the right answer to the drill's question, and hands it in.
    pub fn write_the_answer(&mut self) {
        let answer = self.piece_asked().answer();
        self.write(&answer);
        self.click("Hand in");
    }

    /// With no frame drawn.
    pub fn edit(&mut self, edit: Edit) {
        self.session().run(Command::Act(Action::Edit(edit)));
    }
}
