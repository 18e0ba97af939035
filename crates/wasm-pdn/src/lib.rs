//! Game records, in and out.

mod warning;

use dama_rules::{self as rules, pdn};
use dama_wasm::encoding::with_text_decoder;
use dama_wasm::problem::Problem;
use dama_wasm::types::{Color, Variant, answer, parse_position, parse_variant};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use warning::PdnWarnings;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PdnGame {
    #[tsify(type = "Variant")]
    variant: String,
    start_fen: String,
    /// Names and values, without the variant, the start and the result.
    tags: Vec<(String, String)>,
    main_line: PdnLine,
    #[tsify(optional)]
    result: Option<PdnResult>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct PdnLine {
    /// Before the first move.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    plies: Vec<PdnPly>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct PdnPly {
    /// With every landing square.
    r#move: String,
    /// 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    nags: Vec<u8>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    /// Lines that could have been played instead of this move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<PdnLine>,
}

/// The winner, or a draw.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PdnResult {
    White,
    Black,
    Draw,
}

/// One game of a file: read, or refused.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PdnEntry {
    /// `pdn` is the same game as we write it.
    Read { game: PdnGame, final_fen: String, pdn: String },
    /// Games and lines count from 1.
    Refused { game: usize, line: usize, problem: PdnProblem },
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PdnProblem {
    FileTooLarge { limit: usize },
    Unreadable { text: String },
    BadTag { text: String },
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    MisplacedVariation,
    TooDeep { limit: usize },
    TooLong { limit: usize },
    OtherGame { text: String },
    AmbiguousVariant { variants: Vec<Variant> },
    BadFen { cause: Problem },
    IllegalMove { number: u32, color: Color, text: String, variant: Variant, cause: Problem },
    AmbiguousMove { number: u32, color: Color, text: String, candidates: Vec<String> },
}

/// The games of a file, one at a time.
#[wasm_bindgen]
pub struct PdnReader(pdn::Reader<'static>);

#[wasm_bindgen]
impl PdnReader {
    /// `variant` is for games whose tags name none, and `code_page` for a file that is not in Unicode.
    /// Throws a `PdnProblem` if the file is too large.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], variant: Option<String>, code_page: Option<String>) -> Result<Self, JsValue> {
        let variant = variant.as_deref().map(parse_variant).transpose()?;
        match pdn::Reader::with_decoder(bytes, code_page.as_deref(), with_text_decoder) {
            Ok(reader) => Ok(Self(reader.assuming(variant).into_owned())),
            Err(pdn::FileTooLarge) => Err(answer(&PdnProblem::FileTooLarge { limit: pdn::MAX_FILE_SIZE })?.into()),
        }
    }

    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<Option<Ts<PdnEntry>>, JsValue> {
        self.0.next().map(|game| answer(&game.into())).transpose()
    }

    /// Whether the file is a picture or the like.
    #[wasm_bindgen(js_name = isBinary)]
    pub fn is_binary(&self) -> bool {
        self.0.is_binary()
    }

    /// Of the text that has been read so far.
    pub fn warnings(&self) -> Result<Ts<PdnWarnings>, JsValue> {
        answer(&PdnWarnings::of(&self.0))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// In bytes.
#[wasm_bindgen(js_name = largestPdnFile)]
pub fn largest_pdn_file() -> usize {
    pdn::MAX_FILE_SIZE
}

#[wasm_bindgen(js_name = writePdn)]
pub fn write_pdn(game: Ts<PdnGame>) -> Result<String, JsValue> {
    let game = game.to_rust().map_err(|_| JsValue::from_str("writePdn was not given a PdnGame"))?;
    let start = parse_position(&game.variant, &game.start_fen)?;
    let result = game.result.map(|result| match result {
        PdnResult::White => pdn::GameResult::Win(rules::Color::White),
        PdnResult::Black => pdn::GameResult::Win(rules::Color::Black),
        PdnResult::Draw => pdn::GameResult::Draw,
    });
    Ok(pdn::Record { tags: game.tags, start, main_line: game.main_line.play(start)?, result }.to_string())
}

impl From<Result<pdn::Record, pdn::Error>> for PdnEntry {
    fn from(game: Result<pdn::Record, pdn::Error>) -> Self {
        match game {
            Ok(record) => Self::Read {
                final_fen: record.final_position().to_string(),
                pdn: record.to_string(),
                game: record.into(),
            },
            Err(pdn::Error { game, line, problem }) => Self::Refused { game, line, problem: problem.into() },
        }
    }
}

impl From<pdn::Record> for PdnGame {
    fn from(record: pdn::Record) -> Self {
        Self {
            variant: record.start.variant().name().to_owned(),
            start_fen: record.start.to_string(),
            tags: record.tags,
            main_line: PdnLine::spell(record.main_line, record.start),
            result: record.result.map(|result| match result {
                pdn::GameResult::Win(rules::Color::White) => PdnResult::White,
                pdn::GameResult::Win(rules::Color::Black) => PdnResult::Black,
                pdn::GameResult::Draw => PdnResult::Draw,
            }),
        }
    }
}

impl PdnLine {
    fn spell(line: pdn::Line, mut position: rules::Position) -> Self {
        let mut plies = Vec::new();
        for pdn::Ply { mv, nags, comment, variations } in line.plies {
            let variations = variations.into_iter().map(|line| Self::spell(line, position)).collect();
            plies.push(PdnPly { r#move: position.notation(mv), nags, comment, variations });
            position = position.play_unchecked(mv);
        }
        Self { comment: line.comment, plies }
    }

    fn play(self, mut position: rules::Position) -> Result<pdn::Line, Problem> {
        let mut plies = Vec::new();
        for PdnPly { r#move: text, nags, comment, variations } in self.plies {
            let mv = position.parse_move(&text).map_err(Problem::from)?;
            let variations = variations.into_iter().map(|line| line.play(position)).collect::<Result<_, _>>()?;
            plies.push(pdn::Ply { mv, nags, comment, variations });
            position = position.play_unchecked(mv);
        }
        Ok(pdn::Line { comment: self.comment, plies })
    }
}

impl From<pdn::Problem> for PdnProblem {
    fn from(problem: pdn::Problem) -> Self {
        use pdn::{MoveLabel, Problem as Found};
        match problem {
            Found::Unreadable(text) => Self::Unreadable { text },
            Found::BadTag(text) => Self::BadTag { text },
            Found::UnclosedComment => Self::UnclosedComment,
            Found::UnclosedVariation => Self::UnclosedVariation,
            Found::UnopenedVariation => Self::UnopenedVariation,
            Found::MisplacedVariation => Self::MisplacedVariation,
            Found::TooDeep => Self::TooDeep { limit: pdn::MAX_DEPTH },
            Found::TooLong => Self::TooLong { limit: pdn::MAX_PLIES },
            Found::OtherGame(text) => Self::OtherGame { text },
            Found::AmbiguousVariant(one, other) => Self::AmbiguousVariant { variants: vec![one.into(), other.into()] },
            Found::Fen(error) => Self::BadFen { cause: error.into() },
            Found::IllegalMove { label: MoveLabel { number, color, text }, variant, reason } => {
                Self::IllegalMove { number, color: color.into(), text, variant: variant.into(), cause: reason.into() }
            }
            Found::AmbiguousMove { label: MoveLabel { number, color, text }, candidates } => {
                Self::AmbiguousMove { number, color: color.into(), text, candidates }
            }
        }
    }
}
