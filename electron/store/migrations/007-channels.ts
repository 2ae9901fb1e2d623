export const channels = `
-- The local API's token, the WhatsApp account and its paired sender.
CREATE TABLE channel_secrets (
  name TEXT PRIMARY KEY,
  json TEXT NOT NULL
) STRICT;

-- Idempotency keys and WhatsApp message ids. A row is written before its command runs, and \`answer\` after.
CREATE TABLE channel_deliveries (
  via TEXT NOT NULL,
  key TEXT NOT NULL,
  at_ms INTEGER NOT NULL,
  answer TEXT,
  PRIMARY KEY (via, key)
) STRICT;
CREATE INDEX channel_deliveries_at ON channel_deliveries (at_ms);

-- WhatsApp replies that Meta has not yet taken.
CREATE TABLE channel_outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  at_ms INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
`;
