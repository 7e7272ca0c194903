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
    started_at timestamp with time zone NOT NULL,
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
0024
\.


COPY public.api_keys (id, version, principal, hash, created_at, revoked_at, label, last_used_at) FROM stdin;
key_f70b5b4207ec5240	1	admin	3ec23416a842e189957e6f180b6ef85cefad475d0b4c8d3d36a6ae41b9302571	2026-12-31 21:54:41.725428+00	\N	\N	\N
key_6a1f70e2aafe2e35	1	shop	7fd8c6f7aa9ec439871db3047dcd53fadc7d04de7250fc400f7aab32e5afc624	2026-12-31 21:54:42.710328+00	\N	\N	\N
key_324bb696a01fc01d	1	ana	bb22c0b8e935533f9a5c445e744396b31f9ff3e6b2e527473dde111f39d77634	2026-12-31 21:54:42.731159+00	\N	\N	\N
key_b0b7f62e8b48fd8e	1	ana.b	2ff016804ecb2a0db1f7e40337201350b912c12d8dc93811d5a2b15002e184d0	2026-12-31 21:54:42.747373+00	\N	\N	\N
key_04dda7559ff90d47	1	ben	ec220bfaba73c1882a99e7a3750324ad56e4d0a18c2530383e5103e327a8914c	2026-12-31 21:54:42.762685+00	\N	\N	\N
key_53974c298efcadfe	1	cy	f47b30ab683ef53f4fc6e127dc98d10f80c33ec4783d9133cd67bee46330ca61	2026-12-31 21:54:42.779261+00	\N	\N	\N
key_5eb7c812353d2ec2	1	dee	7928c217a9168d5774a6748af65f1302fb19c1c855c0ced5efd37644dab1d039	2026-12-31 21:54:42.793906+00	\N	\N	\N
key_add75593b8b2019f	1	trial	ab338a065b8a683e8f4b95e4b7b28e6aa0d4de99ec172289241a1dba5fe96c12	2026-12-31 21:54:43.105618+00	\N	\N	\N
key_eb38795f4141c2a0	1	desk	094667520fd586230eaef985e0c044ff2df20d7b87d0b8c3d669f17dee8ae24d	2026-12-31 21:54:43.621281+00	\N	\N	\N
key_88ae8cb4556837f4	1	site	b266fb4983c8f9272b5b9f5e328845e53fe655cb0dc0cbd985565c9cfae4397c	2026-12-31 21:54:43.632322+00	\N	\N	\N
key_21c6564e00064af5	1	eve	a07e50904ffae190823db36f6c1383d5634c739648301e6e6ad2635b1e51cab1	2026-12-31 21:54:43.642759+00	\N	\N	\N
key_ebb99d20aa437635	1	fay	e5e6266c8acc54cf308adef95e878ce5371074168cc558867bfb11684d53047e	2026-12-31 21:54:43.656392+00	\N	\N	\N
key_e9333123dced0030	1	runaway	58c9c653689fc55de5481a59f3e2370d6a18d56b480a07435183d388a80b40a0	2026-12-31 21:54:43.750933+00	\N	\N	\N
key_dcf9774d42884d92	1	agent_framework	608776ab860663007c33e665909ae9138d561315def2cf1cee2e511bdf7d69ef	2026-12-31 21:54:43.769747+00	\N	\N	\N
key_97aafe4c0c76ba6e	1	agno	3c8a92c57b02567daade49d043024f8bb53bdd3027984885ea80d0ed120419ac	2026-12-31 21:54:43.887003+00	\N	\N	\N
key_7bdf6f62ab088567	1	ai_sdk	43d8a1457b55f15a9b9f0d8711f839e737b98f32fcaa82ff1bd8cb543f8a0a38	2026-12-31 21:54:44.0236+00	\N	\N	\N
key_98b2da3ee1726cab	1	autogen	ca5235b641e2315e4acec137018ffce14118829c223ac750fefb4c863fd0684c	2026-12-31 21:54:44.290624+00	\N	\N	\N
key_508f53e72d7fad80	1	crewai	492c4c866c3c8b6a44ab87cbe3253f8186cc58383f686286d5bfaaa1ffd94ad7	2026-12-31 21:54:44.447237+00	\N	\N	\N
key_0c61b46e4f4ea223	1	deepagents	0246a4958c806e5510638ddf696bd2c796216e6c3bb085de2297035d5d5b257e	2026-12-31 21:54:44.782137+00	\N	\N	\N
key_7e1724263181d650	1	google_adk	ac196260a482d654682ad0ce1741a0d99c9237f8cc756f51a62be2b62f32aeec	2026-12-31 21:54:45.147465+00	\N	\N	\N
key_b1ac0aa55b652d84	1	langchain	b71e32ec45b4603d7eba282f26a46ec8e9b5ebed3691653d9a6acb7a043ee615	2026-12-31 21:54:45.486901+00	\N	\N	\N
key_c1e31c62665c8cdd	1	langchain_js	831a44dba2f74fd355bab68a0d45abdf4192ec8e5601ef5ff279c9d37e9aad36	2026-12-31 21:54:45.696519+00	\N	\N	\N
key_740470b08cda6174	1	langgraph	ccd671936db97a4189acdd1a1c01c9afc2acda1709ace434e19377f0bb434e66	2026-12-31 21:54:46.095215+00	\N	\N	\N
key_382b7552ec74e354	1	llama_index	e01fd009b1367ba6ccc2e1c5582083a2b93e4823ffbed2fce4852bfb2aaffd73	2026-12-31 21:54:46.271922+00	\N	\N	\N
key_57574fc8043b3fa5	1	mastra	4fd907aabbe300056b7d499f90cc84ee938bc0af7beb9ef399ee214fe5db7601	2026-12-31 21:54:46.481836+00	\N	\N	\N
key_b0da8b3812055c9f	1	openai_agents	d23ccbdbe16334236f0fb37876020e6938af8f098d2340b6bd1d66da57fcdc49	2026-12-31 21:54:46.992244+00	\N	\N	\N
key_41c284de4928d984	1	pydantic_ai	4e98189b06793fc27561f82c2108d8e35678acec379d4fa01d6ed0bfae225a56	2026-12-31 21:54:47.182434+00	\N	\N	\N
key_e6e795c3b16c0bee	1	smolagents	9f012ca6f29f08a441de93d96f23a3cdf38cdebde9a3c66931035646478022d2	2026-12-31 21:54:47.374723+00	\N	\N	\N
key_bf46fa193530c061	1	smolagents_code	362f45896411ac7b029248af12a0107030a0590e20e162867226ab03c56aea34	2026-12-31 21:54:47.549351+00	\N	\N	\N
key_157599b34bce8022	1	strands	d0f26fb75c7b51b4e6d4461f54332bc51b216395de44a558401d222f6b59ff1d	2026-12-31 21:54:47.855638+00	\N	\N	\N
key_e2a45b941ee1d39a	1	claude_agent_sdk	f37ef4ea51751bbdf77c9562adf6d4ddc92e78606e157a29e19dbbf212076099	2026-12-31 21:54:47.997465+00	\N	\N	\N
key_6f56343ec2dfc2a2	1	shop	22526c826c57523dc618d566c2363be2d17f5fa104ba4f878d46225863580ce2	2026-12-31 21:54:52.903804+00	\N	\N	\N
key_23870283f83dbc16	1	shop	d6dae6ba3156fdb50fd04f1672e02ac001fcbffe03d312b48c0d65527db8f964	2026-12-31 21:55:25.159147+00	\N	\N	\N
key_a598df7d7795883c	1	ana	7b40c801b4fcae3cfc4365d13ed3bec3b1b312da6b19cbc8d6fb77c166b2fe64	2026-12-31 21:55:26.605722+00	\N	\N	\N
key_c50734f201754fdd	1	cy	63abd3182fe2e2d8a157ff9d4ab378888af0330e9b3c49d495cab48820f92b7e	2026-12-31 21:55:26.661386+00	\N	\N	\N
\.


COPY public.archived_calls (id, run_id, agent, call_id, archive) FROM stdin;
\.


COPY public.archives (id, version, file, ended_before, log_size, sha256, finished_at) FROM stdin;
\.


COPY public.calls (id, version, agent, run_id, call_id, tool, status, digest, submitted_digest, policy_version, rule, framework, on_behalf_of, tool_call_id, traceparent, "grant", observed_effect, audience, awaited, claim_hash, lease_seconds, size, created_at, due_at, expires_at, latest_start, decided_at, started_at, finished_at, erased_at, requirements, terms, actions, votes, reason, summary, context, error, arguments, original_arguments, result, thread_id, facts, caption, charges, fact_index, deviated_at, ran_with) FROM stdin;
call_0663f5122619ecafae2aa2d7b6064fa4	4	shop	shop	succeeded	issue_refund	succeeded	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	144	2026-12-31 21:54:42.888172+00	\N	\N	\N	2026-12-31 21:54:42.896656+00	2026-12-31 21:54:42.905859+00	2026-12-31 21:54:42.912644+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀","at":"2026-12-31T21:54:42.896656Z"}]	"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀"	\N	{}	\N	{"amount":129}	\N	{"serial":1180591620717411303424,"text":"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122693a30f21ed2a98f3c347ac	3	shop	shop	failed	get_order	failed	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	2	look-ups	\N	\N	\N	\N	\N	\N	\N	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	53	2026-12-31 21:54:42.919331+00	\N	\N	\N	2026-12-31 21:54:42.919331+00	2026-12-31 21:54:42.926737+00	2026-12-31 21:54:42.932209+00	\N	[]	{}	[]	[]	\N	\N	{}	"No such order"	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51226dddd3fdea6335f401bac7c	4	shop	shop	unknown	issue_refund	unknown	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	52	2026-12-31 21:54:42.938333+00	\N	\N	\N	2026-12-31 21:54:42.945416+00	2026-12-31 21:54:42.953303+00	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:42.945416Z"}]	\N	\N	{}	"It timed out"	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122744e620f2673e184bcc47ed	5	shop	shop	settled	issue_refund	succeeded	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	60	99	2026-12-31 21:54:42.96471+00	\N	\N	\N	2026-12-31 21:54:42.972781+00	2026-12-31 21:54:42.980354+00	2026-12-31 21:54:42.993491+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:42.972781Z"}]	"The bank has it"	\N	{}	\N	{"amount":129}	\N	"paid"	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51227cfc6a1f5e668d9f8907a4f	1	shop	shop	denied	drop_table	denied	sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b	sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b	2	no-drops	\N	\N	\N	\N	\N	\N	\N	f	\N	\N	14	2026-12-31 21:54:43.000262+00	\N	\N	\N	2026-12-31 21:54:43.000262+00	\N	2026-12-31 21:54:43.000262+00	\N	[]	{}	[]	[]	"Ask the data team."	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51227e3574f8e45f7856a493843	2	shop	shop	rejected	issue_refund	rejected	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2026-12-31 21:54:43.005271+00	\N	\N	\N	2026-12-31 21:54:43.011775+00	\N	2026-12-31 21:54:43.011775+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"reject","via":"api","reason":"No photo","at":"2026-12-31T21:54:43.011775Z"}]	"No photo"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512281997dab0cff7b14421f809	2	shop	shop	answered	issue_refund	answered	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	35	2026-12-31 21:54:43.019159+00	\N	\N	\N	2026-12-31 21:54:43.025627+00	\N	2026-12-31 21:54:43.025627+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"respond","via":"api","reason":null,"at":"2026-12-31T21:54:43.025627Z"}]	\N	\N	{}	\N	{"amount":129}	\N	{"use":"the voucher"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512284eda931ae9a94459205af6	2	shop	shop	cancelled	issue_refund	cancelled	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2026-12-31 21:54:43.032794+00	\N	\N	\N	\N	\N	2026-12-31 21:54:43.039437+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	"The customer left"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122880bfff0091d5d09f474304	2	shop	shop	expired	issue_refund	expired	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2026-12-31 21:54:43.045567+00	\N	2026-12-31 21:54:43.095567+00	2026-12-31 21:54:43.095567+00	\N	\N	2026-12-31 21:54:43.095567+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	"Nobody decided in time."	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122a6c96136fed7ab1e56dea00	1	shop	trace:5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b	span:e1e1e1e1e1e1e1e1	search	observed	sha256:b780518bd575c4805f445200b85099d81f730f489572c69de0f170903cba5d05	sha256:b780518bd575c4805f445200b85099d81f730f489572c69de0f170903cba5d05	2	\N	\N	\N	\N	00-5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b-e1e1e1e1e1e1e1e1-01	\N	\N	\N	f	\N	\N	201	2026-12-31 21:54:43.171478+00	\N	\N	\N	\N	\N	2026-12-31 21:54:43.171478+00	\N	[]	{}	[]	[]	\N	\N	{"span_start":"2023-11-14T22:13:20.000000Z","span_end":"1970-01-01T00:00:00.000000Z","left_out":"arguments: the span has none"}	\N	{}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51229a14dd84ac6b873200f112b	1	trial	trial	let-through-on-trial	drop_table	approved	sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b	sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b	2	no-drops	\N	\N	\N	\N	\N	deny	\N	f	\N	\N	14	2026-12-31 21:54:43.119437+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.119437+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122b05a98fe19c1799c6990eca	3	shop	shop	approved-then-rejected	wire	rejected	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2026-12-31 21:54:43.210665+00	\N	\N	\N	2026-12-31 21:54:43.223145+00	\N	2026-12-31 21:54:43.223145+00	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.216216Z"},{"by":"ben","action":"reject","via":"api","reason":"Wrong account","at":"2026-12-31T21:54:43.223145Z"}]	"Wrong account"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122b4e04020afba3a555d4d8f7	3	shop	shop	withdrawn	issue_refund	rejected	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2026-12-31 21:54:43.229188+00	\N	\N	\N	2026-12-31 21:54:43.242804+00	\N	2026-12-31 21:54:43.242804+00	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.234654Z"},{"by":"ana","action":"reject","via":"api","reason":"My mistake","at":"2026-12-31T21:54:43.242804Z"}]	"My mistake"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122beefb65c4bfec46b7f185e7	6	shop	shop	edited-then-approved	wire	succeeded	sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	57	2026-12-31 21:54:43.270395+00	\N	\N	\N	2026-12-31 21:54:43.290323+00	2026-12-31 21:54:43.297262+00	2026-12-31 21:54:43.303373+00	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ben","action":"edit","via":"api","reason":null,"at":"2026-12-31T21:54:43.282912Z"},{"by":"ana","action":"approve","via":"api","reason":"Still fine","at":"2026-12-31T21:54:43.290323Z"}]	"Still fine"	\N	{}	\N	{"amount":60}	{"amount":129}	"sent"	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51225fd5f7a42719cc108f2e9a8	1	shop	shop	running	get_order	running	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	2	look-ups	\N	\N	\N	\N	\N	\N	\N	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	14	2026-12-31 21:54:42.880863+00	2999-01-01 00:00:00+00	\N	\N	2026-12-31 21:54:42.880863+00	2026-12-31 21:54:42.880863+00	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5123033bbe580c3efa7133bdcfe	5	shop	shop	erased	issue_refund	succeeded	sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	\N	\N	\N	\N	\N	 * 	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	0	2026-12-31 21:54:43.550139+00	\N	\N	\N	2026-12-31 21:54:43.555195+00	2026-12-31 21:54:43.561883+00	2026-12-31 21:54:43.56766+00	2026-12-31 21:54:43.573734+00	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"edit","via":"api","reason":null,"at":"2026-12-31T21:54:43.555195Z"}]	\N	\N	{}	\N	{}	\N	"[erased]"	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5123242bd5ae9de073f658b5844	3	desk	look-up	look-up	get_ticket	succeeded	sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9	sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9	2	tickets	\N	"pat@example.com"	\N	\N	\N	\N	\N	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	73	2026-12-31 21:54:43.685053+00	\N	\N	\N	2026-12-31 21:54:43.685053+00	2026-12-31 21:54:43.692428+00	2026-12-31 21:54:43.697248+00	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"id":"T-1"}	\N	{"id":"T-1","owner":"eve","worth":50}	chat-1	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512416e63fdd1df48201f129096	2	crewai	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	crewai	\N	\N	\N	\N	\N	\N	f	3536b4d945c65bb54e98117118614ae22cdbf857670fa700e28ddcad18a6c208	60	312	2026-12-31 21:54:44.679267+00	\N	\N	\N	2026-12-31 21:54:44.679267+00	2026-12-31 21:54:44.679267+00	2026-12-31 21:54:44.689984+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122ed43180c486c6b000b41425	2	shop	revoked	remembered-then-revoked	send_email	approved	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	2	emails	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2026-12-31 21:54:43.460145+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.476482+00	\N	\N	\N	[{"rule":"emails","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0,"remember":28800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.476482Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122fd4b2e5608b49307de00942	1	shop	shop	credit-40.1	credit	approved	sha256:676a8e31724722198855d7c2617bb660792c2a95868d247b4326bc56b67a05f8	sha256:676a8e31724722198855d7c2617bb660792c2a95868d247b4326bc56b67a05f8	2	credits	\N	\N	\N	\N	\N	\N	\N	f	\N	\N	15	2026-12-31 21:54:43.52581+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.52581+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":40.1}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512330c15038d581ddaeed71f81	2	desk	deviated	deviated	get_ticket	succeeded	sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7	sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7	2	tickets	\N	\N	\N	\N	\N	\N	\N	f	5f21a7f62d56b4dc7004f61306e14f336bbbc7aefa7aa41f93a74f14edd7898d	60	52	2026-12-31 21:54:43.736597+00	\N	\N	\N	2026-12-31 21:54:43.736597+00	2026-12-31 21:54:43.736597+00	2026-12-31 21:54:43.741315+00	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"id":"T-2"}	\N	\N	\N	\N	\N	\N		2026-12-31 21:54:43.741315+00	{"id":"T-3"}
call_0663f5123463ea22893b5e4727559ffd	2	agent_framework	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	agent_framework	\N	"call_d4ae753be031"	\N	\N	\N	\N	f	15b6bf4a253ad5a928659e8401e0d9c906db00eac8e9b3d9704682d0ba11aaa9	60	312	2026-12-31 21:54:43.824618+00	\N	\N	\N	2026-12-31 21:54:43.824618+00	2026-12-31 21:54:43.824618+00	2026-12-31 21:54:43.836715+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51232f77cf04bebc9b52b9820ae	1	desk	question	question	ask_person	pending	sha256:dec1f2bc34745b4b420ef280e173f57e04bf6a5af37409baad7639886803bc37	sha256:dec1f2bc34745b4b420ef280e173f57e04bf6a5af37409baad7639886803bc37	2	\N	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	26	2026-12-31 21:54:43.731324+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":null,"approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"question":true,"valid_for":604800.0}	["respond","reject"]	[]	\N	\N	{}	\N	{"question":"Which card?"}	\N	\N	\N	\N	{"title":{"label":"","value":"Question: Which card?","origin":"agent","facts":[]},"shown":[],"salt":"138042f1cdede838df30d9c69363b628"}	\N	5ee3a386124aeb35	\N	\N
call_0663f512367ba96f823facf2995a926a	2	agno	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	agno	\N	"call_827adc406b6e"	\N	\N	\N	\N	f	695f92bcc76468d5315e20ae05da37985576264edc4851240f661679ea9c0030	60	312	2026-12-31 21:54:43.961769+00	\N	\N	\N	2026-12-31 21:54:43.961769+00	2026-12-31 21:54:43.961769+00	2026-12-31 21:54:43.969497+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51239619b2a6c3efec87d47294c	2	ai_sdk	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	ai_sdk	\N	"call_700bfc040aa9"	\N	\N	\N	\N	f	275f9e649e8e8988a66826f2134e8b37255bbd05863aaa52ac6f9f086b0e5a6f	60	312	2026-12-31 21:54:44.151707+00	\N	\N	\N	2026-12-31 21:54:44.151707+00	2026-12-31 21:54:44.151707+00	2026-12-31 21:54:44.177353+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5123c60602a9f1979cd910f8914	2	autogen	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	autogen	\N	"call_a5a39d467b5f"	\N	\N	\N	\N	f	90e2cb8e303b0cd476cea0c57b135432524b60fd179e8fea9d435486f96f3ac7	60	312	2026-12-31 21:54:44.348+00	\N	\N	\N	2026-12-31 21:54:44.348+00	2026-12-31 21:54:44.348+00	2026-12-31 21:54:44.36482+00	\N	[]	{}	[]	[]	\N	"Let me see to that.\\n"	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5124745eadf445d4e4cfe895420	2	deepagents	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	deepagents	\N	"call_94bf874dbac7"	\N	\N	\N	\N	f	182bbe77af8e8f1adc08fe6ec70ed4e946e017558a5eab29c5f669c6274af076	60	312	2026-12-31 21:54:45.062122+00	\N	\N	\N	2026-12-31 21:54:45.062122+00	2026-12-31 21:54:45.062122+00	2026-12-31 21:54:45.070309+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51241fc6a805c6df487ad8d0598	2	crewai	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	crewai	\N	\N	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:44.715626+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5124c7a115a4b242ae798f5da7b	2	google_adk	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	google_adk	\N	"call_6627313c89aa"	\N	\N	\N	\N	f	f14f20743a6988ae7f459cdff208ee90fed78b1fc19685bc859cf311c434564d	60	312	2026-12-31 21:54:45.403153+00	\N	\N	\N	2026-12-31 21:54:45.403153+00	2026-12-31 21:54:45.403153+00	2026-12-31 21:54:45.414705+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51247c1fcb6eac20136698cb4e5	2	deepagents	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	deepagents	\N	"call_ec33c9809fd9"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:45.093884+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5124f7253b0dd27f0c4d47b66c5	2	langchain	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	langchain	\N	"call_4382b96a9d47"	\N	\N	\N	\N	f	a62b911aeebdf900d4cb645d774347a137f6c433d4200bff7d9f64cf77804125	60	312	2026-12-31 21:54:45.597779+00	\N	\N	\N	2026-12-31 21:54:45.597779+00	2026-12-31 21:54:45.597779+00	2026-12-31 21:54:45.60571+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51254a968291749a70405b21f3d	2	langchain_js	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	langchain_js	\N	"call_095ade0bee43"	\N	\N	\N	\N	f	3476b2bdadc820c0ce0751875fe757c0a2cb691f2629427303eb4795de06a5af	60	312	2026-12-31 21:54:45.93956+00	\N	\N	\N	2026-12-31 21:54:45.93956+00	2026-12-31 21:54:45.93956+00	2026-12-31 21:54:45.979768+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5125891ec0abf9ff65a949f864d	2	langgraph	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	langgraph	\N	"call_668f6b3c1544"	\N	\N	\N	\N	f	41b6ce8290d18b4983daee42882319df4e0afdca73df01545b4b9991e5777493	60	312	2026-12-31 21:54:46.195692+00	\N	\N	\N	2026-12-31 21:54:46.195692+00	2026-12-31 21:54:46.195692+00	2026-12-31 21:54:46.203376+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5125b7134fc1867d9b537fa8523	2	llama_index	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	llama_index	\N	"call_1bdfe448c1d1"	\N	\N	\N	\N	f	5ac03e2642c941b587883ccec3f9d78373b456a88cdd985f3853b2622a985674	60	312	2026-12-31 21:54:46.383924+00	\N	\N	\N	2026-12-31 21:54:46.383924+00	2026-12-31 21:54:46.383924+00	2026-12-31 21:54:46.392701+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512613d2426af88bd481b1e9f1a	2	mastra	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	mastra	\N	"call_f742cfd84b4f"	\N	\N	\N	\N	f	b480ab3496ae9c3cce731123ac830bf99004f9ef823548bb0d864280749972f2	60	312	2026-12-31 21:54:46.763812+00	\N	\N	\N	2026-12-31 21:54:46.763812+00	2026-12-31 21:54:46.763812+00	2026-12-31 21:54:46.818985+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5125be760041eff26446fc569b8	2	llama_index	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	llama_index	\N	"call_36bc2ba62ef8"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:46.414176+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51265f26297dc6fb4faf80809a2	2	openai_agents	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	openai_agents	\N	"call_29134c3e6fc4"	\N	\N	\N	\N	f	a2893b36d6e584811770d9ef65c9ac52452348659eab9ef25c4dc47ca579981d	60	312	2026-12-31 21:54:47.072354+00	\N	\N	\N	2026-12-31 21:54:47.072354+00	2026-12-31 21:54:47.072354+00	2026-12-31 21:54:47.084461+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51269711ac6d9d0907c50152e72	2	pydantic_ai	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	pydantic_ai	\N	"call_3caad5cfb9c4"	\N	\N	\N	\N	f	704a06c7c5d5fd666a57b3b9f00f984764eaaf7765ff17acb0680f78f688ea7f	60	312	2026-12-31 21:54:47.301402+00	\N	\N	\N	2026-12-31 21:54:47.301402+00	2026-12-31 21:54:47.301402+00	2026-12-31 21:54:47.308963+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	01a2ce19-3158-7691-a91a-3bdbffc11697	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5126c4ddc0854bad0e4d80ef751	2	smolagents	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	smolagents	\N	\N	\N	\N	\N	\N	f	36f86890086de0707b78a02f71e13887f10735172927aff945c29638445c5926	60	312	2026-12-31 21:54:47.488988+00	\N	\N	\N	2026-12-31 21:54:47.488988+00	2026-12-31 21:54:47.488988+00	2026-12-31 21:54:47.495908+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5126fdafdb8fe5aded2d061d916	2	smolagents_code	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	smolagents	\N	\N	\N	\N	\N	\N	f	124e9da3cd5588757f1b83d2dcae53603ae82c4367e8d7775ad04ba6e67df6cb	60	312	2026-12-31 21:54:47.721725+00	\N	\N	\N	2026-12-31 21:54:47.721725+00	2026-12-31 21:54:47.721725+00	2026-12-31 21:54:47.735921+00	\N	[]	{}	[]	[]	\N	"Let me see to that.<code>\\ntry:\\n    print(get_order(**{'order_id': '4471'}))\\nexcept Exception as error:\\n    print(error)\\n</code>"	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512730eaac073ea112bf3b8ec48	2	strands	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	strands	\N	"call_77f5ca8515f0"	\N	\N	\N	\N	f	55adf438cc28fc70d67a26bd9bb4eb2c74cecc0c25bf1d3f7df2130dcfe399d9	60	312	2026-12-31 21:54:47.931562+00	\N	\N	\N	2026-12-31 21:54:47.931562+00	2026-12-31 21:54:47.931562+00	2026-12-31 21:54:47.942954+00	\N	[]	{}	[]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471"}	\N	{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51224f4360521452b2a211e6620	1	shop	shop	under-an-older-policy	issue_refund	pending	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	1	\N	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2026-12-31 21:54:42.812982+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":null,"approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N		\N	\N
call_0663f51284d986219af8facfd70241fb	2	claude_agent_sdk	refund	0ab0bf57d07a77c229c156e25c7eb4d6-1	get_order	succeeded	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea	2	look-ups	claude_agent_sdk	\N	"t0"	\N	\N	\N	\N	f	8ddb631cfe1890a9db219d7902b30fdb224fd1d7593dd7df78de9ce2db108838	60	73	2026-12-31 21:54:49.097606+00	\N	\N	\N	2026-12-31 21:54:49.097606+00	2026-12-31 21:54:49.097606+00	2026-12-31 21:54:49.107562+00	\N	[]	{}	[]	[]	\N	\N	{"cwd":"/","kind":"other"}	\N	{"order_id":"4471"}	\N	"ok"	s-1	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51225b6e47d48f3d307722d6b6d	2	shop	shop	approved	issue_refund	approved	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005	2	refunds	\N	"sam"	\N	\N	\N	\N	 * 	f	\N	\N	24	2026-12-31 21:54:42.86282+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:42.871634+00	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:42.871634Z"}]	\N	"It arrived broken"	{"shop":7}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51270a683fc54f3563a32c1ce67	2	smolagents_code	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	smolagents	\N	\N	\N	\N	\N	 * 	t	\N	\N	49	2026-12-31 21:54:47.773827+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that.<code>\\ntry:\\n    print(issue_refund(*['4471', 129]))\\nexcept Exception as error:\\n    print(error)\\n</code>"	{}	\N	{"currency":"EUR","order_id":"4471","amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512735a8747ba4b1bc1d2dd7318	2	strands	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	strands	\N	"call_6b442e6a13fc"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:47.950983+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5128514222ab460976b358485cb	2	claude_agent_sdk	refund	7b57ab2a3efe07abc63a563cf6f21dcf-1	issue_refund	pending	sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f	sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f	2	refunds	claude_agent_sdk	\N	"t1"	\N	\N	\N	 * 	t	\N	\N	58	2026-12-31 21:54:49.11261+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	\N	{"cwd":"/","kind":"other"}	\N	{"order_id":"4471","amount":129}	\N	\N	s-1	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122ff3260372ebff33a892cf04	1	shop	shop	credit-19.9	credit	approved	sha256:997c6603b5b3bbf73ba374fcd45c45ed2d5292fa7c0ce1ec08da3e412b01767f	sha256:997c6603b5b3bbf73ba374fcd45c45ed2d5292fa7c0ce1ec08da3e412b01767f	2	credits	\N	\N	\N	\N	\N	\N	\N	f	\N	\N	15	2026-12-31 21:54:43.533606+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.533606+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":19.9}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512336c56e98bdb32b5841483aa	1	runaway	runaway	paused	get_order	approved	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b	2	look-ups	\N	\N	\N	\N	\N	\N	\N	f	\N	\N	14	2026-12-31 21:54:43.761238+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.761238+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512c7d01a2ffe16ebb64ea327bd	2	shop	shop	in-slack	wire	pending	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2026-12-31 21:54:53.486106+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ana","action":"approve","via":"slack","reason":null,"at":"2026-12-31T21:55:20.019051Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122a87960bc561c1955dfe36a7	2	shop	shop	half-a-quorum	wire	pending	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2026-12-31 21:54:43.17839+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ana","action":"approve","via":"api","reason":"Checked","at":"2026-12-31T21:54:43.184601Z"}]	"Checked"	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122b9f11c054aaf33c6d8fd6fb	3	shop	shop	edited-after-a-vote	wire	pending	sha256:3fe6dd4bbebff85aebd3c6b7b1d6fa4ceb8a050926562ca6db2e915cf0b650f8	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	27	2026-12-31 21:54:43.249937+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ben","action":"edit","via":"api","reason":null,"at":"2026-12-31T21:54:43.262706Z"}]	\N	\N	{}	\N	{"amount":50}	{"amount":129}	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122ab7f86abf274a4f37995616	3	shop	shop	a-whole-quorum	wire	approved	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2026-12-31 21:54:43.190776+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.204057+00	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ben","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.196742Z"},{"by":"Ana.B","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.204057Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122c84ccffd4f4d6384cfd2b08	4	shop	shop	edited-twice	wire	approved	sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	40	2026-12-31 21:54:43.308748+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.329778+00	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ben","action":"edit","via":"api","reason":null,"at":"2026-12-31T21:54:43.321903Z"},{"by":"Ana.B","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.329778Z"}]	\N	\N	{}	\N	{"amount":80}	{"amount":129}	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122cf28c6b6354869f48d9b397	3	shop	shop	edited-into-a-second-rule	wire	pending	sha256:a71c4ecadb15db0853c416c08d161fa4f398f1a62b1cbd8457c3f00534c41313	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	large-wires	\N	\N	\N	\N	\N	\N	 group:finance user:cy 	f	\N	\N	29	2026-12-31 21:54:43.336844+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]},{"rule":"large-wires","approvers":["user:cy"],"quorum":1,"escalate_at":null,"escalate_to":[],"added":true}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"ana","action":"edit","via":"api","reason":null,"at":"2026-12-31T21:54:43.342685Z"},{"by":"ben","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.349633Z"}]	\N	\N	{}	\N	{"amount":5000}	{"amount":129}	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122d3f195e50daae2d8b59ee90	2	shop	shop	voter-has-left	wire	pending	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff	2	wires	\N	\N	\N	\N	\N	\N	 group:finance 	f	\N	\N	14	2026-12-31 21:54:43.356441+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"wires","approvers":["group:finance"],"quorum":2,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject"]	[{"by":"dee","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.362682Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122da0cccee763c33d19f045c9	2	shop	shop	escalated	deploy	pending	sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221	sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221	2	deploys	\N	\N	\N	\N	\N	\N	 user:ana user:cy 	f	\N	\N	14	2026-12-31 21:54:43.381452+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"deploys","approvers":["user:ana","user:cy"],"quorum":1,"escalate_at":null,"escalate_to":["user:cy"],"named":["user:ana"]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122f728ba72e27f3ca8dda20ac	2	shop	shop	remembered	send_email	approved	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	2	emails	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	14	2026-12-31 21:54:43.500683+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.508603+00	\N	\N	\N	[{"rule":"emails","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0,"remember":28800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.508603Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5122fa4658115e6b08209ceb930	1	shop	shop	under-a-standing-approval	send_email	approved	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac	2	emails	\N	\N	\N	\N	grant_0663f5122f917b99908dcfe7e633bcb2	\N	 * 	f	\N	\N	14	2026-12-31 21:54:43.513445+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.513445+00	\N	\N	\N	[{"rule":"emails","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0,"remember":28800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"grant","reason":null,"at":"2026-12-31T21:54:43.513445Z"}]	\N	\N	{}	\N	{"amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51230095b96142846213ebffd2c	2	shop	shop	redacted	charge_card	approved	sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c	sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c	2	\N	\N	\N	\N	\N	\N	\N	 * 	f	\N	\N	64	2026-12-31 21:54:43.539291+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.545134+00	\N	\N	\N	[{"rule":null,"approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"redact":["card.number"],"valid_for":604800.0}	["approve","edit","reject","respond"]	[{"by":"ana","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.545134Z"}]	\N	"Card 4111111111111111"	{}	\N	{"card":{"number":"4111111111111111","name":"Zoë"},"amount":30}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512329c08e77e980766319143fc	1	desk	within-its-worth	within-its-worth	goodwill	approved	sha256:9a83d0d322b6f173b60bf027fcb67e7749236c3ada271f4f89c82899ec7686fc	sha256:9a83d0d322b6f173b60bf027fcb67e7749236c3ada271f4f89c82899ec7686fc	2	goodwill	\N	"pat@example.com"	\N	\N	\N	\N	\N	f	\N	\N	28	2026-12-31 21:54:43.707912+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	2026-12-31 21:54:43.707912+00	\N	\N	\N	[]	{}	[]	[]	\N	\N	{}	\N	{"ticket":"T-1","amount":30}	\N	\N	chat-1	{"ticket":"call_0663f5123242bd5ae9de073f658b5844"}	\N	{"goodwill":["194474ed68105e162c8b3843912d05c3955f94ef740d699d8d6b9f8926e35691","30"]}	5ee3a386124aeb35	\N	\N
call_0663f51232b98621e27743abb3ccaba9	2	desk	at-its-second-stage	at-its-second-stage	close_account	pending	sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3	sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3	2	closures	\N	"pat@example.com"	\N	\N	\N	\N	 user:eve was:requester 	f	\N	\N	16	2026-12-31 21:54:43.715462+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"closures","approvers":["requester"],"quorum":1,"escalate_at":null,"escalate_to":[],"stage":1},{"rule":"closures","approvers":["user:eve"],"quorum":1,"escalate_at":null,"escalate_to":[],"stage":2}]	{"valid_for":604800.0,"stage":2}	["approve","edit","reject"]	[{"by":"pat@example.com","action":"approve","via":"api","reason":null,"at":"2026-12-31T21:54:43.724192Z","stage":1,"vouched_by":"site"}]	\N	\N	{}	\N	{"ticket":"T-1"}	\N	\N	chat-1	{"ticket":"call_0663f5123242bd5ae9de073f658b5844"}	{"title":{"label":"","value":"Close the account of ticket T-1","origin":"agent","facts":[]},"shown":[{"label":"Worth","value":50,"origin":"lookup","facts":["ticket"]}],"salt":"42585325f3db90c9fdbd35663eb1090c"}	\N	5ee3a386124aeb35	\N	\N
call_0663f51234be9c00afe547d130523963	2	agent_framework	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	agent_framework	\N	"call_3bfefff4b75d"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:43.847836+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"currency":"EUR","order_id":"4471","amount":129.0}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51236bc2936ed86b1e005ab4bb1	2	agno	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	agno	\N	"call_aad2bca7188e"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:43.978281+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5123a4addaabb5da06060a1caca	2	ai_sdk	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	ai_sdk	\N	"call_bb9afa739037"	\N	\N	\N	 * 	t	\N	\N	49	2026-12-31 21:54:44.211421+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5123ce69fea4299b07073bd91c9	2	autogen	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	autogen	\N	"call_2135ac1aa60a"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:44.382367+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that.\\n"	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5124d00504036f110a682476c68	2	google_adk	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	google_adk	\N	"call_ae2505c2c08d"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:45.43752+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5124feac4cacd9a1ceeec27611a	2	langchain	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	langchain	\N	"call_5f9e209d599e"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:45.628612+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51255ecf73009b2a3f537d2f507	2	langchain_js	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	langchain_js	\N	"call_3fdb60618cd7"	\N	\N	\N	 * 	t	\N	\N	49	2026-12-31 21:54:46.022391+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51258f4eb61b73a926657ec1028	2	langgraph	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	langgraph	\N	"call_b59b264c4586"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:46.221035+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512635e33f6ddf59fa25358a861	2	mastra	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	mastra	\N	"call_01e78baed4c8"	\N	\N	\N	 * 	t	\N	\N	49	2026-12-31 21:54:46.903347+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f512665cab23f0fc15ae5db552d2	2	openai_agents	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	openai_agents	\N	"call_cb1f7eb5728f"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:47.099563+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f51269e3402cd2c339939ba5852a	2	pydantic_ai	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	pydantic_ai	\N	"call_5418cef53517"	\N	\N	\N	 * 	t	\N	\N	51	2026-12-31 21:54:47.330624+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"order_id":"4471","amount":129.0,"currency":"EUR"}	\N	\N	01a2ce19-3158-7691-a91a-3bdbffc11697	\N	\N	\N	5ee3a386124aeb35	\N	\N
call_0663f5126c9f78855b7172a93f1847a2	2	smolagents	refund	b5724d8b4ba553310df7a0256fc12fd8-1	issue_refund	pending	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4	2	refunds	smolagents	\N	\N	\N	\N	\N	 * 	t	\N	\N	49	2026-12-31 21:54:47.50988+00	2999-01-01 00:00:00+00	2999-01-01 00:00:00+00	\N	\N	\N	\N	\N	[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]	{"valid_for":604800.0}	["approve","edit","reject","respond"]	[]	\N	"Let me see to that."	{}	\N	{"currency":"EUR","order_id":"4471","amount":129}	\N	\N	\N	\N	\N	\N	5ee3a386124aeb35	\N	\N
\.


COPY public.charges (id, tally, call, total, charged_at, seen_at) FROM stdin;
1	a5c30e6d9e669fb33dc3107da3a6f3b720f674dad0771a2cadb4193da7a2b524	call_0663f5122fd4b2e5608b49307de00942	40.1	2999-01-01 00:00:00+00	\N
2	a5c30e6d9e669fb33dc3107da3a6f3b720f674dad0771a2cadb4193da7a2b524	call_0663f5122ff3260372ebff33a892cf04	60.0	2999-01-01 00:00:00+00	\N
3	194474ed68105e162c8b3843912d05c3955f94ef740d699d8d6b9f8926e35691	call_0663f512329c08e77e980766319143fc	30	2999-01-01 00:00:00+00	\N
\.


COPY public.deliveries (id, version, channel, destination, lane, subject, party, body, "coalesce", status, attempts, failures, detail, created_at, due_at, finished_at) FROM stdin;
delivery_0663f512bdf188ce454280e56811ea10	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51236bc2936ed86b1e005ab4bb1	agno	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.839304+00	2026-12-31 21:54:52.839304+00	2026-12-31 21:54:53.993314+00
delivery_0663f512bdf1d533a0854b6d3ca3be44	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5123a4addaabb5da06060a1caca	ai_sdk	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.839381+00	2026-12-31 21:54:52.839381+00	2026-12-31 21:54:55.036108+00
delivery_0663f512bdf24fbee90f1e2172121fb3	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5123ce69fea4299b07073bd91c9	autogen	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.839503+00	2026-12-31 21:54:52.839503+00	2026-12-31 21:54:56.075496+00
delivery_0663f512bdf2cebf7627796737e30188	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51241fc6a805c6df487ad8d0598	crewai	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.83963+00	2026-12-31 21:54:52.83963+00	2026-12-31 21:54:58.141186+00
delivery_0663f512bdf34427bd963863c338e6fb	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51247c1fcb6eac20136698cb4e5	deepagents	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.839748+00	2026-12-31 21:54:52.839748+00	2026-12-31 21:54:59.182231+00
delivery_0663f512bdf027a21c427856702a05f9	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51232b98621e27743abb3ccaba9	desk	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.838951+00	2026-12-31 21:54:52.838951+00	2026-12-31 21:55:00.216771+00
delivery_0663f512bdf41dfb96b86bbaaf425096	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5124d00504036f110a682476c68	google_adk	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.839965+00	2026-12-31 21:54:52.839965+00	2026-12-31 21:55:01.276705+00
delivery_0663f512bdf4a485d49c46e05b85f232	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5124feac4cacd9a1ceeec27611a	langchain	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.8401+00	2026-12-31 21:54:52.8401+00	2026-12-31 21:55:02.31794+00
delivery_0663f512bdf4e590d976c67c4df8c4b0	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51255ecf73009b2a3f537d2f507	langchain_js	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.840165+00	2026-12-31 21:54:52.840165+00	2026-12-31 21:55:03.348832+00
delivery_0663f512bdecbd278d1610190e2209e9	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51224f4360521452b2a211e6620	shop	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.838077+00	2026-12-31 21:54:52.838077+00	2026-12-31 21:55:09.566701+00
delivery_0663f512bdf0919918cfc45f8cba5552	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51232f77cf04bebc9b52b9820ae	desk	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.839057+00	2026-12-31 21:54:52.839057+00	2026-12-31 21:55:13.716992+00
delivery_0663f512bded8b2816f14cdbf9a23797	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5122a87960bc561c1955dfe36a7	shop	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.838283+00	2026-12-31 21:54:52.838283+00	2026-12-31 21:55:14.75245+00
delivery_0663f512bdee045b53e70fe8708b7ea4	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5122b9f11c054aaf33c6d8fd6fb	shop	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.838404+00	2026-12-31 21:54:52.838404+00	2026-12-31 21:55:15.784757+00
delivery_0663f512bdee7e0db8eb7c9b4654efba	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5122cf28c6b6354869f48d9b397	shop	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.838526+00	2026-12-31 21:54:52.838526+00	2026-12-31 21:55:16.832015+00
delivery_0663f512bdef2ff506630ea956eafd54	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5122d3f195e50daae2d8b59ee90	shop	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.838703+00	2026-12-31 21:54:52.838703+00	2026-12-31 21:55:17.899752+00
delivery_0663f512bdefbb5b6695bd892324542d	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5122da0cccee763c33d19f045c9	shop	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.838843+00	2026-12-31 21:54:52.838843+00	2026-12-31 21:55:18.941677+00
delivery_0663f512bdf0fc4f2024934ece52f400	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51234be9c00afe547d130523963	agent_framework	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.839164+00	2026-12-31 21:54:52.839164+00	2026-12-31 21:54:52.940757+00
delivery_0663f512bf6fb623e569274e94c25d79	3	slack-updates	cards	slack-updates:cards	call_0663f51234be9c00afe547d130523963	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:54:52.937142+00	2026-12-31 21:54:52.937142+00	2026-12-31 21:54:52.982228+00
delivery_0663f512df6a718d9152066a303ccfeb	3	slack-updates	cards	slack-updates:cards	call_0663f5123a4addaabb5da06060a1caca	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:54:55.032945+00	2026-12-31 21:54:55.032945+00	2026-12-31 21:54:55.059963+00
delivery_0663f512cf85c80d68df3ab4965013d3	3	slack-updates	cards	slack-updates:cards	call_0663f51236bc2936ed86b1e005ab4bb1	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:54:53.991368+00	2026-12-31 21:54:53.991368+00	2026-12-31 21:54:54.014713+00
delivery_0663f512ef499528d4d0f05f7b85c343	3	slack-updates	cards	slack-updates:cards	call_0663f5123ce69fea4299b07073bd91c9	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:54:56.073109+00	2026-12-31 21:54:56.073109+00	2026-12-31 21:54:56.102416+00
delivery_0663f512bdf8b439ef2f807051e9c523	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5128514222ab460976b358485cb	claude_agent_sdk	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.84114+00	2026-12-31 21:54:52.84114+00	2026-12-31 21:54:57.104514+00
delivery_0663f512fefe7cc32ab850db17d3d9be	3	slack-updates	cards	slack-updates:cards	call_0663f5128514222ab460976b358485cb	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:54:57.10246+00	2026-12-31 21:54:57.10246+00	2026-12-31 21:54:57.1233+00
delivery_0663f5130ece4868554df3b36161dc63	3	slack-updates	cards	slack-updates:cards	call_0663f51241fc6a805c6df487ad8d0598	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:54:58.138696+00	2026-12-31 21:54:58.138696+00	2026-12-31 21:54:58.164665+00
delivery_0663f5131eb069d23c0e3d2b6a73e078	3	slack-updates	cards	slack-updates:cards	call_0663f51247c1fcb6eac20136698cb4e5	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:54:59.179625+00	2026-12-31 21:54:59.179625+00	2026-12-31 21:54:59.206368+00
delivery_0663f512bdf50a2a6652365e8a099d4a	1	slack-routing	people	slack-routing:people	call_0663f51255ecf73009b2a3f537d2f507	langchain_js	{"job":"reminder","expires_at":"2027-01-07T21:54:46.022391Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.840202+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf54e7a6b487c189b530022	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51258f4eb61b73a926657ec1028	langgraph	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.84027+00	2026-12-31 21:54:52.84027+00	2026-12-31 21:55:04.387398+00
delivery_0663f512bdf5c028f2582ec355916b60	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5125be760041eff26446fc569b8	llama_index	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.840384+00	2026-12-31 21:54:52.840384+00	2026-12-31 21:55:05.41776+00
delivery_0663f512bdf64c1c2db51db43fdbcfb2	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f512635e33f6ddf59fa25358a861	mastra	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.840524+00	2026-12-31 21:54:52.840524+00	2026-12-31 21:55:06.478725+00
delivery_0663f512bdf6b99f51a99756c54e16d0	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f512665cab23f0fc15ae5db552d2	openai_agents	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.840633+00	2026-12-31 21:54:52.840633+00	2026-12-31 21:55:07.503349+00
delivery_0663f512bdf773c23ba9a0d2f247846c	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f5126c9f78855b7172a93f1847a2	smolagents	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.840819+00	2026-12-31 21:54:52.840819+00	2026-12-31 21:55:10.600182+00
delivery_0663f512bdf7d6ebf7e4df7dd705d089	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51270a683fc54f3563a32c1ce67	smolagents_code	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.840918+00	2026-12-31 21:54:52.840918+00	2026-12-31 21:55:11.632043+00
delivery_0663f512bdf85facad3c148fe661d002	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f512735a8747ba4b1bc1d2dd7318	strands	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.841055+00	2026-12-31 21:54:52.841055+00	2026-12-31 21:55:12.665221+00
delivery_0663f512c7dc1dde946701e6166d8239	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f512c7d01a2ffe16ebb64ea327bd	shop	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:53.489181+00	2026-12-31 21:54:53.489181+00	2026-12-31 21:55:19.982512+00
delivery_0663f512c7e6c26da0d894cd35aa072a	3	webhook	webhook_0663f512c01193fcb43f6fe3c4811e1d	webhook:webhook_0663f512c01193fcb43f6fe3c4811e1d	call_0663f512c7d01a2ffe16ebb64ea327bd	shop	{"type":"call.pending","timestamp":"2026-12-31T21:54:53.486106Z","data":{"actor":"@policy","call":"call_0663f512c7d01a2ffe16ebb64ea327bd","agent":"shop","run_id":"shop","thread_id":null,"tool":"wire","status":"pending","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"expires_at":"2027-01-07T21:54:53.486106Z","approvers":["group:finance"],"quorum":2}}	f	queued	1	0	"HTTP 429: the receiver asked us to wait."	2026-12-31 21:54:53.491906+00	2000-01-01 00:00:00+00	\N
delivery_0663f5132e795628d7c970290f5f08c0	3	slack-updates	cards	slack-updates:cards	call_0663f51232b98621e27743abb3ccaba9	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:00.214102+00	2026-12-31 21:55:00.214102+00	2026-12-31 21:55:00.248484+00
delivery_0663f5133ea628824cfab9fdcaba3487	3	slack-updates	cards	slack-updates:cards	call_0663f5124d00504036f110a682476c68	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:01.274152+00	2026-12-31 21:55:01.274152+00	2026-12-31 21:55:01.311541+00
delivery_0663f5134e88e4091282f526ea491cc2	3	slack-updates	cards	slack-updates:cards	call_0663f5124feac4cacd9a1ceeec27611a	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:02.315236+00	2026-12-31 21:55:02.315236+00	2026-12-31 21:55:02.344449+00
delivery_0663f5135e44d07169537f9957549c43	3	slack-updates	cards	slack-updates:cards	call_0663f51255ecf73009b2a3f537d2f507	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:03.346384+00	2026-12-31 21:55:03.346384+00	2026-12-31 21:55:03.373361+00
delivery_0663f5136e1ad1c1ca64cb882a835175	3	slack-updates	cards	slack-updates:cards	call_0663f51258f4eb61b73a926657ec1028	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:04.384209+00	2026-12-31 21:55:04.384209+00	2026-12-31 21:55:04.416323+00
delivery_0663f5137dd727051540d34834121f2b	3	slack-updates	cards	slack-updates:cards	call_0663f5125be760041eff26446fc569b8	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:05.415463+00	2026-12-31 21:55:05.415463+00	2026-12-31 21:55:05.438516+00
delivery_0663f5141c084895f0c1db1599e5a61c	3	slack-updates	cards	slack-updates:cards	call_0663f5122b9f11c054aaf33c6d8fd6fb	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:15.782728+00	2026-12-31 21:55:15.782728+00	2026-12-31 21:55:15.804927+00
delivery_0663f5138dffb54f807f0ad43bd4531f	3	slack-updates	cards	slack-updates:cards	call_0663f512635e33f6ddf59fa25358a861	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:06.474421+00	2026-12-31 21:55:06.474421+00	2026-12-31 21:55:06.510354+00
delivery_0663f5139dac173fd72a4bf8a8b987e7	3	slack-updates	cards	slack-updates:cards	call_0663f512665cab23f0fc15ae5db552d2	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:07.501591+00	2026-12-31 21:55:07.501591+00	2026-12-31 21:55:07.521692+00
delivery_0663f512bdf72299eb73690be400358a	3	slack	C0APPROVALS	slack:C0APPROVALS	call_0663f51269e3402cd2c339939ba5852a	pydantic_ai	{"job":"card"}	t	sent	1	0	\N	2026-12-31 21:54:52.840738+00	2026-12-31 21:54:52.840738+00	2026-12-31 21:55:08.534491+00
delivery_0663f513ad6585d1c9035cd6dcc713be	3	slack-updates	cards	slack-updates:cards	call_0663f51269e3402cd2c339939ba5852a	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:08.532101+00	2026-12-31 21:55:08.532101+00	2026-12-31 21:55:08.555303+00
delivery_0663f5142c0442cafd773d896a789895	3	slack-updates	cards	slack-updates:cards	call_0663f5122cf28c6b6354869f48d9b397	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:16.830274+00	2026-12-31 21:55:16.830274+00	2026-12-31 21:55:16.851449+00
delivery_0663f513bd23743abf7c3621cdca2b52	3	slack-updates	cards	slack-updates:cards	call_0663f51224f4360521452b2a211e6620	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:09.563764+00	2026-12-31 21:55:09.563764+00	2026-12-31 21:55:09.590057+00
delivery_0663f513cce900461bc96a22dbbf886c	3	slack-updates	cards	slack-updates:cards	call_0663f5126c9f78855b7172a93f1847a2	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:10.597376+00	2026-12-31 21:55:10.597376+00	2026-12-31 21:55:10.623796+00
delivery_0663f513dca75c3e9504cee415bdf60f	3	slack-updates	cards	slack-updates:cards	call_0663f51270a683fc54f3563a32c1ce67	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:11.629148+00	2026-12-31 21:55:11.629148+00	2026-12-31 21:55:11.653142+00
delivery_0663f5143c494482229bfa4655e75a2e	3	slack-updates	cards	slack-updates:cards	call_0663f5122d3f195e50daae2d8b59ee90	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:17.896516+00	2026-12-31 21:55:17.896516+00	2026-12-31 21:55:17.931026+00
delivery_0663f513ec6c6ebce3433f8045a8d7be	3	slack-updates	cards	slack-updates:cards	call_0663f512735a8747ba4b1bc1d2dd7318	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:12.662638+00	2026-12-31 21:55:12.662638+00	2026-12-31 21:55:12.684159+00
delivery_0663f513fc77b2c75fbf3a4d23c95759	3	slack-updates	cards	slack-updates:cards	call_0663f51232f77cf04bebc9b52b9820ae	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:13.714098+00	2026-12-31 21:55:13.714098+00	2026-12-31 21:55:13.73716+00
delivery_0663f5140c435f1c52f7716cf5414781	3	slack-updates	cards	slack-updates:cards	call_0663f5122a87960bc561c1955dfe36a7	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:14.749279+00	2026-12-31 21:55:14.749279+00	2026-12-31 21:55:14.77565+00
delivery_0663f5144c317cb40da102e6703dcd9e	3	slack-updates	cards	slack-updates:cards	call_0663f5122da0cccee763c33d19f045c9	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:18.939004+00	2026-12-31 21:55:18.939004+00	2026-12-31 21:55:18.977983+00
delivery_0663f5145c12a496df327f50b6ea8083	3	slack-updates	cards	slack-updates:cards	call_0663f512c7d01a2ffe16ebb64ea327bd	@posted	{}	t	skipped	1	0	"Its cards are up to date."	2026-12-31 21:55:19.979684+00	2026-12-31 21:55:19.979684+00	2026-12-31 21:55:20.029684+00
delivery_0663f5145caeb78c56e98f13c4b3d75d	3	slack-updates	cards	slack-updates:cards	call_0663f512c7d01a2ffe16ebb64ea327bd	ana pending	{}	t	sent	1	0	\N	2026-12-31 21:55:20.019639+00	2026-12-31 21:55:20.019639+00	2026-12-31 21:55:20.065713+00
delivery_0663f512bded3a3d331ce4f531cac6d1	1	slack-routing	people	slack-routing:people	call_0663f51224f4360521452b2a211e6620	shop	{"job":"reminder","expires_at":"2027-01-07T21:54:42.812982Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.838202+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdedc51bcbe38f12ccbf7774	1	slack-routing	people	slack-routing:people	call_0663f5122a87960bc561c1955dfe36a7	shop	{"job":"reminder","expires_at":"2027-01-07T21:54:43.178390Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.838341+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdee3fd53021ad2c3985e903	1	slack-routing	people	slack-routing:people	call_0663f5122b9f11c054aaf33c6d8fd6fb	shop	{"job":"reminder","expires_at":"2027-01-07T21:54:43.249937Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.838463+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdeee500c4fead91ebcce290	1	slack-routing	people	slack-routing:people	call_0663f5122cf28c6b6354869f48d9b397	shop	{"job":"reminder","expires_at":"2027-01-07T21:54:43.336844Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.838629+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdef8224f8d29da474324a77	1	slack-routing	people	slack-routing:people	call_0663f5122d3f195e50daae2d8b59ee90	shop	{"job":"reminder","expires_at":"2027-01-07T21:54:43.356441Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.838786+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdefee39ea073623b311b8ef	1	slack-routing	people	slack-routing:people	call_0663f5122da0cccee763c33d19f045c9	shop	{"job":"reminder","expires_at":"2027-01-07T21:54:43.381452Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.838894+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf0577b69a3bfe627575968	1	slack-routing	people	slack-routing:people	call_0663f51232b98621e27743abb3ccaba9	desk	{"job":"reminder","expires_at":"2027-01-07T21:54:43.715462Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.838999+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf0c6d350a3a0761ed315b5	1	slack-routing	people	slack-routing:people	call_0663f51232f77cf04bebc9b52b9820ae	desk	{"job":"reminder","expires_at":"2027-01-07T21:54:43.731324Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.83911+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf14f53c9222bf6c6b1082f	1	slack-routing	people	slack-routing:people	call_0663f51234be9c00afe547d130523963	agent_framework	{"job":"reminder","expires_at":"2027-01-07T21:54:43.847836Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.839247+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf1b83e3b18c259ec03845e	1	slack-routing	people	slack-routing:people	call_0663f51236bc2936ed86b1e005ab4bb1	agno	{"job":"reminder","expires_at":"2027-01-07T21:54:43.978281Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.839352+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf2028e9a375bf8cdecbb4d	1	slack-routing	people	slack-routing:people	call_0663f5123a4addaabb5da06060a1caca	ai_sdk	{"job":"reminder","expires_at":"2027-01-07T21:54:44.211421Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.839426+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf282ecdedf1add766ac5ad	1	slack-routing	people	slack-routing:people	call_0663f5123ce69fea4299b07073bd91c9	autogen	{"job":"reminder","expires_at":"2027-01-07T21:54:44.382367Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.839554+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf30370ea005bc8307718ab	1	slack-routing	people	slack-routing:people	call_0663f51241fc6a805c6df487ad8d0598	crewai	{"job":"reminder","expires_at":"2027-01-07T21:54:44.715626Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.839683+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf3a8a9452ce89246e824c9	1	slack-routing	people	slack-routing:people	call_0663f51247c1fcb6eac20136698cb4e5	deepagents	{"job":"reminder","expires_at":"2027-01-07T21:54:45.093884Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.839848+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf46a02334f15eaa6ea1a91	1	slack-routing	people	slack-routing:people	call_0663f5124d00504036f110a682476c68	google_adk	{"job":"reminder","expires_at":"2027-01-07T21:54:45.437520Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.840042+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf4cba118653aa3684f7c30	1	slack-routing	people	slack-routing:people	call_0663f5124feac4cacd9a1ceeec27611a	langchain	{"job":"reminder","expires_at":"2027-01-07T21:54:45.628612Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.840139+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf57c5de13633741794ce67	1	slack-routing	people	slack-routing:people	call_0663f51258f4eb61b73a926657ec1028	langgraph	{"job":"reminder","expires_at":"2027-01-07T21:54:46.221035Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.840316+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf61e4e632ce89f838a39e2	1	slack-routing	people	slack-routing:people	call_0663f5125be760041eff26446fc569b8	llama_index	{"job":"reminder","expires_at":"2027-01-07T21:54:46.414176Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.840478+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf6748b19340d9e65a830fa	1	slack-routing	people	slack-routing:people	call_0663f512635e33f6ddf59fa25358a861	mastra	{"job":"reminder","expires_at":"2027-01-07T21:54:46.903347Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.840564+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf6f50991f2e375c393618a	1	slack-routing	people	slack-routing:people	call_0663f512665cab23f0fc15ae5db552d2	openai_agents	{"job":"reminder","expires_at":"2027-01-07T21:54:47.099563Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.840693+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf749db7265efad323198f1	1	slack-routing	people	slack-routing:people	call_0663f51269e3402cd2c339939ba5852a	pydantic_ai	{"job":"reminder","expires_at":"2027-01-07T21:54:47.330624Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.840777+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf79c7cd17f832b6fbdcdcd	1	slack-routing	people	slack-routing:people	call_0663f5126c9f78855b7172a93f1847a2	smolagents	{"job":"reminder","expires_at":"2027-01-07T21:54:47.509880Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.84086+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf82a1da7feea955c366069	1	slack-routing	people	slack-routing:people	call_0663f51270a683fc54f3563a32c1ce67	smolagents_code	{"job":"reminder","expires_at":"2027-01-07T21:54:47.773827Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.841002+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf88aa32ce59390dcaf7c19	1	slack-routing	people	slack-routing:people	call_0663f512735a8747ba4b1bc1d2dd7318	strands	{"job":"reminder","expires_at":"2027-01-07T21:54:47.950983Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.841098+00	2999-01-01 00:00:00+00	\N
delivery_0663f512bdf8dba5ea9e058efff83921	1	slack-routing	people	slack-routing:people	call_0663f5128514222ab460976b358485cb	claude_agent_sdk	{"job":"reminder","expires_at":"2027-01-07T21:54:49.112610Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:52.841179+00	2999-01-01 00:00:00+00	\N
delivery_0663f512c7dc6a7623379a4e0c471e33	1	slack-routing	people	slack-routing:people	call_0663f512c7d01a2ffe16ebb64ea327bd	shop	{"job":"reminder","expires_at":"2027-01-07T21:54:53.486106Z"}	t	scheduled	0	0	\N	2026-12-31 21:54:53.489258+00	2999-01-01 00:00:00+00	\N
\.


COPY public.events (id, type, actor, call, leaf, salt, payload, writer) FROM stdin;
1	principal.created	@operator	\N	{"type":"principal.created","actor":"@operator","call":null,"at":"2026-12-31T21:54:41.725465Z","principal":"admin","key_id":"key_f70b5b4207ec5240","payload_sha256":"91d275ad35ecbe33a8ec245814618eef88af96884f0097bc6990a2f44093040a"}	5c2a432908353811c930a06706a87c45	{"roles":["admin"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
2	policy.published	admin	\N	{"type":"policy.published","actor":"admin","call":null,"at":"2026-12-31T21:54:42.701122Z","policy_version":1,"language_version":2,"source_sha256":"af9c3fb179c16f960119fcca92f9086b475373ada9438a57044cb58885885be3","credential":"key_f70b5b4207ec5240","payload_sha256":"05173466380876793bb8e401ac3927c80328b83c673dc991a34eee0277c99f8e"}	e5f23eadd63c4acb83dcfd2a505d5819	{"source":"default: ask"}	2
3	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:42.710389Z","principal":"shop","key_id":"key_6a1f70e2aafe2e35","credential":"key_f70b5b4207ec5240","payload_sha256":"0822b80738f63738b27eba1ce1ba4e34adb27ed151fc42067fc4ba05917f21e1"}	60eca0c101dfc8716f6585b1f19beb3c	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
4	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:42.731312Z","principal":"ana","key_id":"key_324bb696a01fc01d","credential":"key_f70b5b4207ec5240","payload_sha256":"10a1c7bc050018a8bbb7652f03f4e58e3ecdf8a4d64acc7dd3a7e767b514de47"}	2962de63e6af21da98f1310b7999476f	{"roles":["approver"],"groups":["finance"],"email":null,"slack_user_id":null,"agents":null}	2
5	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:42.747418Z","principal":"Ana.B","key_id":"key_b0b7f62e8b48fd8e","credential":"key_f70b5b4207ec5240","payload_sha256":"0185fe9561b3bbbb0f6b5842a452f84fc8bd57320a30beb7e9eeba456d8e9041"}	5d480985eb07f7f0e29dd774dd952c7f	{"roles":["approver"],"groups":["finance"],"email":null,"slack_user_id":null,"agents":null}	2
6	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:42.762736Z","principal":"ben","key_id":"key_04dda7559ff90d47","credential":"key_f70b5b4207ec5240","payload_sha256":"a24dd963819e8c18c098e29876f1ecd266d5ffa0c88e77e9dbf0440c746c57ff"}	b7d750c95ac62838664c279ce63cd6e9	{"roles":["approver"],"groups":["finance"],"email":null,"slack_user_id":null,"agents":null}	2
7	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:42.779312Z","principal":"cy","key_id":"key_53974c298efcadfe","credential":"key_f70b5b4207ec5240","payload_sha256":"1b11999acf153c748d194f95a1323d52bd831abc5a7609fd3ebaf761ce49e3dc"}	f0a565480df4da91d4ec14fb3413d4b4	{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
8	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:42.793942Z","principal":"dee","key_id":"key_5eb7c812353d2ec2","credential":"key_f70b5b4207ec5240","payload_sha256":"ad2567c2c7f682a48a3e56336b76ac6f8cebf4801861bf37dda94024e3fa60d1"}	7f91036781473e45b556de17672b4bd3	{"roles":["approver"],"groups":["finance"],"email":null,"slack_user_id":null,"agents":null}	2
9	call.submitted	shop	call_0663f51224f4360521452b2a211e6620	{"type":"call.submitted","actor":"shop","call":"call_0663f51224f4360521452b2a211e6620","at":"2026-12-31T21:54:42.812982Z","run_id":"shop","call_id":"under-an-older-policy","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":null,"policy_version":1,"payload_sha256":"0a17247c842d88ad9e43dfa6d080327b7e140c0a1975e00d260179ae5c6e623c"}	07cf1d6a4b4c0c0ba1b7c8bfb90740c8	{"arguments":{"amount":129}}	2
10	call.pending	@policy	call_0663f51224f4360521452b2a211e6620	{"type":"call.pending","actor":"@policy","call":"call_0663f51224f4360521452b2a211e6620","at":"2026-12-31T21:54:42.812982Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":null,"policy_version":1,"payload_sha256":"6e30c912a3cbbdba21d39d127ef7ef007857590a1042e972fabdd13a5ce84605"}	7bafde9cf791b48122789615ceddf03e	{}	2
11	policy.published	admin	\N	{"type":"policy.published","actor":"admin","call":null,"at":"2026-12-31T21:54:42.849419Z","policy_version":2,"language_version":2,"source_sha256":"0ab9ac142da289adee87da597110a3dbc9cce6a8b814092c451783bd5be8f257","credential":"key_f70b5b4207ec5240","payload_sha256":"2aace7f3574a9887a47ca1cbb8bd330c86f38609a7355bda149ae395110dbedf"}	c5e460b9fd8bbea952a9b5d56b023c57	{"source":"\\ndefault: ask\\nobserve: [trial]\\nfacts:\\n  ticket: {from: [get_ticket], match: {result.id: args.ticket}}\\nrules:\\n  - {name: tickets, tools: [get_ticket], effect: allow}\\n  - name: goodwill\\n    tools: [goodwill]\\n    when: facts.ticket != null\\n    effect: allow\\n    limit: {sum: args.amount, by: facts.ticket.result.id, max: facts.ticket.result.worth, per: 90d}\\n  - name: closures\\n    tools: [close_account]\\n    effect: ask\\n    stages: [{approvers: [requester]}, {approvers: [\\"user:{facts.ticket.result.owner}\\"]}]\\n  - {name: look-ups, tools: [get_order], effect: allow}\\n  - {name: no-drops, tools: [drop_table], effect: deny, reason: Ask the data team.}\\n  - {name: credits, tools: [credit], effect: allow, limit: {sum: args.amount, max: 100, per: 24h}}\\n  - {name: large-wires, tools: [wire], when: args.amount > 1000, effect: ask, approvers: [user:cy]}\\n  - {name: wires, tools: [wire], effect: ask, approvers: [group:finance], quorum: 2}\\n  - {name: emails, tools: [send_email], effect: ask, remember: 8h}\\n  - name: deploys\\n    tools: [deploy]\\n    effect: ask\\n    approvers: [user:ana]\\n    escalate: {after: 50ms, to: [user:cy]}\\n  - {name: refunds, tools: [issue_refund], effect: ask}\\ntools:\\n  close_account:\\n    title: \\"Close the account of ticket {args.ticket}\\"\\n    show: {Worth: facts.ticket.result.worth}\\n  get_order: {result_budget: 200}\\n  charge_card: {redact: [card.number]}\\n"}	2
12	call.submitted	shop	call_0663f51225b6e47d48f3d307722d6b6d	{"type":"call.submitted","actor":"shop","call":"call_0663f51225b6e47d48f3d307722d6b6d","at":"2026-12-31T21:54:42.862820Z","run_id":"shop","call_id":"approved","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"230aa47cd69da18619a9c86cf0d8d3662fa8d8dcd609bbb85c05e82cb5ffe0dc"}	cafcdfff35b6499f8a483598a02a898d	{"arguments":{"amount":129},"summary":"It arrived broken","on_behalf_of":"sam","context":{"shop":7}}	2
13	call.pending	@policy	call_0663f51225b6e47d48f3d307722d6b6d	{"type":"call.pending","actor":"@policy","call":"call_0663f51225b6e47d48f3d307722d6b6d","at":"2026-12-31T21:54:42.862820Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"c3547cbd84e5ab46cf8b61d56fd4b81e74c701d2de29743be02b0b31bd3c4c14"}	5533eacefca6894103035061c354e6bc	{}	2
14	call.voted	ana	call_0663f51225b6e47d48f3d307722d6b6d	{"type":"call.voted","actor":"ana","call":"call_0663f51225b6e47d48f3d307722d6b6d","at":"2026-12-31T21:54:42.871634Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"4e47bd811183d3f8035d0b2d35eaf531af7bbfcb0cc63851a53dff3c491a5470"}	50ce089ff43a435b7ee5da5584de1537	{}	2
15	call.approved	ana	call_0663f51225b6e47d48f3d307722d6b6d	{"type":"call.approved","actor":"ana","call":"call_0663f51225b6e47d48f3d307722d6b6d","at":"2026-12-31T21:54:42.871634Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"52c44732c35e5664d594c6efa76cd9136bff2447659b46fc233cf6b555178b6a"}	5be8fc2ece74b71c6fc84a78d023140b	{}	2
16	call.submitted	shop	call_0663f51225fd5f7a42719cc108f2e9a8	{"type":"call.submitted","actor":"shop","call":"call_0663f51225fd5f7a42719cc108f2e9a8","at":"2026-12-31T21:54:42.880863Z","run_id":"shop","call_id":"running","credential":"key_6a1f70e2aafe2e35","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"449f8429c2a83215b66b7098df0784c9e1f04a1bd892206f3e6d43f4ee65d992"}	c604731bb0fbd99b3e9c9b401a1af16f	{"arguments":{"amount":129}}	2
17	call.approved	@policy	call_0663f51225fd5f7a42719cc108f2e9a8	{"type":"call.approved","actor":"@policy","call":"call_0663f51225fd5f7a42719cc108f2e9a8","at":"2026-12-31T21:54:42.880863Z","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"d0dd6e0e4e43f7704e814a30a2ac09a9da957f2f11b60c5172ca771e94f9804b"}	fca7b796f35012e5470452ad04897cf8	{}	2
18	call.running	shop	call_0663f51225fd5f7a42719cc108f2e9a8	{"type":"call.running","actor":"shop","call":"call_0663f51225fd5f7a42719cc108f2e9a8","at":"2026-12-31T21:54:42.880863Z","credential":"key_6a1f70e2aafe2e35","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"0ddc7fcd98b3fae1293eec03662c2fda4b1e6d89a20c60c8e7b80ba3487173be"}	903a661ab3f712b3963e03b7f927ae2a	{}	2
19	call.submitted	shop	call_0663f5122619ecafae2aa2d7b6064fa4	{"type":"call.submitted","actor":"shop","call":"call_0663f5122619ecafae2aa2d7b6064fa4","at":"2026-12-31T21:54:42.888172Z","run_id":"shop","call_id":"succeeded","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"3a4dd804d19b96b2a4b0bf6980bc91ad33c83c645b03db60daa9cb7e181e61e8"}	05b806a83b8678508a9647a7189a85ec	{"arguments":{"amount":129}}	2
20	call.pending	@policy	call_0663f5122619ecafae2aa2d7b6064fa4	{"type":"call.pending","actor":"@policy","call":"call_0663f5122619ecafae2aa2d7b6064fa4","at":"2026-12-31T21:54:42.888172Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"a2f4ce220ed225faeb514ccbedfc6f38c7c05948e6ffc16dbcccbad3dd40469a"}	c84228960c459e282e5388af5b4c12e7	{}	2
21	call.voted	ana	call_0663f5122619ecafae2aa2d7b6064fa4	{"type":"call.voted","actor":"ana","call":"call_0663f5122619ecafae2aa2d7b6064fa4","at":"2026-12-31T21:54:42.896656Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"049867ee38f2ba34c915d9367a6957a60a3276e8c099c6ee68a95a0f72d1cb6d"}	aeefb2372bc84862e28cf937f12544d7	{"reason":"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀"}	2
22	call.approved	ana	call_0663f5122619ecafae2aa2d7b6064fa4	{"type":"call.approved","actor":"ana","call":"call_0663f5122619ecafae2aa2d7b6064fa4","at":"2026-12-31T21:54:42.896656Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"20c1bcdbe317d013b2ea170b43249e5d53e7d15323e25e17f6149a6c9375d9d3"}	a7a52125c444225acf5a04f721a335fc	{}	2
23	call.running	shop	call_0663f5122619ecafae2aa2d7b6064fa4	{"type":"call.running","actor":"shop","call":"call_0663f5122619ecafae2aa2d7b6064fa4","at":"2026-12-31T21:54:42.905859Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"985ab0a8a3666036380816de6ee8ba47fa5a10705d9fa909f798f7b2ccde8467"}	ec779b8dc40a85ff0020b812a38a9923	{}	2
24	call.succeeded	shop	call_0663f5122619ecafae2aa2d7b6064fa4	{"type":"call.succeeded","actor":"shop","call":"call_0663f5122619ecafae2aa2d7b6064fa4","at":"2026-12-31T21:54:42.912644Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"43451e539245aa40b0f0a8ff88b676825bc7bbbff1f2e81f16b9bae15bf1ac80"}	83bd92be072b67a3faa01d688df3aa96	{"result":{"serial":1180591620717411303424,"text":"\\"by\\":\\"cy\\",\\"action\\":\\"approve\\" 100% \\\\ \\u0000 \\ud800 😀"}}	2
25	call.submitted	shop	call_0663f5122693a30f21ed2a98f3c347ac	{"type":"call.submitted","actor":"shop","call":"call_0663f5122693a30f21ed2a98f3c347ac","at":"2026-12-31T21:54:42.919331Z","run_id":"shop","call_id":"failed","credential":"key_6a1f70e2aafe2e35","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"bd4ffd6335860241912beb3bd9aa65653892f4816e0b0ddc69bb4fdfd052b545"}	fe1c0e1d9ae2d22a0820ffda8681aa73	{"arguments":{"amount":129}}	2
26	call.approved	@policy	call_0663f5122693a30f21ed2a98f3c347ac	{"type":"call.approved","actor":"@policy","call":"call_0663f5122693a30f21ed2a98f3c347ac","at":"2026-12-31T21:54:42.919331Z","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"3a8a0aeaf3f3ef21dc353f3a6908b3d69d72321f74bfbfc65a7dc81fafbb772f"}	61a5a2e7a6558ec15b0d8ac965de09ff	{}	2
27	call.running	shop	call_0663f5122693a30f21ed2a98f3c347ac	{"type":"call.running","actor":"shop","call":"call_0663f5122693a30f21ed2a98f3c347ac","at":"2026-12-31T21:54:42.926737Z","credential":"key_6a1f70e2aafe2e35","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"c1e56cde994cd531c18bcf670417844ba0fde5e2ba6ae2be3fd19a8417620997"}	c8939041039bf67b9d3bf610732d0cf8	{}	2
43	call.denied	@policy	call_0663f51227cfc6a1f5e668d9f8907a4f	{"type":"call.denied","actor":"@policy","call":"call_0663f51227cfc6a1f5e668d9f8907a4f","at":"2026-12-31T21:54:43.000262Z","tool":"drop_table","digest":"sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b","rule":"no-drops","policy_version":2,"payload_sha256":"7dac0649acfccd8ed3b788b957bf052d2eb982a0303419688b046dc5fba0c573"}	bdf09491b60140135b6626062df23429	{"reason":"Ask the data team."}	2
28	call.failed	shop	call_0663f5122693a30f21ed2a98f3c347ac	{"type":"call.failed","actor":"shop","call":"call_0663f5122693a30f21ed2a98f3c347ac","at":"2026-12-31T21:54:42.932209Z","credential":"key_6a1f70e2aafe2e35","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"beb3ea6d0d9db3e670ef96b698ee020f3510969ce31c8f032d7ad138a13ae4ff"}	04a090833b861b549786ce879b7f82c4	{"error":"No such order"}	2
29	call.submitted	shop	call_0663f51226dddd3fdea6335f401bac7c	{"type":"call.submitted","actor":"shop","call":"call_0663f51226dddd3fdea6335f401bac7c","at":"2026-12-31T21:54:42.938333Z","run_id":"shop","call_id":"unknown","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"069489bb45b88d7e7f7b4758693ed46fe012c0c65bc93282a27803a59b5f52d0"}	34381dc5be8ff327519932c6e8199424	{"arguments":{"amount":129}}	2
30	call.pending	@policy	call_0663f51226dddd3fdea6335f401bac7c	{"type":"call.pending","actor":"@policy","call":"call_0663f51226dddd3fdea6335f401bac7c","at":"2026-12-31T21:54:42.938333Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"27fec3f7da1ec491f02def73aa413e1e51bbeae7e9fa4993affaa4755e925192"}	9bf57e2549c7a8cd2229347904d9a096	{}	2
31	call.voted	ana	call_0663f51226dddd3fdea6335f401bac7c	{"type":"call.voted","actor":"ana","call":"call_0663f51226dddd3fdea6335f401bac7c","at":"2026-12-31T21:54:42.945416Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"56b4d7cfc9d8a86c2c05979ae32138ca549b38e7ecf6a5f39d57a18ae4cc1b01"}	5666119db451581914a97cd520d1c989	{}	2
32	call.approved	ana	call_0663f51226dddd3fdea6335f401bac7c	{"type":"call.approved","actor":"ana","call":"call_0663f51226dddd3fdea6335f401bac7c","at":"2026-12-31T21:54:42.945416Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"4aaeb0d05107fe8f35340daf00807a7fd973e35017b3302569e29cf934194251"}	ac3b6fc43389ff10327ff76d2cf742d7	{}	2
33	call.running	shop	call_0663f51226dddd3fdea6335f401bac7c	{"type":"call.running","actor":"shop","call":"call_0663f51226dddd3fdea6335f401bac7c","at":"2026-12-31T21:54:42.953303Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"1d54bc55ef7d244d80e7d102d0a462149e1344010cad100ab7a0bc30be358f3a"}	00b55a16fbeadbe2dc2feafed316ca00	{}	2
34	call.unknown	shop	call_0663f51226dddd3fdea6335f401bac7c	{"type":"call.unknown","actor":"shop","call":"call_0663f51226dddd3fdea6335f401bac7c","at":"2026-12-31T21:54:42.958869Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"693b1d64c6ab52cca97a00df0aa665b2ebe95acc72cd9e5c6b425c1928c153f3"}	f0bac2613d306cdf8bb1648da00b6a90	{"error":"It timed out"}	2
35	call.submitted	shop	call_0663f5122744e620f2673e184bcc47ed	{"type":"call.submitted","actor":"shop","call":"call_0663f5122744e620f2673e184bcc47ed","at":"2026-12-31T21:54:42.964710Z","run_id":"shop","call_id":"settled","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"0772629f3642df5f1d6ce54b25c4a44b2f19d8e49be3d0fc934dd00f4892c5f4"}	fb149cd5eb9b9f867024634a5f45cc6b	{"arguments":{"amount":129}}	2
36	call.pending	@policy	call_0663f5122744e620f2673e184bcc47ed	{"type":"call.pending","actor":"@policy","call":"call_0663f5122744e620f2673e184bcc47ed","at":"2026-12-31T21:54:42.964710Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"7f357d955bc7803036b9e726329ef2c1970ec699447f47176058e4828684981a"}	0ec489285317b169b0013ebcef11b4f2	{}	2
37	call.voted	ana	call_0663f5122744e620f2673e184bcc47ed	{"type":"call.voted","actor":"ana","call":"call_0663f5122744e620f2673e184bcc47ed","at":"2026-12-31T21:54:42.972781Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"e151fff3e4180dbd261d03240e6f6355a5b1d834c94f82f25661e8ab7b537a56"}	1c6dabccbdcc08cbbef7a15a61e2de29	{}	2
38	call.approved	ana	call_0663f5122744e620f2673e184bcc47ed	{"type":"call.approved","actor":"ana","call":"call_0663f5122744e620f2673e184bcc47ed","at":"2026-12-31T21:54:42.972781Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"b68981cbf4e5715562df4d148eedb1a890dd80e383bc56a501d722f0b8824d52"}	20c55109648e486b2e9ef7e810c5e775	{}	2
39	call.running	shop	call_0663f5122744e620f2673e184bcc47ed	{"type":"call.running","actor":"shop","call":"call_0663f5122744e620f2673e184bcc47ed","at":"2026-12-31T21:54:42.980354Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"ca9d147769bbffd4f40b8bb1f4d94084d2196b7620650126a4ce05a4c009bd52"}	a2cd0029a27b80848f1a19fc6660e2f2	{}	2
40	call.unknown	shop	call_0663f5122744e620f2673e184bcc47ed	{"type":"call.unknown","actor":"shop","call":"call_0663f5122744e620f2673e184bcc47ed","at":"2026-12-31T21:54:42.986467Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"d4a22334752c01307124fb6ca132046ab2942a0dd2dcfa2baa3a593f395be853"}	62ae0d27cafbf3c1cbab957a2248f1e5	{}	2
41	call.succeeded	admin	call_0663f5122744e620f2673e184bcc47ed	{"type":"call.succeeded","actor":"admin","call":"call_0663f5122744e620f2673e184bcc47ed","at":"2026-12-31T21:54:42.993491Z","was":"unknown","credential":"key_f70b5b4207ec5240","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"ea3de21fd9520517d749a3981202141586c1c6402d720bba540c80ec24ba2677"}	67adcd5b344e9f90f73df9dae1fc3a6f	{"reason":"The bank has it","result":"paid"}	2
42	call.submitted	shop	call_0663f51227cfc6a1f5e668d9f8907a4f	{"type":"call.submitted","actor":"shop","call":"call_0663f51227cfc6a1f5e668d9f8907a4f","at":"2026-12-31T21:54:43.000262Z","run_id":"shop","call_id":"denied","credential":"key_6a1f70e2aafe2e35","tool":"drop_table","digest":"sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b","rule":"no-drops","policy_version":2,"payload_sha256":"1d6f2ae2f667ff4b30608ad8ec9c34f0e8775f1dd8fe49541532180a14dd776d"}	abdf709d4f83eb8ed4961b62053208c9	{"arguments":{"amount":129}}	2
44	call.submitted	shop	call_0663f51227e3574f8e45f7856a493843	{"type":"call.submitted","actor":"shop","call":"call_0663f51227e3574f8e45f7856a493843","at":"2026-12-31T21:54:43.005271Z","run_id":"shop","call_id":"rejected","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"df66ab3195e27d03b0a98cfcf200ec796d060c765d1a39b5eb4c6fc3adab1898"}	557a6ba72f154c382eba8ce6b44ce09c	{"arguments":{"amount":129}}	2
45	call.pending	@policy	call_0663f51227e3574f8e45f7856a493843	{"type":"call.pending","actor":"@policy","call":"call_0663f51227e3574f8e45f7856a493843","at":"2026-12-31T21:54:43.005271Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"88299d220183568ec0f7d8dfdfa92ae4f9a890292910181dce71d8bf95266ff1"}	1578769f98436706cb12d1ce3d04c4a2	{}	2
46	call.voted	ana	call_0663f51227e3574f8e45f7856a493843	{"type":"call.voted","actor":"ana","call":"call_0663f51227e3574f8e45f7856a493843","at":"2026-12-31T21:54:43.011775Z","action":"reject","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"bad971c07eb53ceae4b2ccc419d8562e0b984b2d1b2c0e8300d3e9e61cb7cf79"}	53996ff147aafc8ac75a6fc6d8389796	{"reason":"No photo"}	2
47	call.rejected	ana	call_0663f51227e3574f8e45f7856a493843	{"type":"call.rejected","actor":"ana","call":"call_0663f51227e3574f8e45f7856a493843","at":"2026-12-31T21:54:43.011775Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"e563695bad51c0037fae293f5eb36c5e625654ea0c4f543d98cbc4e31c1623c0"}	7c14385ed99b436552e1e8937a482c53	{"reason":"No photo"}	2
48	call.submitted	shop	call_0663f512281997dab0cff7b14421f809	{"type":"call.submitted","actor":"shop","call":"call_0663f512281997dab0cff7b14421f809","at":"2026-12-31T21:54:43.019159Z","run_id":"shop","call_id":"answered","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"78ceb53cd13cafef90e0429b43c82068728dfc3d0bcffa978a342009d5d6cb2c"}	dc4066ce9073cea2da65d2c113a3a476	{"arguments":{"amount":129}}	2
49	call.pending	@policy	call_0663f512281997dab0cff7b14421f809	{"type":"call.pending","actor":"@policy","call":"call_0663f512281997dab0cff7b14421f809","at":"2026-12-31T21:54:43.019159Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"5e8b1a9e1e598d4fbe97a19f51632341a1497e7abcf0870dcc21ae1aa79fbbca"}	6306db87fd00233e7209fff11adffc86	{}	2
50	call.voted	ana	call_0663f512281997dab0cff7b14421f809	{"type":"call.voted","actor":"ana","call":"call_0663f512281997dab0cff7b14421f809","at":"2026-12-31T21:54:43.025627Z","action":"respond","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"ecd578d7c33b05c4d9368bf844c7cfc5fc50fa583b187ef1888a451510c4fbea"}	f5a4488ebd5378fcf1e0e9ad2db5524a	{}	2
51	call.answered	ana	call_0663f512281997dab0cff7b14421f809	{"type":"call.answered","actor":"ana","call":"call_0663f512281997dab0cff7b14421f809","at":"2026-12-31T21:54:43.025627Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"2b9b46524e5d36daf45e8ca8ce697b1335fcf428339ee37fa2d50a46a0e0daeb"}	7aa59bce3bc02105f63779425f6346b1	{"result":{"use":"the voucher"}}	2
52	call.submitted	shop	call_0663f512284eda931ae9a94459205af6	{"type":"call.submitted","actor":"shop","call":"call_0663f512284eda931ae9a94459205af6","at":"2026-12-31T21:54:43.032794Z","run_id":"shop","call_id":"cancelled","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"a1734511aa5597a104725e331a5649eab376839563c9634aef4a8940a2107c5a"}	1e46c2771b8d7e001f5b92585fafd228	{"arguments":{"amount":129}}	2
53	call.pending	@policy	call_0663f512284eda931ae9a94459205af6	{"type":"call.pending","actor":"@policy","call":"call_0663f512284eda931ae9a94459205af6","at":"2026-12-31T21:54:43.032794Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"ea199d55f7881a949733525cd587e4f57c4e5390f4ef282ed6965f25195f9c54"}	09fa19e0bdc482c166bbe27ca6000c58	{}	2
54	call.cancelled	shop	call_0663f512284eda931ae9a94459205af6	{"type":"call.cancelled","actor":"shop","call":"call_0663f512284eda931ae9a94459205af6","at":"2026-12-31T21:54:43.039437Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"bb56d0355e5fbe19e9b5e754de53a2f25e86551ab6a0150914495c2cf17a943e"}	bc31111e253f78665c225f6f53c323e5	{"reason":"The customer left"}	2
55	call.submitted	shop	call_0663f5122880bfff0091d5d09f474304	{"type":"call.submitted","actor":"shop","call":"call_0663f5122880bfff0091d5d09f474304","at":"2026-12-31T21:54:43.045567Z","run_id":"shop","call_id":"expired","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"16d232f1fd2490bbce1685b331057cd1dff85e9a74a3f3377d915c920c1e1705"}	02fb756d3c2ba025e553762bcee60b4f	{"arguments":{"amount":129}}	2
56	call.pending	@policy	call_0663f5122880bfff0091d5d09f474304	{"type":"call.pending","actor":"@policy","call":"call_0663f5122880bfff0091d5d09f474304","at":"2026-12-31T21:54:43.045567Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"394f581baa784175e92900834ea6381aaa2bd4661b74e8f4c05b843c7d30164a"}	2baf002867d73b02e8ac65a210da81a0	{}	2
57	call.expired	@clock	call_0663f5122880bfff0091d5d09f474304	{"type":"call.expired","actor":"@clock","call":"call_0663f5122880bfff0091d5d09f474304","at":"2026-12-31T21:54:43.095567Z","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"c4ccb5bf0d8dc979d5e1217e994cc5fe5dd259259ed4bafe7e01a17ea28ecbcb"}	1d9257c5f4e0860a4a0b0467e77a281a	{"reason":"Nobody decided in time."}	2
58	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.105667Z","principal":"trial","key_id":"key_add75593b8b2019f","credential":"key_f70b5b4207ec5240","payload_sha256":"61eb2af8e002329a122c065dd02a60e62b799ce5da9ad6ac6235a64169f160c0"}	b8480d247941848af0bdf304e9bd080c	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
59	call.submitted	trial	call_0663f51229a14dd84ac6b873200f112b	{"type":"call.submitted","actor":"trial","call":"call_0663f51229a14dd84ac6b873200f112b","at":"2026-12-31T21:54:43.119437Z","run_id":"trial","call_id":"let-through-on-trial","credential":"key_add75593b8b2019f","tool":"drop_table","digest":"sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b","rule":"no-drops","policy_version":2,"payload_sha256":"42280e323a56715c4def13703e946ab688a092d8b7710694496aeaf99d668f31"}	6a6f3585edcc49d9109e3bfb7d6dda32	{"arguments":{"amount":129}}	2
60	call.approved	@policy	call_0663f51229a14dd84ac6b873200f112b	{"type":"call.approved","actor":"@policy","call":"call_0663f51229a14dd84ac6b873200f112b","at":"2026-12-31T21:54:43.119437Z","observed_effect":"deny","tool":"drop_table","digest":"sha256:ba037999b7762c88427413412e6de0dc880107dbbe02051d8cd67a079cd0d72b","rule":"no-drops","policy_version":2,"payload_sha256":"889ac6cf6da53ee3d513145497c40064b1108ac23ffb495a3693ba58028c2ff0"}	b98cce54d7a279c148285eb5456fc863	{"reason":"Ask the data team."}	2
61	call.observed	shop	call_0663f5122a6c96136fed7ab1e56dea00	{"type":"call.observed","actor":"shop","call":"call_0663f5122a6c96136fed7ab1e56dea00","at":"2026-12-31T21:54:43.171478Z","run_id":"trace:5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b","call_id":"span:e1e1e1e1e1e1e1e1","observed_effect":null,"credential":"key_6a1f70e2aafe2e35","tool":"search","digest":"sha256:b780518bd575c4805f445200b85099d81f730f489572c69de0f170903cba5d05","rule":null,"policy_version":2,"payload_sha256":"b487329564f187b7d46590a26c42651e34abf28947bbf0540f3d03b3b89620f0"}	5eaaeb4132084b7e8b382bc4d88fe72c	{"arguments":{},"context":{"span_start":"2023-11-14T22:13:20.000000Z","span_end":"1970-01-01T00:00:00.000000Z","left_out":"arguments: the span has none"}}	2
62	call.submitted	shop	call_0663f5122a87960bc561c1955dfe36a7	{"type":"call.submitted","actor":"shop","call":"call_0663f5122a87960bc561c1955dfe36a7","at":"2026-12-31T21:54:43.178390Z","run_id":"shop","call_id":"half-a-quorum","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"a3d55798f4c1b8d287ed169530df581a79e25e9ff7e6771cced18771091bd4f0"}	1e093a271f38a822d818fe8932bf8435	{"arguments":{"amount":129}}	2
63	call.pending	@policy	call_0663f5122a87960bc561c1955dfe36a7	{"type":"call.pending","actor":"@policy","call":"call_0663f5122a87960bc561c1955dfe36a7","at":"2026-12-31T21:54:43.178390Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"e86afcf5e1ee59aa399aca9d4b920b9c6b4467d14bf8efbe136de86acba6bbf2"}	a425d4e47fe3a4a3ffbc3f6bd5501ea7	{}	2
64	call.voted	ana	call_0663f5122a87960bc561c1955dfe36a7	{"type":"call.voted","actor":"ana","call":"call_0663f5122a87960bc561c1955dfe36a7","at":"2026-12-31T21:54:43.184601Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"3b6a45dedf065d8142f23dc94fd2e8a5045c1beb1597686dba60ee181d4e7fbf"}	fc7b0564e9c3ce90f757f94dc4d46c56	{"reason":"Checked"}	2
65	call.submitted	shop	call_0663f5122ab7f86abf274a4f37995616	{"type":"call.submitted","actor":"shop","call":"call_0663f5122ab7f86abf274a4f37995616","at":"2026-12-31T21:54:43.190776Z","run_id":"shop","call_id":"a-whole-quorum","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"c1f28593fd2cbf5b1c312e2f5e3628ac5772e1b2fdb00625193260c04cbf309e"}	586adb202725cba746a5b91d987893e9	{"arguments":{"amount":129}}	2
66	call.pending	@policy	call_0663f5122ab7f86abf274a4f37995616	{"type":"call.pending","actor":"@policy","call":"call_0663f5122ab7f86abf274a4f37995616","at":"2026-12-31T21:54:43.190776Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"00502fa45bbb8cbd535b2977db3d3c4eadd93d54886ee71c2f7607438c8e48ac"}	b70720a25d0abf2f0c636843e812ceb8	{}	2
67	call.voted	ben	call_0663f5122ab7f86abf274a4f37995616	{"type":"call.voted","actor":"ben","call":"call_0663f5122ab7f86abf274a4f37995616","at":"2026-12-31T21:54:43.196742Z","action":"approve","via":"api","credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"2a779f95d2f515f4519bdfc44f768f3a873a46e777f059e2b1c873f864bb3fad"}	7c0b4d5c8ccb8425fcfa73fcd0230bd0	{}	2
68	call.voted	Ana.B	call_0663f5122ab7f86abf274a4f37995616	{"type":"call.voted","actor":"Ana.B","call":"call_0663f5122ab7f86abf274a4f37995616","at":"2026-12-31T21:54:43.204057Z","action":"approve","via":"api","credential":"key_b0b7f62e8b48fd8e","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"8864b81e3e6a602bc9eefc233fff595d093d3207f2f4d433c4b5ef640f9cc9d2"}	b97cba6ff5878d30bec6b4f830182c98	{}	2
69	call.approved	Ana.B	call_0663f5122ab7f86abf274a4f37995616	{"type":"call.approved","actor":"Ana.B","call":"call_0663f5122ab7f86abf274a4f37995616","at":"2026-12-31T21:54:43.204057Z","credential":"key_b0b7f62e8b48fd8e","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"ddb7a5bd778b7ce9008a0beecbcb961eecaa72f3f07d5ba74562b22325d0f641"}	2b80099c66c1e495af90b98b65577d81	{}	2
70	call.submitted	shop	call_0663f5122b05a98fe19c1799c6990eca	{"type":"call.submitted","actor":"shop","call":"call_0663f5122b05a98fe19c1799c6990eca","at":"2026-12-31T21:54:43.210665Z","run_id":"shop","call_id":"approved-then-rejected","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"7660370379bd079c15656752558b7b19a44228f750c4c5a9e593a4567e926fec"}	203ea181c39d988a76c9f41c761e2d97	{"arguments":{"amount":129}}	2
71	call.pending	@policy	call_0663f5122b05a98fe19c1799c6990eca	{"type":"call.pending","actor":"@policy","call":"call_0663f5122b05a98fe19c1799c6990eca","at":"2026-12-31T21:54:43.210665Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"0dd94ee97e48c922f016093efbef210da9974fbd84e851f8d767c4e5777f8c44"}	89bd777d40b22cf46115544d6d924ec2	{}	2
72	call.voted	ana	call_0663f5122b05a98fe19c1799c6990eca	{"type":"call.voted","actor":"ana","call":"call_0663f5122b05a98fe19c1799c6990eca","at":"2026-12-31T21:54:43.216216Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"78119c340a6f830481d3f0d9c68437be8ce2e1c71a54fe427bec1fd723563d07"}	0c7d9051560297ce5b93b6fcd2b0f890	{}	2
73	call.voted	ben	call_0663f5122b05a98fe19c1799c6990eca	{"type":"call.voted","actor":"ben","call":"call_0663f5122b05a98fe19c1799c6990eca","at":"2026-12-31T21:54:43.223145Z","action":"reject","via":"api","credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"9566a501e2d9cf6cb974eb72613c57b59789e262d3a61b3326233c41dba3c6c8"}	b01fdc2258acbc951c159bd3b037302f	{"reason":"Wrong account"}	2
74	call.rejected	ben	call_0663f5122b05a98fe19c1799c6990eca	{"type":"call.rejected","actor":"ben","call":"call_0663f5122b05a98fe19c1799c6990eca","at":"2026-12-31T21:54:43.223145Z","credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"22107624d3833c0f986906d1468777c8f2f9ca837fef97167141676985686e83"}	2c6ac6e6273f1d5caac56f682ecf29cf	{"reason":"Wrong account"}	2
75	call.submitted	shop	call_0663f5122b4e04020afba3a555d4d8f7	{"type":"call.submitted","actor":"shop","call":"call_0663f5122b4e04020afba3a555d4d8f7","at":"2026-12-31T21:54:43.229188Z","run_id":"shop","call_id":"withdrawn","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"b0ac0276c085d6ff10b6b12bdbe777b1bca8a411295ac465804356c30eaec0e9"}	8a09756ee6b503a9a37972b6bead9195	{"arguments":{"amount":129}}	2
76	call.pending	@policy	call_0663f5122b4e04020afba3a555d4d8f7	{"type":"call.pending","actor":"@policy","call":"call_0663f5122b4e04020afba3a555d4d8f7","at":"2026-12-31T21:54:43.229188Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"d15d6c42fc556d03c2dfb664574a57ce23ae54020490bac446f1fac175eb1d38"}	25f563a6ea3fb1c8f893fd4f57d1e6c0	{}	2
77	call.voted	ana	call_0663f5122b4e04020afba3a555d4d8f7	{"type":"call.voted","actor":"ana","call":"call_0663f5122b4e04020afba3a555d4d8f7","at":"2026-12-31T21:54:43.234654Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"8b85b8f3e6730a485e4b9bc2e3910ab0b642b8751c577a10fa57cd94c32df4e0"}	3da5fa75cd12bd6d45398b4fbdc747bc	{}	2
78	call.approved	ana	call_0663f5122b4e04020afba3a555d4d8f7	{"type":"call.approved","actor":"ana","call":"call_0663f5122b4e04020afba3a555d4d8f7","at":"2026-12-31T21:54:43.234654Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"732be682b0cf08b1eabe930101fa296a534d8ac20553d7834cb58d6bbdbbb9ee"}	8767df193bb9582302cb37abc7017ad1	{}	2
79	call.voted	ana	call_0663f5122b4e04020afba3a555d4d8f7	{"type":"call.voted","actor":"ana","call":"call_0663f5122b4e04020afba3a555d4d8f7","at":"2026-12-31T21:54:43.242804Z","action":"reject","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"89080437bdec8bd533e4801bd327712ced8249385d0b5cdc3321e1b3c2321f38"}	b7ce8223dfa7dae025a8dc3386e4fcf3	{"reason":"My mistake"}	2
80	call.rejected	ana	call_0663f5122b4e04020afba3a555d4d8f7	{"type":"call.rejected","actor":"ana","call":"call_0663f5122b4e04020afba3a555d4d8f7","at":"2026-12-31T21:54:43.242804Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"0f6550cae155efbd5163876b9d4a1219fc30ad9c3029bd3552b2dbc6708ae534"}	d98a2a8885336e7fed339fd6513a0f97	{"reason":"My mistake"}	2
81	call.submitted	shop	call_0663f5122b9f11c054aaf33c6d8fd6fb	{"type":"call.submitted","actor":"shop","call":"call_0663f5122b9f11c054aaf33c6d8fd6fb","at":"2026-12-31T21:54:43.249937Z","run_id":"shop","call_id":"edited-after-a-vote","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"02cd8818240cbcb9e6dabeab243b67bddc52a7a67b189d473dd2011965eb1d99"}	e314796bba56f7d861943da4d877fc60	{"arguments":{"amount":129}}	2
82	call.pending	@policy	call_0663f5122b9f11c054aaf33c6d8fd6fb	{"type":"call.pending","actor":"@policy","call":"call_0663f5122b9f11c054aaf33c6d8fd6fb","at":"2026-12-31T21:54:43.249937Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"a107402ae8f6dd97f1c992671d0b5bf2c7642d3f2f1bf0f0efc620a1763533bf"}	9dbdde8c911d86af26d6855e93a5a514	{}	2
83	call.voted	ana	call_0663f5122b9f11c054aaf33c6d8fd6fb	{"type":"call.voted","actor":"ana","call":"call_0663f5122b9f11c054aaf33c6d8fd6fb","at":"2026-12-31T21:54:43.255237Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"9695519225d27be7f56162ef6604e974d42124878851aa26519a36c90288495b"}	d19b1db620eb31a5e2594613cf9eeb91	{}	2
84	call.edited	ben	call_0663f5122b9f11c054aaf33c6d8fd6fb	{"type":"call.edited","actor":"ben","call":"call_0663f5122b9f11c054aaf33c6d8fd6fb","at":"2026-12-31T21:54:43.262706Z","previous_digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","approvers":["group:finance"],"quorum":2,"credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:3fe6dd4bbebff85aebd3c6b7b1d6fa4ceb8a050926562ca6db2e915cf0b650f8","rule":"wires","policy_version":2,"payload_sha256":"c98be5477f8a3ee63ffe31d7ff88f126365e4fbcf2e7802038ec3f66dac7dac2"}	d8f0def47064f6be54d87689c366c113	{"arguments":{"amount":50}}	2
85	call.voted	ben	call_0663f5122b9f11c054aaf33c6d8fd6fb	{"type":"call.voted","actor":"ben","call":"call_0663f5122b9f11c054aaf33c6d8fd6fb","at":"2026-12-31T21:54:43.262706Z","action":"edit","via":"api","credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:3fe6dd4bbebff85aebd3c6b7b1d6fa4ceb8a050926562ca6db2e915cf0b650f8","rule":"wires","policy_version":2,"payload_sha256":"e0fc598c87041bd6ded35e37372f1536417aebb1255235844d16bd41340ae6fe"}	31fbee2f96ff406087eb8bbd845a494a	{}	2
86	call.submitted	shop	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.submitted","actor":"shop","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.270395Z","run_id":"shop","call_id":"edited-then-approved","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"8045d125b9156fff04c9a224245e199f7da24b69733546df024351b7204d3b93"}	6fe367079b3950279ead23db4fd7e177	{"arguments":{"amount":129}}	2
87	call.pending	@policy	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.pending","actor":"@policy","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.270395Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"c403659c4c49837e73fb798c06245dd8db9587bca8f8b2fa8e372e60ea66a6be"}	c4044ca71b9dd793e6bc9897e9ef6bf7	{}	2
88	call.voted	ana	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.voted","actor":"ana","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.275826Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"f8a06fe9c13423f24be3280acd42c3ce756d88a56a97af4c9c78ad2d31ec706f"}	36c8dda4abbf282c335c2c02d2f08bfb	{}	2
89	call.edited	ben	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.edited","actor":"ben","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.282912Z","previous_digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","approvers":["group:finance"],"quorum":2,"credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"702f6830321df0fd1de45253c1ac9b82f975b9b58db73d1e33e53ddf40d1e070"}	411396bbe14699f6ed80f925b5f967e6	{"arguments":{"amount":60}}	2
90	call.voted	ben	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.voted","actor":"ben","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.282912Z","action":"edit","via":"api","credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"e27e9b0eeb84d327e8142aecaf5b91bc70f041e813684ebb97af11070f818259"}	55ce24a78527e913fce87d20505aa584	{}	2
91	call.voted	ana	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.voted","actor":"ana","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.290323Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"cf9809543fd3e001c944b1350ce1e386accb20700c0ae5db74debf7d26afa0f8"}	5609754a8e9445317e9ac92e2bf37e29	{"reason":"Still fine"}	2
92	call.approved	ana	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.approved","actor":"ana","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.290323Z","credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"29792187a556ce18d2d4210f157934d3181d5b1ed48bcfb7a79052cea80ba5e1"}	4063ae0c9bb338cd32fd46cd3246b5cc	{}	2
93	call.running	shop	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.running","actor":"shop","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.297262Z","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"4be73a3e8c9260b6ca3b7d5310737ac8c6c9311ecde2b149c584bae2b05a3b41"}	33f441734090e9068d14d1e63b604641	{}	2
94	call.succeeded	shop	call_0663f5122beefb65c4bfec46b7f185e7	{"type":"call.succeeded","actor":"shop","call":"call_0663f5122beefb65c4bfec46b7f185e7","at":"2026-12-31T21:54:43.303373Z","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:5eca8a9fdc27810432e05ce24ebe1343289821d15151af13e2b978d15a471e81","rule":"wires","policy_version":2,"payload_sha256":"81207d1779e5e602604551ca2d7d5c06145dff76b023e6eef6d951c127d802ec"}	766c394fbf5c811b0619dc551475b7d4	{"result":"sent"}	2
95	call.submitted	shop	call_0663f5122c84ccffd4f4d6384cfd2b08	{"type":"call.submitted","actor":"shop","call":"call_0663f5122c84ccffd4f4d6384cfd2b08","at":"2026-12-31T21:54:43.308748Z","run_id":"shop","call_id":"edited-twice","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"1f1dfb8c52dfd0c54a90c21dc7c542b16fb43a77cfe3cab6651ed76c1ca8bf93"}	ed4759f494019b9e1ae62eb964ba1029	{"arguments":{"amount":129}}	2
96	call.pending	@policy	call_0663f5122c84ccffd4f4d6384cfd2b08	{"type":"call.pending","actor":"@policy","call":"call_0663f5122c84ccffd4f4d6384cfd2b08","at":"2026-12-31T21:54:43.308748Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"d238ba79ac44024159c451c1c114b896914cbc072ed3e65f8110950ead771d5e"}	45271fd6400eaa62696c5b3feb92bc14	{}	2
97	call.edited	ana	call_0663f5122c84ccffd4f4d6384cfd2b08	{"type":"call.edited","actor":"ana","call":"call_0663f5122c84ccffd4f4d6384cfd2b08","at":"2026-12-31T21:54:43.314507Z","previous_digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","approvers":["group:finance"],"quorum":2,"credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:05ae55e07569b3f849026e523f63320e0d146a933cffc0f861d04b155064722c","rule":"wires","policy_version":2,"payload_sha256":"6e9aa464429caf6cfb0c7973c5db1fe597713df577bb289f045eaedaa871cfbf"}	a6e6eb5836e54f58bc9d5fb9a31975d6	{"arguments":{"amount":70}}	2
98	call.voted	ana	call_0663f5122c84ccffd4f4d6384cfd2b08	{"type":"call.voted","actor":"ana","call":"call_0663f5122c84ccffd4f4d6384cfd2b08","at":"2026-12-31T21:54:43.314507Z","action":"edit","via":"api","credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:05ae55e07569b3f849026e523f63320e0d146a933cffc0f861d04b155064722c","rule":"wires","policy_version":2,"payload_sha256":"a1bf05e22934f5fd7d658719150c75eb3fa6b20adaec42c4adc34b7eb19542d9"}	32e3a01192d5a9847dd4567f2e4dd640	{}	2
99	call.edited	ben	call_0663f5122c84ccffd4f4d6384cfd2b08	{"type":"call.edited","actor":"ben","call":"call_0663f5122c84ccffd4f4d6384cfd2b08","at":"2026-12-31T21:54:43.321903Z","previous_digest":"sha256:05ae55e07569b3f849026e523f63320e0d146a933cffc0f861d04b155064722c","approvers":["group:finance"],"quorum":2,"credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e","rule":"wires","policy_version":2,"payload_sha256":"0b27a4c019bcda5df3f4e8c9e4a3665cf24a320f3e77ad8f65ed48ef852bfcd9"}	e90191133e0ab2c899fcffeff39f7525	{"arguments":{"amount":80}}	2
100	call.voted	ben	call_0663f5122c84ccffd4f4d6384cfd2b08	{"type":"call.voted","actor":"ben","call":"call_0663f5122c84ccffd4f4d6384cfd2b08","at":"2026-12-31T21:54:43.321903Z","action":"edit","via":"api","credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e","rule":"wires","policy_version":2,"payload_sha256":"f2592f3ca4b02b8dee2821db6fcd7c884743ce6bf5510521199aec9f1c109b75"}	5325fb0202b182ee2d488a80a26479df	{}	2
101	call.voted	Ana.B	call_0663f5122c84ccffd4f4d6384cfd2b08	{"type":"call.voted","actor":"Ana.B","call":"call_0663f5122c84ccffd4f4d6384cfd2b08","at":"2026-12-31T21:54:43.329778Z","action":"approve","via":"api","credential":"key_b0b7f62e8b48fd8e","tool":"wire","digest":"sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e","rule":"wires","policy_version":2,"payload_sha256":"e87c4217ad9a831139b5df50837f2e70d40a25dc3a840b950601300d719173cd"}	5ad45a0b1d7ded92864976130181afe6	{}	2
102	call.approved	Ana.B	call_0663f5122c84ccffd4f4d6384cfd2b08	{"type":"call.approved","actor":"Ana.B","call":"call_0663f5122c84ccffd4f4d6384cfd2b08","at":"2026-12-31T21:54:43.329778Z","credential":"key_b0b7f62e8b48fd8e","tool":"wire","digest":"sha256:c5fa75ede49baeb487c17a280991bf08ada4486539bb598e9ca894f6fd85647e","rule":"wires","policy_version":2,"payload_sha256":"5a8239f6c806132bedd4b8bfef7e69e22c2f134971e59706dbf6d0ac38151b79"}	4a2093c012f69f63dda2ba80e8bc2805	{}	2
103	call.submitted	shop	call_0663f5122cf28c6b6354869f48d9b397	{"type":"call.submitted","actor":"shop","call":"call_0663f5122cf28c6b6354869f48d9b397","at":"2026-12-31T21:54:43.336844Z","run_id":"shop","call_id":"edited-into-a-second-rule","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"8900d9835788c33c79bbe57658eac4c656dc36bc4faf020e66aa33cd9d2b1efe"}	ed0b9eb46eada74f45a70364c470a9c5	{"arguments":{"amount":129}}	2
104	call.pending	@policy	call_0663f5122cf28c6b6354869f48d9b397	{"type":"call.pending","actor":"@policy","call":"call_0663f5122cf28c6b6354869f48d9b397","at":"2026-12-31T21:54:43.336844Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"ae138df919a42b4ee2b6206d6b6f78a203d379f5db9b1c118d4703928c5c436e"}	e70fda3021ef392f6bb3b17c11df2dbf	{}	2
105	call.edited	ana	call_0663f5122cf28c6b6354869f48d9b397	{"type":"call.edited","actor":"ana","call":"call_0663f5122cf28c6b6354869f48d9b397","at":"2026-12-31T21:54:43.342685Z","previous_digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","approvers":["user:cy"],"quorum":1,"credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:a71c4ecadb15db0853c416c08d161fa4f398f1a62b1cbd8457c3f00534c41313","rule":"large-wires","policy_version":2,"payload_sha256":"6d8c33aa91cc27b4dbcbf923fe44bc397c3148b1c05bafdf41e64a6031deb685"}	d85f37759f576778e16c5a1e84b9cfb8	{"arguments":{"amount":5000}}	2
106	call.voted	ana	call_0663f5122cf28c6b6354869f48d9b397	{"type":"call.voted","actor":"ana","call":"call_0663f5122cf28c6b6354869f48d9b397","at":"2026-12-31T21:54:43.342685Z","action":"edit","via":"api","credential":"key_324bb696a01fc01d","tool":"wire","digest":"sha256:a71c4ecadb15db0853c416c08d161fa4f398f1a62b1cbd8457c3f00534c41313","rule":"large-wires","policy_version":2,"payload_sha256":"4437febec51c3e5bdb88c19cbc9f0f43ccf8cf3db5d97429faa187a4df75496f"}	c26485c68acf795bf7d381e5c4b95c22	{}	2
107	call.voted	ben	call_0663f5122cf28c6b6354869f48d9b397	{"type":"call.voted","actor":"ben","call":"call_0663f5122cf28c6b6354869f48d9b397","at":"2026-12-31T21:54:43.349633Z","action":"approve","via":"api","credential":"key_04dda7559ff90d47","tool":"wire","digest":"sha256:a71c4ecadb15db0853c416c08d161fa4f398f1a62b1cbd8457c3f00534c41313","rule":"large-wires","policy_version":2,"payload_sha256":"d11108d91b15e24ff3d8a1d5ead1e3705845f96255fb24ac499440b66c345f08"}	e06d8256a152b10682f5975b18ca63a6	{}	2
108	call.submitted	shop	call_0663f5122d3f195e50daae2d8b59ee90	{"type":"call.submitted","actor":"shop","call":"call_0663f5122d3f195e50daae2d8b59ee90","at":"2026-12-31T21:54:43.356441Z","run_id":"shop","call_id":"voter-has-left","credential":"key_6a1f70e2aafe2e35","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"6d9dbbc498fab30244986c92264f682337b882d00ddc0f05e99583561deea9c8"}	0bd1a7fd3e2b742109c9481a71794112	{"arguments":{"amount":129}}	2
109	call.pending	@policy	call_0663f5122d3f195e50daae2d8b59ee90	{"type":"call.pending","actor":"@policy","call":"call_0663f5122d3f195e50daae2d8b59ee90","at":"2026-12-31T21:54:43.356441Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"7f4b2d52e9d32d2aaad350ae65689e6202a9582c9cde2f57230e5e2130ed2aab"}	d55649497de7ffaf632c71c6b64089b9	{}	2
110	call.voted	dee	call_0663f5122d3f195e50daae2d8b59ee90	{"type":"call.voted","actor":"dee","call":"call_0663f5122d3f195e50daae2d8b59ee90","at":"2026-12-31T21:54:43.362682Z","action":"approve","via":"api","credential":"key_5eb7c812353d2ec2","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"061f04bd2c00469bc70cf46fa7ce26ebb013fe07ebd2a510e647b70b09ec07ff"}	e09536a9e93f0ba1384ba518a4604619	{}	2
111	principal.changed	admin	\N	{"type":"principal.changed","actor":"admin","call":null,"at":"2026-12-31T21:54:43.368850Z","principal":"dee","credential":"key_f70b5b4207ec5240","payload_sha256":"c556ae433aceb83820f8e83d2268392eb9c458d94a41ead948d36a8613b81925"}	84166d7543afc61a036bcf8679c3c6b3	{"disabled":true}	2
112	call.submitted	shop	call_0663f5122da0cccee763c33d19f045c9	{"type":"call.submitted","actor":"shop","call":"call_0663f5122da0cccee763c33d19f045c9","at":"2026-12-31T21:54:43.381452Z","run_id":"shop","call_id":"escalated","credential":"key_6a1f70e2aafe2e35","tool":"deploy","digest":"sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221","rule":"deploys","policy_version":2,"payload_sha256":"ce657f19ebebfad0b754ec75a747caf5fdd33f9f1a730d519b4f87446d9d4fd6"}	f190be04a5dfd26b58913887a39b6e14	{"arguments":{"amount":129}}	2
113	call.pending	@policy	call_0663f5122da0cccee763c33d19f045c9	{"type":"call.pending","actor":"@policy","call":"call_0663f5122da0cccee763c33d19f045c9","at":"2026-12-31T21:54:43.381452Z","approvers":["user:ana"],"quorum":1,"tool":"deploy","digest":"sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221","rule":"deploys","policy_version":2,"payload_sha256":"7ede71a1e5529d1cdd8945822a5ec41d23d0350b33161dd792109872d608868a"}	eb8718ac049fcc6dfd414a6ea582d398	{}	2
114	call.refused	ben	call_0663f5122da0cccee763c33d19f045c9	{"type":"call.refused","actor":"ben","call":"call_0663f5122da0cccee763c33d19f045c9","at":"2026-12-31T21:54:43.385561Z","action":"approve","via":"api","code":"not_eligible","credential":"key_04dda7559ff90d47","tool":"deploy","digest":"sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221","rule":"deploys","policy_version":2,"payload_sha256":"17bbaee7bdfe590a0496074fb2fb46198c880f09ad5351368ee2ae080f902361"}	f6060a75726a20ff6413e2a32ef91d7e	{}	2
115	call.escalated	@clock	call_0663f5122da0cccee763c33d19f045c9	{"type":"call.escalated","actor":"@clock","call":"call_0663f5122da0cccee763c33d19f045c9","at":"2026-12-31T21:54:43.431452Z","to":["user:cy"],"tool":"deploy","digest":"sha256:7e35262810bc65f865ba4aa6b4b63512cadb4dedaba1e6a61406adbe90492221","rule":"deploys","policy_version":2,"payload_sha256":"22bb2399aa5d663d916dd63b9df98ec240a932622aef685f5af2977f7a0c7de8"}	76ed9d18e1b62ce087889645ad433385	{}	2
116	call.submitted	shop	call_0663f5122ed43180c486c6b000b41425	{"type":"call.submitted","actor":"shop","call":"call_0663f5122ed43180c486c6b000b41425","at":"2026-12-31T21:54:43.460145Z","run_id":"revoked","call_id":"remembered-then-revoked","credential":"key_6a1f70e2aafe2e35","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"65f40b514d2ac4cd46aa4c7bdf528d1f002ec64fcd8b71f12ca90c532ae127d3"}	ce763e5e5a6b41c16102915ff0d03545	{"arguments":{"amount":129}}	2
117	call.pending	@policy	call_0663f5122ed43180c486c6b000b41425	{"type":"call.pending","actor":"@policy","call":"call_0663f5122ed43180c486c6b000b41425","at":"2026-12-31T21:54:43.460145Z","approvers":[],"quorum":1,"tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"e51677830b27562ea7f10c12bb03000cc1e1c47eb5cc159e61c064f504ebcbb1"}	74024e6ad20c5db708fa539676defd06	{}	2
118	call.voted	ana	call_0663f5122ed43180c486c6b000b41425	{"type":"call.voted","actor":"ana","call":"call_0663f5122ed43180c486c6b000b41425","at":"2026-12-31T21:54:43.476482Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"5b8f7a9e9d82058bbed2cea75ce0b144e1615b474df2e50b9d6205a1311b5a32"}	958dcc5e5723126dd12b9b32e553f3af	{}	2
119	call.approved	ana	call_0663f5122ed43180c486c6b000b41425	{"type":"call.approved","actor":"ana","call":"call_0663f5122ed43180c486c6b000b41425","at":"2026-12-31T21:54:43.476482Z","credential":"key_324bb696a01fc01d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"e775faa3f4be6d8c17f33dd4f4c216f8553985cae3ae6f713d6d4d67349c9786"}	9edec4d2b2f32123d67aa39c02630289	{}	2
120	grant.created	ana	call_0663f5122ed43180c486c6b000b41425	{"type":"grant.created","actor":"ana","call":"call_0663f5122ed43180c486c6b000b41425","at":"2026-12-31T21:54:43.476482Z","grant":"grant_0663f5122f140208179d03a7af1f3d5c","expires_at":"2027-01-01T05:54:43.476482Z","credential":"key_324bb696a01fc01d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"9e5e3db853179fe67ef73717588e776b7b4e05272f9cc93ab47596a6ec20e64b"}	0b9e463aba7397524d3d333d76c0d5d7	{}	2
121	grant.revoked	ana	call_0663f5122ed43180c486c6b000b41425	{"type":"grant.revoked","actor":"ana","call":"call_0663f5122ed43180c486c6b000b41425","at":"2026-12-31T21:54:43.494113Z","grant":"grant_0663f5122f140208179d03a7af1f3d5c","credential":"key_324bb696a01fc01d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"abdced821eeeedfefaaa46113a5bb99d0f718a7bc239a59a1b6f593e1667bc6c"}	32feef1dce1ee75bea85896382cff971	{}	2
122	call.submitted	shop	call_0663f5122f728ba72e27f3ca8dda20ac	{"type":"call.submitted","actor":"shop","call":"call_0663f5122f728ba72e27f3ca8dda20ac","at":"2026-12-31T21:54:43.500683Z","run_id":"shop","call_id":"remembered","credential":"key_6a1f70e2aafe2e35","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"4008b2921d50fa37b05691d873ee0af4a2e1df503ce64ce091f24c8624cf6023"}	64450ca6bcbb76c10ef60315020011ca	{"arguments":{"amount":129}}	2
123	call.pending	@policy	call_0663f5122f728ba72e27f3ca8dda20ac	{"type":"call.pending","actor":"@policy","call":"call_0663f5122f728ba72e27f3ca8dda20ac","at":"2026-12-31T21:54:43.500683Z","approvers":[],"quorum":1,"tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"11baa72315a73899326a10bd93d7f3d39f8bebe6777b532c8a079592dee59296"}	7f376827e4d642ea364f415ea6b7a2b9	{}	2
124	call.voted	ana	call_0663f5122f728ba72e27f3ca8dda20ac	{"type":"call.voted","actor":"ana","call":"call_0663f5122f728ba72e27f3ca8dda20ac","at":"2026-12-31T21:54:43.508603Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"c12bc8becce4bd2964e61350e5c8623da5c826002bc5c75e916c79882cf52a6c"}	2f404a6dfde1461e21c55795a822b49b	{}	2
125	call.approved	ana	call_0663f5122f728ba72e27f3ca8dda20ac	{"type":"call.approved","actor":"ana","call":"call_0663f5122f728ba72e27f3ca8dda20ac","at":"2026-12-31T21:54:43.508603Z","credential":"key_324bb696a01fc01d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"21235beaa257bbd80e21232b0f74b31afeac8b8acbea8cfd74bea61db4301752"}	2166bb9e963920d3f73e7c8b25a7b185	{}	2
126	grant.created	ana	call_0663f5122f728ba72e27f3ca8dda20ac	{"type":"grant.created","actor":"ana","call":"call_0663f5122f728ba72e27f3ca8dda20ac","at":"2026-12-31T21:54:43.508603Z","grant":"grant_0663f5122f917b99908dcfe7e633bcb2","expires_at":"2027-01-01T05:54:43.508603Z","credential":"key_324bb696a01fc01d","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"859b9878e675707f4f2a1a2e7b412fe01f8bbe6dc4b9c3394639d6e63c2a8c9e"}	7c4bed39c2e45671f9ed64691c87477f	{}	2
127	call.submitted	shop	call_0663f5122fa4658115e6b08209ceb930	{"type":"call.submitted","actor":"shop","call":"call_0663f5122fa4658115e6b08209ceb930","at":"2026-12-31T21:54:43.513445Z","run_id":"shop","call_id":"under-a-standing-approval","credential":"key_6a1f70e2aafe2e35","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"745e8b3f0a796e1bfcee323824ec02314b8754479312b17fdbf90378999220cc"}	cc93ef86433de2e80c0c2b624e7cc585	{"arguments":{"amount":129}}	2
128	call.pending	@policy	call_0663f5122fa4658115e6b08209ceb930	{"type":"call.pending","actor":"@policy","call":"call_0663f5122fa4658115e6b08209ceb930","at":"2026-12-31T21:54:43.513445Z","approvers":[],"quorum":1,"tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"37988543f7a7405eb2e73117aa18df1dbd355cb768d809d229c1916ff8adf18a"}	b8e17c4e9e431290b513c77ddc378411	{}	2
129	call.voted	ana	call_0663f5122fa4658115e6b08209ceb930	{"type":"call.voted","actor":"ana","call":"call_0663f5122fa4658115e6b08209ceb930","at":"2026-12-31T21:54:43.513445Z","action":"approve","via":"grant","credential":"grant_0663f5122f917b99908dcfe7e633bcb2","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"e0f88c6c6da8296e4f4acfd2eaf5279749956bf3d8a62f43913dc86dcb529e23"}	b3cfbe47a1a648f1b5349763a5e100ed	{}	2
130	call.approved	ana	call_0663f5122fa4658115e6b08209ceb930	{"type":"call.approved","actor":"ana","call":"call_0663f5122fa4658115e6b08209ceb930","at":"2026-12-31T21:54:43.513445Z","credential":"grant_0663f5122f917b99908dcfe7e633bcb2","tool":"send_email","digest":"sha256:32b9ce32117447d80aceeaca146a80c096628e1eeef5f540119a91e5ad3a28ac","rule":"emails","policy_version":2,"payload_sha256":"275cd87f7ea6b6b629d13748eb000299eacdee9bd0064d0d90326bcd788b9de2"}	763ff41d57d69a7f9d8915ed2cb7e5e9	{}	2
131	call.submitted	shop	call_0663f5122fd4b2e5608b49307de00942	{"type":"call.submitted","actor":"shop","call":"call_0663f5122fd4b2e5608b49307de00942","at":"2026-12-31T21:54:43.525810Z","run_id":"shop","call_id":"credit-40.1","credential":"key_6a1f70e2aafe2e35","tool":"credit","digest":"sha256:676a8e31724722198855d7c2617bb660792c2a95868d247b4326bc56b67a05f8","rule":"credits","policy_version":2,"payload_sha256":"d13d94e5cc64852682c28ea40619731cc98a354efd901f8d51203b15565ad891"}	444741421d42ff1e58199e08a93fd2ab	{"arguments":{"amount":40.1}}	2
132	call.approved	@policy	call_0663f5122fd4b2e5608b49307de00942	{"type":"call.approved","actor":"@policy","call":"call_0663f5122fd4b2e5608b49307de00942","at":"2026-12-31T21:54:43.525810Z","tool":"credit","digest":"sha256:676a8e31724722198855d7c2617bb660792c2a95868d247b4326bc56b67a05f8","rule":"credits","policy_version":2,"payload_sha256":"b45452abf4b98d06879085c5a46e3c2cab2290a91cdcd0ecb0afc6ba6aae3187"}	77412d9aaffb8ef84e11772ac5143c01	{}	2
133	call.submitted	shop	call_0663f5122ff3260372ebff33a892cf04	{"type":"call.submitted","actor":"shop","call":"call_0663f5122ff3260372ebff33a892cf04","at":"2026-12-31T21:54:43.533606Z","run_id":"shop","call_id":"credit-19.9","credential":"key_6a1f70e2aafe2e35","tool":"credit","digest":"sha256:997c6603b5b3bbf73ba374fcd45c45ed2d5292fa7c0ce1ec08da3e412b01767f","rule":"credits","policy_version":2,"payload_sha256":"b0952e08c359e0550e117a810f9551c11f885478c563376320ae3f45c3f52cfe"}	fba0d6448bff309980b2fd2711e685d3	{"arguments":{"amount":19.9}}	2
134	call.approved	@policy	call_0663f5122ff3260372ebff33a892cf04	{"type":"call.approved","actor":"@policy","call":"call_0663f5122ff3260372ebff33a892cf04","at":"2026-12-31T21:54:43.533606Z","tool":"credit","digest":"sha256:997c6603b5b3bbf73ba374fcd45c45ed2d5292fa7c0ce1ec08da3e412b01767f","rule":"credits","policy_version":2,"payload_sha256":"d92c37bc014a3ee8083178e419d94550e8b14602b4c44ebe0b6a16f551de4be7"}	aaaddf612306f376f0f35252d0157d88	{}	2
135	call.submitted	shop	call_0663f51230095b96142846213ebffd2c	{"type":"call.submitted","actor":"shop","call":"call_0663f51230095b96142846213ebffd2c","at":"2026-12-31T21:54:43.539291Z","run_id":"shop","call_id":"redacted","credential":"key_6a1f70e2aafe2e35","tool":"charge_card","digest":"sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c","rule":null,"policy_version":2,"payload_sha256":"27e12400ddb6a237828d93d510742402a1ac9bd96e713874c1f8144d957281b5"}	9400c241b0f53ef1fa23cb5435370364	{"arguments":{"card":{"number":"[redacted]","name":"Zoë"},"amount":30},"summary":"Card [redacted]"}	2
136	call.pending	@policy	call_0663f51230095b96142846213ebffd2c	{"type":"call.pending","actor":"@policy","call":"call_0663f51230095b96142846213ebffd2c","at":"2026-12-31T21:54:43.539291Z","approvers":[],"quorum":1,"tool":"charge_card","digest":"sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c","rule":null,"policy_version":2,"payload_sha256":"ed16db446b03b3e49f698cfbb85c4620b107bb25cd723c29a6b1fb8d540038a0"}	e37ca5f0c217dde5256cdf1e1e8550ee	{}	2
137	call.voted	ana	call_0663f51230095b96142846213ebffd2c	{"type":"call.voted","actor":"ana","call":"call_0663f51230095b96142846213ebffd2c","at":"2026-12-31T21:54:43.545134Z","action":"approve","via":"api","credential":"key_324bb696a01fc01d","tool":"charge_card","digest":"sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c","rule":null,"policy_version":2,"payload_sha256":"57015e232b5de963859c5c5cb183cd5efc8f3e382c4cea91b3080a1fc501e74e"}	505a5d2c209df9de3d9afe5127140e3b	{}	2
138	call.approved	ana	call_0663f51230095b96142846213ebffd2c	{"type":"call.approved","actor":"ana","call":"call_0663f51230095b96142846213ebffd2c","at":"2026-12-31T21:54:43.545134Z","credential":"key_324bb696a01fc01d","tool":"charge_card","digest":"sha256:a34d77a5f5a29cca4d0f4e57c08a3703a3c8f771e55222a017f7f771cc69333c","rule":null,"policy_version":2,"payload_sha256":"c45e6262ad77472be152e5dbc1ad5dd6290a140919c4ea21bd80a30bdb065f35"}	ffc8d7c141a5574eabb85bc5c1bbf6af	{}	2
296	run.suspended	openai_agents	\N	{"type":"run.suspended","actor":"openai_agents","call":null,"at":"2026-12-31T21:54:47.122329Z","agent":"openai_agents","run_id":"refund","queue":"openai_agents:refunds","credential":"key_b0da8b3812055c9f","payload_sha256":"f4d485ea8f650c3c264b2c4992420ef0156384bc7d00b8ee5c781a1932fb645c"}	ad428b50429f7db1e7cb85a2acd3c74c	{}	2
146	call.erased	admin	call_0663f5123033bbe580c3efa7133bdcfe	{"type":"call.erased","actor":"admin","call":"call_0663f5123033bbe580c3efa7133bdcfe","at":"2026-12-31T21:54:43.573734Z","credential":"key_f70b5b4207ec5240","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"374b4e4d4fc56475bb62039dd9c01230471e23e5c5afebdbee4bd14f0f704bd4"}	0cc5efe70d138e28cb48e10024c92089	{"reason":"The customer asked"}	2
139	call.submitted	shop	call_0663f5123033bbe580c3efa7133bdcfe	{"type":"call.submitted","actor":"shop","call":"call_0663f5123033bbe580c3efa7133bdcfe","at":"2026-12-31T21:54:43.550139Z","run_id":"shop","call_id":"erased","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"8cb7d6121c542dbe73570508e85c9d58f5912b0e83c49aafa8e393697ac8d7e7"}	\N	\N	2
140	call.pending	@policy	call_0663f5123033bbe580c3efa7133bdcfe	{"type":"call.pending","actor":"@policy","call":"call_0663f5123033bbe580c3efa7133bdcfe","at":"2026-12-31T21:54:43.550139Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","rule":"refunds","policy_version":2,"payload_sha256":"df72b2d11c8ce2a4871d2a573eaed062d6024ca200a8cb58d47fafd8cadc76c4"}	\N	\N	2
141	call.edited	ana	call_0663f5123033bbe580c3efa7133bdcfe	{"type":"call.edited","actor":"ana","call":"call_0663f5123033bbe580c3efa7133bdcfe","at":"2026-12-31T21:54:43.555195Z","previous_digest":"sha256:c26e69800f8d9ec0e6351f003694412c006624025bd6e38920963a7dd998f005","approvers":[],"quorum":1,"credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"d194c8bba5e9a0cda2ff987cf58d5fa299aedf05502cdaea806e3bd6b5aacec1"}	\N	\N	2
142	call.voted	ana	call_0663f5123033bbe580c3efa7133bdcfe	{"type":"call.voted","actor":"ana","call":"call_0663f5123033bbe580c3efa7133bdcfe","at":"2026-12-31T21:54:43.555195Z","action":"edit","via":"api","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"f1a557c4a909516539dc44c28594010e0d001c4dc0b7f75637be4226d8a74e9d"}	\N	\N	2
143	call.approved	ana	call_0663f5123033bbe580c3efa7133bdcfe	{"type":"call.approved","actor":"ana","call":"call_0663f5123033bbe580c3efa7133bdcfe","at":"2026-12-31T21:54:43.555195Z","credential":"key_324bb696a01fc01d","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"9c9c07fc9491ce36922c338d6dc57036e418905d660806be35e783e34b882a72"}	\N	\N	2
144	call.running	shop	call_0663f5123033bbe580c3efa7133bdcfe	{"type":"call.running","actor":"shop","call":"call_0663f5123033bbe580c3efa7133bdcfe","at":"2026-12-31T21:54:43.561883Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"f3eaa7ede6aafa5475a0eb16086577033a769ecec7bff13e0f6ddbd33f3e3633"}	\N	\N	2
145	call.succeeded	shop	call_0663f5123033bbe580c3efa7133bdcfe	{"type":"call.succeeded","actor":"shop","call":"call_0663f5123033bbe580c3efa7133bdcfe","at":"2026-12-31T21:54:43.567660Z","credential":"key_6a1f70e2aafe2e35","tool":"issue_refund","digest":"sha256:6167424f4c4588b8b9430f037585245758325508b526eb05a1d19cb489a79187","rule":"refunds","policy_version":2,"payload_sha256":"095bb26d9a5f1c9b01fbb36167e820ec014beb171335a767813d09a26bc6176b"}	\N	\N	2
147	run.started	shop	\N	{"type":"run.started","actor":"shop","call":null,"at":"2026-12-31T21:54:43.592919Z","agent":"shop","run_id":"active","queue":null,"credential":"key_6a1f70e2aafe2e35","payload_sha256":"494f08a52e43c6b38503df6e8963685a66b80950ed99660409073095f3f5c5ee"}	360eac9f154be04073d1ce268109a2b9	{}	2
148	run.started	shop	\N	{"type":"run.started","actor":"shop","call":null,"at":"2026-12-31T21:54:43.597604Z","agent":"shop","run_id":"ready","queue":null,"credential":"key_6a1f70e2aafe2e35","payload_sha256":"af296182274c445f94109164dcde8ddbb4819a344e047d7af1caa7ccda017236"}	872374d72d30497142f43b41432947bc	{}	2
149	run.started	shop	\N	{"type":"run.started","actor":"shop","call":null,"at":"2026-12-31T21:54:43.601688Z","agent":"shop","run_id":"finished","queue":null,"credential":"key_6a1f70e2aafe2e35","payload_sha256":"c30d096a11db8481dbe7a63e1c9352a734bd2b80d250a841044f47a8f0409abb"}	c80af23f7c1725ba536ec58fac312658	{}	2
150	run.suspended	shop	\N	{"type":"run.suspended","actor":"shop","call":null,"at":"2026-12-31T21:54:43.605474Z","agent":"shop","run_id":"ready","queue":null,"credential":"key_6a1f70e2aafe2e35","payload_sha256":"76966a46398816e9b02e7cb2d2fcb8549bf5296da6cb53f893c9fbb97db8ddfc"}	d97aa738c373926ab1673b6445a9ddb0	{}	2
151	run.ready	shop	\N	{"type":"run.ready","actor":"shop","call":null,"at":"2026-12-31T21:54:43.605474Z","agent":"shop","run_id":"ready","queue":null,"credential":"key_6a1f70e2aafe2e35","payload_sha256":"2e8801c45a50d277337aa933ce5e1ea2b330463fc5179b4ef1aaa19e369070d1"}	812c97a01b6e1064046b1c57428df794	{}	2
152	run.finished	shop	\N	{"type":"run.finished","actor":"shop","call":null,"at":"2026-12-31T21:54:43.610642Z","agent":"shop","run_id":"finished","queue":null,"credential":"key_6a1f70e2aafe2e35","payload_sha256":"fd2aa6906f119814cb3bc185ed2058e51b5eed947f7efe915cc326e2ab74bfaf"}	676f2b87c0ad880345f781f344272031	{}	2
153	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.621320Z","principal":"desk","key_id":"key_eb38795f4141c2a0","credential":"key_f70b5b4207ec5240","payload_sha256":"062f6c28ae5b9f47385447c4266f69bac2e16d68b82c46b459c190f6ff28ea1c"}	254b42f33df40d49e3abeeb75614d3a8	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
154	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.632350Z","principal":"site","key_id":"key_88ae8cb4556837f4","credential":"key_f70b5b4207ec5240","payload_sha256":"019a7285a680c54277027c6a3a71a2d2f502e0d1597bc66184a21e91adfc49c6"}	c281466f16b6a134964383b2aafc54af	{"roles":["frontend"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
155	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.642792Z","principal":"eve","key_id":"key_21c6564e00064af5","credential":"key_f70b5b4207ec5240","payload_sha256":"2791c9049b68cc2528d2fd78e30d52f464558214eb7f1d27ae6dcdb650f95e9a"}	c20aab11f29f3744d0c9db00b1b5975b	{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
156	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.656420Z","principal":"fay","key_id":"key_ebb99d20aa437635","credential":"key_f70b5b4207ec5240","payload_sha256":"48660332adecb922d202c879d5bde13b4c8739ae08248ac41be911a35ffc8c6b"}	eb446e5119507f1765c04706aeb244da	{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null,"agents":["desk"]}	2
157	principal.away	eve	\N	{"type":"principal.away","actor":"eve","call":null,"at":"2026-12-31T21:54:43.674114Z","principal":"eve","until":"2027-01-01T21:54:43.670663Z","to":"fay","credential":"key_21c6564e00064af5","payload_sha256":"543ec3737e9f15725d11d03831f10d7e15d7d1c22c32b792da172e5c58f21ae3"}	94b757a7796c70be4e5ead8289a91107	{}	2
158	call.submitted	desk	call_0663f5123242bd5ae9de073f658b5844	{"type":"call.submitted","actor":"desk","call":"call_0663f5123242bd5ae9de073f658b5844","at":"2026-12-31T21:54:43.685053Z","run_id":"look-up","call_id":"look-up","thread_id":"chat-1","credential":"key_eb38795f4141c2a0","tool":"get_ticket","digest":"sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9","rule":"tickets","policy_version":2,"payload_sha256":"735254cf345a37bf5fb75654f4eed589203e497c65733baa887c8ff6f263bc26"}	3804c72cd87a96350e4e9d7cd35eaccf	{"arguments":{"id":"T-1"},"on_behalf_of":"pat@example.com"}	2
159	call.approved	@policy	call_0663f5123242bd5ae9de073f658b5844	{"type":"call.approved","actor":"@policy","call":"call_0663f5123242bd5ae9de073f658b5844","at":"2026-12-31T21:54:43.685053Z","tool":"get_ticket","digest":"sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9","rule":"tickets","policy_version":2,"payload_sha256":"731b5e51184875cfe2d6cc5f395246fec6a5dc09bbe8957a9167714187153a24"}	95a78f178273122f969bb9aa4fc0c223	{}	2
160	call.running	desk	call_0663f5123242bd5ae9de073f658b5844	{"type":"call.running","actor":"desk","call":"call_0663f5123242bd5ae9de073f658b5844","at":"2026-12-31T21:54:43.692428Z","credential":"key_eb38795f4141c2a0","tool":"get_ticket","digest":"sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9","rule":"tickets","policy_version":2,"payload_sha256":"47a0646c0c85fec57e3ee52bdedeb4777efe7ba695bd0f2a62654fa3af93e8b2"}	a7734d78450eea4f3c93daf4c6ba02f4	{}	2
161	call.succeeded	desk	call_0663f5123242bd5ae9de073f658b5844	{"type":"call.succeeded","actor":"desk","call":"call_0663f5123242bd5ae9de073f658b5844","at":"2026-12-31T21:54:43.697248Z","credential":"key_eb38795f4141c2a0","tool":"get_ticket","digest":"sha256:d7f51241c8e97f9dcec38a2bd7fc41bbbd221e18fbd1f34df9ece062506133e9","rule":"tickets","policy_version":2,"payload_sha256":"69fda56f8c3dc1892692f46c4d32c30b3741a7d2764fe1f26274f7758674b827"}	6313d940b0934623452fe45a00a1400f	{"result":{"id":"T-1","owner":"eve","worth":50}}	2
162	call.submitted	desk	call_0663f512329c08e77e980766319143fc	{"type":"call.submitted","actor":"desk","call":"call_0663f512329c08e77e980766319143fc","at":"2026-12-31T21:54:43.707912Z","run_id":"within-its-worth","call_id":"within-its-worth","thread_id":"chat-1","facts":{"ticket":"call_0663f5123242bd5ae9de073f658b5844"},"credential":"key_eb38795f4141c2a0","tool":"goodwill","digest":"sha256:9a83d0d322b6f173b60bf027fcb67e7749236c3ada271f4f89c82899ec7686fc","rule":"goodwill","policy_version":2,"payload_sha256":"e7ebd9e0c22a72b6d3a7a94cd3564d746eb75348272126096e4ee09f97f10761"}	d1a5917b2cf579b07629fab21863dcff	{"arguments":{"ticket":"T-1","amount":30},"on_behalf_of":"pat@example.com"}	2
163	call.approved	@policy	call_0663f512329c08e77e980766319143fc	{"type":"call.approved","actor":"@policy","call":"call_0663f512329c08e77e980766319143fc","at":"2026-12-31T21:54:43.707912Z","tool":"goodwill","digest":"sha256:9a83d0d322b6f173b60bf027fcb67e7749236c3ada271f4f89c82899ec7686fc","rule":"goodwill","policy_version":2,"payload_sha256":"c9f1eb87243bc1cc7e113370c4ab4b489863f00f1ba36eb42fd09ecd109dfce1"}	eacd668f97fe21de8ada37633a684ed0	{}	2
164	call.submitted	desk	call_0663f51232b98621e27743abb3ccaba9	{"type":"call.submitted","actor":"desk","call":"call_0663f51232b98621e27743abb3ccaba9","at":"2026-12-31T21:54:43.715462Z","run_id":"at-its-second-stage","call_id":"at-its-second-stage","thread_id":"chat-1","facts":{"ticket":"call_0663f5123242bd5ae9de073f658b5844"},"caption_sha256":"da3fed7182b8aa882d91f7d55b434a7bcfa248aeaf7c83df43be3bdd22299864","credential":"key_eb38795f4141c2a0","tool":"close_account","digest":"sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3","rule":"closures","policy_version":2,"payload_sha256":"0a2a5c1c7e7fbb2bb1c9baffbdecccf598b277f7bddf007e647c56fbaab34af7"}	4a757e1d3c58de981020b45e6a7bcb93	{"arguments":{"ticket":"T-1"},"on_behalf_of":"pat@example.com"}	2
165	call.pending	@policy	call_0663f51232b98621e27743abb3ccaba9	{"type":"call.pending","actor":"@policy","call":"call_0663f51232b98621e27743abb3ccaba9","at":"2026-12-31T21:54:43.715462Z","approvers":["requester"],"quorum":1,"requirements":[{"stage":1,"approvers":["requester"],"quorum":1},{"stage":2,"approvers":["user:eve"],"quorum":1}],"tool":"close_account","digest":"sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3","rule":"closures","policy_version":2,"payload_sha256":"fab921ff92d245272ea2bf445e3b78c1e30886206f38db6f96a8bbe9e77de3c7"}	2347d26d3ead6f68db826e7f8d724672	{}	2
166	call.voted	site	call_0663f51232b98621e27743abb3ccaba9	{"type":"call.voted","actor":"site","call":"call_0663f51232b98621e27743abb3ccaba9","at":"2026-12-31T21:54:43.724192Z","action":"approve","via":"api","stage":1,"vouched_by":"site","credential":"key_88ae8cb4556837f4","tool":"close_account","digest":"sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3","rule":"closures","policy_version":2,"payload_sha256":"278bcafdd23b075a0d4ff0c94bb986b86f579e2f8fae709624dba1ae6f57af24"}	61a8239e3a4451e0ff79e768221634ad	{"on_behalf_of":"pat@example.com"}	2
167	call.stage_opened	site	call_0663f51232b98621e27743abb3ccaba9	{"type":"call.stage_opened","actor":"site","call":"call_0663f51232b98621e27743abb3ccaba9","at":"2026-12-31T21:54:43.724192Z","stage":2,"credential":"key_88ae8cb4556837f4","tool":"close_account","digest":"sha256:2557bb76f278f86c3658667772d5b5657fcf51d0478333c6c7dee4f6dd7561d3","rule":"closures","policy_version":2,"payload_sha256":"a92978eafb2ff1d0bf9269f53c1120b51a34a83d7750b5a9f84b1529b7fc7942"}	755fee725d9703c67e6f7d214c557a0b	{}	2
168	call.submitted	desk	call_0663f51232f77cf04bebc9b52b9820ae	{"type":"call.submitted","actor":"desk","call":"call_0663f51232f77cf04bebc9b52b9820ae","at":"2026-12-31T21:54:43.731324Z","run_id":"question","call_id":"question","question":true,"caption_sha256":"40d99c638f2aba63a95ea9bd81a7fa8c739f90fa9e8e17e832ad067f90cf6561","credential":"key_eb38795f4141c2a0","tool":"ask_person","digest":"sha256:dec1f2bc34745b4b420ef280e173f57e04bf6a5af37409baad7639886803bc37","rule":null,"policy_version":2,"payload_sha256":"5e83ed47364ac456a8af176c4e917fa3adb8bf803196f079a684940850036874"}	e0e789dfc48b0c5d90d28dcb1048c6ba	{"arguments":{"question":"Which card?"}}	2
169	call.pending	@policy	call_0663f51232f77cf04bebc9b52b9820ae	{"type":"call.pending","actor":"@policy","call":"call_0663f51232f77cf04bebc9b52b9820ae","at":"2026-12-31T21:54:43.731324Z","approvers":[],"quorum":1,"tool":"ask_person","digest":"sha256:dec1f2bc34745b4b420ef280e173f57e04bf6a5af37409baad7639886803bc37","rule":null,"policy_version":2,"payload_sha256":"ff6f3798b734321e0a8f746a969afd30aeb06b082a00e6a36dd2893794c64374"}	d7d5757baf99dc47bff9324ccb955658	{}	2
170	call.submitted	desk	call_0663f512330c15038d581ddaeed71f81	{"type":"call.submitted","actor":"desk","call":"call_0663f512330c15038d581ddaeed71f81","at":"2026-12-31T21:54:43.736597Z","run_id":"deviated","call_id":"deviated","credential":"key_eb38795f4141c2a0","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"e0b8e855cc96ece11deb43f2823b22804cd41d09f5f6baf5e9a424885761ba7c"}	237527188032b17b7ac0e3737a6524eb	{"arguments":{"id":"T-2"}}	2
171	call.approved	@policy	call_0663f512330c15038d581ddaeed71f81	{"type":"call.approved","actor":"@policy","call":"call_0663f512330c15038d581ddaeed71f81","at":"2026-12-31T21:54:43.736597Z","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"a042bb41dd2a6b8a002d46d2054de3bb9416b9c44fe5fe673ec1bf7b045e98e2"}	1126bd27769957d6c0acf2214ef78e95	{}	2
172	call.running	desk	call_0663f512330c15038d581ddaeed71f81	{"type":"call.running","actor":"desk","call":"call_0663f512330c15038d581ddaeed71f81","at":"2026-12-31T21:54:43.736597Z","credential":"key_eb38795f4141c2a0","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"310f2ed927063b34e9a8fd80d2905c9b70a569fc34d25b079ef914c6c3af8603"}	3db4e630f1f58732c4155802d5a2ae9d	{}	2
173	call.deviated	desk	call_0663f512330c15038d581ddaeed71f81	{"type":"call.deviated","actor":"desk","call":"call_0663f512330c15038d581ddaeed71f81","at":"2026-12-31T21:54:43.741315Z","credential":"key_eb38795f4141c2a0","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"d2570d0cd9fc444c5620b9007f85a38464a38acdc53339b606c90561641335a1"}	60b902ebf9745c4bf00d0bb990a761fd	{"ran_with":{"id":"T-3"}}	2
174	call.succeeded	desk	call_0663f512330c15038d581ddaeed71f81	{"type":"call.succeeded","actor":"desk","call":"call_0663f512330c15038d581ddaeed71f81","at":"2026-12-31T21:54:43.741315Z","credential":"key_eb38795f4141c2a0","tool":"get_ticket","digest":"sha256:ef9fa883a374f1eb70b8499aa768d90e27b8314cb0457dfa0fd88453379f00d7","rule":"tickets","policy_version":2,"payload_sha256":"7765d457b290fb360e9a143d4c1fb84147cb1bb145d886abb130b48f0f37dda9"}	90ccf216cdfffd23adb9efd8e4d9cc6e	{}	2
175	run.started	desk	\N	{"type":"run.started","actor":"desk","call":null,"at":"2026-12-31T21:54:43.746802Z","agent":"desk","run_id":"with-metadata","queue":null,"thread_id":"chat-1","credential":"key_eb38795f4141c2a0","payload_sha256":"6328541ea15f14880e64f2e6895d39d3e8bf98d8b53334bc518a5f820d885a82"}	4577ac577d5617e3c78a356d961318f2	{}	2
176	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.750966Z","principal":"runaway","key_id":"key_e9333123dced0030","credential":"key_f70b5b4207ec5240","payload_sha256":"0d7a4b8e76cad9d0ebfcd0d902e2679d4083cc97312b52d687479df47e9a195b"}	ef67aa0605b00fa74bf5fe1e0fe0a7cb	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
177	call.submitted	runaway	call_0663f512336c56e98bdb32b5841483aa	{"type":"call.submitted","actor":"runaway","call":"call_0663f512336c56e98bdb32b5841483aa","at":"2026-12-31T21:54:43.761238Z","run_id":"runaway","call_id":"paused","credential":"key_e9333123dced0030","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"cc8f002556e6c41b07c4c03e73d7e211b6d538e99a0132d42b845230a5f29410"}	213b08dd0df0f98b122821e6dc9e14ec	{"arguments":{"amount":129}}	2
178	call.approved	@policy	call_0663f512336c56e98bdb32b5841483aa	{"type":"call.approved","actor":"@policy","call":"call_0663f512336c56e98bdb32b5841483aa","at":"2026-12-31T21:54:43.761238Z","tool":"get_order","digest":"sha256:452eae7cb1671929c0df5ada792cc8b28b67020273dc4f5b85513532715a5e9b","rule":"look-ups","policy_version":2,"payload_sha256":"a7760a3ce26986a032059df99fa5c3a5e52cd4c777cabbf87f4bdcf88e0984df"}	09acd1a2af2406017c67217db27e24c7	{}	2
179	pause.created	admin	\N	{"type":"pause.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.765162Z","pause":"pause_0663f512337baa9c48812b8839225daf","agents":["runaway"],"tools":null,"credential":"key_f70b5b4207ec5240","payload_sha256":"9505f567f653b6cca0f7ccd50a8713d525e203bbc07d94d83975d7aff012525d"}	1bc890ad8295a13bdba314702c2edbdf	{"reason":"It loops"}	2
180	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.769778Z","principal":"agent_framework","key_id":"key_dcf9774d42884d92","credential":"key_f70b5b4207ec5240","payload_sha256":"308de2568ec28b7155d2b54651cb5ec4ee45b3262e6916bf2c489473e7cc93a5"}	7de080939bb26056a7059e7eca17977c	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
181	run.started	agent_framework	\N	{"type":"run.started","actor":"agent_framework","call":null,"at":"2026-12-31T21:54:43.802725Z","agent":"agent_framework","run_id":"refund","queue":"agent_framework:agent","credential":"key_dcf9774d42884d92","payload_sha256":"70d90a97191fe337270b2f9412a9f6b3c69a64c2c75a08627a15e31f7afa3fe4"}	8ca534cae4cd0a18c6680575b8bef175	{}	2
182	call.submitted	agent_framework	call_0663f5123463ea22893b5e4727559ffd	{"type":"call.submitted","actor":"agent_framework","call":"call_0663f5123463ea22893b5e4727559ffd","at":"2026-12-31T21:54:43.824618Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_dcf9774d42884d92","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"ba040afb3efc3855afcc80fc801d6466fec1758ac59e59adffdfeb5be187c909"}	bc10395cf8a0fe9a5a995380dcdcc036	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
183	call.approved	@policy	call_0663f5123463ea22893b5e4727559ffd	{"type":"call.approved","actor":"@policy","call":"call_0663f5123463ea22893b5e4727559ffd","at":"2026-12-31T21:54:43.824618Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"a91a14f3771e0c003c1818b25b6e719935ac6a580b557062d2b1d0db8f169d87"}	7fe01565cf0eb6862d360e0b546d6fa3	{}	2
184	call.running	agent_framework	call_0663f5123463ea22893b5e4727559ffd	{"type":"call.running","actor":"agent_framework","call":"call_0663f5123463ea22893b5e4727559ffd","at":"2026-12-31T21:54:43.824618Z","credential":"key_dcf9774d42884d92","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"6f870f61aae7eb35a8a88d6f5113abd99680c7748a56b17ca6df4875c1cf341c"}	14a2478efb830beab205619ffc715aeb	{}	2
185	call.succeeded	agent_framework	call_0663f5123463ea22893b5e4727559ffd	{"type":"call.succeeded","actor":"agent_framework","call":"call_0663f5123463ea22893b5e4727559ffd","at":"2026-12-31T21:54:43.836715Z","credential":"key_dcf9774d42884d92","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"bf72f5da9cb596e0f92bfa7911c8f3e5fcf2333525b6a68c41896eb2194a7cbb"}	86b818092d9f4978cac109b8645e57bf	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
186	call.submitted	agent_framework	call_0663f51234be9c00afe547d130523963	{"type":"call.submitted","actor":"agent_framework","call":"call_0663f51234be9c00afe547d130523963","at":"2026-12-31T21:54:43.847836Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_dcf9774d42884d92","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"dc56a382682ad9be17df3bb78c8979cdfe23a73aadc0bad80a28b6bfa34f2d47"}	f7466bdbaf8370954ba0a0c33a9b0bc0	{"arguments":{"currency":"EUR","order_id":"4471","amount":129.0},"summary":"Let me see to that."}	2
187	call.pending	@policy	call_0663f51234be9c00afe547d130523963	{"type":"call.pending","actor":"@policy","call":"call_0663f51234be9c00afe547d130523963","at":"2026-12-31T21:54:43.847836Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"ec19b8ca828251440061b33157d3bc05c9656c5c242c676bf2db123299a93296"}	2eeb86557de5820c1035e82020b0fcf9	{}	2
188	run.suspended	agent_framework	\N	{"type":"run.suspended","actor":"agent_framework","call":null,"at":"2026-12-31T21:54:43.857495Z","agent":"agent_framework","run_id":"refund","queue":"agent_framework:agent","credential":"key_dcf9774d42884d92","payload_sha256":"551ab8aa11fb2a7b014ec1cb538d5be220474032cfba98ed4ce08e105a82eff5"}	8afccf6fcf252c67f0ca454fdf6590ef	{}	2
189	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:43.887029Z","principal":"agno","key_id":"key_97aafe4c0c76ba6e","credential":"key_f70b5b4207ec5240","payload_sha256":"cefaac8d2d17c607c1c6cd5e2372d8c9be2730044bc4937487455be0d34dc995"}	1279801000919db9dc919e0577e1b2aa	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
190	run.started	agno	\N	{"type":"run.started","actor":"agno","call":null,"at":"2026-12-31T21:54:43.918736Z","agent":"agno","run_id":"refund","queue":"agno:agent","credential":"key_97aafe4c0c76ba6e","payload_sha256":"aad889c87ae46f4fb8e069c867ab2b0e2c56902a1d78bb77c3617a1d142d65d6"}	e80160caa5100d677e75d0435245d2c5	{}	2
191	call.submitted	agno	call_0663f512367ba96f823facf2995a926a	{"type":"call.submitted","actor":"agno","call":"call_0663f512367ba96f823facf2995a926a","at":"2026-12-31T21:54:43.961769Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_97aafe4c0c76ba6e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"31c987aa7e0b09e11718b0c0810c0ef6e930a907c2a1af64eab13ff83ddcdfda"}	bd04bd23d72e1e6ccec4f1dc4ccba6d9	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
192	call.approved	@policy	call_0663f512367ba96f823facf2995a926a	{"type":"call.approved","actor":"@policy","call":"call_0663f512367ba96f823facf2995a926a","at":"2026-12-31T21:54:43.961769Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"a7f7235c74b261accb3256071a3425663d684604a3cac10f67d823d8fed5d97c"}	5433e23e1d440dbc33defbb5055026e7	{}	2
193	call.running	agno	call_0663f512367ba96f823facf2995a926a	{"type":"call.running","actor":"agno","call":"call_0663f512367ba96f823facf2995a926a","at":"2026-12-31T21:54:43.961769Z","credential":"key_97aafe4c0c76ba6e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"65a6656c9374287827f713ee3a9581e1a98c2dbc130b2c213ab40c36dc03843c"}	766fb1b82fb929c3b5a6bad69959166f	{}	2
194	call.succeeded	agno	call_0663f512367ba96f823facf2995a926a	{"type":"call.succeeded","actor":"agno","call":"call_0663f512367ba96f823facf2995a926a","at":"2026-12-31T21:54:43.969497Z","credential":"key_97aafe4c0c76ba6e","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"6edd4e0230f990481e546201d85d3730e16368a1e269515c070a8301b81dfa2d"}	f49470c2f006739b241ad60f41a04d59	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
195	call.submitted	agno	call_0663f51236bc2936ed86b1e005ab4bb1	{"type":"call.submitted","actor":"agno","call":"call_0663f51236bc2936ed86b1e005ab4bb1","at":"2026-12-31T21:54:43.978281Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_97aafe4c0c76ba6e","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"58c0217fcd96fd81286e6fabfb1bf8a2e3cc919663a9a9aadcfe8eb2706ed569"}	d836eb8c88d59d5cab776de1f12c0832	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
196	call.pending	@policy	call_0663f51236bc2936ed86b1e005ab4bb1	{"type":"call.pending","actor":"@policy","call":"call_0663f51236bc2936ed86b1e005ab4bb1","at":"2026-12-31T21:54:43.978281Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"430fb4c42fef3bd9e2cde957c2843bff01ae2a8b6fd570f5e5ee19c8b4f66d9b"}	f0d9c22154e5e8129abf2fccfb7bdcf9	{}	2
197	run.suspended	agno	\N	{"type":"run.suspended","actor":"agno","call":null,"at":"2026-12-31T21:54:43.991275Z","agent":"agno","run_id":"refund","queue":"agno:agent","credential":"key_97aafe4c0c76ba6e","payload_sha256":"b54f2c2c47b7e51695f80d1f81e2ea8d85adb873841e1be86ddda556d9398d6d"}	db493bc322d688ef348578246a6490f0	{}	2
198	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:44.023631Z","principal":"ai_sdk","key_id":"key_7bdf6f62ab088567","credential":"key_f70b5b4207ec5240","payload_sha256":"e4e5a7268b6e1b6e1ca211c8bf419f4976cf93b7f93acb0a5c71e00bc7182566"}	285bfc4cb776c206ebaa262663c44893	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
199	run.started	ai_sdk	\N	{"type":"run.started","actor":"ai_sdk","call":null,"at":"2026-12-31T21:54:44.089650Z","agent":"ai_sdk","run_id":"refund","queue":"ai_sdk:agent","credential":"key_7bdf6f62ab088567","payload_sha256":"676fb0908ca85749e25ffb0a0da0da1be1c7538e45c78ae28e6d9a49c2ccd176"}	a1fb4a67ff58e27aea14f8ffb52c213d	{}	2
200	call.submitted	ai_sdk	call_0663f51239619b2a6c3efec87d47294c	{"type":"call.submitted","actor":"ai_sdk","call":"call_0663f51239619b2a6c3efec87d47294c","at":"2026-12-31T21:54:44.151707Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_7bdf6f62ab088567","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"3999ae26bc13364021c060262484b4a2cac3c5c9c7e0663b4531bda77c8a38da"}	1b99a5ac6ea8e12b3c38d5a2c2f35bfe	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
201	call.approved	@policy	call_0663f51239619b2a6c3efec87d47294c	{"type":"call.approved","actor":"@policy","call":"call_0663f51239619b2a6c3efec87d47294c","at":"2026-12-31T21:54:44.151707Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"8a4c0009c71c9f61c999f3ef5717609996a28ef557d7442c97c23268ff2bceff"}	ff63e36b820a8b0214a0aa15cfbe9bf4	{}	2
202	call.running	ai_sdk	call_0663f51239619b2a6c3efec87d47294c	{"type":"call.running","actor":"ai_sdk","call":"call_0663f51239619b2a6c3efec87d47294c","at":"2026-12-31T21:54:44.151707Z","credential":"key_7bdf6f62ab088567","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"1c5a0dce8cfd4c7327284e92d787f3fc5c94b1eed502ec6f60244504611d8864"}	444e73ab5a9226e0f15546aac29fc322	{}	2
203	call.succeeded	ai_sdk	call_0663f51239619b2a6c3efec87d47294c	{"type":"call.succeeded","actor":"ai_sdk","call":"call_0663f51239619b2a6c3efec87d47294c","at":"2026-12-31T21:54:44.177353Z","credential":"key_7bdf6f62ab088567","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"8e6f7d1b0da937d22d7b97c5f74044d3e5ac364cfc5ae8451679a339f03635a7"}	aec07bdfbde2bc469fae037c77862ec1	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
204	call.submitted	ai_sdk	call_0663f5123a4addaabb5da06060a1caca	{"type":"call.submitted","actor":"ai_sdk","call":"call_0663f5123a4addaabb5da06060a1caca","at":"2026-12-31T21:54:44.211421Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_7bdf6f62ab088567","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"c05f411f90d8b89d724ebb5c8455cb30b5236e215aac3f09686730a21c6416e7"}	f52d318d845fc85f24a06e38dd15975e	{"arguments":{"order_id":"4471","amount":129,"currency":"EUR"},"summary":"Let me see to that."}	2
205	call.pending	@policy	call_0663f5123a4addaabb5da06060a1caca	{"type":"call.pending","actor":"@policy","call":"call_0663f5123a4addaabb5da06060a1caca","at":"2026-12-31T21:54:44.211421Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"6e824cf96306f318ea0af40d70669575186d699117fc7132614bb59beee505ef"}	3954308eb9a7775f971d51780269f8d1	{}	2
206	run.suspended	ai_sdk	\N	{"type":"run.suspended","actor":"ai_sdk","call":null,"at":"2026-12-31T21:54:44.239123Z","agent":"ai_sdk","run_id":"refund","queue":"ai_sdk:agent","credential":"key_7bdf6f62ab088567","payload_sha256":"0a4636386f86e0249664197180603bb204e8688785f36f2791e01eed9c1be662"}	72ef99488e3601f1a129bff21ee64875	{}	2
207	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:44.290657Z","principal":"autogen","key_id":"key_98b2da3ee1726cab","credential":"key_f70b5b4207ec5240","payload_sha256":"09dae47514b02440f7baa2a228e8f838e55f7ae00b0b54db743926336cd12a75"}	e35fc21a88fbb16cd57fa5d21583ca63	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
208	run.started	autogen	\N	{"type":"run.started","actor":"autogen","call":null,"at":"2026-12-31T21:54:44.327299Z","agent":"autogen","run_id":"refund","queue":"autogen:support","credential":"key_98b2da3ee1726cab","payload_sha256":"5ec8d26a864ef42ed1a65151badc68610f1668b1c017cc1c9ab1133d2f2ef2d4"}	990bb8d2982f68aaf48a39d025998798	{}	2
209	call.submitted	autogen	call_0663f5123c60602a9f1979cd910f8914	{"type":"call.submitted","actor":"autogen","call":"call_0663f5123c60602a9f1979cd910f8914","at":"2026-12-31T21:54:44.348000Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_98b2da3ee1726cab","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"e952fcc9ce30a4640de31924b18cf43b0d4e9384d9216ebf0c5f0a7c37c60c70"}	bd6b0d81913775e75e1eec36ce4fa5c5	{"arguments":{"order_id":"4471"},"summary":"Let me see to that.\\n"}	2
210	call.approved	@policy	call_0663f5123c60602a9f1979cd910f8914	{"type":"call.approved","actor":"@policy","call":"call_0663f5123c60602a9f1979cd910f8914","at":"2026-12-31T21:54:44.348000Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"5dce08fdef52957295754a002eaddd116ddd163fcbe5260f433b1e09cbb99e0c"}	66805baebde196137fc844db9ebf0a41	{}	2
211	call.running	autogen	call_0663f5123c60602a9f1979cd910f8914	{"type":"call.running","actor":"autogen","call":"call_0663f5123c60602a9f1979cd910f8914","at":"2026-12-31T21:54:44.348000Z","credential":"key_98b2da3ee1726cab","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"c31b98d3113efde402927548c1bcffdfec7f90d7a6800d0c1afecc2acaf05324"}	c698d52851633a966b21c5fc6a7794ed	{}	2
212	call.succeeded	autogen	call_0663f5123c60602a9f1979cd910f8914	{"type":"call.succeeded","actor":"autogen","call":"call_0663f5123c60602a9f1979cd910f8914","at":"2026-12-31T21:54:44.364820Z","credential":"key_98b2da3ee1726cab","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"915612113c7aac5fec41d11d0329c2770b9bea13e60e25cb1a9e1e19c4a84a69"}	d29d67704f97e42924ef13c427683041	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
213	call.submitted	autogen	call_0663f5123ce69fea4299b07073bd91c9	{"type":"call.submitted","actor":"autogen","call":"call_0663f5123ce69fea4299b07073bd91c9","at":"2026-12-31T21:54:44.382367Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_98b2da3ee1726cab","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"6ce3d96634c7f24beeb02977f84237049d896c1164ec203e6a9d1072503a3556"}	236aeb45b960c591908f0525f9c21f0f	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that.\\n"}	2
214	call.pending	@policy	call_0663f5123ce69fea4299b07073bd91c9	{"type":"call.pending","actor":"@policy","call":"call_0663f5123ce69fea4299b07073bd91c9","at":"2026-12-31T21:54:44.382367Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"2c8e4535974bad1c21e8cd540d438f412d534b55fdeb6eeed98cb3c0acd50221"}	744641d44bcd7c41b46b03df21f06cdb	{}	2
215	run.suspended	autogen	\N	{"type":"run.suspended","actor":"autogen","call":null,"at":"2026-12-31T21:54:44.398266Z","agent":"autogen","run_id":"refund","queue":"autogen:support","credential":"key_98b2da3ee1726cab","payload_sha256":"e4934bc377de5ea077253e1a6187503b8906f223801799ec6c850a0bb24c33ec"}	061b576ea5fc4a5a0fe69a716cb5e45b	{}	2
216	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:44.447276Z","principal":"crewai","key_id":"key_508f53e72d7fad80","credential":"key_f70b5b4207ec5240","payload_sha256":"aa6c3484048d9d48f9a267e521a315d9da5e80d244277a7c6a84a8a6e8344bb3"}	5fc97108263ebe48caeed73d44ea9718	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
217	run.started	crewai	\N	{"type":"run.started","actor":"crewai","call":null,"at":"2026-12-31T21:54:44.500174Z","agent":"crewai","run_id":"refund","queue":"crewai:crew","credential":"key_508f53e72d7fad80","payload_sha256":"9aa467e2c5932d49914d3a16e40a0c595433e4a13a077f6abf05a24734bbb527"}	5ba4bce2e5072425df9527fc6a5a32cb	{}	2
222	call.submitted	crewai	call_0663f51241fc6a805c6df487ad8d0598	{"type":"call.submitted","actor":"crewai","call":"call_0663f51241fc6a805c6df487ad8d0598","at":"2026-12-31T21:54:44.715626Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_508f53e72d7fad80","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"ac76b9fcf9120f0259bdd228e9d68e030766f81ad196258c93cfd8472c3144d6"}	7615f80a31eb5c1d41a25dea120f9e68	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
223	call.pending	@policy	call_0663f51241fc6a805c6df487ad8d0598	{"type":"call.pending","actor":"@policy","call":"call_0663f51241fc6a805c6df487ad8d0598","at":"2026-12-31T21:54:44.715626Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"ef596dedc0aeda7e239c66bdc7f9c08631e3ba8b730198c70ecbb59363250648"}	ddda5e88e050b5fd41859248781c0a53	{}	2
224	run.suspended	crewai	\N	{"type":"run.suspended","actor":"crewai","call":null,"at":"2026-12-31T21:54:44.730458Z","agent":"crewai","run_id":"refund","queue":"crewai:crew","credential":"key_508f53e72d7fad80","payload_sha256":"7fc99c0254c02ed09658dd2503e077beb163e3b86ec0457b450166c88cd367f3"}	7eaec9ead4bda71a0833234e89e20bb7	{}	2
225	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:44.782184Z","principal":"deepagents","key_id":"key_0c61b46e4f4ea223","credential":"key_f70b5b4207ec5240","payload_sha256":"5946dda41e58caa7b65aa4b4c656b5335bbe820e922aadf0e61e9aaa0497b73c"}	0981afb300bf267cc6892617ef1258cf	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
226	run.started	deepagents	\N	{"type":"run.started","actor":"deepagents","call":null,"at":"2026-12-31T21:54:45.018578Z","agent":"deepagents","run_id":"refund","queue":"deepagents:LangGraph","credential":"key_0c61b46e4f4ea223","payload_sha256":"ec38baba202ebfeff4cd219a3d3aa277bae46e4af7acb0dc95d6ac3dab79d626"}	54370d829dc50a8a771dd919531258af	{}	2
227	call.submitted	deepagents	call_0663f5124745eadf445d4e4cfe895420	{"type":"call.submitted","actor":"deepagents","call":"call_0663f5124745eadf445d4e4cfe895420","at":"2026-12-31T21:54:45.062122Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_0c61b46e4f4ea223","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"4348e782f17787c5f07441f89a372d4faa6193cb31908a478d97d9413afad132"}	60825f58621309e487689f32ec2b307d	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
228	call.approved	@policy	call_0663f5124745eadf445d4e4cfe895420	{"type":"call.approved","actor":"@policy","call":"call_0663f5124745eadf445d4e4cfe895420","at":"2026-12-31T21:54:45.062122Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f315d59f0b56e387fa49209e280f4270e0a6eb9af50b152a1086e2b9f8302023"}	68deb4d5311f5caad864759ae019b3a6	{}	2
229	call.running	deepagents	call_0663f5124745eadf445d4e4cfe895420	{"type":"call.running","actor":"deepagents","call":"call_0663f5124745eadf445d4e4cfe895420","at":"2026-12-31T21:54:45.062122Z","credential":"key_0c61b46e4f4ea223","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"0395ac42bc09e64fd05f79cfe27c6324510dacedbf946ce5b1f6cc582f780ca9"}	eb04378824346c8d21b776b5ccc03ab2	{}	2
230	call.succeeded	deepagents	call_0663f5124745eadf445d4e4cfe895420	{"type":"call.succeeded","actor":"deepagents","call":"call_0663f5124745eadf445d4e4cfe895420","at":"2026-12-31T21:54:45.070309Z","credential":"key_0c61b46e4f4ea223","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"01e30051661ee33867a2c30d0e2e1f5950cf1e44733c408e4e1d6972387946e6"}	77a48fdd1d586322571e7294d2a47d0a	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
218	call.submitted	crewai	call_0663f512416e63fdd1df48201f129096	{"type":"call.submitted","actor":"crewai","call":"call_0663f512416e63fdd1df48201f129096","at":"2026-12-31T21:54:44.679267Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_508f53e72d7fad80","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"7669d57f3e70b6298ed841c12126da2d2149a4222dae7515c591da6f762c6cee"}	2bdca00e29146fc0abc8752cf1a790bf	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
219	call.approved	@policy	call_0663f512416e63fdd1df48201f129096	{"type":"call.approved","actor":"@policy","call":"call_0663f512416e63fdd1df48201f129096","at":"2026-12-31T21:54:44.679267Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"9762172d8fb9f0d876dd101ed5b4b39e181d9a37b322686f0111625ac5fce5d6"}	0f5a039d0c565fd82fac5fb28b3142f3	{}	2
220	call.running	crewai	call_0663f512416e63fdd1df48201f129096	{"type":"call.running","actor":"crewai","call":"call_0663f512416e63fdd1df48201f129096","at":"2026-12-31T21:54:44.679267Z","credential":"key_508f53e72d7fad80","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"1520d63ebf24fbf50f3ecebba78c2557dde406e4ee353ea02119f7325b6ee198"}	6a84590030bd92d2ddde10457d947038	{}	2
221	call.succeeded	crewai	call_0663f512416e63fdd1df48201f129096	{"type":"call.succeeded","actor":"crewai","call":"call_0663f512416e63fdd1df48201f129096","at":"2026-12-31T21:54:44.689984Z","credential":"key_508f53e72d7fad80","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"610cb2af308da628c20d34b36afd57dadd60b745edf2f2df36af981bf08b5c9b"}	4d5e8b314a7a5ea45fc1722ec6e93cc9	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
231	call.submitted	deepagents	call_0663f51247c1fcb6eac20136698cb4e5	{"type":"call.submitted","actor":"deepagents","call":"call_0663f51247c1fcb6eac20136698cb4e5","at":"2026-12-31T21:54:45.093884Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_0c61b46e4f4ea223","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"26bca7b9bde4221cf2cfa449b5133c61c908da3f950f0149444a3a60dbb0ea22"}	908b2988d2b26b16318e0ef6de79b511	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
232	call.pending	@policy	call_0663f51247c1fcb6eac20136698cb4e5	{"type":"call.pending","actor":"@policy","call":"call_0663f51247c1fcb6eac20136698cb4e5","at":"2026-12-31T21:54:45.093884Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"e17b937db44b37fe4966f6f747ab974eb114b423e0ae796485252f17455073b9"}	2c9ac462739ddc1fb695b1cd94298ba0	{}	2
233	run.suspended	deepagents	\N	{"type":"run.suspended","actor":"deepagents","call":null,"at":"2026-12-31T21:54:45.115438Z","agent":"deepagents","run_id":"refund","queue":"deepagents:LangGraph","credential":"key_0c61b46e4f4ea223","payload_sha256":"50f177a19761d3277a6fad8d8981598696c8c88fff6f2a6ce440af64f6c0545d"}	cf53ea238fb851b6f8af1439d991ac74	{}	2
234	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:45.147511Z","principal":"google_adk","key_id":"key_7e1724263181d650","credential":"key_f70b5b4207ec5240","payload_sha256":"473140d2d3648c9bc823ce80c23f82515ac022420463b16d8afde9a11b4fd33e"}	04393fab939399cad01dfaa0c85f2725	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
235	run.started	google_adk	\N	{"type":"run.started","actor":"google_adk","call":null,"at":"2026-12-31T21:54:45.204098Z","agent":"google_adk","run_id":"refund","queue":"google_adk:support","credential":"key_7e1724263181d650","payload_sha256":"e638803f62e0e9b502786b2502f5ad9a736c9fbf9b5f6078bfef4636eef09df5"}	e51db772eba2300170d2b78604b4e6c1	{}	2
236	call.submitted	google_adk	call_0663f5124c7a115a4b242ae798f5da7b	{"type":"call.submitted","actor":"google_adk","call":"call_0663f5124c7a115a4b242ae798f5da7b","at":"2026-12-31T21:54:45.403153Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_7e1724263181d650","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"77a1364b3e06c3f202cca3b74f6b205b63970484fc4c57fe763ace23a2fe2a0a"}	7b143ff04050111f433096e04972d135	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
237	call.approved	@policy	call_0663f5124c7a115a4b242ae798f5da7b	{"type":"call.approved","actor":"@policy","call":"call_0663f5124c7a115a4b242ae798f5da7b","at":"2026-12-31T21:54:45.403153Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"fb782f1245560acb79eb15f756d42c33fa4855b466f3764b92a907c2d82b135f"}	c1adb7added6cf2cea9e3f2fd26fda59	{}	2
238	call.running	google_adk	call_0663f5124c7a115a4b242ae798f5da7b	{"type":"call.running","actor":"google_adk","call":"call_0663f5124c7a115a4b242ae798f5da7b","at":"2026-12-31T21:54:45.403153Z","credential":"key_7e1724263181d650","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"e7af50e0f541d4a41f9ff16b9ef1ca4d29c467a090364eb2649e0d0eacbade7a"}	0242d4ceee63d6565f98ff3258387bb2	{}	2
239	call.succeeded	google_adk	call_0663f5124c7a115a4b242ae798f5da7b	{"type":"call.succeeded","actor":"google_adk","call":"call_0663f5124c7a115a4b242ae798f5da7b","at":"2026-12-31T21:54:45.414705Z","credential":"key_7e1724263181d650","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"1da5af2f36bfe969bacd69a68d28739d0fc72a3561c6b338e7dcf11a81325fd0"}	2721b7b4fda6d3dcb3e7ea934d08b00b	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
240	call.submitted	google_adk	call_0663f5124d00504036f110a682476c68	{"type":"call.submitted","actor":"google_adk","call":"call_0663f5124d00504036f110a682476c68","at":"2026-12-31T21:54:45.437520Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_7e1724263181d650","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"3df475da4c531e7975df02c0a9db700f66b7aaa29fcc1beec41b334b0592cfcd"}	d21e80c420ff1a5e6302c2b5251c2c7a	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
241	call.pending	@policy	call_0663f5124d00504036f110a682476c68	{"type":"call.pending","actor":"@policy","call":"call_0663f5124d00504036f110a682476c68","at":"2026-12-31T21:54:45.437520Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"e1a5c15a0c7c82b1b3520478f51c450e59d9e343a9436586c1fcdf4cebf28de2"}	91ffc9942c720af91399c0ac2426330c	{}	2
242	run.suspended	google_adk	\N	{"type":"run.suspended","actor":"google_adk","call":null,"at":"2026-12-31T21:54:45.452945Z","agent":"google_adk","run_id":"refund","queue":"google_adk:support","credential":"key_7e1724263181d650","payload_sha256":"37f9f31f9a1ffa014e72cfed2265f0028aaf0c45b2190f031c35e6ad0627d5b9"}	a158289067d29de4d831f2940be4be69	{}	2
243	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:45.486948Z","principal":"langchain","key_id":"key_b1ac0aa55b652d84","credential":"key_f70b5b4207ec5240","payload_sha256":"5d1681c8f9c2f0338030364cb429f1ef095fbdb3de94e618b3b1a7b4bf539bc0"}	2f2922b8167ad139dcefa8a269052169	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
244	run.started	langchain	\N	{"type":"run.started","actor":"langchain","call":null,"at":"2026-12-31T21:54:45.561424Z","agent":"langchain","run_id":"refund","queue":"langchain:LangGraph","credential":"key_b1ac0aa55b652d84","payload_sha256":"4822a190d960bb4861373b184ab19b529fb904fdc9cccd15c384b0f41a7c1821"}	f6a7d7ed088d5a911b7c75a78a34a75c	{}	2
245	call.submitted	langchain	call_0663f5124f7253b0dd27f0c4d47b66c5	{"type":"call.submitted","actor":"langchain","call":"call_0663f5124f7253b0dd27f0c4d47b66c5","at":"2026-12-31T21:54:45.597779Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_b1ac0aa55b652d84","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"aa0a8ef2b0aa0b29b627412f8e7d8488dcc102b571289e8a92ca373dbb6ea5ab"}	d30f47fb4c16c231edf027703c4fa1ff	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
246	call.approved	@policy	call_0663f5124f7253b0dd27f0c4d47b66c5	{"type":"call.approved","actor":"@policy","call":"call_0663f5124f7253b0dd27f0c4d47b66c5","at":"2026-12-31T21:54:45.597779Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"78eab4e25529e6ace7d6e1797fbed2654594a099132e99c8579e3216a7602cd7"}	e216a6099ddab1eaa2dfc0efdb1e6b7c	{}	2
247	call.running	langchain	call_0663f5124f7253b0dd27f0c4d47b66c5	{"type":"call.running","actor":"langchain","call":"call_0663f5124f7253b0dd27f0c4d47b66c5","at":"2026-12-31T21:54:45.597779Z","credential":"key_b1ac0aa55b652d84","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"e1a037fca745737d6f18795df00495c2b0ea9d6ef2a7bfe905a47a04b4a85049"}	e09f0e996e773630ece4b2cb7a736bd3	{}	2
248	call.succeeded	langchain	call_0663f5124f7253b0dd27f0c4d47b66c5	{"type":"call.succeeded","actor":"langchain","call":"call_0663f5124f7253b0dd27f0c4d47b66c5","at":"2026-12-31T21:54:45.605710Z","credential":"key_b1ac0aa55b652d84","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"97035f263940e8caf5653958464081c259b29b95906e71edd795d45d7b4d34f2"}	d68500a5989a686567b322c4540ec206	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
249	call.submitted	langchain	call_0663f5124feac4cacd9a1ceeec27611a	{"type":"call.submitted","actor":"langchain","call":"call_0663f5124feac4cacd9a1ceeec27611a","at":"2026-12-31T21:54:45.628612Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_b1ac0aa55b652d84","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"902646355e2b93ee47df86358cc1cd7380962067eaa299f0d0146b400b5a1653"}	292c27b3c2c21f37c07d6b406c6c4966	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
250	call.pending	@policy	call_0663f5124feac4cacd9a1ceeec27611a	{"type":"call.pending","actor":"@policy","call":"call_0663f5124feac4cacd9a1ceeec27611a","at":"2026-12-31T21:54:45.628612Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"fe3b9200a3312d264aca8a05e67e2523402a1f47eac31f1d610855b173764a1a"}	f39fb461032276d196fbf4a251ac9bb3	{}	2
251	run.suspended	langchain	\N	{"type":"run.suspended","actor":"langchain","call":null,"at":"2026-12-31T21:54:45.642861Z","agent":"langchain","run_id":"refund","queue":"langchain:LangGraph","credential":"key_b1ac0aa55b652d84","payload_sha256":"dfd64356d6bcfe33d647792a320bb0a5b78c3ccad9528adfa340340b9954a5b1"}	6221f8c6511f564fc02fd7e3f2b6d174	{}	2
253	run.started	langchain_js	\N	{"type":"run.started","actor":"langchain_js","call":null,"at":"2026-12-31T21:54:45.820901Z","agent":"langchain_js","run_id":"refund","queue":"langchain_js:agent","credential":"key_c1e31c62665c8cdd","payload_sha256":"a2957d5411a47cc4ea97352148f06ed546388873c196af64d6f925c16d657a67"}	f0975b8d4d8adbd26a749e721ce4ef44	{}	2
252	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:45.696553Z","principal":"langchain_js","key_id":"key_c1e31c62665c8cdd","credential":"key_f70b5b4207ec5240","payload_sha256":"387d04b1e193dfce630ddf522d7809c8b85c727e0c03070af51e47c5c0c8478c"}	5a22a81b10c7c7e4f0af1e02dd86cd25	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
254	call.submitted	langchain_js	call_0663f51254a968291749a70405b21f3d	{"type":"call.submitted","actor":"langchain_js","call":"call_0663f51254a968291749a70405b21f3d","at":"2026-12-31T21:54:45.939560Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_c1e31c62665c8cdd","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"e9d8fe48ea2618acb8afb5ad1b37d0fdf7f1838e79970105b459a723c143e464"}	1f0beb135c5013cb39555a0aa5c0e67a	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
255	call.approved	@policy	call_0663f51254a968291749a70405b21f3d	{"type":"call.approved","actor":"@policy","call":"call_0663f51254a968291749a70405b21f3d","at":"2026-12-31T21:54:45.939560Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"9e9cefaed888308196efd8b1ce06f2917547ef791b38c36a1be2a10ebb92373b"}	02543dbdc4106a74cd825090cfa2aae2	{}	2
256	call.running	langchain_js	call_0663f51254a968291749a70405b21f3d	{"type":"call.running","actor":"langchain_js","call":"call_0663f51254a968291749a70405b21f3d","at":"2026-12-31T21:54:45.939560Z","credential":"key_c1e31c62665c8cdd","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"ba701b374b3d19e9ca28df65d6facb0f045e3c116f0a67d11825db63a7ae4d56"}	933ccabafa4f676f30f8926857df6b1b	{}	2
257	call.succeeded	langchain_js	call_0663f51254a968291749a70405b21f3d	{"type":"call.succeeded","actor":"langchain_js","call":"call_0663f51254a968291749a70405b21f3d","at":"2026-12-31T21:54:45.979768Z","credential":"key_c1e31c62665c8cdd","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"b6c666ff1b4bace524b70046a9a4b71cf7d129ed18268cdf36ded25f0cc307d4"}	1a668e42d73297d2c3a1abbd32228484	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
258	call.submitted	langchain_js	call_0663f51255ecf73009b2a3f537d2f507	{"type":"call.submitted","actor":"langchain_js","call":"call_0663f51255ecf73009b2a3f537d2f507","at":"2026-12-31T21:54:46.022391Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_c1e31c62665c8cdd","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"17aa7746264e800f9975157624bbee9319162da3a39746ddc329e7cee5d34f63"}	7d1b5711433d22e7d9d6197d9fc8f672	{"arguments":{"order_id":"4471","amount":129,"currency":"EUR"},"summary":"Let me see to that."}	2
259	call.pending	@policy	call_0663f51255ecf73009b2a3f537d2f507	{"type":"call.pending","actor":"@policy","call":"call_0663f51255ecf73009b2a3f537d2f507","at":"2026-12-31T21:54:46.022391Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"01a962d5a44c3b6225a3ce9054003cd4f047cfc0352848e734081954a3fdfaef"}	938dae352af797f5632d76b491742834	{}	2
260	run.suspended	langchain_js	\N	{"type":"run.suspended","actor":"langchain_js","call":null,"at":"2026-12-31T21:54:46.062147Z","agent":"langchain_js","run_id":"refund","queue":"langchain_js:agent","credential":"key_c1e31c62665c8cdd","payload_sha256":"c21f0354254f8d86e257bdd29efeec53190217f885b51ce82e8c972433694654"}	368782f2ec6b499985e7f17bf13ad71a	{}	2
261	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:46.095247Z","principal":"langgraph","key_id":"key_740470b08cda6174","credential":"key_f70b5b4207ec5240","payload_sha256":"e009a2bf71946319cf662103c632a97944050dab344a0ce43a905f24fc2e9de0"}	ebd8dceb0934f5a244f3cbd23e565961	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
262	run.started	langgraph	\N	{"type":"run.started","actor":"langgraph","call":null,"at":"2026-12-31T21:54:46.163116Z","agent":"langgraph","run_id":"refund","queue":"langgraph:LangGraph","credential":"key_740470b08cda6174","payload_sha256":"6083accd501b3c4b0f488d06fbcf0ef796869458f4714524d0f54583aeccc536"}	c5977f2cbfba46799ea25c360b5006c1	{}	2
263	call.submitted	langgraph	call_0663f5125891ec0abf9ff65a949f864d	{"type":"call.submitted","actor":"langgraph","call":"call_0663f5125891ec0abf9ff65a949f864d","at":"2026-12-31T21:54:46.195692Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_740470b08cda6174","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"558dde833b9043b3359017128c1dab458d4226c64b1ed7f6bca53da8f57ebca7"}	ad1ace3e3c21f3f2dabe20748d629e77	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
264	call.approved	@policy	call_0663f5125891ec0abf9ff65a949f864d	{"type":"call.approved","actor":"@policy","call":"call_0663f5125891ec0abf9ff65a949f864d","at":"2026-12-31T21:54:46.195692Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"811d3eab50d6ac4a503d42778a402e963c7c32381d083e963e7177e0c03cc982"}	255bb1364723d60a32c63e939a1d78fb	{}	2
265	call.running	langgraph	call_0663f5125891ec0abf9ff65a949f864d	{"type":"call.running","actor":"langgraph","call":"call_0663f5125891ec0abf9ff65a949f864d","at":"2026-12-31T21:54:46.195692Z","credential":"key_740470b08cda6174","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"0ceb0283d0dfaa1ffbc096e25206d7c2b914a523ef47aa221ccac2354930aa5e"}	e71ab52fbc7281d2edc7839321f734c3	{}	2
266	call.succeeded	langgraph	call_0663f5125891ec0abf9ff65a949f864d	{"type":"call.succeeded","actor":"langgraph","call":"call_0663f5125891ec0abf9ff65a949f864d","at":"2026-12-31T21:54:46.203376Z","credential":"key_740470b08cda6174","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"274fb26f10db39f5afb575217a1c8c3fe5c7ff080179e8982418dac2fa0c2db8"}	ec0317dfaa37cae62b1ec1ea8b79be39	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
267	call.submitted	langgraph	call_0663f51258f4eb61b73a926657ec1028	{"type":"call.submitted","actor":"langgraph","call":"call_0663f51258f4eb61b73a926657ec1028","at":"2026-12-31T21:54:46.221035Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_740470b08cda6174","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"bdcf187c6d8900603887d170b1a3832dc2dc21bb39607ccfbc0f4219e8991b82"}	63be07c110f7d9ebd44f3583728dc38f	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
268	call.pending	@policy	call_0663f51258f4eb61b73a926657ec1028	{"type":"call.pending","actor":"@policy","call":"call_0663f51258f4eb61b73a926657ec1028","at":"2026-12-31T21:54:46.221035Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"3bf4f6db059ec3d9cb6584250874fa42dd5489dbf4359de853161e9df860c5d5"}	56ba8337a91361da74754866329bece0	{}	2
269	run.suspended	langgraph	\N	{"type":"run.suspended","actor":"langgraph","call":null,"at":"2026-12-31T21:54:46.237803Z","agent":"langgraph","run_id":"refund","queue":"langgraph:LangGraph","credential":"key_740470b08cda6174","payload_sha256":"6499de959e3b43fdb1977c0ff94824ac7ecb94e14a09c55d8e2cbf3f8ff1732e"}	87362942b87b2ddcfee2bbb3de7941a2	{}	2
270	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:46.271955Z","principal":"llama_index","key_id":"key_382b7552ec74e354","credential":"key_f70b5b4207ec5240","payload_sha256":"c452be3c1e54673d635af682a5db59f80f166e20d8436131a74265955b98a9b7"}	ce7190c9f1a9240cb477ffe62c6b6e3c	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
271	run.started	llama_index	\N	{"type":"run.started","actor":"llama_index","call":null,"at":"2026-12-31T21:54:46.348851Z","agent":"llama_index","run_id":"refund","queue":"llama_index:support","credential":"key_382b7552ec74e354","payload_sha256":"39a9435daf6c576f0e4c8d7c86e55ad088457509d2a1380afa49d27ecc9b6384"}	cd7bf3a509fb0e162d84b8c5f3cf02fd	{}	2
272	call.submitted	llama_index	call_0663f5125b7134fc1867d9b537fa8523	{"type":"call.submitted","actor":"llama_index","call":"call_0663f5125b7134fc1867d9b537fa8523","at":"2026-12-31T21:54:46.383924Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_382b7552ec74e354","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"12ebcc6bd2154a6482987d7a80fdc6013487df1815ac3be9019cecae50bf9cb6"}	b0805354c264f5bdf1a7b212fad920cc	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
273	call.approved	@policy	call_0663f5125b7134fc1867d9b537fa8523	{"type":"call.approved","actor":"@policy","call":"call_0663f5125b7134fc1867d9b537fa8523","at":"2026-12-31T21:54:46.383924Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"ab6e2b53e020dbcdd4f848c70610292fce3458f3a03729afd17437778a41fa51"}	3315842d3959e7e3f36734775d36ccff	{}	2
274	call.running	llama_index	call_0663f5125b7134fc1867d9b537fa8523	{"type":"call.running","actor":"llama_index","call":"call_0663f5125b7134fc1867d9b537fa8523","at":"2026-12-31T21:54:46.383924Z","credential":"key_382b7552ec74e354","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"b8df8756495b4edfc4b65d03dc0ddb44110d97585d01211f52c3285c2292a151"}	6d146a805cff5c5da998b4fea6e51076	{}	2
275	call.succeeded	llama_index	call_0663f5125b7134fc1867d9b537fa8523	{"type":"call.succeeded","actor":"llama_index","call":"call_0663f5125b7134fc1867d9b537fa8523","at":"2026-12-31T21:54:46.392701Z","credential":"key_382b7552ec74e354","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"322703d409ebc87ac762084a353d3f8812d4c67c1319789565ccc40691cf01d8"}	780d559840bd8db4d5c0b4b0ba268dca	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
276	call.submitted	llama_index	call_0663f5125be760041eff26446fc569b8	{"type":"call.submitted","actor":"llama_index","call":"call_0663f5125be760041eff26446fc569b8","at":"2026-12-31T21:54:46.414176Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_382b7552ec74e354","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"d19ea4a87cff7c217db49e88e56d72a739310b0748087fa296ec7e1ec05fd5a4"}	ce318fb195994420f03b9faedc6e427e	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
277	call.pending	@policy	call_0663f5125be760041eff26446fc569b8	{"type":"call.pending","actor":"@policy","call":"call_0663f5125be760041eff26446fc569b8","at":"2026-12-31T21:54:46.414176Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"b62a7abe8de13d9631ccfed882c5e07edad8fccde0c2085bcbe21b20a54e09fa"}	4baf52335f6d282cc47a85e5c9f3771c	{}	2
278	run.suspended	llama_index	\N	{"type":"run.suspended","actor":"llama_index","call":null,"at":"2026-12-31T21:54:46.430918Z","agent":"llama_index","run_id":"refund","queue":"llama_index:support","credential":"key_382b7552ec74e354","payload_sha256":"8771895f0380c63fea805318748ba71c92ebaf64572130daf8a06e1e02c9f155"}	29c44e78b1908afefa3486c4493bcd44	{}	2
279	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:46.481872Z","principal":"mastra","key_id":"key_57574fc8043b3fa5","credential":"key_f70b5b4207ec5240","payload_sha256":"06cfc7bc8bd83586b70b96de16964419930ce510276c238833661354ca26d420"}	e1999eb2578cfbbc8e74219026848df2	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
280	run.started	mastra	\N	{"type":"run.started","actor":"mastra","call":null,"at":"2026-12-31T21:54:46.576605Z","agent":"mastra","run_id":"refund","queue":"mastra:refunds","credential":"key_57574fc8043b3fa5","payload_sha256":"8f1974931619bbeb0813509af934a85271df176bf4bffe7d046747e13309b05c"}	c92fe91a90fbd0ff8ef67162d827c60a	{}	2
281	call.submitted	mastra	call_0663f512613d2426af88bd481b1e9f1a	{"type":"call.submitted","actor":"mastra","call":"call_0663f512613d2426af88bd481b1e9f1a","at":"2026-12-31T21:54:46.763812Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_57574fc8043b3fa5","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"ea66e17c84a9789bc6e520d0860e67768fa889f6d205859d1c27998aabf6ef22"}	f989e55d40d707fcf63c6fdc72196ff1	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
282	call.approved	@policy	call_0663f512613d2426af88bd481b1e9f1a	{"type":"call.approved","actor":"@policy","call":"call_0663f512613d2426af88bd481b1e9f1a","at":"2026-12-31T21:54:46.763812Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"89c5ed9b99bf58b58778d5629913532a8b70d6a4a5a410b800af73e21c6d2fff"}	90c7c5632726b6cd675e025446dd81d3	{}	2
283	call.running	mastra	call_0663f512613d2426af88bd481b1e9f1a	{"type":"call.running","actor":"mastra","call":"call_0663f512613d2426af88bd481b1e9f1a","at":"2026-12-31T21:54:46.763812Z","credential":"key_57574fc8043b3fa5","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"42165e47526d5f40b74c39a1c78da75d6ff97a083eaea67f190f28473905f020"}	4e04e89a63a7ed4b45b9f176c3385d55	{}	2
284	call.succeeded	mastra	call_0663f512613d2426af88bd481b1e9f1a	{"type":"call.succeeded","actor":"mastra","call":"call_0663f512613d2426af88bd481b1e9f1a","at":"2026-12-31T21:54:46.818985Z","credential":"key_57574fc8043b3fa5","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"7fb50b056ca19c0d0cf951149258f6c9729f4ffea1cf445310649424b2493e5f"}	8fea364548e1f6a3e8e2de5070cae7b2	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
285	call.submitted	mastra	call_0663f512635e33f6ddf59fa25358a861	{"type":"call.submitted","actor":"mastra","call":"call_0663f512635e33f6ddf59fa25358a861","at":"2026-12-31T21:54:46.903347Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_57574fc8043b3fa5","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"daf3c5b81326fd217d6f1acdbd59f8d14f70e2378ac49306f28b5f563a0c22b6"}	62c0469d3dae3f6690a528a09b328a85	{"arguments":{"order_id":"4471","amount":129,"currency":"EUR"},"summary":"Let me see to that."}	2
286	call.pending	@policy	call_0663f512635e33f6ddf59fa25358a861	{"type":"call.pending","actor":"@policy","call":"call_0663f512635e33f6ddf59fa25358a861","at":"2026-12-31T21:54:46.903347Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"18e7d10ffeb23be812cbc0ae9ea2988ee6a1b49577b6c515567feccc3b178dbe"}	d5de401e8583254e0b136570c900c41d	{}	2
287	run.suspended	mastra	\N	{"type":"run.suspended","actor":"mastra","call":null,"at":"2026-12-31T21:54:46.941498Z","agent":"mastra","run_id":"refund","queue":"mastra:refunds","credential":"key_57574fc8043b3fa5","payload_sha256":"09ab72f99878cddf7f746d1110a7ba46f2ec00b7f0693a3566688fec5825d80f"}	f3fd343634ddcdf9abe497f49abab44c	{}	2
288	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:46.992278Z","principal":"openai_agents","key_id":"key_b0da8b3812055c9f","credential":"key_f70b5b4207ec5240","payload_sha256":"b8dd225abf014c68756405b6e2c2a14231890bebfde3f6b967731bb7dcc5f8a5"}	221cbdd288b54f3ab493afa87a6d180a	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
289	run.started	openai_agents	\N	{"type":"run.started","actor":"openai_agents","call":null,"at":"2026-12-31T21:54:47.041746Z","agent":"openai_agents","run_id":"refund","queue":"openai_agents:refunds","credential":"key_b0da8b3812055c9f","payload_sha256":"926019beeded9dcc618e8ecbc0d28567d58d9694e355b392cb7ce71a0ddeebc6"}	dc7aa93c05893588d45aead4dcac7cd3	{}	2
290	call.submitted	openai_agents	call_0663f51265f26297dc6fb4faf80809a2	{"type":"call.submitted","actor":"openai_agents","call":"call_0663f51265f26297dc6fb4faf80809a2","at":"2026-12-31T21:54:47.072354Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_b0da8b3812055c9f","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"b56cbe478c7eebae868a7a59d4193119fb9398683fce1fdf6cd0ed942d4e861f"}	99bc284a2773bd3ae0271c07d1362146	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
291	call.approved	@policy	call_0663f51265f26297dc6fb4faf80809a2	{"type":"call.approved","actor":"@policy","call":"call_0663f51265f26297dc6fb4faf80809a2","at":"2026-12-31T21:54:47.072354Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"11828edf10e64ac3de8fd0f8d42aa8e0c60fd5b8814b027a07c61c2fc09431ee"}	a5eb17a451def31bd0b5a6b7b976bfae	{}	2
292	call.running	openai_agents	call_0663f51265f26297dc6fb4faf80809a2	{"type":"call.running","actor":"openai_agents","call":"call_0663f51265f26297dc6fb4faf80809a2","at":"2026-12-31T21:54:47.072354Z","credential":"key_b0da8b3812055c9f","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"ec95ec5884c53ab95e38ff4ada332e320d307056bc63c5c407fe85f322de7d4c"}	3e213745ccba8434cc204ee0ef827a07	{}	2
293	call.succeeded	openai_agents	call_0663f51265f26297dc6fb4faf80809a2	{"type":"call.succeeded","actor":"openai_agents","call":"call_0663f51265f26297dc6fb4faf80809a2","at":"2026-12-31T21:54:47.084461Z","credential":"key_b0da8b3812055c9f","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"be6054737d030dd10dc319746e2bdf9c7fd6d81cc11dbaf1f6e0f9e0ea01c77d"}	ec67022c6ab3ed5f04366b9664f467aa	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
294	call.submitted	openai_agents	call_0663f512665cab23f0fc15ae5db552d2	{"type":"call.submitted","actor":"openai_agents","call":"call_0663f512665cab23f0fc15ae5db552d2","at":"2026-12-31T21:54:47.099563Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_b0da8b3812055c9f","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"0170933671757208e77f2506295ce5b77e6d06dad7d91ca329a89a2a28439d4c"}	22da7372a148d3e13aa654214a364030	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
295	call.pending	@policy	call_0663f512665cab23f0fc15ae5db552d2	{"type":"call.pending","actor":"@policy","call":"call_0663f512665cab23f0fc15ae5db552d2","at":"2026-12-31T21:54:47.099563Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"b49b4e131ef931b2df112151e0b4ac7299817f83ec0c84eb36f95993e7f92dd5"}	b80030fec5c114cfaee26b067e8def54	{}	2
297	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:47.182473Z","principal":"pydantic_ai","key_id":"key_41c284de4928d984","credential":"key_f70b5b4207ec5240","payload_sha256":"51883ff13916f5392bdf4c36094e81d8968773b7113b631b661a2c980200fb5d"}	7329d7e191d1e5dfe4172a80e49ea69f	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
298	run.started	pydantic_ai	\N	{"type":"run.started","actor":"pydantic_ai","call":null,"at":"2026-12-31T21:54:47.241169Z","agent":"pydantic_ai","run_id":"refund","queue":"pydantic_ai:agent","credential":"key_41c284de4928d984","payload_sha256":"401c2927bb11dcc08a45546ead53d5d66ef0ff4ecb2e9809198473aa7594c5f6"}	3755bb4300266ea0b14a7f91d068b03d	{}	2
299	call.submitted	pydantic_ai	call_0663f51269711ac6d9d0907c50152e72	{"type":"call.submitted","actor":"pydantic_ai","call":"call_0663f51269711ac6d9d0907c50152e72","at":"2026-12-31T21:54:47.301402Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","thread_id":"01a2ce19-3158-7691-a91a-3bdbffc11697","credential":"key_41c284de4928d984","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"57f68320a00c2b93a7f3ca7ac53c52572e47bb53e8e7b2faf575e4e5d9482559"}	cac174a1bc6500c2e92e76903c727dc5	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
300	call.approved	@policy	call_0663f51269711ac6d9d0907c50152e72	{"type":"call.approved","actor":"@policy","call":"call_0663f51269711ac6d9d0907c50152e72","at":"2026-12-31T21:54:47.301402Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"dd2a5c8fbc744be213783ac67064bacf29ecbf5f5f5ab0caf4f8baaec895d5be"}	668474eff9a6a24c7bc45b1681d3c666	{}	2
301	call.running	pydantic_ai	call_0663f51269711ac6d9d0907c50152e72	{"type":"call.running","actor":"pydantic_ai","call":"call_0663f51269711ac6d9d0907c50152e72","at":"2026-12-31T21:54:47.301402Z","credential":"key_41c284de4928d984","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"7819d4f6a5be06428270442a79ab73b17cd0ca3343bbc84222cf92a618399730"}	4edaf94e94f75b0e138b4a924874bb6a	{}	2
302	call.succeeded	pydantic_ai	call_0663f51269711ac6d9d0907c50152e72	{"type":"call.succeeded","actor":"pydantic_ai","call":"call_0663f51269711ac6d9d0907c50152e72","at":"2026-12-31T21:54:47.308963Z","credential":"key_41c284de4928d984","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"4174635de2c2763f8d86157b10d8d1f7d3a0ec3beeb08777568fd797e4cce0f3"}	639c721ae9bd07ea05dda3abfa454ce4	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
303	call.submitted	pydantic_ai	call_0663f51269e3402cd2c339939ba5852a	{"type":"call.submitted","actor":"pydantic_ai","call":"call_0663f51269e3402cd2c339939ba5852a","at":"2026-12-31T21:54:47.330624Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","thread_id":"01a2ce19-3158-7691-a91a-3bdbffc11697","credential":"key_41c284de4928d984","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"5468a4022cac0985c4cb77d75bbd56c96bf770cb37e70a4b252de7eb1409d636"}	b7909ea50a227571964d54c8942bd235	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
304	call.pending	@policy	call_0663f51269e3402cd2c339939ba5852a	{"type":"call.pending","actor":"@policy","call":"call_0663f51269e3402cd2c339939ba5852a","at":"2026-12-31T21:54:47.330624Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"08e2cb1ded10b7a5aab3f02df7d2577c1e251d5996900e1f607524dee48c9fd3"}	5ef74d1b14d08d13acbe7f9c8a183fc8	{}	2
305	run.suspended	pydantic_ai	\N	{"type":"run.suspended","actor":"pydantic_ai","call":null,"at":"2026-12-31T21:54:47.344701Z","agent":"pydantic_ai","run_id":"refund","queue":"pydantic_ai:agent","thread_id":"01a2ce19-3158-7691-a91a-3bdbffc11697","credential":"key_41c284de4928d984","payload_sha256":"fd7aa0496cc61ebeefdafb1a827b797704e15e6e4318b027774f410fabdd3667"}	43deb9f9330b86351561d49892fcdb6f	{}	2
306	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:47.374759Z","principal":"smolagents","key_id":"key_e6e795c3b16c0bee","credential":"key_f70b5b4207ec5240","payload_sha256":"a9935bd3f40fa316f37765fad9dcded93e41bf8bf17945effb5eea0b49f196ad"}	937ff94d8873d182d5b3fc48d2d229c3	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
307	run.started	smolagents	\N	{"type":"run.started","actor":"smolagents","call":null,"at":"2026-12-31T21:54:47.457267Z","agent":"smolagents","run_id":"refund","queue":"smolagents:agent","credential":"key_e6e795c3b16c0bee","payload_sha256":"56f32c9fff8e0382d56c6e9f91b4c4fd9d628bcbe80c943326e5db7d863992f8"}	9e6aa84a526933bc78cc07be74a6302c	{}	2
308	call.submitted	smolagents	call_0663f5126c4ddc0854bad0e4d80ef751	{"type":"call.submitted","actor":"smolagents","call":"call_0663f5126c4ddc0854bad0e4d80ef751","at":"2026-12-31T21:54:47.488988Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_e6e795c3b16c0bee","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"8d969b1d8f103a9d83f8289073fdb9a6c093884685f3b6dba18e62d3f2a2961b"}	87ddcc3edb5da67317d2838226880992	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
309	call.approved	@policy	call_0663f5126c4ddc0854bad0e4d80ef751	{"type":"call.approved","actor":"@policy","call":"call_0663f5126c4ddc0854bad0e4d80ef751","at":"2026-12-31T21:54:47.488988Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"e8ecc4ae302b8618001ade0afda8922f3140b2a19a20725ddb9d77e86fa85c31"}	0b9bbb71f7c41da05698e237c30a72b7	{}	2
310	call.running	smolagents	call_0663f5126c4ddc0854bad0e4d80ef751	{"type":"call.running","actor":"smolagents","call":"call_0663f5126c4ddc0854bad0e4d80ef751","at":"2026-12-31T21:54:47.488988Z","credential":"key_e6e795c3b16c0bee","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"d3b0b23e330ff4bf4fe586d25ac3e99547f19ce13b9df4d48d785bc848c75c21"}	585fcedef0d4e90405133237761a9ff8	{}	2
325	run.started	strands	\N	{"type":"run.started","actor":"strands","call":null,"at":"2026-12-31T21:54:47.914195Z","agent":"strands","run_id":"refund","queue":"strands:Strands Agents","credential":"key_157599b34bce8022","payload_sha256":"c17caf7d0d7e17e0e4d8573ede1c3c9924fca571ca9c7d4452a8130d6ac542ba"}	e9ab21bf785f22b92164956227d5bb01	{}	2
311	call.succeeded	smolagents	call_0663f5126c4ddc0854bad0e4d80ef751	{"type":"call.succeeded","actor":"smolagents","call":"call_0663f5126c4ddc0854bad0e4d80ef751","at":"2026-12-31T21:54:47.495908Z","credential":"key_e6e795c3b16c0bee","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"64bf11fe1e826aa4b1cbbc9f6664986df0b17acde07f9a69e1ac0a6156ab6e15"}	1b2aed71b6d53c2417b03dd36beb99b7	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
312	call.submitted	smolagents	call_0663f5126c9f78855b7172a93f1847a2	{"type":"call.submitted","actor":"smolagents","call":"call_0663f5126c9f78855b7172a93f1847a2","at":"2026-12-31T21:54:47.509880Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_e6e795c3b16c0bee","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"094db986f442a1772c550093978ffb193191c7c1cfd0de145e945e884af2f802"}	f229d26ed0f57b91476611f7dbb1c3e3	{"arguments":{"currency":"EUR","order_id":"4471","amount":129},"summary":"Let me see to that."}	2
313	call.pending	@policy	call_0663f5126c9f78855b7172a93f1847a2	{"type":"call.pending","actor":"@policy","call":"call_0663f5126c9f78855b7172a93f1847a2","at":"2026-12-31T21:54:47.509880Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"5240bb5d297d0917fea56c6ad1c3661f5aa65b0ff50077744acd1040c5250a43"}	cd489d23e92f08ae8501db5e5d93f6e3	{}	2
314	run.suspended	smolagents	\N	{"type":"run.suspended","actor":"smolagents","call":null,"at":"2026-12-31T21:54:47.519815Z","agent":"smolagents","run_id":"refund","queue":"smolagents:agent","credential":"key_e6e795c3b16c0bee","payload_sha256":"fcfb39a24d064fa35a02a22c1756337255c10956a7e1436de2f92a1fd9df2beb"}	cb051dc5a879bc46d4d21a20cd95580f	{}	2
315	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:47.549383Z","principal":"smolagents_code","key_id":"key_bf46fa193530c061","credential":"key_f70b5b4207ec5240","payload_sha256":"4024ea2a2dd1e6fbf7b83988b66ce9d5743820443c0b7257b2f70f46e6546234"}	0383f81c01254ab86b06564d11417769	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
316	run.started	smolagents_code	\N	{"type":"run.started","actor":"smolagents_code","call":null,"at":"2026-12-31T21:54:47.646150Z","agent":"smolagents_code","run_id":"refund","queue":"smolagents:agent","credential":"key_bf46fa193530c061","payload_sha256":"6fd6d676e1e49efb4f89790af204cc823505ebfe75f57d7392b3b80b204aebb9"}	8c8baa3e216950338a59b69063391d78	{}	2
317	call.submitted	smolagents_code	call_0663f5126fdafdb8fe5aded2d061d916	{"type":"call.submitted","actor":"smolagents_code","call":"call_0663f5126fdafdb8fe5aded2d061d916","at":"2026-12-31T21:54:47.721725Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_bf46fa193530c061","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"5230dc6b0778aba09bc9e8b22448e84b1598b80b6ffb173808dd6299583f75c1"}	92d0f6c68367756e4a041c9454aaa600	{"arguments":{"order_id":"4471"},"summary":"Let me see to that.<code>\\ntry:\\n    print(get_order(**{'order_id': '4471'}))\\nexcept Exception as error:\\n    print(error)\\n</code>"}	2
318	call.approved	@policy	call_0663f5126fdafdb8fe5aded2d061d916	{"type":"call.approved","actor":"@policy","call":"call_0663f5126fdafdb8fe5aded2d061d916","at":"2026-12-31T21:54:47.721725Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f5538153c492754fef835c9136cae6c113b68977119b9d2bf823e26d7a6770f8"}	704d114476b7e9e22ccc623ba5987de4	{}	2
319	call.running	smolagents_code	call_0663f5126fdafdb8fe5aded2d061d916	{"type":"call.running","actor":"smolagents_code","call":"call_0663f5126fdafdb8fe5aded2d061d916","at":"2026-12-31T21:54:47.721725Z","credential":"key_bf46fa193530c061","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"5999b84aa5fb9a4850d52d3920aabdc63a57d48daa1de0fbd665d972f15de347"}	0677c48f96f580484654630f090a2c5c	{}	2
320	call.succeeded	smolagents_code	call_0663f5126fdafdb8fe5aded2d061d916	{"type":"call.succeeded","actor":"smolagents_code","call":"call_0663f5126fdafdb8fe5aded2d061d916","at":"2026-12-31T21:54:47.735921Z","credential":"key_bf46fa193530c061","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"a5a6e06b7d99b84f3b07c456f4168ec241469ca03e5f8ebd2a1e58f0b51b62ad"}	bb8b1b91a534451c3f210b7679810024	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
321	call.submitted	smolagents_code	call_0663f51270a683fc54f3563a32c1ce67	{"type":"call.submitted","actor":"smolagents_code","call":"call_0663f51270a683fc54f3563a32c1ce67","at":"2026-12-31T21:54:47.773827Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_bf46fa193530c061","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"3acf5490e7f9e2ca363d9370cfa2958dff4ce4962e8f1e962e821a61e4a354d1"}	47327900cb5874673ebe38eb5a308772	{"arguments":{"currency":"EUR","order_id":"4471","amount":129},"summary":"Let me see to that.<code>\\ntry:\\n    print(issue_refund(*['4471', 129]))\\nexcept Exception as error:\\n    print(error)\\n</code>"}	2
322	call.pending	@policy	call_0663f51270a683fc54f3563a32c1ce67	{"type":"call.pending","actor":"@policy","call":"call_0663f51270a683fc54f3563a32c1ce67","at":"2026-12-31T21:54:47.773827Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"687fb6090a4c00fafe430bb82429d7c9e7f032c3a84e44348bbbd75cc57053be"}	bf203e8bf6c73a7b87dd1368d00c8ea5	{}	2
323	run.suspended	smolagents_code	\N	{"type":"run.suspended","actor":"smolagents_code","call":null,"at":"2026-12-31T21:54:47.799742Z","agent":"smolagents_code","run_id":"refund","queue":"smolagents:agent","credential":"key_bf46fa193530c061","payload_sha256":"b8d8cad72633e2744867f3b288eca8d2bab68788f0bb791f872c6a16fbf70457"}	fa0637546e76892c35e8d45ddc65067f	{}	2
324	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:47.855670Z","principal":"strands","key_id":"key_157599b34bce8022","credential":"key_f70b5b4207ec5240","payload_sha256":"ad74e31f3fb54c685823a5f8f7565de79e905628b5d98ca77097a93f092d0246"}	3cac4fdcbbaa01ea6eea18359df90f84	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
326	call.submitted	strands	call_0663f512730eaac073ea112bf3b8ec48	{"type":"call.submitted","actor":"strands","call":"call_0663f512730eaac073ea112bf3b8ec48","at":"2026-12-31T21:54:47.931562Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_157599b34bce8022","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"a485c886019843e602a0a2cbb341108b710ad354f5b5bc130511a4f8f0d627e6"}	8809bf4016377a5e822a11782ea04a0a	{"arguments":{"order_id":"4471"},"summary":"Let me see to that."}	2
327	call.approved	@policy	call_0663f512730eaac073ea112bf3b8ec48	{"type":"call.approved","actor":"@policy","call":"call_0663f512730eaac073ea112bf3b8ec48","at":"2026-12-31T21:54:47.931562Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"81b5ddbd59a56940e2c835ed8ab30802d51ad48b7c0f71d8d0dc0025dbbd8bd6"}	3f53bee55eea753638abca1994079b0f	{}	2
328	call.running	strands	call_0663f512730eaac073ea112bf3b8ec48	{"type":"call.running","actor":"strands","call":"call_0663f512730eaac073ea112bf3b8ec48","at":"2026-12-31T21:54:47.931562Z","credential":"key_157599b34bce8022","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"0c0bb9ebee0e1b261b212dc23dd87cb9fa661c9b8634c7b02e2ca0866ac910b5"}	2e4901989b26a822cbeae2bd6a45e0ef	{}	2
329	call.succeeded	strands	call_0663f512730eaac073ea112bf3b8ec48	{"type":"call.succeeded","actor":"strands","call":"call_0663f512730eaac073ea112bf3b8ec48","at":"2026-12-31T21:54:47.942954Z","credential":"key_157599b34bce8022","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"d64990d86f035a71a49fc17dbf7ee01c45cd42b0365b04f1277353e88f9c4fe4"}	fdb7961e686595d4478b0b0cd47167d1	{"result":{"notes":"----------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------THE-END"}}	2
330	call.submitted	strands	call_0663f512735a8747ba4b1bc1d2dd7318	{"type":"call.submitted","actor":"strands","call":"call_0663f512735a8747ba4b1bc1d2dd7318","at":"2026-12-31T21:54:47.950983Z","run_id":"refund","call_id":"2af62785621893b2163bb0ba8d48af7b-1","credential":"key_157599b34bce8022","tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"416e35c3ddbeb086b3ee991b465eced9e4c9a31bbf786e706098974f1e890bd3"}	ab93ebe1cd2a739bd93bc9fd5c7c2a97	{"arguments":{"order_id":"4471","amount":129.0,"currency":"EUR"},"summary":"Let me see to that."}	2
331	call.pending	@policy	call_0663f512735a8747ba4b1bc1d2dd7318	{"type":"call.pending","actor":"@policy","call":"call_0663f512735a8747ba4b1bc1d2dd7318","at":"2026-12-31T21:54:47.950983Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:cc785efbed17ffb2c106380c5662ad71ebabdf70f6be987d61e8e1ff7a9b1bf4","rule":"refunds","policy_version":2,"payload_sha256":"6e546e4860b39b5b004e987f15dc55368677db370e7c4ad41a4d1ea16a6ff9ed"}	cc153b0fc41ce87e6044e5b9703d0384	{}	2
332	run.suspended	strands	\N	{"type":"run.suspended","actor":"strands","call":null,"at":"2026-12-31T21:54:47.962135Z","agent":"strands","run_id":"refund","queue":"strands:Strands Agents","credential":"key_157599b34bce8022","payload_sha256":"92c2fbbec4f821e16cf19b3c05e8450ba76945000629fb193dfe8642dd0c7d2e"}	e69dec93d5f980a0e328eff5165b1f8e	{}	2
333	principal.created	admin	\N	{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:54:47.997492Z","principal":"claude_agent_sdk","key_id":"key_e2a45b941ee1d39a","credential":"key_f70b5b4207ec5240","payload_sha256":"ca859f558aa0f7564290a66e4b5e6c90e304e758302f8648449a92e4a0af0480"}	3fbbdf6732977c9135e153c156ac11ff	{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}	2
334	run.started	claude_agent_sdk	\N	{"type":"run.started","actor":"claude_agent_sdk","call":null,"at":"2026-12-31T21:54:49.072731Z","agent":"claude_agent_sdk","run_id":"refund","queue":"claude_agent_sdk:agent","credential":"key_e2a45b941ee1d39a","payload_sha256":"1314832e07d9b477cb645fab3a1e2de312d4a7f9bf71257bb1be10cfe8f11cc4"}	17c3315a7461ad6f4debe673ba1a1505	{}	2
335	call.submitted	claude_agent_sdk	call_0663f51284d986219af8facfd70241fb	{"type":"call.submitted","actor":"claude_agent_sdk","call":"call_0663f51284d986219af8facfd70241fb","at":"2026-12-31T21:54:49.097606Z","run_id":"refund","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","thread_id":"s-1","credential":"key_e2a45b941ee1d39a","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"f9463f069034de744bab903d0b603e28f65568905b12279bfcc32ae86957b177"}	656382ec25cb7dd6c47cb2f4ce57cbbc	{"arguments":{"order_id":"4471"},"context":{"cwd":"/","kind":"other"}}	2
336	call.approved	@policy	call_0663f51284d986219af8facfd70241fb	{"type":"call.approved","actor":"@policy","call":"call_0663f51284d986219af8facfd70241fb","at":"2026-12-31T21:54:49.097606Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"bf70d1a9ebe75c711acea199a705a55d20d8378ec7729e8da479488c5b4b1132"}	520e6b528068b623d7942ec7460e9cc7	{}	2
337	call.running	claude_agent_sdk	call_0663f51284d986219af8facfd70241fb	{"type":"call.running","actor":"claude_agent_sdk","call":"call_0663f51284d986219af8facfd70241fb","at":"2026-12-31T21:54:49.097606Z","credential":"key_e2a45b941ee1d39a","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"90c9497a3acfb83c5eaad52c87be081b68962e3145c4b2bfed98e74181d00d76"}	a20cbcc23564b8c20478be63678a328d	{}	2
338	call.succeeded	claude_agent_sdk	call_0663f51284d986219af8facfd70241fb	{"type":"call.succeeded","actor":"claude_agent_sdk","call":"call_0663f51284d986219af8facfd70241fb","at":"2026-12-31T21:54:49.107562Z","credential":"key_e2a45b941ee1d39a","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":2,"payload_sha256":"157d039115d91989d8531891556307f7928190c59f60e70a9f8b23095105695a"}	e203a1629d59c23e33d54647a0b8ee37	{"result":"ok"}	2
339	call.submitted	claude_agent_sdk	call_0663f5128514222ab460976b358485cb	{"type":"call.submitted","actor":"claude_agent_sdk","call":"call_0663f5128514222ab460976b358485cb","at":"2026-12-31T21:54:49.112610Z","run_id":"refund","call_id":"ebee5f6af2fa0be12f345a4f296a5355-1","thread_id":"s-1","credential":"key_e2a45b941ee1d39a","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":2,"payload_sha256":"8ea68759430702eb9e16c933c1819e7bbdcbfecbad9fa4b8e909dfa57e2fcb25"}	b23efeb8d8b9d03044c36115c44a57bd	{"arguments":{"order_id":"4471","amount":129},"context":{"cwd":"/","kind":"other"}}	2
340	call.pending	@policy	call_0663f5128514222ab460976b358485cb	{"type":"call.pending","actor":"@policy","call":"call_0663f5128514222ab460976b358485cb","at":"2026-12-31T21:54:49.112610Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":2,"payload_sha256":"db4c827cd73cac0cb8c5846e0b0ec45c6cc028b5187511d17e51dfc62cdc1a72"}	b8f8b6903cdbfe75098cbd4a3b957ab6	{}	2
341	run.suspended	claude_agent_sdk	\N	{"type":"run.suspended","actor":"claude_agent_sdk","call":null,"at":"2026-12-31T21:54:49.124922Z","agent":"claude_agent_sdk","run_id":"refund","queue":"claude_agent_sdk:agent","thread_id":"s-1","credential":"key_e2a45b941ee1d39a","payload_sha256":"9a93a07b687ca7a41b5e0d9457029e94d937f03a2e1e8f7ec8365a5eae73896f"}	0f95552deffd57b92464dd202bdebe26	{}	2
342	principal.key_issued	admin	\N	{"type":"principal.key_issued","actor":"admin","call":null,"at":"2026-12-31T21:54:52.903871Z","principal":"shop","key_id":"key_6f56343ec2dfc2a2","credential":"key_f70b5b4207ec5240","payload_sha256":"bc1b9366ae4072ebf1d937f05daea580e9ec5df4a258c59a1925f6212453455b"}	d9fc11d7d3878958ccb6b86f29410656	{}	2
343	principal.changed	admin	\N	{"type":"principal.changed","actor":"admin","call":null,"at":"2026-12-31T21:54:52.933416Z","principal":"ana","credential":"key_f70b5b4207ec5240","payload_sha256":"ead330d69fe7efeae3d0f192fea9a5ad39f5b63ec73a86baf61bcbf677e80f60"}	7894b517626a1ef8f627089595a40897	{"slack_user_id":"U0ANA"}	2
344	principal.changed	admin	\N	{"type":"principal.changed","actor":"admin","call":null,"at":"2026-12-31T21:54:52.955343Z","principal":"ben","credential":"key_f70b5b4207ec5240","payload_sha256":"3cf80910c23ac2c680f3865716d5ea5f06cc476b82a3a704fa2b4e140ece641f"}	9e9eff5c35d9fa6ed68d43cbec713b0c	{"slack_user_id":"U0BEN"}	2
345	webhook.created	admin	\N	{"type":"webhook.created","actor":"admin","call":null,"at":"2026-12-31T21:54:52.978579Z","webhook":"webhook_0663f512c01193fcb43f6fe3c4811e1d","host":"127.0.0.1","events":["call.pending"],"credential":"key_f70b5b4207ec5240","payload_sha256":"368e39698e054bf5ecff0138d78981509fbba0f4e3ad1327c5fd74aa63093476"}	cd72296afa3865c6f53e47377173858c	{}	2
346	call.submitted	shop	call_0663f512c7d01a2ffe16ebb64ea327bd	{"type":"call.submitted","actor":"shop","call":"call_0663f512c7d01a2ffe16ebb64ea327bd","at":"2026-12-31T21:54:53.486106Z","run_id":"shop","call_id":"in-slack","credential":"key_6f56343ec2dfc2a2","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"5cf28f815ff263e961312fa5bef4032e67a93297ddd283a59dd9c8d4347040e7"}	0562e6f12c45320646f4d6630c83f73e	{"arguments":{"amount":129}}	2
347	call.pending	@policy	call_0663f512c7d01a2ffe16ebb64ea327bd	{"type":"call.pending","actor":"@policy","call":"call_0663f512c7d01a2ffe16ebb64ea327bd","at":"2026-12-31T21:54:53.486106Z","approvers":["group:finance"],"quorum":2,"tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"89e275efa1d895dc5738d95aabb548d622715761d34c4890eb337e78a0109b6f"}	77e38622f62d99ac8e6bed47fc55321f	{}	2
348	call.voted	ana	call_0663f512c7d01a2ffe16ebb64ea327bd	{"type":"call.voted","actor":"ana","call":"call_0663f512c7d01a2ffe16ebb64ea327bd","at":"2026-12-31T21:55:20.019051Z","action":"approve","via":"slack","credential":"slack:U0ANA","tool":"wire","digest":"sha256:f5594dade12c770608be54f31573e2052b59dd45b019a43a184693a4b9a84dff","rule":"wires","policy_version":2,"payload_sha256":"ba7fbf65701d473c046cb16503455c39b0ac3524b41d9d0ca07a29fef2e103f3"}	dd901b1125b98895dbe54cdbfe29348b	{}	2
349	principal.key_issued	admin	\N	{"type":"principal.key_issued","actor":"admin","call":null,"at":"2026-12-31T21:55:25.159224Z","principal":"shop","key_id":"key_23870283f83dbc16","credential":"key_f70b5b4207ec5240","payload_sha256":"097ec85203869d672920b67a90974a13e41d2d9d61157a66e93c4844e309af09"}	4d9d2f9ec965b6ae489100b58833802a	{}	2
350	principal.key_issued	admin	\N	{"type":"principal.key_issued","actor":"admin","call":null,"at":"2026-12-31T21:55:26.605803Z","principal":"ana","key_id":"key_a598df7d7795883c","credential":"key_f70b5b4207ec5240","payload_sha256":"9075543f3c8c744226bb8cade725b0d34d38561152b8cc70a18233d629356feb"}	c7f93c8926be180fa783f0c76581abb4	{}	2
351	principal.key_issued	admin	\N	{"type":"principal.key_issued","actor":"admin","call":null,"at":"2026-12-31T21:55:26.661484Z","principal":"cy","key_id":"key_c50734f201754fdd","credential":"key_f70b5b4207ec5240","payload_sha256":"f3493cb1617327b3f65d9b5cf29b3be27ecdf9e82e53cae39f41baa52466f7d0"}	60820638aa0ccf8d23360128c62c9cd2	{}	2
\.


COPY public.export_cursors (id, version, "position") FROM stdin;
\.


COPY public.fact_keys (id, key, started_at, call) FROM stdin;
1	12438328382c8439f6a21acf9f6a02e39fe9a851dca87cdcff3d44aec3584406	2026-12-31 21:54:43.692428+00	call_0663f5123242bd5ae9de073f658b5844
2	21836faa21da058107e3ab213f1de6dc624400cf5485bcdf6412983807d9a2f2	2026-12-31 21:54:43.692428+00	call_0663f5123242bd5ae9de073f658b5844
\.


COPY public.grants (id, version, agent, run_id, tool, rule, policy_version, granted_by, call, created_at, expires_at, revoked_at) FROM stdin;
grant_0663f5122f140208179d03a7af1f3d5c	2	shop	revoked	send_email	emails	2	ana	call_0663f5122ed43180c486c6b000b41425	2026-12-31 21:54:43.476482+00	2999-01-01 00:00:00+00	2026-12-31 21:54:43.494113+00
grant_0663f5122f917b99908dcfe7e633bcb2	1	shop	shop	send_email	emails	2	ana	call_0663f5122f728ba72e27f3ca8dda20ac	2026-12-31 21:54:43.508603+00	2999-01-01 00:00:00+00	\N
\.


COPY public.head (id, size, note, version, sent_size, sent_at) FROM stdin;
log	351	sayso/a553984b20bb6c3d\n351\nzdXLPXJfM/H6YxilKbjGfmWMD24TwzXmFyEGRhckzKg=\n\n— sayso/a553984b20bb6c3d GHzB3APAe7frY5tqm7955Eed0Y0zfujOtVS5DzcsodMJ69pjmuGf5NcMllDj5cMA0JVNGLU2H/XCLA8u87BLnGDeCw0=\n	0	\N	\N
\.


COPY public.lanes (id, version, free_at, last_party, written_version, kept_at) FROM stdin;
webhook:webhook_0663f512c01193fcb43f6fe3c4811e1d	2	2000-01-01 00:00:00+00	shop	2	2026-12-31 21:54:53.50853+00
slack:C0APPROVALS	54	2000-01-01 00:00:00+00	shop	54	2026-12-31 21:55:19.982599+00
slack-updates:cards	56	2000-01-01 00:00:00+00	ana pending	56	2026-12-31 21:55:20.065802+00
\.


COPY public.leaves ("position", event, hash) FROM stdin;
0	1	\\xb68d9f21731aa7276dd45fdb76842dd79d11a05d8846468d76f8b2ae9ee98f42
1	2	\\x51f98204fa8262e27f830bf03d972787dd3c04d6fca1dfab1f392752335fb079
2	3	\\x2054945ef17ece2ab86922d92242d2d37cd96bbe11d499430de2433431366f6f
3	4	\\x908edd0684726e7703789f2540208c34480f209c31bac2be804939b8d63b499a
4	5	\\x39e5cb979492e1b2bc2c4c1af39bcaf55133543d8f74fffd9d36262de78bf943
5	6	\\x08eba6a546793411d606512b3fb6a25414fba40abd5ae07e09d020de99dd8bc8
6	7	\\x7099f1ebcb70b64bfb4827d0523f8bbe78b4012bb8cf3a4614ef90fbb290eca6
7	8	\\xc9c5fe35f2eca883355f2602499c9fa4b62bfdb396281cdc861d4b0e843acd4a
8	9	\\xacd25d6c8dd67c68a41ca62d5a36b7ed2dffeabc2dbe4cd7fa0fb246ad0fe19f
9	10	\\x6843fb8da4f6c0bdf70818673ec9bbbdaf12a448daf69a7117d674840e91332e
10	11	\\xeafa809ed734af205087906eb90039bd4a8e6938701b5c25a09c4e5f8bd82651
11	12	\\x3f58fc09d2d5febcbe36f9be19eef58e04812d2af7ce59b55d7c68e3d79dda30
12	13	\\x5707e75517f8cca87c1c207c2cfd978b8f6b078c3aea61c1ee3f448c9eedc87a
13	14	\\xeb38dfbbc1e86edf436f44b6219b144121ad7460a5081c549073350125f1bec8
14	15	\\x99ce880827b8004da2d8d0cf7d1b233b6567cbe8981410b18fc5ae8cbe623f61
15	16	\\x377a17e98634110070731b303c132bf7de0de55555f6768ed8a8b4fc53206108
16	17	\\xb13ee0b58886ac70067ef2e29fd5df0953b97717d714ddbab0d66b3bfda07669
17	18	\\xa99e567677ef211e91a87e8c0fcca46518903f4cef03609f38f3310270e54b79
18	19	\\xc0f5ae3ff709ab6fe78c1b393ad06d7123b43a2570b3755c0d1e876e39ae4365
19	20	\\x4813eb59061e6566e872f2d5d87af0640d400e25b4c4671502b408d187833008
20	21	\\xd6d9c14176e37c94cee7fe69f75995eb551ddee6e594be00a44a062fbcf9ea65
21	22	\\x96d1a649a5d11bfe3b9dbc50628b48911a5f82e2f21c01ca2a763e3275273d35
22	23	\\xf51250d1f261943657b83d88f80687f7262082672d28f97441df3c5bc7192ce6
23	24	\\xa72489a79b78229700e58bb9feb6252fd510c0f0391b990147124c9692aa2425
24	25	\\x84b2eadf8b0ac0cac52bb0a72ad14b219c68b55455671d091c1587c3526ec2ad
25	26	\\xd6117ed4e0f45017a051364f6a0c1b48cf53e7559de674aa5c457a4da4354aa0
26	27	\\x61aefb697fa596ad4b7a907a0fb1c654e66a11cdfe3c5b47015b6d762c25469f
27	28	\\xec70fabb8d83e7d765706938d2c6d823a0836017bad6e93b8d91bf93ee6c6466
28	29	\\xbe4b301758b86826f54d4cc6c9a7754ab0632dcc6d9d571aea54549a07b4a79b
29	30	\\x576d33cef5e2fb63d90b4599f8769151631828625175c9d4b6c9cbd215ad5b30
30	31	\\x59af97222bc00718070319fa3cc2743fd7fdcd04cc2ba38c5660f7e028998421
31	32	\\xaa6e97a6cdd592fa906315a81ece6a0512758796464397babad6850b57b6ed1b
32	33	\\xec3d486e82b49a1f3d949c21a045964723967fa2a2f7ccab6008763eb90b86c1
33	34	\\x16fcf9926c90bf5b01c404fd9b8f78c07ae6dafe9aa97d21cb23fc4bfdb7e0b4
34	35	\\x6a14543c75e623082c3c0894e5480f96facac4764d12a952ea9e7164b45f531c
35	36	\\xab57ad16cfd6ad8d0568906faba254aae80c956b15db4e41733e94d975ac579a
36	37	\\x574b953fe42dabe495a12f90c7d9912d7747442a845d6af7a99847fce38c52f0
37	38	\\x18499378446fe33b729914740dcff0dc6b4d80480e371eeb0342b36595bc2a6f
38	39	\\x2e1a2dc392c4cc6211d6b25dd3e0bf57697eeda385f0446d0f645755e051dce9
39	40	\\x9811e288222039d7fe08fb6fa3427cb93067b0f44b9ca34691e7c530ef92d313
40	41	\\xcecf144a11996a8db0ce3cf463c8dc63b25dce90f0c12a0767a3c5b8bba6dd37
41	42	\\xcfc8171c56d10212a48d8a988e3c0dccf9ac65a28e623e3b47561907692a5270
42	43	\\x5dfd5e35d9a4c211ca142728635eda6c96f8bba0b1c2e01e4ced0b9f4c108432
43	44	\\xf70ed8a3a7a346bd532fa0d61af2424649bca2da14c847ed8d2d43dc9766da26
44	45	\\x0a1e828f8517f4c5a87a4181fe10409d7a747f4d2f4158eb6788a057fb18470e
45	46	\\x441e127353e0269abf27224bb3af2b5db1bca6ab01a18a8b5b44b70215def542
46	47	\\xc1d1edee7f96b18238ca451aef9a85030bb56f0a86b12d5622bb2382677c871a
47	48	\\x8b3b35032922afd00f629395ed9f0bf96d622be8d45da27fd722332bdcc54ebb
48	49	\\xe9ba8a050e2df8bc5a0a02a1a4ab80b251b890bc4915a299494f5eb3679ff2e2
49	50	\\xbb051532cddd667ea0e1686d08ab1c69815463a6bb921f173d5a7f22aba84462
50	51	\\xfda0b2924609bfcd763bce95e4220f8479c57e5e93bcf025a1e3dd88cf617365
51	52	\\x0af10e06f71f388f04fa61d1250170a39d60471575f3352539aac17269bc8f10
52	53	\\xe782b3e8beb27fe6019ad9fe0daea9f47cfb22b373ddb3e08d2e8bc96e7c39a3
53	54	\\x078caeefd5cb432ba541fdff4609d0cbbc4930443705d601da7eb320173a7f90
54	55	\\xe1e38a5ebe5b25b21e432cd030155c37ab61be3d6fdb05ab68e5cfab53081821
55	56	\\x1ced6c69f45f91ca53c7f017bf9682c909457c5b0d403d2ce940bed56958810d
56	57	\\xdde6aade00265cf40a9703e801651b26c962df92c8dda5a67a8855bed1a30bcb
57	58	\\x6e6909bd30bbbfd550f2db97811eb4dba00d65e71eea6bf31beeecc2276ca872
58	59	\\x5284efc19f9fc242ffd7cc53d2288449d2019f10dcb8fc1b8827314f69ac3933
59	60	\\xb40a39908604350998788aeb40f721acdbc363687f4b097daa0925ffe432050d
60	61	\\xdaabcadb5c5df258cc9192067404d44ab0d831259650491fde0b3418f4f92400
61	62	\\x5bcfc76cfd63f87fdee810d053d3993cc3b0fa3315a2dab0d63e52c3368a2c0b
62	63	\\x070ec5a4c7c1adf8357d23691ae71e56d76a9221493048611236b5dae2f41881
63	64	\\xda637e2b2688cd1d1b9de7cc5a85a7bb7f239bfe4bd7fc64a9e581a9cb847a14
64	65	\\x4a9d9c83f707cede18d77e805a78bb39c0c8dad24a26a87bb45ba2060ddf3cbb
65	66	\\x501b7858a910ff3a0749d9004781d818e7b4f17dc20f2daff671ac5d8bbf2ef2
66	67	\\x38457a4937528c89198010376c5b40f13cd5276eeaacdb1d4b3f31b89ef50537
67	68	\\x75de324c37d869d6b5e61e05a16c27024a9e84aec5a133a774d48ae798dce1b0
68	69	\\x302855ea7685c33dc338c4d1570b7e8067a0c5ead2e9717f966bbc538ba13858
69	70	\\xb4a1fc10f9ee33a9cc5ed991c05390a341202e632939d0dd7c7a9033947c8455
70	71	\\xb1707baa49a01541032291990edb3ea23dfcef800f00ecda688666642dd5347e
71	72	\\x229fc448ea6d338dfaf100a42e1b4be13416f3280eb78b35d5d6f15801c88c7c
72	73	\\xb8cd4547fb6bc1645537c004db17c352243cb138ddb32b7895d02f7d72e28ca8
73	74	\\x5c76a842dd5df2216ac98ff0f6ff9691e195a49e58284ca46e611ba2fe4972f3
74	75	\\xf198fa58c60f7c5f8846c6d7f6e7060c148b49da6d49df2dbd2ed1e9539bbb29
75	76	\\x0d0c44217b1b2b0984c2020c5269bb25d223213bdbba548984fad63ca62a4156
76	77	\\x72fe0d8121da5506bb6142393e413dee67f2939da530c1b686a8a77ad530cd3f
77	78	\\x53d4d7a4b17308876c154a1ab70a468ec5a54e30fe405b9dabdff7c801d19f12
78	79	\\xcb8ff9208d548e31ad5c6b2751e53c1b4392da4e550237e1b3643acbacc50ae8
79	80	\\x356f2aff03dc35c95c3c3526f6e63b9328625b1a1cd92e5916e9d6880b73a118
80	81	\\xe4822fb4495ea98833fd3f280915c0d610ce349f3bc29e71eb4056c992792a7a
81	82	\\xf47a28e01021e1021de10f5c2f56cd6a0572f79053d50fd94c1f0a47428deb32
82	83	\\xa1e010454db7d386834bc1967c5ee9a8e0ec95822dfb3d7f49be6992cacea531
83	84	\\x821ee6a9628279ef802a836d1de966eb521001650f64f9454972f039e34de698
84	85	\\xc4e88598f87a7b0d68d04448793d73db6ed83f587c25b3a88b99aa8cb42fb799
85	86	\\xf4727aad073e0966597b3c49d7dbf458ff9d437fd0b42a210ef9656439e83ca8
86	87	\\xd1b6c270b92a57c4f00dbc2e4262422b71f9f255518544d0a07a6a546760e83d
87	88	\\x0b38cdc15add997d0f5c368bcea5abdc7b9281377236bb8061cb220f0354b02e
88	89	\\xad44afbfbbd1b7050b47ca785c4521951df70644221dc0b11e03b6308632aed9
89	90	\\xe14371fae89c185d072529f29315159a44194a6dda4e5f2052eb3a83069f68ad
90	91	\\x3a8ce539be0cf990b63f8a9edc17ff9fe561105d5721090b460e17c04e574a34
91	92	\\x2560b7317bc4e38258099b014771971f627ff640a6c497f6ad701b30a10cf62a
92	93	\\x9b7515095d9fe56236df4c03f30f85b031714618266352be3d7b49228408a6ea
93	94	\\xc944c12bfcca5a4660bcf631b84aff6b88ad191d51ea1440a2e614aa6f411ca6
94	95	\\x85efc265411210fbdb6249c722e5a5b178a13f0af14add08dfab0e4370c3e6b8
95	96	\\x5241b9ee00d6c8312d8705fe455d10f6d81b36c6a3364ff5ff8af65a6d588ab7
96	97	\\x59469d3319cf04238ec1d5844f4da82d89a8c8efea455fe15583b6028b9014ab
97	98	\\xc1e196f0a7500d95a843607cad44ffbebbf33f63f796287841e1e131d4b1fadf
98	99	\\xe7a6b0f8430ed7dcd0f0cee41de804af750d5baecf962722c4992030dde5b614
99	100	\\x4c37030261c8b0167b27c55d117def32b2976eca5bb39a320358f8269f67e37d
100	101	\\x7626c26ffe36f0d3efaf72c1251df8289052b9825bec4763e77930d070f5e8c2
101	102	\\x96ba8675be64bbe29a834bc92fa28d568d539b11db6fa0e7da919356cc2660b5
102	103	\\xae578e5b161de90c1e3e029e72f1829e451e995182ec2af2b9b29f44e0970623
103	104	\\x95963fb57736cc932b40b7d02cc590734fa6698116b883a9afbea9c7e25140c4
104	105	\\x3cbb893a67deb265dba29a6793846e30ff171b342e34ad2b2411715df2c9b62f
105	106	\\x00987415f949065a52d7ee94a06816b286464e757ecbe14c0962896efe135e79
106	107	\\xc115fd9587d828f55704c79694dab17704190c9a953985e881d928336bdeab02
107	108	\\xb997fc8c4ecd7f646fb07ddab50b76b5570165b6e2f6b55fc25df67a22cfc00b
108	109	\\x8bf4f7aec9ed560ea6efa61a51f642c96b4d71e374eb48c46113e694e9014281
109	110	\\x11b949c0bf24c4cc15d772e54412493bf1733365ec3a7b9dc10ab431c2ed6432
110	111	\\x47b788ec3e0ee0a70b7e19231a21e9d41af57cfdcf1b8c5dfceca3b34b0aff5d
111	112	\\x6e4e9b4471788f7329d2dabd591e25bc903e83b9ab11a04b6aa08332ee569e23
112	113	\\x808f666eb0ddb0a09fceaf0a744e5202c6f636a629c1235fa8e041cb61481ab6
113	114	\\xf8c43b2d2d37c37ec8e612cd7859beb2cedebcc363685ebc64b3a43b74517225
114	115	\\x8c6dd90244f89714af5c5c5827d7d9dfc2b6fcebd1b34126a4692b93bf4d85f2
115	116	\\xb1acc4e795c1a9617c1d262372d22818308f5b5b3ddd21604276ca8922677f19
116	117	\\x5e5e3860d4ab0917cdc18f1055ed31697c471e4165468cf666fede1011d99cb2
117	118	\\x25d7096e9eae168dfad45df7d0e2dc49fb37e199e4c09d354d2c4a012e809c3d
118	119	\\x2d6ee77f1497a5701396e5f35374cf7a9d7e229c7e222b5b3351b9d83cceb448
119	120	\\x28ecd8d1edb9c4a0a68094ee5ec9c633c7fee7ed887a623dcbafa5ef0410583b
120	121	\\x63b781f0f01628788b9755bdd90d80fb75b63fbad9b4f92c8a1a9538d1e21e7d
121	122	\\x32dcc98cabfb3c21d950269735e3c370b9aac3ca67dfc7dc9c4c04e810bad722
122	123	\\xbf52a9a496023c2b4b8d019f2d5ec714207bf2b21933b5cd65176f9e2ea13c8a
123	124	\\xc0af4299e0c439b0f444c8a7ef043fe62a7c54835d9935fbe9ee7a9101db1f8d
124	125	\\x874a3e072bf96dc7f4c4b946b9ea347c8577e562eed54db9e2ea00f56a6592bf
125	126	\\x64489dd5359a962978f6960ab6809655f0d213ab53b648cd4330535dbc93fadc
126	127	\\xd8328c622539753a2cd93d571cad7a72d553b64966726994609871973dd50acd
127	128	\\xf6bf31f7e75db145de54b02110012a5d11b91eecf124176fd324ec86a42e7bfe
128	129	\\x1997d1d0e12b69bca9a025966adfad806a2e10cdc6d47d490a011e98ff87b4eb
129	130	\\xbe47b9597c8d6e91bdeafb6715a8fedda5ef087e766d0f03d74771465ea6e91f
130	131	\\x96061006fbe8890bc1988a76e37477414d3138a2ac849dce207dfdc03d5ff3cc
131	132	\\xd7e23dd802155e40246622ab8c0304fdbae5152b59eb1948a48946b6a4f78287
132	133	\\xd02cb316d56d8a674e67345d60921608202498337cadec9472644a93352641ff
133	134	\\x1845ac5f0b46ad9981395a92966fc632b00b76693fdd44da8d0540c655513065
134	135	\\x55db4bf11650e5428f36db73911f344a03baf4c86216aafb9dc00d562c3831b5
135	136	\\x86a5f2b8f163f52fc52eabd5471c48fda294744fee34f81debcd2f2659e4ced4
136	137	\\x86a657d2904fa8671260046b896f9924dcef198fcb3e42aea93dab325fdfdc00
137	138	\\xbc236310ab321ffc36a14d2358173b45cc6afbb4be5f221d8f24e43b87909711
138	139	\\x2d200e91b2df6131054ac758368fad9c259bf721a1552da06b429f54ad320843
139	140	\\x0d13d5a3ce915356dd9edb690aec0fb33ccb2e3e70dac428d23298ae2364ad72
140	141	\\x0bccfa91527d04740d0c140f1f560c85eea74b45a6a0c0a93b0a20d1d692c3aa
141	142	\\x7c8728ae662ab94d2221fe9592dadd7a9d351d6b4814c492e443f8b46bc02c2a
142	143	\\x8e8b01947d38676f3267350d745ca287cbdcdd8cbd052d9dd1d39243325c3bad
143	144	\\x5e1cfb46298e733cd651f1e81041e3e50df6d8d1ec1ce1f4ee26de4185d7c23d
144	145	\\x3b17557e3ad362317c2a7584f83bec1c74ada51d6cd6774f40f0eec8fa345593
145	146	\\x4ca7b3424371f4a502c9c5c92e627da2c605ea18ffe5c62cd93d48acdeaeeff7
146	147	\\xf9ac573e7884b5c823be995a888b63dcde9d647bbd23473969a2635ff59bcfe7
147	148	\\x253c1d984352d0bc29284a7029ac843616a5b34a39549a34bbcca381444d4e9c
148	149	\\xa5dad0c6e2a54a73bc9cc1fb82e3b6f53c1059e29f811d9310d79eda7766f58e
149	150	\\xffaa72a8537dd8a7f1d880dd9955a37037800527a972df8b951c9fe84a357a8a
150	151	\\x54d364dd7bf1761a8e1d827d752c4684526f7d55fb40886bb5d290f917cd0968
151	152	\\x94f0a05323a7872ef831a09bc0a7bbb87a101382d475b0a78e7a0e8f4caab41b
152	153	\\xada0f2bd813d8dd0c6e5a607878f6d662b741d5413162972ceb3bef94b42ae84
153	154	\\x877fbe03a980845039c4cd5530eaf8d91af13b9a837393a7066d67ce3515bbb8
154	155	\\x60e1bfd515910f06ab9f1bc691b7b5aea0ce43fea7bd71d73510667b31fca1a0
155	156	\\x99d33217582e5be8258c7a4f5582ef76ee888aa0ce16ad93860512eb56be5069
156	157	\\x66cbd2e3ba91936aa59d31a92af06a9f9dfc0d283317353df955b9d1270f16c7
157	158	\\x81b974130f2b9ec43164425455ba2385ef6046d3f791d965d7377590e2f99f9b
158	159	\\xcdfc605648a0016bf6770dc0199c0732f06dbecf31b74006fbb724af0a68dfcf
159	160	\\x21b546220b8c46fd58e0f1e6ccc4c5b162b6c6c6e0578df67800af631e86dcf2
160	161	\\x850c4ba52ebd46d7a14bc430712a1b95a473086bbf549181f4a500db03cb1923
161	162	\\xc2c5a2c4a1b981c52a458e912360f0c22588fd3ab064ac1950e5c0de2ef2219c
162	163	\\x2de6ba121406787f9bb1eea9e35f70f41d8803c92a9f47cd83ecb9d5100474d5
163	164	\\x68a413dd04ef24bc3289a26a8ee6746f01059626fa80139f1997e0d3ed33097a
164	165	\\x7b4586b5002dde84a85e07f50c1168605840e3effb02d8d59cad3a36e2cc31d5
165	166	\\xfbddfd67dfbbf9020b494ddb4f55ce19d15737b88a97db0349bafcf0957c503d
166	167	\\x33a85296f943ce260efae5b4f043398f3d3d5a3fd5daac38b0976d015bd0a6c6
167	168	\\x470ef55dd0305f7cb4026522220b1803f75817ebdbc34d36416dc527f66e59c3
168	169	\\x353adc83587cde8a11db6aa876263bdab8c4f98eca5ba82985c9ae7089721e6c
169	170	\\xca327f991c56edb28bb67957764302e79a60627e89b2e41821e64eed72df6a3e
170	171	\\xd3809bdc7ca8ac4b4dfbe71ba61b9ea964875e14bd2956d636ed6b35ea8cfdce
171	172	\\xe0e6c62e68165a710649e9351df825473ff316f244b05016c094efc3f4e4b808
172	173	\\x4e13b25ccc871d7808065f967baff5d7cbd6f7d06e139ca253273fd05b1ede1b
173	174	\\x5529aaf2dc3bd08bf15c1f67f6a019da8c14df70ba3730ddffcc546c36600af4
174	175	\\x6096700689cc3c3dbeb1d0b2721c8d8fae6bdbacdee0034706d91a6757117a23
175	176	\\xdcc6ec23755ca59a5f67b6ee6512e21ef873654b4787d61550e4e7a6d78616d6
176	177	\\xc2540db1e8da706e5e5ebb16ae705551b9b713ebe3b728ae7ca45567c14b4614
177	178	\\xba74e000581fb7a162a2f0ceb873fa9bef4c77b80318abd292beeed5835722a2
178	179	\\x3a0017308a7b3c2beb3b572e0bf87831cb242dea05c3d630f4b48b3584fe94c9
179	180	\\x682ad497bf751106be772a785471f47d63802f1109fdafe3f207485f757ba106
180	181	\\xc07992d5071804442849509e6d54d6e362dfe11b919ce47874b21ad32a737313
181	182	\\xfa416e766b121396e5d8e096e5c01c744b9b07c2366d5b3c6eacc87064f4c139
182	183	\\x276beab724f305f51cb3c4a269a4019c457bd9cc1c06dbee4330f7b706d384f7
183	184	\\x07b0cddab6b5c421864fa3a6eadb8116ae3cfa8c1c47244a9980e495a8cda581
184	185	\\xce59d87d8650626707350296bee77171cd288c0336bc15f76d9f30a619bf1c9c
185	186	\\x4d2ebaba233aec46050635bddabb30fd1bfe30fbcb95026e6ff51ad1ead40947
186	187	\\x264020a80a8f1ecf6679a0b3dd30d0964b47ef693a2afaadee3170a5fc72b4dd
187	188	\\xa62438d3aae1e9921fc7e2ec2550d7f570fef8129f0ea8406dc91f4a8828ae29
188	189	\\x75470267279afb2f84a9dc2534ac2ae941b69d9d2e3ea6ea463950a2602f0309
189	190	\\x66181b0dcef36eadd0578471faa6e5c94e8a806949b093bb24f20260ef5b388f
190	191	\\xc58238644e4bd5927aa1a67ae51e48be3f9d726374cf0a5bdfa8c6c3d44da3dc
191	192	\\xe66c5a0b5beb351180518cb0d61250e0fab5a1e845cf4d9c507e07c4ea8dad31
192	193	\\x2e6631c73fb44020a35deb2a0ea63aae7023f50079d4598708868e8435de8ffd
193	194	\\x91f5f1ca6aefed78ffdf41d047174b0cb6bc8ab94594fe41c7c14f1144905931
194	195	\\x35fa441c9d7b5e8a8ce7d0374b46a38dafd12956fe147c5494aa8f39bdf17c12
195	196	\\xf44d32ddfc6760294cfe2cb2efbb70bde7900c3ef227bb91cdbbe4484dbd282d
196	197	\\xcfed7259fdfc3916c80956af323a752206a443d0caa38bea342a30c04ec72d8a
197	198	\\x3546dc3999e5d283b5b8bbb1b39f5a0bf050f301cbe845d16215f10f5382f7b3
198	199	\\x347a153edcbb74016149457a24cfc04ca0e22c580d9acdff78376d99c3877312
199	200	\\x2586e0874370baeabc5b70477efa36e668f764a5ba2af4736560385b920a4a29
200	201	\\x2caf760a4270bc1cd90137f49cff29cab41452a7ad9815a6cafdf5304a349252
201	202	\\xbf381e7eeda5cf8fa20dd600d79b95e095feb0dc9d7e8eea9005dcba0b6c218d
202	203	\\x4332c2eb91673b4313ea8c0bc2a8a865f296b6d3431661fe824220bbc6d11207
203	204	\\xd9eb50cffa065c9c6764f04a49871042a9066a8a0163094fea68e0e2128c303f
204	205	\\xe72a3d968451c47d43d6417a66604f084fa1f3a1b7c8db41bc9f89f3bb8c0158
205	206	\\xa19fedb3be8f5543abca3f5dcd6e4e74eedd464a8c546fd1c18e72e50fca26dc
220	221	\\x3e3c6f9f42fea2d61522435f8984c4f432a952665f1cd179dbd2d2319c123313
221	222	\\xa10a7cf027b9ed33f6b4cc5b45f97bb861ffeacb953a7535a1e569cb6182989d
222	223	\\x708fb67224a419fd095167a179023477a4a488ab815c013f9b6bf7f565fd8d9b
223	224	\\xb1809681897eb1626356e0d7bf74361c21a9ce16c682b6de220cdce9bda6a28d
224	225	\\xddfe6a50d6b985ee99d678e1aff8db36a0dbf370a44b56afd2e4d6d0b5b8e6c8
225	226	\\xcfa15c4fa7bccaaf53ef523a2cbb1671af3f6db92b66fc45706bd46af75bebfa
226	227	\\xdd0e0d53253d0b7dfeffe8d99827ef4452c5dcdde4d54e2578179c3acbeccea2
227	228	\\x57e4a91cf76ba1b3b1e68e7c6b596a762eab9dbe5813e0dde6bff7f7ff338a69
228	229	\\x82448abf96a4d68e24dcf7e93d8019f79ce1a716f299b8ceb4d5b6efd651ad2f
229	230	\\xc6ff2ac5e00a799fe56c1f852c45c3affbd3f414587cdff50fca5d7805a96658
206	207	\\xa5f764697b5e6f1a455a578376e76c5bb44e6ae68c356d985d8d2688c4ce8340
207	208	\\x067872f12c7feca0f8bdebe248b88d21112238e3fba8f4ebce9a7b3ee58507a1
208	209	\\xc2942ad682a787f9439002609469d2f3c79fce946f7becc7457d7e6d8e14d9d9
209	210	\\xb1eec2f2806451e67faeae431ce274d562b162009bc15162067dfb8c2faa7f5e
210	211	\\x11a4d6d25866124e287e734d929812a66d277861096ca496798f1c7c3ee7026b
211	212	\\x0bc7608298d7c6e0d535a2a3db61811fbf6a5abd2058fa0f295a08f4c07b46b7
212	213	\\x120b0644a3c0685a71ca9e0575fb294dacceb64ecf764b488d1e25e2f8787eef
213	214	\\xb9bd98eb5f8f5d3507f6b2c76e995b428353aa9e775580f388045cd9dec5d876
214	215	\\xb3ed4a012174c7dc6af53453eecdab33d96f9e2ff9f7abdcbc844caf334b9337
215	216	\\x435df44a602bdf2757e6853d230dddff75ed1e20a8a828fd4c2f8f1d4e4572b8
216	217	\\xa43d2f41eb6d5debbb6bfdccd2eea6757299c4429091c9ffb9693a8284ec716f
217	218	\\xded0b316661376fe881c9bb5871527e5b5af53a0e74d0d4d282e4f6c8f06fa92
218	219	\\x05a38c5f431a33c3195be8df69de2f34d87ae4e3382c086b0a02bfcdedb11684
219	220	\\x02f0921994bdf34fcfee7cf9a3cda8b1693c8820c98256d9d8a23fbfb2be5c5a
230	231	\\x3d85c53acf1f775f4b94fddc461ef3f4e41b9c37deac33c392d3e2243ed4dad1
231	232	\\x7ee4dcacf2ab38a7f72271f176a7c3226370932f38f4edae01aab93bd453af11
232	233	\\xc5514cfb5d0d4c3d94f62499c6539afd5b8f130c291cbf101ea15027fd64cb20
233	234	\\xcda29cb0f093b1b72d83e003d53ea0ffc6e9bb36ff6461b9e44fbab4e4ef5b29
234	235	\\x7296dcd7b8c8b0c924f7c5f8fcf5c6e2cf2d52c4b9b6f20aefe8f40280a6d695
235	236	\\x96c4810c88c4df0a51cf1f58b01e4c0ca2b7d1ae8b0ee550806002f6afb09687
236	237	\\x420b089880e2042e183622a12ad06cc4d60fea7a633f27f7e7b96ba57c58b732
237	238	\\x98f88bc4a6f299c58b9c335f65274a6694d1664e9202be3897c35b45b54a59b3
238	239	\\xdeb0ed41cce6e4ec8f0a14c3f8571ca75d10d75df9be131b405967484d16a80c
239	240	\\x155f66cdbabf73988a060eeaf9f941fd47a6b5e0f307b0526e47a55aaa83f61f
240	241	\\xd9b55a343b56be8b2347670e299ec56b7257cc8f6cba388ada996eba70fe127e
241	242	\\x149bf2d1f9c5ae400834b1afdc26d8bacdf56a5b368284a4ff10a2cd9e2044cb
242	243	\\xaf8919de33bce29c62f72ba6888b2f5a8ade2ee7c2159dd46817f1ab26d56177
243	244	\\xdaf4772f3c66da5400b4337341769c27d3e1f972b51b5dfce0995199df577c92
244	245	\\x75fa2f307788533c182373f43b539bf64a1ba432c686be4305609a943f3a9295
245	246	\\x40c910e32eb109f0506a396fa6398aa4a70fa8b59d44b45997cefc74585149af
246	247	\\xdf9cff6878a11f5973bca0ab6a43acf0da6e1bc51e4fde24054df13bc6102191
247	248	\\x975054db42bf26c643455b092569159037718aeb214b0cf92a7db1632ddfdf9f
248	249	\\x2a20c52fddf3b6d8486535aab7bbcf20ac7f59a827bb1fb55e64535d256d3718
249	250	\\x7c6a400d068dc268398df698c36349c0c9610de7257d8ad17336bf254bee40bb
250	251	\\x793122854c1435b6372e6b0a71eaa7ab68af0bcee21996f3c686bebe7d0061fb
251	252	\\x49620673440b8a8f06890b46ba62179523ad428b895f04f6b3484dfe8537c4f9
252	253	\\x870a19b8a3cabe059743b5a9a562877d3b466f4a164176038b312b16844bbf21
253	254	\\xcc57d10e164aff4c896c0e557f3c552144684bc19267390632b910b98d67ac22
254	255	\\xf945d991795db4f704af3afe01d67e7f01f1d2fe268e66879bf55c5c31868b0d
255	256	\\x3224fdc413c6a4386bdddc74f0b7f96d72da8bd231880c2517577b6793bec81b
256	257	\\x31cbb400fbd3dd12010619e13ccb72e7ea71fcb828b0f736bd521dac2bbcf7b6
257	258	\\xfc0cc362ef73d79f0d49225d1558fd89024269f781f6d86eca855ba149755783
258	259	\\xf11cffb9a114acd527ebf23df7a1fcb4ee43c9de3615f3f5fd8d61009f460221
259	260	\\xbd70e76cc764c7e1443030bf214fe9fd9b54518f6bd6beffdede4623be0e99a4
260	261	\\x69aa9cf2e15307eb6389fcc1d6370e44db89d5066ab1d219c53c167b5db46905
261	262	\\xa97f8d58b88a6e9fde067b10705278597993580e956749b6ceaa1a46547448e2
262	263	\\x33c401c7ac614500ab10049c95d7055b2503e17a3e75886f821fcaea4fcf2de4
263	264	\\x0dfeca0eb7d8541e02a761a0ac3320547e4870afd8e2ef92ee5aebc6db84be95
264	265	\\x50c1e35510b5364661900fde0e77c9666ebd5fbc5d0aa8ba41cc6bbee2a74441
265	266	\\xfcdd4f84a2389bb9f690225c183ec7bdc366bf5883ddb047cfc47f2b49923b41
266	267	\\x2e04684a54e0e58a751ef5fd1591e482685ea49fb5821557057d997949514c53
267	268	\\x1c27122a39cd72f55f449488045a37f4aa6934cb049bd7698bea88bd2d742a2d
268	269	\\x617815d01ee1d8980148a0267e655fe60c2ee20e442d45824e22f69df42502bd
269	270	\\xb7726de444e849f52a9efb8ed530c5365ad9e3c1746242b2fc55c963562bfa62
270	271	\\xf35eb9cf5d46c6157d0fe7d364390012818de1874d82ee51de8aa78b407bc38f
271	272	\\xf880b6f4ec25b5a43e12b458513c7bb2e9985446524d057ca4797161fdb54055
272	273	\\x999f2ddac356c14da3d29c23ddcab1738ba1bc46af327de7a4b811423f7eb571
273	274	\\x3071dca66101649ea8a8ba6eb58d433347cbcbb3b8940a3ffe3bb9d4b7844010
274	275	\\xf004180dfcb7073197badfdfb917a9abb7ed5d39d1e56fff1f18f6face443f2c
275	276	\\x7a74a9706cec8295489b1dbe659c6aa93469552fdd72bc10215dc2b7fb19540a
276	277	\\xd536054d92d7f5f1faee32fe6efdfb3bc911dbc5ac161c9212d9a286dff72c0d
277	278	\\xbd95154fa17f9c5525e5ccdcb1ef4309a72d1ba5286c3f50ae9d82797e1786f3
278	279	\\xb9e31780725424fadb936f33a5081913a266519e8eda25f6874008d99c4162fc
279	280	\\xdd06ff651ab8bfc3fb4b1d57e5598b9f337fc362118b97aa7cabc7ae59ac46c4
280	281	\\x91f110d9ca53a08da3b3912ec5cd66481250d1f676fe7b679979089064b44885
281	282	\\xc24b76b398ae0386e488e4d0cb6088fc6821790923692dbf63ceb8aaf6c276b4
282	283	\\xe19f89951d2f5aae4f0034deb0ef68744c3d9c53405066768073d4c1d50697fb
283	284	\\xd266ad4e4a1c11949ae1dbb7a6d84dbeee3ca37b140c3e092c7de9ae1e56aa90
284	285	\\x26b41d68da201150fa1c2c3ca6ddeef6da078d6c8532de8c9c3875500350f7ab
285	286	\\xbe4ab79ae79e74749e97f1ca147400658619486cdfb7fbfbe251587ccda20e9e
286	287	\\x14bdb651450a8abd5eb1c671e1acb8f98fcfb6b39a842a53fca816f503f9622c
287	288	\\xc7f23dc8543861b110eae8d642f8f5c66435f03ee6b191b7cb055ab665663046
288	289	\\xbbeb1f9f8ecfd405277a4179d14541e25a24425c9e1b2dd4cbe1b6a27bb8b891
289	290	\\xb7c32c7302e6671387a9e4fb24c6769f47f472e870a2e899e424fc11e157e904
290	291	\\x4df6f372ec46f315e3d5dae64e963bc11c7d00098053fd60bba1f7d814a70166
291	292	\\x1ac47c51b023ff6d13f72e73f61332f9f53ecb7615be582c762c1ced5a41dbe2
292	293	\\x9fea09188e1667af51384523923191f4ec99095d63991e3787c3c880f7c8109d
293	294	\\x3d94b8e366a26888499a43b5ed3ea7c043fac59e483f21ee31d0310b8fd46c73
294	295	\\x2657fa024a311580f7725abc1c8e4da263f1f4f0db0ca96afc9e11098f814edd
295	296	\\x1a8f828a8bc8daaaaede61cf224b9967dff2654afab21ed5307b6535e9b44618
296	297	\\x458f83dd8f363fbc917ea033cd4914e9863e3e849e907c6e01c9c4478b36982e
297	298	\\xe878edb7c5c133e59d6435a21fc753832e6b9e014e85640213bb33657943476a
298	299	\\xfbe5560195a6de258ef737bbcce9d0cb65c75e2fef7b2fdd5fa002f3af07e917
299	300	\\x5f6cbc5ad575eff4071a23bda53672e15514d9c7aecabfffa6b268d5c23400c8
300	301	\\x50f46b8ecfda9ce0f860dab049f8e3a6db20478358d9af56fbdc09d23e5a48ce
301	302	\\x5ccfb533fbae1d3ddb885689ec64c3967a7c66742ca7a2582fc3cb2ad57910ce
302	303	\\x22ee84096f9489d46c89201fdcc76045d376a41a3e181bb88b04ddbfb2b47ef9
303	304	\\x2b5df2eadb6c4ee16804e16b497eeb5583ca10b81f74563bba6522a91c46f455
304	305	\\xe6d750300aac02d78eadbf85244863397ffa22efa95698915dea51fe875411e4
305	306	\\x57bd36e972f0438cc9522c1790a38288bd1dcaaf8e0ebef2233f9aab6843d905
306	307	\\x03d737143136f41b6600df78c2cdffae4906f798e15bbbbb126f8e5f95cd7556
307	308	\\x08f5a246cd31f833a81fefc2fa4c0611f73dc94b508fb67ed91ff7415120b4e2
308	309	\\x2102c8bac8f1aba91191f856df4d7cd8324a33d1582c6c71219ab66b6fe856a9
309	310	\\x8a91347628dc2101f752ddc4c35619b6535f79ae9548be9b35dbac6973e82e73
310	311	\\x1433528139b938f9a93dccf95db5f2eea74fef220e565c4789696d343fbb2623
311	312	\\x434986e02bf4a6016791bcf7ad181efee6137bc47bc00c944bf65918929579bc
312	313	\\x6c9601472b06bbd3e243b4bc7e6afae023880fd31d9624f767e02924ce4b1288
313	314	\\x0f1d5bce926a9c3efb1fe666c247f37d9b60862dfed25ed9a2e5497ff2d27823
314	315	\\x39c5f6101e33d8b021123d819fe7c49ce07702a97f39b37223428abd372e1dfd
315	316	\\x8a0462d7f8fdcaa58f501721c026fb8cf0bb508061d811d6254934e720ed725e
316	317	\\x10aee23f1fb39f52c7c6ed17f7b07f2e1939fb1455f5d8234612d2c6331ede1c
317	318	\\x67243faeed34e9793ba7cc71495bececa40b29ae345c8ea91479128f85046935
318	319	\\x55a56887b6296bbb76cf5f693442d47052a668ac194fa3216ecff9c5320e0af0
319	320	\\xf53344f4a95559f6f213067f6a5ef958fc1db3ab218452e13685ab78aefcd6a7
320	321	\\x902ecae09bcf17f162079ee60643558bd86e4c97351501f5efe2546c7765c000
321	322	\\xe9c83c1ff0c4994cce68ddb9d4831a897330ccb3d0d558d5b9cdee7faecab904
322	323	\\x721b1cd1e0949956b92dfaefd21b71718d1c459ebae76aabf59e72e597ce3197
323	324	\\x81bcb10b6d20d4eae190c915906650ba8597e890169fc2bd5a658380957be038
324	325	\\x1c4142848a2bc0a97320a92f322acb3c26f16c5d3dab196253a27f90ad935b6e
325	326	\\xd6bba5aeba7eedc5ccf17d70dbaf3e5af82bf0c49c4a1c9d4c23b3b859490b60
326	327	\\xccdb36e8a3272b882e53e7102a82a416af60f64a5874b74f7e448b8d37c3c545
327	328	\\x0a629252b1262ef46727212a38d29b9ad9507801d56d4adf457c67943933d5b4
328	329	\\xee0763388148a64f58dc30800dc6082e2e623e3fec2f44a23a4adfd615a602af
329	330	\\x1444be9dda2391de3edbc21b135a77c1723652cef9a0f87cbb9bf5153d5b37a8
330	331	\\xe284e92f63145273342ece8acec9c5116166e824a25f9a2978707d69ad9a93f5
331	332	\\xe1118a286d50cffeaf8ce11001c5fb342709f956a2c2ebab2aaa5500bd1e85a0
332	333	\\xc935aa2a1866c327c48d93e0e13c045dbdd636b0b63b30c69dd827c207d66e2f
333	334	\\xe41610a23a82d3a52016eeeb7e9c9acf1876a99d904fc2c771f837c530311714
334	335	\\xb0451e0534e35d0bf3447755c384571764b98a0b4d14f750c0dbc09cce837964
335	336	\\x77ac366cf40687548d6b40a7971b79be69588bcdca0e48e9f56e3d61abbdac58
336	337	\\x71e4909711fe4846f8698e6f6fcfd2f6c7d3afdeeb6191b3d6ddeb1488504161
337	338	\\xdd59cc776b08be5077f5e4d5afc1ecd65991f89ce0d9d124ea9fef0046062a9e
338	339	\\x3538d31d2c574df71fa0f403ef59240088648e83ed0ca858764b2c76df978413
339	340	\\x643272fd5ff938ebc907541074a1a408b7c9283ef458b226b431e0cd3ade7368
340	341	\\x1458fe9cf9076133d3568464fd6a2c371115a778d631c410fc3e6b8f3d84b980
341	342	\\x2824ca775b8f39fb3304d1abb39a2b5401194560e5fc7339ab1ee6acb32702bb
342	343	\\xc8657fdf5b348f590dabeacbde8304c5f310c693602f9760d64a08adcda05a53
343	344	\\xb1cb52b63594dfec6686a91bc2ebf1c744536f05c8372d61b61f67c7cda26b49
344	345	\\xfa3d5a6477c5a4a1a8e798cfdc978decb6d83b32eece21f23f9b6b502753b581
345	346	\\x1d7bbe61b52c73eb90aca689872ed1d7abd7330a9d35f5a09dc5befd1a00ca56
346	347	\\xc98e385594dbb4569bbd3954d1da0eb2877930b508f7fc5962f4752c4ee92a27
347	348	\\xa139e67e8928d6872f5495799f4517047502db4fc2ba8d5ace413216b4b5d1be
348	349	\\x6c85b6f0e13b496152e5950fb014e8875d0ae65477746a56b0c5fcd37d2c8a33
349	350	\\x1dd396cb62eb4e808f70d7988a6d5de729b84088c000bdf1087fe924d993a22a
350	351	\\x94910424abc08df73f81fa79768f56f2a7edb1881d79bdb4bb643c987c23b7a4
\.


COPY public.lineage (id, version, identity, timeline, halt, is_loss_proven, restored_at) FROM stdin;
database	2	\N	\N	\N	f	\N
\.


COPY public.nodes (id, hash) FROM stdin;
64	\\x2d667a23adcfb6b669b1d877e8f8ecf438a7c1a84ed3f3a856f8a45e208051f5
192	\\x15214eb14c45c28d6f72c82d33d80d636d5e683a87b073c94035dd2effc2d404
128	\\x4a3e135d7ea5a3d922880c61a847b93d78f886e539a252aca225a0aa31bdc642
320	\\xd20d8f52c96f24c2febecbb55c340743736f4646fc05e31516ba6ab4e2f68e42
448	\\x6ac070670eaacf4fd1ed0a39f25794062ebed7397e0cb94e4a8c669b94256daf
384	\\x2966f45ee4785b97eba7a568777e2f5334f371130cefdbf21d4e704cb731384a
256	\\xacb1664e6ebea055f605a8b754b7537842e6373b4f92e2698e5e1922d5e3551f
576	\\x8956bad2f46009fb28eb417e9781d89de04e9986cb1ed6e482b161622d340589
\.


COPY public.oidc_subjects (id, version, issuer, principal, groups_as_of) FROM stdin;
\.


COPY public.old_releases (id, version, shut_out_at) FROM stdin;
\.


COPY public.pauses (id, version, reason, agents, tools, created_by, created_at, lifted_by, lifted_at) FROM stdin;
pause_0663f512337baa9c48812b8839225daf	1	"It loops"	["runaway"]	\N	admin	2026-12-31 21:54:43.765162+00	\N	\N
\.


COPY public.policies (id, published_by, published_at, source) FROM stdin;
1	admin	2026-12-31 21:54:42.701122+00	"default: ask"
2	admin	2026-12-31 21:54:42.849419+00	"\\ndefault: ask\\nobserve: [trial]\\nfacts:\\n  ticket: {from: [get_ticket], match: {result.id: args.ticket}}\\nrules:\\n  - {name: tickets, tools: [get_ticket], effect: allow}\\n  - name: goodwill\\n    tools: [goodwill]\\n    when: facts.ticket != null\\n    effect: allow\\n    limit: {sum: args.amount, by: facts.ticket.result.id, max: facts.ticket.result.worth, per: 90d}\\n  - name: closures\\n    tools: [close_account]\\n    effect: ask\\n    stages: [{approvers: [requester]}, {approvers: [\\"user:{facts.ticket.result.owner}\\"]}]\\n  - {name: look-ups, tools: [get_order], effect: allow}\\n  - {name: no-drops, tools: [drop_table], effect: deny, reason: Ask the data team.}\\n  - {name: credits, tools: [credit], effect: allow, limit: {sum: args.amount, max: 100, per: 24h}}\\n  - {name: large-wires, tools: [wire], when: args.amount > 1000, effect: ask, approvers: [user:cy]}\\n  - {name: wires, tools: [wire], effect: ask, approvers: [group:finance], quorum: 2}\\n  - {name: emails, tools: [send_email], effect: ask, remember: 8h}\\n  - name: deploys\\n    tools: [deploy]\\n    effect: ask\\n    approvers: [user:ana]\\n    escalate: {after: 50ms, to: [user:cy]}\\n  - {name: refunds, tools: [issue_refund], effect: ask}\\ntools:\\n  close_account:\\n    title: \\"Close the account of ticket {args.ticket}\\"\\n    show: {Worth: facts.ticket.result.worth}\\n  get_order: {result_budget: 200}\\n  charge_card: {redact: [card.number]}\\n"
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
admin	1	admin	["admin"]	[]	\N	\N	\N	f	2026-12-31 21:54:41.725329+00	\N	\N	\N
ana.b	1	Ana.B	["approver"]	["finance"]	\N	\N	\N	f	2026-12-31 21:54:42.747275+00	\N	\N	\N
trial	1	trial	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:43.105519+00	\N	\N	\N
dee	2	dee	["approver"]	["finance"]	\N	\N	\N	t	2026-12-31 21:54:42.793833+00	\N	\N	\N
desk	1	desk	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:43.621198+00	\N	\N	\N
site	1	site	["frontend"]	[]	\N	\N	\N	f	2026-12-31 21:54:43.632233+00	\N	\N	\N
fay	1	fay	["approver"]	[]	\N	\N	\N	f	2026-12-31 21:54:43.6563+00	["desk"]	\N	\N
runaway	1	runaway	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:43.750854+00	\N	\N	\N
agent_framework	1	agent_framework	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:43.769675+00	\N	\N	\N
agno	1	agno	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:43.886939+00	\N	\N	\N
ai_sdk	1	ai_sdk	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:44.023516+00	\N	\N	\N
autogen	1	autogen	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:44.290534+00	\N	\N	\N
crewai	1	crewai	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:44.447146+00	\N	\N	\N
deepagents	1	deepagents	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:44.781994+00	\N	\N	\N
google_adk	1	google_adk	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:45.14736+00	\N	\N	\N
langchain	1	langchain	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:45.486807+00	\N	\N	\N
langchain_js	1	langchain_js	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:45.696435+00	\N	\N	\N
langgraph	1	langgraph	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:46.095132+00	\N	\N	\N
llama_index	1	llama_index	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:46.271839+00	\N	\N	\N
mastra	1	mastra	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:46.481749+00	\N	\N	\N
openai_agents	1	openai_agents	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:46.992168+00	\N	\N	\N
pydantic_ai	1	pydantic_ai	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:47.182336+00	\N	\N	\N
smolagents	1	smolagents	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:47.374645+00	\N	\N	\N
smolagents_code	1	smolagents_code	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:47.549282+00	\N	\N	\N
strands	1	strands	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:47.855558+00	\N	\N	\N
claude_agent_sdk	1	claude_agent_sdk	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:47.997398+00	\N	\N	\N
ben	2	ben	["approver"]	["finance"]	\N	\N	U0BEN	f	2026-12-31 21:54:42.762581+00	\N	\N	\N
eve	2	eve	["approver"]	[]	\N	\N	\N	f	2026-12-31 21:54:43.642679+00	\N	2999-01-01 00:00:00+00	fay
shop	3	shop	["agent"]	[]	\N	\N	\N	f	2026-12-31 21:54:42.710202+00	\N	\N	\N
ana	3	ana	["approver"]	["finance"]	\N	\N	U0ANA	f	2026-12-31 21:54:42.731036+00	\N	\N	\N
cy	2	cy	["approver"]	[]	\N	\N	\N	f	2026-12-31 21:54:42.779151+00	\N	\N	\N
\.


COPY public.processes (id, version, instance, token) FROM stdin;
\.


COPY public.retired_keys (id, sealed, last_call) FROM stdin;
\.


COPY public.runs (id, version, agent, run_id, framework, queue, status, lease_hash, released_hash, lease_seconds, lapses, state_hash, size, created_at, updated_at, due_at, waiting_on, blocked_by, error, output, state, thread_id, metadata, errors, error_type, retry_at, report_at) FROM stdin;
shop/ready	2	shop	ready	own	\N	ready	\N	0cb1d1cc480bacafc6b139f1f85ecb56785c8f8157d920ec58525f02f372446f	3600	0	0fbcb9371ce8ef5248825dbb03bff3ff68c21458bd44f75f0c9d8ad305b87521	0	2026-12-31 21:54:43.597604+00	2026-12-31 21:54:43.605474+00	\N	[]	[]	\N	\N	AP8=	\N	\N	0	\N	\N	\N
shop/finished	2	shop	finished	own	\N	finished	\N	e1111aa9b4bbebdc969c762d466c66d5b950c463f6187822f3c8680d1feb32f2	3600	0	\N	3	2026-12-31 21:54:43.601688+00	2026-12-31 21:54:43.610642+00	\N	[]	[]	\N	[1]	\N	\N	\N	0	\N	\N	\N
agent_framework/refund	2	agent_framework	refund	agent_framework	agent_framework:agent	suspended	\N	0652bdfdf6d3d03515dd02550364e49e9a823b09206c8e19b9efab0c5998459c	60	0	bd9f088ce80bfd66751d625f08235aa06f1398507f84f50efdc9243301abd800	0	2026-12-31 21:54:43.802725+00	2026-12-31 21:54:43.857495+00	\N	["call_0663f51234be9c00afe547d130523963"]	["call_0663f51234be9c00afe547d130523963"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImFnZW50X2ZyYW1ld29yayIsImZyYW1ld29ya192ZXJzaW9uIjoiMS4yNi4wIiwidGVybXMiOnsib25fYmVoYWxmX29mIjpudWxsLCJjb250ZXh0IjpudWxsLCJleHBpcmVzX2luIjpudWxsLCJ0aHJlYWRfaWQiOm51bGx9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmNTEyMzQ2M2VhMjI4OTNiNWU0NzI3NTU5ZmZkIiwiN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6ImNhbGxfMDY2M2Y1MTIzNGJlOWMwMGFmZTU0N2QxMzA1MjM5NjMifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y1MTIzNDYzZWEyMjg5M2I1ZTQ3Mjc1NTlmZmQiOjIwMH0sInN0YXRlIjp7Im9wZW5pbmciOnsibWVzc2FnZXMiOlt7InR5cGUiOiJtZXNzYWdlIiwicm9sZSI6InVzZXIiLCJjb250ZW50cyI6W3sidHlwZSI6InRleHQiLCJ0ZXh0IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4iLCJhZGRpdGlvbmFsX3Byb3BlcnRpZXMiOnt9fV0sImFkZGl0aW9uYWxfcHJvcGVydGllcyI6e319XSwic2Vzc2lvbiI6bnVsbH0sInJlcGxpZXMiOnsiIjpbeyJ0eXBlIjoiY2hhdF9yZXNwb25zZSIsIm1lc3NhZ2VzIjpbeyJ0eXBlIjoibWVzc2FnZSIsInJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50cyI6W3sidHlwZSI6InRleHQiLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsImFkZGl0aW9uYWxfcHJvcGVydGllcyI6e319LHsidHlwZSI6ImZ1bmN0aW9uX2NhbGwiLCJjYWxsX2lkIjoiY2FsbF9kNGFlNzUzYmUwMzEiLCJuYW1lIjoiZ2V0X29yZGVyIiwiYXJndW1lbnRzIjp7Im9yZGVyX2lkIjoiNDQ3MSJ9LCJob3N0ZWQiOmZhbHNlLCJhZGRpdGlvbmFsX3Byb3BlcnRpZXMiOnt9fV0sImFkZGl0aW9uYWxfcHJvcGVydGllcyI6e319XX0seyJ0eXBlIjoiY2hhdF9yZXNwb25zZSIsIm1lc3NhZ2VzIjpbeyJ0eXBlIjoibWVzc2FnZSIsInJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50cyI6W3sidHlwZSI6InRleHQiLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsImFkZGl0aW9uYWxfcHJvcGVydGllcyI6e319LHsidHlwZSI6ImZ1bmN0aW9uX2NhbGwiLCJjYWxsX2lkIjoiY2FsbF8zYmZlZmZmNGI3NWQiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwiYXJndW1lbnRzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwiaG9zdGVkIjpmYWxzZSwiYWRkaXRpb25hbF9wcm9wZXJ0aWVzIjp7fX1dLCJhZGRpdGlvbmFsX3Byb3BlcnRpZXMiOnt9fV19XX0sImNhbGxzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJnZXRfb3JkZXIiLCI3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZi0xIjoiaXNzdWVfcmVmdW5kIn0sInN0b3BzIjpbXX19	\N	\N	0	\N	\N	\N
agno/refund	2	agno	refund	agno	agno:agent	suspended	\N	326199a4d577ac4d15b10a3c8ad1b87047156cbc76719b849804092473b42f95	60	0	3c0b5d942b3ef530c8fd154c4c95e0b5ac994e34b0ee9817eeda1ac5c7e18ea2	0	2026-12-31 21:54:43.918736+00	2026-12-31 21:54:43.991275+00	\N	["call_0663f51236bc2936ed86b1e005ab4bb1"]	["call_0663f51236bc2936ed86b1e005ab4bb1"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImFnbm8iLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjMuMS4xMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIxLjEiOiJjYWxsXzA2NjNmNTEyMzY3YmE5NmY4MjNmYWNmMjk5NWE5MjZhIiwiMi4xIjoiY2FsbF8wNjYzZjUxMjM2YmMyOTM2ZWQ4NmIxZTAwNWFiNGJiMSJ9LCJlZGl0ZWQiOltdLCJyZXBsaWVzIjp7fX0sImJ1ZGdldHMiOnsiY2FsbF8wNjYzZjUxMjM2N2JhOTZmODIzZmFjZjI5OTVhOTI2YSI6MjAwfSwic3RhdGUiOnsicnVuIjp7InJ1bl9pZCI6InJlZnVuZCIsImFnZW50X2lkIjoiY2xlYW4tcHRvbGVteS02MmIxYzgzMyIsInNlc3Npb25faWQiOiIzZTU4MTc2NC01NGE1LTQ2OGQtYTM3MC1hYTgyNWE3NTAwMDAiLCJjb250ZW50IjoiTGV0IG1lIHNlZSB0byB0aGF0LkxldCBtZSBzZWUgdG8gdGhhdC4iLCJjb250ZW50X3R5cGUiOiJzdHIiLCJtb2RlbCI6InNjcmlwdGVkIiwic2Vzc2lvbl9zdGF0ZSI6eyJjdXJyZW50X3Nlc3Npb25faWQiOiIzZTU4MTc2NC01NGE1LTQ2OGQtYTM3MC1hYTgyNWE3NTAwMDAiLCJjdXJyZW50X3J1bl9pZCI6InJlZnVuZCJ9LCJjcmVhdGVkX2F0IjoxNzk4NzU0MDgzLCJzdGF0dXMiOiJQQVVTRUQiLCJtZXRyaWNzIjp7InRpbWVfdG9fZmlyc3RfdG9rZW4iOjAuMDE5MDIyODg0OTk5Njg1NjMsImR1cmF0aW9uIjowLjA1Njg1NzgzMTk5OTg3NzgyfSwibWVzc2FnZXMiOlt7ImlkIjoiMmUwYWRiNzItNTZmZS00MzUwLThmNTgtY2Y3Yzg1ODA4OTAxIiwiY29udGVudCI6Ik9yZGVyIDQ0NzEgYXJyaXZlZCBicm9rZW4uIFBsZWFzZSByZWZ1bmQgaXQuIiwiZnJvbV9oaXN0b3J5IjpmYWxzZSwic3RvcF9hZnRlcl90b29sX2NhbGwiOmZhbHNlLCJyb2xlIjoidXNlciIsImNyZWF0ZWRfYXQiOjE3OTg3NTQwODN9LHsiaWQiOiI0NDcxMWVjZS1lZWI4LTQ4ZDgtYjAyYi1hZjlmMjU3ZWY0NzYiLCJjb250ZW50IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsImZyb21faGlzdG9yeSI6ZmFsc2UsInN0b3BfYWZ0ZXJfdG9vbF9jYWxsIjpmYWxzZSwicm9sZSI6ImFzc2lzdGFudCIsInRvb2xfY2FsbHMiOlt7ImlkIjoiY2FsbF84MjdhZGM0MDZiNmUiLCJ0eXBlIjoiZnVuY3Rpb24iLCJmdW5jdGlvbiI6eyJuYW1lIjoiZ2V0X29yZGVyIiwiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCJ9In19XSwibWV0cmljcyI6eyJ0aW1lX3RvX2ZpcnN0X3Rva2VuIjowLjAwMTk1NDA4NjAwMDI5NjIyOX0sImNyZWF0ZWRfYXQiOjE3OTg3NTQwODN9LHsiaWQiOiI2MmNiYTU2NC0yMzU1LTRiMjItOTEzNS0zOTk1NzA3NDljMzEiLCJjb250ZW50Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmNTEyMzY3YmE5NmY4MjNmYWNmMjk5NWE5MjZhXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIiwiZnJvbV9oaXN0b3J5IjpmYWxzZSwic3RvcF9hZnRlcl90b29sX2NhbGwiOmZhbHNlLCJyb2xlIjoidG9vbCIsInRvb2xfY2FsbF9pZCI6ImNhbGxfODI3YWRjNDA2YjZlIiwidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwidG9vbF9hcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSJ9LCJ0b29sX2NhbGxfZXJyb3IiOmZhbHNlLCJjcmVhdGVkX2F0IjoxNzk4NzU0MDgzfSx7ImlkIjoiZTM4OWY0YjYtNDM2ZS00YzgyLWI3Y2ItNjE4NWVjY2ZkOGRiIiwiY29udGVudCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJmcm9tX2hpc3RvcnkiOmZhbHNlLCJzdG9wX2FmdGVyX3Rvb2xfY2FsbCI6ZmFsc2UsInJvbGUiOiJhc3Npc3RhbnQiLCJ0b29sX2NhbGxzIjpbeyJpZCI6ImNhbGxfYWFkMmJjYTcxODhlIiwidHlwZSI6ImZ1bmN0aW9uIiwiZnVuY3Rpb24iOnsibmFtZSI6Imlzc3VlX3JlZnVuZCIsImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9In19XSwibWV0cmljcyI6eyJ0aW1lX3RvX2ZpcnN0X3Rva2VuIjowLjAwMTQ0NDUyNzk5OTQxMDYzODZ9LCJjcmVhdGVkX2F0IjoxNzk4NzU0MDgzfV0sInRvb2xzIjpbeyJ0b29sX2NhbGxfaWQiOiJjYWxsXzgyN2FkYzQwNmI2ZSIsInRvb2xfbmFtZSI6ImdldF9vcmRlciIsInRvb2xfYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEifSwidG9vbF9jYWxsX2Vycm9yIjpmYWxzZSwicmVzdWx0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmNTEyMzY3YmE5NmY4MjNmYWNmMjk5NWE5MjZhXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIiwibWV0cmljcyI6eyJzdGFydF90aW1lIjoxNzk4NzU0MDgzLjk1ODQzNzIsImVuZF90aW1lIjoxNzk4NzU0MDgzLjk3Mzg2LCJkdXJhdGlvbiI6MC4wMTU0MjI3NTUwMDAxNDUxMTZ9LCJjaGlsZF9ydW5faWQiOm51bGwsInN0b3BfYWZ0ZXJfdG9vbF9jYWxsIjpmYWxzZSwiY3JlYXRlZF9hdCI6MTc5ODc1NDA4MywicmVxdWlyZXNfY29uZmlybWF0aW9uIjpudWxsLCJjb25maXJtZWQiOm51bGwsImNvbmZpcm1hdGlvbl9ub3RlIjpudWxsLCJyZXF1aXJlc191c2VyX2lucHV0IjpudWxsLCJ1c2VyX2lucHV0X3NjaGVtYSI6bnVsbCwidXNlcl9mZWVkYmFja19zY2hlbWEiOm51bGwsImFuc3dlcmVkIjpudWxsLCJleHRlcm5hbF9leGVjdXRpb25fcmVxdWlyZWQiOm51bGwsImV4dGVybmFsX2V4ZWN1dGlvbl9zaWxlbnQiOm51bGwsImFwcHJvdmFsX3R5cGUiOm51bGwsImFwcHJvdmFsX2lkIjpudWxsLCJwYXJlbnRfdG9vbF9jYWxsX2lkIjpudWxsfSx7InRvb2xfY2FsbF9pZCI6ImNhbGxfYWFkMmJjYTcxODhlIiwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwidG9vbF9hcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2Vycm9yIjpudWxsLCJyZXN1bHQiOm51bGwsIm1ldHJpY3MiOm51bGwsImNoaWxkX3J1bl9pZCI6bnVsbCwic3RvcF9hZnRlcl90b29sX2NhbGwiOmZhbHNlLCJjcmVhdGVkX2F0IjoxNzk4NzU0MDgzLCJyZXF1aXJlc19jb25maXJtYXRpb24iOnRydWUsImNvbmZpcm1lZCI6bnVsbCwiY29uZmlybWF0aW9uX25vdGUiOm51bGwsInJlcXVpcmVzX3VzZXJfaW5wdXQiOm51bGwsInVzZXJfaW5wdXRfc2NoZW1hIjpudWxsLCJ1c2VyX2ZlZWRiYWNrX3NjaGVtYSI6bnVsbCwiYW5zd2VyZWQiOm51bGwsImV4dGVybmFsX2V4ZWN1dGlvbl9yZXF1aXJlZCI6bnVsbCwiZXh0ZXJuYWxfZXhlY3V0aW9uX3NpbGVudCI6bnVsbCwiYXBwcm92YWxfdHlwZSI6bnVsbCwiYXBwcm92YWxfaWQiOm51bGwsInBhcmVudF90b29sX2NhbGxfaWQiOm51bGx9XSwicmVxdWlyZW1lbnRzIjpbeyJpZCI6ImQwYzRmZTI1LTZkYTMtNGU1Mi04NzhhLTEzOTgxOGQ1NjYwMyIsImNyZWF0ZWRfYXQiOiIyMDI2LTEyLTMxVDIxOjU0OjQzLjk4NTQ2MyswMDowMCIsInRvb2xfZXhlY3V0aW9uIjp7InRvb2xfY2FsbF9pZCI6ImNhbGxfYWFkMmJjYTcxODhlIiwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwidG9vbF9hcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2Vycm9yIjpudWxsLCJyZXN1bHQiOm51bGwsIm1ldHJpY3MiOm51bGwsImNoaWxkX3J1bl9pZCI6bnVsbCwic3RvcF9hZnRlcl90b29sX2NhbGwiOmZhbHNlLCJjcmVhdGVkX2F0IjoxNzk4NzU0MDgzLCJyZXF1aXJlc19jb25maXJtYXRpb24iOnRydWUsImNvbmZpcm1lZCI6bnVsbCwiY29uZmlybWF0aW9uX25vdGUiOm51bGwsInJlcXVpcmVzX3VzZXJfaW5wdXQiOm51bGwsInVzZXJfaW5wdXRfc2NoZW1hIjpudWxsLCJ1c2VyX2ZlZWRiYWNrX3NjaGVtYSI6bnVsbCwiYW5zd2VyZWQiOm51bGwsImV4dGVybmFsX2V4ZWN1dGlvbl9yZXF1aXJlZCI6bnVsbCwiZXh0ZXJuYWxfZXhlY3V0aW9uX3NpbGVudCI6bnVsbCwiYXBwcm92YWxfdHlwZSI6bnVsbCwiYXBwcm92YWxfaWQiOm51bGwsInBhcmVudF90b29sX2NhbGxfaWQiOm51bGx9fV0sImlucHV0Ijp7ImlucHV0X2NvbnRlbnQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiJ9fSwiaGVsZCI6W3sia2V5IjoiMiIsInRvb2xfY2FsbF9pZCI6ImNhbGxfYWFkMmJjYTcxODhlIiwidG9vbCI6Imlzc3VlX3JlZnVuZCIsImFyZ3VtZW50cyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX19XSwiY291bnQiOjIsInNhaWQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuTGV0IG1lIHNlZSB0byB0aGF0LiJ9fQ==	\N	\N	0	\N	\N	\N
ai_sdk/refund	2	ai_sdk	refund	ai_sdk	ai_sdk:agent	suspended	\N	2eaba28b380511c2dd5908fa102dca967c1eff3ff6510b492531d8728b2e8c47	60	0	2efd6f182d8f081dfe61af93f0a119f0c6ae9dae4a81f4e7d09c67627ebb17e4	0	2026-12-31 21:54:44.08965+00	2026-12-31 21:54:44.239123+00	\N	["call_0663f5123a4addaabb5da06060a1caca"]	["call_0663f5123a4addaabb5da06060a1caca"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImFpX3NkayIsImZyYW1ld29ya192ZXJzaW9uIjoiNy4xLjUiLCJ0ZXJtcyI6e30sImlkcyI6eyJjb3VudHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYiOjEsImI1NzI0ZDhiNGJhNTUzMzEwZGY3YTAyNTZmYzEyZmQ4IjoxfSwia25vd24iOnsiMSAxIGNhbGxfNzAwYmZjMDQwYWE5IjoiY2FsbF8wNjYzZjUxMjM5NjE5YjJhNmMzZWZlYzg3ZDQ3Mjk0YyIsIjEgMiBjYWxsX2JiOWFmYTczOTAzNyI6ImNhbGxfMDY2M2Y1MTIzYTRhZGRhYWJiNWRhMDYwNjBhMWNhY2EifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y1MTIzOTYxOWIyYTZjM2VmZWM4N2Q0NzI5NGMiOjIwMH0sInN0YXRlIjp7Im9wZW5pbmciOnsicHJvbXB0IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4ifSwicmVwbGllcyI6W1t7InR5cGUiOiJyZXNwb25zZS1tZXRhZGF0YSJ9LHsidHlwZSI6InRleHQtc3RhcnQiLCJpZCI6IjAifSx7InR5cGUiOiJ0ZXh0LWRlbHRhIiwiaWQiOiIwIiwiZGVsdGEiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIn0seyJ0eXBlIjoidGV4dC1lbmQiLCJpZCI6IjAifSx7InR5cGUiOiJ0b29sLWNhbGwiLCJ0b29sQ2FsbElkIjoiY2FsbF83MDBiZmMwNDBhYTkiLCJ0b29sTmFtZSI6ImdldF9vcmRlciIsImlucHV0Ijoie1wib3JkZXJfaWRcIjpcIjQ0NzFcIn0ifSx7InR5cGUiOiJmaW5pc2giLCJmaW5pc2hSZWFzb24iOnsidW5pZmllZCI6InRvb2wtY2FsbHMifSwidXNhZ2UiOnsiaW5wdXRUb2tlbnMiOnsidG90YWwiOjF9LCJvdXRwdXRUb2tlbnMiOnsidG90YWwiOjF9fX1dLFt7InR5cGUiOiJyZXNwb25zZS1tZXRhZGF0YSJ9LHsidHlwZSI6InRleHQtc3RhcnQiLCJpZCI6IjAifSx7InR5cGUiOiJ0ZXh0LWRlbHRhIiwiaWQiOiIwIiwiZGVsdGEiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIn0seyJ0eXBlIjoidGV4dC1lbmQiLCJpZCI6IjAifSx7InR5cGUiOiJ0b29sLWNhbGwiLCJ0b29sQ2FsbElkIjoiY2FsbF9iYjlhZmE3MzkwMzciLCJ0b29sTmFtZSI6Imlzc3VlX3JlZnVuZCIsImlucHV0Ijoie1wib3JkZXJfaWRcIjpcIjQ0NzFcIixcImFtb3VudFwiOjEyOX0ifSx7InR5cGUiOiJmaW5pc2giLCJmaW5pc2hSZWFzb24iOnsidW5pZmllZCI6InRvb2wtY2FsbHMifSwidXNhZ2UiOnsiaW5wdXRUb2tlbnMiOnsidG90YWwiOjF9LCJvdXRwdXRUb2tlbnMiOnsidG90YWwiOjF9fX1dXSwicGF1c2VkIjpbImNhbGxfYmI5YWZhNzM5MDM3Il19fQ==	\N	\N	0	\N	\N	\N
autogen/refund	2	autogen	refund	autogen	autogen:support	suspended	\N	2d6aafb3319fdbaf0e5b41b9849a7eb5f39d6243df54649059757171d28721ac	60	0	97dd9d4a99a2579e3daed2d928ab7a9d27b01efbc87ed2fce1843369088d02e9	0	2026-12-31 21:54:44.327299+00	2026-12-31 21:54:44.398266+00	\N	["call_0663f5123ce69fea4299b07073bd91c9"]	["call_0663f5123ce69fea4299b07073bd91c9"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImF1dG9nZW4iLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjAuNy41IiwidGVybXMiOnsib25fYmVoYWxmX29mIjpudWxsLCJjb250ZXh0IjpudWxsLCJleHBpcmVzX2luIjpudWxsLCJ0aHJlYWRfaWQiOm51bGx9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmNTEyM2M2MDYwMmE5ZjE5NzljZDkxMGY4OTE0IiwiN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6ImNhbGxfMDY2M2Y1MTIzY2U2OWZlYTQyOTliMDcwNzNiZDkxYzkifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y1MTIzYzYwNjAyYTlmMTk3OWNkOTEwZjg5MTQiOjIwMH0sInN0YXRlIjp7InRhcGUiOnsib3BlbmluZyI6eyJ0YXNrIjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4iLCJtZW1iZXJzIjpbeyJ0eXBlIjoiQXNzaXN0YW50QWdlbnRTdGF0ZSIsInZlcnNpb24iOiIxLjAuMCIsImxsbV9jb250ZXh0Ijp7Im1lc3NhZ2VzIjpbXX19XX0sInJlcGxpZXMiOnsic3VwcG9ydCI6W3siZmluaXNoX3JlYXNvbiI6ImZ1bmN0aW9uX2NhbGxzIiwiY29udGVudCI6W3siaWQiOiJjYWxsX2E1YTM5ZDQ2N2I1ZiIsImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSIsIm5hbWUiOiJnZXRfb3JkZXIifV0sInVzYWdlIjp7InByb21wdF90b2tlbnMiOjAsImNvbXBsZXRpb25fdG9rZW5zIjowfSwiY2FjaGVkIjpmYWxzZSwibG9ncHJvYnMiOm51bGwsInRob3VnaHQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuXG4ifSx7ImZpbmlzaF9yZWFzb24iOiJmdW5jdGlvbl9jYWxscyIsImNvbnRlbnQiOlt7ImlkIjoiY2FsbF8yMTM1YWMxYWE2MGEiLCJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQifV0sInVzYWdlIjp7InByb21wdF90b2tlbnMiOjAsImNvbXBsZXRpb25fdG9rZW5zIjowfSwiY2FjaGVkIjpmYWxzZSwibG9ncHJvYnMiOm51bGwsInRob3VnaHQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuXG4ifV19LCJjYWxscyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNi0xIjoiZ2V0X29yZGVyIiwiN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6Imlzc3VlX3JlZnVuZCJ9fSwic2hvd24iOjZ9fQ==	\N	\N	0	\N	\N	\N
crewai/refund	2	crewai	refund	crewai	crewai:crew	suspended	\N	7f57a645b6659e5af99b80f3fa413894dc1b994c83b78f839046f81caf77eb58	60	0	c9017e7c79b0c2cb5a2b14ddd9d2897075ad3d44e626c469fe6801baf2224fef	0	2026-12-31 21:54:44.500174+00	2026-12-31 21:54:44.730458+00	\N	["call_0663f51241fc6a805c6df487ad8d0598"]	["call_0663f51241fc6a805c6df487ad8d0598"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImNyZXdhaSIsImZyYW1ld29ya192ZXJzaW9uIjoiMS4xNS40NCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIyOjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmNTEyNDE2ZTYzZmRkMWRmNDgyMDFmMTI5MDk2IiwiMjo3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZi0xIjoiY2FsbF8wNjYzZjUxMjQxZmM2YTgwNWM2ZGY0ODdhZDhkMDU5OCJ9LCJlZGl0ZWQiOltdLCJyZXBsaWVzIjp7fX0sImJ1ZGdldHMiOnsiY2FsbF8wNjYzZjUxMjQxNmU2M2ZkZDFkZjQ4MjAxZjEyOTA5NiI6MjAwfSwic3RhdGUiOnsidGFwZSI6eyJvcGVuaW5nIjp7InByb21wdCI6Ik9yZGVyIDQ0NzEgYXJyaXZlZCBicm9rZW4uIFBsZWFzZSByZWZ1bmQgaXQuIn0sInJlcGxpZXMiOnt9LCJjYWxscyI6e319LCJ0YXNrcyI6W3sibmFtZSI6bnVsbCwib3V0cHV0Ijp7ImRlc2NyaXB0aW9uIjoiU29ydCB0aGUgdGlja2V0LiIsIm5hbWUiOiJTb3J0IHRoZSB0aWNrZXQuIiwiZXhwZWN0ZWRfb3V0cHV0IjoiQSBub3RlLiIsInN1bW1hcnkiOiJTb3J0IHRoZSB0aWNrZXQuLi4uIiwicmF3IjoiVGhlIHRpY2tldCBpcyBhYm91dCBhIGRlbGl2ZXJ5LiIsImpzb25fZGljdCI6bnVsbCwiYWdlbnQiOiJ0cmlhZ2UiLCJvdXRwdXRfZm9ybWF0IjoicmF3IiwiYXJ0aWZhY3QiOm51bGwsInRvb2xfZmFpbHVyZXMiOltdLCJweWRhbnRpYyI6bnVsbH19LHsibmFtZSI6bnVsbCwidGFwZSI6eyJvcGVuaW5nIjpudWxsLCJyZXBsaWVzIjp7Im1haW4iOlt7ImtlcHQiOnsiX3ByZXZpb3VzX3RoaW5raW5nX2Jsb2NrcyI6W119LCJ2YWx1ZSI6W3siaWQiOiJjYWxsX2FkOGJmYzJiMzQyZCIsInR5cGUiOiJmdW5jdGlvbiIsImZ1bmN0aW9uIjp7Im5hbWUiOiJnZXRfb3JkZXIiLCJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIn0ifX1dLCJzYWlkIjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsia2VwdCI6eyJfcHJldmlvdXNfdGhpbmtpbmdfYmxvY2tzIjpbXX0sInZhbHVlIjpbeyJpZCI6ImNhbGxfMDVkN2E1ZmEwMzNiIiwidHlwZSI6ImZ1bmN0aW9uIiwiZnVuY3Rpb24iOnsibmFtZSI6Imlzc3VlX3JlZnVuZCIsImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9In19XSwic2FpZCI6IkxldCBtZSBzZWUgdG8gdGhhdC4ifV19LCJjYWxscyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNi0xIjoiZ2V0X29yZGVyIiwiN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6Imlzc3VlX3JlZnVuZCJ9fX1dfX0=	\N	\N	0	\N	\N	\N
deepagents/refund	2	deepagents	refund	deepagents	deepagents:LangGraph	suspended	\N	0fb116c1fbb55e03e4a2fbb20c5e05b2b36391793cb553338a05cc9dca142adf	60	0	9feaaf5ecb9dbbd417af5ec952b9ee34236ddafea7f21f679e96d95444f6ba91	0	2026-12-31 21:54:45.018578+00	2026-12-31 21:54:45.115438+00	\N	["call_0663f51247c1fcb6eac20136698cb4e5"]	["call_0663f51247c1fcb6eac20136698cb4e5"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImRlZXBhZ2VudHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjAuNy4zMiIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyJ0b29sczozZmFkYWIzNS1hNWFkLTBjMjYtODgxZC0yYjdjODhhNzQzNDgvMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYtMSI6ImNhbGxfMDY2M2Y1MTI0NzQ1ZWFkZjQ0NWQ0ZTRjZmU4OTU0MjAiLCJ0b29sczoxY2YwNzgyYi0yM2JmLTY0ZGMtMzE3OS0xODNkODFmZDg4M2UvN2I1N2FiMmEzZWZlMDdhYmM2M2E1NjNjZjZmMjFkY2YtMSI6ImNhbGxfMDY2M2Y1MTI0N2MxZmNiNmVhYzIwMTM2Njk4Y2I0ZTUifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y1MTI0NzQ1ZWFkZjQ0NWQ0ZTRjZmU4OTU0MjAiOjIwMH0sInN0YXRlIjp7InRocmVhZF9pZCI6InJlZnVuZCIsImtlcHQiOiJnQT09IiwiY2hlY2twb2ludHMiOiJoYVozY21sMFpYT1NrcE9tY21WbWRXNWtvTmtrTVdZeU1EVTJOR010WVRRME9TMDJZemhoTFdKbVptVXRPREJoT1dZeU9HWXpZVE5sbEpLUzJTUm1abVptWm1abVppMHdNREF3TFRBd01ESXRNak0wWmkweVl6RmxZV0kxT0RBeFl6SUFsTmtrWm1abVptWm1abVl0TURBd01DMHdNREF5TFRJek5HWXRNbU14WldGaU5UZ3dNV015cUcxbGMzTmhaMlZ6a3FkdGMyZHdZV05yeFFFN2tjZ0JOZ1dVdW14aGJtZGphR0ZwYmw5amIzSmxMbTFsYzNOaFoyVnpMbUZwcVVGSlRXVnpjMkZuWlltblkyOXVkR1Z1ZExOTVpYUWdiV1VnYzJWbElIUnZJSFJvWVhRdXNXRmtaR2wwYVc5dVlXeGZhM2RoY21kemdMRnlaWE53YjI1elpWOXRaWFJoWkdGMFlZQ2tkSGx3WmFKaGFhUnVZVzFsd0tKcFpOa3ViR05mY25WdUxTMHdNV0V5WTJVeE9TMHlPR0poTFRjMU1Ua3RPRFpoWmkwME5EZzJaR1UzWTJZNVpXTXRNS3AwYjI5c1gyTmhiR3h6a1lTa2JtRnRaYWxuWlhSZmIzSmtaWEtrWVhKbmM0R29iM0prWlhKZmFXU2tORFEzTWFKcFpMRmpZV3hzWHprMFltWTROelJrWW1Gak42UjBlWEJscVhSdmIyeGZZMkZzYkxKcGJuWmhiR2xrWDNSdmIyeGZZMkZzYkhPUXJuVnpZV2RsWDIxbGRHRmtZWFJod0xOdGIyUmxiRjkyWVd4cFpHRjBaVjlxYzI5dTJTRitmakF3TURBd01EQXdNREorWDE5d2NtVm5aV3hmY0hWc2JDd2diVzlrWld5U2t0a2tabVptWm1abVptWXRNREF3TUMwd01EQXpMVGc0TVdRdE1tSTNZemc0WVRjME16UTRBSlRaSkdabVptWm1abVptTFRBd01EQXRNREF3TXkwNE9ERmtMVEppTjJNNE9HRTNORE0wT0todFpYTnpZV2RsYzVLbmJYTm5jR0ZqYThVQ1lKSElBbHNGbEx4c1lXNW5ZMmhoYVc1ZlkyOXlaUzV0WlhOellXZGxjeTUwYjI5c3ExUnZiMnhOWlhOellXZGxpYWRqYjI1MFpXNTAyZ0Z1ZXlKdWIzUmxjeUk2SWkwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwS1cwTjFkQ0J6YUc5eWREb2dkR2hsYzJVZ1lYSmxJSFJvWlNCbWFYSnpkQ0F5TURBZ2IyWWdNalk1SUdOb1lYSmhZM1JsY25NdUlFWnZjaUJ0YjNKbExDQmpZV3hzSUhKbFlXUmZjbVZ6ZFd4MElIZHBkR2dnWTJGc2JGOXBaRDBpWTJGc2JGOHdOall6WmpVeE1qUTNORFZsWVdSbU5EUTFaRFJsTkdObVpUZzVOVFF5TUNJZ1lXNWtJRzltWm5ObGREMHlNREFzSUc5eUlIZHBkR2dnWm1sdVpDNWRzV0ZrWkdsMGFXOXVZV3hmYTNkaGNtZHpnTEZ5WlhOd2IyNXpaVjl0WlhSaFpHRjBZWUNrZEhsd1phUjBiMjlzcEc1aGJXV3BaMlYwWDI5eVpHVnlvbWxrMlNkc1kxOHdNbVJqTVRKaVpTMDFNREZpTFRRMU9EVXRZV1poWVMwM01qTXdNemMzTVRsaU9US3NkRzl2YkY5allXeHNYMmxrc1dOaGJHeGZPVFJpWmpnM05HUmlZV00zcUdGeWRHbG1ZV04wd0taemRHRjBkWE9uYzNWalkyVnpjN050YjJSbGJGOTJZV3hwWkdGMFpWOXFjMjl1MlRKK2ZqQXdNREF3TURBd01ETitYMTl3Y21WblpXeGZjSFZ6YUN3Z01EQXdNREF3TURBd01Dd2dNREF3TURBd01EQXdNSktTMlNRd01EQXdNREF3TUMwMU5qVXhMV0l6TlRNdFpqWmtOaTFqTURFeU5XSTBNREk0WVdNQWxOa2tNREF3TURBd01EQXROVFkxTVMxaU16VXpMV1kyWkRZdFl6QXhNalZpTkRBeU9HRmpxRzFsYzNOaFoyVnprcWR0YzJkd1lXTnJ4TnVSeDljRmxMMXNZVzVuWTJoaGFXNWZZMjl5WlM1dFpYTnpZV2RsY3k1b2RXMWhicXhJZFcxaGJrMWxjM05oWjJXR3AyTnZiblJsYm5UWkxFOXlaR1Z5SURRME56RWdZWEp5YVhabFpDQmljbTlyWlc0dUlGQnNaV0Z6WlNCeVpXWjFibVFnYVhRdXNXRmtaR2wwYVc5dVlXeGZhM2RoY21kemdMRnlaWE53YjI1elpWOXRaWFJoWkdGMFlZQ2tkSGx3WmFWb2RXMWhicVJ1WVcxbHdLSnBaTmtrTVdNNE9HSTNPV0l0WlRBeE55MDBZVEZtTFRobE9UZ3RPRE5rWVRBeE5qaGhNMkUyczIxdlpHVnNYM1poYkdsa1lYUmxYMnB6YjI2NWZsOWZjSEpsWjJWc1gzQjFiR3dzSUY5ZmMzUmhjblJmWDVLUzJTUm1abVptWm1abVppMHdNREF3TFRBd01EUXRaVGN4TmkwNVpUUTFZVE0wTkRFNFpqZ0FsTmtrWm1abVptWm1abVl0TURBd01DMHdNREEwTFdVM01UWXRPV1UwTldFek5EUXhPR1k0cUcxbGMzTmhaMlZ6a3FkdGMyZHdZV05yeFFGSGtjZ0JRZ1dVdW14aGJtZGphR0ZwYmw5amIzSmxMbTFsYzNOaFoyVnpMbUZwcVVGSlRXVnpjMkZuWlltblkyOXVkR1Z1ZExOTVpYUWdiV1VnYzJWbElIUnZJSFJvWVhRdXNXRmtaR2wwYVc5dVlXeGZhM2RoY21kemdMRnlaWE53YjI1elpWOXRaWFJoWkdGMFlZQ2tkSGx3WmFKaGFhUnVZVzFsd0tKcFpOa3ViR05mY25WdUxTMHdNV0V5WTJVeE9TMHlPR1JqTFRjM01Ua3RZVGhpTUMwM1pEWTVNakkzTVRabVpXTXRNS3AwYjI5c1gyTmhiR3h6a1lTa2JtRnRaYXhwYzNOMVpWOXlaV1oxYm1Ta1lYSm5jNEtvYjNKa1pYSmZhV1NrTkRRM01hWmhiVzkxYm5UTWdhSnBaTEZqWVd4c1gyVmpNek5qT1Rnd09XWmtPYVIwZVhCbHFYUnZiMnhmWTJGc2JMSnBiblpoYkdsa1gzUnZiMnhmWTJGc2JIT1FyblZ6WVdkbFgyMWxkR0ZrWVhSaHdMTnRiMlJsYkY5MllXeHBaR0YwWlY5cWMyOXUyU0YrZmpBd01EQXdNREF3TURSK1gxOXdjbVZuWld4ZmNIVnNiQ3dnYlc5a1pXeVNrNlp5WldaMWJtU2cyU1F4WmpJd05UWTBZeTFoTkdSbExUWmxZMlF0T0RBd05DMDBOVGRtTURVNVpEQTJNaktSa3BMWkpERmpaakEzT0RKaUxUSXpZbVl0TmpSa1l5MHpNVGM1TFRFNE0yUTRNV1prT0RnelpmMlUyU1F4WTJZd056Z3lZaTB5TTJKbUxUWTBaR010TXpFM09TMHhPRE5rT0RGbVpEZzRNMld0WDE5cGJuUmxjbkoxY0hSZlg1S25iWE5uY0dGamE4U2drY2VjQXBPdmJHRnVaMmR5WVhCb0xuUjVjR1Z6cVVsdWRHVnljblZ3ZElPbGRtRnNkV1dDcVhOaGVYTnZYM0oxYnFaeVpXWjFibVNxYzJGNWMyOWZZMkZzYk5rbFkyRnNiRjh3TmpZelpqVXhNalEzWXpGbVkySTJaV0ZqTWpBeE16WTJPVGhqWWpSbE5hSnBaTmtnWXpnek1EazVOV0ZoWmpNellqY3hPRGcxTVdReE0yTXdaRFprWldVeE56ZXZjbVZ6Y0c5dWMyVmZjMk5vWlcxaHdOa21mbDlmY0hKbFoyVnNYM0IxYzJnc0lEQXdNREF3TURBd01EQXNJREF3TURBd01EQXdNRENsWW14dlluT1ZrcFNtY21WbWRXNWtvS2xmWDNOMFlYSjBYMS9aTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXlMakF1TmpVMk56TTRPRFl4TkRRNE9UZ3pOWktsWlcxd2RIbkVBSktVcG5KbFpuVnVaS0NvYldWemMyRm5aWFBaTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTJMakF1TkRFeE9ERTROekUzTlRRNU1EZzFOWktsWlcxd2RIbkVBSktVcG5KbFpuVnVaS0RaTDJKeVlXNWphRHAwYnpwUVlYUmphRlJ2YjJ4RFlXeHNjMDFwWkdSc1pYZGhjbVV1WW1WbWIzSmxYMkZuWlc1MDJUUXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TXk0d0xqSXdPREV3TlRreE1EVTVPVFV5TVRnNGtxVmxiWEIwZWNRQWtwU21jbVZtZFc1a29LOWljbUZ1WTJnNmRHODZiVzlrWld6Wk16QXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREEyTGpBdU5ERXhPREU0TnpFM05UUTVNRGcxTlpLbFpXMXdkSG5FQUpLVXBuSmxablZ1WktDdVgxOXdjbVZuWld4ZmRHRnphM1BaTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTJMakF1TkRFeE9ERTROekUzTlRRNU1EZzFOWktuYlhObmNHRmphOFIya2NkeUFaT3ZiR0Z1WjJkeVlYQm9MblI1Y0dWenBGTmxibVNTcFhSdmIyeHprWVNrYm1GdFpheHBjM04xWlY5eVpXWjFibVNrWVhKbmM0S29iM0prWlhKZmFXU2tORFEzTWFaaGJXOTFiblRNZ2FKcFpMRmpZV3hzWDJWak16TmpPVGd3T1daa09hUjBlWEJscVhSdmIyeGZZMkZzYkt0MGNtRnVjMk55YVhCMGM1Q3lkSEpoYm5OamNtbHdkRjlsYm5SeWFXVnprS2R6ZEc5eVlXZGxrWkttY21WbWRXNWtnYUNDMlNReFpqSXdOVFkwWXkxaE5EUTVMVFpqT0dFdFltWm1aUzA0TUdFNVpqSTRaak5oTTJXVGtxZHRjMmR3WVdOcnhIT0ZvWFlFb21sazJTUXhaakl3TlRZMFl5MWhORFE1TFRaak9HRXRZbVptWlMwNE1HRTVaakk0WmpOaE0yV2lkSFBaSURJd01qWXRNVEl0TXpGVU1qRTZOVFE2TkRVdU1UQTJPRGs0S3pBd09qQXdzR05vWVc1dVpXeGZkbVZ5YzJsdmJuT0FyWFpsY25OcGIyNXpYM05sWlc2QWtxZHRjMmR3WVdOcnhES0RwSE4wWlhEK3JteHpYMmx1ZEdWbmNtRjBhVzl1cW1SbFpYQmhaMlZ1ZEhPcGMyRjVjMjlmY25WdXBuSmxablZ1Wk1EWkpERm1NakExTmpSakxXRTBaR1V0Tm1WalpDMDRNREEwTFRRMU4yWXdOVGxrTURZeU1wT1NwMjF6WjNCaFkydkZBMENHb1hZRW9uUnoyU0F5TURJMkxURXlMVE14VkRJeE9qVTBPalExTGpFd09UUTNNeXN3TURvd01LSnBaTmtrTVdZeU1EVTJOR010WVRSa1pTMDJaV05rTFRnd01EUXRORFUzWmpBMU9XUXdOakl5c0dOb1lXNXVaV3hmZG1WeWMybHZibk9GcVY5ZmMzUmhjblJmWDlrek1EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREl1TUM0Mk5UWTNNemc0TmpFME5EZzVPRE0xcUcxbGMzTmhaMlZ6MlRNd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdOaTR3TGpReE1UZ3hPRGN4TnpVME9UQTROVFhaTDJKeVlXNWphRHAwYnpwUVlYUmphRlJ2YjJ4RFlXeHNjMDFwWkdSc1pYZGhjbVV1WW1WbWIzSmxYMkZuWlc1MDJUUXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TXk0d0xqSXdPREV3TlRreE1EVTVPVFV5TVRnNHIySnlZVzVqYURwMGJ6cHRiMlJsYk5rek1EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNRFl1TUM0ME1URTRNVGczTVRjMU5Ea3dPRFUxcmw5ZmNISmxaMlZzWDNSaGMydHoyVE13TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd05pNHdMalF4TVRneE9EY3hOelUwT1RBNE5UV3RkbVZ5YzJsdmJuTmZjMlZsYm9XcFgxOXBibkIxZEY5ZmdLbGZYM04wWVhKMFgxK0JxVjlmYzNSaGNuUmZYOWt6TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01ERXVNQzQ1TVRZNE9ETTVPVFUyT1RNMU5qUTIyU1ZRWVhSamFGUnZiMnhEWVd4c2MwMXBaR1JzWlhkaGNtVXVZbVZtYjNKbFgyRm5aVzUwZ2RrdlluSmhibU5vT25Sdk9sQmhkR05vVkc5dmJFTmhiR3h6VFdsa1pHeGxkMkZ5WlM1aVpXWnZjbVZmWVdkbGJuVFpNekF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBeUxqQXVOalUyTnpNNE9EWXhORFE0T1Rnek5hVnRiMlJsYklHdlluSmhibU5vT25Sdk9tMXZaR1ZzMlRNd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdOUzR3TGpZME5UZ3lPVFl6TURrMU5URTVPVGVsZEc5dmJIT0FzSFZ3WkdGMFpXUmZZMmhoYm01bGJIT1NybDlmY0hKbFoyVnNYM1JoYzJ0enFHMWxjM05oWjJWemtxZHRjMmR3WVdOcnhIdUdwbk52ZFhKalphUnNiMjl3cEhOMFpYQUVwM0JoY21WdWRIT0F2V052ZFc1MFpYSnpYM05wYm1ObFgyUmxiSFJoWDNOdVlYQnphRzkwZ3FodFpYTnpZV2RsYzVJRUJxVm1hV3hsYzVJQUJxNXNjMTlwYm5SbFozSmhkR2x2YnFwa1pXVndZV2RsYm5SenFYTmhlWE52WDNKMWJxWnlaV1oxYm1UWkpERm1NakExTmpSakxXRTBORGt0Tm1NNFlTMWlabVpsTFRnd1lUbG1NamhtTTJFelpRPT0ifX0=	\N	\N	0	\N	\N	\N
google_adk/refund	2	google_adk	refund	google_adk	google_adk:support	suspended	\N	adfeb9c5c65ddf4e599c6f55b8ff31f37bcfa9829e4bfb459a49ed386c04e39d	60	0	d2f404af85cc86cc3d89da9b4e8877935286432e9944cdc154a3d079cc4a9ece	0	2026-12-31 21:54:45.204098+00	2026-12-31 21:54:45.452945+00	\N	["call_0663f5124d00504036f110a682476c68"]	["call_0663f5124d00504036f110a682476c68"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6Imdvb2dsZV9hZGsiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjIuMTcuMSIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIxIjoiY2FsbF8wNjYzZjUxMjRjN2ExMTVhNGIyNDJhZTc5OGY1ZGE3YiIsIjIiOiJjYWxsXzA2NjNmNTEyNGQwMDUwNDAzNmYxMTBhNjgyNDc2YzY4In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNGM3YTExNWE0YjI0MmFlNzk4ZjVkYTdiIjoyMDB9LCJzdGF0ZSI6eyJ1c2VyX2lkIjoidXNlciIsInNlc3Npb25faWQiOiI1NTcxNTI2Zi02MTUyLTQyYzQtOTg2Yy04ODU0MDk3YzYyZTIiLCJldmVudHMiOlsiZjFjMWYwNDUtODAxYi00ODk1LWE3ZjEtY2JlY2EwZTg2YTk4IiwiN2YwMDcwNTEtMTE1Yy00YTg2LWE5YWUtZDcyN2IzYzkzZTY1IiwiYTRkMjY5OTEtY2VjMS00YzdmLTk1ZmItMzQxNjg2ZTYyMTNkIiwiMTk3MGM2YTctODJmNS00MDc3LWJhMWMtODExMmRkOTk1MWQzIiwiNzNhNDc0NTMtYzFmNC00ZmE4LTg5M2UtMDNjNGVlZmQxMGExIiwiNzAwMzFmYTktMTc5Ni00YjgxLTllMGMtZGI1YWM3OWU3YzRlIl0sImNvbmZpcm1hdGlvbnMiOlsiYWRrLTE2ZTFkNTdkLTc4OWUtNDk0ZC04NmFiLWZlMTU5Yjg3Mjk0YiJdLCJoZWxkIjp7InN1cHBvcnQvY2FsbF9hZTI1MDVjMmMwOGQiOiIyIn0sInBvc3Rwb25lZCI6eyJzdXBwb3J0L2NhbGxfYWUyNTA1YzJjMDhkIjp7fX0sImNvdW50IjoyLCJzZXNzaW9uIjp7ImlkIjoiNTU3MTUyNmYtNjE1Mi00MmM0LTk4NmMtODg1NDA5N2M2MmUyIiwiYXBwX25hbWUiOiJzYXlzbyIsInVzZXJfaWQiOiJ1c2VyIiwic3RhdGUiOnt9LCJldmVudHMiOlt7ImNvbnRlbnQiOnsicGFydHMiOlt7InRleHQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiJ9XSwicm9sZSI6InVzZXIifSwiY3VzdG9tX21ldGFkYXRhIjp7InNheXNvX3J1biI6InJlZnVuZCJ9LCJpZCI6ImYxYzFmMDQ1LTgwMWItNDg5NS1hN2YxLWNiZWNhMGU4NmE5OCIsImludm9jYXRpb25faWQiOiJlLWQ2OTNhZWQ2LWFhN2EtNDllZC04NGJlLWVjOTM1YWZkN2Y3MiIsImF1dGhvciI6InVzZXIiLCJhY3Rpb25zIjp7InN0YXRlX2RlbHRhIjp7fSwiYXJ0aWZhY3RfZGVsdGEiOnt9LCJyZXF1ZXN0ZWRfYXV0aF9jb25maWdzIjp7fSwicmVxdWVzdGVkX3Rvb2xfY29uZmlybWF0aW9ucyI6e319LCJub2RlX2luZm8iOnsicGF0aCI6IiJ9LCJ0aW1lc3RhbXAiOjE3OTg3NTQwODUuMjgyODM2N30seyJjb250ZW50Ijp7InBhcnRzIjpbeyJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsiZnVuY3Rpb25fY2FsbCI6eyJpZCI6ImNhbGxfNjYyNzMxM2M4OWFhIiwiYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEifSwibmFtZSI6ImdldF9vcmRlciJ9fV0sInJvbGUiOiJtb2RlbCJ9LCJjdXN0b21fbWV0YWRhdGEiOnsic2F5c29fcnVuIjoicmVmdW5kIn0sImlkIjoiN2YwMDcwNTEtMTE1Yy00YTg2LWE5YWUtZDcyN2IzYzkzZTY1IiwiaW52b2NhdGlvbl9pZCI6ImUtZDY5M2FlZDYtYWE3YS00OWVkLTg0YmUtZWM5MzVhZmQ3ZjcyIiwiYXV0aG9yIjoic3VwcG9ydCIsImFjdGlvbnMiOnsic3RhdGVfZGVsdGEiOnt9LCJhcnRpZmFjdF9kZWx0YSI6e30sInJlcXVlc3RlZF9hdXRoX2NvbmZpZ3MiOnt9LCJyZXF1ZXN0ZWRfdG9vbF9jb25maXJtYXRpb25zIjp7fX0sIm5vZGVfaW5mbyI6eyJwYXRoIjoic3VwcG9ydEAxIn0sImxvbmdfcnVubmluZ190b29sX2lkcyI6W10sInRpbWVzdGFtcCI6MTc5ODc1NDA4NS4zOTY0NjE3fSx7ImNvbnRlbnQiOnsicGFydHMiOlt7ImZ1bmN0aW9uX3Jlc3BvbnNlIjp7ImlkIjoiY2FsbF82NjI3MzEzYzg5YWEiLCJuYW1lIjoiZ2V0X29yZGVyIiwicmVzcG9uc2UiOnsicmVzdWx0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmNTEyNGM3YTExNWE0YjI0MmFlNzk4ZjVkYTdiXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIn19fV0sInJvbGUiOiJ1c2VyIn0sImN1c3RvbV9tZXRhZGF0YSI6eyJzYXlzb19ydW4iOiJyZWZ1bmQifSwiaWQiOiJhNGQyNjk5MS1jZWMxLTRjN2YtOTVmYi0zNDE2ODZlNjIxM2QiLCJpbnZvY2F0aW9uX2lkIjoiZS1kNjkzYWVkNi1hYTdhLTQ5ZWQtODRiZS1lYzkzNWFmZDdmNzIiLCJhdXRob3IiOiJzdXBwb3J0IiwiYWN0aW9ucyI6eyJzdGF0ZV9kZWx0YSI6e30sImFydGlmYWN0X2RlbHRhIjp7fSwicmVxdWVzdGVkX2F1dGhfY29uZmlncyI6e30sInJlcXVlc3RlZF90b29sX2NvbmZpcm1hdGlvbnMiOnt9fSwibm9kZV9pbmZvIjp7InBhdGgiOiJzdXBwb3J0QDEifSwidGltZXN0YW1wIjoxNzk4NzU0MDg1LjQyMjY1Nn0seyJjb250ZW50Ijp7InBhcnRzIjpbeyJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsiZnVuY3Rpb25fY2FsbCI6eyJpZCI6ImNhbGxfYWUyNTA1YzJjMDhkIiwiYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX0sIm5hbWUiOiJpc3N1ZV9yZWZ1bmQifX1dLCJyb2xlIjoibW9kZWwifSwiY3VzdG9tX21ldGFkYXRhIjp7InNheXNvX3J1biI6InJlZnVuZCJ9LCJpZCI6IjE5NzBjNmE3LTgyZjUtNDA3Ny1iYTFjLTgxMTJkZDk5NTFkMyIsImludm9jYXRpb25faWQiOiJlLWQ2OTNhZWQ2LWFhN2EtNDllZC04NGJlLWVjOTM1YWZkN2Y3MiIsImF1dGhvciI6InN1cHBvcnQiLCJhY3Rpb25zIjp7InN0YXRlX2RlbHRhIjp7fSwiYXJ0aWZhY3RfZGVsdGEiOnt9LCJyZXF1ZXN0ZWRfYXV0aF9jb25maWdzIjp7fSwicmVxdWVzdGVkX3Rvb2xfY29uZmlybWF0aW9ucyI6e319LCJub2RlX2luZm8iOnsicGF0aCI6InN1cHBvcnRAMSJ9LCJsb25nX3J1bm5pbmdfdG9vbF9pZHMiOltdLCJ0aW1lc3RhbXAiOjE3OTg3NTQwODUuNDMzNTcyfSx7ImNvbnRlbnQiOnsicGFydHMiOlt7ImZ1bmN0aW9uX2NhbGwiOnsiaWQiOiJhZGstMTZlMWQ1N2QtNzg5ZS00OTRkLTg2YWItZmUxNTliODcyOTRiIiwiYXJncyI6eyJvcmlnaW5hbEZ1bmN0aW9uQ2FsbCI6eyJpZCI6ImNhbGxfYWUyNTA1YzJjMDhkIiwiYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX0sIm5hbWUiOiJpc3N1ZV9yZWZ1bmQifSwidG9vbENvbmZpcm1hdGlvbiI6eyJoaW50IjoiVGhpcyBjYWxsIGlzIHdhaXRpbmcgZm9yIGEgcGVyc29uLiIsImNvbmZpcm1lZCI6ZmFsc2UsInBheWxvYWQiOnsic2F5c29fY2FsbCI6ImNhbGxfMDY2M2Y1MTI0ZDAwNTA0MDM2ZjExMGE2ODI0NzZjNjgifX19LCJuYW1lIjoiYWRrX3JlcXVlc3RfY29uZmlybWF0aW9uIn19XSwicm9sZSI6Im1vZGVsIn0sImN1c3RvbV9tZXRhZGF0YSI6eyJzYXlzb19ydW4iOiJyZWZ1bmQifSwiaWQiOiI3M2E0NzQ1My1jMWY0LTRmYTgtODkzZS0wM2M0ZWVmZDEwYTEiLCJpbnZvY2F0aW9uX2lkIjoiZS1kNjkzYWVkNi1hYTdhLTQ5ZWQtODRiZS1lYzkzNWFmZDdmNzIiLCJhdXRob3IiOiJzdXBwb3J0IiwiYWN0aW9ucyI6eyJzdGF0ZV9kZWx0YSI6e30sImFydGlmYWN0X2RlbHRhIjp7fSwicmVxdWVzdGVkX2F1dGhfY29uZmlncyI6e30sInJlcXVlc3RlZF90b29sX2NvbmZpcm1hdGlvbnMiOnt9fSwibm9kZV9pbmZvIjp7InBhdGgiOiJzdXBwb3J0QDEifSwibG9uZ19ydW5uaW5nX3Rvb2xfaWRzIjpbImFkay0xNmUxZDU3ZC03ODllLTQ5NGQtODZhYi1mZTE1OWI4NzI5NGIiXSwidGltZXN0YW1wIjoxNzk4NzU0MDg1LjQ0NTY4N30seyJjb250ZW50Ijp7InBhcnRzIjpbeyJmdW5jdGlvbl9yZXNwb25zZSI6eyJpZCI6ImNhbGxfYWUyNTA1YzJjMDhkIiwibmFtZSI6Imlzc3VlX3JlZnVuZCIsInJlc3BvbnNlIjp7ImVycm9yIjoiVGhpcyBjYWxsIGlzIHdhaXRpbmcgZm9yIGEgcGVyc29uLiJ9fX1dLCJyb2xlIjoidXNlciJ9LCJjdXN0b21fbWV0YWRhdGEiOnsic2F5c29fcnVuIjoicmVmdW5kIn0sImlkIjoiNzAwMzFmYTktMTc5Ni00YjgxLTllMGMtZGI1YWM3OWU3YzRlIiwiaW52b2NhdGlvbl9pZCI6ImUtZDY5M2FlZDYtYWE3YS00OWVkLTg0YmUtZWM5MzVhZmQ3ZjcyIiwiYXV0aG9yIjoic3VwcG9ydCIsImFjdGlvbnMiOnsic2tpcF9zdW1tYXJpemF0aW9uIjp0cnVlLCJzdGF0ZV9kZWx0YSI6e30sImFydGlmYWN0X2RlbHRhIjp7fSwicmVxdWVzdGVkX2F1dGhfY29uZmlncyI6e30sInJlcXVlc3RlZF90b29sX2NvbmZpcm1hdGlvbnMiOnsiY2FsbF9hZTI1MDVjMmMwOGQiOnsiaGludCI6IlRoaXMgY2FsbCBpcyB3YWl0aW5nIGZvciBhIHBlcnNvbi4iLCJjb25maXJtZWQiOmZhbHNlLCJwYXlsb2FkIjp7InNheXNvX2NhbGwiOiJjYWxsXzA2NjNmNTEyNGQwMDUwNDAzNmYxMTBhNjgyNDc2YzY4In19fX0sIm5vZGVfaW5mbyI6eyJwYXRoIjoic3VwcG9ydEAxIn0sInRpbWVzdGFtcCI6MTc5ODc1NDA4NS40NDUzNDI4fV0sImxhc3RfdXBkYXRlX3RpbWUiOjE3OTg3NTQwODUuNDQ1MzQyOH19fQ==	\N	\N	0	\N	\N	\N
langchain/refund	2	langchain	refund	langchain	langchain:LangGraph	suspended	\N	6121e5d110444287e4972e8f362476c45ebb3fb16eef8c49f8621eb162bd9189	60	0	0708806561c1ac41f9f074507ca375002d31b11e9e801fb4ae0cf51fdfb5a7f2	0	2026-12-31 21:54:45.561424+00	2026-12-31 21:54:45.642861+00	\N	["call_0663f5124feac4cacd9a1ceeec27611a"]	["call_0663f5124feac4cacd9a1ceeec27611a"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImxhbmdjaGFpbiIsImZyYW1ld29ya192ZXJzaW9uIjoiMS43LjEiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6bnVsbH0sImlkcyI6eyJjb3VudHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYiOjEsImI1NzI0ZDhiNGJhNTUzMzEwZGY3YTAyNTZmYzEyZmQ4IjoxfSwia25vd24iOnsidG9vbHM6YzViNzNkYTEtOTljZS02MzdkLTE4MmYtOTMzZDZiZDMyMDdhLzBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmNTEyNGY3MjUzYjBkZDI3ZjBjNGQ0N2I2NmM1IiwidG9vbHM6MzlhNDQ3MDctNDU4NS1hY2FlLWE5ZmYtM2ZkYzIzOGM0NDM5LzdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJjYWxsXzA2NjNmNTEyNGZlYWM0Y2FjZDlhMWNlZWVjMjc2MTFhIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNGY3MjUzYjBkZDI3ZjBjNGQ0N2I2NmM1IjoyMDB9LCJzdGF0ZSI6eyJ0aHJlYWRfaWQiOiJyZWZ1bmQiLCJrZXB0IjoiZ0E9PSIsImNoZWNrcG9pbnRzIjoiaGFaM2NtbDBaWE9Sa3BPbWNtVm1kVzVrb05ra01XWXlNRFUyTkdNdFlUbG1ZaTAyWW1GbUxUZ3dNRE10TkRsbU5qSTNNekpqWmpobGtaS1MyU1F6T1dFME5EY3dOeTAwTlRnMUxXRmpZV1V0WVRsbVppMHpabVJqTWpNNFl6UTBNem45bE5ra016bGhORFEzTURjdE5EVTROUzFoWTJGbExXRTVabVl0TTJaa1l6SXpPR00wTkRNNXJWOWZhVzUwWlhKeWRYQjBYMStTcDIxelozQmhZMnZFb0pISG5BS1RyMnhoYm1kbmNtRndhQzUwZVhCbGM2bEpiblJsY25KMWNIU0RwWFpoYkhWbGdxbHpZWGx6YjE5eWRXNm1jbVZtZFc1a3FuTmhlWE52WDJOaGJHelpKV05oYkd4Zk1EWTJNMlkxTVRJMFptVmhZelJqWVdOa09XRXhZMlZsWldNeU56WXhNV0dpYVdUWklHSTVOMkkyT0dFMFpqWTJaV1kzWkRWa05tVTFZelV4T1RBMlpqUmhPRFE0cjNKbGMzQnZibk5sWDNOamFHVnRZY0RaSm41ZlgzQnlaV2RsYkY5d2RYTm9MQ0F3TURBd01EQXdNREF3TENBd01EQXdNREF3TURBd3BXSnNiMkp6bEpLVXBuSmxablZ1WktDcFgxOXpkR0Z5ZEY5ZjJUSXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TWk0d0xqRXpNVFU0TURjMU1Ua3dNVGt4TVpLbFpXMXdkSG5FQUpLVXBuSmxablZ1WktDb2JXVnpjMkZuWlhQWk16QXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREExTGpBdU1qUTBPREkwTWpVMk5qVTNOVFEzT0pLbmJYTm5jR0ZqYThVRnVwVEgxd1dVdld4aGJtZGphR0ZwYmw5amIzSmxMbTFsYzNOaFoyVnpMbWgxYldGdXJFaDFiV0Z1VFdWemMyRm5aWWFuWTI5dWRHVnVkTmtzVDNKa1pYSWdORFEzTVNCaGNuSnBkbVZrSUdKeWIydGxiaTRnVUd4bFlYTmxJSEpsWm5WdVpDQnBkQzZ4WVdSa2FYUnBiMjVoYkY5cmQyRnlaM09Bc1hKbGMzQnZibk5sWDIxbGRHRmtZWFJoZ0tSMGVYQmxwV2gxYldGdXBHNWhiV1hBb21sazJTUXlNR1psWkRFeU1pMDFNRGd3TFRSa01tUXRPVFV3TXkwMFpEVTJabUUzTXpWaFltT3piVzlrWld4ZmRtRnNhV1JoZEdWZmFuTnZic2dCTmdXVXVteGhibWRqYUdGcGJsOWpiM0psTG0xbGMzTmhaMlZ6TG1GcHFVRkpUV1Z6YzJGblpZbW5ZMjl1ZEdWdWRMTk1aWFFnYldVZ2MyVmxJSFJ2SUhSb1lYUXVzV0ZrWkdsMGFXOXVZV3hmYTNkaGNtZHpnTEZ5WlhOd2IyNXpaVjl0WlhSaFpHRjBZWUNrZEhsd1phSmhhYVJ1WVcxbHdLSnBaTmt1YkdOZmNuVnVMUzB3TVdFeVkyVXhPUzB5WVdReUxUY3dOakF0T0RZMlpTMDBaR05rT1ROak1HVXhNemd0TUtwMGIyOXNYMk5oYkd4emtZU2tibUZ0WmFsblpYUmZiM0prWlhLa1lYSm5jNEdvYjNKa1pYSmZhV1NrTkRRM01hSnBaTEZqWVd4c1h6UXpPREppT1RaaE9XUTBONlIwZVhCbHFYUnZiMnhmWTJGc2JMSnBiblpoYkdsa1gzUnZiMnhmWTJGc2JIT1FyblZ6WVdkbFgyMWxkR0ZrWVhSaHdMTnRiMlJsYkY5MllXeHBaR0YwWlY5cWMyOXV5QUpiQlpTOGJHRnVaMk5vWVdsdVgyTnZjbVV1YldWemMyRm5aWE11ZEc5dmJLdFViMjlzVFdWemMyRm5aWW1uWTI5dWRHVnVkTm9CYm5zaWJtOTBaWE1pT2lJdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdENsdERkWFFnYzJodmNuUTZJSFJvWlhObElHRnlaU0IwYUdVZ1ptbHljM1FnTWpBd0lHOW1JREkyT1NCamFHRnlZV04wWlhKekxpQkdiM0lnYlc5eVpTd2dZMkZzYkNCeVpXRmtYM0psYzNWc2RDQjNhWFJvSUdOaGJHeGZhV1E5SW1OaGJHeGZNRFkyTTJZMU1USTBaamN5TlROaU1HUmtNamRtTUdNMFpEUTNZalkyWXpVaUlHRnVaQ0J2Wm1aelpYUTlNakF3TENCdmNpQjNhWFJvSUdacGJtUXVYYkZoWkdScGRHbHZibUZzWDJ0M1lYSm5jNEN4Y21WemNHOXVjMlZmYldWMFlXUmhkR0dBcEhSNWNHV2tkRzl2YktSdVlXMWxxV2RsZEY5dmNtUmxjcUpwWk5rbmJHTmZZV0kxWVRNNE16QXRZV0prTlMwME16QXpMVGs0TkRjdFpqaGtOMlZqWkRoa1lqUTNySFJ2YjJ4ZlkyRnNiRjlwWkxGallXeHNYelF6T0RKaU9UWmhPV1EwTjZoaGNuUnBabUZqZE1DbWMzUmhkSFZ6cDNOMVkyTmxjM096Ylc5a1pXeGZkbUZzYVdSaGRHVmZhbk52YnNnQlFnV1V1bXhoYm1kamFHRnBibDlqYjNKbExtMWxjM05oWjJWekxtRnBxVUZKVFdWemMyRm5aWW1uWTI5dWRHVnVkTE5NWlhRZ2JXVWdjMlZsSUhSdklIUm9ZWFF1c1dGa1pHbDBhVzl1WVd4ZmEzZGhjbWR6Z0xGeVpYTndiMjV6WlY5dFpYUmhaR0YwWVlDa2RIbHdaYUpoYWFSdVlXMWx3S0pwWk5rdWJHTmZjblZ1TFMwd01XRXlZMlV4T1MweVlXWTFMVGN3TkdVdE9URTFaQzFrTW1aaVpXSTVNREJrTWpRdE1LcDBiMjlzWDJOaGJHeHprWVNrYm1GdFpheHBjM04xWlY5eVpXWjFibVNrWVhKbmM0S29iM0prWlhKZmFXU2tORFEzTWFaaGJXOTFiblRNZ2FKcFpMRmpZV3hzWHpWbU9XVXlNRGxrTlRrNVphUjBlWEJscVhSdmIyeGZZMkZzYkxKcGJuWmhiR2xrWDNSdmIyeGZZMkZzYkhPUXJuVnpZV2RsWDIxbGRHRmtZWFJod0xOdGIyUmxiRjkyWVd4cFpHRjBaVjlxYzI5dWtwU21jbVZtZFc1a29LOWljbUZ1WTJnNmRHODZiVzlrWld6Wk16QXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREExTGpBdU1qUTBPREkwTWpVMk5qVTNOVFEzT0pLbFpXMXdkSG5FQUpLVXBuSmxablZ1WktDdVgxOXdjbVZuWld4ZmRHRnphM1BaTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTFMakF1TWpRME9ESTBNalUyTmpVM05UUTNPSktuYlhObmNHRmphOFIya2NkeUFaT3ZiR0Z1WjJkeVlYQm9MblI1Y0dWenBGTmxibVNTcFhSdmIyeHprWVNrYm1GdFpheHBjM04xWlY5eVpXWjFibVNrWVhKbmM0S29iM0prWlhKZmFXU2tORFEzTWFaaGJXOTFiblRNZ2FKcFpMRmpZV3hzWHpWbU9XVXlNRGxrTlRrNVphUjBlWEJscVhSdmIyeGZZMkZzYkt0MGNtRnVjMk55YVhCMGM1Q3lkSEpoYm5OamNtbHdkRjlsYm5SeWFXVnprS2R6ZEc5eVlXZGxrWkttY21WbWRXNWtnYUNCMlNReFpqSXdOVFkwWXkxaE9XWmlMVFppWVdZdE9EQXdNeTAwT1dZMk1qY3pNbU5tT0dXVGtxZHRjMmR3WVdOcnhRSkpocUYyQktKMGM5a2dNakF5TmkweE1pMHpNVlF5TVRvMU5EbzBOUzQyTXpZNU1EVXJNREE2TURDaWFXVFpKREZtTWpBMU5qUmpMV0U1Wm1JdE5tSmhaaTA0TURBekxUUTVaall5TnpNeVkyWTRaYkJqYUdGdWJtVnNYM1psY25OcGIyNXpoS2xmWDNOMFlYSjBYMS9aTWpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXlMakF1TVRNeE5UZ3dOelV4T1RBeE9URXhxRzFsYzNOaFoyVnoyVE13TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd05TNHdMakkwTkRneU5ESTFOalkxTnpVME56aXZZbkpoYm1Ob09uUnZPbTF2WkdWczJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TlM0d0xqSTBORGd5TkRJMU5qWTFOelUwTnppdVgxOXdjbVZuWld4ZmRHRnphM1BaTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTFMakF1TWpRME9ESTBNalUyTmpVM05UUTNPSzEyWlhKemFXOXVjMTl6WldWdWhLbGZYMmx1Y0hWMFgxK0FxVjlmYzNSaGNuUmZYNEdwWDE5emRHRnlkRjlmMlRJd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNUzR3TGpFNU16YzRNVE0yTVRrek5UTTJNcVZ0YjJSbGJJR3ZZbkpoYm1Ob09uUnZPbTF2WkdWczJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TkM0d0xqZ3pNakF4TmpVd09EZzJNakEyTnpPbGRHOXZiSE9Bc0hWd1pHRjBaV1JmWTJoaGJtNWxiSE9Tcmw5ZmNISmxaMlZzWDNSaGMydHpxRzFsYzNOaFoyVnprcWR0YzJkd1lXTnJ4Rk9GcG5OdmRYSmpaYVJzYjI5d3BITjBaWEFEcDNCaGNtVnVkSE9Bcm14elgybHVkR1ZuY21GMGFXOXV0bXhoYm1kamFHRnBibDlqY21WaGRHVmZZV2RsYm5TcGMyRjVjMjlmY25WdXBuSmxablZ1Wk1BPSJ9fQ==	\N	\N	0	\N	\N	\N
langchain_js/refund	2	langchain_js	refund	langchain_js	langchain_js:agent	suspended	\N	2a3d3eeead858c5670885019ae71f7053cf85da2f3b1f3ed3206f78ecf58b339	60	0	d683dd3048c0173cad423a4e4585ffdca6857386e2fee45064741865f1c4c493	0	2026-12-31 21:54:45.820901+00	2026-12-31 21:54:46.062147+00	\N	["call_0663f51255ecf73009b2a3f537d2f507"]	["call_0663f51255ecf73009b2a3f537d2f507"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImxhbmdjaGFpbl9qcyIsImZyYW1ld29ya192ZXJzaW9uIjoiMS42LjciLCJ0ZXJtcyI6e30sImlkcyI6eyJjb3VudHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYiOjEsImI1NzI0ZDhiNGJhNTUzMzEwZGY3YTAyNTZmYzEyZmQ4IjoxfSwia25vd24iOnsiMTI4NmJmOWYxOGY5ZGE3N2NlYzE1OGRjNWJiNjQxNTUiOiJjYWxsXzA2NjNmNTEyNTRhOTY4MjkxNzQ5YTcwNDA1YjIxZjNkIiwiY2NmOWYyNDg2NGQzZWU5NTBiOTYzMjJjZDg4ZTIxZTIiOiJjYWxsXzA2NjNmNTEyNTVlY2Y3MzAwOWIyYTNmNTM3ZDJmNTA3In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNTRhOTY4MjkxNzQ5YTcwNDA1YjIxZjNkIjoyMDB9LCJzdGF0ZSI6eyJ0aHJlYWRfaWQiOiJyZWZ1bmQiLCJjaGVja3BvaW50X2lkIjoiMWYyMDU2NGMtYWRhZS02YmMwLTgwMDMtMmY3NzZmM2JiY2M2IiwiY2hlY2twb2ludHMiOiJbe1wiY29uZmlnXCI6e1wiY29uZmlndXJhYmxlXCI6e1widGhyZWFkX2lkXCI6XCJyZWZ1bmRcIixcImNoZWNrcG9pbnRfbnNcIjpcIlwiLFwiY2hlY2twb2ludF9pZFwiOlwiMWYyMDU2NGMtYWRhZS02YmMwLTgwMDMtMmY3NzZmM2JiY2M2XCJ9fSxcImNoZWNrcG9pbnRcIjp7XCJ2XCI6NCxcImlkXCI6XCIxZjIwNTY0Yy1hZGFlLTZiYzAtODAwMy0yZjc3NmYzYmJjYzZcIixcInRzXCI6XCIyMDI2LTEyLTMxVDIxOjU0OjQ2LjA0MVpcIixcImNoYW5uZWxfdmFsdWVzXCI6e1wibWVzc2FnZXNcIjpbe1wibGNcIjoxLFwidHlwZVwiOlwiY29uc3RydWN0b3JcIixcImlkXCI6W1wibGFuZ2NoYWluX2NvcmVcIixcIm1lc3NhZ2VzXCIsXCJIdW1hbk1lc3NhZ2VcIl0sXCJrd2FyZ3NcIjp7XCJjb250ZW50XCI6XCJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LlwiLFwiYWRkaXRpb25hbF9rd2FyZ3NcIjp7fSxcInJlc3BvbnNlX21ldGFkYXRhXCI6e30sXCJpZFwiOlwiZWQ2YTIyNjMtZTUyYy00ODhhLTgxYTctZGNlMjU4ZDRlYjU3XCJ9fSx7XCJsY1wiOjEsXCJ0eXBlXCI6XCJjb25zdHJ1Y3RvclwiLFwiaWRcIjpbXCJsYW5nY2hhaW5fY29yZVwiLFwibWVzc2FnZXNcIixcIkFJTWVzc2FnZVwiXSxcImt3YXJnc1wiOntcImNvbnRlbnRcIjpcIkxldCBtZSBzZWUgdG8gdGhhdC5cIixcInRvb2xfY2FsbHNcIjpbe1wiaWRcIjpcImNhbGxfMDk1YWRlMGJlZTQzXCIsXCJuYW1lXCI6XCJnZXRfb3JkZXJcIixcImFyZ3NcIjp7XCJvcmRlcl9pZFwiOlwiNDQ3MVwifX1dLFwiYWRkaXRpb25hbF9rd2FyZ3NcIjp7XCJzaWduYXR1cmVcIjpudWxsfSxcImludmFsaWRfdG9vbF9jYWxsc1wiOltdLFwicmVzcG9uc2VfbWV0YWRhdGFcIjp7fSxcImlkXCI6XCJydW4tMDFhMmNlMTktMmJmNy03M2U1LWEzMmItZmY3YTBiZjQ4YTQ3XCIsXCJuYW1lXCI6XCJtb2RlbFwifX0se1wibGNcIjoxLFwidHlwZVwiOlwiY29uc3RydWN0b3JcIixcImlkXCI6W1wibGFuZ2NoYWluX2NvcmVcIixcIm1lc3NhZ2VzXCIsXCJUb29sTWVzc2FnZVwiXSxcImt3YXJnc1wiOntcImNvbnRlbnRcIjpcIntcXFwibm90ZXNcXFwiOlxcXCItLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tXFxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cXFwiY2FsbF8wNjYzZjUxMjU0YTk2ODI5MTc0OWE3MDQwNWIyMWYzZFxcXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dXCIsXCJzdGF0dXNcIjpcInN1Y2Nlc3NcIixcIm5hbWVcIjpcImdldF9vcmRlclwiLFwidG9vbF9jYWxsX2lkXCI6XCJjYWxsXzA5NWFkZTBiZWU0M1wiLFwiYWRkaXRpb25hbF9rd2FyZ3NcIjp7fSxcInJlc3BvbnNlX21ldGFkYXRhXCI6e30sXCJpZFwiOlwiYTFlNmU1NTgtOGI1ZS00NDM1LWI5OTktM2U2NDljMTYzY2IyXCJ9fSx7XCJsY1wiOjEsXCJ0eXBlXCI6XCJjb25zdHJ1Y3RvclwiLFwiaWRcIjpbXCJsYW5nY2hhaW5fY29yZVwiLFwibWVzc2FnZXNcIixcIkFJTWVzc2FnZVwiXSxcImt3YXJnc1wiOntcImNvbnRlbnRcIjpcIkxldCBtZSBzZWUgdG8gdGhhdC5cIixcInRvb2xfY2FsbHNcIjpbe1wiaWRcIjpcImNhbGxfM2ZkYjYwNjE4Y2Q3XCIsXCJuYW1lXCI6XCJpc3N1ZV9yZWZ1bmRcIixcImFyZ3NcIjp7XCJvcmRlcl9pZFwiOlwiNDQ3MVwiLFwiYW1vdW50XCI6MTI5fX1dLFwiYWRkaXRpb25hbF9rd2FyZ3NcIjp7XCJzaWduYXR1cmVcIjpudWxsfSxcImludmFsaWRfdG9vbF9jYWxsc1wiOltdLFwicmVzcG9uc2VfbWV0YWRhdGFcIjp7fSxcImlkXCI6XCJydW4tMDFhMmNlMTktMmM2ZS03NTdjLWJhYzctYjBmMzA5MzkxZjQ0XCIsXCJuYW1lXCI6XCJtb2RlbFwifX1dLFwianVtcFRvXCI6e1wibGNcIjoyLFwidHlwZVwiOlwidW5kZWZpbmVkXCJ9LFwic3RydWN0dXJlZFJlc3BvbnNlXCI6e1wibGNcIjoyLFwidHlwZVwiOlwidW5kZWZpbmVkXCJ9LFwiX19wcmVnZWxfdGFza3NcIjpbe1wibm9kZVwiOlwidG9vbHNcIixcImFyZ3NcIjp7XCJsZ190b29sX2NhbGxcIjp7XCJpZFwiOlwiY2FsbF8zZmRiNjA2MThjZDdcIixcIm5hbWVcIjpcImlzc3VlX3JlZnVuZFwiLFwiYXJnc1wiOntcIm9yZGVyX2lkXCI6XCI0NDcxXCIsXCJhbW91bnRcIjoxMjl9fX19XX0sXCJjaGFubmVsX3ZlcnNpb25zXCI6e1wiX19zdGFydF9fXCI6MixcIm1lc3NhZ2VzXCI6NSxcImJyYW5jaDp0bzptb2RlbF9yZXF1ZXN0XCI6NSxcIl9fcHJlZ2VsX3Rhc2tzXCI6NX0sXCJ2ZXJzaW9uc19zZWVuXCI6e1wiX19pbnB1dF9fXCI6e30sXCJfX3N0YXJ0X19cIjp7XCJfX3N0YXJ0X19cIjoxfSxcIm1vZGVsX3JlcXVlc3RcIjp7XCJicmFuY2g6dG86bW9kZWxfcmVxdWVzdFwiOjR9LFwidG9vbHNcIjp7fX19LFwibWV0YWRhdGFcIjp7XCJzb3VyY2VcIjpcImxvb3BcIixcInN0ZXBcIjozLFwicGFyZW50c1wiOnt9LFwic2F5c29fcnVuXCI6XCJyZWZ1bmRcIn0sXCJwZW5kaW5nV3JpdGVzXCI6W1tcIjU5ZGQ1MjE5LTIzZDctNTE3YS1iMTY4LWQ1YjE2NjFkMmVlM1wiLFwiX19pbnRlcnJ1cHRfX1wiLFt7XCJpZFwiOlwiYWE4MDYwZjBjZmZmZmM1Y2RkMWQwZmQ2ZjFhN2UyOTFcIixcInZhbHVlXCI6e1wic2F5c29fY2FsbFwiOlwiY2FsbF8wNjYzZjUxMjU1ZWNmNzMwMDliMmEzZjUzN2QyZjUwN1wifX1dXV19XSJ9fQ==	\N	\N	0	\N	\N	\N
langgraph/refund	2	langgraph	refund	langgraph	langgraph:LangGraph	suspended	\N	a3ff2879be20ac183d1fd467227a3c2fdf9cd944edf10190e09afe4d40603177	60	0	3eda1ca0d06c90357a3b1d91d7ebc7ffc6458338ff818f9ff04e992ae3ce121c	0	2026-12-31 21:54:46.163116+00	2026-12-31 21:54:46.237803+00	\N	["call_0663f51258f4eb61b73a926657ec1028"]	["call_0663f51258f4eb61b73a926657ec1028"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImxhbmdncmFwaCIsImZyYW1ld29ya192ZXJzaW9uIjoiMS4zLjYiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6bnVsbH0sImlkcyI6eyJjb3VudHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYiOjEsImI1NzI0ZDhiNGJhNTUzMzEwZGY3YTAyNTZmYzEyZmQ4IjoxfSwia25vd24iOnsidG9vbHM6NDQyNjg0MjEtNGY2ZC04ODk3LWY0MDAtYTA1OTk1YTU1ZDAyLzBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2LTEiOiJjYWxsXzA2NjNmNTEyNTg5MWVjMGFiZjlmZjY1YTk0OWY4NjRkIiwidG9vbHM6MjlkMmIwZDUtMzRkNS0xNzBjLWEyNDQtNWE1OWMwOTQ5MmI2LzdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJjYWxsXzA2NjNmNTEyNThmNGViNjFiNzNhOTI2NjU3ZWMxMDI4In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNTg5MWVjMGFiZjlmZjY1YTk0OWY4NjRkIjoyMDB9LCJzdGF0ZSI6eyJ0aHJlYWRfaWQiOiJyZWZ1bmQiLCJrZXB0IjoiZ0E9PSIsImNoZWNrcG9pbnRzIjoiaGFaM2NtbDBaWE9Sa3BPbWNtVm1kVzVrb05ra01XWXlNRFUyTkdNdFlXWmhNeTAyTWpObUxUZ3dNRE10TnpNMlltSXdOamcwT1RVd2taS1MyU1F5T1dReVlqQmtOUzB6TkdRMUxURTNNR010WVRJME5DMDFZVFU1WXpBNU5Ea3lZamI5bE5ra01qbGtNbUl3WkRVdE16UmtOUzB4TnpCakxXRXlORFF0TldFMU9XTXdPVFE1TW1JMnJWOWZhVzUwWlhKeWRYQjBYMStTcDIxelozQmhZMnZFb0pISG5BS1RyMnhoYm1kbmNtRndhQzUwZVhCbGM2bEpiblJsY25KMWNIU0RwWFpoYkhWbGdxbHpZWGx6YjE5eWRXNm1jbVZtZFc1a3FuTmhlWE52WDJOaGJHelpKV05oYkd4Zk1EWTJNMlkxTVRJMU9HWTBaV0kyTVdJM00yRTVNalkyTlRkbFl6RXdNamlpYVdUWklEazRZelV4TnpGaE1ESTJPRFUwTmpKaE1XWTJObU5pTUdZelpHUXdaRE13cjNKbGMzQnZibk5sWDNOamFHVnRZY0MxZmw5ZmNISmxaMlZzWDNCMWJHd3NJSFJ2YjJ4enBXSnNiMkp6bEpLVXBuSmxablZ1WktDcFgxOXpkR0Z5ZEY5ZjJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TWk0d0xqZzBNemMwTkRrM01EYzVPVFE1TXplU3BXVnRjSFI1eEFDU2xLWnlaV1oxYm1TZ3FHMWxjM05oWjJWejJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TlM0d0xqTXdPVEF5TlRBd05EWTBPREF5TlRLU3AyMXpaM0JoWTJ2RkJicVV4OWNGbEwxc1lXNW5ZMmhoYVc1ZlkyOXlaUzV0WlhOellXZGxjeTVvZFcxaGJxeElkVzFoYmsxbGMzTmhaMldHcDJOdmJuUmxiblRaTEU5eVpHVnlJRFEwTnpFZ1lYSnlhWFpsWkNCaWNtOXJaVzR1SUZCc1pXRnpaU0J5WldaMWJtUWdhWFF1c1dGa1pHbDBhVzl1WVd4ZmEzZGhjbWR6Z0xGeVpYTndiMjV6WlY5dFpYUmhaR0YwWVlDa2RIbHdaYVZvZFcxaGJxUnVZVzFsd0tKcFpOa2tPRFV5TnpobVlXWXROVGsyT1MwME5qYzFMV0UwWkRBdFpEWTNZakl5Wm1abU9HRm1zMjF2WkdWc1gzWmhiR2xrWVhSbFgycHpiMjdJQVRZRmxMcHNZVzVuWTJoaGFXNWZZMjl5WlM1dFpYTnpZV2RsY3k1aGFhbEJTVTFsYzNOaFoyV0pwMk52Ym5SbGJuU3pUR1YwSUcxbElITmxaU0IwYnlCMGFHRjBMckZoWkdScGRHbHZibUZzWDJ0M1lYSm5jNEN4Y21WemNHOXVjMlZmYldWMFlXUmhkR0dBcEhSNWNHV2lZV21rYm1GdFpjQ2lhV1RaTG14algzSjFiaTB0TURGaE1tTmxNVGt0TW1ReU1TMDNOVGcxTFdJeFpUZ3RaV1ZsWVRReFpUWXpOemMzTFRDcWRHOXZiRjlqWVd4c2M1R0VwRzVoYldXcFoyVjBYMjl5WkdWeXBHRnlaM09CcUc5eVpHVnlYMmxrcERRME56R2lhV1N4WTJGc2JGODJOamhtTm1Jell6RTFORFNrZEhsd1phbDBiMjlzWDJOaGJHeXlhVzUyWVd4cFpGOTBiMjlzWDJOaGJHeHprSzUxYzJGblpWOXRaWFJoWkdGMFljQ3piVzlrWld4ZmRtRnNhV1JoZEdWZmFuTnZic2dDV3dXVXZHeGhibWRqYUdGcGJsOWpiM0psTG0xbGMzTmhaMlZ6TG5SdmIyeXJWRzl2YkUxbGMzTmhaMldKcDJOdmJuUmxiblRhQVc1N0ltNXZkR1Z6SWpvaUxTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExTMHRMUzB0TFMwdExRcGJRM1YwSUhOb2IzSjBPaUIwYUdWelpTQmhjbVVnZEdobElHWnBjbk4wSURJd01DQnZaaUF5TmprZ1kyaGhjbUZqZEdWeWN5NGdSbTl5SUcxdmNtVXNJR05oYkd3Z2NtVmhaRjl5WlhOMWJIUWdkMmwwYUNCallXeHNYMmxrUFNKallXeHNYekEyTmpObU5URXlOVGc1TVdWak1HRmlaamxtWmpZMVlUazBPV1k0TmpSa0lpQmhibVFnYjJabWMyVjBQVEl3TUN3Z2IzSWdkMmwwYUNCbWFXNWtMbDJ4WVdSa2FYUnBiMjVoYkY5cmQyRnlaM09Bc1hKbGMzQnZibk5sWDIxbGRHRmtZWFJoZ0tSMGVYQmxwSFJ2YjJ5a2JtRnRaYWxuWlhSZmIzSmtaWEtpYVdUWkoyeGpYelZtTXpjNVkyWmpMV00wT0dRdE5HSTNOUzA0WkdGaExXVmlZVFZoTkdReFpqTXhNS3gwYjI5c1gyTmhiR3hmYVdTeFkyRnNiRjgyTmpobU5tSXpZekUxTkRTb1lYSjBhV1poWTNUQXBuTjBZWFIxYzZkemRXTmpaWE56czIxdlpHVnNYM1poYkdsa1lYUmxYMnB6YjI3SUFVSUZsTHBzWVc1blkyaGhhVzVmWTI5eVpTNXRaWE56WVdkbGN5NWhhYWxCU1UxbGMzTmhaMldKcDJOdmJuUmxiblN6VEdWMElHMWxJSE5sWlNCMGJ5QjBhR0YwTHJGaFpHUnBkR2x2Ym1Gc1gydDNZWEpuYzRDeGNtVnpjRzl1YzJWZmJXVjBZV1JoZEdHQXBIUjVjR1dpWVdta2JtRnRaY0NpYVdUWkxteGpYM0oxYmkwdE1ERmhNbU5sTVRrdE1tUTBOaTAzTW1FMkxUazJOemN0TVdNek5HWTRZamhsTlRVekxUQ3FkRzl2YkY5allXeHNjNUdFcEc1aGJXV3NhWE56ZFdWZmNtVm1kVzVrcEdGeVozT0NxRzl5WkdWeVgybGtwRFEwTnpHbVlXMXZkVzUweklHaWFXU3hZMkZzYkY5aU5UbGlNalkwWXpRMU9EYWtkSGx3WmFsMGIyOXNYMk5oYkd5eWFXNTJZV3hwWkY5MGIyOXNYMk5oYkd4emtLNTFjMkZuWlY5dFpYUmhaR0YwWWNDemJXOWtaV3hmZG1Gc2FXUmhkR1ZmYW5OdmJwS1VwbkpsWm5WdVpLQ3ZZbkpoYm1Ob09uUnZPbTF2WkdWczJUTXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TlM0d0xqTXdPVEF5TlRBd05EWTBPREF5TlRLU3BXVnRjSFI1eEFDU2xLWnlaV1oxYm1TZ3IySnlZVzVqYURwMGJ6cDBiMjlzYzlrek1EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNRFV1TUM0ek1Ea3dNalV3TURRMk5EZ3dNalV5a3FSdWRXeHN4QUNyZEhKaGJuTmpjbWx3ZEhPUXNuUnlZVzV6WTNKcGNIUmZaVzUwY21sbGM1Q25jM1J2Y21GblpaR1NwbkpsWm5WdVpJR2dnZGtrTVdZeU1EVTJOR010WVdaaE15MDJNak5tTFRnd01ETXROek0yWW1Jd05qZzBPVFV3azVLbmJYTm5jR0ZqYThVQ2tvYWhkZ1NpZEhQWklESXdNall0TVRJdE16RlVNakU2TlRRNk5EWXVNak13T0RReEt6QXdPakF3b21sazJTUXhaakl3TlRZMFl5MWhabUV6TFRZeU0yWXRPREF3TXkwM016WmlZakEyT0RRNU5UQ3dZMmhoYm01bGJGOTJaWEp6YVc5dWM0U3BYMTl6ZEdGeWRGOWYyVE13TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01pNHdMamcwTXpjME5EazNNRGM1T1RRNU16ZW9iV1Z6YzJGblpYUFpNekF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBMUxqQXVNekE1TURJMU1EQTBOalE0TURJMU1xOWljbUZ1WTJnNmRHODZiVzlrWld6Wk16QXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREExTGpBdU16QTVNREkxTURBME5qUTRNREkxTXE5aWNtRnVZMmc2ZEc4NmRHOXZiSFBaTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQTFMakF1TXpBNU1ESTFNREEwTmpRNE1ESTFNcTEyWlhKemFXOXVjMTl6WldWdWhLbGZYMmx1Y0hWMFgxK0FxVjlmYzNSaGNuUmZYNEdwWDE5emRHRnlkRjlmMlRNd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNUzR3TGpZeU9UTTVNamN6TlRneE56STBNRGlsYlc5a1pXeUJyMkp5WVc1amFEcDBienB0YjJSbGJOa3pNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURRdU1DNHlOVEl4T0RBNU9UZ3hOemcyTXpJMHBYUnZiMnh6Z2E5aWNtRnVZMmc2ZEc4NmRHOXZiSFBaTXpBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXdNREF3TURBd01EQXpMakF1T0RFNU5qa3dNemM0TURrd05EWTJON0IxY0dSaGRHVmtYMk5vWVc1dVpXeHprcTlpY21GdVkyZzZkRzg2ZEc5dmJIT29iV1Z6YzJGblpYT1NwMjF6WjNCaFkydkVMWVNtYzI5MWNtTmxwR3h2YjNDa2MzUmxjQU9uY0dGeVpXNTBjNENwYzJGNWMyOWZjblZ1cG5KbFpuVnVaTUE9In19	\N	\N	0	\N	\N	\N
llama_index/refund	2	llama_index	refund	llama_index	llama_index:support	suspended	\N	bda9c8e5f7f47b6f77a965ff8bb234f1a5bb06bcf80a0cf66f8d7dcce76e5fc4	60	0	d8f51c344ebdd297198ce0a7600f97fb434e3c5304f9e2eff93a1abbd8c76dc1	0	2026-12-31 21:54:46.348851+00	2026-12-31 21:54:46.430918+00	\N	["call_0663f5125be760041eff26446fc569b8"]	["call_0663f5125be760041eff26446fc569b8"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImxsYW1hX2luZGV4IiwiZnJhbWV3b3JrX3ZlcnNpb24iOiIwLjE0LjI2IiwidGVybXMiOnsib25fYmVoYWxmX29mIjpudWxsLCJjb250ZXh0IjpudWxsLCJleHBpcmVzX2luIjpudWxsLCJ0aHJlYWRfaWQiOm51bGx9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjE6MCI6ImNhbGxfMDY2M2Y1MTI1YjcxMzRmYzE4NjdkOWI1MzdmYTg1MjMiLCIyOjAiOiJjYWxsXzA2NjNmNTEyNWJlNzYwMDQxZWZmMjY0NDZmYzU2OWI4In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNWI3MTM0ZmMxODY3ZDliNTM3ZmE4NTIzIjoyMDB9LCJzdGF0ZSI6eyJzdG9yZSI6eyJzdGF0ZSI6e30sIm1heF9pdGVyYXRpb25zIjozMCwiZWFybHlfc3RvcHBpbmdfbWV0aG9kIjoiZm9yY2UiLCJudW1faXRlcmF0aW9ucyI6MSwiZm9ybWF0dGVkX2lucHV0X3dpdGhfc3RhdGUiOmZhbHNlLCJ1c2VyX21zZ19zdHIiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsInNjcmF0Y2hwYWQiOlt7Il9faXNfcHlkYW50aWMiOnRydWUsInZhbHVlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJhZGRpdGlvbmFsX2t3YXJncyI6e30sImJsb2NrcyI6W3siYmxvY2tfdHlwZSI6InRleHQiLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsiYmxvY2tfdHlwZSI6InRvb2xfY2FsbCIsInRvb2xfY2FsbF9pZCI6ImNhbGxfMWJkZmU0NDhjMWQxIiwidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwidG9vbF9rd2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn19XX0sInF1YWxpZmllZF9uYW1lIjoibGxhbWFfaW5kZXguY29yZS5iYXNlLmxsbXMudHlwZXMuQ2hhdE1lc3NhZ2UifSx7Il9faXNfcHlkYW50aWMiOnRydWUsInZhbHVlIjp7InJvbGUiOiJ0b29sIiwiYWRkaXRpb25hbF9rd2FyZ3MiOnsidG9vbF9jYWxsX2lkIjoiY2FsbF8xYmRmZTQ0OGMxZDEifSwiYmxvY2tzIjpbeyJibG9ja190eXBlIjoidGV4dCIsInRleHQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y1MTI1YjcxMzRmYzE4NjdkOWI1MzdmYTg1MjNcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0ifV19LCJxdWFsaWZpZWRfbmFtZSI6ImxsYW1hX2luZGV4LmNvcmUuYmFzZS5sbG1zLnR5cGVzLkNoYXRNZXNzYWdlIn0seyJfX2lzX3B5ZGFudGljIjp0cnVlLCJ2YWx1ZSI6eyJyb2xlIjoiYXNzaXN0YW50IiwiYWRkaXRpb25hbF9rd2FyZ3MiOnt9LCJibG9ja3MiOlt7ImJsb2NrX3R5cGUiOiJ0ZXh0IiwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4ifSx7ImJsb2NrX3R5cGUiOiJ0b29sX2NhbGwiLCJ0b29sX2NhbGxfaWQiOiJjYWxsXzM2YmMyYmE2MmVmOCIsInRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsInRvb2xfa3dhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fX1dfSwicXVhbGlmaWVkX25hbWUiOiJsbGFtYV9pbmRleC5jb3JlLmJhc2UubGxtcy50eXBlcy5DaGF0TWVzc2FnZSJ9XSwibnVtX3Rvb2xfY2FsbHMiOjEsImN1cnJlbnRfdG9vbF9jYWxscyI6W3siX19pc19weWRhbnRpYyI6dHJ1ZSwidmFsdWUiOnsidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwidG9vbF9rd2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn0sInRvb2xfaWQiOiJjYWxsXzFiZGZlNDQ4YzFkMSIsInRvb2xfb3V0cHV0Ijp7ImJsb2NrcyI6W3siYmxvY2tfdHlwZSI6InRleHQiLCJ0ZXh0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmNTEyNWI3MTM0ZmMxODY3ZDliNTM3ZmE4NTIzXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIn1dLCJ0b29sX25hbWUiOiJnZXRfb3JkZXIiLCJyYXdfaW5wdXQiOnsib3JkZXJfaWQiOiI0NDcxIn0sInJhd19vdXRwdXQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y1MTI1YjcxMzRmYzE4NjdkOWI1MzdmYTg1MjNcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0iLCJpc19lcnJvciI6ZmFsc2V9LCJyZXR1cm5fZGlyZWN0IjpmYWxzZX0sInF1YWxpZmllZF9uYW1lIjoibGxhbWFfaW5kZXguY29yZS5hZ2VudC53b3JrZmxvdy53b3JrZmxvd19ldmVudHMuVG9vbENhbGxSZXN1bHQifV19LCJoaXN0b3J5IjpbeyJfX2lzX3B5ZGFudGljIjp0cnVlLCJ2YWx1ZSI6eyJyb2xlIjoidXNlciIsImFkZGl0aW9uYWxfa3dhcmdzIjp7fSwiYmxvY2tzIjpbeyJibG9ja190eXBlIjoidGV4dCIsInRleHQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiJ9XX0sInF1YWxpZmllZF9uYW1lIjoibGxhbWFfaW5kZXguY29yZS5iYXNlLmxsbXMudHlwZXMuQ2hhdE1lc3NhZ2UifV0sInJlcGx5Ijp7Il9faXNfcHlkYW50aWMiOnRydWUsInZhbHVlIjp7InJlc3BvbnNlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJhZGRpdGlvbmFsX2t3YXJncyI6e30sImJsb2NrcyI6W3siYmxvY2tfdHlwZSI6InRleHQiLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsiYmxvY2tfdHlwZSI6InRvb2xfY2FsbCIsInRvb2xfY2FsbF9pZCI6ImNhbGxfMzZiYzJiYTYyZWY4IiwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwidG9vbF9rd2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIiwiYW1vdW50IjoxMjl9fV19LCJzdHJ1Y3R1cmVkX3Jlc3BvbnNlIjpudWxsLCJjdXJyZW50X2FnZW50X25hbWUiOiJzdXBwb3J0IiwidG9vbF9jYWxscyI6W3sidG9vbF9pZCI6ImNhbGxfMzZiYzJiYTYyZWY4IiwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwidG9vbF9rd2FyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIiwiYW1vdW50IjoxMjl9fV0sInJldHJ5X21lc3NhZ2VzIjpbXX0sInF1YWxpZmllZF9uYW1lIjoibGxhbWFfaW5kZXguY29yZS5hZ2VudC53b3JrZmxvdy53b3JrZmxvd19ldmVudHMuQWdlbnRPdXRwdXQifSwidHVybiI6Mn19	\N	\N	0	\N	\N	\N
shop/active	1	shop	active	own	\N	active	8120e2ad965e8d9801814b96aca1f5ef05a03192c4be7321de70922eb2bdd8de	\N	3600	0	\N	0	2026-12-31 21:54:43.592919+00	2026-12-31 21:54:43.592919+00	2999-01-01 00:00:00+00	[]	[]	\N	\N	\N	\N	\N	0	\N	\N	\N
desk/with-metadata	1	desk	with-metadata	own	\N	active	c86f58740911a23f816a2262f36aec1038a0b1e1618330c2050a4aabb24ec830	\N	3600	0	\N	0	2026-12-31 21:54:43.746802+00	2026-12-31 21:54:43.746802+00	2999-01-01 00:00:00+00	[]	[]	\N	\N	\N	chat-1	{"page":7}	0	\N	\N	\N
mastra/refund	2	mastra	refund	mastra	mastra:refunds	suspended	\N	a65551f354635b377140dd92e8256a43674fae3bfaabdf997548c1db71e9e79e	60	0	07e8f4550b921ba4044d25b67bec2bf70098daec6e4a16138948f1f6e43e6afa	0	2026-12-31 21:54:46.576605+00	2026-12-31 21:54:46.941498+00	\N	["call_0663f512635e33f6ddf59fa25358a861"]	["call_0663f512635e33f6ddf59fa25358a861"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6Im1hc3RyYSIsImZyYW1ld29ya192ZXJzaW9uIjoiMS44NS4wIiwidGVybXMiOnt9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjEgMSBjYWxsX2Y3NDJjZmQ4NGI0ZiI6ImNhbGxfMDY2M2Y1MTI2MTNkMjQyNmFmODhiZDQ4MWIxZTlmMWEiLCIxIDIgY2FsbF8wMWU3OGJhZWQ0YzgiOiJjYWxsXzA2NjNmNTEyNjM1ZTMzZjZkZGY1OWZhMjUzNThhODYxIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNjEzZDI0MjZhZjg4YmQ0ODFiMWU5ZjFhIjoyMDB9LCJzdGF0ZSI6eyJvcGVuaW5nIjp7InByb21wdCI6Ik9yZGVyIDQ0NzEgYXJyaXZlZCBicm9rZW4uIFBsZWFzZSByZWZ1bmQgaXQuIn0sInJlcGxpZXMiOltbeyJ0eXBlIjoic3RyZWFtLXN0YXJ0Iiwid2FybmluZ3MiOltdfSx7InR5cGUiOiJyZXNwb25zZS1tZXRhZGF0YSJ9LHsidHlwZSI6InRleHQtc3RhcnQiLCJpZCI6Im1zZ184ZDI5MGYwMy0wOWM3LTRhZDQtOWVkMC0wZDRhNDkzYTI5MTAifSx7InR5cGUiOiJ0ZXh0LWRlbHRhIiwiaWQiOiJtc2dfOGQyOTBmMDMtMDljNy00YWQ0LTllZDAtMGQ0YTQ5M2EyOTEwIiwiZGVsdGEiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIn0seyJ0eXBlIjoidGV4dC1lbmQiLCJpZCI6Im1zZ184ZDI5MGYwMy0wOWM3LTRhZDQtOWVkMC0wZDRhNDkzYTI5MTAifSx7InR5cGUiOiJ0b29sLWlucHV0LXN0YXJ0IiwiaWQiOiJjYWxsX2Y3NDJjZmQ4NGI0ZiIsInRvb2xOYW1lIjoiZ2V0X29yZGVyIn0seyJ0eXBlIjoidG9vbC1pbnB1dC1kZWx0YSIsImlkIjoiY2FsbF9mNzQyY2ZkODRiNGYiLCJkZWx0YSI6IntcIm9yZGVyX2lkXCI6XCI0NDcxXCJ9In0seyJ0eXBlIjoidG9vbC1pbnB1dC1lbmQiLCJpZCI6ImNhbGxfZjc0MmNmZDg0YjRmIn0seyJ0eXBlIjoidG9vbC1jYWxsIiwidG9vbENhbGxJZCI6ImNhbGxfZjc0MmNmZDg0YjRmIiwidG9vbE5hbWUiOiJnZXRfb3JkZXIiLCJpbnB1dCI6IntcIm9yZGVyX2lkXCI6XCI0NDcxXCJ9In0seyJ0eXBlIjoiZmluaXNoIiwiZmluaXNoUmVhc29uIjp7InVuaWZpZWQiOiJ0b29sLWNhbGxzIn0sInVzYWdlIjp7ImlucHV0VG9rZW5zIjp7InRvdGFsIjoxfSwib3V0cHV0VG9rZW5zIjp7InRvdGFsIjoxfX19XSxbeyJ0eXBlIjoic3RyZWFtLXN0YXJ0Iiwid2FybmluZ3MiOltdfSx7InR5cGUiOiJyZXNwb25zZS1tZXRhZGF0YSJ9LHsidHlwZSI6InRleHQtc3RhcnQiLCJpZCI6Im1zZ19iMDk2ZWI3Zi1jOWYzLTRkODEtOTAyZS1jYTE4MmVkNGI0YTIifSx7InR5cGUiOiJ0ZXh0LWRlbHRhIiwiaWQiOiJtc2dfYjA5NmViN2YtYzlmMy00ZDgxLTkwMmUtY2ExODJlZDRiNGEyIiwiZGVsdGEiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIn0seyJ0eXBlIjoidGV4dC1lbmQiLCJpZCI6Im1zZ19iMDk2ZWI3Zi1jOWYzLTRkODEtOTAyZS1jYTE4MmVkNGI0YTIifSx7InR5cGUiOiJ0b29sLWlucHV0LXN0YXJ0IiwiaWQiOiJjYWxsXzAxZTc4YmFlZDRjOCIsInRvb2xOYW1lIjoiaXNzdWVfcmVmdW5kIn0seyJ0eXBlIjoidG9vbC1pbnB1dC1kZWx0YSIsImlkIjoiY2FsbF8wMWU3OGJhZWQ0YzgiLCJkZWx0YSI6IntcIm9yZGVyX2lkXCI6XCI0NDcxXCIsXCJhbW91bnRcIjoxMjl9In0seyJ0eXBlIjoidG9vbC1pbnB1dC1lbmQiLCJpZCI6ImNhbGxfMDFlNzhiYWVkNGM4In0seyJ0eXBlIjoidG9vbC1jYWxsIiwidG9vbENhbGxJZCI6ImNhbGxfMDFlNzhiYWVkNGM4IiwidG9vbE5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJpbnB1dCI6IntcIm9yZGVyX2lkXCI6XCI0NDcxXCIsXCJhbW91bnRcIjoxMjl9In0seyJ0eXBlIjoiZmluaXNoIiwiZmluaXNoUmVhc29uIjp7InVuaWZpZWQiOiJ0b29sLWNhbGxzIn0sInVzYWdlIjp7ImlucHV0VG9rZW5zIjp7InRvdGFsIjoxfSwib3V0cHV0VG9rZW5zIjp7InRvdGFsIjoxfX19XV0sInBhdXNlZCI6WyJjYWxsXzAxZTc4YmFlZDRjOCJdfX0=	\N	\N	0	\N	\N	\N
pydantic_ai/refund	3	pydantic_ai	refund	pydantic_ai	pydantic_ai:agent	suspended	\N	5eda205ea8160f630d6e31c09e6dd3bfce10c0fd7dcdc6a1fce88fdb05740903	60	0	258b2055fd0a54c57401df84744babac4d8cd8fb740bb4932659ed82176a5b39	0	2026-12-31 21:54:47.241169+00	2026-12-31 21:54:47.344701+00	\N	["call_0663f51269e3402cd2c339939ba5852a"]	["call_0663f51269e3402cd2c339939ba5852a"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InB5ZGFudGljX2FpIiwiZnJhbWV3b3JrX3ZlcnNpb24iOiIyLjc3LjAiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6IjAxYTJjZTE5LTMxNTgtNzY5MS1hOTFhLTNiZGJmZmMxMTY5NyJ9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCJiNTcyNGQ4YjRiYTU1MzMxMGRmN2EwMjU2ZmMxMmZkOCI6MX0sImtub3duIjp7IjE6Y2FsbF8zY2FhZDVjZmI5YzQiOiJjYWxsXzA2NjNmNTEyNjk3MTFhYzZkOWQwOTA3YzUwMTUyZTcyIiwiMjpjYWxsXzU0MThjZWY1MzUxNyI6ImNhbGxfMDY2M2Y1MTI2OWUzNDAyY2QyYzMzOTkzOWJhNTg1MmEifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y1MTI2OTcxMWFjNmQ5ZDA5MDdjNTAxNTJlNzIiOjIwMH0sInN0YXRlIjp7ImNvbnZlcnNhdGlvbiI6eyJtZXNzYWdlcyI6W3sicGFydHMiOlt7ImNvbnRlbnQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsInRpbWVzdGFtcCI6IjIwMjYtMTItMzFUMjE6NTQ6NDcuMjc5NTU4WiIsInBhcnRfa2luZCI6InVzZXItcHJvbXB0In1dLCJ0aW1lc3RhbXAiOiIyMDI2LTEyLTMxVDIxOjU0OjQ3LjI4MDU0NloiLCJpbnN0cnVjdGlvbnMiOm51bGwsImtpbmQiOiJyZXF1ZXN0IiwicnVuX2lkIjoiMDFhMmNlMTktMzE1OC03NjkxLWE5MWEtM2JkYTZhODU1OWQwIiwiY29udmVyc2F0aW9uX2lkIjoiMDFhMmNlMTktMzE1OC03NjkxLWE5MWEtM2JkYmZmYzExNjk3IiwibWV0YWRhdGEiOm51bGwsInN0YXRlIjoiY29tcGxldGUifSx7InBhcnRzIjpbeyJjb250ZW50IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsImlkIjpudWxsLCJwcm92aWRlcl9uYW1lIjpudWxsLCJwcm92aWRlcl9kZXRhaWxzIjpudWxsLCJjaXRhdGlvbnMiOm51bGwsInBhcnRfa2luZCI6InRleHQifSx7InRvb2xfbmFtZSI6ImdldF9vcmRlciIsImFyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn0sInRvb2xfY2FsbF9pZCI6ImNhbGxfM2NhYWQ1Y2ZiOWM0IiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJ1c2FnZSI6eyJpbnB1dF90b2tlbnMiOjU4LCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjExLCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbH0sIm1vZGVsX25hbWUiOiJmdW5jdGlvbjpyZXBseTpzdHJlYW0iLCJtb2RlbF9pZCI6ImZ1bmN0aW9uOmZ1bmN0aW9uOnJlcGx5OnN0cmVhbSIsInRpbWVzdGFtcCI6IjIwMjYtMTItMzFUMjE6NTQ6NDcuMjkzNjEwWiIsImtpbmQiOiJyZXNwb25zZSIsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX3VybCI6bnVsbCwiY2Fub25pY2FsX3N5c3RlbSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicHJvdmlkZXJfcmVzcG9uc2VfaWQiOm51bGwsImZpbmlzaF9yZWFzb24iOm51bGwsInJ1bl9pZCI6IjAxYTJjZTE5LTMxNTgtNzY5MS1hOTFhLTNiZGE2YTg1NTlkMCIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZTE5LTMxNTgtNzY5MS1hOTFhLTNiZGJmZmMxMTY5NyIsIm1ldGFkYXRhIjpudWxsLCJ3b3Jrc3BhY2VfcmVmIjpudWxsLCJoaXN0b3J5X2RpZ2VzdCI6bnVsbCwiZmFpbGVkX2F0dGVtcHRzIjpudWxsLCJzdGF0ZSI6ImNvbXBsZXRlIn0seyJwYXJ0cyI6W3sidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwiY29udGVudCI6IntcIm5vdGVzXCI6XCItLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tXG5bQ3V0IHNob3J0OiB0aGVzZSBhcmUgdGhlIGZpcnN0IDIwMCBvZiAyNjkgY2hhcmFjdGVycy4gRm9yIG1vcmUsIGNhbGwgcmVhZF9yZXN1bHQgd2l0aCBjYWxsX2lkPVwiY2FsbF8wNjYzZjUxMjY5NzExYWM2ZDlkMDkwN2M1MDE1MmU3MlwiIGFuZCBvZmZzZXQ9MjAwLCBvciB3aXRoIGZpbmQuXSIsInRvb2xfY2FsbF9pZCI6ImNhbGxfM2NhYWQ1Y2ZiOWM0IiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJtZXRhZGF0YSI6bnVsbCwidGltZXN0YW1wIjoiMjAyNi0xMi0zMVQyMTo1NDo0Ny4zMTI3MTJaIiwib3V0Y29tZSI6InN1Y2Nlc3MiLCJyZXRyeSI6bnVsbCwicGFydF9raW5kIjoidG9vbC1yZXR1cm4ifSx7InRvb2xzX2FkZGVkIjpbInJlYWRfcmVzdWx0Il0sInRvb2xfY2FsbF9pZCI6bnVsbCwicGFydF9raW5kIjoidG9vbC1hdmFpbGFiaWxpdHktZGVsdGEifV0sInRpbWVzdGFtcCI6IjIwMjYtMTItMzFUMjE6NTQ6NDcuMzEzNjg1WiIsImluc3RydWN0aW9ucyI6bnVsbCwia2luZCI6InJlcXVlc3QiLCJydW5faWQiOiIwMWEyY2UxOS0zMTU4LTc2OTEtYTkxYS0zYmRhNmE4NTU5ZDAiLCJjb252ZXJzYXRpb25faWQiOiIwMWEyY2UxOS0zMTU4LTc2OTEtYTkxYS0zYmRiZmZjMTE2OTciLCJtZXRhZGF0YSI6bnVsbCwic3RhdGUiOiJjb21wbGV0ZSJ9LHsicGFydHMiOlt7ImNvbnRlbnQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIiwiaWQiOm51bGwsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX2RldGFpbHMiOm51bGwsImNpdGF0aW9ucyI6bnVsbCwicGFydF9raW5kIjoidGV4dCJ9LHsidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwiYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX0sInRvb2xfY2FsbF9pZCI6ImNhbGxfNTQxOGNlZjUzNTE3IiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJ1c2FnZSI6eyJpbnB1dF90b2tlbnMiOjkxLCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjIzLCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbH0sIm1vZGVsX25hbWUiOiJmdW5jdGlvbjpyZXBseTpzdHJlYW0iLCJtb2RlbF9pZCI6ImZ1bmN0aW9uOmZ1bmN0aW9uOnJlcGx5OnN0cmVhbSIsInRpbWVzdGFtcCI6IjIwMjYtMTItMzFUMjE6NTQ6NDcuMzIyODQ1WiIsImtpbmQiOiJyZXNwb25zZSIsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX3VybCI6bnVsbCwiY2Fub25pY2FsX3N5c3RlbSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicHJvdmlkZXJfcmVzcG9uc2VfaWQiOm51bGwsImZpbmlzaF9yZWFzb24iOm51bGwsInJ1bl9pZCI6IjAxYTJjZTE5LTMxNTgtNzY5MS1hOTFhLTNiZGE2YTg1NTlkMCIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZTE5LTMxNTgtNzY5MS1hOTFhLTNiZGJmZmMxMTY5NyIsIm1ldGFkYXRhIjp7InNheXNvIjp7InJ1bl9pZCI6InJlZnVuZCIsImNhbGxzIjp7ImNhbGxfNTQxOGNlZjUzNTE3IjoiY2FsbF8wNjYzZjUxMjY5ZTM0MDJjZDJjMzM5OTM5YmE1ODUyYSJ9fX0sIndvcmtzcGFjZV9yZWYiOm51bGwsImhpc3RvcnlfZGlnZXN0IjpudWxsLCJmYWlsZWRfYXR0ZW1wdHMiOm51bGwsInN0YXRlIjoiY29tcGxldGUifV0sInVzYWdlIjp7ImlucHV0X3Rva2VucyI6MTQ5LCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjM0LCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbCwicmVxdWVzdHMiOjIsInRvb2xfY2FsbHMiOjF9LCJjb252ZXJzYXRpb25faWQiOiIwMWEyY2UxOS0zMTU4LTc2OTEtYTkxYS0zYmRiZmZjMTE2OTciLCJkZWZlcnJlZF90b29sX3JlcXVlc3RzIjp7ImNhbGxzIjpbXSwiYXBwcm92YWxzIjpbeyJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2lkIjoiY2FsbF81NDE4Y2VmNTM1MTciLCJ0b29sX2tpbmQiOm51bGwsInVpX3Zpc2liaWxpdHkiOm51bGwsImlkIjpudWxsLCJwcm92aWRlcl9uYW1lIjpudWxsLCJwcm92aWRlcl9kZXRhaWxzIjpudWxsLCJwYXJ0X2tpbmQiOiJ0b29sLWNhbGwifV0sIm1ldGFkYXRhIjp7ImNhbGxfNTQxOGNlZjUzNTE3Ijp7InNheXNvX2NhbGwiOiJjYWxsXzA2NjNmNTEyNjllMzQwMmNkMmMzMzk5MzliYTU4NTJhIn19LCJ2YWxpZGF0ZWRfYXJncyI6eyJjYWxsXzU0MThjZWY1MzUxNyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOS4wLCJjdXJyZW5jeSI6IkVVUiJ9fX0sInJldmlzaW9uIjpudWxsLCJuZXdfbWVzc2FnZV9pbmRleCI6bnVsbH0sInR1cm4iOjIsInN1Ym1pdHRlZCI6bnVsbH19	01a2ce19-3158-7691-a91a-3bdbffc11697	\N	0	\N	\N	\N
smolagents/refund	2	smolagents	refund	smolagents	smolagents:agent	suspended	\N	20e7cd2eceba75c7b568dd21436343c8668ac56d5580307631f9f33258ec26af	60	0	49b2cf4be6fdc3fc07ea4d9457c692ad373db3f5ae2c294140cb3896f4e8df61	0	2026-12-31 21:54:47.457267+00	2026-12-31 21:54:47.519815+00	\N	["call_0663f5126c9f78855b7172a93f1847a2"]	["call_0663f5126c9f78855b7172a93f1847a2"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InNtb2xhZ2VudHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjEuMjYuMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNi0xIjoiY2FsbF8wNjYzZjUxMjZjNGRkYzA4NTRiYWQwZTRkODBlZjc1MSIsIjdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJjYWxsXzA2NjNmNTEyNmM5Zjc4ODU1YjcxNzJhOTNmMTg0N2EyIn0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNmM0ZGRjMDg1NGJhZDBlNGQ4MGVmNzUxIjoyMDB9LCJzdGF0ZSI6eyJvcGVuaW5nIjp7InRhc2siOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsImhpc3RvcnkiOltdLCJtYXhfc3RlcHMiOm51bGwsIm5lZWRzIjpbXX0sInJlcGxpZXMiOnsiIjpbeyJyb2xlIjoiYXNzaXN0YW50IiwiY29udGVudCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0b29sX2NhbGxzIjpbeyJmdW5jdGlvbiI6eyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIn0iLCJuYW1lIjoiZ2V0X29yZGVyIiwiZGVzY3JpcHRpb24iOm51bGx9LCJpZCI6IjBjYWxsXzY2ZjA1NDk4OGU1ZCIsInR5cGUiOiJmdW5jdGlvbiJ9XSwidG9rZW5fdXNhZ2UiOnsiaW5wdXRfdG9rZW5zIjowLCJvdXRwdXRfdG9rZW5zIjowLCJ0b3RhbF90b2tlbnMiOjB9fSx7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsInRvb2xfY2FsbHMiOlt7ImZ1bmN0aW9uIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9IiwibmFtZSI6Imlzc3VlX3JlZnVuZCIsImRlc2NyaXB0aW9uIjpudWxsfSwiaWQiOiIwY2FsbF81N2QwMjViYzBhOTQiLCJ0eXBlIjoiZnVuY3Rpb24ifV0sInRva2VuX3VzYWdlIjp7ImlucHV0X3Rva2VucyI6MCwib3V0cHV0X3Rva2VucyI6MCwidG90YWxfdG9rZW5zIjowfX1dfSwiY2FsbHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYtMSI6ImdldF9vcmRlciIsIjdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJpc3N1ZV9yZWZ1bmQifX19	\N	\N	0	\N	\N	\N
smolagents_code/refund	2	smolagents_code	refund	smolagents	smolagents:agent	suspended	\N	bfd3ec259fae03e7f0f4f3596c864128d271aafa13724b6a9e8375a7515696c0	60	0	8156071665ca4ae87b8e0bb649a56c67a917195ef1cd07171b6d4c8b3cd767ab	0	2026-12-31 21:54:47.64615+00	2026-12-31 21:54:47.799742+00	\N	["call_0663f51270a683fc54f3563a32c1ce67"]	["call_0663f51270a683fc54f3563a32c1ce67"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InNtb2xhZ2VudHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjEuMjYuMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNi0xIjoiY2FsbF8wNjYzZjUxMjZmZGFmZGI4ZmU1YWRlZDJkMDYxZDkxNiIsIjdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJjYWxsXzA2NjNmNTEyNzBhNjgzZmM1NGYzNTYzYTMyYzFjZTY3In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNmZkYWZkYjhmZTVhZGVkMmQwNjFkOTE2IjoyMDB9LCJzdGF0ZSI6eyJvcGVuaW5nIjp7InRhc2siOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsImhpc3RvcnkiOltdLCJtYXhfc3RlcHMiOm51bGwsIm5lZWRzIjpbXX0sInJlcGxpZXMiOnsiIjpbeyJyb2xlIjoiYXNzaXN0YW50IiwiY29udGVudCI6IkxldCBtZSBzZWUgdG8gdGhhdC48Y29kZT5cbnRyeTpcbiAgICBwcmludChnZXRfb3JkZXIoKip7J29yZGVyX2lkJzogJzQ0NzEnfSkpXG5leGNlcHQgRXhjZXB0aW9uIGFzIGVycm9yOlxuICAgIHByaW50KGVycm9yKVxuPC9jb2RlPiIsInRvb2xfY2FsbHMiOltdLCJ0b2tlbl91c2FnZSI6eyJpbnB1dF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjAsInRvdGFsX3Rva2VucyI6MH19LHsicm9sZSI6ImFzc2lzdGFudCIsImNvbnRlbnQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuPGNvZGU+XG50cnk6XG4gICAgcHJpbnQoaXNzdWVfcmVmdW5kKCpbJzQ0NzEnLCAxMjldKSlcbmV4Y2VwdCBFeGNlcHRpb24gYXMgZXJyb3I6XG4gICAgcHJpbnQoZXJyb3IpXG48L2NvZGU+IiwidG9vbF9jYWxscyI6W10sInRva2VuX3VzYWdlIjp7ImlucHV0X3Rva2VucyI6MCwib3V0cHV0X3Rva2VucyI6MCwidG90YWxfdG9rZW5zIjowfX1dfSwiY2FsbHMiOnsiMGFiMGJmNTdkMDdhNzdjMjI5YzE1NmUyNWM3ZWI0ZDYtMSI6ImdldF9vcmRlciIsIjdiNTdhYjJhM2VmZTA3YWJjNjNhNTYzY2Y2ZjIxZGNmLTEiOiJpc3N1ZV9yZWZ1bmQifX19	\N	\N	0	\N	\N	\N
openai_agents/refund	2	openai_agents	refund	openai_agents	openai_agents:refunds	suspended	\N	9c3f0afb6af3d8b3e0b7299ff0a327f57c547c257907e6f40cefb00e28eadc0d	60	0	e0a4b7bc0b556f9886c2a8a62d95a81a3f7be292497d8e4e57f20ea0ecd73677	0	2026-12-31 21:54:47.041746+00	2026-12-31 21:54:47.122329+00	\N	["call_0663f512665cab23f0fc15ae5db552d2"]	["call_0663f512665cab23f0fc15ae5db552d2"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6Im9wZW5haV9hZ2VudHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjAuMjguMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyJjYWxsXzI5MTM0YzNlNmZjNCI6ImNhbGxfMDY2M2Y1MTI2NWYyNjI5N2RjNmZiNGZhZjgwODA5YTIiLCJjYWxsX2NiMWY3ZWI1NzI4ZiI6ImNhbGxfMDY2M2Y1MTI2NjVjYWIyM2YwZmMxNWFlNWRiNTUyZDIifSwiZWRpdGVkIjpbXSwicmVwbGllcyI6e319LCJidWRnZXRzIjp7ImNhbGxfMDY2M2Y1MTI2NWYyNjI5N2RjNmZiNGZhZjgwODA5YTIiOjIwMH0sInN0YXRlIjp7InJ1biI6eyIkc2NoZW1hVmVyc2lvbiI6IjEuMjYiLCJjdXJyZW50X3R1cm4iOjIsImN1cnJlbnRfYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwib3JpZ2luYWxfaW5wdXQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiBQbGVhc2UgcmVmdW5kIGl0LiIsInBlbmRpbmdfaW5wdXQiOltdLCJtb2RlbF9yZXNwb25zZXMiOlt7InVzYWdlIjp7InJlcXVlc3RzIjowLCJpbnB1dF90b2tlbnMiOjAsImlucHV0X3Rva2Vuc19kZXRhaWxzIjpbeyJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlZF90b2tlbnMiOjAsImNhY2hlX3dyaXRlX3Rva2Vuc19kZXRhaWxzIjpudWxsfV0sIm91dHB1dF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnNfZGV0YWlscyI6W3sicmVhc29uaW5nX3Rva2VucyI6MH1dLCJ0b3RhbF90b2tlbnMiOjAsInJlcXVlc3RfdXNhZ2VfZW50cmllcyI6W119LCJvdXRwdXQiOlt7ImlkIjoiX19mYWtlX2lkX18iLCJjb250ZW50IjpbeyJhbm5vdGF0aW9ucyI6W10sInRleHQiOiJMZXQgbWUgc2VlIHRvIHRoYXQuIiwidHlwZSI6Im91dHB1dF90ZXh0In1dLCJyb2xlIjoiYXNzaXN0YW50Iiwic3RhdHVzIjoiY29tcGxldGVkIiwidHlwZSI6Im1lc3NhZ2UifSx7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSIsImNhbGxfaWQiOiJjYWxsXzI5MTM0YzNlNmZjNCIsIm5hbWUiOiJnZXRfb3JkZXIiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9XSwicmVzcG9uc2VfaWQiOm51bGwsInJlcXVlc3RfaWQiOm51bGx9LHsidXNhZ2UiOnsicmVxdWVzdHMiOjAsImlucHV0X3Rva2VucyI6MCwiaW5wdXRfdG9rZW5zX2RldGFpbHMiOlt7ImNhY2hlX3dyaXRlX3Rva2VucyI6MCwiY2FjaGVkX3Rva2VucyI6MCwiY2FjaGVfd3JpdGVfdG9rZW5zX2RldGFpbHMiOm51bGx9XSwib3V0cHV0X3Rva2VucyI6MCwib3V0cHV0X3Rva2Vuc19kZXRhaWxzIjpbeyJyZWFzb25pbmdfdG9rZW5zIjowfV0sInRvdGFsX3Rva2VucyI6MCwicmVxdWVzdF91c2FnZV9lbnRyaWVzIjpbXX0sIm91dHB1dCI6W3siaWQiOiJfX2Zha2VfaWRfXyIsImNvbnRlbnQiOlt7ImFubm90YXRpb25zIjpbXSwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0eXBlIjoib3V0cHV0X3RleHQifV0sInJvbGUiOiJhc3Npc3RhbnQiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJ0eXBlIjoibWVzc2FnZSJ9LHsiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0iLCJjYWxsX2lkIjoiY2FsbF9jYjFmN2ViNTcyOGYiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwidHlwZSI6ImZ1bmN0aW9uX2NhbGwifV0sInJlc3BvbnNlX2lkIjpudWxsLCJyZXF1ZXN0X2lkIjpudWxsfV0sImNvbnRleHQiOnsidXNhZ2UiOnsicmVxdWVzdHMiOjAsImlucHV0X3Rva2VucyI6MCwiaW5wdXRfdG9rZW5zX2RldGFpbHMiOlt7ImNhY2hlX3dyaXRlX3Rva2VucyI6MCwiY2FjaGVkX3Rva2VucyI6MCwiY2FjaGVfd3JpdGVfdG9rZW5zX2RldGFpbHMiOm51bGx9XSwib3V0cHV0X3Rva2VucyI6MCwib3V0cHV0X3Rva2Vuc19kZXRhaWxzIjpbeyJyZWFzb25pbmdfdG9rZW5zIjowfV0sInRvdGFsX3Rva2VucyI6MCwicmVxdWVzdF91c2FnZV9lbnRyaWVzIjpbXX0sImFwcHJvdmFscyI6e30sInRvb2xfaW52b2NhdGlvbnMiOnsiY2FsbF8yOTEzNGMzZTZmYzQiOnsidHlwZSI6ImZ1bmN0aW9uX2NhbGwiLCJhcHByb3ZhbF9zY29wZSI6IjZhMzA2Zjc3Y2M4YmY2NWYzYzM0NjRjMWIzOWRmYmViZTcyNjNiNDZiZmJhNWYzOTUwNTYwZDIzMTgyMjU5N2YiLCJmaW5nZXJwcmludCI6Ijg5OTliNmMyMmZiMWFlNDE1NWQxZmYzYWI0NTVmNGYxNTQ0MjlhOTM5Y2I2NWIwNDkzYjg4NTJlYTU4Y2IyYzkiLCJleGVjdXRlZCI6dHJ1ZSwiY29tcGxldGVkIjp0cnVlfSwiY2FsbF9jYjFmN2ViNTcyOGYiOnsidHlwZSI6ImZ1bmN0aW9uX2NhbGwiLCJhcHByb3ZhbF9zY29wZSI6IjhmMjFjZWZkNDEyMWU5OWQwMWM5ZjhmMzdkMjIxMzI1M2NhNDlkNzRkZTJlYzM0MjFiNzBmYjBlODdkNGU3ODAiLCJmaW5nZXJwcmludCI6IjYxY2ZjYzc4OGQ0YzUwYTNjOTNhZTZkMmIzMDhhNmQ3MTU5ZDkxODMxNmZjMDI0YWUwMDY4NDdkMWMyMjkwNWIiLCJleGVjdXRlZCI6ZmFsc2UsImNvbXBsZXRlZCI6ZmFsc2V9fSwiY29udGV4dCI6e30sImNvbnRleHRfbWV0YSI6eyJvcmlnaW5hbF90eXBlIjoibm9uZSIsInNlcmlhbGl6ZWRfdmlhIjoibm9uZSIsInJlcXVpcmVzX2Rlc2VyaWFsaXplciI6ZmFsc2UsIm9taXR0ZWQiOmZhbHNlfX0sInRvb2xfdXNlX3RyYWNrZXIiOnsicmVmdW5kcyI6WyJnZXRfb3JkZXIiLCJpc3N1ZV9yZWZ1bmQiXX0sIm1heF90dXJucyI6MzAsIm5vX2FjdGl2ZV9hZ2VudF9ydW4iOnRydWUsImlucHV0X2d1YXJkcmFpbF9yZXN1bHRzIjpbXSwib3V0cHV0X2d1YXJkcmFpbF9yZXN1bHRzIjpbXSwidG9vbF9pbnB1dF9ndWFyZHJhaWxfcmVzdWx0cyI6W10sInRvb2xfb3V0cHV0X2d1YXJkcmFpbF9yZXN1bHRzIjpbXSwiY29udmVyc2F0aW9uX2lkIjpudWxsLCJwcmV2aW91c19yZXNwb25zZV9pZCI6bnVsbCwiYXV0b19wcmV2aW91c19yZXNwb25zZV9pZCI6ZmFsc2UsImdlbmVyYXRlZF9wcm9tcHRfY2FjaGVfa2V5IjpudWxsLCJyZWFzb25pbmdfaXRlbV9pZF9wb2xpY3kiOm51bGwsIm5lc3RlZF9oaXN0b3J5X293bmVkX3Nlc3Npb25faXRlbV9yZWZzIjpbXSwiZ2VuZXJhdGVkX3Nlc3Npb25faXRlbV9pbmRleGVzIjpbMCwxLDIsMyw0LDVdLCJjdXJyZW50X3Jlc3BvbnNlX2dlbmVyYXRlZF9pdGVtX293bmVyc2hpcCI6eyJzdGFydCI6MywiZW5kIjo2LCJpbnRlcnJ1cHRpb25zIjpbNV19LCJnZW5lcmF0ZWRfaXRlbXMiOlt7InR5cGUiOiJtZXNzYWdlX291dHB1dF9pdGVtIiwicmF3X2l0ZW0iOnsiaWQiOiJfX2Zha2VfaWRfXyIsImNvbnRlbnQiOlt7ImFubm90YXRpb25zIjpbXSwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0eXBlIjoib3V0cHV0X3RleHQifV0sInJvbGUiOiJhc3Npc3RhbnQiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJ0eXBlIjoibWVzc2FnZSJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfaXRlbSIsInJhd19pdGVtIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSIsImNhbGxfaWQiOiJjYWxsXzI5MTM0YzNlNmZjNCIsIm5hbWUiOiJnZXRfb3JkZXIiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9LCJ0b29sX25hbWUiOiJnZXRfb3JkZXIiLCJkZXNjcmlwdGlvbiI6Ikxvb2tzIGFuIG9yZGVyIHVwLiIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfb3V0cHV0X2l0ZW0iLCJyYXdfaXRlbSI6eyJjYWxsX2lkIjoiY2FsbF8yOTEzNGMzZTZmYzQiLCJvdXRwdXQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y1MTI2NWYyNjI5N2RjNmZiNGZhZjgwODA5YTJcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0iLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbF9vdXRwdXQifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwib3V0cHV0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmNTEyNjVmMjYyOTdkYzZmYjRmYWY4MDgwOWEyXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIiwidG9vbF9vcmlnaW4iOnsidHlwZSI6ImZ1bmN0aW9uIn19LHsidHlwZSI6Im1lc3NhZ2Vfb3V0cHV0X2l0ZW0iLCJyYXdfaXRlbSI6eyJpZCI6Il9fZmFrZV9pZF9fIiwiY29udGVudCI6W3siYW5ub3RhdGlvbnMiOltdLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsInR5cGUiOiJvdXRwdXRfdGV4dCJ9XSwicm9sZSI6ImFzc2lzdGFudCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInR5cGUiOiJtZXNzYWdlIn0sImFnZW50Ijp7Im5hbWUiOiJyZWZ1bmRzIn19LHsidHlwZSI6InRvb2xfY2FsbF9pdGVtIiwicmF3X2l0ZW0iOnsiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0iLCJjYWxsX2lkIjoiY2FsbF9jYjFmN2ViNTcyOGYiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwidHlwZSI6ImZ1bmN0aW9uX2NhbGwifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwiZGVzY3JpcHRpb24iOiJSZWZ1bmRzIGFuIG9yZGVyLiIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fSx7InR5cGUiOiJ0b29sX2FwcHJvdmFsX2l0ZW0iLCJyYXdfaXRlbSI6eyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsImNhbGxfaWQiOiJjYWxsX2NiMWY3ZWI1NzI4ZiIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9LCJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0b29sX2xvb2t1cF9rZXkiOnsia2luZCI6ImJhcmUiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIn0sInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fV0sInNlc3Npb25faXRlbXMiOlt7InR5cGUiOiJtZXNzYWdlX291dHB1dF9pdGVtIiwicmF3X2l0ZW0iOnsiaWQiOiJfX2Zha2VfaWRfXyIsImNvbnRlbnQiOlt7ImFubm90YXRpb25zIjpbXSwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0eXBlIjoib3V0cHV0X3RleHQifV0sInJvbGUiOiJhc3Npc3RhbnQiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJ0eXBlIjoibWVzc2FnZSJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfaXRlbSIsInJhd19pdGVtIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwifSIsImNhbGxfaWQiOiJjYWxsXzI5MTM0YzNlNmZjNCIsIm5hbWUiOiJnZXRfb3JkZXIiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9LCJ0b29sX25hbWUiOiJnZXRfb3JkZXIiLCJkZXNjcmlwdGlvbiI6Ikxvb2tzIGFuIG9yZGVyIHVwLiIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfb3V0cHV0X2l0ZW0iLCJyYXdfaXRlbSI6eyJjYWxsX2lkIjoiY2FsbF8yOTEzNGMzZTZmYzQiLCJvdXRwdXQiOiJ7XCJub3Rlc1wiOlwiLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLVxuW0N1dCBzaG9ydDogdGhlc2UgYXJlIHRoZSBmaXJzdCAyMDAgb2YgMjY5IGNoYXJhY3RlcnMuIEZvciBtb3JlLCBjYWxsIHJlYWRfcmVzdWx0IHdpdGggY2FsbF9pZD1cImNhbGxfMDY2M2Y1MTI2NWYyNjI5N2RjNmZiNGZhZjgwODA5YTJcIiBhbmQgb2Zmc2V0PTIwMCwgb3Igd2l0aCBmaW5kLl0iLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbF9vdXRwdXQifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwib3V0cHV0Ijoie1wibm90ZXNcIjpcIi0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS1cbltDdXQgc2hvcnQ6IHRoZXNlIGFyZSB0aGUgZmlyc3QgMjAwIG9mIDI2OSBjaGFyYWN0ZXJzLiBGb3IgbW9yZSwgY2FsbCByZWFkX3Jlc3VsdCB3aXRoIGNhbGxfaWQ9XCJjYWxsXzA2NjNmNTEyNjVmMjYyOTdkYzZmYjRmYWY4MDgwOWEyXCIgYW5kIG9mZnNldD0yMDAsIG9yIHdpdGggZmluZC5dIiwidG9vbF9vcmlnaW4iOnsidHlwZSI6ImZ1bmN0aW9uIn19LHsidHlwZSI6Im1lc3NhZ2Vfb3V0cHV0X2l0ZW0iLCJyYXdfaXRlbSI6eyJpZCI6Il9fZmFrZV9pZF9fIiwiY29udGVudCI6W3siYW5ub3RhdGlvbnMiOltdLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsInR5cGUiOiJvdXRwdXRfdGV4dCJ9XSwicm9sZSI6ImFzc2lzdGFudCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInR5cGUiOiJtZXNzYWdlIn0sImFnZW50Ijp7Im5hbWUiOiJyZWZ1bmRzIn19LHsidHlwZSI6InRvb2xfY2FsbF9pdGVtIiwicmF3X2l0ZW0iOnsiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0iLCJjYWxsX2lkIjoiY2FsbF9jYjFmN2ViNTcyOGYiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwidHlwZSI6ImZ1bmN0aW9uX2NhbGwifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwiZGVzY3JpcHRpb24iOiJSZWZ1bmRzIGFuIG9yZGVyLiIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fSx7InR5cGUiOiJ0b29sX2FwcHJvdmFsX2l0ZW0iLCJyYXdfaXRlbSI6eyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsImNhbGxfaWQiOiJjYWxsX2NiMWY3ZWI1NzI4ZiIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9LCJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0b29sX2xvb2t1cF9rZXkiOnsia2luZCI6ImJhcmUiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIn0sInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9fV0sImN1cnJlbnRfc3RlcCI6eyJ0eXBlIjoibmV4dF9zdGVwX2ludGVycnVwdGlvbiIsImRhdGEiOnsiaW50ZXJydXB0aW9ucyI6W3sidHlwZSI6InRvb2xfYXBwcm92YWxfaXRlbSIsInJhd19pdGVtIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9IiwiY2FsbF9pZCI6ImNhbGxfY2IxZjdlYjU3MjhmIiwibmFtZSI6Imlzc3VlX3JlZnVuZCIsInR5cGUiOiJmdW5jdGlvbl9jYWxsIn0sImFnZW50Ijp7Im5hbWUiOiJyZWZ1bmRzIn0sInRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsInRvb2xfb3JpZ2luIjp7InR5cGUiOiJmdW5jdGlvbiJ9LCJ0b29sX2xvb2t1cF9rZXkiOnsia2luZCI6ImJhcmUiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIn19XSwicmVzcG9uc2VfYWNjZXB0ZWQiOmZhbHNlLCJsbG1fZW5kX2hvb2tzX3N0YXJ0ZWQiOnRydWV9fSwibGFzdF9tb2RlbF9yZXNwb25zZSI6eyJ1c2FnZSI6eyJyZXF1ZXN0cyI6MCwiaW5wdXRfdG9rZW5zIjowLCJpbnB1dF90b2tlbnNfZGV0YWlscyI6W3siY2FjaGVfd3JpdGVfdG9rZW5zIjowLCJjYWNoZWRfdG9rZW5zIjowLCJjYWNoZV93cml0ZV90b2tlbnNfZGV0YWlscyI6bnVsbH1dLCJvdXRwdXRfdG9rZW5zIjowLCJvdXRwdXRfdG9rZW5zX2RldGFpbHMiOlt7InJlYXNvbmluZ190b2tlbnMiOjB9XSwidG90YWxfdG9rZW5zIjowLCJyZXF1ZXN0X3VzYWdlX2VudHJpZXMiOltdfSwib3V0cHV0IjpbeyJpZCI6Il9fZmFrZV9pZF9fIiwiY29udGVudCI6W3siYW5ub3RhdGlvbnMiOltdLCJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiIsInR5cGUiOiJvdXRwdXRfdGV4dCJ9XSwicm9sZSI6ImFzc2lzdGFudCIsInN0YXR1cyI6ImNvbXBsZXRlZCIsInR5cGUiOiJtZXNzYWdlIn0seyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsImNhbGxfaWQiOiJjYWxsX2NiMWY3ZWI1NzI4ZiIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9XSwicmVzcG9uc2VfaWQiOm51bGwsInJlcXVlc3RfaWQiOm51bGx9LCJsYXN0X3Byb2Nlc3NlZF9yZXNwb25zZSI6eyJuZXdfaXRlbXMiOlt7InR5cGUiOiJtZXNzYWdlX291dHB1dF9pdGVtIiwicmF3X2l0ZW0iOnsiaWQiOiJfX2Zha2VfaWRfXyIsImNvbnRlbnQiOlt7ImFubm90YXRpb25zIjpbXSwidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4iLCJ0eXBlIjoib3V0cHV0X3RleHQifV0sInJvbGUiOiJhc3Npc3RhbnQiLCJzdGF0dXMiOiJjb21wbGV0ZWQiLCJ0eXBlIjoibWVzc2FnZSJ9LCJhZ2VudCI6eyJuYW1lIjoicmVmdW5kcyJ9fSx7InR5cGUiOiJ0b29sX2NhbGxfaXRlbSIsInJhd19pdGVtIjp7ImFyZ3VtZW50cyI6IntcIm9yZGVyX2lkXCI6IFwiNDQ3MVwiLCBcImFtb3VudFwiOiAxMjl9IiwiY2FsbF9pZCI6ImNhbGxfY2IxZjdlYjU3MjhmIiwibmFtZSI6Imlzc3VlX3JlZnVuZCIsInR5cGUiOiJmdW5jdGlvbl9jYWxsIn0sImFnZW50Ijp7Im5hbWUiOiJyZWZ1bmRzIn0sInRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsImRlc2NyaXB0aW9uIjoiUmVmdW5kcyBhbiBvcmRlci4iLCJ0b29sX29yaWdpbiI6eyJ0eXBlIjoiZnVuY3Rpb24ifX1dLCJ0b29sc191c2VkIjpbImlzc3VlX3JlZnVuZCJdLCJmdW5jdGlvbnMiOlt7InRvb2xfY2FsbCI6eyJhcmd1bWVudHMiOiJ7XCJvcmRlcl9pZFwiOiBcIjQ0NzFcIiwgXCJhbW91bnRcIjogMTI5fSIsImNhbGxfaWQiOiJjYWxsX2NiMWY3ZWI1NzI4ZiIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJ0eXBlIjoiZnVuY3Rpb25fY2FsbCJ9LCJ0b29sIjp7Im5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJsb29rdXBLZXkiOnsia2luZCI6ImJhcmUiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIn0sImRlc2NyaXB0aW9uIjoiUmVmdW5kcyBhbiBvcmRlci4iLCJwYXJhbXNKc29uU2NoZW1hIjp7InByb3BlcnRpZXMiOnsib3JkZXJfaWQiOnsiZGVzY3JpcHRpb24iOiJUaGUgb3JkZXIncyBudW1iZXIuIiwidGl0bGUiOiJPcmRlciBJZCIsInR5cGUiOiJzdHJpbmcifSwiYW1vdW50Ijp7ImRlc2NyaXB0aW9uIjoiSG93IG11Y2ggdG8gcGF5IGJhY2suIiwidGl0bGUiOiJBbW91bnQiLCJ0eXBlIjoibnVtYmVyIn0sImN1cnJlbmN5Ijp7ImRlZmF1bHQiOiJFVVIiLCJkZXNjcmlwdGlvbiI6IlRoZSBhbW91bnQncyBjdXJyZW5jeS4iLCJ0aXRsZSI6IkN1cnJlbmN5IiwidHlwZSI6InN0cmluZyJ9fSwicmVxdWlyZWQiOlsib3JkZXJfaWQiLCJhbW91bnQiLCJjdXJyZW5jeSJdLCJ0aXRsZSI6Imlzc3VlX3JlZnVuZF9hcmdzIiwidHlwZSI6Im9iamVjdCIsImFkZGl0aW9uYWxQcm9wZXJ0aWVzIjpmYWxzZX19fV0sImNvbXB1dGVyX2FjdGlvbnMiOltdLCJjdXN0b21fdG9vbF9hY3Rpb25zIjpbXSwibG9jYWxfc2hlbGxfYWN0aW9ucyI6W10sInNoZWxsX2FjdGlvbnMiOltdLCJhcHBseV9wYXRjaF9hY3Rpb25zIjpbXSwiaGFuZG9mZnMiOltdLCJtY3BfYXBwcm92YWxfcmVxdWVzdHMiOltdLCJpbnRlcnJ1cHRpb25zIjpbeyJ0eXBlIjoidG9vbF9hcHByb3ZhbF9pdGVtIiwicmF3X2l0ZW0iOnsiYXJndW1lbnRzIjoie1wib3JkZXJfaWRcIjogXCI0NDcxXCIsIFwiYW1vdW50XCI6IDEyOX0iLCJjYWxsX2lkIjoiY2FsbF9jYjFmN2ViNTcyOGYiLCJuYW1lIjoiaXNzdWVfcmVmdW5kIiwidHlwZSI6ImZ1bmN0aW9uX2NhbGwifSwiYWdlbnQiOnsibmFtZSI6InJlZnVuZHMifSwidG9vbF9uYW1lIjoiaXNzdWVfcmVmdW5kIiwidG9vbF9vcmlnaW4iOnsidHlwZSI6ImZ1bmN0aW9uIn0sInRvb2xfbG9va3VwX2tleSI6eyJraW5kIjoiYmFyZSIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQifX1dLCJtY3BfdG9vbF9iaW5kaW5ncyI6e319LCJjdXJyZW50X3R1cm5fcGVyc2lzdGVkX2l0ZW1fY291bnQiOjAsInRyYWNlIjpudWxsfSwibGFuZSI6eyJzZWVuIjpbImNhbGxfY2IxZjdlYjU3MjhmIiwiY2FsbF8yOTEzNGMzZTZmYzQiXSwiaGVsZCI6WyJjYWxsX2NiMWY3ZWI1NzI4ZiJdLCJuZWVkc19wZXJzb24iOltdfSwiY29udGV4dCI6e30sInNlc3Npb25faWQiOm51bGx9fQ==	\N	\N	0	\N	\N	\N
strands/refund	2	strands	refund	strands	strands:Strands Agents	suspended	\N	563d59511fb3e62b55a4f36d5fcf9d0ad847181c4582f97e9d185f1f2e78f340	60	0	c80799fc6d9e17e375da1b4180177cecb96716ede8a3d8eca77d3782beb60d78	0	2026-12-31 21:54:47.914195+00	2026-12-31 21:54:47.962135+00	\N	["call_0663f512735a8747ba4b1bc1d2dd7318"]	["call_0663f512735a8747ba4b1bc1d2dd7318"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InN0cmFuZHMiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjEuNzAuMCIsInRlcm1zIjp7Im9uX2JlaGFsZl9vZiI6bnVsbCwiY29udGV4dCI6bnVsbCwiZXhwaXJlc19pbiI6bnVsbCwidGhyZWFkX2lkIjpudWxsfSwiaWRzIjp7ImNvdW50cyI6eyIwYWIwYmY1N2QwN2E3N2MyMjljMTU2ZTI1YzdlYjRkNiI6MSwiYjU3MjRkOGI0YmE1NTMzMTBkZjdhMDI1NmZjMTJmZDgiOjF9LCJrbm93biI6eyIxOmNhbGxfNzdmNWNhODUxNWYwIjoiY2FsbF8wNjYzZjUxMjczMGVhYWMwNzNlYTExMmJmM2I4ZWM0OCIsIjI6Y2FsbF82YjQ0MmU2YTEzZmMiOiJjYWxsXzA2NjNmNTEyNzM1YTg3NDdiYTRiMWJjMWQyZGQ3MzE4In0sImVkaXRlZCI6W10sInJlcGxpZXMiOnt9fSwiYnVkZ2V0cyI6eyJjYWxsXzA2NjNmNTEyNzMwZWFhYzA3M2VhMTEyYmYzYjhlYzQ4IjoyMDB9LCJzdGF0ZSI6eyJzbmFwc2hvdCI6eyJtZXNzYWdlcyI6W3sicm9sZSI6InVzZXIiLCJjb250ZW50IjpbeyJ0ZXh0IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4gUGxlYXNlIHJlZnVuZCBpdC4ifV0sInRyYWNraW5nX2lkIjoiMDBlYzNiMmItMzgwMS00MWNhLTg1NzEtMmM3MTNiZGQ0YWI2In0seyJyb2xlIjoiYXNzaXN0YW50IiwiY29udGVudCI6W3sidGV4dCI6IkxldCBtZSBzZWUgdG8gdGhhdC4ifSx7InRvb2xVc2UiOnsidG9vbFVzZUlkIjoiY2FsbF83N2Y1Y2E4NTE1ZjAiLCJuYW1lIjoiZ2V0X29yZGVyIiwiaW5wdXQiOnsib3JkZXJfaWQiOiI0NDcxIn19fV0sIm1ldGFkYXRhIjp7InVzYWdlIjp7ImlucHV0VG9rZW5zIjowLCJvdXRwdXRUb2tlbnMiOjAsInRvdGFsVG9rZW5zIjowfSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjAsInRpbWVUb0ZpcnN0Qnl0ZU1zIjowfX0sInRyYWNraW5nX2lkIjoiNDc5OWY2NWUtNDk0Yy00NGQ0LThkYjItMGEwOWIxM2Q5YjE3In0seyJyb2xlIjoidXNlciIsImNvbnRlbnQiOlt7InRvb2xSZXN1bHQiOnsidG9vbFVzZUlkIjoiY2FsbF83N2Y1Y2E4NTE1ZjAiLCJzdGF0dXMiOiJzdWNjZXNzIiwiY29udGVudCI6W3sidGV4dCI6IntcIm5vdGVzXCI6XCItLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tLS0tXG5bQ3V0IHNob3J0OiB0aGVzZSBhcmUgdGhlIGZpcnN0IDIwMCBvZiAyNjkgY2hhcmFjdGVycy4gRm9yIG1vcmUsIGNhbGwgcmVhZF9yZXN1bHQgd2l0aCBjYWxsX2lkPVwiY2FsbF8wNjYzZjUxMjczMGVhYWMwNzNlYTExMmJmM2I4ZWM0OFwiIGFuZCBvZmZzZXQ9MjAwLCBvciB3aXRoIGZpbmQuXSJ9XX19XSwidHJhY2tpbmdfaWQiOiI1MGYzZGZmNC04OTdmLTRlMTItODU2ZC0zNjc2ZTFiODVhNDYifSx7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsidG9vbFVzZSI6eyJ0b29sVXNlSWQiOiJjYWxsXzZiNDQyZTZhMTNmYyIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJpbnB1dCI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX19fV0sIm1ldGFkYXRhIjp7InVzYWdlIjp7ImlucHV0VG9rZW5zIjowLCJvdXRwdXRUb2tlbnMiOjAsInRvdGFsVG9rZW5zIjowfSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjAsInRpbWVUb0ZpcnN0Qnl0ZU1zIjowfX0sInRyYWNraW5nX2lkIjoiMThiZjEwNmMtYWJkNy00MjVkLTkxYTctZmFmY2U4MjVmODhhIn1dLCJzdGF0ZSI6e30sImNvbnZlcnNhdGlvbl9tYW5hZ2VyX3N0YXRlIjp7Il9fbmFtZV9fIjoiU2xpZGluZ1dpbmRvd0NvbnZlcnNhdGlvbk1hbmFnZXIiLCJyZW1vdmVkX21lc3NhZ2VfY291bnQiOjAsIm1vZGVsX2NhbGxfY291bnQiOjB9LCJpbnRlcnJ1cHRfc3RhdGUiOnsiaW50ZXJydXB0cyI6eyJzYXlzbzpjYWxsXzZiNDQyZTZhMTNmYyI6eyJpZCI6InNheXNvOmNhbGxfNmI0NDJlNmExM2ZjIiwibmFtZSI6InNheXNvIiwicmVhc29uIjp7ImNhbGwiOiJjYWxsXzA2NjNmNTEyNzM1YTg3NDdiYTRiMWJjMWQyZGQ3MzE4IiwidG9vbF91c2UiOiJjYWxsXzZiNDQyZTZhMTNmYyJ9LCJyZXNwb25zZSI6bnVsbH19LCJjb250ZXh0Ijp7fSwiYWN0aXZhdGVkIjp0cnVlLCJwZW5kaW5nX3Rvb2xfZXhlY3V0aW9uIjp7ImFzc2lzdGFudF9tZXNzYWdlIjp7InJvbGUiOiJhc3Npc3RhbnQiLCJjb250ZW50IjpbeyJ0ZXh0IjoiTGV0IG1lIHNlZSB0byB0aGF0LiJ9LHsidG9vbFVzZSI6eyJ0b29sVXNlSWQiOiJjYWxsXzZiNDQyZTZhMTNmYyIsIm5hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJpbnB1dCI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX19fV0sIm1ldGFkYXRhIjp7InVzYWdlIjp7ImlucHV0VG9rZW5zIjowLCJvdXRwdXRUb2tlbnMiOjAsInRvdGFsVG9rZW5zIjowfSwibWV0cmljcyI6eyJsYXRlbmN5TXMiOjAsInRpbWVUb0ZpcnN0Qnl0ZU1zIjowfX0sInRyYWNraW5nX2lkIjoiMThiZjEwNmMtYWJkNy00MjVkLTkxYTctZmFmY2U4MjVmODhhIn0sImNvbXBsZXRlZF90b29sX3Jlc3VsdHMiOltdfX0sIm1vZGVsX3N0YXRlIjp7fX0sInNlc3Npb25faWQiOm51bGwsInByb2dyZXNzIjp7InR1cm4iOjIsInN0b3BwaW5nIjpmYWxzZSwic3RvcF9tZXNzYWdlIjpudWxsfX19	\N	\N	0	\N	\N	\N
claude_agent_sdk/refund	3	claude_agent_sdk	refund	claude_agent_sdk	claude_agent_sdk:agent	suspended	\N	ecbb0e2ae912e01c0ee7fd1f632979fff12d1ee6ecb4065767d98e621071ae67	60	0	71eab3c4b176148625bb1a2bd188c9ebbde6d5566c16f85d7f97fb39cbd34995	0	2026-12-31 21:54:49.072731+00	2026-12-31 21:54:49.124922+00	\N	["call_0663f5128514222ab460976b358485cb"]	["call_0663f5128514222ab460976b358485cb"]	\N	\N	eyJmb3JtYXQiOjEsImZyYW1ld29yayI6ImNsYXVkZV9hZ2VudF9zZGsiLCJmcmFtZXdvcmtfdmVyc2lvbiI6IjAuMi4yMDUiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6InMtMSJ9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCI3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZiI6MX0sImtub3duIjp7Ik9aX0NUX05zeDM5MUlmSHREMXpfcldMNk5lV0t4WUVPIjoiY2FsbF8wNjYzZjUxMjg0ZDk4NjIxOWFmOGZhY2ZkNzAyNDFmYiIsIk10dHNnZXpNSEVjaTk5N3d1N2ZKSElNbFZGZ2xjOXp0IjoiY2FsbF8wNjYzZjUxMjg1MTQyMjJhYjQ2MDk3NmIzNTg0ODVjYiJ9LCJlZGl0ZWQiOltdLCJyZXBsaWVzIjp7fX0sImJ1ZGdldHMiOnt9LCJzdGF0ZSI6eyJzZXNzaW9uX2lkIjoicy0xIiwiaGVsZCI6W3sidG9vbCI6Imlzc3VlX3JlZnVuZCIsImFyZ3VtZW50cyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOX0sImtleSI6Ik10dHNnZXpNSEVjaTk5N3d1N2ZKSElNbFZGZ2xjOXp0In1dfX0=	s-1	\N	0	\N	\N	\N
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
calls	79d0d20badca07a6	349
\.


COPY public.search_terms (term, call, place) FROM stdin;
-8998562166446657034	call_0663f5123242bd5ae9de073f658b5844	-7538695562333210712
-8998562166446657034	call_0663f512329c08e77e980766319143fc	5871474251393915537
-8998562166446657034	call_0663f51232b98621e27743abb3ccaba9	5871474251393915537
-7041001224805804228	call_0663f51232b98621e27743abb3ccaba9	0
-7023804224532579840	call_0663f5122c84ccffd4f4d6384cfd2b08	7965552353664800939
-6843372639288474338	call_0663f51230095b96142846213ebffd2c	7965552353664800939
-6843372639288474338	call_0663f512329c08e77e980766319143fc	7965552353664800939
-6727509838434260387	call_0663f51234be9c00afe547d130523963	2554149668857711400
-6727509838434260387	call_0663f51236bc2936ed86b1e005ab4bb1	2554149668857711400
-6727509838434260387	call_0663f5123a4addaabb5da06060a1caca	2554149668857711400
-6549570217362787334	call_0663f51232f77cf04bebc9b52b9820ae	0
-4597624518895443089	call_0663f51232f77cf04bebc9b52b9820ae	0
-3330397774957399476	call_0663f51232f77cf04bebc9b52b9820ae	5395211326947752708
-2781041779590758491	call_0663f512330c15038d581ddaeed71f81	-7538695562333210712
-2313748947532883163	call_0663f5122beefb65c4bfec46b7f185e7	7965552353664800939
-107562932848293128	call_0663f51230095b96142846213ebffd2c	-2942006509887233382
1408766685378496808	call_0663f51232b98621e27743abb3ccaba9	0
3387188073218134654	call_0663f5123463ea22893b5e4727559ffd	9040199363054677246
3387188073218134654	call_0663f51234be9c00afe547d130523963	9040199363054677246
3387188073218134654	call_0663f512367ba96f823facf2995a926a	9040199363054677246
3387188073218134654	call_0663f51236bc2936ed86b1e005ab4bb1	9040199363054677246
3387188073218134654	call_0663f51239619b2a6c3efec87d47294c	9040199363054677246
3387188073218134654	call_0663f5123a4addaabb5da06060a1caca	9040199363054677246
5686808588609380633	call_0663f51232b98621e27743abb3ccaba9	0
5770808969051606138	call_0663f5122cf28c6b6354869f48d9b397	7965552353664800939
6081516201061151751	call_0663f51224f4360521452b2a211e6620	7965552353664800939
6081516201061151751	call_0663f51225b6e47d48f3d307722d6b6d	7965552353664800939
6081516201061151751	call_0663f51225fd5f7a42719cc108f2e9a8	7965552353664800939
6081516201061151751	call_0663f5122619ecafae2aa2d7b6064fa4	7965552353664800939
6081516201061151751	call_0663f5122693a30f21ed2a98f3c347ac	7965552353664800939
6081516201061151751	call_0663f51226dddd3fdea6335f401bac7c	7965552353664800939
6081516201061151751	call_0663f5122744e620f2673e184bcc47ed	7965552353664800939
6081516201061151751	call_0663f51227cfc6a1f5e668d9f8907a4f	7965552353664800939
6081516201061151751	call_0663f51227e3574f8e45f7856a493843	7965552353664800939
6081516201061151751	call_0663f512281997dab0cff7b14421f809	7965552353664800939
6081516201061151751	call_0663f512284eda931ae9a94459205af6	7965552353664800939
6081516201061151751	call_0663f5122880bfff0091d5d09f474304	7965552353664800939
6081516201061151751	call_0663f51229a14dd84ac6b873200f112b	7965552353664800939
6081516201061151751	call_0663f5122a87960bc561c1955dfe36a7	7965552353664800939
6081516201061151751	call_0663f5122ab7f86abf274a4f37995616	7965552353664800939
6081516201061151751	call_0663f5122b05a98fe19c1799c6990eca	7965552353664800939
6081516201061151751	call_0663f5122b4e04020afba3a555d4d8f7	7965552353664800939
6081516201061151751	call_0663f5122b9f11c054aaf33c6d8fd6fb	7965552353664800939
6081516201061151751	call_0663f5122beefb65c4bfec46b7f185e7	7965552353664800939
6081516201061151751	call_0663f5122c84ccffd4f4d6384cfd2b08	7965552353664800939
6081516201061151751	call_0663f5122cf28c6b6354869f48d9b397	7965552353664800939
6081516201061151751	call_0663f5122d3f195e50daae2d8b59ee90	7965552353664800939
6081516201061151751	call_0663f5122da0cccee763c33d19f045c9	7965552353664800939
6081516201061151751	call_0663f5122ed43180c486c6b000b41425	7965552353664800939
6081516201061151751	call_0663f5122f728ba72e27f3ca8dda20ac	7965552353664800939
6081516201061151751	call_0663f5122fa4658115e6b08209ceb930	7965552353664800939
6081516201061151751	call_0663f512336c56e98bdb32b5841483aa	7965552353664800939
6081516201061151751	call_0663f51234be9c00afe547d130523963	7965552353664800939
6081516201061151751	call_0663f51236bc2936ed86b1e005ab4bb1	7965552353664800939
6081516201061151751	call_0663f5123a4addaabb5da06060a1caca	7965552353664800939
6162444034324390512	call_0663f5122fd4b2e5608b49307de00942	7965552353664800939
6172094092413650823	call_0663f5122b9f11c054aaf33c6d8fd6fb	7965552353664800939
6682362751281803285	call_0663f51232b98621e27743abb3ccaba9	0
7164200368585058011	call_0663f5122ff3260372ebff33a892cf04	7965552353664800939
7370542520226961803	call_0663f51232b98621e27743abb3ccaba9	0
7389686584913893291	call_0663f51232b98621e27743abb3ccaba9	0
8102767892766408688	call_0663f51232f77cf04bebc9b52b9820ae	0
8677828308133124521	call_0663f51232b98621e27743abb3ccaba9	0
-6727509838434260387	call_0663f5123ce69fea4299b07073bd91c9	2554149668857711400
-6727509838434260387	call_0663f51241fc6a805c6df487ad8d0598	2554149668857711400
-6727509838434260387	call_0663f51247c1fcb6eac20136698cb4e5	2554149668857711400
-6727509838434260387	call_0663f5124d00504036f110a682476c68	2554149668857711400
-6727509838434260387	call_0663f5124feac4cacd9a1ceeec27611a	2554149668857711400
-6727509838434260387	call_0663f51255ecf73009b2a3f537d2f507	2554149668857711400
-6727509838434260387	call_0663f51258f4eb61b73a926657ec1028	2554149668857711400
3387188073218134654	call_0663f5123c60602a9f1979cd910f8914	9040199363054677246
3387188073218134654	call_0663f5123ce69fea4299b07073bd91c9	9040199363054677246
3387188073218134654	call_0663f512416e63fdd1df48201f129096	9040199363054677246
3387188073218134654	call_0663f51241fc6a805c6df487ad8d0598	9040199363054677246
3387188073218134654	call_0663f5124745eadf445d4e4cfe895420	9040199363054677246
3387188073218134654	call_0663f51247c1fcb6eac20136698cb4e5	9040199363054677246
3387188073218134654	call_0663f5124c7a115a4b242ae798f5da7b	9040199363054677246
3387188073218134654	call_0663f5124d00504036f110a682476c68	9040199363054677246
3387188073218134654	call_0663f5124f7253b0dd27f0c4d47b66c5	9040199363054677246
3387188073218134654	call_0663f5124feac4cacd9a1ceeec27611a	9040199363054677246
3387188073218134654	call_0663f51254a968291749a70405b21f3d	9040199363054677246
3387188073218134654	call_0663f51255ecf73009b2a3f537d2f507	9040199363054677246
3387188073218134654	call_0663f5125891ec0abf9ff65a949f864d	9040199363054677246
3387188073218134654	call_0663f51258f4eb61b73a926657ec1028	9040199363054677246
6081516201061151751	call_0663f5123ce69fea4299b07073bd91c9	7965552353664800939
6081516201061151751	call_0663f51241fc6a805c6df487ad8d0598	7965552353664800939
6081516201061151751	call_0663f51247c1fcb6eac20136698cb4e5	7965552353664800939
6081516201061151751	call_0663f5124d00504036f110a682476c68	7965552353664800939
6081516201061151751	call_0663f5124feac4cacd9a1ceeec27611a	7965552353664800939
6081516201061151751	call_0663f51255ecf73009b2a3f537d2f507	7965552353664800939
6081516201061151751	call_0663f51258f4eb61b73a926657ec1028	7965552353664800939
-6727509838434260387	call_0663f5125be760041eff26446fc569b8	2554149668857711400
-6727509838434260387	call_0663f512635e33f6ddf59fa25358a861	2554149668857711400
-6727509838434260387	call_0663f512665cab23f0fc15ae5db552d2	2554149668857711400
-6727509838434260387	call_0663f51269e3402cd2c339939ba5852a	2554149668857711400
-6727509838434260387	call_0663f5126c9f78855b7172a93f1847a2	2554149668857711400
-6727509838434260387	call_0663f51270a683fc54f3563a32c1ce67	2554149668857711400
-6727509838434260387	call_0663f512735a8747ba4b1bc1d2dd7318	2554149668857711400
3387188073218134654	call_0663f5125b7134fc1867d9b537fa8523	9040199363054677246
3387188073218134654	call_0663f5125be760041eff26446fc569b8	9040199363054677246
3387188073218134654	call_0663f512613d2426af88bd481b1e9f1a	9040199363054677246
3387188073218134654	call_0663f512635e33f6ddf59fa25358a861	9040199363054677246
3387188073218134654	call_0663f51265f26297dc6fb4faf80809a2	9040199363054677246
3387188073218134654	call_0663f512665cab23f0fc15ae5db552d2	9040199363054677246
3387188073218134654	call_0663f51269711ac6d9d0907c50152e72	9040199363054677246
3387188073218134654	call_0663f51269e3402cd2c339939ba5852a	9040199363054677246
3387188073218134654	call_0663f5126c4ddc0854bad0e4d80ef751	9040199363054677246
3387188073218134654	call_0663f5126c9f78855b7172a93f1847a2	9040199363054677246
3387188073218134654	call_0663f5126fdafdb8fe5aded2d061d916	9040199363054677246
3387188073218134654	call_0663f51270a683fc54f3563a32c1ce67	9040199363054677246
3387188073218134654	call_0663f512730eaac073ea112bf3b8ec48	9040199363054677246
3387188073218134654	call_0663f512735a8747ba4b1bc1d2dd7318	9040199363054677246
6081516201061151751	call_0663f5125be760041eff26446fc569b8	7965552353664800939
6081516201061151751	call_0663f512635e33f6ddf59fa25358a861	7965552353664800939
6081516201061151751	call_0663f512665cab23f0fc15ae5db552d2	7965552353664800939
6081516201061151751	call_0663f51269e3402cd2c339939ba5852a	7965552353664800939
6081516201061151751	call_0663f5126c9f78855b7172a93f1847a2	7965552353664800939
6081516201061151751	call_0663f51270a683fc54f3563a32c1ce67	7965552353664800939
6081516201061151751	call_0663f512735a8747ba4b1bc1d2dd7318	7965552353664800939
3387188073218134654	call_0663f51284d986219af8facfd70241fb	9040199363054677246
3387188073218134654	call_0663f5128514222ab460976b358485cb	9040199363054677246
6081516201061151751	call_0663f5128514222ab460976b358485cb	7965552353664800939
6081516201061151751	call_0663f512c7d01a2ffe16ebb64ea327bd	7965552353664800939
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
C0APPROVALS:1798754092.000001	1	call_0663f51234be9c00afe547d130523963	C0APPROVALS	e03b8ef7901d0e1e5be837248dcc34f15eca580dfc48b8c58290f69acb6e49db
C0APPROVALS:1798754093.000002	1	call_0663f51236bc2936ed86b1e005ab4bb1	C0APPROVALS	6dc6aff15d72a9dc6d042067d6fddfbf6de78b99bea523850bde8718c303d8f4
C0APPROVALS:1798754095.000003	1	call_0663f5123a4addaabb5da06060a1caca	C0APPROVALS	40f5b290b6ac93c5164a8583264016a735ff8417e3a4394bad02cbaf2d203f18
C0APPROVALS:1798754096.000004	1	call_0663f5123ce69fea4299b07073bd91c9	C0APPROVALS	fe0c85a623d3e021174ae8d7e40067cf0de2ef4304861ffc0d5b8717a6895b1b
C0APPROVALS:1798754097.000005	1	call_0663f5128514222ab460976b358485cb	C0APPROVALS	711915ef44662c8aca90a22f26db71c58dfd9171f3ed95b585faf97c1784cac9
C0APPROVALS:1798754098.000006	1	call_0663f51241fc6a805c6df487ad8d0598	C0APPROVALS	b27e31040addeb498419db7b44eb138c5f6c121484a23ef83d8c383453e82ea9
C0APPROVALS:1798754099.000007	1	call_0663f51247c1fcb6eac20136698cb4e5	C0APPROVALS	184ec2dfad5bbff5928f7b998a944fd97ab6f2a6eca8cf71160a77995161d606
C0APPROVALS:1798754100.000008	1	call_0663f51232b98621e27743abb3ccaba9	C0APPROVALS	a84027d58887a5cdd7e845fee157560c6056157107a3fcf6f2064b72910bbae0
C0APPROVALS:1798754101.000009	1	call_0663f5124d00504036f110a682476c68	C0APPROVALS	82eaf53db1eadfe5d71c043a28737a9f5077a3eeb47ca19970d54741f1226858
C0APPROVALS:1798754102.000010	1	call_0663f5124feac4cacd9a1ceeec27611a	C0APPROVALS	fdfe7d8a3c032df626f1053a3bba37ba3e6a3803c2c8ce38916c6e75c0b77e59
C0APPROVALS:1798754103.000011	1	call_0663f51255ecf73009b2a3f537d2f507	C0APPROVALS	3303571c8e3a0b5eda85c634863b97e15ed8eebdcf51cd3bf35a860ecd6139f4
C0APPROVALS:1798754104.000012	1	call_0663f51258f4eb61b73a926657ec1028	C0APPROVALS	af3421b3dc570f10bc3fff38bb10f2cbe510e18183c76cb82478f207c7b4fbbd
C0APPROVALS:1798754105.000013	1	call_0663f5125be760041eff26446fc569b8	C0APPROVALS	fdcd907106231991879601f78940fae8bc302422aa55b5bf1739a1467a61da43
C0APPROVALS:1798754106.000014	1	call_0663f512635e33f6ddf59fa25358a861	C0APPROVALS	f1e53934c3c63291059d995ba169ce9b83e2aa72da5ba5d90a6283864e1cbc1c
C0APPROVALS:1798754107.000015	1	call_0663f512665cab23f0fc15ae5db552d2	C0APPROVALS	d132151b63b0499688dfbe7be4982ff0717e38a8f8c406faf69e8d34323c92e6
C0APPROVALS:1798754108.000016	1	call_0663f51269e3402cd2c339939ba5852a	C0APPROVALS	8410710818ce7cb99c53b4f2adc19ab5648b314a5abc4423151444901149d6c5
C0APPROVALS:1798754109.000017	1	call_0663f51224f4360521452b2a211e6620	C0APPROVALS	0a0cc9880ef7f9545a7f43ecb0cbc1c317b84380bc83d8cb054d750164078681
C0APPROVALS:1798754110.000018	1	call_0663f5126c9f78855b7172a93f1847a2	C0APPROVALS	d4549274f6006b5afa69b8046f82c6de37b0a64ca0a5d454cd621e32edd7499a
C0APPROVALS:1798754111.000019	1	call_0663f51270a683fc54f3563a32c1ce67	C0APPROVALS	3f2ba20d9497c264a83f0602cad65ca4d4b295ad7a6c34bec81e92952daa3d2b
C0APPROVALS:1798754112.000020	1	call_0663f512735a8747ba4b1bc1d2dd7318	C0APPROVALS	7d58407708c08877565e2eb032a37acbec07777565c0c9e73310aeefce51d98f
C0APPROVALS:1798754113.000021	1	call_0663f51232f77cf04bebc9b52b9820ae	C0APPROVALS	bc98fed701d3fc9ebac9a38e529d60b5f005f3f5413c4529566d33c5a0b03115
C0APPROVALS:1798754114.000022	1	call_0663f5122a87960bc561c1955dfe36a7	C0APPROVALS	ffa18bf1629809b68228a7cb01f296b62439f61d846914e8ce75ff89fe00510e
C0APPROVALS:1798754115.000023	1	call_0663f5122b9f11c054aaf33c6d8fd6fb	C0APPROVALS	00fe7c62e745e684ae2f94e1d966765891570f19c52c3bb08c14ed92bddb17b1
C0APPROVALS:1798754116.000024	1	call_0663f5122cf28c6b6354869f48d9b397	C0APPROVALS	11afbf49e30884f4a66d110b4a01f96a6661a2806b3f85b7473aded481aca06a
C0APPROVALS:1798754117.000025	1	call_0663f5122d3f195e50daae2d8b59ee90	C0APPROVALS	8ca168e4e6c4ea6321638770e6fa972ec9a29bbcc29a9aacd853874b7e99bb08
C0APPROVALS:1798754118.000026	1	call_0663f5122da0cccee763c33d19f045c9	C0APPROVALS	8bc39392b11c174bfa6ccd7d538c93b563d08ec54977d38a28cc4501899f8435
C0APPROVALS:1798754119.000027	2	call_0663f512c7d01a2ffe16ebb64ea327bd	C0APPROVALS	c739e0d6651d251f105b82fdb89ba06a743326b10af2f40f027bb7c61b7bdb21
\.


COPY public.slack_clicks (id, at) FROM stdin;
d5d57079cab6d41fac9a87661a2006fc12a5174a3c9f365d55c8c1253242dd94	2026-12-31 21:55:20.00814+00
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
14	call_0663f51225b6e47d48f3d307722d6b6d	ana	approve	2026-12-31 21:54:42.871634+00	f
21	call_0663f5122619ecafae2aa2d7b6064fa4	ana	approve	2026-12-31 21:54:42.896656+00	f
31	call_0663f51226dddd3fdea6335f401bac7c	ana	approve	2026-12-31 21:54:42.945416+00	f
37	call_0663f5122744e620f2673e184bcc47ed	ana	approve	2026-12-31 21:54:42.972781+00	f
46	call_0663f51227e3574f8e45f7856a493843	ana	reject	2026-12-31 21:54:43.011775+00	f
50	call_0663f512281997dab0cff7b14421f809	ana	respond	2026-12-31 21:54:43.025627+00	f
64	call_0663f5122a87960bc561c1955dfe36a7	ana	approve	2026-12-31 21:54:43.184601+00	f
67	call_0663f5122ab7f86abf274a4f37995616	ben	approve	2026-12-31 21:54:43.196742+00	f
68	call_0663f5122ab7f86abf274a4f37995616	Ana.B	approve	2026-12-31 21:54:43.204057+00	f
72	call_0663f5122b05a98fe19c1799c6990eca	ana	approve	2026-12-31 21:54:43.216216+00	f
73	call_0663f5122b05a98fe19c1799c6990eca	ben	reject	2026-12-31 21:54:43.223145+00	f
77	call_0663f5122b4e04020afba3a555d4d8f7	ana	approve	2026-12-31 21:54:43.234654+00	f
79	call_0663f5122b4e04020afba3a555d4d8f7	ana	reject	2026-12-31 21:54:43.242804+00	f
83	call_0663f5122b9f11c054aaf33c6d8fd6fb	ana	approve	2026-12-31 21:54:43.255237+00	t
85	call_0663f5122b9f11c054aaf33c6d8fd6fb	ben	edit	2026-12-31 21:54:43.262706+00	f
88	call_0663f5122beefb65c4bfec46b7f185e7	ana	approve	2026-12-31 21:54:43.275826+00	t
90	call_0663f5122beefb65c4bfec46b7f185e7	ben	edit	2026-12-31 21:54:43.282912+00	f
91	call_0663f5122beefb65c4bfec46b7f185e7	ana	approve	2026-12-31 21:54:43.290323+00	f
98	call_0663f5122c84ccffd4f4d6384cfd2b08	ana	edit	2026-12-31 21:54:43.314507+00	t
100	call_0663f5122c84ccffd4f4d6384cfd2b08	ben	edit	2026-12-31 21:54:43.321903+00	f
101	call_0663f5122c84ccffd4f4d6384cfd2b08	Ana.B	approve	2026-12-31 21:54:43.329778+00	f
106	call_0663f5122cf28c6b6354869f48d9b397	ana	edit	2026-12-31 21:54:43.342685+00	f
107	call_0663f5122cf28c6b6354869f48d9b397	ben	approve	2026-12-31 21:54:43.349633+00	f
110	call_0663f5122d3f195e50daae2d8b59ee90	dee	approve	2026-12-31 21:54:43.362682+00	f
118	call_0663f5122ed43180c486c6b000b41425	ana	approve	2026-12-31 21:54:43.476482+00	f
124	call_0663f5122f728ba72e27f3ca8dda20ac	ana	approve	2026-12-31 21:54:43.508603+00	f
129	call_0663f5122fa4658115e6b08209ceb930	ana	approve	2026-12-31 21:54:43.513445+00	f
137	call_0663f51230095b96142846213ebffd2c	ana	approve	2026-12-31 21:54:43.545134+00	f
142	call_0663f5123033bbe580c3efa7133bdcfe	ana	edit	2026-12-31 21:54:43.555195+00	f
166	call_0663f51232b98621e27743abb3ccaba9	site	approve	2026-12-31 21:54:43.724192+00	f
348	call_0663f512c7d01a2ffe16ebb64ea327bd	ana	approve	2026-12-31 21:55:20.019051+00	f
\.


COPY public.webhooks (id, version, url, events, created_at, deleted_at, disabled_at) FROM stdin;
webhook_0663f512c01193fcb43f6fe3c4811e1d	1	http://127.0.0.1:42191/	["call.pending"]	2026-12-31 21:54:52.978579+00	\N	\N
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


CREATE INDEX fact_keys_by_start ON public.fact_keys USING btree (started_at);


CREATE INDEX fact_keys_by_time ON public.fact_keys USING btree (key, started_at, call);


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


