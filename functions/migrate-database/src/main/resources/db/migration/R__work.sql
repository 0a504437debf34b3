-- The states of a row of work. WorkQueue.java makes each move, and WorkKind.java holds each kind's policy.
--
--                       claim: attempt + 1, tries + 1
--   added --> WAITING -------------------------------> LEASED ---- finish ----> FINISHED ---- prune ----> gone
--              ^ ^ ^                                    | | |                   (has an outcome)
--              | | +-- retry: after a growing pause ----+ | |                       |
--              | +---- postpone, hand over: tries - 1 ----+ |                       |
--              +------ the lease runs out: abandoned + 1 ---+                       |
--              +------ an admin retries a run's failed deliveries ------------------+
--
-- WAITING   outcome IS NULL, and no lease or one that has passed. The sweep publishes it at due_at, and again
--           until a worker takes it. Of one subject's work only the oldest can be claimed, so it goes one at a time.
-- LEASED    leased_until is ahead. Only the worker that holds this attempt can write. It renews the lease while it works.
-- FINISHED  The worker gives the outcome, also for work that a claim finds spent: too many tries, too many
--           abandoned leases, or too old. Only a newer run and an erasure end work from outside, as 'skipped',
--           and keep_events deletes a message that is no longer wanted.
--           R__reported.sql has what follows from an alert's outcome.
--
--   Kind              Subject         Round  Payload          Outcomes besides skipped and failed
--   alert, widening   saved search    run    candidate_lists  sent, widened, empty
--   job-alert         subscriber      run    job_lists        sent, empty
--   notice            notice                 notices          sent
--   crawl             feed            crawl  crawl_counts     done, unchanged
--   message           outbox message         outbox           done

CREATE OR REPLACE FUNCTION add_notice_work() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  INSERT INTO work (kind, subject, due_at) VALUES ('notice', NEW.id, now());
  RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER add_notice_work AFTER INSERT ON notices FOR EACH ROW EXECUTE FUNCTION add_notice_work();

-- Queues a message that the sweep publishes once this transaction has committed and the wait has passed.
CREATE OR REPLACE FUNCTION queue_message(to_topic text, message text, log_id text, wait interval DEFAULT '0')
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  WITH queued AS (INSERT INTO outbox (topic, data, correlation_id) VALUES (to_topic, message, log_id) RETURNING id)
  INSERT INTO work (kind, subject, started_at, due_at) SELECT 'message', id, now() + wait, now() + wait FROM queued;
END $$;
