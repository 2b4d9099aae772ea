//! Lists that were saved in an encoding from before Unicode.

use app::classroom::roster::Doubt;
use oem_cp::code_table::{ENCODING_TABLE_CP850, ENCODING_TABLE_CP852};

use super::*;

fn list(names: &str) -> String {
    format!(
        "Name\nOliver Smith\n{}\nHarry Wilson\n",
        names.replace(", ", "\n")
    )
}

fn encoded(text: &str, label: &str) -> Vec<u8> {
    match label {
        "cp850" => oem_cp::encode_string_checked(text, &ENCODING_TABLE_CP850).unwrap(),
        "cp852" => oem_cp::encode_string_checked(text, &ENCODING_TABLE_CP852).unwrap(),
        _ => {
            let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
            encoding.encode(text).0.into_owned()
        }
    }
}

/// The names between the two that [`list`] adds, and whether a guess was said.
fn decoded(names: &str, label: &str) -> (String, bool) {
    let roster = Roster::from_bytes(&encoded(&list(names), label)).unwrap();
    let reading = roster.read_if_sure().expect(names);
    let inner = &reading.pupils[1..reading.pupils.len() - 1];
    let names = Vec::from_iter(inner.iter().map(|it| &*it.name)).join(", ");
    (names, reading.warnings().concat().contains("encoding"))
}

#[test]
fn mac_roman_and_a_single_accent_are_read_and_said_to_be_guesses() {
    for (file, expected) in [
        (
            "mac-roman",
            &["Jörg Müller", "Zoë Schäfer", "René Weiß"][..],
        ),
        ("one-accent-windows-1252", &["Hélène Reed"]),
    ] {
        let reading = import(&case(file).join("roster.csv")).unwrap();
        let accented = reading.pupils.iter().filter(|it| !it.name.is_ascii());
        assert_eq!(Vec::from_iter(accented.map(|it| &it.name)), expected);
        assert!(reading.warnings()[0].contains("encoding was guessed"));
    }
}

#[test]
fn one_western_name_is_enough_in_each_western_code_page() {
    let names = "Hélène Reed, Anaïs Reed, Loïc Reed, Eugène Reed, Benoît Reed, Zoë Reed, Jörg Reed, \
        René Reed, José Reed, Ana Muñoz, Søren Reed, João Reed, François Reed, Niccolò Reed, Eva Weiß, \
        Eva Müller, Eva Schäfer, Åsa Reed, Émile Reed, Seán Reed, María Reed, Chloé Reed, Inês Reed";
    let mut misread = Vec::new();
    for name in names.split(", ") {
        for label in ["windows-1252", "macintosh", "cp850"] {
            // One letter can make a name in two code pages; then the guess must be said.
            let (found, is_said) = decoded(name, label);
            if found != name && (label == "windows-1252" || !is_said) {
                misread.push(format!("{label}: {found}"));
            }
        }
    }
    assert_eq!(misread, [""; 0]);
}

#[test]
fn a_few_names_are_enough_in_any_usual_code_page() {
    let mut misread = Vec::new();
    for (labels, names) in [
        (
            "windows-1252 macintosh cp850",
            "José Muñoz, María González, Andrés Peña",
        ),
        (
            "windows-1252 macintosh cp850",
            "Hélène Côté, François Noël, Søren Åberg",
        ),
        (
            "windows-1250 cp852",
            "Łukasz Wałęsa, Zofia Dąbrowska, Michał Wiśniewski",
        ),
        (
            "windows-1250 cp852",
            "Antonín Dvořák, Leoš Janáček, Bedřich Smetana",
        ),
        ("windows-1250", "Ana Kovačević, Željko Babić, Đuro Šimić"),
        ("windows-1250", "Ernő Dohnányi, Zoltán Kodály, Győző Szűcs"),
        ("windows-1254", "Şule Yılmaz, Çağla Öztürk, İpek Doğan"),
        ("windows-1257", "Jānis Bērziņš, Līga Kalniņa, Pēteris Vasks"),
        (
            "windows-1251 koi8-r ibm866",
            "Пётр Чайковский, Сергей Прокофьев, Анна Иванова",
        ),
        ("windows-1253", "Μίκης Θεοδωράκης, Μαρία Κάλλας"),
        ("windows-1255", "דוד כהן, שרה לוי, נועה מזרחי"),
        ("windows-1256", "محمد عبد الوهاب, فاطمة إبراهيم"),
        ("shift_jis", "武満 徹, 山田 耕筰, 佐藤 さくら"),
        ("gbk", "王小明, 张伟, 李娜, 刘洋"),
        ("euc-kr", "김민준, 이서연, 박지훈"),
    ] {
        for label in labels.split(' ') {
            let found = decoded(names, label).0;
            misread.extend((found != names).then(|| format!("{label}: {found}")));
        }
    }
    assert_eq!(misread, [""; 0]);
}

#[test]
fn a_name_that_two_code_pages_can_spell_is_never_spoilt_in_silence() {
    for (name, label) in [
        ("Ana Kovač", "windows-1250"),
        ("Ivo Babić", "windows-1250"),
        ("Ece Doğan", "windows-1254"),
        ("Rasa Petraitė", "windows-1257"),
    ] {
        let (found, is_said) = decoded(name, label);
        assert!(found == name || is_said, "{found}");
        let mut roster = Roster::from_bytes(&encoded(&list(name), label)).unwrap();
        roster.choose_encoding(label.parse().unwrap()).unwrap();
        let reading = roster.read_if_sure().unwrap();
        assert_eq!(
            (&*reading.pupils[1].name, reading.warnings().len()),
            (name, 0)
        );
    }
}

#[test]
fn letters_that_are_already_lost_are_pointed_at() {
    for name in ["Antonín Dvo?ák", "BÃ©la Reed", "Zo\u{FFFD} Reed"] {
        assert!(
            warnings(&list(name)).contains("lost or changed a letter"),
            "{name}"
        );
    }
    let mixed = [list("Béla Bartók, Leoš Janáček").as_bytes(), b"Zo\xEB Reed"].concat();
    assert_eq!(
        Roster::from_bytes(&mixed).unwrap().doubt(),
        Some(Doubt::Encoding)
    );
}

#[test]
fn names_that_only_one_code_page_spells_raise_nothing() {
    for (names, label) in [
        ("Łukasz Żółć, Małgorzata Wiśniewska", "windows-1250"),
        ("Jiří Dvořák, Tomáš Černý", "windows-1250"),
        ("Sean O’Brien", "windows-1252"),
    ] {
        assert_eq!(decoded(names, label), (names.to_owned(), false));
    }
}
