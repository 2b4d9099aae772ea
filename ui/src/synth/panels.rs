//! Which control stands where.

use app::{Session, Voice};
use dsp::{Arpeggio, FilterMode, Param, Patch};
use egui::{Align2, Color32, Rect, Ui, vec2};

use super::editor::Editor;
use super::knob::{Knob, caption};
use super::{Grid, plots, switches};
use crate::pixels::{fitted, framed, lettering, lettering_width, part};
use crate::theme::palette;
use crate::widgets::{describe, scope};

const TITLE_HEIGHT: f32 = 20.0;
const KNOB_HEIGHT: f32 = 76.0;
const BUTTON_HEIGHT: f32 = 28.0;

/// What stands in one column of a panel's bottom row.
enum Slot {
    Knob(Knob),
    Stack(Param),
    Toggles(&'static [Param]),
}

fn knob(param: Param, caption: &'static str, matters: bool) -> Slot {
    Slot::Knob(Knob {
        param,
        caption,
        matters,
    })
}

struct Panel {
    /// Under the title.
    inside: Rect,
    scale: f32,
    ink: Color32,
}

impl Panel {
    /// `remark` is shown beside the title.
    fn new(ui: &mut Ui, rect: Rect, scale: f32, title: &str, remark: &str, ink: Color32) -> Self {
        let colours = palette(ui.ctx());
        framed(ui.painter(), rect, 1.5, colours.outline, colours.panel);
        // Pixel lettering comes in steps of 8 points, and 8 is too small to read.
        let title_height = TITLE_HEIGHT * scale.max(1.0);
        let (top, inside) = rect
            .shrink2(vec2(6.0, 3.0) * scale)
            .split_top_bottom_at_y(rect.top() + 3.0 * scale + title_height);
        let line = part(top, [0.0, 1.0], [0.05, 0.87]);
        lettering(ui.painter(), title, line, Align2::LEFT_CENTER, ink);
        describe(ui, top, &format!("{title} {remark}"));
        if !remark.is_empty() {
            let title_width = lettering_width(title, line.height());
            let room = line.with_min_x(line.left() + title_width + 8.0);
            fitted(
                ui.painter(),
                remark,
                room,
                Align2::RIGHT_CENTER,
                colours.text,
            );
        }
        Self { inside, scale, ink }
    }

    fn knob_row(&self) -> Rect {
        self.inside
            .with_min_y((self.inside.bottom() - KNOB_HEIGHT * self.scale).max(self.inside.top()))
    }

    fn above_knobs(&self) -> Rect {
        self.inside
            .with_max_y(self.knob_row().top() - 4.0 * self.scale)
    }

    /// The room over the knobs, cut into a plot and a row of buttons.
    fn plot_and_buttons(&self) -> (Rect, Rect) {
        let room = self.above_knobs();
        let (plot, buttons) =
            room.split_top_bottom_at_y(room.bottom() - BUTTON_HEIGHT * self.scale);
        (
            plot.with_max_y(plot.bottom() - 3.0 * self.scale),
            buttons.expand2(vec2(1.0, 0.0)),
        )
    }

