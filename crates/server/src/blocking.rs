//! Long computations inside a task.

/// Runs `work`. If it is `costly`, this thread's other tasks move to another first, and are not delayed.
pub fn compute<T>(costly: bool, work: impl FnOnce() -> T) -> T {
    if costly { tokio::task::block_in_place(work) } else { work() }
}
