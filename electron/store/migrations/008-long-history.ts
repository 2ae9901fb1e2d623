export const longHistory = `
-- Every three characters of each task's search text, so that a rare word is found without reading all the tasks.
CREATE VIRTUAL TABLE task_text USING fts5 (
  search, content = tasks, content_rowid = seq, columnsize = 0, tokenize = 'trigram case_sensitive 1'
);
INSERT INTO task_text (task_text) VALUES ('rebuild');
CREATE TRIGGER task_text_added AFTER INSERT ON tasks
BEGIN INSERT INTO task_text (rowid, search) VALUES (NEW.seq, NEW.search); END;
CREATE TRIGGER task_text_changed AFTER UPDATE OF search ON tasks WHEN NEW.search <> OLD.search
BEGIN
  INSERT INTO task_text (task_text, rowid, search) VALUES ('delete', OLD.seq, OLD.search);
  INSERT INTO task_text (rowid, search) VALUES (NEW.seq, NEW.search);
END;

-- A payment is compared with a year of earlier ones. Most of an attempt is what the bank showed before it.
CREATE INDEX attempts_outline ON attempts (mode, at_ms, json_remove(json, '$.body.before'));
`;
