-- From format 1 to format 2. schema.sql says what the new parts are for.
ALTER TABLE puzzles ADD COLUMN digest INTEGER;
CREATE INDEX puzzles_to_grade ON puzzles (digest) WHERE digest IS NULL;

ALTER TABLE issues ADD COLUMN is_regraded INTEGER NOT NULL DEFAULT FALSE;
UPDATE issues SET is_regraded = TRUE;

-- A guest's stored grade is not the printed one if a line with rules of its own drew it.
ALTER TABLE prints ADD COLUMN tier TEXT;
ALTER TABLE prints ADD COLUMN score INTEGER;
UPDATE prints SET tier = puzzles.tier, score = puzzles.score FROM puzzles
WHERE puzzles.id = prints.id AND (
    puzzles.line IS NOT NULL
    OR NOT EXISTS (SELECT 1 FROM lines WHERE line = prints.line AND options LIKE '%"rules-text"%')
);

CREATE TABLE replacements (
    issue INTEGER NOT NULL REFERENCES issues,
    old   BLOB NOT NULL,
    new   BLOB NOT NULL,
    PRIMARY KEY (issue, old)
) WITHOUT ROWID;

-- A line that ran dry may not do so now. One that can still be ordered then gets today's name.
UPDATE lines SET name = 'former-' || line, failures = 0, repeats = 0;

PRAGMA user_version = 2;
