// Files that the player drops, chooses or downloads.

import { deliver, notify } from "./inbox.js";

/** The message "page-file-too-large" states this limit. */
const LARGEST_FILE_MB = 256;

/** @param {Iterable<File>} files */
async function receive(files) {
  for (const file of files) {
    if (file.size > LARGEST_FILE_MB * 2 ** 20) {
      notify("page-file-too-large");
      continue;
    }
    try {
      deliver({ kind: "file", text: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch {
      notify("page-file-unreadable");
    }
  }
}

export function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void receive([...(event.dataTransfer?.files ?? [])]);
  });
}

// This is kept in a variable, because Safari discards a file chooser that nothing refers to.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

export function chooseFile() {
  if (navigator.userActivation?.isActive === false) {
    return notify("page-choose-needs-click");
  }
  chooser.value = "";
  chooser.onchange = () => receive([...(chooser.files ?? [])]);
  chooser.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
