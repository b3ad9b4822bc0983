// Style sheets that only some pages need, so that the first page does not wait for them.

import { html } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/**
 * Resolves once `css/NAME.css` applies.
 * @param {string} name
 */
export function useStyles(name) {
  if (!requested.has(name)) {
    const loading = new Promise((onload, onerror) =>
      document.head.append(
        html("link", { rel: "stylesheet", href: `css/${name}.css`, onload, onerror }),
      ),
    );
    requested.set(name, loading);
  }
  return requested.get(name);
}
