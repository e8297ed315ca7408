//! Lists of hands. A class's tables are tested in `mark`.

use std::io::Cursor;

use itertools::Itertools;

use super::*;
use crate::cards::{Puzzle, Terms};
use crate::language::Lang;
use crate::tables::test_workbook::{sheet, workbook};
use crate::tables::{Decoding, TableEntry, TableFault, TableNote};

/// Each entry on a line, as `3 3 8 8 > 10 = answer` or its error, and then the notes.
fn read(text: impl AsRef<[u8]>, kind: ListKind) -> (String, Vec<TableNote>) {
    let source = Cursor::new(text.as_ref().to_vec());
    let all = || {
        let mut reader =
            ListReader::open(source, Decoding::guessing(Lang::En), Terms::STANDARD, kind)?;
        let mut entries = Vec::new();
        while reader.read_line()? {
            entries.extend(reader.entry.take());
        }
        Ok::<_, TableFault>((entries, reader.notes.list))
    };
    let (entries, notes) = match all() {
        Ok(found) => found,
        Err(problem) => {
            return (format!("refused: {}", Lang::En.table_fault(&problem)), Vec::new());
        }
    };
    let show = |TableEntry { puzzle, answer, origin }| match puzzle {
        Err(problem) => Lang::En.table_fault(&problem.on_line(origin.line)),
        Ok(Puzzle { hand, terms: Terms { target, .. } }) => {
            let target = if target.get() == 24 { String::new() } else { format!(" > {target}") };
            format!("{hand}{target} = {answer}").trim_end_matches(['=', ' ']).to_owned()
        }
    };
    (entries.into_iter().map(show).join("\n"), notes.into_iter().map(|(_, note)| note).collect())
}

#[track_caller]
fn reads(kind: ListKind, texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(read(text, kind).0, expected, "{text}");
    }
}

#[track_caller]
fn names_the_cause(kind: ListKind, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let (result, _) = read(text, kind);
        assert!(result.contains(cause), "{text}\ngave {result}");
    }
}

#[test]
fn a_number_beside_a_hand_is_never_a_card() {
    let texts = [
        "7,3 3 8 8",
        "7) 3,3,8,8",
        "（7）3 3 8 8",
        "7. 3 3 8 8",
        "7．3 3 8 8",
        "7: 3 3 8 8",
        "Q7: 3 3 8 8",
        "第7题：3、3、8、8",
        "7、3，3，8，8",
        "7;3,3,8,8",
        "7,\"3,3,8,8\"",
        "7 [3, 3, 8, 8]",
        "[3,3,8,8],24",
        "3 3 8 8\t12.5",
        "7,3 3 8 8,(1+2)*8",
        "7,3 3 8 8;hard",
        "| 7 | 3 3 8 8 |",
        "107,3 3 8 8",
    ];
    reads(ListKind::Hands, &texts, "3 3 8 8");
    for text in texts {
        assert!(!read(text, ListKind::Hands).1.is_empty(), "{text} has no note");
    }
    reads(ListKind::Hands, &["1,3 3 8 8\n2,3 8 1", "1) 3 3 8 8\n2) 3 8 1"], "3 3 8 8\n3 8 1");
    assert_eq!(read("1,3 3 8 8\n2,1 5 5 5", ListKind::Hands).1, [TableNote::RowNumbers]);
}

#[test]
fn a_bare_list_is_all_cards_with_a_note_if_it_counts_up() {
    let texts = [
        "3, 3 8 8",
        "3 3, 8 8",
        "(3) (3) (8) (8)",
        "[3][3][8][8]",
        "{3, 3, 8, 8}",
        "3.0 3 8 8",
        "[[3,3,8,8]]",
    ];
    reads(ListKind::Hands, &texts, "3 3 8 8");
    reads(ListKind::Hands, &["A,A,K,Q", "a a k q", "A,1,K,Q"], "1 1 13 12");
    assert!(matches!(read("3,,8,1", ListKind::Hands).1[..], [TableNote::EmptyCell(_)]));
    let counting = read("1,3,3,8,8\n2,1,5,5,5\n3,1,2,3,4\n4,6,6,6,6", ListKind::Hands);
    assert_eq!((&counting.0[..9], counting.1), ("1 3 3 8 8", vec![TableNote::CountsUp]));
    assert_eq!(read("1 3 3 8\n1 5 5 5\n3 1 2 3", ListKind::Hands).1, []);
}

