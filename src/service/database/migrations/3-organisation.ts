export const ORGANISATION = `
  CREATE TABLE vibe.campaigns (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    name text NOT NULL,
    prompt text NOT NULL,
    -- Of all that was asked for, so that a repeated request finds its campaign.
    fingerprint text NOT NULL,
    budget float8 NOT NULL,
    -- Until then, only the runs of its trial may start.
    approved boolean NOT NULL,
    paused boolean NOT NULL DEFAULT false,
    cancelled boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now()
  );

  ALTER TABLE vibe.runs
    ADD requester text,
    ADD thread_number bigint,
    ADD last_action text,
    ADD retried_as uuid,
    ADD cancel_reason text,
    ADD waiting_for text,
    ADD waiting_until timestamptz,
    ADD proposed_at timestamptz,
    -- The report as the publisher stood by it, and its verdicts.
    ADD final_report text,
    ADD verdicts text,
    -- When to mend the comment and look for the pull request of a run that has ended.
    ADD wrap_up_at timestamptz,
    ADD campaign uuid REFERENCES vibe.campaigns ON DELETE CASCADE,
    ADD trial boolean NOT NULL DEFAULT false,
    -- It has no pg-boss job until its campaign lets it start.
    ADD parked boolean NOT NULL DEFAULT false;

  UPDATE vibe.runs r SET
    requester = substring(trigger FROM '^(?:label|comment|review) on #[0-9]+ by (.+)$'),
    thread_number = substring(trigger FROM '^(?:label|comment|review) on #([0-9]{1,18})')::bigint,
    retried_as = (SELECT id FROM vibe.runs n WHERE n.repo_key = r.repo_key AND n.fingerprint = 'retry ' || r.id),
    proposed_at = CASE WHEN proposal IS NOT NULL THEN coalesce(finished_at, now()) END;

  -- Only ASCII is lowered, so that it does not depend on the database's locale.
  ALTER TABLE vibe.runs ADD words text GENERATED ALWAYS AS (
    lower((title || ' ' || repository || ' ' || coalesce(requester, '')) COLLATE "C")) STORED;
  -- A search reads this index alone. The table is some twenty times larger.
  CREATE INDEX runs_search ON vibe.runs (seq) INCLUDE (words, thread_number, pull_number, status);
  CREATE INDEX ON vibe.runs (status, seq);
  CREATE INDEX ON vibe.runs (repo_key, lane, finished_at) WHERE pull_number IS NOT NULL;
  CREATE INDEX ON vibe.runs (campaign) WHERE campaign IS NOT NULL;
  CREATE INDEX ON vibe.runs (campaign, seq) WHERE parked;
  CREATE INDEX ON vibe.runs (wrap_up_at) WHERE wrap_up_at IS NOT NULL;

  CREATE TABLE vibe.setup_logs (
    run uuid PRIMARY KEY REFERENCES vibe.runs ON DELETE CASCADE,
    lines integer NOT NULL,
    excerpt text NOT NULL,
    log text NOT NULL
  );

  -- This table and the next outlast the runs that they count.
  CREATE TABLE vibe.pulls (
    repo_key text,
    number integer,
    source text NOT NULL,
    state text NOT NULL DEFAULT 'open',
    opened_at timestamptz NOT NULL DEFAULT now(),
    ended_on date,
    check_at timestamptz NOT NULL DEFAULT now() + interval '1 hour',
    PRIMARY KEY (repo_key, number)
  );
  CREATE INDEX ON vibe.pulls (check_at) WHERE state = 'open';

  CREATE TABLE vibe.days (
    day date,
    repo_key text,
    cost float8 NOT NULL DEFAULT 0,
    opened integer NOT NULL DEFAULT 0,
    merged integer NOT NULL DEFAULT 0,
    closed integer NOT NULL DEFAULT 0,
    PRIMARY KEY (day, repo_key)
  );

  INSERT INTO vibe.pulls (repo_key, number, source, opened_at, check_at)
  SELECT DISTINCT ON (repo_key, pull_number) repo_key, pull_number,
    json_strip_nulls(json_build_object('repository', repository, 'id', forge_id))::text,
    coalesce(finished_at, created_at), now() + random() * interval '1 hour'
  FROM vibe.runs JOIN vibe.repository_keys ON key = repo_key
  WHERE pull_number IS NOT NULL AND pull_number IS DISTINCT FROM thread_number
  ORDER BY repo_key, pull_number, seq;

  INSERT INTO vibe.days (day, repo_key, cost, opened)
  SELECT (at AT TIME ZONE 'UTC')::date, repo_key, sum(spent), sum(opened) FROM (
    SELECT at, repo_key, spent, 0 AS opened FROM vibe.charges WHERE spent > 0
    UNION ALL SELECT opened_at, repo_key, 0, 1 FROM vibe.pulls
  ) counted GROUP BY 1, 2;
`;
