-- The whole schema after every migration, for reading. It is generated, and is never run.
-- The reasons and the routines' bodies are in functions/migrate-database/src/main/resources/db/migration.
-- To rewrite it:
--   mvn -Dquick -pl tools/testing -am test -Dtest=SchemaFileTest -Dsurefire.failIfNoSpecifiedTests=false -DrewriteSchema

-- Tables and types

CREATE TABLE accounts (
  id                uuid NOT NULL DEFAULT gen_random_uuid(),
  external_id       text,
  name              text NOT NULL,
  domains           text[] NOT NULL,
  email             text,
  light_consumption boolean NOT NULL DEFAULT true,
  suspended_at      timestamptz,
  created_at        timestamptz NOT NULL DEFAULT now(),
  recruiter_domains text[] NOT NULL DEFAULT '{}',
  board             text NOT NULL DEFAULT '',
  pool              text NOT NULL DEFAULT '',
  closed_at         timestamptz,
  PRIMARY KEY (id),
  UNIQUE (external_id),
  FOREIGN KEY (board, pool) REFERENCES boards(id, pool) ON UPDATE CASCADE,
  CHECK (closed_at IS NULL OR suspended_at IS NOT NULL)
);
CREATE INDEX ON accounts (email) WHERE email IS NOT NULL;
CREATE TRIGGER set_account_pool BEFORE INSERT OR UPDATE OF board ON accounts FOR EACH ROW EXECUTE FUNCTION set_account_pool();

CREATE TABLE boards (
  id      text NOT NULL,
  pool    text NOT NULL,
  country text,
  PRIMARY KEY (id),
  UNIQUE (id, pool)
);

CREATE TABLE candidate_lists (
  work_id        bigint NOT NULL,
  position       integer NOT NULL,
  query          text,
  filters        json NOT NULL,
  relaxed        jsonb,
  numbers        integer[] NOT NULL,
  like_text      text,
  like_candidate uuid,
  widened_from   json,
  PRIMARY KEY (work_id, "position"),
  FOREIGN KEY (work_id) REFERENCES work(id) ON DELETE CASCADE
);

CREATE TABLE candidate_numbers (
  number       integer NOT NULL GENERATED ALWAYS AS IDENTITY,
  candidate_id uuid,
  former       integer[] NOT NULL DEFAULT '{}'::integer[],
  revision     bigint,
  PRIMARY KEY (number),
  UNIQUE (candidate_id)
);
CREATE INDEX ON candidate_numbers (revision) WHERE revision IS NOT NULL;

CREATE TABLE candidates (
  id               uuid NOT NULL,
  identity_key     text,
  resume_id        uuid NOT NULL,
  visibility       text NOT NULL,
  blocked_domains  text[] NOT NULL,
  fingerprint      text NOT NULL,
  modified_at      timestamptz NOT NULL,
  card             json NOT NULL,
  masked_resume    json NOT NULL,
  vector           tsvector STORAGE EXTERNAL NOT NULL,
  analyser_version integer NOT NULL,
  country          text,
  city             text,
  lat              double precision,
  lon              double precision,
  regions          text[],
  languages        text[],
  skills           text[],
  past_days        integer,
  working_since    date,
  yearly_salary    numeric,
  currency         text,
  email            text,
  pool             text NOT NULL DEFAULT '',
  traits           tsvector NOT NULL DEFAULT ''::tsvector,
  PRIMARY KEY (id),
  UNIQUE (identity_key, pool),
  CHECK (visibility = ANY (ARRAY['searchable', 'confidential', 'hidden']))
) WITH (toast_tuple_target=1900);
CREATE INDEX ON candidates (analyser_version);
CREATE INDEX ON candidates (pool, id);
CREATE INDEX ON candidates USING gin (traits);
CREATE INDEX ON candidates USING gin (vector);
CREATE CONSTRAINT TRIGGER merge_text_index AFTER INSERT OR UPDATE ON candidates DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION merge_text_index();
CREATE TRIGGER revise_candidate AFTER DELETE OR UPDATE ON candidates FOR EACH ROW EXECUTE FUNCTION revise_candidate();

CREATE TABLE changes (
  batch        bigint NOT NULL,
  candidate_id uuid NOT NULL,
  PRIMARY KEY (batch, candidate_id),
  FOREIGN KEY (candidate_id) REFERENCES candidates(id) ON DELETE CASCADE
);
CREATE INDEX ON changes (candidate_id);
CREATE TRIGGER number_changed_candidate AFTER INSERT ON changes FOR EACH ROW EXECUTE FUNCTION number_changed_candidate();

CREATE TABLE contact_choices (
  email_hash    bytea NOT NULL,
  token         text NOT NULL DEFAULT replace(gen_random_uuid()::text, '-', ''),
  refuses       boolean NOT NULL DEFAULT false,
  undeliverable boolean NOT NULL DEFAULT false,
  PRIMARY KEY (email_hash),
  UNIQUE (token)
);

CREATE TABLE crawl_counts (
  work_id       bigint NOT NULL,
  counts        json NOT NULL,
  unread_places text[] NOT NULL DEFAULT '{}',
  PRIMARY KEY (work_id),
  FOREIGN KEY (work_id) REFERENCES work(id) ON DELETE CASCADE
);

CREATE TABLE crawls (
  id         uuid NOT NULL,
  started_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (id)
);
CREATE INDEX ON crawls (started_at);

CREATE TABLE credit_answers (
  account_id   uuid NOT NULL,
  operation    text NOT NULL,
  request_key  text NOT NULL,
  request_hash text NOT NULL,
  entry_id     uuid NOT NULL,
  answer       json NOT NULL,
  PRIMARY KEY (account_id, operation, request_key),
  FOREIGN KEY (account_id) REFERENCES accounts(id),
  FOREIGN KEY (entry_id) REFERENCES credit_entries(id)
);
REVOKE UPDATE, DELETE, TRUNCATE ON credit_answers FROM owner;

CREATE TABLE credit_entries (
  id             uuid NOT NULL DEFAULT gen_random_uuid(),
  account_id     uuid NOT NULL,
  number         bigint NOT NULL,
  kind           text NOT NULL,
  credits        bigint NOT NULL,
  balance_after  bigint NOT NULL,
  made_by        text NOT NULL,
  correlation_id text NOT NULL,
  made_at        timestamptz NOT NULL,
  reverses       uuid,
  reason         text,
  PRIMARY KEY (id),
  UNIQUE (account_id, number),
  FOREIGN KEY (account_id) REFERENCES accounts(id),
  FOREIGN KEY (reverses) REFERENCES credit_entries(id),
  CHECK (balance_after >= 0),
  CHECK ((reverses IS NOT NULL) = (kind = 'refund')),
  CHECK ((kind = ANY (ARRAY['grant', 'refund'])) AND credits >= 0 OR (kind = ANY (ARRAY['debit', 'void', 'expiry'])) AND credits <= 0 OR kind = 'import' AND credits = 0)
);
CREATE INDEX ON credit_entries (account_id, made_at, number);
CREATE INDEX ON credit_entries (account_id, number) WHERE kind = 'grant';
CREATE INDEX ON credit_entries (account_id, number) WHERE kind = 'void';
CREATE INDEX ON credit_entries USING brin (made_at) WITH (autosummarize='true');
REVOKE UPDATE, DELETE, TRUNCATE ON credit_entries FROM owner;

CREATE TABLE credit_lines (
  entry_id       uuid NOT NULL,
  line           integer NOT NULL,
  action         text NOT NULL,
  candidate_id   uuid NOT NULL,
  priced_as      text NOT NULL,
  cost           integer NOT NULL,
  unlocked_until timestamptz,
  PRIMARY KEY (entry_id, line),
  FOREIGN KEY (entry_id) REFERENCES credit_entries(id),
  CHECK ((unlocked_until IS NOT NULL) = (cost > 0 OR action = 'imported unlock')),
  CHECK (cost >= 0)
);
CREATE INDEX ON credit_lines (candidate_id);
REVOKE UPDATE, DELETE, TRUNCATE ON credit_lines FROM owner;

CREATE TABLE credit_moves (
  entry_id uuid NOT NULL,
  line     integer,
  pack_id  uuid NOT NULL,
  credits  bigint NOT NULL,
  UNIQUE NULLS NOT DISTINCT (entry_id, line, pack_id),
  FOREIGN KEY (entry_id) REFERENCES credit_entries(id),
  FOREIGN KEY (entry_id, line) REFERENCES credit_lines(entry_id, line),
  FOREIGN KEY (pack_id) REFERENCES credit_packs(id)
);
CREATE INDEX ON credit_moves (pack_id);
REVOKE UPDATE, DELETE, TRUNCATE ON credit_moves FROM owner;

CREATE TABLE credit_packs (
  id         uuid NOT NULL,
  account_id uuid NOT NULL,
  remaining  bigint NOT NULL,
  expires_at timestamptz NOT NULL,
  PRIMARY KEY (id),
  FOREIGN KEY (account_id) REFERENCES accounts(id),
  FOREIGN KEY (id) REFERENCES credit_entries(id),
  CHECK (remaining >= 0)
);
CREATE INDEX ON credit_packs (account_id);
CREATE INDEX ON credit_packs (account_id, expires_at) WHERE remaining > 0;
CREATE INDEX ON credit_packs (expires_at) WHERE remaining > 0;

