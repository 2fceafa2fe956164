//! Tunes glibc's allocator so that a kiosk's memory use does not grow over months of running.

/// glibc's initial mmap threshold. A block above this size gets a mapping of its own, which is
/// returned to the system when the block is freed.
const MMAP_THRESHOLD: i32 = 128 << 10;

/// Fixes the mmap threshold and makes all threads share one heap. Call this before any thread
/// starts.
///
/// By default, glibc raises the threshold whenever a large block such as a picture is freed, and
/// gives each thread its own heap. The memory of freed pictures then stays with the process.
#[allow(unsafe_code)]
pub fn give_memory_back() {
    // SAFETY: `mallopt` takes no pointers. If a call fails, glibc just keeps its default.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, MMAP_THRESHOLD);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Returns all free memory to the system, so that the benchmark can see how much the next work takes.
#[cfg(feature = "bench")]
#[allow(unsafe_code)]
pub fn release_free_memory() {
    // SAFETY: `malloc_trim` takes no pointers.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::malloc_trim(0);
    }
}
