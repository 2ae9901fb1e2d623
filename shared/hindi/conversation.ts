export const conversation: Record<string, string> = {};
