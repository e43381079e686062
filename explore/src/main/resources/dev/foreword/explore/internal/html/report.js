import { showPicker } from "./comparison.js";
import { noteOn } from "./data.js";
import { showTips } from "./figure.js";
import { listContents } from "./layout.js";
import { showCollocations, showOnce, showTopNgrams } from "./phrase-sections.js";
import { showCleaning, showLineLengths, showSample, showStatistics } from "./source-sections.js";
import {
  showClouds,
  showCoverage,
  showDistinctive,
  showForeign,
  showLaws,
  showMatrix,
} from "./word-sections.js";

for (const place of document.querySelectorAll("[data-note]")) {
  place.textContent = noteOn(place.getAttribute("data-note") ?? "");
}
showPicker();
showStatistics();
showLineLengths();
showSample();
showCleaning();
showClouds();
showTopNgrams();
showCoverage();
showLaws();
showOnce();
showMatrix();
showDistinctive();
showCollocations();
showForeign();
listContents();
showTips();
