export const LIST_MODES = ['strict', 'relaxed'] as const;
export type ListMode = (typeof LIST_MODES)[number];
