//! A universal app for Intel and Apple silicon, signed ad hoc.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::contents::{ICON, VERSION, release_build};
use crate::workspace::{APP, PLUGIN, Run, Workspace};

const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/// Puts the app in `folder`, and returns the folder of the plugins.
pub(super) fn build(workspace: &Workspace, folder: &Path) -> Result<PathBuf> {
    (Command::new("rustup").args(["target", "add"]).args(TARGETS)).run()?;
    release_build(workspace)?
        .args(TARGETS.map(|target| format!("--target={target}")))
        .run()?;

    let app = folder.join("Chordcentration.app");
    let contents = app.join("Contents");
    fs::create_dir_all(contents.join("MacOS"))?;
    fs::create_dir_all(contents.join("Resources"))?;
    Command::new("lipo")
        .args(["-create", "-output"])
        .arg(contents.join("MacOS").join(APP))
        .args(TARGETS.map(|target| workspace.target.join(target).join("release").join(APP)))
        .run()?;
    Command::new("sips")
        .args(["--setProperty", "format", "icns", ICON, "--out"])
        .arg(contents.join("Resources/icon.icns"))
        .run()?;
    let plist = fs::read_to_string("standalone/assets/Info.plist")?;
    fs::write(
        contents.join("Info.plist"),
        plist.replace("{version}", VERSION),
    )?;
    (Command::new("codesign").args(["--force", "--sign", "-"]))
        .arg(&app)
        .run()?;

    // The bundler joins and signs the plugins itself.
    nice_plug_xtask::bundle(&workspace.target, PLUGIN, &["--release".into()], true)?;
    Ok(workspace.target.join("bundled"))
}
