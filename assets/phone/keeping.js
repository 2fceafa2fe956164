// Keeps the list of photos in the browser, so that it outlasts a reload, a locked phone and a new
// code. What is typed goes to localStorage, which is written at once. The photos go to IndexedDB.
//
// These four scripts are joined into the page. They use only ES2017, which Safari 11 has.

/**
 * @typedef {object} Photo
 * @property {string} id Sorts in the order in which the photos were picked.
 * @property {string} name
 * @property {number} size
 * @property {number} touched When it was last changed.
 * @property {string} caption
 * @property {string | null} sentCaption The caption that the screen has, if it has the photo.
 * @property {"picked" | "queued" | "sent" | "failed" | "lost"} state A lost photo must be picked again.
 * @property {boolean} isRemoved
 * @property {string} message What the screen said about it.
 * @property {string} screen The screen for which Send was tapped.
 */

const KEY_PREFIX = "photo-";
const DAY = 24 * 60 * 60 * 1000;
/** The bytes that could not be stored in IndexedDB, as in a private tab or on a full phone. @type {Map<string, ArrayBuffer>} */
const heldInMemory = new Map();
let hasUnsavedText = false;

/** @type {Promise<IDBDatabase | null>} */
const database = new Promise((resolve) => {
  const opening = indexedDB.open("parlour");
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytes");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => resolve(null);
  // Safari 14 sometimes never answers.
  setTimeout(() => resolve(null), 5000);
}).catch(() => null);

/**
 * Runs one request on the store of bytes. The result is undefined if that fails.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
function inDatabase(mode, ask) {
  const run = (open) => new Promise((resolve) => {
    const transaction = open.transaction("bytes", mode);
    const asked = ask(transaction.objectStore("bytes"));
    transaction.oncomplete = () => resolve(asked.result);
    transaction.onabort = () => resolve(undefined);
  });
  return database.then(run).catch(() => undefined);
}

/** @param {string} key @param {ArrayBuffer} bytes */
async function keepBytes(key, bytes) {
  heldInMemory.set(key, bytes);
  if (await inDatabase("readwrite", (store) => store.put(bytes, key))) heldInMemory.delete(key);
}

/** @param {string} key @returns {Promise<ArrayBuffer | undefined>} */
async function keptBytes(key) {
  return heldInMemory.get(key) || inDatabase("readonly", (store) => store.get(key));
}

/** @param {Photo} photo */
function previewKey(photo) {
  return `${photo.id} preview`;
}

/** @param {Photo} photo */
function keep(photo) {
  photo.touched = Date.now();
  try {
    localStorage.setItem(KEY_PREFIX + photo.id, JSON.stringify(photo));
  } catch (error) {
    hasUnsavedText = true;
  }
}

/** @param {Photo} photo */
function discard(photo) {
  for (const key of [photo.id, previewKey(photo)]) {
    heldInMemory.delete(key);
    inDatabase("readwrite", (store) => store.delete(key));
  }
  try {
    localStorage.removeItem(KEY_PREFIX + photo.id);
  } catch (error) {
    // Nothing was stored.
  }
}

/** Returns the list. Photos that were dealt with over a day ago are discarded. @returns {Photo[]} */
function keptPhotos() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX)).sort();
    const all = keys.map((key) => JSON.parse(localStorage.getItem(key)));
    const isDone = (photo) => photo.isRemoved || photo.state === "sent" || photo.state === "failed";
    const isStale = (photo) => Date.now() - photo.touched > (isDone(photo) ? DAY : 30 * DAY);
    all.filter(isStale).forEach(discard);
    return all.filter((photo) => !isStale(photo));
  } catch (error) {
    return [];
  }
}

/**
 * A picked file is read at once, because Android can change or withdraw one from Google Drive later.
 * @param {Blob} file
 * @returns {Promise<ArrayBuffer | null>}
 */
function readBytes(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? null : reader.result);
    reader.readAsArrayBuffer(file);
  });
}
