export const RUNS = `
  CREATE SEQUENCE vibe.tickets;
  CREATE TABLE vibe.runs (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    repository text NOT NULL,
    repo text GENERATED ALWAYS AS (lower(repository)) STORED,
    delivery text UNIQUE,
    fingerprint text NOT NULL,
    lane text NOT NULL,
    title text NOT NULL,
    trigger text NOT NULL,
    job text NOT NULL,
    status text NOT NULL DEFAULT 'queued',
    message text NOT NULL DEFAULT '',
    insisted boolean NOT NULL DEFAULT false,
    accepted boolean NOT NULL DEFAULT false,
    cancelling boolean NOT NULL DEFAULT false,
    attempts integer NOT NULL DEFAULT 0,
    failures integer NOT NULL DEFAULT 0,
    crashes integer NOT NULL DEFAULT 0,
    -- The id of its pg-boss job. Jobs of one moment go in the order of their ids, so these count up.
    ticket uuid NOT NULL UNIQUE DEFAULT lpad(to_hex(nextval('vibe.tickets')), 32, '0')::uuid,
    -- The job's retry count when it was last claimed.
    turn integer NOT NULL DEFAULT 0,
    worker text,
    lease uuid,
    last_word text,
    proposal uuid,
    diff text,
    pull_number integer,
    pull_url text,
    created_at timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz,
    UNIQUE (repo, fingerprint)
  );
  CREATE INDEX ON vibe.runs (repo, lane) WHERE finished_at IS NULL;
  CREATE INDEX ON vibe.runs (lease) WHERE lease IS NOT NULL;

  CREATE TABLE vibe.events (
    run uuid REFERENCES vibe.runs ON DELETE CASCADE,
    seq integer,
    at timestamptz NOT NULL,
    event text NOT NULL,
    PRIMARY KEY (run, seq)
  );

  CREATE TABLE vibe.files (
    run uuid REFERENCES vibe.runs ON DELETE CASCADE,
    proposal uuid,
    name text,
    part integer,
    bytes bytea NOT NULL,
    PRIMARY KEY (run, proposal, name, part)
  );

  CREATE TABLE vibe.charges (
    lease uuid PRIMARY KEY,
    run uuid NOT NULL REFERENCES vibe.runs ON DELETE CASCADE,
    repo text NOT NULL,
    reserved float8 NOT NULL,
    spent float8 NOT NULL DEFAULT 0,
    at timestamptz NOT NULL DEFAULT now()
  );
  CREATE INDEX ON vibe.charges (run);
  CREATE INDEX ON vibe.charges (repo, at);

  -- Gives the dollars set aside, 0 when none are left, and NULL while runs under way hold what is needed.
  -- It is a function because the sums must be read after the lock is taken, which one statement cannot do.
  CREATE FUNCTION vibe.reserve(the_run uuid, the_lease uuid, wanted float8, cap float8) RETURNS float8 AS $body$
  DECLARE the_repo text; gone float8; held float8; amount float8;
  BEGIN
    SELECT repo INTO the_repo FROM vibe.runs WHERE id = the_run;
    PERFORM pg_advisory_xact_lock(hashtextextended('vibe.charges ' || the_repo, 0));
    SELECT coalesce(sum(c.spent), 0), coalesce(sum(greatest(c.reserved - c.spent, 0)) FILTER (WHERE r.lease = c.lease), 0)
      INTO gone, held FROM vibe.charges c JOIN vibe.runs r ON r.id = c.run
      WHERE c.repo = the_repo AND c.lease <> the_lease AND (c.at > now() - interval '24 hours' OR r.lease = c.lease);
    amount := least(wanted, cap - gone);
    IF amount < 1e-9 THEN RETURN 0; END IF;
    IF held > 0 AND amount > cap - gone - held + 1e-9 THEN RETURN NULL; END IF;
    INSERT INTO vibe.charges (lease, run, repo, reserved) VALUES (the_lease, the_run, the_repo, amount)
      ON CONFLICT (lease) DO UPDATE SET reserved = amount;
    RETURN amount;
  END $body$ LANGUAGE plpgsql;

  CREATE TABLE vibe.repositories (
    repo text PRIMARY KEY,
    source text NOT NULL,
    words text NOT NULL,
    read_at timestamptz NOT NULL
  );

  CREATE TABLE vibe.schedules (
    repo text REFERENCES vibe.repositories ON DELETE CASCADE,
    name text,
    cron text NOT NULL,
    prompt text NOT NULL,
    due_at timestamptz NOT NULL,
    PRIMARY KEY (repo, name)
  );
`;
