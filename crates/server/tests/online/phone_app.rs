use dama_trial::Response;
use serde_json::{Value, json};

use super::*;

const ANDROID: &str = "https://localhost";
const IOS: &str = "capacitor://localhost";

fn header<'a>(response: &'a Response, name: &str) -> Option<&'a str> {
    response.head.lines().find_map(|line| Some(line.strip_prefix(name)?.strip_prefix(':')?.trim()))
}

fn token(response: &Response) -> String {
    assert_eq!(header(response, "set-cookie"), None);
    header(response, "dama-token").expect("the answer has a token").into()
}

fn with(client: &Client, headers: &[(&'static str, &str)]) -> Client {
    Client { headers: headers.iter().map(|&(name, value)| (name, value.into())).collect(), ..client.clone() }
}

fn app(site: &Site, origin: &str, token: &str) -> Client {
    with(&site.client(), &[("origin", origin), ("authorization", &format!("Bearer {token}"))])
}

/// The client fails unless the server chooses one of the subprotocols.
async fn socket(site: &Site, origin: &str, token: &str) -> Result<Socket> {
    let offers = format!("dama, dama.token.{token}");
    with(&site.client(), &[("origin", origin), ("sec-websocket-protocol", &offers)]).connect().await
}

fn failure(connecting: Result<Socket>) -> String {
    connecting.err().expect("the socket is refused").to_string()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_serves_an_account_from_guest_to_deletion() -> Result<()> {
    let site = Site::start().await?;
    for (origin, name) in [(ANDROID, "Ann"), (IOS, "Bob")] {
        let entered = with(&site.client(), &[("origin", origin)]).call("POST /api/guest").await?;
        let (first, id) = (token(&entered), entered.json::<Account>()?.id);
        let mut phone = app(&site, origin, &first);
        assert_eq!(token(&phone.call("POST /api/guest").await?), first);
        assert_eq!(phone.register(name).await?.account.id, id);

        let mut live = socket(&site, origin, &first).await?;
        assert!(matches!(live.receive().await?, ServerMessage::Welcome { account, .. } if account.id == id));
        assert_eq!(token(&phone.call("POST /api/logout").await?), "");
        assert_eq!(live.closing().await?, CloseReason::LoggedOut);
        assert_eq!(phone.call("GET /api/me").await?.refusal(), Some(ErrorCode::NotLoggedIn));
        assert!(failure(socket(&site, origin, &first).await).contains("401"));

        let second = token(&phone.send("POST /api/login", &credentials(name, Client::PASSWORD)).await?);
        let mut phone = app(&site, origin, &second);
        assert_eq!(phone.get::<Export>("/api/me/export").await?.account.id, id);
        let deletion = Deletion { password: Some(Client::PASSWORD.into()) };
        assert_eq!(token(&phone.send("DELETE /api/me", &deletion).await?), "");
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_apps_origins_cannot_use_a_browsers_cookie() -> Result<()> {
    let site = Site::start().await?;
    let mut ann = site.member("Ann").await?;
    for origin in [ANDROID, IOS] {
        let mut page = with(&ann.client, &[("origin", origin)]);
        assert_eq!(page.call("GET /api/me").await?.refusal(), Some(ErrorCode::NotLoggedIn));
        assert!(failure(page.connect().await).contains("401"));
        let entered = page.call("POST /api/guest").await?;
        assert!(entered.json::<Account>()?.id != ann.id && !ann.client.cookie.contains(&token(&entered)));
        assert_eq!(token(&page.call("POST /api/logout").await?), "");
    }
    assert_eq!(ann.client.get::<Account>("/api/me").await?.id, ann.id);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_apps_origins_may_read_answers_and_never_with_credentials() -> Result<()> {
    let site = Site::start().await?;
    let others = ["http://localhost", "https://localhost:8443", "https://localhost.other.example", "null"];
    for origin in [ANDROID, IOS].into_iter().chain(others) {
        let allowed = (!others.contains(&origin)).then_some(origin);
        let mut page = with(&site.client(), &[("origin", origin)]);
        for route in ["GET /healthz", "GET /api/server", "GET /api/me", "GET /api/nothing", "OPTIONS /api/me"] {
            let answer = page.call(route).await?;
            assert_eq!(header(&answer, "access-control-allow-origin"), allowed, "{route} from {origin}");
            assert_eq!(header(&answer, "access-control-allow-credentials"), None);
            assert!(header(&answer, "vary").is_some_and(|names| names.contains("origin")), "{route}");
        }
        let entered = page.call("POST /api/guest").await?;
        assert_eq!(entered.refusal(), allowed.is_none().then_some(ErrorCode::ForeignOrigin), "{origin}");
        assert!(header(&entered, "access-control-expose-headers").is_some_and(|names| names.contains("dama-token")));
        assert_eq!(header(&page.call("GET /index.html").await?, "access-control-allow-origin"), None);
    }
    let mut asking = with(&site.client(), &[("origin", IOS), ("access-control-request-method", "DELETE")]);
    let preflight = asking.call("OPTIONS /api/me").await?;
    assert_eq!(preflight.status, 200);
    assert_eq!(header(&preflight, "access-control-allow-methods"), Some("GET,POST,PUT,DELETE"));
    assert_eq!(header(&preflight, "access-control-allow-headers"), Some("authorization,content-type"));
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_web_keeps_its_cookie_and_never_sees_its_token() -> Result<()> {
    let site = Site::with(|config| config.public_url = Some(ANDROID.into())).await?;
    let ann = site.member("Ann").await?;
    // A proxy in front may add an `Authorization` of its own.
    for authorization in ["Basic YTpi", "Bearer other"] {
        let mut page = with(&ann.client, &[("origin", ANDROID), ("authorization", authorization)]);
        let entered = page.call("POST /api/guest").await?;
        assert_eq!(entered.json::<Account>()?.id, ann.id);
        assert!(header(&entered, "dama-token").is_none() && header(&entered, "set-cookie").is_some());
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cookies_value_is_a_bearer_token_but_not_in_the_address_or_from_another_site() -> Result<()> {
    let site = Site::start().await?;
    let ann = site.member("Ann").await?;
    let token = ann.client.cookie.trim_start_matches("dama_session=");
    let mut program = with(&site.client(), &[("authorization", &format!("bearer {token}"))]);
    assert_eq!(program.get::<Account>("/api/me").await?.id, ann.id);
    assert!(matches!(program.connect().await?.receive().await?, ServerMessage::Welcome { .. }));

    let in_address = Client { query: format!("token={token}&access_token={token}"), ..site.client() };
    assert!(failure(in_address.connect().await).contains("401"));
    assert!(failure(socket(&site, "https://other.example", token).await).contains("403"));
    for authorization in ["Bearer", "Bearer wrong", &format!("Basic {token}"), token] {
        let mut phone = with(&site.client(), &[("origin", IOS), ("authorization", authorization)]);
        assert_eq!(phone.call("GET /api/me").await?.refusal(), Some(ErrorCode::NotLoggedIn), "{authorization}");
    }

    let description: Value = program.get("/api/openapi.json").await?;
    assert_eq!(description["paths"]["/api/me"]["get"]["security"], json!([{ "session": [] }, { "bearer": [] }]));
    assert_eq!(description["components"]["securitySchemes"]["bearer"]["scheme"], "bearer");
    Ok(())
}
