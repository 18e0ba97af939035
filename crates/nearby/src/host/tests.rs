use dama_room::wire::{
    Action, ChatLevel, ChatMessage, ClientMessage, EndReason, ErrorCode, OfferKind, Request, Snapshot, TimeControl,
    Variant,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::channel::{Channel, MAX_TO_GUEST};
use crate::framing::{Joiner, split};
use crate::native::system_random;

/// A host, and the time.
struct Scene {
    host: Host,
    now: Millis,
}

struct Device {
    address: &'static str,
    channel: Channel,
}

impl Scene {
    fn new() -> Self {
        let clock = Some(TimeControl { initial_seconds: 60, increment_seconds: 0 });
        let settings = GameSettings { variant: Variant::Turkish, clock, rated: false, fen: None };
        Self {
            host: Host::new("Ayşe".to_owned().into(), settings, Some(Color::White), system_random).unwrap(), now: 0
        }
    }

    /// Both follow the game, and have made a move.
    fn under_way() -> (Self, Device) {
        let mut scene = Self::new();
        let mut guest = scene.arrive("guest", None).unwrap();
        scene.host.admit(&guest.channel.code, scene.now);
        scene.snapshot();
        scene.guest_asks(&mut guest, ChatLevel::On, scene.following());
        scene.host_acts(moving("e3-e4"));
        scene.guest_acts(&mut guest, moving("a6-a5"));
        (scene, guest)
    }

    fn wait(&mut self, ms: Millis) {
        self.now += ms;
        self.host.tick(self.now);
    }

    fn write(&mut self, address: &str, envelope: &Envelope) {
        split(&envelope.encode(), 20).for_each(|packet| self.host.write(address, 23, &packet, self.now));
    }

    fn read(&mut self, address: &str) -> Result<Option<Envelope>, Problem> {
        let mut joiner = Joiner::new(MAX_TO_GUEST);
        let packets = std::iter::repeat_with(|| self.host.read(address, 0, self.now));
        let message = packets.take_while(|packet| !packet.is_empty()).find_map(|packet| joiner.push(&packet).unwrap());
        match message.map(|bytes| Envelope::decode(&bytes).unwrap()) {
            Some(Envelope::Refused(problem)) => Err(problem),
            envelope => Ok(envelope),
        }
    }

    fn received(&mut self, device: &mut Device) -> Result<Vec<ToGuest>, Problem> {
        let mut received = Vec::new();
        while let Some(Envelope::Sealed(bytes)) = self.read(device.address)? {
            received.extend(device.channel.open(bytes)?);
        }
        Ok(received)
    }

    fn open(&mut self, address: &str, returning: bool, keys: &KeyPair) -> Result<[u8; 65], Problem> {
        self.write(address, &Envelope::Open { returning, commitment: commit(&keys.public) });
        let Some(Envelope::Key { key, .. }) = self.read(address)? else { panic!("no key") };
        Ok(key)
    }

    fn arrive(&mut self, address: &'static str, seat: Option<&SeatKey>) -> Result<Device, Problem> {
        self.now += BETWEEN_NEW_GUESTS;
        let keys = KeyPair::generate(system_random);
        let key = self.open(address, seat.is_some(), &keys)?;
        self.write(address, &Envelope::Reveal { key: keys.public });
        let mut device = Device { address, channel: keys.agree(Role::Guest, &key, seat)? };
        self.write(address, &device.channel.seal(&ToHost::Hello { name: address.to_owned().into() }));
        self.received(&mut device)?;
        Ok(device)
    }

    fn game(&self) -> String {
        self.host.game.as_ref().unwrap().1.id().into()
    }

    fn following(&self) -> Request {
        Request::Follow { game: self.game(), code: None }
    }

    fn acting(&mut self, action: Action) -> Request {
        Request::Act { game: self.game(), seen: self.snapshot().seq, action }
    }

    fn host_asks(&mut self, request: Request) -> Option<ServerMessage> {
        self.host.play(play(ChatLevel::On, request), self.now);
        self.host.take_messages_for_page().pop()
    }

    fn host_acts(&mut self, action: Action) -> Option<ServerMessage> {
        let request = self.acting(action);
        self.host_asks(request)
    }

    fn guest_asks(&mut self, guest: &mut Device, chat: ChatLevel, request: Request) -> Vec<ToGuest> {
        self.write(guest.address, &guest.channel.seal(&ToHost::Play(play(chat, request))));
        self.received(guest).unwrap()
    }

    fn guest_acts(&mut self, guest: &mut Device, action: Action) -> Vec<ToGuest> {
        let request = self.acting(action);
        self.guest_asks(guest, ChatLevel::On, request)
    }

    fn snapshot(&mut self) -> Box<Snapshot> {
        let Some(ServerMessage::Snapshot { snapshot }) = self.host_asks(self.following()) else {
            panic!("no snapshot")
        };
        snapshot
    }

    fn knocks(&self) -> Vec<Knock> {
        if let State::Hosting { knocks, .. } = self.host.state() { knocks } else { panic!("the seat is taken") }
    }
}

fn play(chat: ChatLevel, request: Request) -> Play {
    Play { chat, message: ClientMessage { id: None, request } }
}

fn moving(text: &str) -> Action {
    Action::Move { text: text.into(), think_ms: None }
}

#[test]
fn the_seat_goes_to_the_guest_whose_code_was_compared() {
    let mut scene = Scene::new();
    let [mut other, mut friend] = ["other", "friend"].map(|address| scene.arrive(address, None).unwrap());
    let codes: Vec<_> = scene.knocks().into_iter().map(|knock| knock.code).collect();
    assert_eq!(codes, [other.channel.code.as_str(), &friend.channel.code]);
    scene.host.admit("no code", scene.now);
    assert_eq!(scene.knocks().len(), 2);

    scene.host.admit(&friend.channel.code, scene.now);
    assert_eq!(scene.received(&mut friend), Ok(vec![ToGuest::Seated { game: scene.game() }]));
    assert_eq!(scene.received(&mut other), Err(Problem::SeatTaken));
    assert_eq!(scene.arrive("other", Some(&other.channel.seat)).err(), Some(Problem::GameGone));
}

#[test]
fn only_the_seat_key_brings_a_guest_back() {
    let (mut scene, guest) = Scene::under_way();
    scene.wait(2 * FORGET_AFTER);
    for address in ["other", guest.address] {
        assert_eq!(scene.arrive(address, None).err(), Some(Problem::SeatTaken));
        assert_eq!(scene.arrive(address, Some(&SeatKey([0; 32]))).err(), Some(Problem::GameGone));
    }
    let mut back = scene.arrive("another address", Some(&guest.channel.seat)).unwrap();
    scene.guest_asks(&mut back, ChatLevel::On, scene.following());
    assert!(!scene.snapshot().status.paused);
}

#[test]
fn a_guest_cannot_choose_its_code() {
    let (mut scene, keys) = (Scene::new(), KeyPair::generate(system_random));
    scene.open("guest", false, &keys).unwrap();
    scene.write("guest", &Envelope::Reveal { key: KeyPair::generate(system_random).public });
    assert_eq!(scene.read("guest"), Err(Problem::Unreachable), "another key than was promised");
    assert_eq!(scene.open("guest", false, &keys), Err(Problem::Unreachable), "a second try at once");
}

#[test]
fn a_repeated_or_altered_message_breaks_the_link_and_does_nothing() {
    for repeated in [true, false] {
        let (mut scene, mut guest) = Scene::under_way();
        let action =
            if repeated { Action::Say { message: ChatMessage::Text { text: "hi".into() } } } else { Action::Resign };
        let request = ToHost::Play(play(ChatLevel::On, scene.acting(action)));
        let Envelope::Sealed(mut bytes) = guest.channel.seal(&request) else { panic!("not sealed") };
        if repeated {
            scene.write("guest", &Envelope::Sealed(bytes.clone()));
        } else {
            *bytes.last_mut().unwrap() ^= 1;
        }
        let seq = scene.snapshot().seq;
        scene.write("guest", &Envelope::Sealed(bytes));
        assert_eq!(scene.received(&mut guest), Err(Problem::Unreachable));
        assert_eq!((scene.snapshot().seq, scene.snapshot().status.paused), (seq, true));
    }
}

#[test]
fn another_version_is_named() {
    let mut scene = Scene::new();
    scene.host.write("guest", 23, &[0xc0, 1, 2, 0], 0);
    assert_eq!(scene.read("guest"), Err(Problem::OtherVersion));
}

#[test]
fn clocks_stand_from_the_last_sign_of_the_guest_until_it_is_back() {
    let (mut scene, mut guest) = Scene::under_way();
    scene.wait(2_000);
    scene.received(&mut guest).unwrap();
    scene.wait(OUT_OF_RANGE_AFTER);
    scene.host_acts(moving("e4-e5"));
    for _ in 0..60 {
        scene.wait(60_000);
    }
    let claim = scene.host_acts(Action::Claim { draw: false });
    assert!(matches!(claim, Some(ServerMessage::Error { error, .. }) if error.code == ErrorCode::NotNow));
    let clock = scene.snapshot().status.clock.unwrap();
    assert_eq!((clock.white_ms, clock.black_ms, clock.running), (58_000, 60_000, None));

    let mut back = scene.arrive("guest", Some(&guest.channel.seat)).unwrap();
    scene.guest_asks(&mut back, ChatLevel::On, scene.following());
    for _ in 0..63 {
        scene.wait(1_000);
        scene.received(&mut back).unwrap();
    }
    let outcome = scene.snapshot().outcome.unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Color::White), EndReason::Timeout));
}

