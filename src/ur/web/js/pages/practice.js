// Practice: its first page or, by the address's `view`, puzzles, the daily puzzle or drills.

/** @import { Page } from "../types.js" */
import { rulesIn } from "../analysis/links.js";
import * as api from "../api.js";
import { OWN_PARAMETERS } from "../practice/links.js";
import { overview } from "../practice/overview.js";
import { daily, drills, puzzles } from "../practice/sittings.js";
import { useStyles } from "../styles.js";

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export default async function practicePage(query, signal) {
  const [rules] = await Promise.all([
    api.rules(rulesIn(query, OWN_PARAMETERS)),
    ...["study", "practice", "progress"].map(useStyles),
  ]);
  const wish = { theme: query.get("theme") ?? "", difficulty: query.get("difficulty") ?? "" };
  switch (query.get("view")) {
    case "puzzle":
      return puzzles(rules, wish, query.get("seed"), signal);
    case "daily":
      return daily(rules, signal);
    case "drills":
      return drills(signal);
    default:
      return overview(rules, wish, signal);
  }
}
