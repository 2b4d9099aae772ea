//! VST3, through its raw interfaces: pedalboard can neither embed an editor nor automate within a
//! block.
#![expect(
    unsafe_op_in_unsafe_fn,
    clippy::undocumented_unsafe_blocks,
    reason = "every call is unsafe, and sound for one reason: what it points to outlives it"
)]

mod buses;
mod events;
mod host;
mod objects;

use std::cell::RefCell;
use std::ffi::{CStr, c_void};
use std::io::Cursor;
use std::mem::zeroed;
use std::path::Path;
use std::ptr::null_mut;
use std::sync::OnceLock;

use libloading::Library;
use vst3::Steinberg::Linux::IEventHandlerTrait;
use vst3::Steinberg::Vst::*;
use vst3::Steinberg::*;
use vst3::{ComPtr, ComWrapper, Interface};

use super::calls::{Call, On, on_audio_thread};
use super::plugin::{Event, Plugin, Port, Setup, Size, Song};
use super::tape::NoteOut;
use host::Host;
use objects::{Automation, Events, Stream, lend};

const LIBRARY_FILE: &str = match cfg!(windows) {
    true => "win/Chordcentration.vst3",
    false => "linux/Chordcentration.so",
};
/// That of Windows takes no argument, and is none the worse for being given one.
const ENTRY: &str = if cfg!(windows) {
    "InitDll"
} else {
    "ModuleEntry"
};
const FRAME_TYPE: FIDString = match cfg!(windows) {
    true => kPlatformTypeHWND,
    false => kPlatformTypeX11EmbedWindowID,
};
const HIDDEN: i32 = ParameterInfo_::ParameterFlags_::kIsHidden;
const PROGRAM_CHANGE: i32 = ParameterInfo_::ParameterFlags_::kIsProgramChange;

pub(super) struct Vst3 {
    class: PClassInfo,
    component: ComPtr<IComponent>,
    processor: ComPtr<IAudioProcessor>,
    controller: ComPtr<IEditController>,
    view: Option<ComPtr<IPlugView>>,
    host: ComWrapper<Host>,
    /// `Some` while active.
    setup: Option<ProcessSetup>,
}

#[track_caller]
fn check(result: tresult) {
    assert_eq!(result, kResultOk);
}

impl Vst3 {
    pub(super) fn load(bundle: &Path, name: &'static str) -> Self {
        static LIBRARY: OnceLock<Library> = OnceLock::new();
        let file = format!("Contents/{}-{LIBRARY_FILE}", std::env::consts::ARCH);
        unsafe {
            let library = LIBRARY.get_or_init(|| {
                let library = Library::new(bundle.join(file)).unwrap();
                let enter = library.get::<extern "C" fn(*mut c_void) -> bool>(ENTRY);
                assert!(enter.unwrap()(null_mut()));
                library
            });
            let factory = library.get::<extern "C" fn() -> *mut IPluginFactory>("GetPluginFactory");
            let factory = ComPtr::from_raw(factory.unwrap()()).unwrap();
            let (mut class, mut object): (PClassInfo, _) = (zeroed(), null_mut());
            check(factory.getClassInfo(0, &mut class));
            let interface = IComponent::IID;
            check(factory.createInstance(
                class.cid.as_ptr(),
                interface.as_ptr().cast(),
                &mut object,
            ));
            let component = ComPtr::<IComponent>::from_raw(object.cast()).unwrap();
            let host = ComWrapper::new(Host {
                name,
                ..Host::default()
            });
            check(component.initialize(lend::<_, IHostApplication>(&host).cast()));
            let controller = component.cast::<IEditController>().unwrap();
            check(controller.setComponentHandler(lend(&host)));
            Self {
                class,
                processor: component.cast().unwrap(),
                controller,
                component,
                view: None,
                host,
                setup: None,
            }
        }
    }

    fn deactivate(&mut self) {
        if self.setup.take().is_some() {
            check(unsafe { self.processor.setProcessing(0) });
            check(unsafe { self.component.setActive(0) });
        }
    }

    fn parameter_infos(&self) -> impl Iterator<Item = ParameterInfo> {
        (0..unsafe { self.controller.getParameterCount() }).map(|index| {
            let mut info: ParameterInfo = unsafe { zeroed() };
            check(unsafe { self.controller.getParameterInfo(index, &mut info) });
            info
        })
    }

    fn view(&self) -> &ComPtr<IPlugView> {
        self.view.as_ref().unwrap()
    }

