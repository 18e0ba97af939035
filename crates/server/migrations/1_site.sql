-- For SQLite and PostgreSQL alike. Times are milliseconds since 1970, and flags are 0 or 1.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT,
    -- The same for names that look alike.
    name_key TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT,
    -- The restrictions of a child's account, as JSON.
    child TEXT,
    pin_hash TEXT,
    created_at BIGINT NOT NULL,
    -- Set by whatever the player's open connections must hear of.
    changed_at BIGINT,
    banned_at BIGINT,
    deleted_at BIGINT
);
CREATE INDEX players_changed ON players (changed_at) WHERE changed_at IS NOT NULL;

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    seen_at BIGINT NOT NULL
);
CREATE INDEX sessions_player ON sessions (player);
CREATE INDEX sessions_seen ON sessions (seen_at);

CREATE TABLE ratings (
    player TEXT NOT NULL,
    variant TEXT NOT NULL,
    rating BIGINT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (player, variant)
);
CREATE INDEX ratings_ranked ON ratings (variant, rating);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    settings TEXT NOT NULL,
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    white_rating BIGINT,
    black_rating BIGINT,
    private BIGINT NOT NULL,
    spectators BIGINT NOT NULL,
    room TEXT,
    started_at BIGINT NOT NULL,
    -- When a server should next see whether it has been forgotten.
    sweep_at BIGINT NOT NULL,
    ended_at BIGINT,
    -- The moves, outcome and rating changes, as JSON.
    ending TEXT
);
CREATE INDEX games_white ON games (white, ended_at);
CREATE INDEX games_black ON games (black, ended_at);
CREATE INDEX games_live ON games (started_at) WHERE ended_at IS NULL;
CREATE INDEX games_room ON games (room) WHERE room IS NOT NULL;

-- A row holds the events of one action, numbered from seq. The key settles which server may write next.
CREATE TABLE events (
    game TEXT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    -- Set for chat.
    author TEXT,
    body TEXT NOT NULL,
    PRIMARY KEY (game, seq)
);
CREATE INDEX events_author ON events (author) WHERE author IS NOT NULL;

-- Each player's side of a game that had a result.
CREATE TABLE results (
    player TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    private BIGINT NOT NULL,
    -- 2 for a win, 1 for a draw.
    points BIGINT NOT NULL,
    -- After a rated game.
    rating BIGINT,
    PRIMARY KEY (player, ended_at, game)
);

-- Quick pairings and open challenges. The node that holds the connection keeps renewing its rows.
CREATE TABLE seeks (
    player TEXT PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    node TEXT NOT NULL,
    renewed_at BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    host TEXT NOT NULL,
    settings TEXT NOT NULL,
    game TEXT,
    used_at BIGINT NOT NULL
);
CREATE INDEX rooms_host ON rooms (host);
CREATE INDEX rooms_used ON rooms (used_at);

CREATE TABLE blocks (
    blocker TEXT NOT NULL,
    blocked TEXT NOT NULL,
    PRIMARY KEY (blocker, blocked)
);
CREATE INDEX blocks_blocked ON blocks (blocked);

CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    reporter TEXT NOT NULL,
    at BIGINT NOT NULL,
    body TEXT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX reports_reporter ON reports (reporter);
