export const roads = {} as const;
