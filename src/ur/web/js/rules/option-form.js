// One control for each option of the rules.

/** @import { Catalogue, Options } from "../types.js" */
import { html } from "../dom.js";
import { field, toggle } from "../widgets.js";

/**
 * @param {Catalogue} catalogue
 * @param {Options} options the values, which the form changes in place
 * @param {() => unknown} onChange
 */
export function optionForm(catalogue, options, onChange) {
  const change = (/** @type {Options} */ changed) => {
    Object.assign(options, changed);
    onChange();
  };
  const menus = [];
  const switches = [];
  for (const [key, { title, values }] of Object.entries(catalogue.options)) {
    const current = options[key];
    if (typeof current === "boolean") {
      switches.push(toggle(title, current, (on) => change({ [key]: on })));
      continue;
    }
    /** @type {HTMLSelectElement} */
    const menu = html(
      "select",
      { onchange: () => change({ [key]: values[menu.selectedIndex][0] }) },
      values.map(([value, label]) =>
        html("option", { value: String(value), selected: value === current }, label),
      ),
    );
    menus.push(field(title, menu));
  }
  return [html("div", { class: "halves" }, menus), html("div", {}, switches)];
}
