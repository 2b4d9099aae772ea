use app::{Command, Play, Session, Stamp};
use game::input::Action;
use game::theory::Naming;

/// What a play screen borrows while it draws.
pub(super) struct PlayContext<'a> {
    pub(super) session: &'a Session,
    pub(super) play: &'a Play,
    pub(super) naming: Naming,
    /// Whether the dialog that lists the controls is open.
    pub(super) shows_controls: &'a mut bool,
    /// What the screen asks for, which is done once it is drawn.
    pub(super) commands: Vec<Command>,
}

impl PlayContext<'_> {
    pub(super) fn run(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub(super) fn act(&mut self, action: Action) {
        self.run(Command::Act(action));
    }

    /// For where it matters just when it was done.
    pub(super) fn act_at(&mut self, action: Action, stamp: Stamp) {
        self.run(Command::ActAt(action, stamp));
    }
}
