//! The encoding of cache entries: a pool of separately decodable values, and a root that refers into it.
//!
//! Interned values are stored once and decoded once, and a [`Lazy`] value is decoded on first use, so a compile pays
//! only for the declarations that it touches. The layout is
//! `values | end offset of each value (u32) | their count (u32) | checksum (u64)`; the root is the last value.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::hash::BuildHasher;
use std::ops::Deref;
use std::sync::OnceLock;

use rustc_hash::{FxBuildHasher, FxHashMap};
pub use serde;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn encode<T: Serialize>(root: &T) -> Vec<u8> {
    let outer = WRITER.replace(Writer::default());
    append(root);
    let Writer { mut bytes, ends, .. } = WRITER.replace(outer);
    bytes.extend(ends.iter().chain([&(ends.len() as u32)]).flat_map(|number| number.to_le_bytes()));
    bytes.extend(FxBuildHasher.hash_one(&bytes[..]).to_le_bytes());
    bytes
}

/// Decodes the root, or gives `None` where the bytes are damaged.
pub fn decode<T: DeserializeOwned>(bytes: &'static [u8]) -> Option<T> {
    let (content, checksum) = bytes.split_last_chunk()?;
    if FxBuildHasher.hash_one(content) != u64::from_le_bytes(*checksum) {
        return None;
    }
    let (content, count) = content.split_last_chunk()?;
    let count = u32::from_le_bytes(*count);
    let (values, ends) = content.split_at_checked(content.len().checked_sub(4 * count as usize)?)?;
    let decoded = (0..count).map(|_| OnceLock::new()).collect();
    Box::leak(Box::new(Reader { values, ends: ends.as_chunks().0, decoded })).read(count.checked_sub(1)?)
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    ends: Vec<u32>,
    index_by_address: FxHashMap<usize, u32>,
}

struct Reader {
    values: &'static [u8],
    ends: &'static [[u8; 4]],
    decoded: Box<[OnceLock<Box<dyn Any + Send + Sync>>]>,
}

// serde passes no context down, so the archive at hand is the thread's.
thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
    static READER: Cell<Option<&'static Reader>> = const { Cell::new(None) };
}

fn append<T: Serialize + ?Sized>(value: &T) -> u32 {
    let encoded = postcard::to_stdvec(value).expect("encoding into memory succeeds");
    WRITER.with_borrow_mut(|writer| {
        writer.bytes.extend_from_slice(&encoded);
        writer.ends.push(writer.bytes.len() as u32);
        writer.ends.len() as u32 - 1
    })
}

impl Reader {
    fn read<T: DeserializeOwned>(&'static self, index: u32) -> Option<T> {
        let end = |index: u32| u32::from_le_bytes(self.ends[index as usize]) as usize;
        let outer = READER.replace(Some(self));
        let value = postcard::from_bytes(&self.values[index.checked_sub(1).map_or(0, end)..end(index)]).ok();
        READER.set(outer);
        value
    }

    fn read_checked<T: DeserializeOwned>(&'static self, index: u32) -> T {
        self.read(index).expect("an archive with the right checksum decodes")
    }
}

fn read_reference<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(&'static Reader, u32), D::Error> {
    Ok((READER.get().expect("pooled values are decoded through `archive::decode`"), u32::deserialize(deserializer)?))
}

#[doc(hidden)]
pub fn write_pooled<T: Serialize + ?Sized, S: Serializer>(
    address: usize,
    content: &T,
    to: S,
) -> Result<S::Ok, S::Error> {
    let index = WRITER.with_borrow(|writer| writer.index_by_address.get(&address).copied()).unwrap_or_else(|| {
        let index = append(content);
        WRITER.with_borrow_mut(|writer| writer.index_by_address.insert(address, index));
        index
    });
    to.serialize_u32(index)
}

#[doc(hidden)]
pub fn read_pooled<'de, Content, Handle, D>(from: D, build: fn(Content) -> Handle) -> Result<Handle, D::Error>
where
    Content: DeserializeOwned,
    Handle: Copy + Send + Sync + 'static,
    D: Deserializer<'de>,
{
    let (reader, index) = read_reference(from)?;
    let handle = reader.decoded[index as usize].get_or_init(|| Box::new(build(reader.read_checked(index))));
    Ok(*handle.downcast_ref().expect("a pooled value is read at the type that it was written at"))
}

/// Implements serde for a wrapper around an [`Interned`](crate::Interned), given the way to its content and back.
#[macro_export]
macro_rules! pooled {
    ($handle:ty, |$this:ident| $content:expr, $build:expr) => {
        impl $crate::archive::serde::Serialize for $handle {
            fn serialize<S: $crate::archive::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let $this = *self;
                $crate::archive::write_pooled(self.0.address(), $content, to)
            }
        }

        impl<'de> $crate::archive::serde::Deserialize<'de> for $handle {
            fn deserialize<D: $crate::archive::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::archive::read_pooled(from, $build)
            }
        }
    };
}

/// A value that stays encoded until it is first dereferenced.
#[derive(Clone)]
pub struct Lazy<T> {
    value: OnceLock<Box<T>>,
    source: Option<(&'static Reader, u32)>,
}

impl<T> Lazy<T> {
    pub fn new(value: T) -> Self {
        Self { value: OnceLock::from(Box::new(value)), source: None }
    }
}

impl<T: DeserializeOwned> Lazy<T> {
    pub fn get_mut(&mut self) -> &mut T {
        let _: &T = self;
        self.value.get_mut().expect("dereferencing decoded it")
    }
}

impl<T> From<T> for Lazy<T> {
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

impl<T: DeserializeOwned> Deref for Lazy<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| {
            let (reader, index) = self.source.expect("a value that is not present has a source");
            reader.read_checked(index)
        })
    }
}

impl<T: DeserializeOwned + std::fmt::Debug> std::fmt::Debug for Lazy<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        T::fmt(self, formatter)
    }
}

impl<T: Serialize + DeserializeOwned> Serialize for Lazy<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(append::<T>(self))
    }
}

impl<'de, T> Deserialize<'de> for Lazy<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self { value: OnceLock::new(), source: Some(read_reference(from)?) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ModuleName, Name};

    type Sample = (Name, Vec<Lazy<Vec<Name>>>);

    fn sample() -> Sample {
        let name = |text| Name::value(ModuleName::user("M"), text);
        (name("a"), vec![Lazy::new(vec![name("a"), name("b")]), Lazy::new(vec![])])
    }

    #[test]
    fn lazy_and_pooled_values_come_back() {
        let decoded: Sample = decode(encode(&sample()).leak()).unwrap();
        assert_eq!(format!("{decoded:?}"), "(M.a, [[M.a, M.b], []])");
    }

    #[test]
    fn damage_is_noticed() {
        let bytes = encode(&sample());
        for at in 0..bytes.len() {
            let mut flipped = bytes.clone();
            flipped[at] ^= 1;
            assert!(decode::<Sample>(flipped.leak()).is_none());
            assert!(decode::<Sample>(bytes[..at].to_vec().leak()).is_none());
        }
    }
}
