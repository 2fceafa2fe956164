//! Keeps the memory of a kiosk flat over months.

/// glibc's own first limit, above which a block gets pages of its own and gives them back when freed.
const OWN_PAGES_FROM: i32 = 128 << 10;

/// Call it before any thread starts. Left to itself, glibc raises that limit each time a picture is
/// freed and gives each thread a heap of its own, and then keeps what every picture has taken.
#[allow(unsafe_code)]
pub fn give_memory_back() {
    // SAFETY: the calls take only numbers. If one fails, memory is used as it is by default.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, OWN_PAGES_FROM);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
