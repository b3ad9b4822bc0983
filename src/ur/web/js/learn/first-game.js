/** @import { RulesSummary } from "../types.js" */
import { catalogue } from "../api.js";
import { guarded } from "../dialogs.js";
import { startGame } from "../game/starting.js";
import { choiceOf } from "../rules/links.js";
import { YOU } from "../sides.js";

/** A game against the gentlest level. The learner starts, as in every lesson. */
export const startFirstGame = guarded(
  "The game could not be started",
  async (/** @type {RulesSummary} */ rules) => {
    const gentlest = (await catalogue()).bots.find(({ level }) => level === 1);
    await startGame({
      rules: choiceOf(rules),
      light: { name: YOU },
      dark: { name: gentlest?.title, player: gentlest?.name },
      first: "light",
    });
  },
);
