export const freq: Record<string, number> = { crane: 2, moist: 9 };
