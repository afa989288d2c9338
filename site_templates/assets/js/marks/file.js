// Saves all that the reader keeps as a file.

import { root } from "../core/dom.js";
import { download } from "../export/download.js";
import { writeList } from "./format.js";
import { library } from "./store.js";

export const saveFile = () => download("reading-list.json", writeList(library.entries, root.href));
