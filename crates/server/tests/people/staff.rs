use dama_room::wire::safety::NewRecoveryCode;
use dama_room::wire::site::*;
use dama_server::Admin;
use serde_json::Value;

use super::*;

async fn owner_token(site: &Site) -> Result<String> {
    let link = Admin::open(&site.database).await?.owner_link().await?;
    Ok(link.strip_prefix("/#/admin/claim/").context("another link")?.to_owned())
}

async fn claim(device: &mut Client, token: &str) -> Result<Option<ErrorCode>> {
    Ok(device.send("POST /api/site/owner", &OwnerClaim { token: token.into() }).await?.refusal())
}

async fn act(by: &mut Client, method: &str, what: &str, on: &str) -> Result<Option<ErrorCode>> {
    Ok(by.call(&format!("{method} /api/admin/members/{on}/{what}")).await?.refusal())
}

async fn role(device: &mut Client) -> Result<Option<Role>> {
    Ok(device.get::<SiteView>("/api/site").await?.role)
}

/// The owner Olga and the moderator Mod.
async fn staff(site: &Site, node: &Node) -> Result<(Client, Client)> {
    let (mut owner, mut moderator) = (node.member("Olga").await?, node.member("Mod").await?);
    assert_eq!(claim(&mut owner, &owner_token(site).await?).await?, None);
    assert_eq!(act(&mut owner, "PUT", "moderator", &id_of(&mut moderator).await?).await?, None);
    Ok((owner, moderator))
}

