//! Each mode's record, and the Hall of Fame.

use game::chordcentration::{Champion, HallOfFame, Level};
use game::record::RecordTable;

use super::Session;
use crate::progress::{HALL_OF_FAME, Score};
use crate::{Ending, Game};

impl Session {
    pub fn record(&self, table: &RecordTable) -> Option<u32> {
        table.best(
            self.progress
                .scores(&table.id)
                .iter()
                .map(|score| score.points),
        )
    }

    pub fn hall_of_fame(&self) -> HallOfFame {
        let champion = |score: Score| {
            let level = Level::ALL.into_iter().find(|it| it.name() == score.level)?;
            Some(Champion {
                name: score.name,
                score: score.points,
                level,
            })
        };
        let entries = self.progress.scores(HALL_OF_FAME).into_iter();
        HallOfFame::new(
            entries.filter_map(champion),
            self.progress.was_cleared(HALL_OF_FAME),
        )
    }

    pub fn clear_hall_of_fame(&mut self) {
        self.progress.clear_scores(HALL_OF_FAME);
    }

    /// Takes the place that the finished game has earned, or with `None` declines it.
    pub fn sign_hall_of_fame(&mut self, name: Option<&str>) {
        let fame = self
            .play_mut()
            .and_then(|play| play.ending.as_mut()?.fame.take());
        if let Some(((level, points), name)) = fame.zip(name) {
            self.progress.scored(Score {
                table: HALL_OF_FAME.to_owned(),
                name: name.trim().chars().take(HallOfFame::NAME_LIMIT).collect(),
                level: level.name().to_owned(),
                points,
            });
        }
    }

    /// Keeps the result of the game on the screen if it is a record.
    pub(super) fn enter_result(&mut self) -> Ending {
        let mut ending = Ending::default();
        if let Some(Game::Chordcentration(game)) = self.game() {
            let claim = game.hall_of_fame_claim();
            ending.fame = claim.filter(|&(level, score)| self.hall_of_fame().admits(level, score));
        }
        if let Some((Some(table), Some(points))) = self.game().map(Game::record) {
            let before = self.record(&table);
            ending.new_record = table.best(before.into_iter().chain([points])) != before;
            if ending.new_record {
                let (name, level) = Default::default();
                self.progress.scored(Score {
                    table: table.id,
                    name,
                    level,
                    points,
                });
            }
        }
        ending
    }
}
