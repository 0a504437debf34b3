-- A suppression that an admin added outlives the erasure of its subscriber. One that a mail server's
-- refusal caused does not.
ALTER TABLE suppressions ADD added_by_admin boolean NOT NULL DEFAULT false;
UPDATE suppressions SET added_by_admin = true WHERE reason = 'Added by an admin.';