#[test]
fn a_host_that_slept_charges_nobody_whichever_input_wakes_it() {
    let inputs: [fn(&mut Scene, &mut Device); 3] = [
        |scene, guest| drop(scene.received(guest)),
        |scene, guest| drop(scene.guest_asks(guest, ChatLevel::On, Request::Ping)),
        |scene, _| drop(scene.host_asks(Request::Ping)),
    ];
    for wake in inputs {
        let (mut scene, mut guest) = Scene::under_way();
        scene.now += 120_000;
        wake(&mut scene, &mut guest);
        scene.wait(0);
        let snapshot = scene.snapshot();
        assert_eq!((snapshot.outcome, snapshot.status.clock.unwrap().white_ms), (None, 60_000));
    }
}

#[test]
fn a_restored_host_has_the_same_game_seats_and_clocks() {
    let (mut scene, mut guest) = Scene::under_way();
    scene.wait(3_000);
    scene.host_acts(moving("e4-e5"));
    scene.guest_acts(&mut guest, Action::Say { message: ChatMessage::Text { text: "hi".into() } });
    scene.guest_acts(&mut guest, Action::Offer { kind: OfferKind::Draw });
    let before = scene.snapshot();

    scene.now += 3_600_000;
    scene.host = Host::restore(&scene.host.save().unwrap(), system_random, scene.now).unwrap();
    scene.wait(3_600_000);
    assert!(scene.snapshot().status.paused);
    assert_eq!(scene.arrive("other", None).err(), Some(Problem::SeatTaken));
    let mut back = scene.arrive("guest", Some(&guest.channel.seat)).unwrap();
    scene.guest_asks(&mut back, ChatLevel::On, scene.following());
    assert_eq!(scene.snapshot(), before);
    assert_eq!(before.status.clock.unwrap().white_ms, 57_000);
}

