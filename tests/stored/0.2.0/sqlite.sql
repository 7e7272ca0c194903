BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0025');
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
INSERT INTO "api_keys" VALUES('key_17f864be990a95b6',1,'admin','3ec23416a842e189957e6f180b6ef85cefad475d0b4c8d3d36a6ae41b9302571','2027-01-01T03:22:09.693264Z',NULL,NULL,NULL);
INSERT INTO "api_keys" VALUES('key_82be8d3bb5ab475b',1,'refunds','6ec635c18e0fa9708b586d15e1d398010cb7a455bd7fb765ad706fc0c518364b','2027-01-01T03:22:10.290537Z',NULL,NULL,NULL);
INSERT INTO "api_keys" VALUES('key_480363e360fedfd8',1,'ana','3a2993dfd487fd3aed04874a7fda91abaaf1143eb26db8fd41bc2d90f0fe2361','2027-01-01T03:22:10.308180Z',NULL,NULL,NULL);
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
INSERT INTO "calls" VALUES('call_0663f9a53a65493ec4e2dad1f7b896d4',3,'refunds','run-1','call-588ea6dc0fc7','issue_refund','rejected','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f',1,'refunds',NULL,NULL,NULL,NULL,NULL,NULL,' * ',0,NULL,NULL,0,'2027-01-01T03:22:10.338121Z',NULL,NULL,NULL,'2027-01-01T03:22:10.345865Z',NULL,'2027-01-01T03:22:10.345865Z','2027-01-01T03:22:10.355517Z','[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]','{"valid_for":604800.0}','["approve","edit","reject","respond"]','[{"by":"ana","action":"reject","via":"api","reason":null,"at":"2027-01-01T03:22:10.345865Z"}]',NULL,NULL,'{}',NULL,'{}',NULL,NULL,NULL,'{"order":null}',NULL,NULL,'ab7233c18ab572ba',NULL,NULL);
INSERT INTO "calls" VALUES('call_0663f9a53ad8c51d1d0e6d1df1f393e2',2,'refunds','look-up','63d4a930527fb516e48c9400ad7c9da6-1','get_order','succeeded','sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b','sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b',1,'look-ups',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'2fb749abc74db5a2cfa8b97955e18416ad8cff377fa7fe87c208fdeeffeaa716',60.0,118,'2027-01-01T03:22:10.367685Z',NULL,NULL,NULL,'2027-01-01T03:22:10.367685Z','2027-01-01T03:22:10.367685Z','2027-01-01T03:22:10.376420Z',NULL,'[]','{}','[]','[]',NULL,NULL,'{}',NULL,'{"customer":"Zoë 😀","amounts":{"b":129.0,"a":[0.1,1180591620717411303424,null]}}',NULL,'"recorded"',NULL,NULL,NULL,NULL,'ab7233c18ab572ba',NULL,NULL);
INSERT INTO "calls" VALUES('call_0663f9a54701227286e0cf12b5060082',2,'refunds','refund-4471','0ab0bf57d07a77c229c156e25c7eb4d6-1','get_order','succeeded','sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea','sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea',1,'look-ups','pydantic_ai',NULL,'"pyd_ai_cf41561ccfee4df28149142ee575e88e"',NULL,NULL,NULL,NULL,0,'399ce1aa45bb731303504d758b6cd1fc0af84d8042fab0f583ac0efddb9d2531',60.0,100,'2027-01-01T03:22:11.164450Z',NULL,NULL,NULL,'2027-01-01T03:22:11.164450Z','2027-01-01T03:22:11.164450Z','2027-01-01T03:22:11.168660Z',NULL,'[]','{}','[]','[]',NULL,NULL,'{}',NULL,'{"order_id":"4471"}',NULL,'{"order_id":"4471","item":"Espresso machine","total":129}','01a2cf44-ef49-75db-936d-102ad6c86403',NULL,NULL,NULL,'ab7233c18ab572ba',NULL,NULL);
INSERT INTO "calls" VALUES('call_0663f9a5472eb44fcb25ed6c373edfdd',2,'refunds','refund-4471','7b57ab2a3efe07abc63a563cf6f21dcf-1','issue_refund','pending','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f',1,'refunds','pydantic_ai',NULL,'"pyd_ai_aaf9ee2148a042049d7304644fd7d903"',NULL,NULL,NULL,' * ',1,NULL,NULL,34,'2027-01-01T03:22:11.176116Z','2999-01-01T00:00:00.000000Z','2999-01-01T00:00:00.000000Z',NULL,NULL,NULL,NULL,NULL,'[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]','{"valid_for":604800.0}','["approve","edit","reject","respond"]','[]',NULL,'"Order 4471 arrived broken, so I will refund it in full."','{}',NULL,'{"order_id":"4471","amount":129.0}',NULL,NULL,'01a2cf44-ef49-75db-936d-102ad6c86403','{"order":"call_0663f9a54701227286e0cf12b5060082"}','{"title":{"label":"","value":"Refund 129 on order 4471","origin":"agent","facts":[]},"shown":[{"label":"Order total","value":129,"origin":"lookup","facts":["order"]},{"label":"Item","value":"Espresso machine","origin":"lookup","facts":["order"]}],"salt":"31b68dafc263a34d56fafee54ebd6146"}',NULL,'ab7233c18ab572ba',NULL,NULL);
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
INSERT INTO "events" VALUES(1,'principal.created','@operator',NULL,'{"type":"principal.created","actor":"@operator","call":null,"at":"2027-01-01T03:22:09.693285Z","principal":"admin","key_id":"key_17f864be990a95b6","payload_sha256":"3d86de324ae902353ad30e7661f6372fa5606d3ce4bf7d4159d2ce57f9fcda5a"}','f11da54519bf5e3672c70fc4f87dd998','{"roles":["admin"],"groups":[],"email":null,"slack_user_id":null,"agents":null}',2);
INSERT INTO "events" VALUES(2,'policy.published','admin',NULL,'{"type":"policy.published","actor":"admin","call":null,"at":"2027-01-01T03:22:10.286880Z","policy_version":1,"language_version":2,"source_sha256":"f186717fc17fecc5f8ef6272b2ad26b80b6d6c758f6f7271a37d74b1c0261ae3","credential":"key_17f864be990a95b6","payload_sha256":"5bcdf46ca7cc65918cd548d1b147540b4e167aeda14edc91b4d7a3444721f29f"}','e7794a56e51ddc311edec60d0bbf21cb','{"source":"default: ask\nfacts:\n  order: # What get_order last said about the order that a call names.\n    from: [get_order]\n    match: {result.order_id: args.order_id}\nrules:\n  - name: look-ups\n    tools: [get_order]\n    effect: allow\n  - name: over-the-total\n    tools: [issue_refund]\n    when: facts.order != null && args.amount > facts.order.result.total\n    effect: deny\n    reason: That is more than the order''s total.\n  - name: refunds\n    tools: [issue_refund]\n    effect: ask\ntools:\n  get_order: {idempotent: true, retries: 2, timeout: 20s}\n  issue_refund:\n    title: \"Refund {args.amount} on order {args.order_id}\"\n    show: {Order total: facts.order.result.total, Item: facts.order.result.item}\ntests:\n  - {tool: issue_refund, arguments: {order_id: \"4471\", amount: 129}, rule: refunds}\n  - tool: issue_refund\n    arguments: {order_id: \"4471\", amount: 500}\n    earlier: [{tool: get_order, result: {order_id: \"4471\", total: 129}}]\n    rule: over-the-total\n"}',2);
INSERT INTO "events" VALUES(3,'principal.created','admin',NULL,'{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:22:10.290559Z","principal":"refunds","key_id":"key_82be8d3bb5ab475b","credential":"key_17f864be990a95b6","payload_sha256":"dd637e40586dfb9d808137f066268dd859e1af4f4322e4da4ba39577e60e6a3e"}','a7acb5da7f428aa029af7b83891928b4','{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null,"agents":null}',2);
INSERT INTO "events" VALUES(4,'principal.created','admin',NULL,'{"type":"principal.created","actor":"admin","call":null,"at":"2027-01-01T03:22:10.308215Z","principal":"ana","key_id":"key_480363e360fedfd8","credential":"key_17f864be990a95b6","payload_sha256":"946701f0ea50a2cbdd242034b51aec13841cf5b34d02339c8d440d3c074ceffd"}','1177684e504933e8010e2d28320ddebf','{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null,"agents":null}',2);
INSERT INTO "events" VALUES(5,'call.submitted','refunds','call_0663f9a53a65493ec4e2dad1f7b896d4','{"type":"call.submitted","actor":"refunds","call":"call_0663f9a53a65493ec4e2dad1f7b896d4","at":"2027-01-01T03:22:10.338121Z","run_id":"run-1","call_id":"call-588ea6dc0fc7","facts":{"order":null},"caption_sha256":"c550166e60815b35a27514f6c226302a4311705b9fcc0fd954cc84ef9b42df2b","credential":"key_82be8d3bb5ab475b","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"9d8bf4ec6fc38e7ace07cdbfaabc2e450fafe4db939198dfd292acb4cd8e2bd6"}',NULL,NULL,2);
INSERT INTO "events" VALUES(6,'call.pending','@policy','call_0663f9a53a65493ec4e2dad1f7b896d4','{"type":"call.pending","actor":"@policy","call":"call_0663f9a53a65493ec4e2dad1f7b896d4","at":"2027-01-01T03:22:10.338121Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"830203e66f1944266dd04981099ce46e3871f704bfeef0040e9c7a851dfc9de7"}',NULL,NULL,2);
INSERT INTO "events" VALUES(7,'call.voted','ana','call_0663f9a53a65493ec4e2dad1f7b896d4','{"type":"call.voted","actor":"ana","call":"call_0663f9a53a65493ec4e2dad1f7b896d4","at":"2027-01-01T03:22:10.345865Z","action":"reject","via":"api","credential":"key_480363e360fedfd8","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"b83223241be65c7f2704f70f0729eb86d47b64081b4992c9ce6f7dd5063b6bbe"}',NULL,NULL,2);
INSERT INTO "events" VALUES(8,'call.rejected','ana','call_0663f9a53a65493ec4e2dad1f7b896d4','{"type":"call.rejected","actor":"ana","call":"call_0663f9a53a65493ec4e2dad1f7b896d4","at":"2027-01-01T03:22:10.345865Z","credential":"key_480363e360fedfd8","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"bb4da335609d67064783bb345598925c84c8aed44e6b913e9b5da015b358c514"}',NULL,NULL,2);
INSERT INTO "events" VALUES(9,'call.erased','admin','call_0663f9a53a65493ec4e2dad1f7b896d4','{"type":"call.erased","actor":"admin","call":"call_0663f9a53a65493ec4e2dad1f7b896d4","at":"2027-01-01T03:22:10.355517Z","credential":"key_17f864be990a95b6","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"a4e379ed71e9f47826ea65ce98c027738749cf2614fc9c40441f40a00bd30d38"}','1b28eaeb17e906a78fa4f0385d503c7d','{"reason":"The customer asked"}',2);
INSERT INTO "events" VALUES(10,'call.submitted','refunds','call_0663f9a53ad8c51d1d0e6d1df1f393e2','{"type":"call.submitted","actor":"refunds","call":"call_0663f9a53ad8c51d1d0e6d1df1f393e2","at":"2027-01-01T03:22:10.367685Z","run_id":"look-up","call_id":"8ff5c5a86c1c9fadf1ef2d369e2fd311-1","credential":"key_82be8d3bb5ab475b","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"ca0107688fe917bd47632080268da1bde86d9f10ce635577be8911dbeb999f37"}','c7818f8f9c6c7ebd682b678c960e85fb','{"arguments":{"customer":"Zoë 😀","amounts":{"b":129.0,"a":[0.1,1180591620717411303424,null]}}}',2);
INSERT INTO "events" VALUES(11,'call.approved','@policy','call_0663f9a53ad8c51d1d0e6d1df1f393e2','{"type":"call.approved","actor":"@policy","call":"call_0663f9a53ad8c51d1d0e6d1df1f393e2","at":"2027-01-01T03:22:10.367685Z","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"902cb1536a61d30b5bf72967b0b79a2f979db605eacc1ab5d32ebc5259c7bd41"}','02114b5703a700b5c43af62d55a1704a','{}',2);
INSERT INTO "events" VALUES(12,'call.running','refunds','call_0663f9a53ad8c51d1d0e6d1df1f393e2','{"type":"call.running","actor":"refunds","call":"call_0663f9a53ad8c51d1d0e6d1df1f393e2","at":"2027-01-01T03:22:10.367685Z","credential":"key_82be8d3bb5ab475b","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"7b61f3cbf3bb823b7c94374afd1034addd1067fbaebec1c5e85ec264ff7c2ecc"}','46aa070cbd5d409ced4cd687711a55bd','{}',2);
INSERT INTO "events" VALUES(13,'call.succeeded','refunds','call_0663f9a53ad8c51d1d0e6d1df1f393e2','{"type":"call.succeeded","actor":"refunds","call":"call_0663f9a53ad8c51d1d0e6d1df1f393e2","at":"2027-01-01T03:22:10.376420Z","credential":"key_82be8d3bb5ab475b","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"8b30d4c11eedb0ec59e2e39f558600e817c98c1adb08b550765f079e02d34a62"}','cd12478e7f6f6bb5622a95b316068067','{"result":"recorded"}',2);
INSERT INTO "events" VALUES(14,'run.started','refunds',NULL,'{"type":"run.started","actor":"refunds","call":null,"at":"2027-01-01T03:22:11.141399Z","agent":"refunds","run_id":"refund-4471","queue":"pydantic_ai:refunds","credential":"key_82be8d3bb5ab475b","payload_sha256":"1b8816f5050be5eda0ae12a933d77cfc8a9105ca0908c85e07eb2b0721791bbf"}','d59b0de329cb89a5e983d0ccbb9bc743','{}',2);
INSERT INTO "events" VALUES(15,'call.submitted','refunds','call_0663f9a54701227286e0cf12b5060082','{"type":"call.submitted","actor":"refunds","call":"call_0663f9a54701227286e0cf12b5060082","at":"2027-01-01T03:22:11.164450Z","run_id":"refund-4471","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","thread_id":"01a2cf44-ef49-75db-936d-102ad6c86403","credential":"key_82be8d3bb5ab475b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"61ca52447c43ce1eec51198fadb2e9209d19c590c278bd0c9fcd9e2a54c58405"}','d2f51862afe582d5a070c4b969a0b891','{"arguments":{"order_id":"4471"}}',2);
INSERT INTO "events" VALUES(16,'call.approved','@policy','call_0663f9a54701227286e0cf12b5060082','{"type":"call.approved","actor":"@policy","call":"call_0663f9a54701227286e0cf12b5060082","at":"2027-01-01T03:22:11.164450Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"0d2b525f2b1ce859c51fb51f8b9e08499d285157e55c8ab2bd6a4eff9f7c2403"}','df50ef1956c4339b83fe15b3d90fe3b9','{}',2);
INSERT INTO "events" VALUES(17,'call.running','refunds','call_0663f9a54701227286e0cf12b5060082','{"type":"call.running","actor":"refunds","call":"call_0663f9a54701227286e0cf12b5060082","at":"2027-01-01T03:22:11.164450Z","credential":"key_82be8d3bb5ab475b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"cbc4b2a66cf8ac40964fc3ee9b3b2a2dbfdfaf6842aef2c60976c6edf700660e"}','ba5a41c2db79a2df9fe5be7213be70df','{}',2);
INSERT INTO "events" VALUES(18,'call.succeeded','refunds','call_0663f9a54701227286e0cf12b5060082','{"type":"call.succeeded","actor":"refunds","call":"call_0663f9a54701227286e0cf12b5060082","at":"2027-01-01T03:22:11.168660Z","credential":"key_82be8d3bb5ab475b","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"2e41792a62bbc0918cb9df61c7f4499cd980bfcccf1f78ca0e7a9bb5673a5ef3"}','5eb7fe974019ab92f2b5a6de7ce5ebcd','{"result":{"order_id":"4471","item":"Espresso machine","total":129}}',2);
INSERT INTO "events" VALUES(19,'call.submitted','refunds','call_0663f9a5472eb44fcb25ed6c373edfdd','{"type":"call.submitted","actor":"refunds","call":"call_0663f9a5472eb44fcb25ed6c373edfdd","at":"2027-01-01T03:22:11.176116Z","run_id":"refund-4471","call_id":"ebee5f6af2fa0be12f345a4f296a5355-1","thread_id":"01a2cf44-ef49-75db-936d-102ad6c86403","facts":{"order":"call_0663f9a54701227286e0cf12b5060082"},"caption_sha256":"5b988dd89a4418783d85522480600197c7ed94cb99b22cd69ae8db34ee6e929a","credential":"key_82be8d3bb5ab475b","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"03eaa2b14be4de4ef88dfb20448a1421201126d00a395346fbd16a8894b34396"}','eddda5c41383d6e0b66877ae588450c3','{"arguments":{"order_id":"4471","amount":129.0},"summary":"Order 4471 arrived broken, so I will refund it in full."}',2);
INSERT INTO "events" VALUES(20,'call.pending','@policy','call_0663f9a5472eb44fcb25ed6c373edfdd','{"type":"call.pending","actor":"@policy","call":"call_0663f9a5472eb44fcb25ed6c373edfdd","at":"2027-01-01T03:22:11.176116Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"01a9eb432db5cd324b61ce54d029ef6b20cb72dd87758914cbe9c30bf6126d9c"}','24e3d8fab4f39e00eebef16ade615cc8','{}',2);
INSERT INTO "events" VALUES(21,'run.suspended','refunds',NULL,'{"type":"run.suspended","actor":"refunds","call":null,"at":"2027-01-01T03:22:11.288805Z","agent":"refunds","run_id":"refund-4471","queue":"pydantic_ai:refunds","thread_id":"01a2cf44-ef49-75db-936d-102ad6c86403","credential":"key_82be8d3bb5ab475b","payload_sha256":"263d1152060b5279ba632174100aa57615d7339103fc42fe5886bf12c78e4032"}','c03aff90d44f46be71a67bb99205ec0e','{}',2);
INSERT INTO "events" VALUES(22,'audit.exported','admin',NULL,'{"type":"audit.exported","actor":"admin","call":null,"at":"2027-01-01T03:22:14.780470Z","from":0,"to":21,"credential":"key_17f864be990a95b6","payload_sha256":"604ad333df622d7bc58cb042fd3b8d96c690a49dc647c2ce98e16e8626b95b50"}','962925a3ec6e475e29d9edcb7e3034de','{}',2);
INSERT INTO "events" VALUES(23,'audit.exported','admin',NULL,'{"type":"audit.exported","actor":"admin","call":null,"at":"2027-01-01T03:22:14.843969Z","from":21,"to":22,"credential":"key_17f864be990a95b6","payload_sha256":"9126b6d354a5263d6b2b59aec183b56839df187ba6d9066e03bb2adca2f4fc37"}','acc8751a65618084180ca0b4871bb760','{}',2);
CREATE TABLE export_cursors (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	CONSTRAINT export_cursors_pk PRIMARY KEY (id)
);
CREATE TABLE "fact_keys" (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	call TEXT NOT NULL, 
	CONSTRAINT fact_keys_pk PRIMARY KEY (id)
);
INSERT INTO "fact_keys" VALUES(1,'5077f5e5a72c1b03ee42c548331dc4650cf61d1867f80108f0422d6ecd310734','call_0663f9a54701227286e0cf12b5060082');
INSERT INTO "fact_keys" VALUES(2,'9f077eb6eeb22b10c88b12647f5a1e521ff4ef6b2a78433f0168f49341ed82e5','call_0663f9a54701227286e0cf12b5060082');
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
GrB0DeTdYDGKGwKHRq8+jbL81o11YGR/UzIl5XKHIek=

