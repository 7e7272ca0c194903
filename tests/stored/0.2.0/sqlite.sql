BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0024');
CREATE TABLE api_keys (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	principal TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	revoked_at TEXT, label TEXT, last_used_at TEXT, 
	CONSTRAINT api_keys_pk PRIMARY KEY (id), 
	CONSTRAINT api_keys_hash_unique UNIQUE (hash)
);
INSERT INTO "api_keys" VALUES('key_19130a53cd442aad',1,'admin','3ec23416a842e189957e6f180b6ef85cefad475d0b4c8d3d36a6ae41b9302571','2026-12-31T21:53:07.158073Z',NULL,NULL,NULL);
INSERT INTO "api_keys" VALUES('key_907caf8c13d9953a',1,'refunds','87627862fe4f6bdc8d64839c383e13155104f0e73e734633dc824b755c5c78b5','2026-12-31T21:53:07.876296Z',NULL,NULL,NULL);
INSERT INTO "api_keys" VALUES('key_a208cbb07c962b7a',1,'ana','b5a33a888132ed672d67ed96940916407f575e712d9c35a61ddd729deea6692d','2026-12-31T21:53:07.884382Z',NULL,NULL,NULL);
CREATE TABLE archived_calls (
	id TEXT NOT NULL, 
	run_id TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	call_id TEXT NOT NULL, 
	archive INTEGER NOT NULL, 
	CONSTRAINT archived_calls_pk PRIMARY KEY (id), 
	CONSTRAINT archived_calls_run_id_agent_call_id_unique UNIQUE (run_id, agent, call_id)
);
CREATE TABLE archives (
	id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	file TEXT NOT NULL, 
	ended_before TEXT NOT NULL, 
	log_size BIGINT, 
	sha256 TEXT, 
	finished_at TEXT, 
	CONSTRAINT archives_pk PRIMARY KEY (id)
);
CREATE TABLE calls (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	run_id TEXT NOT NULL, 
	call_id TEXT NOT NULL, 
	tool TEXT NOT NULL, 
	status TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	submitted_digest TEXT NOT NULL, 
	policy_version INTEGER NOT NULL, 
	rule TEXT, 
	framework TEXT, 
	on_behalf_of TEXT, 
	tool_call_id TEXT, 
	traceparent TEXT, 
	grant TEXT, 
	observed_effect TEXT, 
	audience TEXT, 
	awaited BOOLEAN NOT NULL, 
	claim_hash TEXT, 
	lease_seconds DOUBLE, 
	size BIGINT NOT NULL, 
	created_at TEXT NOT NULL, 
	due_at TEXT, 
	expires_at TEXT, 
	latest_start TEXT, 
	decided_at TEXT, 
	started_at TEXT, 
	finished_at TEXT, 
	erased_at TEXT, 
	requirements TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	actions TEXT NOT NULL, 
	votes TEXT NOT NULL, 
	reason TEXT, 
	summary TEXT, 
	context TEXT NOT NULL, 
	error TEXT, 
	arguments TEXT NOT NULL, 
	original_arguments TEXT, 
	result TEXT, thread_id TEXT, facts TEXT, caption TEXT, charges TEXT, fact_index TEXT DEFAULT '' NOT NULL, deviated_at TEXT, ran_with TEXT, 
	CONSTRAINT calls_pk PRIMARY KEY (id), 
	CONSTRAINT calls_open_has_deadline CHECK ((status IN ('pending', 'approved', 'running')) = (due_at IS NOT NULL)), 
	CONSTRAINT calls_run_id_agent_call_id_unique UNIQUE (run_id, agent, call_id), 
	CONSTRAINT calls_running_is_claimed CHECK (status <> 'running' OR claim_hash IS NOT NULL), 
	CONSTRAINT calls_status_is_known CHECK (status IN ('pending', 'approved', 'running', 'unknown', 'succeeded', 'failed', 'denied', 'rejected', 'answered', 'expired', 'cancelled', 'observed'))
);
INSERT INTO "calls" VALUES('call_0663f50c7ca28f60f1f34dde7f0d37f8',3,'refunds','run-1','call-8a09f87a11c3','issue_refund','rejected','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f',1,'refunds',NULL,NULL,NULL,NULL,NULL,NULL,' * ',0,NULL,NULL,0,'2026-12-31T21:53:07.895951Z',NULL,NULL,NULL,'2026-12-31T21:53:07.902424Z',NULL,'2026-12-31T21:53:07.902424Z','2026-12-31T21:53:07.906662Z','[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]','{"valid_for":604800.0}','["approve","edit","reject","respond"]','[{"by":"ana","action":"reject","via":"api","reason":null,"at":"2026-12-31T21:53:07.902424Z"}]',NULL,NULL,'{}',NULL,'{}',NULL,NULL,NULL,'{"order":null}',NULL,NULL,'ab7233c18ab572ba',NULL,NULL);
INSERT INTO "calls" VALUES('call_0663f50c7cf2f127d0e60ade2e320426',2,'refunds','look-up','63d4a930527fb516e48c9400ad7c9da6-1','get_order','succeeded','sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b','sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b',1,'look-ups',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'552f992424b7cdd19abb46d2b3fead8d8259651b2e1745875db62f9bd221fbe2',60.0,118,'2026-12-31T21:53:07.916529Z',NULL,NULL,NULL,'2026-12-31T21:53:07.916529Z','2026-12-31T21:53:07.916529Z','2026-12-31T21:53:07.922528Z',NULL,'[]','{}','[]','[]',NULL,NULL,'{}',NULL,'{"customer":"Zoë 😀","amounts":{"b":129.0,"a":[0.1,1180591620717411303424,null]}}',NULL,'"recorded"',NULL,NULL,NULL,NULL,'ab7233c18ab572ba',NULL,NULL);
INSERT INTO "calls" VALUES('call_0663f50c90ff1f692088113914ca643e',2,'refunds','refund-4471','0ab0bf57d07a77c229c156e25c7eb4d6-1','get_order','succeeded','sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea','sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea',1,'look-ups','pydantic_ai',NULL,'"pyd_ai_86c86bf1127d425b9fb29adb8e830f00"',NULL,NULL,NULL,NULL,0,'c7cc30225c35b58ff35bf093d041db65871bf2f0626c6cfc0362385c9c2f6284',60.0,100,'2026-12-31T21:53:09.230367Z',NULL,NULL,NULL,'2026-12-31T21:53:09.230367Z','2026-12-31T21:53:09.230367Z','2026-12-31T21:53:09.237151Z',NULL,'[]','{}','[]','[]',NULL,NULL,'{}',NULL,'{"order_id":"4471"}',NULL,'{"order_id":"4471","item":"Espresso machine","total":129}','01a2ce17-b251-73f5-bbb2-b888a4798656',NULL,NULL,NULL,'ab7233c18ab572ba',NULL,NULL);
INSERT INTO "calls" VALUES('call_0663f50c914da5bf9147a085dd4be63f',2,'refunds','refund-4471','7b57ab2a3efe07abc63a563cf6f21dcf-1','issue_refund','pending','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f',1,'refunds','pydantic_ai',NULL,'"pyd_ai_2d0d731150a5478981b6faf2c8f497e9"',NULL,NULL,NULL,' * ',1,NULL,NULL,34,'2026-12-31T21:53:09.250469Z','2999-01-01T00:00:00.000000Z','2999-01-01T00:00:00.000000Z',NULL,NULL,NULL,NULL,NULL,'[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]','{"valid_for":604800.0}','["approve","edit","reject","respond"]','[]',NULL,'"Order 4471 arrived broken, so I will refund it in full."','{}',NULL,'{"order_id":"4471","amount":129.0}',NULL,NULL,'01a2ce17-b251-73f5-bbb2-b888a4798656','{"order":"call_0663f50c90ff1f692088113914ca643e"}','{"title":{"label":"","value":"Refund 129 on order 4471","origin":"agent","facts":[]},"shown":[{"label":"Order total","value":129,"origin":"lookup","facts":["order"]},{"label":"Item","value":"Espresso machine","origin":"lookup","facts":["order"]}],"salt":"022b96a56b433d1b439d450fd29b5f24"}',NULL,'ab7233c18ab572ba',NULL,NULL);
CREATE TABLE charges (
	id INTEGER NOT NULL, 
	tally TEXT NOT NULL, 
	call TEXT NOT NULL, 
	total TEXT NOT NULL, 
	charged_at TEXT NOT NULL, seen_at TEXT, 
	CONSTRAINT charges_pk PRIMARY KEY (id)
);
CREATE TABLE deliveries (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	lane TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	party TEXT NOT NULL, 
	body TEXT NOT NULL, 
	coalesce BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	detail TEXT, 
	created_at TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	finished_at TEXT, 
	CONSTRAINT deliveries_pk PRIMARY KEY (id), 
	CONSTRAINT deliveries_status_is_known CHECK (status IN ('scheduled', 'queued', 'sent', 'skipped', 'failed', 'undeliverable'))
);
CREATE TABLE events (
	id INTEGER NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	call TEXT, 
	leaf TEXT NOT NULL, 
	salt TEXT, 
	payload TEXT, writer SMALLINT, 
	CONSTRAINT events_pk PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'principal.created','@operator',NULL,'{"type":"principal.created","actor":"@operator","call":null,"at":"2026-12-31T21:53:07.158107Z","principal":"admin","key_id":"key_19130a53cd442aad","payload_sha256":"60fe6abb224ccdd706195391c390e42227d87c9b3ecb3bbde0281e620097469c"}','ef974184e779f60252bf200286543fc6','{"roles":["admin"],"groups":[],"email":null,"slack_user_id":null,"agents":null}',2);
