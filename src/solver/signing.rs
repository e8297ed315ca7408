//! Gives a chain the right sign, in a hand with negative cards.
//!
//! The search knows only the cards' sizes. A chain that it finds worth 8 can then be written to
//! come to 8, to −8, to either or to neither, as no minus may only turn a number round:
//!
//! | Sizes | Cards | Comes to 8 | Comes to −8 |
//! |---|---|---|---|
//! | `2×4` | −2 4 | | `(−2)×4` |
//! | `10−2` | 2 10 | `10−2` | `2−10` |
//! | `10−2` | −2 10 | `10+(−2)` | |
//! | `3+5` | −3 5 | `5−(−3)` | `(−3)−5` |
//!
//! So each chain has an effort for each [`Polarity`], worked out from those of its members.

use arrayvec::ArrayVec;

use crate::cards::{MAX_CARDS, Signs};
use crate::expr::{BRACKET_EFFORT, Chain, Expr, Op};

/// Of two forms that are otherwise as simple, this favours the one whose sums stay above zero.
const NEGATIVE_SUM_EFFORT: u16 = 1;

/// Whether a part is written to come to its size, or to minus its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Polarity {
    Positive,
    Negative,
}

impl Polarity {
    pub fn negative_if(is_negative: bool) -> Self {
        if is_negative { Self::Negative } else { Self::Positive }
    }
}

/// The least effort of writing a part with each polarity. Without negative cards, every part is
/// positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Efforts {
    pub positive: u16,
    negative: u16,
}

impl Efforts {
    /// Stands for `None`, which would make `Simplest`'s entries a third larger.
    const IMPOSSIBLE: u16 = u16::MAX;

    pub fn new(positive: Option<u16>, negative: Option<u16>) -> Self {
        Self {
            positive: positive.unwrap_or(Self::IMPOSSIBLE),
            negative: negative.unwrap_or(Self::IMPOSSIBLE),
        }
    }

    pub fn get(self, polarity: Polarity) -> Option<u16> {
        let effort = match polarity {
            Polarity::Positive => self.positive,
            Polarity::Negative => self.negative,
        };
        (effort != Self::IMPOSSIBLE).then_some(effort)
    }

    /// A bit for each polarity that is possible.
    pub fn possible(self) -> u8 {
        u8::from(self.positive != Self::IMPOSSIBLE)
            | u8::from(self.negative != Self::IMPOSSIBLE) << 1
    }
}

/// A chain as the search found it, by sizes. Each mask has a bit for each member.
pub(super) struct UnsignedChain {
    chain: Chain,
    is_zero: bool,
    signs: Signs,
    efforts: ArrayVec<Efforts, MAX_CARDS>,
    /// The members whose sizes are subtracted, or divided by.
    inverse: u8,
    always_negative: u8,
    /// The members that can be written with either polarity.
    flexible: u8,
}

/// One way to write a chain. Each mask has a bit for each member.
#[derive(Clone, Copy)]
pub(super) struct Signing {
    /// That of the members and, in a sum, of the signs between them.
    pub effort: u16,
    negative: u8,
    /// The members of a sum that are written after a `−`.
    subtracted: u8,
}

impl UnsignedChain {
    pub fn new(chain: Chain, is_zero: bool, signs: Signs) -> Self {
        let efforts = ArrayVec::new();
        Self { chain, is_zero, signs, efforts, inverse: 0, always_negative: 0, flexible: 0 }
    }

    pub fn push(&mut self, efforts: Efforts, inverse: bool) {
        let bit = 1 << self.efforts.len();
        if inverse {
            self.inverse |= bit;
        }
        if efforts.get(Polarity::Positive).is_none() {
            self.always_negative |= bit;
        } else if efforts.get(Polarity::Negative).is_some() {
            self.flexible |= bit;
        }
        self.efforts.push(efforts);
    }

    /// The simplest way to give the chain this polarity. A chain worth 0 has both alike.
    pub fn simplest(&self, polarity: Polarity) -> Option<Signing> {
        if !self.is_zero {
            return self.simplest_with(polarity);
        }
        let either = [Polarity::Positive, Polarity::Negative].map(|it| self.simplest_with(it));
        either.into_iter().flatten().min_by_key(|signing| signing.effort)
    }

    fn simplest_with(&self, polarity: Polarity) -> Option<Signing> {
        let smaller_subset = |&subset: &u8| Some(subset.checked_sub(1)? & self.flexible);
        std::iter::successors(Some(self.flexible), smaller_subset)
            .filter_map(|chosen| self.signing(self.always_negative | chosen, polarity))
            .min_by_key(|signing| signing.effort)
    }

    /// `None` if the chain cannot have `polarity` while just these members are negative.
    fn signing(&self, negative: u8, polarity: Polarity) -> Option<Signing> {
        let mut signing = Signing { effort: 0, negative, subtracted: 0 };
        if self.chain == Chain::Sum {
            signing.subtracted = self.inverse ^ negative;
            if polarity == Polarity::Negative {
                signing.subtracted ^= (1 << self.efforts.len()) - 1;
                signing.effort += NEGATIVE_SUM_EFFORT;
            }
            signing.effort += self.effort_of_signs(signing.subtracted.count_ones() as u16)?;
        } else if Polarity::negative_if(negative.count_ones() % 2 == 1) != polarity {
            return None;
        }
        for (member, efforts) in self.efforts.iter().enumerate() {
            signing.effort += efforts.get(signing.polarity_of(member))?;
        }
        Some(signing)
    }

    /// `None` if a sum that subtracts this many of its members cannot be written.
    fn effort_of_signs(&self, subtracted: u16) -> Option<u16> {
        let steps = self.efforts.len() as u16 - 1;
        // The first member has no sign before it, so it cannot be subtracted.
        let added = steps.checked_sub(subtracted)?;
        if !self.signs.allows(Op::Add) {
            let brackets = if added > 0 { BRACKET_EFFORT } else { 0 };
            return (subtracted > 0).then(|| steps * Op::Sub.sign_effort() + brackets);
        }
        (subtracted == 0 || self.signs.allows(Op::Sub))
            .then(|| added * Op::Add.sign_effort() + subtracted * Op::Sub.sign_effort())
    }
}

impl Signing {
    pub fn polarity_of(self, member: usize) -> Polarity {
        Polarity::negative_if(self.negative >> member & 1 == 1)
    }

    /// Joins the members of a sum in their order, but starts with the first that is added.
    pub fn write_sum(self, members: ArrayVec<Expr, MAX_CARDS>, signs: Signs) -> Option<Expr> {
        let op = |member: usize| Chain::Sum.op(self.subtracted >> member & 1 == 1);
        let mut terms: Vec<(Op, Expr)> = (0..).map(op).zip(members).collect();
        let (_, first) = terms.remove(terms.iter().position(|&(op, _)| op == Op::Add)?);
        if !signs.allows(Op::Add) {
            terms = with_additions_nested(terms)?;
        }
        terms.into_iter().try_fold(first, |sum, (op, term)| Expr::step(sum, op, term))
    }
}

/// Moves each added term into the first subtracted one: `+a −b −c` becomes `−(b−a) −c`.
fn with_additions_nested(terms: Vec<(Op, Expr)>) -> Option<Vec<(Op, Expr)>> {
    let (added, mut subtracted): (Vec<_>, Vec<_>) =
        terms.into_iter().partition(|&(op, _)| op == Op::Add);
    let (_, nest) = subtracted.first_mut()?;
    for (_, term) in added {
        *nest = Expr::step(nest.clone(), Op::Sub, term)?;
    }
    Some(subtracted)
}
