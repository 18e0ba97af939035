//! What the WebAssembly modules share. Each `wasm-*` crate is one module, which the app loads when it needs it.
//!
//! Arguments are text. Results are plain objects whose TypeScript types are derived from Rust. Bad input throws a
//! [`problem::Problem`], which the app translates.

pub mod encoding;
pub mod problem;
pub mod types;
