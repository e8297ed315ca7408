use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::cards::{Faces, Hand, HouseRules, Preset, Random, Terms, every_hand};
use crate::coach::Judged;
use crate::expr::Op;
use crate::language::Lang;
use crate::parser::MAX_LENGTH;
use crate::text::ascii_for;

fn under(rules: HouseRules, cards: &[i32]) -> Puzzle {
    Puzzle::of(cards).under(rules)
}

pub(super) fn verdict_name(cards: &[i32], text: &str) -> &'static str {
    Judged::new(&Puzzle::of(cards), text).verdict_name()
}

/// The steps of a solution, in each way that they are printed.
fn printings(expr: &Expr) -> Vec<String> {
    let steps = expr.steps();
    let typeset = [
        Lang::En.steps(expr),
        Lang::Zh.steps(expr),
        steps.iter().join("  "),
        steps.iter().join(" ").replace(" = ", "="),
        steps.iter().join("\n"),
    ];
    let ascii = |text: &String| text.chars().map(|c| ascii_for(c).unwrap_or(c)).collect();
    typeset.iter().map(ascii).chain(typeset.clone()).collect()
}

/// Two solutions can have the same steps, where a result equals a card. Then either will do.
pub(super) fn assert_steps_read_back(puzzle: &Puzzle, most_solutions: usize) {
    let solutions = solve(puzzle);
    for solution in solutions.iter().step_by(solutions.len().div_ceil(most_solutions).max(1)) {
        let steps = Lang::En.steps(&solution.expr);
        for text in printings(&solution.expr) {
            let super::Judgement { verdict, false_step, .. } = judge_in_detail(puzzle, &text);
            assert_eq!(false_step, None, "{text}");
            let Verdict::Correct(answer) = &verdict else { panic!("{text}: {verdict:?}") };
            let is_twin = |other| answer.is_same_as(other) && Lang::En.steps(&other.expr) == steps;
            assert!(
                answer.is_same_as(solution) || solutions.iter().any(is_twin),
                "{text}: {answer}"
            );
        }
    }
}

#[test]
fn the_steps_of_every_solution_of_every_hand_are_that_solution() {
    for hand in every_hand(4, HouseRules::STANDARD) {
        assert_steps_read_back(&Puzzle::standard(hand), usize::MAX);
    }
}

#[test]
fn printed_steps_keep_the_house_rules() {
    for preset in [Preset::School, Preset::Junior, Preset::MakeTen] {
        let Terms { rules, target } = preset.terms();
        for hand in every_hand(4, rules).step_by(3) {
            assert_steps_read_back(&Puzzle { hand, terms: Terms { rules, target } }, usize::MAX);
        }
    }
}

#[test]
fn printed_steps_read_back_for_two_to_seven_cards_and_any_target() {
    let mut random = Random::from_seed("steps");
    for (size, hands) in [(2, 200), (3, 200), (4, 100), (5, 30), (6, 6), (7, 1)] {
        for _ in 0..hands {
            let limit = if size < 7 && random.below(4) == 0 { 101 } else { 14 };
            let cards = (0..size).map(|_| random.below(limit) as i32).collect_vec();
            let target = 1 + random.below(if size < 6 { 30 } else { 2000 }) as u32;
            assert_steps_read_back(&Puzzle::new(&cards, target).unwrap(), 4);
        }
    }
}

#[test]
fn working_is_read_in_every_form() {
    for (cards, text) in [
        (&[2, 3, 6, 10][..], "10-2=8\n6-3=3\r\n8*3=24\n"),
        (&[2, 3, 6, 10], "10-2\n6-3\n8*3"),
        (&[2, 3, 6, 10], "10減2等於8、6減3等於3、8乘3等於24。"),
        (&[2, 3, 6, 10], "10-2=8. 6-3=3. 8*3=24."),
        (&[2, 3, 6, 10], "8=10-2; 3=6-3; 24=8*3;"),
        (&[2, 3, 6, 10], "10-2=8 8(6-3)"),
        (&[2, 3, 6, 10], "10-2=7, 6-3=3, 8*3=25"),
        (&[2, 3, 6, 10], "(10-2)*(6-3)\n=8*3\n=24, I think ✓"),
        (&[2, 6, 8], "6*8=48/2"),
        (&[1, 2, 4, 8], "2-8=-6 -6*4=-24 -24*-1=24"),
        (&[1, 3, 4, 6], "3/4=6/8, 1-0.750=.25, 6/1/4"),
        (&[3, 3, 8, 8], "8/3=8/3 8/3-3=(-1/3) -8/-1/3"),
        (&[0, 24, 100, 100, 100, 100, 100], "100*100*100*100*100=10000000000*0=0+24"),
    ] {
        assert_eq!(verdict_name(cards, text), "correct", "{text}");
    }
}

