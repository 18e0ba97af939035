//! Builds the router and its OpenAPI description from one list of routes, so that they cannot differ.

use std::sync::Arc;

use axum::Router;
use axum::handler::Handler;
use axum::http::Method;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{get, on};
use dama_room::wire::{ApiError, ClientMessage, ServerMessage, VERSION};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::session::COOKIE_NAME;
use crate::site::Site;

/// The description of one route.
pub struct Doc {
    operation: Value,
    schemas: Map<String, Value>,
}

/// A route that needs a session, and answers 204.
pub fn doc(summary: &str) -> Doc {
    let mut doc = Doc { operation: Value::Null, schemas: Map::new() };
    let refusal = json!({ "description": "A refusal", "content": json_of(doc.refer::<ApiError>()) });
    let switch = |name, levels| {
        let about = "A restricted device's parental controls";
        json!({ "name": name, "in": "query", "description": about, "schema": { "type": "string", "enum": levels } })
    };
    doc.operation = json!({
        "summary": summary,
        "security": [{ "session": [] }],
        "parameters": [switch("online", ["off", "private", "on"]), switch("chat", ["off", "presets", "on"])],
        "responses": { "204": { "description": "Done" }, "default": refusal },
    });
    doc
}

fn json_of(schema: Value) -> Value {
    json!({ "application/json": { "schema": schema } })
}

impl Doc {
    /// It needs no session.
    pub fn open(mut self) -> Self {
        self.operation["security"] = json!([{}, { "session": [] }]);
        self
    }

    pub fn query(self, name: &str, kind: &str) -> Self {
        self.parameter(json!({ "name": name, "in": "query", "schema": { "type": kind } }))
    }

    pub fn takes<T: ToSchema>(mut self) -> Self {
        self.operation["requestBody"] = json!({ "required": true, "content": json_of(self.refer::<T>()) });
        self
    }

    pub fn gives<T: ToSchema>(mut self) -> Self {
        let content = json_of(self.refer::<T>());
        self.answer("200", json!({ "description": "The answer", "content": content }))
    }

    pub fn lists<T: ToSchema>(mut self) -> Self {
        let content = json_of(json!({ "type": "array", "items": self.refer::<T>() }));
        self.answer("200", json!({ "description": "The list", "content": content }))
    }

    pub fn gives_text(self) -> Self {
        self.answer(
            "200",
            json!({ "description": "A file", "content": { "text/plain": { "schema": { "type": "string" } } } }),
        )
    }

    pub fn upgrades(mut self) -> Self {
        self.refer::<ClientMessage>();
        self.refer::<ServerMessage>();
        self.answer("101", json!({ "description": "A WebSocket of `ClientMessage`s and `ServerMessage`s" }))
    }

    fn answer(mut self, status: &str, response: Value) -> Self {
        let refusal = self.operation["responses"]["default"].take();
        self.operation["responses"] = json!({ status: response, "default": refusal });
        self
    }

    fn parameter(mut self, parameter: Value) -> Self {
        self.operation["parameters"].as_array_mut().into_iter().for_each(|all| all.push(parameter.clone()));
        self
    }

    fn refer<T: ToSchema>(&mut self) -> Value {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        self.schemas.extend(schemas.into_iter().map(|(name, schema)| (name, json!(schema))));
        json!({ "$ref": format!("#/components/schemas/{}", T::name()) })
    }
}

#[derive(Default)]
pub struct Routes {
    router: Router<Arc<Site>>,
    paths: Value,
    schemas: Map<String, Value>,
}

impl Routes {
    /// `route` is a method and a path, as in `GET /api/me`.
    pub fn add<T: 'static>(mut self, route: &str, handler: impl Handler<T, Arc<Site>>, mut doc: Doc) -> Self {
        let (method, path) = route.split_once(' ').expect("a route has a method and a path");
        let filter = method.parse::<Method>().ok().and_then(|method| method.try_into().ok()).expect("a usual method");
        for name in path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')) {
            doc =
                doc.parameter(json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } }));
        }
        self.paths[path][method.to_lowercase()] = doc.operation;
        self.schemas.extend(doc.schemas);
        Self { router: self.router.route(path, on(filter, handler)), ..self }
    }

    pub fn described_at(self, path: &str) -> Router<Arc<Site>> {
        let cookie = json!({ "type": "apiKey", "in": "cookie", "name": COOKIE_NAME });
        let description = json!({
            "openapi": "3.1.0",
            "info": { "title": "Dama", "version": VERSION.to_string() },
            "paths": self.paths,
            "components": { "schemas": self.schemas, "securitySchemes": { "session": cookie } },
        });
        let body = axum::body::Bytes::from(description.to_string());
        self.router.route(path, get(([(CONTENT_TYPE, "application/json")], body)))
    }
}
