//! A link's text, and what happens to it on the way.

use app::classroom::AssignmentFile;
use app::link::LinkError::{CutShort, Damaged, Newer, TooLong};
use bech32::ByteIterExt;
use game::Dice;

use super::*;

fn homework(assignment: Assignment) -> Link {
    Link::Homework(AssignmentFile {
        assignment,
        class: Some((Id::from(0x1234_5678_9abc_def0), "8B Müsic".to_owned())),
        caveat: None,
    })
}

fn link() -> Link {
    homework(Assignment::ready_made().remove(0))
}

fn fragment() -> String {
    address(&link()).split_once('#').unwrap().1.to_owned()
}

/// A fragment as the manual describes it.
fn made_by_hand(version: u8, contents: &[u8]) -> String {
    let (mut body, mut crc) = (deflated(contents), flate2::Crc::new());
    crc.update(&body);
    body.extend(crc.sum().to_be_bytes());
    let [_, a, b, c] = (body.len() as u32).to_be_bytes();
    let header = [version, a, b, c, 0xC6 ^ version ^ a ^ b ^ c];
    let digits = header.into_iter().chain(body).bytes_to_fes();
    digits.map(|it| it.to_char()).collect()
}

#[test]
fn each_ready_made_assignment_is_a_short_link_of_capitals_and_digits() {
    for link in Assignment::ready_made().into_iter().map(homework) {
        let address = address(&link);
        let fragment = address
            .strip_prefix("https://school.example/ears/#")
            .unwrap();
        assert!(
            fragment
                .bytes()
                .all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
        );
        assert!(
            fragment.len() < 400,
            "{} for {}",
            fragment.len(),
            link.title()
        );
        assert_eq!(Link::read(&address), Some(Ok(link)));
    }
}

#[test]
fn the_longest_assignment_fits_in_a_link() {
    let mut dice = Dice::new(1);
    let mut text = |length| {
        let rare = |_| char::from_u32(0x2_0000 + dice.below(40_000) as u32).unwrap();
        String::from_iter((0..length).map(rare))
    };
    let tasks = (0..20).zip(Topic::all().cycle()).map(|(seed, topic)| Task {
        seed,
        items: topic.items(),
        ..Task::new(Kind::Drill, topic, 2)
    });
    let mut assignment = Assignment::new(text(80), tasks.collect());
    assignment.note = text(Assignment::NOTE_LIMIT);
    let link = homework(Assignment::from_toml(&assignment.to_toml()).unwrap());
    assert_eq!(Link::read(&address(&link)), Some(Ok(link)));
}

#[test]
fn a_link_that_is_cut_at_any_length_says_so() {
    let fragment = fragment();
    for length in 1..fragment.len() {
        for after in ["", ".", "…", "\n"] {
            let cut = format!("{}#{}{after}", TestBrowser::SITE, &fragment[..length]);
            assert_eq!(Link::read(&cut), Some(Err(CutShort)), "{cut}");
        }
    }
}

#[test]
fn a_link_with_any_character_changed_is_damaged() {
    let fragment = fragment();
    for (place, own) in fragment.char_indices() {
        for other in "QPZRY9X8GF2TVDW0S3JN54KHCE6MUA7LBO"
            .chars()
            .filter(|&it| it != own)
        {
            let changed = format!("#{}{other}{}", &fragment[..place], &fragment[place + 1..]);
            assert_eq!(Link::read(&changed), Some(Err(Damaged)), "{changed}");
        }
    }
}

#[test]
fn a_link_opens_after_what_mail_and_chat_apps_do_to_it() {
    let (whole, fragment) = (address(&link()), fragment());
    let lines = Vec::from_iter(whole.as_bytes().chunks(60).map(String::from_utf8_lossy));
    let encoded = String::from_iter(whole.bytes().map(|it| format!("%{it:02X}")));
    for text in [
        fragment.clone(),
        format!("#{fragment}"),
        whole.to_lowercase(),
        format!(" <{whole}>\r\n"),
        format!("(See {whole})."),
        format!("“{whole}”"),
        format!("Homework #3: {whole} is due on Friday #music"),
        format!("{whole}?utm_source=mail"),
        lines.join("\r\n"),
        lines.join("\n> "),
        lines.join("%20"),
        lines.join("%0D%0A"),
        lines.join("\u{A0}\u{200B}\u{AD}"),
        format!("https://guard.example/?url={encoded}&data=05"),
        encoded.replace('%', "%25"),
    ] {
        assert_eq!(Link::read(&text), Some(Ok(link())), "{text}");
    }
    for empty in ["", "#", " ", TestBrowser::SITE, "https://school.example/#"] {
        assert_eq!(Link::read(empty), None);
    }
}

#[test]
fn a_newer_link_and_one_over_a_limit_are_told_apart() {
    let file = "Htitle = \"T\"\n[[task]]\ntopic = \"triads\"\n";
    let read =
        |version, contents: &str| Link::read(&made_by_hand(version, contents.as_bytes())).unwrap();
    assert_eq!(read(1, file).unwrap().title(), "T");
    assert_eq!(read(2, file), Err(Newer));
    assert_eq!(read(1, &file.replace("triads", "quartal")), Err(Newer));
    assert_eq!(read(1, "A{\"yodelling\":{}}"), Err(Newer));
    assert_eq!(
        read(1, &(file.to_owned() + &"\n".repeat(100_000))),
        Err(TooLong)
    );
    let mut dice = Dice::new(1);
    let noise = String::from_iter((0..600).map(|_| format!("#{:x}\n", dice.seed())));
    assert_eq!(read(1, &(file.to_owned() + &noise)), Err(TooLong));
    assert_eq!(Link::read(&"Q".repeat(5_000_000)), Some(Err(TooLong)));
}

#[test]
fn a_site_is_taken_however_its_address_ends() {
    let site = |typed: &str| typed.parse::<Site>().map(|it| it.to_string()).ok();
    for ending in ["", "/", "/index.html", "/INDEX.HTML#QYQQ", "#old", "/ \n"] {
        let typed = format!(" HTTPS://school.example/ears{ending}");
        assert_eq!(site(&typed).as_deref(), Some(TestBrowser::SITE), "{typed}");
    }
    for (typed, meant) in [
        ("http://localhost:8000", "http://localhost:8000/"),
        ("http://[::1]:8000/v0.2", "http://[::1]:8000/v0.2/"),
        (
            "https://a.example/Öhr chen/play.html",
            "https://a.example/%C3%96hr%20chen/play.html",
        ),
        (
            "https://a.example/my%20ears?lang=en",
            "https://a.example/my%20ears/?lang=en",
        ),
    ] {
        assert_eq!(site(typed).as_deref(), Some(meant));
    }
    for typed in [
        "",
        "school.example",
        "https://",
        "https:///x",
        "ftp://a.example",
        "file:///ears",
        "javascript:alert(1)//://a",
        "https://a b.example",
        "https://me:secret@a.example",
        "https://a.example:port",
    ] {
        assert_eq!(site(typed), None, "{typed}");
    }
}
