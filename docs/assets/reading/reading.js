// Reading aids, on every page. They only add to pages that read well without them.

import { offerCopying } from "./copying.js";
import { offerPreviews } from "./previews.js";

/** A link to a long chapter's first page may name a rule that stands on a later one. */
function followOnward() {
  const onward = document.getElementById(location.hash.slice(1))?.closest(".onward li")?.querySelector("a");
  if (onward) location.replace(onward.href + location.search + location.hash);
  return Boolean(onward);
}

addEventListener("hashchange", followOnward);
if (!followOnward()) {
  offerCopying();
  offerPreviews();
  document.documentElement.dataset.reading = "ready";
}
