//! The system's libheif, loaded when it is first needed so that it stays optional.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::marker::PhantomData;
use std::ptr::{null, null_mut};
use std::rc::Rc;
use std::sync::OnceLock;

use libloading::Library;

use crate::picture::error::PictureError;
use crate::picture::limits;

type Object = *mut c_void;

const RGB: c_int = 1;
const PLANAR: c_int = 3;
/// libheif's numbers for the red, green, blue and alpha channels.
const CHANNELS: [c_int; 4] = [3, 4, 5, 6];

#[repr(C)]
struct Status {
    code: c_int,
    subcode: c_int,
    message: *const c_char,
}

/// The leading fields of libheif's `heif_color_profile_nclx`.
#[repr(C)]
struct ColourCodes {
    version: u8,
    primaries: c_int,
    transfer: c_int,
}

/// Generates the `Functions` table of libheif's entry points, and `load`, which fills it in. The
/// signatures are those that `heif.h` has had since libheif 1.12.
macro_rules! functions {
    ($($name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[expect(non_snake_case)]
        struct Functions {
            $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _library: Library,
        }

        fn load() -> Result<Functions, libloading::Error> {
            // SAFETY: libheif's initialisers have no preconditions, and each function's type
            // matches `heif.h`. `Functions` owns the library, so the function pointers stay valid.
            unsafe {
                let library = Library::new("libheif.so.1")?;
                // From libheif 1.13 on, `heif_init` loads the decoder plugins.
                if let Ok(init) = library.get::<unsafe extern "C" fn(Object) -> Status>("heif_init") {
                    init(null_mut());
                }
                Ok(Functions { $($name: *library.get(stringify!($name))?,)* _library: library })
            }
        }
    };
}

functions! {
    heif_context_alloc() -> Object;
    heif_context_free(Object);
    heif_context_read_from_memory_without_copy(Object, *const u8, usize, *const c_void) -> Status;
    heif_context_get_primary_image_handle(Object, *mut Object) -> Status;
    heif_image_handle_release(Object);
    heif_image_handle_get_list_of_thumbnail_IDs(Object, *mut u32, c_int) -> c_int;
    heif_image_handle_get_thumbnail(Object, u32, *mut Object) -> Status;
    heif_image_handle_has_alpha_channel(Object) -> c_int;
    heif_image_handle_get_width(Object) -> c_int;
    heif_image_handle_get_height(Object) -> c_int;
    heif_image_handle_get_luma_bits_per_pixel(Object) -> c_int;
    heif_image_handle_is_premultiplied_alpha(Object) -> c_int;
    heif_image_handle_get_raw_color_profile_size(Object) -> usize;
    heif_image_handle_get_raw_color_profile(Object, *mut u8) -> Status;
    heif_image_handle_get_nclx_color_profile(Object, *mut *mut ColourCodes) -> Status;
    heif_nclx_color_profile_free(*mut ColourCodes);
    heif_decode_image(Object, *mut Object, c_int, c_int, *const c_void) -> Status;
    heif_image_release(Object);
    heif_image_get_width(Object, c_int) -> c_int;
    heif_image_get_height(Object, c_int) -> c_int;
    heif_image_get_bits_per_pixel_range(Object, c_int) -> c_int;
    heif_image_get_plane_readonly(Object, c_int, *mut c_int) -> *const u8;
}

/// One of libheif's objects, with the function that frees it.
struct Owned(Object, unsafe extern "C" fn(Object));

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: libheif allocated the object, `self.1` is its release function, and nothing else
        // frees it.
        unsafe { (self.1)(self.0) }
    }
}

/// One of a file's pictures, not yet decoded.
pub struct Item<'file> {
    heif: &'static Functions,
    handle: Owned,
    context: Rc<Owned>,
    file: PhantomData<&'file [u8]>,
}

/// A decoded picture, upright, with a plane for each channel.
pub struct Image {
    heif: &'static Functions,
    image: Owned,
}

pub struct Plane<'image> {
    pub size: [u32; 2],
    /// Bits per sample. Above 8, each sample takes two bytes.
    pub bits: u32,
    stride: usize,
    bytes: &'image [u8],
}

impl<'file> Item<'file> {
    pub fn primary(file: &'file [u8]) -> Result<Item<'file>, PictureError> {
        static LOADED: OnceLock<Option<Functions>> = OnceLock::new();
        let heif = LOADED.get_or_init(|| load().ok()).as_ref().ok_or(PictureError::NeedsLibheif)?;
        // SAFETY: `file` outlives the context that borrows it, and `handle` is used only after the
        // call that sets it has succeeded.
        unsafe {
            let context = Owned((heif.heif_context_alloc)(), heif.heif_context_free);
            let (start, length, mut handle) = (file.as_ptr(), file.len(), null_mut());
            check((heif.heif_context_read_from_memory_without_copy)(
                context.0,
                start,
                length,
                null(),
            ))?;
            check((heif.heif_context_get_primary_image_handle)(context.0, &mut handle))?;
            let handle = Owned(handle, heif.heif_image_handle_release);
            Ok(Item { heif, handle, context: Rc::new(context), file: PhantomData })
        }
    }

    /// The thumbnails of this picture that the file contains, up to four.
    pub fn previews(&self) -> Vec<Item<'file>> {
        let (heif, mut ids) = (self.heif, [0; 4]);
        let (list, room) = (heif.heif_image_handle_get_list_of_thumbnail_IDs, ids.len() as c_int);
        // SAFETY: libheif writes at most `room` ids, which is the length of `ids`.
        let count = unsafe { list(self.handle.0, ids.as_mut_ptr(), room) };
        let preview = |id| {
            let mut handle = null_mut();
            // SAFETY: `self.handle` is valid, and the new `handle` is used only if the call
            // succeeds.
            unsafe {
                check((heif.heif_image_handle_get_thumbnail)(self.handle.0, id, &mut handle))
            }
            .ok()?;
            let handle = Owned(handle, heif.heif_image_handle_release);
            Some(Item { heif, handle, context: Rc::clone(&self.context), file: PhantomData })
        };
        ids.into_iter().take(count as usize).filter_map(preview).collect()
    }

