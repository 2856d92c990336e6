export const REPOSITORY_KEYS = `
  -- Spending, known events and turns belong to a repository's key, which outlasts a rename. The key is not the forge's
  -- id itself, because a repository that the operator names can run schedules before any delivery has told its id.
  CREATE TABLE vibe.repository_keys (
    key text PRIMARY KEY DEFAULT gen_random_uuid()::text,
    forge_id bigint UNIQUE,
    name text NOT NULL,
    named_at timestamptz NOT NULL DEFAULT clock_timestamp()
  );
  CREATE INDEX ON vibe.repository_keys (name);

  -- Without an id, a name stands for the repository that took it last.
  CREATE FUNCTION vibe.key_of(the_name text, the_id bigint) RETURNS text AS $body$
  DECLARE the_key text;
  BEGIN
    the_name := lower(the_name);
    SELECT key INTO the_key FROM vibe.repository_keys WHERE forge_id = the_id AND name = the_name;
    IF FOUND THEN RETURN the_key; END IF;
    PERFORM pg_advisory_xact_lock(hashtextextended('vibe.repository_keys', 0));
    SELECT key INTO the_key FROM vibe.repository_keys
      WHERE forge_id = the_id OR (name = the_name AND (the_id IS NULL OR forge_id IS NULL))
      ORDER BY (forge_id = the_id) IS TRUE DESC, named_at DESC LIMIT 1;
    IF NOT FOUND THEN
      INSERT INTO vibe.repository_keys (forge_id, name) VALUES (the_id, the_name) RETURNING key INTO the_key;
    ELSIF the_id IS NOT NULL THEN
      UPDATE vibe.repository_keys SET forge_id = the_id, name = the_name, named_at = DEFAULT WHERE key = the_key;
    END IF;
    RETURN the_key;
  END $body$ LANGUAGE plpgsql;

  ALTER TABLE vibe.runs ADD repo_key text, DROP CONSTRAINT runs_repo_fingerprint_key;
  -- A job is read as text, because the JSON functions refuse the NUL that a comment can hold.
  WITH keyed AS MATERIALIZED (
    SELECT id, vibe.key_of(repo, substring(job FROM '^[{]"source":[{][^}]*"id":([0-9]+)')::bigint) AS key
    FROM vibe.runs ORDER BY seq
  ) UPDATE vibe.runs r SET repo_key = keyed.key FROM keyed WHERE keyed.id = r.id;
  -- One event may have run under each of two names.
  UPDATE vibe.runs SET fingerprint = fingerprint || ' ' || id WHERE id IN (
    SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY repo_key, fingerprint ORDER BY seq) AS n FROM vibe.runs) runs
    WHERE n > 1);
  ALTER TABLE vibe.runs ALTER repo_key SET NOT NULL, ADD UNIQUE (repo_key, fingerprint);
  DROP INDEX vibe.runs_repo_lane_idx;
  CREATE INDEX ON vibe.runs (repo_key, lane) WHERE finished_at IS NULL;
  CREATE INDEX ON vibe.runs (repo, seq);

  -- pg-boss allows one begun job for a key. Where two names each had one, the later keeps its old key until it ends.
  UPDATE pgboss.job j SET group_id = t.repo_key,
    singleton_key = CASE WHEN t.begun AND t.n > 1 THEN j.singleton_key ELSE t.repo_key || ' ' || t.lane END
  FROM (
    SELECT ticket, repo_key, lane, state <> 'created' AS begun,
      row_number() OVER (PARTITION BY repo_key, lane, state <> 'created' ORDER BY ticket) AS n
    FROM vibe.runs r JOIN pgboss.job b ON b.name = 'runs' AND b.id = r.ticket
  ) t WHERE j.name = 'runs' AND j.id = t.ticket;

  ALTER TABLE vibe.charges RENAME repo TO repo_key;
  UPDATE vibe.charges c SET repo_key = r.repo_key FROM vibe.runs r WHERE r.id = c.run;

  CREATE OR REPLACE FUNCTION vibe.reserve(the_run uuid, the_lease uuid, wanted float8, cap float8) RETURNS float8 AS $body$
  DECLARE the_key text; gone float8; held float8; amount float8;
  BEGIN
    SELECT repo_key INTO the_key FROM vibe.runs WHERE id = the_run;
    PERFORM pg_advisory_xact_lock(hashtextextended('vibe.charges ' || the_key, 0));
    SELECT coalesce(sum(c.spent), 0), coalesce(sum(greatest(c.reserved - c.spent, 0)) FILTER (WHERE r.lease = c.lease), 0)
      INTO gone, held FROM vibe.charges c JOIN vibe.runs r ON r.id = c.run
      WHERE c.repo_key = the_key AND c.lease <> the_lease AND (c.at > now() - interval '24 hours' OR r.lease = c.lease);
    amount := least(wanted, cap - gone);
    IF amount < 1e-9 THEN RETURN 0; END IF;
    IF held > 0 AND amount > cap - gone - held + 1e-9 THEN RETURN NULL; END IF;
    INSERT INTO vibe.charges (lease, run, repo_key, reserved) VALUES (the_lease, the_run, the_key, amount)
      ON CONFLICT (lease) DO UPDATE SET reserved = amount;
    RETURN amount;
  END $body$ LANGUAGE plpgsql;
`;
