//! The rating over time, and the days practised.

use app::{date_of, day_of};
use egui::{FontId, RichText, Role, Sense, Sides, Ui, WidgetInfo, vec2};
use egui_plot::{
    AxisHints, Bar, BarChart, GridInput, GridMark, HoverPosition, Line, Plot, PlotUi, Points,
};
use game::counted;
use game::learner::{Day, Learner, Tally};
use game::topic::Topic;

use crate::dates;
use crate::theme::{bold, palette};
use crate::widgets::heading;

/// Points between two dates on an axis.
const DATE_WIDTH_PX: f32 = 68.0;
/// And between two values.
const VALUE_HEIGHT_PX: f32 = 45.0;
/// Dates more than this many days apart are given as months, with their years.
const LONGEST_MONTH_DAYS: f64 = 31.0;
const HALF_A_YEAR: Day = 183;
/// Beyond this many days, a dot for each would hide the line.
const MOST_DOTS: usize = 30;

pub(super) fn rating(ui: &mut Ui, learner: &Learner, topic: Topic) {
    let colours = palette(ui);
    let history = learner.history(topic);
    let points: Vec<_> = history.map(|(day, it)| (day, it.points())).collect();
    let (Some(&(first_day, first)), Some(&(last_day, _))) = (points.first(), points.last()) else {
        return;
    };
    let now = learner.rating(topic).points();
    // The caption has room for the day or the year, but not for both.
    let since = match day_of(dates::today(ui)) - first_day {
        ..HALF_A_YEAR => dates::short(date_of(first_day)),
        _ => dates::month(date_of(first_day)),
    };
    let change = match now - first {
        _ if first_day == last_day => "a point for each day".to_owned(),
        change @ 0.. => format!("+{change} since {since}"),
        change => format!("−{} since {since}", -change),
    };
    title(ui, "Rating", &now.to_string());
    let (level, levels) = (learner.level(topic), topic.level_count());
    caption(ui, &format!("Level {level} of {levels}, {change}"));

    let ratings = || points.iter().map(|&(_, rating)| f64::from(rating));
    let low = ratings().fold(f64::MAX, f64::min);
    let high = ratings().fold(f64::MIN, f64::max);
    let margin = ((high - low) * 0.12).max(30.0);
    let dots: Vec<_> = (points.iter())
        .map(|&(day, rating)| [f64::from(day), f64::from(rating)])
        .collect();
    let chart = Chart {
        label: format!("{} rating over time: {now}, {change}", topic.name()),
        days: [first_day.min(last_day - 6), last_day],
        values: [low - margin, high + margin],
    };
    chart.show(ui, |plot| {
        let line = Line::new("", dots.clone()).color(colours.cool).width(2.5);
        plot.line(line.fill((low - margin) as f32).fill_alpha(0.12));
        if dots.len() <= MOST_DOTS {
            let all = Points::new("", dots.clone());
            plot.points(all.color(colours.cool).radius(3.0));
        }
        let latest = dots[dots.len() - 1..].to_vec();
        plot.points(Points::new("", latest).color(colours.accent).radius(4.5));
    });
}

pub(super) fn days(ui: &mut Ui, learner: &Learner) {
    let (colours, today) = (palette(ui), day_of(dates::today(ui)));
    title(ui, "Practice", &counted(learner.days().len(), "day"));
    // After a long break, the last weeks of practice say more than empty ones.
    let last_practised = learner.days().next_back().map_or(today, |(day, _)| day);
    let span = if ui.available_width() > 340.0 { 42 } else { 28 };
    let last = today.clamp(last_practised, last_practised + span / 2);
    let shown: Vec<_> = learner.days().filter(|it| it.0 > last - span).collect();
    let total = |sum: Tally, (_, day): &(Day, Tally)| Tally {
        right: sum.right.saturating_add(day.right),
        asked: sum.asked.saturating_add(day.asked),
    };
    let right = shown.iter().fold(Tally::default(), total).share();
    let right = format!("{:.0}% right", right.unwrap_or(0.0) * 100.0);
    let summary = match learner.streak(today) {
        0 | 1 => format!("Answers a day, {right}"),
        streak => format!("{streak} days in a row, {right}"),
    };
    caption(ui, &summary);

    let most = shown.iter().map(|(_, it)| it.asked).max().unwrap_or(0);
    let practised = counted(shown.len(), "day");
    let chart = Chart {
        label: format!("Answers a day: {practised} of {span} practised. {summary}"),
        days: [last - span + 1, last],
        values: [0.0, f64::from(most.max(10)) * 1.1],
    };
    let bar = |&(day, Tally { right, asked }): &(Day, Tally)| {
        let colour = match day == today {
            true => colours.accent,
            false => colours.good,
        };
        let date = dates::plain(date_of(day), date_of(today));
        Bar::new(day.into(), asked.into())
            .name(format!("{date}: {right} of {asked} right"))
            .width(0.72)
            .fill(colour)
            .stroke((0.0, colour))
    };
    let bars = BarChart::new("", shown.iter().map(bar).collect());
    let bars = bars.element_formatter(Box::new(|bar, _| bar.name.clone()));
    chart.show(ui, |plot| plot.bar_chart(bars));
}

