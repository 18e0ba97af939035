//! One live game between two seats, and the messages that carry it. No I/O; time is passed in.

pub mod wire;
