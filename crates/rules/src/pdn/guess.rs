//! The variant of a game whose tags name none.

use super::error::Problem;
use super::movetext::{Attempt, play_as};
use super::outline::Outline;
use super::token::Token;
use crate::{Color, Piece, Position, Role, Square, Variant};

/// The highest square of international draughts.
const LAST_OF_FIFTY: u8 = 49;

/// If the game is legal in none, the fault is the one met in the variant that got furthest.
pub fn play_as_any_variant(outline: &Outline) -> Attempt {
    let better = |first: Attempt, second: Attempt| {
        let is_second = first.record.is_err() && (second.record.is_ok() || second.tokens_read > first.tokens_read);
        if is_second { second } else { first }
    };
    let plain = play_as(outline, Variant::Dameo);
    let dameo = if plain.record.is_ok() { plain } else { better(plain, play_as(outline, Variant::DameoDiagonal)) };
    let turkish = play_as(outline, Variant::Turkish);
    match (&turkish.record, &dameo.record) {
        (Ok(record), Ok(_)) if outline.is_bare_position() => {
            if has_man_on_back_row(&record.start) {
                dameo
            } else {
                turkish
            }
        }
        (Ok(_), Ok(other)) => {
            let problem = Problem::AmbiguousVariant(Variant::Turkish, other.start.variant());
            Attempt { record: Err((outline.last_line, problem)), ..turkish }
        }
        _ => better(turkish, dameo),
    }
}

/// Turkish men start in front of that row, and never go back.
fn has_man_on_back_row(position: &Position) -> bool {
    Color::ALL.into_iter().any(|color| {
        let mut back_row = position.pieces(color).filter(|square| square.row() == (!color).crowning_row());
        back_row.any(|square| position.piece_at(square) == Some(Piece { color, role: Role::Man }))
    })
}

/// Other kinds of draughts keep to the dark squares, or number them up to 50. Their openings can be legal in Dameo.
pub fn may_be_other_game(outline: &Outline, is_legal: bool) -> bool {
    let is_dark = |square: Square| (square.file() + square.row()).is_multiple_of(2);
    let setup = outline.header.setup().ok().flatten().map(|(_, setup)| setup);
    let pieces = || setup.iter().flat_map(|setup| Color::ALL.map(|color| setup.pieces(color))).flatten();
    let mut moves = outline.tokens().filter_map(|lexeme| match lexeme.token {
        Token::Move(written) => Some(written),
        _ => None,
    });
    let Some(first) = moves.next() else { return false };
    let fits = |square: Square| if first.is_numeric() { square.index() <= LAST_OF_FIFTY } else { is_dark(square) };
    let opens_alike = first.squares().is_ok_and(|(from, others)| match setup {
        _ if first.is_numeric() => !is_legal && outline.plies > 1,
        Some(_) => true,
        None => from.row() == 2 && others.iter().all(|to| to.row() == 3),
    });
    let mut squares = std::iter::once(first.clone()).chain(moves).map(|written| written.squares());
    opens_alike
        && pieces().all(fits)
        && squares.all(|mv| mv.is_ok_and(|(from, to)| fits(from) && to.into_iter().all(fits)))
}
