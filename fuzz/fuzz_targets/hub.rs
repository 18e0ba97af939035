//! Any Hub lines are refused or give a game and limits, which read back the same and can be searched.

#![no_main]

use dama_engine::hub::{Message, read_game, read_limits, read_move, read_position, write_move, write_position};
use dama_engine::{Engine, Limits, Network};
use dama_rules::{Game, Position, Variant};
use std::cell::RefCell;

thread_local! {
    static ENGINES: RefCell<[Engine; 3]> = RefCell::new(Variant::ALL.map(|variant| Engine::new(Network::built_in(variant))));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let variant = Variant::ALL[text.len() % 3];
    let (mut game, mut limits) = (Game::new(Position::start(variant)), Limits::default());
    for message in text.lines().map(Message::parse) {
        match message.command {
            "pos" => game = read_game(variant, &message).unwrap_or(game),
            "level" => limits = read_limits(&message, limits).ok().flatten().unwrap_or(limits),
            _ => {}
        }
    }
    let position = game.position();
    assert_eq!(read_position(variant, &write_position(&position)), Ok(position));
    if let Some(&mv) = position.legal_moves().last() {
        assert_eq!(read_move(&position, &write_move(mv)), Ok(mv));
    }
    ENGINES.with_borrow_mut(|engines| dama_fuzz::assert_moves(&mut engines[text.len() % 3], &game, limits));
});
