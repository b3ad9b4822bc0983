// The top level: perfect where the game is solved, and otherwise a search that says so.

/** @import { NewGame } from "../types.js" */
import * as api from "../api.js";
import { SIDES } from "../sides.js";
import { tableOrSearch } from "./solving.js";

const SEARCHING = " (searching)";

/** The players that the Champion stands for, which are not offered beside it. */
export const CHAMPIONS = ["perfect", "search"];

/**
 * @param {NewGame} setup
 * @returns {Promise<NewGame | null>} null if the player gave up
 */
export async function withChampionSettled(setup) {
  const seats = SIDES.filter((side) => setup[side]?.player === "champion");
  if (!seats.length) return setup;
  const [player, catalogue] = await Promise.all([tableOrSearch(setup.rules), api.catalogue()]);
  if (!player) return null;
  const mark = player === "search" ? SEARCHING : "";
  const settled = seats.map((side) => {
    const name = (setup[side]?.name ?? "").slice(0, catalogue.max_name_length - mark.length);
    return [side, { ...setup[side], player, name: name + mark }];
  });
  return { ...setup, ...Object.fromEntries(settled) };
}
