// The card picker types a play for you, in the record's notation: "9 4 = 9".

function retype(control, change) {
  const field = control.closest("[data-picker]").querySelector("input");
  const [laid, rank = ""] = field.value.split("=");
  const play = change({ cards: laid.split(/\s+/).filter(Boolean), rank: rank.trim() });
  field.value = play.cards.join(" ") + (play.rank ? ` = ${play.rank}` : "");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const pick = target.closest("[data-pick]");
  if (pick) retype(pick, ({ cards, rank }) => ({ cards: [...cards, pick.dataset.pick], rank }));
  if (target.closest("[data-unpick]")) {
    retype(target, ({ cards, rank }) => ({ cards: cards.slice(0, -1), rank: cards.length > 1 ? rank : "" }));
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-counts-as]")) retype(target, ({ cards }) => ({ cards, rank: target.value }));
});
