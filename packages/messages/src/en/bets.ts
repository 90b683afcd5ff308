export const bets = {} as const;
