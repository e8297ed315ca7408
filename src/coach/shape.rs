//! The shape of an answer as it is written: its idle steps, and the members of its chains.

use itertools::Itertools;

use crate::expr::{Chain, Expr, Step, Value};

/// A step that changes nothing, such as `24×1` or `0+24`.
pub(super) struct Idle<'a> {
    /// The operand whose value is the result.
    pub kept: &'a Expr,
    /// The operand that is worth 0 or 1.
    pub spare: &'a Expr,
}

impl<'a> Idle<'a> {
    pub fn of(step: &'a Step) -> Option<Self> {
        let idle = step.op.chain().idle();
        let swapped = (!step.op.is_inverse()).then_some((&step.right, &step.left));
        let readings = [(&step.left, &step.right)].into_iter().chain(swapped);
        let idle_readings = readings.filter(|(_, spare)| spare.value() == idle);
        // In 1×(9−8) it is the lone 1 that is spare.
        let (kept, spare) = idle_readings.min_by_key(|(_, spare)| spare.card_count())?;
        Some(Self { kept, spare })
    }
}

/// Strips the outer idle steps: `4×6×(8−7)` gives `4×6`.
pub(super) fn past_idle_steps(expr: &Expr) -> &Expr {
    match expr {
        Expr::Step(step) => Idle::of(step).map_or(expr, |idle| past_idle_steps(idle.kept)),
        Expr::Card(_) | Expr::Minus(_) => expr,
    }
}

/// The outermost step that is not idle, ignoring any negation.
pub(crate) fn deciding_step(expr: &Expr) -> Option<&Step> {
    match past_idle_steps(expr) {
        Expr::Card(_) => None,
        Expr::Minus(inner) => deciding_step(inner),
        Expr::Step(step) => Some(step),
    }
}

/// A term of a sum, or a factor of a product.
#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub expr: &'a Expr,
    /// Subtracted, or divided by.
    pub inverse: bool,
}

impl Operand<'_> {
    /// Flattens `expr` as a `chain`, without idle members: `5×6−(2+4)×1` gives 30, −2 and −4.
    pub fn all(chain: Chain, expr: &Expr) -> Vec<Operand<'_>> {
        let inverted =
            |expr| Self::all(chain, expr).into_iter().map(|m| Operand { inverse: !m.inverse, ..m });
        match past_idle_steps(expr) {
            Expr::Minus(inner) if chain == Chain::Sum => inverted(inner).collect(),
            Expr::Step(step) if step.op.chain() == chain => {
                let mut members = Self::all(chain, &step.left);
                match step.op.is_inverse() {
                    true => members.extend(inverted(&step.right)),
                    false => members.extend(Self::all(chain, &step.right)),
                }
                members
            }
            expr if expr.value() == chain.idle() => Vec::new(),
            expr => vec![Operand { expr, inverse: false }],
        }
    }

    /// The sum or the product of `members`. `None` is a division by zero.
    pub fn total(chain: Chain, members: &[Self]) -> Option<Value> {
        let join = |total: Value, m: &Self| total.apply(chain.op(m.inverse), m.expr.value());
        members.iter().try_fold(chain.idle(), join)
    }
}

/// Cards that are only there to be used up, as they come to 0 in a sum or 1 in a product.
pub(super) struct Spare<'a> {
    pub chain: Chain,
    /// One part, as in `×(8−7)`, or several members of the chain, as in `+2+3−5`.
    pub parts: Vec<&'a Expr>,
    /// The parts are all added or all subtracted, as in `+8+(−8)`, so only a `+` can join them.
    pub needs_plus: bool,
}

impl<'a> Spare<'a> {
    /// Every such group in `expr`. A dealt 0 or 1 alone is not one, since nothing has to be made.
    pub fn all(expr: &'a Expr) -> Vec<Self> {
        match expr {
            Expr::Card(_) => Vec::new(),
            Expr::Minus(inner) => Self::all(inner),
            Expr::Step(step) => {
                let chain = step.op.chain();
                let here = match Idle::of(step) {
                    Some(Idle { spare, .. }) => deciding_step(spare).map(|_| Self {
                        chain,
                        parts: vec![spare],
                        needs_plus: false,
                    }),
                    None => Self::smallest_group(chain, expr),
                };
                let mut spares = Self::all(&step.left);
                spares.extend(Self::all(&step.right));
                spares.extend(here);
                spares
            }
        }
    }

    fn smallest_group(chain: Chain, expr: &'a Expr) -> Option<Self> {
        let members = Operand::all(chain, expr);
        let mut groups =
            (2..members.len()).flat_map(|size| members.iter().copied().combinations(size));
        let group = groups.find(|group| Operand::total(chain, group) == Some(chain.idle()))?;
        let needs_plus =
            chain == Chain::Sum && group.iter().map(|member| member.inverse).all_equal();
        Some(Self { chain, parts: group.iter().map(|member| member.expr).collect(), needs_plus })
    }

    /// The two numbers of equal size that cancel, as in `+9−9`, `×(9÷9)` or `+6+(−6)`.
    pub fn pair(&self) -> Option<[Value; 2]> {
        let operands = |step: &Step| [step.left.value(), step.right.value()];
        let cancels = |step: &&Step| {
            let [left, right] = operands(step);
            step.op.chain().is_idle(step.value)
                && left.abs() == right.abs()
                && Idle::of(step).is_none()
        };
        match self.parts[..] {
            [part] => part.steps().into_iter().find(cancels).map(operands),
            [one, other] => Some([one.value(), other.value()]),
            _ => None,
        }
    }
}

/// Whether two steps do the same to the same numbers, as `3×8` and `8×3` do.
pub(super) fn is_same_step(one: &Step, other: &Step) -> bool {
    let has = |side: &Expr| [&other.left, &other.right].map(Expr::value).contains(&side.value());
    one.op == other.op && one.value == other.value && has(&one.left) && has(&one.right)
}
