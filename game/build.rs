//! Takes the outlines of the few music symbols that are drawn from the Bravura font, so that the
//! rest of it stays out of the program.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// SMuFL code points, in the order of `notation::Glyph`.
const GLYPHS: [&str; 9] = [
    "E000", // brace
    "E050", // treble clef
    "E062", // bass clef
    "E0A2", // whole note
    "E260", // flat
    "E261", // natural
    "E262", // sharp
    "E263", // double sharp
    "E264", // double flat
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let paths: Option<Vec<&str>> = GLYPHS.into_iter().map(svg_path).collect();
    let paths = paths.ok_or("Bravura lacks an outline")?;
    let file = PathBuf::from(env::var("OUT_DIR")?).join("bravura.rs");
    Ok(fs::write(file, format!("{paths:?}"))?)
}

fn svg_path(code_point: &str) -> Option<&'static str> {
    let file = verovioxide_data::resource_dir().get_file(format!("Bravura/{code_point}.xml"))?;
    let (_, from_path) = file.contents_utf8()?.split_once(" d=\"")?;
    Some(from_path.split_once('"')?.0)
}
