//! A `.deb` with the app, its desktop entry and both plugins.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::contents::{THIRD_PARTY, VERSION, copy_documents};
use crate::bundle::{CLAP, VST3};
use crate::system::{self, Purpose};
use crate::workspace::{APP, Run, remove, replace};

const DESKTOP_ENTRY: &str = "standalone/assets/chordcentration.desktop";

/// Makes the package in `out` from the archive's `folder`.
pub(super) fn build(folder: &Path, out: &Path) -> Result<PathBuf> {
    system::provide(&[Purpose::DebianPackage])?;
    let work = out.join("deb");
    let root = work.join("root");
    let usr = root.join("usr");
    let (app, clap) = (usr.join("bin").join(APP), usr.join("lib/clap").join(CLAP));
    let documents = usr.join("share/doc").join(APP);

    replace(&folder.join(APP), &app)?;
    replace(&folder.join(CLAP), &clap)?;
    replace(&folder.join(VST3), &usr.join("lib/vst3").join(VST3))?;
    let icon = usr.join(format!("share/icons/hicolor/256x256/apps/{APP}.png"));
    replace(&folder.join("icon.png"), &icon)?;
    let entry = usr.join(format!("share/applications/{APP}.desktop"));
    replace(Path::new(DESKTOP_ENTRY), &entry)?;
    copy_documents(folder, &documents)?;
    replace(&folder.join(THIRD_PARTY), &documents.join(THIRD_PARTY))?;
    replace(&folder.join("LICENSE-MIT"), &documents.join("copyright"))?;

    let architecture = Command::new("dpkg").arg("--print-architecture").read()?;
    let linked = linked_packages(&work, &[&app, &clap])?;
    let loaded = system::debian_packages(Purpose::Window).join(", ");
    let usage = Command::new("du").arg("-sk").arg(&usr).read()?;
    let kilobytes = usage.split('\t').next().unwrap_or_default();
    let control = format!(
        "Package: {APP}
Version: {VERSION}
Architecture: {architecture}
Maintainer: The Chordcentration authors
Installed-Size: {kilobytes}
Depends: {linked}, {loaded}
Recommends: libasound2-plugins, xdg-desktop-portal
Section: sound
Priority: optional
Description: ear trainer with a SID-style synth and three games
 A desktop app, and an instrument plugin in CLAP and VST3 formats.
"
    );
    fs::create_dir(root.join("DEBIAN"))?;
    fs::write(root.join("DEBIAN/control"), control)?;

    let deb = out.join(format!("{APP}_{VERSION}_{architecture}.deb"));
    // Whatever the builder's umask, everyone may read and only root may write.
    (Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&root)).run()?;
    Command::new("dpkg-deb")
        .args(["--root-owner-group", "--build"])
        .args([&root, &deb])
        .read()?;
    remove(&work)?;
    Ok(deb)
}

/// The packages, with versions, of the libraries that these programs link.
fn linked_packages(work: &Path, programs: &[&Path]) -> Result<String> {
    // dpkg-shlibdeps insists on this file, though it needs nothing from it.
    fs::create_dir(work.join("debian"))?;
    fs::write(work.join("debian/control"), "")?;
    let line = Command::new("dpkg-shlibdeps")
        .current_dir(work)
        .args(["-O", "--warnings=0"])
        .args(programs)
        .read()?;
    Ok(line.trim_start_matches("shlibs:Depends=").to_owned())
}
