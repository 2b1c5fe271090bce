/** @type {Record<string, [english: string, chinese: string]>} */
export default {
  siteTitle: ["Playout: games with a bot you can watch think", "Playout：看得见思考过程的游戏 AI"],
  otherLanguage: ["中文", "English"],
  theme: ["Switch between light and dark", "切换浅色或深色"],
  allGames: ["All games", "全部游戏"],
  heroTitle: ["Play a bot. Watch it think.", "和电脑对战，看它思考。"],
  heroText: [
    "Every bot here imagines thousands of futures before it moves, and shows you them as it goes. It sees only what you see, and it all runs in your browser.",
    "这里的每个电脑玩家都会先想象成千上万种未来再行动，并把思考过程展示给你。它看到的和你一样多，一切都在你的浏览器里运行。",
  ],
  play: ["Play", "开始"],
  "promise.fair": ["Fair", "公平"],
  "promise.fair.text": [
    "A bot never sees hidden cards, the next die, or beyond the screen.",
    "电脑看不到别人的牌、下一次骰子，也看不到屏幕之外。",
  ],
  "promise.open": ["Transparent", "透明"],
  "promise.open.text": [
    "See every move it weighed, and tune its search while it plays.",
    "它权衡过的每种走法都看得见，还能边玩边调整搜索。",
  ],
  "promise.shared": ["Made to share", "易于分享"],
  "promise.shared.text": [
    "A whole game fits in a link. No account, and no server.",
    "整局游戏都装在一个链接里，无需账号，也无需服务器。",
  ],

  copyLink: ["Copy link", "复制链接"],
  linkCopied: ["Link copied. It replays this game.", "链接已复制，打开即可回放这一局。"],
  linkCopiedWithHands: [
    "Link copied. Careful: it shows every hand of this deal.",
    "链接已复制。注意：它会显示这一局所有人的手牌。",
  ],
  copyByHand: ["Copy this link:", "请复制此链接："],
  speed: ["Speed", "速度"],
  unknownGame: ["There is no game called “{name}”.", "没有名为“{name}”的游戏。"],
  startAfresh: ["Start a new game", "开始新游戏"],
  savedLost: ["The saved game could not be opened, so this is a new one.", "无法打开保存的对局，已开始新的一局。"],

  thinking: ["What the bot is thinking", "电脑在想什么"],
  hintTitle: ["Hint", "提示"],
  thinkingIdle: [
    "When a bot moves, or you ask for a hint, the moves it weighed appear here.",
    "电脑行动或你请求提示时，它权衡过的走法会显示在这里。",
  ],
  thinkingSecret: [
    "Its thoughts stay hidden while you play, as they would give its cards away.",
    "你参与对局时不显示它的想法，以免泄露手牌。",
  ],
  thinkingInstant: [
    "This bot follows a rule and does not search. It chose: {move}",
    "这个电脑按规则行事，不做搜索。它选择了：{move}",
  ],
  move: ["Move", "走法"],
  visits: ["Tried", "尝试次数"],
  "unit.winChance": ["Win chance", "胜率"],
  "unit.points": ["Points", "得分"],
  moreMoves: ["and {count} more", "还有 {count} 种"],
  searchSpeed: [
    "{iterations} playouts in {ms} ms · {rate} a second",
    "{ms} 毫秒内模拟 {iterations} 次 · 每秒 {rate} 次",
  ],
  searchTime: ["Worked out in {ms} ms", "用时 {ms} 毫秒"],

  players: ["Players", "玩家"],
  levels: ["Levels", "难度"],
  bots: ["Bots", "算法"],
  tune: ["Tune the search", "调整搜索"],
  budget: ["Budget", "搜索量"],
  exploration: ["Exploration", "探索系数"],
  raceGhost: ["Race the bot's ghost", "与电脑的幻影比赛"],
  showThinking: ["Draw its thinking on the board", "在画面上显示思考过程"],
  houseRules: ["House rules", "规则设置"],
  rulesRestart: ["Changing a rule starts a new game.", "更改规则会开始新的一局。"],
  "rule.players": ["Players", "人数"],
  howToPlayTitle: ["How to play", "玩法"],
  howBotWorksTitle: ["How the bot works", "电脑如何思考"],
};
