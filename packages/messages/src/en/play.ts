export const play = {
  'play.freeCoup': 'Free coup',
} as const;
