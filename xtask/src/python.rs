//! A private Python under the target folder, for the VST3 host and the linters.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::system::{self, Purpose};
use crate::workspace::{Run, Workspace};

const REQUIREMENTS: &str = "tests/python/requirements.txt";

/// The project's Python, made or brought up to date first if need be.
pub(crate) fn command(workspace: &Workspace) -> Result<Command> {
    system::provide(&[Purpose::Python])?;
    let folder = workspace.target.join("python");
    let (system_python, python) = if cfg!(windows) {
        ("python", folder.join("Scripts/python.exe"))
    } else {
        ("python3", folder.join("bin/python"))
    };

    // Written last, so an install that was cut short starts again.
    let installed = folder.join("installed.txt");
    let wanted = fs::read(REQUIREMENTS)?;
    if !python.exists() || fs::read(&installed).ok().as_ref() != Some(&wanted) {
        eprintln!("Installing Python tools in {}", folder.display());
        Command::new(system_python)
            .args(["-m", "venv", "--clear"])
            .arg(&folder)
            .run()?;
        Command::new(&python)
            .args(["-m", "pip", "install", "--quiet", "-r", REQUIREMENTS])
            .run()
            .context("the tools need Python 3.11 or later")?;
        fs::write(installed, wanted)?;
    }
    Ok(Command::new(python))
}
