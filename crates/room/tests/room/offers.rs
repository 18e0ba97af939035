use OfferKind::{Draw, Rematch, Takeback};

use super::*;

#[test]
fn a_draw_offer_outlasts_its_makers_move_but_not_the_reply() {
    let mut table = Table::under_way(info());
    table.act(White, Action::Offer { kind: Draw }).unwrap();
    assert_eq!(table.act(White, Action::Accept { kind: Draw }), Err(ErrorCode::NoOffer));
    table.play(&["b3-b4"]);
    assert_eq!(table.room.snapshot(seated(Black), 0, 0).offers.len(), 1);
    table.play(&["g6-g5"]);
    assert_eq!(table.act(Black, Action::Accept { kind: Draw }), Err(ErrorCode::NoOffer));
    assert_eq!(table.act(White, Action::Offer { kind: Draw }), Err(ErrorCode::OfferTooSoon));
    table.act(Black, Action::Offer { kind: Draw }).unwrap();
    assert_eq!(table.act_as(seated(White), 2, Action::Accept { kind: Draw }), Err(ErrorCode::NoOffer));
    table.act(White, Action::Accept { kind: Draw }).unwrap();
    assert_eq!(table.result(), Some((None, EndReason::Agreement)));
}

#[test]
fn a_takeback_names_the_move_and_restores_turn_and_clocks() {
    let mut table = Table::under_way(info());
    for text in ["b3-b4", "g6-g5"] {
        table.wait(7_000);
        table.play(&[text]);
    }
    let seen = table.room.seq();
    table.act(White, Action::Offer { kind: Takeback }).unwrap();
    assert_eq!(table.room.snapshot(seated(Black), 0, 0).offers[0].takeback.as_ref().unwrap().text, "b3-b4");
    table.act(Black, Action::Accept { kind: Takeback }).unwrap();
    assert_eq!(table.room.moves(), ["a3-a4", "h6-h5"]);
    assert_eq!(table.clocks(), (60_000, 60_000, Some(White)));
    assert_eq!(table.act_as(seated(White), seen, mv("c3-c4")), Err(ErrorCode::Stale));
}

#[test]
fn a_rated_game_has_no_takebacks() {
    let mut rated = info();
    rated.settings.rated = true;
    assert_eq!(Table::under_way(rated).act(Black, Action::Offer { kind: Takeback }), Err(ErrorCode::RatedTakeback));
}

#[test]
fn a_rematch_needs_an_ended_game_and_both_players() {
    let mut table = Table::under_way(info());
    assert_eq!(table.act(White, Action::Offer { kind: Rematch }), Err(ErrorCode::NotNow));
    table.act(White, Action::Resign).unwrap();
    table.act(White, Action::Offer { kind: Rematch }).unwrap();
    table.room.set_present(White, false, 0);
    assert_eq!(table.act(Black, Action::Accept { kind: Rematch }), Err(ErrorCode::OpponentUnavailable));
    table.room.set_present(White, true, 0);
    table.act(Black, Action::Offer { kind: Rematch }).unwrap();
    assert_eq!(table.room.snapshot(seated(White), 0, 0).rematch.as_deref(), Some("next"));
    assert_eq!(table.act(White, Action::Offer { kind: Rematch }), Err(ErrorCode::NotNow));
}

#[test]
fn a_repeated_request_neither_withdraws_nor_uses_up_an_offer() {
    for kind in [Draw, Takeback, Rematch] {
        let mut table = Table::under_way(info());
        if kind == Rematch {
            table.act(White, Action::Resign).unwrap();
        }
        let seen = table.room.seq();
        (0..5).for_each(|_| table.act_as(seated(White), seen, Action::Offer { kind }).unwrap());
        assert_eq!(table.room.seq(), seen + 1);
        table.act(Black, Action::Accept { kind }).unwrap();
    }
}

#[test]
fn a_late_copy_of_a_granted_takeback_asks_for_nothing_more() {
    let mut table = Table::under_way(info());
    table.play(&["b3-b4"]);
    let seen = table.room.seq();
    table.act(White, Action::Offer { kind: Takeback }).unwrap();
    table.act(Black, Action::Accept { kind: Takeback }).unwrap();
    table.act_as(seated(White), seen, Action::Offer { kind: Takeback }).unwrap();
    assert_eq!(table.room.snapshot(seated(Black), 0, 0).offers, []);
}
