// Keeping, listing and sharing house rules.

/** @import { RulesChoice, RulesSummary } from "../types.js" */
import * as api from "../api.js";
import { confirm, guarded, openDialog } from "../dialogs.js";
import { html, setChildren } from "../dom.js";
import { button, field, iconButton } from "../widgets.js";
import { rulesLink } from "./links.js";

export class KeptRules {
  element = html("section", { class: "game-list", tabindex: -1 });

  async refresh() {
    const cards = (await api.houseRules()).map((rules) => this.#card(rules));
    setChildren(
      this.element,
      cards.length > 0 && [
        html("h2", {}, "Your house rules"),
        html("ul", { class: "cards" }, cards),
      ],
    );
  }

  /**
   * @param {RulesChoice} choice
   * @returns {Promise<boolean>} false if the player would rather keep the old rules of that name
   */
  async keep(choice) {
    try {
      await api.keepHouseRules(choice, false);
    } catch (error) {
      if (!(error instanceof api.ApiError) || error.status !== api.CONFLICT) throw error;
      if (!(await confirm("Replace them?", error.message, "Replace"))) return false;
      await api.keepHouseRules(choice, true);
    }
    await this.refresh();
    return true;
  }

  /** @param {RulesSummary} rules */
  #card(rules) {
    const forget = guarded("The rules could not be deleted", async () => {
      if (
        !(await confirm(
          `Delete ${rules.name}?`,
          "Games played under these rules keep them.",
          "Delete",
        ))
      )
        return;
      await api.forgetHouseRules(rules.name);
      await this.refresh();
      this.element.focus();
    });
    const about = html("span", {}, html("strong", {}, rules.name), html("small", {}, rules.source));
    return html(
      "li",
      { class: "card" },
      html("a", { href: rulesLink("rules", rules) }, about),
      iconButton("bin", `Delete ${rules.name}`, forget),
    );
  }
}

/** @param {RulesSummary} rules */
export function share(rules) {
  const link = html("input", {
    type: "text",
    readonly: true,
    value: new URL(rulesLink("rules", rules), location.href).href,
  });
  const status = html("p", { role: "status" });
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "The link is selected: copy it with your keyboard or menu.";
    }
  };
  const explanation =
    "The link holds the whole rule set. It opens for anyone who can reach this server, or who " +
    "runs ur at the same address. For everyone else, export the rules as a file.";
  openDialog(
    "Share these rules",
    [html("p", {}, explanation), field("Link", link), status],
    [button("Copy the link", copy, "button primary")],
  );
}
