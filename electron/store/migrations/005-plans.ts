const MODE = "mode TEXT NOT NULL CHECK (mode IN ('practice', 'real'))";

export const plans = `
-- A mode's newest row is its current plan. The others are past plans, which never change.
CREATE TABLE plans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ${MODE},
  updated_at TEXT NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX plans_mode ON plans (mode, id);
`;
