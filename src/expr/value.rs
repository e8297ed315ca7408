//! Exact fractions.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::Op;
use crate::cards::{Card, Target};

/// The binary places that [`Value::fingerprint`] keeps.
const FINGERPRINT_BITS: u32 = 24;

/// An exact fraction. It prints in lowest terms: `24`, `-6`, `73/3`.
//
// Unlike num-rational's `Ratio`, it is reduced only for printing: the solver makes millions of
// values and shows few. It cannot overflow. Let a value's size be the larger of |numerator| and
// denominator. A result's size is at most twice the product of its operands' sizes, and the solver
// combines at most a target and six cards. So no size reaches 9,999 × 100^6 × 2^6, which is below
// 2^60.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    numerator: i64,
    /// Above zero.
    denominator: i64,
}

impl Value {
    pub(crate) const ZERO: Self = Self::whole(0);
    pub(crate) const ONE: Self = Self::whole(1);

    pub(crate) const fn whole(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }

    pub(crate) const fn card(card: Card) -> Self {
        Self::whole(card as i64)
    }

    pub(crate) fn target(target: Target) -> Self {
        Self::whole(target.get().into())
    }

    /// The numerator and the denominator in lowest terms. The denominator is positive.
    pub fn to_fraction(self) -> (i64, i64) {
        let mut divisor = self.denominator;
        let mut rest = self.numerator.abs();
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        (self.numerator / divisor, self.denominator / divisor)
    }

    /// `None` is a division by zero.
    #[inline]
    pub(crate) fn apply(self, op: Op, other: Self) -> Option<Self> {
        let a = self.numerator;
        let b = self.denominator;
        let c = other.numerator;
        let d = other.denominator;
        let (numerator, denominator) = match op {
            Op::Add => (a * d + c * b, b * d),
            Op::Sub => (a * d - c * b, b * d),
            Op::Mul => (a * c, b * d),
            Op::Div => (a * d * c.signum(), b * c.abs()),
        };
        (denominator != 0).then_some(Self { numerator, denominator })
    }

    pub(crate) fn negated(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }

    /// The value must be above zero.
    pub(crate) fn reciprocal(self) -> Self {
        debug_assert!(self.numerator > 0);
        Self { numerator: self.denominator, denominator: self.numerator }
    }

    pub(crate) fn abs(self) -> Self {
        Self { numerator: self.numerator.abs(), ..self }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub(crate) fn is_one(self) -> bool {
        self.numerator == self.denominator
    }

    pub(crate) fn is_negative(self) -> bool {
        self.numerator < 0
    }

    pub(crate) fn is_whole(self) -> bool {
        self.denominator == 1 || self.numerator % self.denominator == 0
    }

    pub(crate) fn to_whole(self) -> Option<i64> {
        self.is_whole().then(|| self.numerator / self.denominator)
    }

    /// One side of the cross-multiplication: a/b < c/d just when a×d < c×b.
    fn cross(&self, other: &Self) -> i128 {
        i128::from(self.numerator) * i128::from(other.denominator)
    }

    /// For estimates only; no verdict rests on it.
    pub(crate) fn approximate(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The absolute value times 2^24, rounded down: 1/3 and 2/6 both give 5,592,405. So equal
    /// values hash alike without being reduced.
    #[inline]
    pub(crate) fn fingerprint(self) -> u64 {
        // A negative numerator becomes a large one, so this one test finds both rare cases.
        let numerator = self.numerator as u64;
        if numerator.leading_zeros() >= FINGERPRINT_BITS {
            (numerator << FINGERPRINT_BITS) / self.denominator as u64
        } else {
            self.wide_fingerprint()
        }
    }

    #[cold]
    fn wide_fingerprint(self) -> u64 {
        let numerator = u128::from(self.numerator.unsigned_abs());
        ((numerator << FINGERPRINT_BITS) / self.denominator as u128) as u64
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.cross(other).cmp(&other.cross(self))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cross(other) == other.cross(self)
    }
}

impl Eq for Value {}

impl Hash for Value {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.fingerprint());
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.to_fraction() {
            (whole, 1) => write!(f, "{whole}"),
            (numerator, denominator) => write!(f, "{numerator}/{denominator}"),
        }
    }
}
