//! The patch's tables, which are no parameters. Any thread may change them, and the audio thread
//! never waits for them.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Release};

use dsp::{FACTORY_PATCHES, Tables};
use parking_lot::Mutex;
use triple_buffer::{Input, Output, triple_buffer};

const NO_PROGRAM: usize = usize::MAX;

pub(crate) struct SharedTables {
    /// The factory patch whose tables stand in for those that were last set.
    program: AtomicUsize,
    set: Mutex<(Tables, Option<Input<Tables>>)>,
}

/// The audio thread's end.
pub(crate) struct TablesReader(Output<Tables>);

impl Default for SharedTables {
    fn default() -> Self {
        Self {
            program: NO_PROGRAM.into(),
            set: Mutex::default(),
        }
    }
}

impl SharedTables {
    /// The reader before this one hears no more.
    pub(crate) fn reader(&self) -> TablesReader {
        let (tables, to_audio) = &mut *self.set.lock();
        let (input, output) = triple_buffer(tables);
        *to_audio = Some(input);
        TablesReader(output)
    }

    /// Not for the audio thread, which has [`read`](Self::read).
    pub(crate) fn get(&self) -> Tables {
        self.of_program().unwrap_or_else(|| self.set.lock().0)
    }

    pub(crate) fn read(&self, reader: &mut TablesReader) -> Tables {
        self.of_program().unwrap_or_else(|| *reader.0.read())
    }

    /// Not for the audio thread, which has [`set_program`](Self::set_program).
    pub(crate) fn set(&self, new: Tables) {
        let (tables, to_audio) = &mut *self.set.lock();
        *tables = new;
        to_audio.iter_mut().for_each(|it| it.write(new));
        self.program.store(NO_PROGRAM, Release);
    }

    pub(crate) fn set_program(&self, program: usize) {
        self.program.store(program, Release);
    }

    fn of_program(&self) -> Option<Tables> {
        Some(
            FACTORY_PATCHES
                .get(self.program.load(Acquire))?
                .patch
                .tables,
        )
    }
}
