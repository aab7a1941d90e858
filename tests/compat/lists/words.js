export const WORDS = [
  "crane", "slate", // common
];
