import { MODE } from './columns.ts';

export const schedules = `
-- AUTOINCREMENT, so that a button in an old message never comes to mean another schedule.
CREATE TABLE schedules (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ${MODE},
  json TEXT NOT NULL
) STRICT;
`;
