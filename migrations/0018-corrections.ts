export default `
-- A null follows the files.
CREATE TABLE corrections (
  album_id TEXT PRIMARY KEY,
  title TEXT,
  kind TEXT CHECK (kind IN ('music', 'stories')),
  picture_key TEXT,
  picture BLOB
) STRICT;
`;
