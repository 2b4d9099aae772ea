//! Every test: Rust's, then in Python the VST3's, the printouts' and the browser's.

use std::process::Command;
use std::thread;

use anyhow::Result;

use crate::system::{self, Purpose};
use crate::workspace::{APP, Profile, Run, Workspace, cargo};
use crate::{bundle, patch, python, web};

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
    patch::cargo(workspace, "test")?
        .args(PRODUCT)
        .arg("--no-fail-fast")
        .env(BUNDLES, &bundles)
        .run()?;
    let pytest = || -> Result<Command> {
        let mut command = python::command(workspace)?;
        command
            .args(["-m", "pytest"])
            .env(BUILT_APP, workspace.target.join("debug").join(APP))
            .env(BUNDLES, &bundles);
        Ok(command)
    };
    // Linking the site and these tests each keep one core busy, and neither minds waiting.
    let mut offline = pytest()?;
    let site = thread::scope(|scope| {
        let tests = scope.spawn(|| offline.args(["--ignore", BROWSER_TESTS]).run());
        let site = web::build(workspace);
        tests.join().expect("a command does not panic").and(site)
    })?;
    pytest()?.arg(BROWSER_TESTS).env(SITE, site).run()
}