    pub fn size(&self) -> [u32; 2] {
        [self.heif.heif_image_handle_get_width, self.heif.heif_image_handle_get_height]
            .map(|side| self.ask(side).max(0) as u32)
    }

    /// Whether there are more than 8 bits to a sample.
    pub fn is_deep(&self) -> bool {
        self.ask(self.heif.heif_image_handle_get_luma_bits_per_pixel) > 8
    }

    pub fn has_alpha(&self) -> bool {
        self.ask(self.heif.heif_image_handle_has_alpha_channel) != 0
    }

    pub fn is_premultiplied(&self) -> bool {
        self.ask(self.heif.heif_image_handle_is_premultiplied_alpha) != 0
    }

    pub fn icc(&self) -> Option<Vec<u8>> {
        let length = self.ask(self.heif.heif_image_handle_get_raw_color_profile_size);
        let mut icc = Some(vec![0; length]).filter(|icc| !icc.is_empty())?;
        // SAFETY: `icc` is as long as the profile size that libheif has just reported.
        let status = unsafe {
            (self.heif.heif_image_handle_get_raw_color_profile)(self.handle.0, icc.as_mut_ptr())
        };
        (status.code == 0).then_some(icc)
    }

    /// The ITU-T H.273 codes for the picture's colour primaries and transfer curve.
    pub fn colour_codes(&self) -> Option<[u16; 2]> {
        let mut codes = null_mut();
        // SAFETY: on success `codes` points to a profile, which is read and then freed.
        unsafe {
            check((self.heif.heif_image_handle_get_nclx_color_profile)(self.handle.0, &mut codes))
                .ok()?;
            let found = codes.as_ref().map(|codes| [codes.primaries as u16, codes.transfer as u16]);
            (self.heif.heif_nclx_color_profile_free)(codes);
            found
        }
    }

    pub fn decode(&self) -> Result<Image, PictureError> {
        let (heif, mut image) = (self.heif, null_mut());
        // SAFETY: a null options pointer selects libheif's defaults, and `image` is used only if
        // the call succeeds.
        unsafe { check((heif.heif_decode_image)(self.handle.0, &mut image, RGB, PLANAR, null()))? };
        Ok(Image { heif, image: Owned(image, heif.heif_image_release) })
    }

    fn ask<T>(&self, question: unsafe extern "C" fn(Object) -> T) -> T {
        // SAFETY: every caller passes a libheif function whose only argument is an image handle.
        unsafe { question(self.handle.0) }
    }
}

impl Image {
    /// Red, green and blue, then alpha if there is any.
    pub fn planes(&self) -> Vec<Plane<'_>> {
        CHANNELS.into_iter().map_while(|channel| self.plane(channel)).collect()
    }

    fn plane(&self, channel: c_int) -> Option<Plane<'_>> {
        let (heif, image, mut stride) = (self.heif, self.image.0, 0);
        // SAFETY: a plane that is not null has `stride` bytes for each of its rows, and lasts as
        // long as the image.
        unsafe {
            let start = (heif.heif_image_get_plane_readonly)(image, channel, &mut stride);
            if start.is_null() {
                return None;
            }
            let size = [heif.heif_image_get_width, heif.heif_image_get_height]
                .map(|side| side(image, channel).max(0) as u32);
            let (bits, stride) =
                ((heif.heif_image_get_bits_per_pixel_range)(image, channel), stride as usize);
            let bytes = std::slice::from_raw_parts(start, stride * size[1] as usize);
            Some(Plane { size, bits: bits.clamp(1, 16) as u32, stride, bytes })
        }
    }
}

impl Plane<'_> {
    /// The bytes of row `y`, which may include padding after the last sample.
    pub fn row(&self, y: u32) -> &[u8] {
        &self.bytes[y as usize * self.stride..][..self.stride]
    }
}

/// # Safety
/// The status must be one that libheif has just returned.
unsafe fn check(status: Status) -> Result<(), PictureError> {
    const UNSUPPORTED: c_int = 4;
    const NO_MEMORY: c_int = 6;
    const NO_PLUGIN: c_int = 11;
    const NO_CODEC: c_int = 3000;
    if status.code == 0 {
        return Ok(());
    }
    // SAFETY: libheif's message is never null, and lasts until its next call.
    log::debug!("libheif: {}", unsafe { CStr::from_ptr(status.message) }.to_string_lossy());
    Err(match (status.code, status.subcode) {
        (NO_PLUGIN, _) | (_, NO_CODEC) => PictureError::unsupported(
            "HEIC without libheif-plugin-libde265, or AVIF without libheif-plugin-dav1d,",
        ),
        (UNSUPPORTED, _) => PictureError::unsupported("this variant of HEIC or AVIF"),
        (NO_MEMORY, _) => limits::out_of_memory(),
        _ => PictureError::Damaged,
    })
}
