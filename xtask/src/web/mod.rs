//! The site: the browser shell, its engine and its scripts, as files for any server.

mod lint;
mod serve;

use std::collections::BTreeMap;
use std::fs;
use std::hash::{Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lzma_rust2::{LzipOptions, LzipWriter};
use wasm_bindgen_cli_support::Bindgen;

pub(crate) use lint::lint;
pub(crate) use serve::serve;

use crate::cross::Cross;
use crate::package::{THIRD_PARTY, licences};
use crate::workspace::{Run, Workspace, remove, replace};

const WASM: &str = "wasm32-unknown-unknown";
const PACKAGES: [&str; 3] = [
    "chordcentration-unpacker",
    "chordcentration-web",
    "chordcentration-worklet",
];
const SHELL: &str = "shell.wasm";
const PAGE: &str = "web/page";
/// For the type checker. It is not committed.
const TYPES: &str = "bindings.d.ts";
/// The rest go in a folder named for their contents, so that no cache can mix two versions.
const AT_THE_TOP: [&str; 6] = [
    "index.html",
    "manifest.json",
    SERVICE_WORKER,
    "icon.png",
    "icon.svg",
    THIRD_PARTY,
];
const SERVICE_WORKER: &str = "service-worker.js";

/// Each file's contents, by its name.
type Files = BTreeMap<String, Vec<u8>>;

/// Returns the site's folder.
pub(crate) fn build(workspace: &Workspace) -> Result<PathBuf> {
    let mut files = modules(workspace)?;
    let shell = files.remove(SHELL).context("no shell was built")?;
    files.insert(format!("{SHELL}.lz"), packed(&shell)?);
    for folder in [PAGE, "standalone/assets"] {
        for entry in Path::new(folder).read_dir()? {
            let name = entry?.file_name().display().to_string();
            if name != TYPES && (folder == PAGE || name.starts_with("icon.")) {
                files.insert(name.clone(), fs::read(Path::new(folder).join(name))?);
            }
        }
    }
    files.insert(
        THIRD_PARTY.into(),
        licences::collect(&PACKAGES, Some(WASM))?.into(),
    );
    let site = workspace.target.join("web");
    remove(&site)?;
    for (path, contents) in lay_out(files) {
        let file = site.join(path);
        fs::create_dir_all(file.parent().context("a file needs a folder")?)?;
        fs::write(file, contents)?;
    }
    Ok(site)
}

fn cargo(workspace: &Workspace, subcommand: &str) -> Result<(std::process::Command, PathBuf)> {
    let cross = Cross::provide(workspace, &[WASM])?;
    let mut command = cross.cargo(subcommand)?;
    command
        .args(["--profile", "web"])
        .args(PACKAGES.map(|it| format!("--package={it}")));
    Ok((command, cross.workspace.target.join(WASM).join("web")))
}

/// The shell with its bindings, the engine and the unpacker.
fn modules(workspace: &Workspace) -> Result<Files> {
    let (mut build, built) = cargo(workspace, "build")?;
    build.run()?;
    let bound = built.join("bound");
    (Bindgen::new().web(true)?.typescript(true))
        .input_path(built.join(SHELL))
        .remove_name_section(true)
        .remove_producers_section(true)
        .out_name("bindings")
        .generate(&bound)?;
    replace(&bound.join(TYPES), &Path::new(PAGE).join(TYPES))?;
    let files = [
        ("bindings.js", bound.join("bindings.js")),
        (SHELL, bound.join("bindings_bg.wasm")),
        ("engine.wasm", built.join("worklet.wasm")),
        ("unpacker.wasm", built.join("unpacker.wasm")),
    ];
    files
        .into_iter()
        .map(|(name, file)| Ok((name.to_owned(), fs::read(file)?)))
        .collect()
}

/// As lzip, whose checksum also tells a damaged download.
fn packed(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut writer = LzipWriter::new(Vec::new(), LzipOptions::with_preset(6));
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

/// Gives each file its path in the site, and fills in the blanks of the page and its scripts.
fn lay_out(files: Files) -> Files {
    let mut contents = fnv::FnvHasher::default();
    files.hash(&mut contents);
    let version = format!("{:016x}", contents.finish());
    let path_of = |name: &str| match AT_THE_TOP.contains(&name) {
        true => name.to_owned(),
        false => format!("{version}/{name}"),
    };
    let kept = Vec::from_iter(
        files
            .keys()
            .filter(|it| *it != SERVICE_WORKER)
            .map(|it| path_of(it)),
    );
    let modules = files.iter().filter(|(name, _)| name.contains(".wasm"));
    let blanks = [
        ("{{VERSION}}", version.clone()),
        ("{{FILES}}", kept.join(" ")),
        (
            "{{MODULE_BYTES}}",
            modules.map(|it| it.1.len()).sum::<usize>().to_string(),
        ),
    ];
    let filled = |bytes: Vec<u8>| match String::from_utf8(bytes) {
        Ok(text) => blanks
            .iter()
            .fold(text, |text, (blank, value)| text.replace(blank, value))
            .into(),
        Err(binary) => binary.into_bytes(),
    };
    files
        .into_iter()
        .map(|(name, bytes)| (path_of(&name), filled(bytes)))
        .collect()
}
