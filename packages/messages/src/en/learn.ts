export const learn = {
  'learn.topic': 'Topic',
  'learn.totals.title': 'Counting a hand',
  'learn.totals.text':
    'An ace is worth 1, two to nine their face, tens and courts nothing. Add the cards and keep the last digit, so 7 and 8 make 5. Two cards that make 8 or 9 are a natural; a total of 0 is called baccarat.',
  'learn.coup.title': 'A coup',
  'learn.coup.text':
    'Two hands, called Player and Banker, get two cards each, in turn. Either may get a third. The higher total wins. You bet on a hand or on a tie, and make no other choice.',
  'learn.coup.shoe':
    'A shoe usually holds eight decks. The dealer shows the first card and burns that many more, and stops soon after a cut card near the end comes out.',
  'learn.third.title': 'The third card',
  'learn.third.text':
    'A natural on either side ends the coup. Otherwise Player draws on 0–{limit} and stands on more. Banker goes last and follows this table, which looks at Player’s third card and never at Player’s total.',
  'learn.tableKey': '● Banker draws, – Banker stands',
  'learn.thirdCard': 'Value of Player’s third card',
  'learn.draws': 'draws',
  'learn.stands': 'stands',
  'learn.bets.title': 'What the bets cost',
  'learn.bets.text':
    'On a tie, Player and Banker bets are returned. Banker wins a little more often, so the house takes a commission on it, or pays less on certain wins.',
  'learn.bets.edge':
    'The house edge is the share of each bet that you lose on average. These figures are counted over every possible deal of a full shoe. No pattern of betting changes them.',
  'learn.edge': 'House edge',
  'learn.bead.text':
    'One bead for each coup, ties too, from the top down and then in the next column. A dot at top left marks a Banker pair, and one at bottom right a Player pair.',
  'learn.big.text':
    'Each run of one winner goes down a column, and a change of winner starts the next. A tie is a stroke on the latest mark. A run that reaches the bottom, or another mark, turns right: the dragon tail.',
  'learn.derived.title': 'The derived roads',
  'learn.derived.text':
    'These compare the big road’s runs with earlier ones: the big eye boy looks one run back, the small road two, the cockroach pig three. Red means that the shape repeats and blue that it breaks; neither stands for Banker or Player. Blue marks are dotted or broken in the middle.',
  'learn.derived.newRun':
    'When a new run starts, look at the run that has just ended and at the one so many runs before it. Equal lengths are red; unequal are blue.',
  'learn.derived.sameRun':
    'When a run goes on, look at the run so many before it. If that one ended exactly one row above the new mark, the colour is blue. Otherwise it is red.',
  'learn.derived.point': 'Point at a mark to see which runs it compares.',
  'learn.ask.text':
    'The ask road shows what the derived roads would gain if Banker won next, and if Player did. It previews the drawing and nothing else: the roads describe the past, and the next coup does not depend on their shape.',
  'learn.bank.title': 'The bank and the stakes',
  'learn.choices.title': 'Cards and choices',
  'learn.bankerSees': 'What the banker sees when choosing: their own hand, and any third card.',
  'learn.punterChooses': 'The punter chooses on',
  'learn.bankerChooses': 'The banker chooses on',
  'learn.always': 'any total',
  'learn.against': '{total} against {third}',
  'learn.chemin-de-fer.bank':
    'Here the players bet against each other. One is the banker and puts up a bank; the others, the punters, stake against it in order.',
  'learn.chemin-de-fer.stakes':
    'A punter may call banco and match the whole bank alone. One who has just lost a banco has first claim on the next: banco suivi. Stakes beyond the bank go back, unless the banker raises it.',
  'learn.chemin-de-fer.cards':
    'The highest stake plays the punters’ hand. Cards are dealt face down, and a natural is shown at once. Otherwise the punter, then the banker, may take a third card, face up.',
  'learn.chemin-de-fer.after':
    'If the punters win, they are paid 1:1 and the bank passes on. If the banker wins, the stakes join the bank, less any rake, and the banker may stay or withdraw with it. On a tie the stakes stand.',
  'learn.banque.bank':
    'The bank goes to the highest bidder, who keeps it, win or lose, until the shoe ends or they retire or run out. The punters sit in two tableaux, right and left.',
  'learn.banque.stakes':
    'Stake on your own tableau, or à cheval: half on each. Banco matches the whole bank, alone or shared with a caller opposite. Three lost bancos in a row bar you from calling again.',
  'learn.banque.cards':
    'Three hands are dealt. Right, left and then the banker may draw. The banker’s one hand meets each tableau separately, so the best draw depends on which holds more money. A tableau that alone has a natural wins at once.',
  'learn.banque.after':
    'A winning tableau is paid 1:1, in order as far as the bank reaches. A losing one pays the bank, less commission, and its cards pass to the next seat on that side.',
  'drill.title': 'Drills',
  'drill.intro':
    'A round is {count} questions against the clock. What you get wrong comes back more often, and your progress is saved.',
  'drill.limit': 'Time for each question',
  'drill.noLimit': 'No limit',
  'drill.seconds': '{seconds} s',
  'drill.total': 'Hand totals',
  'drill.draw': 'Who draws?',
  'drill.payout': 'Pay-outs',
  'drill.road': 'The next mark',
  'drill.about.total': 'Read a hand at a glance.',
  'drill.about.draw': 'Call the third cards as a dealer must.',
  'drill.about.payout': 'Pay winning bets and take the commission.',
  'drill.about.road': 'Keep the bead plate, the big road and the derived roads.',
  'drill.mastered': 'Mastered {mastered} of {topics}{weak, plural, =0 {} other { · # to revisit}}',
  'drill.untried': 'Not tried yet',
  'drill.record': '{share} right of {asked} · {seconds} s each',
  'drill.start': 'Start',
  'drill.again': 'Another round',
  'drill.next': 'Next',
  'drill.score': '{right} of {count} right',
  'drill.mean': 'You took {seconds} seconds a question.',
  'drill.right': 'Right.',
  'drill.wrong': '{late, select, true {Time is up.} other {No.}} The answer: {answer}.',
  'drill.ask.total': 'What is this hand’s total?',
  'drill.ask.draw': 'Who takes the next card?',
  'drill.ask.net': '{stake} is staked on {bet}. What does it win, after any commission?',
  'drill.ask.commission': '{stake} is staked on {bet}. What is the commission?',
  'drill.ask.road':
    '{winner, select, player {Player wins} banker {Banker wins} other {A tie comes}} next. {road}: what is the next mark?',
  'drill.choice.nobody': 'Nobody',
  'drill.choice.down': 'One row down',
  'drill.choice.right': 'To the right',
  'drill.choice.new-column': 'Top of a new column',
  'drill.choice.tie': 'A stroke on the last mark',
  'drill.why.total': '{values} = {sum}, and the last digit is {total}.',
  'drill.why.pays': '{stake} at {pays} wins {winnings}.',
  'drill.why.commission': '{percent, number}% of that is {commission}, which leaves {net}.',
  'drill.why.bead': 'Every coup takes the next cell down, and the next column after six.',
  'drill.why.down': 'The run goes on, and the cell below is free.',
  'drill.why.right': 'The run goes on but cannot go down, or has already turned.',
  'drill.why.new-column': 'A change of winner starts a new column.',
  'drill.why.tie': 'A tie takes no cell and does not end the run.',
  'learn.best.title': 'Best play',
  'learn.best.text':
    'A hand that always played 5 the same way could be read, so the best play is a matter of chance. These figures are solved for the classic game, by totals, before any rake. Even against the best play, the bank has the edge.',
  'learn.best.onFive': 'The punter draws on 5',
  'learn.best.split': 'Stakes, right / left',
  'learn.best.edge': 'The bank’s edge',
  'learn.noThird': 'None',
  'learn.bankerTotal': 'Banker’s total',
} as const;
