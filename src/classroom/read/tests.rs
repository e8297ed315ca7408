use std::io::Cursor;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::cards::Terms;
use crate::language::Lang;

/// Each entry on a line, as `Ava: 3 3 8 8 > 10 = answer` or its error, and then the notes.
fn read(text: impl AsRef<[u8]>, wanted: Wanted) -> (String, Vec<Note>) {
    let source = Cursor::new(text.as_ref().to_vec());
    let all = || {
        let mut table = Reader::open(source, None, Terms::STANDARD, wanted)?;
        while table.read_line()? {}
        Ok::<_, Problem>(table.found)
    };
    let Found { entries, notes, .. } = match all() {
        Ok(found) => found,
        Err(problem) => return (format!("refused: {problem}"), Vec::new()),
    };
    let show = |Entry { puzzle, source }| match puzzle {
        Err(problem) => Lang::En.error(&source.locate(problem)),
        Ok(Puzzle { hand, terms: Terms { target, .. } }) => {
            let target = if target.get() == 24 { String::new() } else { format!(" > {target}") };
            let Source { pupil, answer, .. } = source;
            format!("{pupil}: {hand}{target} = {answer}").trim_matches([':', '=', ' ']).to_owned()
        }
    };
    (entries.into_iter().map(show).join("\n"), notes.into_iter().map(|(_, note)| note).collect())
}

#[track_caller]
fn reads(wanted: Wanted, texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(read(text, wanted).0, expected, "{text}");
    }
}

#[track_caller]
fn names_the_cause(wanted: Wanted, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let (result, _) = read(text, wanted);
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
    reads(Wanted::Hands, &texts, "3 3 8 8");
    for text in texts {
        assert!(!read(text, Wanted::Hands).1.is_empty(), "{text} has no note");
    }
    reads(Wanted::Hands, &["1,3 3 8 8\n2,3 8 1", "1) 3 3 8 8\n2) 3 8 1"], "3 3 8 8\n3 8 1");
    assert_eq!(read("1,3 3 8 8\n2,1 5 5 5", Wanted::Hands).1, [Note::RowNumbers]);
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
    reads(Wanted::Hands, &texts, "3 3 8 8");
    reads(Wanted::Hands, &["A,A,K,Q", "a a k q", "A,1,K,Q"], "1 1 13 12");
    assert!(matches!(read("3,,8,1", Wanted::Hands).1[..], [Note::EmptyCell(_)]));
    let counting = read("1,3,3,8,8\n2,1,5,5,5\n3,1,2,3,4\n4,6,6,6,6", Wanted::Hands);
    assert_eq!((&counting.0[..9], counting.1), ("1 3 3 8 8", vec![Note::CountsUp]));
    assert_eq!(read("1 3 3 8\n1 5 5 5\n3 1 2 3", Wanted::Hands).1, []);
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
    reads(Wanted::Hands, &texts, "3 3 8 8");
    reads(
        Wanted::Hands,
        &["target,nums\n98.0,[44, 19, 35]", "{\"nums\":[44,\"19\",35],\"Target\":98}"],
        "44 19 35 > 98",
    );
    let misspelt = read("Card 1,Card 2,Card 3,Crad 4\n3,3,8,8", Wanted::Hands).1;
    assert_eq!(misspelt, [Note::IgnoredColumns(vec!["Crad 4".into()])]);
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    names_the_cause(
        Wanted::Hands,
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
            ("PK\x03\x04\x14\0", "refused: This is a workbook"),
        ],
    );
}

#[test]
fn a_class_may_be_laid_out_in_many_ways() {
    let texts = [
        "Class 3B,2026\nAnswer,Model answer,Hand,Student\n'-1+25,4*6,3 3 8 8, Ava  Li ",
        "First name\tLast name\tCards\tSolution\nAva\tLi\t3,3,8,8\t-1+25",
        "Email,What is your name?,\"Use 3, 3, 8 and 8 to make 24\"\na@example.org,Ava Li,-1+25",
        "序号,1、您的姓名：,2、用3、3、8、8算24点\n1,Ava Li,-1+25",
        "Name;Q1: 3,3,8,8 (2 points);Q1: 3,3,8,8 [Score]\nAva Li;-1+25;0",
        "Name,Make 24 3 3 8 8\nAva Li,-1+25",
        "1,Ava Li,3 3 8 8,-1+25,",
        "{\"name\":\"Ava Li\",\"cards\":\"3 3 8 8\",\"answer\":\"-1+25\"}",
    ];
    reads(Wanted::Class, &texts, "Ava Li: 3 3 8 8 = -1+25");
    for heading in
        ["2. Make 10: 1 1 5 8", "1 1 5 8 = 10", "第2题 1 1 5 8 凑成10", "Target: 10 (1 1 5 8)"]
    {
        reads(Wanted::Class, &[&format!("Name,{heading}\nAva,x")], "Ava: 1 1 5 8 > 10 = x");
    }
}