CREATE TABLE credit_refunded_lines (
  debit_id  uuid NOT NULL,
  line      integer NOT NULL,
  refund_id uuid NOT NULL,
  PRIMARY KEY (debit_id, line),
  FOREIGN KEY (debit_id, line) REFERENCES credit_lines(entry_id, line),
  FOREIGN KEY (refund_id) REFERENCES credit_entries(id)
);
CREATE INDEX ON credit_refunded_lines (refund_id);
REVOKE UPDATE, DELETE, TRUNCATE ON credit_refunded_lines FROM owner;

CREATE TYPE credit_result AS (
  outcome text,
  answer  json
);

CREATE TABLE credit_warnings (
  pack_id  uuid NOT NULL,
  template text NOT NULL,
  PRIMARY KEY (pack_id, template),
  FOREIGN KEY (pack_id) REFERENCES credit_packs(id)
);

CREATE TABLE credit_withdrawn_ids (
  account_id     uuid NOT NULL,
  correlation_id text NOT NULL,
  PRIMARY KEY (account_id, correlation_id),
  FOREIGN KEY (account_id) REFERENCES accounts(id)
);

CREATE UNLOGGED TABLE daily_use (
  recruiter_id uuid NOT NULL,
  kind         text NOT NULL,
  day          date NOT NULL,
  used         bigint NOT NULL,
  PRIMARY KEY (recruiter_id, kind)
);

CREATE TABLE deployment (
  single    boolean NOT NULL DEFAULT true,
  time_zone text NOT NULL,
  PRIMARY KEY (single),
  CHECK (single)
);

CREATE TABLE erased_link_resumes (
  token        text NOT NULL,
  resume_id    uuid NOT NULL,
  address_hash bytea NOT NULL,
  PRIMARY KEY (token, resume_id),
  FOREIGN KEY (resume_id) REFERENCES resumes(id) ON DELETE CASCADE,
  FOREIGN KEY (token) REFERENCES erased_links(token) ON DELETE CASCADE
);
CREATE INDEX ON erased_link_resumes (resume_id);

CREATE TABLE erased_links (
  token         text NOT NULL,
  board         text NOT NULL,
  kept_until    timestamptz NOT NULL DEFAULT now() + '30 days'::interval,
  secret        text NOT NULL DEFAULT replace(gen_random_uuid()::text, '-', ''),
  mails         integer NOT NULL DEFAULT 0,
  mailed_at     timestamptz NOT NULL DEFAULT '-infinity'::timestamptz,
  erase_resumes boolean NOT NULL DEFAULT false,
  opted_out     boolean NOT NULL DEFAULT false,
  PRIMARY KEY (token),
  UNIQUE (secret)
);
CREATE INDEX ON erased_links (kept_until);

CREATE TABLE erasures (
  board            text NOT NULL,
  external_id_hash text NOT NULL,
  erased_at        timestamptz NOT NULL,
  lapsed           boolean NOT NULL DEFAULT false,
  visibility       text NOT NULL DEFAULT 'searchable',
  blocked_domains  text[] NOT NULL DEFAULT '{}',
  PRIMARY KEY (board, external_id_hash)
);

CREATE TABLE feed_jobs (
  feed_id       uuid NOT NULL,
  job_id        uuid NOT NULL,
  content_hash  text NOT NULL,
  anchor        text NOT NULL DEFAULT '',
  expires_at    timestamptz NOT NULL,
  unread_places text[] NOT NULL DEFAULT '{}',
  PRIMARY KEY (feed_id, job_id),
  FOREIGN KEY (feed_id) REFERENCES feeds(id) ON DELETE CASCADE,
  FOREIGN KEY (job_id) REFERENCES jobs(id)
);
CREATE INDEX ON feed_jobs (job_id, expires_at);
CREATE TRIGGER note_shared_job BEFORE INSERT ON feed_jobs FOR EACH ROW EXECUTE FUNCTION note_shared_job();

CREATE TABLE feed_pages (
  feed_id       uuid NOT NULL,
  id            uuid NOT NULL,
  url           text NOT NULL,
  is_list       boolean NOT NULL,
  is_likely     boolean NOT NULL,
  lastmod       text NOT NULL DEFAULT '',
  asked_at      timestamptz,
  sent_at       timestamptz,
  read_as       text,
  etag          text,
  last_modified text,
  page_ids      uuid[] NOT NULL DEFAULT '{}'::uuid[],
  job_ids       uuid[] NOT NULL DEFAULT '{}'::uuid[],
  blank_since   timestamptz,
  PRIMARY KEY (feed_id, id),
  FOREIGN KEY (feed_id) REFERENCES feeds(id) ON DELETE CASCADE
);

CREATE TABLE feeds (
  id            uuid NOT NULL DEFAULT gen_random_uuid(),
  url           text COLLATE "C" NOT NULL,
  format        text NOT NULL,
  company       text NOT NULL,
  company_key   text NOT NULL,
  etag          text,
  last_modified text,
  read_at       timestamptz,
  failures      integer NOT NULL DEFAULT 0,
  error         text,
  resting_until timestamptz NOT NULL DEFAULT '-infinity'::timestamptz,
  retry_after   timestamptz NOT NULL DEFAULT '-infinity'::timestamptz,
  pages         integer NOT NULL DEFAULT 0,
  empty_since   timestamptz,
  boards        text[],
  paused        boolean NOT NULL DEFAULT false,
  PRIMARY KEY (id),
  UNIQUE (url),
  CHECK (cardinality(boards) > 0),
  CHECK (format = ANY (ARRAY['greenhouse', 'lever', 'rss', 'jobposting', 'indeed', 'own']))
);
CREATE INDEX ON feeds (company_key);
CREATE TRIGGER note_feed_boards BEFORE UPDATE OF boards ON feeds FOR EACH ROW WHEN (old.boards IS DISTINCT FROM new.boards) EXECUTE FUNCTION note_feed_boards();

CREATE TABLE forwarded_copies (
  candidate_id uuid NOT NULL,
  reference    uuid NOT NULL,
  account_id   uuid NOT NULL,
  recipient    text NOT NULL,
  forwarded_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (candidate_id, reference, account_id, recipient),
  FOREIGN KEY (account_id) REFERENCES accounts(id)
);
CREATE INDEX ON forwarded_copies (recipient);

CREATE TABLE import_notices (
  recruiter_id uuid NOT NULL,
  PRIMARY KEY (recruiter_id),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id)
);

CREATE TABLE imported_searches (
  recruiter_id uuid NOT NULL,
  external_id  text NOT NULL,
  name         text NOT NULL,
  content_hash text,
  alert_off    boolean NOT NULL,
  notes        jsonb NOT NULL,
  PRIMARY KEY (recruiter_id, external_id),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id)
);

CREATE TABLE job_arrivals (
  job_id uuid NOT NULL,
  board  text NOT NULL,
  batch  bigint NOT NULL,
  PRIMARY KEY (job_id, board),
  FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE
);
CREATE INDEX ON job_arrivals (batch);

CREATE TABLE job_lists (
  work_id          bigint NOT NULL,
  mail_number      bigint NOT NULL,
  subscription_ids uuid[] NOT NULL,
  job_ids          uuid[] NOT NULL,
  PRIMARY KEY (work_id),
  FOREIGN KEY (work_id) REFERENCES work(id) ON DELETE CASCADE
);

CREATE TABLE job_matches (
  search_id bigint NOT NULL,
  batch     bigint NOT NULL,
  job_id    uuid NOT NULL,
  score     real NOT NULL,
  PRIMARY KEY (search_id, batch, job_id),
  FOREIGN KEY (job_id) REFERENCES jobs(id) ON DELETE CASCADE,
  FOREIGN KEY (search_id) REFERENCES job_searches(id) ON DELETE CASCADE
);
CREATE INDEX ON job_matches (job_id);

CREATE TABLE job_searches (
  id            bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  key           text NOT NULL,
  criteria      json NOT NULL,
  matched_batch bigint NOT NULL,
  saved_at      timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (id),
  UNIQUE (key)
);

CREATE TABLE job_subscriptions (
  id             uuid NOT NULL DEFAULT gen_random_uuid(),
  subscriber_id  uuid NOT NULL,
  search_id      bigint NOT NULL,
  criteria       json NOT NULL,
  slot           text NOT NULL,
  days           text[] NOT NULL,
  covered_batch  bigint NOT NULL,
  confirm_token  text NOT NULL DEFAULT replace(gen_random_uuid()::text, '-', ''),
  asked_at       timestamptz NOT NULL DEFAULT '-infinity'::timestamptz,
  confirmed_at   timestamptz,
  created_at     timestamptz NOT NULL DEFAULT now(),
  rescheduled_at timestamptz,
  language       text,
  paused_at      timestamptz,
  ended_at       timestamptz,
  mailed         boolean NOT NULL GENERATED ALWAYS AS (confirmed_at IS NOT NULL AND paused_at IS NULL AND ended_at IS NULL) STORED,
  PRIMARY KEY (id),
  UNIQUE (confirm_token),
  FOREIGN KEY (search_id) REFERENCES job_searches(id),
  FOREIGN KEY (subscriber_id) REFERENCES subscribers(id) ON DELETE CASCADE,
  CHECK (days <@ '{MON,TUE,WED,THU,FRI,SAT,SUN}'),
  CHECK (slot = ANY (ARRAY['morning', 'afternoon']))
);
CREATE INDEX ON job_subscriptions (search_id);
CREATE INDEX ON job_subscriptions (subscriber_id);

