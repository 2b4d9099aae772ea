//! Which encoding a text file has.
//!
//! `chardetng` is made for web pages: it knows neither Mac Roman nor the DOS code pages, which Excel
//! offers for CSV, and one accented name is too little for it. So its answer is put beside those
//! encodings, and the one that spells the names best is taken.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs as web;
use oem_cp::code_table::{DECODING_TABLE_CP850, DECODING_TABLE_CP852};

use super::spelling::{self, Spelling};

/// Enough lines with accents to judge by.
const SAMPLE_BYTES: usize = 16_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(Kind);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Web(&'static web::Encoding),
    /// Its name, and the characters beyond ASCII.
    Dos(&'static str, &'static [char; 128]),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    Sure,
    /// Another encoding would give names that are as likely.
    Guessed,
    /// None gives likely names.
    Unreadable,
}

const fn of_web(encoding: &'static web::Encoding) -> Encoding {
    Encoding(Kind::Web(encoding))
}

/// What spreadsheets save Latin letters in, the most usual first, and the languages of each.
static LATIN: [(Encoding, &str, &[&str]); 7] = [
    (of_web(web::WINDOWS_1252), "Western", spelling::WESTERN),
    (
        of_web(web::WINDOWS_1250),
        "Central European",
        spelling::CENTRAL,
    ),
    (of_web(web::MACINTOSH), "Western, Mac", spelling::WESTERN),
    (
        Encoding(Kind::Dos("cp850", &DECODING_TABLE_CP850)),
        "Western, DOS",
        spelling::WESTERN,
    ),
    (of_web(web::WINDOWS_1254), "Turkish", spelling::TURKISH),
    (of_web(web::WINDOWS_1257), "Baltic", spelling::BALTIC),
    (
        Encoding(Kind::Dos("cp852", &DECODING_TABLE_CP852)),
        "Central European, DOS",
        spelling::CENTRAL,
    ),
];

static OTHERS: [(Encoding, &str); 11] = [
    (of_web(web::WINDOWS_1251), "Cyrillic"),
    (of_web(web::X_MAC_CYRILLIC), "Cyrillic, Mac"),
    (of_web(web::IBM866), "Cyrillic, DOS"),
    (of_web(web::WINDOWS_1253), "Greek"),
    (of_web(web::WINDOWS_1255), "Hebrew"),
    (of_web(web::WINDOWS_1256), "Arabic"),
    (of_web(web::WINDOWS_874), "Thai"),
    (of_web(web::SHIFT_JIS), "Japanese"),
    (of_web(web::GBK), "Simplified Chinese"),
    (of_web(web::BIG5), "Traditional Chinese"),
    (of_web(web::EUC_KR), "Korean"),
];

impl Encoding {
    /// The encodings from before Unicode that a teacher may choose from, each with what it is for.
    pub fn choices() -> impl Iterator<Item = (Self, &'static str)> {
        LATIN.iter().map(|it| (it.0, it.1)).chain(OTHERS)
    }

    pub fn is_unicode(self) -> bool {
        [web::UTF_8, web::UTF_16LE, web::UTF_16BE]
            .map(of_web)
            .contains(&self)
    }

    /// Whether each character has only one form in bytes, as not all have in Shift JIS or Big5.
    pub(super) fn spells_one_way(self) -> bool {
        match self.0 {
            Kind::Web(encoding) => encoding.is_single_byte() || self.is_unicode(),
            Kind::Dos(..) => true,
        }
    }

    pub(super) fn detect(bytes: &[u8]) -> (Self, Certainty) {
        if let Some((marked, _)) = web::Encoding::for_bom(bytes) {
            return (of_web(marked), Certainty::Sure);
        }
        if str::from_utf8(bytes).is_ok() {
            return (of_web(web::UTF_8), Certainty::Sure);
        }
        let sample = sample(bytes);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, false);
        // Told that a page is from Western Europe, it asks more evidence of anything else.
        let detected = [Some(&b"fr"[..]), None]
            .map(|domain| of_web(detector.guess(domain, Utf8Detection::Deny)));
        let reading = |encoding: Self| {
            let text = encoding.decode_lossily(&sample);
            let languages = LATIN.iter().find(|it| it.0 == encoding).map(|it| it.2);
            (encoding, Spelling::of(&text, languages), text)
        };
        let candidates = detected.into_iter().chain(LATIN.iter().map(|it| it.0));
        let mut readings = Vec::from_iter(candidates.map(reading));
        readings.sort_by_key(|(_, spelling, _)| spelling.odd_words);
        let (encoding, best, text) = &readings[0];
        let is_rival = |(_, other, other_text): &(Self, Spelling, String)| {
            other.odd_words == best.odd_words && other.is_one_language && other_text != text
        };
        let certainty = if best.odd_words * 2 > best.words {
            Certainty::Unreadable
        } else if !detected.contains(encoding) || readings.iter().any(is_rival) {
            Certainty::Guessed
        } else {
            Certainty::Sure
        };
        (*encoding, certainty)
    }

    /// With the byte order mark, if there is one. `None` if the bytes are not in this encoding.
    pub(super) fn decode(self, bytes: &[u8]) -> Option<String> {
        match self.0 {
            Kind::Web(encoding) => (encoding
                .decode_without_bom_handling_and_without_replacement(bytes))
            .map(String::from),
            Kind::Dos(_, table) => Some(oem_cp::decode_string_complete_table(bytes, table)),
        }
    }

    fn decode_lossily(self, bytes: &[u8]) -> String {
        match self.0 {
            Kind::Web(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
            Kind::Dos(_, table) => oem_cp::decode_string_complete_table(bytes, table),
        }
    }

    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let units = text.encode_utf16();
        match self.0 {
            // encoding_rs reads UTF-16 but does not write it.
            Kind::Web(it) if it == web::UTF_16LE => units.flat_map(u16::to_le_bytes).collect(),
            Kind::Web(it) if it == web::UTF_16BE => units.flat_map(u16::to_be_bytes).collect(),
            Kind::Web(encoding) => encoding.encode(text).0.into_owned(),
            Kind::Dos(_, table) => {
                let beyond_ascii = |c| Some(table.iter().position(|&it| it == c)? as u8 + 128);
                let byte = |c: char| {
                    if c.is_ascii() {
                        Some(c as u8)
                    } else {
                        beyond_ascii(c)
                    }
                };
                text.chars().map(|c| byte(c).unwrap_or(b'?')).collect()
            }
        }
    }
}

/// The first lines that have more than ASCII.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let lines = lines.filter(|line| !line.is_ascii());
    lines.flatten().copied().take(SAMPLE_BYTES).collect()
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Kind::Web(encoding) => encoding.name(),
            Kind::Dos(name, _) => name,
        })
    }
}

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let names = || Self::choices().map(|it| it.0);
        (names().find(|it| it.to_string().eq_ignore_ascii_case(label)))
            .or_else(|| web::Encoding::for_label_no_replacement(label.as_bytes()).map(of_web))
            .ok_or_else(|| {
                let names = Vec::from_iter(names().map(|it| it.to_string()));
                format!("try one of {}", names.join(", "))
            })
    }
}
