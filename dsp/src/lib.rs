//! The SID-style voice, its patches and the real-time engine.
