//! Which pupils, hands and answers are read from a class's table.

mod services;
mod workbooks;

use std::io::Cursor;

use clap::Parser;
use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::text::hand_and_target;

#[derive(Parser)]
struct Flags {
    #[arg(long)]
    name_column: Vec<String>,
    #[arg(long)]
    id_column: Vec<String>,
    #[arg(long)]
    hand_column: Vec<String>,
    #[arg(long)]
    answer_column: Vec<String>,
    #[arg(long)]
    skip_column: Vec<String>,
    #[arg(long)]
    cards: Option<usize>,
    #[arg(long)]
    tab: Option<String>,
}

/// A line for each answer, as `Ana: 3 3 8 8 = answer`, and for each error; and then the notes.
fn read_with(flags: &str, file: impl AsRef<[u8]>) -> (String, String) {
    let flags = Flags::parse_from(shlex::split(&format!("mark {flags}")).unwrap());
    let picks = Picks {
        name_columns: flags.name_column,
        id_columns: flags.id_column,
        hand_columns: flags.hand_column,
        answer_columns: flags.answer_column,
        skip_columns: flags.skip_column,
        cards: flags.cards,
    };
    let decoding = Decoding { encoding: None, tab: flags.tab.as_deref(), lang: Lang::En };
    let options = MarkOptions { decoding, terms: Terms::STANDARD, picks: &picks };
    let mut class = Class::default();
    let result = class.add(Cursor::new(file.as_ref().to_vec()), Path::new("-"), options);
    let notes = class.remarks(Lang::En).join("\n");
    if let Err(problem) = result {
        return (format!("refused: {}", Lang::En.table_fault(&problem)), notes);
    }
    let names = class.names(Lang::En);
    let answers = class.marked.iter().map(|Marked { pupil, mark, .. }| {
        let hand = hand_and_target(&mark.puzzle).replace('−', "-");
        format!("{}: {hand} = {}", names[*pupil], mark.judged.text)
    });
    (answers.chain(class.errors(Lang::En)).join("\n"), notes)
}

#[track_caller]
fn reads(tables: &[&str], expected: &str) {
    for table in tables {
        assert_eq!(read_with("", table).0, expected, "{table}");
    }
}

#[track_caller]
fn pupils(table: &str, expected: &[&str]) {
    let answers = read_with("", table).0;
    let names = answers.lines().map(|line| line.split_once(": ").unwrap().0);
    assert_eq!(names.collect_vec(), expected, "{table}");
}

const ANA: &str = "Ana Oak: 3 3 8 8 = 8/(3-8/3)";

#[test]
fn the_exports_of_five_services_are_read() {
    let exports = [
        // Google Forms, as a quiz.
        "Timestamp,Username,Total score,Your name,Your name [MarkScore],Your name [Feedback],\
         Make 24: 3 3 8 8,Make 24: 3 3 8 8 [MarkScore],Make 24: 3 3 8 8 [Feedback]\n\
         2026/03/02 9:14:05 AM GMT,a@example.org,1.00 / 1,Ana Oak,-- / 0,Hi,8/(3-8/3),1.00 / 1,Or 8*3",
        // Microsoft Forms.
        "ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,Last modified time,\
         Type your name here,Points - Type your name here,Feedback - Type your name here,\
         \"Use 3, 3, 8 and 8 to make 24\",\"Points - Use 3, 3, 8 and 8 to make 24\",\
         \"Feedback - Use 3, 3, 8 and 8 to make 24\"\n\
         1,3/2/26 9:14:05,3/2/26 9:16:40,anonymous,,1,,,Ana Oak,0,,8/(3-8/3),1,",
        // 问卷星.
        "序号,提交答卷时间,所用时间,来源,来源详情,来自IP,总分,1、您的姓名：,2、家长姓名,3、3、3、8、8算24点（5分）\n\
         1,2026/3/2 9:14:05,35秒,微信,N/A,192.0.2.1(广东-深圳),5,Ana Oak,家长甲,8/(3-8/3)",
        // Moodle, with a question that is no hand.
        "First name,Last name,Email address,Status,Started,Completed,Duration,Grade/10.00,\
         Question 1,Response 1,Right answer 1,Question 2,Response 2,Right answer 2\n\
         Ana,Oak,a@example.org,Finished,2 March 2026  9:14 AM,2 March 2026  9:16 AM,2 mins 3 secs,5.00,\
         What is 3 + 4?,7,7,\"Use 3, 3, 8, 8 to get 24.\",8/(3-8/3),8/(3-(8/3))",
        // Canvas.
        "name,id,sis_id,section,section_id,submitted,attempt,\"7712001: Make 24 with 3, 3, 8, 8\",1.0,\
         n correct,n incorrect,score\n\
         Ana Oak,4411,S17,Maths 3B,90,2026-03-02 09:14:05 UTC,1,8/(3-8/3),1.0,1,0,1.0",
    ];
    reads(&exports, ANA);
    assert!(exports.iter().all(|export| read_with("", export).1.lines().count() == 1));
}

