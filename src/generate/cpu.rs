//! Wider vectors where the processor has them, chosen at run time.

#[inline(always)]
pub(super) fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && !cfg!(noavx) {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Calls `work` with 0 to 8: eight that fill a vector, and then the ninth.
#[inline(always)]
pub(super) fn each_digit(mut work: impl FnMut(usize)) {
    for digit in 0..8 {
        work(digit);
    }
    work(8);
}
