//! Over-the-board tournaments: pairing, standings and files. A tournament that contradicts itself throws an `Error`.

mod data;
mod files;
mod trf_cause;

use dama_tournament as model;
use dama_wasm::types::answer;
use data::{Round, System, TieBreak, Tournament, convert};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Pairing {
    Paired { round: Round, violations: Vec<Violation> },
    MissingResult { round: usize },
    Finished,
    NobodyToPair,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Violation {
    Rematch { player: u16, opponent: u16 },
    SecondBye { player: u16 },
    ThirdColor { player: u16 },
    ColorDifference { player: u16 },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    id: u16,
    place: usize,
    points: f64,
    buchholz: f64,
    buchholz_cut_1: f64,
    sonneborn_berger: f64,
    wins: u32,
}

/// Best first.
#[derive(Serialize, Tsify)]
pub struct Standings(Vec<Standing>);

#[derive(Serialize, Tsify)]
pub struct Violations(Vec<Violation>);

#[derive(Serialize, Tsify)]
pub struct TieBreaks(Vec<TieBreak>);

fn accept(tournament: &Ts<Tournament>) -> Result<model::Tournament, JsError> {
    Ok(tournament.to_rust().map_err(|_| JsError::new("this is not a Tournament"))?.into())
}

#[wasm_bindgen(js_name = pairNextRound)]
pub fn pair_next_round(tournament: Ts<Tournament>) -> Result<Ts<Pairing>, JsValue> {
    answer(&match accept(&tournament)?.pair() {
        Ok(pairing) => Pairing::Paired { round: pairing.round.into(), violations: convert(pairing.violations) },
        Err(model::Error::MissingResult { round, .. }) => Pairing::MissingResult { round },
        Err(model::Error::Finished(_)) => Pairing::Finished,
        Err(model::Error::NobodyToPair(_)) => Pairing::NobodyToPair,
        Err(error) => return Err(JsError::from(error).into()),
    })
}

#[wasm_bindgen(js_name = lastRoundViolations)]
pub fn last_round_violations(tournament: Ts<Tournament>) -> Result<Ts<Violations>, JsValue> {
    answer(&Violations(convert(accept(&tournament)?.last_round_violations().map_err(JsError::from)?)))
}

#[wasm_bindgen]
pub fn standings(tournament: Ts<Tournament>) -> Result<Ts<Standings>, JsValue> {
    answer(&Standings(convert(accept(&tournament)?.standings().map_err(JsError::from)?)))
}

#[wasm_bindgen(js_name = defaultTieBreaks)]
pub fn default_tie_breaks(system: Ts<System>) -> Result<Ts<TieBreaks>, JsValue> {
    let system = system.to_rust().map_err(|_| JsError::new("this is not a System"))?;
    answer(&TieBreaks(convert(model::Tournament::new(system.into()).tie_breaks)))
}

impl From<model::Violation> for Violation {
    fn from(violation: model::Violation) -> Self {
        match violation {
            model::Violation::Rematch(white, black) => Self::Rematch { player: white.0, opponent: black.0 },
            model::Violation::SecondBye(player) => Self::SecondBye { player: player.0 },
            model::Violation::ThirdColor(player) => Self::ThirdColor { player: player.0 },
            model::Violation::ColorDifference(player) => Self::ColorDifference { player: player.0 },
            _ => unreachable!("every rule is listed"),
        }
    }
}

impl From<model::Standing> for Standing {
    fn from(row: model::Standing) -> Self {
        let model::Standing { player, place, points, buchholz, buchholz_cut_1, sonneborn_berger, wins, .. } = row;
        Self { id: player.0, place, points, buchholz, buchholz_cut_1, sonneborn_berger, wins }
    }
}
