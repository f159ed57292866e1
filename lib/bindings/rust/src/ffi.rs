//! The calling conventions of the C library, each written once.
//!
//! The macros hide an `unsafe` block. Whoever uses one passes a live handle, borrowed mutably if
//! the call changes it, and arrays as long as the header asks. The library checks all values.

use std::ffi::{CStr, CString};
use std::os::raw::c_char;
use std::{ptr, slice};

use crate::{Error, Result};

/// Calls a function whose last parameter is the error, and gives its status.
macro_rules! status {
    ($function:ident($($argument:expr),*)) => {
        $crate::error::check(|error| unsafe { $crate::sys::$function($($argument,)* error) })
    };
}

/// As `status!`, for a function whose only success is `PZL_OK`.
macro_rules! call {
    ($($call:tt)*) => { status!($($call)*).map(drop) };
}

/// Calls a function whose last parameters are a number or pointer that it stores, and the error.
macro_rules! output {
    ($function:ident($($argument:expr),*)) => {{
        let mut out = std::mem::MaybeUninit::zeroed();
        status!($function($($argument,)* out.as_mut_ptr())).map(|_| unsafe { out.assume_init() })
    }};
}

/// Calls a getter whose last parameter is the count, and gives a slice of `$item`. The function
/// that returns the slice ties it to the handle.
macro_rules! lent {
    ($item:ty, $function:ident($($argument:expr),*)) => {{
        let mut count = 0;
        unsafe {
            let items = $crate::sys::$function($($argument,)* &mut count);
            $crate::ffi::items(items.cast::<$item>(), count)
        }
    }};
}

/// Calls a writer whose last parameters are the sink, its pointer and the error.
macro_rules! write_to {
    ($out:expr, $function:ident($($argument:expr),*)) => {
        $crate::callback::write($out, |sink, user| call!($function($($argument,)* sink, user)))
    };
}

/// Declares an enum for constants to which a later library may add.
macro_rules! c_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $value:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(i32)]
        pub enum $name {
            $($(#[$note])* $variant = $crate::sys::$value,)*
            /// A value from a library that is newer than this crate.
            #[doc(hidden)]
            Unknown = i32::MIN,
        }

        impl $name {
            #[allow(dead_code)] // Some enums only go into the library.
            pub(crate) fn from_raw(raw: i32) -> Self {
                match raw {
                    $($crate::sys::$value => Self::$variant,)*
                    _ => Self::Unknown,
                }
            }
        }
    };
}

/// Declares a set of flags, which `|` combines.
macro_rules! c_flags {
    ($(#[$doc:meta])* $name:ident($raw:ident) { $($(#[$note:meta])* $flag:ident = $value:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name($crate::sys::$raw);

        impl $name {
            $($(#[$note])* pub const $flag: Self = Self($value);)*

            /// Whether all of these other flags are set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}

/// Declares the owner of a handle that threads may share while none changes it.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($raw:ident), $free:ident) => {
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $name(pub(crate) *mut $crate::sys::$raw);

        // SAFETY: no handle is tied to a thread, and every change takes `&mut self`.
        unsafe impl Send for $name {}
        unsafe impl Sync for $name {}

        impl Drop for $name {
            fn drop(&mut self) {
                unsafe { $crate::sys::$free(self.0) }
            }
        }
    };
}

/// Implements `Clone` for a handle that the library can copy.
macro_rules! cloneable {
    ($name:ident, $copy:ident) => {
        impl $name {
            /// As `clone`, but lack of memory is an error and not a panic.
            pub fn try_clone(&self) -> Result<Self> {
                output!($copy(self.0)).map(Self)
            }
        }

        impl Clone for $name {
            fn clone(&self) -> Self {
                self.try_clone().expect("no memory for a copy")
            }
        }
    };
}

/// Declares `write` and `to_text`, inside an `impl` whose field 0 is what the writer takes.
macro_rules! writers {
    ($function:ident) => {
        /// Writes it in a format. The output comes in pieces, so a file is best buffered.
        pub fn write(&self, format: $crate::Format, mut out: impl std::io::Write) -> Result<()> {
            write_to!(&mut out, $function(self.0, format as i32))
        }

        /// What [`write`](Self::write) produces, as a string.
        pub fn to_text(&self, format: $crate::Format) -> Result<String> {
            $crate::callback::text(|out| self.write(format, out))
        }
    };
}

/// Implements what all problems have in common.
macro_rules! problem {
    ($name:ident, $catalog:ident, $from_catalog:ident, $diagnose:ident, $write:ident) => {
        impl $name {
            /// The names that [`from_catalog`](Self::from_catalog) knows.
            pub fn catalog() -> impl Iterator<Item = &'static str> {
                (0..).map_while(|index| unsafe { $crate::ffi::name($crate::sys::$catalog(index)) })
            }

            /// Makes a well-known puzzle.
            pub fn from_catalog(name: &str) -> Result<Self> {
                let name = $crate::ffi::c_string(name)?;
                output!($from_catalog(name.as_ptr())).map(Self)
            }

            /// Looks, without searching, for a simple cause why there is no solution.
            pub fn diagnose(&self) -> Result<Option<String>> {
                $crate::error::cause(call!($diagnose(self.0)))
            }

            /// Counts all solutions, with the default options.
            pub fn count(&self) -> Result<u64> {
                self.search()?.count()
            }

            writers!($write);
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self> {
                Self::from_text(text)
            }
        }
    };
}

/// # Safety
/// `first` is null, or points to `count` items that stay unchanged for `'a`.
pub unsafe fn items<'a, T>(first: *const T, count: usize) -> &'a [T] {
    if first.is_null() {
        &[]
    } else {
        slice::from_raw_parts(first, count)
    }
}

/// Borrows a name, as far as it is UTF-8.
///
/// # Safety
/// `text` is null, or points to a C string that stays unchanged for `'a`.
pub unsafe fn name<'a>(text: *const c_char) -> Option<&'a str> {
    if text.is_null() {
        return None;
    }
    let bytes = CStr::from_ptr(text).to_bytes();
    std::str::from_utf8(bytes).or_else(|bad| std::str::from_utf8(&bytes[..bad.valid_up_to()])).ok()
}

pub fn c_string(name: &str) -> Result<CString> {
    CString::new(name).map_err(|_| Error::argument("a name cannot hold a NUL character"))
}

/// Points to an optional array whose length the library takes on trust.
pub fn exactly<T>(values: Option<&[T]>, count: usize, what: &str) -> Result<*const T> {
    match values {
        None => Ok(ptr::null()),
        Some(values) if values.len() == count => Ok(values.as_ptr()),
        Some(values) => {
            Err(Error::argument(format!("{count} {what} are needed, not {}", values.len())))
        }
    }
}

/// Converts a number for the library, without wrapping it into one that means something else.
pub fn narrow<T: TryFrom<U>, U: Copy + std::fmt::Display>(value: U) -> Result<T> {
    T::try_from(value).map_err(|_| Error::argument(format!("{value} is out of range")))
}
