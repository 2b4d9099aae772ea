use dsp::{Address, Midi};
use wmidi::{MidiMessage, U7};

/// What a message from a keyboard means to the engine, if anything.
pub fn parse_midi(message: &[u8]) -> Option<(Address, Midi)> {
    let share = |value: U7| f32::from(u8::from(value)) / 127.0;
    let message = MidiMessage::from_bytes(message).ok()?;
    let event = match message {
        MidiMessage::NoteOff(_, note, _) => Midi::NoteOff { note: note.into() },
        MidiMessage::NoteOn(_, note, velocity) => Midi::NoteOn {
            note: note.into(),
            velocity: share(velocity),
        },
        MidiMessage::ControlChange(_, controller, value) => Midi::Controller {
            number: controller.into(),
            value: share(value),
        },
        MidiMessage::PolyphonicKeyPressure(_, note, pressure) => Midi::PolyPressure {
            note: note.into(),
            pressure: share(pressure),
        },
        MidiMessage::ChannelPressure(_, pressure) => Midi::ChannelPressure(share(pressure)),
        MidiMessage::ProgramChange(_, program) => Midi::ProgramChange(program.into()),
        MidiMessage::PitchBendChange(_, position) => {
            Midi::pitch_wheel(f32::from(u16::from(position)) / 16_383.0)
        }
        _ => return None,
    };
    Some((Address::channel(message.channel()?.index()), event))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_on_any_channel_are_understood() {
        let (note, number, [velocity, value, pressure]) = (60, 74, [1.0; 3]);
        for (message, meaning) in [
            (
                &[0x93, 60, 127][..],
                Some((3, Midi::NoteOn { note, velocity })),
            ),
            (&[0x8F, 60, 64], Some((15, Midi::NoteOff { note }))),
            (&[0x91, 60, 0], Some((1, Midi::NoteOff { note }))),
            (
                &[0xB2, 74, 127],
                Some((2, Midi::Controller { number, value })),
            ),
            (
                &[0xA0, 60, 127],
                Some((0, Midi::PolyPressure { note, pressure })),
            ),
            (&[0xD4, 127], Some((4, Midi::ChannelPressure(pressure)))),
            (&[0xE0, 0, 64], Some((0, Midi::PitchBend(0.0)))),
            (&[0xE0, 127, 127], Some((0, Midi::PitchBend(1.0)))),
            (&[0xC0, 5], Some((0, Midi::ProgramChange(5)))),
            (&[0xFE], None),
            (&[0xF0], None),
            (&[0xF0, 1, 0xF7], None),
            (&[0x90, 60], None),
            (&[0x90, 200, 64], None),
            (&[], None),
        ] {
            let meaning = meaning.map(|(channel, event)| (Address::channel(channel), event));
            assert_eq!(parse_midi(message), meaning, "{message:x?}");
        }
    }
}
