//! Unpacks the shell for `page/loading.js`, as a WebAssembly module that imports nothing. Browsers
//! unpack only gzip by themselves, which makes a much larger download.
#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "an export's name must not be mangled")]

use std::io::Read;

use lzma_rust2::LzipReader;

/// Holds the packed bytes, and then what they unpack to.
pub struct Unpacker(Vec<u8>);

#[unsafe(no_mangle)]
pub extern "C" fn start(packed_length: usize) -> Box<Unpacker> {
    Box::new(Unpacker(vec![0; packed_length]))
}

#[unsafe(no_mangle)]
pub extern "C" fn bytes(unpacker: &mut Unpacker) -> *mut u8 {
    unpacker.0.as_mut_ptr()
}

/// Returns the length of the bytes now, which is 0 if they were cut short or changed.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(unpacker: &mut Unpacker) -> usize {
    let packed = std::mem::take(&mut unpacker.0);
    let mut reader = LzipReader::new(packed.as_slice());
    reader.read_to_end(&mut unpacker.0).unwrap_or(0)
}