#[tokio::test(flavor = "multi_thread")]
async fn a_link_makes_one_member_the_owner_and_is_offered_only_while_there_is_none() -> Result<()> {
    let site = Site::new().await?;
    let printed = async || {
        let server = Server::open(Config::new("127.0.0.1:0".parse()?, site.database.clone())).await?;
        anyhow::Ok(server.owner_link().await.and_then(|link| Some(link.rsplit('/').next()?.to_owned())))
    };
    let (first, second) = (printed().await?.unwrap(), printed().await?.unwrap());
    let node = site.start().await?;
    let (mut ann, mut bob, mut guest) = (node.member("Ann").await?, node.member("Bob").await?, node.device());
    guest.enter_as_guest().await?;
    assert_eq!(claim(&mut guest, &first).await?, Some(ErrorCode::RegistrationRequired));
    assert_eq!(claim(&mut ann, "guess").await?, Some(ErrorCode::NotFound));
    assert_eq!(claim(&mut ann, &first).await?, None);
    for token in [&first, &second] {
        assert_eq!(claim(&mut bob, token).await?, Some(ErrorCode::NotFound));
    }
    assert_eq!(
        [role(&mut ann).await?, role(&mut bob).await?, role(&mut guest).await?],
        [Some(Role::Owner), Some(Role::Member), None]
    );

    let expired = owner_token(&site).await?;
    site.calendar.skip_uptime(8 * DAY);
    assert_eq!(claim(&mut bob, &expired).await?, Some(ErrorCode::NotFound));
    site.calendar.skip_uptime(-8 * DAY);
    assert_eq!(claim(&mut bob, &owner_token(&site).await?).await?, None);
    assert_eq!(role(&mut ann).await?, Some(Role::Member));
    drop(node.stop);
    node.running.await?;
    assert_eq!(printed().await?, None);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn every_admin_route_checks_the_role() -> Result<()> {
    const FOR_OWNER: [&str; 4] = [
        "DELETE /api/admin/members/{id}/moderator",
        "POST /api/admin/members/{id}/recovery-code",
        "PUT /api/admin/members/{id}/moderator",
        "PUT /api/admin/settings",
    ];
    let site = Site::new().await?;
    let node = site.start().await?;
    let (mut owner, mut moderator) = staff(&site, &node).await?;
    let (mut member, mut guest) = (node.member("Ann").await?, node.device());
    guest.enter_as_guest().await?;
    let mut on_a_childs_device = Client { query: "chat=presets".into(), ..owner.clone() };
    let target = id_of(&mut node.member("Target").await?).await?;

    // From the description, so that a new route cannot be left out.
    let description: Value = guest.get("/api/openapi.json").await?;
    let paths = description["paths"].as_object().unwrap().iter().filter(|(path, _)| path.starts_with("/api/admin/"));
    let routes = paths.flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    let routes: Vec<String> = routes.collect();
    assert!(routes.len() == 16 && FOR_OWNER.iter().all(|route| routes.contains(&route.to_string())), "{routes:?}");
    for route in routes {
        let (filled, body) =
            (route.replace("{id}", &target).replace("{code}", "X"), json!({"uses": 1, "invitationOnly": false}));
        let mut statuses = Vec::new();
        for device in [&mut node.device(), &mut guest, &mut member, &mut on_a_childs_device, &mut moderator, &mut owner]
        {
            let status = device.send(&filled, &body).await?.status;
            statuses.push(if status == 204 { 200 } else { status });
        }
        let for_moderator = if FOR_OWNER.contains(&route.as_str()) { 403 } else { 200 };
        assert_eq!(statuses, [401, 403, 403, 403, for_moderator, 200], "{route}");
        act(&mut owner, "DELETE", "moderator", &target).await?;
    }

    let (olga, own_id) = (id_of(&mut owner).await?, id_of(&mut moderator).await?);
    for (what, on) in [("ban", &olga), ("mute", &olga), ("ban", &own_id)] {
        assert_eq!(act(&mut moderator, "PUT", what, on).await?, Some(ErrorCode::Restricted));
    }
    for (host, refusal) in [(&mut owner, Some(ErrorCode::Restricted)), (&mut member, None)] {
        let made: Value =
            host.send("POST /api/tournaments", &json!({"terms": crate::tournaments::LIVE})).await?.json()?;
        let route = format!("DELETE /api/tournaments/{}", made["id"].as_str().unwrap());
        assert_eq!(moderator.call(&route).await?.refusal(), refusal);
    }
    let declared = owner.send("PUT /api/me/bot", &json!({"password": Client::PASSWORD})).await?;
    assert_eq!(declared.refusal(), Some(ErrorCode::NotNow));
    assert_eq!(act(&mut owner, "PUT", "ban", &olga).await?, Some(ErrorCode::Restricted));
    assert_eq!(act(&mut owner, "PUT", "moderator", &id_of(&mut guest).await?).await?, Some(ErrorCode::BadRequest));
    assert_eq!(act(&mut owner, "DELETE", "moderator", &own_id).await?, None);
    assert_eq!(moderator.call("GET /api/admin/reports").await?.status, 403);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_moderator_reads_a_report_mutes_bans_and_undoes_and_the_log_has_it_all() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let (mut owner, mut moderator) = staff(&site, &node).await?;
    let (mut ann, mut bob, game) = node.slow_game(1).await?;
    let (rude, bob_id) = (ChatMessage::Text { text: "rude <b>words".into() }, id_of(&mut bob).await?);
    let say = Action::Say { message: rude.clone() };
    assert_eq!(visit(&bob, &game, say.clone()).await?, None);
    ann.send("POST /api/reports", &json!({"player": bob_id, "game": game, "reason": "abuse", "note": "See"})).await?;
    ann.send("POST /api/reports", &json!({"player": id_of(&mut moderator).await?, "reason": "name"})).await?;
    assert_eq!(notices(&mut moderator).await?, [NoticeKind::Reported]);
    let (seen, all): (Vec<ReportView>, Vec<ReportView>) =
        (moderator.get("/api/admin/reports").await?, owner.get("/api/admin/reports").await?);
    assert_eq!(
        (seen.len(), all.len(), &seen[0].chat),
        (1, 2, &vec![ReportedLine { by: bob_id.clone(), message: rude }])
    );
    for (report, refusal) in all.iter().zip([None, Some(ErrorCode::Restricted)]) {
        assert_eq!(moderator.call(&format!("DELETE /api/admin/reports/{}", report.id)).await?.refusal(), refusal);
    }

    let mut socket = bob.connect().await?;
    socket.follow(&game, None).await?;
    for _ in 0..2 {
        assert_eq!(act(&mut moderator, "PUT", "mute", &bob_id).await?, None);
    }
    assert_eq!(socket.closing().await?, CloseReason::AccountChanged);
    assert_eq!(visit(&bob, &game, say.clone()).await?, Some(ErrorCode::PresetsOnly));
    assert!(bob.get::<SiteView>("/api/site").await?.muted);
    act(&mut moderator, "PUT", "ban", &bob_id).await?;
    assert_eq!(bob.connect().await?.closing().await?, CloseReason::Banned);
    let names = |members: Vec<Member>| members.into_iter().filter_map(|member| member.player.name).collect::<Vec<_>>();
    assert_eq!(names(moderator.get("/api/admin/members").await?), ["Bob", "Mod", "Olga"]);
    assert_eq!(names(moderator.get("/api/admin/members?name=OB").await?), ["Bob"]);
    assert_eq!(names(moderator.get("/api/admin/members?name=").await?).len(), 4);
    Admin::open(&site.database).await?.set_banned("Bob", false).await?;
    act(&mut moderator, "DELETE", "mute", &bob_id).await?;
    assert_eq!(visit(&bob, &game, say).await?, None);

    let NewRecoveryCode { recovery_code } =
        owner.call(&format!("POST /api/admin/members/{bob_id}/recovery-code")).await?.json()?;
    let recovery = Recovery { name: "Bob".into(), recovery_code, new_password: Client::PASSWORD.into() };
    assert_eq!(bob.send("POST /api/recover", &recovery).await?.refusal(), None);
    let line = |entry: &AuditEntry| {
        let [by, player] = [&entry.by, &entry.player]
            .map(|player| player.as_ref().map_or("-", |player| player.name.as_deref().unwrap_or("?")));
        format!("{by} {:?} {player}", entry.action)
    };
    delete_account(&mut bob).await?;
    let log: Vec<AuditEntry> = moderator.get("/api/admin/log").await?;
    let expected = "Olga BecameOwner -, Olga MadeModerator Mod, Mod ClosedReport ?, Mod Muted ?, Mod Banned ?, - Unbanned ?, \
        Mod Unmuted ?, Olga ReplacedRecoveryCode ?";
    assert_eq!(log.iter().rev().map(line).collect::<Vec<_>>().join(", "), expected);
    assert_eq!(moderator.get::<Vec<AuditEntry>>("/api/admin/log?before=3").await?, log[6..]);
    let health: SiteHealth = owner.get("/api/admin/health").await?;
    assert!(
        (health.members, health.open_reports, health.full) == (3, 1, false) && health.database_bytes > 0,
        "{health:?}"
    );
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_closed_site_takes_members_by_invitation_and_guests_only_as_members_guests() -> Result<()> {
    let site = Site::new().await?;
    let node = site.start().await?;
    let (mut owner, mut moderator) = staff(&site, &node).await?;
    let given =
        json!({"name": " Kadıköy\nDama ", "welcome": "Hoş geldiniz\r\n\u{202e}Salı 19.00\n", "invitationOnly": true});
    assert_eq!(owner.send("PUT /api/admin/settings", &given).await?.refusal(), None);
    let (name, welcome) = (Some("Kadıköy Dama".into()), Some("Hoş geldiniz\nSalı 19.00".into()));
    assert_eq!(
        node.device().get::<SiteView>("/api/site").await?.settings,
        SiteSettings { name, welcome, invitation_only: true }
    );
    let long = json!({"welcome": "x".repeat(601), "invitationOnly": true});
    assert_eq!(owner.send("PUT /api/admin/settings", &long).await?.refusal(), Some(ErrorCode::TooLarge));

    let register = async |name: &str, code: &str| {
        let credentials = Credentials { name: name.into(), password: Client::PASSWORD.into() };
        anyhow::Ok(node.device().send(&format!("POST /api/register?invitation={code}"), &credentials).await?.refusal())
    };
    let mut codes = Vec::new();
    for _ in 0..3 {
        codes.push(
            moderator
                .send("POST /api/admin/invitations", &NewInvitation { uses: 1 })
                .await?
                .json::<SiteInvitation>()?
                .code,
        );
    }
    assert!(node.member("Ann").await.is_err());
    assert_eq!(register("Mod", &codes[0]).await?, Some(ErrorCode::NameTaken));
    assert_eq!(register("Ann", &codes[0].to_lowercase()).await?, None);
    moderator.call(&format!("DELETE /api/admin/invitations/{}", codes[1])).await?;
    assert_eq!(moderator.get::<Vec<SiteInvitation>>("/api/admin/invitations").await?.len(), 1);
    assert_eq!(register("Heir", &owner_token(&site).await?).await?, None);
    for (code, days) in codes.iter().zip([0, 0, 31]) {
        site.calendar.skip_uptime(days * DAY);
        assert_eq!(register("Bob", code).await?, Some(ErrorCode::NotFound));
    }

    let mut guest = node.device();
    guest.enter_as_guest().await?;
    let pool = Pool { variant: Variant::Turkish, clock: CLOCK.unwrap(), rated: false };
    let refused = Some(ErrorCode::RegistrationRequired);
    assert_eq!(guest.connect().await?.ask(Request::Seek { pool }).await?, refused);
    assert_eq!(refusal(&mut guest, casual(live()), Audience::Link).await?, refused);
    let room = RoomSettings { game: pool.into(), color: None, spectators: false };
    assert_eq!(guest.send("POST /api/rooms", &room).await?.refusal(), refused);
    let open = challenge(&mut owner, casual(slow(1)), Audience::Open).await?;
    assert_eq!(answer(&mut guest, &open, "accept").await?, refused);
    start_game(&mut owner, &mut guest, casual(live()), Audience::Link).await.map(drop)
}
