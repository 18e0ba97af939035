//! The host and the guest together, a step at a time.

use dama_room::Millis;
use dama_room::wire::*;
use serde_json::json;

use crate::channel::{Envelope, KeyPair, Role};
use crate::framing::split;
use crate::guest::{Guest, GuestReport, Step};
use crate::host::Host;
use crate::messages::{Command, Play, Problem, State};

/// The random bytes with which the packets of release 1 were recorded.
const HOST_RANDOM: crate::Random = |bytes| bytes.fill(1);
const GUEST_RANDOM: crate::Random = |bytes| bytes.fill(2);
const GAME: &str = "0101010101010101";

struct Pair {
    host: Host,
    guest: Guest,
    mtu: u16,
    now: Millis,
    packets: Vec<String>,
}

fn play(request: Request) -> Play {
    Play { chat: ChatLevel::On, message: ClientMessage { id: Some(7), request } }
}

fn follow() -> Play {
    play(Request::Follow { game: GAME.into(), code: None })
}

fn moving(seen: u32, text: &str) -> Play {
    play(Request::Act { game: GAME.into(), seen, action: Action::Move { text: text.into(), think_ms: None } })
}

fn new_guest() -> Guest {
    Guest::new("Bora".to_owned().into(), None, GUEST_RANDOM, 0)
}

impl Pair {
    fn seated(mtu: u16) -> Self {
        let clock = Some(TimeControl { initial_seconds: 60, increment_seconds: 0 });
        let settings = GameSettings { variant: Variant::Turkish, clock, rated: false, fen: None };
        let host = Host::new("Ayşe".to_owned().into(), settings, Some(Color::White), HOST_RANDOM).unwrap();
        let mut pair = Self { host, guest: new_guest(), mtu, now: 0, packets: Vec::new() };
        pair.run(usize::MAX);
        let Some(GuestReport::State { state: State::Knocking { code } }) = pair.guest.take_reports().pop() else {
            panic!("no code")
        };
        pair.host.command(Command::Admit { code }, 0);
        pair.run(usize::MAX);
        pair
    }

    /// Until the guest waits or stops. The link breaks after `packets` reads and writes.
    fn run(&mut self, mut packets: usize) -> Step {
        let mut result = Ok(Vec::new());
        loop {
            let step = self.guest.next(result, self.now);
            result = Ok(Vec::new());
            match step {
                Step::Wait { .. } | Step::Stop { .. } | Step::Disconnect { .. } => return step,
                Step::Connect { .. } => continue,
                Step::Write { packet, .. } => {
                    self.packets.push(format!("write {}", hex::encode(&packet)));
                    self.host.write("guest", self.mtu, &packet, self.now);
                }
                Step::Read { .. } => {
                    let packet = self.host.read("guest", 0, self.now);
                    self.packets.extend((!packet.is_empty()).then(|| format!("read {}", hex::encode(&packet))));
                    result = Ok(packet);
                }
            }
            // The host has acted on it, and the guest never learns.
            packets -= 1;
            if packets == 0 {
                result = Err(Problem::Unreachable);
            }
        }
    }

    fn guest_asks(&mut self, play: Play) {
        self.guest.play(play);
        self.run(usize::MAX);
    }
}

#[test]
fn every_packet_is_the_same_as_in_release_1() {
    let mut pair = Pair::seated(185);
    pair.host.command(Command::Play(follow()), 0);
    pair.guest_asks(follow());
    pair.host.command(Command::Play(moving(0, "e3-e4")), 0);
    pair.run(usize::MAX);
    pair.guest_asks(moving(1, "a6-a5"));
    pair.guest.next(Err(Problem::Unreachable), 0);
    pair.run(usize::MAX);
    assert!(pair.guest.leave());
    assert_eq!(pair.run(usize::MAX), Step::Stop { problem: None });

    assert!(pair.host.guest_has_left());
    assert_eq!(pair.packets, include_str!("../tests/data/service-1.txt").lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn a_move_arrives_once_at_whichever_packet_the_link_breaks() {
    for packets in 1..40 {
        let mut pair = Pair::seated(23);
        pair.host.command(Command::Play(follow()), 0);
        pair.host.command(Command::Play(moving(0, "e3-e4")), 0);
        pair.guest.play(follow());
        pair.guest.play(moving(1, "a6-a5"));
        assert!(matches!(pair.run(packets), Step::Disconnect { .. }));
        pair.run(usize::MAX);
        pair.guest_asks(follow());
        pair.guest_asks(moving(1, "a6-a5"));

        let answer = GuestReport::Game { message: json!({"type": "ok", "id": 7}) };
        assert_eq!(pair.guest.take_reports().pop(), Some(answer), "after {packets} packets");
        assert_eq!(pair.host.revision(), Some((GAME, 2)));
    }
}

#[test]
fn only_a_guest_without_a_seat_gives_up() {
    let (mut guest, mut pair) = (new_guest(), Pair::seated(23));
    assert!(matches!(guest.next(Err(Problem::Unreachable), 44_999), Step::Disconnect { .. }));
    assert_eq!(guest.next(Err(Problem::Unreachable), 45_000), Step::Stop { problem: Some(Problem::Unreachable) });
    assert_eq!(new_guest().next(Err(Problem::AdapterOff), 0), Step::Stop { problem: Some(Problem::AdapterOff) });
    for problem in [Problem::Unreachable, Problem::AdapterOff] {
        assert!(matches!(pair.guest.next(Err(problem), 3_600_000), Step::Disconnect { .. }));
    }
}

#[test]
fn a_later_hosts_messages_are_skipped_and_its_events_reach_the_page() {
    let (keys, theirs) = (KeyPair::generate(HOST_RANDOM), KeyPair::generate(GUEST_RANDOM).public);
    let key = Envelope::Key { packet_size: 512, key: keys.public };
    let mut channel = keys.agree(Role::Host, &theirs, None).unwrap();
    let message = json!({"type": "event", "game": GAME, "seq": 1, "event": {"type": "later"}});
    let envelopes =
        [key, channel.seal(&json!({"type": "later"})), channel.seal(&json!({"type": "game", "message": message}))];
    let mut packets = envelopes.iter().flat_map(|envelope| split(&envelope.encode(), 512).collect::<Vec<_>>());

    let (mut guest, mut read) = (new_guest(), Vec::new());
    loop {
        read = match guest.next(Ok(read), 0) {
            Step::Read { .. } => packets.next().unwrap_or_default(),
            Step::Connect { .. } | Step::Write { .. } => Vec::new(),
            Step::Wait { .. } => break,
            step => panic!("{step:?}"),
        };
    }
    assert_eq!(guest.take_reports().pop(), Some(GuestReport::Game { message }));
}
