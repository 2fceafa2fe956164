// Shows the list of photos, and the line at the bottom that says what to do next.

const facts = JSON.parse(byId("facts").textContent);
/** Each photo's row. @type {Map<Photo, HTMLLIElement>} */
const rows = new Map();

/** @param {string} id */
function byId(id) {
  return document.getElementById(id);
}

/** @param {string} id @param {Record<string, string | number>} [values] */
function say(id, values) {
  return facts.words[`page-${id}`].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** @param {Photo} photo @returns {HTMLLIElement} */
function addRow(photo) {
  const row = document.importNode(byId("photo").content.firstElementChild, true);
  const caption = row.querySelector("textarea");
  row.querySelector(".name").textContent = photo.name;
  row.querySelector("img").hidden = true;
  row.querySelector(".remove").setAttribute("aria-label", say("remove"));
  row.querySelector(".undo").textContent = say("undo");
  caption.placeholder = say("caption");
  caption.setAttribute("aria-label", say("caption"));
  caption.maxLength = facts.mostLetters;
  caption.value = photo.caption;
  rows.set(photo, row);
  byId("photos").appendChild(row);
  fitCaption(caption);
  return row;
}

/** Makes the box tall enough for all that is written in it. @param {HTMLTextAreaElement} caption */
function fitCaption(caption) {
  if (caption.scrollHeight > caption.clientHeight) caption.style.height = `${caption.scrollHeight + 4}px`;
}

/** @param {Photo} photo @param {ArrayBuffer} jpeg */
function showPreview(photo, jpeg) {
  if (!rows.has(photo)) return;
  const image = rows.get(photo).querySelector("img");
  image.src = URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" }));
  image.hidden = false;
}

/** @param {Photo} photo */
function isBeingWritten(photo) {
  return document.activeElement === rows.get(photo).querySelector("textarea");
}

/** @param {Photo} photo @param {boolean} isSending */
function showRow(photo, isSending) {
  const row = rows.get(photo);
  const part = (selector) => row.querySelector(selector);
  const messages = {
    picked: photo.sentCaption === null ? "" : say("caption-changed"),
    queued: say(isSending ? "sending" : isBeingWritten(photo) ? "writing" : "queued"),
    sent: photo.message,
    failed: photo.message,
    lost: say("lost"),
  };
  row.className = `card ${photo.isRemoved ? "removed" : photo.state === "lost" ? "failed" : photo.state}`;
  setText(part("p"), photo.isRemoved ? say("removed") : messages[photo.state]);
  part("progress").hidden = !isSending;
  part("textarea").disabled = photo.isRemoved;
  part("textarea").hidden = photo.state === "failed" && photo.caption === "";
  part(".remove").hidden = photo.isRemoved || isSending || photo.state === "sent";
  part(".undo").hidden = !photo.isRemoved;
}

/** A screen reader repeats a status whenever it is set, so it is set only if it has changed. */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Photo[]} photos
 * @param {Photo | null} sending The photo that is on its way.
 * @param {string} trouble What stops the sending, if anything does.
 */
function show(photos, sending, trouble) {
  photos.forEach((photo) => showRow(photo, photo === sending));
  const having = (...states) => photos.filter((it) => !it.isRemoved && states.includes(it.state));
  const [picked, queued, sent] = ["picked", "queued", "sent"].map((state) => having(state).length);
  const failed = having("failed", "lost");
  const isHeldUp = !sending && having("queued").some(isBeingWritten);
  let summary = "";
  if (trouble) summary = trouble;
  else if (isHeldUp) summary = say("finish-writing");
  else if (queued) summary = say("keep-open", { count: sent + 1, total: sent + queued });
  else if (picked) summary = say("next-send");
  else if (sent) summary = say(failed.length ? "some-sent" : "all-sent", { count: sent });

  const footer = document.querySelector("footer");
  footer.hidden = !summary && !failed.length;
  footer.className = trouble ? "trouble" : "";
  setText(byId("summary"), summary);
  byId("failures").hidden = !failed.length;
  setText(byId("failures"), say("not-sent", { count: failed.length }));
  byId("overall").hidden = !queued || Boolean(trouble);
  byId("overall").value = sent / (sent + queued || 1);
  byId("send").hidden = !picked && !isHeldUp;
  setText(byId("send"), say("send", { count: picked + (isHeldUp ? 1 : 0) }));
  byId("welcome").hidden = photos.length > 0;
  byId("clear").hidden = !sent || queued > 0;
  setText(byId("choose").firstElementChild, say(photos.length ? "choose-more" : "choose"));
}

/** Scrolls to the next photo that did not arrive, going round from the last to the first. */
function showNextFailure() {
  const failures = Array.from(document.querySelectorAll("li.failed"));
  const next = failures.find((row) => row.getBoundingClientRect().top > window.innerHeight / 2);
  (next || failures[0]).scrollIntoView();
}

function showPage() {
  document.title = document.querySelector("h1").textContent = facts.title;
  for (const element of document.querySelectorAll("[data-words]")) element.textContent = facts.words[element.dataset.words];
  byId("loading").hidden = true;
  byId("choose").hidden = false;
}
