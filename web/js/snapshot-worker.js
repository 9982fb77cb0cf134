// Makes the snapshot, in a Python of its own that has never seen the page or the player's saves.
// The worker's name is that of the cache to keep it in.
import { fetchFiles, freezeHeap, startPython } from "./python.js";
import { storeSnapshot } from "./snapshot.js";

async function make() {
  const python = await startPython(...(await fetchFiles()), { _makeSnapshot: true });
  python.pyimport("ui.app.preload").preload();
  freezeHeap(python);
  await storeSnapshot(self.name, python.makeMemorySnapshot());
}

make()
  .catch((error) => console.info(`Turn Three has no snapshot to start from: ${error.message}`))
  .finally(() => postMessage("done"));
