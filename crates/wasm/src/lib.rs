//! Thin bindings for the browser, which `web/src/rules` wraps.
//!
//! Arguments are text. Results are plain objects whose TypeScript types are derived here. Bad input throws a
//! [`problem::Problem`], which the app translates.

mod engine;
mod game;
mod input;
mod memo;
mod moves;
mod pdn;
mod position;
mod problem;
mod review;
mod types;
