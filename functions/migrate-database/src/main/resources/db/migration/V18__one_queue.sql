-- One queue takes the place of four: both tables of deliveries, the crawl tasks, and the retry columns of notices
-- and of the outbox. R__work.sql shows its states.
CREATE TABLE work (
  -- Of one subject's work, the higher id is the newer.
  id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  kind         text NOT NULL,
  -- The search, subscriber, feed, notice or outbox message. Work outlives it, so that a run's counts add up.
  subject      uuid NOT NULL,
  -- The run or crawl that it is part of.
  round        uuid,
  -- Counts every lease, and fences off a worker whose lease has passed to another.
  attempt      int NOT NULL DEFAULT 0,
  -- The attempts that count towards giving up, and since when they do.
  tries        int NOT NULL DEFAULT 0,
  started_at   timestamptz NOT NULL DEFAULT now(),
  -- The leases in a row that ran out with no word from their worker.
  abandoned    int NOT NULL DEFAULT 0,
  -- The attempts whose mail the server took and did not answer.
  unanswered   int NOT NULL DEFAULT 0,
  -- It gets a message of its own, and joins no page.
  alone        boolean NOT NULL DEFAULT false,
  leased_until timestamptz,
  -- When the sweep next publishes it.
  due_at       timestamptz,
  outcome      text,
  reason       text,
  finished_at  timestamptz,
  CHECK ((outcome IS NULL) = (due_at IS NOT NULL))
);

-- Mails link to a delivery by its id. Those of résumé alerts keep it, and those of job alerts keep it in job_lists.
-- The sweep would prune those that are over a year old.
INSERT INTO work (id, kind, subject, round, attempt, tries, started_at, due_at, outcome, reason, finished_at)
OVERRIDING SYSTEM VALUE
SELECT id, CASE WHEN state IN ('widening', 'widened')
                  OR in_doubt AND EXISTS (SELECT FROM delivery_lists WHERE delivery_id = id AND relaxed IS NOT NULL)
                THEN 'widening' ELSE 'alert' END, search_id, run_id,
       attempt, attempt - uncounted, give_up_at - interval '24 hours',
       CASE WHEN open THEN greatest(now(), leased_until) END, CASE WHEN NOT open THEN state END, reason,
       CASE WHEN NOT open THEN coalesce(finished_at, now()) END
FROM deliveries WHERE open OR coalesce(finished_at, now()) > now() - interval '365 days';

SELECT setval('work_id_seq', greatest((SELECT max(id) FROM deliveries), (SELECT max(id) FROM job_deliveries)));

INSERT INTO work (kind, subject, round, attempt, tries, started_at, due_at, outcome, reason, finished_at)
SELECT 'job-alert', subscriber_id, run_id, attempt, attempt - uncounted, give_up_at - interval '24 hours',
       CASE WHEN open THEN greatest(now(), leased_until) END, CASE WHEN NOT open THEN state END, reason,
       CASE WHEN NOT open THEN coalesce(finished_at, now()) END
FROM job_deliveries ORDER BY id;

INSERT INTO work (kind, subject, round, attempt, tries, started_at, due_at, outcome, reason, finished_at)
SELECT 'crawl', feed_id, crawl_id, attempt, attempt, started_at,
       CASE WHEN status = 'pending' THEN greatest(now(), leased_until) END, nullif(status, 'pending'), t.error,
       CASE WHEN status <> 'pending' THEN started_at END
FROM crawl_tasks t JOIN crawls c ON c.id = crawl_id JOIN feeds f ON f.id = feed_id ORDER BY started_at;

INSERT INTO work (kind, subject, attempt, tries, started_at, due_at)
SELECT 'notice', id, attempt, attempt, created_at, greatest(now(), leased_until) FROM notices ORDER BY created_at;

ALTER TABLE outbox RENAME id TO position;
ALTER TABLE outbox ADD id uuid NOT NULL DEFAULT gen_random_uuid();
INSERT INTO work (kind, subject, started_at, due_at)
SELECT 'message', id, not_before, not_before FROM outbox ORDER BY position;
ALTER TABLE outbox DROP position, DROP not_before, DROP created_at, ADD PRIMARY KEY (id);

