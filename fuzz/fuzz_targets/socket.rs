//! Any socket messages are refused or read back the same. A room applies all that it decides about them, and its
//! stored events bring the same game back.
//!
//! A line is `w` or `b` for its sender, a byte for the seconds that pass before it, and the message.

#![no_main]

use dama_room::wire::*;
use dama_room::{Decision, Room};

fn info() -> GameInfo {
    let clock = Some(TimeControl { initial_seconds: 600, increment_seconds: 2 });
    let settings = GameSettings { variant: Variant::Turkish, clock, rated: false, fen: None };
    let player = |color| Player { id: format!("{color:?}"), kind: PlayerKind::Guest, name: None, rating: None };
    GameInfo {
        id: "g".into(),
        settings,
        players: Sides::from_fn(player),
        private: true,
        spectators: true,
        started_at: 0,
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut room, mut stored, mut now) = (Room::new(info(), 0).unwrap(), Vec::new(), 0);
    for line in bytes.split(|&byte| byte == b'\n') {
        let [sender, seconds, json @ ..] = line else { continue };
        let Ok(message) = serde_json::from_slice::<ClientMessage>(json) else { continue };
        assert_eq!(serde_json::from_str::<ClientMessage>(&serde_json::to_string(&message).unwrap()).unwrap(), message);

        now += 1000 * u64::from(seconds.wrapping_sub(b'0'));
        let color = if *sender == b'w' { Color::White } else { Color::Black };
        let viewer = room.viewer(&format!("{color:?}"), PlayerKind::Guest, ChatLevel::On);
        let events = match message.request {
            Request::Act { seen, action, .. } => match room.decide(viewer, seen, action, now) {
                Ok(Decision::Events(events)) => events,
                Ok(Decision::TooLate(end)) => vec![end],
                Ok(Decision::Rematch) => vec![Event::Rematch { game: "next".into() }],
                Err(_) => continue,
            },
            request => {
                room.set_present(color, matches!(request, Request::Follow { .. }), now);
                room.tick(now).into_iter().collect()
            }
        };
        for event in events {
            room.apply(&event, now).unwrap();
            stored.push((now, serde_json::from_str(&serde_json::to_string(&event).unwrap()).unwrap()));
        }
        room.snapshot(viewer, 0, now);
    }
    assert_eq!(Room::restore(info(), &stored, now).unwrap().record(), room.record());
    room.record().pdn().unwrap();
});
