import type { learn as english } from '../en/learn.ts';
import type { Translation } from '../translation.ts';

export const learn: Translation<typeof english> = {
  'learn.topic': '주제',
  'learn.totals.title': '점수 계산',
  'learn.totals.text':
    '에이스는 1, 2부터 9까지는 숫자 그대로, 10과 그림 카드는 0입니다. 카드를 더해 끝자리만 보므로 7과 8은 5입니다. 처음 두 장이 8이나 9이면 내추럴, 0은 바카라라고 합니다.',
  'learn.coup.title': '한 판의 진행',
  'learn.coup.text':
    '플레이어와 뱅커라는 두 핸드가 번갈아 두 장씩 받습니다. 어느 쪽이든 세 번째 카드를 받을 수 있고, 점수가 높은 쪽이 이깁니다. 한쪽이나 타이에 베팅할 뿐, 그 밖에 선택할 것은 없습니다.',
  'learn.coup.shoe':
    '슈에는 보통 8덱이 들어갑니다. 딜러는 첫 카드를 공개하고 그 숫자만큼 카드를 더 버리며, 끝부분의 컷 카드가 나오면 곧 슈를 마칩니다.',
  'learn.third.title': '세 번째 카드',
  'learn.third.text':
    '어느 쪽이든 내추럴이면 판이 끝납니다. 아니면 플레이어는 0–{limit}에서 카드를 받고 그보다 높으면 스탠드합니다. 뱅커는 마지막에 이 표를 따르며, 표는 플레이어의 점수가 아니라 플레이어의 세 번째 카드만 봅니다.',
  'learn.tableKey': '● 뱅커 드로, – 뱅커 스탠드',
  'learn.thirdCard': '플레이어의 세 번째 카드 값',
  'learn.draws': '드로',
  'learn.stands': '스탠드',
  'learn.bets.title': '베팅의 비용',
  'learn.bets.text':
    '타이가 나오면 플레이어와 뱅커 베팅은 돌려받습니다. 뱅커가 조금 더 자주 이기므로, 카지노는 커미션을 떼거나 특정 승리에 배당을 덜 줍니다.',
  'learn.bets.edge':
    '하우스 엣지는 베팅액 중 평균적으로 잃는 비율입니다. 이 수치는 새 슈에서 나올 수 있는 모든 경우를 세어 구했습니다. 어떤 베팅 방식으로도 바뀌지 않습니다.',
  'learn.edge': '하우스 엣지',
  'learn.bead.text':
    '타이를 포함해 한 판에 구슬 하나씩, 위에서 아래로 채운 뒤 다음 열로 넘어갑니다. 왼쪽 위의 점은 뱅커 페어, 오른쪽 아래의 점은 플레이어 페어입니다.',
  'learn.big.text':
    '같은 쪽이 이어서 이기면 한 열을 따라 내려가고, 승자가 바뀌면 다음 열을 시작합니다. 타이는 마지막 표시에 빗금을 긋습니다. 줄이 바닥이나 다른 표시에 닿으면 오른쪽으로 꺾이는데, 이것이 드래곤 테일입니다.',
  'learn.derived.title': '중국점',
  'learn.derived.text':
    '중국점은 원매의 줄을 앞선 줄과 비교합니다. 1군은 한 줄 앞, 2군은 두 줄 앞, 3군은 세 줄 앞을 봅니다. 빨강은 모양이 반복됨을, 파랑은 깨짐을 뜻하며 뱅커나 플레이어를 뜻하지 않습니다. 파란 표시는 점선이거나 가운데가 끊겨 있습니다.',
  'learn.derived.newRun':
    '새 줄이 시작되면 방금 끝난 줄과 그만큼 앞의 줄을 봅니다. 길이가 같으면 빨강, 다르면 파랑입니다.',
  'learn.derived.sameRun':
    '줄이 이어지면 그만큼 앞의 줄을 봅니다. 그 줄이 새 표시의 바로 한 칸 위에서 끝났으면 파랑, 아니면 빨강입니다.',
  'learn.derived.point': '표시를 가리키면 어느 줄을 비교하는지 볼 수 있습니다.',
  'learn.ask.text':
    '“다음 표시”는 다음 판에 뱅커가 이길 때와 플레이어가 이길 때 중국점에 무엇이 그려질지 보여 줍니다. 그림을 미리 볼 뿐입니다. 출목표는 과거를 나타내며, 다음 판은 그 모양과 무관합니다.',
  'learn.bank.title': '뱅크와 베팅',
  'learn.choices.title': '카드와 선택',
  'learn.bankerSees': '뱅커가 선택할 때 보는 것: 자기 핸드와, 나온 세 번째 카드.',
  'learn.punterChooses': '펀터가 선택하는 점수',
  'learn.bankerChooses': '뱅커가 선택하는 점수',
  'learn.always': '모든 점수',
  'learn.against': '{total}(상대 카드 {third})',
  'learn.chemin-de-fer.bank':
    '이 게임에서는 참가자끼리 겨룹니다. 한 사람이 뱅커가 되어 뱅크를 내놓고, 나머지인 펀터들이 차례로 그에 맞서 베팅합니다.',
  'learn.chemin-de-fer.stakes':
    '펀터는 방코를 불러 혼자 뱅크 전액을 상대할 수 있습니다. 방금 방코에서 진 사람은 다음 방코의 우선권을 가지며, 이를 방코 쉬비라고 합니다. 뱅크를 넘는 베팅은 뱅커가 증액하지 않는 한 돌려줍니다.',
  'learn.chemin-de-fer.cards':
    '가장 많이 건 사람이 펀터 쪽 핸드를 맡습니다. 카드는 엎어서 나누고, 내추럴은 즉시 공개합니다. 아니면 펀터, 뱅커 순으로 세 번째 카드를 앞면으로 받을 수 있습니다.',
  'learn.chemin-de-fer.after':
    '펀터가 이기면 1:1로 받고 뱅크가 다음 사람에게 넘어갑니다. 뱅커가 이기면 레이크를 뺀 베팅액이 뱅크에 더해지고, 뱅커는 계속하거나 뱅크를 가지고 물러날 수 있습니다. 타이면 베팅은 그대로 둡니다.',
  'learn.banque.bank':
    '가장 높게 입찰한 사람이 뱅크를 맡아, 이기든 지든 슈가 끝나거나 물러나거나 돈이 바닥날 때까지 유지합니다. 펀터는 오른쪽과 왼쪽 두 타블로에 나뉘어 앉습니다.',
  'learn.banque.stakes':
    '자기 타블로에 걸거나 양쪽에 절반씩(아 슈발) 겁니다. 방코는 혼자서, 또는 맞은편에서 부른 사람과 나누어 뱅크 전액을 상대합니다. 방코에서 세 번 연속 지면 더 부를 수 없습니다.',
  'learn.banque.cards':
    '세 핸드를 나눕니다. 오른쪽, 왼쪽, 뱅커 순으로 카드를 받을 수 있습니다. 뱅커의 한 핸드가 두 타블로와 따로 겨루므로, 최선의 선택은 어느 쪽에 돈이 더 걸렸는지에 달려 있습니다. 타블로만 내추럴이면 그 타블로가 바로 이깁니다.',
  'learn.banque.after':
    '이긴 타블로는 뱅크가 닿는 데까지 순서대로 1:1로 받습니다. 진 타블로의 돈은 커미션을 빼고 뱅크로 가며, 카드는 그쪽의 다음 좌석으로 넘어갑니다.',
  'drill.title': '연습',
  'drill.intro':
    '한 라운드는 제한 시간이 있는 {count}문제입니다. 틀린 문제는 더 자주 나오며, 진도는 저장됩니다.',
  'drill.limit': '문제당 시간',
  'drill.noLimit': '제한 없음',
  'drill.seconds': '{seconds}초',
  'drill.total': '핸드 점수',
  'drill.draw': '누가 받나요?',
  'drill.payout': '배당 계산',
  'drill.road': '다음 표시',
  'drill.about.total': '핸드를 한눈에 읽습니다.',
  'drill.about.draw': '딜러처럼 세 번째 카드를 판단합니다.',
  'drill.about.payout': '이긴 베팅에 지급하고 커미션을 뗍니다.',
  'drill.about.road': '육매, 원매, 중국점을 그립니다.',
  'drill.mastered': '{topics}개 중 {mastered}개 숙달{weak, plural, =0 {} other { · 복습 #개}}',
  'drill.untried': '아직 안 해 봄',
  'drill.record': '{asked}문제 중 정답률 {share} · 문제당 {seconds}초',
  'drill.start': '시작',
  'drill.again': '한 라운드 더',
  'drill.next': '다음',
  'drill.score': '{count}문제 중 {right}개 정답',
  'drill.mean': '문제당 {seconds}초가 걸렸습니다.',
  'drill.right': '정답입니다.',
  'drill.wrong': '{late, select, true {시간이 다 됐습니다.} other {틀렸습니다.}} 정답: {answer}.',
  'drill.ask.total': '이 핸드의 점수는?',
  'drill.ask.draw': '다음 카드는 누가 받나요?',
  'drill.ask.net': '{bet}에 {stake} 베팅. 커미션이 있다면 뺀 뒤 얼마를 따나요?',
  'drill.ask.commission': '{bet}에 {stake} 베팅. 커미션은 얼마인가요?',
  'drill.ask.road':
    '다음 판이 {winner, select, player {플레이어 승} banker {뱅커 승} other {타이}}일 때, {road}의 다음 표시는?',
  'drill.choice.nobody': '아무도 안 받음',
  'drill.choice.down': '한 칸 아래',
  'drill.choice.right': '오른쪽',
  'drill.choice.new-column': '새 열의 맨 위',
  'drill.choice.tie': '마지막 표시에 빗금',
  'drill.why.total': '{values} = {sum}, 끝자리는 {total}입니다.',
  'drill.why.pays': '베팅액 {stake}, 배당 {pays}이면 당첨금은 {winnings}입니다.',
  'drill.why.commission': '그 {percent, number}%는 {commission}이고, 남는 금액은 {net}입니다.',
  'drill.why.bead': '매 판 한 칸씩 내려가고, 여섯 칸이 차면 다음 열로 갑니다.',
  'drill.why.down': '줄이 이어지고 아래 칸이 비어 있습니다.',
  'drill.why.right': '줄이 이어지지만 내려갈 수 없거나 이미 꺾였습니다.',
  'drill.why.new-column': '승자가 바뀌면 새 열을 시작합니다.',
  'drill.why.tie': '타이는 칸을 차지하지 않고 줄을 끊지도 않습니다.',
  'learn.best.title': '최선의 플레이',
  'learn.best.text':
    '5에서 늘 똑같이 플레이하면 수를 읽히므로, 최선의 플레이는 무작위로 섞는 것입니다. 이 수치는 클래식 규칙에서 점수만을 기준으로, 레이크를 빼기 전으로 푼 값입니다. 최선의 플레이를 상대해도 뱅크가 유리합니다.',
  'learn.best.onFive': '펀터가 5에서 받는 비율',
  'learn.best.split': '베팅액(오른쪽 / 왼쪽)',
  'learn.best.edge': '뱅크의 엣지',
  'learn.noThird': '없음',
  'learn.bankerTotal': '뱅커 점수',
};
