PRAGMA application_id = 1431455554;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE events (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            line TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID;
INSERT INTO "events" VALUES('0000000000000001',0,'light opens 2');
INSERT INTO "events" VALUES('0000000000000001',1,'dark opens 2');
INSERT INTO "events" VALUES('0000000000000001',2,'light opens 3');
INSERT INTO "events" VALUES('0000000000000001',3,'dark opens 1');
INSERT INTO "events" VALUES('0000000000000001',4,'light rolls 4');
INSERT INTO "events" VALUES('0000000000000001',5,'light moves 0 to 4');
INSERT INTO "events" VALUES('0000000000000001',6,'light rolls 2');
INSERT INTO "events" VALUES('0000000000000001',7,'light moves 4 to 6');
INSERT INTO "events" VALUES('0000000000000001',8,'dark rolls 3');
INSERT INTO "events" VALUES('0000000000000001',9,'dark moves 0 to 3');
INSERT INTO "events" VALUES('0000000000000001',10,'light rolls 1');
INSERT INTO "events" VALUES('0000000000000001',11,'light moves 6 to 7');
INSERT INTO "events" VALUES('0000000000000001',12,'dark rolls 4');
INSERT INTO "events" VALUES('0000000000000001',13,'dark moves 3 to 7');
INSERT INTO "events" VALUES('0000000000000001',14,'dark rolls 1');
INSERT INTO "events" VALUES('0000000000000001',15,'dark moves 7 to 8');
INSERT INTO "events" VALUES('0000000000000001',16,'dark rolls 4');
INSERT INTO "events" VALUES('0000000000000001',17,'dark moves 8 to 12');
INSERT INTO "events" VALUES('0000000000000001',18,'dark undoes');
INSERT INTO "events" VALUES('0000000000000001',19,'dark moves 8 to 12');
INSERT INTO "events" VALUES('0000000000000001',20,'light rolls 1');
INSERT INTO "events" VALUES('0000000000000001',21,'light moves 0 to 1');
INSERT INTO "events" VALUES('0000000000000001',22,'dark rolls 4');
INSERT INTO "events" VALUES('0000000000000001',23,'light rolls 2');
INSERT INTO "events" VALUES('0000000000000001',24,'light moves 1 to 3');
INSERT INTO "events" VALUES('0000000000000001',25,'dark rolls 3');
INSERT INTO "events" VALUES('0000000000000001',26,'dark moves 12 to 15');
INSERT INTO "events" VALUES('0000000000000002',0,'light rolls 4');
INSERT INTO "events" VALUES('0000000000000002',1,'light moves 0 to 4');
INSERT INTO "events" VALUES('0000000000000002',2,'light rolls 0');
INSERT INTO "events" VALUES('0000000000000002',3,'dark rolls 2');
INSERT INTO "events" VALUES('0000000000000002',4,'dark moves 0 to 2');
INSERT INTO "events" VALUES('0000000000000002',5,'light rolls 3');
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
        );
INSERT INTO "games" VALUES('0000000000000001','terminal','token-1','urgame 1
light: Zoë
light_player: human
dark: The Scribe
dark_player: habits
date: 2026-03-01T14:30:00+00:00
rolled_by: computer
rules: Zoë''s sprint
route: crossover
pieces: 1
dice: d4
safe_rosettes: false
rosette_extra_roll: true
capture_extra_roll: true
stacking: off-rosettes
stacks_move: singly
backward_moves: false
entry: any
swallow_reentry: choice
stakes: none
start: roll
','shell','jet',1772375401.0,'3/15/light','dark');
INSERT INTO "games" VALUES('0000000000000002','a-browser','token-2','urgame 1
light: Ada
light_player: human
dark_player: human
rolled_by: computer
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
','lapis','jet',1772375402.0,'4/2/light',NULL);
CREATE TABLE house_rules (
            owner TEXT NOT NULL,
            key TEXT NOT NULL,
            toml TEXT NOT NULL,
            updated REAL NOT NULL,
            PRIMARY KEY (owner, key)
        );
INSERT INTO "house_rules" VALUES('terminal','zoë''s-sprint','# Rules for the Royal Game of Ur
version = 1
name = "Zoë''s sprint"
route = "crossover"
pieces = 1
dice = "d4"
safe_rosettes = false
rosette_extra_roll = true
capture_extra_roll = true
stacking = "off-rosettes"
stacks_move = "singly"
backward_moves = false
entry = "any"
swallow_reentry = "choice"
stakes = "none"
',1772375400.0);
CREATE INDEX games_by_owner ON games (owner, winner IS NULL, updated);
COMMIT;
