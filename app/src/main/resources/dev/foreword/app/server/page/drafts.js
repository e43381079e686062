// The drafts that the browser keeps, and which one a tab opens. A tab holds a lock on its draft.

import { draftStore, randomId, tabStore } from "./storage.js";

/**
 * @import { LearnRequest } from "./api.js"
 * @import { StoredProvenance } from "./provenance.js"
 */

/**
 * @typedef {object} StoredDraft
 * @property {string} text
 * @property {StoredProvenance} provenance
 * @property {number} caret
 * @property {number} scroll
 * @property {number} edited in milliseconds since 1970
 * @property {LearnRequest[]} queue
 *
 * @typedef {{ id: string, stored: StoredDraft | null, duplicate: boolean }} OpenedDraft
 */

/** After a reload, the earlier page's lock may take a moment to go. */
const RELEASE_MS = 1000;

/** The most recently edited comes first. */
export function allDrafts() {
  return draftStore
    .keys()
    .flatMap((id) => {
      const stored = readDraft(id);
      return stored ? [{ id, ...stored }] : [];
    })
    .sort((a, b) => b.edited - a.edited);
}

/** The ids of the drafts that tabs have open. */
export async function openDraftIds() {
  const locks = await navigator.locks?.query().catch(() => null);
  return new Set(locks?.held?.map(({ name }) => name));
}

/**
 * The tab's own draft. A new tab takes the latest one that no other tab has open.
 *
 * @returns {Promise<OpenedDraft>}
 */
export async function openDraft() {
  const own = tabStore.get("draft-id");
  if (own) {
    const duplicate = !(await lock(own, { signal: AbortSignal.timeout(RELEASE_MS) }));
    return { id: duplicate ? newDraftId() : own, stored: readDraft(own), duplicate };
  }
  const stored = sessionDraft();
  for (const { id } of stored ? [] : allDrafts()) {
    if (await lock(id, { ifAvailable: true })) {
      tabStore.set("draft-id", id);
      return { id, stored: readDraft(id), duplicate: false };
    }
  }
  return { id: newDraftId(), stored, duplicate: false };
}

/** Gives this tab a draft that no other has. */
export function newDraftId() {
  const id = randomId();
  lock(id, {});
  tabStore.set("draft-id", id);
  return id;
}

/**
 * Loads the page again with another draft, so that undo cannot mix the two.
 *
 * @param {string} id
 */
export function switchToDraft(id) {
  tabStore.set("draft-id", id);
  location.reload();
}

/**
 * @param {string} id
 * @returns {StoredDraft | null}
 */
function readDraft(id) {
  try {
    return JSON.parse(draftStore.get(id) ?? "null");
  } catch {
    return null;
  }
}

/**
 * The draft that an older page kept in the tab. It does not say under which profile it was
 * written, so it is never learned.
 *
 * @returns {StoredDraft | null}
 */
function sessionDraft() {
  /** @type {{ text: string, marks: string, caret: number, scroll: number } | null} */
  const old = JSON.parse(tabStore.get("draft") ?? "null");
  if (!old?.text) return null;
  /** @type {StoredProvenance["runs"]} */
  const runs = (old.marks.toLowerCase().match(/t+|s+|p+/g) ?? []).map((it) => [
    it.length,
    it[0],
    0,
  ]);
  const provenance = { entries: [{ profile: null, text: "" }], runs };
  return { ...old, provenance, edited: Date.now(), queue: [] };
}

/**
 * Takes a lock for the life of the page. Pages on plain HTTP from another machine have no locks,
 * and there every draft counts as free; see Draft.store.
 *
 * @param {string} id
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function lock(id, options) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    navigator.locks
      .request(id, options, (held) => {
        resolve(held !== null);
        return held && new Promise(() => {});
      })
      .catch((error) => resolve(error.name === "SecurityError"));
  });
}
