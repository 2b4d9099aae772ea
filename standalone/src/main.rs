//! An ear trainer with a SID-style synth and three games.

#![windows_subsystem = "windows"]

mod arguments;
mod commands;
mod console;
mod desktop;
mod devices;
mod event_loop;
mod gamepads;
mod opened_files;
mod small_screen;
mod terminal;
mod window;

use std::process::ExitCode;

use arguments::Wish;

fn main() -> ExitCode {
    console::attach();
    let outcome = match arguments::read() {
        Wish::Command(command) => command.run(),
        Wish::Window(files) => window::open(files, |_| {}),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
