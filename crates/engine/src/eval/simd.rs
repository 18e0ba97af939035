//! The few vector operations that the network needs, for each instruction set. All of them wrap on overflow, so
//! every set gives the same result for any weights.

use super::layout::HIDDEN_ONE;
use dama_rules::kernel::Cpu;

pub trait Simd: Cpu {
    /// `LANES` 16-bit values.
    type Vector: Copy;
    /// 32-bit partial sums.
    type Sums: Copy;
    const LANES: usize;

    /// Reads the first `LANES` values.
    fn load(self, values: &[i16]) -> Self::Vector;
    fn store(self, vector: Self::Vector, values: &mut [i16]);
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn zero(self) -> Self::Sums;
    /// Clips the values to `0..=HIDDEN_ONE`, squares them, weighs them and adds them to the sums.
    fn activate(self, sums: Self::Sums, values: Self::Vector, weights: Self::Vector) -> Self::Sums;
    fn total(self, sums: Self::Sums) -> i32;
    /// Asks for a value that will soon be read.
    fn prefetch<T>(self, _value: &T) {}
}

/// Plain Rust: the reference, and the fallback that the compiler vectorises as it can.
pub type Scalar = dama_rules::kernel::Portable;

/// The best that needs no run-time test.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub use Scalar as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use wasm::Simd128 as Baseline;

impl Simd for Scalar {
    type Vector = [i16; 8];
    type Sums = i32;
    const LANES: usize = 8;

    #[inline(always)]
    fn load(self, values: &[i16]) -> [i16; 8] {
        std::array::from_fn(|i| values[i])
    }

    #[inline(always)]
    fn store(self, vector: [i16; 8], values: &mut [i16]) {
        values[..8].copy_from_slice(&vector);
    }

    #[inline(always)]
    fn add(self, a: [i16; 8], b: [i16; 8]) -> [i16; 8] {
        std::array::from_fn(|i| a[i].wrapping_add(b[i]))
    }

    #[inline(always)]
    fn sub(self, a: [i16; 8], b: [i16; 8]) -> [i16; 8] {
        std::array::from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    #[inline(always)]
    fn zero(self) -> i32 {
        0
    }

    #[inline(always)]
    fn activate(self, sums: i32, values: [i16; 8], weights: [i16; 8]) -> i32 {
        (0..8).fold(sums, |sum, i| {
            let clipped = values[i].clamp(0, HIDDEN_ONE);
            sum.wrapping_add(i32::from(clipped.wrapping_mul(weights[i])).wrapping_mul(clipped.into()))
        })
    }

    #[inline(always)]
    fn total(self, sums: i32) -> i32 {
        sums
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{HIDDEN_ONE, Simd};
    use dama_rules::kernel::Avx2;
    use std::arch::x86_64::*;

    impl Simd for Avx2 {
        type Vector = __m256i;
        type Sums = __m256i;
        const LANES: usize = 16;

        #[inline(always)]
        fn load(self, values: &[i16]) -> __m256i {
            // SAFETY: `self` proves AVX2, and the slice is checked to hold a whole vector.
            unsafe { _mm256_loadu_si256(values[..16].as_ptr().cast()) }
        }

        #[inline(always)]
        fn store(self, vector: __m256i, values: &mut [i16]) {
            // SAFETY: `self` proves AVX2, and the slice is checked to hold a whole vector.
            unsafe { _mm256_storeu_si256(values[..16].as_mut_ptr().cast(), vector) }
        }

        #[inline(always)]
        fn add(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_add_epi16(a, b) }
        }

        #[inline(always)]
        fn sub(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_sub_epi16(a, b) }
        }

        #[inline(always)]
        fn zero(self) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_setzero_si256() }
        }

        #[inline(always)]
        fn activate(self, sums: __m256i, values: __m256i, weights: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe {
                let clipped = _mm256_min_epi16(_mm256_max_epi16(values, self.zero()), _mm256_set1_epi16(HIDDEN_ONE));
                _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weights), clipped))
            }
        }

        #[inline(always)]
        fn total(self, sums: __m256i) -> i32 {
            // SAFETY: both types are 32 bytes of plain integers.
            let lanes: [i32; 8] = unsafe { std::mem::transmute(sums) };
            lanes.into_iter().fold(0, i32::wrapping_add)
        }

        #[inline(always)]
        fn prefetch<T>(self, value: &T) {
            // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
        }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm {
    use super::{Cpu, HIDDEN_ONE, Simd};
    use std::arch::wasm32::*;

    #[derive(Clone, Copy, Default)]
    pub struct Simd128;

    impl Cpu for Simd128 {
        #[inline(always)]
        fn run<T>(self, body: impl FnOnce() -> T) -> T {
            body()
        }
    }

    impl Simd for Simd128 {
        type Vector = v128;
        type Sums = v128;
        const LANES: usize = 8;

        #[inline(always)]
        fn load(self, values: &[i16]) -> v128 {
            // SAFETY: the slice is checked to hold a whole vector, which needs no alignment.
            unsafe { v128_load(values[..8].as_ptr().cast()) }
        }

        #[inline(always)]
        fn store(self, vector: v128, values: &mut [i16]) {
            // SAFETY: the slice is checked to hold a whole vector, which needs no alignment.
            unsafe { v128_store(values[..8].as_mut_ptr().cast(), vector) }
        }

        #[inline(always)]
        fn add(self, a: v128, b: v128) -> v128 {
            i16x8_add(a, b)
        }

        #[inline(always)]
        fn sub(self, a: v128, b: v128) -> v128 {
            i16x8_sub(a, b)
        }

        #[inline(always)]
        fn zero(self) -> v128 {
            i32x4_splat(0)
        }

        #[inline(always)]
        fn activate(self, sums: v128, values: v128, weights: v128) -> v128 {
            let clipped = i16x8_min(i16x8_max(values, self.zero()), i16x8_splat(HIDDEN_ONE));
            i32x4_add(sums, i32x4_dot_i16x8(i16x8_mul(clipped, weights), clipped))
        }

        #[inline(always)]
        fn total(self, sums: v128) -> i32 {
            let halves = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
            i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
        }
    }
}
