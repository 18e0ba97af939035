//! The transposition table. An entry is one atomic word, so threads share it without locks or torn reads.

use crate::score::PROVEN;
use dama_rules::kernel::Board;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Three multiplications cost less than keeping a Zobrist key through captures and the turn of the board.
#[inline(always)]
pub fn key(board: &Board) -> u64 {
    let mix = |set: u64, factor: u64| {
        let product = (set ^ set >> 32).wrapping_mul(factor);
        product ^ product >> 29
    };
    let sum = mix(board.own, 0xa076_1d64_78bd_642f)
        .wrapping_add(mix(board.enemy, 0xe703_7ed1_a0b4_28db).rotate_left(21))
        .wrapping_add(mix(board.kings, 0x8ebc_6af0_9c88_c6e3).rotate_left(42));
    mix(sum, 0x5899_65cc_7537_4cc3)
}

/// From the low bits up: score 16, move 12, depth 7, bound 2, age 3, and 24 bits of the key.
#[derive(Clone, Copy)]
pub struct Entry(u64);

const AT_LEAST: u64 = 1 << 35;
const AT_MOST: u64 = 1 << 36;
const AGE_SHIFT: u32 = 37;
const KEY_SHIFT: u32 = 40;

impl Entry {
    /// Wins are stored as distances from the entry's own position.
    #[inline(always)]
    pub fn score(self, ply: usize) -> i32 {
        shift_win((self.0 as i16).into(), -(ply as i32))
    }

    #[inline(always)]
    pub fn best(self) -> u16 {
        (self.0 >> 16 & 0xfff) as u16
    }

    #[inline(always)]
    pub fn depth(self) -> i32 {
        (self.0 >> 28 & 0x7f) as i32
    }

    #[inline(always)]
    pub fn is_lower_bound(self) -> bool {
        self.0 & AT_LEAST != 0
    }

    #[inline(always)]
    pub fn is_upper_bound(self) -> bool {
        self.0 & AT_MOST != 0
    }

    #[inline(always)]
    fn belongs_to(self, key: u64) -> bool {
        (self.0 ^ key << KEY_SHIFT) >> KEY_SHIFT == 0 && self.0 != 0
    }
}

#[inline(always)]
fn shift_win(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}

/// What a search of one position found.
pub struct Finding {
    pub score: i32,
    /// Zero for none.
    pub best: u16,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
}

#[derive(Default)]
#[repr(align(32))]
pub struct Bucket([AtomicU64; 4]);

pub struct HashTable {
    buckets: Vec<Bucket>,
    age: u64,
}

impl HashTable {
    /// Halves the size until the memory can be had.
    pub fn new(megabytes: usize) -> Self {
        let (mut count, mut buckets) = (megabytes.max(1) * ((1 << 20) / size_of::<Bucket>()), Vec::new());
        while buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize_with(count.max(1), Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn megabytes(&self) -> usize {
        (self.buckets.len() * size_of::<Bucket>()) >> 20
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    #[inline(always)]
    pub fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).0.iter().map(|slot| Entry(slot.load(Relaxed))).find(|entry| entry.belongs_to(key))
    }

    #[inline(always)]
    pub fn put(&self, key: u64, ply: usize, found: &Finding) {
        let slots = &self.bucket(key).0;
        let (mut chosen, mut least, mut best) = (&slots[0], i32::MAX, found.best);
        for slot in slots {
            let old = Entry(slot.load(Relaxed));
            let searches_ago = (self.age.wrapping_sub(old.0 >> AGE_SHIFT) % 8) as i32;
            if old.belongs_to(key) {
                if searches_ago == 0 && old.depth() > found.depth + 3 {
                    return;
                }
                (chosen, best) = (slot, if best == 0 { old.best() } else { best });
                break;
            }
            let worth = if old.0 == 0 { i32::MIN } else { old.depth() - 4 * searches_ago };
            if worth < least {
                (chosen, least) = (slot, worth);
            }
        }
        let at_least = if found.score > found.alpha { AT_LEAST } else { 0 };
        let at_most = if found.score < found.beta { AT_MOST } else { 0 };
        let score = u64::from(shift_win(found.score, ply as i32) as u16);
        let details = u64::from(best) << 16 | (found.depth.clamp(0, 127) as u64) << 28 | at_least | at_most;
        chosen.store(score | details | self.age << AGE_SHIFT | key << KEY_SHIFT, Relaxed);
    }
}
