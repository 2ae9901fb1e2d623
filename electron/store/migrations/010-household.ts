/** What the household keeps beside its statements. Each record is one JSON document. */
export const TABLES: string[] = [
  // Edits
  'own_categories',
  'row_edits',
  'merchant_names',
  'cash_entries',

  // Categories that learn
  'merchant_rules',

  // Budget
  'budget_limits',
  'yearly_bills',

  // Net worth
  'assets',
  'holdings_statements',
  'holding_notes',

  // Questions
  'learned_words',

  // Tax
  'tax_sheets',

  // The plan's months
  'plan_moves',
  'plan_reviews',
];

const tables = TABLES.map(
  (name) => `
CREATE TABLE ${name} (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  mode TEXT NOT NULL CHECK (mode IN ('practice', 'real')),
  json TEXT NOT NULL
) STRICT;`,
).join('\n');

/** A rule that was only a merchant and a category becomes one with no conditions. */
const movedRules = `
INSERT INTO merchant_rules (mode, json)
  SELECT mode, json_object('merchant', merchant, 'category', category) FROM category_rules ORDER BY merchant;
DROP TABLE category_rules;`;

export const household = tables + movedRules;
