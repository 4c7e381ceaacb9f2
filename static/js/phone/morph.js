// Brings the page up to date without undoing what its owner is in the middle of.

const touched = new WeakSet();
document.addEventListener("input", ({ target }) => {
  // Redrawing any radio button of a group would move the choice back.
  const group = target.closest("form [role=radiogroup]")?.querySelectorAll("input") ?? [target];
  for (const field of group) touched.add(field);
});

export function touch(field) {
  touched.add(field);
}

export function morph(container, html) {
  if (container.content) {
    container.innerHTML = html; // a template is not on show
    return;
  }
  morphdom(container, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated(shown, next) {
      if (shown.tagName === "DETAILS") next.open = shown.open;
      if (shown.dataset?.copy && next.dataset.copy) return false;
      const inUse = touched.has(shown) || (shown === document.activeElement && shown.matches("input, select"));
      return !(inUse && shown.name === next.name);
    },
  });
  for (const slot of container.querySelectorAll("[data-copy]:empty")) {
    slot.append(document.getElementById(slot.dataset.copy).content.cloneNode(true));
  }
}
