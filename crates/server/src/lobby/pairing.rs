//! Who plays whom.

use crate::elo;
use crate::store::{Blocks, Seek};

const WINDOW_AT_START: i64 = 100;
const WINDOW_GAIN_A_SECOND: i64 = 20;
/// How many of the next higher ratings are tried for each seek, so that a crowd costs no more than a sort.
const NEIGHBOURS: usize = 16;

fn rating(seek: &Seek) -> i64 {
    seek.terms.host.rating.unwrap_or(elo::START).into()
}

/// The closest ratings first, then the longest wait. In each pair, the older seek comes first.
pub fn pairs<'a>(seeks: &'a [Seek], blocks: &Blocks, now: i64) -> Vec<(&'a Seek, &'a Seek)> {
    let window = |seek: &Seek| WINDOW_AT_START + WINDOW_GAIN_A_SECOND * (now - seek.since).max(0) / 1000;
    let mut ranked: Vec<&Seek> = seeks.iter().filter(|seek| !seek.listed).collect();
    ranked.sort_by_key(|seek| (seek.terms.pool, rating(seek), seek.since));

    let mut candidates = Vec::new();
    for (low, a) in ranked.iter().enumerate() {
        for (high, b) in ranked.iter().enumerate().skip(low + 1).take(NEIGHBOURS) {
            let gap = rating(b) - rating(a);
            let acceptable = gap <= window(a).min(window(b)) && !blocks.between(&a.player(), &b.player());
            if a.terms.pool == b.terms.pool && acceptable {
                candidates.push((gap, a.since.min(b.since), low, high));
            }
        }
    }
    candidates.sort_unstable();

    let mut taken = vec![false; ranked.len()];
    let mut pairs = Vec::new();
    for (_, _, low, high) in candidates {
        if !taken[low] && !taken[high] {
            (taken[low], taken[high]) = (true, true);
            let (a, b) = (ranked[low], ranked[high]);
            pairs.push(if a.since <= b.since { (a, b) } else { (b, a) });
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use dama_room::wire::{Challenge, Player, PlayerKind, Pool, TimeControl, Variant};

    use super::*;

    fn seek(id: &str, rating: i32) -> Seek {
        let clock = TimeControl { initial_seconds: 300, increment_seconds: 0 };
        let host = Player { id: id.into(), kind: PlayerKind::Registered, name: None, rating: Some(rating) };
        let pool = Pool { variant: Variant::Dameo, clock, rated: true };
        Seek {
            terms: Challenge { id: id.into(), host, pool, color: None },
            listed: false,
            node: "node".into(),
            since: 0,
        }
    }

    fn paired(seeks: &[Seek], blocks: &Blocks, now: i64) -> Vec<String> {
        pairs(seeks, blocks, now).iter().map(|(a, b)| format!("{}{}", a.terms.id, b.terms.id)).collect()
    }

    #[test]
    fn the_window_widens_with_the_wait() {
        let seeks = [seek("a", 1500), seek("b", 1800)];
        assert!(paired(&seeks, &Blocks::default(), 9_999).is_empty());
        assert_eq!(paired(&seeks, &Blocks::default(), 10_000), ["ab"]);
    }

    #[test]
    fn the_closest_are_paired_unless_one_has_blocked_the_other() {
        let seeks = [seek("a", 1450), seek("b", 1500), seek("c", 1510)];
        assert_eq!(paired(&seeks, &Blocks::default(), 0), ["bc"]);
        assert_eq!(paired(&seeks, &[("c".into(), "b".into())].into_iter().collect(), 0), ["ab"]);
    }

    #[test]
    fn other_pools_and_open_challenges_are_left_alone() {
        let mut seeks = [seek("a", 1500), seek("b", 1500), seek("c", 1500)];
        (seeks[1].terms.pool.rated, seeks[2].listed) = (false, true);
        assert!(paired(&seeks, &Blocks::default(), 60_000).is_empty());
    }
}
