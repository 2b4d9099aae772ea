//! When each press of a frame was made. egui's events carry no time, so the shell lists its presses
//! beside them, and the two are paired in order.

use std::time::Duration;

use app::Stamp;
use egui::accesskit::Action;
use egui::{Context, Event, Id, PointerButton, Response, TouchPhase};
use game::tapping::Device;

use crate::widgets::is_under_dialog;

#[derive(Clone, Default)]
struct Stamps {
    /// The uptime, which serves for a press that the shell has not listed.
    frame: Duration,
    listed: Vec<Stamp>,
}

/// `presses` are those of [`Shell::take_presses`](crate::Shell::take_presses).
pub(crate) fn begin_frame(ctx: &Context, presses: &[(Device, Duration)], frame: Duration) {
    let stamp = |&(device, ago)| Stamp {
        device,
        uptime: frame.saturating_sub(ago),
    };
    let listed = presses.iter().map(stamp).collect();
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Stamps { frame, listed }));
}

fn stamps(ctx: &Context) -> Stamps {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// As of this frame.
pub(crate) fn now(ctx: &Context, device: Device) -> Stamp {
    let uptime = stamps(ctx).frame;
    Stamp { device, uptime }
}

/// What it was made on, if it is a press that a shell lists.
fn device_of(event: &Event) -> Option<Device> {
    match event {
        Event::Key { pressed: true, .. } => Some(Device::Keys),
        Event::PointerButton {
            button: PointerButton::Primary,
            pressed: true,
            ..
        } => Some(Device::Mouse),
        Event::AccessKitActionRequest(it) if it.action == Action::Click => Some(Device::Mouse),
        Event::Touch {
            phase: TouchPhase::Start,
            ..
        } => Some(Device::Touch),
        _ => None,
    }
}

/// This frame's events, each press with its stamp.
pub(crate) fn events(ctx: &Context) -> Vec<(Event, Option<Stamp>)> {
    let (mut listed, events) = (stamps(ctx).listed, ctx.input(|it| it.events.clone()));
    let mut stamp = |device| match listed.iter().rposition(|it| it.device == device) {
        Some(index) => listed.remove(index),
        None => now(ctx, device),
    };
    // From the last, so that a stamp whose event never came is the one that is left over.
    let stamped = events.into_iter().rev().map(|event| {
        let stamp = device_of(&event).map(&mut stamp);
        (event, stamp)
    });
    let mut stamped = Vec::from_iter(stamped);
    stamped.reverse();
    stamped
}

/// Each finger that has just landed on it, even while another is down, each press of the mouse on
/// it, and each click by a screen reader.
pub(crate) fn strikes(response: &Response) -> Vec<Stamp> {
    let (ctx, rect) = (&response.ctx, response.rect);
    if is_under_dialog(ctx) || !response.enabled() {
        return Vec::new();
    }
    let events = events(ctx);
    // A finger presses the mouse's button too, and in a browser it does so a frame sooner.
    let is_fingered = ctx.input(|input| input.any_touches())
        || events.iter().any(|it| matches!(it.0, Event::Touch { .. }))
        || (stamps(ctx).listed.iter()).any(|it| it.device == Device::Touch);
    let is_on_it = |event: &Event| match event {
        Event::Touch { pos, .. } => rect.contains(*pos),
        Event::PointerButton { pos, .. } => rect.contains(*pos) && !is_fingered,
        Event::AccessKitActionRequest(it) => it.target_node == response.id.accesskit_id(),
        _ => false,
    };
    let on_it = events.into_iter().filter(|it| is_on_it(&it.0));
    on_it.filter_map(|it| it.1).collect()
}
