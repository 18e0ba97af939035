//! Any packets are refused or joined within the limit, and any message crosses any MTU whole after them.

#![no_main]

// The module stands alone, which spares the fuzzer the Bluetooth and HTTP libraries.
#[path = "../../crates/nearby/src/framing.rs"]
mod framing;

const LIMIT: usize = 2048;

libfuzzer_sys::fuzz_target!(|input: (u16, Vec<&[u8]>, &[u8])| {
    let (mtu, packets, message) = input;
    let mut joiner = framing::Joiner::new(LIMIT);
    for packet in packets {
        if let Ok(Some(joined)) = joiner.push(packet) {
            assert!((1..=LIMIT).contains(&joined.len()));
        }
    }

    let mtu = 23 + mtu % 495;
    let mut joined = framing::split(message, framing::packet_size(mtu)).filter_map(|packet| {
        assert!(packet.len() + 3 <= mtu.into());
        joiner.push(&packet).transpose()
    });
    match message.len() {
        0 => assert_eq!(joined.next(), None),
        1..=LIMIT => assert_eq!(joined.next(), Some(Ok(message.to_vec()))),
        _ => assert_eq!(joined.next(), Some(Err(framing::FrameError::TooLong))),
    }
});
