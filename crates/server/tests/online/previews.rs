use dama_server::Admin;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::*;

const TURKISH_START: &str = "turkish-0000000011111111111111110000000000000000333333333333333300000000.png";
const GENERAL: &str = "A game on Dama";

struct Page(String);

impl Page {
    fn between(&self, before: &str) -> &str {
        self.0.split_once(before).and_then(|(_, rest)| rest.split('"').next()).unwrap_or_else(|| panic!("{}", self.0))
    }

    fn tag(&self, name: &str) -> &str {
        self.between(&format!("property=\"og:{name}\" content=\""))
    }

    fn picture(&self) -> &str {
        self.tag("image").rsplit('/').next().unwrap()
    }

    fn screen(&self) -> &str {
        self.between("<a href=\"")
    }
}

impl Site {
    /// The head and the body, as a chat app gets them.
    async fn fetch(&self, path: &str, headers: &str) -> Result<(String, Vec<u8>)> {
        let (mut stream, mut answer) = (TcpStream::connect(self.address).await?, Vec::new());
        stream.write_all(format!("GET {path} HTTP/1.0\r\n{headers}\r\n").as_bytes()).await?;
        stream.read_to_end(&mut answer).await?;
        let body = answer.split_off(answer.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
        Ok((String::from_utf8(answer)?, body))
    }

    async fn preview_with(&self, path: &str, headers: &str) -> Result<Page> {
        let (head, body) = self.fetch(path, headers).await?;
        assert!(head.contains(" 200 ") && head.contains("cache-control: no-store"), "{head}");
        assert!(head.contains("content-security-policy") && !head.contains("set-cookie"), "{head}");
        Ok(Page(String::from_utf8(body)?))
    }

    async fn preview(&self, path: &str) -> Result<Page> {
        self.preview_with(path, "host: dama.test\r\n").await
    }

    /// But for the code or id itself, the page must be that of one that never was.
    async fn assert_tells_nothing(&self, link: &str, key: &str) -> Result<()> {
        let (page, unknown) =
            (self.preview(&link.replace('*', key)).await?, self.preview(&link.replace('*', "ZZZZZ0")).await?);
        assert_eq!(page.0.replace(key, "ZZZZZ0"), unknown.0);
        assert_eq!((page.tag("title"), page.picture()), (GENERAL, TURKISH_START));
        Ok(())
    }
}

async fn mark_as_child(user: &mut User) -> Result<()> {
    let settings = ChildSettings { parent_pin: "1234".into(), restrictions: Some(Restrictions::default()) };
    user.client.send("PUT /api/me/child", &settings).await?.json::<Account>().map(drop)
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_shows_who_asks_and_the_start_in_the_senders_language_and_keeps_its_seat() -> Result<()> {
    let site = Site::start().await?;
    let mut host = site.member("Gül").await?;
    let game = GameSettings { variant: Variant::Dameo, fen: Some("W:WKa1,b2:Bg7,Kh8".into()), ..CASUAL.into() };
    let code = host.open_room(game, false).await?;
    let page = site.preview(&format!("/i/{code}")).await?;
    assert_eq!(page.tag("title"), "Gül invites you to a game");
    assert_eq!(page.tag("description"), "Dameo · 10 min + 2 s · No account needed");
    let position = format!("2000000001{}3000000004", "0".repeat(44));
    assert_eq!(page.tag("image"), format!("http://dama.test/preview/dameo-{position}.png"));
    assert_eq!(page.screen(), format!("../#/room/{code}"));
    assert!(!page.0.contains("http-equiv"), "a chat app would follow a refresh");

    for (language, title) in [("tr", "Gül sizi oyuna davet ediyor"), ("xx", "Gül invites you to a game")] {
        assert_eq!(site.preview(&format!("/i/{}?lang={language}", code.to_lowercase())).await?.tag("title"), title);
    }
    assert_eq!(host.client.get::<PrivateRoom>(&format!("/api/rooms/{code}")).await?.game, None);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn an_arabic_name_or_sentence_keeps_its_own_direction() -> Result<()> {
    let site = Site::start().await?;
    let mut host = site.member("سارة7").await?;
    let link = format!("/i/{}", host.open_room(CASUAL.into(), false).await?);
    assert_eq!(site.preview(&link).await?.tag("title"), "\u{200e}\u{2068}سارة7\u{2069} invites you to a game");
    let page = site.preview(&format!("{link}?lang=ar")).await?;
    assert!(page.0.contains(r#"<html lang="ar" dir="rtl">"#));
    assert_eq!(page.tag("title"), "\u{200f}دعوة إلى مباراة من \u{2068}سارة7\u{2069}");
    assert_eq!(page.tag("description"), "الدامة التركية · 10 د + 2 ث · لا حاجة إلى حساب");
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_invites_by_their_nickname_or_by_none() -> Result<()> {
    let site = Site::start().await?;
    let mut host = site.guest().await?;
    let link = format!("/i/{}", host.open_room(CASUAL.into(), false).await?);
    assert_eq!(site.preview(&link).await?.tag("title"), "You are invited to a game");
    host.take_nickname("Ayşe").await?;
    assert_eq!(site.preview(&link).await?.tag("title"), "~Ayşe invites you to a game");
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_public_game_shows_its_players_and_its_position_without_being_loaded() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(RATED).await?;
    game.open().await?;
    let link = format!("/g/{}", game.id);
    let live = site.preview(&link).await?;
    assert_eq!((live.tag("title"), live.screen()), ("Ann – Bob", &*format!("../#/online/game/{}", game.id)));
    assert_eq!(live.tag("description"), "Turkish draughts · 10 min + 2 s · Rated · Watch the game");
    assert_eq!(live.picture(), "turkish-0000000011111111011111111000000000000003333333303333333300000000.png");

    drop(site.stop);
    site.running.await?;
    let site = Site::in_folder(site.folder, |config| config.metrics_listen = Some(config.listen)).await?;
    assert_eq!(site.preview(&link).await?.0, live.0);
    let metrics = Client::new(site.metrics.unwrap()).call("GET /metrics").await?.body;
    assert!(metrics.contains("\ndama_games 0\n"), "{metrics}");

    game.black.client.at(site.address).send("DELETE /api/me", &json!({"password": Client::PASSWORD})).await?;
    let ended = site.preview(&format!("{link}?lang=tr")).await?;
    assert_eq!((ended.tag("title"), ended.picture()), ("Ann – Eski oyuncu", live.picture()));
    assert_eq!(ended.tag("description"), "Türk daması · 10 dk + 2 sn · Puanlı · Beyaz kazandı");
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_private_game_and_a_room_that_no_longer_waits_look_like_what_never_was() -> Result<()> {
    let site = Site::start().await?;
    let (mut ann, mut bob) = (site.member("Ann").await?, site.member("Bob").await?);
    let dameo = GameSettings { variant: Variant::Dameo, ..CASUAL.into() };
    let (closed, orphaned) = (ann.open_room(dameo.clone(), true).await?, bob.open_room(dameo.clone(), true).await?);
    let code = ann.open_room(dameo, true).await?;
    site.assert_tells_nothing("/i/*?watch=1", &code).await?;
    assert_eq!(
        site.preview(&format!("/i/{code}?lang=tr&watch=1")).await?.screen(),
        format!("../#/room/{code}?watch=1")
    );

    let id = bob.client.call(&format!("POST /api/rooms/{code}/join")).await?.json::<GameInfo>()?.id;
    site.assert_tells_nothing("/g/*", &id).await?;
    site.assert_tells_nothing(&format!("/g/*?code={code}"), &id).await?;
    let as_player =
        site.preview_with(&format!("/g/{id}?code={code}"), &format!("cookie: {}\r\n", ann.client.cookie)).await?;
    assert_eq!((as_player.tag("title"), as_player.screen()), (GENERAL, &*format!("../#/online/game/{id}?code={code}")));
    site.assert_tells_nothing("/i/*", &code).await?;

    ann.client.call(&format!("DELETE /api/rooms/{closed}")).await?;
    bob.client.send("DELETE /api/me", &json!({"password": Client::PASSWORD})).await?;
    site.assert_tells_nothing("/i/*", &closed).await?;
    site.assert_tells_nothing("/i/*", &orphaned).await
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_is_named_from_the_moment_that_they_may_be_a_child_or_are_banned() -> Result<()> {
    let site = Site::start().await?;
    let admin = Admin::open(&Database::Sqlite(site.folder.path().into())).await?;
    for name in ["Child", "Limited", "Banned"] {
        let mut game = Game::by_challenge(site.guest().await?, site.member(name).await?, CASUAL).await?;
        let (room, link) =
            (format!("/i/{}", game.black.open_room(CASUAL.into(), true).await?), format!("/g/{}", game.id));
        assert_eq!(site.preview(&link).await?.tag("title"), format!("Guest – {name}"));
        match name {
            "Child" => mark_as_child(&mut game.black).await?,
            "Limited" => drop(User::connect(Client { query: "online=private".into(), ..game.black.client }).await?),
            _ => drop(admin.set_banned(name, true).await?),
        }
        for (path, title) in [(room, "You are invited to a game"), (link, "An online game")] {
            let page = site.preview(&path).await?;
            assert!(page.tag("title") == title && !page.0.contains(name), "{}", page.0);
        }
    }

    for query in ["chat=off", "controlled=true"] {
        let mut host = site.guest().await?;
        host.take_nickname("Ayşe").await?;
        host.client.query = query.into();
        let link = format!("/i/{}", host.open_room(CASUAL.into(), true).await?);
        assert_eq!(site.preview(&link).await?.tag("title"), "You are invited to a game", "{query}");
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn previews_and_the_api_share_their_tries_at_a_code() -> Result<()> {
    let site = Site::with(|config| config.players_per_address = 2).await?;
    let mut host = site.member("Ann").await?;
    let code = host.open_room(CASUAL.into(), true).await?;
    for _ in 0..3 {
        assert_ne!(site.preview(&format!("/i/{code}")).await?.tag("title"), GENERAL);
    }
    site.preview("/i/AAAAAA").await?;
    assert_eq!(host.client.call("GET /api/rooms/BBBBBB").await?.refusal(), Some(ErrorCode::RoomNotFound));
    site.assert_tells_nothing("/i/*", &code).await?;
    assert_eq!(host.client.call(&format!("GET /api/rooms/{code}")).await?.refusal(), Some(ErrorCode::RateLimited));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_address_is_the_operators_or_else_the_requests_and_stays_text() -> Result<()> {
    let image = |root: &str| format!("{root}/preview/{TURKISH_START}");
    let proxied = "host: other.test\r\nx-forwarded-proto: https\r\nx-forwarded-prefix: /club/\r\n";
    let site = Site::start().await?;
    assert_eq!(site.preview_with("/i/A", proxied).await?.tag("image"), image("https://other.test"));
    let odd = site.preview_with("/i/%ff'&?watch='&lang=&", "host: a\"><b>\r\n").await?;
    assert_eq!(odd.tag("image"), image(&format!("http://{}", site.address)));
    assert_eq!(odd.screen(), "../#/room/%ff&#39;&amp;?watch=&#39;");

    let site = Site::with(|config| (config.public_url, config.trusted_proxies) = (Some("https://dama.test".into()), 1));
    let page = site.await?.preview_with("/g/A?lang=tr", proxied).await?;
    assert_eq!(page.tag("image"), image("https://dama.test/club"));
    assert_eq!(page.tag("url"), "https://dama.test/club/g/A?lang=tr");
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn an_address_gets_few_new_pictures_drawn_but_any_that_is_kept() -> Result<()> {
    let site = Site::with(|config| config.players_per_address = 1).await?;
    let path = |first: char| format!("/preview/{}", TURKISH_START.replacen('0', &first.to_string(), 1));
    let (head, png) = site.fetch(&path('0'), "").await?;
    assert!(head.contains("content-type: image/png") && head.contains("max-age=86400"), "{head}");
    let size = png::Decoder::new(std::io::Cursor::new(&png)).read_info()?.info().size();
    assert_eq!(size, (1200, 630));

    assert!(site.fetch(&path('9'), "").await?.0.contains(" 404 "));
    assert_ne!(site.fetch(&path('1'), "").await?.1, png);
    assert!(site.fetch(&path('2'), "").await?.0.contains(" 429 "));
    assert_eq!(site.fetch(&path('0'), "").await?.1, png);
    Ok(())
}
