//! Best results. Each mode of each game keeps its own, and the machine has a Hall of Fame.

mod hall_of_fame;
mod skill;
mod table;

pub use hall_of_fame::{Champion, HallOfFame, Win};
pub use skill::Skill;
pub use table::{Measure, RecordTable};