CREATE TABLE jobs (
  id            uuid NOT NULL,
  feed_id       uuid,
  batch         bigint NOT NULL,
  url           text NOT NULL,
  title         text NOT NULL,
  company       text NOT NULL,
  company_key   text NOT NULL,
  location      text NOT NULL,
  description   text NOT NULL,
  remote        boolean NOT NULL,
  countries     text[] NOT NULL,
  regions       text[] NOT NULL,
  lats          double precision[] NOT NULL,
  lons          double precision[] NOT NULL,
  posted_at     timestamptz NOT NULL,
  vector        tsvector STORAGE EXTERNAL NOT NULL,
  written_place text,
  PRIMARY KEY (id),
  FOREIGN KEY (feed_id) REFERENCES feeds(id) ON DELETE SET NULL
);
CREATE INDEX ON jobs (batch);
CREATE INDEX ON jobs (company_key);
CREATE INDEX ON jobs (feed_id);
CREATE INDEX ON jobs USING gin (vector);
CREATE CONSTRAINT TRIGGER merge_text_index AFTER INSERT OR UPDATE ON jobs DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION merge_text_index();

CREATE TABLE left_choices (
  id              uuid NOT NULL,
  person_id       uuid NOT NULL,
  visibility      text NOT NULL,
  blocked_domains text[] NOT NULL,
  left_at         timestamptz NOT NULL,
  name_hashes     text[] NOT NULL,
  resumes_beside  uuid[] NOT NULL,
  PRIMARY KEY (id),
  CHECK (visibility = ANY (ARRAY['searchable', 'confidential', 'hidden']))
);
CREATE INDEX ON left_choices (person_id);

CREATE TABLE letters (
  debit_id     uuid NOT NULL,
  resume_id    uuid NOT NULL,
  recruiter_id uuid NOT NULL,
  colleague    text,
  subject      text NOT NULL,
  message      text NOT NULL,
  failure      text,
  PRIMARY KEY (debit_id),
  FOREIGN KEY (debit_id) REFERENCES credit_entries(id),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id),
  FOREIGN KEY (resume_id) REFERENCES resumes(id) ON DELETE CASCADE
);
CREATE INDEX ON letters (colleague) WHERE colleague IS NOT NULL;
CREATE INDEX ON letters (resume_id);

CREATE TABLE mail_counts (
  hour timestamptz NOT NULL,
  sent integer NOT NULL,
  PRIMARY KEY (hour)
);

CREATE TABLE mail_pace (
  single             boolean NOT NULL DEFAULT true,
  next_turn          timestamptz NOT NULL DEFAULT now(),
  last_turn          timestamptz NOT NULL DEFAULT now(),
  paused_since       timestamptz,
  paused_until       timestamptz,
  daily_quota_met_at timestamptz,
  PRIMARY KEY (single),
  CHECK (single)
);

CREATE TABLE notes (
  account_id   uuid NOT NULL,
  id           uuid NOT NULL,
  resume_id    uuid NOT NULL,
  recruiter_id uuid NOT NULL,
  text         text NOT NULL,
  written_at   timestamptz NOT NULL DEFAULT now(),
  edited_at    timestamptz,
  PRIMARY KEY (account_id, id),
  FOREIGN KEY (account_id) REFERENCES accounts(id),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id),
  FOREIGN KEY (resume_id) REFERENCES resumes(id) ON DELETE CASCADE
);
CREATE INDEX ON notes (resume_id, account_id);

CREATE TABLE notice_recipients (
  work_id      bigint NOT NULL,
  address_hash bytea NOT NULL,
  template     text NOT NULL,
  PRIMARY KEY (work_id),
  FOREIGN KEY (work_id) REFERENCES work(id) ON DELETE CASCADE
);
CREATE INDEX ON notice_recipients (address_hash);

CREATE TABLE notices (
  id              uuid NOT NULL DEFAULT gen_random_uuid(),
  recipient       text,
  template        text NOT NULL,
  model           jsonb NOT NULL,
  created_at      timestamptz NOT NULL DEFAULT now(),
  candidate_id    uuid,
  recruiter_id    uuid,
  subscription_id uuid,
  taken           boolean NOT NULL DEFAULT false,
  board           text NOT NULL DEFAULT '',
  language        text,
  PRIMARY KEY (id),
  FOREIGN KEY (candidate_id) REFERENCES candidates(id) ON DELETE CASCADE,
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id),
  FOREIGN KEY (subscription_id) REFERENCES job_subscriptions(id) ON DELETE CASCADE
);
CREATE INDEX ON notices (candidate_id) WHERE candidate_id IS NOT NULL;
CREATE INDEX ON notices (recipient) WHERE NOT taken;
CREATE INDEX ON notices (subscription_id) WHERE subscription_id IS NOT NULL;
CREATE TRIGGER add_notice_work AFTER INSERT ON notices FOR EACH ROW EXECUTE FUNCTION add_notice_work();

CREATE TABLE open_batch (
  single boolean NOT NULL DEFAULT true,
  batch  bigint NOT NULL,
  PRIMARY KEY (single),
  CHECK (single)
);

CREATE TABLE outbox (
  topic          text NOT NULL,
  data           text NOT NULL,
  correlation_id text,
  id             uuid NOT NULL DEFAULT gen_random_uuid(),
  PRIMARY KEY (id)
);
CREATE INDEX ON outbox (data) WHERE topic = 'erasures';

CREATE TABLE paid_mail_savings (
  mail_debit_id  uuid NOT NULL,
  later_debit_id uuid NOT NULL,
  PRIMARY KEY (mail_debit_id, later_debit_id),
  FOREIGN KEY (later_debit_id) REFERENCES credit_entries(id),
  FOREIGN KEY (mail_debit_id) REFERENCES paid_mails(debit_id) ON DELETE CASCADE
);
CREATE INDEX ON paid_mail_savings (later_debit_id);

CREATE TABLE paid_mails (
  notice_id    uuid NOT NULL,
  debit_id     uuid NOT NULL,
  recruiter_id uuid NOT NULL,
  colleague    text,
  address_hash bytea NOT NULL,
  state        text NOT NULL DEFAULT 'waiting',
  failed       boolean GENERATED ALWAYS AS (state <> ALL (ARRAY['waiting', 'sent'])) STORED,
  state_since  timestamptz NOT NULL DEFAULT now(),
  resume_read  boolean NOT NULL DEFAULT false,
  PRIMARY KEY (notice_id),
  UNIQUE (debit_id),
  FOREIGN KEY (debit_id) REFERENCES credit_entries(id),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id),
  CHECK (state = ANY (ARRAY['waiting', 'sent', 'refused', 'withdrawn', 'expired', 'unconfirmed', 'bounced']))
);
CREATE INDEX ON paid_mails (address_hash);
CREATE INDEX ON paid_mails (state_since);

CREATE TABLE person_marks (
  mark      uuid NOT NULL,
  person_id uuid NOT NULL,
  PRIMARY KEY (mark)
);
CREATE INDEX ON person_marks (person_id);

CREATE TABLE recruiters (
  id                  uuid NOT NULL DEFAULT gen_random_uuid(),
  account_id          uuid NOT NULL,
  external_id         text,
  email               text,
  name                text NOT NULL,
  suspended_at        timestamptz,
  created_at          timestamptz NOT NULL DEFAULT now(),
  sign_ins_void_until timestamptz NOT NULL DEFAULT '-infinity'::timestamptz,
  language            text,
  manager             boolean NOT NULL DEFAULT false,
  monthly_limit       integer,
  removed_at          timestamptz,
  PRIMARY KEY (id),
  UNIQUE (account_id, email),
  UNIQUE (account_id, external_id),
  FOREIGN KEY (account_id) REFERENCES accounts(id),
  CHECK (email IS NOT NULL OR removed_at IS NOT NULL),
  CHECK (email = lower(email)),
  CHECK (monthly_limit >= 0)
);
CREATE INDEX ON recruiters (email);
CREATE INDEX ON recruiters (external_id);
CREATE TRIGGER note_recruiter_domains AFTER INSERT OR UPDATE OF email ON recruiters FOR EACH ROW EXECUTE FUNCTION note_recruiter_domains();

CREATE TABLE resume_files (
  resume_id      uuid NOT NULL,
  media_type     text NOT NULL,
  sha256         text NOT NULL,
  content        bytea STORAGE EXTERNAL NOT NULL,
  board_fields   text NOT NULL,
  reading        text NOT NULL,
  parser_version integer NOT NULL,
  tried_at       timestamptz NOT NULL DEFAULT '-infinity'::timestamptz,
  PRIMARY KEY (resume_id),
  FOREIGN KEY (resume_id) REFERENCES resumes(id) ON DELETE CASCADE
);
CREATE INDEX ON resume_files (parser_version, tried_at);

CREATE TABLE resumes (
  id              uuid NOT NULL,
  board           text NOT NULL,
  external_id     text NOT NULL,
  candidate_id    uuid NOT NULL,
  document        text NOT NULL,
  content_hash    text NOT NULL,
  unannounced     boolean NOT NULL,
  visibility      text NOT NULL,
  blocked_domains text[] NOT NULL,
  modified_at     timestamptz NOT NULL,
  active_at       timestamptz NOT NULL,
  person_id       uuid NOT NULL,
  joined_at       timestamptz NOT NULL DEFAULT '-infinity'::timestamptz,
  dated_at        timestamptz NOT NULL,
  stated          text[] NOT NULL DEFAULT '{visibility,blockedDomains}',
  emails          text[],
  PRIMARY KEY (id),
  UNIQUE (board, external_id),
  UNIQUE (candidate_id, id),
  FOREIGN KEY (candidate_id) REFERENCES candidates(id) DEFERRABLE INITIALLY DEFERRED,
  CHECK (visibility = ANY (ARRAY['searchable', 'confidential', 'hidden']))
);
CREATE INDEX ON resumes (active_at);
CREATE INDEX ON resumes (candidate_id) WHERE emails IS NULL;
CREATE INDEX ON resumes (external_id);
CREATE INDEX ON resumes (person_id);
CREATE INDEX ON resumes USING gin (emails);
CREATE TRIGGER pass_on_what_is_kept BEFORE DELETE ON resumes FOR EACH ROW EXECUTE FUNCTION pass_on_what_is_kept();

