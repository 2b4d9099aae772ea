use super::Skill;

/// A win over the computer. The skill counts before the score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Win {
    pub skill: Skill,
    pub score: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Champion {
    pub name: String,
    pub win: Win,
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
            win: Win {
                skill: Skill::Easy,
                score: 2,
            },
        });
        let mut champions: Vec<_> = founder.into_iter().chain(entries).collect();
        champions.sort_by_key(|champion| std::cmp::Reverse(champion.win));
        Self(champions)
    }

    /// Empty only after clearing.
    pub fn champions(&self) -> &[Champion] {
        &self.0
    }

    /// Whether this beats the holder.
    pub fn admits(&self, win: Win) -> bool {
        self.0.first().is_none_or(|holder| win > holder.win)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(skill: Skill, score: u32) -> Win {
        Win { skill, score }
    }

    fn held_by(win: Win) -> HallOfFame {
        let name = "ME".to_owned();
        HallOfFame::new([Champion { name, win }], false)
    }

    #[test]
    fn the_first_holder_must_be_beaten_not_equalled() {
        let hall = HallOfFame::new([], false);
        assert_eq!(hall.champions()[0].name, "KNEES CALHOON");
        assert!(!hall.admits(win(Skill::Easy, 2)));
        assert!(hall.admits(win(Skill::Easy, 3)));
    }

    #[test]
    fn any_hard_score_beats_any_easy_one() {
        assert!(held_by(win(Skill::Easy, 12)).admits(win(Skill::Hard, 1)));
        assert!(!held_by(win(Skill::Hard, 1)).admits(win(Skill::Easy, 12)));
    }

    #[test]
    fn a_cleared_hall_is_empty_and_admits_any_win() {
        let hall = HallOfFame::new([], true);
        assert!(hall.champions().is_empty());
        assert!(hall.admits(win(Skill::Easy, 1)));
    }
}
