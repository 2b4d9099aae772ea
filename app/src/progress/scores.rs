//! Each mode's record, which is the profile's, and the Hall of Fame, which is the machine's.

use game::activity::Activity;
use game::record::{Champion, HallOfFame, RecordTable, Skill, Win};

use super::{HALL_OF_FAME, Progress, Record, Score};
use crate::Ending;

impl Progress {
    pub fn scored(&mut self, score: Score) {
        match &*score.table {
            HALL_OF_FAME => self.hall_of_fame.append(Record::Score(score)),
            _ => self.own.append(Record::Score(score)),
        }
    }

    /// A table's scores since it was last cleared, oldest first.
    pub fn scores(&self, table: &str) -> &[Score] {
        let totals = match table {
            HALL_OF_FAME => self.hall_of_fame.summary(),
            _ => self.own.summary(),
        };
        totals.scores.get(table).map_or(&[], Vec::as_slice)
    }

    pub fn record(&self, table: &RecordTable) -> Option<u32> {
        table.best(self.scores(&table.id).iter().map(|score| score.points))
    }

    pub fn hall_of_fame(&self) -> HallOfFame {
        let champion = |it: &Score| {
            let skill = Skill::ALL.into_iter().find(|&s| stored(s) == it.level)?;
            let (name, score) = (it.name.clone(), it.points);
            let win = Win { skill, score };
            Some(Champion { name, win })
        };
        let champions = self.scores(HALL_OF_FAME).iter().filter_map(champion);
        HallOfFame::new(champions, self.hall_of_fame_was_cleared())
    }

    pub fn hall_of_fame_was_cleared(&self) -> bool {
        self.hall_of_fame.summary().cleared.contains(HALL_OF_FAME)
    }

    pub fn clear_hall_of_fame(&mut self) {
        let table = HALL_OF_FAME.to_owned();
        self.hall_of_fame.append(Record::Clear { table });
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
        if let Some((table, points)) = record {
            self.scored(Score {
                table: table.id,
                points,
                ..Score::default()
            });
        }
        ending
    }
}

/// The Hall of Fame has ids in capitals.
fn stored(skill: Skill) -> String {
    skill.id().to_uppercase()
}
