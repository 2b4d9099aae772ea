//! Text that would split into lines and commas, and is no table.

/// What the text is, in words, if it is some other format.
pub(super) fn recognise(text: &str) -> Option<&'static str> {
    let text = text.trim_start_matches('\u{FEFF}').trim();
    let start = text[..text.floor_char_boundary(20_000)].to_ascii_lowercase();
    let begins = |marks: &[&str]| marks.iter().any(|mark| start.starts_with(mark));
    let opens_with_tag = start.starts_with('<') && text.ends_with('>');
    if begins(&["{\\rtf"]) {
        Some("an RTF document")
    } else if begins(&["%pdf", "%!ps"]) {
        Some("a PDF document")
    } else if begins(&["begin:v"]) {
        Some("a calendar or an address card")
    } else if opens_with_tag || begins(&["<?xml", "<!", "<html", "<table", "mime-version:"]) {
        Some("a web page or XML")
    } else if is_json(&start) {
        Some("JSON, such as a hand-in, a patch or a backup")
    } else if is_settings(&start) {
        Some("an assignment or a file of settings")
    } else {
        None
    }
}

fn is_json(text: &str) -> bool {
    let inside = text.strip_prefix(['{', '[']).map(str::trim_start);
    inside.is_some_and(|it| it.starts_with(['"', '{', '}', ']']))
}

/// Whether it is mostly `key = value` and `[section]`.
fn is_settings(text: &str) -> bool {
    let is_key = |key: &str| {
        let is_bare = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        !matches!(key, "" | "sep") && key.chars().all(is_bare)
    };
    let is_setting = |line: &&&str| {
        let section = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let key = line.split_once('=').map(|it| it.0.trim());
        section.or(key).is_some_and(is_key)
    };
    let lines = text.split(['\n', '\r']).map(str::trim);
    let lines = Vec::from_iter(lines.filter(|it| !it.is_empty() && !it.starts_with('#')));
    lines.contains(&"[[task]]") || lines.iter().filter(is_setting).count() * 2 > lines.len()
}
