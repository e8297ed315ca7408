//! The core of an expression: its canonical form, which ignores order, grouping, signs and idle
//! parts such as `×1` or `+9−9`. Two solutions are the same when their cores are equal.
//! `docs/solutions.md` gives the rules.

use arrayvec::ArrayVec;

use super::{Chain, Expr, Op, Value};
use crate::cards::{Card, MAX_CARD, MAX_CARDS};

/// A tree packed into one number, so that cores copy, compare and hash without allocating.
///
/// From the top byte down: a card is its size. A chain is a header, and then its members in
/// sorted order. The header is `SUM_BASE` or `PRODUCT_BASE` plus the number of bytes that follow.
/// The top bit of a member's first byte says that it is subtracted or divided by. Seven cards take
/// 13 bytes at most, and the rest are 0. `(10−2)×3` is:
///
/// ```text
/// 112+4      3    100+2   10   128+2
/// product    3    sum     10   minus 2
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Core(u128);

const TOP_BYTE: u32 = u128::BITS - 8;
const INVERSE: u128 = 1 << (u128::BITS - 1);
/// Header bytes are above `MAX_CARD`, so that they cannot be mistaken for cards.
const SUM_BASE: u8 = MAX_CARD as u8;
/// A chain has at most 12 bytes after its header.
const PRODUCT_BASE: u8 = SUM_BASE + 12;

/// A term of a sum, or a factor of a product.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ChainMember {
    pub core: Core,
    /// Never negative: `(3−6)×2` has the member `6−3`, and the chain around it takes the sign.
    pub value: Value,
    /// Subtracted, or divided by.
    pub inverse: bool,
}

type Members = ArrayVec<ChainMember, MAX_CARDS>;

impl ChainMember {
    fn packed(&self) -> u128 {
        self.core.0 | if self.inverse { INVERSE } else { 0 }
    }
}

impl Core {
    pub const fn card(card: Card) -> Self {
        Self((card.unsigned_abs() as u128) << TOP_BYTE)
    }

    /// The core of a whole chain that is worth `value`, from the cores of all its members.
    pub fn of_chain(chain: Chain, value: Value, members: &[ChainMember]) -> Self {
        if value.is_zero() {
            return Self::card(0);
        }
        if chain == Chain::Product && value.is_one() {
            return Self::card(1);
        }
        // Fast path: two members, neither of which has to be flattened into this chain.
        if let [a, b] = members
            && a.core.chain() != Some(chain)
            && b.core.chain() != Some(chain)
        {
            match (chain.is_idle(a.value), chain.is_idle(b.value)) {
                (false, false) if a.packed() <= b.packed() => return Self::pack(chain, members),
                (false, false) => return Self::pack(chain, &[*b, *a]),
                (false, true) if !a.inverse => return a.core,
                (true, false) if !b.inverse => return b.core,
                _ => {}
            }
        }
        let mut kept = Members::new();
        for member in members.iter().filter(|member| !chain.is_idle(member.value)) {
            // Flatten a member whose core is this kind of chain, such as `(2+3)×1` in a sum.
            if member.core.chain() == Some(chain) {
                let joining = member.core.members();
                kept.extend(
                    joining.map(|m| ChainMember { inverse: m.inverse != member.inverse, ..m }),
                );
            } else {
                kept.push(*member);
            }
        }
        kept.sort_unstable_by_key(ChainMember::packed);
        drop_idle_group(chain, &mut kept);
        match kept.as_slice() {
            [only] if !only.inverse => only.core,
            _ => Self::pack(chain, &kept),
        }
    }

    fn pack(chain: Chain, members: &[ChainMember]) -> Self {
        let mut body = 0;
        let mut length = 0;
        for member in members {
            body |= member.packed() >> (8 * (1 + length));
            length += member.core.bytes();
        }
        let base = if chain == Chain::Sum { SUM_BASE } else { PRODUCT_BASE };
        Self(u128::from(base + length) << TOP_BYTE | body)
    }

    fn top_byte(self) -> u8 {
        (self.0 >> TOP_BYTE) as u8
    }

    fn chain(self) -> Option<Chain> {
        match self.top_byte() {
            ..=SUM_BASE => None,
            byte if byte <= PRODUCT_BASE => Some(Chain::Sum),
            _ => Some(Chain::Product),
        }
    }

    fn bytes(self) -> u8 {
        match self.chain() {
            None => 1,
            Some(Chain::Sum) => 1 + self.top_byte() - SUM_BASE,
            Some(Chain::Product) => 1 + self.top_byte() - PRODUCT_BASE,
        }
    }

