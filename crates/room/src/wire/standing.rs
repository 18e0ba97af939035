//! What a player's own record allows: being paired, and being listed.

wire! {
    /// Whoever keeps aborting or leaving public games must wait before the next.
    #[derive(Copy, Default)]
    pub struct PairingWait {
        /// How many they aborted or left within a day.
        pub walkouts: u32,
        /// What is left of the wait; 0 if there is none.
        pub wait_ms: u32,
        /// The wait that one more would bring now.
        pub next_wait_ms: u32,
    }

    /// How far a player is on the way to a variant's leaderboard.
    #[derive(Copy)]
    pub struct Qualification {
        /// Their rated games of at least `pliesNeeded` plies.
        pub games: u32,
        /// The different opponents in those.
        pub opponents: u32,
        pub games_needed: u32,
        pub opponents_needed: u32,
        pub plies_needed: u32,
    }
}
