import type { learn as english } from '../en/learn.ts';
import type { Translation } from '../translation.ts';

export const learn: Translation<typeof english> = {
  'learn.topic': '主題',
  'learn.totals.title': '計算點數',
  'learn.totals.text':
    'A 算 1 點，2 至 9 照牌面計，10 和公（J、Q、K）算 0 點。把各牌相加，只取個位數，所以 7 加 8 是 5 點。頭兩張牌合計 8 或 9 點叫例牌（天牌）；0 點叫「百家樂」。',
  'learn.coup.title': '一局牌',
  'learn.coup.text':
    '閒家和莊家兩手牌輪流各派兩張，任何一方都可能補第三張，點數大者贏。你只需押其中一方或押和，此外沒有任何選擇。',
  'learn.coup.shoe':
    '一靴通常有八副牌。荷官翻開第一張牌，再按其點數銷去相同張數；靴尾附近的切牌卡出現後不久便停止派牌。',
  'learn.third.title': '第三張牌',
  'learn.third.text':
    '任何一方有例牌，該局即告結束。否則閒家 0–{limit} 點補牌，更高則不補。莊家最後按下表行事：只看閒家的第三張牌，從不看閒家的點數。',
  'learn.tableKey': '● 莊家補牌，– 莊家不補',
  'learn.thirdCard': '閒家第三張牌的點數',
  'learn.draws': '補牌',
  'learn.stands': '不補',
  'learn.bets.title': '各注項的代價',
  'learn.bets.text':
    '開和時，押莊押閒的注碼退回。莊贏的次數稍多，所以賭場會抽佣，或在某些情況下少賠。',
  'learn.bets.edge':
    '賭場優勢是每注平均會輸掉的比例。這些數字由完整一靴所有可能的派牌逐一計算而得，任何下注方式都改變不了。',
  'learn.edge': '賭場優勢',
  'learn.bead.text':
    '每局一粒珠，和局也算，由上而下，滿了再到下一列。左上角的點代表莊對，右下角的點代表閒對。',
  'learn.big.text':
    '同一方連贏便沿同一列往下記，換了贏方就另起一列。和局是在最新的標記上加一斜線。連到底部或碰到其他標記便向右轉，這就是長龍的龍尾。',
  'learn.derived.title': '下三路',
  'learn.derived.text':
    '下三路把大路的各列與較早的列比較：大眼仔往前看一列，小路兩列，曱甴路三列。紅色表示形狀重複，藍色表示形狀中斷；兩者都不代表莊或閒。藍色標記為虛線或中間斷開。',
  'learn.derived.newRun':
    '另起一列時，比較剛結束的一列和它前面相應的那一列：長度相同（齊腳）為紅，不同為藍。',
  'learn.derived.sameRun':
    '同一列延續時，看前面相應的那一列：若它剛好在新標記的上一格結束，便是藍；否則是紅。',
  'learn.derived.point': '指向一個標記，即可看到它比較哪兩列。',
  'learn.ask.text':
    '問路顯示下一局若開莊或開閒，下三路會各添上什麼標記。它只是預覽畫法，別無其他：牌路描述的是過去，下一局與牌路的形狀無關。',
  'learn.bank.title': '莊本與注碼',
  'learn.choices.title': '派牌與選擇',
  'learn.bankerSees': '莊家選擇時所見：自己的牌，以及補出的第三張牌。',
  'learn.punterChooses': '閒家可選擇的點數',
  'learn.bankerChooses': '莊家可選擇的點數',
  'learn.always': '任何點數',
  'learn.against': '{total} 點對 {third}',
  'learn.chemin-de-fer.bank':
    '這種玩法由玩家互相對賭。一人做莊並拿出莊本；其餘的人是閒家，依次下注與莊家對賭。',
  'learn.chemin-de-fer.stakes':
    '閒家可以叫 Banco，獨力押滿整個莊本。剛輸掉 Banco 的人有權優先再叫（banco suivi）。超出莊本的注碼會退回，除非莊家增加莊本。',
  'learn.chemin-de-fer.cards':
    '注碼最大的人代表閒家持牌。牌面朝下派出，有例牌須立即翻開。否則先由閒家、再由莊家決定是否補第三張，補的牌面朝上。',
  'learn.chemin-de-fer.after':
    '閒家贏則 1 賠 1，並輪到下一位做莊。莊家贏則注碼扣除抽水後併入莊本，莊家可繼續做莊，或帶著莊本退出。和局時注碼留在原位。',
  'learn.banque.bank':
    '出價最高者做莊，不論輸贏，直至該靴結束、自行讓莊或莊本輸光為止。閒家分坐左右兩方。',
  'learn.banque.stakes':
    '可押自己的一方，或兩邊各押一半（à cheval）。Banco 是押滿整個莊本，可獨力承擔，或與對面叫 Banco 的人分擔。Banco 連輸三次便不得再叫。',
  'learn.banque.cards':
    '共派三手牌，右方、左方、莊家依次可以補牌。莊家的一手牌分別與兩方比較，所以怎樣補最好，取決於哪一方注碼較多。只有閒家一方拿到例牌時，該方立即獲勝。',
  'learn.banque.after':
    '贏的一方 1 賠 1，依次賠至莊本用完為止。輸的一方的注碼扣佣後歸莊家，並改由該方的下一個座位持牌。',
  'drill.title': '練習',
  'drill.intro': '每輪 {count} 題，限時作答。答錯的題目會較常出現，進度會自動儲存。',
  'drill.limit': '每題時間',
  'drill.noLimit': '不限時',
  'drill.seconds': '{seconds} 秒',
  'drill.total': '計算點數',
  'drill.draw': '誰補牌？',
  'drill.payout': '派彩',
  'drill.road': '下一個標記',
  'drill.about.total': '一眼看出點數。',
  'drill.about.draw': '像荷官一樣判斷第三張牌。',
  'drill.about.payout': '為贏的注碼派彩並收佣。',
  'drill.about.road': '畫珠盤路、大路和下三路。',
  'drill.mastered': '已掌握 {mastered}/{topics}{weak, plural, =0 {} other { · # 項待溫習}}',
  'drill.untried': '尚未練習',
  'drill.record': '{asked} 題答對 {share} · 每題 {seconds} 秒',
  'drill.start': '開始',
  'drill.again': '再來一輪',
  'drill.next': '下一題',
  'drill.score': '{count} 題答對 {right} 題',
  'drill.mean': '你平均每題用了 {seconds} 秒。',
  'drill.right': '答對了。',
  'drill.wrong': '{late, select, true {時間到。} other {不對。}}答案：{answer}。',
  'drill.ask.total': '這手牌是幾點？',
  'drill.ask.draw': '下一張牌派給誰？',
  'drill.ask.net': '押「{bet}」{stake}。扣除佣金（如有）後贏多少？',
  'drill.ask.commission': '押「{bet}」{stake}。佣金是多少？',
  'drill.ask.road':
    '假設下一局{winner, select, player {開閒} banker {開莊} other {開和}}。{road}的下一個標記是什麼？',
  'drill.choice.nobody': '都不補',
  'drill.choice.down': '往下一格',
  'drill.choice.right': '往右一格',
  'drill.choice.new-column': '新一列的頂端',
  'drill.choice.tie': '在上一個標記加斜線',
  'drill.why.total': '{values} = {sum}，個位數是 {total}。',
  'drill.why.pays': '{stake} 按 {pays} 贏 {winnings}。',
  'drill.why.commission': '其中 {percent, number}% 是 {commission}，餘下 {net}。',
  'drill.why.bead': '每局往下佔一格，滿六格便到下一列。',
  'drill.why.down': '連贏延續，而下面一格是空的。',
  'drill.why.right': '連贏延續，但無法往下，或已經轉了彎。',
  'drill.why.new-column': '換了贏方便另起一列。',
  'drill.why.tie': '和局不佔格，也不會中斷連贏。',
  'learn.best.title': '最佳打法',
  'learn.best.text':
    '5 點若總是同一種打法，就會被對手看穿，所以最佳打法要靠隨機決定。這些數字按傳統規則、只看點數求解，未計抽水。即使面對最佳打法，莊家仍佔優勢。',
  'learn.best.onFive': '閒家 5 點補牌的比例',
  'learn.best.split': '注碼（右／左）',
  'learn.best.edge': '莊家優勢',
  'learn.noThird': '不補',
  'learn.bankerTotal': '莊家點數',
};
