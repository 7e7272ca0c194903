BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE api_keys (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	principal TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	revoked_at TEXT, 
	CONSTRAINT api_keys_pk PRIMARY KEY (id), 
	CONSTRAINT api_keys_hash_unique UNIQUE (hash)
);
INSERT INTO "api_keys" VALUES('key_ae6a2283f61e9c84',1,'admin','3ec23416a842e189957e6f180b6ef85cefad475d0b4c8d3d36a6ae41b9302571','2026-12-26T05:06:06.934876Z',NULL);
INSERT INTO "api_keys" VALUES('key_a9476dc6d4275bf0',1,'refunds','edeb1de4e490fed5c97abf6ce94a630b47cac9fdb66fda555933d9986523e565','2026-12-26T05:06:08.779248Z',NULL);
INSERT INTO "api_keys" VALUES('key_d34a401efa9d3696',1,'ana','a5e95f2b30f7fb3e7a81508104d05e8d3830fdfd6cd73eeb8ed173d43c9b0b49','2026-12-26T05:06:08.790768Z',NULL);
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
	result TEXT, 
	CONSTRAINT calls_pk PRIMARY KEY (id), 
	CONSTRAINT calls_open_has_deadline CHECK ((status IN ('pending', 'approved', 'running')) = (due_at IS NOT NULL)), 
	CONSTRAINT calls_run_id_agent_call_id_unique UNIQUE (run_id, agent, call_id), 
	CONSTRAINT calls_running_is_claimed CHECK (status <> 'running' OR claim_hash IS NOT NULL), 
	CONSTRAINT calls_status_is_known CHECK (status IN ('pending', 'approved', 'running', 'unknown', 'succeeded', 'failed', 'denied', 'rejected', 'answered', 'expired', 'cancelled', 'observed'))
);
INSERT INTO "calls" VALUES('call_0663826605a3e1adf0bbb94035767045',3,'refunds','run-1','call-680fa89c6780','issue_refund','rejected','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f',1,'refunds',NULL,NULL,NULL,NULL,NULL,NULL,' * ',0,NULL,NULL,0,'2026-12-26T05:06:08.807905Z',NULL,NULL,NULL,'2026-12-26T05:06:08.818807Z',NULL,'2026-12-26T05:06:08.818807Z','2026-12-26T05:06:08.825474Z','[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]','{"valid_for":604800.0}','["approve","edit","reject","respond"]','[{"by":"ana","action":"reject","via":"api","reason":null,"at":"2026-12-26T05:06:08.818807Z"}]',NULL,NULL,'{}',NULL,'{}',NULL,NULL);
INSERT INTO "calls" VALUES('call_06638266072d2062e32323c27aa3b980',2,'refunds','look-up','63d4a930527fb516e48c9400ad7c9da6-1','get_order','succeeded','sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b','sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b',1,'look-ups',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'bfe7d050a6fc5038977ce7b215089695993beaee03f1623bce91a416b2626fb4',60.0,118,'2026-12-26T05:06:08.908576Z',NULL,NULL,NULL,'2026-12-26T05:06:08.908576Z','2026-12-26T05:06:08.908576Z','2026-12-26T05:06:08.923130Z',NULL,'[]','{}','[]','[]',NULL,NULL,'{}',NULL,'{"customer":"Zoë 😀","amounts":{"b":129.0,"a":[0.1,1180591620717411303424,null]}}',NULL,'"recorded"');
INSERT INTO "calls" VALUES('call_066382662d311508b256bec3a2c8dc11',2,'refunds','refund-4471','0ab0bf57d07a77c229c156e25c7eb4d6-1','get_order','succeeded','sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea','sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea',1,'look-ups','pydantic_ai',NULL,'"pyd_ai_aa63835a76044daeb87561ebc44ba593"',NULL,NULL,NULL,NULL,0,'cd3659e3ee1ec4473cad39a3e1d090f40aeecebe9f23be6b9ff7c547e7a33bcf',60.0,100,'2026-12-26T05:06:11.399957Z',NULL,NULL,NULL,'2026-12-26T05:06:11.399957Z','2026-12-26T05:06:11.399957Z','2026-12-26T05:06:11.413244Z',NULL,'[]','{}','[]','[]',NULL,NULL,'{}',NULL,'{"order_id":"4471"}',NULL,'{"order_id":"4471","item":"Espresso machine","total":129}');
INSERT INTO "calls" VALUES('call_066382662db19c1c007adcc22e9ddce4',2,'refunds','refund-4471','7b57ab2a3efe07abc63a563cf6f21dcf-1','issue_refund','pending','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f','sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f',1,'refunds','pydantic_ai',NULL,'"pyd_ai_e2dc77cf98034d7aacb9b70587cf165e"',NULL,NULL,NULL,' * ',1,NULL,NULL,34,'2026-12-26T05:06:11.432860Z','2999-01-01T00:00:00.000000Z','2999-01-01T00:00:00.000000Z',NULL,NULL,NULL,NULL,NULL,'[{"rule":"refunds","approvers":[],"quorum":1,"escalate_at":null,"escalate_to":[]}]','{"valid_for":604800.0}','["approve","edit","reject","respond"]','[]',NULL,'"Order 4471 arrived broken, so I will refund it in full."','{}',NULL,'{"order_id":"4471","amount":129.0}',NULL,NULL);
CREATE TABLE charges (
	id INTEGER NOT NULL, 
	tally TEXT NOT NULL, 
	call TEXT NOT NULL, 
	total TEXT NOT NULL, 
	charged_at TEXT NOT NULL, 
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
	payload TEXT, 
	CONSTRAINT events_pk PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'principal.created','@operator',NULL,'{"type":"principal.created","actor":"@operator","call":null,"at":"2026-12-26T05:06:06.935068Z","principal":"admin","key_id":"key_ae6a2283f61e9c84","payload_sha256":"70cede523602e8235909a7cfd050fba1a7600be1c5096fbc2d043ff6e771a6ab"}','2c662050523982f8ebe30266c0e53b44','{"roles":["admin"],"groups":[],"email":null,"slack_user_id":null}');
