// Lets the photos be chosen and captioned, and sends them one at a time.

const BUSY = 503;
const BUSY_PAUSE = 2000;
const WRITING_PAUSE = 20000;

/** @typedef {{file: File, row: HTMLLIElement}} Photo */
/** @typedef {{status: number, text: string}} Answer */

/** @type {Record<string, string>} */
const words = await (await fetch("words")).json();
const [list, files, sendButton] = ["photos", "files", "send"].map((id) => document.getElementById(id));
/** Those that Send would send. @type {Set<Photo>} */
const unsent = new Set();
let isSending = false;
let nextWriting = 0;

function showSendButton() {
  sendButton.hidden = isSending || unsent.size === 0;
}

/** @param {File} file */
function add(file) {
  const row = document.getElementById("photo").content.firstElementChild.cloneNode(true);
  const [preview, caption, remove] = ["img", "input", "button"].map((tag) => row.querySelector(tag));
  const photo = { file, row };
  // Few browsers can show HEIC, which the game can.
  preview.onerror = () => (preview.hidden = true);
  preview.src = URL.createObjectURL(file);
  row.querySelector(".name").textContent = file.name;
  caption.placeholder = caption.ariaLabel = words["page-caption"];
  caption.maxLength = Number(words["most-letters"]);
  remove.ariaLabel = words["page-remove"];
  remove.onclick = () => {
    unsent.delete(photo);
    row.remove();
    showSendButton();
  };
  unsent.add(photo);
  list.append(row);
}

/**
 * With a file it is a POST. The status is 0 if nothing answers.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {File} [file]
 * @param {HTMLProgressElement} [bar]
 * @returns {Promise<Answer>}
 */
function request(path, query, file, bar) {
  return new Promise((resolve) => {
    const call = new XMLHttpRequest();
    if (bar) call.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / total);
    call.onloadend = () => resolve({ status: call.status, text: call.responseText || words["page-gone"] });
    call.open(file ? "POST" : "GET", `${path}?${new URLSearchParams(query)}`);
    call.send(file);
  });
}

/** @param {Photo} photo */
async function send(photo) {
  const { file, row } = photo;
  const [caption, bar, status, remove] = ["input", "progress", "p", "button"].map((tag) => row.querySelector(tag));
  [caption.disabled, remove.hidden, bar.hidden] = [true, true, false];
  [row.className, status.textContent] = ["", words["page-sending"]];
  row.scrollIntoView({ block: "nearest" });
  let answer;
  do {
    if (answer) await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE));
    answer = await request("room", { name: file.name, length: String(file.size) });
    if (answer.status === 200) answer = await request("photos", { name: file.name, caption: caption.value }, file, bar);
  } while (answer.status === BUSY);
  const isSent = answer.status >= 200 && answer.status < 300;
  [caption.disabled, remove.hidden, bar.hidden] = [isSent, isSent, true];
  [row.className, status.textContent] = [isSent ? "sent" : "failed", answer.text];
  // Only a lost connection or a full disk might pass.
  if (answer.status !== 0 && answer.status < 500) unsent.delete(photo);
}

document.documentElement.lang = words.language;
document.title = words.title;
for (const element of document.querySelectorAll("[data-words]")) element.textContent = words[element.dataset.words];

// The screen would otherwise time out under someone who is choosing or writing.
document.oninput = document.onclick = () => {
  if (Date.now() < nextWriting) return;
  nextWriting = Date.now() + WRITING_PAUSE;
  request("writing", {});
};
files.onchange = () => {
  [...files.files].forEach(add);
  files.value = "";
  showSendButton();
};
sendButton.onclick = async () => {
  isSending = true;
  showSendButton();
  for (const photo of [...unsent]) if (unsent.has(photo)) await send(photo);
  isSending = false;
  showSendButton();
};
