//! The wrapping of network and table files: a tag, a version and a variant before the body, and a CRC-32 after it.

use dama_rules::Variant;

/// Why a network or table file cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum FileError {
    #[error("it is not a Dama {0} file")]
    WrongKind(&'static str),
    #[error("it has format version {0}, which this version of Dama cannot read")]
    UnknownVersion(u8),
    #[error("it is damaged: its checksum or its length is wrong")]
    Damaged,
}

pub struct Container {
    pub tag: &'static [u8; 6],
    pub kind: &'static str,
    /// The one that is written. Earlier ones are read too.
    pub version: u8,
}

impl Container {
    pub fn wrap(&self, variant: Variant, parts: &[&[u8]]) -> Vec<u8> {
        let variant = Variant::ALL.iter().take_while(|&&other| other != variant).count() as u8;
        let mut bytes = [self.tag.as_slice(), &[self.version, variant]].concat();
        // Growing for the checksum would copy the whole of a large table.
        bytes.reserve_exact(parts.iter().map(|part| part.len()).sum::<usize>() + size_of::<u32>());
        parts.iter().for_each(|part| bytes.extend_from_slice(part));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(Variant, &'a [u8]), FileError> {
        let rest = bytes.strip_prefix(self.tag).ok_or(FileError::WrongKind(self.kind))?;
        let [version, variant, body @ .., a, b, c, d] = rest else { return Err(FileError::Damaged) };
        if !(1..=self.version).contains(version) {
            return Err(FileError::UnknownVersion(*version));
        }
        let intact = crc32fast::hash(&bytes[..bytes.len() - 4]) == u32::from_le_bytes([*a, *b, *c, *d]);
        let variant = Variant::ALL.get(usize::from(*variant)).filter(|_| intact).ok_or(FileError::Damaged)?;
        Ok((*variant, body))
    }
}
