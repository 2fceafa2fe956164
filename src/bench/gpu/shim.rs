//! Reads the counters that `scripts/build-gpu-drivers` adds to Mesa's shims.
#![allow(unsafe_code)]

use libloading::os::unix::Library;

pub fn bytes_in_use() -> u64 {
    // SAFETY: the shim defines this as one 64-bit number.
    unsafe { read("gpu_bytes_in_use") }
}

/// How often the driver has made the kernel call that has this number.
pub fn calls(number: usize) -> u64 {
    // SAFETY: the shim defines this as 256 numbers of 64 bits.
    let calls: [u64; 256] = unsafe { read("gpu_calls") };
    calls[number]
}

/// # Safety
/// The preloaded shim must define `name` as a `T`.
unsafe fn read<T: Copy>(name: &str) -> T {
    // SAFETY: the caller vouches for the type, and a preloaded library is never unloaded.
    unsafe { Library::this().get::<*const T>(name).expect("the shim is loaded").read_volatile() }
}
