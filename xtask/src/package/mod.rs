//! What is handed to people who do not build from source.

mod debian;
mod licences;
mod macos;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::bundle::{self, CLAP, VST3};
use crate::patch;
use crate::system::{self, Purpose};
use crate::workspace::{APP, PLUGIN, Profile, Run, Workspace, remove, replace};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ICON: &str = "standalone/assets/icon.png";
const THIRD_PARTY: &str = "THIRD-PARTY-LICENSES.txt";
const PAPERS: [&str; 5] = [
    "README.md",
    "CHANGELOG.md",
    "docs",
    "LICENSE-APACHE",
    "LICENSE-MIT",
];

pub(crate) fn run(workspace: &Workspace) -> Result<()> {
    system::provide(&[Purpose::Build])?;
    let out = workspace.target.join("package");
    remove(&out)?;
    let architecture = if OS == "macos" { "universal" } else { ARCH };
    let name = format!("{APP}-{VERSION}-{OS}-{architecture}");
    let folder = out.join(&name);

    let bundles = if OS == "macos" {
        macos::build(workspace, &folder)?
    } else {
        release_build(workspace)?.run()?;
        let app = format!("{APP}{EXE_SUFFIX}");
        replace(
            &workspace.target.join("release").join(&app),
            &folder.join(app),
        )?;
        bundle::wrap(workspace, Profile::Release)?
    };
    for plugin in [CLAP, VST3] {
        replace(&bundles.join(plugin), &folder.join(plugin))?;
    }
    for paper in PAPERS {
        replace(Path::new(paper), &folder.join(paper))?;
    }
    replace(Path::new(ICON), &folder.join("icon.png"))?;
    fs::write(folder.join(THIRD_PARTY), licences::collect()?)?;

    println!("Wrote {}", archive(&out, &name)?.display());
    if Path::new("/etc/debian_version").exists() {
        println!("Wrote {}", debian::build(&folder, &out)?.display());
    }
    remove(&folder)
}

fn release_build(workspace: &Workspace) -> Result<Command> {
    let mut build = patch::cargo(workspace, "build")?;
    build.args(["--release", "--package", APP, "--package", PLUGIN]);
    Ok(build)
}

/// Packs the folder `name` that is in `out`. The `tar` of Windows and macOS also writes zip files.
fn archive(out: &Path, name: &str) -> Result<PathBuf> {
    let mut tar = Command::new("tar");
    let file = if OS == "linux" {
        tar.args(["--owner=0", "--group=0"]);
        format!("{name}.tar.gz")
    } else {
        format!("{name}.zip")
    };
    tar.current_dir(out)
        .args(["-a", "-cf", &file, name])
        .run()?;
    Ok(out.join(file))
}
