//! Moving whole sets of squares. A direction is the change it makes to a square's index.

pub const NORTH: i32 = 8;
pub const SOUTH: i32 = -8;
pub const EAST: i32 = 1;
pub const WEST: i32 = -1;
pub const NORTH_EAST: i32 = 9;
pub const NORTH_WEST: i32 = 7;
pub const SOUTH_EAST: i32 = -7;
pub const SOUTH_WEST: i32 = -9;

/// In the order of `each_direction`.
pub(super) const DIRECTIONS: [i32; 8] = [NORTH, EAST, WEST, SOUTH, NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST];

/// A direction's index in [`DIRECTIONS`].
pub(super) const fn place(direction: i32) -> usize {
    let mut index = 0;
    while DIRECTIONS[index] != direction {
        index += 1;
    }
    index
}

pub const FILE_A: u64 = u64::from_le_bytes([1; 8]);
pub const FILE_H: u64 = FILE_A << 7;
pub const FAR_ROW: u64 = 0xff << 56;

#[inline(always)]
pub(super) const fn shift(set: u64, by: i32) -> u64 {
    if by > 0 { set << by } else { set >> -by }
}

/// The squares that a step can reach without wrapping round the board's edge.
#[inline(always)]
const fn reachable(direction: i32) -> u64 {
    match direction {
        EAST | NORTH_EAST | SOUTH_EAST => !FILE_A,
        WEST | NORTH_WEST | SOUTH_WEST => !FILE_H,
        _ => !0,
    }
}

#[inline(always)]
pub const fn step(set: u64, direction: i32) -> u64 {
    shift(set, direction) & reachable(direction)
}

/// The set, and every square that it can slide to through `empty` (a Kogge-Stone fill).
#[inline(always)]
pub const fn slide(mut set: u64, empty: u64, direction: i32) -> u64 {
    let mut open = empty & reachable(direction);
    set |= open & shift(set, direction);
    open &= shift(open, direction);
    set |= open & shift(set, 2 * direction);
    open &= shift(open, 2 * direction);
    set | open & shift(set, 4 * direction)
}

/// The indexes of a set's squares, lowest first.
#[inline(always)]
pub fn indexes(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if set == 0 {
                return None;
            }
            let index = set.trailing_zeros() as u8;
            set &= set - 1;
            Some(index)
        },
    )
}

/// Repeats the body for each direction whose condition holds, with the direction as a constant.
macro_rules! unrolled {
    ($name:ident in [$($direction:ident $(if $condition:expr)?),+] $body:block) => {
        $(if true $(&& $condition)? {
            const $name: i32 = $crate::kernel::shift::$direction;
            $body
        })+
    };
}

/// Repeats the body for north, east and west, then for south and for the diagonals if their conditions hold.
macro_rules! each_direction {
    ($name:ident, south: $south:expr, diagonals: $diagonals:expr, $body:block) => {
        $crate::kernel::shift::unrolled!($name in [
            NORTH, EAST, WEST, SOUTH if $south,
            NORTH_EAST if $diagonals, NORTH_WEST if $diagonals, SOUTH_EAST if $diagonals, SOUTH_WEST if $diagonals
        ] $body)
    };
}

pub(super) use {each_direction, unrolled};
