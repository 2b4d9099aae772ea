//! Dates as the screens write them.

use app::classroom::Date;
use egui::{Context, Id};

/// Once a frame, from the session's clock.
pub(crate) fn set_today(ctx: &Context, today: Date) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, today));
}

pub(crate) fn today(ctx: &Context) -> Date {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Such as `7 Mar`.
pub(crate) fn short(date: Date) -> String {
    date.strftime("%-d %b").to_string()
}

/// Such as `7 Mar`, or `7 Mar 2025` if that is not this year.
pub(crate) fn plain(date: Date, today: Date) -> String {
    match date.year() == today.year() {
        true => short(date),
        false => format!("{} {}", short(date), date.year()),
    }
}

/// Such as `Mar 2025`.
pub(crate) fn month(date: Date) -> String {
    date.strftime("%b %Y").to_string()
}

/// Such as `Sun 7 Mar`.
pub(crate) fn with_weekday(date: Date, today: Date) -> String {
    format!("{} {}", date.strftime("%a"), plain(date, today))
}

pub(crate) fn due(date: Option<Date>, today: Date) -> String {
    let Some(date) = date else {
        return "No due date".to_owned();
    };
    match (date - today).get_days() {
        ..0 => format!("Was due {}", with_weekday(date, today)),
        0 => "Due today".to_owned(),
        1 => "Due tomorrow".to_owned(),
        _ => format!("Due {}", with_weekday(date, today)),
    }
}
