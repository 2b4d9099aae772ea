//! The panel once a written answer is marked.

use egui::{Rect, Ui, vec2};
use game::input::Action;
use game::score::Length;
use game::work::Comparison;

use super::Panel;
use super::layout::WritingScreen;
use crate::comparison::{self, Focus, legend};
use crate::games::context::PlayContext;
use crate::games::drill::revealed::verdict_badge;
use crate::games::keys::cell;
use crate::handheld::TARGET_PX;
use crate::notation::SELECTED_INK;
use crate::theme::palette;
use crate::widgets::{Button, Room};

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    screen: &WritingScreen<'_>,
    panel: &Panel,
    comparison: &Comparison,
) {
    let (staff, colours, bars) = (screen.staff, palette(ui), comparison.below.bars);
    let Some(marked) = screen.drill.view.marked else {
        return;
    };
    panel.head(ui, verdict_badge(ui, marked), &comparison.summary());

    let (bar, heard) = (staff.bar, staff.heard);
    let mut room = Room::new(panel.sheet, 0.0);
    let turners = match comparison::is_whole_in(room.rest, comparison) {
        true => None,
        false if room.rest.aspect_ratio() > 1.5 => {
            let side = room.right(TARGET_PX);
            Some([-1.0, 1.0].map(|way| side.center() + vec2(0.0, way * 0.55 * TARGET_PX)))
        }
        false => {
            let below = room.bottom(TARGET_PX + 2.0);
            Some([-1.0, 1.0].map(|way| below.center() + vec2(way * 0.7 * TARGET_PX, 0.0)))
        }
    };
    let score = comparison::show(
        ui,
        room.rest,
        comparison,
        cx.naming,
        Some(Focus { bar, heard }),
    );
    let shown = score.bars();
    for (_, rect) in shown
        .iter()
        .filter(|it| bars.count > 1 && bars.bar_of(it.0) == bar)
    {
        let line = rect.with_min_y(rect.bottom() - 3.0);
        ui.painter().rect_filled(line, 0.0, SELECTED_INK);
    }
    let response = cell(
        ui,
        room.rest,
        &format!("Marks. {}", comparison.bar_in_words(bar, cx.naming)),
        true,
    );
    if let Some(spot) = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())
        .and_then(|it| score.spot(it))
    {
        cx.act(Action::Point(bars.bar_of(spot.place)));
        cx.act(Action::ReplayPart(bars.bar_of(spot.place)));
    }

    let bar_at = |it: Option<&(Length, Rect)>| it.map_or(0, |it| bars.bar_of(it.0));
    let before = bar_at(shown.first()).checked_sub(1);
    let after = Some(bar_at(shown.last()) + 1).filter(|&next| next < bars.count.into());
    let ways = [("◀", "Earlier bars", before), ("▶", "Later bars", after)];
    for ((sign, name, bar), middle) in ways.into_iter().zip(turners.into_iter().flatten()) {
        let place = Rect::from_center_size(middle, vec2(TARGET_PX, TARGET_PX));
        let button = ui.add_enabled_ui(bar.is_some(), |ui| Button::new(sign).show_at(ui, place));
        if let Some(bar) = bar.filter(|_| button.inner.clicked()) {
            cx.act(Action::Point(bar));
        }
        button.inner.accessible_name(name);
    }
    match marked.is_right() {
        true => panel.say(ui, "Every note is right.", colours.text),
        false => panel.say(ui, &legend(comparison), colours.text),
    }
}
