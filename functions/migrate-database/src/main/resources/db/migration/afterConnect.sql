-- Queries queue behind a statement that waits for a table's lock, so a migration gives up well inside
-- their own deadline. It must stay above PostgreSQL's deadlock_timeout of one second, because only a
-- longer wait makes autovacuum release its lock.
SET lock_timeout = '2s';
