// The solver's worker: passes JSON text between the page and solver.service.Service.
import { fetchFiles, freezeHeap, resumePython } from "./python.js";
import { readSnapshot } from "./snapshot.js";

async function loadService() {
  const cache = self.name; // See `startSolver` in boot.js.
  const found = readSnapshot(cache).catch(() => {});
  const [files, snapshot] = await Promise.all([fetchFiles(), found]);
  const python = await resumePython(files, snapshot, cache);
  const service = python.pyimport("solver.service").Service();
  freezeHeap(python);
  return service;
}

function serve(service, early) {
  // Each step is a task of its own, so that messages are heard between steps. A timer would
  // do the same, but idle for 4 ms each time.
  const { port1, port2 } = new MessageChannel();
  let stepping = false;

  function stepSoon() {
    if (stepping || !service.busy) return;
    stepping = true;
    port2.postMessage(null);
  }

  port1.onmessage = () => {
    stepping = false;
    const reply = service.busy && service.step();
    if (reply) postMessage(reply);
    stepSoon();
  };
  onmessage = ({ data }) => {
    service.receive(data);
    stepSoon();
  };
  early.forEach(onmessage);
}

const early = [];
onmessage = (message) => early.push(message);
// An exception reaches the page as the Worker's error event; a rejected promise does not.
onunhandledrejection = (event) => {
  event.preventDefault();
  throw event.reason;
};
loadService().then((service) => serve(service, early));
