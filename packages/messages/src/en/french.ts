export const french = {
  'french.banker': 'Banker',
  'french.punter': 'Punter',
  'french.regime': 'Drawing',
  'tableau.left': 'Left tableau',
  'tableau.right': 'Right tableau',
  'regime.classic': 'Classic',
  'regime.free': 'Free',
  'regime.house': 'House',
} as const;
