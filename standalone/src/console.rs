//! On Windows the app opens no console of its own, so commands borrow the one they were typed in.

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
pub(crate) fn attach() {
    const PARENT_PROCESS: u32 = u32::MAX;

    // SAFETY: this is the function's signature, and any argument is allowed.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    // It fails harmlessly when there is no console, as after a double click.
    AttachConsole(PARENT_PROCESS);
}

#[cfg(not(windows))]
pub(crate) fn attach() {}
