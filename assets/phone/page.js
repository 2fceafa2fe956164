// Lets photos be picked and captioned, and sends them one at a time.

/** How often the page tells the screen that it still has photos, and how soon it tries again. */
const PAUSE = 3000;
/** The screen is told this often that somebody is writing, so that it does not time out. */
const WRITING_PAUSE = 20000;
/** The statuses of an upload that is worth trying again: no answer, a broken upload, a busy screen. */
const RETRYABLE = [0, 408, 503];
const OLD_CODE = 404;
/** The statuses that would stop every photo: too many for one code, and a full disk. */
const BLOCKING = [429, 507];
const VIDEO = /\.(mp4|mov|m4v|avi|mkv|webm|3gp|mts)$/i;

/** @type {Photo[]} */
let photos = keptPhotos();
/** The photo that is on its way. @type {Photo | null} */
let sending = null;
/** Why the screen cannot be reached, and why it takes no more photos. Each is empty if all is well. */
let outage = "";
let refusal = "";
/** Picked files are read one after another, so that only one is in memory. */
let reading = Promise.resolve();
/** The photos whose bytes are still being read. @type {Set<Photo>} */
const unread = new Set();
/** The photos, such as HEIC in Chrome, of which the screen must make the preview. @type {Photo[]} */
const withoutPreview = [];
let isWorking = false;
let lastReport = { time: 0, left: 0 };

function refresh() {
  show(photos, sending, outage || refusal);
}

/** @param {Photo} photo @param {Partial<Photo>} changes */
function change(photo, changes) {
  keep(Object.assign(photo, changes));
  refresh();
}

function unsent() {
  return photos.filter((it) => !it.isRemoved && (it.state === "picked" || it.state === "queued"));
}

/** Tells the screen how many photos are left, so that it goes on listening until they have come. */
async function report() {
  const left = unsent().length;
  lastReport = { time: Date.now(), left };
  const { status } = await request("status", { left });
  if (status === 200 || (status === 0 && isUploadMoving())) {
    outage = "";
  } else if (unsent().length > 0 || photos.length === 0) {
    outage = say(status === OLD_CODE ? "old-link" : "gone");
    stopUploads();
  }
  refresh();
}

/** @param {Photo} photo */
function addToList(photo) {
  const row = addRow(photo);
  const caption = row.querySelector("textarea");
  caption.oninput = () => {
    fitCaption(caption);
    const hasArrived = photo.sentCaption !== null && photo.state !== "queued";
    const state = !hasArrived ? photo.state : caption.value === photo.sentCaption ? "sent" : "picked";
    change(photo, { caption: caption.value, state });
  };
  // The blur may be for a tap on Send, which must not move before the tap has ended.
  caption.onfocus = caption.onblur = () => setTimeout(work, 300);
  row.querySelector(".remove").onclick = () => change(photo, { isRemoved: true });
  row.querySelector(".undo").onclick = () => change(photo, { isRemoved: false });
}

/** @param {File} file */
function pick(file, index) {
  const isSame = (it) => ["lost", "failed"].includes(it.state) && it.name === file.name && it.size === file.size;
  let photo = photos.find(isSame);
  if (!photo) {
    const id = `${Date.now()}-${String(index).padStart(5, "0")}`;
    photo = { id, name: file.name, size: file.size, caption: "", sentCaption: null, message: "", screen: "" };
    photos.push(photo);
    addToList(photo);
  }
  const isVideo = file.type.startsWith("video/") || VIDEO.test(file.name);
  const fault = isVideo ? "video" : file.size > facts.mostBytes ? "too-large" : "";
  keep(Object.assign(photo, { state: fault ? "failed" : "picked", isRemoved: false, message: fault && say(fault, file) }));
  if (fault) return;
  unread.add(photo);
  reading = reading.then(async () => {
    const bytes = await readBytes(file);
    if (bytes) await keepBytes(photo.id, bytes);
    else change(photo, { state: "lost" });
    unread.delete(photo);
    if (bytes) await findPreview(photo);
    work();
  });
}

/** @param {Photo} photo */
async function findPreview(photo) {
  const kept = await keptBytes(previewKey(photo));
  if (kept) return showPreview(photo, kept);
  const bytes = await keptBytes(photo.id);
  if (!bytes) return unsent().includes(photo) && change(photo, { state: "lost" });
  const drawn = await drawPreview(bytes);
  if (drawn) setPreview(photo, drawn);
  else withoutPreview.push(photo);
}

