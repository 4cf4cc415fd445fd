// Table talk: pings, marks, labels and area templates.
import "../tools/marks.js";
import "../tools/ping.js";
import "../tools/templates.js";
import { camera } from "../board/camera.js";
import { onlyWatching } from "../board/registry.js";
import { shareCamera } from "../board/talk/sharing.js";
import { isGm } from "../net/session.js";
import { addIcons } from "../ui/index.js";

const REST_MS = 250;

addIcons({ template: "M4 20L10 4a17 17 0 0 1 10 10zM13.500 10.500h.01" });

// A shared screen may be following the GM's camera.
let resting = 0;
if (isGm && !onlyWatching) {
  camera.subscribe(() => {
    clearTimeout(resting);
    resting = window.setTimeout(() => shareCamera(false), REST_MS);
  });
}
