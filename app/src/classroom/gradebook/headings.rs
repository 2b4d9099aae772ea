//! What each system says of an assignment in its column's heading.

use super::error::Unfillable;
use super::numbers::Number;
use crate::classroom::roster::layout::{ROUND, SQUARE, System, blackboard_item, bracketed};
use crate::classroom::roster::words::rows::TOTALS;
use crate::classroom::roster::words::{Words, lookup_key};

static PERCENT: Words = Words::new(
    "Percent, Percentage, Prozent, Prozentwert, Porcentaje, Pourcentage, Porcentagem, Percentagem, Percentuale, \
     Процент, Procent, Procenta, Procentowa, Prosent, Prosentti, Yüzde, パーセンテージ, 百分比",
);
static LETTERS: Words = Words::new(
    "Letter, Text, Complete Incomplete, Note, Notenstufe, Buchstabe, Letra, Texto, Lettre, Texte, Lettera, Testo, \
     Буква, Litera, Písmeno, Bokstav, Bogstav, Kirjain, Harf, 評語, 分数段",
);
static COMMENTS: Words = Words::new(
    "Feedback, Retroalimentación, Comentarios, Comentários, Commentaire, Rückmeldung, Отзыв, \
     Retroacció, Informacja zwrotna, Komentář, Återkoppling, Tilbakemelding, Palaute, Geri bildirim, \
     フィードバック, 反馈",
);
/// What Brightspace's `Points Grade` is made of in other languages.
static POINTS_GRADE: Words = Words::new(
    "Points, Grade, Calificación, Puntos, Note, Nota, Pontos, Punkte, Punktenote, Bewertung, Punten, Cijfer, Punti, Voto, de, en, em, por, in",
);
static OUT_OF: Words = Words::new(
    "out of, max, pts, points, marks, sur, von, Punkte, P, sobre, puntos, pontos, su, punti, punten",
);

/// What a heading says of its assignment, which gradebooks call an item.
#[derive(Default)]
pub(super) struct Item<'a> {
    pub(super) title: &'a str,
    /// The title with what may be the kind of activity before it, or may be part of it.
    pub(super) long_title: Option<&'a str>,
    pub(super) points: Option<&'a str>,
    pub(super) unfillable: Option<Unfillable>,
}

impl<'a> Item<'a> {
    /// `None` if the system heads no assignment so.
    pub(super) fn of(heading: &'a str, system: Option<System>) -> Option<Self> {
        match system {
            Some(System::Canvas) => Some(Self::titled(without_number(heading).unwrap_or(heading))),
            Some(System::GoogleClassroom) => Some(Self::titled(heading)),
            Some(System::MoodleWorksheet { .. }) => Some(Self::titled(heading)),
            Some(System::Moodle) => moodle(heading),
            Some(System::Blackboard) => blackboard(heading),
            Some(System::Brightspace) => brightspace(heading),
            Some(System::Sakai) | None => brightspace(heading).or_else(|| Some(plain(heading))),
        }
    }

    fn titled(title: &'a str) -> Self {
        Self {
            title: title.trim(),
            ..Self::default()
        }
    }

    fn out_of(self, points: Option<&'a str>) -> Self {
        Self { points, ..self }
    }

    fn refused(title: &'a str, why: Unfillable) -> Self {
        let mut item = Self::titled(title);
        item.unfillable = Some(why);
        item
    }
}

/// Canvas's `Intervals (2041)` is `Intervals`.
pub(super) fn without_number(heading: &str) -> Option<&str> {
    let (title, number) = bracketed(heading, ROUND)?;
    number.parse::<u64>().ok().map(|_| title)
}