#[test]
fn a_class_may_be_laid_out_in_many_ways() {
    let tables = [
        "Class 3B,2026\nAnswer,Model answer,Hand,Student\n'8/(3-8/3),4*6,3 3 8 8, Ana  Oak ",
        "Class 3B,2/3/26\nName,Ms Li\nName,Hand,Answer\nAna Oak,3 3 8 8,8/(3-8/3)\nTotal,1,1",
        "Name\tSurname\tCards\tSolution\nAna\tOak\t3,3,8,8\t8/(3-8/3)",
        "Name,a,b,c,d,Answer\nAna Oak,3,3,8,8,8/(3-8/3)",
        "Name;Q1: 3,3,8,8 (2 points);Q1: 3,3,8,8 [Puntuación]\nAna Oak;8/(3-8/3);0",
        "Name,Make 24 3 3 8 8\nAna Oak,8/(3-8/3)",
        "Name,3 3 8 8 24点\nAna Oak,8/(3-8/3)",
        "Name,1、3、3、8、8\nAna Oak,8/(3-8/3)",
        "Name,\"1, 3, 3, 8, 8\"\nAna Oak,8/(3-8/3)",
        "Name,1、24点：3、3、8、8\nAna Oak,8/(3-8/3)",
        "Name,\"Question 1\n3 3 8 8\"\nAna Oak,8/(3-8/3)",
        "Name,Q1\n,3 3 8 8\nAna Oak,8/(3-8/3)",
        "Schüler;Aufgabe;Lösung\nAna Oak;3 3 8 8;8/(3-8/3)",
        "Who are you?,3 3 8 8\nAna Oak,8/(3-8/3)",
        "1,Ana Oak,3 3 8 8,8/(3-8/3),",
        "| Name | Hand | Answer |\n|---|---|---|\n| Ana Oak | 3 3 8 8 | 8/(3-8/3) |",
        "{\"name\":\"Ana Oak\",\"cards\":\"3 3 8 8\",\"answer\":\"8/(3-8/3)\"}",
    ];
    reads(&tables, ANA);
    for heading in
        ["2. Make 10: 1 1 5 8", "1 1 5 8 = 10", "第2题 1 1 5 8 凑成10", "Target: 10 (1 1 5 8)"]
    {
        reads(&[&format!("Name,{heading}\nAva,1+1")], "Ava: 1 1 5 8 → 10 = 1+1");
    }
    reads(&["Name,1、2、3、4、5\nAva,1+2+3+4+5"], "Ava: 1 2 3 4 5 = 1+2+3+4+5");
}

