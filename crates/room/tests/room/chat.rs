use super::*;

fn text(text: &str) -> Action {
    Action::Say { message: ChatMessage::Text { text: text.into() } }
}

fn hello() -> Action {
    Action::Say { message: ChatMessage::Preset { preset: Preset::Hello } }
}

#[test]
fn a_message_is_one_line_of_at_most_140_characters() {
    let mut table = Table::new(info());
    assert_eq!(table.act(White, text(&"ş".repeat(141))), Err(ErrorCode::InvalidMessage));
    assert_eq!(table.act(White, text(" \n")), Err(ErrorCode::InvalidMessage));
    table.act(White, text(&"ş".repeat(140))).unwrap();
    table.act(White, text(" a\n\u{1b}b\u{202e}")).unwrap();
    assert_eq!(table.log[1].1, Event::Said { by: White, message: ChatMessage::Text { text: "a b".into() } });
}

#[test]
fn five_messages_in_ten_seconds_hold_in_a_restored_room_too() {
    let mut table = Table::new(info());
    (0..5).for_each(|_| table.act(White, hello()).unwrap());
    table.wait(9_999);
    table.room = table.restored();
    assert_eq!(table.act(White, hello()), Err(ErrorCode::RateLimited));
    table.act(Black, hello()).unwrap();
    table.wait(1);
    table.act(White, hello()).unwrap();
}

#[test]
fn restricted_viewers_neither_send_nor_read_what_is_switched_off() {
    let mut table = Table::new(info());
    table.act(Black, text("hi")).unwrap();
    table.act(Black, hello()).unwrap();
    for (chat, refusal, lines) in
        [(ChatLevel::Presets, ErrorCode::PresetsOnly, 1), (ChatLevel::Off, ErrorCode::Restricted, 0)]
    {
        let child = table.room.viewer("White", PlayerKind::Registered, chat);
        assert_eq!(table.act_as(child, 2, text("hi")), Err(refusal));
        assert!(!table.room.shows(child, &table.log[0].1));
        assert_eq!(table.room.snapshot(child, 0, 0).chat.len(), lines);
    }
}

#[test]
fn guests_write_freely_only_in_private() {
    for (private, level) in [(false, ChatLevel::Presets), (true, ChatLevel::On)] {
        let mut info = GameInfo { private, ..info() };
        info.players.black.kind = PlayerKind::Guest;
        assert_eq!(Table::new(info).room.viewer("White", PlayerKind::Registered, ChatLevel::On).chat, level);
    }
}

#[test]
fn muting_hides_the_opponent_and_is_kept_from_them() {
    let mut table = Table::new(info());
    table.act(White, Action::Mute { muted: true }).unwrap();
    table.act(Black, hello()).unwrap();
    let seen_by = |color| table.log.iter().map(|(_, event)| table.room.shows(seated(color), event)).collect::<Vec<_>>();
    assert_eq!((seen_by(White), seen_by(Black)), (vec![true, false], vec![false, true]));
}
