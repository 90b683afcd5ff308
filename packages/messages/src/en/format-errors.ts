export const formatErrors = {} as const;
