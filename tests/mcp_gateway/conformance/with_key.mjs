// Gives each request of the conformance suite an agent's key, for which the suite has no flag.

import { subscribe } from "node:diagnostics_channel";
import "../../typescript/offline.mjs";

const bearer = `Bearer ${process.env.AGENT_KEY}`;
subscribe("undici:request:create", ({ request }) => request.addHeader("authorization", bearer));
subscribe("http.client.request.created", ({ request }) => request.setHeader("authorization", bearer));
