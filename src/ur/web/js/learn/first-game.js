/** @import { RulesSummary } from "../types.js" */
import { catalogue } from "../api.js";
import { guarded } from "../dialogs.js";
import { against, offeredBots } from "../game/opponents.js";
import { startGame } from "../game/starting.js";
import { choiceOf } from "../rules/links.js";
import { changeSettings } from "../settings.js";

/** A game against the gentlest level. The learner starts, as in every lesson. */
export const startFirstGame = guarded(
  "The game could not be started",
  async (/** @type {RulesSummary} */ rules) => {
    const [gentlest] = offeredBots(await catalogue());
    changeSettings({ opponent: gentlest.name });
    await startGame({ rules: choiceOf(rules), ...against(gentlest), first: "light" });
  },
);
