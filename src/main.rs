//! The `gridpress` command.

use std::process::ExitCode;
use std::{panic, thread};

/// Typst makes many small allocations on all threads. A long book takes a seventh less time with this than with glibc's
/// allocator. No other system has been measured.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Typst recurses deeply. Linux and macOS give the main thread this much, but Windows gives it 1 or 2 MiB.
const STACK_BYTES: usize = 8 << 20;

fn main() -> ExitCode {
    let command = thread::Builder::new().stack_size(STACK_BYTES).spawn(gridpress::cli::main);
    command.expect("the system can start one thread").join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}
