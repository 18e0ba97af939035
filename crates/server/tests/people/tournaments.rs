use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use dama_room::wire::tournaments::*;

use super::nodes::BUS;
use super::*;

const MINUTE: i64 = 60_000;
pub const LIVE: TournamentTerms = TournamentTerms {
    variant: Variant::Turkish,
    clock: CLOCK,
    days: None,
    rated: true,
    format: TournamentFormat::Swiss { rounds: 3 },
    points_for_win: 1,
    pause_seconds: 0,
    open: true,
};
const SLOW: TournamentTerms = TournamentTerms { clock: None, days: Some(1), ..LIVE };

/// Ann, who is the host, and the others, in the order of their seeding.
struct Club {
    id: String,
    devices: Vec<Client>,
    ids: Vec<String>,
}

async fn create(
    host: &mut Client,
    name: Option<&str>,
    terms: TournamentTerms,
    starts_at: Option<i64>,
) -> Result<dama_trial::Response> {
    host.send("POST /api/tournaments", &NewTournament { name: name.map(str::to_owned), terms, starts_at }).await
}

impl Club {
    async fn new(node: &Node, players: usize, terms: TournamentTerms, starts_at: Option<i64>) -> Result<Self> {
        let mut club = Self { id: String::new(), devices: Vec::new(), ids: Vec::new() };
        for name in &["Ann", "Bob", "Cem", "Dua", "Eda", "Fay"][..players] {
            let mut device = node.member(name).await?;
            if club.id.is_empty() {
                let made = create(&mut device, Some(" Kış \"kupası\"\n"), terms, starts_at).await?;
                club.id = made.json::<TournamentSummary>()?.id;
            }
            club.ids.push(id_of(&mut device).await?);
            club.devices.push(device);
            assert_eq!(club.call(club.ids.len() - 1, "PUT", "/entry").await?, None);
        }
        Ok(club)
    }

    async fn call(&mut self, who: usize, method: &str, rest: &str) -> Result<Option<ErrorCode>> {
        Ok(self.devices[who].call(&format!("{method} /api/tournaments/{}{rest}", self.id)).await?.refusal())
    }

    async fn start(&mut self, site: &Site) -> Result<()> {
        assert_eq!(self.call(0, "POST", "/start").await?, None);
        site.calendar.skip_uptime(MINUTE);
        Ok(())
    }

    fn move_to(&mut self, node: &Node) {
        self.devices.iter_mut().for_each(|device| device.address = node.address);
    }

