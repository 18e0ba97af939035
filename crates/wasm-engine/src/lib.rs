//! The engine, game review and endgame drills, which the app runs in a worker.

mod drill;
mod engine;
mod history;
mod review;
