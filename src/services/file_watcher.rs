//! Tells when one file has been written or replaced, by any process.

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Arc;
use std::{fs, thread};

use rustix::fs::inotify::{self, CreateFlags, ReadFlags, Reader, WatchFlags};
use rustix::io::Errno;

/// Watches a file with inotify on a background thread, which ends when the watcher is dropped.
pub struct FileWatcher {
    inotify: Arc<OwnedFd>,
    watch: i32,
}

impl FileWatcher {
    /// Calls `on_change` whenever `file` is written or replaced. The file need not exist yet, so
    /// the watch is set on its folder, which is created if necessary.
    pub fn new(file: &Path, on_change: impl Fn() + Send + 'static) -> io::Result<FileWatcher> {
        let (folder, name) = file.parent().zip(file.file_name()).ok_or(Errno::INVAL)?;
        fs::create_dir_all(folder)?;
        let inotify = Arc::new(inotify::init(CreateFlags::CLOEXEC)?);
        let watch =
            inotify::add_watch(&inotify, folder, WatchFlags::CLOSE_WRITE | WatchFlags::MOVED_TO)?;
        let (events, name) = (Arc::clone(&inotify), name.to_owned());
        thread::Builder::new().name("watcher".to_owned()).spawn(move || {
            let mut buffer = [MaybeUninit::uninit(); 1024];
            let mut reader = Reader::new(events, &mut buffer);
            loop {
                match reader.next() {
                    Ok(event) if event.events().contains(ReadFlags::IGNORED) => return,
                    Ok(event)
                        if event.file_name().is_some_and(|it| it.to_bytes() == name.as_bytes()) =>
                    {
                        on_change()
                    }
                    Ok(_) | Err(Errno::INTR) => {}
                    Err(_) => return,
                }
            }
        })?;
        Ok(FileWatcher { inotify, watch })
    }
}

impl Drop for FileWatcher {
    fn drop(&mut self) {
        // Removing the watch ends the thread. This fails only if the folder has gone, in which case
        // the thread has ended already.
        let _ = inotify::remove_watch(&self.inotify, self.watch);
    }
}