#[test]
fn the_cells_decide_what_the_headings_leave_open() {
    let tables = [
        "Name,Student name,3 3 8 8\n,Ana Oak,8/(3-8/3)",
        "Name,Your name,3 3 8 8\nAna Oak,Ana,8/(3-8/3)",
        "Student,Teacher's name,Name,3 3 8 8\n17,Ms Li,Ana Oak,8/(3-8/3)",
        "Name,\"Rate it: 1, 2, 3, 4 or 5\",3 3 8 8\nAna Oak,4,8/(3-8/3)",
        "Name,3 3 8 8,How did you do 3 3 8 8?\nAna Oak,8/(3-8/3),I tried 3 and 8 first but it was hard",
        "Name,3 3 8 8,How did you do 3 3 8 8?\nAna Oak,8/(3-8/3),I knew that 8 x 3 = 24",
        "Name,3 3 8 8,Any comments on 3 3 8 8?\nAna Oak,8/(3-8/3),",
        "Name,\"Which year are you in? (3, 4, 5)\",3 3 8 8\nAna Oak,,8/(3-8/3)",
        "Name,How long did 3 3 8 8 take?,3 3 8 8\nAna Oak,2-3 minutes,8/(3-8/3)",
        "Name,Hand,Answer,Working\nAna Oak,3 3 8 8,24,8/(3-8/3)",
        "Name,Question,Cards,Answer\nAna Oak,7,3 3 8 8,8/(3-8/3)",
        "Marca temporal,Nombre,3 3 8 8\n2/3/2026 9:14 a. m.,Ana Oak,8/(3-8/3)",
        "Horodateur,Nom,3 3 8 8\n2 mars 2026,Ana Oak,8/(3-8/3)",
        "Name\t3 3 8 8\nAna Oak\t8/(3-8/3)\t\tWell done",
    ];
    reads(&tables, ANA);
    reads(&["Name,3 8 1\nAva,3 times 8 times 1"], "Ava: 3 8 1 = 3 times 8 times 1");
    // A hand that nobody could do is still a hand.
    reads(&["Name,3 8 1,3 3 8 8\nAva,3*8*1,idk"], "Ava: 3 8 1 = 3*8*1\nAva: 3 3 8 8 = idk");
    reads(&["Name,Hand,Answer\nAva,3 8 1,24"], "Ava: 3 8 1 = 24");
    let given_up = format!("Name,3 8 1\nAva,3*8*1{}", "\nBo,no clue".repeat(9));
    pupils(&given_up, &[&["Ava"][..], &["Bo"; 9]].concat());
    pupils("Name,3 8 1,Another way for 3 8 1\nAva,3*8*1,3*8/1\nBo,3*8*1,", &["Ava", "Ava", "Bo"]);
    for typed in ["Your name", "Name2"] {
        pupils(&format!("Name,{typed},3 8 1\nRoom 4,Ava,3*8\nRoom 4,Bo,"), &["Ava", "Bo"]);
    }
}

#[test]
fn each_answer_goes_with_its_own_hand() {
    let tables = [
        "Name,H1,A1,H2,A2\nAva,3 8 1,3*8,4 6 1,4*6",
        "Name,Hand,Answer,Hand,Answer\nAva,3 8 1,3*8,4 6 1,4*6",
        "Name,题目1,题目2,答案2,答案1\nAva,3 8 1,4 6 1,4*6,3*8",
        "Name,\"Make 24.\n3, 8, 1\",\"Make 24.\n4, 6, 1\"\nAva,3*8,4*6",
        "Name,3 8 1\nAva,3*8\nName,4 6 1\nAva,4*6",
        "Name,3 8 1\nAva,3*8\n\n题目;答案;姓名\n4 6 1;4*6;Ava",
        "Monday\nName,3 8 1\nAva,3*8\n,\nTuesday,\nName,4 6 1\nAva,4*6",
        "Name,Hand,Answer\nAva,3 8 1,3*8\nWeek 2,,\nName,Hand,Answer\nAva,4 6 1,4*6",
        "Who,3 8 1\nAva,3*8\nWho,4 6 1\nAva,4*6",
    ];
    reads(&tables, "Ava: 3 8 1 = 3*8\nAva: 4 6 1 = 4*6");
    let one_not_set = "Name,Hand 1,Answer 1,Hand 2,Answer 2\nAva,4 6,4*6,,\nBen,,,3 8,";
    let not_attempted = format!("{one_not_set}\nCy,-,-,-,-");
    reads(&[one_not_set, &not_attempted], "Ava: 4 6 = 4*6\nBen: 3 8 = ");
}

