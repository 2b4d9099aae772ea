//! From bytes to events. midly stops in silence where a file is damaged, so this checks that it has
//! read everything.

use midly::live::LiveEvent;
use midly::{EventIter, Format, MetaMessage, MidiMessage, Timing, TrackEventKind};

use super::timing::TempoMap;
use super::{Event, EventKind, MidiFile, Track};
use crate::devices::parse_midi;

/// Why a file cannot be read, in words that follow its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is not a MIDI file")]
    NotMidi,
    #[error("is damaged: its header cannot be read")]
    Header,
    #[error("is cut short, in track {0}. Copy or export it again")]
    CutShort(usize),
    #[error("is damaged: track {track} cannot be read from byte {byte} of the file on")]
    Event { track: usize, byte: usize },
    #[error("has no notes")]
    NoNotes,
    #[error("has more than the limit of 200,000 notes")]
    ManyNotes,
    #[error("is longer than the limit of an hour")]
    Long,
}

impl MidiFile {
    /// Takes formats 0, 1 and 2, bare or in a RIFF or MacBinary wrapper.
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        let (header, chunks) = midly::parse(unwrapped(bytes)?).or(Err(Fault::Header))?;
        let promised = chunks.size_hint().0;
        let mut reader = Reader {
            bytes,
            tracks: Vec::new(),
            notes: 0,
            last_tick: 0,
        };
        for events in chunks {
            let start = match header.format {
                Format::Sequential => reader.last_tick,
                Format::SingleTrack | Format::Parallel => 0,
            };
            reader.read_track(events.or(Err(Fault::Header))?, start)?;
        }
        let mut tracks = reader.tracks;
        if tracks.len() < promised {
            return Err(Fault::CutShort(tracks.len() + 1));
        } else if reader.notes == 0 {
            return Err(Fault::NoNotes);
        }

        let tempos = TempoMap::new(header.timing, &tracks).ok_or(Fault::Header)?;
        let mut last_played = 0.0;
        for event in tracks.iter_mut().flat_map(|track| &mut track.events) {
            event.seconds = tempos.seconds_at(event.tick);
            if matches!(event.kind, EventKind::Played { .. }) {
                last_played = event.seconds.max(last_played);
            }
        }
        // Some programs end a track hours after its music.
        let mut ends = [tempos.seconds_at(reader.last_tick), last_played].into_iter();
        Ok(Self {
            ticks_per_beat: match header.timing {
                Timing::Metrical(ticks) => Some(ticks.as_int()),
                Timing::Timecode(..) => None,
            },
            tracks,
            seconds: (ends.find(|&end| end <= Self::MOST_SECONDS)).ok_or(Fault::Long)?,
        })
    }
}

/// From the header on.
fn unwrapped(bytes: &[u8]) -> Result<&[u8], Fault> {
    const MAC_BINARY_BYTES: usize = 128;
    let is_header = |&start: &usize| bytes.get(start..).is_some_and(|it| it.starts_with(b"MThd"));
    let start = match bytes.get(8..12) {
        Some(b"RMID") => (0..bytes.len()).find(is_header),
        _ => [0, MAC_BINARY_BYTES].into_iter().find(is_header),
    };
    let file = &bytes[start.ok_or(Fault::NotMidi)?..];
    // midly overflows on this number of frames a second.
    match file.get(12) {
        Some(0x80) => Err(Fault::Header),
        _ => Ok(file),
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    tracks: Vec<Track>,
    notes: usize,
    last_tick: u64,
}

impl Reader<'_> {
    fn read_track(&mut self, mut events: EventIter<'_>, mut tick: u64) -> Result<(), Fault> {
        let (number, mut track) = (self.tracks.len() + 1, Track::default());
        let start = events.unread().as_ptr().addr() - self.bytes.as_ptr().addr();
        let end = start + events.unread().len();
        let promised = self.bytes[..start]
            .last_chunk()
            .copied()
            .unwrap_or_default();
        let is_whole = u32::from_be_bytes(promised) as usize == end - start;
        let mut is_ended = false;
        while !is_ended && !events.unread().is_empty() {
            let (status, byte) = (events.running_status(), end - events.unread().len());
            let event = events.next().and_then(Result::ok).ok_or(match is_whole {
                true => Fault::Event {
                    track: number,
                    byte,
                },
                false => Fault::CutShort(number),
            })?;
            // By the standard, text and system messages end running status. Real files go on with it.
            *events.running_status_mut() = events.running_status().or(status);
            tick += u64::from(event.delta.as_int());
            // An end that has more than padding after it is too early, and would lose notes.
            is_ended = event.kind == TrackEventKind::Meta(MetaMessage::EndOfTrack)
                && events.unread().windows(2).all(|pair| pair[0] == pair[1]);
            if let Some(kind) = kind_of(event.kind) {
                self.notes += usize::from(kind.note().is_some());
                let seconds = 0.0;
                track.events.push(Event {
                    tick,
                    seconds,
                    kind,
                });
            }
            if self.notes > MidiFile::MOST_NOTES {
                return Err(Fault::ManyNotes);
            }
        }
        self.tracks.push(track);
        self.last_tick = self.last_tick.max(tick);
        match is_whole || is_ended {
            true => Ok(()),
            false => Err(Fault::CutShort(number)),
        }
    }
}

/// `None` for what has no bearing on the music.
fn kind_of(event: TrackEventKind<'_>) -> Option<EventKind> {
    Some(match event {
        TrackEventKind::Midi {
            channel,
            message: MidiMessage::ProgramChange { program },
        } => EventKind::Program {
            channel: channel.as_int(),
            number: program.as_int(),
        },
        TrackEventKind::Midi { channel, message } => {
            let mut bytes = Vec::with_capacity(3);
            LiveEvent::Midi { channel, message }
                .write(&mut bytes)
                .ok()?;
            EventKind::Played {
                channel: channel.as_int(),
                message: parse_midi(&bytes)?.1,
            }
        }
        TrackEventKind::Meta(MetaMessage::Tempo(micros)) if micros > 0 => EventKind::Tempo {
            bpm: 60e6 / f64::from(micros.as_int()),
        },
        TrackEventKind::Meta(MetaMessage::TimeSignature(count, power, ..)) => EventKind::Metre {
            count,
            unit: 2_u8.checked_pow(power.into())?,
        },
        TrackEventKind::Meta(MetaMessage::KeySignature(sharps, is_minor)) => {
            EventKind::Key { sharps, is_minor }
        }
        _ => return None,
    })
}
