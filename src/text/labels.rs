//! Fixed words: titles, the names of keys, and short prompts.

use crate::language::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    AppName,
    // What keys do.
    Submit,
    SubmitAnyway,
    Next,
    Finish,
    Skip,
    Reveal,
    Hint,
    HintAnswer,
    NoSolution,
    Steps,
    Typing,
    Undo,
    Pick,
    Move,
    Forms,
    Distinct,
    Scroll,
    Page,
    Hands,
    Choose,
    Change,
    Create,
    PlayAgain,
    TrainWeakest,
    Help,
    Menu,
    Pause,
    Back,
    OtherLanguage,
    Suspend,
    Quit,
    // The table.
    Score,
    Accuracy,
    Streak,
    Rating,
    Best,
    Yours,
    Review,
    SoFar,
    Solutions,
    SolutionsToCome,
    NothingFoundYet,
    HasNoSolution,
    HowToType,
    HowToStep,
    PickSign,
    PickSecondCard,
    MergeDividesByZero,
    PickByPlace,
    ClickWhileTyping,
    // The menu.
    MenuTitle,
    Paused,
    Resume,
    LevelSetting,
    AnyLevel,
    EntrySetting,
    ImpossibleSetting,
    NotInThisGame,
    On,
    Off,
    LanguageSetting,
    ThisLanguage,
    Profile,
    NewProfile,
    Statistics,
    Summary,
    FinishGame,
    QuitGame,
    NothingToDeal,
    // Help and statistics.
    HelpTitle,
    Keys,
    Techniques,
    ByLevel,
    ByTechnique,
    RecentDays,
    Bests,
    HandsColumn,
    MedianColumn,
    NoHistory,
    NoRating,
    NoHandsFinished,
    Share,
    // The plain game and the commands.
    FormsComeLater,
    FormsOrFinish,
    TypeHands,
    TypeAnswers,
    Working,
}

