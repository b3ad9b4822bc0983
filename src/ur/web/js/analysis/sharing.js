// Taking a position elsewhere: to a friend, or into a game.

/** @import { RulesChoice } from "../types.js" */
/** @import { Setup } from "./types.js" */
import * as api from "../api.js";
import { guarded, openDialog } from "../dialogs.js";
import { capitalised, html } from "../dom.js";
import { CHAMPIONS, withChampionSettled } from "../game/champion.js";
import { gameLink } from "../game/starting.js";
import { HUMAN, OPPONENT, SIDES, YOU } from "../sides.js";
import { button, copyField, field, radioGroup } from "../widgets.js";

/**
 * @param {string} link
 * @param {string} text the position's
 */
export function share(link, text) {
  const explanation =
    "The link holds the rules, the position and the roll. It opens for anyone who can reach this " +
    "server, or who runs ur at the same address. The text also works on the command line.";
  openDialog("Share this position", [
    html("p", {}, explanation),
    copyField("Link", link),
    copyField("Position text", text),
  ]);
}

export const playOn = guarded(
  "The game could not be started",
  async (/** @type {RulesChoice} */ rules, /** @type {Setup} */ { position, turn }) => {
    const bots = (await api.catalogue()).bots.filter(({ name }) => !CHAMPIONS.includes(name));
    let own = turn;
    const sides = SIDES.map((side) => ({ value: side, label: capitalised(side) }));
    const opponents = html(
      "select",
      {},
      bots.map(({ name, title, level }) =>
        html("option", { value: name }, level ? `${title}, level ${level}` : title),
      ),
      html("option", { value: HUMAN }, "A friend here"),
    );
    const start = guarded("The game could not be started", async () => {
      const bot = bots[opponents.selectedIndex];
      const seats = bot && {
        [own]: { name: YOU },
        [OPPONENT[own]]: { name: bot.title, player: bot.name },
      };
      const settled = await withChampionSettled({ rules, ...seats });
      if (!settled) return;
      const body = { ...settled, start: position.text };
      location.hash = gameLink((await api.call("POST", "practice/games", { body })).id);
    });
    const side = radioGroup("You play", sides, own, (chosen) => {
      own = chosen;
    });
    openDialog(
      "Play on from here",
      [html("p", {}, `${capitalised(turn)} rolls first.`), side, field("Against", opponents)],
      [button("Start the game", start, "button primary")],
    );
  },
);
