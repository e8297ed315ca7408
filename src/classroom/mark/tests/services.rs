//! What a spreadsheet or a quiz does to an answer is never the pupil's mistake.

use super::{read_with, reads};

fn answer_to(hand: &str, cell: &str) -> String {
    let cell = cell.replace('"', "\"\"");
    read_with("", format!("Name,Hand,Answer\nAva,[{hand}],\"{cell}\"")).0
}

#[test]
fn an_answer_that_the_file_lost_is_left_unmarked_with_its_cause() {
    let dates = "3-Jul|Jul-03|03-juil.|03. Jul|3-июл|Jul 3, 2026|03.lip|3-Tem|07월 03일|7月3日|2026年7月3日|7/3/2026|07/03/26|\
                 12/11/26|03.07.2026|3.7.|2026/7/3|2026-07-03 00:00:00|8/4/02|7:03|7:03:00 AM|46206";
    let pictures = "<p><img src=\"a.png\"></p>|<p>2<sup>3</sup></p>|<p><s>7+3</s> 7-3</p>|\
                    https://example.org/a.jpg|Attachments: a.jpg (1 MB)|\\frac{7}{3}";
    for (cells, cause) in [
        (dates, "into a date"),
        ("#NAME?|#DIV/0!|#N/A|#名称?|Err:509", "for a formula"),
        ("7?3|7 ? 3|?7-3?|7\u{fffd}3", "signs were lost"),
        (pictures, "not plain text"),
        ("part 1: 7; part 2: 3", "several blanks"),
    ] {
        for cell in cells.split('|') {
            let read = answer_to("7 3", cell);
            assert!(
                read.starts_with("line 2: The answer") && read.contains(cause),
                "{cell}: {read}"
            );
        }
    }
    for cell in [
        "7-3",
        "7/3",
        "7:3",
        "8-4-2",
        "12/6/2",
        "24.00",
        "6/0.05",
        "7-3=4?",
        "maybe 7-3",
        "3 marks",
    ] {
        assert_eq!(answer_to("7 3", cell), format!("Ava: 7 3 = {cell}"));
    }
}

#[test]
fn the_result_of_a_formula_in_a_sheet_to_fill_in_is_left_unmarked() {
    let sheet = |answer| format!("Name,No,Hand,Target,Answer\nAva,1,[1 5 5],24,{answer}");
    assert!(read_with("", sheet("24")).0.contains("keeps only the result"));
    assert_eq!(read_with("", sheet("'24")).0, "Ava: 1 5 5 = 24");
    assert_eq!(read_with("", sheet("23")).0, "Ava: 1 5 5 = 23");
    let (form, notes) = read_with("", "Name,Make 24: 1 5 5\nAva,24\nBo,5*5-1");
    assert!(form.starts_with("Ava: 1 5 5 = 24") && notes.contains("only the target"), "{notes}");
}

#[test]
fn a_lost_answer_loses_neither_its_column_nor_the_name_beside_it() {
    let named_once = read_with("", "Name,Hand,Answer\nBo,4 6,4*6\nAva,7 3,3-Jul\n,4 5,4+5").0;
    assert!(named_once.starts_with("Bo: 4 6 = 4*6\nAva: 4 5 = 4+5\nline 3: "), "{named_once}");
    assert!(read_with("", "Name,3 8 1\nAva,#NAME?").0.contains("for a formula"));
    assert!(answer_to("1 1", "??").contains("were lost"));
    let all_lost = read_with("", "Name,Use 7 and 3 to make 4,Make 9: 4 5\nAva,3-Jul,4+5").0;
    assert!(all_lost.starts_with("Ava: 4 5 → 9 = 4+5\nline 2: "), "{all_lost}");
}

#[test]
fn what_a_quiz_puts_around_an_answer_is_taken_off() {
    for (cell, answer) in [
        ("<p>4+6</p>", "4+6"),
        (
            "<link href=\"a?b&c\"><div><span style=\"x\">4&nbsp;&times; <b>6</b></span></div>",
            "4 × 6",
        ),
        ("<p>4&#215;6=24</p>\n<p>so<br>24</p>", "4×6=24\nso\n24"),
        ("4 &divide; 6", "4 ÷ 6"),
        ("<p>&nbsp;</p>", ""),
        ("part 1: 4*6", "4*6"),
        ("part 1: ", ""),
        ("part 1: ; part 2: 4*6", "4*6"),
        ("Teil 1: 4+6=10; 4*6", "4+6=10; 4*6"),
        ("4\\times\\left(6\\right)", "4×(6)"),
        ("4*6=24\\, yes", "4*6=24, yes"),
    ] {
        assert_eq!(answer_to("4 6", cell), format!("Ava: 4 6 = {answer}"));
    }
    assert_eq!(answer_to("4 6 8", "part 1: 8-4=4; part 2: 4x6=24"), "Ava: 4 6 8 = 8-4=4\n4x6=24");
}