INSERT INTO "events" VALUES(2,'policy.published','admin',NULL,'{"type":"policy.published","actor":"admin","call":null,"at":"2026-12-31T21:53:07.872611Z","policy_version":1,"language_version":2,"source_sha256":"f186717fc17fecc5f8ef6272b2ad26b80b6d6c758f6f7271a37d74b1c0261ae3","credential":"key_19130a53cd442aad","payload_sha256":"7c670b4a378f2d287803853906dd341ad8cbc3ce6234f0e6b4a9edc4dfcaf2aa"}','47891535ed790c8902bd1a3ffc3c22a9','{"source":"default: ask\nfacts:\n  order: # What get_order last said about the order that a call names.\n    from: [get_order]\n    match: {result.order_id: args.order_id}\nrules:\n  - name: look-ups\n    tools: [get_order]\n    effect: allow\n  - name: over-the-total\n    tools: [issue_refund]\n    when: facts.order != null && args.amount > facts.order.result.total\n    effect: deny\n    reason: That is more than the order''s total.\n  - name: refunds\n    tools: [issue_refund]\n    effect: ask\ntools:\n  get_order: {idempotent: true, retries: 2, timeout: 20s}\n  issue_refund:\n    title: \"Refund {args.amount} on order {args.order_id}\"\n    show: {Order total: facts.order.result.total, Item: facts.order.result.item}\ntests:\n  - {tool: issue_refund, arguments: {order_id: \"4471\", amount: 129}, rule: refunds}\n  - tool: issue_refund\n    arguments: {order_id: \"4471\", amount: 500}\n    earlier: [{tool: get_order, result: {order_id: \"4471\", total: 129}}]\n    rule: over-the-total\n"}',2);
INSERT INTO "events" VALUES(3,'principal.created','admin',NULL,'{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:53:07.876326Z","principal":"refunds","key_id":"key_907caf8c13d9953a","credential":"key_19130a53cd442aad","payload_sha256":"0eede67f6549190e1c3ab1d0ef929aa73e4bf12074bd2c4e7e57856bf70c0df1"}','ae9fa9fb4e508e2e575ef58f14e23332','{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}',2);
INSERT INTO "events" VALUES(4,'principal.created','admin',NULL,'{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-31T21:53:07.884411Z","principal":"ana","key_id":"key_a208cbb07c962b7a","credential":"key_19130a53cd442aad","payload_sha256":"e8dc3fe1c004c677b7ba46e53d3210f38d5db6a01b8e5f952e92e4aef76d3846"}','aa06d335970e4f34173d42755d94ef3b','{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null,"agents":null}',2);
INSERT INTO "events" VALUES(5,'call.submitted','refunds','call_0663f50c7ca28f60f1f34dde7f0d37f8','{"type":"call.submitted","actor":"refunds","call":"call_0663f50c7ca28f60f1f34dde7f0d37f8","at":"2026-12-31T21:53:07.895951Z","run_id":"run-1","call_id":"call-8a09f87a11c3","facts":{"order":null},"caption_sha256":"7339671b43e54dc8a251d0bc306943bc26867d11aea5f69b94ad97af6daed55a","credential":"key_907caf8c13d9953a","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"d2e2f28acda06ab45227c9e47625133bd1122ec13295e5561e136f3f01f75c57"}',NULL,NULL,2);
INSERT INTO "events" VALUES(6,'call.pending','@policy','call_0663f50c7ca28f60f1f34dde7f0d37f8','{"type":"call.pending","actor":"@policy","call":"call_0663f50c7ca28f60f1f34dde7f0d37f8","at":"2026-12-31T21:53:07.895951Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"9ff9264ad2fd7208c8be2b9c5a6e4f944f70ba608c4a17e40a9be11d873b95d6"}',NULL,NULL,2);
INSERT INTO "events" VALUES(7,'call.voted','ana','call_0663f50c7ca28f60f1f34dde7f0d37f8','{"type":"call.voted","actor":"ana","call":"call_0663f50c7ca28f60f1f34dde7f0d37f8","at":"2026-12-31T21:53:07.902424Z","action":"reject","via":"api","credential":"key_a208cbb07c962b7a","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"6484e9dbb81bcb52a82892472f96b75c3b68780c725302435ffdf646a7497e6e"}',NULL,NULL,2);
INSERT INTO "events" VALUES(8,'call.rejected','ana','call_0663f50c7ca28f60f1f34dde7f0d37f8','{"type":"call.rejected","actor":"ana","call":"call_0663f50c7ca28f60f1f34dde7f0d37f8","at":"2026-12-31T21:53:07.902424Z","credential":"key_a208cbb07c962b7a","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"39353cd262e0215e03a8cc1e41436c8c60e1cf52e97b457f873c8df018a33c74"}',NULL,NULL,2);
INSERT INTO "events" VALUES(9,'call.erased','admin','call_0663f50c7ca28f60f1f34dde7f0d37f8','{"type":"call.erased","actor":"admin","call":"call_0663f50c7ca28f60f1f34dde7f0d37f8","at":"2026-12-31T21:53:07.906662Z","credential":"key_19130a53cd442aad","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"4ee37454828fe61ed14c77cb0f095d4005b69d4e5da25ecf1f722ac7d7922ed9"}','ea79ee67eb90152d303aa394b66de4b6','{"reason":"The customer asked"}',2);
INSERT INTO "events" VALUES(10,'call.submitted','refunds','call_0663f50c7cf2f127d0e60ade2e320426','{"type":"call.submitted","actor":"refunds","call":"call_0663f50c7cf2f127d0e60ade2e320426","at":"2026-12-31T21:53:07.916529Z","run_id":"look-up","call_id":"8ff5c5a86c1c9fadf1ef2d369e2fd311-1","credential":"key_907caf8c13d9953a","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"6e615cc834045310959202b8064e30f43c5e69bcd8a39d1a60b48be211145421"}','ac69b5cbe7aeacdcff6d4af028d16c1f','{"arguments":{"customer":"Zoë 😀","amounts":{"b":129.0,"a":[0.1,1180591620717411303424,null]}}}',2);
INSERT INTO "events" VALUES(11,'call.approved','@policy','call_0663f50c7cf2f127d0e60ade2e320426','{"type":"call.approved","actor":"@policy","call":"call_0663f50c7cf2f127d0e60ade2e320426","at":"2026-12-31T21:53:07.916529Z","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"8c77546dc4d37e9fef44eca35048398a29b3d84830b118fc15390f1e875a87e0"}','f2b050b908c18cdd67560f01de6025da','{}',2);
INSERT INTO "events" VALUES(12,'call.running','refunds','call_0663f50c7cf2f127d0e60ade2e320426','{"type":"call.running","actor":"refunds","call":"call_0663f50c7cf2f127d0e60ade2e320426","at":"2026-12-31T21:53:07.916529Z","credential":"key_907caf8c13d9953a","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"3545fb4dc80eeb041d84b32431971eb9136bdbef8773760b31ee1aca5cab7e80"}','cdf9577d3365e6ef6b823a2f02a87a3b','{}',2);
INSERT INTO "events" VALUES(13,'call.succeeded','refunds','call_0663f50c7cf2f127d0e60ade2e320426','{"type":"call.succeeded","actor":"refunds","call":"call_0663f50c7cf2f127d0e60ade2e320426","at":"2026-12-31T21:53:07.922528Z","credential":"key_907caf8c13d9953a","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"1136dbb18a5f1b72a2641a7c8bf57d7fdfe631c62f3cd7d7aafdeae5d42a62b1"}','6eef0ae1bd2440a8d15a294bb9378b83','{"result":"recorded"}',2);
INSERT INTO "events" VALUES(14,'run.started','refunds',NULL,'{"type":"run.started","actor":"refunds","call":null,"at":"2026-12-31T21:53:09.196387Z","agent":"refunds","run_id":"refund-4471","queue":"pydantic_ai:refunds","credential":"key_907caf8c13d9953a","payload_sha256":"e4526349d815ecfd0aba7d34b7c1b84812d9519e8488f58120029652b88d2ac5"}','77f2812731cc13289455a193ca9f0d09','{}',2);
INSERT INTO "events" VALUES(15,'call.submitted','refunds','call_0663f50c90ff1f692088113914ca643e','{"type":"call.submitted","actor":"refunds","call":"call_0663f50c90ff1f692088113914ca643e","at":"2026-12-31T21:53:09.230367Z","run_id":"refund-4471","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","thread_id":"01a2ce17-b251-73f5-bbb2-b888a4798656","credential":"key_907caf8c13d9953a","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"137455c0fe75badaf4b57ed9bcc71a5e1832a8480c59b6d8c6af26d64b94d3d3"}','b28f486f885fbc7e6477e8a43032bc7b','{"arguments":{"order_id":"4471"}}',2);
INSERT INTO "events" VALUES(16,'call.approved','@policy','call_0663f50c90ff1f692088113914ca643e','{"type":"call.approved","actor":"@policy","call":"call_0663f50c90ff1f692088113914ca643e","at":"2026-12-31T21:53:09.230367Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"e30d4d6238685f4e42b8d698cdc84d3e038abb617cb708d5846137d68cb1755f"}','465871dc5e474a186defc4831e83b848','{}',2);
INSERT INTO "events" VALUES(17,'call.running','refunds','call_0663f50c90ff1f692088113914ca643e','{"type":"call.running","actor":"refunds","call":"call_0663f50c90ff1f692088113914ca643e","at":"2026-12-31T21:53:09.230367Z","credential":"key_907caf8c13d9953a","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"134cb642ebea124c8be34806cf20c9c96797c1dd9094849ee9cb446f90d259ce"}','7b28bfb32f387f6d324a6a00739b9361','{}',2);
INSERT INTO "events" VALUES(18,'call.succeeded','refunds','call_0663f50c90ff1f692088113914ca643e','{"type":"call.succeeded","actor":"refunds","call":"call_0663f50c90ff1f692088113914ca643e","at":"2026-12-31T21:53:09.237151Z","credential":"key_907caf8c13d9953a","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"0b9aa995b13af167316ebd2a6b4728a1b6bef2b9359b728076e7a9cf092598bb"}','02812015ed9bf775610e40b9c952ff97','{"result":{"order_id":"4471","item":"Espresso machine","total":129}}',2);
INSERT INTO "events" VALUES(19,'call.submitted','refunds','call_0663f50c914da5bf9147a085dd4be63f','{"type":"call.submitted","actor":"refunds","call":"call_0663f50c914da5bf9147a085dd4be63f","at":"2026-12-31T21:53:09.250469Z","run_id":"refund-4471","call_id":"ebee5f6af2fa0be12f345a4f296a5355-1","thread_id":"01a2ce17-b251-73f5-bbb2-b888a4798656","facts":{"order":"call_0663f50c90ff1f692088113914ca643e"},"caption_sha256":"db9c9b5c9cc97309b965fe108d81ea9d496d499cb57e52060fa0e8e56a8886de","credential":"key_907caf8c13d9953a","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"70f4e6c14aec6c52a6658fdcfd3e16d1db4a65b97206657a97d692237e25103c"}','67a17b5e8f10af300c61af982e8029f0','{"arguments":{"order_id":"4471","amount":129.0},"summary":"Order 4471 arrived broken, so I will refund it in full."}',2);
INSERT INTO "events" VALUES(20,'call.pending','@policy','call_0663f50c914da5bf9147a085dd4be63f','{"type":"call.pending","actor":"@policy","call":"call_0663f50c914da5bf9147a085dd4be63f","at":"2026-12-31T21:53:09.250469Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"b047afd18dd7aadb6b5259fc0b62e9e67dcda850399073cc86281792c8b53b31"}','525e568626630439ce03a99d7ec0bbb9','{}',2);
INSERT INTO "events" VALUES(21,'run.suspended','refunds',NULL,'{"type":"run.suspended","actor":"refunds","call":null,"at":"2026-12-31T21:53:09.440908Z","agent":"refunds","run_id":"refund-4471","queue":"pydantic_ai:refunds","thread_id":"01a2ce17-b251-73f5-bbb2-b888a4798656","credential":"key_907caf8c13d9953a","payload_sha256":"3bd4d12aee81ad1785a9cc2c0c802cf1a7920fb6d41541c0ba092c4fa7c55eab"}','d68d74747a36f712d413f6325d0c3ef3','{}',2);
INSERT INTO "events" VALUES(22,'audit.exported','admin',NULL,'{"type":"audit.exported","actor":"admin","call":null,"at":"2026-12-31T21:53:15.154208Z","from":0,"to":21,"credential":"key_19130a53cd442aad","payload_sha256":"b0ab8f10e98119d5fcd2fe8f6e3d485f6e03e76ea0be4dcf9ceaac43ba75da1c"}','d4b8471cbf26b6149179d7ead2ec8458','{}',2);
INSERT INTO "events" VALUES(23,'audit.exported','admin',NULL,'{"type":"audit.exported","actor":"admin","call":null,"at":"2026-12-31T21:53:15.235491Z","from":21,"to":22,"credential":"key_19130a53cd442aad","payload_sha256":"de58663a793744268f1bca6dd6e961505092c064e00af7037f1b2fd8da54cfe3"}','6ec3c0ca31e3891d6c432a4eb5e733d8','{}',2);
CREATE TABLE export_cursors (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	CONSTRAINT export_cursors_pk PRIMARY KEY (id)
);
CREATE TABLE fact_keys (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	started_at TEXT NOT NULL, 
	call TEXT NOT NULL, 
	CONSTRAINT fact_keys_pk PRIMARY KEY (id)
);
INSERT INTO "fact_keys" VALUES(1,'f2c0e41ee694d7772837ee1f1571effb726dc7975561859696d1153043749ff6','2026-12-31T21:53:09.230367Z','call_0663f50c90ff1f692088113914ca643e');
INSERT INTO "fact_keys" VALUES(2,'5077f5e5a72c1b03ee42c548331dc4650cf61d1867f80108f0422d6ecd310734','2026-12-31T21:53:09.230367Z','call_0663f50c90ff1f692088113914ca643e');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	run_id TEXT NOT NULL, 
	tool TEXT NOT NULL, 
	rule TEXT NOT NULL, 
	policy_version INTEGER NOT NULL, 
	granted_by TEXT NOT NULL, 
	call TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	revoked_at TEXT, 
	CONSTRAINT grants_pk PRIMARY KEY (id)
);
CREATE TABLE head (
	id TEXT NOT NULL, 
	size BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	sent_size BIGINT, 
	sent_at TEXT, 
	CONSTRAINT head_pk PRIMARY KEY (id)
);
INSERT INTO "head" VALUES('log',22,'sayso/a553984b20bb6c3d
22
anda1x9mJ7HgdX68MF5xn2xefsd+0fRCgB6/vrx1hsQ=

— sayso/a553984b20bb6c3d GHzB3G7w0WKH+Gw4KxPaIVnXUC5+VQFZe+6yQaZRhT6XferWp0kfZHdMMk0fyOyahYH+QeACdvOA8W62q7nNwezgzw4=
',0,NULL,NULL);
CREATE TABLE lanes (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	free_at TEXT NOT NULL, 
	last_party TEXT NOT NULL, written_version INTEGER, kept_at TEXT, 
	CONSTRAINT lanes_pk PRIMARY KEY (id)
);
CREATE TABLE leaves (
	position INTEGER NOT NULL, 
	event BIGINT NOT NULL, 
	hash BLOB NOT NULL, 
	CONSTRAINT leaves_pk PRIMARY KEY (position), 
	CONSTRAINT leaves_event_unique UNIQUE (event)
);
INSERT INTO "leaves" VALUES(0,1,X'1925DBAE5760C737A788CC9DBAA793E7B533215365A15754A343209AD5E044AE');
INSERT INTO "leaves" VALUES(1,2,X'BA00C1D250C51472DB5816EB891C47716D32DDC07966A3CE1B0200267AA21EA7');
INSERT INTO "leaves" VALUES(2,3,X'3EBFBF2A4E40A0B76BD59862EBEC1D0EB76BA4319DD6B7F20890F01772537DB1');
INSERT INTO "leaves" VALUES(3,4,X'A840803EDEF6D863D020205C4C7D8097FCA97B2026E3F05EF8699FF2511F06E4');
INSERT INTO "leaves" VALUES(4,5,X'F666CAF1E11A00DBD4C4AB941738639BB8BCE9C698ADCED1FEFE5570CBCEF957');
INSERT INTO "leaves" VALUES(5,6,X'D1EB6BE091BD30287A30D5BFAD14B39E6C944B67B8642173EC82B1C32446D88B');
INSERT INTO "leaves" VALUES(6,7,X'6625D74553706BA9C2242C51539B07DBC2BC10A242C1D6334EC81F5F3315BBAD');
INSERT INTO "leaves" VALUES(7,8,X'E2214A5372A923949111742D333109A0FEA0081830AF2D6279D17181F7A9BF62');
INSERT INTO "leaves" VALUES(8,9,X'7A6F4037C114946888C3F0CD14B8162024BA095031A96E0171472418F299E3DA');
INSERT INTO "leaves" VALUES(9,10,X'2790BF0BF729F82F4FB0F14FD760CACD95266422C57487ABE4D639F184C7FBBE');
INSERT INTO "leaves" VALUES(10,11,X'CE2D087B3C23EC48EB5F79D35DCC25B584F07B1C4F879286614975BAB04EAF3A');
INSERT INTO "leaves" VALUES(11,12,X'F141F7308A6476EDD0B8CEC32767EA5D1270BA32F68C7B14CA4CBF5F0A201E1E');
INSERT INTO "leaves" VALUES(12,13,X'DC9D4B52A403346DA8EF9DF519FA049C24FB873245E04033321361977E7F34DB');
INSERT INTO "leaves" VALUES(13,14,X'8AF36407C8B14B21E1ADD20C49BF715AE7E7BFF0F603426413A9BDDF1A726AAE');
INSERT INTO "leaves" VALUES(14,15,X'7DCE64C16A4CCCA67FF06B9554B6A899A1A355F276F8F12AE223B2FED45564F5');
INSERT INTO "leaves" VALUES(15,16,X'E40CDC3713FC485C87646CDAD881DDD0269323701C8F065019DBE9179EC8E198');
INSERT INTO "leaves" VALUES(16,17,X'FDFED0A4DD2C9F41C2E5EA620AD672D81F8B2C158E70D5508300FA7D1A19550A');
INSERT INTO "leaves" VALUES(17,18,X'DF25E356B41DF2E1F738E22101C7295AEE794DD7DE36EBA2DD767A3737251763');
INSERT INTO "leaves" VALUES(18,19,X'732EC68DBA722D6E0B3187413E68D484E21913F0DE91BE7B764DBCBFCB45FC4E');
INSERT INTO "leaves" VALUES(19,20,X'B293D26AA4D4B5CD5CD8166FA1E35CA5D7BCDD78D553E05B3D9A4033022E1632');
INSERT INTO "leaves" VALUES(20,21,X'A7AB6DB4143973144439D88ABBF52574C84A0C611BA6311E271A126A654DE54F');
INSERT INTO "leaves" VALUES(21,22,X'FD36C0FCBB15923DF1AE310A3CD464D845F1A11A7C0463D24D7C7E43C733F49D');
CREATE TABLE lineage (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	identity TEXT, 
	timeline TEXT, 
	halt TEXT, 
	is_loss_proven BOOLEAN NOT NULL, 
	restored_at TEXT, 
	CONSTRAINT lineage_pk PRIMARY KEY (id)
);
INSERT INTO "lineage" VALUES('database',1,NULL,NULL,NULL,0,NULL);
CREATE TABLE nodes (
	id BIGINT NOT NULL, 
	hash BLOB NOT NULL, 
	CONSTRAINT nodes_pk PRIMARY KEY (id)
);
CREATE TABLE oidc_subjects (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	issuer TEXT NOT NULL, 
	principal TEXT NOT NULL, 
	groups_as_of DOUBLE NOT NULL, 
	CONSTRAINT oidc_subjects_pk PRIMARY KEY (id), 
	CONSTRAINT oidc_subjects_issuer_principal_unique UNIQUE (issuer, principal)
);
CREATE TABLE old_releases (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	shut_out_at TEXT, 
	CONSTRAINT old_releases_pk PRIMARY KEY (id)
);
CREATE TABLE pauses (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	reason TEXT NOT NULL, 
	agents TEXT, 
	tools TEXT, 
	created_by TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	lifted_by TEXT, 
	lifted_at TEXT, 
	CONSTRAINT pauses_pk PRIMARY KEY (id)
);
CREATE TABLE policies (
	id INTEGER NOT NULL, 
	published_by TEXT NOT NULL, 
	published_at TEXT NOT NULL, 
	source TEXT NOT NULL, 
	CONSTRAINT policies_pk PRIMARY KEY (id)
);
INSERT INTO "policies" VALUES(1,'admin','2026-12-31T21:53:07.872611Z','"default: ask\nfacts:\n  order: # What get_order last said about the order that a call names.\n    from: [get_order]\n    match: {result.order_id: args.order_id}\nrules:\n  - name: look-ups\n    tools: [get_order]\n    effect: allow\n  - name: over-the-total\n    tools: [issue_refund]\n    when: facts.order != null && args.amount > facts.order.result.total\n    effect: deny\n    reason: That is more than the order''s total.\n  - name: refunds\n    tools: [issue_refund]\n    effect: ask\ntools:\n  get_order: {idempotent: true, retries: 2, timeout: 20s}\n  issue_refund:\n    title: \"Refund {args.amount} on order {args.order_id}\"\n    show: {Order total: facts.order.result.total, Item: facts.order.result.item}\ntests:\n  - {tool: issue_refund, arguments: {order_id: \"4471\", amount: 129}, rule: refunds}\n  - tool: issue_refund\n    arguments: {order_id: \"4471\", amount: 500}\n    earlier: [{tool: get_order, result: {order_id: \"4471\", total: 129}}]\n    rule: over-the-total\n"');
CREATE TABLE principal_revisions (
	id TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	CONSTRAINT principal_revisions_pk PRIMARY KEY (id)
);
INSERT INTO "principal_revisions" VALUES('admin',1);
INSERT INTO "principal_revisions" VALUES('refunds',2);
INSERT INTO "principal_revisions" VALUES('ana',3);
CREATE TABLE principals (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	roles TEXT NOT NULL, 
	groups TEXT NOT NULL, 
	email TEXT, 
	folded_email TEXT, 
	slack_user_id TEXT, 
	disabled BOOLEAN NOT NULL, 
	created_at TEXT NOT NULL, agents TEXT, away_until TEXT, away_to TEXT, 
	CONSTRAINT principals_pk PRIMARY KEY (id), 
	CONSTRAINT principals_folded_email_unique UNIQUE (folded_email), 
	CONSTRAINT principals_slack_user_id_unique UNIQUE (slack_user_id)
);
INSERT INTO "principals" VALUES('admin',1,'admin','["admin"]','[]',NULL,NULL,NULL,0,'2026-12-31T21:53:07.157924Z',NULL,NULL,NULL);
INSERT INTO "principals" VALUES('refunds',1,'refunds','["agent"]','[]',NULL,NULL,NULL,0,'2026-12-31T21:53:07.876230Z',NULL,NULL,NULL);
INSERT INTO "principals" VALUES('ana',1,'ana','["approver"]','[]',NULL,NULL,NULL,0,'2026-12-31T21:53:07.884325Z',NULL,NULL,NULL);
CREATE TABLE processes (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	instance TEXT NOT NULL, 
	token TEXT NOT NULL, 
	CONSTRAINT processes_pk PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('587d77386b990ae6',8,'151','6af0c174c6746b12');
CREATE TABLE retired_keys (
	id TEXT NOT NULL, 
	sealed TEXT, 
	last_call TEXT NOT NULL, 
	CONSTRAINT retired_keys_pk PRIMARY KEY (id)
);
CREATE TABLE runs (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	run_id TEXT NOT NULL, 
	framework TEXT, 
	queue TEXT, 
	status TEXT NOT NULL, 
	lease_hash TEXT, 
	released_hash TEXT, 
	lease_seconds DOUBLE, 
	lapses INTEGER NOT NULL, 
	state_hash TEXT, 
	size BIGINT NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	due_at TEXT, 
	waiting_on TEXT NOT NULL, 
	blocked_by TEXT NOT NULL, 
	error TEXT, 
	output TEXT, 
	state TEXT, thread_id TEXT, metadata TEXT, errors INTEGER DEFAULT '0' NOT NULL, error_type TEXT, retry_at TEXT, report_at TEXT, 
	CONSTRAINT runs_pk PRIMARY KEY (id), 
	CONSTRAINT runs_active_is_leased CHECK ((status = 'active') = (due_at IS NOT NULL) AND (status <> 'active' OR lease_hash IS NOT NULL)), 
	CONSTRAINT runs_has_state CHECK (status NOT IN ('suspended', 'ready') OR state_hash IS NOT NULL), 
	CONSTRAINT runs_status_is_known CHECK (status IN ('active', 'suspended', 'ready', 'interrupted', 'finished', 'failed', 'cancelled'))
);
INSERT INTO "runs" VALUES('refunds/refund-4471',3,'refunds','refund-4471','pydantic_ai','pydantic_ai:refunds','suspended',NULL,'cad681fc48a254937d9721f59496238e1f387b90aae0b6cc176a5506a428037a',60.0,0,'a0326ac499c930f4bf5d7899ff115da8ea2fd6f6d89524ad74bf96a3aee75f4b',0,'2026-12-31T21:53:09.196387Z','2026-12-31T21:53:09.440908Z',NULL,'["call_0663f50c914da5bf9147a085dd4be63f"]','["call_0663f50c914da5bf9147a085dd4be63f"]',NULL,NULL,'eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InB5ZGFudGljX2FpIiwiZnJhbWV3b3JrX3ZlcnNpb24iOiIyLjc3LjAiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6IjAxYTJjZTE3LWIyNTEtNzNmNS1iYmIyLWI4ODhhNDc5ODY1NiJ9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCI3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZiI6MX0sImtub3duIjp7IjE6cHlkX2FpXzg2Yzg2YmYxMTI3ZDQyNWI5ZmIyOWFkYjhlODMwZjAwIjoiY2FsbF8wNjYzZjUwYzkwZmYxZjY5MjA4ODExMzkxNGNhNjQzZSIsIjI6cHlkX2FpXzJkMGQ3MzExNTBhNTQ3ODk4MWI2ZmFmMmM4ZjQ5N2U5IjoiY2FsbF8wNjYzZjUwYzkxNGRhNWJmOTE0N2EwODVkZDRiZTYzZiJ9LCJlZGl0ZWQiOltdLCJyZXBsaWVzIjp7fX0sImJ1ZGdldHMiOnt9LCJzdGF0ZSI6eyJjb252ZXJzYXRpb24iOnsibWVzc2FnZXMiOlt7InBhcnRzIjpbeyJjb250ZW50IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4iLCJ0aW1lc3RhbXAiOiIyMDI2LTEyLTMxVDIxOjUzOjA5LjIyMjUyOFoiLCJwYXJ0X2tpbmQiOiJ1c2VyLXByb21wdCJ9XSwidGltZXN0YW1wIjoiMjAyNi0xMi0zMVQyMTo1MzowOS4yMjI5NjRaIiwiaW5zdHJ1Y3Rpb25zIjoiUmVmdW5kIGluIGZ1bGwgYW55IG9yZGVyIHRoYXQgYXJyaXZlZCBicm9rZW4uIiwia2luZCI6InJlcXVlc3QiLCJydW5faWQiOiIwMWEyY2UxNy1iMjUxLTczZjUtYmJiMi1iODg3ZDExMzZlNjEiLCJjb252ZXJzYXRpb25faWQiOiIwMWEyY2UxNy1iMjUxLTczZjUtYmJiMi1iODg4YTQ3OTg2NTYiLCJtZXRhZGF0YSI6bnVsbCwic3RhdGUiOiJjb21wbGV0ZSJ9LHsicGFydHMiOlt7InRvb2xfbmFtZSI6ImdldF9vcmRlciIsImFyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn0sInRvb2xfY2FsbF9pZCI6InB5ZF9haV84NmM4NmJmMTEyN2Q0MjViOWZiMjlhZGI4ZTgzMGYwMCIsInRvb2xfa2luZCI6bnVsbCwidWlfdmlzaWJpbGl0eSI6bnVsbCwiaWQiOm51bGwsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX2RldGFpbHMiOm51bGwsInBhcnRfa2luZCI6InRvb2wtY2FsbCJ9XSwidXNhZ2UiOnsiaW5wdXRfdG9rZW5zIjo1NSwiY2FjaGVfd3JpdGVfdG9rZW5zIjowLCJjYWNoZV93cml0ZV8xaF90b2tlbnMiOjAsImNhY2hlX3JlYWRfdG9rZW5zIjowLCJvdXRwdXRfdG9rZW5zIjo1LCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbH0sIm1vZGVsX25hbWUiOiJmdW5jdGlvbjpzdGFuZF9pbjoiLCJtb2RlbF9pZCI6ImZ1bmN0aW9uOmZ1bmN0aW9uOnN0YW5kX2luOiIsInRpbWVzdGFtcCI6IjIwMjYtMTItMzFUMjE6NTM6MDkuMjI1Njg3WiIsImtpbmQiOiJyZXNwb25zZSIsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX3VybCI6bnVsbCwiY2Fub25pY2FsX3N5c3RlbSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicHJvdmlkZXJfcmVzcG9uc2VfaWQiOm51bGwsImZpbmlzaF9yZWFzb24iOm51bGwsInJ1bl9pZCI6IjAxYTJjZTE3LWIyNTEtNzNmNS1iYmIyLWI4ODdkMTEzNmU2MSIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZTE3LWIyNTEtNzNmNS1iYmIyLWI4ODhhNDc5ODY1NiIsIm1ldGFkYXRhIjpudWxsLCJ3b3Jrc3BhY2VfcmVmIjpudWxsLCJoaXN0b3J5X2RpZ2VzdCI6bnVsbCwiZmFpbGVkX2F0dGVtcHRzIjpudWxsLCJzdGF0ZSI6ImNvbXBsZXRlIn0seyJwYXJ0cyI6W3sidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwiY29udGVudCI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJpdGVtIjoiRXNwcmVzc28gbWFjaGluZSIsInRvdGFsIjoxMjl9LCJ0b29sX2NhbGxfaWQiOiJweWRfYWlfODZjODZiZjExMjdkNDI1YjlmYjI5YWRiOGU4MzBmMDAiLCJ0b29sX2tpbmQiOm51bGwsInVpX3Zpc2liaWxpdHkiOm51bGwsIm1ldGFkYXRhIjpudWxsLCJ0aW1lc3RhbXAiOiIyMDI2LTEyLTMxVDIxOjUzOjA5LjI0MzI2NFoiLCJvdXRjb21lIjoic3VjY2VzcyIsInJldHJ5IjpudWxsLCJwYXJ0X2tpbmQiOiJ0b29sLXJldHVybiIsImNvbnRlbnRfZmlsZV9kaWdlc3RzIjpbXX1dLCJ0aW1lc3RhbXAiOiIyMDI2LTEyLTMxVDIxOjUzOjA5LjI0NDI3NFoiLCJpbnN0cnVjdGlvbnMiOiJSZWZ1bmQgaW4gZnVsbCBhbnkgb3JkZXIgdGhhdCBhcnJpdmVkIGJyb2tlbi4iLCJraW5kIjoicmVxdWVzdCIsInJ1bl9pZCI6IjAxYTJjZTE3LWIyNTEtNzNmNS1iYmIyLWI4ODdkMTEzNmU2MSIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZTE3LWIyNTEtNzNmNS1iYmIyLWI4ODhhNDc5ODY1NiIsIm1ldGFkYXRhIjpudWxsLCJzdGF0ZSI6ImNvbXBsZXRlIn0seyJwYXJ0cyI6W3siY29udGVudCI6Ik9yZGVyIDQ0NzEgYXJyaXZlZCBicm9rZW4sIHNvIEkgd2lsbCByZWZ1bmQgaXQgaW4gZnVsbC4iLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwiY2l0YXRpb25zIjpudWxsLCJwYXJ0X2tpbmQiOiJ0ZXh0In0seyJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2lkIjoicHlkX2FpXzJkMGQ3MzExNTBhNTQ3ODk4MWI2ZmFmMmM4ZjQ5N2U5IiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJ1c2FnZSI6eyJpbnB1dF90b2tlbnMiOjYzLCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjIzLCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbH0sIm1vZGVsX25hbWUiOiJmdW5jdGlvbjpzdGFuZF9pbjoiLCJtb2RlbF9pZCI6ImZ1bmN0aW9uOmZ1bmN0aW9uOnN0YW5kX2luOiIsInRpbWVzdGFtcCI6IjIwMjYtMTItMzFUMjE6NTM6MDkuMjQ2NTI1WiIsImtpbmQiOiJyZXNwb25zZSIsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX3VybCI6bnVsbCwiY2Fub25pY2FsX3N5c3RlbSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicHJvdmlkZXJfcmVzcG9uc2VfaWQiOm51bGwsImZpbmlzaF9yZWFzb24iOm51bGwsInJ1bl9pZCI6IjAxYTJjZTE3LWIyNTEtNzNmNS1iYmIyLWI4ODdkMTEzNmU2MSIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZTE3LWIyNTEtNzNmNS1iYmIyLWI4ODhhNDc5ODY1NiIsIm1ldGFkYXRhIjp7InNheXNvIjp7InJ1bl9pZCI6InJlZnVuZC00NDcxIiwiY2FsbHMiOnsicHlkX2FpXzJkMGQ3MzExNTBhNTQ3ODk4MWI2ZmFmMmM4ZjQ5N2U5IjoiY2FsbF8wNjYzZjUwYzkxNGRhNWJmOTE0N2EwODVkZDRiZTYzZiJ9fX0sIndvcmtzcGFjZV9yZWYiOm51bGwsImhpc3RvcnlfZGlnZXN0IjpudWxsLCJmYWlsZWRfYXR0ZW1wdHMiOm51bGwsInN0YXRlIjoiY29tcGxldGUifV0sInVzYWdlIjp7ImlucHV0X3Rva2VucyI6MTE4LCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjI4LCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbCwicmVxdWVzdHMiOjIsInRvb2xfY2FsbHMiOjF9LCJjb252ZXJzYXRpb25faWQiOiIwMWEyY2UxNy1iMjUxLTczZjUtYmJiMi1iODg4YTQ3OTg2NTYiLCJkZWZlcnJlZF90b29sX3JlcXVlc3RzIjp7ImNhbGxzIjpbXSwiYXBwcm92YWxzIjpbeyJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2lkIjoicHlkX2FpXzJkMGQ3MzExNTBhNTQ3ODk4MWI2ZmFmMmM4ZjQ5N2U5IiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJtZXRhZGF0YSI6eyJweWRfYWlfMmQwZDczMTE1MGE1NDc4OTgxYjZmYWYyYzhmNDk3ZTkiOnsic2F5c29fY2FsbCI6ImNhbGxfMDY2M2Y1MGM5MTRkYTViZjkxNDdhMDg1ZGQ0YmU2M2YifX0sInZhbGlkYXRlZF9hcmdzIjp7InB5ZF9haV8yZDBkNzMxMTUwYTU0Nzg5ODFiNmZhZjJjOGY0OTdlOSI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOS4wfX19LCJyZXZpc2lvbiI6bnVsbCwibmV3X21lc3NhZ2VfaW5kZXgiOm51bGx9LCJ0dXJuIjoyLCJzdWJtaXR0ZWQiOm51bGx9fQ==','01a2ce17-b251-73f5-bbb2-b888a4798656',NULL,0,NULL,NULL,NULL);
CREATE TABLE runs_to_erase (
	id INTEGER NOT NULL, 
	run TEXT NOT NULL, 
	person TEXT, 
	CONSTRAINT runs_to_erase_pk PRIMARY KEY (id)
);
CREATE TABLE schema_version (
	version_num TEXT NOT NULL, 
	CONSTRAINT schema_version_pk PRIMARY KEY (version_num)
);
CREATE TABLE scim_groups (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT, 
	external_id TEXT, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	CONSTRAINT scim_groups_pk PRIMARY KEY (id), 
	CONSTRAINT scim_groups_folded_name_unique UNIQUE (folded_name)
);
CREATE TABLE scim_users (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	scim_id TEXT, 
	folded_name TEXT, 
	external_id TEXT, 
	attributes TEXT NOT NULL, 
	groups TEXT, 
	did_disable BOOLEAN NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	CONSTRAINT scim_users_pk PRIMARY KEY (id), 
	CONSTRAINT scim_users_scim_id_unique UNIQUE (scim_id), 
	CONSTRAINT scim_users_folded_name_unique UNIQUE (folded_name)
);
CREATE TABLE search_progress (
	id TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	CONSTRAINT search_progress_pk PRIMARY KEY (id)
);
INSERT INTO "search_progress" VALUES('calls','79d0d20badca07a6',21);
CREATE TABLE search_terms (
	term BIGINT NOT NULL, 
	call TEXT NOT NULL, 
	place BIGINT NOT NULL, 
	CONSTRAINT search_terms_pk PRIMARY KEY (term, call, place)
)
 WITHOUT ROWID

;
INSERT INTO "search_terms" VALUES(-6912577213762958880,'call_0663f50c7cf2f127d0e60ade2e320426',1003104514561586841);
INSERT INTO "search_terms" VALUES(-4360549533089049243,'call_0663f50c7cf2f127d0e60ade2e320426',-5929453923140329474);
INSERT INTO "search_terms" VALUES(6081516201061151751,'call_0663f50c7cf2f127d0e60ade2e320426',105556256606310455);
INSERT INTO "search_terms" VALUES(7709431380968306696,'call_0663f50c7cf2f127d0e60ade2e320426',1003104514561586841);
INSERT INTO "search_terms" VALUES(3387188073218134654,'call_0663f50c90ff1f692088113914ca643e',9040199363054677246);
INSERT INTO "search_terms" VALUES(485807589992905616,'call_0663f50c914da5bf9147a085dd4be63f',0);
INSERT INTO "search_terms" VALUES(713025252384870180,'call_0663f50c914da5bf9147a085dd4be63f',0);
INSERT INTO "search_terms" VALUES(2372102223501392100,'call_0663f50c914da5bf9147a085dd4be63f',0);
INSERT INTO "search_terms" VALUES(3387188073218134654,'call_0663f50c914da5bf9147a085dd4be63f',9040199363054677246);
INSERT INTO "search_terms" VALUES(3977117164880684556,'call_0663f50c914da5bf9147a085dd4be63f',0);
INSERT INTO "search_terms" VALUES(5388767516998743227,'call_0663f50c914da5bf9147a085dd4be63f',0);
INSERT INTO "search_terms" VALUES(6081516201061151751,'call_0663f50c914da5bf9147a085dd4be63f',7965552353664800939);
CREATE TABLE secret_fingerprints (
	id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	CONSTRAINT secret_fingerprints_pk PRIMARY KEY (id)
);
INSERT INTO "secret_fingerprints" VALUES('digest','5022476fa4dde8921227a5f79ce1dba71578e2a78d7e17e1cce2f6220ca3fb23');
INSERT INTO "secret_fingerprints" VALUES('receipt','99c7adb9548d29d744dca409af10575991a7f0d4add928697605dff61c6a81dc');
INSERT INTO "secret_fingerprints" VALUES('log','5a345151042188d5ed97db7c79f97b04c351d03ce34dadbb1d1cb59096f48845');
CREATE TABLE sent_forms (
	id TEXT NOT NULL, 
	principal TEXT NOT NULL, 
	sent_at TEXT NOT NULL, 
	answer TEXT, 
	page TEXT, calls TEXT, 
	CONSTRAINT sent_forms_pk PRIMARY KEY (id)
);
CREATE TABLE sent_notices (
	id TEXT NOT NULL, 
	lane TEXT NOT NULL, 
	call TEXT NOT NULL, 
	message TEXT NOT NULL, 
	is_digest BOOLEAN NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT sent_notices_pk PRIMARY KEY (id)
);
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	principal TEXT NOT NULL, 
	credential TEXT NOT NULL, 
	is_link BOOLEAN NOT NULL, 
	expires_at TEXT NOT NULL, provider_tokens TEXT, checked_at TEXT, checking_until TEXT, 
	CONSTRAINT sessions_pk PRIMARY KEY (id)
);
CREATE TABLE slack_cards (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	call TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	shown TEXT NOT NULL, 
	CONSTRAINT slack_cards_pk PRIMARY KEY (id)
);
CREATE TABLE slack_clicks (
	id TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT slack_clicks_pk PRIMARY KEY (id)
);
CREATE TABLE slack_floods (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	run_id TEXT, 
	tool TEXT, 
	audience TEXT, 
	channel TEXT NOT NULL, 
	ts TEXT NOT NULL, 
	pending INTEGER NOT NULL, 
	CONSTRAINT slack_floods_pk PRIMARY KEY (id)
);
CREATE TABLE tallies (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	total TEXT NOT NULL, 
	charged_at TEXT NOT NULL, 
	CONSTRAINT tallies_pk PRIMARY KEY (id)
);
CREATE TABLE unsealed (
	event BIGINT NOT NULL, 
	CONSTRAINT unsealed_pk PRIMARY KEY (event)
);
CREATE TABLE votes (
	id INTEGER NOT NULL, 
	call TEXT NOT NULL, 
	voter TEXT NOT NULL, 
	action TEXT NOT NULL, 
	at TEXT NOT NULL, 
	voided BOOLEAN NOT NULL, 
	CONSTRAINT votes_pk PRIMARY KEY (id)
);
INSERT INTO "votes" VALUES(7,'call_0663f50c7ca28f60f1f34dde7f0d37f8','ana','reject','2026-12-31T21:53:07.902424Z',0);
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	events TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	deleted_at TEXT, disabled_at TEXT, 
	CONSTRAINT webhooks_pk PRIMARY KEY (id)
);
CREATE INDEX calls_by_framework ON calls (framework, id) WHERE framework IS NOT NULL;
CREATE INDEX calls_by_rule ON calls (rule, id) WHERE rule IS NOT NULL;
CREATE INDEX calls_by_status ON calls (status, id);
CREATE INDEX calls_by_subject ON calls (on_behalf_of, id) WHERE on_behalf_of IS NOT NULL;
CREATE INDEX calls_due ON calls (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX charges_by_time ON charges (tally, charged_at, id);
CREATE INDEX events_by_call ON events (call, id) WHERE call IS NOT NULL;
CREATE INDEX grants_by_end ON grants (expires_at);
CREATE INDEX grants_by_run ON grants (run_id, agent, tool);
CREATE INDEX runs_by_age ON runs (created_at, id);
CREATE INDEX runs_by_agent ON runs (agent, created_at, id);
CREATE INDEX runs_by_lease ON runs (lease_hash) WHERE lease_hash IS NOT NULL;
CREATE INDEX runs_due ON runs (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX runs_ready ON runs (agent, queue, updated_at) WHERE status = 'ready';
CREATE INDEX deliveries_queued ON deliveries (lane, party, due_at, id) WHERE status = 'queued';
CREATE INDEX deliveries_scheduled ON deliveries (due_at) WHERE status = 'scheduled';
CREATE INDEX deliveries_failed ON deliveries (id) WHERE status = 'failed';
CREATE INDEX deliveries_by_subject ON deliveries (subject, lane);
CREATE INDEX deliveries_by_destination ON deliveries (destination, id);
CREATE TRIGGER events_hold BEFORE UPDATE ON events WHEN ((NEW.id, NEW.type, NEW.actor, NEW.call, NEW.leaf)
            = (OLD.id, OLD.type, OLD.actor, OLD.call, OLD.leaf)
        AND NEW.salt IS NULL AND NEW.payload IS NULL
        AND EXISTS (SELECT 1 FROM events WHERE call = OLD.call AND id > OLD.id AND type = 'call.erased')) IS NOT TRUE BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER leaves_stay BEFORE DELETE ON leaves BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER leaves_hold BEFORE UPDATE ON leaves WHEN (FALSE) IS NOT TRUE BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER nodes_stay BEFORE DELETE ON nodes BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER nodes_hold BEFORE UPDATE ON nodes WHEN (FALSE) IS NOT TRUE BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER head_stay BEFORE DELETE ON head BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER head_hold BEFORE UPDATE ON head WHEN (NEW.id = OLD.id AND (NEW.size > OLD.size OR NEW.size = OLD.size AND NEW.note = OLD.note)) IS NOT TRUE BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER events_once BEFORE INSERT ON events WHEN EXISTS (SELECT 1 FROM events WHERE id = NEW.id) BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER leaves_once BEFORE INSERT ON leaves WHEN EXISTS (SELECT 1 FROM leaves WHERE position = NEW.position OR event = NEW.event) BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER nodes_once BEFORE INSERT ON nodes WHEN EXISTS (SELECT 1 FROM nodes WHERE id = NEW.id) BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER head_once BEFORE INSERT ON head WHEN EXISTS (SELECT 1 FROM head WHERE TRUE) BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER events_erase AFTER INSERT ON events WHEN NEW.type = 'call.erased' BEGIN UPDATE events SET salt = NULL, payload = NULL
    WHERE call = NEW.call AND id < NEW.id AND type <> 'call.erased' AND payload IS NOT NULL; END;
CREATE INDEX slack_cards_by_call ON slack_cards (call);
CREATE INDEX calls_to_erase ON calls (finished_at) WHERE finished_at IS NOT NULL AND erased_at IS NULL;
CREATE INDEX calls_asked ON calls (tool_call_id, agent) WHERE audience IS NOT NULL;
CREATE TRIGGER events_vote AFTER INSERT ON events FOR EACH ROW WHEN (NEW.type = 'call.voted') BEGIN INSERT INTO votes VALUES (NEW.id, NEW.call, NEW.actor, json_extract(NEW.leaf, '$.action'), json_extract(NEW.leaf, '$.at'), FALSE); END;
CREATE TRIGGER events_void AFTER INSERT ON events FOR EACH ROW WHEN (NEW.type = 'call.edited') BEGIN UPDATE votes SET voided = TRUE WHERE call = NEW.call AND id < NEW.id; END;
CREATE INDEX votes_by_voter ON votes (voter, call);
CREATE INDEX votes_by_call ON votes (call);
CREATE INDEX calls_by_thread ON calls (thread_id, agent, fact_index) WHERE thread_id IS NOT NULL;
CREATE INDEX runs_by_thread ON runs (thread_id, created_at, id) WHERE thread_id IS NOT NULL;
CREATE INDEX fact_keys_by_time ON fact_keys ("key", started_at, call);
CREATE INDEX runs_to_report ON runs (agent, queue, report_at) WHERE report_at IS NOT NULL;
CREATE INDEX runs_failed ON runs (updated_at) WHERE status = 'failed' AND state_hash IS NOT NULL;
CREATE TRIGGER events_by_old_release BEFORE INSERT ON events FOR EACH ROW WHEN (NEW.writer IS NULL) BEGIN SELECT RAISE(ABORT, 'Sayso 0.1.0 is shut out of this database: replace this process with a newer release') WHERE EXISTS (SELECT 1 FROM old_releases WHERE id = '0.1.0' AND shut_out_at IS NOT NULL); END;
CREATE TRIGGER lanes_added_by_old_release BEFORE INSERT ON lanes FOR EACH ROW WHEN (NEW.written_version IS NULL) BEGIN SELECT RAISE(ABORT, 'Sayso 0.1.0 is shut out of this database: replace this process with a newer release') WHERE EXISTS (SELECT 1 FROM old_releases WHERE id = '0.1.0' AND shut_out_at IS NOT NULL); END;
CREATE TRIGGER lanes_taken_by_old_release BEFORE UPDATE ON lanes FOR EACH ROW WHEN (coalesce(NEW.written_version, 0) <> NEW.version) BEGIN SELECT RAISE(ABORT, 'Sayso 0.1.0 is shut out of this database: replace this process with a newer release') WHERE EXISTS (SELECT 1 FROM old_releases WHERE id = '0.1.0' AND shut_out_at IS NOT NULL); END;
CREATE TRIGGER old_releases_shut_out AFTER UPDATE ON old_releases FOR EACH ROW WHEN (NEW.id = '0.1.0' AND OLD.shut_out_at IS NULL AND NEW.shut_out_at IS NOT NULL) BEGIN 
    INSERT INTO api_keys (id, version, principal, hash, created_at)
        VALUES ('key_shut_out', 1, '@nobody', 'none', NEW.shut_out_at);
    UPDATE principals SET version = version + 1 WHERE id = (SELECT min(id) FROM principals); INSERT INTO schema_version SELECT version_num FROM alembic_version;
        DELETE FROM alembic_version; END;
CREATE INDEX principal_revisions_in_order ON principal_revisions (revision);
CREATE TRIGGER principals_insert AFTER insert ON principals FOR EACH ROW BEGIN INSERT INTO principal_revisions
    VALUES (NEW.id, (SELECT coalesce(max(revision), 0) + 1 FROM principal_revisions))
    ON CONFLICT (id) DO UPDATE SET revision = excluded.revision; END;
CREATE TRIGGER principals_update AFTER update ON principals FOR EACH ROW BEGIN INSERT INTO principal_revisions
    VALUES (NEW.id, (SELECT coalesce(max(revision), 0) + 1 FROM principal_revisions))
    ON CONFLICT (id) DO UPDATE SET revision = excluded.revision; END;
CREATE INDEX api_keys_by_principal ON api_keys (principal);
CREATE INDEX scim_users_by_external_id ON scim_users (external_id);
CREATE INDEX calls_rejected_by_digest ON calls (digest, agent) WHERE status = 'rejected';
CREATE INDEX calls_rejected_by_submitted_digest ON calls (submitted_digest, agent) WHERE status = 'rejected';
CREATE INDEX sent_notices_by_call ON sent_notices (call, lane);
CREATE INDEX sent_messages ON sent_notices (lane, at) WHERE id = message;
CREATE INDEX sent_forms_by_principal ON sent_forms (principal, sent_at);
CREATE INDEX search_terms_by_call ON search_terms (call);
CREATE INDEX votes_by_time ON votes (voter, at);
CREATE INDEX calls_edited ON calls (id) WHERE original_arguments IS NOT NULL;
CREATE INDEX calls_not_started ON calls (id) WHERE started_at IS NULL;
CREATE INDEX calls_by_audience ON calls (id, audience) WHERE audience IS NOT NULL;
CREATE INDEX calls_decided_later ON calls (decided_at, id) WHERE audience IS NOT NULL AND decided_at <> created_at;
CREATE INDEX events_approving ON events (call) WHERE type = 'call.approved';
CREATE INDEX calls_by_agent_and_tool ON calls (agent, id, tool);
CREATE INDEX calls_by_tool_and_agent ON calls (tool, id, agent);
CREATE TRIGGER events_erase_terms AFTER INSERT ON events FOR EACH ROW
        WHEN (NEW.type IN ('call.erased', 'call.fact_erased')) BEGIN DELETE FROM search_terms WHERE call = NEW.call AND (NEW.type = 'call.erased' OR place = 0); END;
CREATE INDEX calls_deviated ON calls (id) WHERE deviated_at IS NOT NULL;
CREATE TRIGGER calls_erase_ran_with AFTER UPDATE OF erased_at ON calls WHEN NEW.erased_at IS NOT NULL AND NEW.ran_with IS NOT NULL
        BEGIN UPDATE calls SET ran_with = NULL WHERE id = NEW.id; END;
CREATE INDEX fact_keys_by_start ON fact_keys (started_at);
CREATE TRIGGER events_stay BEFORE DELETE ON events WHEN NOT (NOT EXISTS (SELECT 1 FROM calls WHERE id = OLD.call) AND EXISTS (
    SELECT 1 FROM archived_calls JOIN archives ON archives.id = archive
    WHERE archived_calls.id = OLD.call AND sha256 IS NOT NULL)) BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER archived_calls_stay BEFORE DELETE ON archived_calls WHEN NOT EXISTS (SELECT 1 FROM calls WHERE id = OLD.id) BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER archived_calls_hold BEFORE UPDATE ON archived_calls WHEN TRUE BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER calls_once BEFORE INSERT ON calls WHEN EXISTS (
    SELECT 1 FROM archived_calls WHERE run_id = NEW.run_id AND agent = NEW.agent AND call_id = NEW.call_id) BEGIN SELECT RAISE(IGNORE); END;
COMMIT;