    fn members(self) -> impl Iterator<Item = ChainMember> {
        let mut body = self.0 << 8;
        let mut bytes_left = self.bytes() - 1;
        std::iter::from_fn(move || {
            (bytes_left > 0).then(|| {
                let inverse = body & INVERSE != 0;
                let bytes = Self(body & !INVERSE).bytes();
                let core = Self(body & !INVERSE & !(u128::MAX >> (8 * bytes)));
                body <<= 8 * bytes;
                bytes_left -= bytes;
                ChainMember { core, value: core.value(), inverse }
            })
        })
    }

    fn value(self) -> Value {
        match self.chain() {
            None => Value::card(self.top_byte() as Card),
            Some(chain) => self.members().fold(chain.idle(), |total, m| joined(chain, total, &m)),
        }
    }

    /// The core written as an expression, to show what two answers have in common.
    pub fn to_expr(self) -> Option<Expr> {
        let Some(chain) = self.chain() else { return Some(Expr::Card(self.top_byte() as Card)) };
        let mut members = self.members().peekable();
        let first = match members.next_if(|member| !member.inverse) {
            Some(member) => member.core.to_expr()?,
            None => Expr::Card(1),
        };
        members.try_fold(first, |left, m| Expr::step(left, chain.op(m.inverse), m.core.to_expr()?))
    }
}

/// Applies `member` to `total`. It never divides by 0: a product with a factor 0 has the core `0`.
fn joined(chain: Chain, total: Value, member: &ChainMember) -> Value {
    total.apply(chain.op(member.inverse), member.value).unwrap_or(total)
}

/// Drops the largest group of members that are idle together, such as `+7 −7` or `+1 +2 −3`.
///
/// Of two groups of equal size, the one with later members is dropped. `members` is sorted, so the
/// result does not depend on the order in which they were written.
fn drop_idle_group(chain: Chain, members: &mut Members) {
    // No single member is idle, and nor is the whole chain, so a group can be only if the chain has
    // three members or more. One of them must also lower the total.
    let raises = |member: &ChainMember| (member.value > chain.idle()) != member.inverse;
    if members.len() < 3 || members.iter().all(raises) {
        return;
    }
    // The total of every subset, indexed by bit mask: `totals[0b101]` is for the first and third
    // members. Each member doubles the list.
    let mut totals = ArrayVec::<Value, { 1 << MAX_CARDS }>::new();
    totals.push(chain.idle());
    let mut best = 0_usize;
    for member in members.iter() {
        for smaller in 0..totals.len() {
            let group = totals.len();
            let total = joined(chain, totals[smaller], member);
            if chain.is_idle(total) && group.count_ones() >= best.count_ones() {
                best = group;
            }
            totals.push(total);
        }
    }
    for place in (0..members.len()).rev().filter(|place| best >> place & 1 == 1) {
        members.remove(place);
    }
}

impl Expr {
    pub fn core(&self) -> Core {
        match self {
            Self::Card(card) => Core::card(*card),
            Self::Minus(inner) => inner.core(),
            Self::Step(step) => {
                let chain = step.op.chain();
                let mut members = Members::new();
                let is_below_zero = chain == Chain::Sum && step.value.is_negative();
                self.gather(chain, is_below_zero, &mut members);
                Core::of_chain(chain, step.value.abs(), &members)
            }
        }
    }

    fn gather(&self, chain: Chain, inverse: bool, members: &mut Members) {
        // Adding a negative term is subtracting. A negative factor only changes the product's sign.
        let signed = |negative: bool| inverse != (negative && chain == Chain::Sum);
        match self {
            Self::Minus(inner) => inner.gather(chain, signed(true), members),
            Self::Step(step) if step.op.chain() == chain => {
                step.left.gather(chain, inverse, members);
                step.right.gather(chain, inverse != step.op.is_inverse(), members);
            }
            _ => members.push(ChainMember {
                core: self.core(),
                value: self.value().abs(),
                inverse: signed(self.value().is_negative()),
            }),
        }
    }

    /// How many cards play no part in the core. A part worth 0 or 1 counts as one card.
    pub fn idle_cards(&self) -> usize {
        fn cards(core: Core) -> usize {
            core.members().map(|member| cards(member.core)).sum::<usize>().max(1)
        }
        self.card_count() - cards(self.core())
    }

    /// Whether it has a leading minus, or a subtraction that goes below zero.
    pub fn has_negative_part(&self) -> bool {
        match self {
            Self::Card(_) => false,
            Self::Minus(_) => true,
            Self::Step(step) => {
                (step.op == Op::Sub && step.value.is_negative())
                    || step.left.has_negative_part()
                    || step.right.has_negative_part()
            }
        }
    }
}