INSERT INTO "events" VALUES(2,'policy.published','admin',NULL,'{"type":"policy.published","actor":"admin","call":null,"at":"2026-12-26T05:06:08.772949Z","policy_version":1,"source_sha256":"6474fcb57884dd7c92fcbd0ea9bdc45db9c2f73a610680046bb39333ec554efe","credential":"key_ae6a2283f61e9c84","payload_sha256":"b090c8355d3ce0695930df312f8d53c71bc19d5f7977141134c69f5d994767a4"}','fdb04d80fb19e0e0826f898c5cb866c2','{"source":"default: ask\nrules:\n  - name: look-ups\n    tools: [get_order]\n    effect: allow\n  - name: refunds\n    tools: [issue_refund]\n    effect: ask\ntools:\n  get_order: {idempotent: true, retries: 2, timeout: 20s}\ntests:\n  - {tool: issue_refund, arguments: {order_id: \"4471\", amount: 129}, rule: refunds}\n"}');
INSERT INTO "events" VALUES(3,'principal.created','admin',NULL,'{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-26T05:06:08.779324Z","principal":"refunds","key_id":"key_a9476dc6d4275bf0","credential":"key_ae6a2283f61e9c84","payload_sha256":"79f6eb63fdb844aeb6fe856b1ccf04245b2a61b3eca604c64433553d3bf87f91"}','f8b7678664d8670e848678c359a0dd91','{"roles":["agent"],"groups":[],"email":null,"slack_user_id":null}');
INSERT INTO "events" VALUES(4,'principal.created','admin',NULL,'{"type":"principal.created","actor":"admin","call":null,"at":"2026-12-26T05:06:08.790859Z","principal":"ana","key_id":"key_d34a401efa9d3696","credential":"key_ae6a2283f61e9c84","payload_sha256":"d41c4ccfb0d13abd484126fe558a4fc7dcca9e8b282e5a6716a86c7def3961c0"}','f776a708e419008caffe8b5a1c4f23e8','{"roles":["approver"],"groups":[],"email":null,"slack_user_id":null}');
INSERT INTO "events" VALUES(5,'call.submitted','refunds','call_0663826605a3e1adf0bbb94035767045','{"type":"call.submitted","actor":"refunds","call":"call_0663826605a3e1adf0bbb94035767045","at":"2026-12-26T05:06:08.807905Z","run_id":"run-1","call_id":"call-680fa89c6780","credential":"key_a9476dc6d4275bf0","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"b986aea0d1121e7b6f9e10daf19ea817194716b9bbbe5ecb2020e3a5bd0f5341"}',NULL,NULL);
INSERT INTO "events" VALUES(6,'call.pending','@policy','call_0663826605a3e1adf0bbb94035767045','{"type":"call.pending","actor":"@policy","call":"call_0663826605a3e1adf0bbb94035767045","at":"2026-12-26T05:06:08.807905Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"a3c3067bfc4dec754813527e09a703680ca36bc982255838c25ca2fd30ccffe9"}',NULL,NULL);
INSERT INTO "events" VALUES(7,'call.voted','ana','call_0663826605a3e1adf0bbb94035767045','{"type":"call.voted","actor":"ana","call":"call_0663826605a3e1adf0bbb94035767045","at":"2026-12-26T05:06:08.818807Z","action":"reject","via":"api","credential":"key_d34a401efa9d3696","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"0b17073496a2258f18bf0b24f1089370fea4cc5d7bcbee348357703d11d4d2c8"}',NULL,NULL);
INSERT INTO "events" VALUES(8,'call.rejected','ana','call_0663826605a3e1adf0bbb94035767045','{"type":"call.rejected","actor":"ana","call":"call_0663826605a3e1adf0bbb94035767045","at":"2026-12-26T05:06:08.818807Z","credential":"key_d34a401efa9d3696","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"fdda2cb1a2b834b93e4962f8f3f573c1657a18f9d5103fe6256dc2c53fea213c"}',NULL,NULL);
INSERT INTO "events" VALUES(9,'call.erased','admin','call_0663826605a3e1adf0bbb94035767045','{"type":"call.erased","actor":"admin","call":"call_0663826605a3e1adf0bbb94035767045","at":"2026-12-26T05:06:08.825474Z","credential":"key_ae6a2283f61e9c84","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"ccb9b8ced54b37c79600a47bd22329273febf1e99df726ac4c7753a522c57e1f"}','8fce47944eaf9413a44e8d50ee54a966','{"reason":"The customer asked"}');
INSERT INTO "events" VALUES(10,'call.submitted','refunds','call_06638266072d2062e32323c27aa3b980','{"type":"call.submitted","actor":"refunds","call":"call_06638266072d2062e32323c27aa3b980","at":"2026-12-26T05:06:08.908576Z","run_id":"look-up","call_id":"8ff5c5a86c1c9fadf1ef2d369e2fd311-1","credential":"key_a9476dc6d4275bf0","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"7948ea954d9d54c5421351015a75e4c0112f80159435706f8dbbebfd6749f727"}','cd84ce979ef51ac174b49406d4839199','{"arguments":{"customer":"Zoë 😀","amounts":{"b":129.0,"a":[0.1,1180591620717411303424,null]}}}');
INSERT INTO "events" VALUES(11,'call.approved','@policy','call_06638266072d2062e32323c27aa3b980','{"type":"call.approved","actor":"@policy","call":"call_06638266072d2062e32323c27aa3b980","at":"2026-12-26T05:06:08.908576Z","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"2ef34e062af0dc9e6755b1bf192c6461fd76a39dd200c1522acec1bade387ff8"}','58b0502ba1898e07a26612ab011eb85e','{}');
INSERT INTO "events" VALUES(12,'call.running','refunds','call_06638266072d2062e32323c27aa3b980','{"type":"call.running","actor":"refunds","call":"call_06638266072d2062e32323c27aa3b980","at":"2026-12-26T05:06:08.908576Z","credential":"key_a9476dc6d4275bf0","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"8135af48419d81232a1d458892dbe881c08655304c1186e5c4c07807aac1273b"}','269df6ef30381822e3bdf73f455ca306','{}');
INSERT INTO "events" VALUES(13,'call.succeeded','refunds','call_06638266072d2062e32323c27aa3b980','{"type":"call.succeeded","actor":"refunds","call":"call_06638266072d2062e32323c27aa3b980","at":"2026-12-26T05:06:08.923130Z","credential":"key_a9476dc6d4275bf0","tool":"get_order","digest":"sha256:21766cd4b9548de386861b199d98605c9df12e240a57a3a7245258213fec3d7b","rule":"look-ups","policy_version":1,"payload_sha256":"116a5315790c8498162a7c79d13b9d5710cef1d2e4644d852c926be2da8b2e01"}','f0900276a1904abea802337337461bf7','{"result":"recorded"}');
INSERT INTO "events" VALUES(14,'run.started','refunds',NULL,'{"type":"run.started","actor":"refunds","call":null,"at":"2026-12-26T05:06:11.341326Z","agent":"refunds","run_id":"refund-4471","queue":"pydantic_ai:refunds","credential":"key_a9476dc6d4275bf0","payload_sha256":"0b374e620529a8c1a15b8b1c528401aa58810405632f59604736c62e2546d9f5"}','38dc798e88f94ffe98a7440b5052daed','{}');
INSERT INTO "events" VALUES(15,'call.submitted','refunds','call_066382662d311508b256bec3a2c8dc11','{"type":"call.submitted","actor":"refunds","call":"call_066382662d311508b256bec3a2c8dc11","at":"2026-12-26T05:06:11.399957Z","run_id":"refund-4471","call_id":"d2aa7a5bf47f39854ae16d165b8caab7-1","credential":"key_a9476dc6d4275bf0","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"bec32bdb927e82f0881b6f970f012a0ede1f69751d8acb88f9638737b31542d3"}','7fa7df390dad856b3e291dc8809dbf46','{"arguments":{"order_id":"4471"}}');
INSERT INTO "events" VALUES(16,'call.approved','@policy','call_066382662d311508b256bec3a2c8dc11','{"type":"call.approved","actor":"@policy","call":"call_066382662d311508b256bec3a2c8dc11","at":"2026-12-26T05:06:11.399957Z","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"222769795147bb3b063843d130aac8063e54fd3ed7d4fbcbfab1bf4fd2480b94"}','bf75fe86be10f25ee66ee372fc399b74','{}');
INSERT INTO "events" VALUES(17,'call.running','refunds','call_066382662d311508b256bec3a2c8dc11','{"type":"call.running","actor":"refunds","call":"call_066382662d311508b256bec3a2c8dc11","at":"2026-12-26T05:06:11.399957Z","credential":"key_a9476dc6d4275bf0","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"a99d6ce76ac195c6b6f7d0d84c375ff503479417377e486bfb67fe92bd80e68f"}','1c50a07f3f3fce819082bd7b1aea84e2','{}');
INSERT INTO "events" VALUES(18,'call.succeeded','refunds','call_066382662d311508b256bec3a2c8dc11','{"type":"call.succeeded","actor":"refunds","call":"call_066382662d311508b256bec3a2c8dc11","at":"2026-12-26T05:06:11.413244Z","credential":"key_a9476dc6d4275bf0","tool":"get_order","digest":"sha256:98c1c3b63cd346befbec24834de36e361a5c8bfaa7ce9acb83222b0ea2eb68ea","rule":"look-ups","policy_version":1,"payload_sha256":"ab560e82d3b87995423bd76c04b82e9f5934c0cc208a0a271a7c6c4614666d46"}','c23d14a8cbc589a27bd79ecfe1a599d8','{"result":{"order_id":"4471","item":"Espresso machine","total":129}}');
INSERT INTO "events" VALUES(19,'call.submitted','refunds','call_066382662db19c1c007adcc22e9ddce4','{"type":"call.submitted","actor":"refunds","call":"call_066382662db19c1c007adcc22e9ddce4","at":"2026-12-26T05:06:11.432860Z","run_id":"refund-4471","call_id":"ebee5f6af2fa0be12f345a4f296a5355-1","credential":"key_a9476dc6d4275bf0","tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"3ab6674da04ac76e7b12a64534f381ac9a1dd20550bdb5abbe93148c2c07d4fb"}','ae4fbe54b7ae9f2b9a9e4f13139730df','{"arguments":{"order_id":"4471","amount":129.0},"summary":"Order 4471 arrived broken, so I will refund it in full."}');
INSERT INTO "events" VALUES(20,'call.pending','@policy','call_066382662db19c1c007adcc22e9ddce4','{"type":"call.pending","actor":"@policy","call":"call_066382662db19c1c007adcc22e9ddce4","at":"2026-12-26T05:06:11.432860Z","approvers":[],"quorum":1,"tool":"issue_refund","digest":"sha256:33e1e793122f88f60447f347f99adb9adab6fbf39572be825c3155b3216b137f","rule":"refunds","policy_version":1,"payload_sha256":"c20667d6fabe83ebd25a49d55f98792fb5b25c9f970af6a1cc6d3561c96f8d89"}','48d26104da07fef3c4592b3f26acc5f4','{}');
INSERT INTO "events" VALUES(21,'run.suspended','refunds',NULL,'{"type":"run.suspended","actor":"refunds","call":null,"at":"2026-12-26T05:06:11.786474Z","agent":"refunds","run_id":"refund-4471","queue":"pydantic_ai:refunds","credential":"key_a9476dc6d4275bf0","payload_sha256":"23fa0ff9732795464123fa95a842983d3982ab91eb992c821d288bb5589ef2ca"}','12c9f15457811214900bb4407f67d7ca','{}');
INSERT INTO "events" VALUES(22,'audit.exported','admin',NULL,'{"type":"audit.exported","actor":"admin","call":null,"at":"2026-12-26T05:06:15.665867Z","from":0,"to":21,"credential":"key_ae6a2283f61e9c84","payload_sha256":"a9c7c6e44c8519b4350a81a0bab0a4b47dd3b5012f5688622832daabc5f8335d"}','22f2cb6d73dbf7d71f8ae5d637ceb918','{}');
INSERT INTO "events" VALUES(23,'audit.exported','admin',NULL,'{"type":"audit.exported","actor":"admin","call":null,"at":"2026-12-26T05:06:15.801551Z","from":21,"to":22,"credential":"key_ae6a2283f61e9c84","payload_sha256":"1d53e21a668dce74c3881328795a6a41eb10e1c1cfcc42ac553864e78405e77e"}','ac27a69f4e37a8eb8c703c7e7699fee5','{}');
CREATE TABLE export_cursors (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	CONSTRAINT export_cursors_pk PRIMARY KEY (id)
);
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
+UVmB5pa/R13nHhA7VgXd0tbfIlmsJpPHrCjHsufHAw=

