//! The message for each [`Problem`].

use std::io;

use super::printable;
use crate::cards::{Puzzle, Terms};
use crate::game::GAME_CARDS;
use crate::language::Lang;
use crate::problem::{Clash, Problem};
use crate::progress::{MAX_NAME_LENGTH, NameError};
use crate::solver::MAX_CARDS_FOR_FORMS;

/// The first few characters of a user's text, with control characters removed.
pub(super) fn short(word: &str) -> String {
    let shown: String = word.chars().take(24).collect();
    printable(&shown) + if shown.len() < word.len() { "…" } else { "" }
}

impl Lang {
    pub(crate) fn problem(self, problem: &Problem) -> String {
        let fewest = GAME_CARDS.start();
        let most = GAME_CARDS.end();
        match problem {
            Problem::Hand(error) => self.bad_hand(error),
            Problem::Table(fault) => self.table_fault(fault),
            Problem::NotAnEncoding(name) => {
                let name = short(name);
                say!(
                    self,
                    "\"{name}\" is not an encoding. Some are utf-8, gbk, big5, windows-1252 and utf-16.",
                    "没有“{name}”这种编码。可用 utf-8、gbk、big5、windows-1252、utf-16 等。"
                )
            }
            Problem::LooseCards => say!(
                self,
                "To solve a hand: make24 solve 3 3 8 8. To play it: make24 --hand \"3 3 8 8\"",
                "求解请用 make24 solve 3 3 8 8；想玩这手牌请用 make24 --hand \"3 3 8 8\""
            ),
            Problem::HandsAreForTheGame => say!(
                self,
                "--hands is for the game and for worksheets. Give a file like this: make24 solve < FILE, or make24 mark FILE",
                "--hands 只用于游戏和练习卷。读文件请这样写：make24 solve < 文件，或 make24 mark 文件"
            ),
            Problem::Impossible(puzzle) => self.join(
                &self.problem(&Problem::NoSolution(puzzle.clone())),
                self.pick(
                    "To play it anyway, add --impossible.",
                    "若仍要出这道题，请加上 --impossible。",
                ),
            ),
            Problem::NoSolution(Puzzle { hand, terms: Terms { rules, target } }) => {
                let by_rules = self.pick(" by these house rules", "按所选规则");
                let by_rules = if rules.is_standard() { "" } else { by_rules };
                say!(
                    self,
                    "{hand} has no solution: it cannot make {target}{by_rules}.",
                    "{hand} 无解，{by_rules}算不出 {target}。"
                )
            }
            Problem::MixedRules => say!(
                self,
                "The hands of a worksheet must all have the same house rules.",
                "一份练习卷里的题须使用相同的规则。"
            ),
            Problem::WouldOverwriteHands => say!(
                self,
                "This is the file that the hands come from. Give -o another name.",
                "这是题目所在的文件，请给 -o 换一个文件名。"
            ),
            Problem::WouldReplace => say!(
                self,
                "This file holds something that make24 did not write here, such as pupils' answers, which would be lost. Give -o another name, or delete the file first.",
                "这个文件里有不是 make24 在本机写入的内容（例如学生的答案），覆盖后会丢失。请给 -o 换一个文件名，或先删除它。"
            ),
            Problem::NotAReportFormat => say!(
                self,
                "A report is written as .html, .csv or .txt. For a PDF, print the .html from a browser.",
                "报告可以写成 .html、.csv 或 .txt。要得到 PDF，请在浏览器里打印 .html。"
            ),
            Problem::NobodyPlayedOn(day, None) => {
                say!(self, "Nobody in the group played on {day}.", "{day} 这天没有人做过题。")
            }
            Problem::NobodyPlayedOn(day, Some(last)) => say!(
                self,
                "Nobody in the group played on {day}. It last played on {last}.",
                "{day} 这天没有人做过题。最近一次是 {last}。"
            ),
            Problem::NotADate => {
                say!(
                    self,
                    "--day takes a date like 2026-03-31.",
                    "--day 须是日期，例如 2026-03-31。"
                )
            }
            Problem::NotASheetCode => say!(
                self,
                "--sheet takes the code at the foot of a worksheet, like k3m9x2-20-2-5-401. For several worksheets, give --sheets.",
                "--sheet 后面是练习卷页脚的编号，例如 k3m9x2-20-2-5-401。要生成多份练习卷，请用 --sheets。"
            ),
            Problem::NotPositive(flag) => {
                say!(self, "{flag} takes a whole number from 1 up.", "{flag} 须是正整数。")
            }
            Problem::NotPlayable(hand) => say!(
                self,
                "A hand in the game has {fewest} to {most} cards. For {hand}, use make24 solve.",
                "游戏每手 {fewest} 到 {most} 张牌，{hand} 请用 make24 solve 求解。"
            ),

            Problem::NotADeck => say!(
                self,
                "--deck takes the lowest and the highest card, within 0 to 25, like 1-10.",
                "--deck 须是最小和最大的牌（0 到 25 之间），例如 1-10。"
            ),
            Problem::NotFaces => say!(
                self,
                "--faces takes 10 or 1, which J, Q and K then all count.",
                "--faces 须是 10 或 1，即 J、Q、K 都算几。"
            ),
            Problem::NotSigns => say!(
                self,
                "--signs takes one or more of + - x /, like +- or +-x.",
                "--signs 须是 + - x / 中的一个或几个，例如 +- 或 +-x。"
            ),
            Problem::TooManyCardsForForms => say!(
                self,
                "--every-form takes {MAX_CARDS_FOR_FORMS} cards at most.",
                "--every-form 最多支持 {MAX_CARDS_FOR_FORMS} 张牌。"
            ),
            Problem::OutOfRange(flag, range) => {
                let least = range.start();
                let most = range.end();
                say!(
                    self,
                    "{flag} takes a number from {least} to {most}.",
                    "{flag} 须是 {least} 到 {most} 的整数。"
                )
            }
            Problem::Lineup(fault) => self.lineup_fault(fault),
            Problem::ClaimsNeedAScreen => say!(
                self,
                "Two or more people need the full-screen game, to claim by key. The plain game races the computer: use --rival.",
                "两人以上抢答需要全屏界面。逐行模式只能和电脑对战，请用 --rival。"
            ),
            Problem::Room(problem) => self.room_problem(problem),
            Problem::Group(error) => self.group_error(error),
            Problem::Code(error) => self.code_error(*error),
            Problem::Undealable(why) => self.nothing_to_deal(why),
            Problem::OnlySoManyHands(count) => say!(
                self,
                "Found only {count} different hands of that kind.",
                "这样的牌只找到 {count} 手。"
            ),
            Problem::Name(error) => self.bad_name(*error),
            Problem::NoSuchProfile(name) => {
                say!(self, "There is no profile named \"{name}\".", "没有名为“{name}”的玩家。")
            }
            Problem::NoHome => say!(
                self,
                "There is no home folder to save in. Set MAKE24_HOME.",
                "找不到可用于保存的主目录，请设置 MAKE24_HOME。"
            ),
            Problem::Clash(one, other, clash) => {
                let why = self.clash(*clash);
                say!(
                    self,
                    "{one} does not go with {other}: {why}.",
                    "{one} 不能和 {other} 一起用：{why}。"
                )
            }
            Problem::Needs(one, other) => {
                say!(self, "{one} needs {other} as well.", "{one} 还需要 {other}。")
            }
            Problem::Io(error) => self.io_error(error),
            Problem::InFile(path, problem) => {
                let path = printable(&path.to_string_lossy());
                let problem = self.problem(problem);
                say!(self, "{path}: {problem}", "{path}：{problem}")
            }
            Problem::OnLine(line, problem) => self.on_line(*line, &self.problem(problem)),
        }
    }

