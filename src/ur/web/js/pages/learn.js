// Learn: its first page or, by the address, a `lesson` or a `topic`.

/** @import { Page } from "../types.js" */
import { useStyles } from "../styles.js";

/** @typedef {(query: URLSearchParams, signal: AbortSignal) => Promise<Page>} PageMaker */

/** @type {Map<string | null, () => Promise<{ default: PageMaker }>>} */
const TOPIC_PAGES = new Map([
  ["dice", () => import("../learn/dice.js")],
  ["habits", () => import("../learn/habits.js")],
  ["danger", () => import("../learn/danger.js")],
  ["first", () => import("../learn/first.js")],
  ["exceptions", () => import("../learn/exceptions.js")],
]);

/** @type {PageMaker} */
export default async function learnPage(query, signal) {
  const topic = TOPIC_PAGES.get(query.get("topic"));
  const [module] = await Promise.all([
    query.has("lesson") ? import("../learn/lesson.js") : (topic?.() ?? import("../learn/hub.js")),
    ...["learn", "learn-boards", "learn-charts"].map(useStyles),
  ]);
  return module.default(query, signal);
}
