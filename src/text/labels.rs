//! Fixed words: titles, the names of keys, and short prompts.

use crate::language::Lang;

macro_rules! labels {
    ($($name:ident $en:literal $zh:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Label {
            $($name),+
        }

        impl Lang {
            pub(crate) fn label(self, label: Label) -> &'static str {
                match label {
                    $(Label::$name => self.pick($en, $zh)),+
                }
            }
        }
    };
}

labels! {
    AppName "make24" "算24点";
    // What keys and buttons do.
    Submit "submit" "提交";
    SubmitAnyway "submit anyway" "仍然提交";
    Next "next" "下一题";
    Finish "finish" "结束";
    StartNow "start" "开始";
    Skip "skip" "跳过";
    Reveal "reveal" "答案";
    Hint "hint" "提示";
    HintAnswer "answer" "揭晓";
    NoSolution "no solution" "无解";
    Steps "steps" "选牌";
    Typing "typing" "打字";
    StepsOrTyping "steps or typing" "选牌或打字";
    Undo "undo" "撤销";
    Pick "pick a card" "选牌";
    Move "move" "移动";
    PlayOut "play it out" "演示";
    Again "again" "再看一遍";
    Forms "forms" "写法";
    Distinct "distinct" "解法";
    Scroll "scroll" "滚动";
    Page "page" "翻页";
    Hands "hands" "选题";
    Solutions "solutions" "解法";
    Choose "choose" "确定";
    Select "choose" "选择";
    Change "change" "更改";
    Create "create" "新建";
    Play "play" "开始";
    PlayAgain "new game" "再来一局";
    PlayClassic "play Classic" "玩经典模式";
    Drill "practise it" "专项练习";
    Share "share" "分享";
    Retry "retry misses" "再做错题";
    FollowTip "follow the tip" "按提醒前往";
    Help "help" "帮助";
    Menu "menu" "菜单";
    Pause "pause" "暂停";
    Back "back" "返回";
    OtherLanguage "Chinese" "English";
    Suspend "suspend" "挂起";
    Quit "quit" "退出";
    // The table.
    Score "Score" "得分";
    Accuracy "Accuracy" "正确率";
    Rating "Rating" "等级分";
    Lives "Lives" "生命";
    Best "Best" "纪录";
    Today "Today" "今天";
    Yours "yours" "你的";
    Review "review" "复习";
    HasNoSolution "no solution" "无解";
    TheRule "Use every card once." "每张牌都要用一次。";
    HowToAnswer "Type an answer, or click a card, a sign and a card." "输入算式，或者依次点一张牌、一个符号、另一张牌。";
    PickFirstCard "Pick a card: click it, or type its number." "选一张牌：点它，或输入它的点数。";
    PickSign "Now pick a sign." "再选一个运算符号。";
    PickSecondCard "Now pick another card." "再选另一张牌。";
    // The menu.
    MenuTitle "Menu" "菜单";
    Paused "Paused" "已暂停";
    PlayHeading "Play" "玩法";
    Settings "Settings" "设置";
    Friends "Friends" "和朋友玩";
    Progress "Progress" "进度";
    MatchHere "A match at this keyboard" "同一键盘对战";
    ChallengeCode "A challenge code" "输入挑战码";
    SprintLength "Sprint length" "冲刺时长";
    Target "Target" "目标数";
    LevelSetting "Level" "难度";
    AnyLevel "any" "不限";
    ImpossibleSetting "Impossible" "含无解的牌";
    EntrySetting "Entry" "输入方式";
    ThemeSetting "Theme" "主题";
    MotionSetting "Motion" "动画";
    AsciiSetting "ASCII only" "纯 ASCII";
    LanguageSetting "Language" "语言 Language";
    ThisLanguage "English" "中文";
    Profile "Player" "玩家";
    FinishGame "Finish game" "结束本局";
    QuitGame "Quit" "退出";
    AboutPlay "More modes, the level and house rules." "更多玩法、难度和自定规则。";
    AboutFriends "Race each other, or the computer." "和家人、朋友或电脑比赛。";
    AboutProgress "Your figures, and a drill of your choice." "看看成绩，挑一种技巧来练。";
    AboutSettings "Player, language, theme and entry." "玩家、语言、主题和输入方式。";
    AboutSprintLength "Each length has its own best." "每种时长各有纪录。";
    AboutLevel "For Classic, Sprint and Find all." "用于经典、冲刺和找全解法。";
    NoLevels "Your house rules have no levels." "当前的自定规则不分难度。";
    AboutImpossible "One hand in four, in Classic and Sprint." "经典和冲刺里，四手牌有一手无解。";
    AboutEntry "Type answers, or pick cards and signs." "输入算式，或者点选牌和符号。";
    AboutTheme "Contrast is made for low vision." "“高对比”适合低视力和色觉障碍。";
    AboutSymbols "Turn it on if borders look wrong." "边框或符号错位时请打开。";
    AboutHouseRules "The deck, the signs and whole steps." "用哪些牌、哪些符号、是否只用整数。";
    AboutPlayers "Each player has their own progress." "每位玩家的进度分开保存。";
    AboutFinish "End this game, and see its summary." "结束这一局，回顾做过的题。";
    // My cards.
    MyCards "My cards" "我的牌";
    AboutMyCards "Try any hand, or see every solution." "自己出牌：试着算，或看全部解法。";
    EnterCards "Type or click your cards, like 3 3 8 8 or A 5 5 K." "输入或点选你的牌，如 3 3 8 8 或 A 5 5 K。";
    Cards "Cards" "牌";
    TryThem "try" "试算";
    NextCards "new cards" "换牌";
    // The course.
    Learn "Learn" "学习";
    YourTurn "your turn" "我来试试";
    GoOn "go on" "继续";
    Example "Example" "例题";
    ToPass "Marks" "过关";
    // Matches and challenges.
    GiveUp "give up" "放弃";
    Rematch "rematch" "再赛一场";
    StartMatch "Start the match ▸" "开始对战 ▸";
    TheMatch "The match" "比赛";
    PlayFor "Play for" "赛制";
    Points "points" "计分";
    OnePack "one pack" "一副牌";
    FirstTo "  first to" "  几分获胜";
    Penalty "  −1 if wrong" "  答错扣分";
    Seats "Seats" "座位数";
    HeadStart "  head start" "  提前抢答";
    AnswerTime "  time to answer" "  作答时间";
    ClaimKey "  claim key" "  抢答键";
    AboutClaimKey "Press the key that this player will claim with, or choose one with ←→." "按下这位玩家想用的抢答键，或用 ←→ 选一个。";
    KeyIsNeeded "That key is needed for answers. Press another." "作答要用到这个键，请换一个。";
    KeyIsTaken "Another player has that key. Press another." "这个键已经有人用了，请换一个。";
    AboutLevelOfMatch "How hard the hands are." "题目有多难。";
    AboutLevelOfPack "As many hands of this level as the pack allows." "这副牌尽量按这个难度来发。";
    AboutSeats "On a seat, type a name for a new player." "在座位上输入名字，可添加新玩家。";
    AboutHeadStart "More time can even a match out." "让较弱的一方多些时间，更公平。";
    Challenge "Challenge" "好友挑战";
    AboutChallenge "Race a friend's ghost, from a code." "输入挑战码，和朋友比同一套题。";
    Code "Code" "挑战码";
    PasteACode "Paste or type your friend's code, and press Enter." "粘贴或输入朋友发来的挑战码，再按回车。";
    Friend "Friend" "朋友";
    Won "Won" "比分";
    // House rules.
    HouseRules "House rules" "自定规则";
    Preset "Preset" "常用规则";
    LowestCard "Lowest card" "最小的牌";
    HighestCard "Highest card" "最大的牌";
    FacesCount "J, Q and K count" "J、Q、K 算作";
    WholeSteps "Whole steps only" "每步都得整数";
    CardsInHand "Cards in a hand" "每手张数";
    TargetSetting "Target (or type it)" "目标数（可输入）";
    PlayByThese "Play by these rules ▸" "按这些规则开始 ▸";
    // The other screens.
    Players "Players" "玩家";
    WhoPlays "Who is playing?" "谁来玩？";
    NewProfile "New player" "新玩家";
    TypeAName "Type a name to add a player." "直接输入名字，就能添加玩家。";
    Summary "Summary" "小结";
    Copied "Sent to the clipboard. It is printed when you quit, too." "已发到剪贴板，退出时也会显示。";
    SoFar "Hands played" "做过的题";
    Solution "Solution" "解法";
    NoHandsFinished "No hands finished." "没有做完的题。";
    HelpTitle "Help" "帮助";
    Keys "Keys" "按键";
    Techniques "Techniques" "技巧";
    ByLevel "By level" "按难度";
    ByTechnique "By technique" "按技巧";
    Weakest "weakest" "弱项";
    SolvedAndHands "solved · hands" "正确率 · 题数";
    HandsAndMedian "solved · hands · median" "正确率 · 题数 · 中位用时";
    SolvedAndMedian "solved · median" "正确率 · 中位用时";
    RecentDays "Hands a day" "每日题数";
    Bests "Bests" "最好成绩";
    HandsColumn "hands" "题数";
    MedianColumn "median" "中位用时";
    NoHistory "No hands yet. Play a few, and your progress shows here." "还没有记录。做几道题，这里就能看到你的进步。";
    NoRating "Your rating shows once it has settled. Train settles it soonest." "等级分稳定后才显示，玩训练模式最快。";
    // The plain game and the commands.
    FormsComeLater "Forms are shown once a hand is over." "做完一题后才能查看全部写法。";
    NoMisses "There are no misses to try again." "没有错题可以再做。";
    MyCardsWords "My cards: type a hand, like 3 3 8 8. Then an answer, hint, or q for every solution. Type back to return to the game." "我的牌：先输入一手牌，如 3 3 8 8，再输入算式、“提示”，或输入 q 看全部解法。输入“返回”回到游戏。";
    FormsOrFinish "Type forms for every form, retry for your misses, or press Enter to finish." "输入“写法”查看全部写法，输入“错题”再做错题，或按回车结束。";
    TypeHands "Type a hand on each line. Ctrl+D ends." "每行输入一手牌，按 Ctrl+D 结束。";
    TypeAnswers "Type a hand, a tab and an answer on each line. Ctrl+D ends." "每行输入一手牌、一个制表符和算式，按 Ctrl+D 结束。";
    Working "hands done" "手牌已完成";
}
