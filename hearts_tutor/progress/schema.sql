CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- State by key: the Practice game, the score pads, each page's state and so on.
CREATE TABLE saved (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (kind, id)
);

-- `record` is the whole hand. The other columns repeat what pages sort or add up by, and the
-- indexes cover them, so no page reads more records than it shows.
CREATE TABLE hands (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    lost REAL, -- null if no choice was made without a hint
    record TEXT NOT NULL
);
CREATE INDEX hands_by_time ON hands (at, game, number, lost);
CREATE INDEX hands_by_game ON hands (game, number);

CREATE TABLE answers (
    kind TEXT NOT NULL,
    item TEXT NOT NULL,
    theme TEXT NOT NULL,
    correct INTEGER NOT NULL,
    first_try INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (kind, item, at, first_try)
) WITHOUT ROWID;
CREATE INDEX first_tries ON answers (theme, at, correct, helped, first_try) WHERE first_try;

-- Follows from the answers and the hands, and is worked out again when they are imported.
CREATE TABLE schedule (
    kind TEXT NOT NULL,
    item TEXT NOT NULL,
    theme TEXT NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (kind, item)
) WITHOUT ROWID;
CREATE INDEX schedule_by_time ON schedule (due);
