//! The engine and game review, which the app runs in a worker.

mod engine;
mod history;
mod review;