#[test]
fn a_header_says_which_cells_are_cards() {
    let texts = [
        "#,Hand\n#1,3 3 8 8",
        "Rank,Puzzles,AMT (s),Solved rate\n1,3 3 8 8,4.4,99.20%",
        "Card 4,Card 3,Card 2,Card 1,Id\n8,8,3,3,17",
        "序号，第一张，第二张，第三张，第四张\n1，3，3，8，8",
        "No a b c d\n1  3 3 8 8",
        "No Hand\n1 3 3 8 8",
        "Hand\n3,3,8,8",
        "Week 3,Hands\n3,3,8,8",
        "Level,Easy\n3,3,8,8",
        "No,Question\n1,Make 24: 3 3 8 8",
        "No,a,b,c,d\n1,3,3,8,8\nTotal,3,3,8,8",
        "No,Hand,Kind,Set\n1,3 3 8 8,puzzle,week",
        "No,Hand\n1,3,3,8,8",
        "No,Hand,,,,Score\n1,3,3,8,8,5",
        "No, Hand, Note\n1, \"3, 3, 8, 8\", \"two\nlines, 5\"",
        "Question,Cards\n12,3 3 8 8",
        "Hand,n1,n2,n3,n4,n5\n12,3,3,8,8,",
        "No,Exercise,Seconds\n1,3 3 8 8,12",
        "\"Mean\ntime\",Hand\n12,3 3 8 8",
        "```\n| No | Hand |\n|---|:--|\n| 1 | 3 3 8 8 |\n```",
        "Name,Date,Score\n3,3,8,8",
        "A,B,C,D\n3,3,8,8 # hard, they say\nA,B,C,D",
    ];
    reads(ListKind::Hands, &texts, "3 3 8 8");
    reads(
        ListKind::Hands,
        &["target,nums\n98.0,[44, 19, 35]", "{\"nums\":[44,\"19\",35],\"Target\":98}"],
        "44 19 35 > 98",
    );
    let misspelt = read("Card 1,Card 2,Card 3,Crad 4\n3,3,8,8", ListKind::Hands).1;
    assert_eq!(misspelt, [TableNote::IgnoredColumns(vec!["Crad 4".into()])]);
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    names_the_cause(
        ListKind::Hands,
        &[
            ("3 3 8 8,1 5 5 5", "more than one hand"),
            ("[\"3 3 8\", \"1 5 5\"]", "more than one hand"),
            ("id,p,q,r,s\n1,3,3,8,8", "does not say where the cards are"),
            ("a,b,c,d\n1,3,3,8,8", "5 cells, and the table 4 columns"),
            ("a,b,c,d\n3,3,8,", "Card 4 is empty"),
            ("a,b,c,d\n3,3 5,8,8", "Card 2 is empty, or is more"),
            ("Hand,Target\n3 3 8 8,n/a", "\"n/a\" is not a target"),
            ("Hand,Target,Goal\n3 3 8 8,1,2", "\"Target\" and \"Goal\""),
            ("No,Hand\n1,", "cell for the hand is empty"),
            ("{\"cards\":[3,null,8,8]}", "Card 2 is empty"),
            ("{\"cards\":[3,3,8,8]", "not JSON"),
            ("{\"target\":10}", "no \"cards\""),
            ("[[3,3,8],[1,5,5]]", "refused: This is one JSON array"),
            ("[\n{\"cards\":[3,3,8,8]}\n]", "refused: This is one JSON array"),
            ("PK\x03\x04\x14\0", "refused: This is not an .xlsx workbook"),
        ],
    );
}

