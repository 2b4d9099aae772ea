//! What a column's heading says that it holds.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::lookup::{LONGEST, Words, lookup_key, words_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Meaning {
    Id(IdKind),
    Name,
    GivenName,
    FamilyName(Part),
    /// Whether the row is a pupil's or a teacher's.
    Position,
    Mark,
    /// Anything else that is known to be neither a pupil's name nor an id.
    Detail,
}

/// Best first: a school's own number outlives a course, a login and an address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum IdKind {
    School,
    Plain,
    /// May be no more than the rows counted off.
    Number,
    Login,
    Address,
}

/// Of a family name, in the order in which they are said.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Part {
    Prefix,
    First,
    Second,
}

/// Where a heading stands twice, the first counts.
const HEADINGS: [(Meaning, &str); 13] = [
    (
        Meaning::Id(IdKind::School),
        "SIS User ID, SIS ID, Student ID, Student Num, Student Number, Student No, Student Code, \
         ID number, ID No, Pupil ID, Pupil Number, Learner ID, Admission Number, Admission No, \
         Adno, Adm No, UPN, Candidate Number, Roll Number, Roll No, Local ID, OrgDefinedId, \
         Registration Number, Reg No, Schüler-ID, Schülernummer, Schüler-Nr, Matrikelnummer, \
         ID-Nummer, Numéro d'identification, Numéro étudiant, Número de ID, Número ID, \
         Número de identificação, Número de identificación, DNI, Matrícula, Matricola, Matricule, \
         Codice identificativo, Leerlingnummer, Studentnummer, Elevnummer, Tunnistenumero, \
         Numer ID, Numer indeksu, Öğrenci No, Okul No, Индивидуальный номер, 学号, 學號, \
         学籍番号, IDナンバー, 학번, sourcedId, SID, Enrolment No, Enrollment No, INE, NIA, NIS, NISN, \
         Personnummer, Elevnr, Opiskelijanumero, Oppilasnumero, Isikukood, Numer ucznia, Nr matricol, \
         Mã học sinh, MSSV, ΑΜ, Αριθμός μητρώου, ת.ז, תעודת זהות, รหัสนักเรียน, เลขประจำตัว",
    ),
    (
        Meaning::Id(IdKind::Plain),
        "ID, User ID, Identifier, Identifiant, Identificador, Kennung, Código, Codice, Код",
    ),
    (
        Meaning::Id(IdKind::Number),
        "Nr, No, Number, Num, Nummer, Numéro, N°, Lfd Nr, Lp, S No, Sl No, Sr No, Row, Номер, \
         番号, 出席番号, 序号, 번호",
    ),
    (
        Meaning::Id(IdKind::Login),
        "SIS Login ID, Login ID, Login, Username, Benutzername, Anmeldename, Nom d'utilisateur, \
         Nombre de usuario, Usuario, Nome de usuário, Nome de utilizador, Nome utente, \
         Gebruikersnaam, Användarnamn, Brukernavn, Логин",
    ),
    (
        Meaning::Id(IdKind::Address),
        "Email, Mail, Courriel, Correo, Correu, Adreça electrònica, E-post, E-postadress, \
         E-posta, Sähköposti, Sähköpostiosoite, Mailadres, Emailadres, Mailadresse, Почта, \
         Почты, メールアドレス, 电子邮件, 邮箱, 이메일",
    ),
    (
        Meaning::Name,
        "Name, Names, Full name, Student, Students, Student name, Pupil, Pupils, Pupil name, \
         Learner, Display name, Participant, Child, Last First, Schüler, Schülerin, Schüler/in, \
         Schülername, Namen, Vollständiger Name, Nom, Noms, Nom complet, Élève, Étudiant, Nombre, \
         Nombre completo, Nombre y apellidos, Apellidos y nombre, Apellidos y nombres, Alumno, \
         Alumno/a, Alumnos, Alumne, Estudiante, Estudante, Nome, Nome completo, Cognome e nome, \
         Nome e cognome, Nominativo, Aluno, Alunno, Studente, Naam, Volledige naam, Leerling, \
         Namn, Fullständigt namn, Navn, Fullt navn, Fulde navn, Nimi, Koko nimi, Elev, Oppilas, \
         Imię i nazwisko, Nazwisko i imię, Uczeń, Celé jméno, Név, Teljes név, Nume, Ad Soyad, \
         Adı Soyadı, Họ và tên, Họ tên, Nama, ФИО, ПІБ, Полное имя, Ученик, Ονοματεπώνυμο, 姓名, \
         氏名, 名前, 이름, 성명, الاسم, اسم الطالب, שם, שם מלא, नाम, ชื่อ, Numele și prenumele, \
         Nume și prenume, Nama siswa, Nama murid, Nama pelajar, Nama lengkap, Jina la mwanafunzi, \
         نام و نام خانوادگی, छात्र का नाम, ชื่อ-สกุล, ชื่อ-นามสกุล, 学生姓名, 學生姓名, What is your name, \
         Nama peserta didik",
    ),
    (
        Meaning::GivenName,
        "First name, First names, First, Given name, Given names, Given, Forename, Forenames, \
         Vorname, Vornamen, Prénom, Prénoms, Nombres, Nombre(s), Nombre de pila, Primeiro nome, \
         Nome próprio, Voornaam, Roepnaam, Förnamn, Fornavn, Etunimi, Eesnimi, Imię, Imiona, \
         Jméno, Křestní jméno, Meno, Ime, Keresztnév, Utónév, Prenume, Vardas, Ad, Adı, Tên, \
         Nama depan, Имя, Ім'я, Όνομα, 名, الاسم الأول, שם פרטי, FName, Rufname, Enw cyntaf",
    ),
    (
        Meaning::FamilyName(Part::Prefix),
        "Tussenvoegsel, Tussenvoegsels, Voorvoegsel, Voorvoegsels, Namenszusatz",
    ),
    (
        Meaning::FamilyName(Part::First),
        "Last name, Last, Surname, Surnames, Family name, Family, First surname, Nachname, \
         Familienname, Zuname, Nom de famille, Apellido, Apellidos, Apellido paterno, Paterno, \
         Surname 1, Last name 1, Apellido 1, Cognom 1, \
         Primer apellido, Cognom, Cognoms, Primer cognom, Cognome, Sobrenome, Apelido, Apelidos, \
         Último nome, Achternaam, Efternamn, Etternavn, Efternavn, Sukunimi, Perekonnanimi, \
         Nazwisko, Příjmení, Priezvisko, Prezime, Priimek, Vezetéknév, Nume de familie, Pavardė, \
         Soyad, Soyadı, Họ, Nama belakang, Фамилия, Прізвище, Επώνυμο, Επίθετο, 姓, 성, \
         اسم العائلة, שם משפחה, LName, Cyfenw, Họ đệm, Họ và tên đệm, นามสกุล",
    ),
    (
        Meaning::FamilyName(Part::Second),
        "Second surname, Second last name, Surname 2, Last name 2, Apellido materno, Materno, \
         Segundo apellido, Apellido 2, 2º apellido, Segon cognom, Cognom 2, 2n cognom, \
         Segundo apelido",
    ),
    (
        Meaning::Position,
        "Role, Roles, Course role, Role name, User type, Enrollment type, Enrolment type, Rolle, \
         Rollen, Rol, Ruolo, Ruoli, Papel, Papéis, Função, Rola, Rooli, Роль, Роли, 角色, ロール",
    ),
    (
        Meaning::Mark,
        "Mark, Marks, Score, Grade, Points, Result, Percent, Total, Note, Punkte, Bewertung, Nota, \
         Puntos, Calificación, Voto, Cijfer, Ocena, Оценка",
    ),
    (
        Meaning::Detail,
        "Section, Institution, Department, Group, Groups, Class, Form, Year, House, Room, Homeroom, \
         Period, Course, Subject, Status, Suspended, Integration ID, Root Account, Last Access, \
         Availability, Last downloaded from this course, Middle name, Middle, Preferred name, \
         Nickname, Known as, Gender, Sex, Age, Date, Birthday, Born, Date of birth, Birth date, DOB, \
         Address, Postcode, Zip, City, Phone, Telephone, Mobile, Tel, Locker, Seat, Instrument, Voice, \
         Part, Notes, Comment, Comments, Remarks, Klasse, Gruppe, Geb, Geburtsdatum, Geburtstag, \
         Geschlecht, Telefon, Bemerkung, Classe, Groupe, Date de naissance, Sexe, Téléphone, Curso, \
         Grupo, Clase, Turma, Fecha de nacimiento, Data de nascimento, Data di nascita, Sexo, \
         Teléfono, Instrumento, Strumento, Klas, Geboortedatum, Класс, Отчество, Дата рождения",
    ),
];

