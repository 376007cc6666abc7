/** The page's own buttons and messages. */
export const page = {} as const;
