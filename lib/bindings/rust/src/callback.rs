//! Closures as C callbacks. A panic must not unwind through C, so it is caught, the call is asked
//! to stop, and the panic goes on once the call has returned.

use std::any::Any;
use std::io::Write;
use std::ops::ControlFlow;
use std::os::raw::{c_char, c_void};
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};

use crate::{ffi, sys, Error, Result};

struct Callback<'a, T> {
    closure: &'a mut dyn FnMut(T) -> ControlFlow<()>,
    panic: Option<Box<dyn Any + Send>>,
}

/// Runs `call` with a `user` pointer through which [`invoke`] reaches the closure.
pub fn lend<T, R>(
    mut closure: impl FnMut(T) -> ControlFlow<()>,
    call: impl FnOnce(*mut c_void) -> R,
) -> R {
    let mut callback = Callback { closure: &mut closure, panic: None };
    let result = call(std::ptr::addr_of_mut!(callback).cast());
    match callback.panic {
        Some(panic) => resume_unwind(panic),
        None => result,
    }
}

/// Calls a lent closure, and gives what a C callback returns.
///
/// # Safety
/// `user` comes from a [`lend`] with the same `T` that is still running on this thread.
pub unsafe fn invoke<T>(user: *mut c_void, argument: T) -> i32 {
    let callback = &mut *user.cast::<Callback<T>>();
    if callback.panic.is_some() {
        return 1;
    }
    match catch_unwind(AssertUnwindSafe(|| (callback.closure)(argument))) {
        Ok(flow) => flow.is_break().into(),
        Err(panic) => {
            callback.panic = Some(panic);
            1
        }
    }
}

unsafe extern "C" fn sink(user: *mut c_void, bytes: *const c_char, length: usize) -> i32 {
    invoke::<&[u8]>(user, ffi::items(bytes.cast(), length))
}

/// Runs a writer with a sink that feeds `out`.
pub fn write(
    out: &mut dyn Write,
    writer: impl FnOnce(sys::pzl_sink, *mut c_void) -> Result<()>,
) -> Result<()> {
    let mut failure = None;
    let feed = |bytes: &[u8]| match out.write_all(bytes) {
        Ok(()) => ControlFlow::Continue(()),
        Err(error) => {
            failure = Some(error);
            ControlFlow::Break(())
        }
    };
    lend(feed, |user| writer(Some(sink), user)).map_err(|mut error| {
        error.source = failure;
        error
    })
}

unsafe extern "C" fn ask_to_cancel(user: *mut c_void) -> i32 {
    invoke(user, ())
}

/// Runs a call that gives up once `cancelled` returns true, which is then an error.
pub fn cancellable<R>(
    mut cancelled: impl FnMut() -> bool,
    call: impl FnOnce(sys::pzl_cancel_callback, *mut c_void) -> Result<R>,
) -> Result<R> {
    let mut was_cancelled = false;
    let ask = |()| {
        was_cancelled = cancelled();
        if was_cancelled {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let result = lend(ask, |user| call(Some(ask_to_cancel), user))?;
    if was_cancelled {
        return Err(Error::from_status(sys::PZL_CANCELLED));
    }
    Ok(result)
}

/// Collects a writer's output.
pub fn text(writer: impl FnOnce(&mut Vec<u8>) -> Result<()>) -> Result<String> {
    let mut bytes = Vec::new();
    writer(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
