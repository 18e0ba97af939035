//! Cuts messages into packets that fit the link, and joins them again.
//!
//! A packet is a header byte and at least one byte of the message. The header has a bit for the first packet, a bit
//! for the last, and the packet's place in its message, modulo 64.

const FIRST: u8 = 0x80;
const LAST: u8 = 0x40;
const PLACE: u8 = 0x3f;

/// What fits the least MTU, 23.
pub const MIN_PACKET: usize = 20;
/// The longest value that a characteristic may have.
pub const MAX_PACKET: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum FrameError {
    #[error("a packet is empty or too long")]
    BadLength,
    #[error("a packet was lost or repeated")]
    OutOfOrder,
    #[error("a message is too long")]
    TooLong,
}

/// The longest packet that one write or one read carries.
pub fn packet_size(mtu: u16) -> usize {
    usize::from(mtu).saturating_sub(3).clamp(MIN_PACKET, MAX_PACKET)
}

pub fn split(message: &[u8], packet_size: usize) -> impl Iterator<Item = Vec<u8>> {
    let parts = message.chunks(packet_size.clamp(MIN_PACKET, MAX_PACKET) - 1);
    let count = parts.len();
    parts.enumerate().map(move |(place, part)| {
        let first = if place == 0 { FIRST } else { 0 };
        let last = if place + 1 == count { LAST } else { 0 };
        [&[first | last | (place as u8 & PLACE)], part].concat()
    })
}

#[derive(Debug)]
pub struct Joiner {
    limit: usize,
    message: Vec<u8>,
    packets: usize,
}

impl Joiner {
    /// It never holds more than `limit` bytes.
    pub fn new(limit: usize) -> Self {
        Self { limit, message: Vec::new(), packets: 0 }
    }

    /// The message, if this packet ends one. A first packet or an error discards what came before.
    pub fn push(&mut self, packet: &[u8]) -> Result<Option<Vec<u8>>, FrameError> {
        let (mut message, mut packets) = (std::mem::take(&mut self.message), std::mem::take(&mut self.packets));
        if !(2..=MAX_PACKET).contains(&packet.len()) {
            return Err(FrameError::BadLength);
        }
        let (header, part) = (packet[0], &packet[1..]);
        if header & FIRST != 0 {
            (message, packets) = (Vec::new(), 0);
        } else if packets == 0 {
            return Err(FrameError::OutOfOrder);
        }
        if header & PLACE != packets as u8 & PLACE {
            return Err(FrameError::OutOfOrder);
        }
        if message.len() + part.len() > self.limit {
            return Err(FrameError::TooLong);
        }
        message.extend(part);
        if header & LAST != 0 {
            return Ok(Some(message));
        }
        (self.message, self.packets) = (message, packets + 1);
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn join(joiner: &mut Joiner, packets: impl IntoIterator<Item = Vec<u8>>) -> Result<Vec<Vec<u8>>, FrameError> {
        packets.into_iter().filter_map(|packet| joiner.push(&packet).transpose()).collect()
    }

    #[test]
    fn headers_mark_the_ends_and_count() {
        let headers = |length| split(&vec![7; length], 20).map(|packet| packet[0]).collect::<Vec<_>>();
        assert_eq!(headers(19), [0xc0]);
        assert_eq!(headers(39), [0x80, 0x01, 0x42]);
        assert_eq!(headers(19 * 66)[63..], [0x3f, 0x00, 0x41]);
    }

    #[test]
    fn every_mtu_carries_messages_around_its_edges() {
        for mtu in 23..=517 {
            let size = packet_size(mtu);
            for length in [1, size - 2, size - 1, size, 2 * (size - 1), 2000] {
                let message: Vec<u8> = (0..length).map(|index| index as u8).collect();
                assert!(split(&message, size).all(|packet| packet.len() + 3 <= mtu.into() && packet.len() <= 512));
                assert_eq!(join(&mut Joiner::new(length), split(&message, size)), Ok(vec![message.clone()]));
                assert_eq!(join(&mut Joiner::new(length - 1), split(&message, size)), Err(FrameError::TooLong));
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::with_cases(128) })]

        #[test]
        fn messages_come_back_whatever_went_before(
            noise in vec(vec(any::<u8>(), 0..30), 0..20),
            messages in vec(vec(any::<u8>(), 1..1500), 1..4),
            mtu in 23..=517u16,
        ) {
            let mut joiner = Joiner::new(1500);
            for packet in noise {
                joiner.push(&packet).ok();
            }
            let packets = messages.iter().flat_map(|message| split(message, packet_size(mtu)));
            prop_assert_eq!(join(&mut joiner, packets), Ok(messages.clone()));
        }

        #[test]
        fn a_lost_or_repeated_packet_is_noticed(length in 60..3000usize, at: prop::sample::Index, lost: bool) {
            let mut packets: Vec<_> = split(&vec![0; length], MIN_PACKET).collect();
            let at = 1 + at.index(packets.len() - 2);
            if lost {
                packets.remove(at);
            } else {
                packets.insert(at, packets[at].clone());
            }
            prop_assert_eq!(join(&mut Joiner::new(length), packets), Err(FrameError::OutOfOrder));
        }
    }
}
