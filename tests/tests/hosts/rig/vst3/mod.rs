//! VST3, through its raw interfaces: pedalboard can neither embed an editor nor automate within a
//! block.
#![expect(
    unsafe_op_in_unsafe_fn,
    clippy::undocumented_unsafe_blocks,
    reason = "every call is unsafe, and sound for one reason: what it points to outlives it"
)]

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
use vst3::Steinberg::Vst::{self, *};
use vst3::Steinberg::*;
use vst3::{ComPtr, ComWrapper, Interface};

use super::plugin::{Event, Plugin, Setup, Size, Song};
use super::tape::NoteOut;
use objects::{Automation, Events, Frame, Point, Stream, lend};

const NOTE_ON: u16 = Event_::EventTypes_::kNoteOnEvent as u16;
const NOTE_OFF: u16 = Event_::EventTypes_::kNoteOffEvent as u16;

pub(super) struct Vst3 {
    class: PClassInfo,
    component: ComPtr<IComponent>,
    processor: ComPtr<IAudioProcessor>,
    controller: ComPtr<IEditController>,
    view: Option<ComPtr<IPlugView>>,
    frame: ComWrapper<Frame>,
    /// `Some` while active.
    setup: Option<ProcessSetup>,
}

#[track_caller]
fn check(result: tresult) {
    assert_eq!(result, kResultOk);
}