#[test]
fn working_may_be_written_in_words() {
    for text in [
        "First 10 take away 2 is 8, then 6 minus 3 makes 3, and so 8 TIMES 3 equals 24",
        "10-2=8 and 6-3=3 so 8 multiplied by 3 is equal to 24.",
        "10 plus 2 is 12, then times by 6 to get 72, then divided by 3",
        "10 plus 2 then times 6 and then divide by 3",
        "10+2再×6再÷3",
        "6-3=3\n10-2 then times 3",
        "10times3=30 then take away 6",
        "先算10减2得8，再算6减3得3，最后8乘3等于24。",
        "10加2等于12，再乘6等于72，然后除以3",
    ] {
        let cards: &[i32] = if text.contains("30") { &[3, 6, 10] } else { &[2, 3, 6, 10] };
        let judged = Judged::new(&Puzzle::of(cards), text);
        assert!(judged.right().is_some() && judged.false_step.is_none(), "{text}: {judged:?}");
    }
    // None of these may pass for another sum.
    for text in
        ["2 plus 3, times 6", "subtract 2 from 3 times 6", "2 into 6 times 3", "2 timestable 3+6"]
    {
        assert_eq!(verdict_name(&[2, 3, 6], text), "unreadable", "{text}");
    }
}

#[test]
fn a_list_comma_separates_steps_as_a_comma_does() {
    for text in ["10-2、6-3、8*3", "10-2=8、6-3、8*3", "8=10-2、3=6-3、24=8*3"] {
        assert_eq!(verdict_name(&[2, 3, 6, 10], text), "correct", "{text}");
    }
    assert_eq!(verdict_name(&[2, 6, 8], "6*8=48、48、2=24"), "correct");
    assert_eq!(verdict_name(&[3, 3, 8, 8], "8、3=8、3，3-8、3=1、3，8、(1、3)"), "correct");
    assert_eq!(verdict_name(&[2, 3, 4, 4], "4×4、2×3"), "correct");
    assert_eq!(verdict_name(&[2, 3, 4, 4], "4×4、2×3=6"), "wrong_cards");
    assert_eq!(verdict_name(&[3, 8], "8、8*3"), "wrong_cards");
    let step = |((a, b), op): ((i32, i32), Op)| {
        let value = Value::whole(a.into()).apply(op, Value::whole(b.into()))?;
        Some(([a, b], format!("{a}{}{b}={value}", op.ascii())))
    };
    let pairs = (1..=6).cartesian_product(1..=6);
    let steps = pairs.cartesian_product(Op::ALL).filter_map(step).collect_vec();
    for ((first, one), (second, other)) in steps.iter().cartesian_product(&steps) {
        let puzzle = Puzzle::of(&[*first, *second].concat());
        let [list, plain] =
            ['、', '，'].map(|comma| judge(&puzzle, &format!("{one}{comma}{other}")));
        assert_eq!(list, plain, "{one}、{other}");
    }
}

#[test]
fn a_line_break_may_also_wrap_one_expression() {
    for text in ["(1+2+3)\n*4", "4\n(1+2+3)", "(1+2\n+3)*4\n=\n24", "24\n=1*2*\n3*4"] {
        assert_eq!(verdict_name(&[1, 2, 3, 4], text), "correct", "{text}");
    }
    assert_eq!(verdict_name(&[1, 1, 5, 5], "5*5*1\n-1"), "correct");
    assert_eq!(verdict_name(&[1, 2, 3, 4], "1+2+3\n-4"), "wrong_value");
}

#[test]
fn the_order_of_verdicts_holds_across_steps() {
    for (text, expected) in [
        ("5+5=10, 8*", "unreadable"),
        ("0.5*8=4, 3+3", "unreadable"),
        (",;=", "unreadable"),
        ("3-3=0, 8/0=0", "wrong_cards"),
        ("3-3=0, 8/0=0, 0+8", "division_by_zero"),
        ("8/3=2.67, 3-2.67=0.33, 8/0.33", "wrong_cards"),
        ("3,3,8,8", "wrong_cards"),
        ("3+3+8+8=22, 22+2=24", "wrong_value"),
    ] {
        assert_eq!(verdict_name(&[3, 3, 8, 8], text), expected, "{text}");
    }
}

