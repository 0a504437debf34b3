-- An upgrade is one transaction, and this part of it is slow. So it first locks what it and the
-- migrations after it will alter. A lock asked for later could deadlock with the queries that have
-- queued meanwhile, and lose the work on every attempt. Locking the view also locks all that it reads:
-- visible_candidates, accounts, candidates, resumes and unlocks.
LOCK TABLE suppressions, recruiters, unlocked_resumes, candidate_heirs;

-- Résumés that may be one person's share a person_id, and with it their privacy. That is wider than
-- a candidate. The sweep adds the marks of the résumés that are stored already.
ALTER TABLE resumes
  ADD person_id uuid,
  -- When it came to its present candidate.
  ADD joined_at timestamptz NOT NULL DEFAULT '-infinity',
  -- meta.lastModified, or else its last change of content or privacy. An earlier copy is late.
  ADD dated_at  timestamptz,
  -- The privacy fields that its board has ever sent. Sending the same value again is no new choice.
  ADD stated    text[] NOT NULL DEFAULT '{visibility,blockedDomains}';
UPDATE resumes SET person_id = candidate_id, dated_at = modified_at;
-- Candidates that an edit has split are one person.
WITH RECURSIVE links (one, other) AS (
  SELECT candidate_id, heir_id FROM candidate_heirs UNION SELECT heir_id, candidate_id FROM candidate_heirs),
family (id, relative) AS (
  SELECT one, one FROM links UNION SELECT f.id, l.other FROM family f JOIN links l ON l.one = f.relative)
UPDATE resumes SET person_id = first
FROM (SELECT id, min(relative::text)::uuid AS first FROM family GROUP BY id) f WHERE candidate_id = f.id;
SET CONSTRAINTS ALL IMMEDIATE;
ALTER TABLE resumes ALTER person_id SET NOT NULL, ALTER dated_at SET NOT NULL, ADD UNIQUE (candidate_id, id);
DROP INDEX resumes_candidate_id_idx;
CREATE INDEX ON resumes (person_id);

-- Hashes of the names with addresses and numbers that a person has gone by.
CREATE TABLE person_marks (
  mark      uuid PRIMARY KEY,
  person_id uuid NOT NULL
);
CREATE INDEX ON person_marks (person_id);

-- What a person chose on résumés that are gone. It holds until they choose otherwise.
CREATE TABLE left_choices (
  id              uuid PRIMARY KEY,
  person_id       uuid NOT NULL,
  visibility      text NOT NULL CHECK (visibility IN ('searchable', 'confidential', 'hidden')),
  blocked_domains text[] NOT NULL,
  left_at         timestamptz NOT NULL,
  -- Who may lift it: a résumé with these words in its name, or one that was the same candidate's.
  name_hashes     text[] NOT NULL,
  resumes_beside  uuid[] NOT NULL
);
CREATE INDEX ON left_choices (person_id);

GRANT SELECT, INSERT, UPDATE, DELETE ON person_marks, left_choices TO ingest_resume;

-- An unlock was one row for a candidate, and passed to whichever candidate a résumé moved to. It
-- becomes a row for each paying line and each résumé that the line covers.
DELETE FROM unlocks;
ALTER TABLE unlocks
  DROP CONSTRAINT unlocks_pkey,
  DROP CONSTRAINT unlocks_candidate_id_fkey,
  ADD resume_id    uuid NOT NULL,
  ADD entry_id     uuid NOT NULL,
  ADD line         int NOT NULL,
  -- The name and address that were paid for. A résumé that comes with them later is covered too.
  ADD identity_key text,
  ADD came_later   boolean NOT NULL DEFAULT false,
  ADD PRIMARY KEY (entry_id, line, resume_id),
  ADD FOREIGN KEY (entry_id, line) REFERENCES credit_lines,
  -- The row follows its résumé from candidate to candidate, and goes with it.
  ADD FOREIGN KEY (candidate_id, resume_id) REFERENCES resumes (candidate_id, id) ON UPDATE CASCADE ON DELETE CASCADE;
COMMENT ON COLUMN unlocks.expires_at IS '-infinity after a refund. The row stays, as the record of a disclosure.';
DROP INDEX unlocks_candidate_id_idx;
CREATE INDEX ON unlocks (account_id, candidate_id, expires_at);
CREATE INDEX ON unlocks (candidate_id, resume_id);
CREATE INDEX ON unlocks (identity_key);

WITH RECURSIVE lineage (candidate_id, paid_as, until) AS (
  SELECT id, id, timestamptz 'infinity' FROM candidates
  UNION
  SELECT l.candidate_id, h.candidate_id, h.inherited_at
  FROM lineage l JOIN candidate_heirs h ON h.heir_id = l.paid_as AND h.inherited_at <= l.until)
INSERT INTO unlocks (account_id, candidate_id, expires_at, resume_id, entry_id, line, identity_key)
SELECT DISTINCT e.account_id, c.id, CASE WHEN refunded.line IS NULL THEN paid.unlocked_until ELSE '-infinity' END,
       r.id, e.id, paid.line, CASE WHEN l.paid_as = c.id THEN c.identity_key END
FROM lineage l
JOIN credit_lines paid ON paid.candidate_id = l.paid_as AND paid.unlocked_until IS NOT NULL
JOIN credit_entries e ON e.id = paid.entry_id AND e.made_at <= l.until
JOIN candidates c ON c.id = l.candidate_id
JOIN resumes r ON r.candidate_id = c.id
LEFT JOIN credit_refunded_lines refunded ON (refunded.debit_id, refunded.line) = (e.id, paid.line)
ON CONFLICT DO NOTHING;

DROP FUNCTION IF EXISTS lines_paying_for, credit_paid_until, credit_with_heirs, inherit_candidate, disclosures;
DROP TABLE candidate_heirs;
-- It has a new name, so that an erasure by an older function fails whole, and loses no choice to hide.
DROP FUNCTION IF EXISTS erase_events;

-- The colleagues who were mailed a résumé, so that they can be asked to delete it.
CREATE TABLE forwarded_copies (
  candidate_id uuid NOT NULL,
  -- The candidate's id as the mail gave it.
  reference    uuid NOT NULL,
  account_id   uuid NOT NULL REFERENCES accounts,
  recipient    text NOT NULL,
  forwarded_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (candidate_id, reference, account_id, recipient)
);

-- Of the résumés that the account has paid for, the newest.
CREATE OR REPLACE VIEW unlocked_resumes AS
SELECT v.account_id, v.id AS candidate_id, paid.document
FROM visible_candidates v, LATERAL (
  SELECT r.document FROM unlocks u JOIN resumes r ON r.id = u.resume_id
  WHERE u.account_id = v.account_id AND u.candidate_id = v.id AND u.expires_at > now()
  ORDER BY r.modified_at DESC, r.id LIMIT 1) paid;
