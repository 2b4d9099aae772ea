//! Each mode's record, and the Hall of Fame.

use game::activity::Activity;
use game::record::{Champion, HallOfFame, RecordTable, Skill, Win};

use super::{HALL_OF_FAME, Progress, Score};
use crate::Ending;

impl Progress {
    pub fn record(&self, table: &RecordTable) -> Option<u32> {
        table.best(self.scores(&table.id).iter().map(|score| score.points))
    }

    pub fn hall_of_fame(&self) -> HallOfFame {
        let champion = |Score {
                            name,
                            level,
                            points: score,
                            ..
                        }| {
            let skill = Skill::ALL.into_iter().find(|&it| stored(it) == level)?;
            let win = Win { skill, score };
            Some(Champion { name, win })
        };
        let champions = self.scores(HALL_OF_FAME).into_iter().filter_map(champion);
        HallOfFame::new(champions, self.was_cleared(HALL_OF_FAME))
    }

    pub fn clear_hall_of_fame(&mut self) {
        self.clear_scores(HALL_OF_FAME);
    }

    pub(crate) fn sign_hall_of_fame(&mut self, win: Win, name: &str) {
        self.scored(Score {
            table: HALL_OF_FAME.to_owned(),
            name: name.trim().chars().take(HallOfFame::NAME_LIMIT).collect(),
            level: stored(win.skill),
            points: win.score,
        });
    }

    /// Keeps the result of a finished game if it is a record.
    pub(crate) fn enter_result(&mut self, game: &dyn Activity) -> Ending {
        let is_better = |(table, points): &(RecordTable, u32)| {
            let before = self.record(table);
            table.best(before.into_iter().chain([*points])) != before
        };
        let record = game.record_table().zip(game.result()).filter(is_better);
        let ending = Ending {
            is_new_record: record.is_some(),
            unsigned_win: (game.hall_of_fame_win()).filter(|&win| self.hall_of_fame().admits(win)),
        };
        if let Some((RecordTable { id: table, .. }, points)) = record {
            let (name, level) = Default::default();
            self.scored(Score {
                table,
                name,
                level,
                points,
            });
        }
        ending
    }
}

/// The Hall of Fame has ids in capitals.
fn stored(skill: Skill) -> String {
    skill.id().to_uppercase()
}
