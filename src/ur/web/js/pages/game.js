// The page of one game: it puts the table together, with its tools and keys.

/** @import { IconName } from "../icons.js" */
/** @import { Game, Page, State } from "../types.js" */
import * as api from "../api.js";
import { openDialog } from "../dialogs.js";
import { html } from "../dom.js";
import { Coach } from "../game/coach.js";
import { openCoach } from "../game/coach-dialogs.js";
import { offerResignation, openHistory } from "../game/game-dialogs.js";
import { Session } from "../game/session.js";
import { reviewLink } from "../game/starting.js";
import { Table } from "../game/table.js";
import { icon } from "../icons.js";
import { openRules } from "../rules/sheet.js";
import { people } from "../sides.js";
import { useStyles } from "../styles.js";
import { button } from "../widgets.js";

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} use
 */
function tool(name, label, use) {
  // Not `disabled`, which would drop the focus of whoever had just used it.
  const element = button(
    [icon(name), label],
    (event) => element.getAttribute("aria-disabled") !== "true" && event.detail < 2 && use(),
    "tool",
  );
  return element;
}

/**
 * @param {Game} game
 * @param {State} state
 */
function positionInWords({ seats }, { reading, last_roll, phase, refusals, turn, winner }) {
  const toPlay = winner ? [] : [`To play: ${seats[turn].name}.`];
  const roll = phase === "decide" ? [`The roll is ${last_roll?.value}.`] : [];
  return [reading, ...toPlay, ...roll, ...new Set(refusals.map(({ reason }) => reason))];
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export default async function gamePage(query, signal) {
  const [game] = await Promise.all([api.game(query.get("id") || "none"), useStyles("coach")]);
  const humans = people(game);
  const title = `${game.seats.light.name} v ${game.seats.dark.name}`;

  function takeBack() {
    session.request({ type: "undo" });
    table.controls.focus();
  }
  const undo = tool("undo", "Undo", takeBack);
  const resign = tool("flag", "Resign", () =>
    offerResignation(game, (side) => session.request({ type: "resign", side })),
  );
  const hint = tool("lamp", "Hint", () => coach.hint());
  const coaching = tool("eye", "Coach", openCoach);
  const review = html("a", { class: "tool", href: reviewLink(game.id) }, icon("eye"), "Review");
  const tools = [
    undo,
    hint,
    coaching,
    review,
    tool("book", "Rules", () => openRules(game.rules)),
    tool("list", "Tally", () => openHistory(game, session.state)),
    tool("speak", "Position", () => {
      const lines = inWords().map((line) => html("p", {}, line));
      openDialog("The position", [...lines, html("code", {}, session.state.position.text)]);
    }),
    resign,
  ];

  /** @type {Table} */
  const table = new Table(
    game,
    {
      request: (action) => session.request(action),
      skip: () => session.skip(),
      onAsk: () => coach.prompt(),
      onHold: () => coach.rest(),
      onShow(state) {
        const { can_undo, winner, may_be_coached } = state;
        coach.follow(state);
        hint.hidden = coaching.hidden = !may_be_coached;
        review.hidden = !winner;
        hint.setAttribute("aria-disabled", String(!coach.hasChoice));
        undo.setAttribute("aria-disabled", String(!can_undo));
        resign.setAttribute("aria-disabled", String(Boolean(winner) || !humans.length));
      },
    },
    signal,
  );
  /** @type {Coach} */
  const coach = new Coach(game, table, signal);
  const session = new Session(game, table, coach, signal);
  const inWords = () => [...positionInWords(game, session.state), ...coach.inWords()];
  const roll = () =>
    table.controls.element.dataset.state === "ready" &&
    !session.state.winner &&
    table.controls.activate();

  /** @type {Partial<Record<string, () => unknown>>} */
  const shortcuts = {
    r: roll,
    u: takeBack,
    h: () => coach.hint(),
    p: () => table.announce(inWords().join(" ")),
    escape: () => session.skip(),
  };

  /** Keys are the game's, except in the navigation and in dialogs. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.target instanceof Element && event.target.closest("nav, dialog")) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    if (event.key.startsWith("Arrow") && event.target === table.moveList.element) return;
    // A held key must not roll and then play the first move.
    if (event.repeat && !event.key.startsWith("Arrow")) return event.preventDefault();
    const shortcut = shortcuts[event.key.toLowerCase()];
    shortcut?.();
    if (shortcut || table.controls.press(event.key)) event.preventDefault();
  }

  table.tray.element.addEventListener("click", roll);
  const element = html(
    "div",
    { class: "game", tabindex: -1 },
    html("h1", { class: "spoken" }, `${title}, ${game.rules.title} rules`),
    html("div", { class: "standing" }, table.plaques, coach.bar.element),
    table.board.element,
    table.caption,
    html("div", { class: "dock" }, table.tray.element, table.controls.element),
    html(
      "section",
      { class: "moves" },
      html("h2", {}, "Moves", html("small", {}, game.rules.title)),
      table.moveList.element,
    ),
    html("div", { class: "tools" }, tools),
    table.warning,
    table.announcer,
  );
  // On the way down, so that the click that starts something does not also skip it.
  element.addEventListener(
    "click",
    (event) => {
      if (!(event.target instanceof Element && event.target.closest(".tools"))) session.skip();
    },
    { capture: true },
  );

  const start = () => {
    document.addEventListener("keydown", onkeydown, { signal });
    element.focus();
    session.run();
  };
  return { title, element, start };
}
