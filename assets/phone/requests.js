// Talks to the screen.

/** @typedef {{status: number, body: any}} Answer The status is 0 if nothing answered. */

/** How long the screen may take to answer a request that has no photo in it. */
const ANSWER_TIME = 8000;
/** The uploads under way. They have no time limit, and are stopped if the screen stops answering. */
const uploads = new Set();
let lastProgress = 0;

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 * @param {{bytes: ArrayBuffer, type?: XMLHttpRequestResponseType, onProgress?: (share: number) => void}} [upload]
 * @returns {Promise<Answer>}
 */
function request(path, query, upload) {
  return new Promise((resolve) => {
    const call = new XMLHttpRequest();
    call.onloadend = () => {
      uploads.delete(call);
      resolve({ status: call.status, body: call.response });
    };
    call.open(upload ? "POST" : "GET", `${path}?${new URLSearchParams(query)}`);
    if (upload) {
      uploads.add(call);
      call.responseType = upload.type || "text";
      call.upload.onprogress = (event) => {
        lastProgress = Date.now();
        if (upload.onProgress) upload.onProgress(event.loaded / event.total);
      };
    } else {
      call.timeout = ANSWER_TIME;
    }
    call.send(upload ? upload.bytes : null);
  });
}

/** On weak Wi-Fi an upload can delay other requests, but its progress shows that the screen is there. */
function isUploadMoving() {
  return uploads.size > 0 && Date.now() - lastProgress < ANSWER_TIME / 2;
}

function stopUploads() {
  uploads.forEach((call) => call.abort());
}

/**
 * Makes a small JPEG of a photo. The result is null if this browser cannot show the photo's format.
 * @param {ArrayBuffer} bytes
 * @returns {Promise<ArrayBuffer | null>}
 */
function drawPreview(bytes) {
  return new Promise((resolve) => {
    const image = new Image();
    const finish = (blob) => {
      URL.revokeObjectURL(image.src);
      resolve(blob && readBytes(blob));
    };
    image.onerror = () => finish(null);
    image.onload = () => {
      const canvas = document.createElement("canvas");
      const scale = Math.min(1, 384 / Math.max(image.width, image.height));
      canvas.width = Math.max(1, image.width * scale);
      canvas.height = Math.max(1, image.height * scale);
      canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
      canvas.toBlob(finish, "image/jpeg", 0.8);
    };
    image.src = URL.createObjectURL(new Blob([bytes]));
  });
}
