//! On X11, baseview 0.4 never frees a window's keymap. Those few scattered blocks keep glibc from
//! shrinking its heaps, so each closed editor could leave its megabytes with the host.

/// Returns to the system the memory that a closed editor has freed.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
pub(super) fn hand_back() {
    // SAFETY: this is the function's signature. It is thread-safe, and any argument is allowed.
    unsafe extern "C" {
        safe fn malloc_trim(spare_bytes: usize) -> std::ffi::c_int;
    }
    malloc_trim(0);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn hand_back() {}
