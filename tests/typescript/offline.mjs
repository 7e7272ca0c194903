// Keeps a test's process on loopback.

import { Socket } from "node:net";

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...given) {
  const [first, second] = given.flat();
  const host = (typeof second === "string" ? second : first.host) ?? "localhost";
  if (!["127.0.0.1", "::1", "localhost"].includes(host)) throw new Error(`a test connected to ${host}`);
  return connect.apply(this, given);
};
