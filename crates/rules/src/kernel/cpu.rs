//! Run-time choice of instruction set, so that the default build is portable and still fast.

/// Proof that an instruction set is available.
pub trait Cpu: Copy + Send + 'static {
    /// Calls `body` in a function compiled for the instruction set. Only code that is inlined gains from it, so
    /// mark the closure and its callees `#[inline(always)]`, and call this again at each level of a recursion.
    fn run<T>(self, body: impl FnOnce() -> T) -> T;
}

/// What every processor of the build's target has.
#[derive(Clone, Copy, Default)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<T>(self, body: impl FnOnce() -> T) -> T {
        body()
    }
}

/// AVX2 with the bit instructions of its generation.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")).then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    fn run<T>(self, body: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(body: impl FnOnce() -> T) -> T {
            body()
        }
        // SAFETY: a value of this type exists only after `detect` has found these features.
        unsafe { enabled(body) }
    }
}
