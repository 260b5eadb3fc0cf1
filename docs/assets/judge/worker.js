// Runs Judgecall's Python in Pyodide. It takes {id, job, input}, and answers {id, value} or {id, error}.
// It also reports on itself: {loaded, total} while it loads, then {ready} or {broken}.

const here = (name) => new URL(name, import.meta.url).href;
const plainFetch = self.fetch.bind(self);
const breakDown = (error) => postMessage({ broken: error?.message ?? String(error) });

async function fetched(address, options) {
  const response = await plainFetch(address, options).catch(() => null);
  if (response?.ok) return response;
  throw new Error(`${new URL(address).pathname.split("/").pop()} could not be fetched.`);
}

/** Pyodide reports no progress, and waits for ever if its WebAssembly fails. So watch what it fetches. */
function watchLoading(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const advance = (bytes) => postMessage({ loaded: (loaded += bytes), total });
  const count = async (reader) => {
    for (let part; !(part = await reader.read()).done; ) advance(part.value.length);
  };
  const orBreakDown = (promise) => (promise.catch(breakDown), promise);
  const counted = (response) => (count(response.clone().body.getReader()).catch(breakDown), response);
  // Pyodide awaits a fetch long after starting it, so the very promise that it holds needs our handler.
  self.fetch = (address, options) => orBreakDown(fetched(address, options).then(counted));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const [response, type] = [await source, "application/wasm"];
    const isTyped = response.headers.get("Content-Type") === type; // Some hosts give it another type.
    const typed = isTyped ? response : new Response(response.body, { headers: { "Content-Type": type } });
    return orBreakDown(instantiate(typed, imports));
  };
  return advance;
}

async function start() {
  const { pyodide: home, sizes } = await (await fetched(here("runtime.json"))).json();
  const advance = watchLoading(sizes);
  const script = async (name) => {
    const module = await import(here(home + name));
    advance(sizes[home + name]);
    return module;
  };
  const [pyodide, sources] = await Promise.all([
    script("pyodide.mjs").then(({ loadPyodide }) => loadPyodide({ indexURL: here(home) })),
    fetch(here("engine.zip")).then((response) => response.arrayBuffer()),
    script("pyodide.asm.mjs"),
  ]);
  pyodide.unpackArchive(sources, "zip");
  const [jobs, data] = ["jobs", "data"].map((name) => pyodide.pyimport(`judge.site.live.${name}`));
  postMessage({ ready: true });
  return { jobs, data };
}

async function perform(job, input) {
  const { jobs, data } = await started;
  for (;;) {
    const { value, needs } = JSON.parse(jobs.perform(job, JSON.stringify(input)));
    if (!needs) return value;
    data.receive(needs, await (await fetched(here(`data/${needs}`))).text());
  }
}

async function answer({ id, job, input }) {
  try {
    postMessage({ id, value: await perform(job, input) });
  } catch (error) {
    if (error.pyodide_fatal_error) return breakDown(error);
    const isOurs = error.name === "PythonError";
    const advice = isOurs ? "This is a fault in Judgecall." : "Check the connection, or reload the page.";
    postMessage({ id, error: `${error.message.trim().split("\n").pop()} ${advice}` });
  }
}

const started = start();
let queue = started.catch(breakDown);
onmessage = ({ data }) => (queue = queue.then(() => answer(data)));
