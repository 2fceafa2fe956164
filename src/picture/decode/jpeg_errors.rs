//! A strict error handler for libjpeg, which by default only warns when a picture's data runs out,
//! and finishes the picture in grey.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::panic::resume_unwind;

use mozjpeg_sys::{JWRN_EXTRANEOUS_DATA, jpeg_common_struct, jpeg_error_mgr, jpeg_std_error};

use crate::picture::error::PictureError;

/// An error handler that unwinds with [`PictureError::CutOff`] at the first warning or error.
pub fn strict() -> jpeg_error_mgr {
    extern "C-unwind" fn stop(_: &mut jpeg_common_struct) {
        resume_unwind(Box::new(PictureError::CutOff));
    }
    extern "C-unwind" fn stop_if_warning(jpeg: &mut jpeg_common_struct, level: c_int) {
        // SAFETY: libjpeg reaches this callback through `jpeg.err`, so that pointer is valid, and
        // libjpeg has just set `msg_code`.
        let code = unsafe { (*jpeg.err).msg_code };
        // A negative `level` means a warning. The warning about extraneous data is ignored, because
        // the extra bytes are only a trailer after the picture.
        if level < 0 && code != JWRN_EXTRANEOUS_DATA {
            stop(jpeg);
        }
    }
    // SAFETY: zero is valid for every field of `jpeg_error_mgr`, and `jpeg_std_error` only fills in
    // those fields.
    let mut handler = unsafe {
        let mut handler = std::mem::zeroed();
        jpeg_std_error(&mut handler);
        handler
    };
    handler.error_exit = Some(stop);
    handler.emit_message = Some(stop_if_warning);
    handler
}
