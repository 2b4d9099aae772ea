//! From a file's ticks to seconds.

use midly::Timing;

use super::{EventKind, Track};

/// A file's tempo until it gives one.
pub(super) const USUAL_BPM: f64 = 120.0;

/// A stretch at one tempo.
struct Stretch {
    tick: u64,
    seconds: f64,
    tick_seconds: f64,
}

impl Stretch {
    fn seconds_at(&self, tick: u64) -> f64 {
        self.seconds + (tick - self.tick) as f64 * self.tick_seconds
    }
}

/// In order, from tick 0.
pub(super) struct TempoMap(Vec<Stretch>);

impl TempoMap {
    /// A tempo in any track is that of all. `None` if a tick has no length.
    pub(super) fn new(timing: Timing, tracks: &[Track]) -> Option<Self> {
        let tick_seconds = |bpm: f64| match timing {
            Timing::Metrical(ticks) => 60.0 / bpm / f64::from(ticks.as_int()),
            Timing::Timecode(fps, ticks) => (f64::from(fps.as_f32()) * f64::from(ticks)).recip(),
        };
        let events = tracks.iter().flat_map(|track| &track.events);
        let mut changes = Vec::from_iter(events.filter_map(|event| match event.kind {
            EventKind::Tempo { bpm } => Some((event.tick, bpm)),
            _ => None,
        }));
        changes.sort_by_key(|&(tick, _)| tick);
        let mut stretches = vec![Stretch {
            tick: 0,
            seconds: 0.0,
            tick_seconds: Some(tick_seconds(USUAL_BPM)).filter(|it| it.is_finite())?,
        }];
        for (tick, bpm) in changes {
            stretches.push(Stretch {
                tick,
                seconds: stretches.last()?.seconds_at(tick),
                tick_seconds: tick_seconds(bpm),
            });
        }
        Some(Self(stretches))
    }

    pub(super) fn seconds_at(&self, tick: u64) -> f64 {
        self.0[self.0.partition_point(|it| it.tick <= tick) - 1].seconds_at(tick)
    }
}
