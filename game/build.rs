//! Takes the outlines of the few music symbols that are drawn from the Bravura font, so that the
//! rest of it stays out of the program.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Each `notation::Glyph`, and its SMuFL code point.
const GLYPHS: &[(&str, &str)] = &[
    ("Brace", "E000"),
    ("TrebleClef", "E050"),
    ("AltoClef", "E05C"),
    ("BassClef", "E062"),
    ("DrumClef", "E069"),
    ("WholeNote", "E0A2"),
    ("HollowHead", "E0A3"),
    ("BlackHead", "E0A4"),
    ("Dot", "E1E7"),
    ("FlagUp", "E240"),
    ("FlagDown", "E241"),
    ("TwoFlagsUp", "E242"),
    ("TwoFlagsDown", "E243"),
    ("SemibreveRest", "E4E3"),
    ("MinimRest", "E4E4"),
    ("CrotchetRest", "E4E5"),
    ("QuaverRest", "E4E6"),
    ("SemiquaverRest", "E4E7"),
    ("TripletFigure", "E883"),
    ("Flat", "E260"),
    ("Natural", "E261"),
    ("Sharp", "E262"),
    ("DoubleSharp", "E263"),
    ("DoubleFlat", "E264"),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut glyphs = Vec::from_iter(GLYPHS.iter().map(|it| (it.0.to_owned(), it.1.to_owned())));
    glyphs.extend((0..9).map(|digit| (format!("Digit({digit})"), format!("E08{digit}"))));
    glyphs.push(("Digit(9..)".to_owned(), "E089".to_owned()));
    let mut arms = String::new();
    for (index, (name, code_point)) in glyphs.iter().enumerate() {
        let path = svg_path(code_point).ok_or(format!("Bravura has no outline for {name}"))?;
        arms += &format!("Glyph::{name} => ({index}, {path:?}),\n");
    }
    let code = format!(
        "const GLYPH_COUNT: usize = {};
        fn index_and_svg_path(glyph: Glyph) -> (usize, &'static str) {{ match glyph {{ {arms} }} }}",
        glyphs.len()
    );
    let file = PathBuf::from(env::var("OUT_DIR")?).join("bravura.rs");
    Ok(fs::write(file, code)?)
}

fn svg_path(code_point: &str) -> Option<&'static str> {
    let file = verovioxide_data::resource_dir().get_file(format!("Bravura/{code_point}.xml"))?;
    let (_, from_path) = file.contents_utf8()?.split_once(" d=\"")?;
    Some(from_path.split_once('"')?.0)
}
