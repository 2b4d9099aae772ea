//! Separated text, read so that it can be written again exactly.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::encoding::{Certainty, Encoding};
use super::error::{CELL_BYTES, CELL_LIMIT, COLUMN_LIMIT, Error, ROW_LIMIT};
use super::other_formats;
use super::row::{Row, as_seen};

/// Stands for the separator of a single column; decoded text never holds it.
const NO_SEPARATOR: u8 = 0;
/// Enough lines to find the separator in.
const SAMPLE_BYTES: usize = 50_000;

#[derive(Debug, Clone)]
pub(crate) struct SeparatedText {
    /// With its byte order mark, if it had one.
    text: String,
    pub(crate) encoding: Encoding,
    pub(crate) certainty: Certainty,
    pub(crate) separator: u8,
}

impl SeparatedText {
    pub(super) fn decode(bytes: &[u8], stated: Option<Encoding>) -> Result<Self, Error> {
        let (encoding, certainty) = match stated {
            Some(encoding) => (encoding, Certainty::Sure),
            None => Encoding::detect(bytes),
        };
        let Some(text) = encoding.decode(bytes) else {
            return Err(stated.map_or(Error::NotATable, Error::WrongEncoding));
        };
        if let Some(format) = other_formats::recognise(&text) {
            return Err(Error::OtherFormat(format));
        }
        if text.contains('\0') {
            return Err(Error::NotText);
        }
        Ok(Self {
            encoding,
            certainty,
            separator: separator(&text),
            text,
        })
    }

    pub(super) fn as_lines(&self) -> Option<Self> {
        let mut after_commas = self.text.split(',').skip(1);
        let is_prose = self.separator == b',' && after_commas.all(|rest| rest.starts_with(' '));
        is_prose.then(|| Self {
            separator: NO_SEPARATOR,
            ..self.clone()
        })
    }

    pub(super) fn rows(&self) -> Result<Vec<Row>, Error> {
        let input = self.text.as_bytes();
        let mut reader = ReaderBuilder::new().delimiter(self.separator).build();
        let mut output = vec![0; CELL_BYTES];
        let mut at = input.len() - self.text.trim_start_matches('\u{FEFF}').len();
        let (mut rows, mut row) = (Vec::new(), Row::default());
        let mut number = 0;
        for _ in 0..CELL_LIMIT {
            // After a space, the reader would take a quotation mark for a letter.
            let spaces = input[at..].iter().take_while(|&&it| it == b' ').count();
            if input.get(at + spaces) == Some(&b'"') {
                at += spaces;
            }
            let (mut result, read, written) = reader.read_field(&input[at..], &mut output);
            let mut span = at..self.text.floor_char_boundary(at + read);
            at = span.end;
            if result == ReadFieldResult::InputEmpty {
                result = reader.read_field(&[], &mut output[written..]).0;
            } else if read > 0 && result != ReadFieldResult::OutputFull {
                // The separator or line break that ended the field.
                span.end -= 1;
            }
            if result == ReadFieldResult::End {
                return Ok(rows);
            }
            if row.width() == 0 {
                number += self.skip_line_breaks(&mut span) + 1;
                row.number = number;
            }
            let raw = &self.text[span.clone()];
            if raw.starts_with('"') && raw.matches('"').count() % 2 == 1 {
                return Err(Error::OpenQuote { row: number });
            }
            let (ReadFieldResult::Field { record_end }, ..COLUMN_LIMIT) = (result, row.width())
            else {
                return Err(Error::LongRow { row: number });
            };
            row.push(&as_seen(&String::from_utf8_lossy(&output[..written])));
            row.spans.push(span.start as u32..span.end as u32);
            if record_end {
                row.shrink_to_fit();
                rows.extend(Some(std::mem::take(&mut row)).filter(|row| !row.is_blank()));
            }
            if rows.len() > ROW_LIMIT {
                return Err(Error::TooManyRows);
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

    /// The file again, but for new values in one column of some of its rows, given in order.
    pub(crate) fn with_column<'a>(
        &self,
        column: usize,
        values: impl IntoIterator<Item = (&'a Row, &'a str)>,
    ) -> Vec<u8> {
        let separator = char::from(self.separator);
        let (mut edited, mut copied) = (String::new(), 0);
        for (row, value) in values {
            let end = row.spans.last().map_or(copied, |span| span.end as usize);
            let span = row.spans.get(column);
            let span = span.map_or(end..end, |it| it.start as usize..it.end as usize);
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
        self.encoding.encode(&edited)
    }
}

/// The sign that splits the most lines. Commas are in names and marks too, so they lose a tie, and
/// count half where a space follows.
fn separator(text: &str) -> u8 {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let score = |separator: u8| -> usize {
        let mut format = csv::ReaderBuilder::new();
        format.has_headers(false).flexible(true);
        let score = |record: csv::ByteRecord| match record.len() {
            ..2 => 0,
            _ if separator == b',' && record.iter().skip(1).all(|it| it.starts_with(b" ")) => 1,
            _ => 2,
        };
        let reader = format.delimiter(separator).from_reader(sample);
        reader.into_byte_records().flatten().map(score).sum()
    };
    let scores = b",|;\t".map(|it| (score(it), it));
    match scores.into_iter().max_by_key(|it| it.0) {
        Some((1.., separator)) => separator,
        _ => b',',
    }
}
