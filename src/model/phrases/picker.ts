/** What is said while a move is put together, on every screen. */
export const picker = {} as const;
