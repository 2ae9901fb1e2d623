import { MODE } from './columns.ts';

export const plans = `
-- A mode's newest row is its current plan. The others are past plans, which never change.
CREATE TABLE plans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ${MODE},
  updated_at TEXT NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX plans_mode ON plans (mode, id);

-- What a household set out to do in a calendar month. It outlasts a change of plan.
CREATE TABLE plan_months (
  ${MODE},
  household TEXT NOT NULL,
  month TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (mode, household, month)
) STRICT;

-- The tasks that were started for those months.
CREATE TABLE plan_payments (
  task_id TEXT PRIMARY KEY,
  ${MODE},
  month TEXT NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX plan_payments_month ON plan_payments (mode, month);
`;
