// Has the snapshot made when there is time and room for it, and gives its room up to the saves.
import { dropSnapshot, hasSnapshot } from "./snapshot.js";

const SPARE_BYTES = 100_000_000; // Several times what the snapshot, the saves and an update need.

const { boot } = window.turnThree;
let maker;
let unwanted = false;

function giveUp() {
  unwanted = true;
  maker?.terminate();
  dropSnapshot(boot.cache);
}

async function hasRoom() {
  // Safari before 17 does not say. It allows a site 1 GB, and `giveUp` is there if the disk is full.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= SPARE_BYTES;
}

async function keepUp() {
  // By then the first load is over, and the solver has answered what the player is waiting for.
  await boot.once(({ offline, outlook }) => offline === "ready" && outlook !== "checking");
  if (!(await hasRoom())) return giveUp();
  if ((await hasSnapshot(boot.cache)) || unwanted) return;
  const script = new URL("snapshot-worker.js", import.meta.url);
  maker = new Worker(script, { type: "module", name: boot.cache });
  maker.onmessage = () => maker.terminate();
}

boot.diskFull.then(giveUp);
// The snapshot may be to blame, so the reload does without it.
boot.once(({ state }) => state === "failed").then(giveUp);
keepUp().catch(giveUp);
