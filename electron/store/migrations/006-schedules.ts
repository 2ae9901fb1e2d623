export const schedules = `
-- AUTOINCREMENT, so that a button in an old message never comes to mean another schedule.
CREATE TABLE schedules (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  mode TEXT NOT NULL CHECK (mode IN ('practice', 'real')),
  json TEXT NOT NULL
) STRICT;
`;
