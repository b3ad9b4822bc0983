// This browser's preferences.

const STORAGE_KEY = "ur-settings";
// Stored beside the values, for a later layout to recognise this one by.
const FORMAT_VERSION = 1;

const DEFAULTS = {
  theme: "system",
  orientation: "fit",
  speed: "normal",
  sound: true,
  guides: true,
  stepNumbers: true,
  autoMove: false,
  autoRoll: false,
  chanceBar: false,
  dangerMarks: false,
  tutor: false,
};

/** @typedef {typeof DEFAULTS} Settings */

const changes = new EventTarget();

/** @returns {Partial<Settings>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...stored() };

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  Object.assign(settings, change);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...settings, version: FORMAT_VERSION }));
  } catch {
    // Where storage is forbidden or full, the choice still holds until the page is closed.
  }
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onSettingsChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}
