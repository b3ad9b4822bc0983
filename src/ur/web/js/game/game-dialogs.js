// What opens over a game: its rules, its moves and dice, its result, and the question of resigning.

/** @import { Game, Side, State } from "../types.js" */
import { recordUrl } from "../api.js";
import { confirm, openDialog } from "../dialogs.js";
import { html } from "../dom.js";
import { prose, routeDiagram } from "../rules/sheet.js";
import { OPPONENT, wins, YOU } from "../sides.js";
import { button, downloadLink } from "../widgets.js";
import { MoveList, statistics } from "./history.js";
import { rematch } from "./starting.js";

/** @param {Game} game */
function recordLink(game) {
  return downloadLink("Download the record", recordUrl(game.id));
}

/** @param {Game} game */
export function openRules({ rules }) {
  openDialog(`Rules: ${rules.title}`, [routeDiagram(rules), prose(rules)]).classList.add("wide");
}

/**
 * @param {Game} game
 * @param {State} state
 */
export function openHistory(game, state) {
  const moves = new MoveList(game);
  const content = [statistics(game, state), html("h3", {}, "Moves"), moves.element];
  openDialog("Dice and moves", content, [recordLink(game)]);
  moves.show(state.log);
}

/**
 * @param {Game} game
 * @param {State} state
 * @param {Side} winner
 */
export function openResult(game, state, winner) {
  const { steps_left, purses } = state.position;
  const [loser, left] = [game.seats[OPPONENT[winner]].name, steps_left[OPPONENT[winner]]];
  const margin =
    state.event === "resignation"
      ? `${loser} resigned.`
      : `${loser} had ${left} step${left === 1 ? "" : "s"} to go.`;
  const counters = purses
    ? ` The counters end ${purses[winner]} to ${purses[OPPONENT[winner]]}.`
    : "";
  const again = button("Rematch", () => rematch(game), "button primary");
  const dialog = openDialog(
    wins(game.seats[winner].name),
    [html("p", { class: "margin" }, margin + counters), statistics(game, state)],
    [recordLink(game), again],
  );
  dialog.classList.add("result");
}

/**
 * @param {Game} game
 * @param {Side} side
 */
export function confirmResignation({ seats }, side) {
  const question =
    seats[side].name === YOU ? "Resign this game?" : `Does ${seats[side].name} resign?`;
  return confirm(
    question,
    `${wins(seats[OPPONENT[side]].name)}, and this cannot be undone.`,
    "Resign",
  );
}
