// What this browser remembers. With storage switched off it lasts until the page is closed.

const fallback = new Map();

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`landlord.${name}`)) ?? fallback.get(name) ?? null;
  } catch {
    return fallback.get(name) ?? null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`landlord.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
}
