//! The worksheet's first page, as it will print.

use std::time::Duration;

use app::classroom::worksheet::{Side, WorksheetJobs, WorksheetSpec, clock_time};
use egui::{
    Align, Color32, ColorImage, Layout, Rect, TextureHandle, TextureOptions, Ui, UiBuilder, pos2,
    vec2,
};
use game::counted;

use crate::pixels::framed;
use crate::theme::palette;
use crate::widgets::{describe, problem, switches, within};

const BORDER_PX: f32 = 2.0;
const PADDING_PX: f32 = 10.0;
const FOOT_HEIGHT_PX: f32 = 52.0;
const FOOT_GAP_PX: f32 = 8.0;
const POLL_INTERVAL: Duration = Duration::from_millis(40);

#[derive(Default)]
pub(super) struct PreviewPane {
    side: Side,
    /// The picture and its caption, or why there is none.
    latest: Option<Result<(TextureHandle, String), String>>,
}

impl PreviewPane {
    pub(super) fn is_printable(&self) -> bool {
        !matches!(self.latest, Some(Err(_)))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, jobs: &mut WorksheetJobs, spec: &WorksheetSpec) {
        let (colours, room) = (palette(ui), ui.max_rect());
        framed(ui.painter(), room, BORDER_PX, colours.outline, colours.well);
        let foot_top = room.bottom() - FOOT_HEIGHT_PX;
        let (above, foot) = room.shrink(PADDING_PX).split_top_bottom_at_y(foot_top);
        let paper = egui::Vec2::from(spec.options.paper.size());
        let size = paper * (above.size() / paper).min_elem();
        let sheet = Rect::from_center_size(above.center(), size);
        // Finer than the screen, so that staff lines stay even.
        let width_px = (2.0 * size.x * ui.pixels_per_point()) as u16;
        self.fetch(ui, jobs, spec, width_px);

        let foot = foot.with_min_y(foot.top() + FOOT_GAP_PX);
        let row = UiBuilder::new().max_rect(foot);
        let mut row = ui.new_child(row.layout(Layout::left_to_right(Align::Center)));
        let sides = [(Side::Questions, "Sheet"), (Side::Answers, "Key")];
        self.side = switches(&mut row, sides, |&it| it == self.side).unwrap_or(self.side);
        match &self.latest {
            Some(Ok((picture, caption))) => {
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                (ui.painter()).image(picture.id(), sheet, whole, Color32::WHITE);
                describe(ui, sheet, "A picture of the first page");
                row.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(caption));
            }
            Some(Err(why)) => {
                let middle = above.shrink2(vec2(2.0 * PADDING_PX, size.y / 3.0));
                within(ui, middle, |ui| problem(ui, why));
            }
            None => {}
        }
    }

    fn fetch(&mut self, ui: &Ui, jobs: &mut WorksheetJobs, spec: &WorksheetSpec, width_px: u16) {
        jobs.start_preview(spec, self.side, width_px);
        if let Some(news) = jobs.preview.poll() {
            self.latest = Some(news.map_err(|error| error.to_string()).map(|preview| {
                let (picture, pages) = (preview.picture, preview.pages);
                let image = ColorImage::from_rgba_premultiplied(picture.size, &picture.rgba);
                let texture = ui.load_texture("worksheet", image, TextureOptions::LINEAR);
                let pages = counted(pages, "page");
                let length = clock_time(preview.duration);
                (texture, format!("{pages}, {length} of audio"))
            }));
            ui.request_repaint();
        }
        if jobs.preview.is_pending() {
            ui.request_repaint_after(POLL_INTERVAL);
        }
    }
}
