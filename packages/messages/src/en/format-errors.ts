const AT = 'Line {line}, column {column}:';

export const formatErrors = {
  'error.unreadable-result': `${AT} “{text}” is not a result. Write B, P or T, or cards such as 9-K/4-3.`,
  'error.unreadable-card': `${AT} “{text}” is not a card.`,
  'error.unreadable-hand': `${AT} “{text}” is not a hand of two or three cards.`,
  'error.unreadable-total': `${AT} “{text}” is not a total from 0 to 9.`,
  'error.unreadable-pair': `${AT} “{text}” is not a pair mark.`,
  'error.unreadable-value': `${AT} “{text}” cannot be read.`,
  'error.bad-run': `${AT} “{text}” is not a run of 1 to {max, number} coups.`,
  'error.ambiguous-codes': 'The codes {codes} could mean either side. Say what each one means.',
  'error.bad-map': '“{text}” is not a mapping such as 1=banker.',
  'error.file-too-large':
    'This is over the limit of {max, number} {limit, select, coups {coups} rows {rows} columns {columns} cells {cells} nesting {levels of nesting} unzippedBytes {bytes when unzipped} other {bytes}}.',
} as const;
