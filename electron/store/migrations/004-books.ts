const MODE = "mode TEXT NOT NULL CHECK (mode IN ('practice', 'real'))";

// AUTOINCREMENT, so that an id which a window still holds never comes to mean something else.
export const books = `
CREATE TABLE accounts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ${MODE},
  json TEXT NOT NULL,
  UNIQUE (id, mode)
) STRICT;

-- An import counts only while it has an account: not yet as its rows are written, and no longer once it is undone.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ${MODE},
  account_id INTEGER,
  json TEXT NOT NULL,
  UNIQUE (id, mode),
  FOREIGN KEY (account_id, mode) REFERENCES accounts (id, mode)
) STRICT;

-- Every row of every import, those that another import also brought included, so that any one can be undone.
CREATE TABLE transactions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ${MODE},
  import_id INTEGER NOT NULL,
  date TEXT NOT NULL,
  description TEXT NOT NULL,
  amount_minor INTEGER NOT NULL,
  balance_minor INTEGER,
  reference TEXT,
  merchant TEXT NOT NULL,
  category TEXT NOT NULL,
  FOREIGN KEY (import_id, mode) REFERENCES imports (id, mode)
) STRICT;
CREATE INDEX transactions_import ON transactions (import_id);

CREATE TABLE category_rules (
  ${MODE},
  merchant TEXT NOT NULL,
  category TEXT NOT NULL,
  PRIMARY KEY (mode, merchant)
) STRICT;

-- A correction describes its transaction and does not point at it, so that it outlasts an undo and a new import.
CREATE TABLE corrections (
  id INTEGER PRIMARY KEY,
  ${MODE},
  account_id INTEGER NOT NULL,
  json TEXT NOT NULL,
  FOREIGN KEY (account_id, mode) REFERENCES accounts (id, mode)
) STRICT;

CREATE TABLE layouts (
  layout TEXT PRIMARY KEY,
  ${MODE},
  import_id INTEGER NOT NULL,
  json TEXT NOT NULL,
  FOREIGN KEY (import_id, mode) REFERENCES imports (id, mode)
) STRICT;
`;
