PRAGMA application_id = 1431455554;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE answers (
            owner TEXT NOT NULL,
            kind TEXT NOT NULL,
            rules TEXT NOT NULL,
            position TEXT NOT NULL,
            roll INTEGER NOT NULL,
            occasion TEXT NOT NULL,
            time REAL NOT NULL,
            is_right INTEGER NOT NULL,
            difficulty TEXT NOT NULL,
            themes TEXT NOT NULL,
            UNIQUE (owner, kind, rules, position, roll, occasion)
        );
CREATE TABLE events (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            line TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID;
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            token TEXT NOT NULL,
            header TEXT NOT NULL,
            light_colour TEXT NOT NULL,
            dark_colour TEXT NOT NULL,
            updated REAL NOT NULL,
            position TEXT NOT NULL,
            winner TEXT
        , secret TEXT NOT NULL DEFAULT '', room TEXT);
CREATE TABLE house_rules (
            owner TEXT NOT NULL,
            key TEXT NOT NULL,
            toml TEXT NOT NULL,
            updated REAL NOT NULL, is_remote INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (owner, key)
        );
CREATE TABLE rooms (
            id TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            updated REAL NOT NULL,
            deadline REAL,
            position TEXT NOT NULL,
            secret TEXT NOT NULL,
            standing TEXT NOT NULL,
            header TEXT NOT NULL,
            events TEXT NOT NULL
        );
INSERT INTO "rooms" VALUES('room-1',2,1.79821403467960786812e+09,220.0,'0/0/light','18b719a04467ed9632a2aaebf4029d8fbd0bd20f273d9f40afd476a3ad635f13','{"invitation": "key", "tokens": {"light": "token-1", "dark": "token-2"}, "colours": {"light": "shell", "dark": "jet"}, "clock": 120, "score": {"light": 0, "dark": 0}, "taken": ["light", "dark"], "seeded": ["light", "dark"], "offer": null, "offered_by": "light", "offered_at": 0, "is_declined": false, "next_room": null}','urgame 1
light: Ada
light_player: human
dark: Bo
dark_player: human
date: 2026-12-25T15:53:54+00:00
rolled_by: computer
rolls_commitment: 3290424b6fdd515763351a5152ba1e403a59a9ff5599a81dcd880c0bc1989b80
rolls_seeds: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
rules: finkel
route: bell
pieces: 7
dice: four-binary
safe_rosettes: true
rosette_extra_roll: true
capture_extra_roll: false
stacking: none
stacks_move: singly
backward_moves: false
entry: any
swallow_reentry: choice
stakes: none
start: 0/0/light
','light rolls 3
');
CREATE TABLE sitters (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            owner TEXT NOT NULL,
            side TEXT NOT NULL,
            copy TEXT REFERENCES games ON DELETE CASCADE,
            PRIMARY KEY (room, owner)
        );
INSERT INTO "sitters" VALUES('room-1','browser-1','light',NULL);
INSERT INTO "sitters" VALUES('room-1','browser-2','dark',NULL);
CREATE TABLE studies (
            game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            owner TEXT NOT NULL,
            time REAL NOT NULL,
            rules TEXT NOT NULL,
            is_exact INTEGER NOT NULL,
            findings TEXT
        );
CREATE TABLE uptime (seconds REAL NOT NULL, restores INTEGER NOT NULL);
INSERT INTO "uptime" VALUES(100.0,0);
CREATE INDEX games_by_owner ON games (owner, winner IS NULL, updated);
CREATE INDEX studies_by_owner ON studies (owner, time);
CREATE INDEX answers_by_owner ON answers (owner, time);
CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX sitters_at_play ON sitters (owner) WHERE copy IS NULL;
CREATE INDEX sitters_by_copy ON sitters (copy) WHERE copy IS NOT NULL;
COMMIT;