#[test]
fn no_answer_is_lost_or_cut_short_in_silence() {
    let stray_quote = "Name,Hand,Answer\nAva,4 6,\"4*6\nBen,4 6,4*6\nCy,4 6,\"6*4\"\nDi,4 6,4*6";
    names_the_cause(
        Wanted::Class,
        &[
            ("Name,Hand,Answer\nAva,1 2 3 4,1+2=3, 3+3=6, 6*4", "5 cells"),
            ("Name,1 2 3 4,4 6 1\nAva,1+2=3, 3+3=6, 6*4,4*6*1", "5 cells"),
            (stray_quote, "line 2: A quotation mark opens here"),
            (stray_quote, "line 4. Close it or take it out.\nDi: 4 6"),
            ("Name,Hand,Answer\nAva,4 6,\"4*6\nBen,4 6,4*6", "from here to line 3"),
            ("Name,Hand,Answer,Response\nAva,4 6,4*6,", "mean the same"),
            ("Name,Can 1 1 5 8 give 10?\nAva,x", "does not tell its cards"),
            ("Name,Question 6 3 3 8 8\nAva,x", "does not tell its cards"),
            ("Name,H1,A1,H2,A2\nAva,3 3 8 8,1,1 5 5 5,2\nBen,,,,", "refused: No header"),
            ("Name,Q1,Q2\nAva,4*6,3*8", "refused: No header"),
            ("Ava,3 3 8 8,,8/(3-8/3)", "refused: No header"),
            ("Name,Hand,Answer\n", "refused: There is no row"),
        ],
    );
}

#[test]
fn check_takes_the_very_next_cell_as_the_answer() {
    let texts =
        ["3 3 8 8\t8*3\tgood", "7\t3 3 8 8\t8*3", "7) 3 3 8 8\t8*3 # easy", "3\t3\t8\t8\t\"8*3\""];
    reads(Wanted::AnswerLines, &texts, "3 3 8 8 = 8*3");
    reads(Wanted::AnswerLines, &["6 4\t6*4 #+99"], "6 4 = 6*4 #+99");
    names_the_cause(
        Wanted::AnswerLines,
        &[("Name,Hand,Answer", "use make24 mark"), ("{\"cards\":[4,6]}", "no \"answer\"")],
    );
}

#[test]
fn the_encoding_is_guessed_once_however_late_it_shows() {
    let ascii = "Ben,4 6,4*6\n".repeat(9000);
    let text = format!("Name,Hand,Answer\n{ascii}小明,3 3 8 8,8÷（3-8÷3）\n郑伟,4 6,4*6");
    // In GBK, the last row alone is also valid UTF-8.
    let (result, _) = read(encoding_rs::GBK.encode(&text).0, Wanted::Class);
    assert!(result.ends_with("小明: 3 3 8 8 = 8÷（3-8÷3）\n郑伟: 4 6 = 4*6"));
}

proptest! {
    #![proptest_config(crate::seeded_cases(64))]

    #[test]
    fn whatever_csv_writes_is_read_back(
        answers in prop::collection::vec("[1x]([0-9,;\t\"\n#×（|]{0,12}[1x])?", 1..5),
        separator in prop::sample::select(&b",;\t|"[..]),
        order in Just([0, 1, 2, 3]).prop_shuffle(),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        let rows = answers.iter().map(|answer| ["7", "Li, Ava", "3,3,8,8", answer]);
        for row in [["No", "Name", "Hand", "Answer"]].into_iter().chain(rows) {
            writer.write_record(order.map(|column| row[column])).unwrap();
        }
        let expected = answers.iter().map(|answer| format!("Li, Ava: 3 3 8 8 = {answer}")).join("\n");
        prop_assert_eq!(read(writer.into_inner().unwrap(), Wanted::Class).0, expected);
    }
}
