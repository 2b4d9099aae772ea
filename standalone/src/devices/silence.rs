//! With no sound device the engine renders on a timer, so games keep time and stay playable.

use std::time::{Duration, Instant};

use super::renderer::{Connections, Renderer};
use super::timer_thread::TimerThread;

const SAMPLE_RATE: u32 = 48_000;
const BLOCK: Duration = Duration::from_millis(10);
const BLOCK_FRAMES: usize = 480;
/// Time lost beyond this, as when the machine sleeps, is not made up.
const MOST_LATE: Duration = Duration::from_millis(200);

pub(super) fn start() -> (TimerThread, Connections) {
    let (mut renderer, connections) = Renderer::new(SAMPLE_RATE);
    let mut due = Instant::now();
    let timer = TimerThread::start(move || {
        if due.elapsed() > MOST_LATE {
            due = Instant::now();
        }
        renderer.fill(&mut [0.0_f32; BLOCK_FRAMES], 1, due + BLOCK);
        due += BLOCK;
        due.saturating_duration_since(Instant::now())
    });
    (timer, connections)
}
