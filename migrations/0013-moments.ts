export default `
ALTER TABLE child_days ADD COLUMN free_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE child_days ADD COLUMN paused_until_ms INTEGER;
ALTER TABLE child_days ADD COLUMN bedtime_start TEXT;
ALTER TABLE child_days ADD COLUMN bedtime_items INTEGER NOT NULL DEFAULT 0;
ALTER TABLE child_days ADD COLUMN bedtime_uri TEXT;

CREATE TABLE days_off (
  child_id TEXT REFERENCES children ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('holiday', 'sick')),
  first_date TEXT NOT NULL,
  last_date TEXT NOT NULL
) STRICT;

ALTER TABLE plays ADD COLUMN story INTEGER NOT NULL DEFAULT 0;
UPDATE plays SET story = 1
WHERE uri IN (SELECT uri FROM saved_entries WHERE iif(json_valid(snapshot), snapshot ->> 'kind', '') = 'episode');
CREATE INDEX plays_of_stories ON plays (date, child_id, listened_ms) WHERE story = 1;
`;