    async fn until(&mut self, holds: impl Fn(&TournamentSummary, &TournamentSheet) -> bool) -> Result<TournamentSheet> {
        let mut last = None;
        for turn in 0..600 {
            // Each device in turn, to stay within the limit on lookups.
            let device = turn % self.devices.len();
            let view: TournamentView = self.devices[device].get(&format!("/api/tournaments/{}", self.id)).await?;
            let sheet = view.sheet.context("no sheet")?;
            if holds(&view.summary, &sheet) {
                return Ok(sheet);
            }
            last = Some((view.summary, sheet));
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        anyhow::bail!("waited in vain, at {last:?}")
    }

    /// Once its games have begun.
    async fn round(&mut self, number: usize) -> Result<TournamentRound> {
        let is_open =
            |round: &TournamentRound| round.boards.iter().all(|board| board.game.is_some() || board.result.is_some());
        Ok(self.until(|_, sheet| sheet.rounds.get(number - 1).is_some_and(is_open)).await?.rounds.remove(number - 1))
    }

    async fn finished(&mut self) -> Result<TournamentSheet> {
        self.until(|summary, _| summary.stage == TournamentStage::Finished).await
    }

    fn seed(&self, id: &str) -> usize {
        self.ids.iter().position(|other| other == id).expect("an entrant")
    }

    /// The lower seed resigns, after a move each.
    async fn play_out(&self, board: &TournamentBoard) -> Result<()> {
        let (game, white, black) =
            (board.game.as_deref().context("no game")?, self.seed(&board.white), self.seed(&board.black));
        play(&self.devices[white], game, "a3-a4").await?;
        play(&self.devices[black], game, "h6-h5").await?;
        assert_eq!(visit(&self.devices[white.max(black)], game, Action::Resign).await?, None);
        Ok(())
    }

    fn news(&self, news: TournamentNews) -> NoticeKind {
        NoticeKind::Tournament { tournament: self.id.clone(), news }
    }

    async fn ensure_each_pair_met_once(&mut self, sheet: &TournamentSheet, games: usize) -> Result<()> {
        let boards: Vec<_> = sheet.rounds.iter().flat_map(|round| &round.boards).collect();
        let pairs: BTreeSet<_> = boards.iter().map(|board| BTreeSet::from([&board.white, &board.black])).collect();
        assert_eq!((boards.len(), pairs.len()), (games, games));
        let mut played = 0;
        for device in &mut self.devices {
            played += device.get::<GamePage>("/api/me/games").await?.games.len() + running(device).await?.len();
        }
        assert_eq!(played, 2 * games);
        Ok(())
    }
}

fn points(sheet: &TournamentSheet) -> Vec<(&str, f64)> {
    sheet.standings.iter().map(|row| (row.player.name.as_deref().unwrap_or("?"), row.points)).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_live_swiss_runs_by_itself_through_restarts() -> Result<()> {
    let site = Site::new().await?;
    let mut node = site.start().await?;
    let mut club = Club::new(&node, 5, LIVE, None).await?;
    assert_eq!(club.call(1, "POST", "/start").await?, Some(ErrorCode::Restricted));
    let mut socket = club.devices[0].connect().await?;
    socket.ask(Request::Ping).await?;
    club.start(&site).await?;

    let game = socket.started().await?.id;
    let opened = club.news(TournamentNews::RoundOpened { round: 1, game: game.clone() });
    wait_for_notice(&mut club.devices[0], opened).await?;
    let bye = club.news(TournamentNews::Bye { round: 1 });
    wait_for_notice(&mut club.devices[4], bye).await?;
    socket.follow(&game, None).await?;
    let named = |extra| if let ExtraMessage::Tournament { tournament, .. } = extra { Some(tournament) } else { None };
    assert_eq!(socket.wait_for_extra(named).await?, club.id);
    assert_eq!(socket.act(&game, 0, Action::Abort).await?, Some(ErrorCode::NotNow));
    drop(socket);

    for number in 1..=3 {
        for board in club.round(number).await?.boards {
            club.play_out(&board).await?;
            // Before the result can have been taken in.
            node = site.restart(node, 0).await?;
            club.move_to(&node);
        }
    }
    let sheet = club.finished().await?;
    club.ensure_each_pair_met_once(&sheet, 6).await?;
    assert_eq!((points(&sheet)[0], sheet.standings.iter().map(|row| row.points).sum()), (("Ann", 3.0), 9.0));
    let won = club.news(TournamentNews::Finished { place: 1 });
    wait_for_notice(&mut club.devices[0], won).await?;
    assert_eq!(rating(&mut club.devices[0]).await?.1, 3);
    let rematch = Action::Offer { kind: OfferKind::Rematch };
    assert_eq!(visit(&club.devices[0], &game, rematch).await?, Some(ErrorCode::NotNow));

    let mut stranger = node.device();
    stranger.enter_as_guest().await?;
    let pdn = stranger.call(&format!("GET /api/tournaments/{}/pdn", club.id)).await?.body;
    let count = |text: &str| pdn.matches(text).count();
    assert_eq!([r#"[Event "Kış \"kupası\""]"#, "[Event ", "[Round \"3\"]", "a3-a4"].map(count), [6, 6, 2, 6], "{pdn}");
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_no_show_forfeits_and_is_withdrawn_after_the_second_time() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let terms = TournamentTerms { format: TournamentFormat::RoundRobin, points_for_win: 2, ..SLOW };
    let mut club = Club::new(&node, 4, terms, None).await?;
    club.start(&site).await?;
    let dua = club.ids[3].clone();
    for number in 1..=3 {
        for board in club.round(number).await?.boards {
            if board.white != dua && board.black != dua {
                club.play_out(&board).await?;
            } else if number == 3 {
                assert!(board.game.is_none() && board.result.is_some());
            } else if board.black == dua {
                play(&club.devices[club.seed(&board.white)], &board.game.unwrap(), "a3-a4").await?;
            }
        }
        if number < 3 {
            site.calendar.skip_uptime(DAY);
        }
    }
    let sheet = club.finished().await?;
    assert_eq!(points(&sheet), [("Ann", 6.0), ("Bob", 4.0), ("Cem", 2.0), ("Dua", 0.0)]);
    assert_eq!(sheet.standings[3].status, EntryStatus::Absent);
    assert!(notices(&mut club.devices[3]).await?.contains(&club.news(TournamentNews::Withdrawn)));
    let is_lost = |about: &NoticeKind| match *about {
        NoticeKind::GameEnded { outcome, you, .. } => outcome.winner == Some(!you),
        _ => false,
    };
    assert_eq!(notices(&mut club.devices[3]).await?.into_iter().filter(is_lost).count(), 2);
    assert_eq!(rating(&mut club.devices[3]).await?, (1500, 0));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_start_is_announced_and_is_put_off_if_the_site_was_down() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let mut club = Club::new(&node, 2, LIVE, Some(site.calendar.now() + HOUR)).await?;
    let mut lonely = node.member("Gus").await?;
    let empty =
        create(&mut lonely, None, LIVE, Some(site.calendar.now() + HOUR / 2)).await?.json::<TournamentSummary>()?;
    lonely.call(&format!("PUT /api/tournaments/{}/entry", empty.id)).await?;
    site.calendar.skip_uptime(56 * MINUTE);
    let soon = club.news(TournamentNews::StartsSoon);
    let first = wait_for_notice(&mut club.devices[1], soon.clone()).await?;
    wait_for_notice(&mut lonely, NoticeKind::Tournament { tournament: empty.id, news: TournamentNews::Cancelled })
        .await?;

    let node = site.restart(node, DAY).await?;
    club.move_to(&node);
    let now = site.calendar.now();
    club.until(|summary, _| summary.round == 0 && summary.next_round_at > Some(now + 4 * MINUTE)).await?;
    inbox(&mut club.devices[1].connect().await?, |inbox| inbox.latest > first.seq).await?;
    assert_eq!(notices(&mut club.devices[1]).await?, [soon]);
    site.calendar.skip_uptime(5 * MINUTE);
    let board = club.round(1).await?.boards.remove(0);
    // Resigning is a loss from the start, and two players need only one round.
    assert_eq!(visit(&club.devices[0], &board.game.unwrap(), Action::Resign).await?, None);
    assert_eq!(points(&club.finished().await?), [("Bob", 1.0), ("Ann", 0.0)]);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn players_come_late_leave_and_are_removed_between_rounds() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let mut club = Club::new(&node, 6, TournamentTerms { pause_seconds: 600, ..LIVE }, None).await?;
    assert_eq!(club.call(5, "DELETE", "/entry").await?, None);
    club.start(&site).await?;
    let round = club.round(1).await?;
    assert_eq!((round.boards.len(), club.call(5, "PUT", "/entry").await?), (2, None));
    for board in &round.boards {
        club.play_out(board).await?;
    }
    club.until(|summary, _| summary.next_round_at.is_some()).await?;
    let remove_bob = format!("/players/{}", club.ids[1]);
    assert_eq!(club.call(2, "DELETE", &remove_bob).await?, Some(ErrorCode::Restricted));
    assert_eq!(club.call(0, "DELETE", &remove_bob).await?, None);
    assert_eq!(club.call(1, "PUT", "/entry").await?, Some(ErrorCode::NotNow));
    for method in ["DELETE", "PUT"] {
        assert_eq!(club.call(2, method, "/entry").await?, None);
    }
    restrict(&mut club.devices[3], OnlineLevel::Private).await?;
    delete_account(&mut club.devices[4]).await?;
    club.devices.truncate(3);
    site.calendar.skip_uptime(10 * MINUTE);

    let round = club.round(2).await?;
    let paired = round.boards.iter().flat_map(|board| [&board.white, &board.black]).chain(&round.bye);
    assert_eq!(paired.map(|id| club.seed(id)).collect::<BTreeSet<_>>(), [0, 2, 5].into());
    assert_eq!(club.call(2, "DELETE", "").await?, Some(ErrorCode::Restricted));
    assert_eq!(club.call(0, "DELETE", "").await?, None);
    let sheet = club.until(|summary, _| summary.stage == TournamentStage::Cancelled).await?;
    let kinds: HashMap<_, _> = sheet.standings.iter().map(|row| (club.seed(&row.player.id), row.player.kind)).collect();
    assert_eq!((kinds.len(), kinds[&4]), (6, PlayerKind::Deleted));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn one_by_code_is_hidden_and_parental_controls_and_blocks_hold() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let mut club = Club::new(&node, 2, TournamentTerms { open: false, ..LIVE }, None).await?;
    let open = create(&mut club.devices[0], Some("Open"), LIVE, None).await?.json::<TournamentSummary>()?.id;
    let (mut child, mut guest) = (node.member("Kid").await?, node.device());
    guest.enter_as_guest().await?;
    child.query += "&online=private&chat=presets";
    let listed = |list: TournamentList| list.open.into_iter().map(|summary| summary.id).collect::<Vec<_>>();
    assert_eq!(listed(guest.get("/api/tournaments").await?), [open.as_str()]);
    assert_eq!(listed(child.get("/api/tournaments").await?), [""; 0]);
    for route in [
        format!("GET /api/tournaments/{open}"),
        format!("PUT /api/tournaments/{open}/entry"),
        format!("GET /api/tournaments/{open}/pdn"),
    ] {
        assert_eq!(child.call(&route).await?.refusal(), Some(ErrorCode::Restricted), "{route}");
    }
    let mut restricted = node.member("Teen").await?;
    create(&mut restricted, None, LIVE, None).await?.json::<TournamentSummary>()?;
    restrict(&mut restricted, OnlineLevel::Private).await?;
    assert_eq!(listed(guest.get("/api/tournaments").await?), [open.as_str()]);
    let typed = format!("{}-{}", club.id[..4].to_lowercase(), &club.id[4..]);
    let view: TournamentView = child.get(&format!("/api/tournaments/{typed}")).await?;
    assert_eq!(view.summary.name, None);
    let again: TournamentView =
        child.get(&format!("/api/tournaments/{typed}?revision={}", view.summary.revision)).await?;
    assert_eq!(again.sheet, None);
    assert_eq!(
        guest.call(&format!("PUT /api/tournaments/{typed}/entry")).await?.refusal(),
        Some(ErrorCode::RegistrationRequired)
    );

    for blocked in [id_of(&mut child).await?, club.ids[1].clone()] {
        club.devices[0].call(&format!("PUT /api/me/blocks/{blocked}")).await?;
    }
    assert_eq!(
        child.call(&format!("PUT /api/tournaments/{typed}/entry")).await?.refusal(),
        Some(ErrorCode::OpponentUnavailable)
    );
    club.start(&site).await?;
    let game = club.round(1).await?.boards.remove(0).game.unwrap();
    for (device, muted) in club.devices.iter().zip([true, false]) {
        assert_eq!(device.connect().await?.follow(&game, None).await?.muted, muted);
    }
    let mut watcher = child.connect().await?;
    assert!(watcher.follow(&game, None).await.is_err());
    assert!(watcher.follow(&game, view.sheet.unwrap().watch_code.as_deref()).await?.info.private);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn terms_that_cannot_be_played_are_refused_with_their_cause() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let mut ann = node.member("Ann").await?;
    let (now, long) = (site.calendar.now(), "ş".repeat(61));
    for (name, terms, starts_at, cause) in [
        (None, TournamentTerms { clock: None, ..LIVE }, None, "a clock, or days"),
        (None, TournamentTerms { days: Some(1), ..LIVE }, None, "has no clock"),
        (None, TournamentTerms { format: TournamentFormat::Swiss { rounds: 0 }, ..LIVE }, None, "1 to 15 rounds"),
        (None, TournamentTerms { points_for_win: 3, ..LIVE }, None, "1 or 2 points"),
        (None, TournamentTerms { pause_seconds: 3601, ..LIVE }, None, "3600 seconds"),
        (None, LIVE, Some(now - HOUR), "60 days"),
        (None, LIVE, Some(i64::MAX), "60 days"),
        (Some(long.as_str()), LIVE, None, "60 characters"),
    ] {
        let answer = create(&mut ann, name, terms, starts_at).await?;
        assert!(answer.status == 400 && answer.body.contains(cause), "{}", answer.body);
    }
    for expected in [None, None, None, None, None, Some(ErrorCode::TooManyRooms)] {
        assert_eq!(create(&mut ann, None, LIVE, None).await?.refusal(), expected);
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and a bus: `cargo xtask test people`"]
async fn two_nodes_open_each_round_once_and_either_may_go() -> Result<()> {
    let _bus = BUS.lock().await;
    let site = Site { bus_url: Some(env::var("DAMA_TEST_BUS")?), ..Site::new().await? };
    let mut nodes = vec![site.start().await?, site.start().await?];
    let terms = TournamentTerms { format: TournamentFormat::RoundRobin, ..LIVE };
    let mut club = Club::new(&nodes[0], 4, terms, None).await?;
    club.start(&site).await?;
    for number in 1..=3 {
        for board in club.round(number).await?.boards {
            club.play_out(&board).await?;
            let gone = nodes.remove(0);
            club.move_to(&nodes[0]);
            nodes.push(site.restart(gone, 0).await?);
        }
    }
    let sheet = club.finished().await?;
    assert_eq!(points(&sheet), [("Ann", 3.0), ("Bob", 2.0), ("Cem", 1.0), ("Dua", 0.0)]);
    club.ensure_each_pair_met_once(&sheet, 6).await
}

#[tokio::test(flavor = "multi_thread")]
async fn those_who_are_left_neither_meet_again_in_a_swiss_nor_miss_their_forfeit_wins_in_a_round_robin() -> Result<()> {
    for (format, staying, rounds, best) in
        [(LIVE.format, [0, 2], 1, 1.0), (TournamentFormat::RoundRobin, [0, 0], 3, 3.0)]
    {
        let site = Site::new().await?;
        let node = site.start().await?;
        let mut club = Club::new(&node, 5, TournamentTerms { format, ..LIVE }, None).await?;
        assert_eq!(club.call(0, "DELETE", &format!("/players/{}", club.ids[4])).await?, None);
        for method in ["DELETE", "PUT"] {
            assert_eq!(club.call(4, method, "/entry").await?, (method == "PUT").then_some(ErrorCode::NotNow));
        }
        let declared = club.devices[1].send("PUT /api/me/bot", &json!({"password": Client::PASSWORD})).await?;
        assert_eq!(declared.refusal(), Some(ErrorCode::NotNow));
        club.start(&site).await?;
        let boards = club.round(1).await?.boards;
        for who in (0..4).filter(|who| !staying.contains(who)) {
            assert_eq!(club.call(who, "DELETE", "/entry").await?, None);
        }
        for board in &boards {
            club.play_out(board).await?;
        }
        let sheet = club.finished().await?;
        assert_eq!((sheet.standings.len(), sheet.rounds.len(), sheet.standings[0].points), (4, rounds, best));
    }
    Ok(())
}
