// A game by link: first its invitation, and then the table.

/** @import { Room } from "../online/types.js" */
/** @import { Page } from "../types.js" */
import { ApiError } from "../api.js";
import { closeDialogs } from "../dialogs.js";
import { witness } from "../game/dice-memory.js";
import * as rooms from "../online/api.js";
import { lobby } from "../online/lobby.js";
import { playing } from "../online/playing.js";
import { useStyles } from "../styles.js";

/** @param {URLSearchParams} query */
async function enter(query) {
  const [id, token] = [query.get("id") || "none", query.get("seat")];
  if (!token) return rooms.room(id);
  if (!/^[\w-]+$/.test(token)) throw new ApiError(422, "The link was damaged on its way here.");
  const room = await rooms.carrySeat(id, token);
  // Or the private link would be shared by whoever copies the address to invite spectators.
  history.replaceState(null, "", rooms.roomLink(id));
  return room;
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export default async function onlinePage(query, signal) {
  const [room] = await Promise.all([enter(query), useStyles("online")]);
  witness(room.id, room.state);
  if (room.room.taken.length === 2) return playing(room, signal);

  const waiting = new AbortController();
  const whileWaiting = AbortSignal.any([signal, waiting.signal]);
  const invitation = await lobby(room, query.get("invite"), begin, whileWaiting);

  /** @param {Room} begun */
  function begin(begun) {
    if (whileWaiting.aborted) return;
    waiting.abort();
    closeDialogs();
    const game = playing(begun, signal);
    document.title = document.title.replace(invitation.title, () => game.title);
    invitation.element.replaceWith(game.element);
    scrollTo(0, 0);
    game.start();
  }
  return invitation;
}