— sayso/a553984b20bb6c3d GHzB3LQZuwPbNqXVNf0qApyxqT8Ythfr8+zmbQzATNEduhAZv0Q7AbtBagACTCCZvvpzpoSrqsj93YCJIVC9xjuPYw8=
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
INSERT INTO "leaves" VALUES(0,1,X'361D321AD77F08D9E0511EA7E979A7AA6F5D0C5296D6AF842DA93C28511DDFF8');
INSERT INTO "leaves" VALUES(1,2,X'50857B98829996AA38E781F6D2A5D1C5ACC25F66F7EE61C8DB8508629AEBF0EE');
INSERT INTO "leaves" VALUES(2,3,X'D33CAB500FCE2E91F24237900D50AE3E8CD89331EA9DF905AAE783DC1364E0DB');
INSERT INTO "leaves" VALUES(3,4,X'4CB3C667B8A66B36D1A8190FFAB4DD4D5D75CE7BF684C99BEBF9258B639CAF4A');
INSERT INTO "leaves" VALUES(4,5,X'5D63FA908E77906B764920A88EC64D87AA324DC8EDE6D13FD2A2C9F6F5118C56');
INSERT INTO "leaves" VALUES(5,6,X'21290A4069569E8BCC3DF03C172C3A0875504B3B9BCA628FA98B6C11A18FF891');
INSERT INTO "leaves" VALUES(6,7,X'4179FF479379334056A905F6E12A7354DC60F60FE666B939DAC4B61571727246');
INSERT INTO "leaves" VALUES(7,8,X'4BB5D15DE02D0CD971FE0FE262B2D567C5E264EA07990590867BA1A8F363717E');
INSERT INTO "leaves" VALUES(8,9,X'7614F53A438A6F5C61056BDBE56F0DB553D5E790DF646B0FDEBA5D7799580190');
INSERT INTO "leaves" VALUES(9,10,X'21D5E09BDB57E01D0D3993BEE6021A5A61E94EEBBDC0D4FD0F51C7CBAC757ADA');
INSERT INTO "leaves" VALUES(10,11,X'88FBFC4E774F79DF18109ACD3C66CCBD6095FD7DA65812C8148020C66513E943');
INSERT INTO "leaves" VALUES(11,12,X'D0CEF30DFD83C94FD050C36A8C2A3176BD8CA975793718E559B85A27BB7D2C9A');
INSERT INTO "leaves" VALUES(12,13,X'97AAC03E3BDF34B2F4B9B967B68A37D598618C02EF5117F57BB9983E72FE106E');
INSERT INTO "leaves" VALUES(13,14,X'84F0CB84675A166510A8C3932EB91674EC10FF0322F63904545CE088F6523B55');
INSERT INTO "leaves" VALUES(14,15,X'7ED216A5D7D7F046BD3B5B3DBBA63D2BC6714CE330AAB6FED7791F5FB55B1952');
INSERT INTO "leaves" VALUES(15,16,X'0B62CCB5DD704D551D1918EB313EA30601A96C402FE1D78D92D4DBB3A52BBC62');
INSERT INTO "leaves" VALUES(16,17,X'7BB28D3E6C3443F7CD8DCD0CF9DBCE9F72C4717436BD6AFBBA9A78EFC88BA747');
INSERT INTO "leaves" VALUES(17,18,X'8BCDAB5FADF588DBA3872DA9ED93A70BC5FBB093126D12908173973203C0C673');
INSERT INTO "leaves" VALUES(18,19,X'1C8B4E6BF68673D131F8B1A415746BF3834B23AAA6EA12094D81FD20FB3D1B97');
INSERT INTO "leaves" VALUES(19,20,X'6813A63DF49E18B924F73B4761D7310566645EBC2061D10D6E94029C1CB68C29');
INSERT INTO "leaves" VALUES(20,21,X'6EE2AB4E19094999621F4C7E3ADFBBF5B106C7777FF95BF66C7E2021D6707E7D');
INSERT INTO "leaves" VALUES(21,22,X'C7D246F43B01E08137846A74B1F053401C5DEBF6477EAF0677D9B5BDD2154859');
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
INSERT INTO "policies" VALUES(1,'admin','2027-01-01T03:22:10.286880Z','"default: ask\nfacts:\n  order: # What get_order last said about the order that a call names.\n    from: [get_order]\n    match: {result.order_id: args.order_id}\nrules:\n  - name: look-ups\n    tools: [get_order]\n    effect: allow\n  - name: over-the-total\n    tools: [issue_refund]\n    when: facts.order != null && args.amount > facts.order.result.total\n    effect: deny\n    reason: That is more than the order''s total.\n  - name: refunds\n    tools: [issue_refund]\n    effect: ask\ntools:\n  get_order: {idempotent: true, retries: 2, timeout: 20s}\n  issue_refund:\n    title: \"Refund {args.amount} on order {args.order_id}\"\n    show: {Order total: facts.order.result.total, Item: facts.order.result.item}\ntests:\n  - {tool: issue_refund, arguments: {order_id: \"4471\", amount: 129}, rule: refunds}\n  - tool: issue_refund\n    arguments: {order_id: \"4471\", amount: 500}\n    earlier: [{tool: get_order, result: {order_id: \"4471\", total: 129}}]\n    rule: over-the-total\n"');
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
INSERT INTO "principals" VALUES('admin',1,'admin','["admin"]','[]',NULL,NULL,NULL,0,'2027-01-01T03:22:09.693192Z',NULL,NULL,NULL);
INSERT INTO "principals" VALUES('refunds',1,'refunds','["agent"]','[]',NULL,NULL,NULL,0,'2027-01-01T03:22:10.290496Z',NULL,NULL,NULL);
INSERT INTO "principals" VALUES('ana',1,'ana','["approver"]','[]',NULL,NULL,NULL,0,'2027-01-01T03:22:10.308120Z',NULL,NULL,NULL);
CREATE TABLE processes (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	instance TEXT NOT NULL, 
	token TEXT NOT NULL, 
	CONSTRAINT processes_pk PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('938bf3d5eace6754',5,'157','d8f0ed3386a555ec');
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
INSERT INTO "runs" VALUES('refunds/refund-4471',3,'refunds','refund-4471','pydantic_ai','pydantic_ai:refunds','suspended',NULL,'3eb77c360905ac26f32fbd5bf7cf8e33e9fc841a18c7a01f1f248d49dafdef0c',60.0,0,'728c33c881f0b1396d46708289e9978be90dc6cd849b634cc84264e434a1c59c',0,'2027-01-01T03:22:11.141399Z','2027-01-01T03:22:11.288805Z',NULL,'["call_0663f9a5472eb44fcb25ed6c373edfdd"]','["call_0663f9a5472eb44fcb25ed6c373edfdd"]',NULL,NULL,'eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InB5ZGFudGljX2FpIiwiZnJhbWV3b3JrX3ZlcnNpb24iOiIyLjc3LjAiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGwsInRocmVhZF9pZCI6IjAxYTJjZjQ0LWVmNDktNzVkYi05MzZkLTEwMmFkNmM4NjQwMyJ9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCI3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZiI6MX0sImtub3duIjp7IjE6cHlkX2FpX2NmNDE1NjFjY2ZlZTRkZjI4MTQ5MTQyZWU1NzVlODhlIjoiY2FsbF8wNjYzZjlhNTQ3MDEyMjcyODZlMGNmMTJiNTA2MDA4MiIsIjI6cHlkX2FpX2FhZjllZTIxNDhhMDQyMDQ5ZDczMDQ2NDRmZDdkOTAzIjoiY2FsbF8wNjYzZjlhNTQ3MmViNDRmY2IyNWVkNmMzNzNlZGZkZCJ9LCJlZGl0ZWQiOltdLCJyZXBsaWVzIjp7fX0sImJ1ZGdldHMiOnt9LCJzdGF0ZSI6eyJjb252ZXJzYXRpb24iOnsibWVzc2FnZXMiOlt7InBhcnRzIjpbeyJjb250ZW50IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbi4iLCJ0aW1lc3RhbXAiOiIyMDI3LTAxLTAxVDAzOjIyOjExLjE1OTM0MVoiLCJwYXJ0X2tpbmQiOiJ1c2VyLXByb21wdCJ9XSwidGltZXN0YW1wIjoiMjAyNy0wMS0wMVQwMzoyMjoxMS4xNTk2MTlaIiwiaW5zdHJ1Y3Rpb25zIjoiUmVmdW5kIGluIGZ1bGwgYW55IG9yZGVyIHRoYXQgYXJyaXZlZCBicm9rZW4uIiwia2luZCI6InJlcXVlc3QiLCJydW5faWQiOiIwMWEyY2Y0NC1lZjQ5LTc1ZGItOTM2ZC0xMDI5NDgwZTM2NWMiLCJjb252ZXJzYXRpb25faWQiOiIwMWEyY2Y0NC1lZjQ5LTc1ZGItOTM2ZC0xMDJhZDZjODY0MDMiLCJtZXRhZGF0YSI6bnVsbCwic3RhdGUiOiJjb21wbGV0ZSJ9LHsicGFydHMiOlt7InRvb2xfbmFtZSI6ImdldF9vcmRlciIsImFyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIn0sInRvb2xfY2FsbF9pZCI6InB5ZF9haV9jZjQxNTYxY2NmZWU0ZGYyODE0OTE0MmVlNTc1ZTg4ZSIsInRvb2xfa2luZCI6bnVsbCwidWlfdmlzaWJpbGl0eSI6bnVsbCwiaWQiOm51bGwsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX2RldGFpbHMiOm51bGwsInBhcnRfa2luZCI6InRvb2wtY2FsbCJ9XSwidXNhZ2UiOnsiaW5wdXRfdG9rZW5zIjo1NSwiY2FjaGVfd3JpdGVfdG9rZW5zIjowLCJjYWNoZV93cml0ZV8xaF90b2tlbnMiOjAsImNhY2hlX3JlYWRfdG9rZW5zIjowLCJvdXRwdXRfdG9rZW5zIjo1LCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbH0sIm1vZGVsX25hbWUiOiJmdW5jdGlvbjpzdGFuZF9pbjoiLCJtb2RlbF9pZCI6ImZ1bmN0aW9uOmZ1bmN0aW9uOnN0YW5kX2luOiIsInRpbWVzdGFtcCI6IjIwMjctMDEtMDFUMDM6MjI6MTEuMTYxOTQwWiIsImtpbmQiOiJyZXNwb25zZSIsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX3VybCI6bnVsbCwiY2Fub25pY2FsX3N5c3RlbSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicHJvdmlkZXJfcmVzcG9uc2VfaWQiOm51bGwsImZpbmlzaF9yZWFzb24iOm51bGwsInJ1bl9pZCI6IjAxYTJjZjQ0LWVmNDktNzVkYi05MzZkLTEwMjk0ODBlMzY1YyIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZjQ0LWVmNDktNzVkYi05MzZkLTEwMmFkNmM4NjQwMyIsIm1ldGFkYXRhIjpudWxsLCJ3b3Jrc3BhY2VfcmVmIjpudWxsLCJoaXN0b3J5X2RpZ2VzdCI6bnVsbCwiZmFpbGVkX2F0dGVtcHRzIjpudWxsLCJzdGF0ZSI6ImNvbXBsZXRlIn0seyJwYXJ0cyI6W3sidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwiY29udGVudCI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJpdGVtIjoiRXNwcmVzc28gbWFjaGluZSIsInRvdGFsIjoxMjl9LCJ0b29sX2NhbGxfaWQiOiJweWRfYWlfY2Y0MTU2MWNjZmVlNGRmMjgxNDkxNDJlZTU3NWU4OGUiLCJ0b29sX2tpbmQiOm51bGwsInVpX3Zpc2liaWxpdHkiOm51bGwsIm1ldGFkYXRhIjpudWxsLCJ0aW1lc3RhbXAiOiIyMDI3LTAxLTAxVDAzOjIyOjExLjE3MTM0NloiLCJvdXRjb21lIjoic3VjY2VzcyIsInJldHJ5IjpudWxsLCJwYXJ0X2tpbmQiOiJ0b29sLXJldHVybiIsImNvbnRlbnRfZmlsZV9kaWdlc3RzIjpbXX1dLCJ0aW1lc3RhbXAiOiIyMDI3LTAxLTAxVDAzOjIyOjExLjE3MTg2OFoiLCJpbnN0cnVjdGlvbnMiOiJSZWZ1bmQgaW4gZnVsbCBhbnkgb3JkZXIgdGhhdCBhcnJpdmVkIGJyb2tlbi4iLCJraW5kIjoicmVxdWVzdCIsInJ1bl9pZCI6IjAxYTJjZjQ0LWVmNDktNzVkYi05MzZkLTEwMjk0ODBlMzY1YyIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZjQ0LWVmNDktNzVkYi05MzZkLTEwMmFkNmM4NjQwMyIsIm1ldGFkYXRhIjpudWxsLCJzdGF0ZSI6ImNvbXBsZXRlIn0seyJwYXJ0cyI6W3siY29udGVudCI6Ik9yZGVyIDQ0NzEgYXJyaXZlZCBicm9rZW4sIHNvIEkgd2lsbCByZWZ1bmQgaXQgaW4gZnVsbC4iLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwiY2l0YXRpb25zIjpudWxsLCJwYXJ0X2tpbmQiOiJ0ZXh0In0seyJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2lkIjoicHlkX2FpX2FhZjllZTIxNDhhMDQyMDQ5ZDczMDQ2NDRmZDdkOTAzIiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJ1c2FnZSI6eyJpbnB1dF90b2tlbnMiOjYzLCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjIzLCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbH0sIm1vZGVsX25hbWUiOiJmdW5jdGlvbjpzdGFuZF9pbjoiLCJtb2RlbF9pZCI6ImZ1bmN0aW9uOmZ1bmN0aW9uOnN0YW5kX2luOiIsInRpbWVzdGFtcCI6IjIwMjctMDEtMDFUMDM6MjI6MTEuMTczNDYyWiIsImtpbmQiOiJyZXNwb25zZSIsInByb3ZpZGVyX25hbWUiOm51bGwsInByb3ZpZGVyX3VybCI6bnVsbCwiY2Fub25pY2FsX3N5c3RlbSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicHJvdmlkZXJfcmVzcG9uc2VfaWQiOm51bGwsImZpbmlzaF9yZWFzb24iOm51bGwsInJ1bl9pZCI6IjAxYTJjZjQ0LWVmNDktNzVkYi05MzZkLTEwMjk0ODBlMzY1YyIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJjZjQ0LWVmNDktNzVkYi05MzZkLTEwMmFkNmM4NjQwMyIsIm1ldGFkYXRhIjp7InNheXNvIjp7InJ1bl9pZCI6InJlZnVuZC00NDcxIiwiY2FsbHMiOnsicHlkX2FpX2FhZjllZTIxNDhhMDQyMDQ5ZDczMDQ2NDRmZDdkOTAzIjoiY2FsbF8wNjYzZjlhNTQ3MmViNDRmY2IyNWVkNmMzNzNlZGZkZCJ9fX0sIndvcmtzcGFjZV9yZWYiOm51bGwsImhpc3RvcnlfZGlnZXN0IjpudWxsLCJmYWlsZWRfYXR0ZW1wdHMiOm51bGwsInN0YXRlIjoiY29tcGxldGUifV0sInVzYWdlIjp7ImlucHV0X3Rva2VucyI6MTE4LCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjI4LCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbCwicmVxdWVzdHMiOjIsInRvb2xfY2FsbHMiOjF9LCJjb252ZXJzYXRpb25faWQiOiIwMWEyY2Y0NC1lZjQ5LTc1ZGItOTM2ZC0xMDJhZDZjODY0MDMiLCJkZWZlcnJlZF90b29sX3JlcXVlc3RzIjp7ImNhbGxzIjpbXSwiYXBwcm92YWxzIjpbeyJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2lkIjoicHlkX2FpX2FhZjllZTIxNDhhMDQyMDQ5ZDczMDQ2NDRmZDdkOTAzIiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJtZXRhZGF0YSI6eyJweWRfYWlfYWFmOWVlMjE0OGEwNDIwNDlkNzMwNDY0NGZkN2Q5MDMiOnsic2F5c29fY2FsbCI6ImNhbGxfMDY2M2Y5YTU0NzJlYjQ0ZmNiMjVlZDZjMzczZWRmZGQifX0sInZhbGlkYXRlZF9hcmdzIjp7InB5ZF9haV9hYWY5ZWUyMTQ4YTA0MjA0OWQ3MzA0NjQ0ZmQ3ZDkwMyI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOS4wfX19LCJyZXZpc2lvbiI6bnVsbCwibmV3X21lc3NhZ2VfaW5kZXgiOm51bGx9LCJ0dXJuIjoyLCJzdWJtaXR0ZWQiOm51bGx9fQ==','01a2cf44-ef49-75db-936d-102ad6c86403',NULL,0,NULL,NULL,NULL);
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
INSERT INTO "search_terms" VALUES(-6912577213762958880,'call_0663f9a53ad8c51d1d0e6d1df1f393e2',1003104514561586841);
INSERT INTO "search_terms" VALUES(-4360549533089049243,'call_0663f9a53ad8c51d1d0e6d1df1f393e2',-5929453923140329474);
INSERT INTO "search_terms" VALUES(6081516201061151751,'call_0663f9a53ad8c51d1d0e6d1df1f393e2',105556256606310455);
INSERT INTO "search_terms" VALUES(7709431380968306696,'call_0663f9a53ad8c51d1d0e6d1df1f393e2',1003104514561586841);
INSERT INTO "search_terms" VALUES(3387188073218134654,'call_0663f9a54701227286e0cf12b5060082',9040199363054677246);
INSERT INTO "search_terms" VALUES(485807589992905616,'call_0663f9a5472eb44fcb25ed6c373edfdd',0);
INSERT INTO "search_terms" VALUES(713025252384870180,'call_0663f9a5472eb44fcb25ed6c373edfdd',0);
INSERT INTO "search_terms" VALUES(2372102223501392100,'call_0663f9a5472eb44fcb25ed6c373edfdd',0);
INSERT INTO "search_terms" VALUES(3387188073218134654,'call_0663f9a5472eb44fcb25ed6c373edfdd',9040199363054677246);
INSERT INTO "search_terms" VALUES(3977117164880684556,'call_0663f9a5472eb44fcb25ed6c373edfdd',0);
INSERT INTO "search_terms" VALUES(5388767516998743227,'call_0663f9a5472eb44fcb25ed6c373edfdd',0);
INSERT INTO "search_terms" VALUES(6081516201061151751,'call_0663f9a5472eb44fcb25ed6c373edfdd',7965552353664800939);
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
INSERT INTO "votes" VALUES(7,'call_0663f9a53a65493ec4e2dad1f7b896d4','ana','reject','2027-01-01T03:22:10.345865Z',0);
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
CREATE TRIGGER events_stay BEFORE DELETE ON events WHEN NOT (NOT EXISTS (SELECT 1 FROM calls WHERE id = OLD.call) AND EXISTS (
    SELECT 1 FROM archived_calls JOIN archives ON archives.id = archive
    WHERE archived_calls.id = OLD.call AND sha256 IS NOT NULL)) BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER archived_calls_stay BEFORE DELETE ON archived_calls WHEN NOT EXISTS (SELECT 1 FROM calls WHERE id = OLD.id) BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER archived_calls_hold BEFORE UPDATE ON archived_calls WHEN TRUE BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
CREATE TRIGGER calls_once BEFORE INSERT ON calls WHEN EXISTS (
    SELECT 1 FROM archived_calls WHERE run_id = NEW.run_id AND agent = NEW.agent AND call_id = NEW.call_id) BEGIN SELECT RAISE(IGNORE); END;
CREATE INDEX fact_keys_by_key ON fact_keys ("key", call);
COMMIT;
