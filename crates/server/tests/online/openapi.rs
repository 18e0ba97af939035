//! The OpenAPI description against the wire. Messages are made from the schemas alone, with every variant and field, and
//! must come back unchanged from the types that the server reads and writes.

use dama_room::wire::bots::*;
use dama_room::wire::challenges::*;
use dama_room::wire::explorer::*;
use dama_room::wire::extras::*;
use dama_room::wire::friends::*;
use dama_room::wire::guest::*;
use dama_room::wire::links::*;
use dama_room::wire::notices::*;
use dama_room::wire::push::*;
use dama_room::wire::safety::*;
use dama_room::wire::slow::*;
use dama_room::wire::standing::*;
use dama_room::wire::sync::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;

/// With each integer at the top of its range.
fn examples(document: &Value, schema: &Value) -> Vec<Value> {
    let of = |schema| examples(document, schema);
    if let Some(reference) = schema["$ref"].as_str() {
        return of(document.pointer(&reference[1..]).unwrap());
    } else if let Some(choices) = schema["oneOf"].as_array() {
        return choices.iter().flat_map(of).collect();
    } else if let Some(parts) = schema["allOf"].as_array() {
        return merge(parts.iter().map(of).collect());
    } else if let Some(names) = schema["enum"].as_array() {
        return names.clone();
    }
    let kinds = schema["type"].as_array().cloned().unwrap_or_else(|| vec![schema["type"].clone()]);
    let of_kind = |kind: &Value| match (kind.as_str(), schema["format"].as_str()) {
        (Some("null"), _) => vec![Value::Null],
        (Some("boolean"), _) => vec![json!(true)],
        (Some("string"), _) => vec![json!("text")],
        (Some("integer"), Some("int32")) => vec![json!(i32::MAX)],
        (Some("integer"), Some("int64")) => vec![json!(schema["maximum"].as_i64().unwrap_or(i64::MAX))],
        (Some("array"), _) => of(&schema["items"]).into_iter().map(|item| json!([item])).collect(),
        (Some("object"), _) => {
            let field = |(name, schema): (&String, _)| of(schema).iter().map(|value| json!({ name: value })).collect();
            merge(schema["properties"].as_object().unwrap().iter().map(field).collect())
        }
        _ => panic!("no example for {schema}"),
    };
    kinds.iter().flat_map(of_kind).collect()
}

/// As few objects as show every example of every part.
fn merge(parts: Vec<Vec<Value>>) -> Vec<Value> {
    let nth = |n: usize| parts.iter().flat_map(|part| part[n % part.len()].as_object().unwrap().clone()).collect();
    (0..parts.iter().map(Vec::len).max().unwrap()).map(|n| Value::Object(nth(n))).collect()
}

/// The JSON pointer of each integer.
fn integers(value: &Value, at: String) -> Vec<String> {
    match value {
        Value::Number(_) => vec![at],
        Value::Array(items) => integers(&items[0], format!("{at}/0")),
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, value)| integers(value, format!("{at}/{name}"))).collect()
        }
        _ => Vec::new(),
    }
}

fn check<T: Serialize + DeserializeOwned>(document: &Value, name: &str) {
    for example in examples(document, &document["components"]["schemas"][name]) {
        let read = T::deserialize(&example).unwrap_or_else(|error| panic!("{name} refuses {example}: {error}"));
        assert_eq!(serde_json::to_value(read).unwrap(), example, "{name}: the wire, and then the description");
        for pointer in integers(&example, String::new()) {
            let mut too_large = example.clone();
            let number = too_large.pointer_mut(&pointer).unwrap();
            *number = json!(number.as_u64().unwrap() + 1);
            assert!(T::deserialize(&too_large).is_err(), "{name}{pointer} holds more than its schema says");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_description_has_the_names_and_integer_formats_of_the_wire() -> Result<()> {
    let site = Site::start().await?;
    let document: Value = site.client().get("/api/openapi.json").await?;
    macro_rules! check {
        ($($root:ty),*) => { $(check::<$root>(&document, stringify!($root));)* };
    }
    check!(ClientMessage, ServerMessage, ServerInfo, Credentials, Registration, Recovery, PasswordChange, Deletion);
    check!(ChildSettings, GamePage, Profile, LeaderboardRow, Export);
    check!(Password, ParentPin, NewRecoveryCode, PinRecovery, DeletionWithPin, ReportWithNote, FullExport);
    check!(PairingWait, Qualification, Nickname, ServerInfoWithLinks);
    check!(ExtraMessage, RunningGame, Notices, NoticesRead, NewChallenge, OwnChallenges);
    check!(Friends, Relation, FriendConsent, Privacy, Bot, BotStatus, BotToken, SyncPage, SyncUpload, SyncReceipt);
    check!(PushStatus, NewSubscription, PushMessage, ExplorerPosition);
    Ok(())
}
