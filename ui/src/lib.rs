//! The screens and widgets, the same in every shell.
