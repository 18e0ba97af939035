//! The handshake that begins every connection, and the sealed messages that follow it.
//!
//! The guest commits to its key before it sees the host's, so that nobody in between can steer the two screens to the
//! same code. A returning guest mixes in the seat key of the first handshake, which is never sent.

use aes_gcm::aead::Aead;
use aes_gcm::{Aes256Gcm, KeyInit};
use hkdf::Hkdf;
use p256::SecretKey;
use p256::ecdh::diffie_hellman;
use p256::elliptic_curve::sec1::ToSec1Point;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::Random;
use crate::messages::{Problem, SeatKey};

const VERSION: u8 = 1;
pub const MAX_TO_HOST: usize = 2 * 1024;
/// Holds the snapshot of a long game with a full chat.
pub const MAX_TO_GUEST: usize = 256 * 1024;
/// In the order of their numbers in the protocol.
const REFUSALS: [Problem; 5] =
    [Problem::OtherVersion, Problem::SeatTaken, Problem::GameGone, Problem::Declined, Problem::Unreachable];

type PublicKey = [u8; 65];
pub type Commitment = [u8; 32];

#[derive(Debug, Clone, PartialEq)]
pub enum Envelope {
    Open { returning: bool, commitment: Commitment },
    Key { packet_size: u16, key: PublicKey },
    Reveal { key: PublicKey },
    Sealed(Vec<u8>),
    Refused(Problem),
}

impl Envelope {
    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Open { returning, commitment } => [&[1, VERSION, u8::from(*returning)][..], commitment].concat(),
            Self::Key { packet_size, key } => [&[2][..], &packet_size.to_be_bytes(), key].concat(),
            Self::Reveal { key } => [&[3][..], key].concat(),
            Self::Sealed(bytes) => [&[4][..], bytes].concat(),
            Self::Refused(problem) => vec![5, REFUSALS.iter().take_while(|&other| other != problem).count() as u8],
        }
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Problem> {
        fn exact<const N: usize>(bytes: &[u8]) -> Result<[u8; N], Problem> {
            bytes.try_into().map_err(|_| Problem::Unreachable)
        }
        Ok(match *bytes {
            [1, VERSION, returning @ (0 | 1), ref rest @ ..] => {
                Self::Open { returning: returning == 1, commitment: exact(rest)? }
            }
            [1, version, ..] if version != VERSION => return Err(Problem::OtherVersion),
            [2, high, low, ref key @ ..] => {
                Self::Key { packet_size: u16::from_be_bytes([high, low]), key: exact(key)? }
            }
            [3, ref key @ ..] => Self::Reveal { key: exact(key)? },
            [4, ref rest @ ..] => Self::Sealed(rest.to_vec()),
            [5, reason] => Self::Refused(REFUSALS.get(usize::from(reason)).copied().unwrap_or(Problem::Unreachable)),
            _ => return Err(Problem::Unreachable),
        })
    }
}

pub fn random_bytes<const N: usize>(random: Random) -> [u8; N] {
    let mut bytes = [0; N];
    random(&mut bytes);
    bytes
}

pub fn commit(key: &PublicKey) -> Commitment {
    Sha256::digest(key).into()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Host,
    Guest,
}

/// One side's keys for one connection.
pub struct KeyPair {
    secret: SecretKey,
    pub public: PublicKey,
}

impl KeyPair {
    pub fn generate(random: Random) -> Self {
        // One draw in four thousand million is too large for the curve.
        let secret = std::iter::repeat_with(|| SecretKey::from_slice(&random_bytes::<32>(random))).find_map(Result::ok);
        let secret = secret.expect("the draws never end");
        let public = secret.public_key().to_sec1_point(false).as_bytes().try_into();
        Self { public: public.expect("a P-256 key has 65 bytes"), secret }
    }

    /// Fails if `theirs` is not a point of the curve.
    pub fn agree(self, role: Role, theirs: &PublicKey, seat: Option<&SeatKey>) -> Result<Channel, Problem> {
        let point = p256::PublicKey::from_sec1_bytes(theirs).map_err(|_| Problem::Unreachable)?;
        let shared = diffie_hellman(self.secret.to_nonzero_scalar(), point.as_affine());
        let secret = Hkdf::<Sha256>::new(Some(&seat.map_or([0; 32], |seat| seat.0)), shared.raw_secret_bytes());
        let (guest, host) = if role == Role::Guest { (&self.public, theirs) } else { (theirs, &self.public) };
        let derive = |label: &str| {
            let mut bytes = [0; 32];
            let info = [b"dama nearby 1 ", label.as_bytes(), guest, host];
            secret.expand_multi_info(&info, &mut bytes).expect("one block is asked for");
            bytes
        };
        let (ours, theirs) = if role == Role::Guest { ("guest", "host") } else { ("host", "guest") };
        let [a, b, c, d, ..] = derive("code");
        Ok(Channel {
            code: format!("{:06}", u32::from_be_bytes([a, b, c, d]) % 1_000_000),
            seat: seat.cloned().unwrap_or_else(|| SeatKey(derive("seat"))),
            sending: Direction::new(&derive(ours)),
            receiving: Direction::new(&derive(theirs)),
        })
    }
}

struct Direction {
    key: Box<Aes256Gcm>,
    count: u64,
}

impl Direction {
    fn new(key: &[u8; 32]) -> Self {
        Self { key: Box::new(Aes256Gcm::new(key.into())), count: 0 }
    }

    fn next_nonce(&mut self) -> [u8; 12] {
        let mut nonce = [0; 12];
        nonce[4..].copy_from_slice(&self.count.to_be_bytes());
        self.count += 1;
        nonce
    }
}

pub struct Channel {
    /// The same at both ends, unless somebody is in between.
    pub code: String,
    pub seat: SeatKey,
    sending: Direction,
    receiving: Direction,
}

impl Channel {
    pub fn seal(&mut self, message: &impl Serialize) -> Envelope {
        let text = serde_json::to_vec(message).expect("messages are plain data");
        let nonce = self.sending.next_nonce();
        Envelope::Sealed(self.sending.key.encrypt(&nonce.into(), &text[..]).expect("messages are short"))
    }

    /// Fails on anything but the other end's next message. Gives `None` for one that this version cannot read.
    pub fn open<T: DeserializeOwned>(&mut self, sealed: Vec<u8>) -> Result<Option<T>, Problem> {
        let nonce = self.receiving.next_nonce();
        let text = self.receiving.key.decrypt(&nonce.into(), &sealed[..]).map_err(|_| Problem::Unreachable)?;
        Ok(serde_json::from_slice(&text).ok())
    }
}