#[test]
fn a_slip_in_working_names_its_step() {
    let puzzle = Puzzle::of(&[2, 3, 6, 10]);
    for (text, expected) in [
        ("10-2=8, 6-3=4, 8*4=32", "6-3 is 3, not 4. There is no 4 to use. This step can use 8, 3."),
        ("10-2=7*3", "10-2 is 8. There is no 7 to use. This step can use 8, 3, 6."),
        (
            "10-2=6, 6*3=18",
            "10-2 is 8, not 6. Keep going until one number is left. Still to join: 8, 18.",
        ),
        ("10-2=8, 6-2=4", "2 is used up. This step can use 8, 3, 6."),
        ("10+2=12, 12*6=72/4", "There is no 4 to use. This step can use 72, 3."),
        ("10-2=8, 8*3=24", "Use every card once. Still to use: 6."),
        (
            "23+6+10=73/3",
            "23 was not dealt: cards do not join into one number. Still to use: 2, 3.",
        ),
        ("10-2=9", "10-2 is 8, not 9. Use every card once. Still to use: 3, 6."),
    ] {
        assert_eq!(Lang::En.verdict(&puzzle, &Judged::new(&puzzle, text)), expected);
    }
}

#[test]
fn the_first_false_result_is_named() {
    for (text, expected) in [
        ("1+2=5, 3+3=7, 6x4=99", "1+2 is 3, not 5."),
        ("1+2=3 3+3=6 6x4=25", "6x4 is 24, not 25."),
        ("1+2=24, 3+3=6, 6x4=24", "1+2 is 3, not 24."),
        ("1*2*3*4=25", "1*2*3*4 is 24, not 25."),
        ("1*2*3*4=25!", "1*2*3*4 is 24, not 25."),
        ("1*2*3*4=6*4=25 I think", "1*2*3*4 is 24, not 25."),
        ("(1+2+3)*4=7*4=24", "(1+2+3)*4 is 24, not 7*4."),
        ("25=1*2*3*4", "1*2*3*4 is 24, not 25."),
        ("3=1+2; 7=3+3; 24=6*4", "3+3 is 6, not 7."),
        ("1+2+3+4=11", "1+2+3+4 is 10, not 11."),
        ("1/3=0.33, 2*4=8, 8/(1/3)", "0.33 is not exact: keep the fraction 1/3."),
        ("3/2≈1, 4*1", "1 is not exact: keep the fraction 3/2."),
        ("3/2+4=7/2", "3/2+4 is 11/2, not 7/2."),
        ("1+2=3+3=6*4=24", ""),
        ("(1+2+3)*4=6*4=24.0", ""),
        ("1*2*3*4=24 1*2=2", ""),
        ("1*2*3*4=99999999999*99999999999*99999999999", ""),
        ("1+2+3+4=24", ""),
        ("24=1+2+3+4", ""),
        ("1+2+3+4=10+14=24", ""),
        ("1+2=3, 3+3=6, 6+4=24", ""),
    ] {
        let named = Judged::new(&Puzzle::of(&[1, 2, 3, 4]), text).false_step;
        assert_eq!(
            named.map(|it| Lang::En.false_step(&it)).unwrap_or_default(),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_right_answer_with_a_false_step_can_be_made_a_slip() {
    let puzzle = Puzzle::new(&[7, 3], 10).unwrap();
    let judged = Judged::new(&puzzle, "7+3=11");
    assert!(judged.right().is_some());
    assert_eq!(Lang::En.verdict(&puzzle, &judged), "Right: that makes 10. But 7+3 is 10, not 11.");
    let slip = judged.slip_if_false_step();
    assert!(slip.is_slip() && slip.right().is_none() && slip.span() == Some(4..6));
    assert_eq!(Lang::En.verdict(&puzzle, &slip), "Right cards! But 7+3 is 10, not 11.");
    assert_eq!(Lang::Zh.verdict(&puzzle, &slip), "牌用对了！不过 7+3 等于 10，不是 11。");
    for text in ["7+3=10", "7-3=5"] {
        assert!(!Judged::new(&puzzle, text).slip_if_false_step().is_slip(), "{text}");
    }
}

#[test]
fn brackets_are_offered_for_an_answer_that_breaks_a_rule() {
    let puzzle = under(Preset::School.rules(), &[4, 6, 8]);
    let said = Lang::En.verdict(&puzzle, &Judged::new(&puzzle, "8-4x6"));
    assert!(said.ends_with("With brackets it works: (8−4)×6"), "{said}");
}

#[test]
fn a_slip_against_the_rules_names_the_step_and_another_order() {
    let said = |rules, cards: &[i32], text| {
        let puzzle = under(rules, cards);
        let judged = Judged::new(&under(rules, cards), text);
        assert!(judged.is_slip() && judged.right().is_none(), "{text}");
        (Lang::En.verdict(&puzzle, &judged), judged.span().unwrap())
    };
    let school = Preset::School.rules();
    let junior = Preset::Junior.rules();
    let (message, span) = said(school, &[3, 8, 9], "8/3*9");
    assert!(message.starts_with("8÷3 leaves some over") && span == (0..3), "{message}");
    let (_, other) = message.split_once("In another order it works: ").unwrap();
    assert!(Judged::new(&under(school, &[3, 8, 9]), other).right().is_some());
    assert!(said(school, &[3, 3, 8, 8], "8/(3-8/3)").0.ends_with("divide exactly."));
    assert!(said(school, &[3, 9, 9, 9], "3-9+9*9").0.ends_with("the bigger card."));
    assert_eq!(
        said(junior, &[1, 2, 3, 4], "1+2+3=6, 4(6)"),
        ("You can't use × here. Use only + −.".to_owned(), 9..13)
    );
}

#[test]
fn no_message_suggests_what_the_rules_forbid() {
    let junior = under(Preset::Junior.rules(), &[1, 2, 3, 4]);
    for text in ["", "1?", "2^3", "4!", "1.5", "1 2"] {
        for lang in [Lang::En, Lang::Zh] {
            let said = lang.verdict(&junior, &Judged::new(&junior, text));
            assert!(!said.contains(['×', '÷', '除']) && !said.contains("Divide"), "{said}");
        }
    }
    let other_brackets =
        |rules| Judged::new(&under(rules, &[1, 5, 5, 5]), "5*(5-1)/5").other_brackets;
    assert!(other_brackets(HouseRules::STANDARD).is_some_and(|expr| expr.needs_fraction()));
    assert_eq!(other_brackets(Preset::School.rules()), None);
}

#[test]
fn face_cards_count_by_the_rules() {
    let rules = HouseRules { faces: Faces::Ten, ..HouseRules::STANDARD };
    let hand = Hand::new(&[13, 12, 2, 4]).unwrap().counting_faces(rules.faces, |_| true);
    let puzzle = Puzzle::standard(hand).under(rules);
    assert!(Judged::new(&puzzle, "K+4=14, 14*2=28").is_slip());
    assert_eq!(so_far(&puzzle, "K+Q").value, Some(Value::whole(20)));
    let rebracketed = Judged::new(&puzzle, "4/K+2*Q").other_brackets;
    assert_eq!(rebracketed.map(|expr| expr.to_ascii()).as_deref(), Some("(4/10+2)*10"));
}

#[test]
fn the_game_closes_brackets_only_where_that_makes_it_right() {
    let puzzle = Puzzle::of(&[2, 3, 6, 10]);
    for (text, closed) in [
        ("(10-2)*(6-3", "(10-2)*(6-3)"),
        ("6*(10-（2*3 = 24", "6*(10-（2*3)) = 24"),
        ("10-2=8, 8*(6-3。", "10-2=8, 8*(6-3)。"),
    ] {
        let judged = Judged::in_game(&puzzle, text);
        assert!(judged.right().is_some() && Judged::new(&puzzle, text).is_slip(), "{text}");
        assert_eq!(judged.text, closed);
    }
    for text in ["(10-2)*(6+3", "(10-2*(6-3", "(10-2)*(6-", "(10-2)*(6"] {
        assert_eq!(Judged::in_game(&puzzle, text), Judged::new(&puzzle, text));
    }
}

#[test]
fn a_text_that_reads_many_ways_is_followed_in_few() {
    let puzzle = Puzzle::of(&[1, 1, 1, 2, 2, 2, 2]);
    for repeated in ["-1/2,", "1/2=", "-1/2*", "(-1/2) -1/2="] {
        let text: String =
            "1/2,-1/2,1/2,".chars().chain(repeated.chars().cycle()).take(MAX_LENGTH).collect();
        let (likeliest, others) = Working::readings(&puzzle, &text, TextState::Finished);
        assert!(others.len() < working::MAX_READINGS, "{repeated}");
        assert_eq!(likeliest.verdict(Value::ONE).expr(), None);
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(5000))]

    #[test]
    fn whatever_is_judged_uses_each_card_once(
        text in "(-?[0-6](\\.5)?[-+*/](\\(?-?[0-6]\\)?)(=-?[0-6](/[0-3])?)?[,=\n 、]){0,4}[-(1-4/]{0,2}"
    ) {
        let puzzle = Puzzle::new(&[1, 2, 3], 6).unwrap();
        let judged = Judged::in_game(&puzzle, &text);
        prop_assert!(!Lang::Zh.verdict(&puzzle, &judged).is_empty());
        if let Some(expr) = judged.expr() {
            let digits: String = expr.to_ascii().chars().filter(char::is_ascii_digit).sorted().collect();
            prop_assert_eq!(digits, "123");
        }
        let read = so_far(&puzzle, &text);
        let cards = read.operands.iter().chain(&read.spare).map(Expr::card_count).sum::<usize>();
        prop_assert!(read.slip.is_some() || cards == 3);
    }
}
