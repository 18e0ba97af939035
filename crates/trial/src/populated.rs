//! A site with a row of every kind, and the check that a later server still has them all.

use anyhow::{Result, ensure};
use dama_room::wire::*;
use dama_trial::Client;
use serde_json::Value;

use crate::node::Node;
use crate::shared_rules::{following, play, play_rated_game, say};

const PIN: &str = "2468";

pub struct Populated {
    /// The winner of a rated game, who has blocked and reported the loser, and waits in a room.
    winner: Client,
    /// Now a child's account.
    loser: Client,
    guest: Client,
    recovery_code: String,
    waiting_room: String,
    /// Between the winner and the guest, with two moves, a line of chat and an offer.
    live_game: String,
    routes: Vec<String>,
    answers: Vec<Value>,
}

fn child_settings(pin: &str, restrictions: Option<Restrictions>) -> ChildSettings {
    ChildSettings { parent_pin: pin.into(), restrictions }
}

impl Populated {
    pub async fn create(node: &Node) -> Result<Self> {
        let ([mut winner, mut loser], rated) = play_rated_game(node, node, "Işık").await?;
        let (winner_name, loser_id) = (rated.players.white.name.unwrap_or_default(), rated.players.black.id);
        let report = Report { player: loser_id.clone(), game: Some(rated.id.clone()), reason: ReportReason::Abuse };
        let refusals = [
            winner.send("POST /api/reports", &report).await?.refusal(),
            winner.call(&format!("PUT /api/me/blocks/{loser_id}")).await?.refusal(),
            loser.send("PUT /api/me/child", &child_settings(PIN, Some(Restrictions::default()))).await?.refusal(),
        ];
        ensure!(refusals == [None; 3], "could not report, block and restrict: {refusals:?}");
        let recovery_code = Client::new(node.address).register("Forgetful").await?.recovery_code;
        Client::new(node.address).register("Rude").await?;
        node.admin(&["ban", "Rude"])?;

        let mut guest = Client::new(node.address);
        guest.enter_as_guest().await?;
        let game =
            GameSettings { variant: Variant::Dameo, clock: None, rated: false, fen: Some("W:Wa2,Kd1:Bh7".into()) };
        let settings = RoomSettings { game, color: Some(Color::White), spectators: true };
        let code = winner.send("POST /api/rooms", &settings).await?.json::<PrivateRoom>()?.code;
        let live_game = guest.call(&format!("POST /api/rooms/{code}/join")).await?.json::<GameInfo>()?.id;
        let waiting_room = winner.send("POST /api/rooms", &settings).await?.json::<PrivateRoom>()?.code;
        let actions = [
            (&winner, play("a2-a3")),
            (&guest, play("h7-h6")),
            (&winner, say("Şans diliyorum")),
            (&guest, Action::Offer { kind: OfferKind::Draw }),
        ];
        for (player, action) in actions {
            let (mut socket, snapshot) = following(player, &live_game, None).await?;
            ensure!(socket.act(&live_game, snapshot.seq, action).await?.is_none(), "an action was refused");
        }

        let routes = vec![
            "/api/me".into(),
            "/api/me/export".into(),
            "/api/me/games".into(),
            format!("/api/games/{}", rated.id),
            format!("/api/rooms/{waiting_room}"),
            format!("/api/players/{}", winner_name.replace('ş', "%C5%9F").replace('ı', "%C4%B1")),
        ];
        let mut site =
            Self { winner, loser, guest, recovery_code, waiting_room, live_game, routes, answers: Vec::new() };
        site.answers = site.read(node).await?;
        Ok(site)
    }

    /// What the node says of the site, to each player and to the operator.
    async fn read(&self, node: &Node) -> Result<Vec<Value>> {
        let mut answers = vec![node.admin(&["reports"])?.into(), node.admin(&["bans"])?.into()];
        for player in [&self.winner, &self.loser, &self.guest] {
            for route in &self.routes {
                let response = player.at(node.address).call(&format!("GET {route}")).await?;
                // The host of the waiting room has blocked the loser.
                ensure!(response.status == 200 || route.contains("rooms"), "{route} gave {}", response.body);
                answers.push(serde_json::from_str(&response.body)?);
            }
        }
        let (_, live) = following(&self.guest.at(node.address), &self.live_game, None).await?;
        answers.push(serde_json::to_value((live.info, live.seq, live.moves, live.chat, live.offers))?);
        Ok(answers)
    }

    pub async fn check(self, node: &Node) -> Result<()> {
        for (before, now) in self.answers.iter().zip(self.read(node).await?) {
            ensure!(keeps(&now, before), "the site had {before}, and now has {now}");
        }

        let (mut socket, snapshot) = following(&self.winner.at(node.address), &self.live_game, None).await?;
        ensure!(socket.act(&self.live_game, snapshot.seq, play("a3-a4")).await?.is_none(), "the live game is stuck");
        let join = format!("POST /api/rooms/{}/join", self.waiting_room);
        let login = |name: &str| Credentials { name: name.into(), password: Client::PASSWORD.into() };
        let recovery =
            Recovery { name: "Forgetful".into(), recovery_code: self.recovery_code, new_password: "a new one".into() };
        let (mut visitor, mut child) = (Client::new(node.address), self.loser.at(node.address));
        let granted = [
            ("a banned player's log-in", false, visitor.send("POST /api/login", &login("Rude")).await?),
            ("a log-in", true, visitor.send("POST /api/login", &login("forgetful")).await?),
            ("a recovery", true, visitor.send("POST /api/recover", &recovery).await?),
            ("joining the waiting room", true, visitor.call(&join).await?),
            ("a wrong PIN", false, child.send("PUT /api/me/child", &child_settings("0000", None)).await?),
            ("the parent's PIN", true, child.send("PUT /api/me/child", &child_settings(PIN, None)).await?),
        ];
        for (what, expected, response) in granted {
            ensure!(response.refusal().is_none() == expected, "{what} gave {} {}", response.status, response.body);
        }
        Ok(())
    }
}

/// Whether `now` has all of `before`. The protocol lets an object gain fields.
fn keeps(now: &Value, before: &Value) -> bool {
    match (now, before) {
        (Value::Object(now), Value::Object(before)) => {
            before.iter().all(|(name, value)| now.get(name).is_some_and(|now| keeps(now, value)))
        }
        (Value::Array(now), Value::Array(before)) => {
            now.len() == before.len() && now.iter().zip(before).all(|(now, before)| keeps(now, before))
        }
        _ => now == before,
    }
}

#[test]
fn an_answer_may_gain_fields_and_nothing_else() {
    use serde_json::json;
    let before = json!({"games": [{"id": "a", "clock": null}]});
    assert!(keeps(&json!({"games": [{"id": "a", "clock": null, "days": 3}], "more": 1}), &before));
    for now in [json!({"games": []}), json!({"games": [{"id": "a"}]}), json!({"games": [{"id": "b", "clock": null}]})] {
        assert!(!keeps(&now, &before), "{now}");
    }
}
