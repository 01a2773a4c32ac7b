//! The bridge test, written once for every kind of [`Lanes`].

use core::ops::{BitAnd, BitOr, BitXor, Not, Sub};

/// Some 32-bit words side by side, one for each link. Subtraction wraps.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
{
    fn splat(word: u32) -> Self;

    /// The larger of each two words, unsigned.
    fn max(self, other: Self) -> Self;

    /// A bit for each lane that is not 0.
    fn nonzero(self) -> u32;
}

/// What a path between two ends meets along one axis.
pub(super) struct Crossing<L> {
    /// The blocked places on each end's line.
    pub(super) lines: [L; 2],
    /// Each end's own place, as one bit.
    pub(super) ends: [L; 2],
    /// The places that are blocked on some line between the two.
    pub(super) between: L,
}

impl<L: Lanes> Crossing<L> {
    /// Is not 0 in the lanes that have a bridge.
    #[inline(always)]
    pub(super) fn bridged(self, turns: u32) -> L {
        let one = L::splat(1);
        let [a, b] = self.ends;
        let [a_line, b_line] = self.lines;
        let a_before = a_line & (a - one);
        let b_before = b_line & (b - one);
        let before = a_before | b_before;
        let after = (a_line ^ a_before) & !a | (b_line ^ b_before) & !b;
        // Both ends reach the places between the last blocker before either and the first after either.
        let mut open = (after - one) & !(after | before | self.between);
        // A bridge at an end's own place saves that end's turn.
        match turns {
            0 => open = open & a & b,
            1 => open = open & (a | b),
            _ => {}
        }
        // They share no bit, so the larger has the highest.
        open.max(before) ^ before
    }
}

/// Lanes for any processor.
#[derive(Clone, Copy)]
pub(super) struct Words<const N: usize>(pub(super) [u32; N]);

impl<const N: usize> Words<N> {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(core::array::from_fn(|lane| {
            combine(self.0[lane], other.0[lane])
        }))
    }
}

/// Gives a type of lanes its operators, each as an expression of the two operands.
macro_rules! operators {
    ([$($generics:tt)*] $lanes:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr, $sub:expr) => {
        operators!(@ [$($generics)*] $lanes, BitAnd, bitand, $a, $b, $and);
        operators!(@ [$($generics)*] $lanes, BitOr, bitor, $a, $b, $or);
        operators!(@ [$($generics)*] $lanes, BitXor, bitxor, $a, $b, $xor);
        operators!(@ [$($generics)*] $lanes, Sub, sub, $a, $b, $sub);

        impl<$($generics)*> core::ops::Not for $lanes {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }
    };
    (@ [$($generics:tt)*] $lanes:ty, $trait:ident, $method:ident, $a:ident, $b:ident, $body:expr) => {
        impl<$($generics)*> core::ops::$trait for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        }
    };
}

operators!(
    [const N: usize] Words<N>,
    |a, b| a.zip(b, u32::bitand),
    a.zip(b, u32::bitor),
    a.zip(b, u32::bitxor),
    a.zip(b, u32::wrapping_sub)
);

impl<const N: usize> Lanes for Words<N> {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; N])
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, u32::max)
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        (0..N).fold(0, |bits, lane| bits | u32::from(self.0[lane] != 0) << lane)
    }
}
