//! What the words in a class list mean, in the languages that school systems export.

use unicode_normalization::UnicodeNormalization;

/// What a column's heading says that it holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Id(IdKind),
    Name,
    GivenName,
    FamilyName,
}

/// Best first: a school's own number outlives a course, a login and an address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum IdKind {
    School,
    Plain,
    /// May be no more than the rows counted off.
    Number,
    Login,
    Address,
}

const WORDS: [(Meaning, &str); 8] = [
    (
        Meaning::Id(IdKind::School),
        "SIS User ID, SIS ID, Student ID, Student Num, Student Number, Student No, Student Code, \
         ID number, Pupil ID, Pupil Number, Learner ID, Admission Number, Admission No, \
         Adno, UPN, Candidate Number, Roll Number, Roll No, Local ID, Schüler-ID, Schülernummer, \
         Matrikelnummer, ID-Nummer, Numéro d'identification, Numéro étudiant, Número de ID, \
         Matrícula, Matricola, Matricule, Leerlingnummer, Studentnummer, 学号, 学籍番号, 학번",
    ),
    (
        Meaning::Id(IdKind::Plain),
        "ID, User ID, Identifier, Identifiant, Kennung, Código, Codice, Код",
    ),
    (
        Meaning::Id(IdKind::Number),
        "Nr, No, Number, Num, Nummer, Numéro, N°, Номер, 番号",
    ),
    (
        Meaning::Id(IdKind::Login),
        "SIS Login ID, Login ID, Login, Username, Benutzername, Anmeldename",
    ),
    (
        Meaning::Id(IdKind::Address),
        "Email, Email address, Student email, Mail, E-Mail-Adresse, Adresse de courriel, Courriel, \
         Correo, Correo electrónico, Dirección de correo",
    ),
    (
        Meaning::Name,
        "Name, Names, Full name, Student, Students, Student name, Student names, Student full name, \
         Pupil, Pupils, Pupil name, Learner, Learner name, Display name, Participant, Last First, \
         Schüler, Schülerin, Schüler/in, Schülername, Nom, Nom complet, Élève, Nombre, \
         Nombre completo, Alumno, Estudiante, Nome, Nome completo, Aluno, Alunno, Naam, Leerling, \
         Namn, Navn, Elev, Imię i nazwisko, Uczeń, Ad Soyad, ФИО, Ученик, Ονοματεπώνυμο, 姓名, 氏名, \
         名前, 이름, 성명, الاسم, שם",
    ),
    (
        Meaning::GivenName,
        "First name, First, Given name, Given names, Forename, Forenames, Student first name, \
         Legal forename, Vorname, Prénom, Nombres, Voornaam, Förnamn, Fornavn, Etunimi, Imię, \
         Jméno, Ad, Имя, Ім'я, Όνομα, 名, שם פרטי",
    ),
    (
        Meaning::FamilyName,
        "Last name, Last, Surname, Family name, Student last name, Legal surname, Nachname, \
         Familienname, Nom de famille, Apellido, Apellidos, Apellido(s), Cognome, Sobrenome, \
         Apelido, Achternaam, Efternamn, Etternavn, Efternavn, Sukunimi, Nazwisko, Příjmení, Soyad, \
         Фамилия, Прізвище, Επώνυμο, 姓, שם משפחה",
    ),
];

const POINTS: &str = "Points Possible, Points, Max Points, Maximum, Out of, Punkte";
const SUMMARIES: &str = "Date, Due date, Total, Totals, Sum, Count, Average, Class average, \
                         Overall average, Mean, Median, Summe, Gesamt, Durchschnitt, Moyenne";

/// Only the letters and digits, in lower case and without accents.
pub(crate) fn fold(text: &str) -> String {
    let letters = text.nfkd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// The folded words of the lists above. Folding them costs more than a look-up, so it is done once.
pub(crate) struct Vocabulary {
    meanings: Vec<(String, Meaning)>,
    points: Vec<String>,
    summaries: Vec<String>,
}

impl Vocabulary {
    pub(crate) fn new() -> Self {
        let words = |list: &'static str| list.split(',').map(fold);
        let entries = |(meaning, list)| words(list).map(move |word| (word, meaning));
        Self {
            meanings: WORDS.into_iter().flat_map(entries).collect(),
            points: words(POINTS).collect(),
            summaries: words(SUMMARIES).collect(),
        }
    }

    pub(crate) fn meaning(&self, heading: &str) -> Option<Meaning> {
        let heading = fold(&heading.replace('#', "number"));
        let known = self.meanings.iter().find(|(word, _)| *word == heading);
        known.map(|(_, meaning)| *meaning)
    }

    /// Whether this labels the row that gives each assignment's points.
    pub(crate) fn is_points(&self, label: &str) -> bool {
        self.points.contains(&fold(label))
    }

    /// Whether this labels a row of points, dates or totals, such as `Total: 28`.
    pub(crate) fn is_summary(&self, label: &str) -> bool {
        let label = label.trim_end_matches(|c: char| !c.is_alphabetic());
        self.is_points(label) || self.summaries.contains(&fold(label))
    }
}
