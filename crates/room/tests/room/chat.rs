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
fn arabic_arrives_as_it_was_typed() {
    let mut table = Table::new(info());
    let line = "نَقْلَةٌ قَوِيَّةٌ، لماذا c3-c4 في الدقيقة ٣؟";
    table.act(White, text(line)).unwrap();
    assert_eq!(table.log[0].1, Event::Said { by: White, message: ChatMessage::Text { text: line.into() } });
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

#[test]
fn a_message_that_cannot_be_seen_or_piles_up_marks_is_refused() {
    let invisible = [
        "\u{200b}",
        "\u{200d} \u{2060}\u{feff}",
        "\u{3164}",
        "\u{2800}",
        "\u{ad}",
        "\u{fe0f}",
        "\u{e0041}",
        "\u{e0080}",
    ];
    let piles = ["\u{301}".repeat(139), "\u{489}".repeat(6), "\u{301}\u{200d}".repeat(6), "\u{e49}\u{3164}".repeat(6)];
    for bad in invisible.map(String::from).into_iter().chain(piles.map(|pile| format!("a{pile}"))) {
        assert_eq!(Table::new(info()).act(White, text(&bad)), Err(ErrorCode::InvalidMessage), "{bad:?}");
    }
}

#[test]
fn real_writing_and_emoji_pass_unchanged() {
    for good in [
        "Eline sağlık! İyi oyundu, hâlâ şaşkınım",
        "I\u{307}yi s\u{327}anslar",
        "بِسْمِ ٱللَّهِ ٱلرَّحْمَٰنِ ٱلرَّحِيمِ",
        "می\u{200c}خواهم",
        "בְּרֵאשִׁ֖ית",
        "Tie\u{302}\u{301}ng Vie\u{323}\u{302}t",
        "नमस्ते ที่นี่ မြွှိုင်း བསྒྲུབས",
        "👨\u{200d}👩\u{200d}👧\u{200d}👦",
        "👍🏽 🇹🇷 ❤\u{fe0f}\u{200d}🔥 1\u{fe0f}\u{20e3}",
        "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
        "?",
    ] {
        let mut table = Table::new(info());
        table.act(White, text(good)).unwrap();
        assert_eq!(table.log[0].1, Event::Said { by: White, message: ChatMessage::Text { text: good.into() } });
    }
}

#[test]
fn a_stored_line_that_would_now_be_refused_still_loads() {
    let said = Event::Said { by: White, message: ChatMessage::Text { text: "\u{200b}".into() } };
    assert_eq!(Room::restore(info(), &[(0, said)], 0).unwrap().snapshot(seated(Black), 0, 0).chat.len(), 1);
}

#[test]
fn nobody_types_to_an_opponent_who_would_not_read_it() {
    let mut table = Table::new(info());
    table.act(White, text("before Black came")).unwrap();
    assert_eq!([true, true].map(|only| table.room.set_presets_only(Black, only)), [true, false]);
    let snapshot = table.room.snapshot(seated(White), 0, 0);
    assert_eq!((snapshot.chat_level, snapshot.chat), (ChatLevel::Presets, vec![]));
    assert_eq!(table.act(White, text("hi")), Err(ErrorCode::PresetsOnly));
    table.act(White, hello()).unwrap();
    table.room.set_presets_only(Black, false);
    table.act(White, text("hi")).unwrap();
}

#[test]
fn switching_typing_off_hides_nothing_that_one_has_typed() {
    let mut table = Table::new(info());
    table.act(Black, text("an insult")).unwrap();
    table.room.set_presets_only(Black, true);
    assert_eq!(table.room.snapshot(seated(White), 0, 0).chat.len(), 1);
}
