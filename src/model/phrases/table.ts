/** What is said of zones, boards and players, on every screen. */
export const table = {} as const;
