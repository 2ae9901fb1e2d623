export const summaries = `
-- What a model is told of a conversation's older turns. The messages themselves all stay.
CREATE TABLE summaries (mode TEXT PRIMARY KEY CHECK (mode IN ('practice', 'real')), json TEXT NOT NULL) STRICT;
`;
