-- No link or bridge JWT that was made until this moment signs the recruiter in.
ALTER TABLE recruiters ADD sign_ins_void_until timestamptz NOT NULL DEFAULT '-infinity';
UPDATE recruiters SET sign_ins_void_until = now() WHERE id NOT IN (SELECT id FROM active_recruiters);
GRANT UPDATE (sign_ins_void_until) ON recruiters TO manage_accounts;

-- The bridge JWTs that have opened a session, until well after they have expired.
CREATE TABLE spent_jwts (
  hash     text PRIMARY KEY,
  spent_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON spent_jwts (spent_at);
GRANT SELECT, INSERT, DELETE ON spent_jwts TO manage_accounts;

-- A sole trader has no domain. So that leaving one out is no way round a candidate's block, an
-- account is also known by the domains of its recruiters' addresses.
ALTER TABLE accounts
  DROP CONSTRAINT accounts_domains_check,
  ADD recruiter_domains text[] NOT NULL DEFAULT '{}';
UPDATE accounts a
SET recruiter_domains = ARRAY(SELECT DISTINCT split_part(email, '@', 2) FROM recruiters WHERE account_id = a.id);

-- Whoever adds or changes a recruiter holds the account's lock.
CREATE FUNCTION note_recruiter_domains() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  UPDATE accounts a
  SET recruiter_domains = ARRAY(SELECT DISTINCT split_part(email, '@', 2) FROM recruiters WHERE account_id = a.id)
  WHERE id = NEW.account_id AND (TG_OP = 'UPDATE' OR split_part(NEW.email, '@', 2) <> ALL (recruiter_domains));
  RETURN NULL;
END $$;
CREATE TRIGGER note_recruiter_domains AFTER INSERT OR UPDATE OF email ON recruiters
FOR EACH ROW EXECUTE FUNCTION note_recruiter_domains();

-- Their parameters change.
DROP FUNCTION IF EXISTS credit_mail, credit_import_balance;
