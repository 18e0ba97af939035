//! The rules: the only module that the first screen loads.

mod game;
mod input;
mod memo;
mod moves;
mod position;
