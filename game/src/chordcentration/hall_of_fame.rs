use super::Level;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Champion {
    pub name: String,
    pub score: u32,
    pub level: Level,
}

/// Everyone who has held the high score, the present holder first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HallOfFame(Vec<Champion>);

impl HallOfFame {
    /// The longest name, in characters.
    pub const NAME_LIMIT: usize = 16;

    /// Ranks the entries made since the hall was last cleared, given oldest first.
    pub fn new(entries: impl IntoIterator<Item = Champion>, ever_cleared: bool) -> Self {
        let founder = (!ever_cleared).then(|| Champion {
            name: "KNEES CALHOON".to_owned(),
            score: 2,
            level: Level::Easy,
        });
        let mut champions: Vec<_> = founder.into_iter().chain(entries).collect();
        champions.sort_by_key(|champion| std::cmp::Reverse((champion.level, champion.score)));
        Self(champions)
    }

    /// Empty only after clearing.
    pub fn champions(&self) -> &[Champion] {
        &self.0
    }

    /// Whether this beats the holder. The level counts before the score.
    pub fn admits(&self, level: Level, score: u32) -> bool {
        let holder = self.0.first();
        holder.is_none_or(|holder| (level, score) > (holder.level, holder.score))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn held_by(level: Level, score: u32) -> HallOfFame {
        let name = "ME".to_owned();
        HallOfFame::new([Champion { name, score, level }], false)
    }

    #[test]
    fn the_first_holder_must_be_beaten_not_equalled() {
        let hall = HallOfFame::new([], false);
        assert_eq!(hall.champions()[0].name, "KNEES CALHOON");
        assert!(!hall.admits(Level::Easy, 2));
        assert!(hall.admits(Level::Easy, 3));
    }

    #[test]
    fn any_hard_score_beats_any_easy_one() {
        assert!(held_by(Level::Easy, 12).admits(Level::Hard, 1));
        assert!(!held_by(Level::Hard, 1).admits(Level::Easy, 12));
    }

    #[test]
    fn a_cleared_hall_is_empty_and_admits_any_win() {
        let hall = HallOfFame::new([], true);
        assert!(hall.champions().is_empty());
        assert!(hall.admits(Level::Easy, 1));
    }
}
