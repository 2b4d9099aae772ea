//! WAV files as recorders, editors and pipes write them.

use std::io::Write;
use std::process::Output;

use tempfile::tempdir;

use super::takes::SINGER;
use super::tune;
use crate::{app, complaint};

const INTEGER: u16 = 1;
const FLOAT: u16 = 3;

fn chunk(name: &[u8], size: u32, body: &[u8]) -> Vec<u8> {
    [name, &size.to_le_bytes(), body, &vec![0; body.len() % 2]].concat()
}

fn format(encoding: u16, channels: u16, bits: u16) -> Vec<u8> {
    let frame = channels * bits / 8;
    let fields: [&[u8]; 6] = [
        &encoding.to_le_bytes(),
        &channels.to_le_bytes(),
        &16_000_u32.to_le_bytes(),
        &(16_000 * u32::from(frame)).to_le_bytes(),
        &frame.to_le_bytes(),
        &bits.to_le_bytes(),
    ];
    fields.concat()
}

fn wav(format: &[u8], size: Option<u32>, sound: &[u8]) -> Vec<u8> {
    let chunks = [
        b"WAVE".to_vec(),
        chunk(b"iXML", 3, b"odd"),
        chunk(b"fmt ", format.len() as u32, format),
        chunk(b"data", size.unwrap_or(sound.len() as u32), sound),
    ];
    let body = chunks.concat();
    chunk(b"RIFF", size.unwrap_or(body.len() as u32), &body)
}

/// C4 and E4, each sample as `encode` has it.
fn sound<T: IntoIterator<Item = u8>>(encode: impl Fn(f32) -> T) -> Vec<u8> {
    let samples = tune(SINGER, &[60.0, 64.0]).samples;
    samples.into_iter().flat_map(encode).collect()
}

fn sixteen_bits(sample: f32) -> [u8; 2] {
    ((sample * 32_767.0) as i16).to_le_bytes()
}

/// By the curves that G.711 follows in straight pieces.
fn companded(sample: f32, curve: impl Fn(f32) -> f32, mask: u8) -> [u8; 1] {
    [((128.0 * curve(sample.abs())) as u8 | u8::from(sample < 0.0) << 7) ^ mask]
}

/// The file is padded with zeros to `length`.
fn hear(bytes: &[u8], length: usize, expect: &str) -> Output {
    let folder = tempdir().unwrap();
    let mut file = std::fs::File::create(folder.path().join("take.wav")).unwrap();
    file.write_all(bytes).unwrap();
    file.set_len(length.max(bytes.len()) as u64).unwrap();
    drop(file);
    let arguments = ["hear", "notes", "take.wav", "--expect", expect];
    app(folder.path()).args(arguments).output().unwrap()
}

fn rows(bytes: &[u8], expect: &str) -> String {
    let output = hear(bytes, 0, expect);
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    text.replace("expected,sung,cents,right\n", "")
}

#[test]
fn every_usual_kind_gives_the_same_marks() {
    let mono = format(INTEGER, 1, 16);
    let in_channels = |gains: &[f32]| {
        let frame = |it: f32| Vec::from_iter(gains.iter().flat_map(|gain| sixteen_bits(gain * it)));
        wav(
            &format(INTEGER, gains.len() as u16, 16),
            None,
            &sound(frame),
        )
    };
    let extensible = [
        format(0xFFFE, 1, 32),
        vec![22, 0, 24, 0, 4, 0, 0, 0, 1],
        vec![0; 15],
    ];
    let mu_law = |it| companded(it, |size| (1.0 + 255.0 * size).log2() / 8.0, 0xFF);
    let a_law = |it| companded(it, |size| (1.0 + (87.6 * size).ln()).max(0.0) / 5.47, 0xD5);
    let mut padded = format(INTEGER, 1, 32);
    padded[14] = 24;
    let files = [
        wav(
            &padded,
            None,
            &sound(|it| ((it * 8e6) as i32).to_le_bytes()),
        ),
        wav(
            &format(FLOAT, 1, 64),
            None,
            &sound(|it| f64::from(it).to_le_bytes()),
        ),
        wav(
            &extensible.concat(),
            None,
            &sound(|it| ((it * 2e9) as i32).to_le_bytes()),
        ),
        wav(&format(7, 1, 8), None, &sound(mu_law)),
        wav(&format(6, 1, 8), None, &sound(a_law)),
        wav(&mono, Some(0), &sound(sixteen_bits)),
        wav(&mono, Some(u32::MAX), &sound(sixteen_bits)),
        in_channels(&[1.0, -1.0]),
        in_channels(&[0.0, 1.0]),
        in_channels(&[0.0, 0.0, 0.5, 0.0, -0.4, 0.0]),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(
            rows(file, "C4 E4"),
            "C4,C4,0,yes\nE4,E4,0,yes\n",
            "file {index}"
        );
    }
}

#[test]
fn notes_are_taken_as_people_type_them() {
    let file = wav(&format(INTEGER, 1, 16), None, &sound(sixteen_bits));
    assert_eq!(rows(&file, " c,e "), "C,C4,0,yes\nE,E4,0,yes\n");
    assert_eq!(rows(&file, "b♯3 - F♭"), "B#3,B#3,0,yes\nFb,Fb4,0,yes\n");
    assert!(complaint(hear(&file, 0, "C4 H"), 2).contains("\"H\" is not a note"));
}

#[test]
fn what_is_no_sound_too_long_or_cut_short_is_refused_with_its_cause() {
    let (mono, too_long) = (format(INTEGER, 1, 16), 32_000 * 601);
    for (bytes, length, cause) in [
        (Vec::new(), 0, "take.wav is empty"),
        (b"seconds,hz".to_vec(), 0, "take.wav is no WAV file"),
        (wav(&mono, None, &[]), 0, "holds no sound"),
        (wav(&mono, Some(too_long), &[]), 0, "limit of 10 minutes"),
        (wav(&mono, Some(0), &[]), too_long, "limit of 10 minutes"),
        (wav(&mono, Some(2000), &[0; 1000]), 0, "cut short"),
        (wav(&mono, None, &[])[..40].to_vec(), 0, "cut short"),
        (wav(&format(INTEGER, 0, 16), None, &[0; 8]), 0, "0 channels"),
        (wav(&format(0x11, 1, 4), None, &[0; 8]), 0, "is compressed"),
    ] {
        let complaint = complaint(hear(&bytes, length as usize, "C4"), 1);
        assert!(complaint.contains(cause), "{complaint}");
    }
}
