//! Starting, feeding, pausing and resuming games.

use game::activity::{Activity, Effects, Input};
use game::chordcentration::Chordcentration;
use game::cue::Cue;
use game::hippo_teeth::HippoTeeth;
use game::hot_and_cold::HotAndCold;
use game::record::RecordTable;

use super::{Home, Session};
use crate::play::Play;
use crate::{Ending, Game, Pause, Screen, Slot};

impl Session {
    /// Deals a new game with the options of its menu. Other slots have no menu, and go back to
    /// where their games are started.
    pub fn start(&mut self, slot: Slot) {
        let (settings, dice) = (&self.settings, self.dice.fork());
        let game = match slot {
            Slot::Chordcentration => {
                Game::Chordcentration(Chordcentration::new(settings.chordcentration, dice))
            }
            Slot::HotAndCold => Game::HotAndCold(HotAndCold::new(
                settings.hot_and_cold,
                settings.fixed_key,
                dice,
            )),
            Slot::HippoTeeth => {
                let (options, key) = (settings.hippo_teeth, settings.fixed_key);
                let pairs = options
                    .subject
                    .map(|it| self.progress.learner().confused_pairs(it.topic));
                let confused: Vec<_> = pairs
                    .into_iter()
                    .flatten()
                    .flat_map(|(pair, _)| pair)
                    .collect();
                Game::HippoTeeth(HippoTeeth::new(options, &confused, key, dice))
            }
            Slot::Classroom => return self.continue_task(),
            Slot::Drill | Slot::Projector => return self.open(Screen::Play(slot).parent()),
        };
        self.begin(slot, game);
    }

    /// Puts `game` in `slot`, in place of any other, and plays it.
    pub(crate) fn begin(&mut self, slot: Slot, game: Game) {
        let rotation = self.dice.below(usize::from(u16::MAX));
        self.plays.insert(slot, Play::new(game, rotation));
        self.open(Screen::Play(slot));
        self.resume();
    }

    /// Goes back to the slot's unfinished game, paused, or else starts a new one.
    pub fn enter(&mut self, slot: Slot) {
        if self.is_unfinished(slot) {
            self.open(Screen::Play(slot));
        } else {
            self.start(slot);
        }
    }

    pub fn is_unfinished(&self, slot: Slot) -> bool {
        self.plays
            .get(&slot)
            .is_some_and(|play| play.ending.is_none())
    }

    /// The game on the screen.
    pub fn game(&self) -> Option<&Game> {
        self.play().map(|play| &play.game)
    }

    /// Whether a game is on the screen, neither paused nor over.
    pub fn is_playing(&self) -> bool {
        self.live_play().is_some_and(|play| play.ending.is_none())
    }

    /// What the game on the screen has earned, from a moment after its end.
    pub fn ending(&self) -> Option<Ending> {
        self.play().filter(|play| play.afterglow == 0)?.ending
    }

    /// Why the game on the screen is paused, if it is.
    pub fn paused(&self) -> Option<Pause> {
        self.play()?.pause
    }

