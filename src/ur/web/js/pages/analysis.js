// The analysis board: any position under any rules, and every roll's moves from best to worst.

/** @import { Page, Rules } from "../types.js" */
import { causeOf, imageUrl, readPosition } from "../analysis/api.js";
import { Editor } from "../analysis/editor.js";
import { Explorer } from "../analysis/explorer.js";
import { Line } from "../analysis/line.js";
import { analysisLink, rulesIn } from "../analysis/links.js";
import { rulesButton } from "../analysis/rules-button.js";
import { playOn, share } from "../analysis/sharing.js";
import * as api from "../api.js";
import { html } from "../dom.js";
import { icon } from "../icons.js";
import { choiceOf } from "../rules/links.js";
import { useStyles } from "../styles.js";
import { button, downloadLink } from "../widgets.js";

/**
 * The same position under other rules where it is possible there, and otherwise their start.
 * @param {Rules} rules
 * @param {string} position
 */
async function changeRules(rules, position) {
  const answer = await readPosition(choiceOf(rules), position).catch(causeOf);
  location.hash = analysisLink(choiceOf(rules), typeof answer === "string" ? "" : position);
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export default async function analysisPage(query, signal) {
  const [rules] = await Promise.all([
    api.rules(rulesIn(query, ["position", "roll"])),
    ...["coach", "study", "analysis"].map(useStyles),
  ]);
  const choice = choiceOf(rules);
  const linked = query.get("position") || "start";
  const answer = await readPosition(choice, linked).catch(causeOf);
  const isRefused = typeof answer === "string";
  const setup = isRefused ? await readPosition(choice, "start") : answer;
  const line = new Line(setup, query.get("roll") ? Number(query.get("roll")) : null);

  const image = downloadLink("SVG", "");
  const explorer = new Explorer(rules, line, ({ setup: { position, winner }, roll }) => {
    if (signal.aborted) return;
    history.replaceState(null, "", analysisLink(choice, position.text, roll));
    image.href = imageUrl(choice, position.text);
    play.hidden = Boolean(winner);
  });
  const here = () => explorer.line.current;
  const setUp = button([icon("settings"), "Set up"], () => edit());
  const play = button("Play on", () => playOn(choice, here().setup));
  const tools = html(
    "div",
    { class: "actions analysis-tools" },
    setUp,
    button([icon("link"), "Share"], () => share(location.href, here().setup.position.text)),
    image,
    play,
  );

  /** @param {boolean} isEditing */
  function setEditing(isEditing) {
    explorer.panel.hidden = explorer.path.hidden = tools.hidden = isEditing;
  }

  /** @param {string} [text] to begin with */
  async function edit(text) {
    await explorer.settled();
    setEditing(true);
    const editor = new Editor(rules, explorer.study, here().setup, (edited) => {
      setEditing(false);
      setUp.focus({ preventScroll: true });
      return edited ? explorer.restart(edited) : explorer.show();
    });
    explorer.panel.after(editor.element);
    editor.element.querySelector("h2")?.focus({ preventScroll: true });
    if (text) await editor.type(text);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target, ctrlKey, metaKey, altKey }) {
    const isTaken = target instanceof Element && target.closest("input, select, nav, dialog");
    if (isTaken || ctrlKey || metaKey || altKey || explorer.path.hidden) return;
    if (key === "ArrowLeft") explorer.go(explorer.line.index - 1);
    if (key === "ArrowRight") explorer.go(explorer.line.index + 1);
  }

  const heading = html("h1", { tabindex: -1 }, "Analysis");
  const otherRules = rulesButton(rules, (other) => changeRules(other, here().setup.position.text));
  const element = html(
    "div",
    { class: "page study analysis" },
    html("div", { class: "study-title" }, heading, otherRules),
    html("div", { class: "study-main" }, explorer.study.element, explorer.path, tools),
    explorer.panel,
  );
  const start = () => {
    document.addEventListener("keydown", onkeydown, { signal });
    heading.focus({ preventScroll: true });
    // A link with a faulty position opens in the editor, which says what is wrong with it.
    if (isRefused) edit(linked);
    else explorer.show();
  };
  return { title: "Analysis", element, start };
}
