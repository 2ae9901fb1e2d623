/** Part of the migrations that use it, and so never edited. */
export const MODE = "mode TEXT NOT NULL CHECK (mode IN ('practice', 'real'))";