CREATE TABLE runs (
  id         uuid NOT NULL DEFAULT gen_random_uuid(),
  date       date NOT NULL,
  slot       text NOT NULL,
  batch      bigint NOT NULL,
  started_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (id),
  UNIQUE (batch),
  UNIQUE (date, slot),
  CHECK (slot = ANY (ARRAY['morning', 'afternoon']))
);

CREATE TABLE searches (
  id                uuid NOT NULL DEFAULT gen_random_uuid(),
  number            bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  recruiter_id      uuid NOT NULL,
  external_id       text,
  name              text NOT NULL,
  query             text,
  filters           json NOT NULL DEFAULT '{}'::json,
  slot              text,
  days              text[] NOT NULL,
  widen             boolean NOT NULL,
  alert_on          boolean NOT NULL,
  covered_batch     bigint NOT NULL,
  unsubscribe_token text NOT NULL DEFAULT replace(gen_random_uuid()::text, '-', ''),
  created_at        timestamptz NOT NULL DEFAULT now(),
  original          text,
  listed            bytea STORAGE EXTERNAL NOT NULL DEFAULT '\x'::bytea,
  runs_alone        boolean NOT NULL DEFAULT false,
  rescheduled_at    timestamptz,
  like_text         text,
  like_candidate    uuid,
  PRIMARY KEY (id),
  UNIQUE (recruiter_id, external_id),
  UNIQUE (unsubscribe_token),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id),
  CHECK (slot IS NOT NULL OR NOT alert_on),
  CHECK (like_text IS NULL OR like_candidate IS NULL),
  CHECK (days <@ '{MON,TUE,WED,THU,FRI,SAT,SUN}'),
  CHECK (slot = ANY (ARRAY['morning', 'afternoon']))
) WITH (fillfactor=60);
CREATE INDEX ON searches (like_candidate) WHERE like_candidate IS NOT NULL;

CREATE TABLE seen_resumes (
  resume_id    uuid NOT NULL,
  recruiter_id uuid NOT NULL,
  PRIMARY KEY (resume_id, recruiter_id),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id),
  FOREIGN KEY (resume_id) REFERENCES resumes(id) ON DELETE CASCADE
);

CREATE TABLE shortlist_entries (
  shortlist_id uuid NOT NULL,
  resume_id    uuid NOT NULL,
  added_at     timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (shortlist_id, resume_id),
  FOREIGN KEY (resume_id) REFERENCES resumes(id) ON DELETE CASCADE,
  FOREIGN KEY (shortlist_id) REFERENCES shortlists(id) ON DELETE CASCADE
);
CREATE INDEX ON shortlist_entries (resume_id);

CREATE TABLE shortlists (
  id           uuid NOT NULL DEFAULT gen_random_uuid(),
  account_id   uuid NOT NULL,
  recruiter_id uuid NOT NULL,
  name         text NOT NULL,
  created_at   timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (id),
  FOREIGN KEY (account_id) REFERENCES accounts(id),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id)
);
CREATE UNIQUE INDEX ON shortlists (account_id, lower(name));

CREATE TABLE sign_in_links (
  hash         text NOT NULL,
  recruiter_id uuid NOT NULL,
  made_at      timestamptz NOT NULL DEFAULT now(),
  spent        boolean NOT NULL DEFAULT false,
  PRIMARY KEY (hash),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id)
);
CREATE INDEX ON sign_in_links (recruiter_id);

CREATE TABLE spent_jwts (
  hash     text NOT NULL,
  spent_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (hash)
);
CREATE INDEX ON spent_jwts (spent_at);

CREATE TABLE staff_acts (
  id           bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  made_at      timestamptz NOT NULL DEFAULT now(),
  made_by      text NOT NULL,
  staff_name   text,
  board        text,
  act          text NOT NULL,
  is_read      boolean NOT NULL,
  account_id   uuid,
  address_hash bytea,
  details      jsonb NOT NULL,
  finished     boolean NOT NULL DEFAULT false,
  PRIMARY KEY (id),
  FOREIGN KEY (account_id) REFERENCES accounts(id)
);
CREATE INDEX ON staff_acts (address_hash) WHERE address_hash IS NOT NULL;
CREATE INDEX ON staff_acts (made_at);

CREATE TABLE staff_sign_ins (
  link_hash   text NOT NULL,
  staff_email text NOT NULL,
  made_at     timestamptz NOT NULL DEFAULT now(),
  token_hash  text,
  expires_at  timestamptz,
  PRIMARY KEY (link_hash),
  UNIQUE (token_hash)
);

CREATE TABLE subscribers (
  id        uuid NOT NULL DEFAULT gen_random_uuid(),
  email     text NOT NULL,
  token     text NOT NULL DEFAULT replace(gen_random_uuid()::text, '-', ''),
  asked_on  date,
  asked     integer NOT NULL DEFAULT 0,
  review_at timestamptz,
  board     text NOT NULL DEFAULT '',
  PRIMARY KEY (id),
  UNIQUE (email, board),
  UNIQUE (token),
  CHECK (email = lower(email))
);
CREATE INDEX ON subscribers (review_at) WHERE review_at IS NOT NULL;

CREATE TABLE suppressions (
  email          text NOT NULL,
  reason         text NOT NULL,
  created_at     timestamptz NOT NULL DEFAULT now(),
  added_by_admin boolean NOT NULL DEFAULT false,
  PRIMARY KEY (email),
  CHECK (email = lower(email))
);

CREATE TABLE tokens (
  hash         text NOT NULL,
  recruiter_id uuid NOT NULL,
  expires_at   timestamptz NOT NULL,
  PRIMARY KEY (hash),
  FOREIGN KEY (recruiter_id) REFERENCES recruiters(id)
);
CREATE INDEX ON tokens (recruiter_id);

CREATE TABLE unlocks (
  account_id   uuid NOT NULL,
  candidate_id uuid NOT NULL,
  expires_at   timestamptz NOT NULL,
  resume_id    uuid NOT NULL,
  entry_id     uuid NOT NULL,
  line         integer NOT NULL,
  identity_key text,
  came_later   boolean NOT NULL DEFAULT false,
  PRIMARY KEY (entry_id, line, resume_id),
  FOREIGN KEY (account_id) REFERENCES accounts(id),
  FOREIGN KEY (candidate_id, resume_id) REFERENCES resumes(candidate_id, id) ON UPDATE CASCADE ON DELETE CASCADE,
  FOREIGN KEY (entry_id, line) REFERENCES credit_lines(entry_id, line)
);
CREATE INDEX ON unlocks (account_id, candidate_id, expires_at);
CREATE INDEX ON unlocks (candidate_id, resume_id);
CREATE INDEX ON unlocks (identity_key);

