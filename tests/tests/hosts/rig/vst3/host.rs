//! The host as a VST3 plugin sees it. Every call here belongs on the UI thread.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::sync::Arc;

use vst3::Steinberg::Linux::*;
use vst3::Steinberg::Vst::*;
use vst3::Steinberg::*;
use vst3::{Class, ComPtr, ComRef};

use crate::rig::calls::{Call, Calls, On};
use crate::rig::plugin::Size;

#[derive(Default)]
pub(super) struct Host {
    pub(super) name: &'static str,
    pub(super) calls: Arc<Calls>,
    /// The editor's edits, which reach the sound only when the host hands them to the next block.
    pub(super) edits: RefCell<Vec<(u32, f64)>>,
    pub(super) asked_size: Cell<Option<Size>>,
    pub(super) handlers: RefCell<Vec<(ComPtr<IEventHandler>, FileDescriptor)>>,
}

impl Host {
    fn note(&self, call: Call) -> tresult {
        self.calls.note(call, On::MainThread);
        kResultOk
    }
}

impl Class for Host {
    type Interfaces = (
        IHostApplication,
        IComponentHandler,
        IComponentHandler2,
        IPlugFrame,
        IRunLoop,
    );
}

impl IHostApplicationTrait for Host {
    unsafe fn getName(&self, name: *mut String128) -> tresult {
        for (place, unit) in (*name).iter_mut().zip(self.name.encode_utf16().chain([0])) {
            *place = unit;
        }
        kResultOk
    }

    unsafe fn createInstance(&self, _: *mut TUID, _: *mut TUID, _: *mut *mut c_void) -> tresult {
        kNotImplemented
    }
}

impl IComponentHandlerTrait for Host {
    unsafe fn beginEdit(&self, id: u32) -> tresult {
        self.note(Call::BeginEdit(id))
    }

    unsafe fn performEdit(&self, id: u32, value: f64) -> tresult {
        let result = self.note(Call::Edit(id, value));
        self.edits.borrow_mut().push((id, value));
        result
    }

    unsafe fn endEdit(&self, id: u32) -> tresult {
        self.note(Call::EndEdit(id))
    }

    unsafe fn restartComponent(&self, flags: i32) -> tresult {
        self.note(match flags {
            RestartFlags_::kLatencyChanged => Call::LatencyChanged,
            _ => Call::Restart,
        })
    }
}

impl IComponentHandler2Trait for Host {
    unsafe fn setDirty(&self, is_dirty: TBool) -> tresult {
        assert_ne!(is_dirty, 0);
        self.note(Call::MarkDirty)
    }

    unsafe fn requestOpenEditor(&self, _: FIDString) -> tresult {
        kNotImplemented
    }

    unsafe fn startGroupEdit(&self) -> tresult {
        kNotImplemented
    }

    unsafe fn finishGroupEdit(&self) -> tresult {
        kNotImplemented
    }
}

impl IPlugFrameTrait for Host {
    unsafe fn resizeView(&self, view: *mut IPlugView, size: *mut ViewRect) -> tresult {
        self.note(Call::Resize);
        self.asked_size.set(Some(super::pixels(*size)));
        ComRef::from_raw(view).unwrap().onSize(size)
    }
}

impl IRunLoopTrait for Host {
    unsafe fn registerEventHandler(&self, handler: *mut IEventHandler, file: i32) -> tresult {
        let result = self.note(Call::RunLoop);
        let handler = ComRef::from_raw(handler).unwrap().to_com_ptr();
        self.handlers.borrow_mut().push((handler, file));
        result
    }

    unsafe fn unregisterEventHandler(&self, handler: *mut IEventHandler) -> tresult {
        let result = self.note(Call::RunLoop);
        (self.handlers.borrow_mut()).retain(|(it, _)| it.as_ptr() != handler);
        result
    }

    unsafe fn registerTimer(&self, _: *mut ITimerHandler, _: TimerInterval) -> tresult {
        kNotImplemented
    }

    unsafe fn unregisterTimer(&self, _: *mut ITimerHandler) -> tresult {
        kNotImplemented
    }
}
