//! How a service fails: it returns a negative number, from which Haskell builds the `IOError`.

use std::ffi::{CStr, c_char};

/// An `errno`, or one of the constants below, which lie above every `errno`.
#[derive(Clone, Copy, PartialEq)]
pub struct Failure(i32);

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub const BROKEN_PIPE: Self = Self(libc::EPIPE);

    // Haskell acts on the first three by number, in `GHC.IO.Handle.Internals`.
    pub const READ_WOULD_BLOCK: Self = Self(5000);
    pub const WRITE_WOULD_BLOCK: Self = Self(5001);
    pub const END_OF_FILE: Self = Self(5002);
    pub const CLOSED: Self = Self(5003);
    pub const SEMI_CLOSED: Self = Self(5004);
    pub const CLOSED_DURING_LAZY_READ: Self = Self(5005);
    pub const NOT_READABLE: Self = Self(5006);
    pub const NOT_WRITABLE: Self = Self(5007);
    pub const NOT_SEEKABLE: Self = Self(5008);
    pub const NOT_REGULAR: Self = Self(5009);
    pub const DIRECTORY: Self = Self(5010);
    pub const LOCKED: Self = Self(5011);
    pub const INVALID_BYTES: Self = Self(5012);
    pub const INVALID_CHARACTER: Self = Self(5013);

    /// Whether a system call that failed so should be tried again once the scheduler has run.
    pub fn is_transient(self) -> bool {
        matches!(self.0, libc::EAGAIN | libc::EINTR)
    }

    pub fn description(self) -> &'static CStr {
        // SAFETY: in the C locale, which the program never leaves, the text for a known number is static.
        own_failure(self).map_or_else(|| unsafe { CStr::from_ptr(libc::strerror(self.0)) }, |(_, text)| text)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self(error.raw_os_error().unwrap_or(libc::EINVAL))
    }
}

/// The result of a system call, which is negative where `errno` has the cause.
pub fn checked<T: PartialOrd + Default>(result: T) -> Outcome<T> {
    if result < T::default() { Err(Failure(tenon_get_errno() as i32)) } else { Ok(result) }
}

/// The number that Haskell gets.
pub fn status(service: impl FnOnce() -> Outcome<usize>) -> i64 {
    service().map_or_else(|failure| -i64::from(failure.0), |value| value as i64)
}

/// The constructors of Haskell's `IOErrorType`, by their index.
#[repr(i64)]
enum Kind {
    AlreadyExists = 0,
    NoSuchThing = 1,
    ResourceBusy = 2,
    ResourceExhausted = 3,
    EndOfFile = 4,
    IllegalOperation = 5,
    PermissionDenied = 6,
    UnsatisfiedConstraints = 8,
    ProtocolError = 10,
    OtherError = 11,
    InvalidArgument = 12,
    InappropriateType = 13,
    HardwareFault = 14,
    UnsupportedOperation = 15,
    TimeExpired = 16,
    ResourceVanished = 17,
    Interrupted = 18,
}

fn own_failure(failure: Failure) -> Option<(Kind, &'static CStr)> {
    Some(match failure {
        Failure::END_OF_FILE => (Kind::EndOfFile, c""),
        Failure::CLOSED => (Kind::IllegalOperation, c"handle is closed"),
        Failure::SEMI_CLOSED => (Kind::IllegalOperation, c"handle is semi-closed"),
        Failure::CLOSED_DURING_LAZY_READ => (Kind::IllegalOperation, c"delayed read on closed handle"),
        Failure::NOT_READABLE => (Kind::IllegalOperation, c"handle is not open for reading"),
        Failure::NOT_WRITABLE => (Kind::IllegalOperation, c"handle is not open for writing"),
        Failure::NOT_SEEKABLE => (Kind::IllegalOperation, c"handle is not seekable"),
        Failure::NOT_REGULAR => (Kind::InappropriateType, c"not a regular file"),
        Failure::DIRECTORY => (Kind::InappropriateType, c"is a directory"),
        Failure::LOCKED => (Kind::ResourceBusy, c"file is locked"),
        Failure::INVALID_BYTES => (Kind::InvalidArgument, c"invalid byte sequence"),
        Failure::INVALID_CHARACTER => (Kind::InvalidArgument, c"invalid character"),
        _ => return None,
    })
}

#[unsafe(no_mangle)]
extern "C" fn tenon_failure_kind(code: i64) -> Kind {
    use libc::*;
    match code as i32 {
        EEXIST | EISCONN | EALREADY | EINPROGRESS => Kind::AlreadyExists,
        ENOENT | ESRCH | ENXIO | ECHILD | ENOMSG | ENODATA | ENONET | ENETUNREACH => Kind::NoSuchThing,
        ECONNREFUSED | EHOSTDOWN | EHOSTUNREACH => Kind::NoSuchThing,
        EBUSY | ETXTBSY | EDEADLK | EADDRINUSE => Kind::ResourceBusy,
        E2BIG | EAGAIN | ENOMEM | ENFILE | EMFILE | ENOSPC | EMLINK | ENOLCK | ENOSR => Kind::ResourceExhausted,
        EUSERS | EMSGSIZE | ENOBUFS | ETOOMANYREFS => Kind::ResourceExhausted,
        ENOTTY | EREMOTE | ESHUTDOWN => Kind::IllegalOperation,
        EPERM | EACCES | EFBIG | EROFS | EDQUOT => Kind::PermissionDenied,
        ENOTEMPTY | ESRMNT => Kind::UnsatisfiedConstraints,
        EPROTO | EPROTOTYPE | EPROTONOSUPPORT => Kind::ProtocolError,
        ENOEXEC | EBADF | ENOTBLK | EINVAL | EDOM | ENAMETOOLONG | ELOOP | ENOSTR | EILSEQ => Kind::InvalidArgument,
        ENOTSOCK | EDESTADDRREQ | ENOTCONN => Kind::InvalidArgument,
        ENOTDIR | EISDIR | EBADMSG => Kind::InappropriateType,
        EIO => Kind::HardwareFault,
        EXDEV | ENODEV | ESPIPE | ERANGE | ENOSYS | EMULTIHOP | ENOPROTOOPT => Kind::UnsupportedOperation,
        ESOCKTNOSUPPORT | EOPNOTSUPP | EPFNOSUPPORT | EAFNOSUPPORT | EADDRNOTAVAIL => Kind::UnsupportedOperation,
        ETIME | ETIMEDOUT => Kind::TimeExpired,
        EPIPE | EIDRM | ENOLINK | ECOMM | EREMCHG | ENETDOWN | ENETRESET | ECONNRESET | ESTALE => {
            Kind::ResourceVanished
        }
        EINTR => Kind::Interrupted,
        other => own_failure(Failure(other)).map_or(Kind::OtherError, |(kind, _)| kind),
    }
}

/// ASCII text that lives as long as the program.
#[unsafe(no_mangle)]
extern "C" fn tenon_failure_description(code: i64) -> *const c_char {
    Failure(code as i32).description().as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_get_errno() -> i64 {
    // SAFETY: the location is always valid.
    unsafe { (*libc::__errno_location()).into() }
}

#[unsafe(no_mangle)]
extern "C" fn tenon_set_errno(code: i64) {
    // SAFETY: the location is always valid.
    unsafe { *libc::__errno_location() = code as i32 }
}