CREATE INDEX ON work (subject, outcome);
CREATE INDEX ON work (round, id) WHERE round IS NOT NULL;
CREATE INDEX ON work (kind, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ON work (kind, finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX ON work (id) WHERE outcome = 'failed';

-- Alerts know a candidate by a number, which only this table ties to them. An erasure cuts that tie, and so need
-- not look at any list.
CREATE TABLE candidate_numbers (
  number       int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  candidate_id uuid UNIQUE,
  -- The numbers of the candidates whose résumés have moved to this one.
  former       int[] NOT NULL DEFAULT '{}',
  -- Rises whenever the candidate changes or goes, so that a worker can ask who did since it last looked.
  revision     bigint
);
CREATE INDEX ON candidate_numbers (revision) WHERE revision IS NOT NULL;
CREATE SEQUENCE candidate_revisions;
INSERT INTO candidate_numbers (candidate_id) SELECT id FROM candidates;

-- What a delivery's mail lists, best first: one list for the search itself, or one for each variant. While the
-- delivery is open, a list means that its mail may have arrived, and so can only go again as the same mail.
CREATE TABLE candidate_lists (
  work_id  bigint NOT NULL REFERENCES work ON DELETE CASCADE,
  position int NOT NULL,
  query    text NOT NULL,
  filters  json NOT NULL,
  -- NULL for the search itself.
  relaxed  text,
  numbers  int[] NOT NULL,
  PRIMARY KEY (work_id, position)
);
INSERT INTO candidate_lists
SELECT delivery_id, position, query, filters, relaxed, ARRAY(
  SELECT number FROM unnest(candidate_ids) WITH ORDINALITY c (id, rank) JOIN candidate_numbers ON candidate_id = c.id ORDER BY rank)
FROM delivery_lists JOIN deliveries d ON d.id = delivery_id
WHERE (in_doubt OR state IN ('sent', 'widened')) AND d.id IN (SELECT id FROM work);

-- The same for a job alert, with the subscriptions that it covers.
CREATE TABLE job_lists (
  work_id          bigint PRIMARY KEY REFERENCES work ON DELETE CASCADE,
  -- Names the mail in its links and its Message-ID.
  mail_number      bigint NOT NULL,
  subscription_ids uuid[] NOT NULL,
  job_ids          uuid[] NOT NULL
);
INSERT INTO job_lists
SELECT w.id, d.id, subscription_ids, job_ids
FROM job_deliveries d JOIN work w ON (w.subject, w.round) = (subscriber_id, run_id) WHERE in_doubt OR state = 'sent';

-- What the crawl of one feed found.
CREATE TABLE crawl_counts (
  work_id bigint PRIMARY KEY REFERENCES work ON DELETE CASCADE,
  counts  json NOT NULL
);
INSERT INTO crawl_counts
SELECT w.id, counts FROM crawl_tasks JOIN work w ON (w.subject, w.round) = (feed_id, crawl_id) WHERE status <> 'pending';

ALTER TABLE searches
  -- Whom it has listed: four bytes for each candidate's number, which is negative for a near match.
  ADD listed     bytea STORAGE EXTERNAL NOT NULL DEFAULT '',
  -- Its last alert ran out of time or stopped its worker, so the next one joins no page.
  ADD runs_alone boolean NOT NULL DEFAULT false,
  -- Runs before this do not count as missed, whatever its slot and days are now.
  ADD rescheduled_at timestamptz,
  -- Each alert rewrites the row. With room on its page, that touches no index.
  SET (fillfactor = 60);
UPDATE searches s SET listed = packed.numbers
FROM (SELECT l.search_id, string_agg(int4send(CASE WHEN near.search_id IS NULL THEN number ELSE -number END), '') AS numbers
      FROM listed l JOIN candidate_numbers USING (candidate_id)
      LEFT JOIN (SELECT DISTINCT search_id, unnest(candidate_ids) AS candidate_id
                 FROM deliveries d JOIN delivery_lists ON delivery_id = d.id WHERE state = 'widened') near
        USING (search_id, candidate_id)
      GROUP BY 1) packed
WHERE s.id = packed.search_id;

-- Runs before this do not count as the subscription's, whatever its slot and days are now.
ALTER TABLE job_subscriptions ADD rescheduled_at timestamptz;

-- Once a worker has read a notice, nothing is added to its model.
ALTER TABLE notices ADD taken boolean NOT NULL DEFAULT false;
UPDATE notices SET taken = true WHERE attempt > 0;
ALTER TABLE notices DROP attempt, DROP leased_until, DROP next_attempt_at;
CREATE INDEX ON notices (recipient) WHERE NOT taken;

-- When the relay last said that its quota was used up, how long mail rests for that, and when it last named a day.
ALTER TABLE mail_pace ADD paused_since timestamptz, ADD paused_until timestamptz, ADD daily_quota_met_at timestamptz;
CREATE TABLE mail_counts (
  hour timestamptz PRIMARY KEY,
  sent int NOT NULL
);

DROP VIEW delivered_candidates;
DROP FUNCTION IF EXISTS forget_listed, forget_covered_changes CASCADE;
DROP TABLE delivery_lists, deliveries, job_deliveries, crawl_tasks, listed;
ALTER TABLE changes DROP vector, RESET (toast_tuple_target);
ALTER TABLE feeds DROP lease, DROP leased_until;

-- Two functions have gone. Their roles belong to the server, and keep no right here.
REVOKE ALL ON ALL TABLES IN SCHEMA public FROM send_job_alert, trigger_crawls;
DO $$
DECLARE
  routine regprocedure;
BEGIN
  FOR routine IN SELECT oid FROM pg_proc WHERE pronamespace = 'public'::regnamespace LOOP
    EXECUTE format('REVOKE ALL ON FUNCTION %s FROM send_job_alert, trigger_crawls', routine);
  END LOOP;
  FOR routine IN SELECT oid FROM pg_proc WHERE proname IN ('long_text_matches', 'passing_candidates') LOOP
    EXECUTE format('REVOKE ALL ON FUNCTION %s FROM send_alert, widen_search', routine);
  END LOOP;
END $$;

GRANT SELECT, UPDATE ON work TO send_alert, widen_search, send_mail, crawl_feed;
GRANT SELECT, UPDATE, DELETE ON work TO sweep_database;
GRANT SELECT ON work TO trigger_alerts, manage_alerts, manage_searches, manage_jobs;
ALTER TABLE work ENABLE ROW LEVEL SECURITY;
CREATE POLICY every_kind ON work TO sweep_database, manage_alerts USING (true);
CREATE POLICY all_alerts ON work TO trigger_alerts, send_alert USING (kind IN ('alert', 'widening', 'job-alert'));
CREATE POLICY resume_alerts ON work TO widen_search, manage_searches USING (kind IN ('alert', 'widening'));
CREATE POLICY jobs ON work TO manage_jobs USING (kind IN ('job-alert', 'crawl'));
CREATE POLICY crawls ON work TO crawl_feed USING (kind = 'crawl');
CREATE POLICY notices ON work TO send_mail USING (kind = 'notice');

REVOKE ALL ON notices FROM sweep_database;
REVOKE ALL ON changes FROM send_alert, widen_search;
REVOKE UPDATE ON changes FROM ingest_resume;
GRANT SELECT (batch) ON changes TO send_alert, widen_search;
GRANT SELECT (number, revision) ON candidate_numbers TO send_alert, widen_search;
GRANT SELECT, INSERT, DELETE ON candidate_lists TO send_alert, widen_search;
GRANT SELECT ON candidate_lists TO manage_searches;
REVOKE UPDATE (covered_batch) ON searches FROM send_alert, widen_search;
GRANT UPDATE (runs_alone) ON searches TO send_alert, widen_search;
GRANT SELECT (id, domains, recruiter_domains) ON accounts TO send_alert, widen_search;
GRANT SELECT, INSERT, UPDATE ON mail_counts TO send_alert, widen_search, send_mail;
GRANT SELECT, DELETE ON mail_counts TO sweep_database;

GRANT SELECT, INSERT, DELETE ON job_lists TO send_alert;
GRANT SELECT ON job_lists, crawl_counts TO manage_jobs;
GRANT INSERT ON crawl_counts TO crawl_feed;
GRANT SELECT ON open_jobs, subscribers TO send_alert;
GRANT SELECT, INSERT ON job_matches TO send_alert;
GRANT SELECT, UPDATE (matched_batch) ON job_searches TO send_alert;
GRANT SELECT ON job_subscriptions TO send_alert;
REVOKE SELECT (id, email) ON subscribers FROM manage_alerts;
