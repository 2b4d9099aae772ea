//! Pages as a PDF, with real text and the font embedded.

use std::collections::HashMap;

use game::notation::Segment;
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint};
use krilla::text::Font;

use super::fonts::Face;
use super::layout::Layout;
use super::page::{Ink, Mark};
use super::{Error, Side, Worksheet};

pub(super) fn print(worksheet: &Worksheet, side: Side) -> Result<Vec<u8>, Error> {
    let [width, height] = worksheet.order.options.paper.size();
    let paper = PageSettings::from_wh(width, height).expect("paper has a size");
    let mut fonts = HashMap::new();
    let title = match side {
        Side::Questions => worksheet.title.clone(),
        Side::Answers => format!("Answer key: {}", worksheet.title),
    };
    let mut document = Document::new();
    let creator = "Chordcentration".to_owned();
    document.set_metadata(Metadata::new().title(title).creator(creator));

    let layout = Layout::new(worksheet);
    for index in 0..layout.page_count() {
        let mut page = document.start_page_with(paper.clone());
        let mut surface = page.surface();
        for (mark, ink) in layout.page(index, side).marks {
            surface.set_fill(Some(Fill {
                paint: paint(ink),
                ..Fill::default()
            }));
            match mark {
                Mark::Text(line, [mut x, y]) => {
                    for run in &line.runs {
                        let font = fonts.entry((run.face.file.id(), run.face.index));
                        let font = font.or_insert_with(|| embedded(&run.face)).clone();
                        let font =
                            font.ok_or_else(|| Error::Pdf("a font cannot be read".into()))?;
                        let start = Point::from_xy(x, y);
                        surface.draw_glyphs(start, &run.glyphs, font, &line.text, line.size, false);
                        x += run.ems() * line.size;
                    }
                }
                Mark::Fill(outline) => path(&outline).iter().for_each(|it| surface.draw_path(it)),
            }
        }
    }
    let finished = document.finish();
    finished.map_err(|error| Error::Pdf(format!("{error:?}")))
}

fn embedded(face: &Face) -> Option<Font> {
    Font::new(face.file.clone().into_raw_parts().0.into(), face.index)
}

/// Greys are given as greys, so that a colour printer uses only its black for them.
fn paint([red, green, blue]: Ink) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

fn path(outline: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in outline {
        match *segment {
            Segment::Move([x, y]) => path.move_to(x, y),
            Segment::Line([x, y]) => path.line_to(x, y),
            Segment::Curve(a, b, [x, y]) => path.cubic_to(a[0], a[1], b[0], b[1], x, y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}
