use super::*;

#[test]
fn clocks_start_once_both_have_moved_and_gain_the_increment() {
    let mut table = Table::new(info());
    table.wait(9_000);
    table.play(&["a3-a4", "h6-h5"]);
    table.wait(5_000);
    assert_eq!(table.clocks(), (55_000, 60_000, Some(White)));
    table.play(&["b3-b4"]);
    assert_eq!(table.clocks(), (57_000, 60_000, Some(Black)));
}

#[test]
fn lag_is_refunded_only_from_the_quota() {
    let mut table = Table::under_way(info());
    for (text, reply, left) in [("b3-b4", "g6-g5", 58_000), ("c3-c4", "f6-f5", 55_300)] {
        table.wait(5_000);
        table.act(White, Action::Move { text: text.into(), think_ms: Some(0) }).unwrap();
        assert_eq!(table.clocks().0, left);
        table.play(&[reply]);
    }
}

#[test]
fn the_flag_falls_once_the_quota_is_gone_too() {
    let mut table = Table::under_way(info());
    table.wait(60_999);
    assert_eq!(table.result(), None);
    table.wait(1);
    assert_eq!(table.result(), Some((Some(Black), EndReason::Timeout)));
    assert_eq!(table.clocks(), (0, 60_000, None));
}

#[test]
fn a_late_move_loses_on_time() {
    let mut table = Table::under_way(info());
    table.wait(60_500);
    assert_eq!(table.act(White, mv("b3-b4")), Err(ErrorCode::GameOver));
    assert_eq!(table.result(), Some((Some(Black), EndReason::Timeout)));
}

#[test]
fn nobody_pays_for_a_restart_but_the_pause_has_an_end() {
    let mut table = Table::under_way(info());
    table.now += 3_600_000;
    table.room = table.restored();
    table.wait(59_000);
    assert_eq!(table.clocks(), (60_000, 60_000, None));
    table.wait(2_000);
    assert_eq!(table.clocks(), (59_000, 60_000, Some(White)));

    table.room = table.restored();
    table.room.set_present(Black, true, table.now);
    assert!(table.room.is_paused());
    table.room.set_present(White, true, table.now);
    assert_eq!(table.clocks(), (60_000, 60_000, Some(White)));
}

#[test]
fn a_suspended_game_waits_until_it_is_resumed() {
    let mut table = Table::under_way(info());
    table.wait(10_000);
    table.room.suspend(table.now);
    table.wait(3_600_000);
    table.play(&["b3-b4"]);
    table.wait(3_600_000);
    assert_eq!(table.clocks(), (52_000, 60_000, None));
    table.room.resume(table.now);
    table.wait(1_000);
    assert_eq!(table.clocks(), (52_000, 59_000, Some(Black)));
}

fn claim_in(table: &Table, absent: Color) -> Option<u32> {
    let Link::Away { claim_in_ms } = table.room.status(0, table.now).links[absent] else { panic!("not away") };
    claim_in_ms
}

#[test]
fn an_opponent_gone_for_a_minute_of_their_turn_can_be_claimed_against() {
    let mut table = Table::under_way(info());
    table.room.set_present(White, false, 0);
    table.wait(59_999);
    assert_eq!(claim_in(&table, White), Some(1));
    assert_eq!(table.act(Black, Action::Claim { draw: false }), Err(ErrorCode::NotNow));
    table.wait(1);
    assert_eq!(table.act(White, Action::Claim { draw: false }), Err(ErrorCode::NotNow));
    table.act(Black, Action::Claim { draw: false }).unwrap();
    assert_eq!(table.result(), Some((Some(Black), EndReason::Abandoned)));
}

#[test]
fn absence_during_the_opponents_turn_does_not_count() {
    let mut table = Table::under_way(info());
    table.room.set_present(Black, false, 0);
    table.wait(60_000);
    assert_eq!(claim_in(&table, Black), None);
    for draw in [false, true] {
        assert_eq!(table.act(White, Action::Claim { draw }), Err(ErrorCode::NotNow));
    }
    table.play(&["b3-b4"]);
    assert_eq!(claim_in(&table, Black), Some(60_000));
    assert_eq!(table.act(White, Action::Claim { draw: false }), Err(ErrorCode::NotNow));
}

#[test]
fn a_game_without_a_clock_has_no_claims() {
    let mut untimed = info();
    untimed.settings.clock = None;
    let mut table = Table::under_way(untimed);
    table.room.set_present(White, false, 0);
    table.wait(86_400_000);
    assert_eq!(claim_in(&table, White), None);
    assert_eq!(table.act(Black, Action::Claim { draw: false }), Err(ErrorCode::NotNow));
}

#[test]
fn a_player_cut_off_by_a_fault_pays_nothing_from_then_until_they_are_back() {
    let mut table = Table::under_way(info());
    table.wait(14_000);
    table.room.set_present(White, false, table.now);
    table.room.excuse(White, 10_000);
    table.wait(30_000);
    assert_eq!((table.clocks(), claim_in(&table, White)), ((50_000, 60_000, None), None));
    table.room.set_present(White, true, table.now);
    table.room.excuse(White, table.now);
    table.wait(1_000);
    assert_eq!(table.clocks(), (49_000, 60_000, Some(White)));
}

#[test]
fn a_turn_that_begins_later_waits_too_but_only_for_the_rest_of_the_minute() {
    let mut table = Table::under_way(info());
    table.room.set_present(Black, false, 0);
    table.room.excuse(Black, 0);
    table.wait(20_000);
    table.play(&["b3-b4"]);
    table.wait(39_999);
    assert_eq!(table.clocks(), (42_000, 60_000, None));
    table.wait(1_001);
    assert_eq!((table.clocks(), claim_in(&table, Black)), ((42_000, 59_000, Some(Black)), Some(59_000)));
}

#[test]
fn forgotten_games_end_by_themselves() {
    let mut unplayed = Table::new(info());
    unplayed.wait(60_000);
    assert_eq!(unplayed.result(), Some((None, EndReason::Aborted)));

    let mut untimed = info();
    untimed.settings.clock = None;
    let mut table = Table::under_way(untimed);
    table.wait(7 * 86_400_000 - 1);
    assert_eq!(table.result(), None);
    table.wait(1);
    assert_eq!(table.result(), Some((Some(Black), EndReason::Abandoned)));
}
