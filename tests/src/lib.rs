//! Scenarios that cross crates, and the built plugin in real hosts.
