//! Sets `cfg(patched)` when xtask builds the plugin against the patched libraries. Without them it
//! still compiles, for the lints and its own tests, but is never bundled.

const IS_PATCHED: &str = "CHORDCENTRATION_PATCHED";

fn main() {
    println!("cargo::rustc-check-cfg=cfg(patched)");
    println!("cargo::rerun-if-env-changed={IS_PATCHED}");
    if std::env::var_os(IS_PATCHED).is_some() {
        println!("cargo::rustc-cfg=patched");
    }
}
