const MODE = "mode TEXT NOT NULL CHECK (mode IN ('practice', 'real'))";
// Deferred, so that one transaction may write a task and its records in any order.
const IN_TASK_MODE = 'FOREIGN KEY (task_id, mode) REFERENCES tasks (id, mode) DEFERRABLE INITIALLY DEFERRED';

export const first = `
CREATE TABLE tasks (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  ${MODE},
  state TEXT NOT NULL,
  type TEXT NOT NULL,
  created_ms INTEGER NOT NULL,
  updated_ms INTEGER NOT NULL,
  search TEXT NOT NULL,
  json TEXT NOT NULL,
  UNIQUE (id, mode)
) STRICT;
-- Holds all that a search tests, so that only the rows that match are read and decrypted.
CREATE INDEX tasks_search ON tasks (mode, created_ms, seq, state, type, search);
CREATE INDEX tasks_updated ON tasks (mode, updated_ms);
CREATE INDEX tasks_state ON tasks (state);
CREATE TRIGGER tasks_keep_mode BEFORE UPDATE OF mode ON tasks WHEN NEW.mode <> OLD.mode
BEGIN SELECT RAISE(ABORT, 'A task cannot move between practice and real.'); END;

CREATE TABLE messages (
  id INTEGER PRIMARY KEY,
  ${MODE},
  task_id TEXT,
  json TEXT NOT NULL,
  ${IN_TASK_MODE}
) STRICT;
CREATE INDEX messages_mode ON messages (mode);
CREATE INDEX messages_task ON messages (task_id, mode);

CREATE TABLE audit (
  seq INTEGER PRIMARY KEY,
  at TEXT NOT NULL,
  ${MODE},
  task_id TEXT,
  kind TEXT NOT NULL,
  summary TEXT NOT NULL,
  detail TEXT NOT NULL,
  hash TEXT NOT NULL,
  ${IN_TASK_MODE}
) STRICT;
CREATE INDEX audit_mode ON audit (mode);
CREATE INDEX audit_task ON audit (task_id, mode);
CREATE TRIGGER audit_no_update BEFORE UPDATE ON audit
BEGIN SELECT RAISE(ABORT, 'The audit trail can only be added to.'); END;
CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit
BEGIN SELECT RAISE(ABORT, 'The audit trail can only be added to.'); END;

CREATE TABLE attempts (
  task_id TEXT PRIMARY KEY,
  ${MODE},
  at_ms INTEGER NOT NULL,
  json TEXT NOT NULL,
  ${IN_TASK_MODE}
) STRICT;
CREATE INDEX attempts_at ON attempts (mode, at_ms);

CREATE TABLE spent (
  site_id TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  ${MODE},
  at_ms INTEGER NOT NULL,
  PRIMARY KEY (site_id, fingerprint)
) STRICT;
CREATE INDEX spent_at ON spent (at_ms);

CREATE TABLE sites (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  ${MODE},
  json TEXT NOT NULL
) STRICT;
CREATE TRIGGER sites_keep_mode BEFORE UPDATE OF mode ON sites WHEN NEW.mode <> OLD.mode
BEGIN SELECT RAISE(ABORT, 'A site cannot move between practice and real.'); END;

CREATE TABLE site_notes (
  site_id TEXT NOT NULL,
  key TEXT NOT NULL,
  ${MODE},
  json TEXT NOT NULL,
  PRIMARY KEY (site_id, key)
) STRICT;
CREATE TRIGGER site_notes_in_site_mode BEFORE INSERT ON site_notes
WHEN EXISTS (SELECT 1 FROM sites WHERE id = NEW.site_id AND mode <> NEW.mode)
BEGIN SELECT RAISE(ABORT, 'A note must be in the mode of its site.'); END;

-- Not records: these apply to both modes.
CREATE TABLE preferences (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
`;
