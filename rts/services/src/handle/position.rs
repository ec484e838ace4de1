//! A handle's position, and the size of its file.

use super::{Access, Handle};
use crate::status::{Failure, Outcome, checked, status};

impl Handle {
    fn seek_descriptor(&self, offset: i64, origin: i32) -> Outcome<i64> {
        // SAFETY: the call takes plain numbers.
        checked(unsafe { libc::lseek(self.descriptor, offset, origin) })
    }

    pub(super) fn is_seekable(&self) -> Outcome<bool> {
        Ok(self.access != Access::Append
            && matches!(self.metadata()?.st_mode & libc::S_IFMT, libc::S_IFREG | libc::S_IFBLK))
    }

    fn require_seekable(&self) -> Outcome {
        self.require_open()?;
        if self.is_seekable()? { Ok(()) } else { Err(Failure::NOT_SEEKABLE) }
    }

    /// Gives what has been read ahead back to the file. A stream cannot take it, and keeps it buffered.
    pub(super) fn unread_input(&mut self) {
        if self.unread().is_empty() || self.seek_descriptor(-(self.unread().len() as i64), libc::SEEK_CUR).is_ok() {
            self.input.clear();
            self.consumed = 0;
        }
    }

    /// Makes the descriptor's position the handle's.
    pub(super) fn synchronise(&mut self) -> Outcome {
        self.require_open()?;
        self.drain()?;
        self.unread_input();
        Ok(())
    }
}

/// `origin` is the index of a `SeekMode`, which is also the system's number for it.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_seek(handle: &mut Handle, origin: i64, offset: i64) -> i64 {
    status(|| {
        handle.require_seekable()?;
        handle.synchronise()?;
        handle.seek_descriptor(offset, origin as i32).map(|_| 0)
    })
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_tell(handle: &mut Handle) -> i64 {
    status(|| {
        handle.require_seekable()?;
        Ok(handle.seek_descriptor(0, libc::SEEK_CUR)? as usize + handle.output.len() - handle.unread().len())
    })
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_file_size(handle: &mut Handle) -> i64 {
    status(|| {
        handle.require_open()?;
        handle.drain()?;
        let metadata = handle.metadata()?;
        if metadata.st_mode & libc::S_IFMT == libc::S_IFREG {
            Ok(metadata.st_size as usize)
        } else {
            Err(Failure::NOT_REGULAR)
        }
    })
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_set_file_size(handle: &mut Handle, size: i64) -> i64 {
    status(|| {
        handle.synchronise()?;
        // SAFETY: the call takes plain numbers.
        checked(unsafe { libc::ftruncate(handle.descriptor, size) }).map(|_| 0)
    })
}

/// A guess at the bytes left to read, so that a whole file can go into one array; 0 where nothing is known.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_remaining(handle: &mut Handle) -> i64 {
    (tenon_handle_file_size(handle) - tenon_handle_tell(handle).max(0)).max(0)
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_synchronise(handle: &mut Handle) -> i64 {
    status(|| handle.synchronise().map(|()| 0))
}
