import type { learn as english } from '../en/learn.ts';
import type { Translation } from '../translation.ts';

export const learn: Translation<typeof english> = {
  'learn.topic': 'Sujet',
  'learn.totals.title': 'Compter une main',
  'learn.totals.text':
    'L’as vaut 1, les cartes du deux au neuf leur valeur, les dix et les figures (les bûches) rien. On additionne et l’on garde le dernier chiffre : 7 et 8 font 5. Deux cartes qui font 8 ou 9 sont un naturel ; un point de 0 s’appelle baccara.',
  'learn.coup.title': 'Un coup',
  'learn.coup.text':
    'Deux mains, Punto et Banco, reçoivent tour à tour deux cartes. Chacune peut en recevoir une troisième. Le point le plus fort gagne. Vous misez sur une main ou sur l’égalité, sans autre choix à faire.',
  'learn.coup.shoe':
    'Un sabot contient d’ordinaire huit jeux. Le croupier montre la première carte, en brûle autant qu’elle indique, et s’arrête peu après la sortie d’une carte d’arrêt placée vers la fin.',
  'learn.third.title': 'La troisième carte',
  'learn.third.text':
    'Un naturel d’un côté ou de l’autre termine le coup. Sinon, Punto tire de 0 à {limit} et reste au-delà. Banco joue en dernier et suit ce tableau de tirage, qui regarde la troisième carte de Punto, jamais son point.',
  'learn.tableKey': '● Banco tire, – Banco reste',
  'learn.thirdCard': 'Valeur de la troisième carte de Punto',
  'learn.draws': 'tire',
  'learn.stands': 'reste',
  'learn.bets.title': 'Ce que coûtent les paris',
  'learn.bets.text':
    'En cas d’égalité, les mises Punto et Banco sont rendues. Banco gagne un peu plus souvent ; la maison y prélève donc une commission, ou paie moins certains gains.',
  'learn.bets.edge':
    'L’avantage de la maison est la part de chaque mise que vous perdez en moyenne. Ces chiffres sont calculés sur toutes les donnes possibles d’un sabot complet. Aucune façon de miser ne les change.',
  'learn.edge': 'Avantage maison',
  'learn.bead.text':
    'Une perle par coup, égalités comprises, de haut en bas puis dans la colonne suivante. Un point en haut à gauche marque une paire Banco ; en bas à droite, une paire Punto.',
  'learn.big.text':
    'Chaque série d’un même gagnant descend une colonne, et un changement de gagnant ouvre la suivante. Une égalité est un trait sur la dernière marque. Une série qui touche le bas, ou une autre marque, tourne à droite : c’est la queue de dragon.',
  'learn.derived.title': 'Les routes dérivées',
  'learn.derived.text':
    'Elles comparent les séries de la grande route aux précédentes : le grand œil regarde une série en arrière, la petite route deux, le cafard trois. Le rouge dit que la forme se répète, le bleu qu’elle se rompt ; aucun ne désigne Banco ou Punto. Les marques bleues sont pointillées ou coupées au milieu.',
  'learn.derived.newRun':
    'Quand une série commence, comparez celle qui vient de finir à celle située d’autant de séries en arrière. Longueurs égales : rouge ; inégales : bleu.',
  'learn.derived.sameRun':
    'Quand une série continue, regardez celle située d’autant de séries en arrière. Si elle a fini exactement un rang au-dessus de la nouvelle marque, c’est bleu. Sinon, c’est rouge.',
  'learn.derived.point': 'Pointez une marque pour voir quelles séries elle compare.',
  'learn.ask.text':
    '« Et si… » montre ce qui s’ajouterait aux routes dérivées si Banco gagnait le prochain coup, et si c’était Punto. Ce n’est qu’un aperçu du dessin : les routes décrivent le passé, et le prochain coup ne dépend pas de leur forme.',
  'learn.bank.title': 'La banque et les mises',
  'learn.choices.title': 'Cartes et choix',
  'learn.bankerSees':
    'Ce que voit le banquier quand il choisit : sa propre main et l’éventuelle troisième carte.',
  'learn.punterChooses': 'Le ponte choisit à',
  'learn.bankerChooses': 'Le banquier choisit à',
  'learn.always': 'tout point',
  'learn.against': '{total} contre {third}',
  'learn.chemin-de-fer.bank':
    'Ici, les joueurs jouent les uns contre les autres. L’un est le banquier et met une somme en banque ; les autres, les pontes, misent contre elle à tour de rôle.',
  'learn.chemin-de-fer.stakes':
    'Un ponte peut annoncer banco et tenir seul toute la banque. Celui qui vient de perdre un banco a priorité sur le suivant : banco suivi. Les mises qui dépassent la banque sont rendues, sauf si le banquier l’augmente.',
  'learn.chemin-de-fer.cards':
    'La plus forte mise joue la main des pontes. Les cartes sont données face cachée, et un naturel s’abat aussitôt. Sinon le ponte, puis le banquier, peut tirer une troisième carte, face visible.',
  'learn.chemin-de-fer.after':
    'Si les pontes gagnent, ils sont payés 1:1 et la main passe. Si le banquier gagne, les mises rejoignent la banque, moins la cagnotte, et il peut continuer ou se retirer avec elle. En cas d’égalité, les mises restent.',
  'learn.banque.bank':
    'La banque va au plus offrant, qui la garde, qu’il gagne ou perde, jusqu’à ce que le sabot finisse, qu’il se retire ou qu’elle saute. Les pontes forment deux tableaux, à droite et à gauche.',
  'learn.banque.stakes':
    'Misez sur votre tableau, ou à cheval : moitié sur chacun. Le banco tient toute la banque, seul ou partagé avec un ponte d’en face. Trois bancos perdus de suite vous interdisent d’en annoncer un autre.',
  'learn.banque.cards':
    'Trois mains sont données. La droite, la gauche, puis le banquier peuvent tirer. L’unique main du banquier affronte chaque tableau séparément : le meilleur tirage dépend donc du plus chargé. Un tableau seul à abattre gagne aussitôt.',
  'learn.banque.after':
    'Un tableau gagnant est payé 1:1, dans l’ordre, à concurrence de la banque. Un tableau perdant paie la banque, moins la cagnotte, et sa main passe à la place suivante du même côté.',
  'drill.title': 'Exercices',
  'drill.intro':
    'Une manche compte {count} questions contre la montre. Ce que vous manquez revient plus souvent, et vos progrès sont enregistrés.',
  'drill.limit': 'Temps par question',
  'drill.noLimit': 'Sans limite',
  'drill.seconds': '{seconds} s',
  'drill.total': 'Le point',
  'drill.draw': 'Qui tire ?',
  'drill.payout': 'Paiements',
  'drill.road': 'La marque suivante',
  'drill.about.total': 'Lire une main d’un coup d’œil.',
  'drill.about.draw': 'Annoncer les troisièmes cartes comme un croupier.',
  'drill.about.payout': 'Payer les mises gagnantes et prélever la commission.',
  'drill.about.road': 'Tenir les perles, la grande route et les routes dérivées.',
  'drill.mastered': 'Acquis : {mastered} sur {topics}{weak, plural, =0 {} other { · # à revoir}}',
  'drill.untried': 'Pas encore essayé',
  'drill.record': '{share} de réussite sur {asked} · {seconds} s par question',
  'drill.start': 'Commencer',
  'drill.again': 'Autre manche',
  'drill.next': 'Suivante',
  'drill.score': 'Score : {right} sur {count}',
  'drill.mean': 'Vous avez mis {seconds} s par question.',
  'drill.right': 'Exact.',
  'drill.wrong': '{late, select, true {Temps écoulé.} other {Non.}} La réponse : {answer}.',
  'drill.ask.total': 'Quel est le point de cette main ?',
  'drill.ask.draw': 'Qui reçoit la carte suivante ?',
  'drill.ask.net': 'Mise de {stake} sur {bet}. Que gagne-t-elle, commission éventuelle déduite ?',
  'drill.ask.commission': 'Mise de {stake} sur {bet}. Quelle est la commission ?',
  'drill.ask.road':
    'Au coup suivant, {winner, select, player {Punto gagne} banker {Banco gagne} other {il y a égalité}}. {road} : quelle est la marque suivante ?',
  'drill.choice.nobody': 'Personne',
  'drill.choice.down': 'Un rang plus bas',
  'drill.choice.right': 'À droite',
  'drill.choice.new-column': 'En haut d’une nouvelle colonne',
  'drill.choice.tie': 'Un trait sur la dernière marque',
  'drill.why.total': '{values} = {sum}, et le dernier chiffre est {total}.',
  'drill.why.pays': 'Une mise de {stake} à {pays} gagne {winnings}.',
  'drill.why.commission':
    'La commission de {percent, number} % fait {commission} ; il reste {net}.',
  'drill.why.bead': 'Chaque coup prend la case du dessous, et change de colonne après six.',
  'drill.why.down': 'La série continue, et la case du dessous est libre.',
  'drill.why.right': 'La série continue mais ne peut pas descendre, ou a déjà tourné.',
  'drill.why.new-column': 'Un changement de gagnant ouvre une nouvelle colonne.',
  'drill.why.tie': 'Une égalité ne prend pas de case et n’arrête pas la série.',
  'learn.best.title': 'Le meilleur jeu',
  'learn.best.text':
    'Une main qui jouerait toujours 5 de la même façon se laisserait deviner : le meilleur jeu s’en remet donc au sort. Ces chiffres sont résolus pour le jeu classique, par points, avant toute cagnotte. Même contre le meilleur jeu, la banque garde l’avantage.',
  'learn.best.onFive': 'Le ponte tire à 5',
  'learn.best.split': 'Mises, droite / gauche',
  'learn.best.edge': 'Avantage de la banque',
  'learn.noThird': 'Aucune',
  'learn.bankerTotal': 'Point de Banco',
};
