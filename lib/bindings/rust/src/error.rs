//! Errors, copied out of the library so that they own nothing of it.

use std::ffi::CStr;
use std::{fmt, io, ptr};

use crate::{ffi, sys};

/// The result of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

c_enum! {
    /// The class of a failure.
    ErrorKind {
        /// A value out of range.
        Argument = PZL_ERROR_ARGUMENT,
        /// Text or data that describes no puzzle.
        Input = PZL_ERROR_INPUT,
        /// Input that can be read in more than one way.
        Ambiguous = PZL_ERROR_AMBIGUOUS,
        /// Input past a documented limit.
        TooLarge = PZL_ERROR_TOO_LARGE,
        /// No catalogue entry, problem or piece of that name.
        NotFound = PZL_ERROR_NOT_FOUND,
        /// A format, grid or feature that is not available.
        Unsupported = PZL_ERROR_UNSUPPORTED,
        /// The object cannot take this call now.
        State = PZL_ERROR_STATE,
        /// The result does not fit its type.
        Overflow = PZL_ERROR_OVERFLOW,
        /// An allocation failed.
        Memory = PZL_ERROR_MEMORY,
        /// The system refused a thread, or a reader failed. Then its [`io::Error`] is the source.
        System = PZL_ERROR_SYSTEM,
        /// A writer failed. Its [`io::Error`] is the source.
        Write = PZL_ERROR_WRITE,
        /// What was asked for cannot exist; the message says why.
        Impossible = PZL_ERROR_IMPOSSIBLE,
        /// The progress closure stopped a search or a batch before it had the answer.
        Stopped = PZL_STOPPED,
        /// A search, or other long work, was cancelled before it had the answer.
        Cancelled = PZL_CANCELLED,
        /// A search or a batch met a limit on nodes, time or memory before it had the answer.
        LimitReached = PZL_LIMIT_REACHED,
    }
}

/// The cause of a failure.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    line: usize,
    column: usize,
    pub(crate) source: Option<io::Error>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, line: 0, column: 0, source: None }
    }

    pub(crate) fn argument(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Argument, message.into())
    }

    pub(crate) fn from_status(status: sys::pzl_status) -> Self {
        let name = unsafe { ffi::name(sys::pzl_status_name(status)) };
        Self::new(ErrorKind::from_raw(status), name.unwrap_or_default().into())
    }

    /// The class of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// A sentence that names the cause, without the position.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line of the input at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        (self.line > 0).then_some(self.line)
    }

    /// The character at fault within that line, from 1.
    pub fn column(&self) -> Option<usize> {
        (self.column > 0).then_some(self.column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line(), self.column()) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            _ => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.source.as_ref().map(|source| source as _)
    }
}

/// Runs a call with a place for its error.
pub fn check(call: impl FnOnce(*mut *mut sys::pzl_error) -> i32) -> Result<sys::pzl_status> {
    let mut raw = ptr::null_mut();
    let status = call(&mut raw);
    if raw.is_null() {
        return if status < 0 { Err(Error::from_status(status)) } else { Ok(status) };
    }
    // SAFETY: the call has stored an error, which is ours to free.
    unsafe {
        let error = Error {
            kind: ErrorKind::from_raw(sys::pzl_error_status(raw)),
            message: CStr::from_ptr(sys::pzl_error_message(raw)).to_string_lossy().into_owned(),
            line: sys::pzl_error_line(raw),
            column: sys::pzl_error_column(raw),
            source: None,
        };
        sys::pzl_error_free(raw);
        if status < 0 {
            Err(error)
        } else {
            Ok(status)
        }
    }
}

/// Turns the result of a diagnosis into the cause that it found.
pub fn cause(diagnosis: Result<()>) -> Result<Option<String>> {
    match diagnosis {
        Err(error) if error.kind == ErrorKind::Impossible => Ok(Some(error.message)),
        other => other.map(|()| None),
    }
}
