//! The pages of worksheets in bars, as pictures.

use std::collections::BTreeMap;
use std::ops::Range;

use app::classroom::worksheet::{Preview, PreviewPage, Side, WorksheetJobs, WorksheetSpec};
use app::{Paper, QuestionSet, Settings};
use game::TopicLevel;
use game::drill::Recipe;
use game::piece::Form;
use game::quiz::{SheetKeys, WrittenQuestions};
use game::topic::{Level, Topic};
use support::Rig;

/// Beside the printed part of a page, and under it, in points.
const MARGIN: f32 = 40.0;
const FOOT: f32 = 46.0;

fn spec(level: &Level, count: usize, seed: u64) -> WorksheetSpec {
    let topic_level = TopicLevel {
        topic: level.topic,
        level: level.number,
    };
    WorksheetSpec::new(
        QuestionSet::Level { topic_level, count },
        seed,
        &Settings::default(),
    )
}

/// At a pixel to a point.
fn page(jobs: &mut WorksheetJobs, spec: &WorksheetSpec, side: Side, index: usize) -> Preview {
    let width = spec.options.paper.size()[0] as u16;
    jobs.start_preview(spec, PreviewPage { side, index }, width);
    loop {
        match jobs.preview.poll() {
            Some(preview) => return preview.unwrap(),
            None => std::thread::sleep(std::time::Duration::from_millis(1)),
        }
    }
}

fn pixels(page: &Preview, across: Range<f32>, down: Range<f32>) -> Vec<&[u8]> {
    let (picture, whole) = (&page.picture, |it: &Range<f32>| {
        it.start as usize..it.end as usize
    });
    let rows = picture.rgba.chunks(4 * picture.size[0]);
    let rows = rows.take(whole(&down).end).skip(whole(&down).start);
    let pixels = rows.flat_map(|row| {
        row.chunks(4)
            .take(whole(&across).end)
            .skip(whole(&across).start)
    });
    pixels.collect()
}

fn is_blank(pixels: &[&[u8]]) -> bool {
    pixels.iter().all(|it| it[1] > 250)
}

#[test]
fn the_first_and_fullest_levels_keep_to_their_cells_and_only_the_key_has_red_ink() {
    let mut rig = Rig::new();
    let mut jobs = WorksheetJobs::new(&rig.session().platform);
    let topics = Topic::all().filter(|it| it.is_in_bars() && it.suits_a_room());
    let is_tried = |it: &Level| it.number == 1 || it.number + 3 > it.topic.level_count();
    for level in topics.flat_map(Topic::levels).filter(is_tried) {
        let mut spec = spec(&level, 3, level.number.into());
        spec.options.paper = Paper::ALL[usize::from(level.number % 2)];
        // The widest signatures.
        spec.options.keys = "F#,Db,Eb".parse().unwrap();
        let [width, height] = spec.options.paper.size();
        let (mut index, mut pages) = (0, 1);
        while index < pages {
            let [sheet, key] =
                [Side::Questions, Side::Answers].map(|it| page(&mut jobs, &spec, it, index));
            assert_eq!(sheet.questions, key.questions, "page for page");
            for (page, is_key) in [(&sheet, false), (&key, true)] {
                for across in [0.0..MARGIN, width - MARGIN..width] {
                    assert!(is_blank(&pixels(page, across, 0.0..height)), "{level:?}");
                }
                for question in &page.questions {
                    let [top, bottom] = question.down.map(|it| it * height);
                    assert!(bottom <= height - FOOT + 0.01, "{level:?}");
                    assert!(
                        is_blank(&pixels(page, 0.0..width, bottom - 7.0..bottom - 3.0)),
                        "{level:?}"
                    );
                    let cell = pixels(page, 0.0..width, top..bottom);
                    let has_red = cell.iter().any(|it| it[0].saturating_sub(it[1]) > 60);
                    let is_given = Recipe::from(&level).form() == Some(Form::TapAtSight)
                        || level.topic.is_sung();
                    assert_eq!(has_red, is_key && !is_given, "{level:?}");
                }
            }
            (index, pages) = (index + 1, sheet.pages);
        }
    }
}

#[test]
fn sheets_that_give_the_same_look_the_same_whatever_their_answers() {
    let mut rig = Rig::new();
    let mut jobs = WorksheetJobs::new(&rig.session().platform);
    let keys: SheetKeys = "C".parse().unwrap();
    for (topic, number) in [
        (Topic::METRES, 8),
        (Topic::RHYTHMS, 5),
        (Topic::RHYTHM_DICTATION, 4),
        (Topic::CHANGES, 5),
        (Topic::DICTATION, 4),
        (Topic::TWO_PART, 7),
    ] {
        let level = topic.level(number).unwrap();
        let mut recipe = Recipe::from(&level);
        keys.restrict(&mut recipe);
        let (mut by_given, mut compared) = (BTreeMap::new(), 0);
        for seed in 0..12 {
            let mut spec = spec(&level, 1, seed);
            spec.options.keys = keys;
            let questions = WrittenQuestions::new(&recipe, 1, seed, 0);
            let given = format!("{:?}", questions.first_piece().unwrap().given());
            let [width, height] = spec.options.paper.size();
            let sheet = page(&mut jobs, &spec, Side::Questions, 0);
            let shown = pixels(&sheet, 0.0..width, 0.0..height - FOOT).concat();
            if let Some(earlier) = by_given.insert(given, shown.clone()) {
                assert!(earlier == shown, "{topic}, set {seed}");
                compared += 1;
            }
        }
        assert!(compared >= 2, "{topic}");
    }
}