CREATE TABLE work (
  id           bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  kind         text NOT NULL,
  subject      uuid NOT NULL,
  round        uuid,
  attempt      integer NOT NULL DEFAULT 0,
  tries        integer NOT NULL DEFAULT 0,
  started_at   timestamptz NOT NULL DEFAULT now(),
  abandoned    integer NOT NULL DEFAULT 0,
  unanswered   integer NOT NULL DEFAULT 0,
  alone        boolean NOT NULL DEFAULT false,
  leased_until timestamptz,
  due_at       timestamptz,
  outcome      text,
  reason       text,
  finished_at  timestamptz,
  board        text,
  PRIMARY KEY (id),
  CHECK ((outcome IS NULL) = (due_at IS NOT NULL))
);
CREATE INDEX ON work (id) WHERE outcome = 'failed';
CREATE INDEX ON work (kind, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ON work (kind, finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX ON work (round, id) WHERE round IS NOT NULL;
CREATE INDEX ON work (subject, outcome);
CREATE TRIGGER note_reported AFTER UPDATE ON work REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION note_reported();
CREATE POLICY all_alerts ON work TO trigger_alerts, send_alert USING (kind = ANY (ARRAY['alert', 'widening', 'job-alert']));
CREATE POLICY crawls ON work TO crawl_feed USING (kind = 'crawl');
CREATE POLICY every_kind ON work TO sweep_database, manage_alerts USING (true);
CREATE POLICY jobs ON work TO manage_jobs USING (kind = ANY (ARRAY['job-alert', 'crawl']));
CREATE POLICY notices ON work TO send_mail USING (kind = 'notice');
CREATE POLICY resume_alerts ON work TO widen_search, manage_searches USING (kind = ANY (ARRAY['alert', 'widening']));

-- Views

CREATE VIEW active_recruiters AS
 SELECT r.id, r.account_id, r.email, r.name, a.board, r.language
   FROM recruiters r
     JOIN accounts a ON a.id = r.account_id
  WHERE r.suspended_at IS NULL AND r.removed_at IS NULL AND a.suspended_at IS NULL;

CREATE VIEW candidate_cards AS
 SELECT n.number, c.id, c.card
   FROM candidate_numbers n
     JOIN candidates c ON c.id = n.candidate_id AND c.visibility <> 'hidden';

CREATE VIEW candidate_marks AS
 SELECT reader.id AS recruiter_id, v.id, v.card, v.unlocked,
    (EXISTS ( SELECT
           FROM resumes r
             JOIN seen_resumes s ON s.resume_id = r.id
          WHERE r.candidate_id = v.id AND s.recruiter_id = reader.id)) AS seen,
    (EXISTS ( SELECT
           FROM resumes r
             JOIN written_letters w ON w.resume_id = r.id
          WHERE r.candidate_id = v.id AND w.account_id = v.account_id AND w.colleague IS NULL AND (w.state = ANY (ARRAY['waiting', 'sent'])))) OR (EXISTS ( SELECT
           FROM credit_lines l
             JOIN credit_entries e ON e.id = l.entry_id
          WHERE l.candidate_id = v.id AND l.action = 'resume_contact' AND e.account_id = v.account_id AND NOT (EXISTS ( SELECT
                   FROM letters
                  WHERE letters.debit_id = e.id)) AND NOT (EXISTS ( SELECT
                   FROM credit_refunded_lines
                  WHERE credit_refunded_lines.debit_id = e.id)))) AS contacted,
    ARRAY( SELECT c.shortlist_id
           FROM shortlisted_candidates c
          WHERE c.account_id = v.account_id AND c.id = v.id
          ORDER BY c.shortlist_id) AS shortlist_ids,
    ( SELECT count(*) AS count
           FROM visible_notes n
          WHERE n.account_id = v.account_id AND n.candidate_id = v.id) AS notes
   FROM recruiters reader
     JOIN visible_candidates v ON v.account_id = reader.account_id;

CREATE VIEW changed_candidates AS
 SELECT h.batch, h.candidate_id AS id, n.number, n.former, c.vector, c.blocked_domains,
    c.modified_at, c.country, c.lat, c.lon, c.regions, c.languages, c.yearly_salary, c.currency,
    (c.past_days + GREATEST(CURRENT_DATE - c.working_since, 0)) / 365 AS years, c.pool, c.city,
    c.skills, c.traits
   FROM changes h
     JOIN candidate_numbers n ON n.candidate_id = h.candidate_id
     JOIN candidates c ON c.id = h.candidate_id AND c.visibility <> 'hidden';

CREATE VIEW credit_statement AS
 SELECT e.id, e.account_id, e.number, e.kind, e.credits, e.balance_after, e.made_by,
    e.correlation_id, e.made_at, e.reverses, e.reason, r.id AS recruiter_id, r.name AS recruiter,
    ( SELECT COALESCE(json_agg(json_build_object('action', l.action, 'candidateId', l.candidate_id, 'cost', l.cost, 'refunded', refund.refund_id IS NOT NULL) ORDER BY l.line), '[]'::json) AS "coalesce"
           FROM credit_lines l,
            LATERAL ( SELECT ( SELECT credit_refunded_lines.refund_id
                           FROM credit_refunded_lines
                          WHERE credit_refunded_lines.debit_id = l.entry_id AND credit_refunded_lines.line = l.line) AS refund_id) refund
          WHERE l.entry_id = COALESCE(e.reverses, e.id) AND (e.reverses IS NULL OR refund.refund_id = e.id)) AS lines
   FROM credit_entries e
     LEFT JOIN credit_entries debit ON debit.id = e.reverses
     LEFT JOIN recruiters r ON r.id =
        CASE e.kind
            WHEN 'debit' THEN e.made_by
            WHEN 'refund' THEN debit.made_by
            ELSE NULL::text
        END::uuid;

CREATE VIEW delivered_candidates AS
 SELECT l.work_id, l."position", c.rank, c.number, v.id, v.card
   FROM candidate_lists l
     JOIN work w ON w.id = l.work_id
     JOIN searches s ON s.id = w.subject
     JOIN active_recruiters r ON r.id = s.recruiter_id
     CROSS JOIN LATERAL unnest(l.numbers) WITH ORDINALITY c(number, rank)
     JOIN candidate_numbers n ON n.number = c.number
     JOIN visible_candidates v ON v.id = n.candidate_id AND v.account_id = r.account_id;

CREATE VIEW due_subscriptions AS
 SELECT w.id AS work_id, s.id, s.search_id, s.covered_batch, run.batch AS run_batch,
    (( SELECT job_searches.matched_batch
           FROM job_searches
          WHERE job_searches.id = s.search_id)) >= run.batch AS matched
   FROM work w
     JOIN runs run ON run.id = w.round
     JOIN job_subscriptions s ON s.subscriber_id = w.subject AND s.mailed
  WHERE ( SELECT true
           FROM runs r
          WHERE r.batch > s.covered_batch AND r.batch <= run.batch AND r.started_at >= GREATEST(s.confirmed_at, s.rescheduled_at) AND r.slot = s.slot AND (to_char(r.date::timestamptz, 'DY') = ANY (s.days))
         LIMIT 1);

CREATE VIEW last_weeks_changes AS
 SELECT candidate_id,
    COALESCE(( SELECT r.started_at
           FROM runs r
          WHERE r.batch >= h.batch
          ORDER BY r.batch
         LIMIT 1), now()) AS run_at
   FROM changes h
  WHERE batch > (( SELECT COALESCE(max(runs.batch), 0::bigint) AS "coalesce"
           FROM runs
          WHERE runs.started_at < (now() - '7 days'::interval)));

CREATE VIEW named_shortlists AS
 SELECT s.account_id, s.id, s.name, r.name AS owner, s.created_at,
    ( SELECT count(*) AS count
           FROM shortlisted_candidates c
          WHERE c.shortlist_id = s.id) AS total
   FROM shortlists s
     JOIN recruiters r ON r.id = s.recruiter_id;

CREATE VIEW notice_candidates AS
 SELECT n.id AS notice_id, r.email AS reply_to, v.masked_resume, u.document,
        CASE
            WHEN NOT k.refuses THEN c.email
            ELSE NULL::text
        END AS email,
    k.token, u.resume_id, u.file_sha256, u.file_type, u.file_bytes
   FROM notices n
     JOIN active_recruiters r ON r.id = n.recruiter_id
     JOIN visible_candidates v ON v.account_id = r.account_id AND v.id = n.candidate_id
     JOIN candidates c ON c.id = v.id
     LEFT JOIN unlocked_resumes u ON u.account_id = r.account_id AND u.candidate_id = c.id
     LEFT JOIN contact_choices k ON k.email_hash = address_hash(c.email);

CREATE VIEW open_jobs AS
 SELECT id, feed_id, batch, url, title, company, company_key, location, description, remote,
    countries, regions, lats, lons, posted_at, vector
   FROM jobs j
  WHERE (( SELECT min(feed_jobs.expires_at) AS min
           FROM feed_jobs
          WHERE feed_jobs.job_id = j.id)) > now();

CREATE VIEW paid_candidates AS
 SELECT u.account_id, v.id, min(e.made_at) AS since
   FROM unlocks u
     JOIN credit_entries e ON e.id = u.entry_id
     JOIN visible_candidates v ON v.account_id = u.account_id AND v.id = u.candidate_id
  WHERE unlock_opens(u.*, u.account_id, u.candidate_id, now())
  GROUP BY u.account_id, v.id;

CREATE VIEW recruiter_boards AS
 SELECT r.id, a.board
   FROM recruiters r
     JOIN accounts a ON a.id = r.account_id;

CREATE VIEW resumes_left AS
 SELECT l.token, l.erase_resumes, r.board, r.external_id, r.person_id, address.address,
    c.visibility = 'hidden' AS hidden,
    (EXISTS ( SELECT
           FROM contact_choices
          WHERE contact_choices.email_hash = k.address_hash AND contact_choices.refuses AND NOT contact_choices.undeliverable)) AS opted_out
   FROM erased_links l
     JOIN erased_link_resumes k USING (token)
     JOIN resumes r ON r.id = k.resume_id
     JOIN candidates c ON c.id = r.candidate_id
     JOIN LATERAL unnest(COALESCE(r.emails, ARRAY[c.email])) address(address) ON address_hash(address.address) = k.address_hash;

CREATE VIEW sampled_candidates AS
 SELECT a.id AS account_id, a.pool, sample.stamp, sample.vector, sample.traits, sample.skills
   FROM accounts a
     CROSS JOIN LATERAL ( SELECT hashtext((c.fingerprint || c.analyser_version) || c.id) AS stamp,
            c.vector, c.traits, c.skills
           FROM candidates c
          WHERE c.pool = a.pool AND c.visibility <> 'hidden' AND c.blocked_domains = '{}'
          ORDER BY c.id
         LIMIT 1000) sample;

CREATE VIEW shortlisted_candidates AS
 SELECT s.account_id, s.id AS shortlist_id, v.id, min(e.added_at) AS since,
    array_agg(e.resume_id) AS resume_ids
   FROM shortlists s
     JOIN shortlist_entries e ON e.shortlist_id = s.id
     JOIN resumes r ON r.id = e.resume_id
     JOIN visible_candidates v ON v.account_id = s.account_id AND v.id = r.candidate_id
  GROUP BY s.account_id, s.id, v.id;

CREATE VIEW signed_in AS
 SELECT t.hash AS token_hash, r.id AS recruiter_id, r.account_id, r.board, r.language
   FROM tokens t
     JOIN active_recruiters r ON r.id = t.recruiter_id
  WHERE t.expires_at > now();

CREATE VIEW suppressed_recruiters AS
 SELECT r.id
   FROM recruiters r
     JOIN suppressions s ON s.email = r.email;

CREATE VIEW unlocked_changes AS
 SELECT u.account_id, h.batch, n.number
   FROM unlocks u
     JOIN changes h ON h.candidate_id = u.candidate_id
     JOIN candidate_numbers n ON n.candidate_id = u.candidate_id
  WHERE unlock_opens(u.*, u.account_id, u.candidate_id, now());

CREATE VIEW unlocked_resumes AS
 SELECT v.account_id, v.id AS candidate_id, paid.document, paid.id AS resume_id,
    f.sha256 AS file_sha256, f.media_type AS file_type, length(f.content) AS file_bytes
   FROM visible_candidates v
     CROSS JOIN LATERAL ( SELECT r.id, r.document
           FROM unlocks u
             JOIN resumes r ON r.id = u.resume_id
          WHERE unlock_opens(u.*, v.account_id, v.id, now()) AND COALESCE(( SELECT boards.pool
                   FROM boards
                  WHERE boards.id = r.board), '') = v.pool
          ORDER BY r.modified_at DESC, r.id
         LIMIT 1) paid
     LEFT JOIN resume_files f ON f.resume_id = paid.id;

CREATE VIEW visible_candidates AS
 SELECT a.id AS account_id, c.id, c.modified_at, c.card, c.masked_resume, c.vector,
    (EXISTS ( SELECT
           FROM unlocks u
          WHERE unlock_opens(u.*, a.id, c.id, now()))) AS unlocked,
    c.country, c.city, c.lat, c.lon, c.regions, c.languages, c.skills, c.yearly_salary, c.currency,
    (c.past_days + GREATEST(CURRENT_DATE - c.working_since, 0)) / 365 AS years, a.pool, c.traits
   FROM accounts a
     JOIN candidates c ON c.pool = a.pool AND c.visibility <> 'hidden' AND (c.blocked_domains = '{}' OR NOT (EXISTS ( SELECT
           FROM unnest(c.blocked_domains) blocked(blocked),
            unnest(a.domains || a.recruiter_domains) own(own)
          WHERE ('.' || own.own) ~~ ('%.' || blocked.blocked) OR blocked.blocked ~~ ('%.' || own.own))));

CREATE VIEW visible_headlines AS
 SELECT account_id, id, COALESCE(card ->> 'headline', '') AS headline
   FROM visible_candidates;

CREATE VIEW visible_notes AS
 SELECT n.account_id, n.id, v.id AS candidate_id, n.recruiter_id, author.name AS author, n.text,
    n.written_at, n.edited_at
   FROM notes n
     JOIN recruiters author ON author.id = n.recruiter_id
     JOIN resumes r ON r.id = n.resume_id
     JOIN visible_candidates v ON v.account_id = n.account_id AND v.id = r.candidate_id;

CREATE VIEW written_letters AS
 SELECT l.debit_id AS id, l.resume_id, e.account_id, a.name AS account, r.name AS recruiter,
    e.made_at AS written_at, l.colleague, l.subject, l.message, - e.credits AS cost,
        CASE
            WHEN ended.state = ANY (ARRAY['refused', 'expired', 'withdrawn']) THEN 'failed'
            ELSE ended.state
        END AS state,
    ( SELECT count(*) > 0
           FROM credit_refunded_lines
          WHERE credit_refunded_lines.debit_id = l.debit_id) AS refunded
   FROM letters l
     JOIN credit_entries e ON e.id = l.debit_id
     JOIN accounts a ON a.id = e.account_id
     JOIN recruiters r ON r.id = l.recruiter_id
     LEFT JOIN paid_mails m ON m.debit_id = l.debit_id
     CROSS JOIN LATERAL ( SELECT COALESCE(m.state, l.failure, 'sent') AS "coalesce") ended(state);

-- Routines

CREATE FUNCTION account_board(p_account uuid)
  RETURNS text SECURITY DEFINER;
CREATE FUNCTION accounts_knowing(p_address text)
  RETURNS SETOF uuid;
CREATE FUNCTION add_notice_work()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION address_hash(p_address text)
  RETURNS bytea;
CREATE FUNCTION alert_restart(search searches)
  RETURNS bigint;
CREATE FUNCTION alert_start(from_now boolean)
  RETURNS bigint SECURITY DEFINER;
CREATE FUNCTION announce_erasure(resume uuid, candidate uuid)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION ask_to_delete(holder text, account uuid, mail text, candidate jsonb)
  RETURNS void;
CREATE FUNCTION begin_staff_act(p_made_by text, p_name text, p_board text, p_act text, p_is_read boolean, p_account uuid, p_address text, p_details jsonb)
  RETURNS bigint SECURITY DEFINER;
CREATE FUNCTION board_has_company(board text, company_key text)
  RETURNS boolean;
CREATE FUNCTION boards_knowing(p_address text)
  RETURNS text[] SECURITY DEFINER;
CREATE FUNCTION bounce_a_paid_mail(p_address text)
  RETURNS boolean SECURITY DEFINER;
CREATE FUNCTION choose_messages(p_token text, p_refuses boolean)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION close_account(p_account uuid, p_made_by text, p_log_id text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION configure_board_countries(countries jsonb)
  RETURNS void;
CREATE FUNCTION configure_boards(pools jsonb)
  RETURNS void;
CREATE FUNCTION count_use(recruiter uuid, what text, amount bigint)
  RETURNS bigint SECURITY DEFINER;
CREATE FUNCTION cover_resume(resume uuid, candidate uuid, paid_key text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION credit_append(p_account uuid, p_kind text, p_credits bigint, p_made_by text, p_correlation_id text, p_at timestamptz, p_reverses uuid DEFAULT NULL::uuid, p_reason text DEFAULT NULL::text)
  RETURNS credit_entries;
CREATE FUNCTION credit_audit(p_account uuid)
  RETURNS SETOF text SECURITY DEFINER;
CREATE FUNCTION credit_balance(p_account uuid)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_book_expiries(p_account uuid, p_at timestamptz)
  RETURNS void;
CREATE FUNCTION credit_can_mail(p_address text, p_as_candidate boolean)
  RETURNS boolean;
CREATE FUNCTION credit_check(p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_conclude(p_entry credit_entries, p_key text, p_hash text, p_answer json, p_event jsonb, p_log_id text)
  RETURNS credit_result;
CREATE FUNCTION credit_dealings(p_token_hash text, p_candidate uuid, p_if_locked jsonb, p_if_unlocked jsonb)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_debit(p_token_hash text, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer, p_unlock_days integer, p_log_id text)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_empty_pack(p_pack uuid, p_kind text, p_made_by text, p_at timestamptz)
  RETURNS credit_entries;
CREATE FUNCTION credit_give_back(p_refund credit_entries)
  RETURNS void;
CREATE FUNCTION credit_grant(p_account uuid, p_correlation_id text, p_hash text, p_credits integer, p_expires_at timestamptz, p_made_by text, p_log_id text)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_import_balance(p_account uuid, p_credits integer, p_expires_at timestamptz, p_dry_run boolean, p_made_by text, p_log_id text)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_import_unlocks(p_account uuid, p_unlocks jsonb, p_unlock_days integer, p_dry_run boolean, p_made_by text)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_is_voided(p_account uuid, p_pack uuid)
  RETURNS boolean;
CREATE FUNCTION credit_limit_left(p_recruiter uuid, p_at timestamptz)
  RETURNS bigint;
CREATE FUNCTION credit_live_packs(p_account uuid, p_at timestamptz)
  RETURNS TABLE(id uuid, credits bigint, remaining bigint, expires_at timestamptz, turn bigint);
CREATE FUNCTION credit_lock(p_account uuid)
  RETURNS boolean;
CREATE FUNCTION credit_lock_candidates(p_candidates uuid[])
  RETURNS void;
CREATE FUNCTION credit_mail(p_token_hash text, p_correlation_id text, p_hash text, p_if_locked jsonb, p_if_unlocked jsonb, p_max_cost integer, p_daily_unlocks integer, p_unlock_days integer, p_daily_mails integer, p_to text, p_to_is_at_provider boolean, p_model jsonb, p_log_id text)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_new_unlocks(p_lines json)
  RETURNS bigint;
CREATE FUNCTION credit_pack_account(p_pack uuid)
  RETURNS uuid SECURITY DEFINER;
CREATE FUNCTION credit_period(p_account uuid, p_from timestamptz, p_until timestamptz)
  RETURNS TABLE(after_number bigint, opening bigint, last_number bigint, closing bigint) SECURITY DEFINER;
CREATE FUNCTION credit_pre_check(p_token_hash text, p_actions jsonb)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_quote(p_account uuid, p_actions jsonb, p_at timestamptz, OUT cost bigint, OUT balance bigint, OUT lines json, OUT unavailable uuid[], OUT unpriced bigint)
  RETURNS record;
CREATE FUNCTION credit_refund(p_account uuid, p_correlation_id text, p_candidates uuid[], p_reason text, p_key text, p_hash text, p_made_by text, p_log_id text)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_replay(p_account uuid, p_operation text, p_key text, p_hash text)
  RETURNS credit_result;
CREATE FUNCTION credit_rfc3339(p_at timestamptz)
  RETURNS text;
CREATE FUNCTION credit_settle(p_token_hash text, p_correlation_id text)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_spend(p_entry credit_entries, p_lines json, p_unlock_days integer)
  RETURNS void;
CREATE FUNCTION credit_spent_in_month(p_account uuid, p_at timestamptz)
  RETURNS TABLE(recruiter_id uuid, credits bigint);
CREATE FUNCTION credit_tend_a_pack()
  RETURNS boolean SECURITY DEFINER;
CREATE FUNCTION credit_totals(p_midnights timestamptz[], p_board text)
  RETURNS TABLE(day integer, granted bigint, spent bigint) SECURITY DEFINER;
CREATE FUNCTION credit_unlock(p_entry credit_entries, p_from_line integer DEFAULT 0)
  RETURNS void;
CREATE FUNCTION credit_verdict(p_account uuid, p_recruiter uuid, p_correlation_id text, p_hash text, p_actions jsonb, p_max_cost integer, p_daily_unlocks integer, p_at timestamptz)
  RETURNS credit_result;
CREATE FUNCTION credit_void(p_pack uuid, p_made_by text, p_log_id text)
  RETURNS credit_result SECURITY DEFINER;
CREATE FUNCTION credit_warn(p_account uuid, p_pack uuid, p_template text, p_model jsonb)
  RETURNS void;
CREATE FUNCTION credit_warn_if_low(p_entry credit_entries)
  RETURNS void;
CREATE FUNCTION disclosures(resume uuid)
  RETURNS TABLE(account_id uuid, account text, first_at timestamptz, last_at timestamptz) SECURITY DEFINER;
CREATE FUNCTION end_job_alerts(subscriber uuid, only_id uuid, kept integer)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION end_staff_act(p_id bigint, p_refused boolean)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION erase_address(p_address text, p_board text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION erase_own_alerts(p_token text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION erase_recruiter(p_recruiter uuid)
  RETURNS void;
CREATE FUNCTION erase_resume_events(resume_key text, log_id text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION erase_subscriber(address text, only_board text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION follow_candidate(old_id uuid, new_id uuid)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION forget_address_if_unknown(p_address text)
  RETURNS void;
CREATE FUNCTION forget_address_in_account(p_address text, p_account uuid)
  RETURNS void;
CREATE FUNCTION forget_candidate(candidate uuid)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION forget_old_changes(most integer)
  RETURNS bigint SECURITY DEFINER;
CREATE FUNCTION forget_old_jobs(most integer)
  RETURNS bigint SECURITY DEFINER;
CREATE FUNCTION forget_old_paid_mails(most integer)
  RETURNS bigint SECURITY DEFINER;
CREATE FUNCTION forget_old_staff_acts(most integer)
  RETURNS bigint SECURITY DEFINER;
CREATE FUNCTION hand_over(p_leaver uuid, p_heir uuid)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION has_opted_out(p_candidate uuid)
  RETURNS boolean SECURITY DEFINER;
CREATE FUNCTION held_about(p_address text, p_board text)
  RETURNS jsonb SECURITY DEFINER;
CREATE FUNCTION held_about_resume(p_resume uuid, p_board text)
  RETURNS jsonb;
CREATE FUNCTION jobs_of_board(board text)
  RETURNS TABLE(job_id uuid);
CREATE FUNCTION keep_events(resume_key text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION kept_about(resume uuid)
  RETURNS TABLE(account_id uuid, account text, kind text, words text, kept_at timestamptz) SECURITY DEFINER;
CREATE FUNCTION letters_about(resume uuid)
  RETURNS TABLE(account_id uuid, account text, kind text, words text, kept_at timestamptz) SECURITY DEFINER;
CREATE FUNCTION long_text_matches(vector tsvector, pieces text[])
  RETURNS boolean;
CREATE FUNCTION mail_to(p_address text, p_board text, p_most integer)
  RETURNS jsonb SECURITY DEFINER;
CREATE FUNCTION matching_candidates(account uuid, filters jsonb, wanted tsquery, recheck tsquery, long_wanted tsquery, long_recheck text[])
  RETURNS SETOF visible_candidates;
CREATE FUNCTION matching_jobs(wanted tsquery, recheck tsquery, long_wanted tsquery, long_recheck text[], companies text[], filters jsonb)
  RETURNS SETOF open_jobs;
CREATE FUNCTION may_show_name(p_account uuid, p_candidate uuid)
  RETURNS boolean SECURITY DEFINER;
CREATE FUNCTION merge_text_index()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION month_start(p_at timestamptz)
  RETURNS timestamptz;
CREATE FUNCTION note_candidate_seen(recruiter uuid, account uuid, candidate uuid)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION note_feed_boards()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION note_forward(notice uuid)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION note_job_arrivals(job_ids uuid[], to_boards text[])
  RETURNS void;
CREATE FUNCTION note_recruiter_domains()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION note_reported()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION note_resume_read(p_account uuid, p_candidate uuid)
  RETURNS boolean SECURITY DEFINER;
CREATE FUNCTION note_shared_job()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION notice_address(account uuid, concerned uuid)
  RETURNS text;
CREATE FUNCTION number_changed_candidate()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION open_crawl(crawl uuid, scheduled boolean, only_feed uuid DEFAULT NULL::uuid)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION open_run(run_date date, run_slot text)
  RETURNS uuid SECURITY DEFINER;
CREATE FUNCTION paid_mail_failed(notice uuid, cause text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION paid_mail_hand_over_uses(p_debit uuid, p_heirs uuid[])
  RETURNS void;
CREATE FUNCTION paid_mail_may_fail(mail paid_mails)
  RETURNS boolean;
CREATE FUNCTION paid_mail_note_savings(p_debit credit_entries, p_actions jsonb)
  RETURNS void;
CREATE FUNCTION paid_mail_other_payments(p_debit credit_entries)
  RETURNS uuid[];
CREATE FUNCTION paid_mail_refund(p_debit uuid)
  RETURNS bigint;
CREATE FUNCTION paid_mail_sent(notice uuid)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION paid_mail_tell_recruiter(p_mail paid_mails, p_refunded bigint, p_earlier bigint)
  RETURNS void;
CREATE FUNCTION paid_mail_unlock_was_used(p_debit uuid)
  RETURNS boolean;
CREATE FUNCTION pass_on_what_is_kept()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION passing_candidates(account uuid, filters jsonb)
  RETURNS SETOF visible_candidates;
CREATE FUNCTION passing_jobs(wanted tsquery, recheck tsquery, companies text[], filters jsonb)
  RETURNS SETOF open_jobs;
CREATE FUNCTION plain_letters(words text)
  RETURNS text;
CREATE FUNCTION queue_message(to_topic text, message text, log_id text, wait interval DEFAULT '00:00:00'::interval)
  RETURNS void;
CREATE FUNCTION queue_notice(account uuid, address text, mail text, mail_values jsonb)
  RETURNS uuid SECURITY DEFINER;
CREATE FUNCTION read_risks_refund(p_account uuid, p_candidate uuid)
  RETURNS boolean SECURITY DEFINER;
CREATE FUNCTION recruiter_figures(p_account uuid, p_recruiters uuid[])
  RETURNS TABLE(id uuid, spent_this_month bigint, spent_last_month bigint, searches bigint, shortlists bigint) SECURITY DEFINER;
CREATE FUNCTION recruiter_sees(recruiter uuid, candidate uuid)
  RETURNS boolean SECURITY DEFINER;
CREATE FUNCTION rekey_candidate(candidate uuid, new_key text)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION resume_file_part(resume uuid, file_sha256 text, skipped integer, bytes integer)
  RETURNS bytea SECURITY DEFINER;
CREATE FUNCTION resume_read_by(account uuid, candidate uuid, apart_from uuid DEFAULT NULL::uuid)
  RETURNS uuid SECURITY DEFINER;
CREATE FUNCTION resumes_with(p_address text)
  RETURNS SETOF uuid SECURITY DEFINER;
CREATE FUNCTION retry_run(run uuid, only_board text DEFAULT NULL::text)
  RETURNS bigint SECURITY DEFINER;
CREATE FUNCTION retry_work(work_id bigint, only_board text)
  RETURNS boolean SECURITY DEFINER;
CREATE FUNCTION revise_candidate()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION set_account_pool()
  RETURNS trigger SECURITY DEFINER;
CREATE FUNCTION staff_signed_in(p_token_hash text)
  RETURNS text SECURITY DEFINER;
CREATE FUNCTION stop_mail_to(p_address text, p_reason text, p_complained boolean)
  RETURNS void SECURITY DEFINER;
CREATE FUNCTION subscriber_language(subscriber uuid)
  RETURNS text;
CREATE FUNCTION unlock_opens(unlock unlocks, account uuid, candidate uuid, moment timestamptz)
  RETURNS boolean;
CREATE FUNCTION unlocking_entries(p_account uuid, p_candidate uuid, p_at timestamptz)
  RETURNS uuid[];
CREATE FUNCTION used_today(recruiter uuid, what text)
  RETURNS bigint;
CREATE FUNCTION usual_heir(p_leaver uuid)
  RETURNS uuid SECURITY DEFINER;
CREATE FUNCTION within_km(km double precision, lat1 double precision, lon1 double precision, lat2 double precision, lon2 double precision)
  RETURNS boolean;
CREATE FUNCTION work_about(work_id bigint, of_subject uuid)
  RETURNS TABLE(name text, account_id uuid, account text, template text) SECURITY DEFINER;

-- Grants, by role

GRANT EXECUTE ON FUNCTION address_hash, unlock_opens, within_km TO PUBLIC;

GRANT DELETE, INSERT, SELECT, UPDATE ON feed_jobs, feed_pages TO crawl_feed;
GRANT INSERT ON crawl_counts TO crawl_feed;
GRANT INSERT, SELECT, UPDATE ON jobs TO crawl_feed;
GRANT SELECT ON open_jobs TO crawl_feed;
GRANT SELECT, UPDATE (single) ON open_batch TO crawl_feed;
GRANT SELECT, UPDATE ON feeds, work TO crawl_feed;

GRANT EXECUTE ON FUNCTION account_board, begin_staff_act, credit_audit, credit_balance, credit_check, credit_dealings, credit_debit, credit_grant, credit_import_balance, credit_import_unlocks, credit_mail, credit_pack_account, credit_period, credit_pre_check, credit_refund, credit_settle, credit_totals, credit_void, end_staff_act, staff_signed_in TO debit_credits;
GRANT SELECT (id) ON accounts TO debit_credits;
GRANT SELECT ON credit_statement, signed_in, visible_headlines TO debit_credits;

GRANT DELETE, INSERT, SELECT, UPDATE ON candidates, left_choices, person_marks, resume_files, resumes TO ingest_resume;
GRANT EXECUTE ON FUNCTION announce_erasure, cover_resume, disclosures, erase_resume_events, erase_subscriber, follow_candidate, forget_candidate, keep_events, kept_about, letters_about, rekey_candidate, resume_file_part TO ingest_resume;
GRANT INSERT, SELECT ON changes TO ingest_resume;
GRANT INSERT, SELECT, UPDATE ON erasures TO ingest_resume;
GRANT SELECT ON boards TO ingest_resume;
GRANT SELECT, UPDATE (single) ON open_batch TO ingest_resume;

GRANT DELETE, INSERT, SELECT ON spent_jwts, tokens TO manage_accounts;
GRANT DELETE, INSERT, SELECT, UPDATE ON sign_in_links, staff_sign_ins TO manage_accounts;
GRANT EXECUTE ON FUNCTION account_board, begin_staff_act, close_account, count_use, end_staff_act, hand_over, plain_letters, queue_notice, recruiter_figures, staff_signed_in, usual_heir TO manage_accounts;
GRANT INSERT ON notices TO manage_accounts;
GRANT INSERT, SELECT, UPDATE (email, name, suspended_at, sign_ins_void_until, language, manager, monthly_limit, removed_at) ON recruiters TO manage_accounts;
GRANT INSERT, SELECT, UPDATE (name, domains, email, light_consumption, suspended_at, board) ON accounts TO manage_accounts;
GRANT SELECT ON active_recruiters, signed_in, staff_acts TO manage_accounts;

GRANT DELETE, INSERT, SELECT ON suppressions TO manage_alerts;
GRANT EXECUTE ON FUNCTION account_board, begin_staff_act, boards_knowing, bounce_a_paid_mail, end_staff_act, mail_to, open_run, retry_run, retry_work, staff_signed_in, stop_mail_to, work_about TO manage_alerts;
GRANT SELECT (paused_until) ON mail_pace TO manage_alerts;
GRANT SELECT ON active_recruiters, runs, work TO manage_alerts;
GRANT SELECT, UPDATE (alert_on) ON searches TO manage_alerts;
GRANT SELECT, UPDATE (refuses, undeliverable) ON contact_choices TO manage_alerts;

GRANT EXECUTE ON FUNCTION account_board, begin_staff_act, end_staff_act, staff_signed_in TO manage_dead_letters;

GRANT DELETE, INSERT, SELECT, UPDATE ON feed_jobs, feeds, job_subscriptions TO manage_jobs;
GRANT EXECUTE ON FUNCTION account_board, alert_start, begin_staff_act, board_has_company, choose_messages, end_job_alerts, end_staff_act, erase_own_alerts, erase_subscriber, jobs_of_board, long_text_matches, matching_jobs, open_crawl, passing_jobs, staff_signed_in, subscriber_language TO manage_jobs;
GRANT INSERT ON notices TO manage_jobs;
GRANT INSERT, SELECT, UPDATE ON job_searches, jobs, subscribers TO manage_jobs;
GRANT SELECT ON crawl_counts, crawls, job_lists, open_jobs, resumes_left, work TO manage_jobs;
GRANT SELECT, UPDATE (kept_until, mails, mailed_at, erase_resumes) ON erased_links TO manage_jobs;
GRANT SELECT, UPDATE (single) ON open_batch TO manage_jobs;

GRANT EXECUTE ON FUNCTION account_board, begin_staff_act, boards_knowing, end_staff_act, erase_address, held_about, resumes_with, staff_signed_in TO manage_people;
GRANT ingest_resume TO manage_people;

GRANT DELETE, INSERT, SELECT, UPDATE ON searches TO manage_searches;
GRANT EXECUTE ON FUNCTION alert_restart, alert_start, queue_notice, recruiter_sees TO manage_searches;
GRANT INSERT, SELECT, UPDATE ON import_notices, imported_searches TO manage_searches;
GRANT SELECT (id) ON recruiters TO manage_searches;
GRANT SELECT ON active_recruiters, candidate_lists, delivered_candidates, recruiter_boards, runs, signed_in, suppressed_recruiters, work TO manage_searches;

GRANT UPDATE (entry_id) ON credit_lines TO owner;
GRANT UPDATE (id) ON credit_entries TO owner;

GRANT EXECUTE ON FUNCTION account_board, begin_staff_act, end_staff_act, staff_signed_in TO read_events;

GRANT DELETE, INSERT, SELECT (account_id, id), UPDATE (resume_id, text, edited_at) ON notes TO search_resumes;
GRANT DELETE, INSERT, SELECT ON shortlist_entries TO search_resumes;
GRANT DELETE, INSERT, SELECT, UPDATE (name) ON shortlists TO search_resumes;
GRANT EXECUTE ON FUNCTION count_use, has_opted_out, long_text_matches, matching_candidates, may_show_name, note_candidate_seen, note_resume_read, passing_candidates, read_risks_refund, resume_file_part, resume_read_by TO search_resumes;
GRANT SELECT ON candidate_marks, last_weeks_changes, named_shortlists, paid_candidates, sampled_candidates, shortlisted_candidates, signed_in, unlocked_resumes, visible_candidates, visible_notes TO search_resumes;

GRANT DELETE, INSERT, SELECT ON candidate_lists, job_lists TO send_alert;
GRANT EXECUTE ON FUNCTION jobs_of_board, long_text_matches, matching_jobs, passing_jobs, recruiter_sees, subscriber_language TO send_alert;
GRANT INSERT, SELECT ON job_matches, suppressions TO send_alert;
GRANT INSERT, SELECT, UPDATE ON mail_counts TO send_alert;
GRANT SELECT (batch) ON changes TO send_alert;
GRANT SELECT (feed_id, job_id) ON feed_jobs TO send_alert;
GRANT SELECT (id, boards) ON feeds TO send_alert;
GRANT SELECT (id, domains, recruiter_domains, pool) ON accounts TO send_alert;
GRANT SELECT (number, revision) ON candidate_numbers TO send_alert;
GRANT SELECT ON active_recruiters, candidate_cards, changed_candidates, delivered_candidates, due_subscriptions, job_arrivals, job_subscriptions, open_jobs, runs, sampled_candidates, subscribers, unlocked_changes, visible_candidates TO send_alert;
GRANT SELECT, UPDATE (alert_on, runs_alone) ON searches TO send_alert;
GRANT SELECT, UPDATE (matched_batch) ON job_searches TO send_alert;
GRANT SELECT, UPDATE ON mail_pace, work TO send_alert;

GRANT DELETE, SELECT, UPDATE ON notices TO send_mail;
GRANT EXECUTE ON FUNCTION has_opted_out, note_forward, paid_mail_failed, paid_mail_sent, resume_file_part TO send_mail;
GRANT INSERT, SELECT ON suppressions TO send_mail;
GRANT INSERT, SELECT, UPDATE ON mail_counts TO send_mail;
GRANT SELECT ON notice_candidates TO send_mail;
GRANT SELECT, UPDATE (refuses, undeliverable) ON contact_choices TO send_mail;
GRANT SELECT, UPDATE ON mail_pace, work TO send_mail;

GRANT DELETE, SELECT ON mail_counts, outbox TO sweep_database;
GRANT DELETE, SELECT, UPDATE ON work TO sweep_database;
GRANT EXECUTE ON FUNCTION credit_tend_a_pack, forget_old_changes, forget_old_jobs, forget_old_paid_mails, forget_old_staff_acts, open_crawl TO sweep_database;
GRANT SELECT (search_id, slot, confirmed_at, mailed) ON job_subscriptions TO sweep_database;
GRANT SELECT (slot, alert_on, created_at) ON searches TO sweep_database;
GRANT SELECT ON resumes_left, runs TO sweep_database;
GRANT ingest_resume TO sweep_database;

GRANT EXECUTE ON FUNCTION long_text_matches, matching_jobs, open_run, passing_jobs TO trigger_alerts;
GRANT INSERT, SELECT ON job_matches TO trigger_alerts;
GRANT SELECT (search_id, slot, confirmed_at, mailed) ON job_subscriptions TO trigger_alerts;
GRANT SELECT ON job_arrivals, open_jobs, runs, work TO trigger_alerts;
GRANT SELECT, UPDATE (matched_batch) ON job_searches TO trigger_alerts;

GRANT DELETE, INSERT, SELECT ON candidate_lists TO widen_search;
GRANT EXECUTE ON FUNCTION recruiter_sees TO widen_search;
GRANT INSERT, SELECT ON suppressions TO widen_search;
GRANT INSERT, SELECT, UPDATE ON mail_counts TO widen_search;
GRANT SELECT (batch) ON changes TO widen_search;
GRANT SELECT (id, domains, recruiter_domains, pool) ON accounts TO widen_search;
GRANT SELECT (number, revision) ON candidate_numbers TO widen_search;
GRANT SELECT ON active_recruiters, candidate_cards, changed_candidates, delivered_candidates, runs, sampled_candidates, unlocked_changes, visible_candidates TO widen_search;
GRANT SELECT, UPDATE (alert_on, runs_alone) ON searches TO widen_search;
GRANT SELECT, UPDATE ON mail_pace, work TO widen_search;
