import type { stats as english } from '../en/stats.ts';
import type { Translation } from '../translation.ts';

export const stats: Translation<typeof english> = {
  'stats.title': 'Statistiques',
  'scope.shoe': 'Ce sabot',
  'scope.selection': 'Sélection',
  'scope.library': 'Archives',
  'scope.simulated': 'Simulés',
  'chart.observed': 'Observé',
  'chart.expected': 'Attendu',
  'chart.interval': 'Intervalle à 95 %',
  'chart.share': 'Part',
  'chart.range': '{low} à {high}',
  'stats.noSelection': 'Aucun sabot sélectionné',
  'stats.noSelectionHint': 'Cochez-en dans les archives, ou lancez une recherche.',
  'stats.counting': 'Décompte',
  'stats.count': 'Nombre',
  'stats.p': 'Valeur p',
  'stats.how':
    'Chaque chiffre ne compte que les coups où il a été noté. Une étoile signale une valeur attendue hors de l’intervalle à 95 %, ce que le seul hasard produit environ une fois sur vingt.',
  'stats.french':
    '{count, plural, one {# coup vient de jeux à tirage choisi et est exclu} other {# coups viennent de jeux à tirage choisi et sont exclus}} des points et des mises annexes autres que les paires.',
  'stats.sample': 'Échantillon : {n, number}',
  'stats.unrecorded': 'Cela n’a pas été noté dans ces sabots.',
  'stats.wins': 'Victoires',
  'stats.pairs': 'Paires',
  'stats.hand': 'Main',
  'stats.chosen':
    'Ces sabots ont été choisis d’après un motif : leurs séries ne sont pas un test loyal.',
  'stats.either': 'L’une ou l’autre',
  'stats.totals': 'Points gagnants',
  'stats.sideBets': 'Mises annexes',
  'stats.ratio': 'Observé ÷ attendu',
  'stats.streaks': 'Séries',
  'stats.streaksHint':
    'Victoires consécutives d’un même côté. Les égalités n’interrompent pas une série.',
  'stats.chops': 'Alternances',
  'stats.chopsHint': 'Changements de gagnant consécutifs : BPB vaut 2.',
  'stats.length': 'Longueur',
  'stats.dragons': 'Sabots ayant une série aussi longue',
  'stats.dragon':
    'La plus longue série est de {length, number}, pour {side}. Un sabot honnête en a une aussi longue dans {chance} des cas.',
  'stats.dragonInAll':
    'Sur autant de sabots, la probabilité d’en voir au moins une est de {chance}.',
  'stats.showShoe': 'Voir ce sabot',
  'stats.runs': 'Test des suites',
  'stats.runs.chance': 'Le gagnant change à peu près aussi souvent que le veut le hasard.',
  'stats.runs.streaky':
    'Des séries plus longues que d’ordinaire. La valeur p est la part des échantillons honnêtes qui s’écartent autant.',
  'stats.runs.choppy':
    'Plus d’alternances que d’ordinaire. La valeur p est la part des échantillons honnêtes qui s’écartent autant.',
  'stats.tooFew': 'Il y a trop peu de coups pour se prononcer.',
  'stats.roads': 'Les routes prédisent-elles quelque chose ?',
  'stats.roads.chance':
    'Pas ici. Suivre la série, l’alternance ou une route dérivée a fait comme le hasard, compte tenu des {tests} tests effectués.',
  'stats.roads.differs':
    'Ici, quelque chose s’écarte du hasard, même compte tenu des {tests} tests effectués. Des sabots honnêtes le font jusqu’à une fois sur vingt, tout comme des sabots choisis ou des erreurs de saisie. Cela ne dit rien du prochain coup.',
  'stats.roadsHint':
    'Chaque méthode mise 1 sur tous les coups où elle le peut ; les égalités sont exclues. Une route dérivée joue le côté qui répéterait sa dernière couleur. Les valeurs p tiennent compte du nombre de tests.',
  'stats.method': 'Méthode',
  'stats.betsWon': 'Mises gagnées',
  'stats.verdict': 'Verdict',
  'stats.verdict.too-few': 'Trop peu',
  'stats.verdict.chance': 'Comme le hasard',
  'stats.verdict.better': 'Au-dessus du hasard',
  'stats.verdict.worse': 'En dessous du hasard',
  'stats.unusual': 'Ce sabot est-il inhabituel ?',
  'stats.unusualAnswer':
    'Sur {simulated, number} sabots honnêtes simulés, {share} étaient au moins aussi inhabituels sur l’un de ces critères.',
  'stats.middle': '95 % centraux',
  'trait.bankerLead': 'Avance de Banco',
  'trait.ties': 'Égalités',
  'trait.longestChop': 'Plus longue alternance',
};