#[test]
fn a_second_header_starts_a_new_list() {
    let joined = "Hand,Target\n1 1 5 8,10\nTarget;Cards\n36;6 6\n#,Hand\n7,3 8";
    reads(ListKind::Hands, &[joined], "1 1 5 8 > 10\n6 6 > 36\n3 8");
}

#[test]
fn check_takes_the_very_next_cell_as_the_answer() {
    let texts =
        ["3 3 8 8\t8*3\tgood", "7\t3 3 8 8\t8*3", "7) 3 3 8 8\t8*3 # easy", "3\t3\t8\t8\t\"8*3\""];
    reads(ListKind::AnswerLines, &texts, "3 3 8 8 = 8*3");
    reads(ListKind::AnswerLines, &["6 4\t6*4 #+99"], "6 4 = 6*4 #+99");
    names_the_cause(
        ListKind::AnswerLines,
        &[("Name,Hand,Answer", "use make24 mark"), ("{\"cards\":[4,6]}", "no \"answer\"")],
    );
}

#[test]
fn a_workbook_gives_the_first_sheet_that_has_hands() {
    let cover = sheet("Week 3\nDo not edit", &[]);
    let pivot = sheet("Level|Count\n1|12\n2|8", &[]);
    for hands in [
        sheet("No|Hand\n1|3 3 8 8", &[]),
        sheet("Homework\n3|3|8|8", &["B1:E1"]),
        sheet("Hand||||Note\n3|3|8|8|hard, 5", &["B1:E1"]),
        sheet("Hand\n3,3,8,8|||7", &[]),
    ] {
        let book = workbook(&[("Cover", &cover), ("Pivot", &pivot), ("Hands", &hands)]);
        assert_eq!(read(book, ListKind::Hands).0, "3 3 8 8", "{hands}");
    }
    let answers = workbook(&[("Cover", &cover), ("Mon", &sheet("3|3|8|8|=8/(3-8/3)\n4 6", &[]))]);
    assert_eq!(read(answers, ListKind::AnswerLines).0, "3 3 8 8 = 8/(3-8/3)\n4 6");
}

#[test]
fn a_file_that_is_no_table_is_refused_with_its_cause() {
    names_the_cause(
        ListKind::Hands,
        &[
            ("\n<!DOCTYPE html>\n<td>3 3 8 8</td>", "refused: This is a web page"),
            ("3\0 \08\0", "--encoding utf-16le"),
            ("Hand,Target\n3/8/2012,24", "turned this hand into the date"),
            ("a,b,c,d\n3,4,(6),10", "negative number as (6)"),
        ],
    );
}

#[test]
fn a_negative_card_keeps_its_minus_and_is_no_row_number() {
    let texts = [
        "-3 4 -6 10",
        "-3,4,-6,10",
        "-3\t4\t-6\t10",
        "(-3) 4 (−6) 10",
        "(-3)(+4)(-6)(+10)",
        "-3, 4 -6 10",
        "7) -3 4 -6 10",
        "7.-3 4 -6 10",
        "7,-3 4 -6 10",
        "第7题：－3、4、－6、10",
        "Week 3\n－3、4、－6、10",
        "No,a,b,c,d\n1,-3,4,-6.0,10",
        "No,Question\n1,\"Use -3, 4, -6 and 10\"",
        "{\"cards\":[-3,4,\"-6\",10]}",
    ];
    reads(ListKind::Hands, &texts, "-3 4 -6 10");
    reads(ListKind::AnswerLines, &["-3\t4\t-6\t10\t4*6", "7\t-3 4 -6 10\t4*6"], "-3 4 -6 10 = 4*6");
    reads(ListKind::Hands, &["-3,4 6 10 2", "-3\t4 6 10 2", "(-3) 4 6 10 2"], "-3 4 6 10 2");
    names_the_cause(
        ListKind::Hands,
        &[("- 3 3 8 8", "is not a card"), ("4 6\n3-3-8-8", "is not a card"), ("3388", "\"3388\"")],
    );
}
