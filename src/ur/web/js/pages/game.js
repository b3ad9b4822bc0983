// The page of one game: it puts the table together, with its tools and keys.

/** @import { Page } from "../types.js" */
import * as api from "../api.js";
import { html } from "../dom.js";
import { Coach } from "../game/coach.js";
import { openCoach } from "../game/coach-dialogs.js";
import { offerResignation, openHistory, openResult } from "../game/game-dialogs.js";
import { wakeFor } from "../game/opponents.js";
import { gameScreen, openPosition, positionInWords, tool } from "../game/screen.js";
import { Session } from "../game/session.js";
import { rematch, reviewLink } from "../game/starting.js";
import { Table } from "../game/table.js";
import { icon } from "../icons.js";
import { roomLink } from "../online/api.js";
import { openRules } from "../rules/sheet.js";
import { people } from "../sides.js";
import { useStyles } from "../styles.js";
import { button } from "../widgets.js";

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export default async function gamePage(query, signal) {
  const [game] = await Promise.all([api.game(query.get("id") || "none"), useStyles("coach")]);
  if (game.room) {
    location.replace(roomLink(game.room));
    return { title: "", element: html("div") };
  }
  const humans = people(game);
  if (!game.state.winner) wakeFor(Object.values(game.seats).map(({ player }) => player));

  function showResult() {
    const { state } = session;
    const actions = [
      html("a", { class: "button", href: reviewLink(game.id) }, "Review the game"),
      button("Rematch", () => rematch(game), "button primary"),
    ];
    if (state.winner) openResult(game, state, state.winner, actions);
  }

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
    tool("speak", "Position", () => openPosition(inWords(), session.state)),
    resign,
  ];

  /** @type {Table} */
  const table = new Table(
    game,
    {
      request: (action) => session.request(action),
      skip: () => session.skip(),
      showResult,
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
  /** @type {Session} */
  const session = new Session(game, table, coach, signal);
  const inWords = () => [...positionInWords(game, session.state), ...coach.inWords()];
  const keys = {
    u: takeBack,
    h: () => coach.hint(),
    p: () => table.announce(inWords().join(" ")),
  };
  return gameScreen(table, { session, tools, keys, standing: coach.bar.element }, signal);
}
