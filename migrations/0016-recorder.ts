export default `
-- No foreign key on the parent: a story outlives the account of whoever told it.
CREATE TABLE recorded_stories (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  emoji TEXT NOT NULL,
  narrator TEXT NOT NULL,
  recorded_by TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  picture_key TEXT,
  picture BLOB
) STRICT;

CREATE TABLE recorded_parts (
  id TEXT PRIMARY KEY,
  story_id TEXT NOT NULL REFERENCES recorded_stories ON DELETE CASCADE,
  position INTEGER NOT NULL,
  packets INTEGER NOT NULL DEFAULT 0,
  finished INTEGER NOT NULL DEFAULT 0 CHECK (finished IN (0, 1))
) STRICT;
CREATE INDEX recorded_parts_by_story ON recorded_parts (story_id);

CREATE TABLE recorded_sound (
  part_id TEXT NOT NULL REFERENCES recorded_parts ON DELETE CASCADE,
  first_packet INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (part_id, first_packet)
) STRICT;

-- SQLite cannot alter a CHECK, so the table is made again for stories and for « plus tard ».
CREATE TABLE wider_requests (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  child_id TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('time', 'song', 'story')),
  text TEXT NOT NULL,
  asked_at INTEGER NOT NULL,
  date TEXT NOT NULL,
  budget_ms INTEGER NOT NULL,
  answer TEXT NOT NULL DEFAULT 'waiting' CHECK (answer IN ('waiting', 'yes', 'no', 'later')),
  uri TEXT,
  seen INTEGER NOT NULL DEFAULT 0 CHECK (seen IN (0, 1))
) STRICT;
INSERT INTO wider_requests SELECT id, child_id, kind, text, asked_at, date, budget_ms, answer, uri, 0 FROM requests;
DROP TABLE requests;
ALTER TABLE wider_requests RENAME TO requests;
CREATE INDEX requests_by_child ON requests (child_id);
`;