    fn view_size(&self) -> Size {
        let mut rect = rect([0, 0]);
        check(unsafe { self.view().getSize(&mut rect) });
        pixels(rect)
    }
}

impl Drop for Vst3 {
    fn drop(&mut self) {
        self.close_editor();
        self.deactivate();
        check(unsafe { self.component.terminate() });
    }
}

impl Plugin for Vst3 {
    fn name(&mut self) -> String {
        let name = unsafe { CStr::from_ptr(self.class.name.as_ptr()) };
        name.to_str().unwrap().to_owned()
    }

    fn id(&mut self) -> String {
        let mut id = self.class.cid.map(|byte| byte as u8);
        // There an id is laid out as a COM GUID, whose first three numbers are little-endian.
        if cfg!(windows) {
            for number in [0..4, 4..6, 6..8] {
                id[number].reverse();
            }
        }
        String::from_utf8(id.into()).unwrap()
    }

    fn take_calls(&mut self) -> Vec<Call> {
        self.host.calls.take()
    }

    fn activate(&mut self, setup: Setup) {
        self.deactivate();
        buses::arrange(&self.component, setup.side);
        let setup = self.setup.insert(ProcessSetup {
            processMode: mode(setup.offline),
            symbolicSampleSize: SymbolicSampleSizes_::kSample32 as i32,
            maxSamplesPerBlock: setup.block_frames as i32,
            sampleRate: setup.sample_rate,
        });
        check(unsafe { self.processor.setupProcessing(setup) });
        check(unsafe { self.component.setActive(1) });
        check(unsafe { self.processor.setProcessing(1) });
    }

    fn switch_mode(&mut self, offline: bool) {
        self.setup.as_mut().unwrap().processMode = mode(offline);
    }

    fn has_endless_tail(&mut self) -> bool {
        unsafe { self.processor.getTailSamples() == kInfiniteTail }
    }

    fn reset(&mut self) {
        check(unsafe { self.processor.setProcessing(0) });
        check(unsafe { self.processor.setProcessing(1) });
    }

    fn latency(&mut self) -> usize {
        unsafe { self.processor.getLatencySamples() as usize }
    }

    fn process(
        &mut self,
        events: &[(usize, Event)],
        song: Option<Song>,
        side: Option<&mut [Vec<f32>]>,
        channels: &mut [Vec<f32>; 2],
    ) -> Vec<NoteOut> {
        let setup = self.setup.unwrap();
        let edits = self.host.edits.take().into_iter();
        let edits = edits.map(|(id, value)| (0, Event::Parameter { id, value }));
        let events = edits.chain(events.iter().copied());
        let (notes_in, automation) = events::translate(events, &self.controller.cast().unwrap());
        let [notes_in, notes_out] = [notes_in, Events::default()].map(ComWrapper::new);
        let [automation, own_changes] = [automation, Automation::default()].map(ComWrapper::new);
        let mut context = song.map(|song| events::context(song, setup.sampleRate));
        let mut pointers = buses::pointers(channels);
        let mut bus = buses::buffers(&mut pointers);
        let mut side = side.map(|it| (buses::pointers(it), if it.len() == 1 { 1 } else { 2 }));
        let mut side_bus = (side.as_mut()).map(|(it, count)| buses::buffers(&mut it[..*count]));
        let mut data = ProcessData {
            processMode: setup.processMode,
            numSamples: channels[0].len() as i32,
            numInputs: side_bus.is_some().into(),
            inputs: side_bus.as_mut().map_or(null_mut(), |it| it),
            numOutputs: 1,
            outputs: &mut bus,
            inputParameterChanges: lend(&automation),
            outputParameterChanges: lend(&own_changes),
            inputEvents: lend(&notes_in),
            outputEvents: lend(&notes_out),
            processContext: context.as_mut().map_or(null_mut(), |it| it),
            ..unsafe { zeroed() }
        };
        check(on_audio_thread(|| unsafe {
            self.processor.process(&mut data)
        }));
        for queue in own_changes.0.take() {
            let change = Call::OwnChange(queue.id, queue.points.borrow()[0].1);
            self.host.calls.note(change, On::MainThread);
        }
        assert!(self.has_endless_tail(), "it asked to sleep");
        (notes_out.0.take().into_iter().filter_map(events::note_out)).collect()
    }

    fn audio_ports(&mut self) -> Vec<Port> {
        buses::ports(&self.component)
    }

    fn save(&mut self) -> Vec<u8> {
        let stream = ComWrapper::new(Stream(RefCell::default()));
        check(unsafe { self.component.getState(lend(&stream)) });
        stream.0.take().into_inner()
    }

