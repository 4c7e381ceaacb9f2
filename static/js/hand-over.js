// Makes the link that carries a night to a server's table, or to a pocket. The night is after its #, and no token is.

import "./meant.js";
import { recall, remember } from "./storage.js";

const [field, link, copy, whole, warning] = ["address", "link", "copy", "whole", "plain-http"].map((id) => document.getElementById(id));
const { night, page, served } = field.dataset;
const copyLabel = copy.textContent;

// People leave out the scheme. A server on someone's own network has no HTTPS.
function typedAddress() {
  const typed = field.value.trim();
  const isLocal = /^(localhost|[\d.]+|[^/]+\.local|[^/]+:\d+)(\/|$)/i.test(typed);
  try {
    const url = new URL(typed.includes("://") ? typed : `${isLocal ? "http" : "https"}://${typed}`);
    return /^https?:$/.test(url.protocol) && !/\s/.test(typed) ? url : null;
  } catch {
    return null;
  }
}

// A server's page is at its root. A pocket's is in its folder, whichever of its pages was named.
function target(url) {
  const folder = url.pathname.replace(/\/([^/]*\.html)?$/, "");
  return `${url.origin}${page.startsWith("/") ? "" : `${folder}/`}${page}#${night}`;
}

function update() {
  const url = typedAddress();
  link.parentElement.hidden = !url;
  whole.hidden = true;
  copy.textContent = copyLabel; // what was copied is not this link
  if (warning) warning.hidden = url?.protocol !== "http:" || /^(localhost|127\.)/.test(url.hostname);
  if (url) link.href = whole.value = target(url);
}

field.value = recall("hand-over-to") || (served ? new URL(served, location.href).href : "");
field.addEventListener("input", () => {
  remember("hand-over-to", field.value);
  update();
});
copy.addEventListener("click", () => {
  whole.hidden = false;
  whole.select();
  if (document.execCommand("copy")) copy.textContent = copy.dataset.done;
});
update();
