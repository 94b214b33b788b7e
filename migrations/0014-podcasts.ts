export default `
CREATE TABLE podcast_shows (
  id TEXT PRIMARY KEY,
  url TEXT NOT NULL,
  title TEXT NOT NULL,
  local INTEGER NOT NULL,
  reviewed INTEGER NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE podcast_episodes (
  show_id TEXT NOT NULL REFERENCES podcast_shows ON DELETE CASCADE,
  id TEXT NOT NULL,
  guid_mark TEXT,
  audio_mark TEXT NOT NULL,
  name_mark TEXT NOT NULL,
  arrived_at INTEGER,
  held TEXT CHECK (held IN ('waiting', 'declined')),
  PRIMARY KEY (show_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX podcast_episodes_held ON podcast_episodes (held) WHERE held IS NOT NULL;
`;
