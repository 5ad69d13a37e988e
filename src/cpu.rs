//! Vector instructions, chosen at run time.
//!
//! The hot loops are plain code, shaped so that the compiler can run their turns side by side. On x86-64 they are
//! compiled twice from the same source, with and without AVX2. Only code inlined into [`widest`] gains from that,
//! which is why the functions under it are marked `#[inline(always)]`.

/// Runs `work` with the widest vectors that this processor has.
#[inline(always)]
pub(crate) fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        // SAFETY: `with_avx2` asks only that the processor has AVX2, and it has.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Calls `work` with the index of each digit: a loop over eight, which fill a vector, and then the ninth.
#[inline(always)]
pub(crate) fn each_digit(mut work: impl FnMut(usize)) {
    for digit in 0..8 {
        work(digit);
    }
    work(8);
}

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    #[cfg(test)]
    if PORTABLE_ONLY.get() {
        return false;
    }
    is_x86_feature_detected!("avx2")
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(test)]
thread_local! {
    /// Sends this thread down the path of a processor without AVX2.
    pub(crate) static PORTABLE_ONLY: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}