/// `Quiz: Intervals (Real)`, `Tarea:Intervals (Porcentaje)`, or `Intervals (Real)` if added by hand.
fn moodle(heading: &str) -> Option<Item<'_>> {
    let (name, display) = bracketed(heading, ROUND).filter(|it| !matches!(it.1, "s" | "S"))?;
    let activity = name.split_once([':', '：']);
    let unfillable = if activity.is_none() && TOTALS.is_in(name) {
        Some(Unfillable::Calculated)
    } else if COMMENTS.has(display) {
        Some(Unfillable::Comments)
    } else {
        LETTERS.has(display).then_some(Unfillable::Letters)
    };
    Some(Item {
        title: activity.map_or(name, |it| it.1.trim()),
        long_title: Some(name),
        points: PERCENT.has(display).then_some("100"),
        unfillable,
    })
}

/// `Intervals [Total Pts: 20 Score] |502`. A total has words before its number: `up to 20`.
fn blackboard(heading: &str) -> Option<Item<'_>> {
    let (title, terms) = blackboard_item(heading)?;
    let (points, display) = leading_number(terms);
    Some(match points {
        None => Item::refused(title, Unfillable::Calculated),
        _ if LETTERS.has(display) => Item::refused(title, Unfillable::Letters),
        // Whether such a column is taken back as points or per cent is for the teacher to say.
        _ if PERCENT.has(display) => Item::titled(title),
        _ => Item::titled(title).out_of(points),
    })
}

/// `Intervals Points Grade <Numeric MaxPoints:20 Weight:10>`
fn brightspace(heading: &str) -> Option<Item<'_>> {
    let (name, terms) = bracketed(heading, ["<", ">"]).unwrap_or((heading, ""));
    let points = (terms.split_once(':')).and_then(|it| leading_number(it.1.trim()).0);
    let without = |ending: &str| {
        let (title, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(title)
    };
    let refused = |ending, why| Some(Item::refused(without(ending)?, why));
    let known = (without(" Points Grade").map(|it| Item::titled(it).out_of(points)))
        .or_else(|| refused(" Weighted Grade", Unfillable::Calculated))
        .or_else(|| refused(" Scheme Symbol", Unfillable::Letters))
        .or_else(|| refused(" Text Grade", Unfillable::Comments));
    known.or_else(|| {
        let mut title = name;
        while let Some((rest, _)) = title.rsplit_once(' ').filter(|it| POINTS_GRADE.has(it.1)) {
            title = rest;
        }
        points.map(|_| Item::titled(title).out_of(points))
    })
}

/// Sakai's `Intervals [20]`, with `* Intervals` for comments and `#` before what it does not take
/// back; or a teacher's own `Intervals /20` or `Intervals (out of 20)`.
fn plain(heading: &str) -> Item<'_> {
    if let Some(title) = heading.strip_prefix('*') {
        return Item::refused(title, Unfillable::Comments);
    }
    if let Some(title) = heading.strip_prefix("# ") {
        return Item::refused(title, Unfillable::Calculated);
    }
    let in_words = || {
        let (title, inside) = bracketed(heading, ROUND)?;
        let is_number = |c: char| c.is_ascii_digit() || ".,".contains(c);
        let points = inside.trim_matches(|c: char| !c.is_ascii_digit());
        match (inside, lookup_key(&inside.replace(is_number, ""))) {
            ("%", _) => Some((title, "100")),
            (_, words) => OUT_OF.has(&words).then_some((title, points)),
        }
    };
    // After a digit, the stroke is that of a date.
    let after_stroke = || (heading.rsplit_once('/')).filter(|it| !it.0.ends_with(char::is_numeric));
    let in_per_cent = || Some((heading.strip_suffix(" %")?, "100"));
    let stated = bracketed(heading, SQUARE).or_else(after_stroke);
    let stated = stated.or_else(in_words).or_else(in_per_cent);
    match stated.filter(|it| Number::of(it.1).is_some()) {
        Some((title, points)) => Item::titled(title).out_of(Some(points)),
        None => Item::titled(heading),
    }
}

/// The number that a text begins with, and the rest.
fn leading_number(text: &str) -> (Option<&str>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || "., ".contains(c));
    let number = text[..text.len() - rest.len()].trim();
    (Number::of(number).map(|_| number), rest)
}
