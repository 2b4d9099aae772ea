//! The plugin's audio buses, and the buffers that a block gives them.

use std::mem::zeroed;
use std::ptr::null_mut;

use vst3::ComPtr;
use vst3::Steinberg::Vst::*;

use super::super::plugin::{Port, Side};
use super::{check, text};

const AUDIO: i32 = MediaTypes_::kAudio as i32;
const INPUT: i32 = BusDirections_::kInput as i32;
const OUTPUT: i32 = BusDirections_::kOutput as i32;

pub(super) fn arrange(component: &ComPtr<IComponent>, side: Side) {
    let processor = component.cast::<IAudioProcessor>().unwrap();
    let mut input = match side {
        Side::Absent => None,
        Side::Inactive => Some(SpeakerArr::kEmpty),
        Side::Mono => Some(SpeakerArr::kMono),
        Side::Stereo => Some(SpeakerArr::kStereo),
    };
    let (count, mut stereo) = (input.is_some().into(), SpeakerArr::kStereo);
    let inputs = input.as_mut().map_or(null_mut(), |it| it);
    check(unsafe { processor.setBusArrangements(inputs, count, &mut stereo, 1) });
    let is_active = matches!(side, Side::Mono | Side::Stereo);
    check(unsafe { component.activateBus(AUDIO, INPUT, 0, is_active.into()) });
}

/// A channel that is not given is null, as those of an inactive bus may be.
pub(super) fn pointers(channels: &mut [Vec<f32>]) -> [*mut f32; 2] {
    [0, 1].map(|index| channels.get_mut(index).map_or(null_mut(), Vec::as_mut_ptr))
}

pub(super) fn buffers(pointers: &mut [*mut f32]) -> AudioBusBuffers {
    let mut bus: AudioBusBuffers = unsafe { zeroed() };
    bus.numChannels = pointers.len() as i32;
    bus.__field0.channelBuffers32 = pointers.as_mut_ptr();
    bus
}

pub(super) fn ports(component: &ComPtr<IComponent>) -> Vec<Port> {
    let mut ports = Vec::new();
    for direction in [INPUT, OUTPUT] {
        for index in 0..unsafe { component.getBusCount(AUDIO, direction) } {
            let mut info: BusInfo = unsafe { zeroed() };
            check(unsafe { component.getBusInfo(AUDIO, direction, index, &mut info) });
            ports.push(Port {
                is_input: direction == INPUT,
                id: index as u32,
                name: text(&info.name),
                channels: info.channelCount as u32,
                is_main: info.busType == BusTypes_::kMain as i32 || info.flags != 0,
            });
        }
    }
    ports
}
