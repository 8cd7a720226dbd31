//! What some processors do faster than plain Rust asks of them.

/// Runs `work` with AVX2 and the instructions that count bits, where the processor has them.
///
/// Only code that is inlined gains, so mark the closure and its helpers `#[inline(always)]`.
/// Other architectures have their vectors in every build.
#[inline]
pub(crate) fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if !cfg!(portable)
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has every feature that the function is compiled for.
            #[expect(unsafe_code, reason = "the features are known only at run time")]
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// A bit for each byte, which is set unless the byte is 0.
#[inline]
#[allow(unsafe_code, reason = "the instructions have no safe name")]
pub(super) fn nonzero_bits(bytes: &[u8; 64]) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if !cfg!(portable) {
        use std::arch::x86_64::{
            _mm_cmpeq_epi8, _mm_loadu_si128, _mm_movemask_epi8, _mm_set1_epi8,
        };
        // SAFETY: it loads the 16 bytes of `part`. Every x86-64 processor has SSE2.
        let zeros = |part: &[u8; 16]| unsafe {
            _mm_movemask_epi8(_mm_cmpeq_epi8(
                _mm_loadu_si128(part.as_ptr().cast()),
                _mm_set1_epi8(0),
            ))
        };
        let parts = bytes.as_chunks().0.iter().map(zeros);
        return !parts.rfold(0, |word, part| word << 16 | u64::from(part.cast_unsigned()));
    }
    super::pack(&bytes.map(|byte| byte.min(1)))
}

/// Starts to bring `items[index]` into the cache, if there is such an item.
#[inline]
#[allow(unsafe_code, reason = "the instruction has no safe name")]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing, and never faults. Every x86-64 processor has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch reads nothing, and never faults.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
