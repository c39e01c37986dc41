// When the control that has the focus goes away, the keyboard carries on from the nearest `data-keeps-focus` region.

export function keepingFocus(change) {
  const focused = document.activeElement;
  const region = focused?.closest("[data-keeps-focus]");
  change();
  if (!region?.isConnected) return;
  const lost = document.activeElement === document.body;
  if (lost || document.activeElement === region) {
    (region.querySelector("[data-next]") ?? region).focus({ preventScroll: true });
  }
}

/** For a group that is one stop for Tab: the arrows, Home and End move within it. */
export function arrowKeys(selector, { click = false } = {}) {
  return (event) => {
    const items = [...event.currentTarget.querySelectorAll(selector)];
    const at = items.indexOf(document.activeElement);
    const to = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (at < 0 || to === undefined) return;
    event.preventDefault();
    const next = items.at(to % items.length);
    next.focus();
    if (click) next.click();
  };
}
