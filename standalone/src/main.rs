//! An ear trainer with a SID-style synth and three games.

#![windows_subsystem = "windows"]

mod commands;
mod console;
mod desktop;
mod devices;
mod gamepads;
mod terminal;
mod window;

use std::process::ExitCode;

use clap::Parser;

/// An ear trainer with a SID-style synth and three games. With no command, opens its window.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    console::attach();
    let outcome = match Arguments::parse().command {
        Some(command) => command.run(),
        None => window::open(|_| {}),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
