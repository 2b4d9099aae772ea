//! Words by which a row is known to be no pupil's. Those that are also common names are left out.

use super::lookup::Words;

/// Labels of the row, or headings of the column, that gives full marks.
pub(crate) static POINTS: Words = Words::new(
    "Points Possible, Points, Max Points, Maximum, Maximum grade, Maximum points, Max score, Max marks, \
     Full marks, Out of, Punkte, Mögliche Punkte, Bestwertung, Puntos, Puntos posibles, \
     Calificación máxima, Points possibles, Note maximale, Pontos, Pontos possíveis, Nota máxima, Punti, \
     Punti possibili, Voto massimo, Punten, Mogelijke punten, Maximumcijfer, Poäng, Poeng, Pisteet, \
     Punkty, Puan, Баллы, 点数, 配点, 分数, 점수",
);

pub(crate) static TOTALS: Words = Words::new(
    "Total, Totals, Subtotal, Totale, Totaal, Totalt, Gesamt, Insgesamt, Kurs gesamt, Razem, Celkem, \
     Yhteensä, Toplam, Итого, Итоговая, Всего, 合計, 合计, 합계",
);

pub(crate) static SUMMARIES: Words = Words::new(
    "Date, Due date, Sum, Count, Average, Class average, Overall average, Mean, Median, \
     Highest, Lowest, Minimum, Datum, Summe, \
     Anzahl, Durchschnitt, Moyenne, Moyenne de la classe, Mittelwert, Effectif, \
     Fecha, Promedio, Media, Data, Gemiddelde, Дата, 日付",
);

/// Names, except right after another summary.
pub(crate) static EXTREMES: Words = Words::new("Max, Min, High, Low, Best, Mode");

/// A line that has one of these is a title or a footer.
pub(crate) static LABELS: Words = Words::new(
    "Teacher, Teachers, Tutor, Staff, Room, Subject, Term, Class, School, Academy, Department, Roster, \
     Register, Report, Pupils, Students, Printed, Exported, Generated, Created, Updated, Signed, \
     Signature, Confidential, Group, Team, Choir, Boys, Girls, Gruppe, Groupe, Grupo, Gruppo, Groep, \
     Total, Lehrer, Lehrerin, Lehrkraft, Klassenlehrer, Raum, Fach, Klasse, \
     Klassenliste, Schule, Schuljahr, Gedruckt, Erstellt, Unterschrift, Gesamt, Professeur, Enseignant, \
     Classe, École, Collège, Élèves, Imprimé, Profesor, Profesora, Docente, Aula, Clase, Colegio, \
     Alumnos, Estudiantes, Impreso, Generado, Turma, Escola, Alunos, Impresso, Scuola, Alunni, Stampato, \
     Docent, Leerlingen, Afgedrukt, Учитель, Класс",
);

/// Those of them that people are called too.
pub(crate) static LABELS_AND_NAMES: Words = Words::new("Tutor, Staff, Lehrer, Raum, Fach, Aula");

/// A line of only these heads a group.
pub(crate) static GROUPS: Words = Words::new(
    "Boys, Girls, Male, Males, Female, Females, Men, Women, Group, Set, Team, Table, Row, Year, Form, \
     Grade, Period, Section, Juniors, Seniors, Beginners, Intermediate, Advanced, Absent, Others, Choir, \
     Orchestra, Sopranos, Altos, Tenors, Basses, Strings, Woodwind, Woodwinds, Percussion, Violins, \
     Jungen, Mädchen, Buben, Gruppe, Garçons, Filles, Groupe, Chicos, Chicas, Niños, Niñas, Varones, \
     Hombres, Mujeres, Grupo, Meninos, Meninas, Rapazes, Raparigas, Ragazzi, Ragazze, Maschi, Femmine, \
     Gruppo, Jongens, Meisjes, Groep, Pojkar, Flickor, Gutter, Jenter, Drenge, Piger, Pojat, Tytöt, \
     Chłopcy, Dziewczęta, Grupa, Мальчики, Девочки, Группа, 男子, 女子, 男生, 女生",
);

/// These head a group if they stand alone among whole names.
pub(crate) static VOICES: Words =
    Words::new("Soprano, Sopran, Mezzo, Alto, Alt, Tenor, Baritone, Bass, Brass");

pub(crate) static HONORIFICS: Words =
    Words::new("Mr, Mrs, Ms, Miss, Mx, Dr, Prof, Herr, Frau, Mme, Mlle, Sra, Srta");

/// In lower case these are part of a name.
pub(crate) static PARTICLES: Words = Words::new(
    "de, del, della, di, da, das, do, dos, du, d, la, las, le, los, van, von, der, den, ten, ter, zu, af, \
     y, e, i, al, el, bin, bint, binti, ibn, ben, ap, t, dal, dalla, degli, dei, dela, delos, dem, des, \
     het, op, binte, bte, s/o, d/o, a/l, a/p, ul, ur, mac, ní, ó, oğlu, qizi, kyzy, uulu",
);

/// In lower case these are part of a sentence.
pub(crate) static JOINING: Words = Words::new(
    "the, of, by, in, on, for, from, is, are, not, to, at, und, für, vom, am, nicht, par, pour, por, para, per",
);

/// What people type where there is no id.
pub(crate) static NO_ID: Words =
    Words::new("n/a, none, null, nan, tbc, tbd, tba, new, unknown, pending, neu, keine");

pub(crate) static PUPILS: Words = Words::new(
    "Student, Students, Pupil, Learner, Member, StudentEnrollment, Schüler, Schülerin, Teilnehmer, \
     Teilnehmerin, Élève, Étudiant, Étudiante, Estudiante, Alumno, Alumna, Estudante, Aluno, Aluna, \
     Studente, Alunno, Leerling, Cursist, Elev, Opiskelija, Uczeń, Студент, Ученик, 学生, 生徒",
);

pub(crate) static STAFF: Words = Words::new(
    "Teacher, Instructor, TA, Assistant, Tutor, Lecturer, Professor, Faculty, Staff, Observer, Designer, \
     Builder, Grader, Manager, Owner, Admin, Administrator, Creator, Parent, Guardian, Guest, Mentor, \
     Editingteacher, TeacherEnrollment, TaEnrollment, ObserverEnrollment, DesignerEnrollment, \
     StudentViewEnrollment, Lehrer, Lehrerin, Lehrkraft, Trainer, Trainerin, Dozent, Kursleiter, \
     Beobachter, Eltern, Enseignant, Enseignante, Professeur, Observateur, Gestionnaire, Profesor, \
     Profesora, Professora, Docente, Maestro, Observador, Padre, Madre, Genitore, Ouder, \
     Coach, Insegnante, Osservatore, Docent, Leraar, \
     Lärare, Lærer, Opettaja, Nauczyciel, Учитель, Преподаватель, 教師, 教师",
);

/// The pupil that a system adds so that a teacher can see the course as one.
pub(crate) static TEST_STUDENTS: Words = Words::new(
    "Test Student, Demo Student, ZZDemo Student, ZZDemo ZZStudent, \
     Estudiante de prueba, Alumno de prueba, \
     Aluno de teste, Aluno do teste, Étudiant test, Élève test, Testteilnehmer, Teststudent, Testschüler, \
     Studente di prova, Testcursist, Testelev",
);
