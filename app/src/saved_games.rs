//! Keeps the desktop app's unfinished games for its next run, each with the profile that played it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use game::Game;
use serde::Deserialize;

use crate::games::{Plays, SavedGame, Unfinished};
use crate::progress::Progress;
use crate::store::{Document, Id};
use crate::{Play, Slot};

/// The least time between saves of a running game. One that is paused or left is saved at once.
const INTERVAL: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(crate) struct SavedGames {
    pub(crate) file: Document<Unfinished>,
    /// Whose games the session has; `None` until progress has said who is here.
    player: Option<Player>,
    /// Each slot's game as it was last read or saved. It is saved again only if it has moved on, so
    /// a copy of the app that merely stood open never brings back a game that another has finished.
    held: BTreeMap<Slot, Held>,
    /// The uptime before which a running game is not saved again.
    next_save: Duration,
    found_damage: bool,
}

/// A profile, or whoever plays without one.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Player(Option<Id>);

struct Held {
    id: Id,
    profile: Option<Id>,
    game: Game,
}

impl Player {
    fn profile_in(self, slot: Slot) -> Option<Id> {
        self.0.filter(|_| slot.is_own())
    }
}

impl SavedGames {
    /// Keeps `plays` and the file in step. The game in the slot that is `shown` is left alone,
    /// unless another profile has taken over.
    pub(crate) fn poll(
        &mut self,
        plays: &mut Plays,
        shown: Option<Slot>,
        progress: &Progress,
        uptime: Duration,
    ) {
        let has_news = self.file.poll().is_some();
        if !self.file.is_open() || !progress.knows_profile() {
            return;
        }
        let player = Player(progress.profile().map(|profile| profile.id));

        let is_due = !plays.values().any(Play::is_playing) || uptime >= self.next_save;
        let is_another = self.player != Some(player);
        if (is_due || has_news || is_another) && self.save(plays, progress) {
            self.next_save = uptime + INTERVAL;
        }
        if is_another && self.player.is_some() {
            plays.retain(|&slot, _| !slot.is_own());
            self.held.retain(|&slot, _| !slot.is_own());
        }
        if self.player.replace(player).is_none() {
            // A game that was started at launch takes the place of the saved one, as any new one does.
            let mut saved = Plays::new();
            self.load(&mut saved, None, player, progress);
            saved.append(plays);
            *plays = saved;
        } else if has_news || is_another {
            self.load(plays, shown, player, progress);
        }
    }

    pub(crate) fn damage(&self) -> Option<String> {
        (self.found_damage).then(|| "A saved game is damaged, and was not loaded.".to_owned())
    }

    /// Starts saving whatever has changed, and returns whether anything has.
    pub(crate) fn save(&mut self, plays: &Plays, progress: &Progress) -> bool {
        let Some(player) = self.player else {
            return false;
        };
        // A task is dealt again from its answers, which its class holds.
        let is_kept = |play: &&Play| play.slot != Slot::Classroom && !play.is_over();
        let is_stale = |&slot: &Slot, held: &mut Held| {
            held.profile != player.profile_in(slot)
                || plays.get(&slot).filter(is_kept).map(|it| &it.game) != Some(&held.game)
        };
        let stale = self.held.extract_if(.., is_stale).map(|(_, held)| held.id);
        let stale: Vec<_> = stale.collect();
        let mut fresh = Vec::new();
        for play @ &Play { slot, .. } in plays.values().filter(is_kept) {
            self.held.entry(slot).or_insert_with(|| {
                let (id, profile) = (Id::random(), player.profile_in(slot));
                fresh.push(SavedGame {
                    id,
                    profile,
                    slot,
                    first_voice: play.first_voice,
                    game: serde_json::to_value(&play.game).unwrap_or_default(),
                });
                let game = play.game.clone();
                Held { id, profile, game }
            });
        }
        let is_gone = |game: &SavedGame| {
            stale.contains(&game.id) || game.profile.is_some_and(|id| progress.is_deleted(id))
        };
        let has_changed = !fresh.is_empty() || self.file.value().games.iter().any(is_gone);
        if has_changed {
            let mut all = self.file.value().clone();
            all.games.append(&mut fresh);
            all.games.retain(|game| !is_gone(game));
            self.file.save(&all);
        }
        has_changed
    }

    /// Gives each slot its player's latest game, unless the one that it has is still stored.
    fn load(
        &mut self,
        plays: &mut Plays,
        shown: Option<Slot>,
        player: Player,
        progress: &Progress,
    ) {
        // What was begun without a profile moves into the first, as answers do.
        let is_first = progress.profiles().first().map(|it| it.id) == player.0;
        let is_theirs = |saved: &&SavedGame| {
            saved.slot != Slot::Classroom
                && (saved.profile == player.profile_in(saved.slot)
                    || saved.profile.is_none() && is_first)
        };
        let mut all = self.file.value().clone();
        let is_stored = |(&slot, held): (&Slot, &Held)| all.has(held.id).then_some(slot);
        let mut settled: BTreeSet<_> = self.held.iter().filter_map(is_stored).collect();
        settled.extend(shown.filter(|slot| plays.contains_key(slot)));
        let mut damaged = Vec::new();
        for saved in all.games.iter().rev().filter(is_theirs) {
            if settled.contains(&saved.slot) {
                continue;
            }
            let game = Game::deserialize(&saved.game).ok();
            let Some(play) = game.and_then(|it| Play::restored(saved.slot, it, saved.first_voice))
            else {
                damaged.push(saved.id);
                continue;
            };
            let game = play.game.clone();
            plays.insert(saved.slot, play);
            let (id, profile) = (saved.id, saved.profile);
            self.held.insert(saved.slot, Held { id, profile, game });
            settled.insert(saved.slot);
        }
        self.found_damage |= !damaged.is_empty();
        all.games.retain(|game| !damaged.contains(&game.id));
        self.file.save(&all);
    }
}
