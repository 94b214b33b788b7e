export default `
ALTER TABLE approvals ADD COLUMN items TEXT;
ALTER TABLE approvals ADD COLUMN declined TEXT NOT NULL DEFAULT '[]';

ALTER TABLE blocks ADD COLUMN follows TEXT;

ALTER TABLE library_folders ADD COLUMN standing TEXT NOT NULL DEFAULT 'known'
  CHECK (standing IN ('known', 'replaced', 'confirmed'));

CREATE TABLE known_files (
  path TEXT PRIMARY KEY,
  sound TEXT NOT NULL,
  id TEXT NOT NULL,
  album_id TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE closed_sounds (
  folder_id TEXT NOT NULL,
  sound TEXT NOT NULL,
  PRIMARY KEY (folder_id, sound)
) STRICT, WITHOUT ROWID;

CREATE TABLE closed_places (
  folder_id TEXT NOT NULL,
  dir TEXT NOT NULL,
  item_id TEXT NOT NULL,
  PRIMARY KEY (folder_id, dir, item_id)
) STRICT, WITHOUT ROWID;
`;
