export default `
ALTER TABLE child_days ADD COLUMN granted_up_to_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE child_days ADD COLUMN pause_from_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE child_days ADD COLUMN sleep_at_ms INTEGER;

UPDATE child_days
SET granted_up_to_ms = extra_minutes * 60000 + min(used_ms, coalesce(limit_minutes, 0) * 60000 + forgiven_ms)
WHERE forgiven_ms > 0;
`;
