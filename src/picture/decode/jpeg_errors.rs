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
        // SAFETY: libjpeg calls this through `err`, having set the code in it.
        let code = unsafe { (*jpeg.err).msg_code };
        // A negative level is a warning. Extra bytes are only a trailer, so that warning is
        // harmless.
        if level < 0 && code != JWRN_EXTRANEOUS_DATA {
            stop(jpeg);
        }
    }
    // SAFETY: zero is valid for each field, and `jpeg_std_error` only fills them in.
    let mut handler = unsafe {
        let mut handler = std::mem::zeroed();
        jpeg_std_error(&mut handler);
        handler
    };
    handler.error_exit = Some(stop);
    handler.emit_message = Some(stop_if_warning);
    handler
}
