//! Separated text, read so that it can be written again exactly.

use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv_core::ReadFieldResult;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{CELL_LIMIT, Error, Row, Source, Table, tidy};

/// Stands for the separator of a single column; decoded text never holds it.
const NO_SEPARATOR: u8 = 0;

#[derive(Debug, Clone)]
pub(super) struct Text {
    /// With its byte order mark, if it had one.
    text: String,
    encoding: &'static Encoding,
    /// Whether encoding `text` gives back the bytes that were read.
    is_exact: bool,
    separator: u8,
}

impl Text {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let encoding = Encoding::for_bom(bytes).map_or_else(
            || {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(bytes, true);
                detector.guess(None, Utf8Detection::Allow)
            },
            |(encoding, _)| encoding,
        );
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        let text = text.filter(|text| !text.contains('\0'));
        let text = text.ok_or(Error::NotATable)?.into_owned();
        // The commas of `Schumann, Clara` line up like separators, and would win.
        let sample = text[..text.floor_char_boundary(100_000)].replace(", ", " ");
        let sniffed = csv_nose::Sniffer::new()
            .sniff_bytes(sample.as_bytes())
            .map(|metadata| metadata.dialect.delimiter);
        Ok(Self {
            is_exact: encode(&text, encoding) == bytes,
            encoding,
            // The sniffer would also split a list of names at its spaces, or name a sign that is not there.
            separator: sniffed
                .ok()
                .filter(|it| b",;\t|".contains(it) && text.as_bytes().contains(it))
                .unwrap_or(b','),
            text,
        })
    }

    pub(super) fn as_lines(&self) -> Option<Table> {
        let mut after_commas = self.text.split(',').skip(1);
        if self.separator != b',' || !after_commas.all(|rest| rest.starts_with(' ')) {
            return None;
        }
        let lines = Self {
            separator: NO_SEPARATOR,
            ..self.clone()
        };
        lines.into_table().ok()
    }

    pub(super) fn into_table(self) -> Result<Table, Error> {
        let input = self.text.as_bytes();
        let mut reader = csv_core::ReaderBuilder::new()
            .delimiter(self.separator)
            .build();
        let mut output = vec![0; input.len() + 1];
        let mut at = input.len() - self.text.trim_start_matches('\u{FEFF}').len();
        let (mut rows, mut row) = (Vec::new(), Row::default());
        let mut number = 0;
        for _ in 0..CELL_LIMIT {
            let (mut result, read, written) = reader.read_field(&input[at..], &mut output);
            let mut span = at..at + read;
            at = span.end;
            if result == ReadFieldResult::InputEmpty {
                result = reader.read_field(&[], &mut output[written..]).0;
            } else if read > 0 {
                // The separator or line break that ended the field.
                span.end -= 1;
            }
            let ReadFieldResult::Field { record_end } = result else {
                let source = Source::Text(self);
                return Ok(Table { rows, source });
            };
            if row.cells.is_empty() {
                number += self.skip_line_breaks(&mut span) + 1;
                row.number = number;
            }
            let raw = &self.text[span.clone()];
            if raw.starts_with('"') && raw.matches('"').count() % 2 == 1 {
                return Err(Error::OpenQuote { row: number });
            }
            let cell = String::from_utf8_lossy(&output[..written]);
            row.cells.push(tidy(&cell));
            row.spans.push(span);
            if record_end {
                let row = std::mem::take(&mut row);
                if row.filled().next().is_some() {
                    rows.push(row);
                }
            }
        }
        Err(Error::TooLarge)
    }

    /// Moves a row's first span past the line breaks before it, and counts the empty rows there.
    fn skip_line_breaks(&self, span: &mut Range<usize>) -> usize {
        let raw = &self.text[span.clone()];
        let breaks = &raw[..raw.len() - raw.trim_start_matches(['\r', '\n']).len()];
        let ends_last_row = breaks.starts_with('\n') && self.text[..span.start].ends_with('\r');
        span.start += breaks.len();
        breaks.len() - breaks.matches("\r\n").count() - usize::from(ends_last_row)
    }

    pub(super) fn with_column<'a>(
        &self,
        column: usize,
        values: impl IntoIterator<Item = (&'a Row, &'a str)>,
    ) -> Result<Vec<u8>, Error> {
        if !self.is_exact {
            return Err(Error::NotEditable);
        }
        let separator = char::from(self.separator);
        let (mut edited, mut copied) = (String::new(), 0);
        for (row, value) in values {
            let end = row.spans.last().map_or(copied, |span| span.end);
            let span = row.spans.get(column).cloned().unwrap_or(end..end);
            edited += &self.text[copied..span.start];
            // A row that stops short is lengthened to reach the column.
            edited.extend((row.spans.len()..=column).map(|_| separator));
            if self.text[span.clone()].starts_with('"') || value.contains([separator, '"']) {
                edited += &format!("\"{}\"", value.replace('"', "\"\""));
            } else {
                edited += value;
            }
            copied = span.end;
        }
        edited += &self.text[copied..];
        Ok(encode(&edited, self.encoding))
    }
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // encoding_rs reads UTF-16 but does not write it.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}
