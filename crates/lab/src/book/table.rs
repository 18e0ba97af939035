//! Counts the games by position, and writes the book's two files.

use super::games::Record;
use dama_rules::{Move, Position};
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

const PLIES: usize = 30;
/// A position of fewer games says too little.
const FEWEST_GAMES: usize = 8;
const MOST_EXAMPLES: usize = 3;

pub struct Book {
    pub positions: String,
    pub games: String,
}

struct Entry {
    position: Position,
    games: Vec<usize>,
    /// With White's wins, the draws and Black's wins.
    moves: Vec<(Move, [u32; 3])>,
}

impl Book {
    pub fn of(records: &[Record]) -> Self {
        let entries = entries(records);
        let examples = examples(&entries);
        let rows = entries.iter().map(|entry| row(entry, &examples));
        let games = examples.iter().map(|&number| format!("{}\n", records[number]));
        Self {
            positions: format!("# Dama opening book, version 1\n{}", rows.collect::<String>()),
            games: format!("# Dama opening book games, version 1\n{}", games.collect::<String>()),
        }
    }
}

/// In the order of first occurrence, which keeps like rows together for compression.
fn entries(records: &[Record]) -> Vec<Entry> {
    let (mut entries, mut places) = (Vec::new(), HashMap::new());
    for (number, Record { game, result }) in records.iter().enumerate() {
        for (&position, &mv) in game.positions().iter().zip(game.moves()).take(PLIES) {
            let place = *places.entry(position).or_insert_with(|| {
                entries.push(Entry { position, games: Vec::new(), moves: Vec::new() });
                entries.len() - 1
            });
            let Entry { games, moves, .. } = &mut entries[place];
            if games.last() == Some(&number) {
                continue;
            }
            games.push(number);
            let column = moves.iter().position(|&(known, _)| known == mv).unwrap_or_else(|| {
                moves.push((mv, [0; 3]));
                moves.len() - 1
            });
            moves[column].1[*result] += 1;
        }
    }
    entries.retain(|entry| entry.games.len() >= FEWEST_GAMES);
    entries.iter_mut().for_each(|entry| entry.moves.sort_by_key(|(_, counts)| Reverse(counts.iter().sum::<u32>())));
    entries
}

/// A game for every position. The rarest choose first, since their games serve the common ones too.
fn examples(entries: &[Entry]) -> Vec<usize> {
    let mut rarest_first: Vec<_> = entries.iter().map(|entry| &entry.games).collect();
    rarest_first.sort_by_key(|games| games.len());
    let mut chosen = BTreeSet::new();
    for games in rarest_first {
        if !games.iter().any(|number| chosen.contains(number)) {
            chosen.insert(games[0]);
        }
    }
    chosen.into_iter().collect()
}

fn row(Entry { position, games, moves }: &Entry, examples: &[usize]) -> String {
    let numbers = games.iter().filter_map(|number| examples.binary_search(number).ok()).take(MOST_EXAMPLES);
    let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
    let column = |&(mv, [white, draws, black]): &(Move, [u32; 3])| {
        format!("\t{} {white} {draws} {black}", position.line_notation(&[mv])[0])
    };
    format!("{position}\t{}{}\n", numbers.join(" "), moves.iter().map(column).collect::<String>())
}

#[test]
fn transpositions_meet_and_a_game_counts_once_for_a_position() {
    use dama_rules::{Game, Variant};
    let record = |moves: &str, result| {
        let mut game = Game::new(Position::start(Variant::Turkish));
        moves.split(' ').for_each(|text| game.play(game.position().parse_move(text).unwrap()).unwrap());
        Record { game, result }
    };
    let mut records: Vec<_> = (0..6).map(|_| record("a3-a4 h6-h5 c3-c4 f6-f5 e3-e4", 0)).collect();
    records.push(record("c3-c4 f6-f5 a3-a4 h6-h5 e3-e4", 1));
    records.push(record("c3-c4 h6-h5 a3-a4 f6-f5 c4-d4 f5-e5 d4-c4 e5-f5 b3-b4", 2));
    let [start, .., met, _] = records[0].game.positions()[..] else { panic!() };
    let book = Book::of(&records);
    let rows = [format!("{start}\t0\ta3-a4 6 0 0\tc3-c4 0 1 1"), format!("{met}\t0\te3-e4 6 1 0\tc4-d4 0 0 1")];
    assert_eq!(book.positions.lines().skip(1).collect::<Vec<_>>(), rows);
    assert_eq!(book.games.lines().skip(1).collect::<Vec<_>>(), ["white\ta3-a4 h6-h5 c3-c4 f6-f5 e3-e4"]);
}
