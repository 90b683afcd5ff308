import type { learn as english } from '../en/learn.ts';
import type { Translation } from '../translation.ts';

export const learn: Translation<typeof english> = {
  'learn.topic': '主题',
  'learn.totals.title': '怎样算点',
  'learn.totals.text':
    'A 算 1 点，2 到 9 按牌面算，10 和花牌算 0 点。把各张牌相加，只取个位，所以 7 加 8 是 5 点。前两张牌就有 8 点或 9 点叫天牌；0 点叫“百家乐”。',
  'learn.coup.title': '一局牌',
  'learn.coup.text':
    '闲家和庄家两手牌轮流各发两张，任何一方都可能补第三张，点数大的赢。你只管押某一方或押和，不用做别的选择。',
  'learn.coup.shoe':
    '一靴通常有八副牌。荷官亮出第一张牌，按它的点数再销掉相应的张数；靠近靴尾的切牌卡出现后，很快就停止发牌。',
  'learn.third.title': '第三张牌',
  'learn.third.text':
    '任何一方拿到天牌，这一局就结束。否则闲家 0–{limit} 点补牌，更大就停牌。庄家最后按下表行动：只看闲家的第三张牌，从不看闲家的总点数。',
  'learn.tableKey': '● 庄家补牌，– 庄家停牌',
  'learn.thirdCard': '闲家第三张牌的点数',
  'learn.draws': '补牌',
  'learn.stands': '停牌',
  'learn.bets.title': '各种下注的代价',
  'learn.bets.text':
    '开和时，押庄和押闲的注都退回。庄赢得稍多一些，所以赌场要抽水，或者在某些赢法上少赔。',
  'learn.bets.edge':
    '赌场优势是每笔下注平均输掉的比例。这些数字是穷举一整靴所有可能的发牌得出的，任何下注方法都改变不了它们。',
  'learn.edge': '赌场优势',
  'learn.bead.text':
    '每局一颗珠子，和局也算，从上往下排，排满再换下一列。左上角的点表示庄对，右下角的点表示闲对。',
  'learn.big.text':
    '同一方连赢就在一列里往下记，赢方一换就另起一列。和局是在最新的标记上画一道斜线。排到底或碰到别的标记就向右拐，这就是龙尾。',
  'learn.derived.title': '下三路',
  'learn.derived.text':
    '下三路拿大路的各列和前面的列比较：大眼仔往前看一列，小路看两列，蟑螂路看三列。红色表示形状重复，蓝色表示形状被打破，都不代表庄或闲。蓝色标记是虚线或中间断开的。',
  'learn.derived.newRun':
    '另起一列时，比较刚结束的那一列和它前面相应的一列：一样长是红，不一样长是蓝。',
  'learn.derived.sameRun':
    '同一列继续往下时，看前面相应的一列：如果它正好在新标记的上一行结束，就是蓝，否则是红。',
  'learn.derived.point': '指向一个标记，就能看到它比较的是哪两列。',
  'learn.ask.text':
    '问路显示下一局如果开庄或开闲，下三路会各添什么标记。它只是预览画法，仅此而已：路单记录的是过去，下一局和它的形状无关。',
  'learn.bank.title': '庄本和下注',
  'learn.choices.title': '发牌和选择',
  'learn.bankerSees': '庄家做选择时能看到：自己的牌，以及补出的第三张牌。',
  'learn.punterChooses': '闲家可选择的点数',
  'learn.bankerChooses': '庄家可选择的点数',
  'learn.always': '任意点数',
  'learn.against': '{total} 点对 {third}',
  'learn.chemin-de-fer.bank':
    '这种玩法是玩家之间对赌。一人坐庄，拿出庄本；其他人是闲家，按顺序下注和庄家对赌。',
  'learn.chemin-de-fer.stakes':
    '闲家可以叫 Banco，一人押满全部庄本。刚输掉 Banco 的人可以优先追叫（banco suivi）。超出庄本的下注会退回，除非庄家追加庄本。',
  'learn.chemin-de-fer.cards':
    '下注最多的人代表闲家持牌。牌扣着发，拿到天牌要立即亮出。否则先闲家、后庄家，可以各补一张明牌。',
  'learn.chemin-de-fer.after':
    '闲家赢，按 1 赔 1，换下一人坐庄。庄家赢，下注扣除抽水后并入庄本，庄家可以继续，也可以带着庄本下庄。和局时下注保持不动。',
  'learn.banque.bank':
    '出价最高的人坐庄，无论输赢，一直到本靴结束、主动下庄或庄本输光为止。闲家分坐左右两侧。',
  'learn.banque.stakes':
    '可以押自己这一侧，也可以两边各押一半（à cheval）。Banco 是押满全部庄本，可以一人承担，也可以和对面叫 Banco 的人分担。Banco 连输三次就不能再叫。',
  'learn.banque.cards':
    '一共发三手牌，右侧、左侧、庄家依次可以补牌。庄家的一手牌分别和两侧比大小，所以怎么补最好，要看哪一侧押得多。某一侧有天牌而庄家没有，该侧立即获胜。',
  'learn.banque.after':
    '赢的一侧按 1 赔 1，依次赔到庄本用完为止。输的一侧的下注扣除抽水后归庄家，并改由该侧的下一个座位持牌。',
  'drill.title': '练习',
  'drill.intro': '每轮 {count} 道题，限时作答。答错的题会更常出现，进度会自动保存。',
  'drill.limit': '每题时间',
  'drill.noLimit': '不限时',
  'drill.seconds': '{seconds} 秒',
  'drill.total': '算点数',
  'drill.draw': '谁补牌？',
  'drill.payout': '赔付',
  'drill.road': '下一个标记',
  'drill.about.total': '一眼读出点数。',
  'drill.about.draw': '像荷官那样判断第三张牌。',
  'drill.about.payout': '赔付赢的注并抽水。',
  'drill.about.road': '画珠盘路、大路和下三路。',
  'drill.mastered': '已掌握 {mastered}/{topics}{weak, plural, =0 {} other { · # 项待复习}}',
  'drill.untried': '还没练过',
  'drill.record': '{asked} 题正确率 {share} · 每题 {seconds} 秒',
  'drill.start': '开始',
  'drill.again': '再来一轮',
  'drill.next': '下一题',
  'drill.score': '{count} 题答对 {right} 题',
  'drill.mean': '你平均每题用时 {seconds} 秒。',
  'drill.right': '正确。',
  'drill.wrong': '{late, select, true {时间到。} other {不对。}}答案：{answer}。',
  'drill.ask.total': '这手牌是几点？',
  'drill.ask.draw': '下一张牌发给谁？',
  'drill.ask.net': '押“{bet}”{stake}。扣除抽水（如有）后赢多少？',
  'drill.ask.commission': '押“{bet}”{stake}。抽水是多少？',
  'drill.ask.road':
    '假设下一局{winner, select, player {开闲} banker {开庄} other {开和}}。{road}的下一个标记是什么？',
  'drill.choice.nobody': '都不补',
  'drill.choice.down': '往下一格',
  'drill.choice.right': '往右一格',
  'drill.choice.new-column': '新一列的顶部',
  'drill.choice.tie': '在上一个标记上画斜线',
  'drill.why.total': '{values} = {sum}，个位是 {total}。',
  'drill.why.pays': '{stake} 按 {pays} 赢 {winnings}。',
  'drill.why.commission': '其中的 {percent, number}% 是 {commission}，剩下 {net}。',
  'drill.why.bead': '每局往下占一格，满六格就换下一列。',
  'drill.why.down': '连赢在继续，下面一格是空的。',
  'drill.why.right': '连赢在继续，但不能再往下，或者已经拐弯。',
  'drill.why.new-column': '赢方一换就另起一列。',
  'drill.why.tie': '和局不占格，也不打断连赢。',
  'learn.best.title': '最优打法',
  'learn.best.text':
    '拿到 5 点如果总用同一种打法，就会被对手看穿，所以最优打法要随机决定。这些数字按经典规则、只看点数求解，未计抽水。即使面对最优打法，庄家仍然占优。',
  'learn.best.onFive': '闲家 5 点补牌的比例',
  'learn.best.split': '下注（右 / 左）',
  'learn.best.edge': '庄家优势',
  'learn.noThird': '未补',
  'learn.bankerTotal': '庄家点数',
};
