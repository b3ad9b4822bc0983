// The ways into a game.

/** @import { Game, NewGame } from "../types.js" */
import * as api from "../api.js";
import { guarded } from "../dialogs.js";
import { choiceOf } from "../rules/links.js";
import { ensureTable } from "./solving.js";

/** @param {string} id */
export function gameLink(id) {
  return `#/game?id=${id}`;
}

/** @param {string} id */
export function reviewLink(id) {
  return `#/review?id=${id}`;
}

export const startGame = guarded(
  "The game could not be started",
  async (/** @type {NewGame} */ setup) => {
    const { bots } = await api.catalogue();
    const seated = bots.filter(({ name }) =>
      [setup.light?.player, setup.dark?.player].includes(name),
    );
    if (seated.some((bot) => bot.needs_table) && !(await ensureTable(setup.rules))) return;
    location.hash = gameLink((await api.createGame(setup)).id);
  },
);

export const openRecord = guarded(
  "The record could not be opened",
  async (/** @type {File} */ file) => {
    location.hash = gameLink((await api.importGame(file)).id);
  },
);

/** @param {Game} game */
export function rematch({ rules, seats, first, real_dice }) {
  return startGame({ rules: choiceOf(rules), ...seats, first, real_dice });
}
