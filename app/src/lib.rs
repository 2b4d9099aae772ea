//! The session that ties games, sound and files together.

pub mod classroom;
mod day;
pub mod gradebook;
pub mod identity;
mod material;
pub mod patches;
mod play;
mod plural;
mod practice;
pub mod progress;
mod projector;
pub mod roster;
mod screen;
mod session;
mod settings;
pub mod store;
pub mod table;
pub mod text;
pub mod wav;
mod window_size;
pub mod worksheet;

use day::day_of;
pub use day::{iso_date, month_and_year, plain_date, short_date, today};
pub use material::Material;
pub use play::{Ending, Game, Pause, Slot};
pub use plural::counted;
pub use practice::PracticeOptions;
pub use projector::ProjectorOptions;
pub use screen::Screen;
pub use session::{Home, Listening, Session, Unsaved, phrase};
pub use settings::{Devices, Settings, Theme, Voice};
pub use window_size::WindowSize;
