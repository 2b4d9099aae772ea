//! The engine as a WebAssembly module that imports nothing, for `page/worklet.js` to run on the
//! browser's audio thread. Only [`start`] allocates, so the memory never moves under the views that
//! the script holds of it.
#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "an export's name must not be mangled")]

use dsp::relay::{EngineEnd, PACKET_BYTES, Packet};

/// What the Web Audio API renders at a time.
const QUANTUM: usize = 128;

pub struct Worklet {
    end: EngineEnd,
    sample_rate: f32,
    packet: Packet,
    input: [f32; QUANTUM],
    /// Left, then right.
    output: [[f32; QUANTUM]; 2],
}

#[unsafe(no_mangle)]
pub extern "C" fn start(sample_rate: f32) -> Box<Worklet> {
    Box::new(Worklet {
        end: EngineEnd::new(sample_rate),
        sample_rate,
        packet: [0; PACKET_BYTES],
        input: [0.0; QUANTUM],
        output: [[0.0; QUANTUM]; 2],
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn packet(worklet: &mut Worklet) -> *mut Packet {
    &raw mut worklet.packet
}

#[unsafe(no_mangle)]
pub extern "C" fn input(worklet: &mut Worklet) -> *mut f32 {
    worklet.input.as_mut_ptr()
}

#[unsafe(no_mangle)]
pub extern "C" fn output(worklet: &Worklet) -> *const f32 {
    worklet.output.as_flattened().as_ptr()
}

/// Acts on the requests in the packet, and puts the news in their place.
#[unsafe(no_mangle)]
pub extern "C" fn answer(worklet: &mut Worklet) {
    worklet.end.answer(&mut worklet.packet);
}

/// Fills the output, and hears so many samples of the input.
#[unsafe(no_mangle)]
pub extern "C" fn render(worklet: &mut Worklet, input_length: usize) {
    let [left, right] = &mut worklet.output;
    worklet.end.engine.render(left, right, |_, _| true);
    let input = &worklet.input[..input_length.min(QUANTUM)];
    worklet.end.engine.hear(input, worklet.sample_rate);
}