#[test]
fn two_readings_are_refused_and_the_flag_that_is_named_settles_them() {
    for (table, flag) in [
        ("Name,3 3 8 8 24\nAna Oak,8/(3-8/3)", "--cards 4"),
        ("Name,24 3 3 8 8\nAna Oak,8/(3-8/3)", "--cards 4"),
        ("Name,Question 6 3 3 8 8\nAna Oak,8/(3-8/3)", "--cards 4"),
        ("Name,Hand,Answer,Response\nAna Oak,3 3 8 8,3*8,8/(3-8/3)", "--answer-column response"),
        ("Name,Hand,Answer,Solution\nAna Oak,3 3 8 8,See right,8/(3-8/3)", "--answer-column D"),
        ("Name,Hand,Cards,Answer\nAna Oak,1 2 3 4,3 3 8 8,8/(3-8/3)", "--hand-column C"),
        ("Name,Response 1\nAna Oak,8/(3-8/3)", "--answer-column 'B=3 3 8 8'"),
    ] {
        let refusal = read_with("", table).0;
        assert!(
            refusal.starts_with("refused") && refusal.contains(flag.split(' ').next().unwrap()),
            "{refusal}"
        );
        assert_eq!(read_with(flag, table).0, ANA, "{table}");
    }
    let ten = "Name,1 1 5 8 10\nAva,8/(1-1/5)";
    assert!(read_with("", ten).0.contains("--cards"));
    assert_eq!(read_with("--cards 4", ten).0, "Ava: 1 1 5 8 → 10 = 8/(1-1/5)");
    assert_eq!(read_with("--cards 5", "Name,1 2 3 4 24\nAva,24*1").0, "Ava: 1 2 3 4 24 = 24*1");
}

#[test]
fn what_was_read_is_said_and_each_choice_can_be_overruled() {
    let table = "Seat,Name,Nick,Year? 3 4 5,3 8 1,Bonus\n1,Ava,Al,4,3*8,4*6\n2,Ava,Al,5,8*3,6*4";
    let said = read_with("", table).1;
    let expected = "Names: B \"Name\". Hands: E [3 8 1]. Left out: A \"Seat\", C \"Nick\", D \"Year? 3 4 5\", F \"Bonus\".";
    assert!(said.contains(expected) && said.contains("F \"Bonus\" looks like answers"), "{said}");
    let flags = "--name-column nick --id-column A --skip-column E --answer-column 'Bonus=4 6' --answer-column D";
    assert_eq!(
        read_with(flags, table).0,
        "Al (1): 3 4 5 = 4\nAl (1): 4 6 = 4*6\nAl (2): 3 4 5 = 5\nAl (2): 4 6 = 6*4"
    );
    assert!(read_with("--name-column Nmae", table).0.contains("no column \"Nmae\""));
}

#[test]
fn no_answer_is_lost_or_cut_short_in_silence() {
    let stray_quote = "Name,Hand,Answer\nAva,4 6,\"4*6\nBen,4 6,4*6\nCy,4 6,\"6*4\"\nDi,4 6,4*6";
    for (table, cause) in [
        ("Name,Hand,Answer\nAva,1 2 3 4,1+2=3, 3+3=6, 6*4", "5 cells"),
        ("Name,1 2 3 4,4 6 1\nAva,1+2=3, 3+3=6, 6*4,4*6*1", "5 cells"),
        (stray_quote, "Di: 4 6 = 4*6\nline 2: A quotation mark opens here"),
        ("Name,Hand,Answer\nAva,4 6,\"4*6\nBen,4 6,4*6", "from here to line 3"),
        ("Name,Can 1 1 5 8 give 10?\nAva,1+1", "does not tell its cards"),
        ("Name,3 8 1\nAva,3*8\nName,Q1,Q2\nBen,4*6,3*8", "refused: line 3: Column B \"Q1\""),
        ("Name,3 8 1\nAva,1\nBen,0", "No column holds answers"),
        ("Name,Hand,Answer\n", "refused: There is no row"),
    ] {
        let result = read_with("", table).0;
        assert!(result.contains(cause), "{table}\ngave {result}");
    }
}

#[test]
fn namesakes_are_told_apart_by_an_email_a_number_or_a_class() {
    pupils("Name,Email,3 8 1\nAna,a@x,3*8\nAna,b@x,\nBo,c@x,", &["Ana (a@x)", "Ana (b@x)", "Bo"]);
    pupils(
        "1、姓名,2、你的班级,3 8 1\n王芳,一班,3*8\n王 芳,二班,",
        &["王芳 (一班)", "王 芳 (二班)"],
    );
    pupils("name,id,Class,3 8 1\nAna,41,3B,3*8\nAna,7,3B,", &["Ana (41)", "Ana (7)"]);
    pupils(
        "No,Name,Hand,Answer\n1,Ana,4 6,\n1,Ana,3 8,\n2,Ana,4 6,",
        &["Ana (1)", "Ana (1)", "Ana (2)"],
    );
    pupils("First name,Last initial,3 8 1\nAna,B,3*8\nAna,C,", &["Ana B", "Ana C"]);
    pupils("Number,Name,3 8 1\n7,Ana,3*8\n19,Ana,", &["Ana (7)", "Ana (19)"]);
    pupils("Name,Adresse,3 8 1\nAna,a@x,3*8\nAna,b@x,", &["Ana (a@x)", "Ana (b@x)"]);
    // These number the rows or the questions, not the pupils.
    pupils("ID,Name,3 8 1\n1,Ana,3*8\n2,Ana,", &["Ana", "Ana"]);
    pupils("Name,No,Hand,Answer\nAna,1,4 6,\nAna,2,3 8,", &["Ana", "Ana"]);
    pupils("Name,Class,Hand,Answer\nAna,3B,4 6,\nana,3 b,3 8,\nAna,,2 12,", &["Ana"; 3]);
}

