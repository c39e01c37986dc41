// What a server can play. It does not change while the page is open.

import { path, request } from "./http.js";

const fetched = new Map();

async function kept(address) {
  if (!fetched.has(address)) fetched.set(address, await request("GET", address));
  return fetched.get(address);
}

export const getBoard = (id) => kept(path`v1/boards/${id}`);
export const getCatalogue = () => kept("v1/options");
export const getPresets = async () => (await kept("v1/presets")).presets;
