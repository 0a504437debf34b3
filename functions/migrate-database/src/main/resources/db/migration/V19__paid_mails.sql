-- What became of each contact and forward, free ones too. A row outlives its notice and its candidate, so it has
-- no foreign key to either, and only a hash of a candidate's address. colleague is a forward's recipient.
-- resume_read says that the account has read the whole résumé while this debit unlocked it.
CREATE TABLE paid_mails (
  notice_id    uuid PRIMARY KEY,
  debit_id     uuid NOT NULL UNIQUE REFERENCES credit_entries,
  recruiter_id uuid NOT NULL REFERENCES recruiters,
  colleague    text,
  address_hash bytea NOT NULL,
  state        text NOT NULL DEFAULT 'waiting'
               CHECK (state IN ('waiting', 'sent', 'refused', 'withdrawn', 'expired', 'unconfirmed', 'bounced')),
  failed       boolean GENERATED ALWAYS AS (state NOT IN ('waiting', 'sent')) STORED,
  state_since  timestamptz NOT NULL DEFAULT now(),
  resume_read  boolean NOT NULL DEFAULT false
);
CREATE INDEX ON paid_mails (address_hash);
CREATE INDEX ON paid_mails (state_since);

-- The later debits that were cheaper or free because a mail's debit had unlocked the candidate.
CREATE TABLE paid_mail_savings (
  mail_debit_id  uuid REFERENCES paid_mails (debit_id) ON DELETE CASCADE,
  later_debit_id uuid REFERENCES credit_entries,
  PRIMARY KEY (mail_debit_id, later_debit_id)
);
CREATE INDEX ON paid_mail_savings (later_debit_id);

-- A bounce asks whether its address was ever sent a résumé.
CREATE INDEX ON forwarded_copies (recipient);

-- A waiting notice does not name its debit, but one statement wrote both, within its deadline of a few seconds.
-- A pair counts only if neither could belong to another.
INSERT INTO paid_mails (notice_id, debit_id, recruiter_id, colleague, address_hash)
SELECT notice_id, debit_id, recruiter_id, recipient, sha256(convert_to(address, 'UTF8'))
FROM (
  SELECT n.id AS notice_id, e.id AS debit_id, n.recruiter_id, n.recipient, coalesce(n.recipient, c.email, '') AS address,
         count(*) OVER (PARTITION BY n.id) AS debits, count(*) OVER (PARTITION BY e.id) AS notices
  FROM notices n
  JOIN candidates c ON c.id = n.candidate_id
  JOIN credit_lines l ON l.candidate_id = n.candidate_id AND l.action = 'resume_' || n.template
  JOIN credit_entries e ON e.id = l.entry_id AND e.kind = 'debit' AND e.made_by = n.recruiter_id::text
                       AND e.made_at BETWEEN n.created_at AND n.created_at + interval '10 seconds'
  WHERE n.template IN ('contact', 'forward')
    AND NOT EXISTS (SELECT FROM credit_lines other WHERE other.entry_id = e.id AND other.line <> l.line)) pairs
WHERE debits = 1 AND notices = 1;

-- The ledger shows their free later actions. Reads were not recorded, so the account gets the benefit of the doubt.
INSERT INTO paid_mail_savings (mail_debit_id, later_debit_id)
SELECT DISTINCT m.debit_id, later.id
FROM paid_mails m
JOIN credit_entries e ON e.id = m.debit_id
JOIN credit_lines l ON l.entry_id = e.id
JOIN credit_lines free ON free.candidate_id = l.candidate_id AND free.cost = 0
JOIN credit_entries later ON later.id = free.entry_id AND later.account_id = e.account_id AND later.kind = 'debit'
WHERE later.number > e.number AND later.made_at < l.unlocked_until;
