-- One row for each sequence of puzzles: a genre, its options and a seed.
CREATE TABLE lines (
    line     INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    genre    TEXT NOT NULL,
    options  TEXT NOT NULL,               -- JSON, as in a record's `order`
    seed     TEXT NOT NULL,               -- may not fit a signed integer
    next     INTEGER NOT NULL DEFAULT 0,  -- every place before this one has been tried
    found    INTEGER NOT NULL DEFAULT 0,  -- these three tell when the sequence has run dry
    failures INTEGER NOT NULL DEFAULT 0,
    repeats  INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE puzzles (
    id      BLOB NOT NULL PRIMARY KEY,    -- hex(id) is the record's id
    line    INTEGER REFERENCES lines,     -- NULL for a guest
    place   INTEGER,                      -- -1 if it came from another line in an upgrade
    state   TEXT NOT NULL DEFAULT 'unused',  -- or 'printed', or 'retired'
    genre   TEXT NOT NULL,
    width   INTEGER NOT NULL,
    height  INTEGER NOT NULL,
    variant TEXT NOT NULL,                -- such as 'parks=1'; empty for the plain form
    tier    TEXT NOT NULL,
    score   INTEGER,                      -- in tenths
    record  TEXT NOT NULL,
    digest  INTEGER                       -- of the record; NULL while it waits to be graded anew
);
CREATE INDEX puzzles_by_line ON puzzles (line, state, place);
CREATE INDEX puzzles_to_grade ON puzzles (digest) WHERE digest IS NULL;

-- Puzzles that a line has met but does not hold, each with the first place at which it did.
CREATE TABLE ceded (
    line  INTEGER NOT NULL REFERENCES lines,
    id    BLOB NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (line, id)
) WITHOUT ROWID;

CREATE TABLE issues (
    issue    INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    ordered  TEXT,                        -- the lines that it was drawn for; NULL for a back issue
    calendar TEXT,                        -- such as '31 days from 2026-01-01'
    is_regraded INTEGER NOT NULL DEFAULT FALSE  -- it was drawn before the default rules changed
);

CREATE TABLE prints (
    id       BLOB NOT NULL REFERENCES puzzles,
    issue    INTEGER NOT NULL REFERENCES issues,
    position INTEGER,                     -- in the draw; NULL for a puzzle that was brought in
    part     INTEGER,                     -- which of the order's lines drew it, from 0
    line     INTEGER REFERENCES lines,    -- that line's options
    date     TEXT,
    tier     TEXT,                        -- as printed; NULL unless the bank was graded anew since
    score    INTEGER,
    PRIMARY KEY (id, issue)
) WITHOUT ROWID;
CREATE INDEX prints_by_issue ON prints (issue, position);

-- Each rejected puzzle of an issue, with the one that now stands in its place.
CREATE TABLE replacements (
    issue INTEGER NOT NULL REFERENCES issues,
    old   BLOB NOT NULL,
    new   BLOB NOT NULL,
    PRIMARY KEY (issue, old)
) WITHOUT ROWID;
