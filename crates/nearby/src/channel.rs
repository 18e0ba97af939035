//! The handshake that begins every connection, and the sealed messages that follow it.
//!
//! The guest commits to its key before it sees the host's, so that nobody in between can steer the two screens to the
//! same code. A returning guest mixes in the seat key of the first handshake, which never crosses the air.

use ring::aead::{AES_256_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::digest::{SHA256, digest};
use ring::hkdf::{HKDF_SHA256, Salt};
use ring::rand::{SystemRandom, generate};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::messages::{Problem, SeatKey};

const VERSION: u8 = 1;
pub const MAX_TO_HOST: usize = 2 * 1024;
/// Holds the snapshot of a long game with a full chat.
pub const MAX_TO_GUEST: usize = 256 * 1024;
/// In the order of their numbers on the air.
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

pub fn random<const N: usize>() -> [u8; N]
where
    [u8; N]: ring::rand::RandomlyConstructable,
{
    generate(&SystemRandom::new()).expect("the system gives random numbers").expose()
}

pub fn commit(key: &PublicKey) -> Commitment {
    digest(&SHA256, key).as_ref().try_into().expect("SHA-256 has 32 bytes")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Host,
    Guest,
}

/// One side's keys for one connection.
pub struct KeyPair {
    secret: EphemeralPrivateKey,
    pub public: PublicKey,
}

impl KeyPair {
    pub fn generate() -> Self {
        let secret = EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new());
        let secret = secret.expect("the system gives random numbers");
        let public = secret.compute_public_key().ok().and_then(|key| key.as_ref().try_into().ok());
        Self { public: public.expect("a P-256 key has 65 bytes"), secret }
    }

    /// Fails if `theirs` is not a point of the curve.
    pub fn agree(self, role: Role, theirs: &PublicKey, seat: Option<&SeatKey>) -> Result<Channel, Problem> {
        let salt = Salt::new(HKDF_SHA256, &seat.map_or([0; 32], |seat| seat.0));
        let secret = agree_ephemeral(self.secret, &UnparsedPublicKey::new(&ECDH_P256, theirs), |raw| salt.extract(raw));
        let secret = secret.map_err(|_| Problem::Unreachable)?;
        let (guest, host) = if role == Role::Guest { (&self.public, theirs) } else { (theirs, &self.public) };
        let derive = |label: &str| {
            let mut bytes = [0; 32];
            let info = [b"dama nearby 1 ", label.as_bytes(), guest, host];
            secret.expand(&info, HKDF_SHA256).and_then(|key| key.fill(&mut bytes)).expect("one block is asked for");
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
    key: Box<LessSafeKey>,
    count: u64,
}

impl Direction {
    fn new(key: &[u8; 32]) -> Self {
        let key = UnboundKey::new(&AES_256_GCM, key).expect("AES-256 takes 32 bytes");
        Self { key: Box::new(LessSafeKey::new(key)), count: 0 }
    }

    fn next_nonce(&mut self) -> Nonce {
        let mut nonce = [0; 12];
        nonce[4..].copy_from_slice(&self.count.to_be_bytes());
        self.count += 1;
        Nonce::assume_unique_for_key(nonce)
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
        let mut bytes = serde_json::to_vec(message).expect("messages are plain data");
        let nonce = self.sending.next_nonce();
        self.sending.key.seal_in_place_append_tag(nonce, Aad::empty(), &mut bytes).expect("messages are short");
        Envelope::Sealed(bytes)
    }

    /// Fails on anything but the other end's next message. Gives `None` for one that this version cannot read.
    pub fn open<T: DeserializeOwned>(&mut self, mut sealed: Vec<u8>) -> Result<Option<T>, Problem> {
        let nonce = self.receiving.next_nonce();
        let text = self.receiving.key.open_in_place(nonce, Aad::empty(), &mut sealed);
        Ok(serde_json::from_slice(text.map_err(|_| Problem::Unreachable)?).ok())
    }
}
