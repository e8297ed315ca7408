//! Fixed words: titles, the names of keys, and short prompts.

/// Declares an enum of fixed phrases, and the method of `Lang` that gives the text of each.
macro_rules! phrases {
    ($(#[$doc:meta])* enum $kind:ident, fn $method:ident; $($name:ident $en:literal $zh:literal;)+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $kind {
            $($name),+
        }

        impl $crate::language::Lang {
            pub(crate) fn $method(self, phrase: $kind) -> &'static str {
                match phrase {
                    $($kind::$name => self.pick($en, $zh)),+
                }
            }
        }
    };
}
pub(super) use phrases;

phrases! {
    enum Label, fn label;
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
    DrillAgain "practise again" "再练一组";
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
    Height "Height" "高度";
    Best "Best" "纪录";
    Today "Today" "今天";
    Yours "yours" "你的";
    Review "review" "复习";
    HasNoSolution "no solution" "无解";
    OneTry "You have one try." "每题只有一次机会。";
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
    EnterCards "Type or click your cards, like 3 3 8 K or 8 2 = 6." "输入或点选牌，如 3 3 8 K 或 8 2 = 6。";
    Cards "Cards" "牌";
    TryThem "try" "试算";
    NextCards "new cards" "换牌";
    // The course.
    Learn "Learn" "学习";
    YourTurn "your turn" "我来试试";
    GoOn "go on" "继续";
    Example "Example" "例题";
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
    AboutChallenge "Race a friend's times, from a code." "输入挑战码，和朋友比同一套题。";
    Code "Code" "挑战码";
    PasteACode "Paste or type your friend's code, and press Enter." "粘贴或输入朋友发来的挑战码，再按回车。";
    Friend "Friend" "朋友";
    Won "Won" "比分";
    // A room.
    Room "Room" "房间";
    HostRoom "Host a room" "开房间";
    AboutHostRoom "Everyone plays at once, each on a phone." "每人用自己的手机，一起玩。";
    JoinRoom "Join a room" "加入房间";
    AboutJoinRoom "Play in a room on another computer." "加入另一台电脑开的房间。";
    AddressBox "Address" "地址";
    NameBox "Name" "名字";
    TypeTheAddress "Type the address that is on the big screen." "输入大屏幕上的地址。";
    YourName "What shall we call you?" "怎么称呼你？";
    ScanToJoin "Scan with the camera, or open the address. In WeChat, choose Open in Browser." "用相机扫码，或打开这个地址。用微信扫的，请选“在浏览器打开”。";
    OpenToJoin "Open the address. A larger window has a code to scan." "请打开这个地址。把窗口放大就有二维码。";
    QrCode "QR code" "二维码";
    EnlargeFont "To read the names from afar, enlarge the terminal's font." "想从远处看清名字，请放大终端的字号。";
    WellDone "Well done!" "真棒！";
    JoinAt "Join at" "加入地址";
    StartRoom "Start ▸" "开始 ▸";
    ClassSetting "Class" "班级";
    ClassList "Class list" "班级名单";
    ClockSetting "Clock" "限时";
    PlayToo "Play here too" "我也参加";
    OtherAddress "other address" "换地址";
    PlayersKey "players" "玩家";
    EndHandKey "end the hand" "结束本题";
    ReportKey "report" "报告";
    ShowNames "show names" "公开名字";
    EachPupilKey "each pupil" "个人页";
    OtherDayKey "day" "换日期";
    Locked "locked" "已锁";
    Goal "Goal" "目标";
    Solved "solved" "已算出";
    NobodyYet "Nobody has joined yet." "还没有人加入。";
    AboutRoster "Who is here, and who is stuck. Rename or remove." "谁在线、谁卡住了；可改名或移除。";
    PauseRoom "Pause" "暂停";
    AboutPause "Stops the clock, and hides the cards on every device." "停止计时，并在所有设备上盖住牌。";
    EndHand "End this hand" "结束本题";
    AboutEndHand "Show the ways now." "马上揭晓解法。";
    LockRoom "Lock the room" "锁定房间";
    AboutLock "Nobody new can join." "不再让新玩家加入。";
    HoldLesson "One lesson" "统一课程";
    AboutHoldLesson "Every device gets hands of this lesson." "所有设备都做这一课的题。";
    PutHandUp "Put a hand up" "讲解一手牌";
    PutThisHandUp "Put this hand up" "讲解这手牌";
    AboutPutHandUp "Pauses every device, and shows the hand here." "暂停所有设备，把这手牌放到大屏幕上。";
    Report "Report" "学情报告";
    AboutReport "What each player did unaided, and where they are." "每个人独立做对几题，学到了哪里。";
    AboutEndGame "End the game now." "马上结束这一局。";
    ToLobby "Back to the lobby" "回到大厅";
    AboutToLobby "Change the game. Everyone keeps their seat." "更改玩法，大家的座位都保留。";
    CloseRoom "Close the room" "关闭房间";
    AboutCloseRoom "Everyone leaves, and you play alone." "所有人离开，你回到单人游戏。";
    Rename "Rename" "改名";
    AboutRename "The name that everyone sees." "大家看到的名字。";
    FromLesson "Now at" "现在做";
    AboutFromLesson "Where the next hand comes from. It then moves by itself." "下一题来自哪一课，之后会自动调整。";
    UpToLesson "No higher than" "最高到";
    AboutUpToLesson "The hardest lesson for this player." "这位玩家最多做到哪一课。";
    FreeSeat "Move to a new device" "换一台设备";
    AboutFreeSeat "The next device that taps this name gets the seat, with its score." "下一台点这个名字的设备会坐进来，得分保留。";
    RemoveSeat "Remove" "移除";
    AboutRemoveSeat "Sends this player out of the room. It asks first." "请这位玩家离开房间，移除前会先确认。";
    StayInRoom "Back to the table" "回到牌桌";
    LeaveRoom "Leave the room" "离开房间";
    CutOff "Cut off from the room. Trying again…" "和房间断开了，正在重连……";
    RoomClosed "The room has closed." "房间已关闭。";
    NoHandInPlay "There is no hand to answer now." "现在没有要答的题。";
    // The teacher's desk.
    Desk "Teacher's desk" "教师工作台";
    AboutDesk "Classes, lessons, sheets and marks." "班级、上课、练习卷和批改。";
    NewGroup "New group" "新建小组";
    AboutNewGroup "A class or a family. Each player's level is remembered." "一个班或一家人，每个人的进度都会记住。";
    AboutGroupName "A name for the class or the family, such as 4B." "给班级或家庭起个名字，如“四（2）班”。";
    GroupsNotRead "The groups cannot be read" "无法读取小组";
    StartLesson "Start a lesson ▸" "开始上课 ▸";
    AboutStartLesson "Opens a room, where each taps their name and carries on." "打开房间，每个人点自己的名字，接着上次的进度做。";
    Pupils "Pupils" "学生";
    AboutPupils "Paste a list, or add, rename and strike out." "粘贴名单，或添加、改名、划掉。";
    Reports "Reports" "学情报告";
    AboutReports "Where each pupil is, and what to teach next." "每个学生学到哪里，下节课教什么。";
    RenameGroup "Rename the group" "小组改名";
    ChangeCode "Change the code" "更换房间码";
    ChangeCodeQuestion "Change the code?" "更换房间码？";
    AboutChangeCode "The old address and its bookmarks stop working. Everyone joins again." "旧地址和书签都会失效，大家需要重新加入。";
    DeleteGroup "Delete the group" "删除小组";
    DeleteGroupQuestion "Delete this group?" "删除这个小组？";
    AboutDeleteGroup "With all its pupils' hands. It asks first." "连同所有学生的记录一起删除，删除前会先确认。";
    LossOfGroup "Its pupils and all their hands are deleted for good. This computer's own players are kept." "组里的学生和全部记录将永久删除，这台电脑自己的玩家会保留。";
    DeleteForGood "Yes, delete for good" "是，永久删除";
    GoBack "No, go back" "不，返回";
    UseAList "Paste or choose a list" "粘贴或选择名单";
    AboutUseAList "Paste the names here, drop a file on this window, or choose one." "在这里粘贴名字，把文件拖进窗口，或选一个文件。";
    AddAName "Add a name" "添加一个名字";
    AboutAddAName "Their full name." "请用全名。";
    AddAProfile "Add players of this computer" "添加这台电脑上的玩家";
    AboutAddAProfile "They keep one history, in a room and at this keyboard." "他们在房间里和在键盘上做的题记在一起。";
    AboutMember "On the right is the name that devices and the big screen show." "右边是设备和大屏幕上显示的名字。";
    AboutNamesake "A namesake. Choose the name that devices show." "有人同名，请选一个在设备上显示的名字。";
    AboutFullName "The full name, for reports. All their hands stay theirs." "全名，用在报告里。做过的题仍然记在本人名下。";
    ShownAs "Shown as" "显示为";
    AboutShownAs "For devices and the big screen. Leave it empty for the shortest." "显示在设备和大屏幕上。留空则用最短的名字。";
    StrikeOut "Strike out" "划掉";
    StruckOut "struck out" "已划掉";
    AboutStruckOut "Off the door and the reports, with every hand kept." "不再出现在入口和报告里，记录都会保留。";
    BringBack "Bring back" "恢复";
    AboutBringBack "Back on the list, with all their hands." "回到名单上，记录都还在。";
    DeletePupil "Delete the pupil" "删除学生";
    DeletePupilQuestion "Delete this pupil?" "删除这名学生？";
    AboutDeletePupil "With all their hands. It asks first." "连同全部记录一起删除，删除前会先确认。";
    LossOfPupil "Their name and all their hands are deleted for good." "名字和全部记录将永久删除。";
    NewName "new" "新增";
    LeftOut "left out" "不加入";
    AboutLeavingOut "Choose a name to leave it out." "选中一个名字，可以不加入它。";
    PrintSheets "Print sheets" "打印练习卷";
    AboutPrintSheets "One sheet or a week's, with the answers." "一张或一周的练习卷，附答案。";
    PrintNow "Print ▸" "打印 ▸";
    AboutPrintNow "Opens them in your browser. Choose Print there." "在浏览器里打开，再选“打印”。";
    SheetCount "Sheets" "张数";
    AboutSheetCount "Five make a week, with no hand twice." "五张够用一周，题目不重复。";
    HandsOnASheet "Hands on each" "每张题数";
    AboutHandsOnASheet "Fewer leave more room for working." "题越少，留给演算的地方越大。";
    Usual "usual" "常规";
    AnswerKey "Answer key" "附答案";
    AboutAnswerKey "On pages of its own, at the end." "答案单独印在最后。";
    AboutSheetLesson "Hands of one lesson, under its idea and its example." "只出这一课的题，卷首有方法和例题。";
    AboutSheetLevel "With any, each sheet is harder than the last." "选“不限”时，一张比一张难。";
    SheetsFile "sheets" "练习卷";
    MarkAnswers "Mark a file or a folder" "批改文件或文件夹";
    AboutMarkAnswers "A spreadsheet, or a form's responses. Choose it, or drop it here." "电子表格或问卷的答卷。选一个，或把它拖进窗口。";
    AboutRulesToMarkBy "The rules that the hands were set by." "出题时用的规则。";
    MarkFolder "Mark this whole folder" "批改整个文件夹";
    AboutMarkFolder "Every table of answers in it, in one report." "里面所有的答卷，合成一份报告。";
    Marks "Marks" "批改结果";
    WhoIsThis "Who is this?" "这是谁？";
    KeepName "Keep this name as it is" "保留这个名字";
    KeepAllNames "Keep all, and show the marks" "都保留，查看批改结果";
    MarksFile "marks" "批改结果";
    PrintKey "print" "打印";
    SpreadsheetKey "spreadsheet" "存表格";
    Saved "Saved" "已保存";
    Done "Done" "完成";
    OpenAgain "Open it again" "再次打开";
    OpenFolder "Open its folder" "打开所在文件夹";
    // A room's group, and mending its seats.
    GroupSetting "Group" "小组";
    NoGroup "none" "无";
    WithoutGroup "No group" "不用小组";
    AboutWithoutGroup "Anyone can type a name, and nobody is remembered." "任何人输入名字就能加入，不记进度。";
    GroupOfThoseHere "Make a group of those here" "把在场的人存为小组";
    AboutGroupOfThoseHere "Next time each taps their name and carries on." "下次点自己的名字，就能接着做。";
    WhoIsInIt "Who is in it" "成员";
    CloseRoomQuestion "Close the room?" "关闭房间？";
    LossOfRoom "The game ends for everyone. Finished hands are saved. Ctrl+C closes it too." "所有人的游戏都会结束，做完的题已保存。按 Ctrl+C 也会关闭。";
    CloseIt "Yes, close it" "是，关闭";
    RemoveQuestion "Remove this player?" "移除这位玩家？";
    LossOfSeat "Their score goes too. Lock the room, or they can join again." "得分会一起移除。不锁定房间的话，对方还能再加入。";
    LossOfDevice "Their device is sent away. The name stays on the door, with its score." "这台设备会退出，名字和得分仍留在入口。";
    RemoveThem "Yes, remove" "是，移除";
    GiveHands "Give hands to another" "把题转给别人";
    AboutGiveHands "For someone who played under this name by mistake." "有人误用了这个名字时使用。";
    WhichHands "Which hands" "哪些题";
    AboutWhichHands "More than one device has played under this name." "不止一台设备用过这个名字。";
    AboutNewOwner "Who really played them? Scores, levels and reports follow." "这些题是谁做的？得分、进度和报告都会跟着改。";
    GiveSeat "Save hands to" "记录存入";
    AboutGiveSeat "A saved player, who gets its hands so far and from now on." "一位已保存的玩家，之前和之后的题都记给这位玩家。";
    KeepAsGuest "Nobody: stay a guest" "不记给任何人";
    LetIn "Let the new device in" "允许新设备加入";
    LetInKey "let them in" "允许加入";
    PressToLetIn "Ctrl+G lets them in." "按 Ctrl+G 允许。";
    AboutLetIn "Someone at the door asks for this seat, with its score." "入口有人想坐回这个座位，得分会保留。";
    // House rules.
    HouseRules "House rules" "自定规则";
    Preset "Preset" "常用规则";
    LowestCard "Lowest card" "最小的牌";
    HighestCard "Highest card" "最大的牌";
    FacesCount "J, Q and K count" "J、Q、K 算作";
    RedNegative "Red cards negative" "红牌算负数";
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
    UsageHeading "Usage:" "用法：";
    CommandsHeading "Commands" "命令";
    ArgumentsHeading "Arguments" "参数";
    OptionsHeading "Options" "选项";
    ExamplesHeading "Examples:" "示例：";
    Working "hands done" "手牌已完成";
}

impl Label {
    /// What Enter does once a hand is over.
    pub(crate) fn next_or_finish(has_more: bool) -> Self {
        if has_more { Self::Next } else { Self::Finish }
    }
}
