export const unansweredCalls = `
-- A call is recorded before it leaves, and corrected once, when it ends.
DROP TRIGGER model_calls_no_update;
CREATE TRIGGER model_calls_no_update BEFORE UPDATE ON model_calls
WHEN json_extract(OLD.json, '$.outcome') IS NOT 'unanswered'
BEGIN SELECT RAISE(ABORT, 'The record of a model call cannot be changed.'); END;
`;
