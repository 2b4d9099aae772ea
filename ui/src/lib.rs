//! The screens and widgets, the same in every shell.
//!
//! A screen draws the session's state and sends it inputs. It holds no rule.

mod claims;
mod classroom;
mod closing;
mod direction;
mod games;
mod home;
mod navigation;
mod notation;
mod pixels;
mod practice;
mod progress;
mod screens;
mod settings;
mod shell;
mod stage;
mod synth;
mod theme;
mod title;
mod widgets;
mod zoom;

pub use claims::{Claim, claimed_keys};
pub use screens::Screens;
pub use shell::{DeviceKind, Shell};