impl Lang {
    pub(crate) fn label(self, label: Label) -> &'static str {
        let (en, zh) = match label {
            Label::AppName => ("make24", "算24点"),
            Label::Submit => ("submit", "提交"),
            Label::SubmitAnyway => ("submit anyway", "仍然提交"),
            Label::Next => ("next", "下一题"),
            Label::Finish => ("finish", "结束"),
            Label::Skip => ("skip", "跳过"),
            Label::Reveal => ("reveal", "答案"),
            Label::Hint => ("hint", "提示"),
            Label::HintAnswer => ("answer", "揭晓"),
            Label::NoSolution => ("no solution", "无解"),
            Label::Steps => ("steps", "分步"),
            Label::Typing => ("typing", "键入"),
            Label::Undo => ("undo", "撤销"),
            Label::Pick => ("pick", "选牌"),
            Label::Move => ("move", "移动"),
            Label::Forms => ("every form", "全部写法"),
            Label::Distinct => ("distinct", "不同解法"),
            Label::Scroll => ("scroll", "滚动"),
            Label::Page => ("page", "翻页"),
            Label::Hands => ("hands", "选题"),
            Label::Choose => ("choose", "确定"),
            Label::Change => ("change", "更改"),
            Label::Create => ("create", "新建"),
            Label::PlayAgain => ("play on", "继续玩"),
            Label::TrainWeakest => ("train the weakest", "练习弱项"),
            Label::Help => ("help", "帮助"),
            Label::Menu => ("menu", "菜单"),
            Label::Pause => ("pause", "暂停"),
            Label::Back => ("back", "返回"),
            Label::OtherLanguage => ("Chinese", "English"),
            Label::Suspend => ("suspend", "挂起"),
            Label::Quit => ("quit", "退出"),
            Label::Score => ("Score", "得分"),
            Label::Accuracy => ("Accuracy", "正确率"),
            Label::Streak => ("Streak", "连对"),
            Label::Rating => ("Rating", "等级分"),
            Label::Best => ("Best", "纪录"),
            Label::Yours => ("yours", "你的"),
            Label::Review => ("review", "复习"),
            Label::SoFar => ("Hands played", "做过的题"),
            Label::Solutions => ("Solutions", "解法"),
            Label::SolutionsToCome => {
                ("They appear here when the hand is over.", "这一题结束后，解法会显示在这里。")
            }
            Label::NothingFoundYet => {
                ("Each one that you find appears here.", "找到的解法会显示在这里。")
            }
            Label::HasNoSolution => ("no solution", "无解"),
            Label::HowToType => (
                "Use each card once, with + − × ÷ and brackets.",
                "用 + − × ÷ 和括号，每张牌用一次。",
            ),
            Label::HowToStep => (
                "Pick a card: click it, or press the key under it.",
                "选一张牌：点击它，或按牌下方的数字键。",
            ),
            Label::PickSign => {
                ("Pick a sign, or another card to start from.", "选一个运算符号，或改选别的牌。")
            }
            Label::PickSecondCard => ("Now pick the other card.", "再选一张牌。"),
            Label::MergeDividesByZero => (
                "Nothing can be divided by 0. Pick another card or sign.",
                "0 不能作除数，请换一张牌或换个符号。",
            ),
            Label::PickByPlace => (
                "Press the key shown under a card, not the card's own number.",
                "请按牌下方标出的数字键，而不是牌的点数。",
            ),
            Label::ClickWhileTyping => (
                "To pick cards instead of typing, press Ctrl+S. Your text will wait.",
                "想改用选牌的方式，请按 Ctrl+S，已输入的算式会保留。",
            ),
            Label::MenuTitle => ("Menu", "菜单"),
            Label::Paused => ("Paused", "已暂停"),
            Label::Resume => ("Back to the game", "回到游戏"),
            Label::LevelSetting => ("Level", "难度"),
            Label::AnyLevel => ("any", "不限"),
            Label::EntrySetting => ("Entry", "输入方式"),
            Label::ImpossibleSetting => ("Impossible hands", "含无解的牌"),
            Label::NotInThisGame => ("not in this game", "本局不适用"),
            Label::On => ("on", "开"),
            Label::Off => ("off", "关"),
            Label::LanguageSetting => ("Language", "语言 Language"),
            Label::ThisLanguage => ("English", "中文"),
            Label::Profile => ("Player", "玩家"),
            Label::NewProfile => ("New player: type a name", "新玩家：输入名字"),
            Label::Statistics => ("Statistics", "统计"),
            Label::Summary => ("Summary", "小结"),
            Label::FinishGame => ("Finish and look back", "结束并回顾"),
            Label::QuitGame => ("Quit", "退出"),
            Label::NothingToDeal => ("No hand fits those choices.", "没有符合这些条件的牌。"),
            Label::HelpTitle => ("Help", "帮助"),
            Label::Keys => ("Keys", "按键"),
            Label::Techniques => ("Techniques", "技巧"),
            Label::ByLevel => ("By level", "按难度"),
            Label::ByTechnique => ("By technique", "按技巧"),
            Label::RecentDays => ("Hands a day", "每日题数"),
            Label::Bests => ("Bests", "最好成绩"),
            Label::HandsColumn => ("hands", "题数"),
            Label::MedianColumn => ("median", "中位用时"),
            Label::NoHistory => (
                "No hands yet. Play a few, and your progress shows here.",
                "还没有记录。做几道题，这里就能看到你的进步。",
            ),
            Label::NoRating => {
                ("Play Classic or Train to get a rating.", "玩经典或训练模式可获得等级分。")
            }
            Label::NoHandsFinished => ("No hands finished.", "没有做完的题。"),
            Label::Share => {
                ("To share (also printed when you quit):", "分享成绩（退出时也会打印）：")
            }
            Label::FormsComeLater => {
                ("Forms are shown once a hand is over.", "做完一题后才能查看全部写法。")
            }
            Label::FormsOrFinish => (
                "Type forms for every form, or press Enter to finish.",
                "输入“写法”查看全部写法，或按回车结束。",
            ),
            Label::TypeHands => {
                ("Type a hand on each line. Ctrl+D ends.", "每行输入一手牌，按 Ctrl+D 结束。")
            }
            Label::TypeAnswers => (
                "Type a hand, a tab and an answer on each line. Ctrl+D ends.",
                "每行输入一手牌、一个制表符和算式，按 Ctrl+D 结束。",
            ),
            Label::Working => ("hands done", "手牌已完成"),
        };
        self.pick(en, zh)
    }
}
