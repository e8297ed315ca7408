use proptest::prelude::*;

use super::*;
use crate::cards::Puzzle;
use crate::judge::{Verdict, judge};

/// The fault, and the characters that it points at.
fn fault(text: &str) -> (Fault, String) {
    let error = parse(text).unwrap_err();
    (error.fault, text.chars().take(error.span.end).skip(error.span.start).collect())
}

fn is_sound_start(text: &str) -> bool {
    let is_sound = |clauses: &Vec<Clause>| clauses.iter().all(|clause| clause.error.is_none());
    Clause::cut(text, &Puzzle::of(&[4, 6]), TextState::BeingTyped)
        .is_ok_and(|cuts| cuts.iter().any(is_sound))
}

fn is_right(text: &str) -> bool {
    matches!(judge(&Puzzle::of(&[4, 6, 7, 12]), text), Verdict::Correct(_))
}

#[test]
fn each_fault_points_at_its_spot() {
    for (text, expected, spot) in [
        ("", Fault::Empty, ""),
        ("1+hello", Fault::Stray, "hello"),
        ("6除2", Fault::DividesEitherWay, "除"),
        ("2^3", Fault::Power, "^"),
        ("2**3", Fault::Power, "**"),
        ("2²", Fault::Power, "²"),
        ("4！", Fault::Factorial, "！"),
        ("2*1.5", Fault::Decimal, "1.5"),
        ("2*。5", Fault::Decimal, "。5"),
        ("2*【(1+2)*3", Fault::Unclosed, "【"),
        ("1+2）*3", Fault::Unopened, "）"),
        ("2*( )", Fault::EmptyBrackets, "( )"),
        ("1+*2", Fault::NothingBefore, "*"),
        ("--2", Fault::NothingBefore, "-"),
        ("(1+)*2", Fault::NothingAfter, "+"),
        ("1*2 4", Fault::MissingSign, "2 4"),
        ("12/1(8-2)", Fault::TwoReadings, "1("),
        ("12/(8-2)3", Fault::TwoReadings, ")3"),
    ] {
        assert_eq!(fault(text), (expected, spot.to_owned()), "{text}");
    }
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert!(parse(&nested(MAX_DEPTH)).is_ok());
    assert_eq!(fault(&nested(MAX_DEPTH + 1)).0, Fault::TooDeep);
    assert!(parse(&format!("{:　<MAX_LENGTH$}", 1)).is_ok());
    assert_eq!(fault(&format!("{:　<MAX_LENGTH$} ", 1)).0, Fault::TooLong);
}

#[test]
fn every_full_width_character_reads_as_its_narrow_twin() {
    for narrow in '!'..='~' {
        let wide = char::from_u32(narrow as u32 + 0xfee0).unwrap();
        for pattern in ["_", "1_2", "_1)", "(1_", "1+2_"] {
            let read = |c: char| parse(&pattern.replace('_', &c.to_string())).map(|r| r.pieces);
            assert_eq!(read(wide), read(narrow), "{wide}");
        }
    }
}

#[test]
fn every_spelling_of_a_sign_is_read() {
    for dash in ["‐", "‑", "‒", "–", "—", "―", "−", "﹣", "－", "➖", "——", "减"]
    {
        assert!(is_right(&format!("6*(7{dash}12/4)")), "{dash}");
    }
    for times in ["x", "X", "ｘ", "×", "·", "⋅", "•", "∗", "✕", "✖\u{fe0f}", "乘", "乘以", ""]
    {
        assert!(is_right(&format!("6{times}(7-12/4)")), "{times}");
    }
    for over in ["÷", ":", "：", "／", "∕", "⁄", "、", "➗", "除以"] {
        assert!(is_right(&format!("6*(7-Q{over}4)")), "{over}");
    }
}

#[test]
fn an_answer_may_be_written_as_it_is_said_in_chinese() {
    let pieces = |text| parse(text).unwrap().pieces;
    assert_eq!(pieces("1加上2减去3减掉4乘上5除以6"), pieces("1+2-3-4*5/6"));
    assert_eq!(pieces("1加2減3減去4減掉5乘6"), pieces("1+2-3-4-5*6"));
    assert!(is_right("12除以4等于3，7減3等於4，6乘4等於24"));
}

#[test]
fn what_cannot_be_seen_changes_nothing() {
    for unseen in ['\u{ad}', '\u{200b}', '\u{200d}', '\u{200e}', '\u{202c}', '\u{2060}', '\u{feff}']
    {
        let text: String = "6*(7-12/4)".chars().flat_map(|c| [unseen, c]).collect();
        assert!(is_right(&text), "{unseen:?}");
    }
}

#[test]
fn a_claimed_result_is_set_aside() {
    for text in
        ["6*(7-12/4)=24。", "=6*(7-12/4)", "25=6*(7-12/4)", "6*(7-12/4)=-73/3", "24=6*(7-12/4)=24"]
    {
        assert!(is_right(text), "{text}");
    }
}

#[test]
fn a_start_may_stop_anywhere_but_not_go_wrong() {
    for start in ["", "(", "8/(3-", "8/(3-8", "2*-", "24="] {
        assert!(is_sound_start(start), "{start}");
    }
    for start in ["8/)", "8**", "8 3", "(8-3))"] {
        assert!(!is_sound_start(start), "{start}");
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(5000))]

    #[test]
    fn no_text_panics_and_every_span_lies_within_it(
        text in prop_oneof![any::<String>(), "[-0-4+*/()=. xQ（）—乘以\u{200b}]{0,16}"]
    ) {
        let span = judge(&Puzzle::of(&[1, 2, 3, 4]), &text).span().unwrap_or_default();
        prop_assert!(span.start <= span.end && span.end <= text.chars().count());
        prop_assert!(parse(&text).is_err() || is_sound_start(&text));
        prop_assert!(read_hand(&text).is_err() || text.chars().count() > 2);
    }
}
