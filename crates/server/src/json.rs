//! JSON of the server's own types, which cannot fail.

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our types have no map with keys that JSON lacks")
}
