export default `
-- SQLite cannot alter a CHECK, so the table is made again to let an album be blocked.
CREATE TABLE wider_blocks (
  id INTEGER PRIMARY KEY,
  child_id TEXT REFERENCES children ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('track', 'artist', 'show', 'album')),
  name TEXT NOT NULL,
  artist TEXT,
  uri TEXT,
  created_at INTEGER NOT NULL,
  follows TEXT
) STRICT;
INSERT INTO wider_blocks SELECT id, child_id, kind, name, artist, uri, created_at, follows FROM blocks;
DROP TABLE blocks;
ALTER TABLE wider_blocks RENAME TO blocks;

CREATE INDEX playlist_items_in_order ON playlist_items (playlist_id, sort_order);
CREATE INDEX playlist_items_to_review ON playlist_items (playlist_id) WHERE approved = 0;

CREATE TABLE shelf_arrivals (
  uri TEXT PRIMARY KEY,
  at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
`;