— sayso/a553984b20bb6c3d GHzB3G6wTmGuuiGAJoi21MiItS7BcgtuFtcK+oemHQmxpv/PVqUfCipPAasD/OEzVC6aew4eyaOdLTwyA5GnVfWNoAw=
',0,NULL,NULL);
CREATE TABLE lanes (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	free_at TEXT NOT NULL, 
	last_party TEXT NOT NULL, 
	CONSTRAINT lanes_pk PRIMARY KEY (id)
);
CREATE TABLE leaves (
	position INTEGER NOT NULL, 
	event BIGINT NOT NULL, 
	hash BLOB NOT NULL, 
	CONSTRAINT leaves_pk PRIMARY KEY (position), 
	CONSTRAINT leaves_event_unique UNIQUE (event)
);
INSERT INTO "leaves" VALUES(0,1,X'8C7745095241E6D4FC988E285C6E646909067D6CA7DA4F51E3B9F9F01F11F0DA');
INSERT INTO "leaves" VALUES(1,2,X'59D7A2ED67CD3BB3E3566DBF70E2606A1CC70A424B19F22A12B1D8140FBB097A');
INSERT INTO "leaves" VALUES(2,3,X'70A9BCD6FBAC78674C81BF1F02982616B08CE881144B579E69D80ACEC7E25D78');
INSERT INTO "leaves" VALUES(3,4,X'5BCA09E74E25ED2D3C9F27A11B4ECBB6BAFDED69D95367B655310B0C7588D98E');
INSERT INTO "leaves" VALUES(4,5,X'7D22B25C4A7568349223F498C0951A51E5743D4FDF55BCEE84D4F6C635C5CA87');
INSERT INTO "leaves" VALUES(5,6,X'B4ABADFBA628A2C22AC030C8305411908ABE2CFCFC96FB8C4FD68D538CC45261');
INSERT INTO "leaves" VALUES(6,7,X'2877BCFC115C05F41C8005BE49C71B72DFD5C8FAC1CF2D95A0F91252D2A14E6C');
INSERT INTO "leaves" VALUES(7,8,X'DA008041E7B8521E992E4EDF2A4EDAE445D895B3FC71B663FF0A8289D97883E2');
INSERT INTO "leaves" VALUES(8,9,X'B259E6AF5C807D3E8748978F96725B433A04C0A544440B1C364C8F2C0A30E258');
INSERT INTO "leaves" VALUES(9,10,X'434C02CB594059DD67BF01C94D1898861941701AB83F42E17A8E2C01C8274B94');
INSERT INTO "leaves" VALUES(10,11,X'BDD237A18D869836E7CB3CE665B0F9B3E49666C42317F201A618211D9FD9A2AD');
INSERT INTO "leaves" VALUES(11,12,X'B3A1CD301DAFDF258B261AD4AE0D5B5DD316B7521850C8756627EEFE789C34EF');
INSERT INTO "leaves" VALUES(12,13,X'2F37F71CC4843B3946D02904977164656574004B9ACC4A14184AECA61909BF4D');
INSERT INTO "leaves" VALUES(13,14,X'E2E1D7D452BCB0B3F0A88BA3288BBFF07B9E5716D77CF3277BE97538E13B4147');
INSERT INTO "leaves" VALUES(14,15,X'AB6903D1BE7A82330165AB89071E5350F00AB54A7C86DA368F38C1F6F33821F4');
INSERT INTO "leaves" VALUES(15,16,X'FAD15483D9AFDEBDC03A488778BF050B3745481D67199720EFA22258006E9BA1');
INSERT INTO "leaves" VALUES(16,17,X'A9EAF39E5A094081BEBDA8D40E641BB7FB35125D31B3C5BED0C4E76637336408');
INSERT INTO "leaves" VALUES(17,18,X'0B9C37538D1EFC6152525008DBA36D6BBFD6E0914767489F4D27511B97FE724F');
INSERT INTO "leaves" VALUES(18,19,X'A7A5B9CA8FC3C28840A4D4D1C478AD640F1D43C36214936ED24429B3D23118D1');
INSERT INTO "leaves" VALUES(19,20,X'2099701527828A3355A4972CB4A8E3277D92088FF65C9D73E2772094A58C1E26');
INSERT INTO "leaves" VALUES(20,21,X'91F6B6B368116C06B8BF1167FB5C8CB4A037AE55E40718E9DBC75BA7C9079606');
INSERT INTO "leaves" VALUES(21,22,X'FBB13D129B25DF38440A1451485586DC5613A955C91BD0C75DA3DB4E9C74A0F7');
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
CREATE TABLE policies (
	id INTEGER NOT NULL, 
	published_by TEXT NOT NULL, 
	published_at TEXT NOT NULL, 
	source TEXT NOT NULL, 
	CONSTRAINT policies_pk PRIMARY KEY (id)
);
INSERT INTO "policies" VALUES(1,'admin','2026-12-26T05:06:08.772949Z','"default: ask\nrules:\n  - name: look-ups\n    tools: [get_order]\n    effect: allow\n  - name: refunds\n    tools: [issue_refund]\n    effect: ask\ntools:\n  get_order: {idempotent: true, retries: 2, timeout: 20s}\ntests:\n  - {tool: issue_refund, arguments: {order_id: \"4471\", amount: 129}, rule: refunds}\n"');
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
	created_at TEXT NOT NULL, 
	CONSTRAINT principals_pk PRIMARY KEY (id), 
	CONSTRAINT principals_folded_email_unique UNIQUE (folded_email), 
	CONSTRAINT principals_slack_user_id_unique UNIQUE (slack_user_id)
);
INSERT INTO "principals" VALUES('admin',1,'admin','["admin"]','[]',NULL,NULL,NULL,0,'2026-12-26T05:06:06.934755Z');
INSERT INTO "principals" VALUES('refunds',1,'refunds','["agent"]','[]',NULL,NULL,NULL,0,'2026-12-26T05:06:08.779128Z');
INSERT INTO "principals" VALUES('ana',1,'ana','["approver"]','[]',NULL,NULL,NULL,0,'2026-12-26T05:06:08.790620Z');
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
	state TEXT, 
	CONSTRAINT runs_pk PRIMARY KEY (id), 
	CONSTRAINT runs_active_is_leased CHECK ((status = 'active') = (due_at IS NOT NULL) AND (status <> 'active' OR lease_hash IS NOT NULL)), 
	CONSTRAINT runs_has_state CHECK (status NOT IN ('suspended', 'ready') OR state_hash IS NOT NULL), 
	CONSTRAINT runs_status_is_known CHECK (status IN ('active', 'suspended', 'ready', 'interrupted', 'finished', 'failed', 'cancelled'))
);
INSERT INTO "runs" VALUES('refunds/refund-4471',2,'refunds','refund-4471','pydantic_ai','pydantic_ai:refunds','suspended',NULL,'74bd4750b0a3cb84c3eb89f3e41c03976fa6459e6ef7f29c50ff555694050105',60.0,0,'3b9917f752afccb92d9a6c3a60814fcedfbddc3a836c136e685456606de11923',0,'2026-12-26T05:06:11.341326Z','2026-12-26T05:06:11.786474Z',NULL,'["call_066382662db19c1c007adcc22e9ddce4"]','["call_066382662db19c1c007adcc22e9ddce4"]',NULL,NULL,'eyJmb3JtYXQiOjEsImZyYW1ld29yayI6InB5ZGFudGljX2FpIiwiZnJhbWV3b3JrX3ZlcnNpb24iOiIyLjc3LjAiLCJ0ZXJtcyI6eyJvbl9iZWhhbGZfb2YiOm51bGwsImNvbnRleHQiOm51bGwsImV4cGlyZXNfaW4iOm51bGx9LCJpZHMiOnsiY291bnRzIjp7IjBhYjBiZjU3ZDA3YTc3YzIyOWMxNTZlMjVjN2ViNGQ2IjoxLCI3YjU3YWIyYTNlZmUwN2FiYzYzYTU2M2NmNmYyMWRjZiI6MX0sImtub3duIjp7IjE6cHlkX2FpX2FhNjM4MzVhNzYwNDRkYWViODc1NjFlYmM0NGJhNTkzIjoiY2FsbF8wNjYzODI2NjJkMzExNTA4YjI1NmJlYzNhMmM4ZGMxMSIsIjI6cHlkX2FpX2UyZGM3N2NmOTgwMzRkN2FhY2I5YjcwNTg3Y2YxNjVlIjoiY2FsbF8wNjYzODI2NjJkYjE5YzFjMDA3YWRjYzIyZTlkZGNlNCJ9fSwiYnVkZ2V0cyI6e30sInN0YXRlIjp7ImNvbnZlcnNhdGlvbiI6eyJtZXNzYWdlcyI6W3sicGFydHMiOlt7ImNvbnRlbnQiOiJPcmRlciA0NDcxIGFycml2ZWQgYnJva2VuLiIsInRpbWVzdGFtcCI6IjIwMjYtMTItMjZUMDU6MDY6MTEuMzgwNTk0WiIsInBhcnRfa2luZCI6InVzZXItcHJvbXB0In1dLCJ0aW1lc3RhbXAiOiIyMDI2LTEyLTI2VDA1OjA2OjExLjM4MTQ1OVoiLCJpbnN0cnVjdGlvbnMiOiJSZWZ1bmQgaW4gZnVsbCBhbnkgb3JkZXIgdGhhdCBhcnJpdmVkIGJyb2tlbi4iLCJraW5kIjoicmVxdWVzdCIsInJ1bl9pZCI6IjAxYTJiMGJkLWZmMTctNzE2YS05MDU0LWJkY2U0NjlkY2M4NiIsImNvbnZlcnNhdGlvbl9pZCI6IjAxYTJiMGJkLWZmMTctNzE2YS05MDU0LWJkY2ZmMDA4YzdiZSIsIm1ldGFkYXRhIjpudWxsLCJzdGF0ZSI6ImNvbXBsZXRlIn0seyJwYXJ0cyI6W3sidG9vbF9uYW1lIjoiZ2V0X29yZGVyIiwiYXJncyI6eyJvcmRlcl9pZCI6IjQ0NzEifSwidG9vbF9jYWxsX2lkIjoicHlkX2FpX2FhNjM4MzVhNzYwNDRkYWViODc1NjFlYmM0NGJhNTkzIiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJ1c2FnZSI6eyJpbnB1dF90b2tlbnMiOjU1LCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjUsIm91dHB1dF9yZWFzb25pbmdfdG9rZW5zIjowLCJpbnB1dF9hdWRpb190b2tlbnMiOjAsImNhY2hlX2F1ZGlvX3JlYWRfdG9rZW5zIjowLCJvdXRwdXRfYXVkaW9fdG9rZW5zIjowLCJhdWRpb19zZWNvbmRzIjowLjAsImRldGFpbHMiOnt9LCJjb3N0IjpudWxsfSwibW9kZWxfbmFtZSI6ImZ1bmN0aW9uOnN0YW5kX2luOiIsIm1vZGVsX2lkIjoiZnVuY3Rpb246ZnVuY3Rpb246c3RhbmRfaW46IiwidGltZXN0YW1wIjoiMjAyNi0xMi0yNlQwNTowNjoxMS4zOTA1NTdaIiwia2luZCI6InJlc3BvbnNlIiwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfdXJsIjpudWxsLCJjYW5vbmljYWxfc3lzdGVtIjpudWxsLCJwcm92aWRlcl9kZXRhaWxzIjpudWxsLCJwcm92aWRlcl9yZXNwb25zZV9pZCI6bnVsbCwiZmluaXNoX3JlYXNvbiI6bnVsbCwicnVuX2lkIjoiMDFhMmIwYmQtZmYxNy03MTZhLTkwNTQtYmRjZTQ2OWRjYzg2IiwiY29udmVyc2F0aW9uX2lkIjoiMDFhMmIwYmQtZmYxNy03MTZhLTkwNTQtYmRjZmYwMDhjN2JlIiwibWV0YWRhdGEiOm51bGwsIndvcmtzcGFjZV9yZWYiOm51bGwsImhpc3RvcnlfZGlnZXN0IjpudWxsLCJmYWlsZWRfYXR0ZW1wdHMiOm51bGwsInN0YXRlIjoiY29tcGxldGUifSx7InBhcnRzIjpbeyJ0b29sX25hbWUiOiJnZXRfb3JkZXIiLCJjb250ZW50Ijp7Im9yZGVyX2lkIjoiNDQ3MSIsIml0ZW0iOiJFc3ByZXNzbyBtYWNoaW5lIiwidG90YWwiOjEyOX0sInRvb2xfY2FsbF9pZCI6InB5ZF9haV9hYTYzODM1YTc2MDQ0ZGFlYjg3NTYxZWJjNDRiYTU5MyIsInRvb2xfa2luZCI6bnVsbCwidWlfdmlzaWJpbGl0eSI6bnVsbCwibWV0YWRhdGEiOm51bGwsInRpbWVzdGFtcCI6IjIwMjYtMTItMjZUMDU6MDY6MTEuNDIyMDk2WiIsIm91dGNvbWUiOiJzdWNjZXNzIiwicmV0cnkiOm51bGwsInBhcnRfa2luZCI6InRvb2wtcmV0dXJuIiwiY29udGVudF9maWxlX2RpZ2VzdHMiOltdfV0sInRpbWVzdGFtcCI6IjIwMjYtMTItMjZUMDU6MDY6MTEuNDIzNjM4WiIsImluc3RydWN0aW9ucyI6IlJlZnVuZCBpbiBmdWxsIGFueSBvcmRlciB0aGF0IGFycml2ZWQgYnJva2VuLiIsImtpbmQiOiJyZXF1ZXN0IiwicnVuX2lkIjoiMDFhMmIwYmQtZmYxNy03MTZhLTkwNTQtYmRjZTQ2OWRjYzg2IiwiY29udmVyc2F0aW9uX2lkIjoiMDFhMmIwYmQtZmYxNy03MTZhLTkwNTQtYmRjZmYwMDhjN2JlIiwibWV0YWRhdGEiOm51bGwsInN0YXRlIjoiY29tcGxldGUifSx7InBhcnRzIjpbeyJjb250ZW50IjoiT3JkZXIgNDQ3MSBhcnJpdmVkIGJyb2tlbiwgc28gSSB3aWxsIHJlZnVuZCBpdCBpbiBmdWxsLiIsImlkIjpudWxsLCJwcm92aWRlcl9uYW1lIjpudWxsLCJwcm92aWRlcl9kZXRhaWxzIjpudWxsLCJjaXRhdGlvbnMiOm51bGwsInBhcnRfa2luZCI6InRleHQifSx7InRvb2xfbmFtZSI6Imlzc3VlX3JlZnVuZCIsImFyZ3MiOnsib3JkZXJfaWQiOiI0NDcxIiwiYW1vdW50IjoxMjl9LCJ0b29sX2NhbGxfaWQiOiJweWRfYWlfZTJkYzc3Y2Y5ODAzNGQ3YWFjYjliNzA1ODdjZjE2NWUiLCJ0b29sX2tpbmQiOm51bGwsInVpX3Zpc2liaWxpdHkiOm51bGwsImlkIjpudWxsLCJwcm92aWRlcl9uYW1lIjpudWxsLCJwcm92aWRlcl9kZXRhaWxzIjpudWxsLCJwYXJ0X2tpbmQiOiJ0b29sLWNhbGwifV0sInVzYWdlIjp7ImlucHV0X3Rva2VucyI6NjMsImNhY2hlX3dyaXRlX3Rva2VucyI6MCwiY2FjaGVfd3JpdGVfMWhfdG9rZW5zIjowLCJjYWNoZV9yZWFkX3Rva2VucyI6MCwib3V0cHV0X3Rva2VucyI6MjMsIm91dHB1dF9yZWFzb25pbmdfdG9rZW5zIjowLCJpbnB1dF9hdWRpb190b2tlbnMiOjAsImNhY2hlX2F1ZGlvX3JlYWRfdG9rZW5zIjowLCJvdXRwdXRfYXVkaW9fdG9rZW5zIjowLCJhdWRpb19zZWNvbmRzIjowLjAsImRldGFpbHMiOnt9LCJjb3N0IjpudWxsfSwibW9kZWxfbmFtZSI6ImZ1bmN0aW9uOnN0YW5kX2luOiIsIm1vZGVsX2lkIjoiZnVuY3Rpb246ZnVuY3Rpb246c3RhbmRfaW46IiwidGltZXN0YW1wIjoiMjAyNi0xMi0yNlQwNTowNjoxMS40Mjc1MzhaIiwia2luZCI6InJlc3BvbnNlIiwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfdXJsIjpudWxsLCJjYW5vbmljYWxfc3lzdGVtIjpudWxsLCJwcm92aWRlcl9kZXRhaWxzIjpudWxsLCJwcm92aWRlcl9yZXNwb25zZV9pZCI6bnVsbCwiZmluaXNoX3JlYXNvbiI6bnVsbCwicnVuX2lkIjoiMDFhMmIwYmQtZmYxNy03MTZhLTkwNTQtYmRjZTQ2OWRjYzg2IiwiY29udmVyc2F0aW9uX2lkIjoiMDFhMmIwYmQtZmYxNy03MTZhLTkwNTQtYmRjZmYwMDhjN2JlIiwibWV0YWRhdGEiOm51bGwsIndvcmtzcGFjZV9yZWYiOm51bGwsImhpc3RvcnlfZGlnZXN0IjpudWxsLCJmYWlsZWRfYXR0ZW1wdHMiOm51bGwsInN0YXRlIjoiY29tcGxldGUifV0sInVzYWdlIjp7ImlucHV0X3Rva2VucyI6MTE4LCJjYWNoZV93cml0ZV90b2tlbnMiOjAsImNhY2hlX3dyaXRlXzFoX3Rva2VucyI6MCwiY2FjaGVfcmVhZF90b2tlbnMiOjAsIm91dHB1dF90b2tlbnMiOjI4LCJvdXRwdXRfcmVhc29uaW5nX3Rva2VucyI6MCwiaW5wdXRfYXVkaW9fdG9rZW5zIjowLCJjYWNoZV9hdWRpb19yZWFkX3Rva2VucyI6MCwib3V0cHV0X2F1ZGlvX3Rva2VucyI6MCwiYXVkaW9fc2Vjb25kcyI6MC4wLCJkZXRhaWxzIjp7fSwiY29zdCI6bnVsbCwicmVxdWVzdHMiOjIsInRvb2xfY2FsbHMiOjF9LCJjb252ZXJzYXRpb25faWQiOiIwMWEyYjBiZC1mZjE3LTcxNmEtOTA1NC1iZGNmZjAwOGM3YmUiLCJkZWZlcnJlZF90b29sX3JlcXVlc3RzIjp7ImNhbGxzIjpbXSwiYXBwcm92YWxzIjpbeyJ0b29sX25hbWUiOiJpc3N1ZV9yZWZ1bmQiLCJhcmdzIjp7Im9yZGVyX2lkIjoiNDQ3MSIsImFtb3VudCI6MTI5fSwidG9vbF9jYWxsX2lkIjoicHlkX2FpX2UyZGM3N2NmOTgwMzRkN2FhY2I5YjcwNTg3Y2YxNjVlIiwidG9vbF9raW5kIjpudWxsLCJ1aV92aXNpYmlsaXR5IjpudWxsLCJpZCI6bnVsbCwicHJvdmlkZXJfbmFtZSI6bnVsbCwicHJvdmlkZXJfZGV0YWlscyI6bnVsbCwicGFydF9raW5kIjoidG9vbC1jYWxsIn1dLCJtZXRhZGF0YSI6eyJweWRfYWlfZTJkYzc3Y2Y5ODAzNGQ3YWFjYjliNzA1ODdjZjE2NWUiOnsic2F5c29fY2FsbCI6ImNhbGxfMDY2MzgyNjYyZGIxOWMxYzAwN2FkY2MyMmU5ZGRjZTQifX0sInZhbGlkYXRlZF9hcmdzIjp7InB5ZF9haV9lMmRjNzdjZjk4MDM0ZDdhYWNiOWI3MDU4N2NmMTY1ZSI6eyJvcmRlcl9pZCI6IjQ0NzEiLCJhbW91bnQiOjEyOS4wfX19LCJyZXZpc2lvbiI6bnVsbCwibmV3X21lc3NhZ2VfaW5kZXgiOm51bGx9LCJ0dXJuIjoyfX0=');
CREATE TABLE secret_fingerprints (
	id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	CONSTRAINT secret_fingerprints_pk PRIMARY KEY (id)
);
INSERT INTO "secret_fingerprints" VALUES('digest','5022476fa4dde8921227a5f79ce1dba71578e2a78d7e17e1cce2f6220ca3fb23');
INSERT INTO "secret_fingerprints" VALUES('receipt','99c7adb9548d29d744dca409af10575991a7f0d4add928697605dff61c6a81dc');
INSERT INTO "secret_fingerprints" VALUES('log','5a345151042188d5ed97db7c79f97b04c351d03ce34dadbb1d1cb59096f48845');
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	principal TEXT NOT NULL, 
	credential TEXT NOT NULL, 
	is_link BOOLEAN NOT NULL, 
	expires_at TEXT NOT NULL, 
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
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	events TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	deleted_at TEXT, 
	CONSTRAINT webhooks_pk PRIMARY KEY (id)
);
CREATE INDEX calls_by_agent ON calls (agent, id);
CREATE INDEX calls_by_framework ON calls (framework, id) WHERE framework IS NOT NULL;
CREATE INDEX calls_by_rule ON calls (rule, id) WHERE rule IS NOT NULL;
CREATE INDEX calls_by_status ON calls (status, id);
CREATE INDEX calls_by_subject ON calls (on_behalf_of, id) WHERE on_behalf_of IS NOT NULL;
CREATE INDEX calls_by_tool ON calls (tool, id);
CREATE INDEX calls_due ON calls (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX charges_by_time ON charges (tally, charged_at, id);
CREATE INDEX events_by_call ON events (call, id) WHERE call IS NOT NULL;
CREATE INDEX events_by_voter ON events (actor, call) WHERE type = 'call.voted';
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
CREATE TRIGGER events_stay BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'the Sayso log is append-only'); END;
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
COMMIT;
