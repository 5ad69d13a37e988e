//! Stopping long work that a newer change has made useless.
//!
//! Typst cannot be asked to stop, but it calls back for its fonts all the while. So, as in rust-analyzer, cancelled work
//! unwinds from such a call to where it was started. Only work that writes nothing may be cancelled.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Default)]
pub(crate) struct Cancellation(Arc<AtomicBool>);

struct Cancelled;

impl Cancellation {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Leaves the work if it has been cancelled. Unlike a panic, this prints nothing.
    pub fn check(&self) {
        if self.is_cancelled() {
            panic::resume_unwind(Box::new(Cancelled));
        }
    }

    /// The result of `work`, or nothing if it was cancelled.
    pub fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
        match panic::catch_unwind(AssertUnwindSafe(work)) {
            Ok(result) => Some(result),
            Err(cause) if cause.is::<Cancelled>() => None,
            Err(cause) => panic::resume_unwind(cause),
        }
    }
}
