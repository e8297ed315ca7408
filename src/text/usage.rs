//! `--help`, and what is said of arguments that cannot be read.

use crate::language::Lang;

pub(crate) struct Headings {
    pub usage: &'static str,
    pub commands: &'static str,
    pub arguments: &'static str,
    pub options: &'static str,
    pub examples: &'static str,
}

impl Lang {
    pub(crate) fn headings(self) -> Headings {
        Headings {
            usage: self.pick("Usage:", "用法："),
            commands: self.pick("Commands", "命令"),
            arguments: self.pick("Arguments", "参数"),
            options: self.pick("Options", "选项"),
            examples: self.pick("Examples:", "示例："),
        }
    }

    pub(crate) fn about_command(self, command: &str) -> Option<&'static str> {
        let (en, zh) = match command {
            "make24" => (
                "The 24 game: use each of four cards once, with + - * /, to make 24",
                "算24点：用加减乘除把四张牌算成 24",
            ),
            "solve" => ("List every distinct solution of a hand", "列出一手牌的所有不同解法"),
            "check" => ("Judge an answer", "判断算式对不对"),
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

    pub(crate) fn about_argument(self, command: &str, argument: &str) -> Option<&'static str> {
        let (en, zh) = match (command, argument) {
            ("solve", "cards") => (
                "2 to 7 cards from 0 to 100; with none, a hand is read from each line of input",
                "2 到 7 张牌（0 到 100）；不写则从标准输入每行读一手",
            ),
            ("check", "hand") => (
                "The cards; with none, HAND<tab>ANSWER is read from each line of input",
                "牌；不写则从标准输入每行读“牌<Tab>算式”",
            ),
            ("worksheet", "count") => ("How many hands (20 unless given)", "题数（默认 20）"),
            ("stats", "json") => ("Print the totals as JSON", "以 JSON 输出汇总"),
            (_, "hand") => (
                "Play this hand, such as \"3 3 8 8\"; may be repeated",
                "玩指定的牌，如 \"3 3 8 8\"；可多次使用",
            ),
            (_, "hands") => ("Play the hands in a file, one a line", "玩文件里的牌，每行一手"),
            (_, "seed") => (
                "The same word deals the same hands everywhere",
                "同一个词在任何电脑上都发同样的牌",
            ),
            (_, "mode") => (
                "classic, train, sprint, daily or find-all",
                "classic 经典、train 训练、sprint 冲刺、daily 每日挑战、find-all 找全解法",
            ),
            (_, "level") => (
                "easy, medium, hard, expert or any",
                "easy 简单、medium 中等、hard 困难、expert 专家、any 不限",
            ),
            (_, "technique") => (
                "add-up, factor-pair, multiply-adjust, overshoot, divide-down, cancel-pair or fraction",
                "add-up 加减凑数、factor-pair 凑因数对、multiply-adjust 先乘再补、overshoot 先超再减、divide-down 凑倍再除、cancel-pair 成对抵消、fraction 巧用分数",
            ),
            (_, "cards") => {
                ("Cards in a hand, 3 to 5 (4 unless given)", "每手牌的张数，3 到 5（默认 4）")
            }
            (_, "target") => {
                ("The number to make, 1 to 9999 (24 unless given)", "目标数，1 到 9999（默认 24）")
            }
            (_, "count") => ("End after this many hands", "做完这么多题就结束"),
            (_, "impossible") => (
                "Deal hands with no solution too (Classic and Sprint)",
                "也发无解的牌（经典和冲刺模式）",
            ),
            (_, "profile") => ("Whose progress to use", "使用哪位玩家的进度"),
            (_, "plain") => {
                ("Play line by line, for screen readers and pipes", "逐行游戏，适合读屏软件和管道")
            }
            (_, "every_form") => (
                "List every form of each solution (5 cards at most)",
                "列出每种解法的全部写法（最多 5 张牌）",
            ),
            (_, "brief") => ("Print each hand and its solutions, and no more", "只输出牌和解法"),
            (_, "json") => ("Print one JSON object a line", "每行输出一个 JSON 对象"),
            (_, "csv") => ("Print a row for each hand", "每题输出一行 CSV"),
            (_, "answer") => ("The expression to judge", "要判断的算式"),
            (_, "title") => ("The title of the sheet", "练习卷的标题"),
            (_, "text") => ("Write plain text in place of HTML", "输出纯文本而不是 HTML"),
            (_, "output") => ("The file to write", "要写入的文件"),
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
        Some(self.pick(en, zh))
    }

    /// Command lines, each with what it does.
    pub(crate) fn examples(self, command: &str) -> Vec<(&'static str, &'static str)> {
        let all = [
            ("make24", "make24", "play", "开始玩"),
            (
                "make24",
                "make24 --mode train --profile Mia",
                "train, with Mia's rating",
                "用 Mia 的等级分训练",
            ),
            ("make24", "make24 --hand \"3 3 8 8\"", "play one hand", "玩指定的一手牌"),
            ("make24", "make24 solve 3 3 8 8", "see how it is done", "看看怎么解"),
            ("solve", "make24 solve A 5 5 5", "with steps and difficulty", "带步骤和难度"),
            (
                "solve",
                "make24 solve 1 2 3 4 5 --target 100",
                "any cards, any target",
                "任意牌和目标数",
            ),
            ("solve", "make24 solve --json < hands.csv", "a hand on each line", "每行一手牌"),
            (
                "check",
                "make24 check --hand \"3 3 8 8\" \"8/(3-8/3)\"",
                "exits 0 when right",
                "答对时退出码为 0",
            ),
            ("stats", "make24 stats --csv > hands.csv", "for a spreadsheet", "导出到电子表格"),
            (
                "worksheet",
                "make24 worksheet --level easy -o week1.html",
                "20 easy hands",
                "20 道简单题",
            ),
            (
                "completions",
                "source <(make24 completions bash)",
                "for this shell",
                "在当前 shell 启用",
            ),
            ("man", "make24 man | man -l -", "read it", "阅读手册"),
        ];
        all.into_iter()
            .filter(|row| row.0 == command)
            .map(|row| (row.1, self.pick(row.2, row.3)))
            .collect()
    }

    /// The argument parser speaks only English, so its complaints are retold from their parts.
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
        say!(self, "{english}", "错误：{chinese}\n\n用 --help 查看用法。")
    }
}
