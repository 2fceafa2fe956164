//! Converts `file:` URIs, which file managers and browsers use to name files, to paths.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;

/// Converts a `file:` URI on this computer to its path. Anything else is returned unchanged.
pub fn local_path(name: PathBuf) -> PathBuf {
    encoded_path(name.as_os_str().as_bytes()).map_or_else(
        || name.clone(),
        |path| OsString::from_vec(percent_encoding::percent_decode(path).collect()).into(),
    )
}

fn encoded_path(uri: &[u8]) -> Option<&[u8]> {
    let (scheme, rest) = uri.split_at_checked(b"file:".len())?;
    let (host, path) = match rest.strip_prefix(b"//") {
        Some(rest) => rest.split_at(rest.iter().position(|&byte| byte == b'/')?),
        None => (&b""[..], rest),
    };
    let system = rustix::system::uname();
    let names = [b"", &b"localhost"[..], system.nodename().to_bytes()];
    let is_here = names.iter().any(|name| host.eq_ignore_ascii_case(name));
    (scheme.eq_ignore_ascii_case(b"file:") && is_here && path.starts_with(b"/")).then_some(path)
}
