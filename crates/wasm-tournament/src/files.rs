//! TRF, and the rows of a spreadsheet.

use dama_rules::pdn::{decode, is_binary};
use dama_tournament::trf;
use dama_wasm::encoding::with_text_decoder;
use dama_wasm::types::answer;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::accept;
use crate::data::Tournament;
use crate::trf_cause::TrfCause;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TrfReading {
    Read { tournament: Tournament },
    Refused { line: usize, cause: TrfCause },
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Cells(Vec<Vec<String>>);

/// In bytes.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    trf::MAX_FILE_SIZE
}

/// As `dama pair` decodes a file. There is no text in a picture, a workbook or the like.
#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(bytes: &[u8], code_page: Option<String>) -> Option<String> {
    let text = decode(bytes, code_page.as_deref(), with_text_decoder);
    (!is_binary(&text)).then(|| text.into_owned())
}

#[wasm_bindgen(js_name = readTrf)]
pub fn read_trf(text: &str) -> Result<Ts<TrfReading>, JsValue> {
    answer(&match trf::read(text) {
        Ok(tournament) => TrfReading::Read { tournament: tournament.into() },
        Err(error) => TrfReading::Refused { line: error.line, cause: error.cause.into() },
    })
}

#[wasm_bindgen(js_name = writeTrf)]
pub fn write_trf(tournament: Ts<Tournament>) -> Result<String, JsError> {
    Ok(trf::write(&accept(&tournament)?)?)
}

/// Rows may differ in length. Empty lines are passed over.
#[wasm_bindgen(js_name = readCsv)]
pub fn read_csv(text: &str, separator: char) -> Result<Ts<Cells>, JsValue> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(separator as u8).from_reader(text.as_bytes());
    let rows = reader.into_records().map(|row| Ok(row?.iter().map(str::to_owned).collect()));
    answer(&Cells(rows.collect::<Result<_, JsError>>()?))
}

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(cells: Ts<Cells>, separator: char) -> Result<String, JsError> {
    let Cells(rows) = cells.to_rust().map_err(|_| JsError::new("these are not Cells"))?;
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.delimiter(separator as u8).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    Ok(String::from_utf8(writer.into_inner()?)?)
}
