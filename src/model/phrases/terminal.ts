/** The terminal's own menus, keys and messages. */
export const terminal = {} as const;
