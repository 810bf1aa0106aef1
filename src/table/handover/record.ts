/** What a table remembers about moving one character between devices. */
export type Handover = Record<string, never>;

export const NO_HANDOVER: Handover = {};
