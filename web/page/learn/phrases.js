/** @type {Record<string, [english: string, chinese: string]>} */
export default {
  learnTitle: ["How the search works", "搜索是怎样进行的"],
  learnIntro: [
    "Monte Carlo tree search repeats four small steps. Follow the real engine through them.",
    "蒙特卡洛树搜索只是反复做四个小步骤。跟着真实的引擎一步步走一遍。",
  ],
  step: ["Step", "单步"],
  iterate: ["Next iteration", "下一轮"],
  run: ["Run", "运行"],
  reset: ["Reset", "重置"],
  iterationCount: ["Iteration {number} of {budget}", "第 {number} 轮，共 {budget} 轮"],
  "phase.select": ["Select", "选择"],
  "phase.expand": ["Expand", "扩展"],
  "phase.simulate": ["Simulate", "模拟"],
  "phase.backUp": ["Back up", "回传"],

  "say.start": [
    "{seat} is to move. The search knows only the rules, and its tree is just the present position. Press Step.",
    "轮到{seat}。搜索只懂规则，树上也只有当前局面。请按“单步”。",
  ],
  "say.selectRoot": [
    "Selection starts at the top, and stops where a move is still untried. Here that is at once.",
    "选择从树根开始，遇到还有走法没试过的节点就停下。现在树根就是这样的节点。",
  ],
  "say.select": [
    "{seat} takes column {column}, which has the highest bound: mean {mean} + bonus {bonus} = {bound}.",
    "{seat}选第 {column} 列，因为它的上界最高：均值 {mean} + 奖励 {bonus} = {bound}。",
  ],
  "say.selectTied": [
    "{seat} takes column {column}, one of those tied for the highest bound: mean {mean} + bonus {bonus} = {bound}.",
    "几列的上界并列最高，{seat}选了其中的第 {column} 列：均值 {mean} + 奖励 {bonus} = {bound}。",
  ],
  "say.expand": [
    "Untried moves come before all others. {seat} picks one at random, column {column}, and it joins the tree.",
    "没试过的走法总是优先。{seat}从中随机挑了第 {column} 列，把它加到树上。",
  ],
  "say.expandNothing": [
    "The game is over at this node, so there is nothing to add.",
    "棋局在这个节点已经结束，没有可以添加的走法。",
  ],
  "say.simulate": [
    "From the new node, both sides play at random to the end. Only the result is kept: {result}.",
    "从新节点起，双方随机落子直到终局。过程不作保留，只记下结果：{result}。",
  ],
  "say.simulateNothing": [
    "This move ends the game, so the result needs no guessing: {result}.",
    "这一步直接结束了棋局，结果不用再猜：{result}。",
  ],
  "say.backUp": [
    "{result}. Every node on the path gains a visit, and those that were the winner's moves gain a win.",
    "{result}。路径上每个节点的访问次数加一，其中胜方走出的节点再记一胜。",
  ],
  "say.backUpDraw": [
    "A draw. Every node on the path gains a visit and half a win.",
    "平局。路径上每个节点的访问次数加一，并各记半胜。",
  ],
  "say.done": [
    "The budget is spent. {seat} plays the most visited move: column {column}, with {visits} of {budget} visits and a mean of {mean}.",
    "搜索量用完了。{seat}走访问最多的第 {column} 列：{budget} 次中占 {visits} 次，均值 {mean}。",
  ],
  "say.running": [
    "The same four steps, over and over. Moves that do well draw more visits, and the tree grows deeper below them.",
    "同样的四步不断重复。表现好的走法得到更多访问，它们下面的树也长得更深。",
  ],

  root: ["Now", "当前"],
  treeKey: [
    "Each node is a move, named by its column: round for Red, square for Yellow. 3/5 means 3 wins in 5 visits for whoever made it.",
    "每个节点是一步棋，数字是列号：圆形是红方，方形是黄方。3/5 表示访问 5 次，走这步的一方赢了 3 次。",
  ],
  treeLabel: [
    "The search tree. Iterations finished: {count}. Path in hand: {path}.",
    "搜索树。已完成 {count} 轮。当前路径：{path}。",
  ],
  boardLabel: [
    "The board. Columns played: {played}. Columns imagined: {path}.",
    "棋盘。已走的列：{played}。设想的列：{path}。",
  ],
  noMoves: ["none", "无"],
  choicesAtRoot: ["{seat}'s choices now", "{seat}当前的选择"],
  choicesAfter: ["{seat}'s choices after {path}", "{path} 之后{seat}的选择"],
  columnShort: ["Col.", "列"],
  visitsShort: ["Visits", "访问"],
  mean: ["Mean", "均值"],
  bonus: ["Bonus", "奖励"],
  bound: ["Bound", "上界"],
  meanFormula: ["mean = wins / n", "均值 = 胜数 / n"],
  bonusFormula: ["bonus = c × √(ln N / n)", "奖励 = c × √(ln N / n)"],
  formulaNote: [
    "n is a move's visits, N their total, and c the exploration.",
    "n 是该走法的访问次数，N 是它们的总和，c 是探索系数。",
  ],

  position: ["Position", "局面"],
  "preset.empty": ["Empty board", "空棋盘"],
  "preset.winInOne": ["Win in one", "一步获胜"],
  "preset.mustBlock": ["Must block", "必须封堵"],
  "preset.doubleThreat": ["Make a double threat", "制造双重威胁"],
  "preset.own": ["Your own", "自定义"],
  playMove: ["Or play a move for {seat}:", "或者替{seat}走一步："],
  knobsNote: [
    "Run, then move Exploration. At 0 the search clings to whatever won first; at 5 it spreads itself almost evenly. Budget is the number of iterations.",
    "先运行，再拖动探索系数：为 0 时，搜索死守最先获胜的走法；为 5 时，它几乎平均用力。搜索量就是迭代的轮数。",
  ],

  "why.title": ["Why random games find good moves", "为什么随机对局能找到好棋"],
  "why.average": [
    "One random game says almost nothing. But good positions win a little more often than bad ones even when both sides play blindly, so the average of many games is a rough judge that needs no knowledge of strategy. The tree then sharpens it: each side picks its own best moves there, so the opening of each imagined game gets less random and more like real play.",
    "一盘随机对局几乎说明不了什么。但即使双方都乱下，好局面也比坏局面赢得略多，所以许多盘的平均结果就是一个粗略的裁判，而且不需要任何棋理。搜索树让它越来越准：在树里，双方各自挑选对自己最好的走法，于是每盘设想对局的开头越来越不随机，越来越像真正的对弈。",
  ],
  "why.bound": [
    "The bound settles where to spend the next game. The mean favours what has worked so far. The bonus favours what has hardly been tried, and creeps up while a move is ignored, so one unlucky start never buries a good move. Try “Must block”: nothing tells the search about Red's threat, yet six columns sink as their games keep being lost.",
    "上界决定下一盘模拟花在哪里。均值偏向目前表现好的走法；奖励偏向很少尝试的走法，而且一步棋越是被冷落，它的奖励就涨得越高，所以好棋不会因为开头运气差而被埋没。试试“必须封堵”：没有人告诉搜索红方有威胁，但有六列因为模拟屡屡落败而沉了下去。",
  ],
  "why.real": [
    "The Easy level is this very search with 60 iterations and an exploration of 1.4, and Medium has 1,000. Is more always better, and which exploration is best?",
    "“简单”难度就是这个搜索以 1.4 的探索系数跑 60 轮，“中等”是 1,000 轮。是不是越多越好？探索系数取多少最合适？",
  ],
  "why.arena": ["Measure it in the arena.", "到擂台上量一量。"],
  "beyond.title": ["When the game is less tidy", "当游戏不再那么规整"],
  "dice.title": ["Dice", "骰子"],
  "dice.text": [
    "A move no longer leads to one position, but to one for each roll. Nobody chooses among those, so the search averages over them instead of taking the best. The tree gets six times as wide at every turn, and luck drowns small differences between moves, so it pays to look only a few rolls ahead and judge the positions there well.",
    "一步棋不再只通向一个局面，而是每种点数各通向一个。点数由不得谁来选，所以搜索对它们取平均，而不是取最好的。每过一个回合，树就多宽六倍，运气又会淹没走法之间的细小差别，因此更划算的做法是只往前看几次掷骰，再把那里的局面评估准。",
  ],
  "cards.title": ["Hidden cards", "看不见的牌"],
  "cards.text": [
    "The search does not even know which position it is in. So each iteration begins with a guess: it deals the unseen cards in a way that agrees with everything played so far. All the guesses share one tree, and a play rises only if it does well across many of them. The bot never needs to peek.",
    "搜索连自己身处哪个局面都不知道。于是每一轮先猜一次：把没见过的牌重新分配，并与此前的出牌保持一致。所有猜测共用一棵树，只有在许多种分法下都表现好的出法才会脱颖而出。电脑从不需要偷看。",
  ],
  "throws.title": ["Noisy throws", "有误差的投掷"],
  "throws.text": [
    "There are endless ways to throw a stone, and none comes out quite as aimed. The search can't try each once, so it starts with a few sensible shots and adds more beside the good ones. Every try gets a fresh error, and its result also counts for the shots nearby. A shot that works only when thrown perfectly loses to one that forgives.",
    "投壶的方式有无穷多种，而且没有一次能完全如愿。搜索不可能每种都试一遍，所以先从几种合理的投法开始，再在好的投法旁边添加新的。每次尝试都带上新的误差，结果也会算给相近的投法。只有投得完美才奏效的打法，会输给容错的打法。",
  ],
  tryGame: ["See it in {game}", "到{game}里看看"],
};
