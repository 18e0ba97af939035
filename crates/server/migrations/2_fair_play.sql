-- It only adds, so the first release can still serve this database, and site.version stays 1.
-- It alters one table alone: locking a second could deadlock with the nodes that are serving meanwhile.

-- Set for rated games. The first release leaves them out, and a later one fills them in from the game.
ALTER TABLE results ADD COLUMN opponent TEXT;
ALTER TABLE results ADD COLUMN plies BIGINT;
CREATE INDEX results_incomplete ON results (player, ended_at, game) WHERE rating IS NOT NULL AND opponent IS NULL;

-- Who has played enough to be on a variant's leaderboard.
CREATE TABLE qualified (
    player TEXT NOT NULL,
    variant TEXT NOT NULL,
    PRIMARY KEY (player, variant)
);

-- Public games that a player aborted or left.
CREATE TABLE walkouts (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX walkouts_at ON walkouts (at);

-- The code that replaces a parent's PIN. It is void unless pin_hash is still the player's.
CREATE TABLE pin_recovery (
    player TEXT PRIMARY KEY,
    pin_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL
);

-- Of open reports.
CREATE TABLE report_details (
    report TEXT PRIMARY KEY,
    note TEXT,
    -- Set when the reported player deletes their account: their name, their lines as JSON, and when this row goes.
    name TEXT,
    chat TEXT,
    kept_until BIGINT
);

-- The names of deleted accounts, as the hash of name_key.
CREATE TABLE held_names (
    key_hash TEXT PRIMARY KEY,
    held_until BIGINT NOT NULL
);
CREATE INDEX held_names_until ON held_names (held_until);