#[test]
fn a_row_that_fits_two_namesakes_goes_to_neither_in_any_order_of_files() {
    let files =
        ["Name,Email,3 8 1\nAna,a@x,3*8", "Name,Class,4 6 1\nAna,3A,", "Name,Class,4 6 1\nAna,3B,"];
    let options = MarkOptions::usual(Terms::STANDARD, Lang::En);
    for files in files.into_iter().permutations(3) {
        let mut class = Class::default();
        for file in files {
            class.add(Cursor::new(file), Path::new("-"), options).unwrap();
        }
        let names = class.names(Lang::En);
        let pupils = class.marked.iter().map(|marked| &names[marked.pupil]).sorted().collect_vec();
        assert_eq!(pupils, ["Ana (3A)", "Ana (3B)", "Ana (a@x)"]);
        assert!(class.notes.iter().any(|it| it.note == TableNote::WhichNamesake("Ana".into())));
    }
}

#[test]
fn nameless_rows_of_a_form_are_not_one_pupil() {
    let apart = ["(no name, line 2)", "(no name, line 3)"];
    pupils("Timestamp,3 8 1\n9:00,3*8\n9:01,", &apart);
    pupils("Timestamp,Hand,Answer\n9:00,4 6,4*6\n9:01,3 8,", &apart);
    pupils("Name,Hand,Answer\n,4 6,4*6\n,4 6,", &apart);
    pupils("Name,3 8 1\nAna,3*8\n,8*3", &["Ana", "(no name)"]);
    pupils("Name,Hand,Answer\nStudent,3 8 1,\nBo,4 6,", &["Student", "Bo"]);
    pupils("Hand,Answer\n4 6,4*6\n4 6,", &["(no name)"; 2]);

    let lost = "Name,3 8 1\n??,3*8\n??,";
    pupils(lost, &["?? (line 2)", "?? (line 3)"]);
    assert!(read_with("", lost).1.contains("CSV UTF-8"));
}

#[test]
fn the_encoding_is_guessed_once_however_late_it_shows() {
    let ascii = format!("# {}\n", "-".repeat(98)).repeat(900);
    let text = format!("Name,Hand,Answer\n{ascii}小明,3 3 8 8,8÷（3-8÷3）\n郑伟,4 6,4*6");
    // In GBK, the last row alone is also valid UTF-8.
    let (result, notes) = read_with("", encoding_rs::GBK.encode(&text).0);
    assert_eq!(result, "小明: 3 3 8 8 = 8÷（3-8÷3）\n郑伟: 4 6 = 4*6");
    assert!(notes.contains("taken to be GBK"));
}

proptest! {
    #![proptest_config(crate::seeded_cases(64))]

    #[test]
    fn whatever_csv_writes_is_read_back(
        answers in prop::collection::vec("[1x]([0-9,;\t\"\n#×（|]{0,12}[1x])?", 1..5),
        separator in prop::sample::select(&b",;\t|"[..]),
        order in Just([0, 1, 2, 3]).prop_shuffle(),
    ) {
        let mut writer = ::csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        let rows = answers.iter().map(|answer| ["7", "Li, Ava", "3,3,8,8", answer]);
        for row in [["No", "Name", "Hand", "Answer"]].into_iter().chain(rows) {
            writer.write_record(order.map(|column| row[column])).unwrap();
        }
        let expected = answers.iter().map(|answer| format!("Li, Ava: 3 3 8 8 = {answer}")).join("\n");
        prop_assert_eq!(read_with("", writer.into_inner().unwrap()).0, expected);
    }
}