    fn clash(self, clash: Clash) -> &'static str {
        match clash {
            Clash::HandsAreGiven => {
                self.pick("given hands are played as they are, not dealt", "指定了牌就不再发牌")
            }
            Clash::DailyIsFixed => {
                self.pick("the daily hands are the same for everyone", "每日挑战的题目人人相同")
            }
            Clash::ClimbIsFixed => self.pick(
                "a climb deals its own hands, by the standard rules",
                "登山模式按标准规则自己出题",
            ),
            Clash::TrainPicks => self.pick(
                "Train picks four cards of the standard deck for 24, with every sign, by your rating",
                "训练模式按等级分，用标准牌出四张牌的 24 点题",
            ),
            Clash::LessonsDeal => {
                self.pick("each lesson has its own hands and rules", "每一课有自己的题目和规则")
            }
            Clash::MatchHasAScore => self.pick(
                "a match ends at a score, which --first-to sets",
                "对战按分数结束，请用 --first-to",
            ),
            Clash::PackIsPlayedOut => self.pick(
                "one pack deals its own hands, and is played to its end",
                "一副牌自己发牌，打完为止",
            ),
            Clash::CodeHasItsHands => {
                self.pick("a challenge has its own hands and rules", "挑战码里已经有题目和规则")
            }
            Clash::OtherMode => self.pick("it belongs to another mode", "它是另一种模式的选项"),
            Clash::OwnPaceDeals => {
                self.pick("Own pace picks each player's hands", "“各自闯关”会为每个人选题")
            }
            Clash::SprintIsTimed => {
                self.pick("a sprint deals until its time is up", "冲刺模式会一直发牌到时间结束")
            }
            Clash::NeedsSolutions => self.pick(
                "only Classic and Sprint deal impossible hands",
                "只有经典和冲刺模式会发无解的牌",
            ),
            Clash::LevelsAreStandard => self.pick(
                "levels exist only for four cards of the standard deck and 24, with every sign",
                "只有标准牌、四张牌、四种运算都可用的 24 点才有难度等级",
            ),
            Clash::OneOrAllProfiles => self.pick(
                "choose one profile, one group or all profiles",
                "只能看一位玩家、一个班级或全部玩家",
            ),
            Clash::JsonHasEveryDay => {
                self.pick("the JSON lists every day", "JSON 里已经列出了每一天")
            }
            Clash::OneFormat => self.pick("choose one format", "只能选一种输出格式"),
            Clash::BelongsToGame => self.pick(
                "before the command it is a flag of the game, so put the command first",
                "写在命令前面的是游戏的选项，请把命令写在最前面",
            ),
        }
    }

    pub(crate) fn error(self, problem: &Problem) -> String {
        self.as_error(&self.problem(problem))
    }

    pub(crate) fn as_error(self, message: &str) -> String {
        say!(self, "error: {message}", "错误：{message}")
    }

    pub(super) fn io_error(self, error: &io::Error) -> String {
        let chinese = match error.kind() {
            io::ErrorKind::NotFound => "找不到文件或文件夹",
            io::ErrorKind::PermissionDenied => "没有权限",
            io::ErrorKind::ReadOnlyFilesystem => "磁盘是只读的",
            io::ErrorKind::StorageFull => "磁盘已满",
            _ => return error.to_string(),
        };
        say!(self, "{error}", "{chinese}")
    }

    pub(crate) fn bad_name(self, error: NameError) -> String {
        match error {
            NameError::Empty => say!(self, "A profile needs a name.", "玩家名不能为空。"),
            NameError::TooLong => say!(
                self,
                "A name can have {MAX_NAME_LENGTH} characters at most.",
                "名字最多 {MAX_NAME_LENGTH} 个字符。"
            ),
            NameError::Character(barred) => {
                say!(self, "A name cannot have {barred:?} in it.", "名字里不能有 {barred:?}。")
            }
            NameError::Reserved => say!(
                self,
                "A name cannot start or end with a dot, or be a device name such as NUL.",
                "名字不能以句点开头或结尾，也不能是 NUL 之类的设备名。"
            ),
        }
    }
}
