//! Pages as a PDF, with real text and the font embedded.

use std::collections::HashMap;

use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint};
use krilla::text::Font;
use kurbo::{BezPath, PathEl};

use super::fonts::Face;
use super::layout::Layout;
use super::page::Element;
use super::sheet::{Error, Side, Worksheet};
use super::style::Ink;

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
        for (element, ink) in layout.page(index, side).elements {
            surface.set_fill(Some(Fill {
                paint: paint(ink),
                ..Fill::default()
            }));
            match element {
                Element::Text(line, [mut x, y]) => {
                    for run in &line.runs {
                        let font = fonts.entry((run.face.file.id(), run.face.index));
                        let font = font.or_insert_with(|| embedded(&run.face)).clone();
                        let font =
                            font.ok_or_else(|| Error::Pdf("a font cannot be read".into()))?;
                        let start = Point::from_xy(x, y);
                        surface.draw_glyphs(
                            start,
                            &run.glyphs,
                            font,
                            &line.text,
                            line.size_pt,
                            false,
                        );
                        x += run.ems() * line.size_pt;
                    }
                }
                Element::Fill(outline) => {
                    path(&outline).iter().for_each(|it| surface.draw_path(it))
                }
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

/// krilla takes no path of kurbo's.
fn path(outline: &BezPath) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (x, y) = (
        |it: kurbo::Point| it.x as f32,
        |it: kurbo::Point| it.y as f32,
    );
    for element in outline {
        match element {
            PathEl::MoveTo(to) => path.move_to(x(to), y(to)),
            PathEl::LineTo(to) => path.line_to(x(to), y(to)),
            PathEl::QuadTo(a, to) => path.quad_to(x(a), y(a), x(to), y(to)),
            PathEl::CurveTo(a, b, to) => path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
