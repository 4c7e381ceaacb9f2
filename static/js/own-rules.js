// The named sets of rules that this browser has hosted, each kept as { name, header, link }.

import { forget, recallAll, remember } from "./storage.js";
import { addressOf } from "./tables.js";

export const keepRules = (rules) => remember(`rules:${rules.name}`, rules);

// Draws a row for each from the list's template. `start` is given the header of the one that is tapped.
export function offerKeptRules(list, start) {
  for (const { name, header, link } of recallAll("rules:").sort((a, b) => a.name.localeCompare(b.name))) {
    const row = list.querySelector("template").content.firstElementChild.cloneNode(true);
    const [begin, drop] = row.querySelectorAll("button");
    begin.querySelector("b").textContent = name;
    begin.addEventListener("click", () => start(header));
    row.querySelector("a").href = addressOf(link);
    drop.setAttribute("aria-label", `Forget ${name}`);
    drop.addEventListener("click", () => {
      if (!confirm(`Forget “${name}” on this phone?`)) return;
      forget(`rules:${name}`);
      row.remove();
    });
    list.append(row);
  }
}