/** @param {Photo} photo @param {ArrayBuffer} jpeg */
function setPreview(photo, jpeg) {
  showPreview(photo, jpeg);
  keepBytes(previewKey(photo), jpeg);
}

/** Returns false if it is worth trying again after a pause. @param {Photo} photo */
async function askForPreview(photo) {
  const bytes = photo.isRemoved || photo.state === "failed" ? null : await keptBytes(photo.id);
  const answer = bytes && (await request("preview", {}, { bytes, type: "arraybuffer" }));
  if (answer && answer.status === 200) setPreview(photo, answer.body);
  if (answer && RETRYABLE.includes(answer.status)) return false;
  withoutPreview.shift();
  return true;
}

/** Returns false if it is worth trying again after a pause. @param {Photo} photo */
async function send(photo) {
  const bar = rows.get(photo).querySelector("progress");
  bar.value = 0;
  sending = photo;
  refresh();
  const bytes = await keptBytes(photo.id);
  const { name, caption } = photo;
  let answer = bytes && (await request("room", { name, length: bytes.byteLength }));
  if (answer && answer.status === 200) {
    // If `caption` is left out, the screen keeps any that the photo has. An empty one erases that.
    const query = Object.assign({ name, left: unsent().length }, caption || photo.sentCaption ? { caption } : {});
    answer = await request("photos", query, { bytes, onProgress: (share) => (bar.value = share) });
  }
  sending = null;
  if (!answer) {
    change(photo, { state: "lost" });
  } else if (RETRYABLE.includes(answer.status) || answer.status === OLD_CODE) {
    return false;
  } else if (BLOCKING.includes(answer.status)) {
    refusal = answer.body;
    unsent().forEach((it) => change(it, { state: "picked" }));
  } else if (answer.status >= 300) {
    change(photo, { state: "failed", message: answer.body });
  } else {
    // If more of the caption was typed meanwhile, the photo stays in the queue and goes again.
    change(photo, { state: photo.caption === caption ? "sent" : "queued", sentCaption: caption, message: answer.body });
  }
  return true;
}

/** Sends whatever can be sent now. It is called after every event, and returns at once if it is already running. */
async function work() {
  refresh();
  if (isWorking) return;
  isWorking = true;
  try {
    while (!outage) {
      const next = unsent().find((it) => it.state === "queued" && !isBeingWritten(it));
      if (next ? unread.has(next) : !withoutPreview.length) break;
      if (!(await (next ? send(next) : askForPreview(withoutPreview[0])))) break;
    }
  } finally {
    isWorking = false;
    refresh();
  }
  if (lastReport.left > 0 && unsent().length === 0) report();
}

async function keepInTouch() {
  if (outage || unsent().length > 0 || lastReport.left > 0) await report();
  work();
  setTimeout(keepInTouch, PAUSE);
}

byId("files").onchange = () => {
  Array.from(byId("files").files).forEach(pick);
  // Emptying the input lets the same file be picked again, but Safari then cannot read the files.
  reading = reading.then(() => unread.size === 0 && (byId("files").value = ""));
  refresh();
  report();
};
byId("send").onclick = () => {
  document.activeElement.blur();
  refusal = "";
  unsent().forEach((photo) => keep(Object.assign(photo, { state: "queued", screen: facts.screen })));
  report().then(work);
  refresh();
};
byId("failures").onclick = showNextFailure;
byId("clear").onclick = () => {
  for (const photo of photos.filter((it) => it.state === "sent")) {
    discard(photo);
    rows.get(photo).remove();
    rows.delete(photo);
  }
  photos = photos.filter((photo) => rows.has(photo));
  refresh();
};
document.oninput = document.onclick = () => {
  if (Date.now() > lastReport.time + WRITING_PAUSE) report();
};
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) report().then(work);
});
// The page may be open in two tabs, one for each code. Each follows the other's changes to the list.
window.onstorage = (event) => {
  const photo = photos.find((it) => KEY_PREFIX + it.id === event.key);
  if (!photo || !event.newValue) return;
  Object.assign(photo, JSON.parse(event.newValue));
  rows.get(photo).querySelector("textarea").value = photo.caption;
  refresh();
};
window.onbeforeunload = (event) => {
  const isAtRisk = hasUnsavedText || unread.size > 0 || heldInMemory.size > 0;
  if (isAtRisk && unsent().length > 0) event.returnValue = say("next-send");
};

showPage();
for (const photo of photos) {
  if (photo.state === "queued" && photo.screen !== facts.screen) photo.state = "picked";
  addToList(photo);
  reading = reading.then(() => findPreview(photo));
}
refresh();
report().then(keepInTouch);