impl Vst3 {
    pub(super) fn load(bundle: &Path) -> Self {
        static LIBRARY: OnceLock<Library> = OnceLock::new();
        let file = format!(
            "Contents/{}-linux/Chordcentration.so",
            std::env::consts::ARCH
        );
        unsafe {
            let library = LIBRARY.get_or_init(|| {
                let library = Library::new(bundle.join(file)).unwrap();
                let enter = library.get::<extern "C" fn(*mut c_void) -> bool>("ModuleEntry");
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
            check(component.initialize(null_mut()));
            Self {
                class,
                processor: component.cast().unwrap(),
                controller: component.cast().unwrap(),
                component,
                view: None,
                frame: ComWrapper::new(Frame::default()),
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

    /// VST3 has controllers and the pitch wheel only as parameters.
    fn controller_id(&self, number: i16) -> u32 {
        let (mapping, mut id) = (self.controller.cast::<IMidiMapping>().unwrap(), 0);
        check(unsafe { mapping.getMidiControllerAssignment(0, 0, number, &mut id) });
        id
    }

    fn translate(&self, events: &[(usize, Event)]) -> (Events, Automation) {
        let (mut notes, mut points) = (Vec::new(), Vec::new());
        for &(at, event) in events {
            let (id, value) = match event {
                Event::Parameter { id, value } => (id, value),
                Event::Midi([0xB0, number, value]) => {
                    (self.controller_id(number.into()), f64::from(value) / 127.0)
                }
                Event::Midi([0xE0, low, high]) => (
                    self.controller_id(ControllerNumbers_::kPitchBend as i16),
                    (f64::from(high) * 128.0 + f64::from(low)) / 16_383.0,
                ),
                Event::Midi(message) => {
                    notes.push(note_event(at, message));
                    continue;
                }
            };
            points.push(ComWrapper::new(Point { id, at, value }));
        }
        (Events(notes.into()), Automation(points))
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

    fn activate(&mut self, setup: Setup) {
        self.deactivate();
        let mode = if setup.offline {
            ProcessModes_::kOffline
        } else {
            ProcessModes_::kRealtime
        };
        let setup = self.setup.insert(ProcessSetup {
            processMode: mode as i32,
            symbolicSampleSize: SymbolicSampleSizes_::kSample32 as i32,
            maxSamplesPerBlock: setup.block_frames as i32,
            sampleRate: setup.sample_rate,
        });
        check(unsafe { self.processor.setupProcessing(setup) });
        check(unsafe { self.component.setActive(1) });
        check(unsafe { self.processor.setProcessing(1) });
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
        channels: &mut [Vec<f32>; 2],
    ) -> Vec<NoteOut> {
        let setup = self.setup.unwrap();
        let (notes_in, automation) = self.translate(events);
        let [notes_in, notes_out] = [notes_in, Events::default()].map(ComWrapper::new);
        let automation = ComWrapper::new(automation);
        let mut context = song.map(|song| context(song, setup.sampleRate));
        let mut pointers = channels.each_mut().map(|channel| channel.as_mut_ptr());
        let mut bus = AudioBusBuffers {
            numChannels: 2,
            ..unsafe { zeroed() }
        };
        bus.__field0.channelBuffers32 = pointers.as_mut_ptr();
        let mut data = ProcessData {
            processMode: setup.processMode,
            numSamples: channels[0].len() as i32,
            numOutputs: 1,
            outputs: &mut bus,
            inputParameterChanges: lend(&automation),
            inputEvents: lend(&notes_in),
            outputEvents: lend(&notes_out),
            processContext: context.as_mut().map_or(null_mut(), |it| it),
            ..unsafe { zeroed() }
        };
        check(unsafe { self.processor.process(&mut data) });
        let tail = unsafe { self.processor.getTailSamples() };
        assert_eq!(tail, kInfiniteTail, "it asked to sleep");

        let note = |event: Vst::Event| {
            let (key, is_on) = match event.r#type {
                NOTE_ON => (unsafe { event.__field0.noteOn.pitch } as u8, true),
                NOTE_OFF => (unsafe { event.__field0.noteOff.pitch } as u8, false),
                _ => return None,
            };
            Some(NoteOut {
                at: event.sampleOffset as usize,
                key,
                is_on,
            })
        };
        notes_out.0.take().into_iter().filter_map(note).collect()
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

    fn parameters(&mut self) -> Vec<(String, u32)> {
        let describe = |index| {
            let mut info: ParameterInfo = unsafe { zeroed() };
            check(unsafe { self.controller.getParameterInfo(index, &mut info) });
            let is_hidden = info.flags & ParameterInfo_::ParameterFlags_::kIsHidden != 0;
            (!is_hidden).then(|| (text(&info.title), info.id))
        };
        (0..unsafe { self.controller.getParameterCount() })
            .filter_map(describe)
            .collect()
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

    fn open_editor(&mut self, open_frame: &mut dyn FnMut(Size) -> u32) {
        self.view = unsafe { ComPtr::from_raw(self.controller.createView(ViewType::kEditor)) };
        check(unsafe { self.view().setFrame(lend(&self.frame)) });
        let frame = open_frame(self.view_size()) as usize as *mut c_void;
        check(unsafe { self.view().attached(frame, kPlatformTypeX11EmbedWindowID) });
    }

    fn close_editor(&mut self) {
        if let Some(view) = self.view.take() {
            check(unsafe { view.removed() });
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
        let handler = self.frame.handler.borrow().clone();
        if let Some((handler, file)) = handler {
            // The plugin's socket does not block, so it need not be watched.
            unsafe { handler.onFDIsSet(file) };
        }
        self.frame.asked_size.take()
    }
}

fn note_event(at: usize, [status, key, velocity]: [u8; 3]) -> Vst::Event {
    let (pitch, velocity) = (key.into(), f32::from(velocity) / 127.0);
    let mut event = Vst::Event {
        sampleOffset: at as i32,
        ..unsafe { zeroed() }
    };
    if status == 0x90 {
        event.r#type = NOTE_ON;
        event.__field0.noteOn = NoteOnEvent {
            pitch,
            velocity,
            noteId: -1,
            ..unsafe { zeroed() }
        };
    } else {
        event.r#type = NOTE_OFF;
        event.__field0.noteOff = NoteOffEvent {
            pitch,
            noteId: -1,
            ..unsafe { zeroed() }
        };
    }
    event
}

fn context(song: Song, sample_rate: f64) -> ProcessContext {
    use ProcessContext_::StatesAndFlags_::{kPlaying, kProjectTimeMusicValid, kTempoValid};
    ProcessContext {
        state: kTempoValid | kProjectTimeMusicValid | if song.playing { kPlaying } else { 0 },
        sampleRate: sample_rate,
        projectTimeMusic: song.beats,
        tempo: song.tempo_bpm,
        ..unsafe { zeroed() }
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
