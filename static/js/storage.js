// What a browser remembers. Where storage is blocked, it lasts as long as the page.

const fallback = new Map();

export function recall(name, otherwise = null, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`referee:${name}`)) ?? fallback.get(name) ?? otherwise;
  } catch {
    return fallback.get(name) ?? otherwise;
  }
}

export function remember(name, value, area = "localStorage") {
  try {
    window[area].setItem(`referee:${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}

// Not crypto.randomUUID: a laptop's address on home Wi-Fi is not a secure context.
export function randomText(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
