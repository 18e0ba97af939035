use dama_rules::Position;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn only_the_player_to_move_may_move_and_only_legally() {
    let mut table = Table::new(info());
    let spectator = table.room.viewer("someone", PlayerKind::Registered, ChatLevel::On);
    assert_eq!(table.act_as(spectator, 0, mv("a3-a4")), Err(ErrorCode::NotAPlayer));
    assert_eq!(table.act(Black, mv("a3-a4")), Err(ErrorCode::NotYourTurn));
    for text in ["a6-a5", "a3-a5", "a3", "", "a3-a4-", "z9-a4", "ğ"] {
        assert_eq!(table.act(White, mv(text)), Err(ErrorCode::IllegalMove), "{text}");
    }
    assert_eq!(table.room.seq(), 0);
    table.play(&["a3-a4", "h6-h5"]);
    table.act(Black, Action::Resign).unwrap();
    assert_eq!(table.result(), Some((Some(White), EndReason::Resignation)));
    assert_eq!(table.act(White, mv("a4-a5")), Err(ErrorCode::GameOver));
}

#[test]
fn a_resent_move_is_played_once_and_another_is_stale() {
    let mut table = Table::under_way(info());
    assert_eq!(table.act_as(seated(White), 0, mv("a3-a4")), Ok(()));
    assert_eq!(table.act_as(seated(White), 0, mv("b3-b4")), Err(ErrorCode::Stale));
    assert_eq!(table.act_as(seated(White), 3, mv("b3-b4")), Err(ErrorCode::Stale));
    assert_eq!(table.room.moves(), ["a3-a4", "h6-h5"]);
}

#[test]
fn the_rules_end_a_game_from_a_custom_position() {
    let mut custom = info();
    custom.settings.fen = Some("W:Wd4,a2:Bd5".into());
    let mut table = Table::new(custom);
    table.play(&["d4-d6"]);
    assert_eq!(table.result(), Some((Some(White), EndReason::NoPieces)));
    let pdn = table.room.record().pdn().unwrap();
    assert!(pdn.contains("d4xd6") && pdn.contains("[White \"White\"]") && pdn.contains("1970.01.01"), "{pdn}");
}

#[test]
fn a_game_can_be_aborted_only_before_both_have_moved() {
    assert_eq!(Table::under_way(info()).act(White, Action::Abort), Err(ErrorCode::NotNow));
    for action in [Action::Abort, Action::Resign] {
        let mut table = Table::new(info());
        table.play(&["a3-a4"]);
        table.act(Black, action).unwrap();
        assert_eq!(table.result(), Some((None, EndReason::Aborted)));
    }
}

#[test]
fn settings_that_cannot_be_played_are_refused() {
    let refusal = |rated, initial_seconds, fen: &str| {
        let clock = Some(TimeControl { initial_seconds, increment_seconds: 0 });
        GameSettings { variant: Variant::Turkish, clock, rated, fen: Some(fen.into()) }.checked().unwrap_err().code
    };
    assert_eq!(refusal(true, 60, "W:Wd4,a2:Bd6"), ErrorCode::RatedCustomPosition);
    assert_eq!(refusal(false, 0, "W:Wd4,a2:Bd6"), ErrorCode::InvalidClock);
    for over in ["W:Wd4:Bh7", "W:Wa2:B", "B:Wa2:B", "B:W:Ba7", "W:Wa2,b2:B", "W:W:B"] {
        assert_eq!(refusal(false, 60, over), ErrorCode::InvalidPosition, "{over}");
    }
    assert_eq!(refusal(false, 60, "hello"), ErrorCode::InvalidPosition);
}

#[test]
fn a_stored_game_from_a_position_that_is_now_refused_still_loads() {
    let mut stored = info();
    stored.settings.fen = Some("W:Wa2:B".into());
    let mut table = Table::new(stored);
    table.play(&["a2-a3"]);
    assert_eq!(table.restored().outcome().map(|outcome| outcome.reason), Some(EndReason::NoPieces));
}

#[test]
fn a_capture_without_its_landing_squares_is_told_so() {
    let refusal = |fen: &str, text| {
        let mut custom = info();
        custom.settings.fen = Some(fen.into());
        Table::new(custom).room.decide(seated(White), 0, mv(text), 0).unwrap_err().message
    };
    let two_ways = refusal("W:Wd2:Bd3,c4,b5,c2,b3", "d2xb6");
    for part in ["d2xb6 is ambiguous", "d2xd4xb4xb6", "d2xb2xb4xb6"] {
        assert!(two_ways.contains(part), "{two_ways}");
    }
    assert!(refusal("W:Wd2:Bd3,d5,a7", "d2xd6").ends_with("legal: give every landing square, as in d2xd4xd6"));
    assert!(refusal("W:Wd2:Bd3,d5,a7", "d2xe2").ends_with("you must take 2 pieces, from d2"));
}

fn any_action(table: &Table, choice: usize) -> Action {
    let kind = [OfferKind::Takeback, OfferKind::Takeback, OfferKind::Draw][choice / 16 % 3];
    match choice % 16 {
        0 | 1 => Action::Offer { kind },
        2 => Action::Accept { kind },
        3 => Action::Decline { kind },
        4 => Action::Say { message: ChatMessage::Preset { preset: Preset::Oops } },
        5 => Action::Mute { muted: choice % 32 < 16 },
        _ => {
            let play = |position: Position, text: &String| position.play_unchecked(position.parse_move(text).unwrap());
            let position = table.room.moves().iter().fold(table.room.info().settings.start().unwrap(), play);
            let moves = position.legal_moves();
            moves.get(choice % moves.len().max(1)).map_or(Action::Resign, |&chosen| mv(&position.notation(chosen)))
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_events_alone_bring_a_room_back(steps in prop::collection::vec((any::<bool>(), 0..960usize, 0..2000u64), 0..150)) {
        let mut table = Table::new(info());
        for (white, choice, pause) in steps {
            table.wait(pause);
            let (seq, action) = (table.room.seq(), any_action(&table, choice));
            if table.act(if white { White } else { Black }, action).is_err() && table.result().is_none() {
                prop_assert_eq!(table.room.seq(), seq);
            }
        }
        let mut restored = table.restored();
        Color::BOTH.into_iter().for_each(|color| restored.set_present(color, true, table.now));
        restored.adopt(table.room.timing(table.now), table.now);
        prop_assert_eq!(restored.snapshot(seated(White), 0, table.now), table.room.snapshot(seated(White), 0, table.now));
    }
}
