//! Numbers as gradebooks write them, with either decimal sign.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Number {
    /// With the decimal sign that it shows, if any.
    Plain(f64, Option<char>),
    /// Such as `1,000`: its sign, its value if that is the decimal sign, and its value if not.
    Ambiguous(char, f64, f64),
}

impl Number {
    pub(super) fn of(cell: &str) -> Option<Self> {
        let text = cell.replace([' ', '\'', '’'], "");
        let parse = |text: &str| {
            let is_numeral = text.starts_with(|c: char| c.is_ascii_digit() || "-.".contains(c));
            (text.parse().ok()).filter(|it: &f64| is_numeral && it.is_finite())
        };
        let Some((before, after)) = text.rsplit_once(['.', ',']) else {
            return Some(Self::Plain(parse(&text)?, None));
        };
        if before.split(['.', ',']).skip(1).any(|it| it.len() != 3) {
            return None;
        }
        let sign = text[before.len()..].chars().next()?;
        let digits = before.replace(['.', ','], "");
        let fraction = parse(&format!("{digits}.{after}"))?;
        let whole = parse(&format!("{digits}{after}"))?;
        Some(match (before.len(), after.len()) {
            (_, 3) if before.contains(sign) => Self::Plain(whole, None),
            (1..=3, 3) if !before.starts_with('0') => Self::Ambiguous(sign, fraction, whole),
            _ => Self::Plain(fraction, Some(sign)),
        })
    }

    /// A mark, which may be a percentage.
    pub(super) fn of_mark(cell: &str) -> Option<Self> {
        Self::of(cell.trim_end_matches('%'))
    }

    pub(super) fn decimal_sign(self) -> Option<char> {
        match self {
            Self::Plain(_, sign) => sign,
            Self::Ambiguous(..) => None,
        }
    }

    /// `decimal_sign` is the file's, if any of its numbers shows it.
    pub(super) fn value(self, decimal_sign: Option<char>) -> Option<f64> {
        match self {
            Self::Plain(value, _) => Some(value),
            Self::Ambiguous(sign, fraction, _) if decimal_sign == Some(sign) => Some(fraction),
            Self::Ambiguous(.., whole) => decimal_sign.and(Some(whole)),
        }
    }
}

/// Moodle has a dash where there is no mark.
pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}
