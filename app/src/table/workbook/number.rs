//! A cell's value as its sheet shows it.

use calamine::{Data, ExcelDateTime};

use super::grid::Shown;

/// Excel's own limit.
const FORMAT_LENGTH: usize = 255;
/// The day after the year 9999.
const LAST_DAY: f64 = 2_958_466.0;

/// `format` is an Excel number format, such as `"S"00000`.
pub(super) fn of_excel(value: Data, format: Option<&str>) -> Shown {
    let number = match value {
        Data::Int(number) => number as f64,
        Data::Float(number) => number,
        Data::DateTime(moment) => return date(moment).into(),
        Data::String(text) => return text.into(),
        other => return other.to_string().into(),
    };
    let format = format.filter(|it| it.len() <= FORMAT_LENGTH && !matches!(*it, "General" | "@"));
    let text = format.and_then(|format| ssfmt::format_default(number, format).ok());
    formatted(number, text.unwrap_or_default())
}

/// A number that is shown as `text`, unless that has lost digits.
pub(super) fn formatted(number: f64, text: String) -> Shown {
    let plain = number.to_string();
    if text.is_empty() || text.contains("E+") || text.starts_with("##") {
        return plain.into();
    }
    Shown {
        unformatted: (plain.parse().ok()).filter(|_| text.trim_start_matches('0') != plain),
        text,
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
