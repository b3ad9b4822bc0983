/** @import { RulesChoice } from "../types.js" */
/** @import { Analysis, Setup } from "./types.js" */
import { ApiError, call, UNREACHABLE } from "../api.js";
import { queryOf } from "../rules/links.js";

const SLOW_FAILURE_MS = 10000;
const ATTEMPTS = 6;

/**
 * POST a request that is safe to repeat, and that may outlast `call`'s patience: the first estimate
 * on a machine compiles the search. A server that is gone fails at once, and is not asked again.
 * @param {string} path
 * @param {object} body
 */
export async function postPatiently(path, body) {
  for (let attempt = 1; ; attempt++) {
    const start = performance.now();
    try {
      return await call("POST", path, { body });
    } catch (error) {
      const isSilent = error instanceof ApiError && error.status === UNREACHABLE;
      const wasSlow = performance.now() - start > SLOW_FAILURE_MS;
      if (!isSilent || !wasSlow || attempt === ATTEMPTS) throw error;
    }
  }
}

/** The message of a refusal. Any other error is a fault of ours. @param {unknown} error */
export function causeOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** @type {(rules: RulesChoice, position: string) => Promise<Setup>} */
export const readPosition = (rules, position) =>
  call("POST", "analysis/position", { body: { rules, position } });

/** @type {(rules: RulesChoice, position: string) => Promise<Analysis>} */
export const analyse = (rules, position) => postPatiently("analysis", { rules, position });

/** @type {(rules: RulesChoice, position: string) => string} */
export const imageUrl = (rules, position) => `api/analysis/image/${position}?${queryOf(rules)}`;