fn title(ui: &mut Ui, name: &str, figure: &str) {
    let figure = RichText::new(figure).font(bold(20.0));
    let sides = Sides::new().height(22.0).shrink_left();
    sides.show(ui, |ui| heading(ui, name, 16.0), |ui| ui.label(figure));
}

fn caption(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text).size(13.0).weak()).truncate());
}

/// A fixed view of some days, which fills the room that is left.
struct Chart {
    label: String,
    days: [Day; 2],
    values: [f64; 2],
}

impl Chart {
    fn show(self, ui: &mut Ui, contents: impl FnOnce(&mut PlotUi<'_>)) {
        ui.add_space(3.0);
        let ([first, last], [low, high]) = (self.days.map(f64::from), self.values);
        let (colours, size) = (palette(ui), ui.available_size());
        let margin = ((last - first) * 0.03).max(0.7);
        let weeks = (last - first) / 7.0 / f64::from(size.x / DATE_WIDTH_PX - 1.0).max(1.0);
        let weeks = if weeks < 0.5 { weeks } else { weeks.ceil() };
        let date_step = (weeks * 7.0).ceil();
        // Dates count back from the end, starting far enough in for the label to fit.
        let newest = last - (date_step * 0.4).floor();
        let value_step = round_step((high - low) / f64::from(size.y / VALUE_HEIGHT_PX).max(2.0));
        let today = dates::today(ui);
        let hover = |position: &HoverPosition<'_>| match position {
            HoverPosition::NearDataPoint { position, .. } => {
                let date = dates::plain(date_of(position.x as Day), today);
                Some(format!("{date}: {:.0}", position.y))
            }
            HoverPosition::Elsewhere { .. } => None,
        };
        let font = FontId::proportional(12.0);
        let days = AxisHints::new_x().tick_label_font(font.clone());
        let date = match date_step > LONGEST_MONTH_DAYS {
            true => dates::month,
            false => dates::short,
        };
        let days = days.formatter(move |mark, _| date(date_of(mark.value as Day)));
        let values = AxisHints::new_y().tick_label_font(font);
        let values = values.formatter(|mark, _| format!("{:.0}", mark.value));
        // A plot remembers its view by its id, so another view needs another id.
        let plot = Plot::new((self.days, self.values.map(f64::to_bits)))
            .sense(Sense::hover())
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_axis_zoom_drag(false)
            .allow_boxed_zoom(false)
            .show_crosshair(false)
            .min_size(vec2(0.0, 0.0))
            .set_margin_fraction(vec2(0.0, 0.0))
            .default_x_bounds(first - margin, last + margin)
            .default_y_bounds(low, high)
            .show_grid([false, true])
            .grid_color(colours.outline)
            .x_grid_spacer(move |view| marks(&view, newest, date_step))
            .y_grid_spacer(move |view| marks(&view, 0.0, value_step))
            .custom_x_axes(vec![days])
            .custom_y_axes(vec![values])
            .label_formatter(hover);
        let response = plot.show(ui, contents).response;
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.label));
    }
}

/// Marks `step` apart, one of them at `origin`.
fn marks(view: &GridInput, origin: f64, step: f64) -> Vec<GridMark> {
    let (low, high) = view.bounds;
    let first = ((low - origin) / step).ceil() as i32;
    let values = (first..).map(|count| origin + f64::from(count) * step);
    // egui_plot fades the marks of a small step, and these are all wanted.
    let step_size = (high - low) * 10.0;
    let mark = |value| GridMark { value, step_size };
    values.take_while(|&it| it <= high).map(mark).collect()
}

/// The least of 1, 2, 5, 10, 20 and so on that reaches `step`.
fn round_step(step: f64) -> f64 {
    let power = 10f64.powf(step.max(1.0).log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|it| it * power);
    steps.find(|&it| it >= step).unwrap_or(power * 10.0)
}