#[test]
fn a_host_that_reloads_does_not_get_the_turns_time_back() {
    let (mut scene, mut guest) = Scene::under_way();
    for left in [56_000, 52_000] {
        let revision = scene.host.revision().unwrap().1;
        scene.wait(4_000);
        // A page is hidden before it is reloaded.
        scene.host_asks(Request::Unfollow { game: scene.game() });
        assert_ne!(scene.host.revision().unwrap().1, revision);
        scene.host = Host::restore(&scene.host.save().unwrap(), system_random, scene.now).unwrap();
        scene.wait(60_000);
        guest = scene.arrive("guest", Some(&guest.channel.seat)).unwrap();
        scene.guest_asks(&mut guest, ChatLevel::On, scene.following());
        let clock = scene.snapshot().status.clock.unwrap();
        assert_eq!((clock.white_ms, clock.black_ms, clock.running), (left, 60_000, Some(Color::White)));
    }
    scene.host_acts(moving("e4-e5"));
    scene.host = Host::restore(&scene.host.save().unwrap(), system_random, scene.now).unwrap();
    assert_eq!(scene.snapshot().status.clock.unwrap().black_ms, 60_000);
}

#[test]
fn a_saved_game_with_a_turn_in_progress_opens() {
    let text = include_str!("../../tests/data/hosted-game-1-spent.json");
    let mut scene = Scene { host: Host::restore(text, system_random, 0).unwrap(), now: 0 };
    assert_eq!(scene.snapshot().status.clock.map(|clock| (clock.white_ms, clock.running)), Some((53_000, None)));
}

#[test]
fn a_game_is_kept_until_the_guest_has_read_its_end() {
    let (mut scene, mut guest) = Scene::under_way();
    scene.host_acts(Action::Resign);
    assert!(scene.host.save().is_some());
    scene.received(&mut guest).unwrap();
    scene.host_acts(Action::Offer { kind: OfferKind::Rematch });
    assert_eq!(scene.host.save(), None);
    scene.guest_acts(&mut guest, Action::Accept { kind: OfferKind::Rematch });
    assert!(scene.host.save().is_some());
}

