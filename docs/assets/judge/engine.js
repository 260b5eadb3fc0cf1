// The page's end of the worker. `status.dataset.engine` is "loading", "ready" or "failed".

import { button, element, megabytes } from "../dom.js";

export class Engine {
  #status;
  #retry;
  #worker = null;
  #waiting = new Map();
  #calls = 0;

  /** Starts at once, and shows its progress in `status`. `retry` is what its "Try again" button does. */
  constructor(status, retry = () => this.restart()) {
    this.#status = status;
    this.#retry = retry;
    this.restart();
  }

  /** Calls a function of judge/site/live/, such as "judging.rule", with keyword arguments. */
  call(job, input = {}) {
    if (!this.#worker) this.restart();
    const id = ++this.#calls;
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Error("The engine is not running."));
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, job, input });
    });
  }

  /** The only way to stop Python in mid-job. Every call that is waiting is rejected. */
  restart() {
    this.#end("The engine was stopped.");
    const label = element("span", {}, "Loading the engine…");
    const bar = element("progress", { "aria-label": "Loading the engine" });
    this.#show("loading", label, bar);
    let worker;
    try {
      worker = this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch (error) {
      return this.#fail(error.message);
    }
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#fail(event.message ?? "Its script could not be fetched.");
    };
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.id) this.#settle(data);
      else if (data.ready) this.#show("ready");
      else if ("broken" in data) this.#fail(data.broken);
      else if (data.loaded < data.total) {
        Object.assign(bar, { max: data.total, value: data.loaded });
        label.textContent = `Loading the engine: ${megabytes(data.loaded)} of ${megabytes(data.total)}`;
      } else {
        bar.removeAttribute("value");
        label.textContent = "Starting the engine…";
      }
    };
  }

  #settle({ id, value, error }) {
    const { resolve, reject } = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) reject(new Error(error));
    else resolve(value);
  }

  #fail(cause) {
    this.#end("The engine is not running.");
    const said = element("span", { role: "alert" }, `The engine could not run. Check the connection. (${cause})`);
    this.#show("failed", said, button("button.button", "Try again", () => this.#retry()));
  }

  #end(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(new Error(reason));
    this.#waiting.clear();
  }

  #show(state, ...parts) {
    this.#status.classList.add("engine");
    this.#status.replaceChildren(...parts);
    this.#status.dataset.engine = state;
  }
}
