//! Takes the outlines of the few music symbols that are drawn from the Bravura font.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use kurbo::{Affine, BezPath, PathEl, Point, Shape};

/// Their names in `notation::Glyph`, and their SMuFL code points.
const GLYPHS: [(&str, &str); 9] = [
    ("BRACE", "E000"),
    ("TREBLE_CLEF", "E050"),
    ("BASS_CLEF", "E062"),
    ("WHOLE_NOTE", "E0A2"),
    ("FLAT", "E260"),
    ("NATURAL", "E261"),
    ("SHARP", "E262"),
    ("DOUBLE_SHARP", "E263"),
    ("DOUBLE_FLAT", "E264"),
];

const UNITS_PER_STAFF_SPACE: f64 = 250.0;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut code = String::new();
    for (name, code_point) in GLYPHS {
        let path = outline(code_point).ok_or(format!("Bravura has no outline for {name}"))?;
        let y_down = Affine::FLIP_Y.then_scale(1.0 / UNITS_PER_STAFF_SPACE);
        let path = y_down * path;
        let bounds = path.bounding_box();
        let (min, max) = (
            point((bounds.x0, bounds.y0).into()),
            point((bounds.x1, bounds.y1).into()),
        );
        let segments: Vec<String> = path.iter().map(segment).collect::<Result<_, _>>()?;
        let segments = segments.join(", ");
        writeln!(
            code,
            "const {name}: Outline = Outline {{ min: {min}, max: {max}, segments: &[{segments}] }};"
        )?;
    }
    Ok(fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("bravura.rs"),
        code,
    )?)
}

fn outline(code_point: &str) -> Option<BezPath> {
    let file = verovioxide_data::resource_dir().get_file(format!("Bravura/{code_point}.xml"))?;
    let (_, from_path) = file.contents_utf8()?.split_once(" d=\"")?;
    BezPath::from_svg(from_path.split_once('"')?.0).ok()
}

fn segment(element: PathEl) -> Result<String, &'static str> {
    Ok(match element {
        PathEl::MoveTo(to) => format!("Segment::Move({})", point(to)),
        PathEl::LineTo(to) => format!("Segment::Line({})", point(to)),
        PathEl::CurveTo(a, b, to) => {
            format!("Segment::Curve({}, {}, {})", point(a), point(b), point(to))
        }
        PathEl::ClosePath => "Segment::Close".to_owned(),
        PathEl::QuadTo(..) => return Err("Bravura's curves should be cubic"),
    })
}

fn point(point: Point) -> String {
    format!("[{:.3}, {:.3}]", point.x, point.y)
}