#[test]
fn a_saved_game_of_version_1_opens_and_a_damaged_or_later_one_is_refused() {
    let text = include_str!("../../tests/data/hosted-game-1.json");
    let mut scene = Scene { host: Host::restore(text, system_random, 0).unwrap(), now: 0 };
    let snapshot = scene.snapshot();
    assert_eq!((snapshot.you, snapshot.moves), (Some(Color::Black), vec!["e3-e4".into(), "a6-a5".into()]));
    assert_eq!(snapshot.status.clock.map(|clock| (clock.white_ms, clock.running)), Some((60_000, None)));
    assert!(scene.arrive("guest", Some(&SeatKey([0xab; 32]))).is_ok());
    for bad in [text.replace("a6-a5", "a6-a1"), text.replace("\"version\":1", "\"version\":2"), text[..99].into()] {
        assert!(Host::restore(&bad, system_random, 0).is_none());
    }
}

#[test]
fn a_game_that_is_over_at_once_is_not_hosted_but_a_saved_one_opens() {
    let settings = GameSettings { variant: Variant::Turkish, clock: None, rated: false, fen: Some("W:Wa2:B".into()) };
    assert!(Host::new("Ayşe".to_owned().into(), settings, None, system_random).is_err());
    let mut saved: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/data/hosted-game-1.json")).unwrap();
    (saved["info"]["settings"]["fen"], saved["events"]) = ("W:Wa2:B".into(), serde_json::json!([]));
    assert!(Host::restore(&saved.to_string(), system_random, 0).is_some());
}

#[test]
fn a_friend_whose_parental_controls_hide_free_text_is_sent_none() {
    let (mut scene, mut guest) = Scene::under_way();
    scene.guest_asks(&mut guest, ChatLevel::Presets, scene.following());
    let told = scene.host.take_messages_for_page().pop();
    assert!(matches!(told, Some(ServerMessage::Snapshot { snapshot }) if snapshot.chat_level == ChatLevel::Presets));
    let answer = scene.host_acts(Action::Say { message: ChatMessage::Text { text: "hello".into() } });
    assert!(matches!(answer, Some(ServerMessage::Error { error, .. }) if error.code == ErrorCode::PresetsOnly));
    assert_eq!(scene.snapshot().seq, 2);
}

#[test]
fn a_rematch_keeps_the_seat_and_the_mute_and_swaps_the_colours() {
    let (mut scene, mut guest) = Scene::under_way();
    let first = scene.game();
    scene.host_acts(Action::Mute { muted: true });
    scene.host_acts(Action::Resign);
    scene.host_acts(Action::Offer { kind: OfferKind::Rematch });
    let received = scene.guest_acts(&mut guest, Action::Accept { kind: OfferKind::Rematch });
    assert_ne!(scene.game(), first);
    assert_eq!(received.last(), Some(&ToGuest::Seated { game: scene.game() }));
    assert_eq!((scene.snapshot().you, scene.snapshot().muted), (Some(Color::Black), true));
    scene.host = Host::restore(&scene.host.save().unwrap(), system_random, scene.now).unwrap();
    assert!(scene.snapshot().muted);
}

#[test]
fn a_guest_that_never_reads_is_dropped() {
    let (mut scene, mut guest) = Scene::under_way();
    let follow = ToHost::Play(play(ChatLevel::On, scene.following()));
    for _ in 0..1_000 {
        scene.write("guest", &guest.channel.seal(&follow));
    }
    assert_eq!(scene.read("guest"), Err(Problem::Unreachable));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::with_cases(32) })]

    #[test]
    fn strangers_cannot_disturb_a_game(writes in vec((0..20u8, 0..7u8, vec(0..3u8, 0..70), any::<u16>()), 0..60)) {
        let (mut scene, mut guest) = Scene::under_way();
        let before = scene.snapshot();
        for (address, kind, rest, mtu) in writes {
            scene.host.write(&address.to_string(), mtu, &[&[0xc0, kind][..], &rest].concat(), scene.now);
            scene.host.read(&address.to_string(), rest.len() % 3, scene.now);
        }
        prop_assert!(scene.host.peers.len() <= MAX_PEERS);
        prop_assert!(scene.received(&mut guest).is_ok());
        prop_assert_eq!(scene.snapshot(), before);
    }
}
