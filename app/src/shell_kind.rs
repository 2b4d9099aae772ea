/// Which program the session lives in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShellKind {
    Desktop,
    /// Makes no sound unasked, and has no devices, file dialogs or classroom. Its host keeps its
    /// settings, patch and games.
    Plugin,
}
