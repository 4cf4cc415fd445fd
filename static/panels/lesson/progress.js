export const LESSON_MAP = "the-ford";
