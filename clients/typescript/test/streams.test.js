import assert from "node:assert/strict";
import { test } from "node:test";
import { all, client, eventually, guest, newGame, ROLL } from "./support.js";

const status = (store) => store.getSnapshot().status;
const twin = (t, landlord) => client(t, { token: landlord.session.getSnapshot().token });

async function listening(...stores) {
  for (const store of stores) store.subscribe(() => {});
  await Promise.all(stores.map((store) => store.until()));
  return stores;
}

test("a store is what useSyncExternalStore needs, and lets go of the socket with its last listener", async (t) => {
  const ada = await guest(t);
  const id = await newGame(ada);
  const { subscribe, getSnapshot } = ada.game(id);
  assert.equal(ada.game(id).subscribe, subscribe);
  assert.deepEqual([getSnapshot(), ada.network.sockets], [{ data: undefined, status: "connecting" }, []]);

  subscribe(() => {})();
  const stop = subscribe(() => {});
  const before = await ada.game(id).until();
  assert.equal(getSnapshot(), getSnapshot());
  const copy = structuredClone(before);
  await ada.game(id).send(before.legal[0]);
  assert.deepEqual(getSnapshot().data, await ada.getGame({ game_id: id }));
  assert.deepEqual(before, copy);
  assert.equal(getSnapshot().data.seats[1], before.seats[1]);

  stop();
  await eventually(() => ada.network.openSockets.length === 0);
  assert.equal(ada.network.sockets.length, 1);
});

test("a second click on a legal command is stale, and a quote changes nothing", async (t) => {
  const ada = await guest(t);
  const [live] = await listening(ada.game(await newGame(ada)));
  const roll = live.getSnapshot().data.legal[0];
  const outcomes = await Promise.allSettled([live.send(roll), live.send(roll)]);
  assert.deepEqual(outcomes.map(({ reason }) => reason?.code).sort(), ["stale", undefined]);
  const { seq } = live.getSnapshot().data;
  assert.equal((await live.quote({ seat: 0, action: { type: "buy" } })).cost, 60);
  assert.equal((await ada.getGame({ game_id: live.id })).seq, seq);
});

test("one socket carries a game, a room and notices, and resumes each with no gap", async (t) => {
  const [ada, bob] = [await guest(t), await guest(t, "Bob")];
  const [game_id, room, bobs] = [await newGame(ada), await ada.createRoom(), await bob.createRoom()];
  const [game, lobby, notices] = await listening(ada.game(game_id), ada.room(room.code), ada.notices());
  assert.equal(ada.network.sockets.length, 1);
  const heard = [];
  for (const store of [game, lobby]) store.onUpdate((update) => heard.push(update.event?.line?.text ?? update.type));

  ada.network.cut();
  await eventually(() => status(game) === "reconnecting" && ada.reconnecting.getSnapshot());
  const { seq } = await twin(t, ada).sendCommand({ game_id, ...ROLL });
  await ada.sendRoomChat({ room_id: room.id, text: "Hello" });
  await bob.inviteToRoom({ room_id: bobs.id, player: ada.session.getSnapshot().id });
  ada.network.isDown = false;

  assert.deepEqual(await game.until((each) => each.seq === seq), await ada.getGame({ game_id }));
  await lobby.until(() => heard.includes("Hello"));
  await notices.until((records) => records.some(({ notice }) => notice.type === "invited"));
  assert.deepEqual([heard.includes("frame"), heard.filter((type) => type.endsWith("snapshot"))], [true, []]);
  assert.deepEqual([ada.network.openSockets.length, ada.reconnecting.getSnapshot()], [1, false]);
});

test("a tournament's store keeps the pages that later frames leave out", async (t) => {
  const ada = await guest(t);
  const tournament_id = (await ada.createTournament({ name: "Open" })).id;
  const [live] = await listening(ada.tournament(tournament_id, { with_pages: true }));
  await ada.updateTournament({ tournament_id, name: "Winter Open" });
  assert.deepEqual(await live.until(({ name }) => name === "Winter Open"), await ada.getTournament({ tournament_id }));
  assert.deepEqual(live.getSnapshot().standings.standings, []);
});

test("a socket that has died in silence is found out by a ping, and a live one is kept", async (t) => {
  const [ada, bob] = [await guest(t), await guest(t, "Bob")];
  const game_id = await newGame(ada);
  const [live] = await listening(ada.game(game_id), bob.game(game_id));
  ada.network.sockets[0].isStalled = true;
  bob.wake();
  const { seq } = await live.send(ROLL);
  await live.until((game) => game.seq === seq);
  assert.deepEqual([ada.network.sockets.length, bob.network.sockets.length], [2, 1]);
});

test("in a long outage requests stand in for sockets, which Firefox would hold back for up to a minute", async (t) => {
  const ada = await guest(t);
  const [live] = await listening(ada.game(await newGame(ada)));
  const { network } = ada;
  const probes = () => network.requests.filter(({ path }) => path === "/v1/site").length;
  network.onRequest = (_, send) => (network.isDown ? Promise.reject(new TypeError("Failed to fetch")) : send());
  network.cut();
  await eventually(() => probes() === 2);
  assert.equal(network.sockets.length, 4);

  // A request that is never answered does not keep the socket waiting.
  network.onRequest = () => new Promise(() => {});
  network.isDown = false;
  await eventually(() => status(live) === "live");
  assert.deepEqual([probes(), network.sockets.length], [3, 5]);
});

