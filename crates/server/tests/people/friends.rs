use dama_room::wire::safety::FullExport;

use super::*;

fn names(players: &[Player]) -> Vec<&str> {
    players.iter().filter_map(|player| player.name.as_deref()).collect()
}

/// How many friends, requests received and requests sent.
async fn counts(device: &mut Client) -> Result<[usize; 3]> {
    let Friends { friends, received, sent } = friends(device).await?;
    Ok([friends.len(), received.len(), sent.len()])
}

async fn relation(device: &mut Client, other: &mut Client) -> Result<Relation> {
    device.get(&format!("/api/me/friends/{}", id_of(other).await?)).await
}

/// `route` ends where the other's id goes.
async fn call_on(device: &mut Client, route: &str, other: &mut Client) -> Result<Option<ErrorCode>> {
    Ok(device.send(&format!("{route}/{}", id_of(other).await?), &json!({})).await?.refusal())
}

async fn choose(device: &mut Client, challengers: Challengers) -> Result<()> {
    assert_eq!(device.send("PUT /api/me/privacy", &Privacy { challengers }).await?.refusal(), None);
    assert_eq!(device.get::<Privacy>("/api/me/privacy").await?.challengers, challengers);
    Ok(())
}

async fn search(device: &mut Client, typed: &str) -> Result<Vec<String>> {
    let encoded: String = typed.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let found: Vec<Player> = device.get(&format!("/api/players?name={encoded}")).await?;
    Ok(found.into_iter().filter_map(|player| player.name).collect())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_friendship_takes_both_outlasts_a_restart_and_either_ends_it() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let (mut ann, mut bob) = (node.member("Ann").await?, node.member("Bob").await?);
    for _ in 0..2 {
        assert_eq!(befriend(&mut ann, &mut bob).await?, Friendship::Sent);
    }
    assert_eq!((counts(&mut ann).await?, counts(&mut bob).await?), ([0, 0, 1], [0, 1, 0]));
    assert_eq!(notices(&mut bob).await?, [NoticeKind::FriendRequest { player: id_of(&mut ann).await? }]);
    assert_eq!(relation(&mut bob, &mut ann).await?.friendship, Friendship::Received);
    assert_eq!(call_on(&mut bob, "DELETE /api/me/friends", &mut ann).await?, None);
    assert_eq!((counts(&mut ann).await?, notices(&mut bob).await?), ([0; 3], vec![]));

    make_friends(&mut ann, &mut bob).await?;
    let node = site.restart(node, 0).await?;
    let (mut ann, mut bob) = (ann.at(node.address), bob.at(node.address));
    assert_eq!(notices(&mut ann).await?, [NoticeKind::FriendAccepted { player: id_of(&mut bob).await? }]);
    assert_eq!((counts(&mut ann).await?, counts(&mut bob).await?), ([1, 0, 0], [1, 0, 0]));
    assert_eq!(ann.get::<FullExport>("/api/me/export").await?.friends.friends, ["Bob"]);
    assert_eq!(call_on(&mut ann, "DELETE /api/me/friends", &mut bob).await?, None);
    assert_eq!((counts(&mut ann).await?, counts(&mut bob).await?), ([0; 3], [0; 3]));

    let mut guest = node.device();
    guest.enter_as_guest().await?;
    assert_eq!(call_on(&mut ann, "PUT /api/me/friends", &mut guest).await?, Some(ErrorCode::NotFound));
    assert_eq!(call_on(&mut guest, "PUT /api/me/friends", &mut ann).await?, Some(ErrorCode::RegistrationRequired));
    assert_eq!(call_on(&mut ann.clone(), "PUT /api/me/friends", &mut ann).await?, Some(ErrorCode::BadRequest));

    make_friends(&mut ann, &mut bob).await?;
    delete_account(&mut bob).await?;
    assert_eq!((counts(&mut ann).await?, notices(&mut ann).await?), ([0; 3], vec![]));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn friends_see_who_is_playing_may_watch_if_allowed_and_keep_a_score() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let (mut ann, mut bob, game) = node.slow_game(3).await?;
    let mut cem = node.member("Cem").await?;
    make_friends(&mut ann, &mut bob).await?;
    let seen = friends(&mut ann).await?.friends.remove(0);
    assert_eq!((seen.online, seen.playing, seen.score), (false, false, Score::default()));

    let mut present = bob.connect().await?;
    present.ask(Request::Ping).await?;
    let seen = friends(&mut ann).await?.friends.remove(0);
    assert_eq!((seen.online, seen.playing), (true, false), "a slow game is no sitting");
    play(&ann, &game, "a3-a4").await?;
    play(&bob, &game, "h6-h5").await?;
    visit(&bob, &game, Action::Resign).await?;
    assert_eq!(friends(&mut ann).await?.friends[0].score, Score { wins: 1, draws: 0, losses: 0 });
    assert_eq!(relation(&mut bob, &mut ann).await?.score, Score { wins: 0, draws: 0, losses: 1 });

    let closed = start_game(&mut bob, &mut cem, live(), named("Cem")).await?;
    let seen = friends(&mut ann).await?.friends.remove(0);
    assert_eq!((seen.playing, seen.watch), (true, None));
    visit(&bob, &closed, Action::Abort).await?;
    let settings = RoomSettings { game: live().game, color: None, spectators: true };
    let room: PrivateRoom = bob.send("POST /api/rooms", &settings).await?.json()?;
    let in_room: GameInfo = cem.call(&format!("POST /api/rooms/{}/join", room.code)).await?.json()?;
    assert_eq!(friends(&mut ann).await?.friends[0].watch, None, "a room's code stays with those who were given it");
    visit(&bob, &in_room.id, Action::Abort).await?;
    let open = start_game(&mut bob, &mut cem, ChallengeTerms { spectators: true, ..live() }, named("Cem")).await?;
    let watch = friends(&mut ann).await?.friends.remove(0).watch.context("nothing to watch")?;
    let mut spectator = ann.connect().await?;
    assert!(spectator.follow(&open, None).await.is_err());
    assert_eq!(spectator.follow(&watch.game, watch.code.as_deref()).await?.info.id, open);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_chooses_who_may_challenge_them() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let [mut ann, mut bob, mut cem] = [node.member("Ann").await?, node.member("Bob").await?, node.member("Cem").await?];
    make_friends(&mut bob, &mut ann).await?;
    challenge(&mut cem, slow(1), named("Ann")).await?;
    let refused = Some(ErrorCode::OpponentUnavailable);
    for (choice, friend, stranger) in [(Challengers::Friends, None, refused), (Challengers::Nobody, refused, refused)] {
        choose(&mut ann, choice).await?;
        assert_eq!((own(&mut ann).await?.received, notices(&mut ann).await?), (vec![], vec![]));
        assert_eq!(refusal(&mut bob, slow(1), named("Ann")).await?, friend);
        assert_eq!(refusal(&mut cem, slow(1), named("Ann")).await?, stranger);
        assert_eq!(friends(&mut bob).await?.friends[0].may_challenge, friend.is_none());
        assert!(!relation(&mut cem, &mut ann).await?.may_challenge);
    }
    choose(&mut ann, Challengers::Everyone).await?;
    assert_eq!(own(&mut ann).await?.received.len(), 2);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_block_ends_the_friendship_and_its_challenges_and_hides_new_requests() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let (mut ann, mut bob) = (node.member("Ann").await?, node.member("Bob").await?);
    make_friends(&mut ann, &mut bob).await?;
    challenge(&mut ann, slow(1), named("Bob")).await?;
    challenge(&mut bob, slow(1), named("Ann")).await?;
    assert_eq!(call_on(&mut ann, "PUT /api/me/blocks", &mut bob).await?, None);
    for player in [&mut ann, &mut bob] {
        assert_eq!((counts(player).await?, own(player).await?), ([0; 3], OwnChallenges::default()));
        assert_eq!(notices(player).await?, []);
    }

    assert_eq!(befriend(&mut bob, &mut ann).await?, Friendship::Sent);
    assert_eq!((counts(&mut ann).await?, notices(&mut ann).await?), ([0; 3], vec![]));
    assert_eq!(relation(&mut ann, &mut bob).await?.friendship, Friendship::Blocked);
    assert_eq!(call_on(&mut ann, "PUT /api/me/friends", &mut bob).await?, Some(ErrorCode::OpponentUnavailable));
    assert_eq!(search(&mut ann, "bob").await?, [""; 0]);
    assert_eq!(search(&mut bob, "ann").await?, ["Ann"], "the block does not show");
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_child_gains_a_friend_only_with_the_pin_and_hears_from_nobody_else() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let [mut kid, mut bob, mut cem] = [node.member("Kid").await?, node.member("Bob").await?, node.member("Cem").await?];
    make_friends(&mut kid, &mut cem).await?;
    restrict(&mut kid, OnlineLevel::Private).await?;
    assert_eq!(counts(&mut cem).await?, [0, 0, 1], "an earlier friendship waits for the parent");

    assert_eq!(befriend(&mut bob, &mut kid).await?, Friendship::Sent);
    assert_eq!(refusal(&mut cem, slow(1), named("Kid")).await?, Some(ErrorCode::OpponentUnavailable));
    assert!(!relation(&mut cem, &mut kid).await?.may_challenge, "like anybody who has chosen friends");
    assert_eq!((counts(&mut kid).await?, notices(&mut kid).await?), ([0; 3], vec![]));
    assert_eq!(relation(&mut kid, &mut bob).await?.friendship, Friendship::None);
    assert_eq!(call_on(&mut kid, "PUT /api/me/friends", &mut bob).await?, Some(ErrorCode::WrongPin));
    let requests = "POST /api/me/child/friend-requests";
    assert_eq!(kid.send(requests, &json!({"parentPin": "4321"})).await?.refusal(), Some(ErrorCode::WrongPin));
    let waiting: Vec<Player> = kid.send(requests, &json!({"parentPin": "1234"})).await?.json()?;
    assert_eq!(names(&waiting), ["Bob", "Cem"]);

    assert_eq!(befriend(&mut kid, &mut bob).await?, Friendship::Friends);
    restrict(&mut kid, OnlineLevel::Private).await?;
    let sent = challenge(&mut bob, slow(1), named("Kid")).await?;
    assert_eq!(notices(&mut kid).await?, [NoticeKind::Challenged { challenge: sent.id.clone() }]);
    assert_eq!(own(&mut kid).await?.received, std::slice::from_ref(&sent));
    assert_eq!(answer(&mut kid, &sent, "accept").await?, None);
    assert_eq!(refusal(&mut kid, slow(1), named("Bob")).await?, None);
    assert_eq!(refusal(&mut kid, slow(1), named("Cem")).await?, Some(ErrorCode::Restricted));

    let mut controlled = Client { query: "online=private".into(), ..cem.clone() };
    assert_eq!(call_on(&mut controlled, "PUT /api/me/friends", &mut bob).await?, Some(ErrorCode::Restricted));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_is_found_as_people_type_it_and_a_child_only_by_the_whole_of_theirs() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let (mut ann, mut child) = (node.member("Ann").await?, node.member("Ayşecik").await?);
    restrict(&mut child, OnlineLevel::On).await?;
    for name in ["Ayşegül", "Ayşe", "Işık_34", "أسامة_إمام"] {
        node.member(name).await?;
    }
    for typed in ["ayşe", "AYSE", " Ayse ", "yş"] {
        assert_eq!(search(&mut ann, typed).await?, ["Ayşe", "Ayşegül"], "{typed}");
    }
    for typed in ["isik", "IŞIK_3", "İşİk-34"] {
        assert_eq!(search(&mut ann, typed).await?, ["Işık_34"], "{typed}");
    }
    for typed in ["اسامه", "أسامة", "ة_امام"] {
        assert_eq!(search(&mut ann, typed).await?, ["أسامة_إمام"], "{typed}");
    }
    for typed in ["", " ", "%", "A_şe", "\\", "'", "ann", "a\0"] {
        assert_eq!(search(&mut ann, typed).await?, [""; 0], "{typed}");
    }
    assert_eq!(search(&mut ann, "AYŞECİK").await?, ["Ayşecik"]);
    assert_eq!(search(&mut child, "ayşe").await?, ["Ayşe"]);
    let too_long = format!("GET /api/players?name={}", "a".repeat(41));
    assert_eq!(ann.call(&too_long).await?.refusal(), Some(ErrorCode::TooLarge));
    Ok(())
}