    fn load(&mut self, state: &[u8]) -> bool {
        let stream = ComWrapper::new(Stream(Cursor::new(state.to_vec()).into()));
        unsafe { self.component.setState(lend(&stream)) == kResultOk }
    }

    fn presets(&mut self) -> Vec<String> {
        let units = self.controller.cast::<IUnitInfo>().unwrap();
        let (mut root, mut list): (UnitInfo, ProgramListInfo) = unsafe { zeroed() };
        check(unsafe { units.getUnitInfo(0, &mut root) });
        check(unsafe { units.getProgramListInfo(0, &mut list) });
        assert_eq!((root.id, root.programListId), (kRootUnitId, list.id));
        let name = |place| {
            let mut name = [0; 128];
            check(unsafe { units.getProgramName(list.id, place, &mut name) });
            text(&name)
        };
        (0..list.programCount).map(name).collect()
    }

    fn load_preset(&mut self, place: usize) {
        let mut all = self.parameter_infos();
        let list = all.find(|it| it.flags & PROGRAM_CHANGE != 0).unwrap();
        let value = place as f64 / f64::from(list.stepCount);
        check(unsafe { self.controller.setParamNormalized(list.id, value) });
        self.host.edits.borrow_mut().push((list.id, value));
    }

    fn parameters(&mut self) -> Vec<(String, u32)> {
        let listed = self
            .parameter_infos()
            .filter(|it| it.flags & (HIDDEN | PROGRAM_CHANGE) == 0);
        listed.map(|it| (text(&it.title), it.id)).collect()
    }

    fn shown_value(&mut self, id: u32) -> String {
        let (value, mut shown) = (unsafe { self.controller.getParamNormalized(id) }, [0; 128]);
        check(unsafe { self.controller.getParamStringByValue(id, value, &mut shown) });
        text(&shown)
    }

    fn typed_value(&mut self, id: u32, text: &str) -> Option<f64> {
        let (mut typed, mut value) = (Vec::from_iter(text.encode_utf16().chain([0])), 0.0);
        let result = unsafe {
            self.controller
                .getParamValueByString(id, typed.as_mut_ptr(), &mut value)
        };
        (result == kResultOk).then_some(value)
    }

    fn open_editor(&mut self, scale: Option<f64>, open_frame: &mut dyn FnMut(Size) -> u32) -> Size {
        self.view = unsafe { ComPtr::from_raw(self.controller.createView(ViewType::kEditor)) };
        check(unsafe { self.view().setFrame(lend(&self.host)) });
        if let Some(scale) = scale {
            self.scale_editor(scale);
        }
        let frame = open_frame(self.view_size()) as usize as *mut c_void;
        check(unsafe { self.view().attached(frame, FRAME_TYPE) });
        self.view_size()
    }

    fn close_editor(&mut self) {
        if let Some(view) = self.view.take() {
            check(unsafe { view.removed() });
            // Not every host goes on to take the frame back.
            assert!(self.host.handlers.borrow().is_empty());
            check(unsafe { view.setFrame(null_mut()) });
        }
    }

    fn resize_editor(&mut self, size: Size) -> Size {
        let mut rect = rect(size);
        check(unsafe { self.view().canResize() });
        unsafe { self.view().checkSizeConstraint(&mut rect) };
        check(unsafe { self.view().onSize(&mut rect) });
        pixels(rect)
    }

    fn scale_editor(&mut self, scale: f64) -> Size {
        let scalable = self.view().cast::<IPlugViewContentScaleSupport>().unwrap();
        check(unsafe { scalable.setContentScaleFactor(scale as f32) });
        self.view_size()
    }

    fn serve(&mut self) -> Option<Size> {
        let handlers = self.host.handlers.borrow().clone();
        for (handler, file) in handlers {
            // The plugin's socket does not block, so it need not be watched.
            unsafe { handler.onFDIsSet(file) };
        }
        self.host.asked_size.take()
    }
}

fn mode(offline: bool) -> i32 {
    if offline {
        ProcessModes_::kOffline as i32
    } else {
        ProcessModes_::kRealtime as i32
    }
}

fn text(characters: &String128) -> String {
    String::from_utf16(characters.split(|&it| it == 0).next().unwrap()).unwrap()
}

fn rect([width, height]: Size) -> ViewRect {
    ViewRect {
        left: 0,
        top: 0,
        right: width as i32,
        bottom: height as i32,
    }
}

fn pixels(rect: ViewRect) -> Size {
    [rect.right - rect.left, rect.bottom - rect.top].map(|side| side as u32)
}
