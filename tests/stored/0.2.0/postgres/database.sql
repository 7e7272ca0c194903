SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE FUNCTION public.archived_calls_hold() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF TRUE THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN OLD; END $$;


CREATE FUNCTION public.archived_calls_stay() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF NOT EXISTS (SELECT 1 FROM calls WHERE id = OLD.id) THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN OLD; END $$;


CREATE FUNCTION public.archived_calls_stay_whole() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF TRUE THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN OLD; END $$;


CREATE FUNCTION public.calls_once() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF EXISTS (
    SELECT 1 FROM archived_calls WHERE run_id = NEW.run_id AND agent = NEW.agent AND call_id = NEW.call_id) THEN RAISE unique_violation USING MESSAGE = 'this call has been archived'; END IF; RETURN OLD; END $$;


CREATE FUNCTION public.erase_ran_with() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN NEW.ran_with := NULL; RETURN NEW; END $$;


CREATE FUNCTION public.events_by_old_release() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN PERFORM pg_advisory_xact_lock_shared(370513); IF EXISTS (SELECT 1 FROM old_releases WHERE id = '0.1.0' AND shut_out_at IS NOT NULL) THEN RAISE object_not_in_prerequisite_state USING MESSAGE = 'Sayso 0.1.0 is shut out of this database: replace this process with a newer release'; END IF; RETURN NEW; END $$;


CREATE FUNCTION public.events_enqueue() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO unsealed SELECT id FROM added; RETURN NEW; END $$;


CREATE FUNCTION public.events_erase() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN UPDATE events SET salt = NULL, payload = NULL
    WHERE call = NEW.call AND id < NEW.id AND type <> 'call.erased' AND payload IS NOT NULL; RETURN NEW; END $$;


CREATE FUNCTION public.events_erase_terms() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM search_terms WHERE call = NEW.call AND (NEW.type = 'call.erased' OR place = 0); RETURN NEW; END $$;


CREATE FUNCTION public.events_hold() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF ((NEW.id, NEW.type, NEW.actor, NEW.call, NEW.leaf)
            = (OLD.id, OLD.type, OLD.actor, OLD.call, OLD.leaf)
        AND NEW.salt IS NULL AND NEW.payload IS NULL
        AND EXISTS (SELECT 1 FROM events WHERE call = OLD.call AND id > OLD.id AND type = 'call.erased')) IS NOT TRUE THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN NEW; END $$;


CREATE FUNCTION public.events_stay() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF NOT (NOT EXISTS (SELECT 1 FROM calls WHERE id = OLD.call) AND EXISTS (
    SELECT 1 FROM archived_calls JOIN archives ON archives.id = archive
    WHERE archived_calls.id = OLD.call AND sha256 IS NOT NULL)) THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN OLD; END $$;


CREATE FUNCTION public.events_stay_whole() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF TRUE THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN OLD; END $$;


CREATE FUNCTION public.events_void() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN UPDATE votes SET voided = TRUE WHERE call = NEW.call AND id < NEW.id; RETURN NEW; END $$;


CREATE FUNCTION public.events_vote() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO votes VALUES (NEW.id, NEW.call, NEW.actor, NEW.leaf::json ->> 'action', (NEW.leaf::json ->> 'at')::timestamptz, FALSE); RETURN NEW; END $$;


CREATE FUNCTION public.head_hold() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF (NEW.id = OLD.id AND (NEW.size > OLD.size OR NEW.size = OLD.size AND NEW.note = OLD.note)) IS NOT TRUE THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN NEW; END $$;


CREATE FUNCTION public.head_stay() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; RETURN NEW; END $$;


CREATE FUNCTION public.lanes_added_by_old_release() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN PERFORM pg_advisory_xact_lock_shared(370513); IF EXISTS (SELECT 1 FROM old_releases WHERE id = '0.1.0' AND shut_out_at IS NOT NULL) THEN RAISE object_not_in_prerequisite_state USING MESSAGE = 'Sayso 0.1.0 is shut out of this database: replace this process with a newer release'; END IF; RETURN NEW; END $$;


CREATE FUNCTION public.lanes_taken_by_old_release() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN PERFORM pg_advisory_xact_lock_shared(370513); IF EXISTS (SELECT 1 FROM old_releases WHERE id = '0.1.0' AND shut_out_at IS NOT NULL) THEN RAISE object_not_in_prerequisite_state USING MESSAGE = 'Sayso 0.1.0 is shut out of this database: replace this process with a newer release'; END IF; RETURN NEW; END $$;


CREATE FUNCTION public.leaves_hold() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF (FALSE) IS NOT TRUE THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN NEW; END $$;


CREATE FUNCTION public.leaves_stay() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; RETURN NEW; END $$;


CREATE FUNCTION public.nodes_hold() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN IF (FALSE) IS NOT TRUE THEN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; END IF; RETURN NEW; END $$;


CREATE FUNCTION public.nodes_stay() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'the Sayso log is append-only'; RETURN NEW; END $$;


CREATE FUNCTION public.old_releases_shut_out() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN PERFORM pg_advisory_xact_lock(370513); 
    INSERT INTO api_keys (id, version, principal, hash, created_at)
        VALUES ('key_shut_out', 1, '@nobody', 'none', NEW.shut_out_at);
    UPDATE principals SET version = version + 1 WHERE id = (SELECT min(id) FROM principals); WITH moved AS (DELETE FROM alembic_version RETURNING version_num)
        INSERT INTO schema_version SELECT version_num FROM moved; RETURN NEW; END $$;


CREATE FUNCTION public.principals_revise() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN PERFORM pg_advisory_xact_lock(TG_RELID::int, 0); INSERT INTO principal_revisions
    VALUES (NEW.id, (SELECT coalesce(max(revision), 0) + 1 FROM principal_revisions))
    ON CONFLICT (id) DO UPDATE SET revision = excluded.revision; RETURN NEW; END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE public.api_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    principal text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    label text COLLATE pg_catalog."C",
    last_used_at timestamp with time zone
);


CREATE TABLE public.archived_calls (
    id text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    call_id text NOT NULL COLLATE pg_catalog."C",
    archive integer NOT NULL
);


CREATE TABLE public.archives (
    id integer NOT NULL,
    version integer NOT NULL,
    file text NOT NULL,
    ended_before timestamp with time zone NOT NULL,
    log_size bigint,
    sha256 text COLLATE pg_catalog."C",
    finished_at timestamp with time zone
);


CREATE TABLE public.calls (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    call_id text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    submitted_digest text NOT NULL COLLATE pg_catalog."C",
    policy_version integer NOT NULL,
    rule text COLLATE pg_catalog."C",
    framework text COLLATE pg_catalog."C",
    on_behalf_of text,
    tool_call_id text,
    traceparent text COLLATE pg_catalog."C",
    "grant" text COLLATE pg_catalog."C",
    observed_effect text COLLATE pg_catalog."C",
    audience text COLLATE pg_catalog."C",
    awaited boolean NOT NULL,
    claim_hash text COLLATE pg_catalog."C",
    lease_seconds double precision,
    size bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    expires_at timestamp with time zone,
    latest_start timestamp with time zone,
    decided_at timestamp with time zone,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    erased_at timestamp with time zone,
    requirements text NOT NULL,
    terms text NOT NULL,
    actions text NOT NULL,
    votes text NOT NULL,
    reason text,
    summary text,
    context text NOT NULL,
    error text,
    arguments text NOT NULL,
    original_arguments text,
    result text,
    thread_id text COLLATE pg_catalog."C",
    facts text,
    caption text,
    charges text,
    fact_index text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    deviated_at timestamp with time zone,
    ran_with text,
    CONSTRAINT calls_open_has_deadline CHECK (((status = ANY (ARRAY['pending'::text, 'approved'::text, 'running'::text])) = (due_at IS NOT NULL))),
    CONSTRAINT calls_running_is_claimed CHECK (((status <> 'running'::text) OR (claim_hash IS NOT NULL))),
    CONSTRAINT calls_status_is_known CHECK ((status = ANY (ARRAY['pending'::text, 'approved'::text, 'running'::text, 'unknown'::text, 'succeeded'::text, 'failed'::text, 'denied'::text, 'rejected'::text, 'answered'::text, 'expired'::text, 'cancelled'::text, 'observed'::text])))
);


CREATE TABLE public.charges (
    id bigint NOT NULL,
    tally text NOT NULL COLLATE pg_catalog."C",
    call text NOT NULL COLLATE pg_catalog."C",
    total text NOT NULL COLLATE pg_catalog."C",
    charged_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone
);


CREATE SEQUENCE public.charges_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.charges_id_seq OWNED BY public.charges.id;


CREATE TABLE public.deliveries (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    destination text NOT NULL COLLATE pg_catalog."C",
    lane text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    party text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL,
    "coalesce" boolean NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    failures integer NOT NULL,
    detail text,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT deliveries_status_is_known CHECK ((status = ANY (ARRAY['scheduled'::text, 'queued'::text, 'sent'::text, 'skipped'::text, 'failed'::text, 'undeliverable'::text])))
);


CREATE TABLE public.events (
    id bigint NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL COLLATE pg_catalog."C",
    call text COLLATE pg_catalog."C",
    leaf text NOT NULL,
    salt text,
    payload text,
    writer smallint
);


CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;


CREATE TABLE public.export_cursors (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    "position" bigint NOT NULL
);


CREATE TABLE public.fact_keys (
    id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    call text NOT NULL COLLATE pg_catalog."C"
);


CREATE SEQUENCE public.fact_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.fact_keys_id_seq OWNED BY public.fact_keys.id;


CREATE TABLE public.grants (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL COLLATE pg_catalog."C",
    rule text NOT NULL COLLATE pg_catalog."C",
    policy_version integer NOT NULL,
    granted_by text NOT NULL COLLATE pg_catalog."C",
    call text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);


CREATE TABLE public.head (
    id text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    note text NOT NULL,
    version integer NOT NULL,
    sent_size bigint,
    sent_at timestamp with time zone
);


CREATE TABLE public.lanes (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    free_at timestamp with time zone NOT NULL,
    last_party text NOT NULL COLLATE pg_catalog."C",
    written_version integer,
    kept_at timestamp with time zone
);


CREATE TABLE public.leaves (
    "position" bigint NOT NULL,
    event bigint NOT NULL,
    hash bytea NOT NULL
);


CREATE TABLE public.lineage (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    identity text COLLATE pg_catalog."C",
    timeline text COLLATE pg_catalog."C",
    halt text,
    is_loss_proven boolean NOT NULL,
    restored_at timestamp with time zone
);


CREATE TABLE public.nodes (
    id bigint NOT NULL,
    hash bytea NOT NULL
);


CREATE TABLE public.oidc_subjects (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    issuer text NOT NULL COLLATE pg_catalog."C",
    principal text NOT NULL COLLATE pg_catalog."C",
    groups_as_of double precision NOT NULL
);


CREATE TABLE public.old_releases (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    shut_out_at timestamp with time zone
);


CREATE TABLE public.pauses (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    reason text NOT NULL,
    agents text,
    tools text,
    created_by text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    lifted_by text COLLATE pg_catalog."C",
    lifted_at timestamp with time zone
);


CREATE TABLE public.policies (
    id integer NOT NULL,
    published_by text NOT NULL COLLATE pg_catalog."C",
    published_at timestamp with time zone NOT NULL,
    source text NOT NULL
);


CREATE TABLE public.principal_revisions (
    id text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL
);


CREATE TABLE public.principals (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    roles text NOT NULL,
    groups text NOT NULL,
    email text COLLATE pg_catalog."C",
    folded_email text COLLATE pg_catalog."C",
    slack_user_id text COLLATE pg_catalog."C",
    disabled boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    agents text,
    away_until timestamp with time zone,
    away_to text COLLATE pg_catalog."C"
);


CREATE TABLE public.processes (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    instance text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.retired_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    sealed text,
    last_call text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.runs (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    framework text COLLATE pg_catalog."C",
    queue text COLLATE pg_catalog."C",
    status text NOT NULL,
    lease_hash text COLLATE pg_catalog."C",
    released_hash text COLLATE pg_catalog."C",
    lease_seconds double precision,
    lapses integer NOT NULL,
    state_hash text COLLATE pg_catalog."C",
    size bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    waiting_on text NOT NULL,
    blocked_by text NOT NULL,
    error text,
    output text,
    state text,
    thread_id text COLLATE pg_catalog."C",
    metadata text,
    errors integer DEFAULT 0 NOT NULL,
    error_type text COLLATE pg_catalog."C",
    retry_at timestamp with time zone,
    report_at timestamp with time zone,
    CONSTRAINT runs_active_is_leased CHECK ((((status = 'active'::text) = (due_at IS NOT NULL)) AND ((status <> 'active'::text) OR (lease_hash IS NOT NULL)))),
    CONSTRAINT runs_has_state CHECK (((status <> ALL (ARRAY['suspended'::text, 'ready'::text])) OR (state_hash IS NOT NULL))),
    CONSTRAINT runs_status_is_known CHECK ((status = ANY (ARRAY['active'::text, 'suspended'::text, 'ready'::text, 'interrupted'::text, 'finished'::text, 'failed'::text, 'cancelled'::text])))
);


CREATE TABLE public.runs_to_erase (
    id bigint NOT NULL,
    run text NOT NULL COLLATE pg_catalog."C",
    person text COLLATE pg_catalog."C"
);


CREATE SEQUENCE public.runs_to_erase_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.runs_to_erase_id_seq OWNED BY public.runs_to_erase.id;


CREATE TABLE public.schema_version (
    version_num text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.scim_groups (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    folded_name text COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);


CREATE TABLE public.scim_users (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    scim_id text COLLATE pg_catalog."C",
    folded_name text COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    attributes text NOT NULL,
    groups text,
    did_disable boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);


CREATE TABLE public.search_progress (
    id text NOT NULL COLLATE pg_catalog."C",
    edition text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL
);


CREATE TABLE public.search_terms (
    term bigint NOT NULL,
    call text NOT NULL COLLATE pg_catalog."C",
    place bigint NOT NULL
);


CREATE TABLE public.secret_fingerprints (
    id text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.sent_forms (
    id text NOT NULL COLLATE pg_catalog."C",
    principal text NOT NULL COLLATE pg_catalog."C",
    sent_at timestamp with time zone NOT NULL,
    answer text COLLATE pg_catalog."C",
    page text COLLATE pg_catalog."C",
    calls text COLLATE pg_catalog."C"
);


CREATE TABLE public.sent_notices (
    id text NOT NULL COLLATE pg_catalog."C",
    lane text NOT NULL COLLATE pg_catalog."C",
    call text NOT NULL COLLATE pg_catalog."C",
    message text NOT NULL COLLATE pg_catalog."C",
    is_digest boolean NOT NULL,
    at timestamp with time zone NOT NULL
);


CREATE TABLE public.sessions (
    id text NOT NULL COLLATE pg_catalog."C",
    principal text NOT NULL COLLATE pg_catalog."C",
    credential text NOT NULL COLLATE pg_catalog."C",
    is_link boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    provider_tokens text COLLATE pg_catalog."C",
    checked_at timestamp with time zone,
    checking_until timestamp with time zone
);


CREATE TABLE public.slack_cards (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    call text NOT NULL COLLATE pg_catalog."C",
    destination text NOT NULL COLLATE pg_catalog."C",
    shown text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.slack_clicks (
    id text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL
);


CREATE TABLE public.slack_floods (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    run_id text COLLATE pg_catalog."C",
    tool text COLLATE pg_catalog."C",
    audience text COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    ts text NOT NULL COLLATE pg_catalog."C",
    pending integer NOT NULL
);


CREATE TABLE public.tallies (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    total text NOT NULL COLLATE pg_catalog."C",
    charged_at timestamp with time zone NOT NULL
);


CREATE TABLE public.unsealed (
    event bigint NOT NULL
);


CREATE TABLE public.votes (
    id bigint NOT NULL,
    call text NOT NULL COLLATE pg_catalog."C",
    voter text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL,
    voided boolean NOT NULL
);


CREATE TABLE public.webhooks (
    id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    url text NOT NULL,
    events text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone,
    disabled_at timestamp with time zone
);


ALTER TABLE ONLY public.charges ALTER COLUMN id SET DEFAULT nextval('public.charges_id_seq'::regclass);


ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);


ALTER TABLE ONLY public.fact_keys ALTER COLUMN id SET DEFAULT nextval('public.fact_keys_id_seq'::regclass);


ALTER TABLE ONLY public.runs_to_erase ALTER COLUMN id SET DEFAULT nextval('public.runs_to_erase_id_seq'::regclass);


COPY public.alembic_version (version_num) FROM stdin;
0025
\.


COPY public.api_keys (id, version, principal, hash, created_at, revoked_at, label, last_used_at) FROM stdin;
key_88c0a9ec307069f2	1	admin	3ec23416a842e189957e6f180b6ef85cefad475d0b4c8d3d36a6ae41b9302571	2027-01-01 03:23:28.863841+00	\N	\N	\N
key_d4c44b4aa49f2fbb	1	shop	7981e53d77d8d2924e1464e383462ffcefa3b11991967633d7206f11d232c330	2027-01-01 03:23:29.443043+00	\N	\N	\N
key_c71204e729021510	1	ana	7d9bb5eec4b9dcb9df65d9a4c3b1ac381979e7cf3a1d6c25c70493c57782c7b5	2027-01-01 03:23:29.458099+00	\N	\N	\N
key_badaf5a15714680f	1	ana.b	e4bc1aa333f559b4ad38db127a4b1783bc79d8e10bede308a9ce58bd4e5b7fce	2027-01-01 03:23:29.478823+00	\N	\N	\N
key_b1ec5dc2f24b5f2d	1	ben	dca22c9952a8832772418ab8b895a03a4fb3e13230c81cb458ed97c771e4721b	2027-01-01 03:23:29.492211+00	\N	\N	\N
key_59afc0dad805bbdb	1	cy	0257ea2b1e7f84742e8d94d1ba9af68c8945d2801c13b536e5f9248db378b888	2027-01-01 03:23:29.505107+00	\N	\N	\N
key_e0d525f9f557fc90	1	dee	b97e6f0a3878925f69798d4143bfa57ecb1f30c03abf0d080b30a2c6a2dca034	2027-01-01 03:23:29.525437+00	\N	\N	\N
key_0a93bd3536a89387	1	trial	3ee15ee39e669cc0252fbc7b2f5d76c6bf047c488f7df7e2a43276af2658aed9	2027-01-01 03:23:29.742068+00	\N	\N	\N
key_98663838db15fd0d	1	desk	e630a07916dd26f3efd1c3b429ee40ba137950701cd21d309a5bba5bcc937d63	2027-01-01 03:23:30.227255+00	\N	\N	\N
key_f23f7c5eef4ac360	1	site	cc5c2aec28ddc5657cda250bfbf99cb174ee2f52ad2084fedb4b48106c8d6fce	2027-01-01 03:23:30.236435+00	\N	\N	\N
key_c27cfa184c949be4	1	eve	03a79d1c2b32880a0f7b7cf629109b1bb42ffc841ad5a01575d45a6fc43cc5c8	2027-01-01 03:23:30.24609+00	\N	\N	\N
key_1206ed0f722f9dc5	1	fay	f3a50339c2d16581bfe111c2b28254ae99ab0caeccd9319a00a154b8a55db8de	2027-01-01 03:23:30.255816+00	\N	\N	\N
key_de1c11f542a14a00	1	runaway	32f6cfb1a520019fc8919831081ab53b96c14591b8965500e2341f3247781f6b	2027-01-01 03:23:30.352554+00	\N	\N	\N
key_299c861919743d14	1	agent_framework	2f18562c0458d620291edae9fc518560667358f5ed19ba670f641e3590e97ae6	2027-01-01 03:23:30.381807+00	\N	\N	\N
key_f9cd6ade0714f593	1	agno	3910b9eafe62d1d69d77cc342f88baf9377bfd582d5e81a95c7f5717c0ba02db	2027-01-01 03:23:30.53371+00	\N	\N	\N
key_e6b971b6d4daeadb	1	ai_sdk	cc2dff85dbe23090488ed61171894cc0ff141f41f33023fc2ee494afff7d483c	2027-01-01 03:23:30.682498+00	\N	\N	\N
key_a462070d09341f7b	1	autogen	a5099c7448d96cfb169f79520a1c3ebbfa1d12fa639d89f9b99bce2543183407	2027-01-01 03:23:31.234729+00	\N	\N	\N
key_502704a6d99648c7	1	crewai	4b15a2da9093bd56176c606b042f25edd3c1c4d3087bd07788035fd014151cdc	2027-01-01 03:23:31.562713+00	\N	\N	\N
key_6ff2883c9495338e	1	deepagents	8f17225c81cdd2b2d5ce654e59e04ea3b3f1b764ba3e5cc4f841fa1f9ead7c72	2027-01-01 03:23:32.106645+00	\N	\N	\N
key_a9534d36e9007d4b	1	google_adk	c873bda9297ed8abf4904e41488d625076e327789a1c849cde00af23f2b0e5ea	2027-01-01 03:23:32.512527+00	\N	\N	\N
key_b48f88a40453625c	1	langchain	4ce3e62923cc62bb2f271b2bf7a520f2d41573df79a5566b956a3893c4ea4ed6	2027-01-01 03:23:32.874775+00	\N	\N	\N
key_2466714037c670e9	1	langchain_js	cc53d2256bab8b100a7c440a52cb7cd4bc4e5154031d7b171ff2e08567d0d8c1	2027-01-01 03:23:33.122997+00	\N	\N	\N
key_5940accf3c34115e	1	langgraph	394e42f57ebae9d6a24cb27e8375ff49bef75a4f66bb2c98e2deefc646069e1a	2027-01-01 03:23:33.501266+00	\N	\N	\N
key_5f139158ead72f4c	1	llama_index	8e8e55289e110e195b05a45ea2608df80c5496b2773e7cd62f05201951a87865	2027-01-01 03:23:33.749792+00	\N	\N	\N
key_549f13e48dc51a79	1	mastra	ada920b2b8446217a2a8d7274091d31716adf9bfdad6cc7c17606cfe50004938	2027-01-01 03:23:33.981367+00	\N	\N	\N
key_35bbcab7c7f431c3	1	openai_agents	37b8dfd052e38a09443546fc2cf1470eda27cb04540e7c1312df4eebf6ec066c	2027-01-01 03:23:34.582246+00	\N	\N	\N
key_68359613532c7103	1	pydantic_ai	5efb3ec341c72611169973ecf2e79b0ddc9da83b413b544af30903ebea54533b	2027-01-01 03:23:34.802927+00	\N	\N	\N
key_4996a5069f9f67fd	1	smolagents	1f855a26754c608f3d70db4c8866ffd11397753c01888c688c754a82605d089f	2027-01-01 03:23:35.103372+00	\N	\N	\N
key_0c5855faef8f2840	1	smolagents_code	9cba09da2c941481df892ad32c860922e61ba043179a26c7158d95556dde1bcd	2027-01-01 03:23:35.359807+00	\N	\N	\N
key_c5857627d1d31dad	1	strands	0dfeb0f25c674e2bcca9d745a12658e56ef9063c9ff3b696df3043b7a77b352d	2027-01-01 03:23:35.568962+00	\N	\N	\N
key_591aa2ad8f0223e6	1	claude_agent_sdk	43e6963da529afa36f182b7faead15d40e852b2786f50d49322445fb6ef680b1	2027-01-01 03:23:35.847536+00	\N	\N	\N
key_2757e83a1f17688d	1	shop	c20966c1efea9fcf6d2ad1e03c721265b6eb70080ce394047a60f8253e17399b	2027-01-01 03:23:40.843945+00	\N	\N	\N
key_018e03e1edd54f91	1	shop	daa6ce93921808998ec819aa65acd33fefb9e1657543a98e8979f9bc54eb8e2f	2027-01-01 03:24:11.425492+00	\N	\N	\N
key_8e0dd1724337f7ea	1	ana	e8f1a2d6d11af1df4c04b09d48bf657d8fac873091648ea372e32396fd537010	2027-01-01 03:24:12.088422+00	\N	\N	\N
key_44005e164e3b2634	1	cy	181cecd8b01a287739d274d91c9bdd143cdd33744ba0d168a6b6574d67f760c2	2027-01-01 03:24:12.114949+00	\N	\N	\N
\.


COPY public.archived_calls (id, run_id, agent, call_id, archive) FROM stdin;
\.


COPY public.archives (id, version, file, ended_before, log_size, sha256, finished_at) FROM stdin;
\.


COPY public.calls (id, version, agent, run_id, call_id, tool, status, digest, submitted_digest, policy_version, rule, framework, on_behalf_of, tool_call_id, traceparent, "grant", observed_effect, audience, awaited, claim_hash, lease_seconds, size, created_at, due_at, expires_at, latest_start, decided_at, started_at, finished_at, erased_at, requirements, terms, actions, votes, reason, summary, context, error, arguments, original_arguments, result, thread_id, facts, caption, charges, fact_index, deviated_at, ran_with) FROM stdin;
call_0663f9a9f39a0275bf76dee5f6b754df	4	shop	shop	succeeded	issue_refund	succeeded	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	144	2027-01-01 03:23:29.584642+00	\N	\N	\N	2027-01-01 03:23:29.590938+00	2027-01-01 03:23:29.597366+00	2027-01-01 03:23:29.602678+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀","at":"2027-01-01T03:23:29.590938Z"}]	"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀"	\N	{}	\N	{"amount":129}	\N	{"serial":1180591620717411303424,"text":"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f3f40b757a17c55c48767a13	3	shop	shop	failed	get_order	failed	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	2	look-ups	\N	\N	\N	\N	\N	\N	\N	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	53	2027-01-01 03:23:29.607691+00	\N	\N	\N	2027-01-01 03:23:29.607691+00	2027-01-01 03:23:29.611754+00	2027-01-01 03:23:29.614674+00	\N	[]	{}	[]	[]	\N	\N	{}	"No such order"	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f41afa5f32b693a93d5bce97	4	shop	shop	unknown	issue_refund	unknown	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	52	2027-01-01 03:23:29.617658+00	\N	\N	\N	2027-01-01 03:23:29.621203+00	2027-01-01 03:23:29.624825+00	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.621203Z"}]	\N	\N	{}	"It timed out"	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f44e190624cb492b1727efda	5	shop	shop	settled	issue_refund	succeeded	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	60	99	2027-01-01 03:23:29.630745+00	\N	\N	\N	2027-01-01 03:23:29.634086+00	2027-01-01 03:23:29.637706+00	2027-01-01 03:23:29.644007+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.634086Z"}]	"The bank has it"	\N	{}	\N	{"amount":129}	\N	"paid"	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f49418be430b9a7a4bed996d	1	shop	shop	denied	drop_table	denied	sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b	sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b	2	no-drops	\N	\N	\N	\N	\N	\N	\N	f	\N	\N	14	2027-01-01 03:23:29.648664+00	\N	\N	\N	2027-01-01 03:23:29.648664+00	\N	2027-01-01 03:23:29.648664+00	\N	[]	{}	[]	[]	"Ask the data team."	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f4a1c1174bd4837e840bb1eb	2	shop	shop	rejected	issue_refund	rejected	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2027-01-01 03:23:29.652161+00	\N	\N	\N	2027-01-01 03:23:29.65664+00	\N	2027-01-01 03:23:29.65664+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"reject","via":"api","reason":"No photo","at":"2027-01-01T03:23:29.656640Z"}]	"No photo"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f4cb6b4f586b8bcbc7667f9f	2	shop	shop	answered	issue_refund	answered	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	35	2027-01-01 03:23:29.662827+00	\N	\N	\N	2027-01-01 03:23:29.667601+00	\N	2027-01-01 03:23:29.667601+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"respond","via":"api","reason":null,"at":"2027-01-01T03:23:29.667601Z"}]	\N	\N	{}	\N	{"amount":129}	\N	{"use":"the voucher"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f4f510a2276e125e29c038b0	2	shop	shop	cancelled	issue_refund	cancelled	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2027-01-01 03:23:29.673488+00	\N	\N	\N	\N	\N	2027-01-01 03:23:29.679131+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	"The customer left"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f51f3a0c7d310529dfc16c16	2	shop	shop	expired	issue_refund	expired	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2027-01-01 03:23:29.684282+00	\N	2027-01-01 03:23:29.734282+00	2027-01-01 03:23:29.734282+00	\N	\N	2027-01-01 03:23:29.734282+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	"Nobody decided in time."	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f689edc784ad5b5c939b50a3	1	shop	trace:5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b	span:e1e1e1e1e1e1e1e1	search	observed	sha256:b780518bd575c4805f445200b85099d81f730f489572c69de0f170903cba5d05	sha256:b780518bd575c4805f445200b85099d81f730f489572c69de0f170903cba5d05	2	\N	\N	\N	\N	00-5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b-e1e1e1e1e1e1e1e1-01	\N	\N	\N	f	\N	\N	201	2027-01-01 03:23:29.777133+00	\N	\N	\N	\N	\N	2027-01-01 03:23:29.777133+00	\N	[]	{}	[]	[]	\N	\N	{"span_start":"2023-11-14T22:13:20.000000Z","span_end":"1970-01-01T00:00:00.000000Z","left_out":"arguments: the span has none"}	\N	{}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f2ec5e4e145d6a220bf1a2ae	1	shop	shop	under-an-older-policy	issue_refund	pending	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	1	\N	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2027-01-01 03:23:29.54019+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":null,"approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N		\N	\N
call_0663f9a9f351d27e8ae9136946317daa	2	shop	shop	approved	issue_refund	approved	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	"sam"	\N	\N	\N	\N	 * 	f	\N	\N	24	2027-01-01 03:23:29.566162+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:29.571729+00	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.571729Z"}]	\N	"It arrived broken"	{"shop":7}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f6ef29313b6f6058b279e225	3	shop	shop	approved-then-rejected	wire	rejected	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2027-01-01 03:23:29.803049+00	\N	\N	\N	2027-01-01 03:23:29.814447+00	\N	2027-01-01 03:23:29.814447+00	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.807565Z"},{"by":"ben","action":"reject","via":"api","reason":"Wrong account","at":"2027-01-01T03:23:29.814447Z"}]	"Wrong account"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f73e21645f9f86648224a4fa	3	shop	shop	withdrawn	issue_refund	rejected	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2027-01-01 03:23:29.823265+00	\N	\N	\N	2027-01-01 03:23:29.835821+00	\N	2027-01-01 03:23:29.835821+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.830180Z"},{"by":"ana","action":"reject","via":"api","reason":"My mistake","at":"2027-01-01T03:23:29.835821Z"}]	"My mistake"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f81c839cf3f88cb4fe4e6a1f	6	shop	shop	edited-then-approved	wire	succeeded	sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	57	2027-01-01 03:23:29.880195+00	\N	\N	\N	2027-01-01 03:23:29.912661+00	2027-01-01 03:23:29.924134+00	2027-01-01 03:23:29.931872+00	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ben","action":"edit","via":"api","reason":null,"at":"2027-01-01T03:23:29.898752Z"},{"by":"ana","action":"approve","via":"api","reason":"Still fine","at":"2027-01-01T03:23:29.912661Z"}]	"Still fine"	\N	{}	\N	{"amount":60}	{"amount":129}	"sent"	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f381efd106028402fece252c	1	shop	shop	running	get_order	running	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	2	look-ups	\N	\N	\N	\N	\N	\N	\N	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	14	2027-01-01 03:23:29.578479+00	2999-01-01 00:00:00+00	\N	\N	2027-01-01 03:23:29.578479+00	2027-01-01 03:23:29.578479+00	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f629a5fe5342ca9647937692	1	trial	trial	let-through-on-trial	drop_table	approved	sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b	sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b	2	no-drops	\N	\N	\N	\N	\N	deny	\N	f	\N	\N	14	2027-01-01 03:23:29.752485+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:29.752485+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f69bcd85d28dd359d1a98cf0	2	shop	shop	half-a-quorum	wire	pending	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2027-01-01 03:23:29.781709+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ana","action":"approve","via":"api","reason":"Checked","at":"2027-01-01T03:23:29.785536Z"}]	"Checked"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fc67505940545767cb05412a	5	shop	shop	erased	issue_refund	succeeded	sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	0	2027-01-01 03:23:30.161488+00	\N	\N	\N	2027-01-01 03:23:30.164698+00	2027-01-01 03:23:30.16978+00	2027-01-01 03:23:30.173429+00	2027-01-01 03:23:30.179161+00	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"edit","via":"api","reason":null,"at":"2027-01-01T03:23:30.164698Z"}]	\N	\N	{}	\N	{}	\N	"[erased]"	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fc18775622dbac32ac4eba90	1	shop	shop	credit-40.1	credit	approved	sha256:676a8e31724722198855d7c2617bb660792c2a95868d247b4326bc56b67a05f8	sha256:676a8e31724722198855d7c2617bb660792c2a95868d247b4326bc56b67a05f8	2	credits	\N	\N	\N	\N	\N	\N	\N	f	\N	\N	15	2027-01-01 03:23:30.141303+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:30.141303+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":40.1}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fe30f0e3da6558df2ea217c7	3	desk	look-up	look-up	get_ticket	succeeded	sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9	sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9	2	tickets	\N	"pat@example.com"	\N	\N	\N	\N	\N	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	73	2027-01-01 03:23:30.27864+00	\N	\N	\N	2027-01-01 03:23:30.27864+00	2027-01-01 03:23:30.286225+00	2027-01-01 03:23:30.291908+00	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"id":"T-1"}	\N	{"id":"T-1","owner":"eve","worth":50}	chat-1	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9ff031c60ef11727e2e26d335	2	desk	deviated	deviated	get_ticket	succeeded	sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7	sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7	2	tickets	\N	\N	\N	\N	\N	\N	\N	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	52	2027-01-01 03:23:30.332444+00	\N	\N	\N	2027-01-01 03:23:30.332444+00	2027-01-01 03:23:30.332444+00	2027-01-01 03:23:30.338364+00	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"id":"T-2"}	\N	\N	\N	\N	\N	\N		2027-01-01 03:23:30.338364+00	{"id":"T-3"}
call_0663f9aa011af7b42b343f73cf0e79f3	2	agent_framework	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	agent_framework	\N	"call_59cb6333a611"	\N	\N	\N	\N	f	7089fe8c9bd75aeb9afe726885d4d13408c2ab198b0a652bc25444927ffd140a	60	312	2027-01-01 03:23:30.469623+00	\N	\N	\N	2027-01-01 03:23:30.469623+00	2027-01-01 03:23:30.469623+00	2027-01-01 03:23:30.478959+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f7813b0a665a64ea6c8dc635	3	shop	shop	edited-after-a-vote	wire	pending	sha256:3fe6dd4bbebff85aebd3c6b7b1d6fa4ceb8a050926562ca6db2e915cf0b650f8	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	27	2027-01-01 03:23:29.840443+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ben","action":"edit","via":"api","reason":null,"at":"2027-01-01T03:23:29.857819Z"}]	\N	\N	{}	\N	{"amount":50}	{"amount":129}	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa0336c83d261ff02d680440a5	2	agno	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	agno	\N	"call_905e5105b8a0"	\N	\N	\N	\N	f	487fac09ac96518de2c7e35144d2181b21ce3f3a233c54eddcb5a255a1587c30	60	312	2027-01-01 03:23:30.607816+00	\N	\N	\N	2027-01-01 03:23:30.607816+00	2027-01-01 03:23:30.607816+00	2027-01-01 03:23:30.613504+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f6bb83059127bd3d852cd52d	3	shop	shop	a-whole-quorum	wire	approved	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2027-01-01 03:23:29.789827+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:29.798454+00	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ben","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.792887Z"},{"by":"Ana.B","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.798454Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f8f8bd1d2814b9ec584c68e6	4	shop	shop	edited-twice	wire	approved	sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	40	2027-01-01 03:23:29.936573+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:29.957226+00	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ben","action":"edit","via":"api","reason":null,"at":"2027-01-01T03:23:29.951309Z"},{"by":"Ana.B","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.957226Z"}]	\N	\N	{}	\N	{"amount":80}	{"amount":129}	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa07f9cdc4568682200aa2ce47	2	ai_sdk	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	ai_sdk	\N	"call_bde94f0fcd6d"	\N	\N	\N	\N	f	662dd1c48ff0ccfaebb9da694e9f62cb94546d00695556a9d180776349c0fbf3	60	312	2027-01-01 03:23:30.919885+00	\N	\N	\N	2027-01-01 03:23:30.919885+00	2027-01-01 03:23:30.919885+00	2027-01-01 03:23:31.052103+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fa0753efb5dd41353dc26a0a	2	shop	shop	escalated	deploy	pending	sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221	sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221	2	deploys	\N	\N	\N	\N	\N	\N	 user:ana user:cy 	f	\N	\N	14	2027-01-01 03:23:30.005843+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"deploys","approvers":["user:ana","user:cy"],"quorum":1,"escalate_at":null,"escalate_to":["user:cy"],"named":["user:ana"]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa0ede557b97efc29aa2f6d548	2	autogen	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	autogen	\N	"call_89f656282678"	\N	\N	\N	\N	f	6e73a077d62311fe4dac3fdffcbdd6ba1d5f1d919a5b11300e5f8b5c9638b58a	60	312	2027-01-01 03:23:31.371605+00	\N	\N	\N	2027-01-01 03:23:31.371605+00	2027-01-01 03:23:31.371605+00	2027-01-01 03:23:31.399595+00	\N	[]	{}	[]	[]	\N	"Let me see to that.\\n"	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa189cdac123f180a87394d98f	2	crewai	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	crewai	\N	\N	\N	\N	\N	\N	f	b6787763df79d213731182cace68d5d4e5b72b5a5dbb6ab55179af136cf7220c	60	312	2027-01-01 03:23:32.010202+00	\N	\N	\N	2027-01-01 03:23:32.010202+00	2027-01-01 03:23:32.010202+00	2027-01-01 03:23:32.021996+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa1f0d93ad487ed5011c8d7cbd	2	deepagents	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	deepagents	\N	"call_80d043d06707"	\N	\N	\N	\N	f	e7d042a97604d80f1e1ab637539fdc4e589bd725fc0d3ea7be1a459800d9b341	60	312	2027-01-01 03:23:32.432275+00	\N	\N	\N	2027-01-01 03:23:32.432275+00	2027-01-01 03:23:32.432275+00	2027-01-01 03:23:32.439809+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa24a84e77da037a902976b044	2	google_adk	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	google_adk	\N	"call_9ebd127487e0"	\N	\N	\N	\N	f	830e0453515a0e28ea19aa3d7bd812fc1370331827a5bb16f1efd57eacbbe986	60	312	2027-01-01 03:23:32.799566+00	\N	\N	\N	2027-01-01 03:23:32.799566+00	2027-01-01 03:23:32.799566+00	2027-01-01 03:23:32.809301+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa2823603e8c4b2e366796ba1c	2	langchain	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	langchain	\N	"call_a262467ab472"	\N	\N	\N	\N	f	c7d56abf528670851c509222cfe821e6d9c3bcbddf4d6bdbcfe5118650cbb7c1	60	312	2027-01-01 03:23:33.02768+00	\N	\N	\N	2027-01-01 03:23:33.02768+00	2027-01-01 03:23:33.02768+00	2027-01-01 03:23:33.035553+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fb3dd20f1ec27462769eae4d	2	shop	revoked	remembered-then-revoked	send_email	approved	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	2	emails	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2027-01-01 03:23:30.08533+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:30.092253+00	\N	\N	\N	[{"rule":"emails","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0,"remember":28800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:30.092253Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa2c7614076dfc7f8961d64616	2	langchain_js	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	langchain_js	\N	"call_1effb6d921ac"	\N	\N	\N	\N	f	89a17608410de5c4ab472db4f495152d19186d434efb93b73330396b1d976883	60	312	2027-01-01 03:23:33.310996+00	\N	\N	\N	2027-01-01 03:23:33.310996+00	2027-01-01 03:23:33.310996+00	2027-01-01 03:23:33.338112+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa31a857887d958196cc06ce92	2	langgraph	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	langgraph	\N	"call_36a78cc0dc9c"	\N	\N	\N	\N	f	92445bf10a5df5cd8f23937dbb7de8579a8149995b2c7f34da8a234ef43b4d79	60	312	2027-01-01 03:23:33.651543+00	\N	\N	\N	2027-01-01 03:23:33.651543+00	2027-01-01 03:23:33.651543+00	2027-01-01 03:23:33.658565+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa3599ced0e43e5656ae9ad613	2	llama_index	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	llama_index	\N	"call_1d783acff930"	\N	\N	\N	\N	f	1286125b23a0259d07226d4b350804452ff2517b7f7a4848cc884219a9aabc16	60	312	2027-01-01 03:23:33.909966+00	\N	\N	\N	2027-01-01 03:23:33.909966+00	2027-01-01 03:23:33.909966+00	2027-01-01 03:23:33.918835+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa3be41ddc47efc8074974c203	2	mastra	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	mastra	\N	"call_6a75be9d9cb4"	\N	\N	\N	\N	f	bfeb96400eb607871436f9cd6300b2a890a7e244c1a34368564ca23c5468aff4	60	312	2027-01-01 03:23:34.322205+00	\N	\N	\N	2027-01-01 03:23:34.322205+00	2027-01-01 03:23:34.322205+00	2027-01-01 03:23:34.359154+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa41ce6763cc495c0d0d24d25e	2	openai_agents	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	openai_agents	\N	"call_4699d069776f"	\N	\N	\N	\N	f	d20f2ce1c31153925488ca33a9fd3bc9735bb743401b8523ee8216d13180f02e	60	312	2027-01-01 03:23:34.709863+00	\N	\N	\N	2027-01-01 03:23:34.709863+00	2027-01-01 03:23:34.709863+00	2027-01-01 03:23:34.72133+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fbac29cf223b4ed2219c321b	2	shop	shop	remembered	send_email	approved	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	2	emails	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2027-01-01 03:23:30.113577+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:30.121615+00	\N	\N	\N	[{"rule":"emails","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0,"remember":28800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:30.121615Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa461983130e7e472c89a05fa5	2	pydantic_ai	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	pydantic_ai	\N	"call_ad1a4d882dae"	\N	\N	\N	\N	f	f58fd15515691a77b79d2fe3e06382df5156caa338259e0120d55264ad000665	60	312	2027-01-01 03:23:34.991235+00	\N	\N	\N	2027-01-01 03:23:34.991235+00	2027-01-01 03:23:34.991235+00	2027-01-01 03:23:35.000792+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	01a2cf46-3678-7453-8c21-13e830078fe1	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa4a53318b58e162b415b26917	2	smolagents	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	smolagents	\N	\N	\N	\N	\N	\N	f	bcdb2870f9dba9db6038dda86004536f1bcdf9800b508db64192c0dec54d95d2	60	312	2027-01-01 03:23:35.268145+00	\N	\N	\N	2027-01-01 03:23:35.268145+00	2027-01-01 03:23:35.268145+00	2027-01-01 03:23:35.274882+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa4dd4212b02dca232e8fa026b	2	smolagents_code	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	smolagents	\N	\N	\N	\N	\N	\N	f	0f3c97292e0e2c5973bcbfeefdb4ea55e75de34575c24452a98f15d143d040ba	60	312	2027-01-01 03:23:35.497761+00	\N	\N	\N	2027-01-01 03:23:35.497761+00	2027-01-01 03:23:35.497761+00	2027-01-01 03:23:35.504123+00	\N	[]	{}	[]	[]	\N	"Let me see to that.<code>\\ntry:\\n    print(get_order(**{'order_id': '4471'}))\\nexcept Exception as error:\\n    print(error)\\n</code>"	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa51b96e3f7db9851fddb33423	2	strands	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	strands	\N	"call_56a1e7f4347c"	\N	\N	\N	\N	f	1db07440c0683cbee901184687eec70d5fe1bb67a4935e80d112a2809a2214eb	60	312	2027-01-01 03:23:35.75307+00	\N	\N	\N	2027-01-01 03:23:35.75307+00	2027-01-01 03:23:35.75307+00	2027-01-01 03:23:35.77447+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa6c4cc411716997f5be859f79	2	claude_agent_sdk	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	claude_agent_sdk	\N	"t0"	\N	\N	\N	\N	f	ee79c47cf0b94acd64ec416f04d599bbe0d73153a2066f0e8d3b6cb71b3db3c9	60	73	2027-01-01 03:23:37.494724+00	\N	\N	\N	2027-01-01 03:23:37.494724+00	2027-01-01 03:23:37.494724+00	2027-01-01 03:23:37.505943+00	\N	[]	{}	[]	[]	\N	\N	{"cwd":"/","kind":"other"}	\N	{"order_id":"4471"}	\N	"ok"	s-1	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fbe25cf0b8035396a02cf065	1	shop	shop	under-a-standing-approval	send_email	approved	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	2	emails	\N	\N	\N	\N	grant_0663f9a9fbcb8f0d4b9b8469679eb57d	\N	 * 	f	\N	\N	14	2027-01-01 03:23:30.127452+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:30.127452+00	\N	\N	\N	[{"rule":"emails","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0,"remember":28800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"grant","reason":null,"at":"2027-01-01T03:23:30.127452Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fc3688810617bb3ee63e5e00	1	shop	shop	credit-19.9	credit	approved	sha256:997c6603b5b3bbf73ba374fcd45c45ed2d5292fa7c0ce1ec08da3e412b01767f	sha256:997c6603b5b3bbf73ba374fcd45c45ed2d5292fa7c0ce1ec08da3e412b01767f	2	credits	\N	\N	\N	\N	\N	\N	\N	f	\N	\N	15	2027-01-01 03:23:30.149+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:30.149+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":19.9}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f962e008b2c74d5c8ee6b382	3	shop	shop	edited-into-a-second-rule	wire	pending	sha256:a71c4ecadb15db0853c416c08d161fa4f398f1a62b1cbd8457c3f00534c41313	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	large-wires	\N	\N	\N	\N	\N	\N	 group:finance user:cy 	f	\N	\N	29	2027-01-01 03:23:29.963744+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]},{"rule":"large-wires","approvers":["user:cy"],"quorum":1,"escalate_at":null,"escalate_to":[],"added":true}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ana","action":"edit","via":"api","reason":null,"at":"2027-01-01T03:23:29.969280Z"},{"by":"ben","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.976668Z"}]	\N	\N	{}	\N	{"amount":5000}	{"amount":129}	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9f9a91651d457645b348f64bc	2	shop	shop	voter-has-left	wire	pending	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2027-01-01 03:23:29.981718+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"dee","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:29.987493Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fc488e653cbd49b5e7200255	2	shop	shop	redacted	charge_card	approved	sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c	sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c	2	\N	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	64	2027-01-01 03:23:30.153614+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:30.157518+00	\N	\N	\N	[{"rule":null,"approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"redact":["card.number"],"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:30.157518Z"}]	\N	"Card 4111111111111111"	{}	\N	{"card":{"number":"4111111111111111","name":"Zoë"},"amount":30}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fe8da8af37d276cdb1ed5c1e	1	desk	within-its-worth	within-its-worth	goodwill	approved	sha256:9a83d0d322b6f173b60bf027fcb67e7749236c3ada271f4f89c82899ec7686fc	sha256:9a83d0d322b6f173b60bf027fcb67e7749236c3ada271f4f89c82899ec7686fc	2	goodwill	\N	"pat@example.com"	\N	\N	\N	\N	\N	f	\N	\N	28	2027-01-01 03:23:30.302376+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:30.302376+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"ticket":"T-1","amount":30}	\N	\N	chat-1	{"ticket":"call_0663f9a9fe30f0e3da6558df2ea217c7"}	\N	{"goodwill":["194474ed68105e162c8b3843912d05c3955f94ef740d699d8d6b9f8926e35691","30"]}	5ee3a386124aeb35	\N	\N
call_0663f9a9fea5418a1ac08f0a92910ba5	2	desk	at-its-second-stage	at-its-second-stage	close_account	pending	sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3	sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3	2	closures	\N	"pat@example.com"	\N	\N	\N	\N	 user:eve was:requester 	f	\N	\N	16	2027-01-01 03:23:30.308417+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"closures","approvers":["requester"],"quorum":1,"escalate_at":null,"escalate_to":[],"stage":1},{"rule":"closures","approvers":["user:eve"],"quorum":1,"escalate_at":null,"escalate_to":[],"stage":2}]	{"valid_for":604800.0,"stage":2}	["approve","edit","reject"]	[{"by":"pat@example.com","action":"approve","via":"api","reason":null,"at":"2027-01-01T03:23:30.315458Z","stage":1,"vouched_by":"site"}]	\N	\N	{}	\N	{"ticket":"T-1"}	\N	\N	chat-1	{"ticket":"call_0663f9a9fe30f0e3da6558df2ea217c7"}	{"title":{"label":"","value":"Close the account of ticket T-1","origin":"agent","facts":[]},"shown":[{"label":"Worth","value":50,"origin":"lookup","facts":["ticket"]}],"salt":"3a8118faa35f272764e590f297689134"}	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9fee40a6c529cf69a7ceaf51f	1	desk	question	question	ask_person	pending	sha256:dec1f2bc34745b4b420ef280e173f57e04bf6a5af37409baad7639886803bc37	sha256:dec1f2bc34745b4b420ef280e173f57e04bf6a5af37409baad7639886803bc37	2	\N	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	26	2027-01-01 03:23:30.32449+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":null,"approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"question":true,"valid_for":604800.0}	["respond","reject"]	[]	\N	\N	{}	\N	{"question":"Which card?"}	\N	\N	\N	\N	{"title":{"label":"","value":"Question: Which card?","origin":"agent","facts":[]},"shown":[],"salt":"9763599b47bd33be603ade20154d29ef"}	\N	5ee3a386124aeb35	\N	\N
call_0663f9a9ff95a9efd7a7aca752765b72	1	runaway	runaway	paused	get_order	approved	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	2	look-ups	\N	\N	\N	\N	\N	\N	\N	f	\N	\N	14	2027-01-01 03:23:30.369961+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2027-01-01 03:23:30.369961+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa017c697331d6fb34138f3c33	2	agent_framework	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	agent_framework	\N	"call_b25ac9e27aa9"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:30.494569+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"currency":"EUR","order_id":"4471","amount":129.0}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa0fe1319a3638f2e58cbe3a4d	2	autogen	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	autogen	\N	"call_21cf73527dc7"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:31.437873+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that.\\n"	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa6c8b2e8100c701ca8703d419	2	claude_agent_sdk	refund	7b57ab2a3efe07abc63a563cf6f21dcf-1	issue_refund	pending	sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f	sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f	2	refunds	claude_agent_sdk	\N	"t1"	\N	\N	\N	 * 	t	\N	\N	58	2027-01-01 03:23:37.510702+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	\N	{"cwd":"/","kind":"other"}	\N	{"order_id":"4471","amount":129}	\N	\N	s-1	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa036860e8b4a39684f305a84b	2	agno	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	agno	\N	"call_c5715508d589"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:30.620512+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa0ab91b336195d8db35640e5b	2	ai_sdk	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	ai_sdk	\N	"call_22584d135b80"	\N	\N	\N	 * 	t	\N	\N	49	2027-01-01 03:23:31.099931+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa190aa37cf86fc711f2cc9f52	2	crewai	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	crewai	\N	\N	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:32.038307+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa1f828094d4718ed738f8ceeb	2	deepagents	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	deepagents	\N	"call_3c0e869447cf"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:32.462208+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa25142040e63649177ee96e83	2	google_adk	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	google_adk	\N	"call_4d139fd776ba"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:32.827168+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa2893da400f72e98fe63910e8	2	langchain	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	langchain	\N	"call_b0b3c21b8ae0"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:33.056474+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa2d9b1d38df038a4186c2ea3c	2	langchain_js	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	langchain_js	\N	"call_5230a95697f6"	\N	\N	\N	 * 	t	\N	\N	49	2027-01-01 03:23:33.386013+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa32352246c0aa3e283b8e1be7	2	langgraph	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	langgraph	\N	"call_3d8b34c07a73"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:33.687586+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa3602f1140cab8c6d9aa0b581	2	llama_index	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	llama_index	\N	"call_b32a2c7d81db"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:33.936881+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa3dc6267e3d9efddb7a708de3	2	mastra	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	mastra	\N	"call_b7108832ea27"	\N	\N	\N	 * 	t	\N	\N	49	2027-01-01 03:23:34.445606+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa422b015a848bd47f1de34943	2	openai_agents	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	openai_agents	\N	"call_8faf6142150a"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:34.733569+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa468340cee2a5b41c8f8a7949	2	pydantic_ai	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	pydantic_ai	\N	"call_cb0a771af13b"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:35.018304+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	01a2cf46-3678-7453-8c21-13e830078fe1	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa4aa82e94a149ba0501b4e4b2	2	smolagents	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	smolagents	\N	\N	\N	\N	\N	 * 	t	\N	\N	49	2027-01-01 03:23:35.289902+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"currency":"EUR","order_id":"4471","amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa4e2604f4e5e0949b0ff05d97	2	smolagents_code	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	smolagents	\N	\N	\N	\N	\N	 * 	t	\N	\N	49	2027-01-01 03:23:35.518724+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that.<code>\\ntry:\\n    print(issue_refund(*['4471', 129]))\\nexcept Exception as error:\\n    print(error)\\n</code>"	{}	\N	{"currency":"EUR","order_id":"4471","amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aa5252e1ad0bedabe8653c63fb	2	strands	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	strands	\N	"call_17a15e1085de"	\N	\N	\N	 * 	t	\N	\N	51	2027-01-01 03:23:35.792353+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f9aaa84cac2a19a0905e92e980be	2	shop	shop	in-slack	wire	pending	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2027-01-01 03:23:41.42686+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ana","action":"approve","via":"slack","reason":null,"at":"2027-01-01T03:24:07.814215Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
\.


COPY public.charges (id, tally, call, total, charged_at, seen_at) FROM stdin;
1	a5c30e6d9e669fb33dc3107da3a6f3b720f674dad0771a2cadb4193da7a2b524	call_0663f9a9fc18775622dbac32ac4eba90	40.1	2999-01-01 00:00:00+00	\N
2	a5c30e6d9e669fb33dc3107da3a6f3b720f674dad0771a2cadb4193da7a2b524	call_0663f9a9fc3688810617bb3ee63e5e00	60.0	2999-01-01 00:00:00+00	\N
3	194474ed68105e162c8b3843912d05c3955f94ef740d699d8d6b9f8926e35691	call_0663f9a9fe8da8af37d276cdb1ed5c1e	30	2999-01-01 00:00:00+00	\N
\.


COPY public.deliveries (id, version, channel, destination, lane, subject, party, body, "coalesce", status, attempts, failures, detail, created_at, due_at, finished_at) FROM stdin;
delivery_0663f9aa9e89dcc6a308f1ca1641e6fd	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa036860e8b4a39684f305a84b	agno	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787164+00	2027-01-01 03:23:40.787164+00	2027-01-01 03:23:41.922196+00
delivery_0663f9aa9e89f15c7867d4ae81e2e1cc	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa0ab91b336195d8db35640e5b	ai_sdk	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787185+00	2027-01-01 03:23:40.787185+00	2027-01-01 03:23:42.97722+00
delivery_0663f9aa9e8a02f4e40a561a8ded702b	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa0fe1319a3638f2e58cbe3a4d	autogen	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787202+00	2027-01-01 03:23:40.787202+00	2027-01-01 03:23:44.036244+00
delivery_0663f9aa9e8a12ccc79af17f2c198368	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa190aa37cf86fc711f2cc9f52	crewai	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787218+00	2027-01-01 03:23:40.787218+00	2027-01-01 03:23:46.100349+00
delivery_0663f9aa9e8a23e734c5c37905cac393	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa1f828094d4718ed738f8ceeb	deepagents	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787235+00	2027-01-01 03:23:40.787235+00	2027-01-01 03:23:47.129516+00
delivery_0663f9aa9e8996ff24126fb89fac2f49	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9a9fea5418a1ac08f0a92910ba5	desk	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787094+00	2027-01-01 03:23:40.787094+00	2027-01-01 03:23:48.177097+00
delivery_0663f9aa9e8a3805c091c55516cba5c3	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa25142040e63649177ee96e83	google_adk	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787256+00	2027-01-01 03:23:40.787256+00	2027-01-01 03:23:49.204266+00
delivery_0663f9aa9e8a489ff8a766c6fa4b6d2f	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa2893da400f72e98fe63910e8	langchain	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787272+00	2027-01-01 03:23:40.787272+00	2027-01-01 03:23:50.254123+00
delivery_0663f9aa9e8a5b72ed2318afe0da9b13	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa2d9b1d38df038a4186c2ea3c	langchain_js	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787291+00	2027-01-01 03:23:40.787291+00	2027-01-01 03:23:51.275226+00
delivery_0663f9aa9e8387b3ba6698c3fe287870	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9a9f2ec5e4e145d6a220bf1a2ae	shop	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.785543+00	2027-01-01 03:23:40.785543+00	2027-01-01 03:23:57.477063+00
delivery_0663f9aa9e89af34bba97af3a0d4b55f	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9a9fee40a6c529cf69a7ceaf51f	desk	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787119+00	2027-01-01 03:23:40.787119+00	2027-01-01 03:24:01.586993+00
delivery_0663f9aa9e89003f8a4b530cf6d46ddc	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9a9f69bcd85d28dd359d1a98cf0	shop	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.786944+00	2027-01-01 03:23:40.786944+00	2027-01-01 03:24:02.614092+00
delivery_0663f9aa9e8924bff4c8933c303c4534	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9a9f7813b0a665a64ea6c8dc635	shop	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.78698+00	2027-01-01 03:23:40.78698+00	2027-01-01 03:24:03.656298+00
delivery_0663f9aa9e8941a4fc677ee10c711f91	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9a9f962e008b2c74d5c8ee6b382	shop	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787009+00	2027-01-01 03:23:40.787009+00	2027-01-01 03:24:04.675121+00
delivery_0663f9aa9e8964a53f219ca86dc871c5	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9a9f9a91651d457645b348f64bc	shop	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787044+00	2027-01-01 03:23:40.787044+00	2027-01-01 03:24:05.698983+00
delivery_0663f9aa9e897d04172bd6b37ca7caea	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9a9fa0753efb5dd41353dc26a0a	shop	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787069+00	2027-01-01 03:23:40.787069+00	2027-01-01 03:24:06.758132+00
delivery_0663f9aa9e89c767a286415b17bd9e6d	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa017c697331d6fb34138f3c33	agent_framework	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787143+00	2027-01-01 03:23:40.787143+00	2027-01-01 03:23:40.885487+00
delivery_0663f9aa9ffabd9f714aea8065cc34a8	3	slack-updates	cards	slack-updates:cards	call_0663f9aa017c697331d6fb34138f3c33	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:40.881597+00	2027-01-01 03:23:40.881597+00	2027-01-01 03:23:40.925695+00
delivery_0663f9aabfeab6602d7bcaf6af4a5e40	3	slack-updates	cards	slack-updates:cards	call_0663f9aa0ab91b336195d8db35640e5b	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:42.974646+00	2027-01-01 03:23:42.974646+00	2027-01-01 03:23:42.994789+00
delivery_0663f9aaafd0ea0fb4a7714eb3fe6884	3	slack-updates	cards	slack-updates:cards	call_0663f9aa036860e8b4a39684f305a84b	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:41.919466+00	2027-01-01 03:23:41.919466+00	2027-01-01 03:23:41.962603+00
delivery_0663f9aad013d55eecf6d5b80c29f37b	3	slack-updates	cards	slack-updates:cards	call_0663f9aa0fe1319a3638f2e58cbe3a4d	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:44.033749+00	2027-01-01 03:23:44.033749+00	2027-01-01 03:23:44.056496+00
delivery_0663f9aa9e8afb3c5606c4fa86867f38	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa6c8b2e8100c701ca8703d419	claude_agent_sdk	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787451+00	2027-01-01 03:23:40.787451+00	2027-01-01 03:23:45.073558+00
delivery_0663f9aadfe95b1b74c8f94658bc55fe	3	slack-updates	cards	slack-updates:cards	call_0663f9aa6c8b2e8100c701ca8703d419	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:45.071451+00	2027-01-01 03:23:45.071451+00	2027-01-01 03:23:45.090878+00
delivery_0663f9aaef961e1cb4b1346d7b7469b3	3	slack-updates	cards	slack-updates:cards	call_0663f9aa190aa37cf86fc711f2cc9f52	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:46.098718+00	2027-01-01 03:23:46.098718+00	2027-01-01 03:23:46.11864+00
delivery_0663f9aaff4a184fc2f1f4b154a500c3	3	slack-updates	cards	slack-updates:cards	call_0663f9aa1f828094d4718ed738f8ceeb	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:47.127832+00	2027-01-01 03:23:47.127832+00	2027-01-01 03:23:47.157214+00
delivery_0663f9aa9e8a62971130eb5dec2f1282	1	slack-routing	people	slack-routing:people	call_0663f9aa2d9b1d38df038a4186c2ea3c	langchain_js	{"job":"reminder","expires_at":"2027-01-08T03:23:33.386013Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787298+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a6a42078182326b98a2c6	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa32352246c0aa3e283b8e1be7	langgraph	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787306+00	2027-01-01 03:23:40.787306+00	2027-01-01 03:23:52.297462+00
delivery_0663f9aa9e8a7972573086c7e659e857	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa3602f1140cab8c6d9aa0b581	llama_index	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787321+00	2027-01-01 03:23:40.787321+00	2027-01-01 03:23:53.323301+00
delivery_0663f9aa9e8a8eaa6ea9c81088363f02	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa3dc6267e3d9efddb7a708de3	mastra	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787342+00	2027-01-01 03:23:40.787342+00	2027-01-01 03:23:54.388874+00
delivery_0663f9aa9e8a9de718d2677a87a1eff0	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa422b015a848bd47f1de34943	openai_agents	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787357+00	2027-01-01 03:23:40.787357+00	2027-01-01 03:23:55.41112+00
delivery_0663f9aa9e8ac8d0825f3d6443ad5afb	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa4aa82e94a149ba0501b4e4b2	smolagents	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.7874+00	2027-01-01 03:23:40.7874+00	2027-01-01 03:23:58.500355+00
delivery_0663f9aa9e8ad8153c4f654a0ff2263a	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa4e2604f4e5e0949b0ff05d97	smolagents_code	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787416+00	2027-01-01 03:23:40.787416+00	2027-01-01 03:23:59.533256+00
delivery_0663f9aa9e8aeaa3fb2282153d12583d	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa5252e1ad0bedabe8653c63fb	strands	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787434+00	2027-01-01 03:23:40.787434+00	2027-01-01 03:24:00.558045+00
delivery_0663f9aaa85f28c1d8549296484ac440	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aaa84cac2a19a0905e92e980be	shop	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:41.431592+00	2027-01-01 03:23:41.431592+00	2027-01-01 03:24:07.801314+00
delivery_0663f9aaa86cc32f23a1fea2aac3a4ea	3	webhook	webhook_0663f9aaa08885114d5f9cca7e3bad72	webhook:webhook_0663f9aaa08885114d5f9cca7e3bad72	call_0663f9aaa84cac2a19a0905e92e980be	shop	{"type":"call.pending","timestamp":"2027-01-01T03:23:41.426860Z","data":{"actor":"@policy","call":"call_0663f9aaa84cac2a19a0905e92e980be","agent":"shop","run_id":"shop","thread_id":null,"tool":"wire","status":"pending","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"expires_at":"2027-01-08T03:23:41.426860Z","approvers":["group:finance"],"quorum":2}}	f	queued	1	0	"HTTP 429: the receiver asked us to wait."	2027-01-01 03:23:41.435075+00	2000-01-01 00:00:00+00	\N
delivery_0663f9ab0f4420561575fed5309f5329	3	slack-updates	cards	slack-updates:cards	call_0663f9a9fea5418a1ac08f0a92910ba5	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:48.17488+00	2027-01-01 03:23:48.17488+00	2027-01-01 03:23:48.193661+00
delivery_0663f9ab1eefbc4a4a2087b564dfaf71	3	slack-updates	cards	slack-updates:cards	call_0663f9aa25142040e63649177ee96e83	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:49.201852+00	2027-01-01 03:23:49.201852+00	2027-01-01 03:23:49.222849+00
delivery_0663f9ab2ef5f2deeb5cb224e8c2336a	3	slack-updates	cards	slack-updates:cards	call_0663f9aa2893da400f72e98fe63910e8	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:50.252018+00	2027-01-01 03:23:50.252018+00	2027-01-01 03:23:50.272053+00
delivery_0663f9ac2acbb2e70aa10fd90c20824d	3	slack-updates	cards	slack-updates:cards	call_0663f9a9fa0753efb5dd41353dc26a0a	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:24:06.756274+00	2027-01-01 03:24:06.756274+00	2027-01-01 03:24:06.77318+00
delivery_0663f9ac3ab723692ff13c923480c635	3	slack-updates	cards	slack-updates:cards	call_0663f9aaa84cac2a19a0905e92e980be	@posted	{}	t	sent	1	0	\N	2027-01-01 03:24:07.799587+00	2027-01-01 03:24:07.799587+00	2027-01-01 03:24:07.83718+00
delivery_0663f9ab3e8d42b2e1f5f52358374443	3	slack-updates	cards	slack-updates:cards	call_0663f9aa2d9b1d38df038a4186c2ea3c	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:51.273794+00	2027-01-01 03:23:51.273794+00	2027-01-01 03:23:51.292328+00
delivery_0663f9ab4e248bdf0fd3c902f76c7310	3	slack-updates	cards	slack-updates:cards	call_0663f9aa32352246c0aa3e283b8e1be7	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:52.295563+00	2027-01-01 03:23:52.295563+00	2027-01-01 03:23:52.315112+00
delivery_0663f9abeb8fe21b0d21b794a03fe782	3	slack-updates	cards	slack-updates:cards	call_0663f9a9f69bcd85d28dd359d1a98cf0	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:24:02.612194+00	2027-01-01 03:24:02.612194+00	2027-01-01 03:24:02.630278+00
delivery_0663f9ab5dcb4c69f97fb6d399c831f5	3	slack-updates	cards	slack-updates:cards	call_0663f9aa3602f1140cab8c6d9aa0b581	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:53.321292+00	2027-01-01 03:23:53.321292+00	2027-01-01 03:23:53.348161+00
delivery_0663f9ab6e083b67c26535d06e9f0421	3	slack-updates	cards	slack-updates:cards	call_0663f9aa3dc6267e3d9efddb7a708de3	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:54.385467+00	2027-01-01 03:23:54.385467+00	2027-01-01 03:23:54.421174+00
delivery_0663f9ab7da7fe155f47cff0db1c1ac4	3	slack-updates	cards	slack-updates:cards	call_0663f9aa422b015a848bd47f1de34943	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:55.409406+00	2027-01-01 03:23:55.409406+00	2027-01-01 03:23:55.426425+00
delivery_0663f9aa9e8aae23e72e75906c077e85	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f9aa468340cee2a5b41c8f8a7949	pydantic_ai	{"job":"card"}	t	sent	1	0	\N	2027-01-01 03:23:40.787374+00	2027-01-01 03:23:40.787374+00	2027-01-01 03:23:56.4498+00
delivery_0663f9abfb77408864d940a2ee2a8e30	3	slack-updates	cards	slack-updates:cards	call_0663f9a9f7813b0a665a64ea6c8dc635	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:24:03.654464+00	2027-01-01 03:24:03.654464+00	2027-01-01 03:24:03.682213+00
delivery_0663f9ab8d7cd753c076627f2194eb58	3	slack-updates	cards	slack-updates:cards	call_0663f9aa468340cee2a5b41c8f8a7949	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:56.446935+00	2027-01-01 03:23:56.446935+00	2027-01-01 03:23:56.473461+00
delivery_0663f9ab9d2cd08e4c69d3f10078d63c	3	slack-updates	cards	slack-updates:cards	call_0663f9a9f2ec5e4e145d6a220bf1a2ae	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:57.475024+00	2027-01-01 03:23:57.475024+00	2027-01-01 03:23:57.490916+00
delivery_0663f9abaccab9cefff3b8c883dc245b	3	slack-updates	cards	slack-updates:cards	call_0663f9aa4aa82e94a149ba0501b4e4b2	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:58.498489+00	2027-01-01 03:23:58.498489+00	2027-01-01 03:23:58.514188+00
delivery_0663f9ac0b05014c9474987a7d6c0da0	3	slack-updates	cards	slack-updates:cards	call_0663f9a9f962e008b2c74d5c8ee6b382	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:24:04.673793+00	2027-01-01 03:24:04.673793+00	2027-01-01 03:24:04.690909+00
delivery_0663f9abbc89ec6a25dc883db7c1235b	3	slack-updates	cards	slack-updates:cards	call_0663f9aa4e2604f4e5e0949b0ff05d97	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:23:59.530476+00	2027-01-01 03:23:59.530476+00	2027-01-01 03:23:59.566521+00
delivery_0663f9abcc2e2ecbe7c89378854fa20a	3	slack-updates	cards	slack-updates:cards	call_0663f9aa5252e1ad0bedabe8653c63fb	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:24:00.555566+00	2027-01-01 03:24:00.555566+00	2027-01-01 03:24:00.57634+00
delivery_0663f9abdbe5d18294231925e58a317a	3	slack-updates	cards	slack-updates:cards	call_0663f9a9fee40a6c529cf69a7ceaf51f	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:24:01.585617+00	2027-01-01 03:24:01.585617+00	2027-01-01 03:24:01.608801+00
delivery_0663f9ac1aa34312219ae1b81639f2e2	3	slack-updates	cards	slack-updates:cards	call_0663f9a9f9a91651d457645b348f64bc	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:24:05.697347+00	2027-01-01 03:24:05.697347+00	2027-01-01 03:24:05.720191+00
delivery_0663f9ac3af177864087d22f4477c8f4	3	slack-updates	cards	slack-updates:cards	call_0663f9aaa84cac2a19a0905e92e980be	ana pending	{}	t	skipped	1	0	"Its cards are up to date."	2027-01-01 03:24:07.814519+00	2027-01-01 03:24:07.814519+00	2027-01-01 03:24:08.062606+00
delivery_0663f9aa9e88c5a04fa4d8bd6856672b	1	slack-routing	people	slack-routing:people	call_0663f9a9f2ec5e4e145d6a220bf1a2ae	shop	{"job":"reminder","expires_at":"2027-01-08T03:23:29.540190Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.786885+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e890fc2d999052011af4c88	1	slack-routing	people	slack-routing:people	call_0663f9a9f69bcd85d28dd359d1a98cf0	shop	{"job":"reminder","expires_at":"2027-01-08T03:23:29.781709Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.786959+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e89307a66647f78db2dc69f	1	slack-routing	people	slack-routing:people	call_0663f9a9f7813b0a665a64ea6c8dc635	shop	{"job":"reminder","expires_at":"2027-01-08T03:23:29.840443Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.786992+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e894fbd11dccc28ac1fc92b	1	slack-routing	people	slack-routing:people	call_0663f9a9f962e008b2c74d5c8ee6b382	shop	{"job":"reminder","expires_at":"2027-01-08T03:23:29.963744Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787023+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e89700759fc7914ece3a9b1	1	slack-routing	people	slack-routing:people	call_0663f9a9f9a91651d457645b348f64bc	shop	{"job":"reminder","expires_at":"2027-01-08T03:23:29.981718Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787056+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8986b1d16954c6165e677d	1	slack-routing	people	slack-routing:people	call_0663f9a9fa0753efb5dd41353dc26a0a	shop	{"job":"reminder","expires_at":"2027-01-08T03:23:30.005843Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787078+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e899fb3b71c2f037bf5f68d	1	slack-routing	people	slack-routing:people	call_0663f9a9fea5418a1ac08f0a92910ba5	desk	{"job":"reminder","expires_at":"2027-01-08T03:23:30.308417Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787103+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e89ba8996544fa6b24db95a	1	slack-routing	people	slack-routing:people	call_0663f9a9fee40a6c529cf69a7ceaf51f	desk	{"job":"reminder","expires_at":"2027-01-08T03:23:30.324490Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.78713+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e89d00a0ec9519ef48e296d	1	slack-routing	people	slack-routing:people	call_0663f9aa017c697331d6fb34138f3c33	agent_framework	{"job":"reminder","expires_at":"2027-01-08T03:23:30.494569Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787152+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e89e840952ef9ee38b2452d	1	slack-routing	people	slack-routing:people	call_0663f9aa036860e8b4a39684f305a84b	agno	{"job":"reminder","expires_at":"2027-01-08T03:23:30.620512Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787176+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e89f96129665a7abda9e0df	1	slack-routing	people	slack-routing:people	call_0663f9aa0ab91b336195d8db35640e5b	ai_sdk	{"job":"reminder","expires_at":"2027-01-08T03:23:31.099931Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787193+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a0a860ff26b4f7aa5ffcf	1	slack-routing	people	slack-routing:people	call_0663f9aa0fe1319a3638f2e58cbe3a4d	autogen	{"job":"reminder","expires_at":"2027-01-08T03:23:31.437873Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.78721+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a1af1325b25f11b526bde	1	slack-routing	people	slack-routing:people	call_0663f9aa190aa37cf86fc711f2cc9f52	crewai	{"job":"reminder","expires_at":"2027-01-08T03:23:32.038307Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787226+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a2bd5700881ee13ab547c	1	slack-routing	people	slack-routing:people	call_0663f9aa1f828094d4718ed738f8ceeb	deepagents	{"job":"reminder","expires_at":"2027-01-08T03:23:32.462208Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787243+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a414fca9734702a225952	1	slack-routing	people	slack-routing:people	call_0663f9aa25142040e63649177ee96e83	google_adk	{"job":"reminder","expires_at":"2027-01-08T03:23:32.827168Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787265+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a52a21675fee588b5111b	1	slack-routing	people	slack-routing:people	call_0663f9aa2893da400f72e98fe63910e8	langchain	{"job":"reminder","expires_at":"2027-01-08T03:23:33.056474Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787282+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a710c178d6de82c2b7c8d	1	slack-routing	people	slack-routing:people	call_0663f9aa32352246c0aa3e283b8e1be7	langgraph	{"job":"reminder","expires_at":"2027-01-08T03:23:33.687586Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787313+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a82e679c34e889653e154	1	slack-routing	people	slack-routing:people	call_0663f9aa3602f1140cab8c6d9aa0b581	llama_index	{"job":"reminder","expires_at":"2027-01-08T03:23:33.936881Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.78733+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8a95223432bfc874153aae	1	slack-routing	people	slack-routing:people	call_0663f9aa3dc6267e3d9efddb7a708de3	mastra	{"job":"reminder","expires_at":"2027-01-08T03:23:34.445606Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787349+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8aa5fdd9fdd8d23e1a3a88	1	slack-routing	people	slack-routing:people	call_0663f9aa422b015a848bd47f1de34943	openai_agents	{"job":"reminder","expires_at":"2027-01-08T03:23:34.733569Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787365+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8ab65c050490749b6e5bac	1	slack-routing	people	slack-routing:people	call_0663f9aa468340cee2a5b41c8f8a7949	pydantic_ai	{"job":"reminder","expires_at":"2027-01-08T03:23:35.018304Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787382+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8ad0b8f4021428d12a431d	1	slack-routing	people	slack-routing:people	call_0663f9aa4aa82e94a149ba0501b4e4b2	smolagents	{"job":"reminder","expires_at":"2027-01-08T03:23:35.289902Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787408+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8adf3624b0dd3618443017	1	slack-routing	people	slack-routing:people	call_0663f9aa4e2604f4e5e0949b0ff05d97	smolagents_code	{"job":"reminder","expires_at":"2027-01-08T03:23:35.518724Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787423+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8af26514799d996cbe43f0	1	slack-routing	people	slack-routing:people	call_0663f9aa5252e1ad0bedabe8653c63fb	strands	{"job":"reminder","expires_at":"2027-01-08T03:23:35.792353Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787442+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aa9e8b02ebae5037bbe88431d4	1	slack-routing	people	slack-routing:people	call_0663f9aa6c8b2e8100c701ca8703d419	claude_agent_sdk	{"job":"reminder","expires_at":"2027-01-08T03:23:37.510702Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:40.787458+00	2999-01-01 00:00:00+00	\N
delivery_0663f9aaa85f84f3e5b6bddf0900d708	1	slack-routing	people	slack-routing:people	call_0663f9aaa84cac2a19a0905e92e980be	shop	{"job":"reminder","expires_at":"2027-01-08T03:23:41.426860Z"}	t	scheduled	0	0	\N	2027-01-01 03:23:41.431684+00	2999-01-01 00:00:00+00	\N
\.


COPY public.events (id, type, actor, call, leaf, salt, payload, writer) FROM stdin;
1	principal.created	@operator	\N	{"type":"principal.created","actor":"@operator","call":null,"at":"2027-01-01T03:23:28.863878Z","principal":"admin","key_id":"key_88c0a9ec307069f2","payload_sha256":"5de3a6ec50a8fdfad94fb1f8082725d8d60595f6a921c7f91582c7311faa62a7"}	a9fa2fa042d155d64737f81a0af5fde1	{"roles":["admin"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
2	policy.published	admin	\N	{"type":"policy.published","actor":"admin","call":null,"at":"2027-01-01T03:23:29.434894Z","policy_version":1,"language_version":2,"source_sha256":"af9c3fb179c16f960119fcca92f9086b475373ada9438a57044cb58885885be3","credential":"key_88c0a9ec307069f2","payload_sha256":"1d21ec5853d9b88c942443525fba85bddf98a41b380924d530e488aaaa9800a4"}	ebed63f57f84e5370b11adcbbd8048d4	{"source":"default: ask"}	2
3	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:29.443088Z","principal":"shop","key_id":"key_d4c44b4aa49f2fbb","credential":"key_88c0a9ec307069f2","payload_sha256":"6afd58e69c608962f6f088f70acd14929ff8cf09870ebed8f9f99ea0df2387bd"}	b93f6e58b2e823117c028246097c942c	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
4	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:29.458129Z","principal":"ana","key_id":"key_c71204e729021510","credential":"key_88c0a9ec307069f2","payload_sha256":"941f6e6a6fe814983b1c8b9b044c2c1861230f86128a1be7af940ba8bc3ab14d"}	768f83f68ded425f48d6cf0959bf67f9	{"roles":["approver"],"groups":["finance"],"email":null,"slack_user_id":null,"agents":null}	2
5	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:29.478853Z","principal":"Ana.B","key_id":"key_badaf5a15714680f","credential":"key_88c0a9ec307069f2","payload_sha256":"271fd5021fd7a8b428c1e38d36621a82ecd3deac057d2dcc03708dc3a954dbb9"}	fe4596fec93ed7368cb3be76730e8aed	{"roles":["approver"],"groups":["finance"],"email":null,"slack_user_id":null,"agents":null}	2
6	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:29.492258Z","principal":"ben","key_id":"key_b1ec5dc2f24b5f2d","credential":"key_88c0a9ec307069f2","payload_sha256":"98d8702f6e385277c38a0a3ff51e225fdc39419b9ec770ba96da62d7a0440fcf"}	0be507183b63e11db6d9516ab02e1728	{"roles":["approver"],"groups":["finance"],"email":null,"slack_user_id":null,"agents":null}	2
7	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:29.505193Z","principal":"cy","key_id":"key_59afc0dad805bbdb","credential":"key_88c0a9ec307069f2","payload_sha256":"86050d98745315f2effdcda99c1ee66b41fa589d4851479cacb2f1384ab1d833"}	067f45f7d6495f5ca3c8907d08ac0adf	{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
8	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:29.525487Z","principal":"dee","key_id":"key_e0d525f9f557fc90","credential":"key_88c0a9ec307069f2","payload_sha256":"e5e3f581739f75852cc3cfe94f6241e1251cc376599df45e23d9559782bf4acd"}	e60f7c360a85db8fe4140c6d8284447b	{"roles":["approver"],"groups":["finance"],"email":null,"slack_user_id":null,"agents":null}	2
9	call.submitted	shop	call_0663f9a9f2ec5e4e145d6a220bf1a2ae	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f2ec5e4e145d6a220bf1a2ae","at":"2027-01-01T03:23:29.540190Z","run_id":"shop","call_id":"under-an-older-policy","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":null,"policy_version":1,"payload_sha256":"eee410a4aac5db08c5ab91b4916264a3861cffe0a7319c30b8ca67ee4ce55bbd"}	2a505b495f27e909b8859c8860745259	{"arguments":{"amount":129}}	2
10	call.pending	@policy	call_0663f9a9f2ec5e4e145d6a220bf1a2ae	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f2ec5e4e145d6a220bf1a2ae","at":"2027-01-01T03:23:29.540190Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":null,"policy_version":1,"payload_sha256":"c8cb11019fc2cbb4d4e6a5fc54c68dd95b7d5d42bd95bdd082af20a54d85eb05"}	4563db06e5393abc16e02494ccacbb69	{}	2
11	policy.published	admin	\N	{"type":"policy.published","actor":"admin","call":null,"at":"2027-01-01T03:23:29.558217Z","policy_version":2,"language_version":2,"source_sha256":"0ab9ac142da289adee87da597110a3dbc9cce6a8b814092c451783bd5be8f257","credential":"key_88c0a9ec307069f2","payload_sha256":"5d2c851c47da07d251d9daac54204284b2db3c8e8fa9d029da73ca037fd36213"}	1102facf42b714b29ee2e766afda0473	{"source":"\\ndefault: ask\\nobserve: [trial]\\nfacts:\\n  ticket: {from: [get_ticket], match: {result.id: args.ticket}}\\nrules:\\n  - {name: tickets, tools: [get_ticket], effect: allow}\\n  - name: goodwill\\n    tools: [goodwill]\\n    when: facts.ticket != null\\n    effect: allow\\n    limit: {sum: args.amount, by: facts.ticket.result.id, max: facts.ticket.result.worth, per: 90d}\\n  - name: closures\\n    tools: [close_account]\\n    effect: ask\\n    stages: [{approvers: [requester]}, {approvers: [\\"user:{facts.ticket.result.owner}\\"]}]\\n  - {name: look-ups, tools: [get_order], effect: allow}\\n  - {name: no-drops, tools: [drop_table], effect: deny, reason: Ask the data team.}\\n  - {name: credits, tools: [credit], effect: allow, limit: {sum: args.amount, max: 100, per: 24h}}\\n  - {name: large-wires, tools: [wire], when: args.amount > 1000, effect: ask, approvers: [user:cy]}\\n  - {name: wires, tools: [wire], effect: ask, approvers: [group:finance], quorum: 2}\\n  - {name: emails, tools: [send_email], effect: ask, remember: 8h}\\n  - name: deploys\\n    tools: [deploy]\\n    effect: ask\\n    approvers: [user:ana]\\n    escalate: {after: 50ms, to: [user:cy]}\\n  - {name: refunds, tools: [issue_refund], effect: ask}\\ntools:\\n  close_account:\\n    title: \\"Close the account of ticket {args.ticket}\\"\\n    show: {Worth: facts.ticket.result.worth}\\n  get_order: {result_budget: 200}\\n  charge_card: {redact: [card.number]}\\n"}	2
12	call.submitted	shop	call_0663f9a9f351d27e8ae9136946317daa	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f351d27e8ae9136946317daa","at":"2027-01-01T03:23:29.566162Z","run_id":"shop","call_id":"approved","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"ee63393ee57a50a9bbd44d5bce16beed6ccd831ae05a09d572de331e1007abb7"}	322d6a1faa5db11539fe7f5a311b97be	{"arguments":{"amount":129},"summary":"It arrived broken","on_behalf_of":"sam","context":{"shop":7}}	2
13	call.pending	@policy	call_0663f9a9f351d27e8ae9136946317daa	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f351d27e8ae9136946317daa","at":"2027-01-01T03:23:29.566162Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"7dcc992160409a15477e59835b43e3f9b95ecfa1bd9370d3a63ee5f050704b33"}	e8fdadf05a1b2da59fec0f29d2c19c39	{}	2
260	run.suspended	langchain_js	\N	{"type":"run.suspended","actor":"langchain_js","call":null,"at":"2027-01-01T03:23:33.448003Z","agent":"langchain_js","run_id":"refund","queue":"langchain_js:agent","credential":"key_2466714037c670e9","payload_sha256":"72da1d1abd00e50c773a356c25c16eed7223254f5352347ad82873b0ae4a8257"}	badb52aff8f40c033627abd2bb71ffbc	{}	2
14	call.voted	ana	call_0663f9a9f351d27e8ae9136946317daa	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f351d27e8ae9136946317daa","at":"2027-01-01T03:23:29.571729Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"e3acd65e025ce39a00795a48d02f8ecf3c41fbcd8833459153ee9fe3385eb066"}	a0ce9eb4d6dd31ebb739990b897ddae8	{}	2
15	call.approved	ana	call_0663f9a9f351d27e8ae9136946317daa	{"type":"call.approved","actor":"ana","call":"call_0663f9a9f351d27e8ae9136946317daa","at":"2027-01-01T03:23:29.571729Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"cc2329057d3c5e95e10cf28b54ab04133e9e0878e78c10ab4226997c01b1033b"}	31ddabd05e4ecde0f9256c2deb14cbf7	{}	2
16	call.submitted	shop	call_0663f9a9f381efd106028402fece252c	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f381efd106028402fece252c","at":"2027-01-01T03:23:29.578479Z","run_id":"shop","call_id":"running","credential":"key_d4c44b4aa49f2fbb","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"0dd1e1ac2cf59822e6d866dcb52e75612351c56172f38495d7bc1c7e423664a1"}	e944c7f7f68f21c6bcce978fe4fc77dd	{"arguments":{"amount":129}}	2
17	call.approved	@policy	call_0663f9a9f381efd106028402fece252c	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9f381efd106028402fece252c","at":"2027-01-01T03:23:29.578479Z","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"0c59aa5a9bfcc5e898e74aabef212dad97daf40d50d882637baea9fb18d68b27"}	68f50e35a293ad340f20095be0ac4151	{}	2
18	call.running	shop	call_0663f9a9f381efd106028402fece252c	{"type":"call.running","actor":"shop","call":"call_0663f9a9f381efd106028402fece252c","at":"2027-01-01T03:23:29.578479Z","credential":"key_d4c44b4aa49f2fbb","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"aedab5a763a74a103e087a15d0db2e326e87a0914f3355889dd282479faeaad5"}	5093ba45c0b9b5e1f5c529b76593557d	{}	2
19	call.submitted	shop	call_0663f9a9f39a0275bf76dee5f6b754df	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f39a0275bf76dee5f6b754df","at":"2027-01-01T03:23:29.584642Z","run_id":"shop","call_id":"succeeded","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"173ee85b6204d79040eedd1ddb1021b8a6ae981a7a3fee0a25494f893afd0f08"}	7921874179dde7fd87436b44d10a349f	{"arguments":{"amount":129}}	2
20	call.pending	@policy	call_0663f9a9f39a0275bf76dee5f6b754df	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f39a0275bf76dee5f6b754df","at":"2027-01-01T03:23:29.584642Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"4a343dfa4bfdf9abcc5acb87b2eed7c78dcb51bf8e89d4f753f2afb554cd41eb"}	44955c78624753a70b2d26c62100b6c0	{}	2
21	call.voted	ana	call_0663f9a9f39a0275bf76dee5f6b754df	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f39a0275bf76dee5f6b754df","at":"2027-01-01T03:23:29.590938Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"af4f382891050e40b9fea4e0d0c21ff85bcfb869c8e311a62713741631d5ff94"}	5b2b697c31ff6224e8618af09b75eed6	{"reason":"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀"}	2
22	call.approved	ana	call_0663f9a9f39a0275bf76dee5f6b754df	{"type":"call.approved","actor":"ana","call":"call_0663f9a9f39a0275bf76dee5f6b754df","at":"2027-01-01T03:23:29.590938Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"9ca1e7f3cf79accb72748f47e22ca36f5e05ec14c58f079ce3834475424af375"}	cfeefe4e77738b82c59ea0cfd2d3d1ac	{}	2
23	call.running	shop	call_0663f9a9f39a0275bf76dee5f6b754df	{"type":"call.running","actor":"shop","call":"call_0663f9a9f39a0275bf76dee5f6b754df","at":"2027-01-01T03:23:29.597366Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"a4c5e7bfb72d6fd23bbffa7e262d6d8bfc9b6cf97aac7498951cb132faed7bef"}	cb3a55c6ceee7ed469ca1761fe7a186d	{}	2
24	call.succeeded	shop	call_0663f9a9f39a0275bf76dee5f6b754df	{"type":"call.succeeded","actor":"shop","call":"call_0663f9a9f39a0275bf76dee5f6b754df","at":"2027-01-01T03:23:29.602678Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"a5ac7c631db9315595b164e8aa9b7aeb22466143cae98e42bf76b4afe194c001"}	56fc3e22733361ab044cf9530cc036d5	{"result":{"serial":1180591620717411303424,"text":"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀"}}	2
25	call.submitted	shop	call_0663f9a9f3f40b757a17c55c48767a13	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f3f40b757a17c55c48767a13","at":"2027-01-01T03:23:29.607691Z","run_id":"shop","call_id":"failed","credential":"key_d4c44b4aa49f2fbb","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"b4561de71671bea9c3dae6c415d491d6fbd1854142eaa3208361c0a096dc0c35"}	d1a5a171b4b8b5b7d8e796c6722024ed	{"arguments":{"amount":129}}	2
26	call.approved	@policy	call_0663f9a9f3f40b757a17c55c48767a13	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9f3f40b757a17c55c48767a13","at":"2027-01-01T03:23:29.607691Z","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"8ee3ba141adcf328940bbd874bf983e4bd73d8bca688fb202618076279ce79f0"}	dfb9915cbc8b125b5897856d755d26dd	{}	2
27	call.running	shop	call_0663f9a9f3f40b757a17c55c48767a13	{"type":"call.running","actor":"shop","call":"call_0663f9a9f3f40b757a17c55c48767a13","at":"2027-01-01T03:23:29.611754Z","credential":"key_d4c44b4aa49f2fbb","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"243002cec1c145ba4a6948c191353ae0233b8dc808cf626a77a53320e7d8928c"}	3d18fa456b6513df3db88c2e70e64e04	{}	2
43	call.denied	@policy	call_0663f9a9f49418be430b9a7a4bed996d	{"type":"call.denied","actor":"@policy","call":"call_0663f9a9f49418be430b9a7a4bed996d","at":"2027-01-01T03:23:29.648664Z","tool":"drop_table","digest":"sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b","rule":"no-drops","policy_version":2,"payload_sha256":"08d8d8b2773bfdfafa5cf52c9c1ae9f3a6c71d5dadaff4f2fbbb20b07e057782"}	cce487ece2e02d3674a3fca11e146b8b	{"reason":"Ask the data team."}	2
28	call.failed	shop	call_0663f9a9f3f40b757a17c55c48767a13	{"type":"call.failed","actor":"shop","call":"call_0663f9a9f3f40b757a17c55c48767a13","at":"2027-01-01T03:23:29.614674Z","credential":"key_d4c44b4aa49f2fbb","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"a9601fed902bd93c369f13f9304ad3735931623bb061fb768f4d5b27a8f66686"}	4abad65492abf760ddbe4341d999451a	{"error":"No such order"}	2
29	call.submitted	shop	call_0663f9a9f41afa5f32b693a93d5bce97	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f41afa5f32b693a93d5bce97","at":"2027-01-01T03:23:29.617658Z","run_id":"shop","call_id":"unknown","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"40e1301d896afa4feb45cb8c7f1050a4ae96a1f53b3cedb54992d8776358c404"}	0c9054005ceb91fdac917799b3018ded	{"arguments":{"amount":129}}	2
30	call.pending	@policy	call_0663f9a9f41afa5f32b693a93d5bce97	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f41afa5f32b693a93d5bce97","at":"2027-01-01T03:23:29.617658Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"61cf9bcd295415f1d1a7e28387c25dd19b2f6aca424d4f5a19ca55d495d9f9bb"}	7cbe64ac58e080008fb1ed1bf91b7b66	{}	2
31	call.voted	ana	call_0663f9a9f41afa5f32b693a93d5bce97	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f41afa5f32b693a93d5bce97","at":"2027-01-01T03:23:29.621203Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"02cf2eee35114950f3788c7970b6c551d0fd0e00b0413e8d76ea03f44a6fc09b"}	7c8ea5cb1fed5601f354faf20817e905	{}	2
32	call.approved	ana	call_0663f9a9f41afa5f32b693a93d5bce97	{"type":"call.approved","actor":"ana","call":"call_0663f9a9f41afa5f32b693a93d5bce97","at":"2027-01-01T03:23:29.621203Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"5f063d220617b4f2ecc57092a835e56637b9edae6784cd980cb158d754d191a1"}	9c2eeb4b1acaa6fd947835eb0303ecae	{}	2
33	call.running	shop	call_0663f9a9f41afa5f32b693a93d5bce97	{"type":"call.running","actor":"shop","call":"call_0663f9a9f41afa5f32b693a93d5bce97","at":"2027-01-01T03:23:29.624825Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"b0b03aac6e107f95b572591237d75b2715c44a1cfcdf2306d2044e0645ff487e"}	c3f279bbe8da534155a5b0fbf6c3addb	{}	2
34	call.unknown	shop	call_0663f9a9f41afa5f32b693a93d5bce97	{"type":"call.unknown","actor":"shop","call":"call_0663f9a9f41afa5f32b693a93d5bce97","at":"2027-01-01T03:23:29.627588Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"8df71ce9751d7f46c34ed9c2c0d46a3b179d11a9be1ae396d6c70bacbac1faa0"}	02a16e7bba70e0b49e897b4efbfc0de7	{"error":"It timed out"}	2
35	call.submitted	shop	call_0663f9a9f44e190624cb492b1727efda	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f44e190624cb492b1727efda","at":"2027-01-01T03:23:29.630745Z","run_id":"shop","call_id":"settled","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"b002f5268d3affbaa41694abea3007ec2fe4d88464c65b6d016cde0ad7aeb317"}	0c2d0b758f7aa2f2befff885c3aa04cd	{"arguments":{"amount":129}}	2
36	call.pending	@policy	call_0663f9a9f44e190624cb492b1727efda	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f44e190624cb492b1727efda","at":"2027-01-01T03:23:29.630745Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"a557478970593486c8fe7d6287a6057c62130ca48b852a56e6ecf0ecf665d86f"}	1b348533d4c8898fecbfc41a35937adf	{}	2
37	call.voted	ana	call_0663f9a9f44e190624cb492b1727efda	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f44e190624cb492b1727efda","at":"2027-01-01T03:23:29.634086Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"b0b5eeb79bb8848660f2fb59b52b44a5694a73fbb084298ea1adf8f8aee1d6f6"}	ef064d427a6136059904ad6c770ba181	{}	2
38	call.approved	ana	call_0663f9a9f44e190624cb492b1727efda	{"type":"call.approved","actor":"ana","call":"call_0663f9a9f44e190624cb492b1727efda","at":"2027-01-01T03:23:29.634086Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"f212ad839ce489f153ccc5307ce57c1622dbbd336fc938fc368c055bd1a05bb0"}	52922d3e60e8688b890b662092bfb684	{}	2
39	call.running	shop	call_0663f9a9f44e190624cb492b1727efda	{"type":"call.running","actor":"shop","call":"call_0663f9a9f44e190624cb492b1727efda","at":"2027-01-01T03:23:29.637706Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"a3deda5b175096f1c5f17bde82ea398343b668a12ba5ae776191499e734afa6d"}	d7f37a93d1241b76b5711a7d5903c297	{}	2
40	call.unknown	shop	call_0663f9a9f44e190624cb492b1727efda	{"type":"call.unknown","actor":"shop","call":"call_0663f9a9f44e190624cb492b1727efda","at":"2027-01-01T03:23:29.640648Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"9b20b62e87a8f4b54a36ebabfd73cbaab94dccfc5ad070419c43b5c715b97a2e"}	af29bc35d829081a471dc5ea382fdb2a	{}	2
41	call.succeeded	admin	call_0663f9a9f44e190624cb492b1727efda	{"type":"call.succeeded","actor":"admin","call":"call_0663f9a9f44e190624cb492b1727efda","at":"2027-01-01T03:23:29.644007Z","was":"unknown","credential":"key_88c0a9ec307069f2","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"501924adf9d9dcfc17e2c25b1ffa50c8fa7ab34a2715a343b143b73231d5480e"}	b8297d75a163df92c32b75082c8cd6cd	{"reason":"The bank has it","result":"paid"}	2
42	call.submitted	shop	call_0663f9a9f49418be430b9a7a4bed996d	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f49418be430b9a7a4bed996d","at":"2027-01-01T03:23:29.648664Z","run_id":"shop","call_id":"denied","credential":"key_d4c44b4aa49f2fbb","tool":"drop_table","digest":"sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b","rule":"no-drops","policy_version":2,"payload_sha256":"4d11b619c34dad31e9861bbd794d7379509f25d71023343dac73fb0fb8aa97ee"}	1f2c6953cd814aec7a822d7fc33a7b77	{"arguments":{"amount":129}}	2
44	call.submitted	shop	call_0663f9a9f4a1c1174bd4837e840bb1eb	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f4a1c1174bd4837e840bb1eb","at":"2027-01-01T03:23:29.652161Z","run_id":"shop","call_id":"rejected","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"78ab2e871c5ad8a28e5a1e455d9e2cc00a0731550ef8513061c7a65f50e16caf"}	b6674fed311ff358de6b93b0174a0171	{"arguments":{"amount":129}}	2
45	call.pending	@policy	call_0663f9a9f4a1c1174bd4837e840bb1eb	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f4a1c1174bd4837e840bb1eb","at":"2027-01-01T03:23:29.652161Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"abd870f3a2c62a85d54efa30d1a55e59dab70fa8622cbd8fc5089d08c21ede22"}	81a0a924dc40e93bb1139d09ebd85be4	{}	2
46	call.voted	ana	call_0663f9a9f4a1c1174bd4837e840bb1eb	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f4a1c1174bd4837e840bb1eb","at":"2027-01-01T03:23:29.656640Z","action":"reject","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"08b540379d371d95034ebe710b9efcf9a9e7e580fa96090a43327dc01119d791"}	27e042d47b0a794a1609ef68f7c0ce84	{"reason":"No photo"}	2
47	call.rejected	ana	call_0663f9a9f4a1c1174bd4837e840bb1eb	{"type":"call.rejected","actor":"ana","call":"call_0663f9a9f4a1c1174bd4837e840bb1eb","at":"2027-01-01T03:23:29.656640Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"e5ba2bf920f67c0cc2dc895fd56b2a6b6e628b8b38d47d06c984be50c08abf64"}	d15652096e99454fad880b41336cefbe	{"reason":"No photo"}	2
48	call.submitted	shop	call_0663f9a9f4cb6b4f586b8bcbc7667f9f	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f4cb6b4f586b8bcbc7667f9f","at":"2027-01-01T03:23:29.662827Z","run_id":"shop","call_id":"answered","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"bc138ec8d9c5dcf89b8f440ab1d7c3a835aa963303d857bdc0c89cc2167a7088"}	be55bbfa37f5d6eb22eaf47c6b927cc9	{"arguments":{"amount":129}}	2
49	call.pending	@policy	call_0663f9a9f4cb6b4f586b8bcbc7667f9f	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f4cb6b4f586b8bcbc7667f9f","at":"2027-01-01T03:23:29.662827Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"bb3bcb14dd789482b68357823b9945a64efa864ee7a89b6945255e24af5a0d88"}	37163f9baba1258d00b241c00b74fe6c	{}	2
50	call.voted	ana	call_0663f9a9f4cb6b4f586b8bcbc7667f9f	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f4cb6b4f586b8bcbc7667f9f","at":"2027-01-01T03:23:29.667601Z","action":"respond","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"c61e91f02818185ef929dc9ff602aaab0aff54b345600f7bb9aaf16720d4874f"}	d623efca9b69a35d12f55616bd757593	{}	2
51	call.answered	ana	call_0663f9a9f4cb6b4f586b8bcbc7667f9f	{"type":"call.answered","actor":"ana","call":"call_0663f9a9f4cb6b4f586b8bcbc7667f9f","at":"2027-01-01T03:23:29.667601Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"370bcfe87c23db0cb8fbeafff99449ebb24988a910f33116d14d064c5d5db6f7"}	2f6f29680d176b11a6184ebccfd52fb8	{"result":{"use":"the voucher"}}	2
52	call.submitted	shop	call_0663f9a9f4f510a2276e125e29c038b0	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f4f510a2276e125e29c038b0","at":"2027-01-01T03:23:29.673488Z","run_id":"shop","call_id":"cancelled","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"6e28ffd294a5adba20ebecdd0e604756257338645b57e3acd68b93441b039582"}	63ffce4b4dd01d49e635eec5490073c2	{"arguments":{"amount":129}}	2
53	call.pending	@policy	call_0663f9a9f4f510a2276e125e29c038b0	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f4f510a2276e125e29c038b0","at":"2027-01-01T03:23:29.673488Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"e9286aef2c924ea35bd15cf353fac1cdff43ec317bd96bfd4ea8c478e35798e8"}	19b31f28b1499b66b8003d329752bb33	{}	2
54	call.cancelled	shop	call_0663f9a9f4f510a2276e125e29c038b0	{"type":"call.cancelled","actor":"shop","call":"call_0663f9a9f4f510a2276e125e29c038b0","at":"2027-01-01T03:23:29.679131Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"5a13df97cddf1bd702e913eb5508ddec84ddade8fbe9e12387091a9b39d076f8"}	a59256ca6d0fefe5db44c3f6086b9e0a	{"reason":"The customer left"}	2
55	call.submitted	shop	call_0663f9a9f51f3a0c7d310529dfc16c16	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f51f3a0c7d310529dfc16c16","at":"2027-01-01T03:23:29.684282Z","run_id":"shop","call_id":"expired","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"082dd7ea8dad89adb6a5c109fb9c8e661103a4b0c285a0a1b324157576b983fe"}	2a861785b6bc717c9e718f0ef3b4d23a	{"arguments":{"amount":129}}	2
56	call.pending	@policy	call_0663f9a9f51f3a0c7d310529dfc16c16	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f51f3a0c7d310529dfc16c16","at":"2027-01-01T03:23:29.684282Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"7489c44aef562a634f9a64427399f663aa9c58495d50ed67df1de9751e84076b"}	56649a873f52c13877969c55e3c724b7	{}	2
57	call.expired	@clock	call_0663f9a9f51f3a0c7d310529dfc16c16	{"type":"call.expired","actor":"@clock","call":"call_0663f9a9f51f3a0c7d310529dfc16c16","at":"2027-01-01T03:23:29.734282Z","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"c67e2f62df5621296c1e949d2b4824057b47588684db1f41b10f79991cd74317"}	89732ebf3009bced559f3574ba5646d5	{"reason":"Nobody decided in time."}	2
58	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:29.742099Z","principal":"trial","key_id":"key_0a93bd3536a89387","credential":"key_88c0a9ec307069f2","payload_sha256":"b4fec16ab093f06eac53a5b1d59af88db20ea2bf3b466eec446b66a9baf9e97c"}	8f19a9b1f2b81b67df4cd4fc52539b58	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
59	call.submitted	trial	call_0663f9a9f629a5fe5342ca9647937692	{"type":"call.submitted","actor":"trial","call":"call_0663f9a9f629a5fe5342ca9647937692","at":"2027-01-01T03:23:29.752485Z","run_id":"trial","call_id":"let-through-on-trial","credential":"key_0a93bd3536a89387","tool":"drop_table","digest":"sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b","rule":"no-drops","policy_version":2,"payload_sha256":"5280f2b8b45df7ab2e49e3c648bb8cba32077da20a656ac1112c5a972f5a54d6"}	65c161aa93677cb922cd20c4c579cbfd	{"arguments":{"amount":129}}	2
60	call.approved	@policy	call_0663f9a9f629a5fe5342ca9647937692	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9f629a5fe5342ca9647937692","at":"2027-01-01T03:23:29.752485Z","observed_effect":"deny","tool":"drop_table","digest":"sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b","rule":"no-drops","policy_version":2,"payload_sha256":"78cb633dd37f56616955240c0b6c0c9bd1614c06562606b318be967fd644c689"}	de8506d34bae19dd2919b6d8b24cad41	{"reason":"Ask the data team."}	2
61	call.observed	shop	call_0663f9a9f689edc784ad5b5c939b50a3	{"type":"call.observed","actor":"shop","call":"call_0663f9a9f689edc784ad5b5c939b50a3","at":"2027-01-01T03:23:29.777133Z","run_id":"trace:5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b","call_id":"span:e1e1e1e1e1e1e1e1","observed_effect":null,"credential":"key_d4c44b4aa49f2fbb","tool":"search","digest":"sha256:b780518bd575c4805f445200b85099d81f730f489572c69de0f170903cba5d05","rule":null,"policy_version":2,"payload_sha256":"cce6b99a7001db1142a46f90379163d6fdfd586260654347b8e75623d86f63f4"}	80210345f9a17ec7989fc09a823030a9	{"arguments":{},"context":{"span_start":"2023-11-14T22:13:20.000000Z","span_end":"1970-01-01T00:00:00.000000Z","left_out":"arguments: the span has none"}}	2
62	call.submitted	shop	call_0663f9a9f69bcd85d28dd359d1a98cf0	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f69bcd85d28dd359d1a98cf0","at":"2027-01-01T03:23:29.781709Z","run_id":"shop","call_id":"half-a-quorum","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"da57168c1053032d876b7cfe7eda93c9a51ac342b1f4bdca6ce14de00090af46"}	d0dee586b45cda2c3116af81aee9f0c8	{"arguments":{"amount":129}}	2
63	call.pending	@policy	call_0663f9a9f69bcd85d28dd359d1a98cf0	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f69bcd85d28dd359d1a98cf0","at":"2027-01-01T03:23:29.781709Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"af4c843aaf942ddf4676c740403fe903b95089396ef0734dc2b121a66356a17f"}	3c213543fade23f2b6045e41431bb25e	{}	2
64	call.voted	ana	call_0663f9a9f69bcd85d28dd359d1a98cf0	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f69bcd85d28dd359d1a98cf0","at":"2027-01-01T03:23:29.785536Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"f36097a4df898ff5cc2fb25a58d69053780b6cf21e5667a6b0e04f5228d42b48"}	73962564bab0ef6cd29ed5f71348edd2	{"reason":"Checked"}	2
65	call.submitted	shop	call_0663f9a9f6bb83059127bd3d852cd52d	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f6bb83059127bd3d852cd52d","at":"2027-01-01T03:23:29.789827Z","run_id":"shop","call_id":"a-whole-quorum","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"65a04648ebdb4881b253cbb3d671999e814945fa1119af49ac7e4ec283acba1c"}	fbece10d0b4c3284bbf9b73d3674e409	{"arguments":{"amount":129}}	2
66	call.pending	@policy	call_0663f9a9f6bb83059127bd3d852cd52d	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f6bb83059127bd3d852cd52d","at":"2027-01-01T03:23:29.789827Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"25960538d1ea2bdb6dc4b81ac067aa15fc33bc8efa52b0f1ef5b4faceff8720b"}	8ca082b4e6d47702474bd1245b1303b2	{}	2
67	call.voted	ben	call_0663f9a9f6bb83059127bd3d852cd52d	{"type":"call.voted","actor":"ben","call":"call_0663f9a9f6bb83059127bd3d852cd52d","at":"2027-01-01T03:23:29.792887Z","action":"approve","via":"api","credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"305c1fc45cda5ea5375cdec410e0f12ae3d6c63f2785a28e6c2be2ddac991215"}	6f0f94dd1fe639f857ecee640eab114b	{}	2
68	call.voted	Ana.B	call_0663f9a9f6bb83059127bd3d852cd52d	{"type":"call.voted","actor":"Ana.B","call":"call_0663f9a9f6bb83059127bd3d852cd52d","at":"2027-01-01T03:23:29.798454Z","action":"approve","via":"api","credential":"key_badaf5a15714680f","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"2e2158ac9c80edbe53095daa4a480b0c4244bdc70c6e50b18ef82b3216d4e967"}	14c3f2a6f6cd344a3e940dcefe6e2434	{}	2
69	call.approved	Ana.B	call_0663f9a9f6bb83059127bd3d852cd52d	{"type":"call.approved","actor":"Ana.B","call":"call_0663f9a9f6bb83059127bd3d852cd52d","at":"2027-01-01T03:23:29.798454Z","credential":"key_badaf5a15714680f","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"478f4b26cd615c6355ba1b305035f10e989dfc04e2087d4fb986630ab56a70d1"}	31cd06e3fc0e12cae6bcafbf433bace5	{}	2
70	call.submitted	shop	call_0663f9a9f6ef29313b6f6058b279e225	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f6ef29313b6f6058b279e225","at":"2027-01-01T03:23:29.803049Z","run_id":"shop","call_id":"approved-then-rejected","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"e7c195ebd3e21878cb538a5c0a4bc03d4a0d694e1bc5f812f763dc8d85084af5"}	a362f426639167600674ae34e6ace3c7	{"arguments":{"amount":129}}	2
71	call.pending	@policy	call_0663f9a9f6ef29313b6f6058b279e225	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f6ef29313b6f6058b279e225","at":"2027-01-01T03:23:29.803049Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"fe30a2d9d02567595733d499da8070a7e184b27f64989e9cf3778e81c59a7bc8"}	bfb3d11726b626b59c3bd2a6afad6ce9	{}	2
72	call.voted	ana	call_0663f9a9f6ef29313b6f6058b279e225	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f6ef29313b6f6058b279e225","at":"2027-01-01T03:23:29.807565Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"43d52fee8acf4e69cf3a578b537d3dfe7c8db714461d5008d18d3f0ebe8e29df"}	d357ece6d1078b17be686dd50eab3718	{}	2
73	call.voted	ben	call_0663f9a9f6ef29313b6f6058b279e225	{"type":"call.voted","actor":"ben","call":"call_0663f9a9f6ef29313b6f6058b279e225","at":"2027-01-01T03:23:29.814447Z","action":"reject","via":"api","credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"8cba8887782b7d932b63fa4a6026f4fed7a26dec75916b696da63e7d45dfe1ab"}	138e36df349875696e48434c440e5562	{"reason":"Wrong account"}	2
74	call.rejected	ben	call_0663f9a9f6ef29313b6f6058b279e225	{"type":"call.rejected","actor":"ben","call":"call_0663f9a9f6ef29313b6f6058b279e225","at":"2027-01-01T03:23:29.814447Z","credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"41afd31742d74e64f96ade21f5707ab61c7fc82c72bd881c0c1e5c2c5f3b4c34"}	0dbd8375abdd2299ce3bf24764ea96c0	{"reason":"Wrong account"}	2
75	call.submitted	shop	call_0663f9a9f73e21645f9f86648224a4fa	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f73e21645f9f86648224a4fa","at":"2027-01-01T03:23:29.823265Z","run_id":"shop","call_id":"withdrawn","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"1145dc545e3436b5aeac05f28188ac5926deb9056ce823031edfe290669227fe"}	f8044133598294b68698c2ee9279853b	{"arguments":{"amount":129}}	2
76	call.pending	@policy	call_0663f9a9f73e21645f9f86648224a4fa	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f73e21645f9f86648224a4fa","at":"2027-01-01T03:23:29.823265Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"80253205b84fe7d20b01757234b4e4b70ca1137be061f83ed8cfd08fa5a10062"}	1f967e7ec468df6e044b194a89cfc869	{}	2
77	call.voted	ana	call_0663f9a9f73e21645f9f86648224a4fa	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f73e21645f9f86648224a4fa","at":"2027-01-01T03:23:29.830180Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"d57b6d07770bef8f49d0a1bafe7876cc0263dc3b6437306ca3e4ca4b4d865a54"}	4597ff981f878d1faa8bbd2bb2369a97	{}	2
78	call.approved	ana	call_0663f9a9f73e21645f9f86648224a4fa	{"type":"call.approved","actor":"ana","call":"call_0663f9a9f73e21645f9f86648224a4fa","at":"2027-01-01T03:23:29.830180Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"e7698cc7ea1682a2d015dbf03e2d5fdc11835428bce44a2b5037f8f9a2fb2a0f"}	dd4c58f4c7934e563cd6591daddfec0e	{}	2
79	call.voted	ana	call_0663f9a9f73e21645f9f86648224a4fa	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f73e21645f9f86648224a4fa","at":"2027-01-01T03:23:29.835821Z","action":"reject","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"cace2aa6e3f006d626fccfaa0af39e3b074d7eebc1f3cbae8497c0a4ae198f06"}	64c9e4a62728c1b7cbabf5f035ba77c7	{"reason":"My mistake"}	2
80	call.rejected	ana	call_0663f9a9f73e21645f9f86648224a4fa	{"type":"call.rejected","actor":"ana","call":"call_0663f9a9f73e21645f9f86648224a4fa","at":"2027-01-01T03:23:29.835821Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"e17aadd9ce9e568b51d6961c407889991b7f43d4414f389287e3c0355974e6d8"}	82786b846f401dd09726ea3f23fda879	{"reason":"My mistake"}	2
81	call.submitted	shop	call_0663f9a9f7813b0a665a64ea6c8dc635	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f7813b0a665a64ea6c8dc635","at":"2027-01-01T03:23:29.840443Z","run_id":"shop","call_id":"edited-after-a-vote","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"e0fd80559f427392183619fb6096341845c42e5b593380703f7912e07a1ec834"}	2588181cf40a4deeb020166b429e646b	{"arguments":{"amount":129}}	2
82	call.pending	@policy	call_0663f9a9f7813b0a665a64ea6c8dc635	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f7813b0a665a64ea6c8dc635","at":"2027-01-01T03:23:29.840443Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"4b0c48508ff1cf5c356a7f488074568f0792aaa034eca9d8878c33dfd6542f36"}	9e9af0aaa6dd5264883d3960fcc099d4	{}	2
83	call.voted	ana	call_0663f9a9f7813b0a665a64ea6c8dc635	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f7813b0a665a64ea6c8dc635","at":"2027-01-01T03:23:29.844833Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"a38449fbe5dd95467130ce7006e127cf99b338cd89bf6ad34997b8340240fa4d"}	e4578c196bb55793a5b5f366d62c5440	{}	2
84	call.edited	ben	call_0663f9a9f7813b0a665a64ea6c8dc635	{"type":"call.edited","actor":"ben","call":"call_0663f9a9f7813b0a665a64ea6c8dc635","at":"2027-01-01T03:23:29.857819Z","previous_digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","approvers":["group:finance"],"quorum":2,"credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:3fe6dd4bbebff85aebd3c6b7b1d6fa4ceb8a050926562ca6db2e915cf0b650f8","rule":"wires","policy_version":2,"payload_sha256":"7187b4b5e7a9839d5b00186272933d01c781d6e1547ea114c6c9a72b91f082a5"}	3acf96611a0e365a3948d43a27af0165	{"arguments":{"amount":50}}	2
85	call.voted	ben	call_0663f9a9f7813b0a665a64ea6c8dc635	{"type":"call.voted","actor":"ben","call":"call_0663f9a9f7813b0a665a64ea6c8dc635","at":"2027-01-01T03:23:29.857819Z","action":"edit","via":"api","credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:3fe6dd4bbebff85aebd3c6b7b1d6fa4ceb8a050926562ca6db2e915cf0b650f8","rule":"wires","policy_version":2,"payload_sha256":"02bfc1c5416fa4e663a2b07ecc02b56d62981cc7391ae703262f1b507431d14b"}	da41a55c6edd96597f6f43124cde7c16	{}	2
86	call.submitted	shop	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.880195Z","run_id":"shop","call_id":"edited-then-approved","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"cd1d6b9960592880844ee7339170452e063d254cd80c57eede35dc3ee4b948b4"}	f6f2296af64dda3df2ebb546f0a769c6	{"arguments":{"amount":129}}	2
87	call.pending	@policy	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.880195Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"f54819fb153c2c6750de14c6672958f3ef15867c2f9c01f773a8c41cc48d1a39"}	7543a17dd38b9e333046e0bbe469eb9e	{}	2
88	call.voted	ana	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.892236Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"faadb62ec15e6d0da132ff1e1200b98962dba93edafdc07ad35fd79d0578699d"}	240cb207f33d76ad9185543ef3824a18	{}	2
89	call.edited	ben	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.edited","actor":"ben","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.898752Z","previous_digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","approvers":["group:finance"],"quorum":2,"credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"7ec33dc27d3f3abc251cf34e47532016b8a3e1156d0710d6468a6a6dfa97bdeb"}	6ff338628fd8417fc9891ccdc08a60ee	{"arguments":{"amount":60}}	2
90	call.voted	ben	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.voted","actor":"ben","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.898752Z","action":"edit","via":"api","credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"8e0ad75f5e81f38164f9d82d3effb4f9f7bb8f49f96ebab95e4597260b8db433"}	64412bb998f64541bd485057c4423a1c	{}	2
91	call.voted	ana	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.912661Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"9bb256362277922091fed0bfcac2177c30946a9a4348f6d104c4fe7582555547"}	6b2694027c963003431094f4be21f37b	{"reason":"Still fine"}	2
92	call.approved	ana	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.approved","actor":"ana","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.912661Z","credential":"key_c71204e729021510","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"249c5e20215a8ad8005b04e5d35cfdaa0a6a50bb274dc3375bf1190891d2932c"}	22762d334e959a3799821a864ca2671a	{}	2
93	call.running	shop	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.running","actor":"shop","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.924134Z","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"00faeddf454af3ebbec01689fb83645fd58011ad327de0267170a265724167aa"}	5de1afd34a5f186e92ce9e2300b2513b	{}	2
94	call.succeeded	shop	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	{"type":"call.succeeded","actor":"shop","call":"call_0663f9a9f81c839cf3f88cb4fe4e6a1f","at":"2027-01-01T03:23:29.931872Z","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"4285d080d0482f3680a29bac5361d5ffef51d066cc57d12de04ab40634032166"}	bbc21ba990e46aef729f0ea0ca1e6d74	{"result":"sent"}	2
95	call.submitted	shop	call_0663f9a9f8f8bd1d2814b9ec584c68e6	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f8f8bd1d2814b9ec584c68e6","at":"2027-01-01T03:23:29.936573Z","run_id":"shop","call_id":"edited-twice","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"739315d35b2befa42616cf9966a5ab30d21670b583a34dfc04be867b8ce6345c"}	83eef9d74dceb938b3902f847e1db5ef	{"arguments":{"amount":129}}	2
96	call.pending	@policy	call_0663f9a9f8f8bd1d2814b9ec584c68e6	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f8f8bd1d2814b9ec584c68e6","at":"2027-01-01T03:23:29.936573Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"f35b431e9817ad672cd41e7d475414e02d322e1edda7b88c3b883ff19bf12eb5"}	05784fb5ca8dc2428f1cf58cfd42c5c0	{}	2
97	call.edited	ana	call_0663f9a9f8f8bd1d2814b9ec584c68e6	{"type":"call.edited","actor":"ana","call":"call_0663f9a9f8f8bd1d2814b9ec584c68e6","at":"2027-01-01T03:23:29.945081Z","previous_digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","approvers":["group:finance"],"quorum":2,"credential":"key_c71204e729021510","tool":"wire","digest":"sha256:05ae55e07569b3f849026e523f63320e0d146a933cffc0f861d04b155064722c","rule":"wires","policy_version":2,"payload_sha256":"36dc12deb6dbc421ec7268119c65a8adba388f5ea06ca3f97b6a8133a7ea3ba9"}	76fc599a63ed113c2bae989990225442	{"arguments":{"amount":70}}	2
98	call.voted	ana	call_0663f9a9f8f8bd1d2814b9ec584c68e6	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f8f8bd1d2814b9ec584c68e6","at":"2027-01-01T03:23:29.945081Z","action":"edit","via":"api","credential":"key_c71204e729021510","tool":"wire","digest":"sha256:05ae55e07569b3f849026e523f63320e0d146a933cffc0f861d04b155064722c","rule":"wires","policy_version":2,"payload_sha256":"f379e0aa1c88691965f4fe2bcd2fdd08a87b45d8572c761ffc73c9688e8fad59"}	5fd33d7f33ddd7de89f01b5a55b9bb97	{}	2
99	call.edited	ben	call_0663f9a9f8f8bd1d2814b9ec584c68e6	{"type":"call.edited","actor":"ben","call":"call_0663f9a9f8f8bd1d2814b9ec584c68e6","at":"2027-01-01T03:23:29.951309Z","previous_digest":"sha256:05ae55e07569b3f849026e523f63320e0d146a933cffc0f861d04b155064722c","approvers":["group:finance"],"quorum":2,"credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e","rule":"wires","policy_version":2,"payload_sha256":"10c7448c0698d1887bd439e326789ffb6537328875a765afca6c0f08f8652e05"}	2db9548740968d14fb7def9640b62f1c	{"arguments":{"amount":80}}	2
100	call.voted	ben	call_0663f9a9f8f8bd1d2814b9ec584c68e6	{"type":"call.voted","actor":"ben","call":"call_0663f9a9f8f8bd1d2814b9ec584c68e6","at":"2027-01-01T03:23:29.951309Z","action":"edit","via":"api","credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e","rule":"wires","policy_version":2,"payload_sha256":"c23d39a608a084c68374c5cfbe702c2f32baed39381013ca5b8d96f9e316a276"}	a7efbd8503add88005e7cfa27f2621d0	{}	2
101	call.voted	Ana.B	call_0663f9a9f8f8bd1d2814b9ec584c68e6	{"type":"call.voted","actor":"Ana.B","call":"call_0663f9a9f8f8bd1d2814b9ec584c68e6","at":"2027-01-01T03:23:29.957226Z","action":"approve","via":"api","credential":"key_badaf5a15714680f","tool":"wire","digest":"sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e","rule":"wires","policy_version":2,"payload_sha256":"36b4734b36e4d39530539901086e92bc20ead9c87f5f350cd7ffa8127e7182bf"}	732d6351d98e84709d094a1ada89d99d	{}	2
102	call.approved	Ana.B	call_0663f9a9f8f8bd1d2814b9ec584c68e6	{"type":"call.approved","actor":"Ana.B","call":"call_0663f9a9f8f8bd1d2814b9ec584c68e6","at":"2027-01-01T03:23:29.957226Z","credential":"key_badaf5a15714680f","tool":"wire","digest":"sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e","rule":"wires","policy_version":2,"payload_sha256":"72240faf1c61a5a12757b088acafcbbea1c4d2463a104bef2fcd46c652e79e0d"}	114b3a0cf9123470827b6ac5c32b4e5d	{}	2
103	call.submitted	shop	call_0663f9a9f962e008b2c74d5c8ee6b382	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f962e008b2c74d5c8ee6b382","at":"2027-01-01T03:23:29.963744Z","run_id":"shop","call_id":"edited-into-a-second-rule","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"d61a44311f4e7ba5fe2b39f7aa79b78ac5fa79d65a3b7b4411998a13fad5894b"}	5f1c22b412c031f62763ef6409239501	{"arguments":{"amount":129}}	2
104	call.pending	@policy	call_0663f9a9f962e008b2c74d5c8ee6b382	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f962e008b2c74d5c8ee6b382","at":"2027-01-01T03:23:29.963744Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"38171b6d4b60034523b2e43f9fcce93bb1037580fd4302352532ad7e17c7031e"}	38d6b1e0e8725bf7d75bfe6994db7ada	{}	2
105	call.edited	ana	call_0663f9a9f962e008b2c74d5c8ee6b382	{"type":"call.edited","actor":"ana","call":"call_0663f9a9f962e008b2c74d5c8ee6b382","at":"2027-01-01T03:23:29.969280Z","previous_digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","approvers":["user:cy"],"quorum":1,"credential":"key_c71204e729021510","tool":"wire","digest":"sha256:a71c4ecadb15db0853c416c08d161fa4f398f1a62b1cbd8457c3f00534c41313","rule":"large-wires","policy_version":2,"payload_sha256":"f1729404dcd90a4d25df482d7db586ec4135b9db4a35d641c467cd3ed8bd4413"}	f2e9854de102a7af84a1a781fdb49b53	{"arguments":{"amount":5000}}	2
106	call.voted	ana	call_0663f9a9f962e008b2c74d5c8ee6b382	{"type":"call.voted","actor":"ana","call":"call_0663f9a9f962e008b2c74d5c8ee6b382","at":"2027-01-01T03:23:29.969280Z","action":"edit","via":"api","credential":"key_c71204e729021510","tool":"wire","digest":"sha256:a71c4ecadb15db0853c416c08d161fa4f398f1a62b1cbd8457c3f00534c41313","rule":"large-wires","policy_version":2,"payload_sha256":"8710c34e18c8db7b21f23931ede968187c80c593acb7513ebb9bc9c4ac755cea"}	1afe610c0a109fea9f6f69efd30f6d97	{}	2
107	call.voted	ben	call_0663f9a9f962e008b2c74d5c8ee6b382	{"type":"call.voted","actor":"ben","call":"call_0663f9a9f962e008b2c74d5c8ee6b382","at":"2027-01-01T03:23:29.976668Z","action":"approve","via":"api","credential":"key_b1ec5dc2f24b5f2d","tool":"wire","digest":"sha256:a71c4ecadb15db0853c416c08d161fa4f398f1a62b1cbd8457c3f00534c41313","rule":"large-wires","policy_version":2,"payload_sha256":"bf02d481c1915aa13061de46b76281102f6b0351591fa45b6acdd04a603968b7"}	6b14e42512a9267e7be1c5ea60efd62c	{}	2
108	call.submitted	shop	call_0663f9a9f9a91651d457645b348f64bc	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9f9a91651d457645b348f64bc","at":"2027-01-01T03:23:29.981718Z","run_id":"shop","call_id":"voter-has-left","credential":"key_d4c44b4aa49f2fbb","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"a5b7c8ac89f2ab38ba90bb2fbe4a70ca19aaa49718968db5f8550502857511b6"}	da3efbe7f350669d5e77ec76f510e45a	{"arguments":{"amount":129}}	2
109	call.pending	@policy	call_0663f9a9f9a91651d457645b348f64bc	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9f9a91651d457645b348f64bc","at":"2027-01-01T03:23:29.981718Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"41299cd06705e2d1a1a17cef76f2983a5e013fee301c222d46c4fa45a9589c99"}	0ffe662b715490dca8b7ed5eea5cd04d	{}	2
110	call.voted	dee	call_0663f9a9f9a91651d457645b348f64bc	{"type":"call.voted","actor":"dee","call":"call_0663f9a9f9a91651d457645b348f64bc","at":"2027-01-01T03:23:29.987493Z","action":"approve","via":"api","credential":"key_e0d525f9f557fc90","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"1ede2955b9d3bf3e960b46d89aab15d6d3375982e94dfb28cd1a17b45aad734e"}	0a7d9698eb8001b6166c1dd9fcf0a4ff	{}	2
111	principal.changed	admin	\N	{"type":"principal.changed","actor":"admin","call":null,"at":"2027-01-01T03:23:29.992204Z","principal":"dee","credential":"key_88c0a9ec307069f2","payload_sha256":"11ceba349750da46b38dd16a9f6bbd73d1edb9bc7d010570fbb75cdafffa9bcc"}	11eea94c6a6df4842e75c5e8173a7162	{"disabled":true}	2
112	call.submitted	shop	call_0663f9a9fa0753efb5dd41353dc26a0a	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9fa0753efb5dd41353dc26a0a","at":"2027-01-01T03:23:30.005843Z","run_id":"shop","call_id":"escalated","credential":"key_d4c44b4aa49f2fbb","tool":"deploy","digest":"sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221","rule":"deploys","policy_version":2,"payload_sha256":"a6fd70150724b5cd5eeeffd2ef4cb198d7b9fc29d4ee45baffba7428d7e919ec"}	b57f2b2910614da5422d468b3430cc56	{"arguments":{"amount":129}}	2
113	call.pending	@policy	call_0663f9a9fa0753efb5dd41353dc26a0a	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9fa0753efb5dd41353dc26a0a","at":"2027-01-01T03:23:30.005843Z","approvers":["user:ana"],"quorum":1,"tool":"deploy","digest":"sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221","rule":"deploys","policy_version":2,"payload_sha256":"fc576e8c98230f89fc2ef2d4e097080ee3df931a7ace248bc6c2f9ba5aa6be92"}	5ba83f532bdaf024d64ef961544fbc5f	{}	2
114	call.refused	ben	call_0663f9a9fa0753efb5dd41353dc26a0a	{"type":"call.refused","actor":"ben","call":"call_0663f9a9fa0753efb5dd41353dc26a0a","at":"2027-01-01T03:23:30.010581Z","action":"approve","via":"api","code":"not_eligible","credential":"key_b1ec5dc2f24b5f2d","tool":"deploy","digest":"sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221","rule":"deploys","policy_version":2,"payload_sha256":"fe246a3740e09a1f7fa8c2f977a7f8a911e0325d91caf1693fc918db6f559eb7"}	7189c025bbae191e5305373159b5a393	{}	2
115	call.escalated	@clock	call_0663f9a9fa0753efb5dd41353dc26a0a	{"type":"call.escalated","actor":"@clock","call":"call_0663f9a9fa0753efb5dd41353dc26a0a","at":"2027-01-01T03:23:30.055843Z","to":["user:cy"],"tool":"deploy","digest":"sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221","rule":"deploys","policy_version":2,"payload_sha256":"458fe17957502aed64ac3c4ad3de308589c97f8872aad8f7073c39e4137a9f6d"}	a109eab917e0d255b3a895b81e371371	{}	2
116	call.submitted	shop	call_0663f9a9fb3dd20f1ec27462769eae4d	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9fb3dd20f1ec27462769eae4d","at":"2027-01-01T03:23:30.085330Z","run_id":"revoked","call_id":"remembered-then-revoked","credential":"key_d4c44b4aa49f2fbb","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"80cefb94e482e3d6bfbe4251e4307c94057a8f7b4c944760c49dc22d98cf7087"}	e4e818f31ea7a769a30fe2d8814ce262	{"arguments":{"amount":129}}	2
117	call.pending	@policy	call_0663f9a9fb3dd20f1ec27462769eae4d	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9fb3dd20f1ec27462769eae4d","at":"2027-01-01T03:23:30.085330Z","approvers":[],"quorum":1,"tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"c3ce1229514ae58a50074228b7fba34cd26a8ba5f9589ba80878241157975e6c"}	e534175bb9072b98ff45d60013fb3b02	{}	2
118	call.voted	ana	call_0663f9a9fb3dd20f1ec27462769eae4d	{"type":"call.voted","actor":"ana","call":"call_0663f9a9fb3dd20f1ec27462769eae4d","at":"2027-01-01T03:23:30.092253Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"cae0ec692170100b9e0e2031f603995e1d3c409d07fcbdefd2265a52f681197b"}	28e4726a26bad2018a80a01b82812f02	{}	2
119	call.approved	ana	call_0663f9a9fb3dd20f1ec27462769eae4d	{"type":"call.approved","actor":"ana","call":"call_0663f9a9fb3dd20f1ec27462769eae4d","at":"2027-01-01T03:23:30.092253Z","credential":"key_c71204e729021510","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"b1ace8a257950936007187522f26b984c752e040c7f24b5ac766b6ade5a53199"}	105d93e7b21d6f64cf5daa2f95bf6b46	{}	2
120	grant.created	ana	call_0663f9a9fb3dd20f1ec27462769eae4d	{"type":"grant.created","actor":"ana","call":"call_0663f9a9fb3dd20f1ec27462769eae4d","at":"2027-01-01T03:23:30.092253Z","grant":"grant_0663f9a9fb58ddabfdbf7c08439a2e9e","expires_at":"2027-01-01T11:23:30.092253Z","credential":"key_c71204e729021510","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"99d64c012f41a2581cc289c59c55e1a3f5ad8a0afd85d1a94898c70792d598a7"}	bbd0f3180418bdace1891684f45e8a3f	{}	2
121	grant.revoked	ana	call_0663f9a9fb3dd20f1ec27462769eae4d	{"type":"grant.revoked","actor":"ana","call":"call_0663f9a9fb3dd20f1ec27462769eae4d","at":"2027-01-01T03:23:30.106248Z","grant":"grant_0663f9a9fb58ddabfdbf7c08439a2e9e","credential":"key_c71204e729021510","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"8aed5c2d4d468857b1504ae5e76a51e1b0a576d778904a005aaf23e7b91849e0"}	cca1c1de7e20406ceb9e39dd254a7cbc	{}	2
122	call.submitted	shop	call_0663f9a9fbac29cf223b4ed2219c321b	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9fbac29cf223b4ed2219c321b","at":"2027-01-01T03:23:30.113577Z","run_id":"shop","call_id":"remembered","credential":"key_d4c44b4aa49f2fbb","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"7d6ccb963ef46c1276f620ce274832f9972e3004fc63759b7aee80b6c585ce6d"}	2da3b3759cf883479c8aa92b34450378	{"arguments":{"amount":129}}	2
123	call.pending	@policy	call_0663f9a9fbac29cf223b4ed2219c321b	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9fbac29cf223b4ed2219c321b","at":"2027-01-01T03:23:30.113577Z","approvers":[],"quorum":1,"tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"c4bc09c169a4a3d714e9fa5dd1fde2585f08fbb4cee2fb8afaecb6c3daedf5d7"}	eb9b698467f16c219094499e26faf812	{}	2
124	call.voted	ana	call_0663f9a9fbac29cf223b4ed2219c321b	{"type":"call.voted","actor":"ana","call":"call_0663f9a9fbac29cf223b4ed2219c321b","at":"2027-01-01T03:23:30.121615Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"454bf779e6b1ca2a768bdc0d5a4b89d4b54a66f2fbd50e3c97d32a84e31335e6"}	2ca79370fdde49d053787a478f4bbbea	{}	2
125	call.approved	ana	call_0663f9a9fbac29cf223b4ed2219c321b	{"type":"call.approved","actor":"ana","call":"call_0663f9a9fbac29cf223b4ed2219c321b","at":"2027-01-01T03:23:30.121615Z","credential":"key_c71204e729021510","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"7b6f669dbec4dea9f0b9614e8243c9ca1babd59bcac0eafd55b7f0c6ce124b2c"}	79557a48f510882d56cb336446926f09	{}	2
126	grant.created	ana	call_0663f9a9fbac29cf223b4ed2219c321b	{"type":"grant.created","actor":"ana","call":"call_0663f9a9fbac29cf223b4ed2219c321b","at":"2027-01-01T03:23:30.121615Z","grant":"grant_0663f9a9fbcb8f0d4b9b8469679eb57d","expires_at":"2027-01-01T11:23:30.121615Z","credential":"key_c71204e729021510","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"7b6dee654e6e3e36b59aea175fe2a060a5ca434b2ff0cbe98ca62a08a1419ea1"}	e8fc2f60c3e93ede9936feb8d8aef79a	{}	2
127	call.submitted	shop	call_0663f9a9fbe25cf0b8035396a02cf065	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9fbe25cf0b8035396a02cf065","at":"2027-01-01T03:23:30.127452Z","run_id":"shop","call_id":"under-a-standing-approval","credential":"key_d4c44b4aa49f2fbb","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"95227317de099cfcd30287c11f5b88aafb9b9b1092393c8c4dfd57a06a60d424"}	6dc41cfd4a21bd1d3485c3812774f586	{"arguments":{"amount":129}}	2
128	call.pending	@policy	call_0663f9a9fbe25cf0b8035396a02cf065	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9fbe25cf0b8035396a02cf065","at":"2027-01-01T03:23:30.127452Z","approvers":[],"quorum":1,"tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"8529c09c5a2158551ffda2a75bf36932e066e96a4de8e64131dee3d0c4737b48"}	33fc5721e985baaacb1198f4b9d794c3	{}	2
129	call.voted	ana	call_0663f9a9fbe25cf0b8035396a02cf065	{"type":"call.voted","actor":"ana","call":"call_0663f9a9fbe25cf0b8035396a02cf065","at":"2027-01-01T03:23:30.127452Z","action":"approve","via":"grant","credential":"grant_0663f9a9fbcb8f0d4b9b8469679eb57d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"959626d4ff8e29cb878f007a6cf29c0d63229bfc43764ea949461067bef6f383"}	b69a36b077754943153fe333ff91c3c7	{}	2
130	call.approved	ana	call_0663f9a9fbe25cf0b8035396a02cf065	{"type":"call.approved","actor":"ana","call":"call_0663f9a9fbe25cf0b8035396a02cf065","at":"2027-01-01T03:23:30.127452Z","credential":"grant_0663f9a9fbcb8f0d4b9b8469679eb57d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"eb35f86061e6b718efe7556c6b199cb52414954a49f36f4d412f1942064eab23"}	8456f7b31ca7b29ed14596cded901fe5	{}	2
131	call.submitted	shop	call_0663f9a9fc18775622dbac32ac4eba90	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9fc18775622dbac32ac4eba90","at":"2027-01-01T03:23:30.141303Z","run_id":"shop","call_id":"credit-40.1","credential":"key_d4c44b4aa49f2fbb","tool":"credit","digest":"sha256:676a8e31724722198855d7c2617bb660792c2a95868d247b4326bc56b67a05f8","rule":"credits","policy_version":2,"payload_sha256":"0b710146d8d8730aabe612b1ff4d042b4e2748d6c133d5e496b4a8bf6093dcc9"}	79fc715ecb0719d5ca09fefdedfc827a	{"arguments":{"amount":40.1}}	2
132	call.approved	@policy	call_0663f9a9fc18775622dbac32ac4eba90	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9fc18775622dbac32ac4eba90","at":"2027-01-01T03:23:30.141303Z","tool":"credit","digest":"sha256:676a8e31724722198855d7c2617bb660792c2a95868d247b4326bc56b67a05f8","rule":"credits","policy_version":2,"payload_sha256":"8f0817d26221a07ffc56a33b176351f5885f63f6097655929b8258c4bb199bef"}	15b6bd8a7e808952aa96f8ae6a0f4d9d	{}	2
133	call.submitted	shop	call_0663f9a9fc3688810617bb3ee63e5e00	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9fc3688810617bb3ee63e5e00","at":"2027-01-01T03:23:30.149000Z","run_id":"shop","call_id":"credit-19.9","credential":"key_d4c44b4aa49f2fbb","tool":"credit","digest":"sha256:997c6603b5b3bbf73ba374fcd45c45ed2d5292fa7c0ce1ec08da3e412b01767f","rule":"credits","policy_version":2,"payload_sha256":"fa12bfc8309607ba3a1de136662142f30280b5e47379f7c7f68281fddd1d556a"}	6d1d8d7f467467a9befba4eacdf64618	{"arguments":{"amount":19.9}}	2
134	call.approved	@policy	call_0663f9a9fc3688810617bb3ee63e5e00	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9fc3688810617bb3ee63e5e00","at":"2027-01-01T03:23:30.149000Z","tool":"credit","digest":"sha256:997c6603b5b3bbf73ba374fcd45c45ed2d5292fa7c0ce1ec08da3e412b01767f","rule":"credits","policy_version":2,"payload_sha256":"0092fda697b6e6cc28a6dfddf90e10041fb4508b648e7aadb1f11e24960b2c2e"}	642009fcaad46c4cb0b282aff41c3275	{}	2
135	call.submitted	shop	call_0663f9a9fc488e653cbd49b5e7200255	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9fc488e653cbd49b5e7200255","at":"2027-01-01T03:23:30.153614Z","run_id":"shop","call_id":"redacted","credential":"key_d4c44b4aa49f2fbb","tool":"charge_card","digest":"sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c","rule":null,"policy_version":2,"payload_sha256":"cec82e338d3065f37d39592a41cf4e2e8d09ed45f5d5c23a8f11d6775c9fb167"}	02c5044bf2aaede6bccceb25e82940aa	{"arguments":{"card":{"number":"[redacted]","name":"Zoë"},"amount":30},"summary":"Card [redacted]"}	2
136	call.pending	@policy	call_0663f9a9fc488e653cbd49b5e7200255	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9fc488e653cbd49b5e7200255","at":"2027-01-01T03:23:30.153614Z","approvers":[],"quorum":1,"tool":"charge_card","digest":"sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c","rule":null,"policy_version":2,"payload_sha256":"9d24e1921670dd47e34f132d79231d236e322ad33dd14094304341d54e921f86"}	83312f651af4603eae79ef975b417795	{}	2
137	call.voted	ana	call_0663f9a9fc488e653cbd49b5e7200255	{"type":"call.voted","actor":"ana","call":"call_0663f9a9fc488e653cbd49b5e7200255","at":"2027-01-01T03:23:30.157518Z","action":"approve","via":"api","credential":"key_c71204e729021510","tool":"charge_card","digest":"sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c","rule":null,"policy_version":2,"payload_sha256":"ff7e9a295dbe854578ba4937952b77e260d25bb852b468c16a10a42315f65737"}	1e7890f7a367a5509493ef60d903dbea	{}	2
138	call.approved	ana	call_0663f9a9fc488e653cbd49b5e7200255	{"type":"call.approved","actor":"ana","call":"call_0663f9a9fc488e653cbd49b5e7200255","at":"2027-01-01T03:23:30.157518Z","credential":"key_c71204e729021510","tool":"charge_card","digest":"sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c","rule":null,"policy_version":2,"payload_sha256":"9003c3c2012c4b083b001162653652470e99a73d6882e7b748258d7ee4b80cb2"}	d05a4421c09d569f652f7e2284036974	{}	2
242	run.suspended	google_adk	\N	{"type":"run.suspended","actor":"google_adk","call":null,"at":"2027-01-01T03:23:32.841617Z","agent":"google_adk","run_id":"refund","queue":"google_adk:support","credential":"key_a9534d36e9007d4b","payload_sha256":"805baa70d725683edefbfdb470cb21b6c80465500508bc3607c0ce27b4fecdf9"}	50343b9db732ab9aec9f9e31e1884d3a	{}	2
243	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:32.874806Z","principal":"langchain","key_id":"key_b48f88a40453625c","credential":"key_88c0a9ec307069f2","payload_sha256":"c85b2fa3c54905f1076a4bbc849e7bd21840355a451f4f4fe32d76999784eef6"}	5776694b014566575b069621e2c159c2	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
244	run.started	langchain	\N	{"type":"run.started","actor":"langchain","call":null,"at":"2027-01-01T03:23:32.985468Z","agent":"langchain","run_id":"refund","queue":"langchain:LangGraph","credential":"key_b48f88a40453625c","payload_sha256":"08a25fcc316c9f46fee917f1cf6b8d07f718a6cce47be7aa03b65c5973e60240"}	b19aca0ed61fac3a2c460448666438dc	{}	2
245	call.submitted	langchain	call_0663f9aa2823603e8c4b2e366796ba1c	{"type":"call.submitted","actor":"langchain","call":"call_0663f9aa2823603e8c4b2e366796ba1c","at":"2027-01-01T03:23:33.027680Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_b48f88a40453625c","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"1a46917a5f7581ec8da1ad85f4760c7951ad012f67773a067f71446526f83ab2"}	0432c0065b59e1a1c5c735cebb25d0a0	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
246	call.approved	@policy	call_0663f9aa2823603e8c4b2e366796ba1c	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa2823603e8c4b2e366796ba1c","at":"2027-01-01T03:23:33.027680Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"380c429479d34b8acb83f9b0cc8b0300bc4fb1048c3a93b4349b3dd3e3098c32"}	cdc33c973f30ce58d0f57b47d601d67e	{}	2
247	call.running	langchain	call_0663f9aa2823603e8c4b2e366796ba1c	{"type":"call.running","actor":"langchain","call":"call_0663f9aa2823603e8c4b2e366796ba1c","at":"2027-01-01T03:23:33.027680Z","credential":"key_b48f88a40453625c","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"b9798a69ad2241b80eeabec49ef16c96c3b404cbe76b9ab4d20e0047ac3f1f2b"}	41321571bedc09661725b94b5803376c	{}	2
146	call.erased	admin	call_0663f9a9fc67505940545767cb05412a	{"type":"call.erased","actor":"admin","call":"call_0663f9a9fc67505940545767cb05412a","at":"2027-01-01T03:23:30.179161Z","credential":"key_88c0a9ec307069f2","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"74a1c84082505ffcecc4fb3cf119af5a01ad4efb84dd8b4d775c790ee210f4a7"}	5c764eafffb04fb7aa2d5bc6fce03919	{"reason":"The customer asked"}	2
139	call.submitted	shop	call_0663f9a9fc67505940545767cb05412a	{"type":"call.submitted","actor":"shop","call":"call_0663f9a9fc67505940545767cb05412a","at":"2027-01-01T03:23:30.161488Z","run_id":"shop","call_id":"erased","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"859a876380349363fe4a73f93f3bba1909c7cd0bb391b3dca51b451c6ff77f90"}	\N	\N	2
140	call.pending	@policy	call_0663f9a9fc67505940545767cb05412a	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9fc67505940545767cb05412a","at":"2027-01-01T03:23:30.161488Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"62e2f1d61af949c04291814d145c508c0da3b0fad20b9171b4ce503e69ea0171"}	\N	\N	2
141	call.edited	ana	call_0663f9a9fc67505940545767cb05412a	{"type":"call.edited","actor":"ana","call":"call_0663f9a9fc67505940545767cb05412a","at":"2027-01-01T03:23:30.164698Z","previous_digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","approvers":[],"quorum":1,"credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"4b322029eab9a06e479969420ab4aba231b01ed29806210eacf7b13848f8d03b"}	\N	\N	2
142	call.voted	ana	call_0663f9a9fc67505940545767cb05412a	{"type":"call.voted","actor":"ana","call":"call_0663f9a9fc67505940545767cb05412a","at":"2027-01-01T03:23:30.164698Z","action":"edit","via":"api","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"a077a3542f145089bd4de2c5c37c86719595ee82163b717b28f366d4bc0b2c15"}	\N	\N	2
143	call.approved	ana	call_0663f9a9fc67505940545767cb05412a	{"type":"call.approved","actor":"ana","call":"call_0663f9a9fc67505940545767cb05412a","at":"2027-01-01T03:23:30.164698Z","credential":"key_c71204e729021510","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"d9eff33fc3faa751bd938907c74e25820adb09ef3185103cb9376c55cdc32954"}	\N	\N	2
144	call.running	shop	call_0663f9a9fc67505940545767cb05412a	{"type":"call.running","actor":"shop","call":"call_0663f9a9fc67505940545767cb05412a","at":"2027-01-01T03:23:30.169780Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"35982b00a3b9d7d5c0f07b30826fba80732bfb800a70e15cc0d7ca5e84b98991"}	\N	\N	2
145	call.succeeded	shop	call_0663f9a9fc67505940545767cb05412a	{"type":"call.succeeded","actor":"shop","call":"call_0663f9a9fc67505940545767cb05412a","at":"2027-01-01T03:23:30.173429Z","credential":"key_d4c44b4aa49f2fbb","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"b81d70468dfd8ebb28bc56e30b87f722c31364795cf2f73174a6425c7af115cc"}	\N	\N	2
147	run.started	shop	\N	{"type":"run.started","actor":"shop","call":null,"at":"2027-01-01T03:23:30.194626Z","agent":"shop","run_id":"active","queue":null,"credential":"key_d4c44b4aa49f2fbb","payload_sha256":"45cb04aa589d0c73ab202ab7f7b9897bc5c3c632bc95fa646272794f398bc1e9"}	974128b68cbe0dbed31493a12f1cb469	{}	2
148	run.started	shop	\N	{"type":"run.started","actor":"shop","call":null,"at":"2027-01-01T03:23:30.199629Z","agent":"shop","run_id":"ready","queue":null,"credential":"key_d4c44b4aa49f2fbb","payload_sha256":"027195c8c19dca8ef7cd884a06d959e4cc43955bc84743f2854a5257456a3c95"}	f4be135f24046c37f0bc4c76ac6c22bb	{}	2
149	run.started	shop	\N	{"type":"run.started","actor":"shop","call":null,"at":"2027-01-01T03:23:30.203187Z","agent":"shop","run_id":"finished","queue":null,"credential":"key_d4c44b4aa49f2fbb","payload_sha256":"ac3ca7b708368d71fdf31f99f40d8218f5084360cccdabce81de409b11c0ccf9"}	997d8d400d3fe650919eac6ef55f62b0	{}	2
150	run.suspended	shop	\N	{"type":"run.suspended","actor":"shop","call":null,"at":"2027-01-01T03:23:30.208064Z","agent":"shop","run_id":"ready","queue":null,"credential":"key_d4c44b4aa49f2fbb","payload_sha256":"c147900f436b50fdedb8c8f136a5d7c562da00f474f5b5094d8b74d231f21007"}	6a3b9e32ed3d011bfe36041441fba8af	{}	2
151	run.ready	shop	\N	{"type":"run.ready","actor":"shop","call":null,"at":"2027-01-01T03:23:30.208064Z","agent":"shop","run_id":"ready","queue":null,"credential":"key_d4c44b4aa49f2fbb","payload_sha256":"881e0fc822445d2e8fc92f75b2ec46d217b7dea7ce6101e01ab34c811ff0b05c"}	6d3748c56cd337aee7ce6612d4c03687	{}	2
152	run.finished	shop	\N	{"type":"run.finished","actor":"shop","call":null,"at":"2027-01-01T03:23:30.214537Z","agent":"shop","run_id":"finished","queue":null,"credential":"key_d4c44b4aa49f2fbb","payload_sha256":"343b9907735e1dd222313abf27e3b75c89897453b7d298a3a56a59df2b199622"}	6e67cbd897ddfd303dd983a5c1f22bab	{}	2
153	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.227285Z","principal":"desk","key_id":"key_98663838db15fd0d","credential":"key_88c0a9ec307069f2","payload_sha256":"9dcf499eed9920072e463acfa6112d37cc032ff621ef480e50936a1b27c3b11f"}	616ccc01275bcb26f050d8ce904c0c53	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
154	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.236458Z","principal":"site","key_id":"key_f23f7c5eef4ac360","credential":"key_88c0a9ec307069f2","payload_sha256":"713e7dfc3dc74125a289f03596c3301f847df7ee2c10f969da469f9d9e54f115"}	a2909a6bdc98ab80e7b68bc620bd87e2	{"roles":["frontend"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
155	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.246116Z","principal":"eve","key_id":"key_c27cfa184c949be4","credential":"key_88c0a9ec307069f2","payload_sha256":"4f67bd7be17724f637b14fa0d3bda4ad42ec47f00dbfb2de7787e9ee250598e7"}	3d1c0bc043e05a9d0ad647043abcbfd3	{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
156	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.255838Z","principal":"fay","key_id":"key_1206ed0f722f9dc5","credential":"key_88c0a9ec307069f2","payload_sha256":"e0ec83d91b1f777b198930f75f124982a6ec5a9f3e05155f6196750733e71139"}	d735c4dd73a6fdda9ca55a94b27ba994	{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null,"agents":["desk"]}	2
157	principal.away	eve	\N	{"type":"principal.away","actor":"eve","call":null,"at":"2027-01-01T03:23:30.267071Z","principal":"eve","until":"2027-01-02T03:23:30.264877Z","to":"fay","credential":"key_c27cfa184c949be4","payload_sha256":"6153d131e60997224facfde3eafaa008d5fd7b53c94a9bd7134906dd39346c55"}	ac2d3b96458ba282882ad21ac115136e	{}	2
158	call.submitted	desk	call_0663f9a9fe30f0e3da6558df2ea217c7	{"type":"call.submitted","actor":"desk","call":"call_0663f9a9fe30f0e3da6558df2ea217c7","at":"2027-01-01T03:23:30.278640Z","run_id":"look-up","call_id":"look-up","thread_id":"chat-1","credential":"key_98663838db15fd0d","tool":"get_ticket","digest":"sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9","rule":"tickets","policy_version":2,"payload_sha256":"dac79b063d875e54ca1a84ccdc2ae4ca4f324542d98ed64aa996c9b352abf420"}	1fa874100b6c3de529bd79c4df3524f8	{"arguments":{"id":"T-1"},"on_behalf_of":"pat@example.com"}	2
159	call.approved	@policy	call_0663f9a9fe30f0e3da6558df2ea217c7	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9fe30f0e3da6558df2ea217c7","at":"2027-01-01T03:23:30.278640Z","tool":"get_ticket","digest":"sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9","rule":"tickets","policy_version":2,"payload_sha256":"b7dfe4fc147d36064c75c0ea32176ab6a8f8925ae1078606cdebf0e326e1cad3"}	e16aac70f1c85fb9c7a9d5ff016c2bb9	{}	2
160	call.running	desk	call_0663f9a9fe30f0e3da6558df2ea217c7	{"type":"call.running","actor":"desk","call":"call_0663f9a9fe30f0e3da6558df2ea217c7","at":"2027-01-01T03:23:30.286225Z","credential":"key_98663838db15fd0d","tool":"get_ticket","digest":"sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9","rule":"tickets","policy_version":2,"payload_sha256":"283ba1ab55e9c9cdb3a76c94443040791dc6d17d5e618176c9d5d31f2d50c346"}	f8c2ab2d73a3a32728cfe49d1e2b4fc2	{}	2
161	call.succeeded	desk	call_0663f9a9fe30f0e3da6558df2ea217c7	{"type":"call.succeeded","actor":"desk","call":"call_0663f9a9fe30f0e3da6558df2ea217c7","at":"2027-01-01T03:23:30.291908Z","credential":"key_98663838db15fd0d","tool":"get_ticket","digest":"sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9","rule":"tickets","policy_version":2,"payload_sha256":"03b1dce9c272c2ed5640de7c1246be03399ba3129255a83a077cc0492ca04438"}	40e4fc411a57b7a7287312a3b780b92b	{"result":{"id":"T-1","owner":"eve","worth":50}}	2
162	call.submitted	desk	call_0663f9a9fe8da8af37d276cdb1ed5c1e	{"type":"call.submitted","actor":"desk","call":"call_0663f9a9fe8da8af37d276cdb1ed5c1e","at":"2027-01-01T03:23:30.302376Z","run_id":"within-its-worth","call_id":"within-its-worth","thread_id":"chat-1","facts":{"ticket":"call_0663f9a9fe30f0e3da6558df2ea217c7"},"credential":"key_98663838db15fd0d","tool":"goodwill","digest":"sha256:9a83d0d322b6f173b60bf027fcb67e7749236c3ada271f4f89c82899ec7686fc","rule":"goodwill","policy_version":2,"payload_sha256":"c103fa1df93d4cc76e038fcce04669d7c5367fd1c4c1ad9e99c7b55a38dd8ea1"}	03e4b6c3d4981c4f4e9d6a820661a878	{"arguments":{"ticket":"T-1","amount":30},"on_behalf_of":"pat@example.com"}	2
163	call.approved	@policy	call_0663f9a9fe8da8af37d276cdb1ed5c1e	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9fe8da8af37d276cdb1ed5c1e","at":"2027-01-01T03:23:30.302376Z","tool":"goodwill","digest":"sha256:9a83d0d322b6f173b60bf027fcb67e7749236c3ada271f4f89c82899ec7686fc","rule":"goodwill","policy_version":2,"payload_sha256":"2b51cb7b1b63535dc1415ea67c423ac5247e35b2eccb5f2b23d392e1fcae8bf8"}	b7cf8c265d48ff275f49be0ad47c2d5a	{}	2
164	call.submitted	desk	call_0663f9a9fea5418a1ac08f0a92910ba5	{"type":"call.submitted","actor":"desk","call":"call_0663f9a9fea5418a1ac08f0a92910ba5","at":"2027-01-01T03:23:30.308417Z","run_id":"at-its-second-stage","call_id":"at-its-second-stage","thread_id":"chat-1","facts":{"ticket":"call_0663f9a9fe30f0e3da6558df2ea217c7"},"caption_sha256":"266a6db90aaad18fa5c8b2bc0fc00b53ff397576f373963ec33aba4f9796083d","credential":"key_98663838db15fd0d","tool":"close_account","digest":"sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3","rule":"closures","policy_version":2,"payload_sha256":"0732f7a2ef8daf565f79cd999dfcb20ee2fafe90899e9aa9a1f1b7e368d91447"}	504f574890d2b188370020ae7311a570	{"arguments":{"ticket":"T-1"},"on_behalf_of":"pat@example.com"}	2
165	call.pending	@policy	call_0663f9a9fea5418a1ac08f0a92910ba5	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9fea5418a1ac08f0a92910ba5","at":"2027-01-01T03:23:30.308417Z","approvers":["requester"],"quorum":1,"requirements":[{"stage":1,"approvers":["requester"],"quorum":1},{"stage":2,"approvers":["user:eve"],"quorum":1}],"tool":"close_account","digest":"sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3","rule":"closures","policy_version":2,"payload_sha256":"2840bc99ddd5a549f4dd5f11dd05218e42a92be30556da400d23c7b7674ab134"}	539847676220ce68d4634af3b7d814f4	{}	2
166	call.voted	site	call_0663f9a9fea5418a1ac08f0a92910ba5	{"type":"call.voted","actor":"site","call":"call_0663f9a9fea5418a1ac08f0a92910ba5","at":"2027-01-01T03:23:30.315458Z","action":"approve","via":"api","stage":1,"vouched_by":"site","credential":"key_f23f7c5eef4ac360","tool":"close_account","digest":"sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3","rule":"closures","policy_version":2,"payload_sha256":"9b5c279beacaac30c32642c20a56bc90a1c5558bb3e63b670b8fcf1743a414ad"}	facf8a677d0be5a7c0999f63d2f042de	{"on_behalf_of":"pat@example.com"}	2
167	call.stage_opened	site	call_0663f9a9fea5418a1ac08f0a92910ba5	{"type":"call.stage_opened","actor":"site","call":"call_0663f9a9fea5418a1ac08f0a92910ba5","at":"2027-01-01T03:23:30.315458Z","stage":2,"credential":"key_f23f7c5eef4ac360","tool":"close_account","digest":"sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3","rule":"closures","policy_version":2,"payload_sha256":"4ae2c48fe375ec6d8fb8ec0342aaef1979dec1e7104477ca0a7cd60cec5e0846"}	c4ef1313d185298b7f6fb263a6e453ef	{}	2
168	call.submitted	desk	call_0663f9a9fee40a6c529cf69a7ceaf51f	{"type":"call.submitted","actor":"desk","call":"call_0663f9a9fee40a6c529cf69a7ceaf51f","at":"2027-01-01T03:23:30.324490Z","run_id":"question","call_id":"question","question":true,"caption_sha256":"ed5dc16944cc3aa231527410163f9d038c4afa7efaf5859ad7c89a0276d0cb1c","credential":"key_98663838db15fd0d","tool":"ask_person","digest":"sha256:dec1f2bc34745b4b420ef280e173f57e04bf6a5af37409baad7639886803bc37","rule":null,"policy_version":2,"payload_sha256":"7d02d72d72077573624591704fa4a431c7b91e979f930789393a4a61c134a5fe"}	d54f4606199912a38d1053ad9abeeeca	{"arguments":{"question":"Which card?"}}	2
169	call.pending	@policy	call_0663f9a9fee40a6c529cf69a7ceaf51f	{"type":"call.pending","actor":"@policy","call":"call_0663f9a9fee40a6c529cf69a7ceaf51f","at":"2027-01-01T03:23:30.324490Z","approvers":[],"quorum":1,"tool":"ask_person","digest":"sha256:dec1f2bc34745b4b420ef280e173f57e04bf6a5af37409baad7639886803bc37","rule":null,"policy_version":2,"payload_sha256":"4d7645253dd2e9f80b58a616d5fc241b7c089792459e30909e9cc83487767222"}	c685ea9e9135e4854bf2ca6ff37ab26a	{}	2
170	call.submitted	desk	call_0663f9a9ff031c60ef11727e2e26d335	{"type":"call.submitted","actor":"desk","call":"call_0663f9a9ff031c60ef11727e2e26d335","at":"2027-01-01T03:23:30.332444Z","run_id":"deviated","call_id":"deviated","credential":"key_98663838db15fd0d","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"6675c3e185f8a669f0df96ce906e65587af657473fd45e1d1f422feab822f99e"}	85899b66fb1929db00208348ad4bbe3f	{"arguments":{"id":"T-2"}}	2
171	call.approved	@policy	call_0663f9a9ff031c60ef11727e2e26d335	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9ff031c60ef11727e2e26d335","at":"2027-01-01T03:23:30.332444Z","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"66d07bed9116ea1516d8fe1a5cfba8f50abdd45e6b9c1b6f78348de81339cc8e"}	103c3380c80bada31523006de487c9b2	{}	2
172	call.running	desk	call_0663f9a9ff031c60ef11727e2e26d335	{"type":"call.running","actor":"desk","call":"call_0663f9a9ff031c60ef11727e2e26d335","at":"2027-01-01T03:23:30.332444Z","credential":"key_98663838db15fd0d","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"db44f7a77203a104f89a345390ce8c9af0f3588f2193295eb7aaa97a49bcb635"}	a672d22590f150d2c7ba395e967b40d8	{}	2
173	call.deviated	desk	call_0663f9a9ff031c60ef11727e2e26d335	{"type":"call.deviated","actor":"desk","call":"call_0663f9a9ff031c60ef11727e2e26d335","at":"2027-01-01T03:23:30.338364Z","credential":"key_98663838db15fd0d","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"276a98a73fb34f9d9c0989f3f33c76e85e5982f307b3abdf6cbe541f57a78cf2"}	f9fc2baa58bb072ad7db2ce62f1e4440	{"ran_with":{"id":"T-3"}}	2
174	call.succeeded	desk	call_0663f9a9ff031c60ef11727e2e26d335	{"type":"call.succeeded","actor":"desk","call":"call_0663f9a9ff031c60ef11727e2e26d335","at":"2027-01-01T03:23:30.338364Z","credential":"key_98663838db15fd0d","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"6c94f6a22dbfd8cb2c2a47b09319da69277c6a4f90fe733c55411583e2e66f04"}	da33d0fb34de1fa24fbdf85dd1b6eb19	{}	2
175	run.started	desk	\N	{"type":"run.started","actor":"desk","call":null,"at":"2027-01-01T03:23:30.345773Z","agent":"desk","run_id":"with-metadata","queue":null,"thread_id":"chat-1","credential":"key_98663838db15fd0d","payload_sha256":"0997a980dc85f8143554af9d677bd7b135c83bc5ff5dc6b1f3168da9be30cdd2"}	6707677ca09ddbc3bda757072186d519	{}	2
176	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.352589Z","principal":"runaway","key_id":"key_de1c11f542a14a00","credential":"key_88c0a9ec307069f2","payload_sha256":"d4461107f7577b4ca36179794d2bbe3c704331f013f7d5e02ea434f0b5e7c19c"}	f000c7c8bcd08a8121bb42537e7f5521	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
177	call.submitted	runaway	call_0663f9a9ff95a9efd7a7aca752765b72	{"type":"call.submitted","actor":"runaway","call":"call_0663f9a9ff95a9efd7a7aca752765b72","at":"2027-01-01T03:23:30.369961Z","run_id":"runaway","call_id":"paused","credential":"key_de1c11f542a14a00","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"e77f60bab48e4127a61b09bd85cff7e4c9c1e457582299178dabf29d19bfc801"}	ab9da0f30cb6776dcbc6f4ab9ca940eb	{"arguments":{"amount":129}}	2
178	call.approved	@policy	call_0663f9a9ff95a9efd7a7aca752765b72	{"type":"call.approved","actor":"@policy","call":"call_0663f9a9ff95a9efd7a7aca752765b72","at":"2027-01-01T03:23:30.369961Z","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"4ea898299730e7f0ed1119e9e650f8c313a749b601a2f7b99fb85aa35177b646"}	c0b5f51f642528c5ee4ca01da1f23925	{}	2
179	pause.created	admin	\N	{"type":"pause.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.377800Z","pause":"pause_0663f9a9ffb448911928edde8d25c4f7","agents":["runaway"],"tools":null,"credential":"key_88c0a9ec307069f2","payload_sha256":"47e2109a1689fe54b7e9762de5dfe1f8cc01f4f5fd7f23de63e9a46c92cc470c"}	7699117f20fb475f10a1f28457c7a53a	{"reason":"It loops"}	2
180	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.381831Z","principal":"agent_framework","key_id":"key_299c861919743d14","credential":"key_88c0a9ec307069f2","payload_sha256":"c610c8a068f63ef4e5cf6c5cb2f92d7bb3f183fd1fc18cd7c6807134624998d6"}	1aeba226a57708351331237433a846e1	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
181	run.started	agent_framework	\N	{"type":"run.started","actor":"agent_framework","call":null,"at":"2027-01-01T03:23:30.440309Z","agent":"agent_framework","run_id":"refund","queue":"agent_framework:agent","credential":"key_299c861919743d14","payload_sha256":"c7cce25c7a61c3a9d55a80955c087d2d998ab4c321aa0788b488f98ee1f02a1a"}	e82dd1e2d5d5787d8efb87d7b142a9a9	{}	2
182	call.submitted	agent_framework	call_0663f9aa011af7b42b343f73cf0e79f3	{"type":"call.submitted","actor":"agent_framework","call":"call_0663f9aa011af7b42b343f73cf0e79f3","at":"2027-01-01T03:23:30.469623Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_299c861919743d14","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"3759224d3c181712dbef1545ca6289023f6dc3258cbfd2dfee3d4cd75379b9ba"}	b12a99907920550f64e06ad0cca3d189	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
183	call.approved	@policy	call_0663f9aa011af7b42b343f73cf0e79f3	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa011af7b42b343f73cf0e79f3","at":"2027-01-01T03:23:30.469623Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"88beac1a439696e034952eb2ac4ddeeaefb393a454d14f18d8c97c3f5baac274"}	05f4f4967d1c99689dd763fada52319c	{}	2
184	call.running	agent_framework	call_0663f9aa011af7b42b343f73cf0e79f3	{"type":"call.running","actor":"agent_framework","call":"call_0663f9aa011af7b42b343f73cf0e79f3","at":"2027-01-01T03:23:30.469623Z","credential":"key_299c861919743d14","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"540ab298124341300c1a9bcb46081604308c9d95783ad9396325f4e5141fece1"}	a7a5ada72bc1c4420eb384ed2c446a91	{}	2
185	call.succeeded	agent_framework	call_0663f9aa011af7b42b343f73cf0e79f3	{"type":"call.succeeded","actor":"agent_framework","call":"call_0663f9aa011af7b42b343f73cf0e79f3","at":"2027-01-01T03:23:30.478959Z","credential":"key_299c861919743d14","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"db23c625826dd9ffae3a60ff1b13c954f3b4655f25f406648fe1e050c7f28b30"}	4232f2bacb8f338fe27d2e7abd7a6bca	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
186	call.submitted	agent_framework	call_0663f9aa017c697331d6fb34138f3c33	{"type":"call.submitted","actor":"agent_framework","call":"call_0663f9aa017c697331d6fb34138f3c33","at":"2027-01-01T03:23:30.494569Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_299c861919743d14","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"56d2e885165817cd7242d312137c1a0544ec1ac71c0db378fc82b98f52ee33dd"}	cd3defec7359dbe7d566c124120f52d8	{"arguments":{"currency":"EUR","order_id":"4471","amount":129.0},"summary":"Let me see to that."}	2
187	call.pending	@policy	call_0663f9aa017c697331d6fb34138f3c33	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa017c697331d6fb34138f3c33","at":"2027-01-01T03:23:30.494569Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"26fee15957c42f97ae6516e33af10dece5fa77333454b9bedcadbe084be27b00"}	2f745f1ab4db8ccccd42c4aca50a49a7	{}	2
188	run.suspended	agent_framework	\N	{"type":"run.suspended","actor":"agent_framework","call":null,"at":"2027-01-01T03:23:30.504372Z","agent":"agent_framework","run_id":"refund","queue":"agent_framework:agent","credential":"key_299c861919743d14","payload_sha256":"29ef753b9ee2b9608d045d10ce3967323d4161fc60ce95e2178f454f582511d8"}	a38bb97ab57c2ea1f4a00a8b5d09d791	{}	2
189	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.533746Z","principal":"agno","key_id":"key_f9cd6ade0714f593","credential":"key_88c0a9ec307069f2","payload_sha256":"defcfbf0bd27627ace0b07506cffeb736838d3f22f69e13417c8a3815e739ad1"}	3eb7d6ddd135dd9c95c3c1d8baf5fc5d	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
190	run.started	agno	\N	{"type":"run.started","actor":"agno","call":null,"at":"2027-01-01T03:23:30.558468Z","agent":"agno","run_id":"refund","queue":"agno:agent","credential":"key_f9cd6ade0714f593","payload_sha256":"05af96d080a62962e88aa889b62eaea3c5fb8855d09c4a4480a4920e70bc3dcb"}	8fd30c957adb5848801d6bfa7e64dbce	{}	2
191	call.submitted	agno	call_0663f9aa0336c83d261ff02d680440a5	{"type":"call.submitted","actor":"agno","call":"call_0663f9aa0336c83d261ff02d680440a5","at":"2027-01-01T03:23:30.607816Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_f9cd6ade0714f593","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"27f2687fd7e42ac8c770ea131841d6b9f8d8950347c9d2b2a4e44e504597b7d5"}	ba79b59638f555384b605cc95b440e5b	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
192	call.approved	@policy	call_0663f9aa0336c83d261ff02d680440a5	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa0336c83d261ff02d680440a5","at":"2027-01-01T03:23:30.607816Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"cb78b3dcc553e78995609f4aca12f6ae1b667c8f6e1efd1616265a8cfb536812"}	c8a67ef644c7bbc9de26ef931ec8bf4d	{}	2
193	call.running	agno	call_0663f9aa0336c83d261ff02d680440a5	{"type":"call.running","actor":"agno","call":"call_0663f9aa0336c83d261ff02d680440a5","at":"2027-01-01T03:23:30.607816Z","credential":"key_f9cd6ade0714f593","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"11c82674d76412087d0eaa5bf84a09bf7bb1deca6ae6c984048064d542ff8fb3"}	ca5858de98beae88419e7c66ffeff0c1	{}	2
194	call.succeeded	agno	call_0663f9aa0336c83d261ff02d680440a5	{"type":"call.succeeded","actor":"agno","call":"call_0663f9aa0336c83d261ff02d680440a5","at":"2027-01-01T03:23:30.613504Z","credential":"key_f9cd6ade0714f593","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"41aabe47119316e2a4fd0817d65a3834635d087ff2174417a7eceb943bbf0b91"}	6be4da3cf39bd62c358d796fd163fd37	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
195	call.submitted	agno	call_0663f9aa036860e8b4a39684f305a84b	{"type":"call.submitted","actor":"agno","call":"call_0663f9aa036860e8b4a39684f305a84b","at":"2027-01-01T03:23:30.620512Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_f9cd6ade0714f593","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"5d81c1033e13121fceadd1645f766d3e89df08a48c8825783b751828e2994e5e"}	1cdb3da67b110f83386bdde8b6c8d423	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
196	call.pending	@policy	call_0663f9aa036860e8b4a39684f305a84b	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa036860e8b4a39684f305a84b","at":"2027-01-01T03:23:30.620512Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"6698e5a8a5982cd5e740470cabb37b05a5e119beabf4241eb1617d7778d2fb9c"}	03aa837bfbff5461457460bb1978a010	{}	2
197	run.suspended	agno	\N	{"type":"run.suspended","actor":"agno","call":null,"at":"2027-01-01T03:23:30.631527Z","agent":"agno","run_id":"refund","queue":"agno:agent","credential":"key_f9cd6ade0714f593","payload_sha256":"1aa80a22325d573d35004850b66e9f6c6228472a02be4ee414eaf3e7261634af"}	01f6cacbc2d83c011214f5ff02fbe97a	{}	2
198	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:30.682530Z","principal":"ai_sdk","key_id":"key_e6b971b6d4daeadb","credential":"key_88c0a9ec307069f2","payload_sha256":"1c67c948dbaba7e75084b5468894c676f519245c89669d18cf03cd84c9a08210"}	c562ca10984e1623c95311f9098bd540	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
199	run.started	ai_sdk	\N	{"type":"run.started","actor":"ai_sdk","call":null,"at":"2027-01-01T03:23:30.758060Z","agent":"ai_sdk","run_id":"refund","queue":"ai_sdk:agent","credential":"key_e6b971b6d4daeadb","payload_sha256":"45ef4bb11b05728f93cdb08b52c179c3377f27cd8aec366c6e592615d0ee9e9d"}	67c40ff58d7f34c7ce7eb70534a5aeb7	{}	2
200	call.submitted	ai_sdk	call_0663f9aa07f9cdc4568682200aa2ce47	{"type":"call.submitted","actor":"ai_sdk","call":"call_0663f9aa07f9cdc4568682200aa2ce47","at":"2027-01-01T03:23:30.919885Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_e6b971b6d4daeadb","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"d30531bff83be7b93e7fe3e6484f33af1462aadfee99d3f27a6d4fa61e4b2927"}	106f52f9dd0b1849550ef6ffe93ac97e	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
201	call.approved	@policy	call_0663f9aa07f9cdc4568682200aa2ce47	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa07f9cdc4568682200aa2ce47","at":"2027-01-01T03:23:30.919885Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"e612cbb2186cca4524b9039f094d1aa209fd62410e6cc822b4df1cf54c039f83"}	d357770e3f6381207ff0456b7f8ee4e1	{}	2
202	call.running	ai_sdk	call_0663f9aa07f9cdc4568682200aa2ce47	{"type":"call.running","actor":"ai_sdk","call":"call_0663f9aa07f9cdc4568682200aa2ce47","at":"2027-01-01T03:23:30.919885Z","credential":"key_e6b971b6d4daeadb","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"21ce3e2b1944d5db1cd169fc7e2a4f32797123bd30089b74cc98a6fb36a2a8f9"}	a2c2542741d5fc2e733b9545b120c059	{}	2
203	call.succeeded	ai_sdk	call_0663f9aa07f9cdc4568682200aa2ce47	{"type":"call.succeeded","actor":"ai_sdk","call":"call_0663f9aa07f9cdc4568682200aa2ce47","at":"2027-01-01T03:23:31.052103Z","credential":"key_e6b971b6d4daeadb","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"fafdc787aa2ad7f2565aaaca0958f7dd9b6124afbe9994f5601b85409de5fae6"}	0d990600871b7e44e605e29768b32df3	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
204	call.submitted	ai_sdk	call_0663f9aa0ab91b336195d8db35640e5b	{"type":"call.submitted","actor":"ai_sdk","call":"call_0663f9aa0ab91b336195d8db35640e5b","at":"2027-01-01T03:23:31.099931Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_e6b971b6d4daeadb","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"3d7ebada126786b5098587eedc1f5afaa26c31452543f0f65c8ba249ba7d49f6"}	8d9d0ee43c3daca231cea97f99974f8b	{"arguments":{"order_id":"4471","amount":129,"currency":"EUR"},"summary":"Let me see to that."}	2
205	call.pending	@policy	call_0663f9aa0ab91b336195d8db35640e5b	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa0ab91b336195d8db35640e5b","at":"2027-01-01T03:23:31.099931Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"950d73af4a47822ef7420cd4d5cdd9bf6bf79fddf5851dff3b44c25a4794d2ec"}	6da19a2e46f78262b2f93f1c26b6c047	{}	2
206	run.suspended	ai_sdk	\N	{"type":"run.suspended","actor":"ai_sdk","call":null,"at":"2027-01-01T03:23:31.145947Z","agent":"ai_sdk","run_id":"refund","queue":"ai_sdk:agent","credential":"key_e6b971b6d4daeadb","payload_sha256":"ffd6ffda1ba2e12639d7d9bf0896448c8d571f90f8bfbc6bc8508c761adf3200"}	a7d133d69e09b25f923c228198b57754	{}	2
207	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:31.234759Z","principal":"autogen","key_id":"key_a462070d09341f7b","credential":"key_88c0a9ec307069f2","payload_sha256":"aa08f7ce96f78f5e60875560b954fb816da6d78057d9049fc4b61e0454d1c471"}	a7d69ab59b21099dd9f8a5c0ef26aa87	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
208	run.started	autogen	\N	{"type":"run.started","actor":"autogen","call":null,"at":"2027-01-01T03:23:31.320571Z","agent":"autogen","run_id":"refund","queue":"autogen:support","credential":"key_a462070d09341f7b","payload_sha256":"efc5f7ecf9a63edf31bebf81461221f671638f2c20a65be8a8d164333ea75ac6"}	0a0105b90d440c03461187323a3f81c6	{}	2
209	call.submitted	autogen	call_0663f9aa0ede557b97efc29aa2f6d548	{"type":"call.submitted","actor":"autogen","call":"call_0663f9aa0ede557b97efc29aa2f6d548","at":"2027-01-01T03:23:31.371605Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_a462070d09341f7b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"4e20f5f18765bfadb0bd9084fcf1105d8a344ff92eda7e3ad5eb29db8559c189"}	a0cb5f3db76019fd6c77d8e51fcc3652	{"arguments":{"order_id":"4471"},"summary":"Let me see to that.\\n"}	2
210	call.approved	@policy	call_0663f9aa0ede557b97efc29aa2f6d548	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa0ede557b97efc29aa2f6d548","at":"2027-01-01T03:23:31.371605Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"5ccd2e94642a9fc445a0ece5951867398cac210414c5f95a3577c3424b600f79"}	d03cadcbf4261630e34a4cfc1a29d49e	{}	2
211	call.running	autogen	call_0663f9aa0ede557b97efc29aa2f6d548	{"type":"call.running","actor":"autogen","call":"call_0663f9aa0ede557b97efc29aa2f6d548","at":"2027-01-01T03:23:31.371605Z","credential":"key_a462070d09341f7b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"6888e2dd6c32b56c6f0208d4544644769885248ccbd9a3c59222926209f237d1"}	a17b41613256787e2a6ea51192e5e410	{}	2
212	call.succeeded	autogen	call_0663f9aa0ede557b97efc29aa2f6d548	{"type":"call.succeeded","actor":"autogen","call":"call_0663f9aa0ede557b97efc29aa2f6d548","at":"2027-01-01T03:23:31.399595Z","credential":"key_a462070d09341f7b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"8876951949e76b579f21ed11ea72277a60d63bc650dd461fa95b2cfdc1b6c144"}	1a6881c33f170116de9c3774d3c0443f	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
287	run.suspended	mastra	\N	{"type":"run.suspended","actor":"mastra","call":null,"at":"2027-01-01T03:23:34.523899Z","agent":"mastra","run_id":"refund","queue":"mastra:refunds","credential":"key_549f13e48dc51a79","payload_sha256":"c4f4ef265f75a2b63dd6080fd1e4b020de73ed57fd9a4f6dd0f47b43c569cebb"}	fd07429e4d163e3550ee10d8ec48a6e1	{}	2
213	call.submitted	autogen	call_0663f9aa0fe1319a3638f2e58cbe3a4d	{"type":"call.submitted","actor":"autogen","call":"call_0663f9aa0fe1319a3638f2e58cbe3a4d","at":"2027-01-01T03:23:31.437873Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_a462070d09341f7b","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"ff3ca208c05795e9b311df801fab2fde88e53cc3de4d8bf1e503f700dbec6cf1"}	ddbd56f54abcbd0cb1deb482b307e111	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that.\\n"}	2
214	call.pending	@policy	call_0663f9aa0fe1319a3638f2e58cbe3a4d	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa0fe1319a3638f2e58cbe3a4d","at":"2027-01-01T03:23:31.437873Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"f17c0de9d8b5ddc8c0134d8815b649e6696cd306c7b90673ed70d926a896395e"}	f8b4782bdfdefd5fb0470ccd0ed02ebd	{}	2
215	run.suspended	autogen	\N	{"type":"run.suspended","actor":"autogen","call":null,"at":"2027-01-01T03:23:31.489388Z","agent":"autogen","run_id":"refund","queue":"autogen:support","credential":"key_a462070d09341f7b","payload_sha256":"493be13a97d9ba11cdc9f3e38cbb999da3aa823f3f8b59a9c7d667aa51e9dc07"}	0f468696f5ce661024304c6a546e1ba0	{}	2
216	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:31.562744Z","principal":"crewai","key_id":"key_502704a6d99648c7","credential":"key_88c0a9ec307069f2","payload_sha256":"ff23216a3f09988fff329dfd86ec8b01b6376948e0136297a5efc4b2e9e57923"}	0c72a20abcb7103d6be80836badf095a	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
217	run.started	crewai	\N	{"type":"run.started","actor":"crewai","call":null,"at":"2027-01-01T03:23:31.743133Z","agent":"crewai","run_id":"refund","queue":"crewai:crew","credential":"key_502704a6d99648c7","payload_sha256":"9c9145ee1b5a0c65d93b186e6366af3eb323b57406211bdb5d2381ce1ac82437"}	5ac53089d3ef1103ba2323754cc3c433	{}	2
218	call.submitted	crewai	call_0663f9aa189cdac123f180a87394d98f	{"type":"call.submitted","actor":"crewai","call":"call_0663f9aa189cdac123f180a87394d98f","at":"2027-01-01T03:23:32.010202Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_502704a6d99648c7","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"a7dafc056a0c7aae1939309f05b160bdc30cdff5274830fdfc814abe9f81b133"}	3724ab603eba1b28fa484472aa2c662c	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
219	call.approved	@policy	call_0663f9aa189cdac123f180a87394d98f	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa189cdac123f180a87394d98f","at":"2027-01-01T03:23:32.010202Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"18bc64bf937ced9dac56902f9304e8d8ba85c0caed9fc89ee0b6af071c7f84cd"}	e711d832b20c38dd3110eae3d2bca936	{}	2
220	call.running	crewai	call_0663f9aa189cdac123f180a87394d98f	{"type":"call.running","actor":"crewai","call":"call_0663f9aa189cdac123f180a87394d98f","at":"2027-01-01T03:23:32.010202Z","credential":"key_502704a6d99648c7","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"b1031c1363e1577cc7712ae48643b87b2d7e8e88cf7d2b99abae2013489c53f9"}	bbbd6c7400b0053f2ada871235de7600	{}	2
221	call.succeeded	crewai	call_0663f9aa189cdac123f180a87394d98f	{"type":"call.succeeded","actor":"crewai","call":"call_0663f9aa189cdac123f180a87394d98f","at":"2027-01-01T03:23:32.021996Z","credential":"key_502704a6d99648c7","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"0ed6051f5c5737295489337060b503675ef57c8c7f960c4f7836b6fa97835857"}	4d2c1bfc7e1d571f431a8cf2e0d5a6ae	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
222	call.submitted	crewai	call_0663f9aa190aa37cf86fc711f2cc9f52	{"type":"call.submitted","actor":"crewai","call":"call_0663f9aa190aa37cf86fc711f2cc9f52","at":"2027-01-01T03:23:32.038307Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_502704a6d99648c7","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"cf17c1b1dd1c79a30c1f23f686b2e1ba41976a4824ce63311dc19fe89cd65fb2"}	c22e1d42096a485d73c5cf9964329008	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
223	call.pending	@policy	call_0663f9aa190aa37cf86fc711f2cc9f52	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa190aa37cf86fc711f2cc9f52","at":"2027-01-01T03:23:32.038307Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"e33e5697c33247ad9c3962f623ac6cec0c3b48b2cf22c5bba66f4caf0aa9236d"}	df4c1d5a1470831dddbc0d425e91b737	{}	2
224	run.suspended	crewai	\N	{"type":"run.suspended","actor":"crewai","call":null,"at":"2027-01-01T03:23:32.052619Z","agent":"crewai","run_id":"refund","queue":"crewai:crew","credential":"key_502704a6d99648c7","payload_sha256":"360dcdc449c6c7c0be55ea16a11ea96d3385dbfd5d4a192587ed217a07edb18c"}	ebfa22c5c8497da358f6be7532e010f3	{}	2
225	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:32.106677Z","principal":"deepagents","key_id":"key_6ff2883c9495338e","credential":"key_88c0a9ec307069f2","payload_sha256":"99def7577c3218799719e9d6770f0310cacfbadfc761d338b9296f8094c40503"}	bb40a30998aedede6294ea608abec4b9	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
226	run.started	deepagents	\N	{"type":"run.started","actor":"deepagents","call":null,"at":"2027-01-01T03:23:32.384556Z","agent":"deepagents","run_id":"refund","queue":"deepagents:LangGraph","credential":"key_6ff2883c9495338e","payload_sha256":"8eb4873cc1c0079ad20c7f00e58f1d4aafdb3be270600dabf0b7d2b3d78c578c"}	93900101b699786f8c14bc906b44d150	{}	2
227	call.submitted	deepagents	call_0663f9aa1f0d93ad487ed5011c8d7cbd	{"type":"call.submitted","actor":"deepagents","call":"call_0663f9aa1f0d93ad487ed5011c8d7cbd","at":"2027-01-01T03:23:32.432275Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_6ff2883c9495338e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"44fd7bf8c24b2d9b744d0a71fcd31597101392674fd7dea765b7f379fa0831ca"}	87aded8a06580e5a0b8881e0ae64233a	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
228	call.approved	@policy	call_0663f9aa1f0d93ad487ed5011c8d7cbd	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa1f0d93ad487ed5011c8d7cbd","at":"2027-01-01T03:23:32.432275Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"e3b89c6d86d40e436fd9082b14bc9c3a674ecd576e7cfd85b0761cd6cfe25634"}	1697069d474b23d6dfcd135ba65826dc	{}	2
229	call.running	deepagents	call_0663f9aa1f0d93ad487ed5011c8d7cbd	{"type":"call.running","actor":"deepagents","call":"call_0663f9aa1f0d93ad487ed5011c8d7cbd","at":"2027-01-01T03:23:32.432275Z","credential":"key_6ff2883c9495338e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f9f4dc755ad7dcd411d0af08a574aaf7d751d44a17623fdeffec85cf0997d9bc"}	f384988bcc3ee1445db356609c74674e	{}	2
230	call.succeeded	deepagents	call_0663f9aa1f0d93ad487ed5011c8d7cbd	{"type":"call.succeeded","actor":"deepagents","call":"call_0663f9aa1f0d93ad487ed5011c8d7cbd","at":"2027-01-01T03:23:32.439809Z","credential":"key_6ff2883c9495338e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"bc7b734300686a37e181346b77ec0ca1a9254f76eaa5b073c20c65594c54e68b"}	711912b4d30d9545ee66cb0d23ade380	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
231	call.submitted	deepagents	call_0663f9aa1f828094d4718ed738f8ceeb	{"type":"call.submitted","actor":"deepagents","call":"call_0663f9aa1f828094d4718ed738f8ceeb","at":"2027-01-01T03:23:32.462208Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_6ff2883c9495338e","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"fd349147a27b67fd7dedd95f5fc55b5552e51d039b7a544b33d732571f037759"}	aec3726ad6799136d208444a6999cb05	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
232	call.pending	@policy	call_0663f9aa1f828094d4718ed738f8ceeb	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa1f828094d4718ed738f8ceeb","at":"2027-01-01T03:23:32.462208Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"401391f50163a4a249847f9148b569fba09b96cf47fa9cb71611d11f560ef179"}	aa2de0af9df952cdb62c00ff436c4fb0	{}	2
233	run.suspended	deepagents	\N	{"type":"run.suspended","actor":"deepagents","call":null,"at":"2027-01-01T03:23:32.480271Z","agent":"deepagents","run_id":"refund","queue":"deepagents:LangGraph","credential":"key_6ff2883c9495338e","payload_sha256":"0f7466c2ef17c8ef57c6d005e1353ec41b0e18da9bffd3e5fb04592430e6c8ed"}	035eab965a926b6e7a8e8647e31cabf6	{}	2
234	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:32.512558Z","principal":"google_adk","key_id":"key_a9534d36e9007d4b","credential":"key_88c0a9ec307069f2","payload_sha256":"de113f705487ab29d5094a07d46f160954889f7f41e9e704d6f87caa99623b1e"}	0ec75d6e8fce02c1a62026ce2f9948d7	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
235	run.started	google_adk	\N	{"type":"run.started","actor":"google_adk","call":null,"at":"2027-01-01T03:23:32.644891Z","agent":"google_adk","run_id":"refund","queue":"google_adk:support","credential":"key_a9534d36e9007d4b","payload_sha256":"7c5f76f255e27403dabf06a54ac211ca7f3c3784cc182caa6412f4e73ec1628e"}	69b154dae2b1029df917f6ebb799684a	{}	2
236	call.submitted	google_adk	call_0663f9aa24a84e77da037a902976b044	{"type":"call.submitted","actor":"google_adk","call":"call_0663f9aa24a84e77da037a902976b044","at":"2027-01-01T03:23:32.799566Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_a9534d36e9007d4b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"af30ff45611c082b0ad06d6875988c3c568c8a532d049f68788282b41dbef9a2"}	6a6de7e5b00cb36160b296340e6e1896	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
237	call.approved	@policy	call_0663f9aa24a84e77da037a902976b044	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa24a84e77da037a902976b044","at":"2027-01-01T03:23:32.799566Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"0629d2f966b1a60e93feb886d9901a7b8f3e1b0c9362bfe600e0f1259198e958"}	b76f9de8927b7779793293fe4a94e020	{}	2
238	call.running	google_adk	call_0663f9aa24a84e77da037a902976b044	{"type":"call.running","actor":"google_adk","call":"call_0663f9aa24a84e77da037a902976b044","at":"2027-01-01T03:23:32.799566Z","credential":"key_a9534d36e9007d4b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"137ced2377c9072d6c14d736937ae54a45c2fec5fd8a1b7dbf4ea7e69e2342a6"}	a3f42170b0e8dda158c5ad4c527b0da9	{}	2
239	call.succeeded	google_adk	call_0663f9aa24a84e77da037a902976b044	{"type":"call.succeeded","actor":"google_adk","call":"call_0663f9aa24a84e77da037a902976b044","at":"2027-01-01T03:23:32.809301Z","credential":"key_a9534d36e9007d4b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"2e2993e0cda443ae2329935f9392554b6f6f49f813a7f68295de2bd1d51f07db"}	2f87d2a11792032a2371d76a5d8b69d9	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
240	call.submitted	google_adk	call_0663f9aa25142040e63649177ee96e83	{"type":"call.submitted","actor":"google_adk","call":"call_0663f9aa25142040e63649177ee96e83","at":"2027-01-01T03:23:32.827168Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_a9534d36e9007d4b","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"15992c2292c480ac1590a68e7722788a273fdcb5d57064dba4c164799b4a6c2a"}	d7c9181126f15e88c1b2411646f7865a	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
241	call.pending	@policy	call_0663f9aa25142040e63649177ee96e83	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa25142040e63649177ee96e83","at":"2027-01-01T03:23:32.827168Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"7629472eb0caf1776cc5420ed2fcf10453f2a4fa5350eeb2dbf7395fe01ae495"}	97b34eef220573247142ce4b75f3dcbc	{}	2
248	call.succeeded	langchain	call_0663f9aa2823603e8c4b2e366796ba1c	{"type":"call.succeeded","actor":"langchain","call":"call_0663f9aa2823603e8c4b2e366796ba1c","at":"2027-01-01T03:23:33.035553Z","credential":"key_b48f88a40453625c","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"daf2718f57e8c055b8c085f09c4ebae386e3a63d3b30e67aed74db164f2cbdd1"}	db02c6d81f4dfcaa5459735189eadbb4	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
249	call.submitted	langchain	call_0663f9aa2893da400f72e98fe63910e8	{"type":"call.submitted","actor":"langchain","call":"call_0663f9aa2893da400f72e98fe63910e8","at":"2027-01-01T03:23:33.056474Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_b48f88a40453625c","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"4cc2d1a9939c85c1313af8600a0b7d1c08348b22ba517fe6f68b21ebc24cbfc4"}	4d959c004d43dc2afc0b166e86ab9118	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
250	call.pending	@policy	call_0663f9aa2893da400f72e98fe63910e8	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa2893da400f72e98fe63910e8","at":"2027-01-01T03:23:33.056474Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"f63803160e21f550a32702c32d0248aa48360b3e9f1f6a4b49cf0b33144a0315"}	589799a3ebc28ba3882b2d9a6ff1f039	{}	2
251	run.suspended	langchain	\N	{"type":"run.suspended","actor":"langchain","call":null,"at":"2027-01-01T03:23:33.071889Z","agent":"langchain","run_id":"refund","queue":"langchain:LangGraph","credential":"key_b48f88a40453625c","payload_sha256":"2d2e9a42344cf4639f3ff9132cb08ec3e5928339bab8d4187acb7cb8daa6b57e"}	dc1bd0b0a8c94589a973442dcf1410f2	{}	2
252	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:33.123039Z","principal":"langchain_js","key_id":"key_2466714037c670e9","credential":"key_88c0a9ec307069f2","payload_sha256":"cdaec0663a4a9623856dd4856befce4c8fae323316e6689b9830a1637f90f47f"}	8116eceb3e8c567b3ea0a850289e18f2	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
253	run.started	langchain_js	\N	{"type":"run.started","actor":"langchain_js","call":null,"at":"2027-01-01T03:23:33.214185Z","agent":"langchain_js","run_id":"refund","queue":"langchain_js:agent","credential":"key_2466714037c670e9","payload_sha256":"1c7f320529dae9701c11f6a5aefc73cb4e9dba26e647e3de46365044c5873970"}	8ca0f248df6290b63ce3afd84804a4ba	{}	2
254	call.submitted	langchain_js	call_0663f9aa2c7614076dfc7f8961d64616	{"type":"call.submitted","actor":"langchain_js","call":"call_0663f9aa2c7614076dfc7f8961d64616","at":"2027-01-01T03:23:33.310996Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_2466714037c670e9","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"7ee74416f0b6ee5c3348e4ccd82f73a7c74a59fc237ec233b7a34153836988c1"}	838f61be3a9d0b451edd766f77e8753a	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
255	call.approved	@policy	call_0663f9aa2c7614076dfc7f8961d64616	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa2c7614076dfc7f8961d64616","at":"2027-01-01T03:23:33.310996Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"780d44bc7baef6a51e2b1016902bc13d018c9b5d233bbf51888e677f66ee202b"}	ca8bff75a44f842ee8fd22a7451b2a7d	{}	2
256	call.running	langchain_js	call_0663f9aa2c7614076dfc7f8961d64616	{"type":"call.running","actor":"langchain_js","call":"call_0663f9aa2c7614076dfc7f8961d64616","at":"2027-01-01T03:23:33.310996Z","credential":"key_2466714037c670e9","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"9ca634ab064743575b6332b71f9ea17f2dca6feab6c80e0d07a8a15eca89b2fc"}	de367214836d08c77461d5bec80f3323	{}	2
257	call.succeeded	langchain_js	call_0663f9aa2c7614076dfc7f8961d64616	{"type":"call.succeeded","actor":"langchain_js","call":"call_0663f9aa2c7614076dfc7f8961d64616","at":"2027-01-01T03:23:33.338112Z","credential":"key_2466714037c670e9","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"6b286fdf9919a9feb595caaa456bd14728c3ad1ca3805a9b9ae08fd1624cc125"}	5ee7fb2a4ebdf5a1e3de058e8268ea85	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
258	call.submitted	langchain_js	call_0663f9aa2d9b1d38df038a4186c2ea3c	{"type":"call.submitted","actor":"langchain_js","call":"call_0663f9aa2d9b1d38df038a4186c2ea3c","at":"2027-01-01T03:23:33.386013Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_2466714037c670e9","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"27eb1029507b64454365b120a2d88105a92a0793ea175b28e8c48d5a3390cf1a"}	6b8eec29f7b2e03a4874efd1b9609d28	{"arguments":{"order_id":"4471","amount":129,"currency":"EUR"},"summary":"Let me see to that."}	2
259	call.pending	@policy	call_0663f9aa2d9b1d38df038a4186c2ea3c	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa2d9b1d38df038a4186c2ea3c","at":"2027-01-01T03:23:33.386013Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"c51c0e1261671c017e8b2df829420d7f548a94421b4166b98e9b9320262de773"}	8fbda27d84abed60eeaf1308b76567f5	{}	2
334	run.started	claude_agent_sdk	\N	{"type":"run.started","actor":"claude_agent_sdk","call":null,"at":"2027-01-01T03:23:37.465404Z","agent":"claude_agent_sdk","run_id":"refund","queue":"claude_agent_sdk:agent","credential":"key_591aa2ad8f0223e6","payload_sha256":"58321588d6e1954906f2a3a44bdfc28ee81454b1cab8f3136749f7d591580129"}	9bf61b331dab4c63f709f8acb316d9c9	{}	2
335	call.submitted	claude_agent_sdk	call_0663f9aa6c4cc411716997f5be859f79	{"type":"call.submitted","actor":"claude_agent_sdk","call":"call_0663f9aa6c4cc411716997f5be859f79","at":"2027-01-01T03:23:37.494724Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","thread_id":"s-1","credential":"key_591aa2ad8f0223e6","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"5c545c3fb9b35e1020a4bab1a6bb57d284aaab01845fde4fd9256a267d368c71"}	25ab8cf006db547a8b3a92f3ce3d03ff	{"arguments":{"order_id":"4471"},"context":{"cwd":"/","kind":"other"}}	2
261	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:33.501299Z","principal":"langgraph","key_id":"key_5940accf3c34115e","credential":"key_88c0a9ec307069f2","payload_sha256":"f8028115e0c4a2a76b36a90e8c00cc5fa75d28da5d8c5d8010978696972db604"}	9e43352ae4af7ea8b76fa8e6d6ddffbc	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
262	run.started	langgraph	\N	{"type":"run.started","actor":"langgraph","call":null,"at":"2027-01-01T03:23:33.611571Z","agent":"langgraph","run_id":"refund","queue":"langgraph:LangGraph","credential":"key_5940accf3c34115e","payload_sha256":"086ac0b08344a5f22c3d2bbe6deec3a66d8527605fb17a7f8966a5046cbf1524"}	4a7b7c1144a3408279473ccbbf1c2150	{}	2
263	call.submitted	langgraph	call_0663f9aa31a857887d958196cc06ce92	{"type":"call.submitted","actor":"langgraph","call":"call_0663f9aa31a857887d958196cc06ce92","at":"2027-01-01T03:23:33.651543Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_5940accf3c34115e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f66a46f3873795c18cef14af5c4d4d6d35411786819b90ef77d0a3b75fcbb278"}	60d443df047f687d9dc17336c95fb164	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
264	call.approved	@policy	call_0663f9aa31a857887d958196cc06ce92	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa31a857887d958196cc06ce92","at":"2027-01-01T03:23:33.651543Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"ac689f58fbd23af6f1c2b85445135759943cfc911ef2d84480c35d0054849814"}	1b30a98c710b8c165f3d7e2ed21e327d	{}	2
265	call.running	langgraph	call_0663f9aa31a857887d958196cc06ce92	{"type":"call.running","actor":"langgraph","call":"call_0663f9aa31a857887d958196cc06ce92","at":"2027-01-01T03:23:33.651543Z","credential":"key_5940accf3c34115e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f58b84e69c34bc79e27c9806fc4076608839b06b86573237caa14817c95ecb16"}	dae9132eab47d3438cbf07c1c48a945e	{}	2
266	call.succeeded	langgraph	call_0663f9aa31a857887d958196cc06ce92	{"type":"call.succeeded","actor":"langgraph","call":"call_0663f9aa31a857887d958196cc06ce92","at":"2027-01-01T03:23:33.658565Z","credential":"key_5940accf3c34115e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f3cecf382db6800a5579a34ea7f7775e7653a8e1e157cf6cec81b21aab61e746"}	e2abba02cf627825102f0e742333f718	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
267	call.submitted	langgraph	call_0663f9aa32352246c0aa3e283b8e1be7	{"type":"call.submitted","actor":"langgraph","call":"call_0663f9aa32352246c0aa3e283b8e1be7","at":"2027-01-01T03:23:33.687586Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_5940accf3c34115e","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"3b63573e357acac97c8e779e69d9e9b6ebc7bd78bd24316415d7d66e679b17f0"}	c469580cba0e8a059e5eb8e2e94f2c31	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
268	call.pending	@policy	call_0663f9aa32352246c0aa3e283b8e1be7	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa32352246c0aa3e283b8e1be7","at":"2027-01-01T03:23:33.687586Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"e12ea334093caa50f7dd59dd066bc33a5d15cd246bc6fad5872b48f9fa59082d"}	db8e7449a3bda070d89cd943b41a1885	{}	2
269	run.suspended	langgraph	\N	{"type":"run.suspended","actor":"langgraph","call":null,"at":"2027-01-01T03:23:33.699509Z","agent":"langgraph","run_id":"refund","queue":"langgraph:LangGraph","credential":"key_5940accf3c34115e","payload_sha256":"d099e3d69532df856a2d9f281f6067af896705da156d8be8d70cb2201144a5d1"}	bef73780eb9fa7eb4a808906ef029eb6	{}	2
270	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:33.749823Z","principal":"llama_index","key_id":"key_5f139158ead72f4c","credential":"key_88c0a9ec307069f2","payload_sha256":"6d0ac93a50dd9e7a51e701272b0987502cb4f583029024c13b1ec92697a02490"}	bafd8f3d0ac6608d091f4c40e0cee694	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
271	run.started	llama_index	\N	{"type":"run.started","actor":"llama_index","call":null,"at":"2027-01-01T03:23:33.864637Z","agent":"llama_index","run_id":"refund","queue":"llama_index:support","credential":"key_5f139158ead72f4c","payload_sha256":"4948c351dd6a63430f23a1430e3c951dc7f9c4a2faa82e8b878770af775e6fe5"}	378a92e853f3cc61745b9233d38b3f3e	{}	2
272	call.submitted	llama_index	call_0663f9aa3599ced0e43e5656ae9ad613	{"type":"call.submitted","actor":"llama_index","call":"call_0663f9aa3599ced0e43e5656ae9ad613","at":"2027-01-01T03:23:33.909966Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_5f139158ead72f4c","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"e048305ae70ba0d213b36f7e32e95028b9df9ac74469326326cc158c873e8c93"}	72755b28f9fafc725f0e5fafefd025a9	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
273	call.approved	@policy	call_0663f9aa3599ced0e43e5656ae9ad613	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa3599ced0e43e5656ae9ad613","at":"2027-01-01T03:23:33.909966Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"ed05b35ef04357bea47e9602b5f74fe97e9504e3309bfa31e1a496813f42aed5"}	d5c1aae026e86c9cdf00270547ac805b	{}	2
274	call.running	llama_index	call_0663f9aa3599ced0e43e5656ae9ad613	{"type":"call.running","actor":"llama_index","call":"call_0663f9aa3599ced0e43e5656ae9ad613","at":"2027-01-01T03:23:33.909966Z","credential":"key_5f139158ead72f4c","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"99384ca1ea07b24b10c2e83ce8a8aa9a7b4057697306ffd1945d8806aba41705"}	9cb8e5dc022b438894975f3188e375b4	{}	2
288	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:34.582278Z","principal":"openai_agents","key_id":"key_35bbcab7c7f431c3","credential":"key_88c0a9ec307069f2","payload_sha256":"3dd313acadf7a1f27cdc9a37149c720e2f7c9f180c49fc358bc59fa049a5a7e5"}	6336033547951022f6239cc6e4a744d3	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
275	call.succeeded	llama_index	call_0663f9aa3599ced0e43e5656ae9ad613	{"type":"call.succeeded","actor":"llama_index","call":"call_0663f9aa3599ced0e43e5656ae9ad613","at":"2027-01-01T03:23:33.918835Z","credential":"key_5f139158ead72f4c","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"103f1fd4b8ba4838508ee7ed2386e5e576f6c6b56af33636b5a732d8fe152d48"}	c3edb841d804db5fedd0471eb8049907	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
276	call.submitted	llama_index	call_0663f9aa3602f1140cab8c6d9aa0b581	{"type":"call.submitted","actor":"llama_index","call":"call_0663f9aa3602f1140cab8c6d9aa0b581","at":"2027-01-01T03:23:33.936881Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_5f139158ead72f4c","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"e11be1f4a22da5731be4704b9ca69bccd0610d56f359929855c71f4fc71c7f81"}	5d7471c8a38b2ed89789b0147ddb15f3	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
277	call.pending	@policy	call_0663f9aa3602f1140cab8c6d9aa0b581	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa3602f1140cab8c6d9aa0b581","at":"2027-01-01T03:23:33.936881Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"0e673fe2f5f5bc59e7a5a0953964a099bb6b3f6db4117817fd061ae5733be6f7"}	9b799c50c34de74b31de372410cbae72	{}	2
278	run.suspended	llama_index	\N	{"type":"run.suspended","actor":"llama_index","call":null,"at":"2027-01-01T03:23:33.951048Z","agent":"llama_index","run_id":"refund","queue":"llama_index:support","credential":"key_5f139158ead72f4c","payload_sha256":"ee1efc56337356d5a774429c88f20f5d4b0f2fe0678123d9ddd53698eed8589b"}	7a2e9a35b1f0660e8ba950f1079a4875	{}	2
279	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:33.981397Z","principal":"mastra","key_id":"key_549f13e48dc51a79","credential":"key_88c0a9ec307069f2","payload_sha256":"1ecc8d5d3ee9bdfa8af564c0855acc7e0b6847051badabe441d730bb953898d7"}	11192cd4ef8ccf0df8ca8eb74a7802b8	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
280	run.started	mastra	\N	{"type":"run.started","actor":"mastra","call":null,"at":"2027-01-01T03:23:34.074201Z","agent":"mastra","run_id":"refund","queue":"mastra:refunds","credential":"key_549f13e48dc51a79","payload_sha256":"4624e8c202147bb9c7f75efa976ee9db2a63bd1165fcb9b01797dc975a5d752a"}	6bbd5d6e0d76ab05ee03ecb63e79dd0b	{}	2
281	call.submitted	mastra	call_0663f9aa3be41ddc47efc8074974c203	{"type":"call.submitted","actor":"mastra","call":"call_0663f9aa3be41ddc47efc8074974c203","at":"2027-01-01T03:23:34.322205Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_549f13e48dc51a79","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"9e0d6cc2043381ca391edbe5d1511b13558af59ba84ffca96d55bd4fd571bbd9"}	21306a01684c4ead141007861622b3a3	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
282	call.approved	@policy	call_0663f9aa3be41ddc47efc8074974c203	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa3be41ddc47efc8074974c203","at":"2027-01-01T03:23:34.322205Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"8ce8d737b99a2eddb891bbfb4bdb68168c64eabd00753329b0330184c6f5d465"}	74eb6bc9281b7c7862dfb6304df7a4c1	{}	2
283	call.running	mastra	call_0663f9aa3be41ddc47efc8074974c203	{"type":"call.running","actor":"mastra","call":"call_0663f9aa3be41ddc47efc8074974c203","at":"2027-01-01T03:23:34.322205Z","credential":"key_549f13e48dc51a79","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"dafbf9f3afd89dc6367aedd961ed17622fca8a1d57dda37654ba792d17502481"}	f39b1de4398e7aad559b576c1e8d9e32	{}	2
284	call.succeeded	mastra	call_0663f9aa3be41ddc47efc8074974c203	{"type":"call.succeeded","actor":"mastra","call":"call_0663f9aa3be41ddc47efc8074974c203","at":"2027-01-01T03:23:34.359154Z","credential":"key_549f13e48dc51a79","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"cbf964c004fb0716e717f41e88dc2f1a78e0d601d05e37ad13ef2345c5a02ee5"}	d47e3a1bae53d461654206daffc5b8a8	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
285	call.submitted	mastra	call_0663f9aa3dc6267e3d9efddb7a708de3	{"type":"call.submitted","actor":"mastra","call":"call_0663f9aa3dc6267e3d9efddb7a708de3","at":"2027-01-01T03:23:34.445606Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_549f13e48dc51a79","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"2552255e0bf01446db7534f6ea5197f7052560fffb83c44ea04b0f55adb75c4f"}	eaf1f7a19ca326298b85f33d29147ab8	{"arguments":{"order_id":"4471","amount":129,"currency":"EUR"},"summary":"Let me see to that."}	2
286	call.pending	@policy	call_0663f9aa3dc6267e3d9efddb7a708de3	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa3dc6267e3d9efddb7a708de3","at":"2027-01-01T03:23:34.445606Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"4759475f455f928e176d421759f617d44d3fa75e43ca539c3cec1e7e9098eb6b"}	d14d1fbcc7cc6ee0064bff7cf9dcdb42	{}	2
289	run.started	openai_agents	\N	{"type":"run.started","actor":"openai_agents","call":null,"at":"2027-01-01T03:23:34.660865Z","agent":"openai_agents","run_id":"refund","queue":"openai_agents:refunds","credential":"key_35bbcab7c7f431c3","payload_sha256":"2b89be5cbc6017cbc8486e007405f98b6a964791b629edf060ade4445803906c"}	0d5c566c09d4e0a6aa3d8d7e98db62b3	{}	2
290	call.submitted	openai_agents	call_0663f9aa41ce6763cc495c0d0d24d25e	{"type":"call.submitted","actor":"openai_agents","call":"call_0663f9aa41ce6763cc495c0d0d24d25e","at":"2027-01-01T03:23:34.709863Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_35bbcab7c7f431c3","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"585cd8da4834b61dd5567ee2401188b6d85de395242ea4639a6b90eb6e026353"}	a709891ba7ae70bb58ee8c65364787e8	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
291	call.approved	@policy	call_0663f9aa41ce6763cc495c0d0d24d25e	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa41ce6763cc495c0d0d24d25e","at":"2027-01-01T03:23:34.709863Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f710b24e2f7982397aee30b3807e786a53c98e3e48b7cbdb9a87aa0df9638b87"}	42c7c742affaf1feb3d2fd86088153b6	{}	2
292	call.running	openai_agents	call_0663f9aa41ce6763cc495c0d0d24d25e	{"type":"call.running","actor":"openai_agents","call":"call_0663f9aa41ce6763cc495c0d0d24d25e","at":"2027-01-01T03:23:34.709863Z","credential":"key_35bbcab7c7f431c3","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"83ac5dae4a9060c5ff5ce655501831f34c9a4259cf618adf1107c99cdc8ef62e"}	96817eaf8c6b5bb6ab43c988ffaa86eb	{}	2
293	call.succeeded	openai_agents	call_0663f9aa41ce6763cc495c0d0d24d25e	{"type":"call.succeeded","actor":"openai_agents","call":"call_0663f9aa41ce6763cc495c0d0d24d25e","at":"2027-01-01T03:23:34.721330Z","credential":"key_35bbcab7c7f431c3","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"c75828dd19695634e3fb8ee0580015f0f21f463719596056d47d245c7e65c8de"}	8d605593153ed69011b6e9d4de7b9c8d	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
294	call.submitted	openai_agents	call_0663f9aa422b015a848bd47f1de34943	{"type":"call.submitted","actor":"openai_agents","call":"call_0663f9aa422b015a848bd47f1de34943","at":"2027-01-01T03:23:34.733569Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_35bbcab7c7f431c3","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"792d3da930eee9528e5ee58e693cd0fd5350dc9e7a173abc76caded3c4bd771e"}	9e628ce179142089f742564c16f93ccd	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
295	call.pending	@policy	call_0663f9aa422b015a848bd47f1de34943	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa422b015a848bd47f1de34943","at":"2027-01-01T03:23:34.733569Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"eae54a303c4fcf8d83b66a8ba4cf5d65786df5d11a3e0b3bb723242018882900"}	1c3b36a54e2935ad3118e67eadf37e23	{}	2
296	run.suspended	openai_agents	\N	{"type":"run.suspended","actor":"openai_agents","call":null,"at":"2027-01-01T03:23:34.749548Z","agent":"openai_agents","run_id":"refund","queue":"openai_agents:refunds","credential":"key_35bbcab7c7f431c3","payload_sha256":"ce7f66403233ab56a200aad12c6351f4de195ac556d437a6a652edebbf179ac2"}	61419fe1565514e880de9a86db949010	{}	2
297	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:34.802958Z","principal":"pydantic_ai","key_id":"key_68359613532c7103","credential":"key_88c0a9ec307069f2","payload_sha256":"87ef1866082ed41cb544a18da0d9671c76c1c9856a2436836bc9a1065dc53c1e"}	cb6c0e723b6936285a381a72b4c4fd6c	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
298	run.started	pydantic_ai	\N	{"type":"run.started","actor":"pydantic_ai","call":null,"at":"2027-01-01T03:23:34.892314Z","agent":"pydantic_ai","run_id":"refund","queue":"pydantic_ai:agent","credential":"key_68359613532c7103","payload_sha256":"301da7a0846e2a8a96f32776345f308f0714028c12a5fa8b2cb37d3f138fdb65"}	5ab24375efbe9548519b1bef8c85d5b2	{}	2
299	call.submitted	pydantic_ai	call_0663f9aa461983130e7e472c89a05fa5	{"type":"call.submitted","actor":"pydantic_ai","call":"call_0663f9aa461983130e7e472c89a05fa5","at":"2027-01-01T03:23:34.991235Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","thread_id":"01a2cf46-3678-7453-8c21-13e830078fe1","credential":"key_68359613532c7103","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"54ec53017dfd957f1baedace0658363345bc971528e078aab3dc7b134f16be0a"}	2876d392af7f1159ab561128c350d581	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
300	call.approved	@policy	call_0663f9aa461983130e7e472c89a05fa5	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa461983130e7e472c89a05fa5","at":"2027-01-01T03:23:34.991235Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"0b6fda404f9404b11747afa6f60c42e20376193d84a707ba33e4181f14286d11"}	f29c2287812a55c39f7b5126c500c40c	{}	2
301	call.running	pydantic_ai	call_0663f9aa461983130e7e472c89a05fa5	{"type":"call.running","actor":"pydantic_ai","call":"call_0663f9aa461983130e7e472c89a05fa5","at":"2027-01-01T03:23:34.991235Z","credential":"key_68359613532c7103","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"aaf739bbe74d79162c094e26ad27684331fb20a60a6ad50ecd578fe05d0c0c49"}	71e182a3b3b0e77e729ab7c19dede9d9	{}	2
302	call.succeeded	pydantic_ai	call_0663f9aa461983130e7e472c89a05fa5	{"type":"call.succeeded","actor":"pydantic_ai","call":"call_0663f9aa461983130e7e472c89a05fa5","at":"2027-01-01T03:23:35.000792Z","credential":"key_68359613532c7103","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"23c2b1a6cdda6213056f1385c3e8c13c5bb2a0e5753d8943835e38e1bed05c2e"}	a7352b38ee8705cb85ec9c15c537a23b	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
303	call.submitted	pydantic_ai	call_0663f9aa468340cee2a5b41c8f8a7949	{"type":"call.submitted","actor":"pydantic_ai","call":"call_0663f9aa468340cee2a5b41c8f8a7949","at":"2027-01-01T03:23:35.018304Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","thread_id":"01a2cf46-3678-7453-8c21-13e830078fe1","credential":"key_68359613532c7103","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"4c39568ca39df96b3f149ed1ee0a54996ece98ccb57b0c2c073ef530247cfbaf"}	aecc9dad8205c4521ef32b598fae1b0b	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
304	call.pending	@policy	call_0663f9aa468340cee2a5b41c8f8a7949	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa468340cee2a5b41c8f8a7949","at":"2027-01-01T03:23:35.018304Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"bba907e31534550984f55eb69aaf76cd50eb747c036b9c62b0b423d80d6be301"}	951bd6e1e2e5247feacf2c610a17859f	{}	2
305	run.suspended	pydantic_ai	\N	{"type":"run.suspended","actor":"pydantic_ai","call":null,"at":"2027-01-01T03:23:35.031977Z","agent":"pydantic_ai","run_id":"refund","queue":"pydantic_ai:agent","thread_id":"01a2cf46-3678-7453-8c21-13e830078fe1","credential":"key_68359613532c7103","payload_sha256":"f5b472ec908594a833b500c068fd46f1a5688479358dbfc236a072fe876bd27b"}	34d4e6eb8b205988b6a17eb346aafea9	{}	2
306	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:35.103412Z","principal":"smolagents","key_id":"key_4996a5069f9f67fd","credential":"key_88c0a9ec307069f2","payload_sha256":"347c04ecb2926c4da0ccddeb6bb416ab0b10f0969c72b6141ce2ae814756977f"}	68290ef11816d0742cbde327161d3cc5	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
307	run.started	smolagents	\N	{"type":"run.started","actor":"smolagents","call":null,"at":"2027-01-01T03:23:35.211359Z","agent":"smolagents","run_id":"refund","queue":"smolagents:agent","credential":"key_4996a5069f9f67fd","payload_sha256":"a1f02172f4f318e884adc6792b8fd63156e48b9e6107c43c9e825fdcc19326da"}	02f0be74da66c057178caaf4cb57b742	{}	2
308	call.submitted	smolagents	call_0663f9aa4a53318b58e162b415b26917	{"type":"call.submitted","actor":"smolagents","call":"call_0663f9aa4a53318b58e162b415b26917","at":"2027-01-01T03:23:35.268145Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_4996a5069f9f67fd","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"92b30fd62da7f2de7040a5b1060d76752363e9be6d3d524dff867cda44b9a962"}	096f00c0df85f8eff6fbc9d71072b55b	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
309	call.approved	@policy	call_0663f9aa4a53318b58e162b415b26917	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa4a53318b58e162b415b26917","at":"2027-01-01T03:23:35.268145Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"07a8bbc38fd1904f9a29451dd57c7a4b924035a9a49ad0e69a3305626d7050c0"}	e0e400fce78a9d557745e2a552670dcd	{}	2
310	call.running	smolagents	call_0663f9aa4a53318b58e162b415b26917	{"type":"call.running","actor":"smolagents","call":"call_0663f9aa4a53318b58e162b415b26917","at":"2027-01-01T03:23:35.268145Z","credential":"key_4996a5069f9f67fd","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"12af6b611c9616231702f0095381da0c1271dbb36baa50fb3be80726d6a7080e"}	757f1fb5e0435112c6a63646201216c3	{}	2
311	call.succeeded	smolagents	call_0663f9aa4a53318b58e162b415b26917	{"type":"call.succeeded","actor":"smolagents","call":"call_0663f9aa4a53318b58e162b415b26917","at":"2027-01-01T03:23:35.274882Z","credential":"key_4996a5069f9f67fd","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"b9827e9e4987d5570506af136e89e90dcab0705d8681b626adc7b43efca1801b"}	cddb94ee16c6dd2226b30495a3b486e5	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
312	call.submitted	smolagents	call_0663f9aa4aa82e94a149ba0501b4e4b2	{"type":"call.submitted","actor":"smolagents","call":"call_0663f9aa4aa82e94a149ba0501b4e4b2","at":"2027-01-01T03:23:35.289902Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_4996a5069f9f67fd","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"d89a60841c2ffb79b8cadeafb7d889704d1879e862e5381be256081081bc337f"}	23d021f8fb55ff17a1d1ffecaa96f23b	{"arguments":{"currency":"EUR","order_id":"4471","amount":129},"summary":"Let me see to that."}	2
313	call.pending	@policy	call_0663f9aa4aa82e94a149ba0501b4e4b2	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa4aa82e94a149ba0501b4e4b2","at":"2027-01-01T03:23:35.289902Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"5da6b94e8cd09418f28eff35b0ac87ca9c70c690e35c03da432708a901b44ef1"}	24e1c4f5805b63e3e75d64a0a338c33c	{}	2
314	run.suspended	smolagents	\N	{"type":"run.suspended","actor":"smolagents","call":null,"at":"2027-01-01T03:23:35.303831Z","agent":"smolagents","run_id":"refund","queue":"smolagents:agent","credential":"key_4996a5069f9f67fd","payload_sha256":"1669563ff97ecd74b47983145dcb616221182c23da3df826173dde1de0b785f1"}	02d3e8fa9bb42f84a03ff78de8869f5f	{}	2
315	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:35.359837Z","principal":"smolagents_code","key_id":"key_0c5855faef8f2840","credential":"key_88c0a9ec307069f2","payload_sha256":"4733fa7621041b716d3e0ee1e4ca181e5c2142faab09c2d0fae2c242cf30e8ce"}	3f10edf29e5d3ff2a55d3eb533282c56	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
316	run.started	smolagents_code	\N	{"type":"run.started","actor":"smolagents_code","call":null,"at":"2027-01-01T03:23:35.460593Z","agent":"smolagents_code","run_id":"refund","queue":"smolagents:agent","credential":"key_0c5855faef8f2840","payload_sha256":"db8cb851bf094b828d81b1312cb4d888ce9d3bea826493f88204a0a6ad48d906"}	65c15dfb734e645a3675edad15e2d76e	{}	2
317	call.submitted	smolagents_code	call_0663f9aa4dd4212b02dca232e8fa026b	{"type":"call.submitted","actor":"smolagents_code","call":"call_0663f9aa4dd4212b02dca232e8fa026b","at":"2027-01-01T03:23:35.497761Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_0c5855faef8f2840","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"45ea3e35cc471a0449382beeee4a48a12a4bdf072156e5148ef025cf1928b5ca"}	300bf3de5edb0d0ef069f264b7cc9f48	{"arguments":{"order_id":"4471"},"summary":"Let me see to that.<code>\\ntry:\\n    print(get_order(**{'order_id': '4471'}))\\nexcept Exception as error:\\n    print(error)\\n</code>"}	2
318	call.approved	@policy	call_0663f9aa4dd4212b02dca232e8fa026b	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa4dd4212b02dca232e8fa026b","at":"2027-01-01T03:23:35.497761Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f85cbaeac1dc864d350f78bd4ac2bdb7e09cf8594e063288ae0b60abbbb70c4a"}	4df5e7c2952aac9469a13c699a8f0872	{}	2
319	call.running	smolagents_code	call_0663f9aa4dd4212b02dca232e8fa026b	{"type":"call.running","actor":"smolagents_code","call":"call_0663f9aa4dd4212b02dca232e8fa026b","at":"2027-01-01T03:23:35.497761Z","credential":"key_0c5855faef8f2840","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"830d6d1b71b80061a2c11f1ad66db24347ad9de52781e23109c1ffde5acf0233"}	06758616bcdf2d214a20bbe7d31d9a08	{}	2
320	call.succeeded	smolagents_code	call_0663f9aa4dd4212b02dca232e8fa026b	{"type":"call.succeeded","actor":"smolagents_code","call":"call_0663f9aa4dd4212b02dca232e8fa026b","at":"2027-01-01T03:23:35.504123Z","credential":"key_0c5855faef8f2840","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"9cc0ed642a6a4e091e0ec55770e41f72037bba974e9483843e03f13a96970fab"}	d592bf96030c98ee4a065bef1132f09d	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
321	call.submitted	smolagents_code	call_0663f9aa4e2604f4e5e0949b0ff05d97	{"type":"call.submitted","actor":"smolagents_code","call":"call_0663f9aa4e2604f4e5e0949b0ff05d97","at":"2027-01-01T03:23:35.518724Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_0c5855faef8f2840","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"6a6e6a14f30c03b3c8b69214801385c8a5922e4eaab38cf0c485a8c4b2edf965"}	168f684e0e16560aa7d7020f868ee04e	{"arguments":{"currency":"EUR","order_id":"4471","amount":129},"summary":"Let me see to that.<code>\\ntry:\\n    print(issue_refund(*['4471', 129]))\\nexcept Exception as error:\\n    print(error)\\n</code>"}	2
322	call.pending	@policy	call_0663f9aa4e2604f4e5e0949b0ff05d97	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa4e2604f4e5e0949b0ff05d97","at":"2027-01-01T03:23:35.518724Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"9af964dc8def70124e0b1907a7c538c42fc28e284c0477efbed38ac86ccdf9c4"}	618345d11f44d5eb5e5d153adb236f24	{}	2
323	run.suspended	smolagents_code	\N	{"type":"run.suspended","actor":"smolagents_code","call":null,"at":"2027-01-01T03:23:35.531907Z","agent":"smolagents_code","run_id":"refund","queue":"smolagents:agent","credential":"key_0c5855faef8f2840","payload_sha256":"03ed6f9da3b8363a3ce2f4a22927a7a79e781c779d04ea621c4c6a37b3de56ad"}	405e3bd083f2cf32cfcd07e29d16ca6f	{}	2
324	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:35.568996Z","principal":"strands","key_id":"key_c5857627d1d31dad","credential":"key_88c0a9ec307069f2","payload_sha256":"e90dcea689d1d802ec361f73399cbb891a481ec3583709111b76039b1121d79a"}	10c62ccf2482f0e85e8e7223ed0b3920	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
325	run.started	strands	\N	{"type":"run.started","actor":"strands","call":null,"at":"2027-01-01T03:23:35.700183Z","agent":"strands","run_id":"refund","queue":"strands:Strands Agents","credential":"key_c5857627d1d31dad","payload_sha256":"6f4c5d24128d192a0d6b61d412fb129a6055faec2c3b5aa5ac153891da0f773b"}	3c6db79f495bf904e309af1bd47cab07	{}	2
326	call.submitted	strands	call_0663f9aa51b96e3f7db9851fddb33423	{"type":"call.submitted","actor":"strands","call":"call_0663f9aa51b96e3f7db9851fddb33423","at":"2027-01-01T03:23:35.753070Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_c5857627d1d31dad","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"67971f4cb2b076f11f702ed67c2f1a95616d18268bb0fe23c83eb665fc67851a"}	81c8a7605761ebbf9d35f520039bda1c	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
327	call.approved	@policy	call_0663f9aa51b96e3f7db9851fddb33423	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa51b96e3f7db9851fddb33423","at":"2027-01-01T03:23:35.753070Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"87feae036fb0a32e544c341375c58575ba5443313fb06132f14cec852daff21b"}	ea07189ec366592e6f12e670be51bbfc	{}	2
328	call.running	strands	call_0663f9aa51b96e3f7db9851fddb33423	{"type":"call.running","actor":"strands","call":"call_0663f9aa51b96e3f7db9851fddb33423","at":"2027-01-01T03:23:35.753070Z","credential":"key_c5857627d1d31dad","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"79f388c15b39d8b5f5e8bdbf6bcb3c2603a7b35a9107b108b03062911b88d68f"}	87a8fd5b6e1abdc83f892bb7c5f24a22	{}	2
329	call.succeeded	strands	call_0663f9aa51b96e3f7db9851fddb33423	{"type":"call.succeeded","actor":"strands","call":"call_0663f9aa51b96e3f7db9851fddb33423","at":"2027-01-01T03:23:35.774470Z","credential":"key_c5857627d1d31dad","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"b24851ae995c2c50cca444fa2aec6ad5ef883501358f521c8e9ab4c452164bc9"}	515d7889efb92acb9f27aa83d6b700b1	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
330	call.submitted	strands	call_0663f9aa5252e1ad0bedabe8653c63fb	{"type":"call.submitted","actor":"strands","call":"call_0663f9aa5252e1ad0bedabe8653c63fb","at":"2027-01-01T03:23:35.792353Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_c5857627d1d31dad","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"599175acb41b2a65502cc8b20e42413eb1591488067160c678652d43d24cf8ff"}	d5a700603410e00494a7b95c1b4aa9b1	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
331	call.pending	@policy	call_0663f9aa5252e1ad0bedabe8653c63fb	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa5252e1ad0bedabe8653c63fb","at":"2027-01-01T03:23:35.792353Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"e95b0a930441568e435a1da7e1a24f6feca94d49dfbd45b5ab4df2af665a71eb"}	a1ec94a0ada08ace1f9d0fdd78e0231a	{}	2
332	run.suspended	strands	\N	{"type":"run.suspended","actor":"strands","call":null,"at":"2027-01-01T03:23:35.809269Z","agent":"strands","run_id":"refund","queue":"strands:Strands Agents","credential":"key_c5857627d1d31dad","payload_sha256":"468c8fc074571233c606629b9ca2fc1377624e7c37883a30295c57029e60fe57"}	ad54523d3678093dca54e20e7a27c598	{}	2
333	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:23:35.847569Z","principal":"claude_agent_sdk","key_id":"key_591aa2ad8f0223e6","credential":"key_88c0a9ec307069f2","payload_sha256":"1979edb804c21c3bbb14c111d92833e31805be9a57a2cf838efe2afa063f6f29"}	f6636e49018795b2635a6109aaedf02b	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
336	call.approved	@policy	call_0663f9aa6c4cc411716997f5be859f79	{"type":"call.approved","actor":"@policy","call":"call_0663f9aa6c4cc411716997f5be859f79","at":"2027-01-01T03:23:37.494724Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"bebfa7cd4bfc6f5313bdc8af8ce56459f25ca542bd0caa9d6b5aeae274ef06ca"}	60a2c06c2e9cb01b2e0c03d0accf9286	{}	2
337	call.running	claude_agent_sdk	call_0663f9aa6c4cc411716997f5be859f79	{"type":"call.running","actor":"claude_agent_sdk","call":"call_0663f9aa6c4cc411716997f5be859f79","at":"2027-01-01T03:23:37.494724Z","credential":"key_591aa2ad8f0223e6","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"ef059183713399ad5fdd80a94696fa83b5cc801e5d88239082394baa9b9581c5"}	85b1646332560956ddfdcc4804e9a3dc	{}	2
338	call.succeeded	claude_agent_sdk	call_0663f9aa6c4cc411716997f5be859f79	{"type":"call.succeeded","actor":"claude_agent_sdk","call":"call_0663f9aa6c4cc411716997f5be859f79","at":"2027-01-01T03:23:37.505943Z","credential":"key_591aa2ad8f0223e6","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"46aa907f60ffde6cda61e35b52f33740190a0c7a81a0c55312fff31158514213"}	6816b54b70cb1923ed420b0528d50575	{"result":"ok"}	2
339	call.submitted	claude_agent_sdk	call_0663f9aa6c8b2e8100c701ca8703d419	{"type":"call.submitted","actor":"claude_agent_sdk","call":"call_0663f9aa6c8b2e8100c701ca8703d419","at":"2027-01-01T03:23:37.510702Z","run_id":"refund","call_id":"ebee5f6af2fa0be12f345a4f296a5355-1","thread_id":"s-1","credential":"key_591aa2ad8f0223e6","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":2,"payload_sha256":"59386f358401b91c1781fd14b140fded42f07987191963fd9ab86731d721ee4a"}	7fa3f9150fe29b4fc7c83e941fb9c83b	{"arguments":{"order_id":"4471","amount":129},"context":{"cwd":"/","kind":"other"}}	2
340	call.pending	@policy	call_0663f9aa6c8b2e8100c701ca8703d419	{"type":"call.pending","actor":"@policy","call":"call_0663f9aa6c8b2e8100c701ca8703d419","at":"2027-01-01T03:23:37.510702Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":2,"payload_sha256":"4cbe4d9da02b886359a473783cb31dfad4d8f44d87ade3ef4616fd15d7cb570d"}	9f750a403defdd591203025a2fd6d41c	{}	2
341	run.suspended	claude_agent_sdk	\N	{"type":"run.suspended","actor":"claude_agent_sdk","call":null,"at":"2027-01-01T03:23:37.520431Z","agent":"claude_agent_sdk","run_id":"refund","queue":"claude_agent_sdk:agent","thread_id":"s-1","credential":"key_591aa2ad8f0223e6","payload_sha256":"c7d5ef764fb266ab841219726d9e38d8deb6cc3f58dfdd9e7819af0a771fbfaf"}	ac47b23f5aaa6cede359a0461209dd0f	{}	2
342	principal.key_issued	admin	\N	{"type":"principal.key_issued","actor":"admin","call":null,"at":"2027-01-01T03:23:40.843993Z","principal":"shop","key_id":"key_2757e83a1f17688d","credential":"key_88c0a9ec307069f2","payload_sha256":"c53cad3d1a5212ce1effd31d30dd0beccdc9ffd27339333668417f2104c5c2b9"}	a7755961ff974b4e1c53e7477bdc6a7f	{}	2
343	principal.changed	admin	\N	{"type":"principal.changed","actor":"admin","call":null,"at":"2027-01-01T03:23:40.870188Z","principal":"ana","credential":"key_88c0a9ec307069f2","payload_sha256":"081ba47a96ba4ea90b9c4bc276103dc3f2b901d90924f5884250a9d0e26e6419"}	babb160c6f1f214f37d70c208d59f94b	{"slack_user_id":"U0ANA"}	2
344	principal.changed	admin	\N	{"type":"principal.changed","actor":"admin","call":null,"at":"2027-01-01T03:23:40.896200Z","principal":"ben","credential":"key_88c0a9ec307069f2","payload_sha256":"1c64ffaaa0298dfd964007b53d10558943ff5b3f68d2fd8a4cd47eece390fc48"}	507f56bf95d013062d95f32b62138bd9	{"slack_user_id":"U0BEN"}	2
345	webhook.created	admin	\N	{"type":"webhook.created","actor":"admin","call":null,"at":"2027-01-01T03:23:40.917893Z","webhook":"webhook_0663f9aaa08885114d5f9cca7e3bad72","host":"127.0.0.1","events":["call.pending"],"credential":"key_88c0a9ec307069f2","payload_sha256":"af136722a7f667b935d7c89e299fdb63dce8d4a1f75d18ce2fa6ec5712ca6e1a"}	165c3851df083e18fb9256744150057c	{}	2
346	call.submitted	shop	call_0663f9aaa84cac2a19a0905e92e980be	{"type":"call.submitted","actor":"shop","call":"call_0663f9aaa84cac2a19a0905e92e980be","at":"2027-01-01T03:23:41.426860Z","run_id":"shop","call_id":"in-slack","credential":"key_2757e83a1f17688d","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"311b9a343d10be2cb3da3fce4741b9ec2dfeb2b1f7aeb62ec2e24c82dd607916"}	c3ba186c27dbca88f62989ea4e9c7c48	{"arguments":{"amount":129}}	2
347	call.pending	@policy	call_0663f9aaa84cac2a19a0905e92e980be	{"type":"call.pending","actor":"@policy","call":"call_0663f9aaa84cac2a19a0905e92e980be","at":"2027-01-01T03:23:41.426860Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"965951161f3bc0e500d6463acd128850e39c921a89a8ca22c88f91ed1c19916f"}	20c66d6864305acf917eda773e61a2dd	{}	2
348	call.voted	ana	call_0663f9aaa84cac2a19a0905e92e980be	{"type":"call.voted","actor":"ana","call":"call_0663f9aaa84cac2a19a0905e92e980be","at":"2027-01-01T03:24:07.814215Z","action":"approve","via":"slack","credential":"slack:U0ANA","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"281c64cfdad25a400ac40b7ec127bcdb34a1eb172ea9db32dc9433ed3de66528"}	101d8eead640aae4d06e06d6920d1ad2	{}	2
349	principal.key_issued	admin	\N	{"type":"principal.key_issued","actor":"admin","call":null,"at":"2027-01-01T03:24:11.425537Z","principal":"shop","key_id":"key_018e03e1edd54f91","credential":"key_88c0a9ec307069f2","payload_sha256":"e806961e1786c0cb2c5e0f02a155e9d16473361f4ab71ef2f5f556434870ddb7"}	a276878ee577df5238d153f9f7df8555	{}	2
350	principal.key_issued	admin	\N	{"type":"principal.key_issued","actor":"admin","call":null,"at":"2027-01-01T03:24:12.088467Z","principal":"ana","key_id":"key_8e0dd1724337f7ea","credential":"key_88c0a9ec307069f2","payload_sha256":"6993f29edf00547a8b7969b01bde04507dc22881c4e51ad1a09580ff238ccf23"}	eac6dee31ec70ff1d3a72ded19bc72cc	{}	2
351	principal.key_issued	admin	\N	{"type":"principal.key_issued","actor":"admin","call":null,"at":"2027-01-01T03:24:12.114992Z","principal":"cy","key_id":"key_44005e164e3b2634","credential":"key_88c0a9ec307069f2","payload_sha256":"405de496438ad3e650496a83073b96020e0bce3ab65b1147ba0165f6f4ab6fa9"}	006a277e97346a465e853bc6d171340a	{}	2
\.


COPY public.export_cursors (id, version, "position") FROM stdin;
\.


COPY public.fact_keys (id, key, call) FROM stdin;
1	21836faa21da058107e3ab213f1de6dc624400cf5485bcdf6412983807d9a2f2	call_0663f9a9fe30f0e3da6558df2ea217c7
2	12438328382c8439f6a21acf9f6a02e39fe9a851dca87cdcff3d44aec3584406	call_0663f9a9fe30f0e3da6558df2ea217c7
\.


COPY public.grants (id, version, agent, run_id, tool, rule, policy_version, granted_by, call, created_at, expires_at, revoked_at) FROM stdin;
grant_0663f9a9fb58ddabfdbf7c08439a2e9e	2	shop	revoked	send_email	emails	2	ana	call_0663f9a9fb3dd20f1ec27462769eae4d	2027-01-01 03:23:30.092253+00	2999-01-01 00:00:00+00	2027-01-01 03:23:30.106248+00
grant_0663f9a9fbcb8f0d4b9b8469679eb57d	1	shop	shop	send_email	emails	2	ana	call_0663f9a9fbac29cf223b4ed2219c321b	2027-01-01 03:23:30.121615+00	2999-01-01 00:00:00+00	\N
\.


COPY public.head (id, size, note, version, sent_size, sent_at) FROM stdin;
log	351	sayso/a553984b20bb6c3d\n351\nBPKaBbMcqQi/1VywYFP1o30UUTlsd79WmokBN89BhwE=\n\n— sayso/a553984b20bb6c3d GHzB3L1MYVas2TJkmCQOAB2mypjWnnZ9grkP4QdnRWOY3BWqzqd2pX1fSVz98EHWOZaEKlVEcVGWn4HTCMrif0lTYg8=\n	0	\N	\N
\.


COPY public.lanes (id, version, free_at, last_party, written_version, kept_at) FROM stdin;
webhook:webhook_0663f9aaa08885114d5f9cca7e3bad72	2	2000-01-01 00:00:00+00	shop	2	2027-01-01 03:23:41.455915+00
slack:C0APPROVALS	54	2000-01-01 00:00:00+00	shop	54	2027-01-01 03:24:07.80136+00
slack-updates:cards	56	2000-01-01 00:00:00+00	ana pending	56	2027-01-01 03:24:08.062654+00
\.


COPY public.leaves ("position", event, hash) FROM stdin;
0	1	\\x7ea6b430d73c6b70cc8a49d1ef6dc68f2818b30951f0e90996b1c6928fc0731d
1	2	\\xc1f45a9785fd53df24ecb589f5bd43319ea24820b7003cfc2dfec385802c7363
2	3	\\x726a26ceefb7cbce6e787ae8abe160d0bbf4324d8798bd685bacc337c1f53740
3	4	\\x83c5855a4acf631d56536694fe916c6179b1ee6c404a1b71f6e00fa2addb7f3d
4	5	\\x0285eb75c489522e20dcb9c5dbfa28b5698dec2bb7395751015277a332a0fcb8
5	6	\\xb7a5ea629960539452db175f9db60e45c79618ebc2764c76bf04b1b72544fb38
6	7	\\x21702b9286655b7a294c3fd1a3d99edd3a64a76299bd29246b5df6429060cfa1
7	8	\\x872801a74ea919225120011af5f033a6b6473b973c3b0d441b655cf0bcad66f4
8	9	\\xd406d85394c69566692dc61610e0ed87c8614ef3aac85fd319b33fcbc82dd9de
9	10	\\xbc4f5fa06833cbeebac3ca520ba578b167752bd24d613d2ba1245ea138e269d3
10	11	\\xf4469029ac51d399761d76271bcb4ff645a196468a78249773838522dfc646c5
11	12	\\xad764a16073aa5113a51166b17686613c0e81f971eca1c0dbc14ebc53d808a83
12	13	\\x9d30675dcac4d1691677fa9eb2fce8782a7eb3267ace42f13a0451e8e6f35014
13	14	\\x9be0263655754228bdc01074a5aaa7314f3f4d5f80ba158954521358b4e86152
14	15	\\xa6a5f29c2896a07e88ed08f1287a56d6f434cf8bac40451c2043115b6b178017
15	16	\\x0afc6d16b08090af1060f0c597e742971902b749a5fe154b5db8d905f03f60f0
16	17	\\x3c6bdca004330798a2b8705d5431f1f4dbb414f40139e13ce5d6d8a5fbe7e9a2
17	18	\\xca67576a980db752e927a12aecffd4f8fddb9153bce207dae035d190b3ef5332
18	19	\\xc9bfcf2345111d307fe2f5e636c303d4867b9044824592500f84a25e088705d1
19	20	\\x5d96f78567f2dea3249b60732f1543533db6493ae92d535f48f38f6bbdb7ab25
20	21	\\xc0564cb54bb08efb3b05d39c8d0933711e88dc26554cd4964f8b6ad1a2bacde6
21	22	\\x89c718277ed1334ac0e4574e9d171b77a9e576c4bddc0129e9f178a98e8b583c
22	23	\\xe2d1154f5a1493a3f8cacf76da0bd92d3d22b3209eb60e2a3369dfd8c27c6ddc
23	24	\\xc55c4febdcefb0774f5b30d75f2d8f93f7bfbc7ab4cb9c413fe6599b865dd268
24	25	\\x99a0e11338abd192cb0c9ae51e5b3ca8c2908a69e0e5a37cbf6db4c8a7fbece3
25	26	\\x2083434d8d07f24e04e53b365cd31b50eb6f1bf140c8735763ebbb2c3896e158
26	27	\\x55f4628a6b86dcfbb03724b47cee9203502ea41c0a9961db50369ed8b4df504b
27	28	\\x697e0e7165ca72787343273806c66c57ec394fb947bd8bb4b0060065889edd2f
28	29	\\xbf830db8a822ccd2494751018563cbc9ca474d1210f06bdf318edbf0aea49723
29	30	\\xcbd43a033fc001659017b5e91deeff4f5bcc391aa41b6f4f1bed850ebddc4734
30	31	\\x6c0ce9e56b887700619dc029626311275dbfb243e6035f376062f6face1f33dd
31	32	\\x60d8acdd7d3808d8668b9b56bb431fdbaa44ed53b7efd4e6bf17a577fbd84df3
32	33	\\xd6a9b33f4d2cbe2c600c740913b99b3500e7be6c45938844080ea743d7b85d53
33	34	\\x5d28f5e246848a5728971705594303e2edff2275db4c378caaf77d23ab5a8456
34	35	\\x210caa2178c3e07ac06f780d8dc91c3b51531d707d2c310d7040cc54d7aea254
35	36	\\xcd2ee78dbc3238983884fd942cc3ab7503c3aca5c6016598dc3d1a73c86670ae
36	37	\\x171314d0a8ee664ffe4facd5fe5f60ffeecb2e4412ec8af5f0d992f13511788a
37	38	\\x86de088b0a7ce4067b159c6591967533fae963645f136275d16f5a60bd44a85f
38	39	\\xddf9ae334048b4fec47f080b6242fb9c8666c92cca91bd717397def8dfa14cfc
39	40	\\xb8dc2aed14907cb889cd55fbef13fbda13acdc6ca971ffa8edb802d23648e7b8
40	41	\\xe3f8064eb3370110b60e51a6f4b296f9ff7bd488fb23fa38f6a833cde6f4768e
41	42	\\x921dc080bb944dc4cbd81f962c4a2ad81ecf2788e35843f0d82f44e69f2bac22
42	43	\\xf7262049923ff895f5cc0677107b70facdef16161f4a93753406cc4c13108f8e
43	44	\\xdce3dbe7d4e06bbd45adff269f571c8735f0ce0b79a5c9bbc7500cabd8ff59dc
44	45	\\x66645f9539ad0ec19374cd38dcbfa0ede70b16a5a51d6fef744e762b509198a9
45	46	\\xad606436f94ec2a276ca991ab61b29f91a8e95a9700f5dc17d71b5a22885647b
46	47	\\x21df924ee57590b04d1a85d652022b16c5796a74f5bfb26265cbd4947f2bbd93
47	48	\\x1f37014781a5184790126f77159a3972acf3a73e6270c12706d9da62fa0f920c
48	49	\\xd87790ca5ea77c0491c5e1367e50d1b3b4f03c08126f039ba01f45495c4c5c80
49	50	\\x965609d61c86a01f0946265ac837af0385273895b4eef4d9033a8fb35cb7768d
50	51	\\xfdc2a177ccdb542b2b3ca27f2b15949a7c04025615d21c6b8071a86f7c7d0d2f
51	52	\\xb49271484ab351fd791a67459a8a16cb1a3752dffe01525c803a3ea8e9880c0f
52	53	\\x6fef77fe7692c6a67fa093e15534039ae7f010b3b9aa426ccc6f005ddf21cbf9
53	54	\\x025fc0cdc2f79c7c8ea4abc735f4bc139e290915af543e0135eae6e1c1b671dd
54	55	\\x20dcba3e39434f405bf313fede5a36ff83de3d47237585efabf46ea325165be8
55	56	\\xf161c8f098d39b4bc38b2ad1a34e1e70aa4fadbc9c0343681bb67009649fe0db
56	57	\\x9223931cd0b6aea42de9bc0eeb49f8a13457a1fb26a8d3ad633181769c29d529
57	58	\\xd54ce5d7ba231ccd7176cc75dfa62f5a9705d1253d153c99a623cade186d1c0e
58	59	\\x74695da79aab570a11a5418dbfac7d692917f7181e8e8d5bfdc7519037b34167
59	60	\\x3ccc9b8203745ed1193335358a46fce3f08ac96631172761798c85bfb643a054
60	61	\\x73f247b6a974ae9a59fa1e2cd4eabecb9256476546d3c1c34b8ac6edf6f98b5c
61	62	\\x460cc061c0a4f2dc2687d276a9ea0632a1cb7a1d8cb7e7c58ec9892d988d684a
62	63	\\x0de7c76bf5b6319caa212d7846dd06bca7479d883c74cb56ef920c6186805996
63	64	\\x972d231c42fb18354fbab24724d2d33cafe47d0044569f7b5054005d9851737c
64	65	\\x3d6ac493932096a359cb6b094faa04ccae71d1e2388446d1bee37c31114dfebe
65	66	\\xffff05d49df9f1db3fbab6c651b09454644f8ba929790b4caf94066661578876
66	67	\\xf0e87bb00d7724590fe7f2bcb9703f86767401ebeba59b2b367742f16904131c
67	68	\\x059fde7d89fe985f8ab44c396b5ea47a86a82393dd76b3ca439f745ce62e97b7
68	69	\\xe3412ce58c8198a6a3446cbfb9b9dd7fd4066daa1226a8d709cc095ec1debbee
69	70	\\x73bf83e92b252e9993356137853eb8e9f82ff1fd1480ca57456a1ac322621f2f
70	71	\\x262f88a1691af47c18d19ef68ac9d52449df2d5110f519d9c893e0f5d73e1b3a
71	72	\\xee1707c416dba4dbf8f6f1612644bd8992039751281af495e5423a963e612ab2
72	73	\\xe2c0671589893f911ec6b5fb947418596cbd8c356d7bad896238bfae9e791a69
73	74	\\xd18b6e0744e5d0b879032e38612d6cec7de69a9f57acfa731f611c3784f7c03f
74	75	\\xc1c82d309e5108907139645154eb374429b787d927b820fa3923f89798022688
75	76	\\x6ee21212ce197103016af34dc16902e2dfddbf99625b50e6dbd0e7b0984c6aaf
76	77	\\xd6f51fc8ad751f3f32da13c00cf02bd5f148dd0d25e2a445f284d31ff9980b48
77	78	\\x2ee8a32614a008831a073a8cf764772a0df95e35e1c15011f6e6c596e049565f
78	79	\\x0244fbd607dc5e291372e7d241b474a5aa4eaeae9281da5f71fa1600c5247028
79	80	\\x2b173fd147dfc797070a8020788b17c6bf03cc9b72ca3383227c668e3c55eaaa
80	81	\\xbe84524229a664b87e7ee83b2a34de791f379718630536889628ee5a68d59a27
81	82	\\xd73701177125ca71cd98d2f5f800c751650caceda6f0ab8009eb0501bd4b7e40
82	83	\\xbedea1f3ab53e8f215d74ef75b2d2d621892646f7fb6a65a458868c3b4be8c00
83	84	\\xc2521dc431505fb6543a22dffe680a3d1c18a7c6846bc5e17192f75275875197
84	85	\\x89946207eeaffc0b099390e1b6d40bd490bbfd7e339161792992b71565ea730b
85	86	\\x0f0896717d205f5ddf5f4585b536f96b99f011d6795d74b684cc313aafeaba61
86	87	\\xf53726d306568872810bc1cea2f295d0e8fa6cbc652fa34be896e9878d210c66
87	88	\\xfe27eccd18785c3db5588d057619c402fe7f93a385a5f12271b42ce64b700ad6
88	89	\\xa8d71523ba461df23fe4d6d3db80304ed8568fb2b0dce46dc3198f4151ec61b5
89	90	\\x000345f3793160a83b21ac69fb6c04c33df0bea0863fa88ad97d1f59f92a4e33
90	91	\\x097489ab35ce0dccbb1dfd47e3ed7c225b45bc4a5080f51e15886f8817f5bfa9
91	92	\\x9e3029aab606bc0d4466f63a2fc3d0ca66444968bd18db443972b812a8587e1b
92	93	\\xa39b4f8b01678494ff5749f6f6758606828fca645d99401a62bc2ba3f96ab83f
93	94	\\xa903ee11bcb86e424ee79e7d3cc92d88c623dad430ef9340c97d484922af974b
94	95	\\x1a0beca5d20f23d83c73c465f0c8b2c138180ccba89c2acb1465c0c76fee2bf5
95	96	\\x57fc1be08b794ebb54a116bb167eb5b7b67a54cc9c00d13326bf643d0dc2b5f8
96	97	\\x1eff5e3b9d734d5d69bd420319d961bdfa27c9158897f6aa034a3ec5eca1d102
97	98	\\xaac578174c702ba0b8583ec77ef22cd0f72d4c8ba8fb055a9c2cab5ae58ec074
98	99	\\xa3cedbbfa7929dabc951b4378b7a4ef7ae9eafef027b07bb7cb2efabb1ba1fbf
99	100	\\x512be673a1a79fe9c0b36969586932fd869d8c8487c94d9033f74c33b5b1ef20
100	101	\\xd763d1e961364c6544d5f942b8e43c148cebf1ba28cf0709ba38ca1577b2e3ab
101	102	\\x634b478c677d51802a992a2a8ad60a3e43aa8987128e11a8a33505222719c727
102	103	\\x1edf5427dd0e197d02b88e4cf4d469457cc92937c008361a089e00f1f7193ea6
103	104	\\x3e61d0b665e84656fc025660ccf2411eef3f31076539f626aeb99c083f9c20b3
104	105	\\xdafee6e2f984e58cc99d0da55bc9b0c1f6545231538d0ffe4c024bc1411291e5
105	106	\\x0151d3b05853ef6d8899dfe0d8ffd8444856d141d80e4c020ae2ac2982f830f4
106	107	\\x1062ceb37b2eb47ade9efe60e7884aa1d998f1d13c5d115adacdd7f4a855df21
107	108	\\x4f3f77af1697e00a4572f9d3ce0543ef4a486c6521f2fa96b7a29d1f6e664017
108	109	\\x115bc613f5e631f3246daab9602191a8354b275aac8a29fb4a415edeafc01b34
109	110	\\x005f664ff169858c35842980d692fe311415decfcf97d6b64902ec5e81721376
110	111	\\x970ba59c35aa41c10b071f919cea83eecf28b6e050d34369a9e7f8a7ecc576ba
111	112	\\x5fe7982a0cc7515a300f16b5b342676813a39bbe08b1cef92b048df3957404fe
112	113	\\x692750c16b1b4aef67cb2e6d184ad39a1430d62e6b883623f6e2743349442225
113	114	\\xcd7a3a4c1e7a4f8433c485816ed0f22ee4afb2e754af22fb87d97928ae07ec63
114	115	\\x45e232cf7b9f492297a7be2eca8f747eb1d1ba2d41b3539627c52c6db14d39b6
115	116	\\x44494a4c0edd920de2a9184ecc0b8450d85ef82117ee2492b0a1cbb61cd8774c
116	117	\\x92ea3f358707eb24b1b216397827570f42b8186a7ebf7fba4588ffdb104fac66
117	118	\\x560ed547d6632946dba6a445a45f83e186363220dfd77c0a826c5daebc924abe
118	119	\\x163d726fefd12059c043d57b5af6b730e1491f9d738020a6535f0ab5f8a5356a
119	120	\\x358f24d7e2ef32a203db6d5514f1bd14e19edfcf86a9cb96f7db902671d526c3
120	121	\\x1dca6b8b8537caefd9dfe2e8ee4e4bf7de7666fd724f2254925ead73d5bafc24
121	122	\\xf85b490914776fbd7dfa1829f1dd36969333d95aee5105577d20f22e129e3cbf
122	123	\\xd8cc51200ee1fbcd8019d33b4f94040a7dd7e2910a5205018c9400c3afd89885
123	124	\\x528bf0321a281914a19af12244462c7658552689236cc0ffea359922837373e2
124	125	\\xd66324dc5665aec8af099dde79adc3dc2e58f1b4166dcf298367445701e48c89
125	126	\\xc9f1e8c3007d76695310992fa359fd080389c203eec4cc95a1200bec252d1e6f
126	127	\\x76ef32ed99f82f749f1757ec93ce3000fbd7edec7d37c3f1acc8cffec3849ad5
127	128	\\xd82bd0d024776f9e06b543982ea1634231e5806252719ef341a781e928f447a4
128	129	\\x4079f653e99127670ff3788cd97fcd31d4dad6942ae0e4c755e2aaae9cf01856
129	130	\\x56af3f9fddca2d36cde3d78413635a722d6e6163bd141e4b7620f764db3f99d1
130	131	\\x2c4d13925fc95ac616b64ff626c07db4e353f1e346d851142843f5c6e992be69
131	132	\\x2b6a923375101bd6e173aa31a34964b8b37a09f1a58a46ddfcd3b9db91f84bc8
132	133	\\x78c484d0580624a542db849dce18045aa83762f750881715c113cff9c5f3cce2
133	134	\\x1a648af4ae3f60807cacb42b754a88601c88068c5c011cf6a3afeb6db6be8b61
134	135	\\xf5eb0750738d0ca941d8c9632077c8c0749ffa5ce8a880506e5741ef23652afa
135	136	\\x554050e2664626feaa61137709711aa15946820bd7cdbbc4d7128584e61ac152
136	137	\\xf92836110c0556fa64fd3271af123f6bb4818e9bae5a320cf7df8e5f2e24e126
137	138	\\x812bcbad842aeb4415efccd5ef45ecc9ec4ac82ab53ae325966069c496293665
138	139	\\xfda5669945364267f6585586b79a6cd80d74fef582d0bae785a43c10ba81a3af
139	140	\\x69673e4f08a1c4d41842c978414ca6220c5ae64032c87225422e46ec805466a1
140	141	\\x2e7c798baba3a8b70ceae32ed676a96522848b275201f7802f400386b04a96d2
141	142	\\x514c2b5e16a8c0c116fa74f20dddb9c8c533f29c37b58406f778ec30875b408c
142	143	\\xee61271b33d2b3ba6af2619575da10a26ccc7e6088f7887967800cb43e5be4f1
143	144	\\x4d924169f0920cfc95c32d3bcbe03c6a8f0befea143abe60a053e8eee83a06dd
144	145	\\x2e0e6757f16056c4dcd094b7bdb3b9062cde178984797e38af5452d84262ac99
145	146	\\x4adfeb0501574d41bf3f872d52fd6988461224bf15c09a4f2333230304bdf2f0
146	147	\\x84c346d9eb13221ec1744565e9b1ce153082b8564573cf2841ae286cc8ed7b05
147	148	\\x26f7cd997a981e842f45934fb699be844ec58aefeb6efbc6226ecdd67cb20cca
148	149	\\x7df4f0a88deeb83042616838f2a6f33d8671f1c7139c991cbdf1858d260e888b
149	150	\\x5aeafc57c58f79204b707388027c8a3d1547aa1d206b22495906cd4c3c115b92
150	151	\\x5f3b15524fda46e9cb308ca4957b623d5f2da69035786d46386c1d8febebb116
151	152	\\xa68b8288366f7ac14087b499b27caccff142f346f4f7343d2e129ea1aa064e03
152	153	\\xc20507f18cdc1c5f2fcc26f959ae836e3c7168cf21b524c7674d1fee4abafe3f
153	154	\\x88aa08fc194af346dce26aecc5ff4889d88d881cac62aab9883a020f2cb036a9
154	155	\\x05f68d3c5b78cdaa41fefa8acf6dd0757e21ea27abab4ecd7980d10517300945
155	156	\\x51ae6b5b5711706f0d49779ab0ab5a8543e00d66a449ab63726bd5e0bb14f626
156	157	\\xc45bc18eb0d0a76b578d81e93f09e84f0f03409d0132247be32f742cc79642cc
157	158	\\xfc5ba21716a4a532ccd911913881f53fb02ff48c932d036d44f6acef09c93e0e
158	159	\\x87e2997a112c5c4684a4f4979c97f23830c98468054d42839148b707f886e81c
159	160	\\x98725c0fae96e3b42160baa92a369c0965d1e6999810de55207fd401a1790144
160	161	\\x2ebe18ac32b12222acf4fe7ca8e15cc034d4d76334016ecb5113b30731d99e30
161	162	\\x7e06ceef84fa5d3e550070960594e44533859680e6d93d0d2e814e2e377595ca
162	163	\\xc4b59badd1a148b9013be483c9cdc67c548c108785478e19f68bdc3360012c6f
163	164	\\x75509aca0b61131e9474c3103b2d87e7cd7b0a9f987c6f73bb689f4f11958b97
164	165	\\xa153d2ecad6c7e489206d14b155f4f241c8b7c5c046459a64942376cb1f3866d
165	166	\\xc39395d9929c6d7bb90037948b6aeaf0f45512090d54c79912173fb4009af1d1
166	167	\\x67a3001fbe46927a1c44914341812195bf387ab9ee9c0b074885c335b5cbc0e3
167	168	\\x30f1255ae4cb8e816497a50f1e1b58e15646c8adced603fbe5caa258d75e8e15
168	169	\\x5219555a771eaa4d0a29f1966c8ceec928a8b18bf2d20019951b095257cb44b4
169	170	\\x24abbd3dd41b16f7968cc8cc23e5a10e590bfb89502faf2d0b76cf6d6509117b
170	171	\\x9e80e2a12fdda751f1c99227a7bc7665dab00cd04c825d691cfcceec2bb495e5
171	172	\\xfa17428cf5de7a56b097299e5c3e1506c3c00ba58b1def41ed5c22b285846078
172	173	\\x5392f9244f0b100b4e37fd927d486e516910f7e32e01038c7248bd4158183898
173	174	\\x6ed913e61f9d8e74bd90cbca9f2349667dfe85a4788565e05ac28a2f28c879d4
174	175	\\x0fd3acc0ad34f3f72b0febf9dae029ae4b26fa8a96a61393a2efc04c4bb312e2
175	176	\\x1c3142aaeed5333569906f8eb7d228f8b372602d695f420330ae78e64144bbe4
176	177	\\x57aa58f87fec7582cd06e0da39b057578f26beb343cab64e4f965b18f33df9d8
177	178	\\xa4f2a2861102ad40a36ef04f96fefbb70442678397dee77183f72f9dd2132e1c
178	179	\\x4a7208ee9b394cd6155944e2ce0182c7210c74b1192f2d9baeeee3563a5ccab8
179	180	\\xc38deba2595f37516f7b4cb1eccea5c366cc7216a047254529acdbabce1a1ec2
180	181	\\x95521a4f4e76a624c4ce15c06d8c75b952bab480d115212aacb723da104c9921
181	182	\\xa824512f6e3590631bb171a1aacddfe8318452bf4d7dea4e0b683872a1acd7a7
182	183	\\xb41432161b1d73e611315d636b17f068bd4351f76e9959406c7bd9093e6cd9b3
183	184	\\x325f6ed93de12a731b9d923be371401b6d476363f2aa863f3fec633e29890be4
184	185	\\xb64de4b3b341e4ee7441c3f8fb6fc40a64195e6acaf59aacaad8ca13d72b3be1
185	186	\\x7ba2d94022a75c690059999f55a7c48e42d2194997851146db09d6303cb25582
186	187	\\x3cdd1920e4fcd449d5476c4df2beb6b447e10305a239c39baf61567ccd0652c5
187	188	\\x7e5449866cd19968836b09a9714dc0e699d600f244430a05b81d4bd6a04f5d21
188	189	\\x92388dfe6a4f11f4ab52c17cc16da8d8b76c75170c1982a75a533410122fb86f
189	190	\\xab58f7b2dfff535f22debdb2e047ccc3c108c5248df55ec589d38ba20a4739e3
190	191	\\xd8661064a42d265f13f71c298454489d81aa6fa7c8453c6080026c3b82f34cfa
191	192	\\x5c8e330f6758b7bc2be657d6ed1fd4d88f77a2ebb1a1a71d2680a60aa97a1d74
192	193	\\xc0bb98711c8596933ec1168cf2b35de13df5eb5656c18117e2f441bc24c7695c
193	194	\\x0d3ee88afd5e83e4fb4c9e2278815f62a945454f6a26112c242d8ad7be118c02
194	195	\\x6019650731aac8205ed77f93f1cb6c90701148d87c705be58366dca19b27eb54
195	196	\\x274788c01629efb75576e81ad2fa9ab19e63a57ecad1f3baa03b67fa28988364
196	197	\\xfe0d7ad6fdbc3f8ebe75b3f68dc91009f9614b866223144de067103b328c570c
197	198	\\x943cee6ee8684f67a38061f64d5853bd2081a985b95ede474185abf08299f73f
198	199	\\x051e3b853ba145f804a421b55d0b7814d54166f75fe4b542eed857d4c7390050
199	200	\\x843078ecc8119d8d33da0b551834ba72edb13579cd812ff8c49a9bc5c2983d2d
200	201	\\x8fcd3f06467e1cb43292fbda32038e0d8a0d99da74e0c3a4cbe6f18869836973
201	202	\\x7fcfcb406859939af453e51842c559c346a98351a5617b28c9a617f03753415a
202	203	\\xae454f0bf5fdc256c14dd5891523b9092dab18202e8a3abd9e94117ee9d7ccfd
203	204	\\x663ff88fc265f1af99f3bfcee4066949147acd52f337e6a59852acc515100ccb
204	205	\\x7f5c206f0f6a2c0231aa4856fb290575129b57c67513ae7fe246efcd9dd69058
205	206	\\x060acf499a27cb0497139ace28101b231b13ba2b7e2bbf9c4372e75487a931bf
206	207	\\x0ac11c9df6779256a1e74ad0f6e542fce878952a282c8b29cea596b4a45b50f9
207	208	\\xa906fb79ef61f74bcb8bf4e0b2138130478566cdbab35170a2bd31fea2bc32c0
208	209	\\xc6dabdbd051cd83c04522f37c205f52006b583440e4a04868f358a5e073cac8a
209	210	\\xd4acbc4d6eb3eeca0ea5466f9f2d269ad457a7f48c46fd7c5c8cd1a62afe430f
210	211	\\x002758c82cb686b3460ecd7044d157d2dffcdccd499dcd39414828789229d812
211	212	\\xc5675f91fd17fe46c56b91c3e8968ebe2cd377213b832d96cad35c595629a313
212	213	\\xfcffe979ef6ff71316b1b9a99792a4daceb12d3e75ee6cb8f03abb7b90530ca8
213	214	\\x136e85cbf60277a5d35d8d4ba0bb29bb0fd740933ed112b8e87abbb5d77d1087
214	215	\\x6e15d7abc1b81e6bf40ff9a243cc676b4061ef076162b957577f789922db2f32
215	216	\\xdd2fb02abe3f88191d73ac75c02cf2425fc002d0829d64f6e58fddda248b8a77
216	217	\\x0c351d9a39c6e8060f7e23b312b8682b925b41abe0fd32458df584f50430cc36
217	218	\\x1884fede89fe86492dd22c816624bbc3191f127d9778f25238fffb8c2a03aef1
218	219	\\xc42816dcaf2636f7bf715a033abe5be944112287af930801166ec077bbaf892d
219	220	\\xd96d3af0bc1a5dea16118a02b84160dec3873eb6c266b564bcf89c515a77966b
220	221	\\xfc4625e79d31c9866de65fda11c9179275da77b6c613fbf5c63ea209be6c2dcb
221	222	\\x814e7749dc58d77f0c15d2c223c22f54d87690659e1af92815f4a162812fac73
222	223	\\x3081ba5cc04d769bdaa78d9e0b9b4dc9f5421201bae005696dfeb07a7d5c2d11
223	224	\\x9e02aa0c33ca57da1e15d47b886b85eac6310b22d70faf8488065b1a953e45ed
224	225	\\x1f8f2679dd4be6d353e73e9d446ef858a72f7a33879199e1cb3f06b47848169a
225	226	\\x1360c2efd05b581a31fe3d520d869d70ef558594d50feb574bb4cab583a13f8e
226	227	\\xd515e93b28f3b4ccc17f956ce1615a5f3b6533d8ec341d2969efb10e1878006d
227	228	\\xe34ede028ea972073e8ffea9fee99d751f26ef5dee56bcf094246f44e094b3e2
228	229	\\xf0f4a114c930aad9a4b3d6d047cd55dad191fea2a55bbeaef94301aebdb5a0f6
229	230	\\x8b5668c476184b778369532883bf9107acf8d7757c4b44a0a90843dbe0ebdcd6
230	231	\\xecc644b3330b87c0f5d72c222c73ce1409964b05233a4514cc86760fb6d71bdb
231	232	\\xe645abbc64031eefd8d86b7dafc5789908e0fdb3845f09f8939ab2eb64e1692d
232	233	\\x470b195c429e9d7312b9913cc67b89e67b7031807521d8e2a2e08b95387384a6
233	234	\\x90ef51ee445ccd20b77aac7c712a42cdaff5f973c3492d80e7ac2b2a2d6c931a
234	235	\\xe6f4d6efa24151c8581472ad400ead6f6b2325e5b86b59be42843bf617ee8519
235	236	\\x505f7f1cd55e395c8bc721cec468291859ffa07390a9e94658222b2c0e97bb06
236	237	\\x2a9dea0efa517c200e46dc8b67dcb25a5f11373438070f21c049b9736f6590cb
237	238	\\xc92ec12a0669d4da64feb8eb6e249e8250f1944282918f367f104a2f5615856a
238	239	\\xc128b4db738316926a84fb49c1cb37e34542c2c3c090533c2f7e969a07c3130d
239	240	\\x5a8cb529cf9ae8656199461d799495491c75410d55914faad50fb2f6246a74b5
240	241	\\x764fac5596c3bc39815ccc9ee4d4ceb266b7b0cb15c042773f92d0d8757410a6
241	242	\\xddb51867c978d8db43d10dc449b8a15183ecd7a520ead803a826c5e58491dc5f
242	243	\\x119fc1b66fa203e1af1d6c8402109c98ff01db1d3762b1ec7c753007e5f30f4c
243	244	\\xd8882495b8acbac2f3a05bd02df230f5b6140f44bee09f7603520bb4b49d6269
244	245	\\xfaf89c9612b4551594f383bf60c4e9b094c3b84cfc97a937f0522830ea33c0a7
245	246	\\x09785a4d2be4d81b9ab38e3f8114cb4d7be51a9c74f8db6e836e2a4290e915e1
246	247	\\xd5018347da387782873a9a695f674741d30a2b733c7c2d6015682404c55aeb3a
247	248	\\x7b253f3d707acd7277499b8839b24451a3cc3184aaf451b44654bcf3dca8df53
248	249	\\x6ff698651705ef0b077dcbaf9a513d0956be03d8e40ce3cc96712883d4058acd
249	250	\\xb880b54c325cd3acb906feef13a232a1d6346a991f08e2ce4b1e0caec87d640c
250	251	\\x5d98b0d5fe7f0707bb63441c8d51e092abe1d49e64c2337923d7a8c2d38b2746
251	252	\\x0df1422da0646a636cce508827a79707cb87573bdf4b835852453f0b0e813209
252	253	\\xc238dec801ad20fee58a4fd35256545450ea0b28808972543f9dc9e39c864f63
253	254	\\x02a71eadf75934475ed31d1cdcf751d9cbe09d0ccfd2e6f65705659822485ce4
254	255	\\xbef4d9e3e0e1491a463f8a12df1aff1aa93e9ab8ac2ba79fd9d4bbf8d616a4c3
255	256	\\xa633a0750382431b2f7650dd267846773696f3ed3a9f9d71a3c9e86b1d021bfe
256	257	\\x94a53c1cce44c7c577478fc7648d79d0826299d73420302c2062904774e5f06d
257	258	\\x6d6f035c13f79ff34cf0304f5b641a2259f9c1cbd11813b3e6edceb2776c3c16
258	259	\\x827bd3a1551f98da6ef3f6332920ad6c2550b9adb19faaa4a06d0a253ad913c3
259	260	\\x437073fb9ce3237858a80c8430a360caf799ee8762812afabb6bcf786aaa597f
260	261	\\x968d68d1caa7a2b1221f884f20add0d6107ef7ec710e8ec31ec29c0295467807
261	262	\\x925c0f94d139c209a588b0da50ff682a9e8311a1549efdc0b2f9c944ee12fb75
262	263	\\xd5f005372c9a52fa1c710fa8c7ca5f2749482f7f636f9b5f5eb365365343e20c
263	264	\\x61d3d554d9ad3cad911100c3efd576ea503c1f3ef00b0a2476f2d50f017d91f6
264	265	\\x231753cb08bc8a2a7dd3b8131bccaf165ccf102b3e5b7479ec27043bb1d005ac
265	266	\\x77481c13983e4d963b78dcf424bdc70d8aab87274b3925a43f3bc5d275494a3d
266	267	\\xf051f316864ad2d4357a745b01279a15c804bccb01cb70bff74b65724529b0e3
267	268	\\x9b06d73b8956331a8f48823870bcf230e6283e573d733448192b1a7848ce7a50
268	269	\\xf08028fa737b979cb4b4c1114f251a697403bf84496f1c211e3aae8986d864b3
269	270	\\xe6abdc535a17b56d991805dc8f800c886ea378a5098dc6671c0e87ea2bd0966d
270	271	\\xb4881dffe92fbff812db4b5b3fba07406c4b28d3e22b7b53fef28958d0d1b780
271	272	\\x2f06ae02d1737c13e7235bd14070d4106a9d3feb309d6de96fc51780b3edb17b
272	273	\\x5f1b94056282edee3c74284db432a0d89a5029ddfc2db55a9546f77223111876
273	274	\\x54d77aea78f58da8a3211616509ba3b9010a149407717197b44e4b928d865aaa
274	275	\\x8b6a63b522816c5f85677c7fcac249bb1f2d200a8fd08ce5496aae4997b9f3e5
275	276	\\xca67a24cee856aedc3f107e69ae5d292e39359d5dbd9fc38a9d620651a9b70fd
276	277	\\x7bd757275de303cb3a963bad36f30909dec5079b6a79c7bd90c69be19f85e822
277	278	\\x1657fbce792971740224da41891f5ccfe22d143116a88d573c0f37667ec65c8e
278	279	\\xcfa389c896d78951c301182d18e746a6eaaded36c88cbb2684eeaec908b0252d
279	280	\\x57b6f13c041ae53e1cf95cfecc27572127717e8e55dc515c5491a2b4bfe7a1a1
280	281	\\xf863dad1024271f5b1c9d48e81ceb5e8160287dd3df8636fbbbdf81a42c9988d
281	282	\\xd75140cf4634fa1281d5e4f99ba2cb3546c2f1ad4f3c28907d171be1c6fd2dff
282	283	\\x9ea3ec58f34e5755f6b2e15ce8158371c2bbbd42f60b2959c95b4d7cb0e23144
283	284	\\x80553e5d3bea48bbe7c6ff9ed25d77fe965496e801a052a4695ec71b48cfa578
284	285	\\xd630c7c703f4e2aa2d19b31551365b39e9bb1b54c1241914d283eb29f9bcd8bc
285	286	\\x5f0a70d6441879866925954ff0d976a35275721cbab5793d2c160205d87a4386
286	287	\\x92e8d9c5ea90086cc0a363f0ffdbcb5f774618c479755ac432bda291edeeb402
287	288	\\x0c1f9d1e28e755db2f2e7fa8a4739578f3f701d74785b59ee0d3df6abba6b19e
288	289	\\x97630a64833f7a861936177c2cdc03f17c7a5c7f395d88f3c6d9c510020742a3
289	290	\\x3a189d5468418507a4f3af818c951d7ac7bcc45a5beac9aa276c46102243fdb5
290	291	\\x59d4e1994bef8b1e22dd834be86adc1531355a94b641b23e45aca41ffa7dbf0e
291	292	\\xe5ebc09c2851d31a83abd043c69318ea8c14c461c8168e8bf3a9d3245c3009d6
292	293	\\x7f4b9b1552a5c704295b34ecdd0f14a30e960747dd242c322a3b1f732efa9f51
293	294	\\x138f1bb685b7b3c58d777a4864027d8c925ec17e5def4d9626575cace1502ecc
294	295	\\x73a7ab3e205bf275951fd81a9c6197fff1eda47fa081dc3c14c24668e42579c4
295	296	\\x2f750b75e3bce284597e090693737cd12e2fb3b53240c997774d4134f876e7aa
296	297	\\xad42da83447586fbdf161084783f61b8a9b42681d79d364e8153040c9ab9ead4
297	298	\\x3a04cdcc11c9f6d160c344b174b8d8d443b03abda6d63356a6e0e28e4c3633e7
298	299	\\x0a3b72b4806c23694c00027723fb4c0feabd1f1205708360c3331a19349630de
299	300	\\xf08f12a20bd057ab5c45a01463b753c3732bbb8ee0b79209e961f940826fb4d5
300	301	\\xd20a7376b3336b01f739bd374dec536f80fbb37d77bc251771e58edc9e10d8c6
301	302	\\x60416d576c950b1b444d939a54f3846db0aa452cedc62080b664dba736107d59
302	303	\\x05f9dc043b2552735e4a6860b1a44271f7d89e2b347d4a98e0e56bf8250c4857
303	304	\\x5f8cd8d89080f118a5dcf8bc22dadb2d1554fe2538083e2dd5f99d6ae7be682c
304	305	\\x7f02adeeb53810a43154622076f8501990631fcf729e5c4d57151296b0b23029
305	306	\\x422e3edc1abe761a5be1e00ac1c5c39657571a392728aea59314511326edcaa5
306	307	\\x79206192938e3ffdbdfd0fd9a2412d65abb9632b818e52e4f68dd11d58f7a2c1
307	308	\\x17470b901a28d146e3a2f508bd65795a635e90c0eba19fe99b44dbdfdc2f412b
308	309	\\x0dd79ced57dad16cc7b28c21a3870bca248170f7d1c80637fadf771c33c25404
309	310	\\x1ba5570f6c2e81b1e8ca786362749991951560aa866783947d7af89c59ed2677
310	311	\\x93dfab7f6d51ba01b3aaaa4908d715ecf2817d0019a8db80d3a5d2284bc28d50
311	312	\\x531b27e0721dd8ba3fd75b50a62d1eaf92c9e3090df17c60ca52e96efdb4bb32
312	313	\\xff2e01278c354cf66a5124bd71e574aa23c4906ec84f5021049d6740b2af8e1c
313	314	\\xd86c2a6c9ab15ac7e2e3f52afe1182c57a636623ebc5e8d38dcf0998dbac117d
314	315	\\x45382ca68ae5851edd1c7861fc5b2ebb089db12d8b4c22e2b73db203a9773a61
315	316	\\x6b9320c2687992ae96a89c104d1364a444bbf74f79bd03bc229019b6978e2195
316	317	\\x2a979781fda26a94757baf03f0cf6c070982bcd4df8ab37fa9bf8029d308a4d6
317	318	\\xcba7a03580b4ae32598e62ee8922be98074a7d21236859f5c890e1ce440a5adb
318	319	\\x879e5b8a6cc3ca11ac2b94f243ad8ed3543b954abe84f37a847be2dbd73ef561
319	320	\\xf3740c8ef5a99081aafde7565c716e7c31bef332c7a58b8993c447ef7a622072
320	321	\\x746112fb15785972e495adc016590e08d50015d1a6567d01d86fd7ff2b970de2
321	322	\\x967e595b4f4a133effab6b1be39f21381756fda86c59b4f8b0f7156806e5023a
322	323	\\xd870ec4db6f677e741867fc47def690187a137c0b826899121cd66fec15614a5
323	324	\\x802ac942f903bc3108f662c5fc0069cd31ec404a3ff143fc8fc38f407c932aa4
324	325	\\x18f899ea0f399393f127b0a3c56743cc9751a9326232f045de1855a51d39d4fb
325	326	\\xbcada2e2694f346bda6ab67168bdb81abc02052dc9287b101afba05b799a1cba
326	327	\\xcdb7a4547c9bec698e1fcb0d5cf2dc222a666bc3ebe8a3563bc375ad82081a77
327	328	\\x15a26e76d0daea9d981c6858acaa6cbcc070bce6761204dac4dfcacd73df7d33
328	329	\\x529c9db05b13bbe6fa517539b19dab788d62761d019e1a7f5743252fb027bf36
329	330	\\x77062e1b24595fb08515d8ce1468041766b94fefd388aff46fa7efcefa010897
330	331	\\xa20b165b49ecdb95c556228f80b74e9735e00085e1c7d619fa7d0fd599413a50
331	332	\\x864ba776631bf6fea7514d4cdd4011b4ba8e405fe6cc09bd1d849f9a6102e84f
332	333	\\x7f1a8b2beb8fbdc28394a4bad22cbe69a1d40a009ae4cbbdf0e5581e42b57ef7
333	334	\\x912073c9093d1f8bf70c6469a4adeb1dfb55f4b28be172b09671fd5c7cb1f88e
334	335	\\x2ea1607f67ed6aab3202becea75224754dbbfbf1f95a8ba1bf073fe516f95060
335	336	\\xb15cd448c25bfce10ad4bde067eb90e69421142d6c840539258d4182552dd539
336	337	\\xa6d9ad9b3e2b2716efe1c1a5f842e434c7434235734af1728462f23df2f4b6c5
337	338	\\xbdaef8fe8b84be0a776c86c8cdae3f47e2818dae2f10b369b3bae1b397f8ce4c
338	339	\\x1b79155dd8e2a347733e581f71a1c16c23fb80cadc86a1f696c7b67d8976dcc2
339	340	\\xfbc5b082040089270296aa15221ac2a54272ca62d89b3a6215d36e0ba5a98cb2
340	341	\\xbae979cc6d353747fc99e72f65a433dd232fc635c14cc9cb01a3c7717b8fe5ac
341	342	\\x2d41c1a1c67b78f7c93bd045a78c0f2a09a601ab80dc1d14f78a4203f953a392
342	343	\\xb3a24e2245682ab7157ea95f665052a0362ac8e318ec187038ece55ec81481fb
343	344	\\x3473866fc96257773eab789455bc2a90b409dfb178ae5a6826e101af54c1c4a8
344	345	\\xab9aceedb25ad0b00e52f0d835f1677d7829585311aa1aa4ea1a0defe52f9857
345	346	\\x640c9ab7cf47ef7886162bb4e5c1e62aaa5f975a6b562c03e9c4080d06cf8942
346	347	\\x8a8bb64781d9aa8fe3bcb0db3150526c6b2c703a8a8057062a86e557681793d1
347	348	\\x1dbbefb512e11f4788611f7edd5a6f6ec712185048cec169753161a2f02a5baf
348	349	\\x05b71a6963f318532d8a9a09bedf383f7275ca100b4f2a65d0b93be519730e78
349	350	\\xd9506d17aee7da81446f7cb12db0691af6634b5eb72d6488fb5c24b8090282f6
350	351	\\x04751f56015e4e8dda58dae4c0fb3270eeed82ecba589699ba628cf1df6d5fb2
\.


COPY public.lineage (id, version, identity, timeline, halt, is_loss_proven, restored_at) FROM stdin;
database	2	\N	\N	\N	f	\N
\.


COPY public.nodes (id, hash) FROM stdin;
64	\\x7a2f5dbd7e56f3273ade2b42e606b42932619048b25d720be456dc83762cbf8b
192	\\x79e2d42c862a9323ed9a4a6d6626f7f6ea2d3e36b55f27d13f2b4b396cdef66b
128	\\x70d6e4edc2077739a9f4cb247f97fe154d64beec44421a302d6118e049c47b04
320	\\xef7aff742d5defe26e662cc16b836f939c401879e17d1417bdbc6a5b555b87a2
448	\\x629d389518058d173e2efb39ca85204afa5a1690fdecd42b49fb76be5cf2ffc9
384	\\xe5ae86539cf75962d87d2bd1a71e3ab30e7dfcc82b9643fc1c7d4b6d1b1d93b2
256	\\xfd1200a03ee3837079042b9c0568319aeaa5eb1e1aeb70dd96ebd4cb3fe5acb9
576	\\xf637ce1d5c38912bdad00317812a6c4a5a49feeb6d31377c07d23947d07f1d24
\.


COPY public.oidc_subjects (id, version, issuer, principal, groups_as_of) FROM stdin;
\.


COPY public.old_releases (id, version, shut_out_at) FROM stdin;
\.


COPY public.pauses (id, version, reason, agents, tools, created_by, created_at, lifted_by, lifted_at) FROM stdin;
pause_0663f9a9ffb448911928edde8d25c4f7	1	"It loops"	["runaway"]	\N	admin	2027-01-01 03:23:30.3778+00	\N	\N
\.


COPY public.policies (id, published_by, published_at, source) FROM stdin;
1	admin	2027-01-01 03:23:29.434894+00	"default: ask"
2	admin	2027-01-01 03:23:29.558217+00	"\\ndefault: ask\\nobserve: [trial]\\nfacts:\\n  ticket: {from: [get_ticket], match: {result.id: args.ticket}}\\nrules:\\n  - {name: tickets, tools: [get_ticket], effect: allow}\\n  - name: goodwill\\n    tools: [goodwill]\\n    when: facts.ticket != null\\n    effect: allow\\n    limit: {sum: args.amount, by: facts.ticket.result.id, max: facts.ticket.result.worth, per: 90d}\\n  - name: closures\\n    tools: [close_account]\\n    effect: ask\\n    stages: [{approvers: [requester]}, {approvers: [\\"user:{facts.ticket.result.owner}\\"]}]\\n  - {name: look-ups, tools: [get_order], effect: allow}\\n  - {name: no-drops, tools: [drop_table], effect: deny, reason: Ask the data team.}\\n  - {name: credits, tools: [credit], effect: allow, limit: {sum: args.amount, max: 100, per: 24h}}\\n  - {name: large-wires, tools: [wire], when: args.amount > 1000, effect: ask, approvers: [user:cy]}\\n  - {name: wires, tools: [wire], effect: ask, approvers: [group:finance], quorum: 2}\\n  - {name: emails, tools: [send_email], effect: ask, remember: 8h}\\n  - name: deploys\\n    tools: [deploy]\\n    effect: ask\\n    approvers: [user:ana]\\n    escalate: {after: 50ms, to: [user:cy]}\\n  - {name: refunds, tools: [issue_refund], effect: ask}\\ntools:\\n  close_account:\\n    title: \\"Close the account of ticket {args.ticket}\\"\\n    show: {Worth: facts.ticket.result.worth}\\n  get_order: {result_budget: 200}\\n  charge_card: {redact: [card.number]}\\n"
\.


COPY public.principal_revisions (id, revision) FROM stdin;
admin	1
ana.b	4
trial	8
dee	9
desk	10
site	11
fay	13
runaway	15
agent_framework	16
agno	17
ai_sdk	18
autogen	19
crewai	20
deepagents	21
google_adk	22
langchain	23
langchain_js	24
langgraph	25
llama_index	26
mastra	27
openai_agents	28
pydantic_ai	29
smolagents	30
smolagents_code	31
strands	32
claude_agent_sdk	33
ben	36
eve	37
shop	38
ana	39
cy	40
\.


COPY public.principals (id, version, name, roles, groups, email, folded_email, slack_user_id, disabled, created_at, agents, away_until, away_to) FROM stdin;
admin	1	admin	["admin"]	[]	\N	\N	\N	f	2027-01-01 03:23:28.863739+00	\N	\N	\N
ana.b	1	Ana.B	["approver"]	["finance"]	\N	\N	\N	f	2027-01-01 03:23:29.47875+00	\N	\N	\N
trial	1	trial	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:29.742008+00	\N	\N	\N
dee	2	dee	["approver"]	["finance"]	\N	\N	\N	t	2027-01-01 03:23:29.525348+00	\N	\N	\N
desk	1	desk	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:30.227185+00	\N	\N	\N
site	1	site	["frontend"]	[]	\N	\N	\N	f	2027-01-01 03:23:30.236377+00	\N	\N	\N
fay	1	fay	["approver"]	[]	\N	\N	\N	f	2027-01-01 03:23:30.255755+00	["desk"]	\N	\N
runaway	1	runaway	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:30.352482+00	\N	\N	\N
agent_framework	1	agent_framework	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:30.381759+00	\N	\N	\N
agno	1	agno	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:30.53365+00	\N	\N	\N
ai_sdk	1	ai_sdk	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:30.682431+00	\N	\N	\N
autogen	1	autogen	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:31.234671+00	\N	\N	\N
crewai	1	crewai	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:31.562639+00	\N	\N	\N
deepagents	1	deepagents	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:32.106578+00	\N	\N	\N
google_adk	1	google_adk	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:32.512453+00	\N	\N	\N
langchain	1	langchain	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:32.874701+00	\N	\N	\N
langchain_js	1	langchain_js	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:33.122907+00	\N	\N	\N
langgraph	1	langgraph	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:33.501189+00	\N	\N	\N
llama_index	1	llama_index	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:33.749729+00	\N	\N	\N
mastra	1	mastra	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:33.981307+00	\N	\N	\N
openai_agents	1	openai_agents	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:34.582181+00	\N	\N	\N
pydantic_ai	1	pydantic_ai	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:34.802848+00	\N	\N	\N
smolagents	1	smolagents	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:35.103298+00	\N	\N	\N
smolagents_code	1	smolagents_code	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:35.359744+00	\N	\N	\N
strands	1	strands	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:35.568845+00	\N	\N	\N
claude_agent_sdk	1	claude_agent_sdk	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:35.847457+00	\N	\N	\N
ben	2	ben	["approver"]	["finance"]	\N	\N	U0BEN	f	2027-01-01 03:23:29.490495+00	\N	\N	\N
eve	2	eve	["approver"]	[]	\N	\N	\N	f	2027-01-01 03:23:30.246017+00	\N	2999-01-01 00:00:00+00	fay
shop	3	shop	["agent"]	[]	\N	\N	\N	f	2027-01-01 03:23:29.442948+00	\N	\N	\N
ana	3	ana	["approver"]	["finance"]	\N	\N	U0ANA	f	2027-01-01 03:23:29.458029+00	\N	\N	\N
cy	2	cy	["approver"]	[]	\N	\N	\N	f	2027-01-01 03:23:29.505017+00	\N	\N	\N
\.


COPY public.processes (id, version, instance, token) FROM stdin;
\.


COPY public.retired_keys (id, sealed, last_call) FROM stdin;
\.


COPY public.runs (id, version, agent, run_id, framework, queue, status, lease_hash, released_hash, lease_seconds, lapses, state_hash, size, created_at, updated_at, due_at, waiting_on, blocked_by, error, output, state, thread_id, metadata, errors, error_type, retry_at, report_at) FROM stdin;
shop/ready	2	shop	ready	own	\N	ready	\N	0cb1d1cc480bacafc6b139f1f85ecb56785c8f8157d920ec58525f02f372446f	3600	0	0fbcb9371ce8ef5248825dbb03bff3ff68c21458bd44f75f0c9d8ad305b87521	0	2027-01-01 03:23:30.199629+00	2027-01-01 03:23:30.208064+00	\N	[]	[]	\N	\N	AP8=	\N	\N	0	\N	\N	\N
shop/finished	2	shop	finished	own	\N	finished	\N	e1111aa9b4bbebdc969c762d466c66d5b950c463f6187822f3c8680d1feb32f2	3600	0	\N	3	2027-01-01 03:23:30.203187+00	2027-01-01 03:23:30.214537+00	\N	[]	[]	\N	[1]	\N	\N	\N	0	\N	\N	\N
agent_framework/refund	2	agent_framework	refund	agent_framework	agent_framework:agent	suspended	\N	d11e5dab69adbe1969bcc0eeaa3538e53bb1302006f98c4dd72bcfd97e4ad969	60	0	02248d36ab488f69402038e7f37426d2a4af76c4c9dab74a3fba9aeed15860e8	0	2027-01-01 03:23:30.440309+00	2027-01-01 03:23:30.504372+00	\N	["call_0663f9aa017c697331d6fb34138f3c33"]	["call_0663f9aa017c697331d6fb34138f3c33"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImFnZW50X2ZyYW1ld29yayIsImZyYW1ld29ya192ZXJzaW9uIjoiMS4yNi4wIiwidGVybXMiOnsib25fYmVoYWxmX29mIjpudWxsLCJjb250ZXh0IjpudWxsLCJleHBpcmVzX2luIjpudWxsLCJ0aHJlYWRfaWQiOm51bGx9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmOWFhMDExYWY3YjQyYjM0M2Y3M2NmMGU3OWYzIiwiN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6ImNhbGxfMDY2M2Y5YWEwMTdjNjk3MzMxZDZmYjM0MTM4ZjNjMzMifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y5YWEwMTFhZjdiNDJiMzQzZjczY2YwZTc5ZjMiOjIwMH0sInN0YXRlIjp7Im9wZW5pbmciOnsibWVzc2FnZXMiOlt7InR5cGUiOiJtZXNzYWdlIiwicm9sZSI6InVzZXIiLCJjb250ZW50cyI6W3sidHlwZSI6InRleHQiLCJ0ZXh0IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4iLCJhZGRpdGlvbmFsX3Byb3BlcnRpZXMiOnt9fV0sImFkZGl0aW9uYWxfcHJvcGVydGllcyI6e319XSwic2Vzc2lvbiI6bnVsbH0sInJlcGxpZXMiOnsiIjpbeyJ0eXBlIjoiY2hhdF9yZXNwb25zZSIsIm1lc3NhZ2VzIjpbeyJ0eXBlIjoibWVzc2FnZSIsInJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50cyI6W3sidHlwZSI6InRleHQiLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsImFkZGl0aW9uYWxfcHJvcGVydGllcyI6e319LHsidHlwZSI6ImZ1bmN0aW9uX2NhbGwiLCJjYWxsX2lkIjoiY2FsbF81OWNiNjMzM2E2MTEiLCJuYW1lIjoiZ2V0X29yZGVyIiwiYXJndW1lbnRzIjp7Im9yZGVyX2lkIjoiNDQ3MSJ9LCJob3N0ZWQiOmZhbHNlLCJhZGRpdGlvbmFsX3Byb3BlcnRpZXMiOnt9fV0sImFkZGl0aW9uYWxfcHJvcGVydGllcyI6e319XX0seyJ0eXBlIjoiY2hhdF9yZXNwb25zZSIsIm1lc3NhZ2VzIjpbeyJ0eXBlIjoibWVzc2FnZSIsInJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50cyI6W3sidHlwZSI6InRleHQiLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsImFkZGl0aW9uYWxfcHJvcGVydGllcyI6e319LHsidHlwZSI6ImZ1bmN0aW9uX2NhbGwiLCJjYWxsX2lkIjoiY2FsbF9iMjVhYzllMjdhYTkiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwiYXJndW1lbnRzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwiaG9zdGVkIjpmYWxzZSwiYWRkaXRpb25hbF9wcm9wZXJ0aWVzIjp7fX1dLCJhZGRpdGlvbmFsX3Byb3BlcnRpZXMiOnt9fV19XX0sImNhbGxzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJnZXRfb3JkZXIiLCI3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZi0xIjoiaXNzdWVfcmVmdW5kIn0sInN0b3BzIjpbXX19	\N	\N	0	\N	\N	\N
agno/refund	2	agno	refund	agno	agno:agent	suspended	\N	b32410291c11d95c0c8881862f103d779f38ccf90ffec3f506447c3f3163a595	60	0	9059e27940341132dc8b735e6e15afa893da621d092edcf0d53a2ff9f385f4e5	0	2027-01-01 03:23:30.558468+00	2027-01-01 03:23:30.631527+00	\N	["call_0663f9aa036860e8b4a39684f305a84b"]	["call_0663f9aa036860e8b4a39684f305a84b"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImFnbm8iLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjMuMS4xMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIxLjEiOiJjYWxsXzA2NjNmOWFhMDMzNmM4M2QyNjFmZjAyZDY4MDQ0MGE1IiwiMi4xIjoiY2FsbF8wNjYzZjlhYTAzNjg2MGU4YjRhMzk2ODRmMzA1YTg0YiJ9LCJlZGl0ZWQiOltdLCJyZXBsaWVzIjp7fX0sImJ1ZGdldHMiOnsiY2FsbF8wNjYzZjlhYTAzMzZjODNkMjYxZmYwMmQ2ODA0NDBhNSI6MjAwfSwic3RhdGUiOnsicnVuIjp7InJ1bl9pZCI6InJlZnVuZCIsImFnZW50X2lkIjoidHJ1ZS10ZXNsYS0yNDZkOTM5MyIsInNlc3Npb25faWQiOiI4YjZhMGVkYi03Yzk0LTRkYTEtOGVmMy00ZmZlNWE3NTAwMDAiLCJjb250ZW50IjoiTGV0IG1lIHNlZSB0byB0aGF0LkxldCBtZSBzZWUgdG8gdGhhdC4iLCJjb250ZW50X3R5cGUiOiJzdHIiLCJtb2RlbCI6InNjcmlwdGVkIiwic2Vzc2lvbl9zdGF0ZSI6eyJjdXJyZW50X3Nlc3Npb25faWQiOiI4YjZhMGVkYi03Yzk0LTRkYTEtOGVmMy00ZmZlNWE3NTAwMDAiLCJjdXJyZW50X3J1bl9pZCI6InJlZnVuZCJ9LCJjcmVhdGVkX2F0IjoxNzk4NzczODEwLCJzdGF0dXMiOiJQQVVTRUQiLCJtZXRyaWNzIjp7InRpbWVfdG9fZmlyc3RfdG9rZW4iOjAuMDE4NjczMjQ2MDAwNjE2OTI4LCJkdXJhdGlvbiI6MC4wNDk4Nzc5NzEwMDA1NjkyM30sIm1lc3NhZ2VzIjpbeyJpZCI6IjJkMWQyMGUzLThmMTEtNGQ1Ni1hOTI5LWY0NzEwM2RhNzBjYiIsImNvbnRlbnQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsImZyb21faGlzdG9yeSI6ZmFsc2UsInN0b3BfYWZ0ZXJfdG9vbF9jYWxsIjpmYWxzZSwicm9sZSI6InVzZXIiLCJjcmVhdGVkX2F0IjoxNzk4NzczODEwfSx7ImlkIjoiZjEwNmIwOWEtZmZlNS00ZTQzLTgyN2MtZDA5NDUxNjFmZDNlIiwiY29udGVudCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJmcm9tX2hpc3RvcnkiOmZhbHNlLCJzdG9wX2FmdGVyX3Rvb2xfY2FsbCI6ZmFsc2UsInJvbGUiOiJhc3Npc3RhbnQiLCJ0b29sX2NhbGxzIjpbeyJpZCI6ImNhbGxfOTA1ZTUxMDViOGEwIiwidHlwZSI6ImZ1bmN0aW9uIiwiZnVuY3Rpb24iOnsibmFtZSI6ImdldF9vcmRlciIsImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSJ9fV0sIm1ldHJpY3MiOnsidGltZV90b19maXJzdF90b2tlbiI6MC4wMDE2NTQ1Njg5OTk1ODM3MTY1fSwiY3JlYXRlZF9hdCI6MTc5ODc3MzgxMH0seyJpZCI6IjJkNmYyZmRiLTJiYzAtNDY4ZS1iZGNlLTU5OGM5ZDk5YTdlNSIsImNvbnRlbnQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y5YWEwMzM2YzgzZDI2MWZmMDJkNjgwNDQwYTVcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0iLCJmcm9tX2hpc3RvcnkiOmZhbHNlLCJzdG9wX2FmdGVyX3Rvb2xfY2FsbCI6ZmFsc2UsInJvbGUiOiJ0b29sIiwidG9vbF9jYWxsX2lkIjoiY2FsbF85MDVlNTEwNWI4YTAiLCJ0b29sX25hbWUiOiJnZXRfb3JkZXIiLCJ0b29sX2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn0sInRvb2xfY2FsbF9lcnJvciI6ZmFsc2UsImNyZWF0ZWRfYXQiOjE3OTg3NzM4MTB9LHsiaWQiOiI3MGRkYmQ3Mi05YmM4LTQ0ZDctODY0OS0wYjc1Njg1YjJiZjkiLCJjb250ZW50IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsImZyb21faGlzdG9yeSI6ZmFsc2UsInN0b3BfYWZ0ZXJfdG9vbF9jYWxsIjpmYWxzZSwicm9sZSI6ImFzc2lzdGFudCIsInRvb2xfY2FsbHMiOlt7ImlkIjoiY2FsbF9jNTcxNTUwOGQ1ODkiLCJ0eXBlIjoiZnVuY3Rpb24iLCJmdW5jdGlvbiI6eyJuYW1lIjoiaXNzdWVfcmVmdW5kIiwiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0ifX1dLCJtZXRyaWNzIjp7InRpbWVfdG9fZmlyc3RfdG9rZW4iOjAuMDAxNTYxNDU5OTk5NzIwNjgyNH0sImNyZWF0ZWRfYXQiOjE3OTg3NzM4MTB9XSwidG9vbHMiOlt7InRvb2xfY2FsbF9pZCI6ImNhbGxfOTA1ZTUxMDViOGEwIiwidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwidG9vbF9hcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSJ9LCJ0b29sX2NhbGxfZXJyb3IiOmZhbHNlLCJyZXN1bHQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y5YWEwMzM2YzgzZDI2MWZmMDJkNjgwNDQwYTVcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0iLCJtZXRyaWNzIjp7InN0YXJ0X3RpbWUiOjE3OTg3NzM4MTAuNjAyNzU3NSwiZW5kX3RpbWUiOjE3OTg3NzM4MTAuNjE2NTU4NiwiZHVyYXRpb24iOjAuMDEzODAxMTE0MDAwNjcxMDc4fSwiY2hpbGRfcnVuX2lkIjpudWxsLCJzdG9wX2FmdGVyX3Rvb2xfY2FsbCI6ZmFsc2UsImNyZWF0ZWRfYXQiOjE3OTg3NzM4MTAsInJlcXVpcmVzX2NvbmZpcm1hdGlvbiI6bnVsbCwiY29uZmlybWVkIjpudWxsLCJjb25maXJtYXRpb25fbm90ZSI6bnVsbCwicmVxdWlyZXNfdXNlcl9pbnB1dCI6bnVsbCwidXNlcl9pbnB1dF9zY2hlbWEiOm51bGwsInVzZXJfZmVlZGJhY2tfc2NoZW1hIjpudWxsLCJhbnN3ZXJlZCI6bnVsbCwiZXh0ZXJuYWxfZXhlY3V0aW9uX3JlcXVpcmVkIjpudWxsLCJleHRlcm5hbF9leGVjdXRpb25fc2lsZW50IjpudWxsLCJhcHByb3ZhbF90eXBlIjpudWxsLCJhcHByb3ZhbF9pZCI6bnVsbCwicGFyZW50X3Rvb2xfY2FsbF9pZCI6bnVsbH0seyJ0b29sX2NhbGxfaWQiOiJjYWxsX2M1NzE1NTA4ZDU4OSIsInRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsInRvb2xfYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX0sInRvb2xfY2FsbF9lcnJvciI6bnVsbCwicmVzdWx0IjpudWxsLCJtZXRyaWNzIjpudWxsLCJjaGlsZF9ydW5faWQiOm51bGwsInN0b3BfYWZ0ZXJfdG9vbF9jYWxsIjpmYWxzZSwiY3JlYXRlZF9hdCI6MTc5ODc3MzgxMCwicmVxdWlyZXNfY29uZmlybWF0aW9uIjp0cnVlLCJjb25maXJtZWQiOm51bGwsImNvbmZpcm1hdGlvbl9ub3RlIjpudWxsLCJyZXF1aXJlc191c2VyX2lucHV0IjpudWxsLCJ1c2VyX2lucHV0X3NjaGVtYSI6bnVsbCwidXNlcl9mZWVkYmFja19zY2hlbWEiOm51bGwsImFuc3dlcmVkIjpudWxsLCJleHRlcm5hbF9leGVjdXRpb25fcmVxdWlyZWQiOm51bGwsImV4dGVybmFsX2V4ZWN1dGlvbl9zaWxlbnQiOm51bGwsImFwcHJvdmFsX3R5cGUiOm51bGwsImFwcHJvdmFsX2lkIjpudWxsLCJwYXJlbnRfdG9vbF9jYWxsX2lkIjpudWxsfV0sInJlcXVpcmVtZW50cyI6W3siaWQiOiI1NjNjOWNmZS04YTQ3LTQ5NjEtODA5MS1mYWNmYzYwMWNjMWEiLCJjcmVhdGVkX2F0IjoiMjAyNy0wMS0wMVQwMzoyMzozMC42MjczNzYrMDA6MDAiLCJ0b29sX2V4ZWN1dGlvbiI6eyJ0b29sX2NhbGxfaWQiOiJjYWxsX2M1NzE1NTA4ZDU4OSIsInRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsInRvb2xfYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX0sInRvb2xfY2FsbF9lcnJvciI6bnVsbCwicmVzdWx0IjpudWxsLCJtZXRyaWNzIjpudWxsLCJjaGlsZF9ydW5faWQiOm51bGwsInN0b3BfYWZ0ZXJfdG9vbF9jYWxsIjpmYWxzZSwiY3JlYXRlZF9hdCI6MTc5ODc3MzgxMCwicmVxdWlyZXNfY29uZmlybWF0aW9uIjp0cnVlLCJjb25maXJtZWQiOm51bGwsImNvbmZpcm1hdGlvbl9ub3RlIjpudWxsLCJyZXF1aXJlc191c2VyX2lucHV0IjpudWxsLCJ1c2VyX2lucHV0X3NjaGVtYSI6bnVsbCwidXNlcl9mZWVkYmFja19zY2hlbWEiOm51bGwsImFuc3dlcmVkIjpudWxsLCJleHRlcm5hbF9leGVjdXRpb25fcmVxdWlyZWQiOm51bGwsImV4dGVybmFsX2V4ZWN1dGlvbl9zaWxlbnQiOm51bGwsImFwcHJvdmFsX3R5cGUiOm51bGwsImFwcHJvdmFsX2lkIjpudWxsLCJwYXJlbnRfdG9vbF9jYWxsX2lkIjpudWxsfX1dLCJpbnB1dCI6eyJpbnB1dF9jb250ZW50IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4ifX0sImhlbGQiOlt7ImtleSI6IjIiLCJ0b29sX2NhbGxfaWQiOiJjYWxsX2M1NzE1NTA4ZDU4OSIsInRvb2wiOiJpc3N1ZV9yZWZ1bmQiLCJhcmd1bWVudHMiOnsib3JkZXJfaWQiOiI0NDcxIiwiYW1vdW50IjoxMjl9fV0sImNvdW50IjoyLCJzYWlkIjoiTGV0IG1lIHNlZSB0byB0aGF0LkxldCBtZSBzZWUgdG8gdGhhdC4ifX0=	\N	\N	0	\N	\N	\N
ai_sdk/refund	2	ai_sdk	refund	ai_sdk	ai_sdk:agent	suspended	\N	71aeae775246bf85f9f3ea0f1daaebe9cf836e95ed11252a477357405561992d	60	0	08a07c5e30ed873caab6f9ea519a5b30e738a41e28f46bf0de556c5fac9d1b16	0	2027-01-01 03:23:30.75806+00	2027-01-01 03:23:31.145947+00	\N	["call_0663f9aa0ab91b336195d8db35640e5b"]	["call_0663f9aa0ab91b336195d8db35640e5b"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImFpX3NkayIsImZyYW1ld29ya192ZXJzaW9uIjoiNy4xLjUiLCJ0ZXJtcyI6e30sImlkcyI6eyJjb3VudHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYiOjEsImI1NzI0ZDhiNGJhNTUzMzEwZGY3YTAyNTZmYzEyZmQ4IjoxfSwia25vd24iOnsiMSAxIGNhbGxfYmRlOTRmMGZjZDZkIjoiY2FsbF8wNjYzZjlhYTA3ZjljZGM0NTY4NjgyMjAwYWEyY2U0NyIsIjEgMiBjYWxsXzIyNTg0ZDEzNWI4MCI6ImNhbGxfMDY2M2Y5YWEwYWI5MWIzMzYxOTVkOGRiMzU2NDBlNWIifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y5YWEwN2Y5Y2RjNDU2ODY4MjIwMGFhMmNlNDciOjIwMH0sInN0YXRlIjp7Im9wZW5pbmciOnsicHJvbXB0IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4ifSwicmVwbGllcyI6W1t7InR5cGUiOiJyZXNwb25zZS1tZXRhZGF0YSJ9LHsidHlwZSI6InRleHQtc3RhcnQiLCJpZCI6IjAifSx7InR5cGUiOiJ0ZXh0LWRlbHRhIiwiaWQiOiIwIiwiZGVsdGEiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIn0seyJ0eXBlIjoidGV4dC1lbmQiLCJpZCI6IjAifSx7InR5cGUiOiJ0b29sLWNhbGwiLCJ0b29sQ2FsbElkIjoiY2FsbF9iZGU5NGYwZmNkNmQiLCJ0b29sTmFtZSI6ImdldF9vcmRlciIsImlucHV0Ijoie1wib3JkZXJfaWRcIjpcIjQ0NzFcIn0ifSx7InR5cGUiOiJmaW5pc2giLCJmaW5pc2hSZWFzb24iOnsidW5pZmllZCI6InRvb2wtY2FsbHMifSwidXNhZ2UiOnsiaW5wdXRUb2tlbnMiOnsidG90YWwiOjF9LCJvdXRwdXRUb2tlbnMiOnsidG90YWwiOjF9fX1dLFt7InR5cGUiOiJyZXNwb25zZS1tZXRhZGF0YSJ9LHsidHlwZSI6InRleHQtc3RhcnQiLCJpZCI6IjAifSx7InR5cGUiOiJ0ZXh0LWRlbHRhIiwiaWQiOiIwIiwiZGVsdGEiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIn0seyJ0eXBlIjoidGV4dC1lbmQiLCJpZCI6IjAifSx7InR5cGUiOiJ0b29sLWNhbGwiLCJ0b29sQ2FsbElkIjoiY2FsbF8yMjU4NGQxMzViODAiLCJ0b29sTmFtZSI6Imlzc3VlX3JlZnVuZCIsImlucHV0Ijoie1wib3JkZXJfaWRcIjpcIjQ0NzFcIixcImFtb3VudFwiOjEyOX0ifSx7InR5cGUiOiJmaW5pc2giLCJmaW5pc2hSZWFzb24iOnsidW5pZmllZCI6InRvb2wtY2FsbHMifSwidXNhZ2UiOnsiaW5wdXRUb2tlbnMiOnsidG90YWwiOjF9LCJvdXRwdXRUb2tlbnMiOnsidG90YWwiOjF9fX1dXSwicGF1c2VkIjpbImNhbGxfMjI1ODRkMTM1YjgwIl19fQ==	\N	\N	0	\N	\N	\N
autogen/refund	2	autogen	refund	autogen	autogen:support	suspended	\N	c31ad5685ba8d74992b4d32071c9dd701334eaef6122398e37bcd157ab8983b8	60	0	ff9833c6eff053f7e64c20f63e725ef07cacef936c9de66270dfa2656b675d02	0	2027-01-01 03:23:31.320571+00	2027-01-01 03:23:31.489388+00	\N	["call_0663f9aa0fe1319a3638f2e58cbe3a4d"]	["call_0663f9aa0fe1319a3638f2e58cbe3a4d"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImF1dG9nZW4iLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjAuNy41IiwidGVybXMiOnsib25fYmVoYWxmX29mIjpudWxsLCJjb250ZXh0IjpudWxsLCJleHBpcmVzX2luIjpudWxsLCJ0aHJlYWRfaWQiOm51bGx9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmOWFhMGVkZTU1N2I5N2VmYzI5YWEyZjZkNTQ4IiwiN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6ImNhbGxfMDY2M2Y5YWEwZmUxMzE5YTM2MzhmMmU1OGNiZTNhNGQifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y5YWEwZWRlNTU3Yjk3ZWZjMjlhYTJmNmQ1NDgiOjIwMH0sInN0YXRlIjp7InRhcGUiOnsib3BlbmluZyI6eyJ0YXNrIjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4iLCJtZW1iZXJzIjpbeyJ0eXBlIjoiQXNzaXN0YW50QWdlbnRTdGF0ZSIsInZlcnNpb24iOiIxLjAuMCIsImxsbV9jb250ZXh0Ijp7Im1lc3NhZ2VzIjpbXX19XX0sInJlcGxpZXMiOnsic3VwcG9ydCI6W3siZmluaXNoX3JlYXNvbiI6ImZ1bmN0aW9uX2NhbGxzIiwiY29udGVudCI6W3siaWQiOiJjYWxsXzg5ZjY1NjI4MjY3OCIsImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSIsIm5hbWUiOiJnZXRfb3JkZXIifV0sInVzYWdlIjp7InByb21wdF90b2tlbnMiOjAsImNvbXBsZXRpb25fdG9rZW5zIjowfSwiY2FjaGVkIjpmYWxzZSwibG9ncHJvYnMiOm51bGwsInRob3VnaHQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuXG4ifSx7ImZpbmlzaF9yZWFzb24iOiJmdW5jdGlvbl9jYWxscyIsImNvbnRlbnQiOlt7ImlkIjoiY2FsbF8yMWNmNzM1MjdkYzciLCJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQifV0sInVzYWdlIjp7InByb21wdF90b2tlbnMiOjAsImNvbXBsZXRpb25fdG9rZW5zIjowfSwiY2FjaGVkIjpmYWxzZSwibG9ncHJvYnMiOm51bGwsInRob3VnaHQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuXG4ifV19LCJjYWxscyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNi0xIjoiZ2V0X29yZGVyIiwiN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6Imlzc3VlX3JlZnVuZCJ9fSwic2hvd24iOjZ9fQ==	\N	\N	0	\N	\N	\N
crewai/refund	2	crewai	refund	crewai	crewai:crew	suspended	\N	5ca5f6b2471ee1f82626c8d59bab9f3cf54009ef4afd791e235f592b1a8728d5	60	0	7529014612cfdde96911395f912c0082589518426e68747b8e5dde17d53da543	0	2027-01-01 03:23:31.743133+00	2027-01-01 03:23:32.052619+00	\N	["call_0663f9aa190aa37cf86fc711f2cc9f52"]	["call_0663f9aa190aa37cf86fc711f2cc9f52"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImNyZXdhaSIsImZyYW1ld29ya192ZXJzaW9uIjoiMS4xNS40NCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIyOjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmOWFhMTg5Y2RhYzEyM2YxODBhODczOTRkOThmIiwiMjo3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZi0xIjoiY2FsbF8wNjYzZjlhYTE5MGFhMzdjZjg2ZmM3MTFmMmNjOWY1MiJ9LCJlZGl0ZWQiOltdLCJyZXBsaWVzIjp7fX0sImJ1ZGdldHMiOnsiY2FsbF8wNjYzZjlhYTE4OWNkYWMxMjNmMTgwYTg3Mzk0ZDk4ZiI6MjAwfSwic3RhdGUiOnsidGFwZSI6eyJvcGVuaW5nIjp7InByb21wdCI6Ik9yZGVyIDQ0NzEgYXJyaXZlZCBicm9rZW4uIFBsZWFzZSByZWZ1bmQgaXQuIn0sInJlcGxpZXMiOnt9LCJjYWxscyI6e319LCJ0YXNrcyI6W3sibmFtZSI6bnVsbCwib3V0cHV0Ijp7ImRlc2NyaXB0aW9uIjoiU29ydCB0aGUgdGlja2V0LiIsIm5hbWUiOiJTb3J0IHRoZSB0aWNrZXQuIiwiZXhwZWN0ZWRfb3V0cHV0IjoiQSBub3RlLiIsInN1bW1hcnkiOiJTb3J0IHRoZSB0aWNrZXQuLi4uIiwicmF3IjoiVGhlIHRpY2tldCBpcyBhYm91dCBhIGRlbGl2ZXJ5LiIsImpzb25fZGljdCI6bnVsbCwiYWdlbnQiOiJ0cmlhZ2UiLCJvdXRwdXRfZm9ybWF0IjoicmF3IiwiYXJ0aWZhY3QiOm51bGwsInRvb2xfZmFpbHVyZXMiOltdLCJweWRhbnRpYyI6bnVsbH19LHsibmFtZSI6bnVsbCwidGFwZSI6eyJvcGVuaW5nIjpudWxsLCJyZXBsaWVzIjp7Im1haW4iOlt7ImtlcHQiOnsiX3ByZXZpb3VzX3RoaW5raW5nX2Jsb2NrcyI6W119LCJ2YWx1ZSI6W3siaWQiOiJjYWxsXzI2NGE3ZmQ2NWVjNSIsInR5cGUiOiJmdW5jdGlvbiIsImZ1bmN0aW9uIjp7Im5hbWUiOiJnZXRfb3JkZXIiLCJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIn0ifX1dLCJzYWlkIjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsia2VwdCI6eyJfcHJldmlvdXNfdGhpbmtpbmdfYmxvY2tzIjpbXX0sInZhbHVlIjpbeyJpZCI6ImNhbGxfMjhmM2ZhMzNhOTg1IiwidHlwZSI6ImZ1bmN0aW9uIiwiZnVuY3Rpb24iOnsibmFtZSI6Imlzc3VlX3JlZnVuZCIsImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9In19XSwic2FpZCI6IkxldCBtZSBzZWUgdG8gdGhhdC4ifV19LCJjYWxscyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNi0xIjoiZ2V0X29yZGVyIiwiN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6Imlzc3VlX3JlZnVuZCJ9fX1dfX0=	\N	\N	0	\N	\N	\N
deepagents/refund	2	deepagents	refund	deepagents	deepagents:LangGraph	suspended	\N	3c563cc1c1dd1b5c494af5ae6596a364675d6cfd2f5575ce086e1cc41fd8c05b	60	0	d9f60d57346fda2c5d3bb411651ad08f8cfffc6d2df65c0d15bc6d12d42d043e	0	2027-01-01 03:23:32.384556+00	2027-01-01 03:23:32.480271+00	\N	["call_0663f9aa1f828094d4718ed738f8ceeb"]	["call_0663f9aa1f828094d4718ed738f8ceeb"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImRlZXBhZ2VudHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjAuNy4zMiIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyJ0b29sczphMjZkMGNkMC1hNzZlLTc1YzktZTE3OC04OWEwNTM2NjI4MjEvMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYtMSI6ImNhbGxfMDY2M2Y5YWExZjBkOTNhZDQ4N2VkNTAxMWM4ZDdjYmQiLCJ0b29sczo4MmMwMWViYi1jNDJhLWJmM2ItMDczZi01YWNlY2NmMzEwOWUvN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6ImNhbGxfMDY2M2Y5YWExZjgyODA5NGQ0NzE4ZWQ3MzhmOGNlZWIifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y5YWExZjBkOTNhZDQ4N2VkNTAxMWM4ZDdjYmQiOjIwMH0sInN0YXRlIjp7InRocmVhZF9pZCI6InJlZnVuZCIsImtlcHQiOiJnQT09IiwiY2hlY2twb2ludHMiOiJoYVozY21sMFpYT1NrcE9tY21WbWRXNWtvTmtrTVdZeU1EVTVNbUl0T0dJeU15MDJOVGt6TFdKbVptVXRabVppT0RjeE5XTTBZemMxbEpLUzJTUm1abVptWm1abVppMHdNREF3TFRBd01ESXRZemc0WXkxbE9XTmhNREJpT1dabU1XUUFsTmtrWm1abVptWm1abVl0TURBd01DMHdNREF5TFdNNE9HTXRaVGxqWVRBd1lqbG1aakZrcUcxbGMzTmhaMlZ6a3FkdGMyZHdZV05yeFFFN2tjZ0JOZ1dVdW14aGJtZGphR0ZwYmw5amIzSmxMbTFsYzNOaFoyVnpMbUZwcVVGSlRXVnpjMkZuWlltblkyOXVkR1Z1ZExOTVpYUWdiV1VnYzJWbElIUnZJSFJvWVhRdXNXRmtaR2wwYVc5dVlXeGZhM2RoY21kemdMRnlaWE53YjI1elpWOXRaWFJoWkdGMFlZQ2tkSGx3WmFKaGFhUnVZVzFsd0tKcFpOa3ViR05mY25WdUxTMHdNV0V5WTJZME5pMHlZMk0yTFRjMk16Y3RPV05sTUMwMVpUVXhNbU00TVdSak5Ea3RNS3AwYjI5c1gyTmhiR3h6a1lTa2JtRnRaYWxuWlhSZmIzSmtaWEtrWVhKbmM0R29iM0prWlhKZmFXU2tORFEzTWFKcFpMRmpZV3hzWHpnd1pEQTBNMlF3Tmpjd042UjBlWEJscVhSdmIyeGZZMkZzYkxKcGJuWmhiR2xrWDNSdmIyeGZZMkZzYkhPUXJuVnpZV2RsWDIxbGRHRmtZWFJod0xOdGIyUmxiRjkyWVd4cFpHRjBaVjlxYzI5dTJTRitmakF3TURBd01EQXdNREorWDE5d2NtVm5aV3hmY0hWc2JDd2diVzlrWld5U2t0a2tNREF3TURBd01EQXRZalV4TkMwMk5HVTFMVFJpWkRJdE9URmxZbVU1WWpsaU1tUmtBSlRaSkRBd01EQXdNREF3TFdJMU1UUXROalJsTlMwMFltUXlMVGt4WldKbE9XSTVZakprWktodFpYTnpZV2RsYzVLbmJYTm5jR0ZqYThUYmtjZlhCWlM5YkdGdVoyTm9ZV2x1WDJOdmNtVXViV1Z6YzJGblpYTXVhSFZ0WVc2c1NIVnRZVzVOWlhOellXZGxocWRqYjI1MFpXNTAyU3hQY21SbGNpQTBORGN4SUdGeWNtbDJaV1FnWW5KdmEyVnVMaUJRYkdWaGMyVWdjbVZtZFc1a0lHbDBMckZoWkdScGRHbHZibUZzWDJ0M1lYSm5jNEN4Y21WemNHOXVjMlZmYldWMFlXUmhkR0dBcEhSNWNHV2xhSFZ0WVc2a2JtRnRaY0NpYVdUWkpHWTFOVFUzTlRrNExXTXhPR0V0TkdKaVpTMDVOV1ZpTFRka01XWmpNalExT0RGaU9iTnRiMlJsYkY5MllXeHBaR0YwWlY5cWMyOXV1WDVmWDNCeVpXZGxiRjl3ZFd4c0xDQmZYM04wWVhKMFgxK1NrdGtrWm1abVptWm1abVl0TURBd01DMHdNREF6TFdVeE56Z3RPRGxoTURVek5qWXlPREl4QUpUWkpHWm1abVptWm1abUxUQXdNREF0TURBd015MWxNVGM0TFRnNVlUQTFNelkyTWpneU1haHRaWE56WVdkbGM1S25iWE5uY0dGamE4VUNZSkhJQWxzRmxMeHNZVzVuWTJoaGFXNWZZMjl5WlM1dFpYTnpZV2RsY3k1MGIyOXNxMVJ2YjJ4TlpYTnpZV2RsaWFkamIyNTBaVzUwMmdGdWV5SnViM1JsY3lJNklpMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMEtXME4xZENCemFHOXlkRG9nZEdobGMyVWdZWEpsSUhSb1pTQm1hWEp6ZENBeU1EQWdiMllnTWpZNUlHTm9ZWEpoWTNSbGNuTXVJRVp2Y2lCdGIzSmxMQ0JqWVd4c0lISmxZV1JmY21WemRXeDBJSGRwZEdnZ1kyRnNiRjlwWkQwaVkyRnNiRjh3TmpZelpqbGhZVEZtTUdRNU0yRmtORGczWldRMU1ERXhZemhrTjJOaVpDSWdZVzVrSUc5bVpuTmxkRDB5TURBc0lHOXlJSGRwZEdnZ1ptbHVaQzVkc1dGa1pHbDBhVzl1WVd4ZmEzZGhjbWR6Z0xGeVpYTndiMjV6WlY5dFpYUmhaR0YwWVlDa2RIbHdaYVIwYjI5c3BHNWhiV1dwWjJWMFgyOXlaR1Z5b21sazJTZHNZMTltT0ROaVlXTTBNeTFtT1RFeUxUUmlOVFF0WVdZM1lpMHdOVFppWldJMk5tWmhOV2FzZEc5dmJGOWpZV3hzWDJsa3NXTmhiR3hmT0RCa01EUXpaREEyTnpBM3FHRnlkR2xtWVdOMHdLWnpkR0YwZFhPbmMzVmpZMlZ6YzdOdGIyUmxiRjkyWVd4cFpHRjBaVjlxYzI5dTJUSitmakF3TURBd01EQXdNRE4rWDE5d2NtVm5aV3hmY0hWemFDd2dNREF3TURBd01EQXdNQ3dnTURBd01EQXdNREF3TUpLUzJTUm1abVptWm1abVppMHdNREF3TFRBd01EUXRZVGN6TmkweE5qZGxaV1ZrTTJaa01qQUFsTmtrWm1abVptWm1abVl0TURBd01DMHdNREEwTFdFM016WXRNVFkzWldWbFpETm1aREl3cUcxbGMzTmhaMlZ6a3FkdGMyZHdZV05yeFFGSGtjZ0JRZ1dVdW14aGJtZGphR0ZwYmw5amIzSmxMbTFsYzNOaFoyVnpMbUZwcVVGSlRXVnpjMkZuWlltblkyOXVkR1Z1ZExOTVpYUWdiV1VnYzJWbElIUnZJSFJvWVhRdXNXRmtaR2wwYVc5dVlXeGZhM2RoY21kemdMRnlaWE53YjI1elpWOXRaWFJoWkdGMFlZQ2tkSGx3WmFKaGFhUnVZVzFsd0tKcFpOa3ViR05mY25WdUxTMHdNV0V5WTJZME5pMHlZMlUyTFRjMVlqUXRPRGd6TVMwMU5qUTBaRFUzWWpCbVlqWXRNS3AwYjI5c1gyTmhiR3h6a1lTa2JtRnRaYXhwYzNOMVpWOXlaV1oxYm1Ta1lYSm5jNEtvYjNKa1pYSmZhV1NrTkRRM01hWmhiVzkxYm5UTWdhSnBaTEZqWVd4c1h6TmpNR1U0TmprME5EZGpacVIwZVhCbHFYUnZiMnhmWTJGc2JMSnBiblpoYkdsa1gzUnZiMnhmWTJGc2JIT1FyblZ6WVdkbFgyMWxkR0ZrWVhSaHdMTnRiMlJsYkY5MllXeHBaR0YwWlY5cWMyOXUyU0YrZmpBd01EQXdNREF3TURSK1gxOXdjbVZuWld4ZmNIVnNiQ3dnYlc5a1pXeVNrNlp5WldaMWJtU2cyU1F4WmpJd05Ua3lZaTA0WW1KaUxUWTFOVFV0T0RBd05DMDNaV1JrT0dNeU1ESmxZVE9Sa3BMWkpEZ3lZekF4WldKaUxXTTBNbUV0WW1ZellpMHdOek5tTFRWaFkyVmpZMll6TVRBNVpmMlUyU1E0TW1Nd01XVmlZaTFqTkRKaExXSm1NMkl0TURjelppMDFZV05sWTJObU16RXdPV1d0WDE5cGJuUmxjbkoxY0hSZlg1S25iWE5uY0dGamE4U2drY2VjQXBPdmJHRnVaMmR5WVhCb0xuUjVjR1Z6cVVsdWRHVnljblZ3ZElPbGRtRnNkV1dDcVhOaGVYTnZYM0oxYnFaeVpXWjFibVNxYzJGNWMyOWZZMkZzYk5rbFkyRnNiRjh3TmpZelpqbGhZVEZtT0RJNE1EazBaRFEzTVRobFpEY3pPR1k0WTJWbFlxSnBaTmtnT1dReVlqQXhaakJrT0dObE9EQmtNemd4WkRBeE9HWXhPR1prWVdWbVpHYXZjbVZ6Y0c5dWMyVmZjMk5vWlcxaHdOa21mbDlmY0hKbFoyVnNYM0IxYzJnc0lEQXdNREF3TURBd01EQXNJREF3TURBd01EQXdNRENsWW14dlluT1ZrcFNtY21WbWRXNWtvS2xmWDNOMFlYSjBYMS9aTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXlMakF1TWpJeE1UUTFNemczTkRFeE5qRTNONUtsWlcxd2RIbkVBSktVcG5KbFpuVnVaS0NvYldWemMyRm5aWFBaTWpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTJMakF1TnpVMk5qVXlNalE1TVRVd016azJrcVZsYlhCMGVjUUFrcFNtY21WbWRXNWtvTmt2WW5KaGJtTm9PblJ2T2xCaGRHTm9WRzl2YkVOaGJHeHpUV2xrWkd4bGQyRnlaUzVpWldadmNtVmZZV2RsYm5UWk1qQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF6TGpBdU9USXpPVGN4TnprNE5qSXpPVGsxa3FWbGJYQjBlY1FBa3BTbWNtVm1kVzVrb0s5aWNtRnVZMmc2ZEc4NmJXOWtaV3paTWpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTJMakF1TnpVMk5qVXlNalE1TVRVd016azJrcVZsYlhCMGVjUUFrcFNtY21WbWRXNWtvSzVmWDNCeVpXZGxiRjkwWVhOcmM5a3lNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURZdU1DNDNOVFkyTlRJeU5Ea3hOVEF6T1RhU3AyMXpaM0JoWTJ2RWRwSEhjZ0dUcjJ4aGJtZG5jbUZ3YUM1MGVYQmxjNlJUWlc1a2txVjBiMjlzYzVHRXBHNWhiV1dzYVhOemRXVmZjbVZtZFc1a3BHRnlaM09DcUc5eVpHVnlYMmxrcERRME56R21ZVzF2ZFc1MHpJR2lhV1N4WTJGc2JGOHpZekJsT0RZNU5EUTNZMmFrZEhsd1phbDBiMjlzWDJOaGJHeXJkSEpoYm5OamNtbHdkSE9Rc25SeVlXNXpZM0pwY0hSZlpXNTBjbWxsYzVDbmMzUnZjbUZuWlpHU3BuSmxablZ1WklHZ2d0a2tNV1l5TURVNU1tSXRPR0l5TXkwMk5Ua3pMV0ptWm1VdFptWmlPRGN4TldNMFl6YzFrNUtuYlhObmNHRmphOFJ6aGFGMkJLSnBaTmtrTVdZeU1EVTVNbUl0T0dJeU15MDJOVGt6TFdKbVptVXRabVppT0RjeE5XTTBZemMxb25SejJTQXlNREkzTFRBeExUQXhWREF6T2pJek9qTXlMalEzTXpNMk5Tc3dNRG93TUxCamFHRnVibVZzWDNabGNuTnBiMjV6Z0sxMlpYSnphVzl1YzE5elpXVnVnSktuYlhObmNHRmphOFF5ZzZSemRHVncvcTVzYzE5cGJuUmxaM0poZEdsdmJxcGtaV1Z3WVdkbGJuUnpxWE5oZVhOdlgzSjFicVp5WldaMWJtVEEyU1F4WmpJd05Ua3lZaTA0WW1KaUxUWTFOVFV0T0RBd05DMDNaV1JrT0dNeU1ESmxZVE9Ua3FkdGMyZHdZV05yeFFNOGhxRjJCS0owYzlrZ01qQXlOeTB3TVMwd01WUXdNem95TXpvek1pNDBOelEyTkRZck1EQTZNRENpYVdUWkpERm1NakExT1RKaUxUaGlZbUl0TmpVMU5TMDRNREEwTFRkbFpHUTRZekl3TW1WaE03QmphR0Z1Ym1Wc1gzWmxjbk5wYjI1emhhbGZYM04wWVhKMFgxL1pNekF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBeUxqQXVNakl4TVRRMU16ZzNOREV4TmpFM042aHRaWE56WVdkbGM5a3lNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURZdU1DNDNOVFkyTlRJeU5Ea3hOVEF6T1RiWkwySnlZVzVqYURwMGJ6cFFZWFJqYUZSdmIyeERZV3hzYzAxcFpHUnNaWGRoY21VdVltVm1iM0psWDJGblpXNTAyVEl3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd015NHdMamt5TXprM01UYzVPRFl5TXprNU5hOWljbUZ1WTJnNmRHODZiVzlrWld6Wk1qQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREEyTGpBdU56VTJOalV5TWpRNU1UVXdNemsycmw5ZmNISmxaMlZzWDNSaGMydHoyVEl3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd05pNHdMamMxTmpZMU1qSTBPVEUxTURNNU5xMTJaWEp6YVc5dWMxOXpaV1Z1aGFsZlgybHVjSFYwWDErQXFWOWZjM1JoY25SZlg0R3BYMTl6ZEdGeWRGOWYyVFF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01TNHdMakEwTmpjMk5UTXhORFkzT0RVek1EVXgyU1ZRWVhSamFGUnZiMnhEWVd4c2MwMXBaR1JzWlhkaGNtVXVZbVZtYjNKbFgyRm5aVzUwZ2RrdlluSmhibU5vT25Sdk9sQmhkR05vVkc5dmJFTmhiR3h6VFdsa1pHeGxkMkZ5WlM1aVpXWnZjbVZmWVdkbGJuVFpNekF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBeUxqQXVNakl4TVRRMU16ZzNOREV4TmpFM042VnRiMlJsYklHdlluSmhibU5vT25Sdk9tMXZaR1ZzMlRNd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdOUzR3TGpjM01qYzNNREV5TWpJd09UYzRPVEtsZEc5dmJIT0FzSFZ3WkdGMFpXUmZZMmhoYm01bGJIT1NybDlmY0hKbFoyVnNYM1JoYzJ0enFHMWxjM05oWjJWemtxZHRjMmR3WVdOcnhIdUdwbk52ZFhKalphUnNiMjl3cEhOMFpYQUVwM0JoY21WdWRIT0F2V052ZFc1MFpYSnpYM05wYm1ObFgyUmxiSFJoWDNOdVlYQnphRzkwZ3FodFpYTnpZV2RsYzVJRUJxVm1hV3hsYzVJQUJxNXNjMTlwYm5SbFozSmhkR2x2YnFwa1pXVndZV2RsYm5SenFYTmhlWE52WDNKMWJxWnlaV1oxYm1UWkpERm1NakExT1RKaUxUaGlNak10TmpVNU15MWlabVpsTFdabVlqZzNNVFZqTkdNM05RPT0ifX0=	\N	\N	0	\N	\N	\N
google_adk/refund	2	google_adk	refund	google_adk	google_adk:support	suspended	\N	a60a4a4b8b3308f0b22bfa35fc7ef126a8ba1372c457ec608f29392d7c7cbbf8	60	0	919096c84a0c88408a4b9f1da35113e7abe02aac05288c1236cb927c9cf79a1b	0	2027-01-01 03:23:32.644891+00	2027-01-01 03:23:32.841617+00	\N	["call_0663f9aa25142040e63649177ee96e83"]	["call_0663f9aa25142040e63649177ee96e83"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6Imdvb2dsZV9hZGsiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjIuMTcuMSIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIxIjoiY2FsbF8wNjYzZjlhYTI0YTg0ZTc3ZGEwMzdhOTAyOTc2YjA0NCIsIjIiOiJjYWxsXzA2NjNmOWFhMjUxNDIwNDBlNjM2NDkxNzdlZTk2ZTgzIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhMjRhODRlNzdkYTAzN2E5MDI5NzZiMDQ0IjoyMDB9LCJzdGF0ZSI6eyJ1c2VyX2lkIjoidXNlciIsInNlc3Npb25faWQiOiJmNjljOTJjNC00YjFiLTQ1ZjItYWExMC1hNjliZDhmNTU1NTYiLCJldmVudHMiOlsiZTI3OGJhOWItNzAyMi00NjNmLWFjZjgtMzM4MjFiZTVhY2Y4IiwiZmYzZmYwNTYtMjIyMy00MzcxLWIxMjEtYTI0NmY3NGNjMjZiIiwiMTNmNjQ1NzUtMzQxOS00MGUyLWEzZTctMmM0MzFlMDMzYzUyIiwiZWIxNjU0NDAtMjFlNC00NzY4LWIxNTktMTIyN2Q4YjQ0MmIwIiwiNTFlZmNkYzgtMDZlZS00ZTdjLTg1NzMtYWNjMmJjNjgyYmE2IiwiMDI0OGRmNWQtOTczMy00ZjBjLThhYzQtNzJkMjNkNzM4N2ExIl0sImNvbmZpcm1hdGlvbnMiOlsiYWRrLTljNjdlZDYzLWY4MjMtNDVjOC1iNDRmLWQ1YWZmMmY0Nzk4OSJdLCJoZWxkIjp7InN1cHBvcnQvY2FsbF80ZDEzOWZkNzc2YmEiOiIyIn0sInBvc3Rwb25lZCI6eyJzdXBwb3J0L2NhbGxfNGQxMzlmZDc3NmJhIjp7fX0sImNvdW50IjoyLCJzZXNzaW9uIjp7ImlkIjoiZjY5YzkyYzQtNGIxYi00NWYyLWFhMTAtYTY5YmQ4ZjU1NTU2IiwiYXBwX25hbWUiOiJzYXlzbyIsInVzZXJfaWQiOiJ1c2VyIiwic3RhdGUiOnt9LCJldmVudHMiOlt7ImNvbnRlbnQiOnsicGFydHMiOlt7InRleHQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiJ9XSwicm9sZSI6InVzZXIifSwiY3VzdG9tX21ldGFkYXRhIjp7InNheXNvX3J1biI6InJlZnVuZCJ9LCJpZCI6ImUyNzhiYTliLTcwMjItNDYzZi1hY2Y4LTMzODIxYmU1YWNmOCIsImludm9jYXRpb25faWQiOiJlLTM4YjMyNzY3LWJkNjAtNGFhZi04MjkzLTQwMmE4MWNlODk5MyIsImF1dGhvciI6InVzZXIiLCJhY3Rpb25zIjp7InN0YXRlX2RlbHRhIjp7fSwiYXJ0aWZhY3RfZGVsdGEiOnt9LCJyZXF1ZXN0ZWRfYXV0aF9jb25maWdzIjp7fSwicmVxdWVzdGVkX3Rvb2xfY29uZmlybWF0aW9ucyI6e319LCJub2RlX2luZm8iOnsicGF0aCI6IiJ9LCJ0aW1lc3RhbXAiOjE3OTg3NzM4MTIuNzE0Njg2OX0seyJjb250ZW50Ijp7InBhcnRzIjpbeyJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsiZnVuY3Rpb25fY2FsbCI6eyJpZCI6ImNhbGxfOWViZDEyNzQ4N2UwIiwiYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEifSwibmFtZSI6ImdldF9vcmRlciJ9fV0sInJvbGUiOiJtb2RlbCJ9LCJjdXN0b21fbWV0YWRhdGEiOnsic2F5c29fcnVuIjoicmVmdW5kIn0sImlkIjoiZmYzZmYwNTYtMjIyMy00MzcxLWIxMjEtYTI0NmY3NGNjMjZiIiwiaW52b2NhdGlvbl9pZCI6ImUtMzhiMzI3NjctYmQ2MC00YWFmLTgyOTMtNDAyYTgxY2U4OTkzIiwiYXV0aG9yIjoic3VwcG9ydCIsImFjdGlvbnMiOnsic3RhdGVfZGVsdGEiOnt9LCJhcnRpZmFjdF9kZWx0YSI6e30sInJlcXVlc3RlZF9hdXRoX2NvbmZpZ3MiOnt9LCJyZXF1ZXN0ZWRfdG9vbF9jb25maXJtYXRpb25zIjp7fX0sIm5vZGVfaW5mbyI6eyJwYXRoIjoic3VwcG9ydEAxIn0sImxvbmdfcnVubmluZ190b29sX2lkcyI6W10sInRpbWVzdGFtcCI6MTc5ODc3MzgxMi43ODg3NTM1fSx7ImNvbnRlbnQiOnsicGFydHMiOlt7ImZ1bmN0aW9uX3Jlc3BvbnNlIjp7ImlkIjoiY2FsbF85ZWJkMTI3NDg3ZTAiLCJuYW1lIjoiZ2V0X29yZGVyIiwicmVzcG9uc2UiOnsicmVzdWx0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmOWFhMjRhODRlNzdkYTAzN2E5MDI5NzZiMDQ0XCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIn19fV0sInJvbGUiOiJ1c2VyIn0sImN1c3RvbV9tZXRhZGF0YSI6eyJzYXlzb19ydW4iOiJyZWZ1bmQifSwiaWQiOiIxM2Y2NDU3NS0zNDE5LTQwZTItYTNlNy0yYzQzMWUwMzNjNTIiLCJpbnZvY2F0aW9uX2lkIjoiZS0zOGIzMjc2Ny1iZDYwLTRhYWYtODI5My00MDJhODFjZTg5OTMiLCJhdXRob3IiOiJzdXBwb3J0IiwiYWN0aW9ucyI6eyJzdGF0ZV9kZWx0YSI6e30sImFydGlmYWN0X2RlbHRhIjp7fSwicmVxdWVzdGVkX2F1dGhfY29uZmlncyI6e30sInJlcXVlc3RlZF90b29sX2NvbmZpcm1hdGlvbnMiOnt9fSwibm9kZV9pbmZvIjp7InBhdGgiOiJzdXBwb3J0QDEifSwidGltZXN0YW1wIjoxNzk4NzczODEyLjgxNTE5MDZ9LHsiY29udGVudCI6eyJwYXJ0cyI6W3sidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4ifSx7ImZ1bmN0aW9uX2NhbGwiOnsiaWQiOiJjYWxsXzRkMTM5ZmQ3NzZiYSIsImFyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIiwiYW1vdW50IjoxMjl9LCJuYW1lIjoiaXNzdWVfcmVmdW5kIn19XSwicm9sZSI6Im1vZGVsIn0sImN1c3RvbV9tZXRhZGF0YSI6eyJzYXlzb19ydW4iOiJyZWZ1bmQifSwiaWQiOiJlYjE2NTQ0MC0yMWU0LTQ3NjgtYjE1OS0xMjI3ZDhiNDQyYjAiLCJpbnZvY2F0aW9uX2lkIjoiZS0zOGIzMjc2Ny1iZDYwLTRhYWYtODI5My00MDJhODFjZTg5OTMiLCJhdXRob3IiOiJzdXBwb3J0IiwiYWN0aW9ucyI6eyJzdGF0ZV9kZWx0YSI6e30sImFydGlmYWN0X2RlbHRhIjp7fSwicmVxdWVzdGVkX2F1dGhfY29uZmlncyI6e30sInJlcXVlc3RlZF90b29sX2NvbmZpcm1hdGlvbnMiOnt9fSwibm9kZV9pbmZvIjp7InBhdGgiOiJzdXBwb3J0QDEifSwibG9uZ19ydW5uaW5nX3Rvb2xfaWRzIjpbXSwidGltZXN0YW1wIjoxNzk4NzczODEyLjgyNDEwMDV9LHsiY29udGVudCI6eyJwYXJ0cyI6W3siZnVuY3Rpb25fY2FsbCI6eyJpZCI6ImFkay05YzY3ZWQ2My1mODIzLTQ1YzgtYjQ0Zi1kNWFmZjJmNDc5ODkiLCJhcmdzIjp7Im9yaWdpbmFsRnVuY3Rpb25DYWxsIjp7ImlkIjoiY2FsbF80ZDEzOWZkNzc2YmEiLCJhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwibmFtZSI6Imlzc3VlX3JlZnVuZCJ9LCJ0b29sQ29uZmlybWF0aW9uIjp7ImhpbnQiOiJUaGlzIGNhbGwgaXMgd2FpdGluZyBmb3IgYSBwZXJzb24uIiwiY29uZmlybWVkIjpmYWxzZSwicGF5bG9hZCI6eyJzYXlzb19jYWxsIjoiY2FsbF8wNjYzZjlhYTI1MTQyMDQwZTYzNjQ5MTc3ZWU5NmU4MyJ9fX0sIm5hbWUiOiJhZGtfcmVxdWVzdF9jb25maXJtYXRpb24ifX1dLCJyb2xlIjoibW9kZWwifSwiY3VzdG9tX21ldGFkYXRhIjp7InNheXNvX3J1biI6InJlZnVuZCJ9LCJpZCI6IjUxZWZjZGM4LTA2ZWUtNGU3Yy04NTczLWFjYzJiYzY4MmJhNiIsImludm9jYXRpb25faWQiOiJlLTM4YjMyNzY3LWJkNjAtNGFhZi04MjkzLTQwMmE4MWNlODk5MyIsImF1dGhvciI6InN1cHBvcnQiLCJhY3Rpb25zIjp7InN0YXRlX2RlbHRhIjp7fSwiYXJ0aWZhY3RfZGVsdGEiOnt9LCJyZXF1ZXN0ZWRfYXV0aF9jb25maWdzIjp7fSwicmVxdWVzdGVkX3Rvb2xfY29uZmlybWF0aW9ucyI6e319LCJub2RlX2luZm8iOnsicGF0aCI6InN1cHBvcnRAMSJ9LCJsb25nX3J1bm5pbmdfdG9vbF9pZHMiOlsiYWRrLTljNjdlZDYzLWY4MjMtNDVjOC1iNDRmLWQ1YWZmMmY0Nzk4OSJdLCJ0aW1lc3RhbXAiOjE3OTg3NzM4MTIuODM1NzM1fSx7ImNvbnRlbnQiOnsicGFydHMiOlt7ImZ1bmN0aW9uX3Jlc3BvbnNlIjp7ImlkIjoiY2FsbF80ZDEzOWZkNzc2YmEiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwicmVzcG9uc2UiOnsiZXJyb3IiOiJUaGlzIGNhbGwgaXMgd2FpdGluZyBmb3IgYSBwZXJzb24uIn19fV0sInJvbGUiOiJ1c2VyIn0sImN1c3RvbV9tZXRhZGF0YSI6eyJzYXlzb19ydW4iOiJyZWZ1bmQifSwiaWQiOiIwMjQ4ZGY1ZC05NzMzLTRmMGMtOGFjNC03MmQyM2Q3Mzg3YTEiLCJpbnZvY2F0aW9uX2lkIjoiZS0zOGIzMjc2Ny1iZDYwLTRhYWYtODI5My00MDJhODFjZTg5OTMiLCJhdXRob3IiOiJzdXBwb3J0IiwiYWN0aW9ucyI6eyJza2lwX3N1bW1hcml6YXRpb24iOnRydWUsInN0YXRlX2RlbHRhIjp7fSwiYXJ0aWZhY3RfZGVsdGEiOnt9LCJyZXF1ZXN0ZWRfYXV0aF9jb25maWdzIjp7fSwicmVxdWVzdGVkX3Rvb2xfY29uZmlybWF0aW9ucyI6eyJjYWxsXzRkMTM5ZmQ3NzZiYSI6eyJoaW50IjoiVGhpcyBjYWxsIGlzIHdhaXRpbmcgZm9yIGEgcGVyc29uLiIsImNvbmZpcm1lZCI6ZmFsc2UsInBheWxvYWQiOnsic2F5c29fY2FsbCI6ImNhbGxfMDY2M2Y5YWEyNTE0MjA0MGU2MzY0OTE3N2VlOTZlODMifX19fSwibm9kZV9pbmZvIjp7InBhdGgiOiJzdXBwb3J0QDEifSwidGltZXN0YW1wIjoxNzk4NzczODEyLjgzNTM4fV0sImxhc3RfdXBkYXRlX3RpbWUiOjE3OTg3NzM4MTIuODM1Mzh9fX0=	\N	\N	0	\N	\N	\N
langchain/refund	2	langchain	refund	langchain	langchain:LangGraph	suspended	\N	c0796395d2c6ea54a0569fb5f8038350e617dd79ddd2030965e7bab68f80314d	60	0	aa36103695f452bd8b7485bc632aca409744983382e5f6a1ae15db7564ad77c8	0	2027-01-01 03:23:32.985468+00	2027-01-01 03:23:33.071889+00	\N	["call_0663f9aa2893da400f72e98fe63910e8"]	["call_0663f9aa2893da400f72e98fe63910e8"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImxhbmdjaGFpbiIsImZyYW1ld29ya192ZXJzaW9uIjoiMS43LjEiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6bnVsbH0sImlkcyI6eyJjb3VudHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYiOjEsImI1NzI0ZDhiNGJhNTUzMzEwZGY3YTAyNTZmYzEyZmQ4IjoxfSwia25vd24iOnsidG9vbHM6OTM5YTJkNTQtZTgxMC04MGRhLWM2NTgtYjUzYmE0ZDFkN2YwLzBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmOWFhMjgyMzYwM2U4YzRiMmUzNjY3OTZiYTFjIiwidG9vbHM6ZDM1Yzk5ODItMzdiNi04ZjRhLWEwM2MtZTllZTIyNDg0Yzk1LzdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJjYWxsXzA2NjNmOWFhMjg5M2RhNDAwZjcyZTk4ZmU2MzkxMGU4In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhMjgyMzYwM2U4YzRiMmUzNjY3OTZiYTFjIjoyMDB9LCJzdGF0ZSI6eyJ0aHJlYWRfaWQiOiJyZWZ1bmQiLCJrZXB0IjoiZ0E9PSIsImNoZWNrcG9pbnRzIjoiaGFaM2NtbDBaWE9Sa3BPbWNtVm1kVzVrb05ra01XWXlNRFU1TW1JdE9URTJOaTAyTnpWakxUZ3dNRE10WWpKa1ptWmpZMk15Tm1NM2taS1MyU1JrTXpWak9UazRNaTB6TjJJMkxUaG1OR0V0WVRBell5MWxPV1ZsTWpJME9EUmpPVFg5bE5ra1pETTFZems1T0RJdE16ZGlOaTA0WmpSaExXRXdNMk10WlRsbFpUSXlORGcwWXprMXJWOWZhVzUwWlhKeWRYQjBYMStTcDIxelozQmhZMnZFb0pISG5BS1RyMnhoYm1kbmNtRndhQzUwZVhCbGM2bEpiblJsY25KMWNIU0RwWFpoYkhWbGdxbHpZWGx6YjE5eWRXNm1jbVZtZFc1a3FuTmhlWE52WDJOaGJHelpKV05oYkd4Zk1EWTJNMlk1WVdFeU9Ea3paR0UwTURCbU56SmxPVGhtWlRZek9URXdaVGlpYVdUWklEUmtaalV5WWpRMk5XUXlPRFkyT0RVd09HTTVZVE0yTmpFeU9EWTNabVl4cjNKbGMzQnZibk5sWDNOamFHVnRZY0RaSm41ZlgzQnlaV2RsYkY5d2RYTm9MQ0F3TURBd01EQXdNREF3TENBd01EQXdNREF3TURBd3BXSnNiMkp6bEpLVXBuSmxablZ1WktDcFgxOXpkR0Z5ZEY5ZjJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TWk0d0xqZ3dPVFkxTWpVMU1UVXlOamszT1RpU3BXVnRjSFI1eEFDU2xLWnlaV1oxYm1TZ3FHMWxjM05oWjJWejJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TlM0d0xqWXhPREl3TVRJNU9UWXdNak0xT0RXU3AyMXpaM0JoWTJ2RkJicVV4OWNGbEwxc1lXNW5ZMmhoYVc1ZlkyOXlaUzV0WlhOellXZGxjeTVvZFcxaGJxeElkVzFoYmsxbGMzTmhaMldHcDJOdmJuUmxiblRaTEU5eVpHVnlJRFEwTnpFZ1lYSnlhWFpsWkNCaWNtOXJaVzR1SUZCc1pXRnpaU0J5WldaMWJtUWdhWFF1c1dGa1pHbDBhVzl1WVd4ZmEzZGhjbWR6Z0xGeVpYTndiMjV6WlY5dFpYUmhaR0YwWVlDa2RIbHdaYVZvZFcxaGJxUnVZVzFsd0tKcFpOa2tNREpqTVdJeFpETXRNakl6WWkwME1UQmpMV0U1TVdFdFlXRXhaVGRsWVdReVpqZzBzMjF2WkdWc1gzWmhiR2xrWVhSbFgycHpiMjdJQVRZRmxMcHNZVzVuWTJoaGFXNWZZMjl5WlM1dFpYTnpZV2RsY3k1aGFhbEJTVTFsYzNOaFoyV0pwMk52Ym5SbGJuU3pUR1YwSUcxbElITmxaU0IwYnlCMGFHRjBMckZoWkdScGRHbHZibUZzWDJ0M1lYSm5jNEN4Y21WemNHOXVjMlZmYldWMFlXUmhkR0dBcEhSNWNHV2lZV21rYm1GdFpjQ2lhV1RaTG14algzSjFiaTB0TURGaE1tTm1ORFl0TW1ZeE9DMDNNVGd4TFRsaU5ESXRaV0psWldVNE9EbGlaVEkwTFRDcWRHOXZiRjlqWVd4c2M1R0VwRzVoYldXcFoyVjBYMjl5WkdWeXBHRnlaM09CcUc5eVpHVnlYMmxrcERRME56R2lhV1N4WTJGc2JGOWhNall5TkRZM1lXSTBOektrZEhsd1phbDBiMjlzWDJOaGJHeXlhVzUyWVd4cFpGOTBiMjlzWDJOaGJHeHprSzUxYzJGblpWOXRaWFJoWkdGMFljQ3piVzlrWld4ZmRtRnNhV1JoZEdWZmFuTnZic2dDV3dXVXZHeGhibWRqYUdGcGJsOWpiM0psTG0xbGMzTmhaMlZ6TG5SdmIyeXJWRzl2YkUxbGMzTmhaMldKcDJOdmJuUmxiblRhQVc1N0ltNXZkR1Z6SWpvaUxTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExRcGJRM1YwSUhOb2IzSjBPaUIwYUdWelpTQmhjbVVnZEdobElHWnBjbk4wSURJd01DQnZaaUF5TmprZ1kyaGhjbUZqZEdWeWN5NGdSbTl5SUcxdmNtVXNJR05oYkd3Z2NtVmhaRjl5WlhOMWJIUWdkMmwwYUNCallXeHNYMmxrUFNKallXeHNYekEyTmpObU9XRmhNamd5TXpZd00yVTRZelJpTW1Vek5qWTNPVFppWVRGaklpQmhibVFnYjJabWMyVjBQVEl3TUN3Z2IzSWdkMmwwYUNCbWFXNWtMbDJ4WVdSa2FYUnBiMjVoYkY5cmQyRnlaM09Bc1hKbGMzQnZibk5sWDIxbGRHRmtZWFJoZ0tSMGVYQmxwSFJ2YjJ5a2JtRnRaYWxuWlhSZmIzSmtaWEtpYVdUWkoyeGpYelpqWm1WallUazVMVFZtWVdVdE5EWTVZaTFoTmpNM0xUSTBZV015WlRGa01HUTFZNngwYjI5c1gyTmhiR3hmYVdTeFkyRnNiRjloTWpZeU5EWTNZV0kwTnpLb1lYSjBhV1poWTNUQXBuTjBZWFIxYzZkemRXTmpaWE56czIxdlpHVnNYM1poYkdsa1lYUmxYMnB6YjI3SUFVSUZsTHBzWVc1blkyaGhhVzVmWTI5eVpTNXRaWE56WVdkbGN5NWhhYWxCU1UxbGMzTmhaMldKcDJOdmJuUmxiblN6VEdWMElHMWxJSE5sWlNCMGJ5QjBhR0YwTHJGaFpHUnBkR2x2Ym1Gc1gydDNZWEpuYzRDeGNtVnpjRzl1YzJWZmJXVjBZV1JoZEdHQXBIUjVjR1dpWVdta2JtRnRaY0NpYVdUWkxteGpYM0oxYmkwdE1ERmhNbU5tTkRZdE1tWXpPQzAzTkRoa0xXSmxZbUV0WXpCaE1qRXdOekkyWVdRMkxUQ3FkRzl2YkY5allXeHNjNUdFcEc1aGJXV3NhWE56ZFdWZmNtVm1kVzVrcEdGeVozT0NxRzl5WkdWeVgybGtwRFEwTnpHbVlXMXZkVzUweklHaWFXU3hZMkZzYkY5aU1HSXpZekl4WWpoaFpUQ2tkSGx3WmFsMGIyOXNYMk5oYkd5eWFXNTJZV3hwWkY5MGIyOXNYMk5oYkd4emtLNTFjMkZuWlY5dFpYUmhaR0YwWWNDemJXOWtaV3hmZG1Gc2FXUmhkR1ZmYW5OdmJwS1VwbkpsWm5WdVpLQ3ZZbkpoYm1Ob09uUnZPbTF2WkdWczJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TlM0d0xqWXhPREl3TVRJNU9UWXdNak0xT0RXU3BXVnRjSFI1eEFDU2xLWnlaV1oxYm1TZ3JsOWZjSEpsWjJWc1gzUmhjMnR6MlRNd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdOUzR3TGpZeE9ESXdNVEk1T1RZd01qTTFPRFdTcDIxelozQmhZMnZFZHBISGNnR1RyMnhoYm1kbmNtRndhQzUwZVhCbGM2UlRaVzVra3FWMGIyOXNjNUdFcEc1aGJXV3NhWE56ZFdWZmNtVm1kVzVrcEdGeVozT0NxRzl5WkdWeVgybGtwRFEwTnpHbVlXMXZkVzUweklHaWFXU3hZMkZzYkY5aU1HSXpZekl4WWpoaFpUQ2tkSGx3WmFsMGIyOXNYMk5oYkd5cmRISmhibk5qY21sd2RIT1FzblJ5WVc1elkzSnBjSFJmWlc1MGNtbGxjNUNuYzNSdmNtRm5aWkdTcG5KbFpuVnVaSUdnZ2Rra01XWXlNRFU1TW1JdE9URTJOaTAyTnpWakxUZ3dNRE10WWpKa1ptWmpZMk15Tm1NM2s1S25iWE5uY0dGamE4VUNUSWFoZGdTaWRIUFpJREl3TWpjdE1ERXRNREZVTURNNk1qTTZNek11TURZME9EWTBLekF3T2pBd29tbGsyU1F4WmpJd05Ua3lZaTA1TVRZMkxUWTNOV010T0RBd015MWlNbVJtWm1Oall6STJZemV3WTJoaGJtNWxiRjkyWlhKemFXOXVjNFNwWDE5emRHRnlkRjlmMlRNd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNaTR3TGpnd09UWTFNalUxTVRVeU5qazNPVGlvYldWemMyRm5aWFBaTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTFMakF1TmpFNE1qQXhNams1TmpBeU16VTROYTlpY21GdVkyZzZkRzg2Ylc5a1pXelpNekF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBMUxqQXVOakU0TWpBeE1qazVOakF5TXpVNE5hNWZYM0J5WldkbGJGOTBZWE5yYzlrek1EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNRFV1TUM0Mk1UZ3lNREV5T1RrMk1ESXpOVGcxclhabGNuTnBiMjV6WDNObFpXNkVxVjlmYVc1d2RYUmZYNENwWDE5emRHRnlkRjlmZ2FsZlgzTjBZWEowWDEvWk5EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF4TGpBdU1UUTFNVGs1TnpjNE16SXlNVEUxTURhbGJXOWtaV3lCcjJKeVlXNWphRHAwYnpwdGIyUmxiTmt6TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EUXVNQzQzTVRZeU1qRXpPVFl5T0RnMk5qa3hwWFJ2YjJ4emdMQjFjR1JoZEdWa1gyTm9ZVzV1Wld4emtxNWZYM0J5WldkbGJGOTBZWE5yYzZodFpYTnpZV2RsYzVLbmJYTm5jR0ZqYThSVGhhWnpiM1Z5WTJXa2JHOXZjS1J6ZEdWd0E2ZHdZWEpsYm5SemdLNXNjMTlwYm5SbFozSmhkR2x2YnJac1lXNW5ZMmhoYVc1ZlkzSmxZWFJsWDJGblpXNTBxWE5oZVhOdlgzSjFicVp5WldaMWJtVEEifX0=	\N	\N	0	\N	\N	\N
langchain_js/refund	2	langchain_js	refund	langchain_js	langchain_js:agent	suspended	\N	463ab4cd86cc4f229e8dd5fe40aa6ca8e1cc7229dc4db94d465a079d15706dae	60	0	65c53ee53ddcd30d63f8f789d3b2434e7c3d8dc4803ab10fb438e9caf56c3d30	0	2027-01-01 03:23:33.214185+00	2027-01-01 03:23:33.448003+00	\N	["call_0663f9aa2d9b1d38df038a4186c2ea3c"]	["call_0663f9aa2d9b1d38df038a4186c2ea3c"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImxhbmdjaGFpbl9qcyIsImZyYW1ld29ya192ZXJzaW9uIjoiMS42LjciLCJ0ZXJtcyI6e30sImlkcyI6eyJjb3VudHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYiOjEsImI1NzI0ZDhiNGJhNTUzMzEwZGY3YTAyNTZmYzEyZmQ4IjoxfSwia25vd24iOnsiZjU3M2JkNDE5NGMxNTQ3ZjliYzJiNmUzMGJmMTUyZjkiOiJjYWxsXzA2NjNmOWFhMmM3NjE0MDc2ZGZjN2Y4OTYxZDY0NjE2IiwiYWJhMmZiMGE0ZDhlODY3NzUyZTUxNWUzMzg4NWU0YmEiOiJjYWxsXzA2NjNmOWFhMmQ5YjFkMzhkZjAzOGE0MTg2YzJlYTNjIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhMmM3NjE0MDc2ZGZjN2Y4OTYxZDY0NjE2IjoyMDB9LCJzdGF0ZSI6eyJ0aHJlYWRfaWQiOiJyZWZ1bmQiLCJjaGVja3BvaW50X2lkIjoiMWYyMDU5MmItOTQ3MC02NGIwLTgwMDMtOTMyNjgyMWI0YmY3IiwiY2hlY2twb2ludHMiOiJbe1wiY29uZmlnXCI6e1wiY29uZmlndXJhYmxlXCI6e1widGhyZWFkX2lkXCI6XCJyZWZ1bmRcIixcImNoZWNrcG9pbnRfbnNcIjpcIlwiLFwiY2hlY2twb2ludF9pZFwiOlwiMWYyMDU5MmItOTQ3MC02NGIwLTgwMDMtOTMyNjgyMWI0YmY3XCJ9fSxcImNoZWNrcG9pbnRcIjp7XCJ2XCI6NCxcImlkXCI6XCIxZjIwNTkyYi05NDcwLTY0YjAtODAwMy05MzI2ODIxYjRiZjdcIixcInRzXCI6XCIyMDI3LTAxLTAxVDAzOjIzOjMzLjQwMFpcIixcImNoYW5uZWxfdmFsdWVzXCI6e1wibWVzc2FnZXNcIjpbe1wibGNcIjoxLFwidHlwZVwiOlwiY29uc3RydWN0b3JcIixcImlkXCI6W1wibGFuZ2NoYWluX2NvcmVcIixcIm1lc3NhZ2VzXCIsXCJIdW1hbk1lc3NhZ2VcIl0sXCJrd2FyZ3NcIjp7XCJjb250ZW50XCI6XCJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LlwiLFwiYWRkaXRpb25hbF9rd2FyZ3NcIjp7fSxcInJlc3BvbnNlX21ldGFkYXRhXCI6e30sXCJpZFwiOlwiYTMwY2QzOWQtZjRiMi00ZTkzLTg1ZDAtM2IzY2YwOGYxM2IwXCJ9fSx7XCJsY1wiOjEsXCJ0eXBlXCI6XCJjb25zdHJ1Y3RvclwiLFwiaWRcIjpbXCJsYW5nY2hhaW5fY29yZVwiLFwibWVzc2FnZXNcIixcIkFJTWVzc2FnZVwiXSxcImt3YXJnc1wiOntcImNvbnRlbnRcIjpcIkxldCBtZSBzZWUgdG8gdGhhdC5cIixcInRvb2xfY2FsbHNcIjpbe1wiaWRcIjpcImNhbGxfMWVmZmI2ZDkyMWFjXCIsXCJuYW1lXCI6XCJnZXRfb3JkZXJcIixcImFyZ3NcIjp7XCJvcmRlcl9pZFwiOlwiNDQ3MVwifX1dLFwiYWRkaXRpb25hbF9rd2FyZ3NcIjp7XCJzaWduYXR1cmVcIjpudWxsfSxcImludmFsaWRfdG9vbF9jYWxsc1wiOltdLFwicmVzcG9uc2VfbWV0YWRhdGFcIjp7fSxcImlkXCI6XCJydW4tMDFhMmNmNDYtMzAxNi03MGVlLWE3YmMtMTIzNDUyZjM1NTI1XCIsXCJuYW1lXCI6XCJtb2RlbFwifX0se1wibGNcIjoxLFwidHlwZVwiOlwiY29uc3RydWN0b3JcIixcImlkXCI6W1wibGFuZ2NoYWluX2NvcmVcIixcIm1lc3NhZ2VzXCIsXCJUb29sTWVzc2FnZVwiXSxcImt3YXJnc1wiOntcImNvbnRlbnRcIjpcIntcXFwibm90ZXNcXFwiOlxcXCItLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tXFxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cXFwiY2FsbF8wNjYzZjlhYTJjNzYxNDA3NmRmYzdmODk2MWQ2NDYxNlxcXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dXCIsXCJzdGF0dXNcIjpcInN1Y2Nlc3NcIixcIm5hbWVcIjpcImdldF9vcmRlclwiLFwidG9vbF9jYWxsX2lkXCI6XCJjYWxsXzFlZmZiNmQ5MjFhY1wiLFwiYWRkaXRpb25hbF9rd2FyZ3NcIjp7fSxcInJlc3BvbnNlX21ldGFkYXRhXCI6e30sXCJpZFwiOlwiZWY5NGUwNTktOTRlYS00NzkxLWE1NDMtODc5YjRmMDljNjY4XCJ9fSx7XCJsY1wiOjEsXCJ0eXBlXCI6XCJjb25zdHJ1Y3RvclwiLFwiaWRcIjpbXCJsYW5nY2hhaW5fY29yZVwiLFwibWVzc2FnZXNcIixcIkFJTWVzc2FnZVwiXSxcImt3YXJnc1wiOntcImNvbnRlbnRcIjpcIkxldCBtZSBzZWUgdG8gdGhhdC5cIixcInRvb2xfY2FsbHNcIjpbe1wiaWRcIjpcImNhbGxfNTIzMGE5NTY5N2Y2XCIsXCJuYW1lXCI6XCJpc3N1ZV9yZWZ1bmRcIixcImFyZ3NcIjp7XCJvcmRlcl9pZFwiOlwiNDQ3MVwiLFwiYW1vdW50XCI6MTI5fX1dLFwiYWRkaXRpb25hbF9rd2FyZ3NcIjp7XCJzaWduYXR1cmVcIjpudWxsfSxcImludmFsaWRfdG9vbF9jYWxsc1wiOltdLFwicmVzcG9uc2VfbWV0YWRhdGFcIjp7fSxcImlkXCI6XCJydW4tMDFhMmNmNDYtMzA2ZS03MjVjLWI0ZGMtMDBhZjBmZjBmM2M5XCIsXCJuYW1lXCI6XCJtb2RlbFwifX1dLFwianVtcFRvXCI6e1wibGNcIjoyLFwidHlwZVwiOlwidW5kZWZpbmVkXCJ9LFwic3RydWN0dXJlZFJlc3BvbnNlXCI6e1wibGNcIjoyLFwidHlwZVwiOlwidW5kZWZpbmVkXCJ9LFwiX19wcmVnZWxfdGFza3NcIjpbe1wibm9kZVwiOlwidG9vbHNcIixcImFyZ3NcIjp7XCJsZ190b29sX2NhbGxcIjp7XCJpZFwiOlwiY2FsbF81MjMwYTk1Njk3ZjZcIixcIm5hbWVcIjpcImlzc3VlX3JlZnVuZFwiLFwiYXJnc1wiOntcIm9yZGVyX2lkXCI6XCI0NDcxXCIsXCJhbW91bnRcIjoxMjl9fX19XX0sXCJjaGFubmVsX3ZlcnNpb25zXCI6e1wiX19zdGFydF9fXCI6MixcIm1lc3NhZ2VzXCI6NSxcImJyYW5jaDp0bzptb2RlbF9yZXF1ZXN0XCI6NSxcIl9fcHJlZ2VsX3Rhc2tzXCI6NX0sXCJ2ZXJzaW9uc19zZWVuXCI6e1wiX19pbnB1dF9fXCI6e30sXCJfX3N0YXJ0X19cIjp7XCJfX3N0YXJ0X19cIjoxfSxcIm1vZGVsX3JlcXVlc3RcIjp7XCJicmFuY2g6dG86bW9kZWxfcmVxdWVzdFwiOjR9LFwidG9vbHNcIjp7fX19LFwibWV0YWRhdGFcIjp7XCJzb3VyY2VcIjpcImxvb3BcIixcInN0ZXBcIjozLFwicGFyZW50c1wiOnt9LFwic2F5c29fcnVuXCI6XCJyZWZ1bmRcIn0sXCJwZW5kaW5nV3JpdGVzXCI6W1tcIjkyNzM1ZjU4LTI0MDAtNTRmMS1iOWQ2LTA4ZWI4MWQ4ZGQyOFwiLFwiX19pbnRlcnJ1cHRfX1wiLFt7XCJpZFwiOlwiM2YxNTkzZTdkMmMxZWNjZjIzM2VmODEzMDFjZGViZjNcIixcInZhbHVlXCI6e1wic2F5c29fY2FsbFwiOlwiY2FsbF8wNjYzZjlhYTJkOWIxZDM4ZGYwMzhhNDE4NmMyZWEzY1wifX1dXV19XSJ9fQ==	\N	\N	0	\N	\N	\N
langgraph/refund	2	langgraph	refund	langgraph	langgraph:LangGraph	suspended	\N	0ab78fe2f605d222d52da20df6c1e3962e7681938717ba95857b0c5f1921ae95	60	0	4271226d81383f4e329a24f3c35d9fd0ee94128202138dd7a4f3bf2e963d5631	0	2027-01-01 03:23:33.611571+00	2027-01-01 03:23:33.699509+00	\N	["call_0663f9aa32352246c0aa3e283b8e1be7"]	["call_0663f9aa32352246c0aa3e283b8e1be7"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImxhbmdncmFwaCIsImZyYW1ld29ya192ZXJzaW9uIjoiMS4zLjYiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6bnVsbH0sImlkcyI6eyJjb3VudHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYiOjEsImI1NzI0ZDhiNGJhNTUzMzEwZGY3YTAyNTZmYzEyZmQ4IjoxfSwia25vd24iOnsidG9vbHM6ZmJhMTFiMzgtZTc2My0yZWJjLTQyYzItYzI1YTAxMDNjOTU1LzBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmOWFhMzFhODU3ODg3ZDk1ODE5NmNjMDZjZTkyIiwidG9vbHM6MDdiYzg2NzAtZjA0YS04YjU5LTNlYzgtNjE4NTQyZjUzMGI3LzdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJjYWxsXzA2NjNmOWFhMzIzNTIyNDZjMGFhM2UyODNiOGUxYmU3In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhMzFhODU3ODg3ZDk1ODE5NmNjMDZjZTkyIjoyMDB9LCJzdGF0ZSI6eyJ0aHJlYWRfaWQiOiJyZWZ1bmQiLCJrZXB0IjoiZ0E9PSIsImNoZWNrcG9pbnRzIjoiaGFaM2NtbDBaWE9Sa3BPbWNtVm1kVzVrb05ra01XWXlNRFU1TW1JdE9UYzJPQzAyTURSaUxUZ3dNRE10WVRGbU1tUTFOalV3TXpSa2taS1MyU1F3TjJKak9EWTNNQzFtTURSaExUaGlOVGt0TTJWak9DMDJNVGcxTkRKbU5UTXdZamY5bE5ra01EZGlZemcyTnpBdFpqQTBZUzA0WWpVNUxUTmxZemd0TmpFNE5UUXlaalV6TUdJM3JWOWZhVzUwWlhKeWRYQjBYMStTcDIxelozQmhZMnZFb0pISG5BS1RyMnhoYm1kbmNtRndhQzUwZVhCbGM2bEpiblJsY25KMWNIU0RwWFpoYkhWbGdxbHpZWGx6YjE5eWRXNm1jbVZtZFc1a3FuTmhlWE52WDJOaGJHelpKV05oYkd4Zk1EWTJNMlk1WVdFek1qTTFNakkwTm1Nd1lXRXpaVEk0TTJJNFpURmlaVGVpYVdUWklEQTJNRFV5WkdJd1l6VTVNbU13T1RRME5XRmxNamN6TURRNU5EVXhNR1JpcjNKbGMzQnZibk5sWDNOamFHVnRZY0MxZmw5ZmNISmxaMlZzWDNCMWJHd3NJSFJ2YjJ4enBXSnNiMkp6bEpLVXBuSmxablZ1WktDcFgxOXpkR0Z5ZEY5ZjJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TWk0d0xqUTNORE0zTnpjeE5UWTBNelE1TXpLU3BXVnRjSFI1eEFDU2xLWnlaV1oxYm1TZ3FHMWxjM05oWjJWejJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TlM0d0xqUTRNREEzTkRRMU1UVTNOekF6T0RLU3AyMXpaM0JoWTJ2RkJicVV4OWNGbEwxc1lXNW5ZMmhoYVc1ZlkyOXlaUzV0WlhOellXZGxjeTVvZFcxaGJxeElkVzFoYmsxbGMzTmhaMldHcDJOdmJuUmxiblRaTEU5eVpHVnlJRFEwTnpFZ1lYSnlhWFpsWkNCaWNtOXJaVzR1SUZCc1pXRnpaU0J5WldaMWJtUWdhWFF1c1dGa1pHbDBhVzl1WVd4ZmEzZGhjbWR6Z0xGeVpYTndiMjV6WlY5dFpYUmhaR0YwWVlDa2RIbHdaYVZvZFcxaGJxUnVZVzFsd0tKcFpOa2tOalptWmpGaFpUVXRNek14TVMwME1XTXdMVGxpT1RVdE9UVTNZVFF4WXpNMU0yRTJzMjF2WkdWc1gzWmhiR2xrWVhSbFgycHpiMjdJQVRZRmxMcHNZVzVuWTJoaGFXNWZZMjl5WlM1dFpYTnpZV2RsY3k1aGFhbEJTVTFsYzNOaFoyV0pwMk52Ym5SbGJuU3pUR1YwSUcxbElITmxaU0IwYnlCMGFHRjBMckZoWkdScGRHbHZibUZzWDJ0M1lYSm5jNEN4Y21WemNHOXVjMlZmYldWMFlXUmhkR0dBcEhSNWNHV2lZV21rYm1GdFpjQ2lhV1RaTG14algzSjFiaTB0TURGaE1tTm1ORFl0TXpFNE15MDNObVJsTFRnMVpUY3RNakV3T1RjM1pEZzFORGN3TFRDcWRHOXZiRjlqWVd4c2M1R0VwRzVoYldXcFoyVjBYMjl5WkdWeXBHRnlaM09CcUc5eVpHVnlYMmxrcERRME56R2lhV1N4WTJGc2JGOHpObUUzT0dOak1HUmpPV09rZEhsd1phbDBiMjlzWDJOaGJHeXlhVzUyWVd4cFpGOTBiMjlzWDJOaGJHeHprSzUxYzJGblpWOXRaWFJoWkdGMFljQ3piVzlrWld4ZmRtRnNhV1JoZEdWZmFuTnZic2dDV3dXVXZHeGhibWRqYUdGcGJsOWpiM0psTG0xbGMzTmhaMlZ6TG5SdmIyeXJWRzl2YkUxbGMzTmhaMldKcDJOdmJuUmxiblRhQVc1N0ltNXZkR1Z6SWpvaUxTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExRcGJRM1YwSUhOb2IzSjBPaUIwYUdWelpTQmhjbVVnZEdobElHWnBjbk4wSURJd01DQnZaaUF5TmprZ1kyaGhjbUZqZEdWeWN5NGdSbTl5SUcxdmNtVXNJR05oYkd3Z2NtVmhaRjl5WlhOMWJIUWdkMmwwYUNCallXeHNYMmxrUFNKallXeHNYekEyTmpObU9XRmhNekZoT0RVM09EZzNaRGsxT0RFNU5tTmpNRFpqWlRreUlpQmhibVFnYjJabWMyVjBQVEl3TUN3Z2IzSWdkMmwwYUNCbWFXNWtMbDJ4WVdSa2FYUnBiMjVoYkY5cmQyRnlaM09Bc1hKbGMzQnZibk5sWDIxbGRHRmtZWFJoZ0tSMGVYQmxwSFJ2YjJ5a2JtRnRaYWxuWlhSZmIzSmtaWEtpYVdUWkoyeGpYelF6TkRreE5qSmtMVFV5Wm1ZdE5EazFOaTFpWlRZNUxURXhPV1JsTVRaalpHWXhaYXgwYjI5c1gyTmhiR3hmYVdTeFkyRnNiRjh6Tm1FM09HTmpNR1JqT1dPb1lYSjBhV1poWTNUQXBuTjBZWFIxYzZkemRXTmpaWE56czIxdlpHVnNYM1poYkdsa1lYUmxYMnB6YjI3SUFVSUZsTHBzWVc1blkyaGhhVzVmWTI5eVpTNXRaWE56WVdkbGN5NWhhYWxCU1UxbGMzTmhaMldKcDJOdmJuUmxiblN6VEdWMElHMWxJSE5sWlNCMGJ5QjBhR0YwTHJGaFpHUnBkR2x2Ym1Gc1gydDNZWEpuYzRDeGNtVnpjRzl1YzJWZmJXVjBZV1JoZEdHQXBIUjVjR1dpWVdta2JtRnRaY0NpYVdUWkxteGpYM0oxYmkwdE1ERmhNbU5tTkRZdE16RmhaUzAzTldabExUazNOVE10T1dGaE56WmpNREpqWlROaUxUQ3FkRzl2YkY5allXeHNjNUdFcEc1aGJXV3NhWE56ZFdWZmNtVm1kVzVrcEdGeVozT0NxRzl5WkdWeVgybGtwRFEwTnpHbVlXMXZkVzUweklHaWFXU3hZMkZzYkY4elpEaGlNelJqTURkaE56T2tkSGx3WmFsMGIyOXNYMk5oYkd5eWFXNTJZV3hwWkY5MGIyOXNYMk5oYkd4emtLNTFjMkZuWlY5dFpYUmhaR0YwWWNDemJXOWtaV3hmZG1Gc2FXUmhkR1ZmYW5OdmJwS1VwbkpsWm5WdVpLQ3ZZbkpoYm1Ob09uUnZPbTF2WkdWczJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TlM0d0xqUTRNREEzTkRRMU1UVTNOekF6T0RLU3BXVnRjSFI1eEFDU2xLWnlaV1oxYm1TZ3IySnlZVzVqYURwMGJ6cDBiMjlzYzlrek1EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNRFV1TUM0ME9EQXdOelEwTlRFMU56Y3dNemd5a3FSdWRXeHN4QUNyZEhKaGJuTmpjbWx3ZEhPUXNuUnlZVzV6WTNKcGNIUmZaVzUwY21sbGM1Q25jM1J2Y21GblpaR1NwbkpsWm5WdVpJR2dnZGtrTVdZeU1EVTVNbUl0T1RjMk9DMDJNRFJpTFRnd01ETXRZVEZtTW1RMU5qVXdNelJrazVLbmJYTm5jR0ZqYThVQ2s0YWhkZ1NpZEhQWklESXdNamN0TURFdE1ERlVNRE02TWpNNk16TXVOamt6T0RjM0t6QXdPakF3b21sazJTUXhaakl3TlRreVlpMDVOelk0TFRZd05HSXRPREF3TXkxaE1XWXlaRFUyTlRBek5HU3dZMmhoYm01bGJGOTJaWEp6YVc5dWM0U3BYMTl6ZEdGeWRGOWYyVE13TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01pNHdMalEzTkRNM056Y3hOVFkwTXpRNU16S29iV1Z6YzJGblpYUFpNekF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBMUxqQXVORGd3TURjME5EVXhOVGMzTURNNE1xOWljbUZ1WTJnNmRHODZiVzlrWld6Wk16QXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREExTGpBdU5EZ3dNRGMwTkRVeE5UYzNNRE00TXE5aWNtRnVZMmc2ZEc4NmRHOXZiSFBaTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTFMakF1TkRnd01EYzBORFV4TlRjM01ETTRNcTEyWlhKemFXOXVjMTl6WldWdWhLbGZYMmx1Y0hWMFgxK0FxVjlmYzNSaGNuUmZYNEdwWDE5emRHRnlkRjlmMlRNd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNUzR3TGpnMk5EazNPVEF4T0RZeE5qa3hPVGFsYlc5a1pXeUJyMkp5WVc1amFEcDBienB0YjJSbGJOa3pNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURRdU1DNDRNRGcyTVRreU1USTNNRFEyTURBMHBYUnZiMnh6Z2E5aWNtRnVZMmc2ZEc4NmRHOXZiSFBaTkRBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXpMakF1TVRBd01EZzBNVGM0TVRFM01UazNNem13ZFhCa1lYUmxaRjlqYUdGdWJtVnNjNUt2WW5KaGJtTm9PblJ2T25SdmIyeHpxRzFsYzNOaFoyVnprcWR0YzJkd1lXTnJ4QzJFcG5OdmRYSmpaYVJzYjI5d3BITjBaWEFEcDNCaGNtVnVkSE9BcVhOaGVYTnZYM0oxYnFaeVpXWjFibVRBIn19	\N	\N	0	\N	\N	\N
llama_index/refund	2	llama_index	refund	llama_index	llama_index:support	suspended	\N	bc1e1cb466b7848b35c6568c677f5c6dead66d157ed95a1295798f1658c23bcd	60	0	0650c0a54355484903c00e2a55813d6751e57e364fbd76177ebb454032230bc4	0	2027-01-01 03:23:33.864637+00	2027-01-01 03:23:33.951048+00	\N	["call_0663f9aa3602f1140cab8c6d9aa0b581"]	["call_0663f9aa3602f1140cab8c6d9aa0b581"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImxsYW1hX2luZGV4IiwiZnJhbWV3b3JrX3ZlcnNpb24iOiIwLjE0LjI2IiwidGVybXMiOnsib25fYmVoYWxmX29mIjpudWxsLCJjb250ZXh0IjpudWxsLCJleHBpcmVzX2luIjpudWxsLCJ0aHJlYWRfaWQiOm51bGx9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjE6MCI6ImNhbGxfMDY2M2Y5YWEzNTk5Y2VkMGU0M2U1NjU2YWU5YWQ2MTMiLCIyOjAiOiJjYWxsXzA2NjNmOWFhMzYwMmYxMTQwY2FiOGM2ZDlhYTBiNTgxIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhMzU5OWNlZDBlNDNlNTY1NmFlOWFkNjEzIjoyMDB9LCJzdGF0ZSI6eyJzdG9yZSI6eyJzdGF0ZSI6e30sIm1heF9pdGVyYXRpb25zIjozMCwiZWFybHlfc3RvcHBpbmdfbWV0aG9kIjoiZm9yY2UiLCJudW1faXRlcmF0aW9ucyI6MSwiZm9ybWF0dGVkX2lucHV0X3dpdGhfc3RhdGUiOmZhbHNlLCJ1c2VyX21zZ19zdHIiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsInNjcmF0Y2hwYWQiOlt7Il9faXNfcHlkYW50aWMiOnRydWUsInZhbHVlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJhZGRpdGlvbmFsX2t3YXJncyI6e30sImJsb2NrcyI6W3siYmxvY2tfdHlwZSI6InRleHQiLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsiYmxvY2tfdHlwZSI6InRvb2xfY2FsbCIsInRvb2xfY2FsbF9pZCI6ImNhbGxfMWQ3ODNhY2ZmOTMwIiwidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwidG9vbF9rd2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn19XX0sInF1YWxpZmllZF9uYW1lIjoibGxhbWFfaW5kZXguY29yZS5iYXNlLmxsbXMudHlwZXMuQ2hhdE1lc3NhZ2UifSx7Il9faXNfcHlkYW50aWMiOnRydWUsInZhbHVlIjp7InJvbGUiOiJ0b29sIiwiYWRkaXRpb25hbF9rd2FyZ3MiOnsidG9vbF9jYWxsX2lkIjoiY2FsbF8xZDc4M2FjZmY5MzAifSwiYmxvY2tzIjpbeyJibG9ja190eXBlIjoidGV4dCIsInRleHQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y5YWEzNTk5Y2VkMGU0M2U1NjU2YWU5YWQ2MTNcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0ifV19LCJxdWFsaWZpZWRfbmFtZSI6ImxsYW1hX2luZGV4LmNvcmUuYmFzZS5sbG1zLnR5cGVzLkNoYXRNZXNzYWdlIn0seyJfX2lzX3B5ZGFudGljIjp0cnVlLCJ2YWx1ZSI6eyJyb2xlIjoiYXNzaXN0YW50IiwiYWRkaXRpb25hbF9rd2FyZ3MiOnt9LCJibG9ja3MiOlt7ImJsb2NrX3R5cGUiOiJ0ZXh0IiwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4ifSx7ImJsb2NrX3R5cGUiOiJ0b29sX2NhbGwiLCJ0b29sX2NhbGxfaWQiOiJjYWxsX2IzMmEyYzdkODFkYiIsInRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsInRvb2xfa3dhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fX1dfSwicXVhbGlmaWVkX25hbWUiOiJsbGFtYV9pbmRleC5jb3JlLmJhc2UubGxtcy50eXBlcy5DaGF0TWVzc2FnZSJ9XSwibnVtX3Rvb2xfY2FsbHMiOjEsImN1cnJlbnRfdG9vbF9jYWxscyI6W3siX19pc19weWRhbnRpYyI6dHJ1ZSwidmFsdWUiOnsidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwidG9vbF9rd2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn0sInRvb2xfaWQiOiJjYWxsXzFkNzgzYWNmZjkzMCIsInRvb2xfb3V0cHV0Ijp7ImJsb2NrcyI6W3siYmxvY2tfdHlwZSI6InRleHQiLCJ0ZXh0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmOWFhMzU5OWNlZDBlNDNlNTY1NmFlOWFkNjEzXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIn1dLCJ0b29sX25hbWUiOiJnZXRfb3JkZXIiLCJyYXdfaW5wdXQiOnsib3JkZXJfaWQiOiI0NDcxIn0sInJhd19vdXRwdXQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y5YWEzNTk5Y2VkMGU0M2U1NjU2YWU5YWQ2MTNcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0iLCJpc19lcnJvciI6ZmFsc2V9LCJyZXR1cm5fZGlyZWN0IjpmYWxzZX0sInF1YWxpZmllZF9uYW1lIjoibGxhbWFfaW5kZXguY29yZS5hZ2VudC53b3JrZmxvdy53b3JrZmxvd19ldmVudHMuVG9vbENhbGxSZXN1bHQifV19LCJoaXN0b3J5IjpbeyJfX2lzX3B5ZGFudGljIjp0cnVlLCJ2YWx1ZSI6eyJyb2xlIjoidXNlciIsImFkZGl0aW9uYWxfa3dhcmdzIjp7fSwiYmxvY2tzIjpbeyJibG9ja190eXBlIjoidGV4dCIsInRleHQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiJ9XX0sInF1YWxpZmllZF9uYW1lIjoibGxhbWFfaW5kZXguY29yZS5iYXNlLmxsbXMudHlwZXMuQ2hhdE1lc3NhZ2UifV0sInJlcGx5Ijp7Il9faXNfcHlkYW50aWMiOnRydWUsInZhbHVlIjp7InJlc3BvbnNlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJhZGRpdGlvbmFsX2t3YXJncyI6e30sImJsb2NrcyI6W3siYmxvY2tfdHlwZSI6InRleHQiLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsiYmxvY2tfdHlwZSI6InRvb2xfY2FsbCIsInRvb2xfY2FsbF9pZCI6ImNhbGxfYjMyYTJjN2Q4MWRiIiwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwidG9vbF9rd2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIiwiYW1vdW50IjoxMjl9fV19LCJzdHJ1Y3R1cmVkX3Jlc3BvbnNlIjpudWxsLCJjdXJyZW50X2FnZW50X25hbWUiOiJzdXBwb3J0IiwidG9vbF9jYWxscyI6W3sidG9vbF9pZCI6ImNhbGxfYjMyYTJjN2Q4MWRiIiwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwidG9vbF9rd2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIiwiYW1vdW50IjoxMjl9fV0sInJldHJ5X21lc3NhZ2VzIjpbXX0sInF1YWxpZmllZF9uYW1lIjoibGxhbWFfaW5kZXguY29yZS5hZ2VudC53b3JrZmxvdy53b3JrZmxvd19ldmVudHMuQWdlbnRPdXRwdXQifSwidHVybiI6Mn19	\N	\N	0	\N	\N	\N
shop/active	1	shop	active	own	\N	active	8120e2ad965e8d9801814b96aca1f5ef05a03192c4be7321de70922eb2bdd8de	\N	3600	0	\N	0	2027-01-01 03:23:30.194626+00	2027-01-01 03:23:30.194626+00	2999-01-01 00:00:00+00	[]	[]	\N	\N	\N	\N	\N	0	\N	\N	\N
desk/with-metadata	1	desk	with-metadata	own	\N	active	c86f58740911a23f816a2262f36aec1038a0b1e1618330c2050a4aabb24ec830	\N	3600	0	\N	0	2027-01-01 03:23:30.345773+00	2027-01-01 03:23:30.345773+00	2999-01-01 00:00:00+00	[]	[]	\N	\N	\N	chat-1	{"page":7}	0	\N	\N	\N
mastra/refund	2	mastra	refund	mastra	mastra:refunds	suspended	\N	c90fadf93847c21bd6335bd67e9831d0cde04310c178a7222473763aaa1d2d24	60	0	67f256bee741cbf0604117fbea3d5df97fbefdff72dd7424eee30fa996913aa5	0	2027-01-01 03:23:34.074201+00	2027-01-01 03:23:34.523899+00	\N	["call_0663f9aa3dc6267e3d9efddb7a708de3"]	["call_0663f9aa3dc6267e3d9efddb7a708de3"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6Im1hc3RyYSIsImZyYW1ld29ya192ZXJzaW9uIjoiMS44NS4wIiwidGVybXMiOnt9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjEgMSBjYWxsXzZhNzViZTlkOWNiNCI6ImNhbGxfMDY2M2Y5YWEzYmU0MWRkYzQ3ZWZjODA3NDk3NGMyMDMiLCIxIDIgY2FsbF9iNzEwODgzMmVhMjciOiJjYWxsXzA2NjNmOWFhM2RjNjI2N2UzZDllZmRkYjdhNzA4ZGUzIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhM2JlNDFkZGM0N2VmYzgwNzQ5NzRjMjAzIjoyMDB9LCJzdGF0ZSI6eyJvcGVuaW5nIjp7InByb21wdCI6Ik9yZGVyIDQ0NzEgYXJyaXZlZCBicm9rZW4uIFBsZWFzZSByZWZ1bmQgaXQuIn0sInJlcGxpZXMiOltbeyJ0eXBlIjoic3RyZWFtLXN0YXJ0Iiwid2FybmluZ3MiOltdfSx7InR5cGUiOiJyZXNwb25zZS1tZXRhZGF0YSJ9LHsidHlwZSI6InRleHQtc3RhcnQiLCJpZCI6Im1zZ19hZWU1ZjRmMC05NmMxLTQwNzUtYTlmMi03MGIxMmJkZmI1OGUifSx7InR5cGUiOiJ0ZXh0LWRlbHRhIiwiaWQiOiJtc2dfYWVlNWY0ZjAtOTZjMS00MDc1LWE5ZjItNzBiMTJiZGZiNThlIiwiZGVsdGEiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIn0seyJ0eXBlIjoidGV4dC1lbmQiLCJpZCI6Im1zZ19hZWU1ZjRmMC05NmMxLTQwNzUtYTlmMi03MGIxMmJkZmI1OGUifSx7InR5cGUiOiJ0b29sLWlucHV0LXN0YXJ0IiwiaWQiOiJjYWxsXzZhNzViZTlkOWNiNCIsInRvb2xOYW1lIjoiZ2V0X29yZGVyIn0seyJ0eXBlIjoidG9vbC1pbnB1dC1kZWx0YSIsImlkIjoiY2FsbF82YTc1YmU5ZDljYjQiLCJkZWx0YSI6IntcIm9yZGVyX2lkXCI6XCI0NDcxXCJ9In0seyJ0eXBlIjoidG9vbC1pbnB1dC1lbmQiLCJpZCI6ImNhbGxfNmE3NWJlOWQ5Y2I0In0seyJ0eXBlIjoidG9vbC1jYWxsIiwidG9vbENhbGxJZCI6ImNhbGxfNmE3NWJlOWQ5Y2I0IiwidG9vbE5hbWUiOiJnZXRfb3JkZXIiLCJpbnB1dCI6IntcIm9yZGVyX2lkXCI6XCI0NDcxXCJ9In0seyJ0eXBlIjoiZmluaXNoIiwiZmluaXNoUmVhc29uIjp7InVuaWZpZWQiOiJ0b29sLWNhbGxzIn0sInVzYWdlIjp7ImlucHV0VG9rZW5zIjp7InRvdGFsIjoxfSwib3V0cHV0VG9rZW5zIjp7InRvdGFsIjoxfX19XSxbeyJ0eXBlIjoic3RyZWFtLXN0YXJ0Iiwid2FybmluZ3MiOltdfSx7InR5cGUiOiJyZXNwb25zZS1tZXRhZGF0YSJ9LHsidHlwZSI6InRleHQtc3RhcnQiLCJpZCI6Im1zZ19mZTUxYjgyZS02ZDhkLTQyMGMtOWZhNi1lNzhiYWVkY2JiMDMifSx7InR5cGUiOiJ0ZXh0LWRlbHRhIiwiaWQiOiJtc2dfZmU1MWI4MmUtNmQ4ZC00MjBjLTlmYTYtZTc4YmFlZGNiYjAzIiwiZGVsdGEiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIn0seyJ0eXBlIjoidGV4dC1lbmQiLCJpZCI6Im1zZ19mZTUxYjgyZS02ZDhkLTQyMGMtOWZhNi1lNzhiYWVkY2JiMDMifSx7InR5cGUiOiJ0b29sLWlucHV0LXN0YXJ0IiwiaWQiOiJjYWxsX2I3MTA4ODMyZWEyNyIsInRvb2xOYW1lIjoiaXNzdWVfcmVmdW5kIn0seyJ0eXBlIjoidG9vbC1pbnB1dC1kZWx0YSIsImlkIjoiY2FsbF9iNzEwODgzMmVhMjciLCJkZWx0YSI6IntcIm9yZGVyX2lkXCI6XCI0NDcxXCIsXCJhbW91bnRcIjoxMjl9In0seyJ0eXBlIjoidG9vbC1pbnB1dC1lbmQiLCJpZCI6ImNhbGxfYjcxMDg4MzJlYTI3In0seyJ0eXBlIjoidG9vbC1jYWxsIiwidG9vbENhbGxJZCI6ImNhbGxfYjcxMDg4MzJlYTI3IiwidG9vbE5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJpbnB1dCI6IntcIm9yZGVyX2lkXCI6XCI0NDcxXCIsXCJhbW91bnRcIjoxMjl9In0seyJ0eXBlIjoiZmluaXNoIiwiZmluaXNoUmVhc29uIjp7InVuaWZpZWQiOiJ0b29sLWNhbGxzIn0sInVzYWdlIjp7ImlucHV0VG9rZW5zIjp7InRvdGFsIjoxfSwib3V0cHV0VG9rZW5zIjp7InRvdGFsIjoxfX19XV0sInBhdXNlZCI6WyJjYWxsX2I3MTA4ODMyZWEyNyJdfX0=	\N	\N	0	\N	\N	\N
openai_agents/refund	2	openai_agents	refund	openai_agents	openai_agents:refunds	suspended	\N	8e878408fe19fe336ffd27b61431aea02c583302177a9b601dbcfc9508e0cbe8	60	0	1c5acde989d9218bb00c3ce716980b5ef13ad039dc2812f0712e4c1fa160be51	0	2027-01-01 03:23:34.660865+00	2027-01-01 03:23:34.749548+00	\N	["call_0663f9aa422b015a848bd47f1de34943"]	["call_0663f9aa422b015a848bd47f1de34943"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6Im9wZW5haV9hZ2VudHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjAuMjguMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyJjYWxsXzQ2OTlkMDY5Nzc2ZiI6ImNhbGxfMDY2M2Y5YWE0MWNlNjc2M2NjNDk1YzBkMGQyNGQyNWUiLCJjYWxsXzhmYWY2MTQyMTUwYSI6ImNhbGxfMDY2M2Y5YWE0MjJiMDE1YTg0OGJkNDdmMWRlMzQ5NDMifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y5YWE0MWNlNjc2M2NjNDk1YzBkMGQyNGQyNWUiOjIwMH0sInN0YXRlIjp7InJ1biI6eyIkc2NoZW1hVmVyc2lvbiI6IjEuMjYiLCJjdXJyZW50X3R1cm4iOjIsImN1cnJlbnRfYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwib3JpZ2luYWxfaW5wdXQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsInBlbmRpbmdfaW5wdXQiOltdLCJtb2RlbF9yZXNwb25zZXMiOlt7InVzYWdlIjp7InJlcXVlc3RzIjowLCJpbnB1dF90b2tlbnMiOjAsImlucHV0X3Rva2Vuc19kZXRhaWxzIjpbeyJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlZF90b2tlbnMiOjAsImNhY2hlX3dyaXRlX3Rva2Vuc19kZXRhaWxzIjpudWxsfV0sIm91dHB1dF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnNfZGV0YWlscyI6W3sicmVhc29uaW5nX3Rva2VucyI6MH1dLCJ0b3RhbF90b2tlbnMiOjAsInJlcXVlc3RfdXNhZ2VfZW50cmllcyI6W119LCJvdXRwdXQiOlt7ImlkIjoiX19mYWtlX2lkX18iLCJjb250ZW50IjpbeyJhbm5vdGF0aW9ucyI6W10sInRleHQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIiwidHlwZSI6Im91dHB1dF90ZXh0In1dLCJyb2xlIjoiYXNzaXN0YW50Iiwic3RhdHVzIjoiY29tcGxldGVkIiwidHlwZSI6Im1lc3NhZ2UifSx7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSIsImNhbGxfaWQiOiJjYWxsXzQ2OTlkMDY5Nzc2ZiIsIm5hbWUiOiJnZXRfb3JkZXIiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9XSwicmVzcG9uc2VfaWQiOm51bGwsInJlcXVlc3RfaWQiOm51bGx9LHsidXNhZ2UiOnsicmVxdWVzdHMiOjAsImlucHV0X3Rva2VucyI6MCwiaW5wdXRfdG9rZW5zX2RldGFpbHMiOlt7ImNhY2hlX3dyaXRlX3Rva2VucyI6MCwiY2FjaGVkX3Rva2VucyI6MCwiY2FjaGVfd3JpdGVfdG9rZW5zX2RldGFpbHMiOm51bGx9XSwib3V0cHV0X3Rva2VucyI6MCwib3V0cHV0X3Rva2Vuc19kZXRhaWxzIjpbeyJyZWFzb25pbmdfdG9rZW5zIjowfV0sInRvdGFsX3Rva2VucyI6MCwicmVxdWVzdF91c2FnZV9lbnRyaWVzIjpbXX0sIm91dHB1dCI6W3siaWQiOiJfX2Zha2VfaWRfXyIsImNvbnRlbnQiOlt7ImFubm90YXRpb25zIjpbXSwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0eXBlIjoib3V0cHV0X3RleHQifV0sInJvbGUiOiJhc3Npc3RhbnQiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJ0eXBlIjoibWVzc2FnZSJ9LHsiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0iLCJjYWxsX2lkIjoiY2FsbF84ZmFmNjE0MjE1MGEiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwidHlwZSI6ImZ1bmN0aW9uX2NhbGwifV0sInJlc3BvbnNlX2lkIjpudWxsLCJyZXF1ZXN0X2lkIjpudWxsfV0sImNvbnRleHQiOnsidXNhZ2UiOnsicmVxdWVzdHMiOjAsImlucHV0X3Rva2VucyI6MCwiaW5wdXRfdG9rZW5zX2RldGFpbHMiOlt7ImNhY2hlX3dyaXRlX3Rva2VucyI6MCwiY2FjaGVkX3Rva2VucyI6MCwiY2FjaGVfd3JpdGVfdG9rZW5zX2RldGFpbHMiOm51bGx9XSwib3V0cHV0X3Rva2VucyI6MCwib3V0cHV0X3Rva2Vuc19kZXRhaWxzIjpbeyJyZWFzb25pbmdfdG9rZW5zIjowfV0sInRvdGFsX3Rva2VucyI6MCwicmVxdWVzdF91c2FnZV9lbnRyaWVzIjpbXX0sImFwcHJvdmFscyI6e30sInRvb2xfaW52b2NhdGlvbnMiOnsiY2FsbF80Njk5ZDA2OTc3NmYiOnsidHlwZSI6ImZ1bmN0aW9uX2NhbGwiLCJhcHByb3ZhbF9zY29wZSI6IjZhMzA2Zjc3Y2M4YmY2NWYzYzM0NjRjMWIzOWRmYmViZTcyNjNiNDZiZmJhNWYzOTUwNTYwZDIzMTgyMjU5N2YiLCJmaW5nZXJwcmludCI6Ijg5OTliNmMyMmZiMWFlNDE1NWQxZmYzYWI0NTVmNGYxNTQ0MjlhOTM5Y2I2NWIwNDkzYjg4NTJlYTU4Y2IyYzkiLCJleGVjdXRlZCI6dHJ1ZSwiY29tcGxldGVkIjp0cnVlfSwiY2FsbF84ZmFmNjE0MjE1MGEiOnsidHlwZSI6ImZ1bmN0aW9uX2NhbGwiLCJhcHByb3ZhbF9zY29wZSI6IjhmMjFjZWZkNDEyMWU5OWQwMWM5ZjhmMzdkMjIxMzI1M2NhNDlkNzRkZTJlYzM0MjFiNzBmYjBlODdkNGU3ODAiLCJmaW5nZXJwcmludCI6IjYxY2ZjYzc4OGQ0YzUwYTNjOTNhZTZkMmIzMDhhNmQ3MTU5ZDkxODMxNmZjMDI0YWUwMDY4NDdkMWMyMjkwNWIiLCJleGVjdXRlZCI6ZmFsc2UsImNvbXBsZXRlZCI6ZmFsc2V9fSwiY29udGV4dCI6e30sImNvbnRleHRfbWV0YSI6eyJvcmlnaW5hbF90eXBlIjoibm9uZSIsInNlcmlhbGl6ZWRfdmlhIjoibm9uZSIsInJlcXVpcmVzX2Rlc2VyaWFsaXplciI6ZmFsc2UsIm9taXR0ZWQiOmZhbHNlfX0sInRvb2xfdXNlX3RyYWNrZXIiOnsicmVmdW5kcyI6WyJnZXRfb3JkZXIiLCJpc3N1ZV9yZWZ1bmQiXX0sIm1heF90dXJucyI6MzAsIm5vX2FjdGl2ZV9hZ2VudF9ydW4iOnRydWUsImlucHV0X2d1YXJkcmFpbF9yZXN1bHRzIjpbXSwib3V0cHV0X2d1YXJkcmFpbF9yZXN1bHRzIjpbXSwidG9vbF9pbnB1dF9ndWFyZHJhaWxfcmVzdWx0cyI6W10sInRvb2xfb3V0cHV0X2d1YXJkcmFpbF9yZXN1bHRzIjpbXSwiY29udmVyc2F0aW9uX2lkIjpudWxsLCJwcmV2aW91c19yZXNwb25zZV9pZCI6bnVsbCwiYXV0b19wcmV2aW91c19yZXNwb25zZV9pZCI6ZmFsc2UsImdlbmVyYXRlZF9wcm9tcHRfY2FjaGVfa2V5IjpudWxsLCJyZWFzb25pbmdfaXRlbV9pZF9wb2xpY3kiOm51bGwsIm5lc3RlZF9oaXN0b3J5X293bmVkX3Nlc3Npb25faXRlbV9yZWZzIjpbXSwiZ2VuZXJhdGVkX3Nlc3Npb25faXRlbV9pbmRleGVzIjpbMCwxLDIsMyw0LDVdLCJjdXJyZW50X3Jlc3BvbnNlX2dlbmVyYXRlZF9pdGVtX293bmVyc2hpcCI6eyJzdGFydCI6MywiZW5kIjo2LCJpbnRlcnJ1cHRpb25zIjpbNV19LCJnZW5lcmF0ZWRfaXRlbXMiOlt7InR5cGUiOiJtZXNzYWdlX291dHB1dF9pdGVtIiwicmF3X2l0ZW0iOnsiaWQiOiJfX2Zha2VfaWRfXyIsImNvbnRlbnQiOlt7ImFubm90YXRpb25zIjpbXSwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0eXBlIjoib3V0cHV0X3RleHQifV0sInJvbGUiOiJhc3Npc3RhbnQiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJ0eXBlIjoibWVzc2FnZSJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfaXRlbSIsInJhd19pdGVtIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSIsImNhbGxfaWQiOiJjYWxsXzQ2OTlkMDY5Nzc2ZiIsIm5hbWUiOiJnZXRfb3JkZXIiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9LCJ0b29sX25hbWUiOiJnZXRfb3JkZXIiLCJkZXNjcmlwdGlvbiI6Ikxvb2tzIGFuIG9yZGVyIHVwLiIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfb3V0cHV0X2l0ZW0iLCJyYXdfaXRlbSI6eyJjYWxsX2lkIjoiY2FsbF80Njk5ZDA2OTc3NmYiLCJvdXRwdXQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y5YWE0MWNlNjc2M2NjNDk1YzBkMGQyNGQyNWVcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0iLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbF9vdXRwdXQifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwib3V0cHV0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmOWFhNDFjZTY3NjNjYzQ5NWMwZDBkMjRkMjVlXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIiwidG9vbF9vcmlnaW4iOnsidHlwZSI6ImZ1bmN0aW9uIn19LHsidHlwZSI6Im1lc3NhZ2Vfb3V0cHV0X2l0ZW0iLCJyYXdfaXRlbSI6eyJpZCI6Il9fZmFrZV9pZF9fIiwiY29udGVudCI6W3siYW5ub3RhdGlvbnMiOltdLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsInR5cGUiOiJvdXRwdXRfdGV4dCJ9XSwicm9sZSI6ImFzc2lzdGFudCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInR5cGUiOiJtZXNzYWdlIn0sImFnZW50Ijp7Im5hbWUiOiJyZWZ1bmRzIn19LHsidHlwZSI6InRvb2xfY2FsbF9pdGVtIiwicmF3X2l0ZW0iOnsiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0iLCJjYWxsX2lkIjoiY2FsbF84ZmFmNjE0MjE1MGEiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwidHlwZSI6ImZ1bmN0aW9uX2NhbGwifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwiZGVzY3JpcHRpb24iOiJSZWZ1bmRzIGFuIG9yZGVyLiIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fSx7InR5cGUiOiJ0b29sX2FwcHJvdmFsX2l0ZW0iLCJyYXdfaXRlbSI6eyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsImNhbGxfaWQiOiJjYWxsXzhmYWY2MTQyMTUwYSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9LCJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0b29sX2xvb2t1cF9rZXkiOnsia2luZCI6ImJhcmUiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIn0sInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fV0sInNlc3Npb25faXRlbXMiOlt7InR5cGUiOiJtZXNzYWdlX291dHB1dF9pdGVtIiwicmF3X2l0ZW0iOnsiaWQiOiJfX2Zha2VfaWRfXyIsImNvbnRlbnQiOlt7ImFubm90YXRpb25zIjpbXSwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0eXBlIjoib3V0cHV0X3RleHQifV0sInJvbGUiOiJhc3Npc3RhbnQiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJ0eXBlIjoibWVzc2FnZSJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfaXRlbSIsInJhd19pdGVtIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSIsImNhbGxfaWQiOiJjYWxsXzQ2OTlkMDY5Nzc2ZiIsIm5hbWUiOiJnZXRfb3JkZXIiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9LCJ0b29sX25hbWUiOiJnZXRfb3JkZXIiLCJkZXNjcmlwdGlvbiI6Ikxvb2tzIGFuIG9yZGVyIHVwLiIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfb3V0cHV0X2l0ZW0iLCJyYXdfaXRlbSI6eyJjYWxsX2lkIjoiY2FsbF80Njk5ZDA2OTc3NmYiLCJvdXRwdXQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y5YWE0MWNlNjc2M2NjNDk1YzBkMGQyNGQyNWVcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0iLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbF9vdXRwdXQifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwib3V0cHV0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmOWFhNDFjZTY3NjNjYzQ5NWMwZDBkMjRkMjVlXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIiwidG9vbF9vcmlnaW4iOnsidHlwZSI6ImZ1bmN0aW9uIn19LHsidHlwZSI6Im1lc3NhZ2Vfb3V0cHV0X2l0ZW0iLCJyYXdfaXRlbSI6eyJpZCI6Il9fZmFrZV9pZF9fIiwiY29udGVudCI6W3siYW5ub3RhdGlvbnMiOltdLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsInR5cGUiOiJvdXRwdXRfdGV4dCJ9XSwicm9sZSI6ImFzc2lzdGFudCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInR5cGUiOiJtZXNzYWdlIn0sImFnZW50Ijp7Im5hbWUiOiJyZWZ1bmRzIn19LHsidHlwZSI6InRvb2xfY2FsbF9pdGVtIiwicmF3X2l0ZW0iOnsiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0iLCJjYWxsX2lkIjoiY2FsbF84ZmFmNjE0MjE1MGEiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwidHlwZSI6ImZ1bmN0aW9uX2NhbGwifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwiZGVzY3JpcHRpb24iOiJSZWZ1bmRzIGFuIG9yZGVyLiIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fSx7InR5cGUiOiJ0b29sX2FwcHJvdmFsX2l0ZW0iLCJyYXdfaXRlbSI6eyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsImNhbGxfaWQiOiJjYWxsXzhmYWY2MTQyMTUwYSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9LCJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0b29sX2xvb2t1cF9rZXkiOnsia2luZCI6ImJhcmUiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIn0sInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fV0sImN1cnJlbnRfc3RlcCI6eyJ0eXBlIjoibmV4dF9zdGVwX2ludGVycnVwdGlvbiIsImRhdGEiOnsiaW50ZXJydXB0aW9ucyI6W3sidHlwZSI6InRvb2xfYXBwcm92YWxfaXRlbSIsInJhd19pdGVtIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9IiwiY2FsbF9pZCI6ImNhbGxfOGZhZjYxNDIxNTBhIiwibmFtZSI6Imlzc3VlX3JlZnVuZCIsInR5cGUiOiJmdW5jdGlvbl9jYWxsIn0sImFnZW50Ijp7Im5hbWUiOiJyZWZ1bmRzIn0sInRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9LCJ0b29sX2xvb2t1cF9rZXkiOnsia2luZCI6ImJhcmUiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIn19XSwicmVzcG9uc2VfYWNjZXB0ZWQiOmZhbHNlLCJsbG1fZW5kX2hvb2tzX3N0YXJ0ZWQiOnRydWV9fSwibGFzdF9tb2RlbF9yZXNwb25zZSI6eyJ1c2FnZSI6eyJyZXF1ZXN0cyI6MCwiaW5wdXRfdG9rZW5zIjowLCJpbnB1dF90b2tlbnNfZGV0YWlscyI6W3siY2FjaGVfd3JpdGVfdG9rZW5zIjowLCJjYWNoZWRfdG9rZW5zIjowLCJjYWNoZV93cml0ZV90b2tlbnNfZGV0YWlscyI6bnVsbH1dLCJvdXRwdXRfdG9rZW5zIjowLCJvdXRwdXRfdG9rZW5zX2RldGFpbHMiOlt7InJlYXNvbmluZ190b2tlbnMiOjB9XSwidG90YWxfdG9rZW5zIjowLCJyZXF1ZXN0X3VzYWdlX2VudHJpZXMiOltdfSwib3V0cHV0IjpbeyJpZCI6Il9fZmFrZV9pZF9fIiwiY29udGVudCI6W3siYW5ub3RhdGlvbnMiOltdLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsInR5cGUiOiJvdXRwdXRfdGV4dCJ9XSwicm9sZSI6ImFzc2lzdGFudCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInR5cGUiOiJtZXNzYWdlIn0seyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsImNhbGxfaWQiOiJjYWxsXzhmYWY2MTQyMTUwYSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9XSwicmVzcG9uc2VfaWQiOm51bGwsInJlcXVlc3RfaWQiOm51bGx9LCJsYXN0X3Byb2Nlc3NlZF9yZXNwb25zZSI6eyJuZXdfaXRlbXMiOlt7InR5cGUiOiJtZXNzYWdlX291dHB1dF9pdGVtIiwicmF3X2l0ZW0iOnsiaWQiOiJfX2Zha2VfaWRfXyIsImNvbnRlbnQiOlt7ImFubm90YXRpb25zIjpbXSwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0eXBlIjoib3V0cHV0X3RleHQifV0sInJvbGUiOiJhc3Npc3RhbnQiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJ0eXBlIjoibWVzc2FnZSJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfaXRlbSIsInJhd19pdGVtIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9IiwiY2FsbF9pZCI6ImNhbGxfOGZhZjYxNDIxNTBhIiwibmFtZSI6Imlzc3VlX3JlZnVuZCIsInR5cGUiOiJmdW5jdGlvbl9jYWxsIn0sImFnZW50Ijp7Im5hbWUiOiJyZWZ1bmRzIn0sInRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsImRlc2NyaXB0aW9uIjoiUmVmdW5kcyBhbiBvcmRlci4iLCJ0b29sX29yaWdpbiI6eyJ0eXBlIjoiZnVuY3Rpb24ifX1dLCJ0b29sc191c2VkIjpbImlzc3VlX3JlZnVuZCJdLCJmdW5jdGlvbnMiOlt7InRvb2xfY2FsbCI6eyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsImNhbGxfaWQiOiJjYWxsXzhmYWY2MTQyMTUwYSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJ0b29sIjp7Im5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJsb29rdXBLZXkiOnsia2luZCI6ImJhcmUiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIn0sImRlc2NyaXB0aW9uIjoiUmVmdW5kcyBhbiBvcmRlci4iLCJwYXJhbXNKc29uU2NoZW1hIjp7InByb3BlcnRpZXMiOnsib3JkZXJfaWQiOnsiZGVzY3JpcHRpb24iOiJUaGUgb3JkZXIncyBudW1iZXIuIiwidGl0bGUiOiJPcmRlciBJZCIsInR5cGUiOiJzdHJpbmcifSwiYW1vdW50Ijp7ImRlc2NyaXB0aW9uIjoiSG93IG11Y2ggdG8gcGF5IGJhY2suIiwidGl0bGUiOiJBbW91bnQiLCJ0eXBlIjoibnVtYmVyIn0sImN1cnJlbmN5Ijp7ImRlZmF1bHQiOiJFVVIiLCJkZXNjcmlwdGlvbiI6IlRoZSBhbW91bnQncyBjdXJyZW5jeS4iLCJ0aXRsZSI6IkN1cnJlbmN5IiwidHlwZSI6InN0cmluZyJ9fSwicmVxdWlyZWQiOlsib3JkZXJfaWQiLCJhbW91bnQiLCJjdXJyZW5jeSJdLCJ0aXRsZSI6Imlzc3VlX3JlZnVuZF9hcmdzIiwidHlwZSI6Im9iamVjdCIsImFkZGl0aW9uYWxQcm9wZXJ0aWVzIjpmYWxzZX19fV0sImNvbXB1dGVyX2FjdGlvbnMiOltdLCJjdXN0b21fdG9vbF9hY3Rpb25zIjpbXSwibG9jYWxfc2hlbGxfYWN0aW9ucyI6W10sInNoZWxsX2FjdGlvbnMiOltdLCJhcHBseV9wYXRjaF9hY3Rpb25zIjpbXSwiaGFuZG9mZnMiOltdLCJtY3BfYXBwcm92YWxfcmVxdWVzdHMiOltdLCJpbnRlcnJ1cHRpb25zIjpbeyJ0eXBlIjoidG9vbF9hcHByb3ZhbF9pdGVtIiwicmF3X2l0ZW0iOnsiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0iLCJjYWxsX2lkIjoiY2FsbF84ZmFmNjE0MjE1MGEiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwidHlwZSI6ImZ1bmN0aW9uX2NhbGwifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwidG9vbF9vcmlnaW4iOnsidHlwZSI6ImZ1bmN0aW9uIn0sInRvb2xfbG9va3VwX2tleSI6eyJraW5kIjoiYmFyZSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQifX1dLCJtY3BfdG9vbF9iaW5kaW5ncyI6e319LCJjdXJyZW50X3R1cm5fcGVyc2lzdGVkX2l0ZW1fY291bnQiOjAsInRyYWNlIjpudWxsfSwibGFuZSI6eyJzZWVuIjpbImNhbGxfOGZhZjYxNDIxNTBhIiwiY2FsbF80Njk5ZDA2OTc3NmYiXSwiaGVsZCI6WyJjYWxsXzhmYWY2MTQyMTUwYSJdLCJuZWVkc19wZXJzb24iOltdfSwiY29udGV4dCI6e30sInNlc3Npb25faWQiOm51bGx9fQ==	\N	\N	0	\N	\N	\N
pydantic_ai/refund	3	pydantic_ai	refund	pydantic_ai	pydantic_ai:agent	suspended	\N	93ec16c222625964510cdd7c2b047066c6a00eb36ce912c14738992cb7466cf3	60	0	f5078c4e6e728dab2aba164663ad7676a80a692701c699ff5b3e946ece57c947	0	2027-01-01 03:23:34.892314+00	2027-01-01 03:23:35.031977+00	\N	["call_0663f9aa468340cee2a5b41c8f8a7949"]	["call_0663f9aa468340cee2a5b41c8f8a7949"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InB5ZGFudGljX2FpIiwiZnJhbWV3b3JrX3ZlcnNpb24iOiIyLjc3LjAiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6IjAxYTJjZjQ2LTM2NzgtNzQ1My04YzIxLTEzZTgzMDA3OGZlMSJ9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjE6Y2FsbF9hZDFhNGQ4ODJkYWUiOiJjYWxsXzA2NjNmOWFhNDYxOTgzMTMwZTdlNDcyYzg5YTA1ZmE1IiwiMjpjYWxsX2NiMGE3NzFhZjEzYiI6ImNhbGxfMDY2M2Y5YWE0NjgzNDBjZWUyYTViNDFjOGY4YTc5NDkifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y5YWE0NjE5ODMxMzBlN2U0NzJjODlhMDVmYTUiOjIwMH0sInN0YXRlIjp7ImNvbnZlcnNhdGlvbiI6eyJtZXNzYWdlcyI6W3sicGFydHMiOlt7ImNvbnRlbnQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsInRpbWVzdGFtcCI6IjIwMjctMDEtMDFUMDM6MjM6MzQuOTUwODAzWiIsInBhcnRfa2luZCI6InVzZXItcHJvbXB0In1dLCJ0aW1lc3RhbXAiOiIyMDI3LTAxLTAxVDAzOjIzOjM0Ljk1MjAyOFoiLCJpbnN0cnVjdGlvbnMiOm51bGwsImtpbmQiOiJyZXF1ZXN0IiwicnVuX2lkIjoiMDFhMmNmNDYtMzY3OC03NDUzLThjMjEtMTNlN2ZkZjM0YTE2IiwiY29udmVyc2F0aW9uX2lkIjoiMDFhMmNmNDYtMzY3OC03NDUzLThjMjEtMTNlODMwMDc4ZmUxIiwibWV0YWRhdGEiOm51bGwsInN0YXRlIjoiY29tcGxldGUifSx7InBhcnRzIjpbeyJjb250ZW50IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsImlkIjpudWxsLCJwcm92aWRlcl9uYW1lIjpudWxsLCJwcm92aWRlcl9kZXRhaWxzIjpudWxsLCJjaXRhdGlvbnMiOm51bGwsInBhcnRfa2luZCI6InRleHQifSx7InRvb2xfbmFtZSI6ImdldF9vcmRlciIsImFyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn0sInRvb2xfY2FsbF9pZCI6ImNhbGxfYWQxYTRkODgyZGFlIiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJ1c2FnZSI6eyJpbnB1dF90b2tlbnMiOjU4LCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjExLCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbH0sIm1vZGVsX25hbWUiOiJmdW5jdGlvbjpyZXBseTpzdHJlYW0iLCJtb2RlbF9pZCI6ImZ1bmN0aW9uOmZ1bmN0aW9uOnJlcGx5OnN0cmVhbSIsInRpbWVzdGFtcCI6IjIwMjctMDEtMDFUMDM6MjM6MzQuOTczODY4WiIsImtpbmQiOiJyZXNwb25zZSIsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX3VybCI6bnVsbCwiY2Fub25pY2FsX3N5c3RlbSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicHJvdmlkZXJfcmVzcG9uc2VfaWQiOm51bGwsImZpbmlzaF9yZWFzb24iOm51bGwsInJ1bl9pZCI6IjAxYTJjZjQ2LTM2NzgtNzQ1My04YzIxLTEzZTdmZGYzNGExNiIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZjQ2LTM2NzgtNzQ1My04YzIxLTEzZTgzMDA3OGZlMSIsIm1ldGFkYXRhIjpudWxsLCJ3b3Jrc3BhY2VfcmVmIjpudWxsLCJoaXN0b3J5X2RpZ2VzdCI6bnVsbCwiZmFpbGVkX2F0dGVtcHRzIjpudWxsLCJzdGF0ZSI6ImNvbXBsZXRlIn0seyJwYXJ0cyI6W3sidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwiY29udGVudCI6IntcIm5vdGVzXCI6XCItLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tXG5bQ3V0IHNob3J0OiB0aGVzZSBhcmUgdGhlIGZpcnN0IDIwMCBvZiAyNjkgY2hhcmFjdGVycy4gRm9yIG1vcmUsIGNhbGwgcmVhZF9yZXN1bHQgd2l0aCBjYWxsX2lkPVwiY2FsbF8wNjYzZjlhYTQ2MTk4MzEzMGU3ZTQ3MmM4OWEwNWZhNVwiIGFuZCBvZmZzZXQ9MjAwLCBvciB3aXRoIGZpbmQuXSIsInRvb2xfY2FsbF9pZCI6ImNhbGxfYWQxYTRkODgyZGFlIiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJtZXRhZGF0YSI6bnVsbCwidGltZXN0YW1wIjoiMjAyNy0wMS0wMVQwMzoyMzozNS4wMDQ3ODlaIiwib3V0Y29tZSI6InN1Y2Nlc3MiLCJyZXRyeSI6bnVsbCwicGFydF9raW5kIjoidG9vbC1yZXR1cm4ifSx7InRvb2xzX2FkZGVkIjpbInJlYWRfcmVzdWx0Il0sInRvb2xfY2FsbF9pZCI6bnVsbCwicGFydF9raW5kIjoidG9vbC1hdmFpbGFiaWxpdHktZGVsdGEifV0sInRpbWVzdGFtcCI6IjIwMjctMDEtMDFUMDM6MjM6MzUuMDA2MDc2WiIsImluc3RydWN0aW9ucyI6bnVsbCwia2luZCI6InJlcXVlc3QiLCJydW5faWQiOiIwMWEyY2Y0Ni0zNjc4LTc0NTMtOGMyMS0xM2U3ZmRmMzRhMTYiLCJjb252ZXJzYXRpb25faWQiOiIwMWEyY2Y0Ni0zNjc4LTc0NTMtOGMyMS0xM2U4MzAwNzhmZTEiLCJtZXRhZGF0YSI6bnVsbCwic3RhdGUiOiJjb21wbGV0ZSJ9LHsicGFydHMiOlt7ImNvbnRlbnQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIiwiaWQiOm51bGwsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX2RldGFpbHMiOm51bGwsImNpdGF0aW9ucyI6bnVsbCwicGFydF9raW5kIjoidGV4dCJ9LHsidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwiYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX0sInRvb2xfY2FsbF9pZCI6ImNhbGxfY2IwYTc3MWFmMTNiIiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJ1c2FnZSI6eyJpbnB1dF90b2tlbnMiOjkxLCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjIzLCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbH0sIm1vZGVsX25hbWUiOiJmdW5jdGlvbjpyZXBseTpzdHJlYW0iLCJtb2RlbF9pZCI6ImZ1bmN0aW9uOmZ1bmN0aW9uOnJlcGx5OnN0cmVhbSIsInRpbWVzdGFtcCI6IjIwMjctMDEtMDFUMDM6MjM6MzUuMDEzOTgyWiIsImtpbmQiOiJyZXNwb25zZSIsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX3VybCI6bnVsbCwiY2Fub25pY2FsX3N5c3RlbSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicHJvdmlkZXJfcmVzcG9uc2VfaWQiOm51bGwsImZpbmlzaF9yZWFzb24iOm51bGwsInJ1bl9pZCI6IjAxYTJjZjQ2LTM2NzgtNzQ1My04YzIxLTEzZTdmZGYzNGExNiIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZjQ2LTM2NzgtNzQ1My04YzIxLTEzZTgzMDA3OGZlMSIsIm1ldGFkYXRhIjp7InNheXNvIjp7InJ1bl9pZCI6InJlZnVuZCIsImNhbGxzIjp7ImNhbGxfY2IwYTc3MWFmMTNiIjoiY2FsbF8wNjYzZjlhYTQ2ODM0MGNlZTJhNWI0MWM4ZjhhNzk0OSJ9fX0sIndvcmtzcGFjZV9yZWYiOm51bGwsImhpc3RvcnlfZGlnZXN0IjpudWxsLCJmYWlsZWRfYXR0ZW1wdHMiOm51bGwsInN0YXRlIjoiY29tcGxldGUifV0sInVzYWdlIjp7ImlucHV0X3Rva2VucyI6MTQ5LCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjM0LCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbCwicmVxdWVzdHMiOjIsInRvb2xfY2FsbHMiOjF9LCJjb252ZXJzYXRpb25faWQiOiIwMWEyY2Y0Ni0zNjc4LTc0NTMtOGMyMS0xM2U4MzAwNzhmZTEiLCJkZWZlcnJlZF90b29sX3JlcXVlc3RzIjp7ImNhbGxzIjpbXSwiYXBwcm92YWxzIjpbeyJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2lkIjoiY2FsbF9jYjBhNzcxYWYxM2IiLCJ0b29sX2tpbmQiOm51bGwsInVpX3Zpc2liaWxpdHkiOm51bGwsImlkIjpudWxsLCJwcm92aWRlcl9uYW1lIjpudWxsLCJwcm92aWRlcl9kZXRhaWxzIjpudWxsLCJwYXJ0X2tpbmQiOiJ0b29sLWNhbGwifV0sIm1ldGFkYXRhIjp7ImNhbGxfY2IwYTc3MWFmMTNiIjp7InNheXNvX2NhbGwiOiJjYWxsXzA2NjNmOWFhNDY4MzQwY2VlMmE1YjQxYzhmOGE3OTQ5In19LCJ2YWxpZGF0ZWRfYXJncyI6eyJjYWxsX2NiMGE3NzFhZjEzYiI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOS4wLCJjdXJyZW5jeSI6IkVVUiJ9fX0sInJldmlzaW9uIjpudWxsLCJuZXdfbWVzc2FnZV9pbmRleCI6bnVsbH0sInR1cm4iOjIsInN1Ym1pdHRlZCI6bnVsbH19	01a2cf46-3678-7453-8c21-13e830078fe1	\N	0	\N	\N	\N
smolagents/refund	2	smolagents	refund	smolagents	smolagents:agent	suspended	\N	abf1a827b15ee4bca97f3d6e46abb83f12d46d3d3bd11d3b4ac9f967cae080b5	60	0	3f494c82d08631fb2d17ea960a1a64ac1f67e250e2fe28a078b74839e3f510f4	0	2027-01-01 03:23:35.211359+00	2027-01-01 03:23:35.303831+00	\N	["call_0663f9aa4aa82e94a149ba0501b4e4b2"]	["call_0663f9aa4aa82e94a149ba0501b4e4b2"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InNtb2xhZ2VudHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjEuMjYuMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNi0xIjoiY2FsbF8wNjYzZjlhYTRhNTMzMThiNThlMTYyYjQxNWIyNjkxNyIsIjdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJjYWxsXzA2NjNmOWFhNGFhODJlOTRhMTQ5YmEwNTAxYjRlNGIyIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhNGE1MzMxOGI1OGUxNjJiNDE1YjI2OTE3IjoyMDB9LCJzdGF0ZSI6eyJvcGVuaW5nIjp7InRhc2siOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsImhpc3RvcnkiOltdLCJtYXhfc3RlcHMiOm51bGwsIm5lZWRzIjpbXX0sInJlcGxpZXMiOnsiIjpbeyJyb2xlIjoiYXNzaXN0YW50IiwiY29udGVudCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0b29sX2NhbGxzIjpbeyJmdW5jdGlvbiI6eyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIn0iLCJuYW1lIjoiZ2V0X29yZGVyIiwiZGVzY3JpcHRpb24iOm51bGx9LCJpZCI6IjBjYWxsX2JkOWQ1NjM3NWJlZiIsInR5cGUiOiJmdW5jdGlvbiJ9XSwidG9rZW5fdXNhZ2UiOnsiaW5wdXRfdG9rZW5zIjowLCJvdXRwdXRfdG9rZW5zIjowLCJ0b3RhbF90b2tlbnMiOjB9fSx7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsInRvb2xfY2FsbHMiOlt7ImZ1bmN0aW9uIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9IiwibmFtZSI6Imlzc3VlX3JlZnVuZCIsImRlc2NyaXB0aW9uIjpudWxsfSwiaWQiOiIwY2FsbF9mNTA0NzBiNmM0NGIiLCJ0eXBlIjoiZnVuY3Rpb24ifV0sInRva2VuX3VzYWdlIjp7ImlucHV0X3Rva2VucyI6MCwib3V0cHV0X3Rva2VucyI6MCwidG90YWxfdG9rZW5zIjowfX1dfSwiY2FsbHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYtMSI6ImdldF9vcmRlciIsIjdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJpc3N1ZV9yZWZ1bmQifX19	\N	\N	0	\N	\N	\N
smolagents_code/refund	2	smolagents_code	refund	smolagents	smolagents:agent	suspended	\N	ebd752e836e1953fec3ebd2401409b0f340be39cef96ce08d375b7e3625ecdd5	60	0	6b9d5f556626f25f3a43601e30077ea4fe8efb212393e1ff0e4ef88f8e2a884d	0	2027-01-01 03:23:35.460593+00	2027-01-01 03:23:35.531907+00	\N	["call_0663f9aa4e2604f4e5e0949b0ff05d97"]	["call_0663f9aa4e2604f4e5e0949b0ff05d97"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InNtb2xhZ2VudHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjEuMjYuMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNi0xIjoiY2FsbF8wNjYzZjlhYTRkZDQyMTJiMDJkY2EyMzJlOGZhMDI2YiIsIjdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJjYWxsXzA2NjNmOWFhNGUyNjA0ZjRlNWUwOTQ5YjBmZjA1ZDk3In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhNGRkNDIxMmIwMmRjYTIzMmU4ZmEwMjZiIjoyMDB9LCJzdGF0ZSI6eyJvcGVuaW5nIjp7InRhc2siOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsImhpc3RvcnkiOltdLCJtYXhfc3RlcHMiOm51bGwsIm5lZWRzIjpbXX0sInJlcGxpZXMiOnsiIjpbeyJyb2xlIjoiYXNzaXN0YW50IiwiY29udGVudCI6IkxldCBtZSBzZWUgdG8gdGhhdC48Y29kZT5cbnRyeTpcbiAgICBwcmludChnZXRfb3JkZXIoKip7J29yZGVyX2lkJzogJzQ0NzEnfSkpXG5leGNlcHQgRXhjZXB0aW9uIGFzIGVycm9yOlxuICAgIHByaW50KGVycm9yKVxuPC9jb2RlPiIsInRvb2xfY2FsbHMiOltdLCJ0b2tlbl91c2FnZSI6eyJpbnB1dF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjAsInRvdGFsX3Rva2VucyI6MH19LHsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuPGNvZGU+XG50cnk6XG4gICAgcHJpbnQoaXNzdWVfcmVmdW5kKCpbJzQ0NzEnLCAxMjldKSlcbmV4Y2VwdCBFeGNlcHRpb24gYXMgZXJyb3I6XG4gICAgcHJpbnQoZXJyb3IpXG48L2NvZGU+IiwidG9vbF9jYWxscyI6W10sInRva2VuX3VzYWdlIjp7ImlucHV0X3Rva2VucyI6MCwib3V0cHV0X3Rva2VucyI6MCwidG90YWxfdG9rZW5zIjowfX1dfSwiY2FsbHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYtMSI6ImdldF9vcmRlciIsIjdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJpc3N1ZV9yZWZ1bmQifX19	\N	\N	0	\N	\N	\N
strands/refund	2	strands	refund	strands	strands:Strands Agents	suspended	\N	2e4e7fe74c6701be879d0bb9aabff572b993bef488a5c8f380f5f3ddce128118	60	0	d633d23bb63562e606da97cc54918e20d1a6f0f3fc941d2a310915fb9d7de813	0	2027-01-01 03:23:35.700183+00	2027-01-01 03:23:35.809269+00	\N	["call_0663f9aa5252e1ad0bedabe8653c63fb"]	["call_0663f9aa5252e1ad0bedabe8653c63fb"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InN0cmFuZHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjEuNzAuMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIxOmNhbGxfNTZhMWU3ZjQzNDdjIjoiY2FsbF8wNjYzZjlhYTUxYjk2ZTNmN2RiOTg1MWZkZGIzMzQyMyIsIjI6Y2FsbF8xN2ExNWUxMDg1ZGUiOiJjYWxsXzA2NjNmOWFhNTI1MmUxYWQwYmVkYWJlODY1M2M2M2ZiIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmOWFhNTFiOTZlM2Y3ZGI5ODUxZmRkYjMzNDIzIjoyMDB9LCJzdGF0ZSI6eyJzbmFwc2hvdCI6eyJtZXNzYWdlcyI6W3sicm9sZSI6InVzZXIiLCJjb250ZW50IjpbeyJ0ZXh0IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4ifV0sInRyYWNraW5nX2lkIjoiNGFiNzlmYzQtNzI4ZS00ZDc2LTlkZDItMTEwMTczOTM5OWMzIn0seyJyb2xlIjoiYXNzaXN0YW50IiwiY29udGVudCI6W3sidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4ifSx7InRvb2xVc2UiOnsidG9vbFVzZUlkIjoiY2FsbF81NmExZTdmNDM0N2MiLCJuYW1lIjoiZ2V0X29yZGVyIiwiaW5wdXQiOnsib3JkZXJfaWQiOiI0NDcxIn19fV0sIm1ldGFkYXRhIjp7InVzYWdlIjp7ImlucHV0VG9rZW5zIjowLCJvdXRwdXRUb2tlbnMiOjAsInRvdGFsVG9rZW5zIjowfSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjAsInRpbWVUb0ZpcnN0Qnl0ZU1zIjowfX0sInRyYWNraW5nX2lkIjoiMjM3ZTA0NWEtMzg1OS00MWU2LTliNGYtYjUwZjEwNjExODFkIn0seyJyb2xlIjoidXNlciIsImNvbnRlbnQiOlt7InRvb2xSZXN1bHQiOnsidG9vbFVzZUlkIjoiY2FsbF81NmExZTdmNDM0N2MiLCJzdGF0dXMiOiJzdWNjZXNzIiwiY29udGVudCI6W3sidGV4dCI6IntcIm5vdGVzXCI6XCItLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tXG5bQ3V0IHNob3J0OiB0aGVzZSBhcmUgdGhlIGZpcnN0IDIwMCBvZiAyNjkgY2hhcmFjdGVycy4gRm9yIG1vcmUsIGNhbGwgcmVhZF9yZXN1bHQgd2l0aCBjYWxsX2lkPVwiY2FsbF8wNjYzZjlhYTUxYjk2ZTNmN2RiOTg1MWZkZGIzMzQyM1wiIGFuZCBvZmZzZXQ9MjAwLCBvciB3aXRoIGZpbmQuXSJ9XX19XSwidHJhY2tpbmdfaWQiOiI3MDBjNTI0Yy1mNWFjLTQ4Y2YtOTRjZS0zMGI1ODkyNTQzZDMifSx7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsidG9vbFVzZSI6eyJ0b29sVXNlSWQiOiJjYWxsXzE3YTE1ZTEwODVkZSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJpbnB1dCI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX19fV0sIm1ldGFkYXRhIjp7InVzYWdlIjp7ImlucHV0VG9rZW5zIjowLCJvdXRwdXRUb2tlbnMiOjAsInRvdGFsVG9rZW5zIjowfSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjAsInRpbWVUb0ZpcnN0Qnl0ZU1zIjowfX0sInRyYWNraW5nX2lkIjoiNzFhOTNiOTUtODg4Mi00YjU1LWJlZDgtNGNlMDg3ODY0NzAzIn1dLCJzdGF0ZSI6e30sImNvbnZlcnNhdGlvbl9tYW5hZ2VyX3N0YXRlIjp7Il9fbmFtZV9fIjoiU2xpZGluZ1dpbmRvd0NvbnZlcnNhdGlvbk1hbmFnZXIiLCJyZW1vdmVkX21lc3NhZ2VfY291bnQiOjAsIm1vZGVsX2NhbGxfY291bnQiOjB9LCJpbnRlcnJ1cHRfc3RhdGUiOnsiaW50ZXJydXB0cyI6eyJzYXlzbzpjYWxsXzE3YTE1ZTEwODVkZSI6eyJpZCI6InNheXNvOmNhbGxfMTdhMTVlMTA4NWRlIiwibmFtZSI6InNheXNvIiwicmVhc29uIjp7ImNhbGwiOiJjYWxsXzA2NjNmOWFhNTI1MmUxYWQwYmVkYWJlODY1M2M2M2ZiIiwidG9vbF91c2UiOiJjYWxsXzE3YTE1ZTEwODVkZSJ9LCJyZXNwb25zZSI6bnVsbH19LCJjb250ZXh0Ijp7fSwiYWN0aXZhdGVkIjp0cnVlLCJwZW5kaW5nX3Rvb2xfZXhlY3V0aW9uIjp7ImFzc2lzdGFudF9tZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsidG9vbFVzZSI6eyJ0b29sVXNlSWQiOiJjYWxsXzE3YTE1ZTEwODVkZSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJpbnB1dCI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX19fV0sIm1ldGFkYXRhIjp7InVzYWdlIjp7ImlucHV0VG9rZW5zIjowLCJvdXRwdXRUb2tlbnMiOjAsInRvdGFsVG9rZW5zIjowfSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjAsInRpbWVUb0ZpcnN0Qnl0ZU1zIjowfX0sInRyYWNraW5nX2lkIjoiNzFhOTNiOTUtODg4Mi00YjU1LWJlZDgtNGNlMDg3ODY0NzAzIn0sImNvbXBsZXRlZF90b29sX3Jlc3VsdHMiOltdfX0sIm1vZGVsX3N0YXRlIjp7fX0sInNlc3Npb25faWQiOm51bGwsInByb2dyZXNzIjp7InR1cm4iOjIsInN0b3BwaW5nIjpmYWxzZSwic3RvcF9tZXNzYWdlIjpudWxsfX19	\N	\N	0	\N	\N	\N
claude_agent_sdk/refund	3	claude_agent_sdk	refund	claude_agent_sdk	claude_agent_sdk:agent	suspended	\N	7342570353f74ab4d1f8a6a7e3b12cfb0e5788a5ec9bd29dea3d72ddc03e0754	60	0	beaf0d00da2b6a87bb981df84149f16e9834f570daeb075c93850a96c87373f3	0	2027-01-01 03:23:37.465404+00	2027-01-01 03:23:37.520431+00	\N	["call_0663f9aa6c8b2e8100c701ca8703d419"]	["call_0663f9aa6c8b2e8100c701ca8703d419"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImNsYXVkZV9hZ2VudF9zZGsiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjAuMi4yMDUiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6InMtMSJ9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCI3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZiI6MX0sImtub3duIjp7InZvZ1NxUkZ3RzJTMDl3MEU4TmkzMkQwQmM4V2plbmdXIjoiY2FsbF8wNjYzZjlhYTZjNGNjNDExNzE2OTk3ZjViZTg1OWY3OSIsInhRSksxZy1odGdmbUFZZHBRaUxZc2JkcEtRSVpnOGNlIjoiY2FsbF8wNjYzZjlhYTZjOGIyZTgxMDBjNzAxY2E4NzAzZDQxOSJ9LCJlZGl0ZWQiOltdLCJyZXBsaWVzIjp7fX0sImJ1ZGdldHMiOnt9LCJzdGF0ZSI6eyJzZXNzaW9uX2lkIjoicy0xIiwiaGVsZCI6W3sidG9vbCI6Imlzc3VlX3JlZnVuZCIsImFyZ3VtZW50cyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX0sImtleSI6InhRSksxZy1odGdmbUFZZHBRaUxZc2JkcEtRSVpnOGNlIn1dfX0=	s-1	\N	0	\N	\N	\N
\.


COPY public.runs_to_erase (id, run, person) FROM stdin;
\.


COPY public.schema_version (version_num) FROM stdin;
\.


COPY public.scim_groups (id, version, name, folded_name, external_id, created_at, updated_at) FROM stdin;
\.


COPY public.scim_users (id, version, scim_id, folded_name, external_id, attributes, groups, did_disable, created_at, updated_at) FROM stdin;
\.


COPY public.search_progress (id, edition, "position") FROM stdin;
calls	79d0d20badca07a6	347
\.


COPY public.search_terms (term, call, place) FROM stdin;
-8998562166446657034	call_0663f9a9fe30f0e3da6558df2ea217c7	-7538695562333210712
-8998562166446657034	call_0663f9a9fe8da8af37d276cdb1ed5c1e	5871474251393915537
-8998562166446657034	call_0663f9a9fea5418a1ac08f0a92910ba5	5871474251393915537
-7041001224805804228	call_0663f9a9fea5418a1ac08f0a92910ba5	0
-7023804224532579840	call_0663f9a9f8f8bd1d2814b9ec584c68e6	7965552353664800939
-6843372639288474338	call_0663f9a9fc488e653cbd49b5e7200255	7965552353664800939
-6843372639288474338	call_0663f9a9fe8da8af37d276cdb1ed5c1e	7965552353664800939
-6727509838434260387	call_0663f9aa017c697331d6fb34138f3c33	2554149668857711400
-6727509838434260387	call_0663f9aa036860e8b4a39684f305a84b	2554149668857711400
-6549570217362787334	call_0663f9a9fee40a6c529cf69a7ceaf51f	0
-4597624518895443089	call_0663f9a9fee40a6c529cf69a7ceaf51f	0
-3330397774957399476	call_0663f9a9fee40a6c529cf69a7ceaf51f	5395211326947752708
-2781041779590758491	call_0663f9a9ff031c60ef11727e2e26d335	-7538695562333210712
-2313748947532883163	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	7965552353664800939
-107562932848293128	call_0663f9a9fc488e653cbd49b5e7200255	-2942006509887233382
1408766685378496808	call_0663f9a9fea5418a1ac08f0a92910ba5	0
3387188073218134654	call_0663f9aa011af7b42b343f73cf0e79f3	9040199363054677246
3387188073218134654	call_0663f9aa017c697331d6fb34138f3c33	9040199363054677246
3387188073218134654	call_0663f9aa0336c83d261ff02d680440a5	9040199363054677246
3387188073218134654	call_0663f9aa036860e8b4a39684f305a84b	9040199363054677246
3387188073218134654	call_0663f9aa07f9cdc4568682200aa2ce47	9040199363054677246
5686808588609380633	call_0663f9a9fea5418a1ac08f0a92910ba5	0
5770808969051606138	call_0663f9a9f962e008b2c74d5c8ee6b382	7965552353664800939
6081516201061151751	call_0663f9a9f2ec5e4e145d6a220bf1a2ae	7965552353664800939
6081516201061151751	call_0663f9a9f351d27e8ae9136946317daa	7965552353664800939
6081516201061151751	call_0663f9a9f381efd106028402fece252c	7965552353664800939
6081516201061151751	call_0663f9a9f39a0275bf76dee5f6b754df	7965552353664800939
6081516201061151751	call_0663f9a9f3f40b757a17c55c48767a13	7965552353664800939
6081516201061151751	call_0663f9a9f41afa5f32b693a93d5bce97	7965552353664800939
6081516201061151751	call_0663f9a9f44e190624cb492b1727efda	7965552353664800939
6081516201061151751	call_0663f9a9f49418be430b9a7a4bed996d	7965552353664800939
6081516201061151751	call_0663f9a9f4a1c1174bd4837e840bb1eb	7965552353664800939
6081516201061151751	call_0663f9a9f4cb6b4f586b8bcbc7667f9f	7965552353664800939
6081516201061151751	call_0663f9a9f4f510a2276e125e29c038b0	7965552353664800939
6081516201061151751	call_0663f9a9f51f3a0c7d310529dfc16c16	7965552353664800939
6081516201061151751	call_0663f9a9f629a5fe5342ca9647937692	7965552353664800939
6081516201061151751	call_0663f9a9f69bcd85d28dd359d1a98cf0	7965552353664800939
6081516201061151751	call_0663f9a9f6bb83059127bd3d852cd52d	7965552353664800939
6081516201061151751	call_0663f9a9f6ef29313b6f6058b279e225	7965552353664800939
6081516201061151751	call_0663f9a9f73e21645f9f86648224a4fa	7965552353664800939
6081516201061151751	call_0663f9a9f7813b0a665a64ea6c8dc635	7965552353664800939
6081516201061151751	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	7965552353664800939
6081516201061151751	call_0663f9a9f8f8bd1d2814b9ec584c68e6	7965552353664800939
6081516201061151751	call_0663f9a9f962e008b2c74d5c8ee6b382	7965552353664800939
6081516201061151751	call_0663f9a9f9a91651d457645b348f64bc	7965552353664800939
6081516201061151751	call_0663f9a9fa0753efb5dd41353dc26a0a	7965552353664800939
6081516201061151751	call_0663f9a9fb3dd20f1ec27462769eae4d	7965552353664800939
6081516201061151751	call_0663f9a9fbac29cf223b4ed2219c321b	7965552353664800939
6081516201061151751	call_0663f9a9fbe25cf0b8035396a02cf065	7965552353664800939
6081516201061151751	call_0663f9a9ff95a9efd7a7aca752765b72	7965552353664800939
6081516201061151751	call_0663f9aa017c697331d6fb34138f3c33	7965552353664800939
6081516201061151751	call_0663f9aa036860e8b4a39684f305a84b	7965552353664800939
6162444034324390512	call_0663f9a9fc18775622dbac32ac4eba90	7965552353664800939
6172094092413650823	call_0663f9a9f7813b0a665a64ea6c8dc635	7965552353664800939
6682362751281803285	call_0663f9a9fea5418a1ac08f0a92910ba5	0
7164200368585058011	call_0663f9a9fc3688810617bb3ee63e5e00	7965552353664800939
7370542520226961803	call_0663f9a9fea5418a1ac08f0a92910ba5	0
7389686584913893291	call_0663f9a9fea5418a1ac08f0a92910ba5	0
8102767892766408688	call_0663f9a9fee40a6c529cf69a7ceaf51f	0
8677828308133124521	call_0663f9a9fea5418a1ac08f0a92910ba5	0
-6727509838434260387	call_0663f9aa0ab91b336195d8db35640e5b	2554149668857711400
-6727509838434260387	call_0663f9aa0fe1319a3638f2e58cbe3a4d	2554149668857711400
-6727509838434260387	call_0663f9aa190aa37cf86fc711f2cc9f52	2554149668857711400
-6727509838434260387	call_0663f9aa1f828094d4718ed738f8ceeb	2554149668857711400
-6727509838434260387	call_0663f9aa25142040e63649177ee96e83	2554149668857711400
-6727509838434260387	call_0663f9aa2893da400f72e98fe63910e8	2554149668857711400
-6727509838434260387	call_0663f9aa2d9b1d38df038a4186c2ea3c	2554149668857711400
3387188073218134654	call_0663f9aa0ab91b336195d8db35640e5b	9040199363054677246
3387188073218134654	call_0663f9aa0ede557b97efc29aa2f6d548	9040199363054677246
3387188073218134654	call_0663f9aa0fe1319a3638f2e58cbe3a4d	9040199363054677246
3387188073218134654	call_0663f9aa189cdac123f180a87394d98f	9040199363054677246
3387188073218134654	call_0663f9aa190aa37cf86fc711f2cc9f52	9040199363054677246
3387188073218134654	call_0663f9aa1f0d93ad487ed5011c8d7cbd	9040199363054677246
3387188073218134654	call_0663f9aa1f828094d4718ed738f8ceeb	9040199363054677246
3387188073218134654	call_0663f9aa24a84e77da037a902976b044	9040199363054677246
3387188073218134654	call_0663f9aa25142040e63649177ee96e83	9040199363054677246
3387188073218134654	call_0663f9aa2823603e8c4b2e366796ba1c	9040199363054677246
3387188073218134654	call_0663f9aa2893da400f72e98fe63910e8	9040199363054677246
3387188073218134654	call_0663f9aa2c7614076dfc7f8961d64616	9040199363054677246
3387188073218134654	call_0663f9aa2d9b1d38df038a4186c2ea3c	9040199363054677246
6081516201061151751	call_0663f9aa0ab91b336195d8db35640e5b	7965552353664800939
6081516201061151751	call_0663f9aa0fe1319a3638f2e58cbe3a4d	7965552353664800939
6081516201061151751	call_0663f9aa190aa37cf86fc711f2cc9f52	7965552353664800939
6081516201061151751	call_0663f9aa1f828094d4718ed738f8ceeb	7965552353664800939
6081516201061151751	call_0663f9aa25142040e63649177ee96e83	7965552353664800939
6081516201061151751	call_0663f9aa2893da400f72e98fe63910e8	7965552353664800939
6081516201061151751	call_0663f9aa2d9b1d38df038a4186c2ea3c	7965552353664800939
-6727509838434260387	call_0663f9aa32352246c0aa3e283b8e1be7	2554149668857711400
-6727509838434260387	call_0663f9aa3602f1140cab8c6d9aa0b581	2554149668857711400
-6727509838434260387	call_0663f9aa3dc6267e3d9efddb7a708de3	2554149668857711400
-6727509838434260387	call_0663f9aa422b015a848bd47f1de34943	2554149668857711400
-6727509838434260387	call_0663f9aa468340cee2a5b41c8f8a7949	2554149668857711400
-6727509838434260387	call_0663f9aa4aa82e94a149ba0501b4e4b2	2554149668857711400
3387188073218134654	call_0663f9aa31a857887d958196cc06ce92	9040199363054677246
3387188073218134654	call_0663f9aa32352246c0aa3e283b8e1be7	9040199363054677246
3387188073218134654	call_0663f9aa3599ced0e43e5656ae9ad613	9040199363054677246
3387188073218134654	call_0663f9aa3602f1140cab8c6d9aa0b581	9040199363054677246
3387188073218134654	call_0663f9aa3be41ddc47efc8074974c203	9040199363054677246
3387188073218134654	call_0663f9aa3dc6267e3d9efddb7a708de3	9040199363054677246
3387188073218134654	call_0663f9aa41ce6763cc495c0d0d24d25e	9040199363054677246
3387188073218134654	call_0663f9aa422b015a848bd47f1de34943	9040199363054677246
3387188073218134654	call_0663f9aa461983130e7e472c89a05fa5	9040199363054677246
3387188073218134654	call_0663f9aa468340cee2a5b41c8f8a7949	9040199363054677246
3387188073218134654	call_0663f9aa4a53318b58e162b415b26917	9040199363054677246
3387188073218134654	call_0663f9aa4aa82e94a149ba0501b4e4b2	9040199363054677246
6081516201061151751	call_0663f9aa32352246c0aa3e283b8e1be7	7965552353664800939
6081516201061151751	call_0663f9aa3602f1140cab8c6d9aa0b581	7965552353664800939
6081516201061151751	call_0663f9aa3dc6267e3d9efddb7a708de3	7965552353664800939
6081516201061151751	call_0663f9aa422b015a848bd47f1de34943	7965552353664800939
6081516201061151751	call_0663f9aa468340cee2a5b41c8f8a7949	7965552353664800939
6081516201061151751	call_0663f9aa4aa82e94a149ba0501b4e4b2	7965552353664800939
-6727509838434260387	call_0663f9aa4e2604f4e5e0949b0ff05d97	2554149668857711400
-6727509838434260387	call_0663f9aa5252e1ad0bedabe8653c63fb	2554149668857711400
3387188073218134654	call_0663f9aa4dd4212b02dca232e8fa026b	9040199363054677246
3387188073218134654	call_0663f9aa4e2604f4e5e0949b0ff05d97	9040199363054677246
3387188073218134654	call_0663f9aa51b96e3f7db9851fddb33423	9040199363054677246
3387188073218134654	call_0663f9aa5252e1ad0bedabe8653c63fb	9040199363054677246
3387188073218134654	call_0663f9aa6c4cc411716997f5be859f79	9040199363054677246
6081516201061151751	call_0663f9aa4e2604f4e5e0949b0ff05d97	7965552353664800939
6081516201061151751	call_0663f9aa5252e1ad0bedabe8653c63fb	7965552353664800939
3387188073218134654	call_0663f9aa6c8b2e8100c701ca8703d419	9040199363054677246
6081516201061151751	call_0663f9aa6c8b2e8100c701ca8703d419	7965552353664800939
6081516201061151751	call_0663f9aaa84cac2a19a0905e92e980be	7965552353664800939
\.


COPY public.secret_fingerprints (id, fingerprint) FROM stdin;
digest	5022476fa4dde8921227a5f79ce1dba71578e2a78d7e17e1cce2f6220ca3fb23
receipt	99c7adb9548d29d744dca409af10575991a7f0d4add928697605dff61c6a81dc
log	5a345151042188d5ed97db7c79f97b04c351d03ce34dadbb1d1cb59096f48845
\.


COPY public.sent_forms (id, principal, sent_at, answer, page, calls) FROM stdin;
\.


COPY public.sent_notices (id, lane, call, message, is_digest, at) FROM stdin;
\.


COPY public.sessions (id, principal, credential, is_link, expires_at, provider_tokens, checked_at, checking_until) FROM stdin;
\.


COPY public.slack_cards (id, version, call, destination, shown) FROM stdin;
C0APPROVALS:1798773820.000001	1	call_0663f9aa017c697331d6fb34138f3c33	C0APPROVALS	080b559df650b0b3b23c328e0dc251ed0c405ae4cc26cc8f85bcbb220c917e48
C0APPROVALS:1798773821.000002	1	call_0663f9aa036860e8b4a39684f305a84b	C0APPROVALS	3601b15df880e93e82cf345ea8ad3c5e3fdce066b175d10c332c91a4716a7220
C0APPROVALS:1798773822.000003	1	call_0663f9aa0ab91b336195d8db35640e5b	C0APPROVALS	79d6e4a38c85c99e3bd17a7daa652f93b8dd8cf5ef98d3d2d0f5d4f7e25bca75
C0APPROVALS:1798773824.000004	1	call_0663f9aa0fe1319a3638f2e58cbe3a4d	C0APPROVALS	b9f350d230af72b66e77fea2782ed1954b78ed8c36739373bf8d17a653ecf2b4
C0APPROVALS:1798773825.000005	1	call_0663f9aa6c8b2e8100c701ca8703d419	C0APPROVALS	f2c9b1e29e9238ee82aa874a337803d05e8952308cd22053d74b867e72f2f9cc
C0APPROVALS:1798773826.000006	1	call_0663f9aa190aa37cf86fc711f2cc9f52	C0APPROVALS	861f3d31a50981780a9b8426029b2ab28b3b7712d648af6dbb3c237d34320aaa
C0APPROVALS:1798773827.000007	1	call_0663f9aa1f828094d4718ed738f8ceeb	C0APPROVALS	cdaaf3f1b5feb7a8d098b518485696f55089f7e0a46954beb9028f85729c286b
C0APPROVALS:1798773828.000008	1	call_0663f9a9fea5418a1ac08f0a92910ba5	C0APPROVALS	5b57977c69e08a862a8c2eabc89a20f74949935f2fbfbcd920b977d876cde05b
C0APPROVALS:1798773829.000009	1	call_0663f9aa25142040e63649177ee96e83	C0APPROVALS	e383d370d80f18c4366b9ab6421e14707b0a3d747e907008c95cef8380f902cb
C0APPROVALS:1798773830.000010	1	call_0663f9aa2893da400f72e98fe63910e8	C0APPROVALS	637071f4558565963245caec2accd66cdd670fc7cba8c2b9023f3cb37b929052
C0APPROVALS:1798773831.000011	1	call_0663f9aa2d9b1d38df038a4186c2ea3c	C0APPROVALS	a0ac0626b467bc061fc082b2408ca8a928c9793e0d971066c4dc890f91dcc299
C0APPROVALS:1798773832.000012	1	call_0663f9aa32352246c0aa3e283b8e1be7	C0APPROVALS	00f670648fd5330dc4aec5e8d0001731f6f1a4b825459cf9628b42ecd8c6ce46
C0APPROVALS:1798773833.000013	1	call_0663f9aa3602f1140cab8c6d9aa0b581	C0APPROVALS	a0a34ff9d1c62a0f682ff21ed03e01b2db8594335bae1cd6a9b048f22860ddf8
C0APPROVALS:1798773834.000014	1	call_0663f9aa3dc6267e3d9efddb7a708de3	C0APPROVALS	d03e149b5152ec4bef53263f20d2dc8bf565cb6a5d43732b18b3df7e2d2149a5
C0APPROVALS:1798773835.000015	1	call_0663f9aa422b015a848bd47f1de34943	C0APPROVALS	851c50d060e75a0ff40957374860b1f0d373d2f7d2fe66b390073ade3dac37b3
C0APPROVALS:1798773836.000016	1	call_0663f9aa468340cee2a5b41c8f8a7949	C0APPROVALS	071963b59eba600b4c701f05f6aba211de5522b09191e84bc530e63a3207585d
C0APPROVALS:1798773837.000017	1	call_0663f9a9f2ec5e4e145d6a220bf1a2ae	C0APPROVALS	c8f6879a3cf0f8e2fa1319b620cc65fc3bddc9b131a145002d07bf34a439a3d9
C0APPROVALS:1798773838.000018	1	call_0663f9aa4aa82e94a149ba0501b4e4b2	C0APPROVALS	ee28bb93a32f68ba63f6d66b8fcf6bb75ba96976a1abaa3735f89a41ce88dae0
C0APPROVALS:1798773839.000019	1	call_0663f9aa4e2604f4e5e0949b0ff05d97	C0APPROVALS	4536cde5ca861a5483ba6f0d66658cd9d4b7b7118c37809d30d30402d17cf206
C0APPROVALS:1798773840.000020	1	call_0663f9aa5252e1ad0bedabe8653c63fb	C0APPROVALS	cc3fbf29e925a50bda974e34fe8624505be64f0e233005d1756a2fb82f4cc837
C0APPROVALS:1798773841.000021	1	call_0663f9a9fee40a6c529cf69a7ceaf51f	C0APPROVALS	79d4b4f164c8b5a73a1e8b258c5efae98c1cbad2311a28a88f7deb610dce8958
C0APPROVALS:1798773842.000022	1	call_0663f9a9f69bcd85d28dd359d1a98cf0	C0APPROVALS	beff588bccbab7519b6c226b337338288b59d4954f9ec98c666fa81ca3a2477e
C0APPROVALS:1798773843.000023	1	call_0663f9a9f7813b0a665a64ea6c8dc635	C0APPROVALS	38033a0a9795ab3369a8e132199a3a6f5bd229dbfaa275f1bb125d7bf5df687b
C0APPROVALS:1798773844.000024	1	call_0663f9a9f962e008b2c74d5c8ee6b382	C0APPROVALS	ded8153760c25d3b888702d2e387a7a5895103a04a0ebc1d517211fab23a67c6
C0APPROVALS:1798773845.000025	1	call_0663f9a9f9a91651d457645b348f64bc	C0APPROVALS	db74e9e3a181c60933e5bee4dd925b42a5c344147065e2e687223439f92c7e51
C0APPROVALS:1798773846.000026	1	call_0663f9a9fa0753efb5dd41353dc26a0a	C0APPROVALS	70bb108a5089d9d6c44a09dd8c1db50e9bed4ff747864e4f753df20e44e6c971
C0APPROVALS:1798773847.000027	2	call_0663f9aaa84cac2a19a0905e92e980be	C0APPROVALS	d3e68f616fcf93514e1c5be44c254c0912b25d282fdf4414b1d048b543f7dfda
\.


COPY public.slack_clicks (id, at) FROM stdin;
e4432d4e20c9d2afc5e6ee9a3a887d0a00dc5dd1ed6f1cd06cd386d09c72be8e	2027-01-01 03:24:07.806095+00
\.


COPY public.slack_floods (id, version, agent, run_id, tool, audience, channel, ts, pending) FROM stdin;
\.


COPY public.tallies (id, version, total, charged_at) FROM stdin;
a5c30e6d9e669fb33dc3107da3a6f3b720f674dad0771a2cadb4193da7a2b524	3	60.0	2999-01-01 00:00:00+00
194474ed68105e162c8b3843912d05c3955f94ef740d699d8d6b9f8926e35691	2	30	2999-01-01 00:00:00+00
\.


COPY public.unsealed (event) FROM stdin;
\.


COPY public.votes (id, call, voter, action, at, voided) FROM stdin;
14	call_0663f9a9f351d27e8ae9136946317daa	ana	approve	2027-01-01 03:23:29.571729+00	f
21	call_0663f9a9f39a0275bf76dee5f6b754df	ana	approve	2027-01-01 03:23:29.590938+00	f
31	call_0663f9a9f41afa5f32b693a93d5bce97	ana	approve	2027-01-01 03:23:29.621203+00	f
37	call_0663f9a9f44e190624cb492b1727efda	ana	approve	2027-01-01 03:23:29.634086+00	f
46	call_0663f9a9f4a1c1174bd4837e840bb1eb	ana	reject	2027-01-01 03:23:29.65664+00	f
50	call_0663f9a9f4cb6b4f586b8bcbc7667f9f	ana	respond	2027-01-01 03:23:29.667601+00	f
64	call_0663f9a9f69bcd85d28dd359d1a98cf0	ana	approve	2027-01-01 03:23:29.785536+00	f
67	call_0663f9a9f6bb83059127bd3d852cd52d	ben	approve	2027-01-01 03:23:29.792887+00	f
68	call_0663f9a9f6bb83059127bd3d852cd52d	Ana.B	approve	2027-01-01 03:23:29.798454+00	f
72	call_0663f9a9f6ef29313b6f6058b279e225	ana	approve	2027-01-01 03:23:29.807565+00	f
73	call_0663f9a9f6ef29313b6f6058b279e225	ben	reject	2027-01-01 03:23:29.814447+00	f
77	call_0663f9a9f73e21645f9f86648224a4fa	ana	approve	2027-01-01 03:23:29.83018+00	f
79	call_0663f9a9f73e21645f9f86648224a4fa	ana	reject	2027-01-01 03:23:29.835821+00	f
83	call_0663f9a9f7813b0a665a64ea6c8dc635	ana	approve	2027-01-01 03:23:29.844833+00	t
85	call_0663f9a9f7813b0a665a64ea6c8dc635	ben	edit	2027-01-01 03:23:29.857819+00	f
88	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	ana	approve	2027-01-01 03:23:29.892236+00	t
90	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	ben	edit	2027-01-01 03:23:29.898752+00	f
91	call_0663f9a9f81c839cf3f88cb4fe4e6a1f	ana	approve	2027-01-01 03:23:29.912661+00	f
98	call_0663f9a9f8f8bd1d2814b9ec584c68e6	ana	edit	2027-01-01 03:23:29.945081+00	t
100	call_0663f9a9f8f8bd1d2814b9ec584c68e6	ben	edit	2027-01-01 03:23:29.951309+00	f
101	call_0663f9a9f8f8bd1d2814b9ec584c68e6	Ana.B	approve	2027-01-01 03:23:29.957226+00	f
106	call_0663f9a9f962e008b2c74d5c8ee6b382	ana	edit	2027-01-01 03:23:29.96928+00	f
107	call_0663f9a9f962e008b2c74d5c8ee6b382	ben	approve	2027-01-01 03:23:29.976668+00	f
110	call_0663f9a9f9a91651d457645b348f64bc	dee	approve	2027-01-01 03:23:29.987493+00	f
118	call_0663f9a9fb3dd20f1ec27462769eae4d	ana	approve	2027-01-01 03:23:30.092253+00	f
124	call_0663f9a9fbac29cf223b4ed2219c321b	ana	approve	2027-01-01 03:23:30.121615+00	f
129	call_0663f9a9fbe25cf0b8035396a02cf065	ana	approve	2027-01-01 03:23:30.127452+00	f
137	call_0663f9a9fc488e653cbd49b5e7200255	ana	approve	2027-01-01 03:23:30.157518+00	f
142	call_0663f9a9fc67505940545767cb05412a	ana	edit	2027-01-01 03:23:30.164698+00	f
166	call_0663f9a9fea5418a1ac08f0a92910ba5	site	approve	2027-01-01 03:23:30.315458+00	f
348	call_0663f9aaa84cac2a19a0905e92e980be	ana	approve	2027-01-01 03:24:07.814215+00	f
\.


COPY public.webhooks (id, version, url, events, created_at, deleted_at, disabled_at) FROM stdin;
webhook_0663f9aaa08885114d5f9cca7e3bad72	1	http://127.0.0.1:39847/	["call.pending"]	2027-01-01 03:23:40.917893+00	\N	\N
\.


SELECT pg_catalog.setval('public.charges_id_seq', 3, true);


SELECT pg_catalog.setval('public.events_id_seq', 351, true);


SELECT pg_catalog.setval('public.fact_keys_id_seq', 2, true);


SELECT pg_catalog.setval('public.runs_to_erase_id_seq', 1, false);


ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_hash_unique UNIQUE (hash);


ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.archived_calls
    ADD CONSTRAINT archived_calls_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.archived_calls
    ADD CONSTRAINT archived_calls_run_id_agent_call_id_unique UNIQUE (run_id, agent, call_id);


ALTER TABLE ONLY public.archives
    ADD CONSTRAINT archives_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.calls
    ADD CONSTRAINT calls_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.calls
    ADD CONSTRAINT calls_run_id_agent_call_id_unique UNIQUE (run_id, agent, call_id);


ALTER TABLE ONLY public.charges
    ADD CONSTRAINT charges_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.export_cursors
    ADD CONSTRAINT export_cursors_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.fact_keys
    ADD CONSTRAINT fact_keys_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.head
    ADD CONSTRAINT head_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.lanes
    ADD CONSTRAINT lanes_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.leaves
    ADD CONSTRAINT leaves_event_unique UNIQUE (event);


ALTER TABLE ONLY public.leaves
    ADD CONSTRAINT leaves_pk PRIMARY KEY ("position");


ALTER TABLE ONLY public.lineage
    ADD CONSTRAINT lineage_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.oidc_subjects
    ADD CONSTRAINT oidc_subjects_issuer_principal_unique UNIQUE (issuer, principal);


ALTER TABLE ONLY public.oidc_subjects
    ADD CONSTRAINT oidc_subjects_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.old_releases
    ADD CONSTRAINT old_releases_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.pauses
    ADD CONSTRAINT pauses_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.principal_revisions
    ADD CONSTRAINT principal_revisions_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.principals
    ADD CONSTRAINT principals_folded_email_unique UNIQUE (folded_email);


ALTER TABLE ONLY public.principals
    ADD CONSTRAINT principals_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.principals
    ADD CONSTRAINT principals_slack_user_id_unique UNIQUE (slack_user_id);


ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.retired_keys
    ADD CONSTRAINT retired_keys_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.runs_to_erase
    ADD CONSTRAINT runs_to_erase_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.schema_version
    ADD CONSTRAINT schema_version_pk PRIMARY KEY (version_num);


ALTER TABLE ONLY public.scim_groups
    ADD CONSTRAINT scim_groups_folded_name_unique UNIQUE (folded_name);


ALTER TABLE ONLY public.scim_groups
    ADD CONSTRAINT scim_groups_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.scim_users
    ADD CONSTRAINT scim_users_folded_name_unique UNIQUE (folded_name);


ALTER TABLE ONLY public.scim_users
    ADD CONSTRAINT scim_users_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.scim_users
    ADD CONSTRAINT scim_users_scim_id_unique UNIQUE (scim_id);


ALTER TABLE ONLY public.search_progress
    ADD CONSTRAINT search_progress_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.search_terms
    ADD CONSTRAINT search_terms_pk PRIMARY KEY (term, call, place);


ALTER TABLE ONLY public.secret_fingerprints
    ADD CONSTRAINT secret_fingerprints_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.sent_forms
    ADD CONSTRAINT sent_forms_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.sent_notices
    ADD CONSTRAINT sent_notices_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.slack_cards
    ADD CONSTRAINT slack_cards_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.slack_clicks
    ADD CONSTRAINT slack_clicks_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.slack_floods
    ADD CONSTRAINT slack_floods_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.unsealed
    ADD CONSTRAINT unsealed_pk PRIMARY KEY (event);


ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_pk PRIMARY KEY (id);


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pk PRIMARY KEY (id);


CREATE INDEX api_keys_by_principal ON public.api_keys USING btree (principal);


CREATE INDEX calls_asked ON public.calls USING btree (tool_call_id, agent) WHERE (audience IS NOT NULL);


CREATE INDEX calls_by_agent_and_tool ON public.calls USING btree (agent, id, tool);


CREATE INDEX calls_by_audience ON public.calls USING btree (id, audience) WHERE (audience IS NOT NULL);


CREATE INDEX calls_by_framework ON public.calls USING btree (framework, id) WHERE (framework IS NOT NULL);


CREATE INDEX calls_by_rule ON public.calls USING btree (rule, id) WHERE (rule IS NOT NULL);


CREATE INDEX calls_by_status ON public.calls USING btree (status, id);


CREATE INDEX calls_by_subject ON public.calls USING btree (on_behalf_of, id) WHERE (on_behalf_of IS NOT NULL);


CREATE INDEX calls_by_thread ON public.calls USING btree (thread_id, agent, fact_index) WHERE (thread_id IS NOT NULL);


CREATE INDEX calls_by_tool_and_agent ON public.calls USING btree (tool, id, agent);


CREATE INDEX calls_decided_later ON public.calls USING btree (decided_at, id) WHERE ((audience IS NOT NULL) AND (decided_at <> created_at));


CREATE INDEX calls_deviated ON public.calls USING btree (id) WHERE (deviated_at IS NOT NULL);


CREATE INDEX calls_due ON public.calls USING btree (due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX calls_edited ON public.calls USING btree (id) WHERE (original_arguments IS NOT NULL);


CREATE INDEX calls_not_started ON public.calls USING btree (id) WHERE (started_at IS NULL);


CREATE INDEX calls_rejected_by_digest ON public.calls USING btree (digest, agent) WHERE (status = 'rejected'::text);


CREATE INDEX calls_rejected_by_submitted_digest ON public.calls USING btree (submitted_digest, agent) WHERE (status = 'rejected'::text);


CREATE INDEX calls_to_erase ON public.calls USING btree (finished_at) WHERE ((finished_at IS NOT NULL) AND (erased_at IS NULL));


CREATE INDEX charges_by_time ON public.charges USING btree (tally, charged_at, id);


CREATE INDEX deliveries_by_destination ON public.deliveries USING btree (destination, id);


CREATE INDEX deliveries_by_subject ON public.deliveries USING btree (subject, lane);


CREATE INDEX deliveries_failed ON public.deliveries USING btree (id) WHERE (status = 'failed'::text);


CREATE INDEX deliveries_queued ON public.deliveries USING btree (lane, party, due_at, id) WHERE (status = 'queued'::text);


CREATE INDEX deliveries_scheduled ON public.deliveries USING btree (due_at) WHERE (status = 'scheduled'::text);


CREATE INDEX events_approving ON public.events USING btree (call) WHERE (type = 'call.approved'::text);


CREATE INDEX events_by_call ON public.events USING btree (call, id) WHERE (call IS NOT NULL);


CREATE INDEX fact_keys_by_key ON public.fact_keys USING btree (key, call);


CREATE INDEX grants_by_end ON public.grants USING btree (expires_at);


CREATE INDEX grants_by_run ON public.grants USING btree (run_id, agent, tool);


CREATE INDEX principal_revisions_in_order ON public.principal_revisions USING btree (revision);


CREATE INDEX runs_by_age ON public.runs USING btree (created_at, id);


CREATE INDEX runs_by_agent ON public.runs USING btree (agent, created_at, id);


CREATE INDEX runs_by_lease ON public.runs USING btree (lease_hash) WHERE (lease_hash IS NOT NULL);


CREATE INDEX runs_by_thread ON public.runs USING btree (thread_id, created_at, id) WHERE (thread_id IS NOT NULL);


CREATE INDEX runs_due ON public.runs USING btree (due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX runs_failed ON public.runs USING btree (updated_at) WHERE ((status = 'failed'::text) AND (state_hash IS NOT NULL));


CREATE INDEX runs_ready ON public.runs USING btree (agent, queue, updated_at) WHERE (status = 'ready'::text);


CREATE INDEX runs_to_report ON public.runs USING btree (agent, queue, report_at) WHERE (report_at IS NOT NULL);


CREATE INDEX scim_users_by_external_id ON public.scim_users USING btree (external_id);


CREATE INDEX search_terms_by_call ON public.search_terms USING btree (call);


CREATE INDEX sent_forms_by_principal ON public.sent_forms USING btree (principal, sent_at);


CREATE INDEX sent_messages ON public.sent_notices USING btree (lane, at) WHERE (id = message);


CREATE INDEX sent_notices_by_call ON public.sent_notices USING btree (call, lane);


CREATE INDEX slack_cards_by_call ON public.slack_cards USING btree (call);


CREATE INDEX votes_by_call ON public.votes USING btree (call);


CREATE INDEX votes_by_time ON public.votes USING btree (voter, at);


CREATE INDEX votes_by_voter ON public.votes USING btree (voter, call);


CREATE TRIGGER archived_calls_hold BEFORE UPDATE ON public.archived_calls FOR EACH ROW EXECUTE FUNCTION public.archived_calls_hold();


CREATE TRIGGER archived_calls_stay BEFORE DELETE ON public.archived_calls FOR EACH ROW EXECUTE FUNCTION public.archived_calls_stay();


CREATE TRIGGER archived_calls_stay_whole BEFORE TRUNCATE ON public.archived_calls FOR EACH STATEMENT EXECUTE FUNCTION public.archived_calls_stay_whole();


CREATE TRIGGER calls_erase_ran_with BEFORE UPDATE OF erased_at ON public.calls FOR EACH ROW WHEN (((new.erased_at IS NOT NULL) AND (new.ran_with IS NOT NULL))) EXECUTE FUNCTION public.erase_ran_with();


CREATE TRIGGER calls_once AFTER INSERT ON public.calls FOR EACH ROW EXECUTE FUNCTION public.calls_once();


CREATE TRIGGER events_by_old_release BEFORE INSERT ON public.events FOR EACH ROW WHEN ((new.writer IS NULL)) EXECUTE FUNCTION public.events_by_old_release();


CREATE TRIGGER events_enqueue AFTER INSERT ON public.events REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.events_enqueue();


CREATE TRIGGER events_erase AFTER INSERT ON public.events FOR EACH ROW WHEN ((new.type = 'call.erased'::text)) EXECUTE FUNCTION public.events_erase();


CREATE TRIGGER events_erase_terms AFTER INSERT ON public.events FOR EACH ROW WHEN ((new.type = ANY (ARRAY['call.erased'::text, 'call.fact_erased'::text]))) EXECUTE FUNCTION public.events_erase_terms();


CREATE TRIGGER events_hold BEFORE UPDATE ON public.events FOR EACH ROW EXECUTE FUNCTION public.events_hold();


CREATE TRIGGER events_stay BEFORE DELETE ON public.events FOR EACH ROW EXECUTE FUNCTION public.events_stay();


CREATE TRIGGER events_stay_whole BEFORE TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.events_stay_whole();


CREATE TRIGGER events_void AFTER INSERT ON public.events FOR EACH ROW WHEN ((new.type = 'call.edited'::text)) EXECUTE FUNCTION public.events_void();


CREATE TRIGGER events_vote AFTER INSERT ON public.events FOR EACH ROW WHEN ((new.type = 'call.voted'::text)) EXECUTE FUNCTION public.events_vote();


CREATE TRIGGER head_hold BEFORE UPDATE ON public.head FOR EACH ROW EXECUTE FUNCTION public.head_hold();


CREATE TRIGGER head_stay BEFORE DELETE OR TRUNCATE ON public.head FOR EACH STATEMENT EXECUTE FUNCTION public.head_stay();


CREATE TRIGGER lanes_added_by_old_release BEFORE INSERT ON public.lanes FOR EACH ROW WHEN ((new.written_version IS NULL)) EXECUTE FUNCTION public.lanes_added_by_old_release();


CREATE TRIGGER lanes_taken_by_old_release BEFORE UPDATE ON public.lanes FOR EACH ROW WHEN ((COALESCE(new.written_version, 0) <> new.version)) EXECUTE FUNCTION public.lanes_taken_by_old_release();


CREATE TRIGGER leaves_hold BEFORE UPDATE ON public.leaves FOR EACH ROW EXECUTE FUNCTION public.leaves_hold();


CREATE TRIGGER leaves_stay BEFORE DELETE OR TRUNCATE ON public.leaves FOR EACH STATEMENT EXECUTE FUNCTION public.leaves_stay();


CREATE TRIGGER nodes_hold BEFORE UPDATE ON public.nodes FOR EACH ROW EXECUTE FUNCTION public.nodes_hold();


CREATE TRIGGER nodes_stay BEFORE DELETE OR TRUNCATE ON public.nodes FOR EACH STATEMENT EXECUTE FUNCTION public.nodes_stay();


CREATE TRIGGER old_releases_shut_out AFTER UPDATE ON public.old_releases FOR EACH ROW WHEN (((new.id = '0.1.0'::text) AND (old.shut_out_at IS NULL) AND (new.shut_out_at IS NOT NULL))) EXECUTE FUNCTION public.old_releases_shut_out();


CREATE TRIGGER principals_revise AFTER INSERT OR UPDATE ON public.principals FOR EACH ROW EXECUTE FUNCTION public.principals_revise();