#[test]
fn a_question_that_a_pupil_was_not_set_is_no_blank() {
    let tables = [
        "name,id,1: Make 24: 3 8 1,1.0,2: Make 24: 4 6 1,1.0\nAva,71,3*8,1.0,,\nBo,72,,,,0.0",
        "name,attempt,Make 24: 3 8 1,1,Make 24: 4 6 1,1\nAva,1,3*8,1,,\nBo,1,,,,0",
        "姓名,用3、8、1算24点,用4、6、1算24点\nAva,3*8,(跳过)\nBo,(跳过),",
        "Name,Question 1,Response 1,Question 2,Response 2\nAva,3 8 1,3*8,'-,'-\nBo,-,-,4 6 1,",
    ];
    reads(&tables, "Ava: 3 8 1 = 3*8\nBo: 4 6 1 = ");
    // A teacher's own column of marks is not Canvas's.
    reads(&["Name,3 8 1,1\nAva,3*8,1\nBo,,"], "Ava: 3 8 1 = 3*8\nBo: 3 8 1 = ");
}

#[test]
fn a_row_of_subheadings_is_no_pupil() {
    let table = "Name,3 8 1,,4 6 1,\n,Answer,Mark,Answer,Mark\nAva,3*8,1,4*6,1";
    reads(&[table], "Ava: 3 8 1 = 3*8\nAva: 4 6 1 = 4*6");
}

#[test]
fn a_dash_that_is_no_minus_is_not_read_as_one() {
    for heading in [
        "Q1 - 2 5 8 9",
        "Q1-2 5 8 9",
        "Make 24 — 2 5 8 9",
        "Make 24:- 2 5 8 9",
        "算24点——2、5、8、9",
        "1 - 2 5 8 9",
        "Questions 1-5: 2 5 8 9",
        "2 5 8 9 - make 24",
        "The 24-point game (cards 1-10): 2 5 8 9",
        "Make 24: 2 5 8 9 - 2 points",
    ] {
        reads(&[&format!("Name,{heading}\nAva,2+5+8+9")], "Ava: 2 5 8 9 = 2+5+8+9");
    }
    for heading in
        ["1-2 5 8 9", "Hand-2 5 8 9", "Use - 2 5 8 9", "Q1 − 2 5 8 9", "2 5 8 9 1-2 marks"]
    {
        let read = read_with("", format!("Name,{heading}\nAva,2+5+8+9")).0;
        assert!(read.contains("may or may not be a minus"), "{heading}: {read}");
    }
}

#[test]
fn a_cards_minus_is_never_dropped() {
    let hands = [
        "Use -3, 4, -6 and 10 to make 24",
        "Make 24: −3 4 −6 10",
        "Make 24 with (-3), 4, (−6), 10",
        "Use -3, +4, -6, +10",
        "Use negative 3, 4, minus 6 and 10",
        "用－3、4、－6、10算24点",
        "用负3、4、负6、10算24点",
        "Make 24 - -3 4 -6 10",
        "1. -3, 4, -6, 10",
        "[-3 4 -6 10]",
        "-3 4 -6 10",
        "(-3) 4 (-6) 10",
    ];
    for hand in hands {
        let tables = [
            format!("Name,\"{hand}\"\nAva,4*(-3)"),
            format!("Name,Hand,Answer\nAva,\"{hand}\",4*(-3)"),
        ];
        for table in tables {
            assert_eq!(read_with("", &table).0, "Ava: -3 4 -6 10 = 4*(-3)", "{table}");
        }
    }
    for table in [
        "Name,a,b,c,d,Answer\nAva,-3,-2,-6,-1,4*(-3)",
        "Name,-3 -2 -6 -1\nAva,4*(-3)",
        "Name,Hand,Answer\nAva,-3 -2 -6 -1,4*(-3)",
        "Name,Hand,Answer\nAva,'-3 -2 -6 -1,4*(-3)",
        "{\"name\":\"Ava\",\"cards\":[-3,-2,-6,-1],\"answer\":\"4*(-3)\"}",
    ] {
        assert_eq!(read_with("", table).0, "Ava: -3 -2 -6 -1 = 4*(-3)", "{table}");
    }
    assert!(read_with("", "Name,Hand,Answer\nAva,3388,1").0.contains("\"3388\""));
}
