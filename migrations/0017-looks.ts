export default `
-- Null follows the child's age.
ALTER TABLE children ADD COLUMN look TEXT CHECK (look IN ('little', 'middle', 'big'));
ALTER TABLE children ADD COLUMN speaks INTEGER CHECK (speaks IN (0, 1));
ALTER TABLE children ADD COLUMN picture_code INTEGER NOT NULL DEFAULT 0 CHECK (picture_code IN (0, 1));
ALTER TABLE children ADD COLUMN dark INTEGER NOT NULL DEFAULT 1 CHECK (dark IN (0, 1));
ALTER TABLE children ADD COLUMN colour TEXT NOT NULL DEFAULT 'violet';

CREATE TABLE walls (
  child_id TEXT PRIMARY KEY REFERENCES children ON DELETE CASCADE,
  uris TEXT NOT NULL
) STRICT;
`;
