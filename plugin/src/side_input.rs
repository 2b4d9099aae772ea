//! The optional side input, by which a singer is heard. None of it reaches the output.

use nice_plug::prelude::*;

const MONO: &[NonZeroU32] = &[new_nonzero_u32(1)];
const STEREO: &[NonZeroU32] = &[new_nonzero_u32(2)];
const OUTPUT_ALONE: AudioIOLayout = AudioIOLayout {
    main_output_channels: NonZeroU32::new(2),
    ..AudioIOLayout::const_default()
};

/// The Audio Unit's wrapper would make it a main input, which hosts treat otherwise.
pub(crate) const IS_OFFERED: bool = !cfg!(feature = "audio-unit");

pub(crate) const LAYOUTS: &[AudioIOLayout] = match IS_OFFERED {
    true => &[
        with_side_input("Stereo", STEREO),
        with_side_input("Stereo, with a mono microphone", MONO),
    ],
    false => &[OUTPUT_ALONE],
};

const fn with_side_input(name: &'static str, ports: &'static [NonZeroU32]) -> AudioIOLayout {
    AudioIOLayout {
        aux_input_ports: ports,
        names: PortNames {
            layout: Some(name),
            aux_inputs: &["Microphone"],
            ..PortNames::const_default()
        },
        ..OUTPUT_ALONE
    }
}

/// This block of it in mono. The buffers are the plugin's own copies.
pub(crate) fn samples<'a>(buffers: &'a mut AuxiliaryBuffers<'_>) -> &'a [f32] {
    match buffers.inputs.first_mut().map(Buffer::as_slice) {
        Some([mono]) => mono,
        Some([left, right]) => {
            (left.iter_mut().zip(right.iter())).for_each(|(sum, it)| *sum = (*sum + it) / 2.0);
            left
        }
        _ => &[],
    }
}
