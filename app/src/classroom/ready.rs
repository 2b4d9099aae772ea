use super::Assignment;

const FILES: [&str; 8] = [
    include_str!("../../assignments/1-first-steps.toml"),
    include_str!("../../assignments/2-steps-and-leaps.toml"),
    include_str!("../../assignments/3-the-three-main-chords.toml"),
    include_str!("../../assignments/4-scales-and-tunes.toml"),
    include_str!("../../assignments/5-cadences-and-songs.toml"),
    include_str!("../../assignments/6-every-interval.toml"),
    include_str!("../../assignments/7-sevenths-and-inversions.toml"),
    include_str!("../../assignments/8-advanced-dictation.toml"),
];

impl Assignment {
    /// Those that come with the app, from first lessons to advanced.
    pub fn ready_made() -> Vec<Self> {
        FILES.into_iter().flat_map(Self::from_toml).collect()
    }
}
