//! The extensions that a CLAP host offers, each held to the threads that its header names.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use clack_extensions::gui::{GuiSize, HostGui, HostGuiImpl};
use clack_extensions::latency::{HostLatency, HostLatencyImpl};
use clack_extensions::params::{
    HostParams, HostParamsImplMainThread, HostParamsImplShared, ParamClearFlags, ParamRescanFlags,
};
use clack_extensions::state::{HostState, HostStateImpl};
use clack_extensions::thread_check::{HostThreadCheck, HostThreadCheckImpl};
use clack_host::prelude::*;

use crate::rig::calls::{Call, Calls, On};
use crate::rig::plugin::Size;

pub(super) struct Host;

impl HostHandlers for Host {
    type Shared<'a> = Requests;
    type MainThread<'a> = MainThread<'a>;
    type AudioProcessor<'a> = ();

    fn declare_extensions(builder: &mut HostExtensions<Self>, _: &Requests) {
        builder.register::<HostGui>().register::<HostLatency>();
        builder.register::<HostParams>().register::<HostState>();
        builder.register::<HostThreadCheck>();
    }
}

pub(super) struct MainThread<'a>(pub(super) &'a Calls);

impl<'a> MainThreadHandler<'a> for MainThread<'a> {}

impl HostLatencyImpl for MainThread<'_> {
    fn changed(&self) {
        self.0.note(Call::LatencyChanged, On::MainThread);
    }
}

impl HostStateImpl for MainThread<'_> {
    fn mark_dirty(&self) {
        self.0.note(Call::MarkDirty, On::MainThread);
    }
}

impl HostParamsImplMainThread for MainThread<'_> {
    fn rescan(&self, _: ParamRescanFlags) {
        self.0.note(Call::Rescan, On::MainThread);
    }

    fn clear(&self, _: ClapId, _: ParamClearFlags) {
        self.0.note(Call::Rescan, On::MainThread);
    }
}

#[derive(Default)]
pub(super) struct Requests {
    pub(super) calls: Arc<Calls>,
    pub(super) callback: AtomicBool,
    pub(super) size: Mutex<Option<Size>>,
}

impl SharedHandler<'_> for Requests {
    fn request_restart(&self) {
        self.calls.note(Call::Restart, On::AnyThread);
    }

    fn request_process(&self) {}

    fn request_callback(&self) {
        self.callback.store(true, Relaxed);
    }
}

impl HostParamsImplShared for Requests {
    fn request_flush(&self) {
        self.calls.note(Call::Flush, On::AnyButAudio);
    }
}

impl HostThreadCheckImpl for Requests {
    fn is_main_thread(&self) -> bool {
        self.calls.is(On::MainThread)
    }

    fn is_audio_thread(&self) -> bool {
        self.calls.is(On::AudioThread)
    }
}

impl HostGuiImpl for Requests {
    fn request_resize(&self, size: GuiSize) -> Result<(), HostError> {
        self.calls.note(Call::Resize, On::AnyThread);
        *self.size.lock().unwrap() = Some(super::pixels(size));
        Ok(())
    }

    fn request_show(&self) -> Result<(), HostError> {
        Ok(())
    }

    fn request_hide(&self) -> Result<(), HostError> {
        Ok(())
    }

    fn resize_hints_changed(&self) {}

    fn closed(&self, _was_destroyed: bool) {}
}
