//! A cell's value as its sheet shows it.

use calamine::{Data, ExcelDateTime};

/// Excel's own limit.
const FORMAT_LENGTH: usize = 255;
/// The day after the year 9999.
const LAST_DAY: f64 = 2_958_466.0;

/// A cell's text, and the whole number behind it if a format shows that as something else.
pub(super) struct Shown {
    pub(super) text: String,
    pub(super) unformatted: Option<u64>,
}

impl Shown {
    pub(super) fn text(text: String) -> Self {
        let unformatted = None;
        Self { text, unformatted }
    }

    /// A number that is shown as `text`, unless that has lost digits.
    pub(super) fn number(number: f64, text: String) -> Self {
        let plain = number.to_string();
        if text.is_empty() || text.contains("E+") || text.starts_with("##") {
            return Self::text(plain);
        }
        let unformatted = (plain.parse().ok()).filter(|_| text.trim_start_matches('0') != plain);
        Self { text, unformatted }
    }

    /// `format` is an Excel number format, such as `"S"00000`.
    pub(super) fn of_excel(value: Data, format: Option<&str>) -> Self {
        let number = match value {
            Data::Int(number) => number as f64,
            Data::Float(number) => number,
            Data::DateTime(moment) => return Self::text(date(moment)),
            other => return Self::text(other.to_string()),
        };
        let is_used = |it: &&str| it.len() <= FORMAT_LENGTH && !matches!(*it, "General" | "@");
        let text = (format.filter(is_used)).and_then(|it| ssfmt::format_default(number, it).ok());
        Self::number(number, text.unwrap_or_default())
    }
}

/// In one form whatever its format, so that it cannot be taken for a number.
fn date(moment: ExcelDateTime) -> String {
    if !(0.0..LAST_DAY).contains(&moment.as_f64()) {
        return "###".to_owned();
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    if moment.as_f64() < 1.0 {
        format!("{hour}:{minute:02}")
    } else {
        format!("{year}-{month:02}-{day:02}")
    }
}