    fn slots(&self, ui: &Ui, editor: &mut Editor, slots: &[Slot]) {
        let share = |index: usize| index as f32 / slots.len() as f32;
        for (index, slot) in slots.iter().enumerate() {
            let rect = part(
                self.knob_row(),
                [share(index), share(index + 1)],
                [0.0, 1.0],
            );
            let buttons = part(rect, [0.06, 0.94], [0.22, 0.98]);
            match slot {
                Slot::Knob(knob) => knob.show(ui, rect, self.ink, editor),
                Slot::Stack(param) => {
                    caption(ui.painter(), rect, param.name());
                    switches::stack(ui, buttons, *param, self.ink, editor);
                }
                Slot::Toggles(params) => {
                    caption(ui.painter(), rect, "Mode");
                    for (&param, share) in params.iter().zip([[0.0, 0.5], [0.5, 1.0]]) {
                        switches::toggle(
                            ui,
                            part(buttons, [0.0, 1.0], share),
                            param,
                            self.ink,
                            editor,
                        );
                    }
                }
            }
        }
    }
}

pub(super) fn show(ui: &mut Ui, grid: &Grid, editor: &mut Editor, session: &Session) {
    let (colours, patch) = (palette(ui.ctx()), editor.patch);
    oscillator(ui, grid, editor);
    filter(ui, grid, editor);
    envelope(ui, grid, editor);

    let (has_second, has_vibrato) = (patch.sync || patch.ring, patch.vibrato_cents > 0.0);
    let has_arpeggio = patch.arpeggio != Arpeggio::Off;
    let mut panel = |rect, title, ink, slots: &[Slot]| {
        Panel::new(ui, rect, grid.scale, title, "", ink).slots(ui, editor, slots);
    };
    panel(
        grid.cell(1, 0, 3),
        "Oscillator 2",
        colours.accent,
        &[
            Slot::Toggles(&[Param::Sync, Param::Ring]),
            knob(Param::Interval, "Interval", has_second),
            knob(Param::IntervalEnvelope, "Envelope", has_second),
        ],
    );
    panel(
        grid.cell(1, 3, 3),
        "Vibrato",
        colours.bad,
        &[
            knob(Param::Vibrato, "Depth", true),
            knob(Param::VibratoRate, "Rate", has_vibrato),
            knob(Param::VibratoDelay, "Delay", has_vibrato),
        ],
    );
    panel(
        grid.cell(1, 6, 2),
        "Sweep",
        colours.bad,
        &[
            knob(Param::PitchSweep, "From", true),
            knob(
                Param::PitchSweepTime,
                "Time",
                patch.pitch_sweep_semitones != 0.0,
            ),
        ],
    );
    panel(
        grid.cell(1, 8, 4),
        "Output",
        colours.muted,
        &[
            knob(Param::Velocity, "Velocity", true),
            knob(Param::Tuning, "A4", true),
            knob(Param::Room, "Room", true),
            knob(Param::Volume, "Volume", true),
        ],
    );
    panel(
        grid.cell(2, 0, 6),
        "Playing",
        colours.muted,
        &[
            Slot::Toggles(&[Param::Mono]),
            knob(Param::Glide, "Glide", !has_arpeggio),
            Slot::Stack(Param::Arpeggio),
            knob(Param::ArpeggioFrames, "Frames", has_arpeggio),
            knob(Param::BendRange, "Bend", true),
        ],
    );

    let is_passed_over = session.settings().voice == Voice::OwnPatch && !patch.can_teach();
    let remark = if is_passed_over {
        "No clear pitch, so questions will use Keys"
    } else {
        ""
    };
    let panel = Panel::new(
        ui,
        grid.cell(2, 6, 6),
        grid.scale,
        "Scope",
        remark,
        colours.good,
    );
    scope(
        ui.painter(),
        panel
            .inside
            .with_max_y(panel.inside.bottom() - 3.0 * grid.scale),
        session.sound.listening(),
    );
}

fn oscillator(ui: &mut Ui, grid: &Grid, editor: &mut Editor) {
    let patch = editor.patch;
    let remark = Param::Waveform.text(editor.get(Param::Waveform));
    let panel = Panel::new(
        ui,
        grid.cell(0, 0, 4),
        grid.scale,
        "Wave",
        &remark,
        palette(ui.ctx()).accent,
    );
    let (plot, buttons) = panel.plot_and_buttons();
    plots::wave(ui, plot, grid.scale, &patch, panel.ink);
    switches::row(
        ui,
        buttons,
        Param::Waveform,
        panel.ink,
        editor,
        &|value, rect, ink| {
            let mut sample = Patch::PLAIN;
            Param::Waveform.set(&mut sample, value);
            match Param::Waveform.text(value) {
                // The combinations look alike at this size, so they go by their initials.
                name if name.contains('+') => {
                    let initials = name.replace(|letter: char| !letter.is_uppercase(), "");
                    fitted(
                        ui.painter(),
                        &initials,
                        part(rect, [0.0, 1.0], [0.2, 0.8]),
                        Align2::CENTER_CENTER,
                        ink,
                    );
                }
                _ => plots::wave_icon(ui.painter(), rect, &sample, ink),
            }
        },
    );
    let has_pulse = patch.responds_to(Param::PulseWidth);
    panel.slots(
        ui,
        editor,
        &[
            Slot::Stack(Param::Chip),
            knob(Param::PulseWidth, "Width", has_pulse),
            knob(Param::WidthSweep, "Sweep", has_pulse),
            knob(
                Param::WidthSweepRate,
                "Rate",
                has_pulse && patch.width_sweep_percent > 0.0,
            ),
        ],
    );
}

fn filter(ui: &mut Ui, grid: &Grid, editor: &mut Editor) {
    let remark = Param::Filter.text(editor.get(Param::Filter));
    let panel = Panel::new(
        ui,
        grid.cell(0, 4, 4),
        grid.scale,
        "Filter",
        &remark,
        palette(ui.ctx()).cool,
    );
    let (plot, buttons) = panel.plot_and_buttons();
    plots::filter(ui, plot, grid.scale, editor, panel.ink);
    switches::row(
        ui,
        buttons,
        Param::Filter,
        panel.ink,
        editor,
        &|value, rect, ink| {
            switches::word(
                ui,
                Param::Filter.text(value).trim_end_matches("-pass"),
                rect,
                ink,
            );
        },
    );
    let is_on = editor.patch.filter != FilterMode::Off;
    panel.slots(
        ui,
        editor,
        &[
            knob(Param::Cutoff, "Cutoff", is_on),
            knob(Param::Resonance, "Reso", is_on),
            knob(Param::KeyTracking, "Key track", is_on),
            knob(Param::FilterEnvelope, "Envelope", is_on),
        ],
    );
}

fn envelope(ui: &mut Ui, grid: &Grid, editor: &mut Editor) {
    let panel = Panel::new(
        ui,
        grid.cell(0, 8, 4),
        grid.scale,
        "Envelope",
        "",
        palette(ui.ctx()).good,
    );
    plots::envelope(
        ui,
        panel.above_knobs(),
        grid.scale,
        &editor.patch,
        panel.ink,
    );
    let stages = [Param::Attack, Param::Decay, Param::Sustain, Param::Release];
    panel.slots(
        ui,
        editor,
        &stages.map(|param| knob(param, param.name(), true)),
    );
}
