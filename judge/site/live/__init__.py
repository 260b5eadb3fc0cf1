"""The part of the site that also runs in the browser's worker: it needs only the engine and `markup`."""
