//! Taps rhythms on a rig, between frames that are slow and uneven. Times are seconds of rendered sound.

use std::time::Duration;

use app::Command;
use dsp::Midi;
use egui::{Event, Key, Modifiers, PointerButton, TouchDeviceId, TouchId, TouchPhase};
use game::Dice;
use game::drill::TapStage;
use game::input::{Action, Control};
use game::tapping::Device;
use game::topic::{Question, Step};

use crate::tour::{drill, exercise};
use crate::{Rig, SAMPLE_RATE};

const FRAME_SECONDS: [f64; 5] = [0.04, 0.33, 0.07, 0.02, 0.21];
/// A drum pad's side stick, which is otherwise the Back button.
const DRUM_PAD: u8 = 37;

#[derive(Debug, Clone, Copy)]
pub struct Hand {
    pub device: Device,
    /// Whether the shell says when each press was made.
    pub is_stamped: bool,
}

impl Hand {
    pub fn on(device: Device) -> Self {
        let is_stamped = true;
        Self { device, is_stamped }
    }
}

/// How far into its passage the score that is tapped starts, if the rhythm `is_heard` first or not.
pub fn crotchets_to_first_bar(question: &Question, is_heard: bool) -> f64 {
    let length = |steps: &[Step]| steps.iter().map(|it| f64::from(it.beats)).sum::<f64>();
    let (count_in, piece) = (
        question.count_in(),
        question.piece.as_ref().expect("a piece"),
    );
    let first_click = count_in.iter().position(|it| !it.drums.is_empty());
    let bars = piece.score.bars;
    let echo = f64::from((bars.length() + bars.upbeat).crotchets())
        + length(&count_in[first_click.expect("a click")..]);
    length(&count_in) + if is_heard { echo } else { 0.0 }
}

impl Rig {
    pub fn tap_stage(&mut self) -> Option<TapStage> {
        Some(drill(self).tapping_view()?.stage)
    }

    /// Answers the question on the screen rightly.
    pub fn tap_rhythm(&mut self) {
        let due = self.start_take();
        self.tap_out(Hand::on(Device::Keys), &due);
    }

    /// Starts a take unless one has just begun, and returns when each of its notes is due.
    pub fn start_take(&mut self) -> Vec<f64> {
        if self.tap_stage() == Some(TapStage::Waiting) {
            self.session().run(Command::Act(Action::Tap));
        }
        self.step();
        let question = exercise(&drill(self)).question;
        let is_heard = self.tap_stage() == Some(TapStage::Listening);
        let start = crotchets_to_first_bar(&question, is_heard);
        let onsets = question.piece.expect("a piece").score.onsets().into_iter();
        (onsets.map(|it| self.time_of(start + f64::from(it.crotchets())))).collect()
    }

    /// When the passage that is playing gets so far.
    pub fn time_of(&mut self, crotchets: f64) -> f64 {
        let playhead = self.session().playhead().expect("a passage");
        let now = self.rendered_seconds;
        let left = crotchets - playhead.crotchets_at(Duration::from_secs_f64(now));
        now + left * playhead.crotchet().as_secs_f64()
    }

    /// Taps at these `times`, and waits until the take is over and the keys are buttons again.
    pub fn tap_out(&mut self, hand: Hand, times: &[f64]) {
        self.tap_at(hand, times);
        let frame_rate = std::mem::replace(&mut self.frame_rate, 5);
        self.wait_until(|rig| {
            !drill(rig)
                .tapping_view()
                .is_some_and(|it| it.takes_every_key)
        });
        self.frame_rate = frame_rate;
    }

    /// Goes on until the frame after the last of `times`, which are in order.
    pub fn tap_at(&mut self, hand: Hand, mut times: &[f64]) {
        for seconds in FRAME_SECONDS.into_iter().cycle() {
            if times.is_empty() {
                return;
            }
            let frame = self.rendered_seconds + seconds;
            let now;
            (now, times) = times.split_at(times.partition_point(|&it| it < frame));
            for &time in now {
                self.render_until(time);
                self.press(hand, Duration::from_secs_f64(frame - time));
            }
            self.render_until(frame);
            for time in now.iter().filter(|_| hand.device == Device::Gamepad) {
                let ago = Duration::from_secs_f64(frame - time) * hand.is_stamped.into();
                let (pad, control) = (0, Control::Confirm);
                self.session().tick();
                self.session().run(Command::Press { pad, control, ago });
            }
            self.draw();
        }
    }

    /// Taps once, and draws a frame at that moment.
    pub fn tap_briskly(&mut self, hand: Hand, time: f64) {
        while self.rendered_seconds + 0.2 < time {
            self.step();
        }
        self.render_until(time);
        self.press(hand, Duration::ZERO);
        self.draw();
    }

    /// A burst of noise, with a room's ring after it, that starts now.
    fn clap(&mut self) {
        let (mut dice, coming) = (Dice::new(17), &mut self.room.coming);
        let length = (0.2 * SAMPLE_RATE) as usize;
        coming.resize(length.max(coming.len()), 0.0);
        for (index, sample) in coming.iter_mut().take(length).enumerate() {
            let fading = |seconds: f32| (-(index as f32) / SAMPLE_RATE / seconds).exp();
            let level = 0.4 * fading(0.006) + 0.03 * fading(0.05);
            *sample += level * (2.0 * dice.fraction() as f32 - 1.0);
        }
    }

    fn render_until(&mut self, time: f64) {
        self.render(((time - self.rendered_seconds) * f64::from(SAMPLE_RATE)).round() as usize);
    }

    /// It goes down and up again, `ago` before the next frame.
    fn press(&mut self, Hand { device, is_stamped }: Hand, ago: Duration) {
        let (note, velocity, modifiers) = (DRUM_PAD, 0.8, Modifiers::NONE);
        let pos = self.control("Tap pad").rect().center();
        match device {
            Device::Gamepad => return,
            Device::Claps => return self.clap(),
            Device::Midi => {
                self.engine.midi(Midi::NoteOn { note, velocity });
                return self.engine.midi(Midi::NoteOff { note });
            }
            Device::Keys => self.strike(Key::Space),
            // A finger is the mouse as well.
            Device::Mouse | Device::Touch => {
                for (pressed, phase) in [(true, TouchPhase::Start), (false, TouchPhase::End)] {
                    let events = &mut self.harness.input_mut().events;
                    events.push(Event::PointerButton {
                        pos,
                        button: PointerButton::Primary,
                        pressed,
                        modifiers,
                    });
                    events.extend((device == Device::Touch).then_some(Event::Touch {
                        device_id: TouchDeviceId(0),
                        id: TouchId(0),
                        phase,
                        pos,
                        force: None,
                    }));
                }
            }
        }
        (self.shell().presses).extend(is_stamped.then_some((device, ago)));
    }
}
