use app::{Command, Play, Session};
use game::input::Action;

/// What a play screen borrows while it draws. What it asks for is done once it is drawn.
pub(crate) struct PlayContext<'a> {
    pub(crate) session: &'a Session,
    pub(crate) play: &'a Play,
    commands: Vec<Command>,
}

impl PlayContext<'_> {
    /// Lets `draw` show the game on the screen, if there is one.
    pub(crate) fn with(session: &mut Session, draw: impl FnOnce(&mut PlayContext<'_>)) {
        let Some(play) = session.play() else { return };
        let commands = Vec::new();
        let mut cx = PlayContext {
            session,
            play,
            commands,
        };
        draw(&mut cx);
        for command in cx.commands {
            session.run(command);
        }
    }

    pub(crate) fn run(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.run(Command::Act(action));
    }
}
