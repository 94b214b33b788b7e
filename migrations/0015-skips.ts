/** The year, month and week (by its Monday) that hold a play. */
const periodsOf = (play: string): string =>
  `json_each(json_array(substr(${play}.date, 1, 4), substr(${play}.date, 1, 7), date(${play}.date, '-6 days', 'weekday 1')))`;

const artistsOf = (play: string): string => `
    SELECT DISTINCT value FROM saved_entries, json_each(snapshot, '$.artists')
    WHERE uri = ${play}.uri AND snapshot ->> 'kind' = 'track'`;

const COUNT_THE_PLAY = `
  INSERT INTO play_hours VALUES (new.date, new.child_id, new.hour, 1, 0) ON CONFLICT DO UPDATE SET plays = plays + 1;
  INSERT INTO play_totals VALUES (new.uri, 1) ON CONFLICT DO UPDATE SET plays = plays + 1;
  INSERT INTO play_counts
  SELECT period.value, credit.kind, credit.name, new.child_id, 1
  FROM ${periodsOf('new')} AS period,
    (SELECT 'item' AS kind, new.uri AS name UNION ALL SELECT 'artist', value FROM (${artistsOf('new')})) AS credit
  WHERE true
  ON CONFLICT DO UPDATE SET plays = plays + 1;`;

export default `
CREATE TABLE kept_players (
  child_id TEXT PRIMARY KEY REFERENCES children ON DELETE CASCADE,
  state TEXT NOT NULL
) STRICT;

-- A skipped play gives its time to the rollups, and its count only once it has lasted.
ALTER TABLE plays ADD COLUMN skipped INTEGER NOT NULL DEFAULT 0;

DROP TRIGGER roll_up_new_play;
DROP TRIGGER roll_up_deleted_play;
DROP TRIGGER play_totals_up;
DROP TRIGGER play_totals_down;

CREATE TRIGGER roll_up_new_play AFTER INSERT ON plays BEGIN
  INSERT INTO play_hours VALUES (new.date, new.child_id, new.hour, 0, new.listened_ms)
  ON CONFLICT DO UPDATE SET listened_ms = listened_ms + new.listened_ms;
END;

CREATE TRIGGER count_new_play AFTER INSERT ON plays WHEN NOT new.skipped BEGIN ${COUNT_THE_PLAY}
END;

CREATE TRIGGER count_lasting_play AFTER UPDATE OF skipped ON plays
WHEN old.skipped AND NOT new.skipped BEGIN ${COUNT_THE_PLAY}
END;

-- When the child goes too, the foreign keys empty the rollup in one step.
CREATE TRIGGER roll_up_deleted_play AFTER DELETE ON plays
WHEN EXISTS (SELECT 1 FROM children WHERE id = old.child_id) BEGIN
  UPDATE play_hours SET plays = plays - (NOT old.skipped), listened_ms = listened_ms - old.listened_ms
  WHERE (date, child_id, hour) = (old.date, old.child_id, old.hour);
  DELETE FROM play_hours WHERE (date, child_id, hour, plays, listened_ms) = (old.date, old.child_id, old.hour, 0, 0);

  UPDATE play_counts SET plays = plays - 1
  WHERE NOT old.skipped AND period IN (SELECT value FROM ${periodsOf('old')}) AND child_id = old.child_id
    AND kind = 'item' AND name = old.uri;
  UPDATE play_counts SET plays = plays - 1
  WHERE NOT old.skipped AND period IN (SELECT value FROM ${periodsOf('old')}) AND child_id = old.child_id
    AND kind = 'artist' AND name IN (${artistsOf('old')});
END;

CREATE TRIGGER play_totals_down AFTER DELETE ON plays WHEN NOT old.skipped BEGIN
  UPDATE play_totals SET plays = plays - 1 WHERE uri = old.uri;
  DELETE FROM play_totals WHERE uri = old.uri AND plays = 0;
END;
`;
