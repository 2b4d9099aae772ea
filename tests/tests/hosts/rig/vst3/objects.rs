//! The objects that a VST3 host hands to a plugin. They trust the pointers that it passes.

use std::cell::RefCell;
use std::ffi::c_void;
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::slice;

use vst3::Steinberg::Vst::*;
use vst3::Steinberg::*;
use vst3::{Class, ComWrapper, Interface};

/// A pointer that is good for as long as `object` lives.
pub(super) fn lend<C: Class, I: Interface>(object: &ComWrapper<C>) -> *mut I {
    object.as_com_ref().unwrap().as_ptr()
}

/// Fills in an answer that the plugin may not want.
unsafe fn answer<T>(place: *mut T, value: T) -> tresult {
    if !place.is_null() {
        place.write(value);
    }
    kResultOk
}

pub(super) struct Stream(pub(super) RefCell<Cursor<Vec<u8>>>);

impl Class for Stream {
    type Interfaces = (IBStream,);
}

impl IBStreamTrait for Stream {
    unsafe fn read(&self, buffer: *mut c_void, length: i32, done: *mut i32) -> tresult {
        let buffer = slice::from_raw_parts_mut(buffer.cast(), length as usize);
        answer(done, self.0.borrow_mut().read(buffer).unwrap() as i32)
    }

    unsafe fn write(&self, buffer: *mut c_void, length: i32, done: *mut i32) -> tresult {
        let buffer = slice::from_raw_parts(buffer.cast(), length as usize);
        answer(done, self.0.borrow_mut().write(buffer).unwrap() as i32)
    }

    unsafe fn seek(&self, by: i64, mode: i32, place: *mut i64) -> tresult {
        let modes = [
            SeekFrom::Start(by as u64),
            SeekFrom::Current(by),
            SeekFrom::End(by),
        ];
        answer(
            place,
            self.0.borrow_mut().seek(modes[mode as usize]).unwrap() as i64,
        )
    }

    unsafe fn tell(&self, place: *mut i64) -> tresult {
        answer(place, self.0.borrow().position() as i64)
    }
}

#[derive(Default)]
pub(super) struct Events(pub(super) RefCell<Vec<Event>>);

impl Class for Events {
    type Interfaces = (IEventList,);
}

impl IEventListTrait for Events {
    unsafe fn getEventCount(&self) -> i32 {
        self.0.borrow().len() as i32
    }

    unsafe fn getEvent(&self, index: i32, event: *mut Event) -> tresult {
        answer(event, self.0.borrow()[index as usize])
    }

    unsafe fn addEvent(&self, event: *mut Event) -> tresult {
        self.0.borrow_mut().push(*event);
        kResultOk
    }
}

/// One parameter's automation in a block.
pub(super) struct Queue {
    pub(super) id: u32,
    pub(super) points: RefCell<Vec<(usize, f64)>>,
}

impl Class for Queue {
    type Interfaces = (IParamValueQueue,);
}

impl IParamValueQueueTrait for Queue {
    unsafe fn getParameterId(&self) -> u32 {
        self.id
    }

    unsafe fn getPointCount(&self) -> i32 {
        self.points.borrow().len() as i32
    }

    unsafe fn getPoint(&self, index: i32, at: *mut i32, value: *mut f64) -> tresult {
        let point = self.points.borrow()[index as usize];
        answer(at, point.0 as i32);
        answer(value, point.1)
    }

    unsafe fn addPoint(&self, at: i32, value: f64, _: *mut i32) -> tresult {
        self.points.borrow_mut().push((at as usize, value));
        kResultOk
    }
}

#[derive(Default)]
pub(super) struct Automation(pub(super) RefCell<Vec<ComWrapper<Queue>>>);

impl Class for Automation {
    type Interfaces = (IParameterChanges,);
}

impl IParameterChangesTrait for Automation {
    unsafe fn getParameterCount(&self) -> i32 {
        self.0.borrow().len() as i32
    }

    unsafe fn getParameterData(&self, index: i32) -> *mut IParamValueQueue {
        lend(&self.0.borrow()[index as usize])
    }

    unsafe fn addParameterData(&self, id: *const u32, _: *mut i32) -> *mut IParamValueQueue {
        let (id, points) = (*id, RefCell::default());
        self.0
            .borrow_mut()
            .push(ComWrapper::new(Queue { id, points }));
        self.getParameterData(self.getParameterCount() - 1)
    }
}
