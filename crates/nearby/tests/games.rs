//! Pages, sockets, hosts and guests together, over a radio in memory.

#[path = "support/players.rs"]
mod players;
#[path = "support/radio.rs"]
mod radio;

use dama_nearby::messages::{Command, Problem, State};
use dama_room::wire::Variant;
use players::{Page, Range, hosting, knock, play_whole_game, sit_down};
use radio::FakeRadio;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;

async fn two_machines(mtu: u16) -> (FakeRadio, [u16; 2], Page, Page) {
    let radio = FakeRadio::default();
    radio.set(|radio| radio.mtu = mtu);
    let ports = [radio.add_machine().await, radio.add_machine().await];
    (radio, ports, Page::open(ports[0]).await, Page::open(ports[1]).await)
}

#[tokio::test]
async fn whole_games_outlast_a_cut_at_the_least_and_the_greatest_mtu() {
    let play = async |variant, mtu| {
        let (radio, _, mut host, mut guest) = two_machines(mtu).await;
        play_whole_game(&mut host, &mut guest, variant, |step| {
            radio.set(|radio| radio.out_of_range = step != Range::Back)
        })
        .await;
        host.send(Command::Leave).await;
        assert_eq!(guest.problem().await, Problem::FriendLeft);
    };
    tokio::join!(play(Variant::Turkish, 23), play(Variant::Dameo, 517));
}

#[tokio::test]
async fn a_guest_who_is_turned_away_is_told() {
    let (_, _, mut host, mut guest) = two_machines(185).await;
    host.send(hosting(Variant::Dameo)).await;
    let code = knock(&mut guest).await;
    host.send(Command::TurnAway { code }).await;
    assert_eq!(guest.problem().await, Problem::Declined);
}

#[tokio::test]
async fn a_second_page_takes_over_the_game() {
    let (_, ports, mut host, mut guest) = two_machines(185).await;
    sit_down(&mut host, &mut guest, Variant::Dameo).await;
    let mut second = Page::open(ports[1]).await;
    assert_eq!(guest.problem().await, Problem::OtherPage);
    assert!(!second.follow().await.status.paused);
    second.send(Command::Leave).await;
    assert_eq!(host.problem().await, Problem::FriendLeft);
}

#[tokio::test]
async fn a_fault_of_the_radio_reaches_the_page() {
    let (radio, _, mut host, mut guest) = two_machines(185).await;
    host.send(hosting(Variant::Dameo)).await;
    guest.send(Command::Scan).await;
    guest.state("the host", |state| matches!(state, State::Scanning { hosts } if hosts.len() == 1).then_some(())).await;
    radio.set(|radio| radio.fault = Some(Problem::AdapterOff));
    assert_eq!([host.problem().await, guest.problem().await], [Problem::AdapterOff; 2]);
}

#[tokio::test]
async fn the_socket_is_guarded() {
    let port = FakeRadio::default().add_machine().await;
    let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
    let without_origin = tokio_tungstenite::client_async(format!("ws://127.0.0.1:{port}/nearby"), stream).await;
    assert!(matches!(without_origin, Err(Error::Http(response)) if response.status() == 403));
}
