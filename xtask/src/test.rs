//! Every test: Rust's, then in Python the VST3's, the printouts' and the browser's.

use std::ffi::OsStr;
use std::process::Command;
use std::{env, thread};

use anyhow::{Context, Result};

use crate::system::{self, Purpose};
use crate::workspace::{APP, Profile, Run, Workspace, cargo};
use crate::{bundle, patch, python};

/// Tells the host tests where the bundles under test are.
pub(crate) const BUNDLES: &str = "CHORDCENTRATION_BUNDLES";
/// Likewise for the app.
pub(crate) const BUILT_APP: &str = "CHORDCENTRATION_APP";

const SITE: &str = "CHORDCENTRATION_SITE";
const BROWSER_TESTS: &str = "tests/python/browser";

/// One selection for every step, so that cargo builds each dependency with one set of features.
/// xtask is left out because Windows cannot replace a running program.
pub(crate) const PRODUCT: [&str; 3] = ["--workspace", "--exclude", "xtask"];

pub(crate) fn set_up(workspace: &Workspace) -> Result<()> {
    use Purpose::*;
    system::provide(&[
        Build,
        Window,
        VirtualDisplay,
        FailingDrives,
        Python,
        Browser,
    ])?;
    python::command(workspace).map(drop)
}

pub(crate) fn run(workspace: &Workspace) -> Result<()> {
    set_up(workspace)?;
    patch::cargo(workspace, "build")?
        .args(PRODUCT)
        .args(["--lib", "--bins", "--tests"])
        .run()?;
    // A debug build aborts if its audio thread allocates.
    let bundles = bundle::wrap(workspace, Profile::Debug)?;
    cargo("test").args(["--package", "xtask"]).run()?;

    let app = workspace.target.join("debug").join(APP);
    let pytest = |mut python: Command| {
        python.args(["-m", "pytest"]);
        python.env(BUILT_APP, &app).env(BUNDLES, &bundles);
        python
    };
    let mut in_rust = patch::cargo(workspace, "test")?;
    in_rust.args(PRODUCT).arg("--no-fail-fast");
    let mut in_python = pytest(at_low_priority(python::command(workspace)?.get_program()));
    let mut site = at_low_priority(env::current_exe()?.as_os_str());
    // The tests in hosts spend much of their time waiting, and these two can use it.
    let site = thread::scope(|scope| {
        let site = scope.spawn(|| site.arg("web").read());
        let in_python = scope.spawn(|| in_python.args(["--ignore", BROWSER_TESTS]).run());
        in_rust.env(BUNDLES, &bundles).run()?;
        in_python.join().expect("no panic")?;
        site.join().expect("no panic")
    })?;
    let site = site.lines().last().context("no site was built")?;
    let mut in_a_browser = pytest(python::command(workspace)?);
    in_a_browser.arg(BROWSER_TESTS).env(SITE, site).run()
}

fn at_low_priority(program: &OsStr) -> Command {
    if cfg!(windows) {
        return Command::new(program);
    }
    let mut command = Command::new("nice");
    command.args(["-n", "19"]).arg(program);
    command
}
