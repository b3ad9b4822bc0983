// What this browser's owner has done: chapters of lessons, topics, and positions to try.

const STORAGE_KEY = "ur-learning";
const FORMAT_VERSION = 1;

/** Where storage is forbidden or full, progress still holds until the page is closed. */
const unsaved = new Set();

/**
 * Read afresh each time, because another tab may have added to it.
 * @returns {{ version?: unknown, done?: unknown }}
 */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function allDone() {
  const { version, done } = stored();
  return new Set([...(version === FORMAT_VERSION && Array.isArray(done) ? done : []), ...unsaved]);
}

/** @param {string[]} path such as a lesson's name and a chapter's title */
export function isDone(...path) {
  return allDone().has(path.join("/"));
}

/** @param {string[]} path */
export function markDone(...path) {
  unsaved.add(path.join("/"));
  // What a later version of ur wrote is not ours to replace.
  if (Number(stored().version) > FORMAT_VERSION) return;
  try {
    const progress = { version: FORMAT_VERSION, done: [...allDone()] };
    localStorage.setItem(STORAGE_KEY, JSON.stringify(progress));
    unsaved.clear();
  } catch {
    // It stays in `unsaved`.
  }
}

export function hasProgress() {
  return allDone().size > 0;
}

export function forgetProgress() {
  unsaved.clear();
  try {
    localStorage.removeItem(STORAGE_KEY);
  } catch {
    // Then nothing was stored either.
  }
}
