//! The text of `--help`, and the messages for invalid arguments.

mod game;
mod room;

use clap::ValueEnum;
use itertools::Itertools;

use crate::coach::{Level, Technique};
use crate::language::Lang;

/// A command line, and what it does in English and in Chinese.
type Example = (&'static str, &'static str, &'static str);

impl Lang {
    pub(crate) fn about_command(self, command: &str) -> Option<&'static str> {
        let (en, zh) = match command {
            "make24" => (
                "The 24 game: use each of four cards once, with + - * /, to make 24",
                "算24点：用加减乘除把四张牌算成 24",
            ),
            "host" => (
                "Open a room, for everyone to play at once on their own phones",
                "开一个房间，大家用自己的手机一起玩",
            ),
            "join" => ("Play in a room from this terminal", "用这个终端加入房间"),
            "solve" => ("List every distinct solution of a hand", "列出一手牌的所有不同解法"),
            "check" => ("Judge an answer", "判断算式对不对"),
            "mark" => ("Mark a class's answers from a table", "批改表格里全班的答案"),
            "stats" => ("Show a player's statistics", "查看玩家的统计"),
            "worksheet" => (
                "Make a sheet of hands to print, with an answer key",
                "生成可打印的练习卷，附参考答案",
            ),
            "completions" => ("Print a completion script for a shell", "输出命令行补全脚本"),
            "man" => ("Print the manual page", "输出手册页"),
            _ => return None,
        };
        Some(self.pick(en, zh))
    }

    /// Lists a flag's possible values. In Chinese, each is followed by its translation.
    fn choices<T: ValueEnum + Copy>(self, name: impl Fn(T) -> &'static str) -> String {
        let choice = |&choice: &T| {
            let word = choice.to_possible_value()?;
            let name = name(choice);
            let word = word.get_name();
            Some(say!(self, "{word}", "{word} {name}"))
        };
        T::value_variants().iter().filter_map(choice).join(self.pick(", ", "、"))
    }

    /// The help for one argument, which is named by its field in `cli::args`.
    pub(crate) fn about_argument(self, command: &str, argument: &str) -> Option<String> {
        if let Some(about) = self.about_game_argument(argument).filter(|_| command == "make24") {
            return Some(about);
        } else if let Some(about) = self.about_room_argument(command, argument) {
            return Some(about);
        }
        let (en, zh) = match (command, argument) {
            (_, "level") => {
                let levels = self.choices(|level: Level| self.level(level));
                return Some(say!(self, "{levels} or any", "{levels}、any 不限"));
            }
            (_, "technique") => return Some(self.choices(|one: Technique| self.technique(one))),
            ("solve", "cards") => (
                "2 to 7 cards from -100 to 100; with none, a hand is read from each line of input",
                "2 到 7 张牌（-100 到 100）；不写则从标准输入每行读一手",
            ),
            ("check", "hand") => (
                "The cards; with none, HAND<tab>ANSWER is read from each line of input",
                "牌；不写则从标准输入每行读“牌<Tab>算式”",
            ),
            ("worksheet", "count") => (
                "Hands on a sheet (20 unless given, or 12 of a lesson)",
                "每份的题数（默认 20，某一课默认 12）",
            ),
            ("worksheet", "hand") => {
                ("Put this hand on the sheet; may be repeated", "把指定的牌放进练习卷；可多次使用")
            }
            ("worksheet", "hands") => {
                ("Take the hands from a list or a table", "用文件里的牌出题（列表或表格）")
            }
            ("worksheet", "sheets") => (
                "Make this many, with no hand twice; with no level, each harder than the last",
                "生成多份，题目不重复；不指定难度时逐份变难",
            ),
            ("worksheet", "lesson") => (
                "Hands of this lesson of Learn, under its idea and its example",
                "出这一课的题，上方附讲解和例题",
            ),
            ("worksheet", "no_key") => ("Leave the answer key out", "不附参考答案"),
            ("mark", "files") => (
                "CSV or .xlsx files, or folders of them, with a row for each answer or each pupil; standard input unless given",
                "CSV 或 .xlsx 文件或其所在的文件夹，每个答案一行或每名学生一行；不写则读标准输入",
            ),
            ("mark", "group") => (
                "Put the pupils in this group's order, and name those who handed in nothing",
                "按这个小组的顺序排列学生，并列出未交的人",
            ),
            ("mark", "output") => (
                "The file to write: .html to print, with a slip for each pupil, or .csv or .txt",
                "要写入的文件：可打印的 .html（每名学生一张反馈条）、.csv 或 .txt",
            ),
            ("mark", "name_column") => (
                "The column of names, by its heading or letter; twice for first and last names",
                "姓名所在的列（写列名或字母）；姓和名分开时用两次",
            ),
            ("mark", "id_column") => {
                ("A column that tells namesakes apart", "用来区分同名学生的列")
            }
            ("mark", "hand_column") => ("A column whose cells are the hands", "题目所在的列"),
            ("mark", "answer_column") => (
                "A column of answers, with its hand if the table does not give that",
                "答案所在的列；表格里没有题目时可在 = 后写出",
            ),
            ("mark", "skip_column") => ("A column to leave out", "不读取的列"),
            ("mark", "cards") => (
                "Cards in a hand, where a heading has one number more",
                "每手牌的张数，用于列名里多一个数的情况",
            ),
            (_, "sheet") => (
                "The hands of a worksheet, by the code at its foot",
                "按页脚的编号，出那份练习卷的题",
            ),
            (_, "tab") => (
                "The sheet of a workbook to read; otherwise the first that holds what is wanted",
                "要读取的工作表；默认是第一张有所需内容的",
            ),
            ("mark", "json") => {
                ("Print a JSON object for each answer", "每个答案输出一个 JSON 对象")
            }
            ("mark", "csv") => (
                "Print a row for each answer, for a spreadsheet",
                "每个答案输出一行 CSV，供表格软件打开",
            ),
            ("stats", "group") => {
                ("The report of a saved class or family", "已保存的班级或家庭的学情报告")
            }
            ("stats", "day") => (
                "Report on one day, such as 2026-03-31; all days unless given",
                "只看某一天，如 2026-03-31；默认看全部",
            ),
            ("stats", "output") => (
                "The report's file: .html to print, with a page for each pupil, or .csv or .txt",
                "报告要写入的文件：可打印的 .html（每名学生一页）、.csv 或 .txt",
            ),
            ("stats", "all") => ("Set every profile side by side", "并排显示所有玩家"),
            (_, "encoding") => (
                "The input's encoding, such as gbk or windows-1252; guessed unless given",
                "输入的编码，如 gbk 或 windows-1252；默认自动判断",
            ),
            ("stats", "json") => ("Print the totals as JSON", "以 JSON 输出汇总"),
            (_, "seed") => (
                "The same word deals the same hands everywhere",
                "同一个词在任何电脑上都发同样的牌",
            ),
            (_, "cards") => {
                ("Cards in a hand, 3 to 5 (4 unless given)", "每手牌的张数，3 到 5（默认 4）")
            }
            (_, "target") => {
                ("The number to make, 1 to 9999 (24 unless given)", "目标数，1 到 9999（默认 24）")
            }
            (_, "rules") => (
                "standard, school (1-10, whole steps), junior (school with + and - only) or make-10",
                "standard 标准、school 课堂（1-10，每步整数）、junior 启蒙（再限加减）、make-10 凑十",
            ),
            (_, "deck") => (
                "The cards that are dealt, within 0-25, such as 1-10",
                "发牌范围（0-25 之间），如 1-10",
            ),
            (_, "faces") => ("What J, Q and K all count", "J、Q、K 都算 10 或都算 1"),
            (_, "signs") => {
                ("The signs allowed, such as +- or +-x", "可用的运算符号，如 +- 或 +-x")
            }
            (_, "whole") => (
                "Every step is a whole number, and not below 0 unless a card is",
                "每一步都须是整数；没有负数牌时不能是负数",
            ),
            (_, "red_negative") => ("Hearts and diamonds are negative", "红桃和方块算负数"),
            (_, "profile") => ("Whose progress to show", "查看哪位玩家的进度"),
            (_, "every_form") => (
                "List every form of each solution (5 cards at most)",
                "列出每种解法的全部写法（最多 5 张牌）",
            ),
            (_, "brief") => ("Print each hand and its solutions, and no more", "只输出牌和解法"),
            (_, "json") => ("Print one JSON object a line", "每行输出一个 JSON 对象"),
            (_, "csv") => (
                "Print a row for each hand, or with --all or --group for each player",
                "每题输出一行 CSV；加 --all 或 --group 则每位玩家一行",
            ),
            (_, "answer") => ("The expression to judge", "要判断的算式"),
            (_, "title") => ("The title of the sheet", "练习卷的标题"),
            (_, "text") => ("Write plain text in place of HTML", "输出纯文本而不是 HTML"),
            (_, "output") => (
                "The file to write: .html, .txt, or .xlsx or .csv to fill in and mark",
                "要写入的文件：.html、.txt，或可填写后批改的 .xlsx 或 .csv",
            ),
            (_, "shell") => {
                ("bash, elvish, fish, powershell or zsh", "bash、elvish、fish、powershell 或 zsh")
            }
            (_, "lang") => {
                ("en or zh; the locale decides unless given", "en 英文、zh 中文；默认跟随系统")
            }
            (_, "ascii") => ("Draw symbols and borders in ASCII", "符号和边框只用 ASCII 字符"),
            (_, "help") => ("Print help", "显示帮助"),
            (_, "version") => ("Print the version", "显示版本"),
            _ => return None,
        };
        Some(self.pick(en, zh).to_owned())
    }

    /// Command lines, each with what it does.
    pub(crate) fn examples(self, command: &str) -> Vec<(&'static str, &'static str)> {
        let examples: &[Example] = match command {
            "host" => room::HOST_EXAMPLES,
            "join" => room::JOIN_EXAMPLES,
            "solve" => &[
                ("make24 solve A 5 5 5", "with steps and difficulty", "带步骤和难度"),
                ("make24 solve 1 2 3 4 5 --target 100", "any cards, any target", "任意牌和目标数"),
                ("make24 solve --json < hands.csv", "a hand on each line", "每行一手牌"),
            ],
            "check" => &[(
                "make24 check --hand \"3 3 8 8\" \"8/(3-8/3)\"",
                "exits 0 when right",
                "答对时退出码为 0",
            )],
            "mark" => &[
                ("make24 mark class.csv", "scores and wrong answers", "成绩和错题"),
                ("make24 mark mon.xlsx tue.xlsx -o week.html", "a page to print", "可打印的页面"),
                ("make24 mark class.csv -o marks.csv", "for a spreadsheet", "导出到电子表格"),
            ],
            "stats" => &[
                ("make24 stats --all", "the whole family or class", "全家或全班"),
                ("make24 stats --csv > hands.csv", "for a spreadsheet", "导出到电子表格"),
            ],
            "worksheet" => &[
                ("make24 worksheet --level easy -o week1.html", "20 easy hands", "20 道简单题"),
                (
                    "make24 worksheet --rules junior --count 8 --sheets 5",
                    "a week of + and -",
                    "一周的加减练习",
                ),
            ],
            "completions" => {
                &[("source <(make24 completions bash)", "for this shell", "在当前 shell 启用")]
            }
            "man" => &[("make24 man | man -l -", "read it", "阅读手册")],
            "make24" => game::EXAMPLES,
            _ => &[],
        };
        examples.iter().map(|&(line, en, zh)| (line, self.pick(en, zh))).collect()
    }

    /// The last sections of the man page: a heading, and terms with their meanings.
    pub(crate) fn manual_sections(self) -> [(&'static str, Vec<(&'static str, &'static str)>); 2] {
        let statuses = vec![
            (
                "0",
                self.pick(
                    "Every hand has a solution, every answer is right, or the table was marked.",
                    "每手牌都有解、每个算式都对，或表格已批改完。",
                ),
            ),
            (
                "1",
                self.pick(
                    "A hand has no solution, or an answer is not right.",
                    "有的牌无解，或有的算式不对。",
                ),
            ),
            ("2", self.pick("A bad hand, a bad file or bad usage.", "牌、文件或用法有误。")),
        ];
        let variables = vec![
            (
                "MAKE24_HOME",
                self.pick("The folder in which progress is saved.", "保存进度的文件夹。"),
            ),
            (
                "LANGUAGE, LC_ALL, LC_MESSAGES, LANG",
                self.pick(
                    "The first that is set picks the language.",
                    "按此顺序，第一个有值的决定语言。",
                ),
            ),
        ];
        [
            (self.pick("Exit status", "退出码"), statuses),
            (self.pick("Environment", "环境变量"), variables),
        ]
    }

    /// Rebuilds a clap error from its parts in this language, since clap's own messages are only in
    /// English.
    pub(crate) fn bad_arguments(
        self,
        english: &str,
        is_unknown: bool,
        [argument, value, choices]: [&str; 3],
    ) -> String {
        let chinese = match (value, choices) {
            _ if is_unknown => format!("没有 {argument} 这个选项或命令。"),
            ("", _) => format!("{argument} 缺少取值，或重复出现了。"),
            (_, "") => format!("{argument} 不能取值“{value}”。"),
            _ => format!("{argument} 不能取值“{value}”，可选：{choices}。"),
        };
        say!(
            self,
            "{english}\n\nFor more information, try '--help'.",
            "错误：{chinese}\n\n用 --help 查看用法。"
        )
    }
}
