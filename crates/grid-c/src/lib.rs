//! The five functions of `grid_puzzles.h`. Their doc comments are the header's.
//!
//! This is the crate's one module with `unsafe`. It turns pointers into references, and nothing more.
#![allow(unsafe_code)]

mod context;

use std::ffi::{CStr, CString, c_char};

pub use crate::context::GridContext;

/// Makes a context, which holds solvers and games. Free it with `grid_context_free`.
#[unsafe(no_mangle)]
pub extern "C" fn grid_context_new() -> *mut GridContext {
    Box::into_raw(Box::default())
}

/// Frees a context with its games. A null pointer is ignored.
///
/// # Safety
///
/// The context must come from `grid_context_new`, and no call may be using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn grid_context_free(context: *mut GridContext) {
    if !context.is_null() {
        // SAFETY: the caller promises that this is a live box, which nothing else is using.
        drop(unsafe { Box::from_raw(context) });
    }
}

/// Runs an `operation` such as "ricochet.solve" on the `input`, with its options as a JSON object.
/// Pass "" for no input or no options. Every string is UTF-8.
///
/// It returns `{"result": ..., "notes": [...]}` or `{"error": {...}}`, and never a null pointer. Free that
/// with `grid_free`. A null pointer or a string that is not UTF-8 gets an error. Calls on one context
/// wait for each other, and calls on different contexts do not.
///
/// # Safety
///
/// Each pointer must be null or valid, and each string must end with a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn grid_call(
    context: *const GridContext,
    operation: *const c_char,
    input: *const c_char,
    options_json: *const c_char,
) -> *mut c_char {
    // SAFETY: the caller promises that a string that is not null is valid and has its end.
    let bytes = |text: *const c_char| (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) });
    // SAFETY: the caller promises that a context that is not null is live.
    let context = unsafe { context.as_ref() };
    let reply = context::call(context, bytes(operation), bytes(input), bytes(options_json));
    // JSON escapes every zero byte.
    CString::new(reply).unwrap_or_default().into_raw()
}

/// Frees a reply of `grid_call`. A null pointer is ignored.
///
/// # Safety
///
/// The reply must not have been changed or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn grid_free(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: the caller promises that this came from `CString::into_raw`, and is as it was.
        drop(unsafe { CString::from_raw(reply) });
    }
}

/// Makes the search that is running in a context return an error. Any thread may call this. It does
/// nothing to a later call, and a null pointer is ignored.
///
/// # Safety
///
/// The context must not have been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn grid_cancel(context: *const GridContext) {
    // SAFETY: the caller promises that a context that is not null is live.
    if let Some(context) = unsafe { context.as_ref() } {
        context.cancel();
    }
}