static MEANINGS: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| {
    let keys = |list: &'static str| list.split(',').map(lookup_key);
    let entries = |&(meaning, list)| keys(list).map(move |key| (key, meaning));
    HEADINGS.iter().rev().flat_map(entries).collect()
});

/// Words that a heading can have without meaning something else.
static ABOUT_PUPILS: Words = Words::new(
    "Student, Students, Pupil, Pupils, Learner, Child, Schüler, Schülers, Schülerin, Élève, Étudiant, \
     Alumno, Alumna, Estudiante, Aluno, Estudante, Alunno, Studente, Leerling",
);
static FILLER: Words = Words::new(
    "s, of, the, Legal, Official, Ap, des, der, de, del, do, du, l, d, dell, dello, van",
);
static OTHER_PEOPLE: Words = Words::new(
    "Parent, Parents, Guardian, Guardians, Carer, Mother, Father, Contact, Emergency, Teacher, Tutor, \
     Marker, Eltern, Mutter, Vater, Erziehungsberechtigte, Lehrer, Lehrkraft, Responsable, Mère, Père, \
     Padre, Padres, Madre, Apoderado, Profesor, Responsável, Genitore, Ouder, Ouders, Родитель",
);

/// Whether a heading speaks of a parent or a teacher.
pub(crate) fn is_about_others(heading: &str) -> bool {
    OTHER_PEOPLE.is_in(heading)
}

