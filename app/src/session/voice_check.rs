//! Runs the first-use check, over the game that is about to listen or over Settings.

use game::microphone::{Listen, VoiceCheck, VoiceRange};

use super::Session;
use crate::microphone::Singer;
use crate::{Pause, Screen, Slot};

impl Session {
    /// While it is open.
    pub fn voice_check(&self) -> Option<&VoiceCheck> {
        self.voice_check.as_ref()
    }

    /// The one that was last found for whoever is here.
    pub fn voice_range(&self) -> Option<VoiceRange> {
        self.singers.range().or_else(|| self.singers.kept_range())
    }

    pub(super) fn range_for_game(&self) -> Option<VoiceRange> {
        self.singers.range().filter(|_| !self.is_for_whole_room())
    }

    fn is_for_whole_room(&self) -> bool {
        self.screen == Screen::Play(Slot::Projector)
    }

    /// Somebody new has not asked for the microphone, and is checked when they do.
    pub(super) fn follow_singer(&mut self) {
        let singer = match (self.classroom.signed_in(), self.progress.profile()) {
            (Some(sign_in), _) => Singer::Pupil(sign_in.results.pupil.key),
            (None, Some(profile)) => Singer::Profile(profile.id),
            (None, None) => Singer::Unnamed,
        };
        if self.singers.follow(singer) {
            self.microphone.is_on = false;
        }
        if let Some(check) = self.due_check() {
            self.open_voice_check(check);
        }
    }

    fn due_check(&self) -> Option<VoiceCheck> {
        let is_asked = self.microphone.is_on && !self.is_for_whole_room();
        self.singers.due_check(self.listens().filter(|_| is_asked)?)
    }

    /// From the start, and of the same kind as one that is open.
    pub(super) fn check_voice(&mut self) {
        self.retry_microphone();
        let listen = self.voice_check().map(VoiceCheck::listens_for);
        self.open_voice_check(VoiceCheck::new(listen.unwrap_or(Listen::ToVoice)));
    }

    fn open_voice_check(&mut self, check: VoiceCheck) {
        self.pause(Pause::Left);
        self.sound.hush();
        self.announcement.clear();
        self.voice_check = Some(check);
    }

    pub(super) fn accept_level(&mut self) {
        (self.voice_check.iter_mut()).for_each(VoiceCheck::accept_level);
    }

    /// It is done or skipped.
    pub(super) fn end_voice_check(&mut self) {
        if let Some(check) = self.voice_check.take() {
            self.singers.end_check(&check);
            self.resume();
        }
    }

    pub(super) fn set_voice_range(&mut self, range: VoiceRange) {
        self.singers.set_range(range);
        if self.voice_check.take().is_some() {
            self.resume();
        }
    }

    /// Whoever backs out of a check that is due goes on without the microphone.
    pub(super) fn leave_voice_check(&mut self) {
        if let Some(check) = self.voice_check.take() {
            let is_due = self.singers.due_check(check.listens_for()).is_some();
            self.microphone.is_on &= !(is_due && self.play().is_some());
            self.resume();
        }
    }
}
