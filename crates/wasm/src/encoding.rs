//! Decodes text with the browser's own tables, so that no module has to carry any.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(label: &str) -> TextDecoder;

    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

/// `label` is one of the WHATWG Encoding Standard.
pub fn with_text_decoder(label: &str, bytes: &[u8]) -> String {
    TextDecoder::new(label).decode(bytes)
}
