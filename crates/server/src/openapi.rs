//! The OpenAPI document: what the routes say of themselves, and what holds for all of them.

use axum::body::Bytes;
use dama_room::wire::{ApiError, ClientMessage, ServerMessage, VERSION};
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{ApiKey, ApiKeyValue, SecurityScheme};
use utoipa::openapi::{Content, Info, ObjectBuilder, OpenApi, Ref, ResponseBuilder, SecurityRequirement, Type};
use utoipa::{OpenApi as _, ToSchema};

use crate::http::COOKIE_NAME;
use crate::json::to_json;

const SESSION: &str = "session";

/// The types that no route's own description names.
#[derive(utoipa::OpenApi)]
#[openapi(components(schemas(ApiError, ClientMessage, ServerMessage)))]
struct Common;

pub fn document(routes: OpenApi) -> Bytes {
    let mut document = Common::openapi().merge_from(routes);
    document.info = Info::new("Dama", &VERSION.to_string());
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(COOKIE_NAME)));
    document.components.get_or_insert_default().add_security_scheme(SESSION, cookie);
    for path in document.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        operations.into_iter().flatten().for_each(complete);
    }
    to_json(&document).into()
}

/// Every route takes the parental controls, may refuse, and needs a session unless it says otherwise.
fn complete(operation: &mut Operation) {
    // utoipa takes these from the names of functions and modules, which are no part of the protocol.
    (operation.operation_id, operation.tags) = (None, None);
    operation.security.get_or_insert_with(|| vec![SecurityRequirement::new(SESSION, [""; 0])]);

    let controls = [("online", ["off", "private", "on"]), ("chat", ["off", "presets", "on"])].map(|(name, levels)| {
        ParameterBuilder::new()
            .name(name)
            .parameter_in(ParameterIn::Query)
            .description(Some("A restricted device's parental controls"))
            .schema(Some(ObjectBuilder::new().schema_type(Type::String).enum_values(Some(levels))))
            .build()
            .into()
    });
    operation.parameters.get_or_insert_default().splice(..0, controls);

    let error = Content::new(Some(Ref::from_schema_name(ApiError::name())));
    let refusal = ResponseBuilder::new().description("A refusal").content("application/json", error);
    operation.responses.responses.insert("default".into(), refusal.build().into());
}
