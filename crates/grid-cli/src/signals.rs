//! Puts off the signals that would end the process, during a step that must be whole.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::{flag, low_level};

#[derive(Debug)]
pub(crate) struct Signals {
    may_stop: Arc<AtomicBool>,
    /// The one that came during a step, or 0.
    pending: Arc<AtomicUsize>,
}

impl Signals {
    /// Outside [`put_off_during`](Self::put_off_during), they end the process as before.
    pub(crate) fn watch(numbers: &[c_int]) -> Self {
        let may_stop = Arc::new(AtomicBool::new(true));
        let pending = Arc::default();
        for &number in numbers {
            // If the handlers cannot be set, the signal still ends the process.
            let _ = flag::register_conditional_default(number, Arc::clone(&may_stop))
                .and_then(|_| flag::register_usize(number, Arc::clone(&pending), number as usize));
        }
        Self { may_stop, pending }
    }

    pub(crate) fn put_off_during<T>(&self, step: impl FnOnce() -> T) -> T {
        self.may_stop.store(false, SeqCst);
        let result = step();
        self.may_stop.store(true, SeqCst);
        if let signal @ 1.. = self.pending.load(SeqCst) {
            let _ = low_level::emulate_default_handler(signal as c_int);
        }
        result
    }
}