impl Meaning {
    pub(crate) fn of(heading: &str) -> Option<Self> {
        let heading = &heading[..heading.floor_char_boundary(LONGEST)];
        if let Some(meaning) = Self::exactly(heading) {
            return Some(meaning);
        }
        if is_about_others(heading) {
            return Some(Self::Detail);
        }
        // A number in brackets, or a colon, belongs to an assignment.
        let (heading, aside) = heading.split_once(['(', '（']).unwrap_or((heading, ""));
        if aside.contains(char::is_numeric) || heading.trim_end_matches(':').contains(':') {
            return None;
        }
        let heading = heading.replace('#', " number ");
        let address = Self::Id(IdKind::Address);
        Self::of_main_words(&heading)
            .or_else(|| Self::of_pair(&heading))
            .or_else(|| (words_of(&heading).filter_map(Self::exactly)).find(|&it| it == address))
    }

    /// Only if the whole heading is a known one.
    pub(crate) fn exactly(heading: &str) -> Option<Self> {
        let key = lookup_key(&heading.replace('#', "number").replace('№', "no"));
        MEANINGS.get(&key).copied()
    }

    pub(crate) fn heads_name_or_id(heading: &str) -> bool {
        Self::exactly(heading).is_some_and(Self::identifies)
    }

    /// `Name of pupil`, `Student's legal surname`, `Name 7B`.
    fn of_main_words(heading: &str) -> Option<Self> {
        let is_main = |word: &&str| !ABOUT_PUPILS.has(word) && !FILLER.has(word);
        let (numbers, words): (Vec<_>, Vec<_>) =
            (words_of(heading).filter(is_main)).partition(|it| it.starts_with(char::is_numeric));
        match Self::exactly(heading).or_else(|| Self::exactly(&words.concat()))? {
            meaning if !numbers.is_empty() && !meaning.is_name() => None,
            Self::Id(IdKind::Plain | IdKind::Number) if ABOUT_PUPILS.is_in(heading) => {
                Some(Self::Id(IdKind::School))
            }
            meaning => Some(meaning),
        }
    }

    /// `Surname / Nom de famille` in two languages, or `Nom Prénom` for both parts of a name.
    fn of_pair(heading: &str) -> Option<Self> {
        let mut splits = heading.match_indices(['/', '|', ',', '&', ' ']);
        splits.find_map(|(at, sign)| {
            let after = heading[at + 1..].trim_start();
            let after_word = |word| after.strip_prefix(word);
            let after = (["and ", "et ", "und "].into_iter().find_map(after_word)).unwrap_or(after);
            let may_be_translated = sign == "/" && !heading.is_ascii();
            match [&heading[..at], after].map(Self::exactly) {
                [Some(a), Some(b)] if a == b => Some(a),
                [Some(Self::Id(a)), Some(Self::Id(b))] if sign != " " => Some(Self::Id(a.min(b))),
                [Some(part @ Self::FamilyName(_)), Some(Self::Name)] if sign == "/" => Some(part),
                [Some(a), Some(b)] if a.is_name() && b.is_name() => Some(Self::Name),
                [Some(one), None] | [None, Some(one)] if may_be_translated => Some(one),
                _ => None,
            }
        })
    }

    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::FamilyName(_))
    }

    /// Whether the column says who a pupil is.
    pub(crate) fn identifies(self) -> bool {
        self.is_name() || matches!(self, Self::Id(_))
    }
}
