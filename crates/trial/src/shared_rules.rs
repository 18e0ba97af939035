//! What must hold for players who are on different nodes.

use anyhow::{Result, ensure};
use dama_room::wire::*;
use dama_trial::{Client, Socket};

use crate::node::Node;

fn say(text: &str) -> Action {
    Action::Say { message: ChatMessage::Text { text: text.into() } }
}

async fn following(client: &Client, game: &str, code: Option<&str>) -> Result<(Socket, Snapshot)> {
    let mut socket = client.connect().await?;
    let snapshot = socket.follow(game, code).await?;
    Ok((socket, snapshot))
}

pub async fn check(a: &Node, b: &Node) -> Result<()> {
    let (mut host, mut friend, mut watcher) = (Client::new(a.address), Client::new(b.address), Client::new(b.address));
    host.register("Host").await?;
    friend.register("Friend").await?;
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

    let guess = Credentials { name: "Friend".into(), password: "a wrong guess".into() };
    for (tries, node) in [a, b].into_iter().cycle().take(11).enumerate() {
        let expected = if tries < 10 { ErrorCode::WrongCredentials } else { ErrorCode::RateLimited };
        let refusal = Client::new(node.address).send("POST /api/login", &guess).await?.refusal();
        ensure!(refusal == Some(expected), "after {tries} wrong passwords the answer was {refusal:?}");
    }

    a.admin(&["ban", "host"])?;
    for socket in [&mut hosting, &mut second_tab] {
        ensure!(socket.closing().await? == CloseReason::Banned, "a banned player stayed connected");
    }
    Ok(())
}
