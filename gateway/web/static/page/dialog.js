// One modal dialog at a time. The browser traps the focus in it, closes it on Escape, and gives the focus back.

import { icon } from "../art/icons.js";
import { button, form } from "./controls.js";
import { h, redraw } from "./dom.js";
import { dismissToast, toastView } from "./messages.js";

let current = null;
let opened = 0;

export function openDialog(title, view, { wide = false } = {}) {
  closeDialog();
  dismissToast();
  current = { title, view, wide, key: ++opened };
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
  current = null;
  redraw();
}

/** Asks before something that cannot be undone. */
export function confirmFirst(title, warning, act) {
  const go = async () => (await act()) && closeDialog();
  const buttons = () => h("div.buttons", h("button.danger", title), button("Cancel", closeDialog, { autofocus: true }));
  openDialog(title, () => form(go, h("p", warning), buttons()));
}

/** A modal dialog makes the rest of the page inert, so toasts show inside it. */
export function overlays() {
  if (!current) return toastView();
  const { title, view, wide, key } = current;
  return h(
    "dialog",
    {
      key,
      class: { wide },
      "aria-labelledby": "dialog-title",
      mounted: (dialog) => dialog.showModal(),
      onclose: () => current?.key === key && closeDialog(),
      onmousedown: (event) => event.target === event.currentTarget && closeDialog(),
    },
    h("header", h("h2", { id: "dialog-title" }, title), button(icon("close"), closeDialog, { "aria-label": "Close" })),
    h("div.body", { "data-keeps-focus": true, tabindex: -1 }, view()),
    toastView(),
  );
}