    /// A pause in words that fit the shell.
    pub fn pause_reason(&self, why: Pause) -> &'static str {
        match (why, self.home) {
            (Pause::Asked, _) => "Take your time.",
            (Pause::Left, _) | (Pause::Restored, Home::Desktop) => "Everything is as you left it.",
            (Pause::Restored, Home::Plugin) => "This game was saved with the project.",
            (Pause::WindowClosed, _) => "The window was closed.",
            (Pause::FramesStopped, _) => {
                "The picture stood still: the computer was busy, or the window was hidden."
            }
            (Pause::AudioStopped, Home::Desktop) => {
                "The sound stopped: the computer was busy, or the sound device went away."
            }
            (Pause::AudioStopped, Home::Plugin) => {
                "The host stopped running the plugin: the computer was busy, or the track is not active."
            }
            (Pause::AudioInterrupted, Home::Desktop) => "The sound device changed.",
            (Pause::AudioInterrupted, Home::Plugin) => {
                "The host restarted its audio, or ran ahead as it does in an export."
            }
        }
    }

    /// Cuts the sound of the game on the screen and, unless it is over, stops it.
    pub fn pause(&mut self, why: Pause) {
        let Some(play) = self.play_mut().filter(|play| play.pause.is_none()) else {
            return;
        };
        play.afterglow = 0;
        if play.ending.is_none() {
            play.pause = Some(why);
            self.announcement = format!("Paused. {}", self.pause_reason(why));
        }
        self.sound.hush();
        self.controls.forget();
        self.update_mix();
    }

    /// Goes on with the game on the screen. What was being asked is played again, free.
    pub fn resume(&mut self) {
        if let Some(play) = self.play_mut() {
            play.pause = None;
            self.controls.forget();
            self.announcement.clear();
            self.act(|activity, out| activity.resume(out));
            self.update_mix();
        }
    }

    /// Sends an input to the game on the screen, unless it is paused.
    pub fn input(&mut self, input: Input) {
        self.prolong_afterglow();
        self.act(|activity, out| activity.handle(input, out));
    }

    /// Keeps a game's result on the screen for as long as the player goes on playing it.
    pub fn prolong_afterglow(&mut self) {
        if let Some(play) = self.play_mut().filter(|play| play.afterglow > 0) {
            play.afterglow = play.game.afterglow();
        }
    }

    pub(super) fn tick_game(&mut self) {
        if let Some(play) = self.play_mut() {
            play.afterglow = play.afterglow.saturating_sub(1);
        }
        self.act(|activity, out| activity.tick(out));
    }

    pub(super) fn act<R>(
        &mut self,
        action: impl FnOnce(&mut dyn Activity, &mut Effects) -> R,
    ) -> Option<R> {
        self.act_on_game(|game, out| action(game.activity_mut(), out))
    }

    /// Lets `action` work on the game on the screen, unless it is paused, and carries out what the
    /// game asks for.
    pub(crate) fn act_on_game<R>(
        &mut self,
        action: impl FnOnce(&mut Game, &mut Effects) -> R,
    ) -> Option<R> {
        let play = self.play_mut().filter(|play| play.pause.is_none())?;
        let mut out = Effects::default();
        let result = action(&mut play.game, &mut out);
        let has_just_ended = play.ending.is_none() && play.game.activity().is_over();
        let rotation = play.rotation;
        self.carry_out(out, rotation);
        if has_just_ended {
            self.finish();
        }
        Some(result)
    }

    fn carry_out(&mut self, effects: Effects, rotation: usize) {
        for cue in effects.cues {
            match cue {
                Cue::Passage(mut passage) => {
                    passage.rotation = passage.rotation.wrapping_add(rotation);
                    self.play_passage(passage);
                }
                Cue::Jingle(jingle) if self.settings.effects => self.play_jingle(jingle),
                Cue::Silence => self.sound.hush(),
                Cue::Jingle(_) => {}
            }
        }
        if self.is_audible() && self.screen == Screen::Play(Slot::Classroom) {
            self.record_set_work(&effects.attempts);
        }
        if self.is_audible() && self.is_own_game() {
            for attempt in effects.attempts {
                self.progress.answered(attempt);
            }
        }
        if !effects.announcements.is_empty() {
            self.announcement = effects.announcements.join(" ");
        }
    }

    fn finish(&mut self) {
        let ending = self.is_own_game().then(|| self.enter_result());
        if let Some(play) = self.play_mut() {
            (play.ending, play.afterglow) =
                (Some(ending.unwrap_or_default()), play.game.afterglow());
        }
        self.update_mix();
    }

    /// Where the game on the screen keeps its record. Set work and the projector keep none.
    pub fn record_table(&self) -> Option<RecordTable> {
        self.game()?.record().0.filter(|_| self.is_own_game())
    }

    fn is_own_game(&self) -> bool {
        !matches!(self.screen, Screen::Play(Slot::Classroom | Slot::Projector))
    }

    fn play(&self) -> Option<&Play> {
        let Screen::Play(slot) = self.screen else {
            return None;
        };
        self.plays.get(&slot)
    }

    pub(super) fn play_mut(&mut self) -> Option<&mut Play> {
        let Screen::Play(slot) = self.screen else {
            return None;
        };
        self.plays.get_mut(&slot)
    }

    /// The game on the screen, unless it is paused. It may be over.
    pub(super) fn live_play(&self) -> Option<&Play> {
        self.play().filter(|play| play.pause.is_none())
    }
}
