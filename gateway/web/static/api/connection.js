// Whether anything is waiting for the server to come back.

import { redraw } from "../page/dom.js";

const troubled = new Set();

export const connection = {
  get isLost() {
    return troubled.size > 0;
  },
  lose(what) {
    troubled.add(what);
    redraw();
  },
  regain(what) {
    if (troubled.delete(what)) redraw();
  },
};
