//! What must hold for players who are on different nodes.

use anyhow::{Result, anyhow, ensure};
use dama_room::wire::*;
use dama_trial::{Client, Socket};

use crate::node::Node;

pub fn play(text: &str) -> Action {
    Action::Move { text: text.into(), think_ms: None }
}

pub fn say(text: &str) -> Action {
    Action::Say { message: ChatMessage::Text { text: text.into() } }
}

pub async fn following(client: &Client, game: &str, code: Option<&str>) -> Result<(Socket, Snapshot)> {
    let mut socket = client.connect().await?;
    let snapshot = socket.follow(game, code).await?;
    Ok((socket, snapshot))
}

/// Two new players are paired, play and chat, and White wins by resignation. Gives White, Black and their game.
pub async fn play_rated_game(a: &Node, b: &Node, name: &str) -> Result<([Client; 2], GameInfo)> {
    // A pool that no bot is in.
    let clock = TimeControl { initial_seconds: 1234, increment_seconds: 5 };
    let pool = Pool { variant: Variant::Turkish, clock, rated: true };
    let mut players = Vec::new();
    for (number, node) in [a, b].into_iter().enumerate() {
        let mut client = Client::new(node.address);
        let id = client.register(&format!("{name}_{number}")).await?.account.id;
        let mut socket = client.connect().await?;
        ensure!(socket.ask(Request::Seek { pool }).await?.is_none(), "a seek was refused");
        players.push((id, client, socket));
    }
    let info = players[0].2.started().await?;
    ensure!(players[1].2.started().await? == info, "the two players were told of different games");
    players.sort_by_key(|(id, ..)| *id != info.players.white.id);
    let (clients, mut sockets): (Vec<_>, Vec<_>) =
        players.into_iter().map(|(_, client, socket)| (client, socket)).unzip();
    for socket in &mut sockets {
        socket.follow(&info.id, None).await?;
    }

    let actions = [play("e3-e4"), play("e6-e5"), play("e4xe6xe8"), say("Eyvah"), say("İyi oyundu"), Action::Resign];
    for (seen, action) in (0..).zip(actions) {
        let mover = seen as usize % 2;
        ensure!(sockets[mover].act(&info.id, seen, action).await?.is_none(), "action {seen} was refused");
        let (own, other) = (sockets[mover].event(seen + 1).await?, sockets[1 - mover].event(seen + 1).await?);
        ensure!(own == other, "one player was sent {own:?}, and the other {other:?}");
    }
    let clients = <[Client; 2]>::try_from(clients).map_err(|_| anyhow!("a game has two players"))?;
    let record: GameRecord = clients[0].clone().get(&format!("/api/games/{}", info.id)).await?;
    let ratings = record.ratings.map(|ratings| (ratings.white.after, ratings.black.after));
    ensure!(ratings == Some((1520, 1480)), "the game was stored as {record:?}");
    Ok((clients, info))
}

/// `suffix` goes on the players' names, so that one site can be checked twice.
pub async fn check(a: &Node, b: &Node, suffix: &str) -> Result<()> {
    let (mut host, mut friend, mut watcher) = (Client::new(a.address), Client::new(b.address), Client::new(b.address));
    host.register(&format!("Host{suffix}")).await?;
    friend.register(&format!("Friend{suffix}")).await?;
    watcher.enter_as_guest().await?;

    let game = GameSettings { variant: Variant::Dameo, clock: None, rated: false, fen: None };
    let settings = RoomSettings { game, color: None, spectators: true };
    let code = host.send("POST /api/rooms", &settings).await?.json::<PrivateRoom>()?.code;
    let mut hosting = host.connect().await?;
    hosting.ask(Request::Ping).await?;
    let game = friend.call(&format!("POST /api/rooms/{code}/join")).await?.json::<GameInfo>()?.id;
    ensure!(hosting.started().await?.id == game, "the host was told of another game");
    hosting.follow(&game, None).await?;
    let (mut playing, _) = following(&friend, &game, None).await?;
    let (mut watching, _) = following(&watcher, &game, Some(&code)).await?;
    let all_there = |status: &GameStatus| status.spectators == 1 && status.links == Sides::from_fn(|_| Link::Online);
    hosting.wait_for(|m| matches!(m, ServerMessage::Status { status, .. } if all_there(status)).then_some(())).await?;

    // Sent together, so that the ten seconds cannot pass between them.
    let (mut second_tab, _) = following(&host.at(b.address), &game, None).await?;
    let chatter = async |socket: &mut Socket| {
        let mut refusals = Vec::new();
        for _ in 0..3 {
            refusals.extend(socket.act(&game, 0, say("hello")).await?);
        }
        anyhow::Ok(refusals)
    };
    let refusals = tokio::try_join!(chatter(&mut hosting), chatter(&mut second_tab))?;
    ensure!(
        [refusals.0, refusals.1].concat() == [ErrorCode::RateLimited],
        "six messages did not meet the limit of five"
    );
    for listener in [&mut playing, &mut watching] {
        ensure!(matches!(listener.event(5).await?, Event::Said { .. }), "chat did not cross nodes");
    }

    let child = ChildSettings { parent_pin: "1234".into(), restrictions: Some(Restrictions::default()) };
    friend.at(a.address).send("PUT /api/me/child", &child).await?.json::<Account>()?;
    ensure!(playing.closing().await? == CloseReason::AccountChanged, "the child's connection was left as it was");
    let (mut playing, snapshot) = following(&friend, &game, None).await?;
    ensure!(snapshot.chat.is_empty(), "a child was shown free text");
    ensure!(playing.act(&game, 5, say("hi")).await? == Some(ErrorCode::PresetsOnly), "a child sent free text");

    let guess = Credentials { name: format!("Friend{suffix}"), password: "a wrong guess".into() };
    for (tries, node) in [a, b].into_iter().cycle().take(11).enumerate() {
        let expected = if tries < 10 { ErrorCode::WrongCredentials } else { ErrorCode::RateLimited };
        let refusal = Client::new(node.address).send("POST /api/login", &guess).await?.refusal();
        ensure!(refusal == Some(expected), "after {tries} wrong passwords the answer was {refusal:?}");
    }

    a.admin(&["ban", &format!("host{suffix}")])?;
    for socket in [&mut hosting, &mut second_tab] {
        ensure!(socket.closing().await? == CloseReason::Banned, "a banned player stayed connected");
    }
    b.admin(&["unban", &format!("host{suffix}")])?;
    Ok(())
}
