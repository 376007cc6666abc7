/** What is said of one card or piece. */
export const cards = {} as const;
