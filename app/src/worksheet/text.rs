//! Turns words into glyphs, in any alphabet that the font has and in either direction.

use harfrust::{Direction, FontRef, ShapeOptions, ShaperData, UnicodeBuffer};
use krilla::text::{GlyphId, KrillaGlyph};
use unicode_bidi::ParagraphBidiInfo;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub(super) fn font_file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    pub(super) fn font(self) -> FontRef<'static> {
        FontRef::new(self.font_file()).expect("the built-in font is whole")
    }
}

/// One line of text.
#[derive(Debug, Clone)]
pub(super) struct Line {
    pub(super) text: String,
    /// From left to right, measured in ems.
    pub(super) glyphs: Vec<KrillaGlyph>,
    pub(super) weight: Weight,
    /// Points to the em.
    pub(super) size: f32,
}

impl Line {
    pub(super) fn width(&self) -> f32 {
        self.size * self.glyphs.iter().map(|it| it.x_advance).sum::<f32>()
    }

    /// Made smaller if it is wider than `width`.
    pub(super) fn within(mut self, width: f32) -> Self {
        self.size *= (width / self.width()).min(1.0);
        self
    }
}

pub(super) fn reads_leftwards(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

pub(super) struct Typesetter {
    tables: [ShaperData; 2],
}

impl Typesetter {
    pub(super) fn new() -> Self {
        let tables = Weight::ALL.map(|weight| ShaperData::new(&weight.font()));
        Self { tables }
    }

    /// The first character of a title that would print as an empty box.
    pub(super) fn unprintable(&self, title: &str) -> Option<char> {
        let line = self.line(title, Weight::Bold, 1.0);
        let missing = line.glyphs.iter().find(|it| it.glyph_id.to_u32() == 0)?;
        title[missing.text_range.clone()].chars().next()
    }

    pub(super) fn line(&self, text: &str, weight: Weight, size: f32) -> Line {
        let mut glyphs = Vec::new();
        if !text.is_empty() {
            let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for run in runs {
                let direction = match levels[run.start].is_rtl() {
                    true => Direction::RightToLeft,
                    false => Direction::LeftToRight,
                };
                glyphs.extend(self.shape(&text[run.clone()], run.start, direction, weight));
            }
        }
        Line {
            text: text.to_owned(),
            glyphs,
            weight,
            size,
        }
    }

    /// `words` in lines of at most `width`. A word is never split, though it may hold spaces.
    pub(super) fn paragraph<'a>(
        &self,
        words: impl IntoIterator<Item = &'a str>,
        weight: Weight,
        size: f32,
        width: f32,
    ) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for word in words {
            let longer = |last: &Line| self.line(&format!("{} {word}", last.text), weight, size);
            match lines.last().map(longer).filter(|it| it.width() <= width) {
                Some(longer) => {
                    lines.pop();
                    lines.push(longer);
                }
                None => lines.push(self.line(word, weight, size).within(width)),
            }
        }
        lines
    }

    /// A run in one direction, which starts `offset` bytes into its line.
    fn shape(
        &self,
        run: &str,
        offset: usize,
        direction: Direction,
        weight: Weight,
    ) -> Vec<KrillaGlyph> {
        let shaper = self.tables[weight as usize].shaper(&weight.font()).build();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(run);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let shaped = shaper.shape(buffer, ShapeOptions::new());
        let ems = |units: i32| units as f32 / shaper.units_per_em() as f32;
        let starts = || shaped.glyph_infos().iter().map(|it| it.cluster as usize);
        let placed = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        placed
            .map(|(info, place)| {
                let start = info.cluster as usize;
                let end = starts().filter(|&next| next > start).min();
                KrillaGlyph::new(
                    GlyphId::new(info.glyph_id),
                    ems(place.x_advance),
                    ems(place.x_offset),
                    ems(place.y_offset),
                    0.0,
                    offset + start..offset + end.unwrap_or(run.len()),
                    None,
                )
            })
            .collect()
    }
}