test("a newer server's frames, events and fields are carried or passed over", async (t) => {
  const ada = await guest(t);
  const id = await newGame(ada);
  const meteor = { event: { type: "meteor_struck", square: 39 }, text: "A meteor strikes." };
  ada.network.onFrame = (frame) => [
    { type: "weather", game_id: id, seq: 9999 },
    { type: "problem", request_id: null, problem: { code: "from_the_future", status: 409, detail: "?" } },
    "not JSON",
    "null",
    frame.type === "frame"
      ? { ...frame, mood: 1, events: [...frame.events, meteor], changes: { ...frame.changes, craters: [39] } }
      : frame,
  ];
  const live = ada.game(id);
  const events = [];
  live.onUpdate((update) => events.push(...(update.events ?? [])));
  await live.until();
  await live.send(ROLL);
  assert.deepEqual([events.at(-1), live.getSnapshot().data.craters], [meteor, [39]]);

  ada.network.cut();
  ada.network.isDown = false;
  const { seq } = await live.send({ seat: 0, action: { type: "buy" } });
  const { craters, ...known } = await live.until((game) => game.seq === seq);
  assert.deepEqual(known, await ada.getGame({ game_id: id }));
});

test("a stream can be followed twice, and more streams than one socket may have", async (t) => {
  const ada = await guest(t);
  const ids = [];
  for (let count = 0; count < Number(process.env.LANDLORD_MAX_STREAMS_PER_SOCKET) + 1; count++) {
    ids.push(await newGame(ada));
  }
  const games = await listening(...ids.map((id) => ada.game(id)));
  assert.equal(ada.network.openSockets.length, 2);
  const fromTheStart = all(ada.watchGame({ game_id: ids[0], after: 0 }));
  for (const live of games) await live.send(ROLL);
  assert(games.every((live) => live.getSnapshot().data.seats[0].position === 3));
  await games[0].send({ seat: 0, action: { type: "leave" } });
  const events = (await fromTheStart).flatMap((frame) => frame.events);
  assert.deepEqual(events, await all(ada.iterEvents({ game_id: ids[0] })));
  await eventually(() => status(games[0]) === "ended");
});

test("a room that is followed by its id and by its code reaches both", async (t) => {
  const ada = await guest(t);
  const { id, code } = await ada.createRoom();
  const stores = await listening(ada.room(id), ada.room(code));
  await ada.updateRoom({ room_id: id, title: "Friday" });
  await Promise.all(stores.map((store) => store.until((room) => room.title === "Friday")));
});

test("a stream that is left before it has opened does not take the next with it", async (t) => {
  const ada = await guest(t);
  const { id } = await ada.createRoom();
  await listening(ada.game(await newGame(ada)));
  const room = ada.room(id);
  room.subscribe(() => {});
  await new Promise(setImmediate);
  room.restart();
  await room.until();
  await ada.updateRoom({ room_id: id, title: "Friday" });
  await room.until(({ title }) => title === "Friday");
  assert.equal(ada.network.sockets.length, 1);
});

test("stores follow whoever is signed in", async (t) => {
  const ada = await guest(t);
  const page = client(t);
  const [game] = await listening(page.game(await newGame(ada)));
  const notices = page.notices();
  notices.subscribe(() => {});
  await assert.rejects(notices.until(), { code: "missing_token" });
  await assert.rejects(
    game.play(() => ROLL),
    { code: "not_your_seat" },
  );

  await page.signInWithToken(ada.session.getSnapshot().token);
  assert.deepEqual([(await game.until()).yours, await notices.until()], [[0, 1], []]);
  await page.signOut();
  assert.deepEqual(game.getSnapshot().data?.yours ?? [], []);
  assert.deepEqual((await game.until()).legal, []);
});

test("a stream that is refused fails alone, and an abort or a close ends one", async (t) => {
  const ada = await guest(t);
  const [live] = await listening(ada.game(await newGame(ada)));
  await assert.rejects(ada.game("nothing").until(), { code: "no_such_game" });
  assert.deepEqual([status(ada.game("nothing")), status(live)], ["failed", "live"]);
  await assert.rejects(all(ada.watchGame({ game_id: live.id, after: 9999 })), { code: "no_such_event" });
  await assert.rejects(all(ada.watchNotices({}, { signal: AbortSignal.timeout(50) })), { name: "TimeoutError" });
  const [states, playing] = [all(live), live.play(() => undefined)];
  ada.close();
  await assert.rejects(playing, { code: "closed" });
  assert.deepEqual(await states, [live.getSnapshot().data]);
});

test("play returns the last state when the last frames come all at once", async (t) => {
  const ada = await guest(t);
  const live = ada.game(await newGame(ada));
  const held = [];
  ada.network.onFrame = (frame) => {
    held.push(frame);
    return frame.type === "frame" || (frame.type !== "unsubscribed" && held.length > 1) ? [] : held.splice(0);
  };
  const playing = live.play(() => undefined);
  await live.until();
  await ada.sendCommand({ game_id: live.id, ...ROLL });
  await ada.sendCommand({ game_id: live.id, seat: 0, action: { type: "leave" } });
  assert.deepEqual(await playing, await ada.getGame({ game_id: live.id }));
});

test("play throws a move that is refused", async (t) => {
  const ada = await guest(t);
  const playing = ada.game(await newGame(ada)).play(() => ({ ...ROLL, seat: 1 }));
  await assert.rejects(playing, { status: 409 });
});
