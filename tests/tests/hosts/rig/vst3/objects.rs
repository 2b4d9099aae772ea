//! The objects that a VST3 host hands to a plugin. They trust the pointers that it passes.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::{ptr, slice};

use vst3::Steinberg::Linux::*;
use vst3::Steinberg::Vst::*;
use vst3::Steinberg::*;
use vst3::{Class, ComPtr, ComRef, ComWrapper, Interface};

use crate::rig::plugin::Size;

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

/// One point of automation.
pub(super) struct Point {
    pub(super) id: u32,
    pub(super) at: usize,
    pub(super) value: f64,
}

impl Class for Point {
    type Interfaces = (IParamValueQueue,);
}

impl IParamValueQueueTrait for Point {
    unsafe fn getParameterId(&self) -> u32 {
        self.id
    }

    unsafe fn getPointCount(&self) -> i32 {
        1
    }

    unsafe fn getPoint(&self, _: i32, at: *mut i32, value: *mut f64) -> tresult {
        answer(at, self.at as i32);
        answer(value, self.value)
    }

    unsafe fn addPoint(&self, _: i32, _: f64, _: *mut i32) -> tresult {
        kNotImplemented
    }
}

pub(super) struct Automation(pub(super) Vec<ComWrapper<Point>>);

impl Class for Automation {
    type Interfaces = (IParameterChanges,);
}

impl IParameterChangesTrait for Automation {
    unsafe fn getParameterCount(&self) -> i32 {
        self.0.len() as i32
    }

    unsafe fn getParameterData(&self, index: i32) -> *mut IParamValueQueue {
        lend(&self.0[index as usize])
    }

    unsafe fn addParameterData(&self, _: *const u32, _: *mut i32) -> *mut IParamValueQueue {
        ptr::null_mut()
    }
}

/// The editor's frame, and the event loop through which it reaches the main thread.
#[derive(Default)]
pub(super) struct Frame {
    pub(super) asked_size: Cell<Option<Size>>,
    pub(super) handler: RefCell<Option<(ComPtr<IEventHandler>, FileDescriptor)>>,
}

impl Class for Frame {
    type Interfaces = (IPlugFrame, IRunLoop);
}

impl IPlugFrameTrait for Frame {
    unsafe fn resizeView(&self, view: *mut IPlugView, size: *mut ViewRect) -> tresult {
        self.asked_size.set(Some(super::pixels(*size)));
        ComRef::from_raw(view).unwrap().onSize(size)
    }
}

impl IRunLoopTrait for Frame {
    unsafe fn registerEventHandler(&self, handler: *mut IEventHandler, file: i32) -> tresult {
        let handler = ComRef::from_raw(handler).unwrap().to_com_ptr();
        self.handler.replace(Some((handler, file)));
        kResultOk
    }

    unsafe fn unregisterEventHandler(&self, _: *mut IEventHandler) -> tresult {
        self.handler.take();
        kResultOk
    }

    unsafe fn registerTimer(&self, _: *mut ITimerHandler, _: TimerInterval) -> tresult {
        kNotImplemented
    }

    unsafe fn unregisterTimer(&self, _: *mut ITimerHandler) -> tresult {
        kNotImplemented
    }
}
