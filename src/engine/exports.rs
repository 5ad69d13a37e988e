//! The functions of the WebAssembly module. One buffer carries the request in and the reply out.
//!
//! Only the host reads or writes through the pointers, and only between calls.

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request, and says where to write it.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answers the request, and gives the length of the reply.
#[unsafe(no_mangle)]
extern "C" fn serve() -> usize {
    BUFFER.set(super::serve(&BUFFER.take()).into_bytes());
    BUFFER.with_borrow(Vec::len)
}

/// Where the reply is.
#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    BUFFER.with_borrow(Vec::as_ptr)
}
