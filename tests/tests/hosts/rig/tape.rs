//! What came out of the plugin.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct NoteOut {
    /// In samples from the start of the tape.
    pub(crate) at: usize,
    pub(crate) key: u8,
    pub(crate) is_on: bool,
}

#[derive(Default, PartialEq)]
pub(crate) struct Tape {
    pub(crate) left: Vec<f32>,
    pub(crate) right: Vec<f32>,
    pub(crate) notes: Vec<NoteOut>,
}

impl Tape {
    pub(crate) fn peak(&self) -> f32 {
        ears::peak(&self.left).max(ears::peak(&self.right))
    }

    /// No sound and no notes.
    pub(crate) fn is_blank(&self) -> bool {
        self.peak() == 0.0 && self.notes.is_empty()
    }

    pub(crate) fn first_sound(&self) -> Option<usize> {
        self.left.iter().position(|&sample| sample != 0.0)
    }

    pub(crate) fn first_difference(&self, other: &Self) -> Option<usize> {
        assert_eq!(self.left.len(), other.left.len());
        (0..self.left.len())
            .find(|&i| self.left[i] != other.left[i] || self.right[i] != other.right[i])
    }

    /// The keys struck together, low to high, and when.
    pub(crate) fn chords(&self) -> Vec<(usize, Vec<u8>)> {
        let mut struck: Vec<_> = self.notes.iter().filter(|note| note.is_on).collect();
        struck.sort_by_key(|note| (note.at, note.key));
        struck
            .chunk_by(|a, b| a.at == b.at)
            .map(|chord| (chord[0].at, chord.iter().map(|note| note.key).collect()))
            .collect()
    }

    /// The keys that went down and have not come up.
    pub(crate) fn held(&self) -> Vec<u8> {
        let mut held = Vec::new();
        for note in &self.notes {
            if note.is_on {
                held.push(note.key);
            } else if let Some(place) = held.iter().position(|&key| key == note.key) {
                held.remove(place);
            }
        }
        held
    }
}
