// The licences of the bundled packages are in action.licenses.txt.
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/core/errors.ts
var VibeError = class extends Error {
  name = "VibeError";
  kind;
  constructor(kind, message, options) {
    super(message, options);
    this.kind = kind;
  }
};
var Stopped = class extends Error {
};
function whyStopped(signal) {
  return signal?.reason instanceof Stopped ? signal.reason.message : void 0;
}
function messageOf(error) {
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}
function codeOf(error) {
  if (typeof error !== "object" || error === null || !("code" in error)) return void 0;
  return typeof error.code === "string" ? error.code : void 0;
}
async function unlessMissing(pending) {
  try {
    return await pending;
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return void 0;
    throw error;
  }
}
export {
  Stopped,
  VibeError,
  codeOf,
  messageOf,
  unlessMissing,
  whyStopped
};
