"""The tables of a compiled world. The file is only ever a cache, so they may change with any release."""

ALIVE = 1 << 62
TOKENIZER = "porter unicode61 remove_diacritics 2"

SCHEMA = f"""
-- `dictionary` is what its records are packed with, if it has many.
CREATE TABLE kind (number INTEGER PRIMARY KEY, name TEXT, dictionary BLOB);

-- One version of a record, valid from event `born` until just before event `died`.
CREATE TABLE version (id INTEGER PRIMARY KEY, key TEXT, parent TEXT, born INTEGER, died INTEGER, data BLOB);
CREATE INDEX version_key ON version (key, born);
CREATE INDEX version_parent ON version (parent);
CREATE VIRTUAL TABLE search USING fts5(text, content='', columnsize=0, tokenize='{TOKENIZER}');

-- Events are read in stretches, so they are packed in blocks.
CREATE TABLE block (number INTEGER PRIMARY KEY, events BLOB);

-- How many events and records the world has had by each time at which something happens.
CREATE TABLE moment (at INTEGER PRIMARY KEY, event INTEGER, records INTEGER);

-- The events that have an id, and the record that each is about.
CREATE TABLE named (id TEXT PRIMARY KEY, event INTEGER, kind TEXT, key TEXT) WITHOUT ROWID;
"""
