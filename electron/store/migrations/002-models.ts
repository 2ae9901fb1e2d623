export const models = `
CREATE TABLE model_calls (
  id INTEGER PRIMARY KEY,
  at_ms INTEGER NOT NULL,
  -- Null for a test of the connection, which holds nothing of the user's.
  mode TEXT CHECK (mode IN ('practice', 'real')),
  task_id TEXT CHECK (task_id IS NULL OR mode IS NOT NULL),
  host TEXT NOT NULL,
  model TEXT NOT NULL,
  input_tokens INTEGER NOT NULL,
  output_tokens INTEGER NOT NULL,
  cost_usd_micros REAL,
  json TEXT NOT NULL,
  FOREIGN KEY (task_id, mode) REFERENCES tasks (id, mode) DEFERRABLE INITIALLY DEFERRED
) STRICT;
-- Holds all that the cap tests, which is read before every call.
CREATE INDEX model_calls_at ON model_calls (at_ms, cost_usd_micros);
CREATE INDEX model_calls_task ON model_calls (task_id, mode);
CREATE TRIGGER model_calls_no_update BEFORE UPDATE ON model_calls
BEGIN SELECT RAISE(ABORT, 'The record of a model call cannot be changed.'); END;

-- The bulky part of a call, which is kept for a while only.
CREATE TABLE model_exchanges (
  call_id INTEGER PRIMARY KEY REFERENCES model_calls (id),
  at_ms INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  json TEXT NOT NULL,
  png BLOB
) STRICT;
CREATE INDEX model_exchanges_size ON model_exchanges (at_ms, bytes);

-- Not records: a key serves both modes.
CREATE TABLE model_keys (service TEXT PRIMARY KEY, key TEXT NOT NULL) STRICT;
`;
