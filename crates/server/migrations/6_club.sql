-- It only adds, so the first release can still serve this database, and site.version stays 1.
-- It alters one table alone: locking a second could deadlock with the nodes that are serving meanwhile.

ALTER TABLE games ADD COLUMN tournament TEXT;

-- Its row is locked by each change to its entrants or its boards.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    host TEXT NOT NULL,
    name TEXT,
    terms TEXT NOT NULL,
    listed BIGINT NOT NULL,
    -- The spectators' code for its games, unless they are public.
    watch_code TEXT,
    created_at BIGINT NOT NULL,
    -- How many rounds have opened.
    round BIGINT NOT NULL,
    next_round_at BIGINT,
    -- Whether the players are still to be told that it is near.
    reminder_due BIGINT NOT NULL,
    ended_at BIGINT,
    cancelled BIGINT NOT NULL,
    revision BIGINT NOT NULL
);
CREATE INDEX tournaments_host ON tournaments (host);
CREATE INDEX tournaments_listed ON tournaments (ended_at) WHERE listed = 1;

CREATE TABLE entrants (
    tournament TEXT NOT NULL,
    player TEXT NOT NULL,
    -- With the time, it gives the seeding.
    rating BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    -- As JSON.
    status TEXT NOT NULL,
    no_shows BIGINT NOT NULL,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX entrants_player ON entrants (player);

CREATE TABLE boards (
    tournament TEXT NOT NULL,
    round BIGINT NOT NULL,
    number BIGINT NOT NULL,
    white TEXT NOT NULL,
    -- Null for a bye.
    black TEXT,
    game TEXT,
    -- If White misses the first move, this tells a forfeit from a double one.
    black_came BIGINT NOT NULL,
    -- As JSON.
    result TEXT,
    breaks_rules BIGINT NOT NULL,
    PRIMARY KEY (tournament, round, number)
);

-- One row, which each action of the staff locks. Without it, the defaults hold.
CREATE TABLE site_settings (
    id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);

-- The owner and the moderators, as JSON.
CREATE TABLE roles (
    player TEXT PRIMARY KEY,
    role TEXT NOT NULL
);

CREATE TABLE owner_links (
    token_hash TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

CREATE TABLE mutes (
    player TEXT PRIMARY KEY
);

CREATE TABLE invitations (
    code TEXT PRIMARY KEY,
    uses_left BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- It holds ids alone, so that a deleted account's name does not outlast it here.
CREATE TABLE audit_log (
    seq BIGINT PRIMARY KEY,
    at BIGINT NOT NULL,
    -- Null for the command line.
    actor TEXT,
    action TEXT NOT NULL,
    player TEXT
);
