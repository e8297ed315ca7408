use num_rational::Ratio;
use proptest::prelude::*;

use super::*;
use crate::cards::Random;
use crate::parser::parse;

fn read(text: &str) -> Expr {
    parse(text).unwrap().evaluate().unwrap().unwrap()
}

/// Up to seven cards. Small ones are common, so that parts often cancel.
fn any_expr() -> impl Strategy<Value = Expr> {
    let cards = prop::collection::vec(prop_oneof![4 => 0..=4_i8, 1 => 0..=100_i8], 1..=7);
    (cards, any::<u64>()).prop_filter_map("divides by zero", |(cards, seed)| {
        let mut random = Random::from_seed(&seed.to_string());
        let mut piles: Vec<Expr> = cards.into_iter().map(Expr::Card).collect();
        while piles.len() > 1 {
            let left = piles.swap_remove(random.below(piles.len()));
            let right = piles.swap_remove(random.below(piles.len()));
            let right = if random.below(8) == 0 { right.minus() } else { right };
            let step = Expr::step(left, Op::ALL[random.below(4)], right)?;
            piles.push(if random.below(8) == 0 { step.minus() } else { step });
        }
        piles.pop()
    })
}

/// The same chains, with their members in a new order and grouping.
fn regrouped(expr: &Expr, random: &mut Random) -> Expr {
    fn members(expr: &Expr, chain: Chain, inverse: bool) -> Vec<(Expr, bool)> {
        match expr {
            Expr::Step(s) if s.op.chain() == chain => {
                let right = members(&s.right, chain, inverse != s.op.is_inverse());
                [members(&s.left, chain, inverse), right].concat()
            }
            _ => vec![(expr.clone(), inverse)],
        }
    }
    let chain = match expr {
        Expr::Card(_) => return expr.clone(),
        Expr::Minus(inner) => return regrouped(inner, random).minus(),
        Expr::Step(step) => step.op.chain(),
    };
    let mut pile = members(expr, chain, false);
    pile.iter_mut().for_each(|(member, _)| *member = regrouped(member, random));
    while pile.len() > 1 {
        let (left, left_inverse) = pile.swap_remove(random.below(pile.len()));
        let (right, right_inverse) = pile.swap_remove(random.below(pile.len()));
        // a ÷ (b ÷ c) is a ÷ b × c, unless c is 0. Some member must also stay on the near side.
        let keeps_near_side = !left_inverse || right_inverse || pile.iter().any(|m| !m.1);
        let step = Expr::step(left.clone(), chain.op(left_inverse != right_inverse), right.clone());
        match step.filter(|_| keeps_near_side) {
            Some(step) => pile.push((step, left_inverse)),
            None => pile.extend([(left, left_inverse), (right, right_inverse)]),
        }
    }
    pile.remove(0).0
}

fn by_num_rational(expr: &Expr) -> Ratio<i128> {
    match expr {
        Expr::Card(card) => Ratio::from(i128::from(*card)),
        Expr::Minus(inner) => -by_num_rational(inner),
        Expr::Step(step) => {
            let left = by_num_rational(&step.left);
            let right = by_num_rational(&step.right);
            match step.op {
                Op::Add => left + right,
                Op::Sub => left - right,
                Op::Mul => left * right,
                Op::Div => left / right,
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(5000))]

    #[test]
    fn printing_then_parsing_gives_the_same_tree(expr in any_expr()) {
        prop_assert_eq!(&read(&expr.to_string()), &expr);
        prop_assert_eq!(&read(&expr.to_ascii()), &expr);
    }

    #[test]
    fn values_agree_with_num_rational(expr in any_expr()) {
        prop_assert_eq!(expr.value().to_string(), by_num_rational(&expr).to_string());
    }

    #[test]
    fn regrouping_or_reordering_never_changes_the_core(expr in any_expr(), seed: u64) {
        let other = regrouped(&expr, &mut Random::from_seed(&seed.to_string()));
        prop_assert_eq!(other.value(), expr.value());
        prop_assert_eq!(other.value().fingerprint(), expr.value().fingerprint());
        prop_assert_eq!(other.core(), expr.core(), "{} and {}", expr, other);
    }

    #[test]
    fn a_core_keeps_the_value_and_is_its_own_core(expr in any_expr()) {
        let core = expr.core().to_expr().unwrap();
        prop_assert_eq!(core.value(), expr.value().abs());
        prop_assert_eq!(core.core(), expr.core());
    }
}

#[test]
fn cores_follow_the_rules() {
    for (text, core) in [
        ("4*3*2/1", "2*3*4"),
        ("(3-6)*(2-10)", "(6-3)*(10-2)"),
        ("(3+9-9)*8", "3*8"),
        ("3*8*9/9", "3*8"),
        ("5*5-3/3", "5*5-1"),
        ("4*6+(5-5)*7", "4*6"),
        ("(13+12)*1-1", "12+13-1"),
        ("4*6+1+2-3", "4*6"),
        ("4*6*2*3/6", "4*6"),
        ("21+1+2+3-3", "3+21"),
        ("2*3+6-6+18", "6+18"),
    ] {
        assert_eq!(read(text).core().to_expr().unwrap().to_ascii(), core, "{text}");
    }
    assert_ne!(read("12*8/(2+2)").core(), read("12*8/(2*2)").core());
    assert_ne!(read("(5+1)*(5-1)").core(), read("5*5-1*1").core());
}

#[test]
fn steps_are_worked_in_exact_fractions() {
    let steps = |text| read(text).steps().iter().map(|step| step.to_string()).collect::<Vec<_>>();
    assert_eq!(steps("8/(3-8/3)"), ["8÷3 = 8/3", "3−8/3 = 1/3", "8÷(1/3) = 24"]);
    assert_eq!(steps("(2-8)*-4"), ["2−8 = −6", "(−6)×(−4) = 24"]);
}
