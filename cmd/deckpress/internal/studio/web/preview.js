// The live preview of cards and sheets.
import { post } from "./api.js";
import { byId, count, element, fillList, showWork } from "./dom.js";
import { lazyPictures } from "./lazy.js";
import { deal } from "./play.js";
import { clearProblem, showProblem } from "./problems.js";
import { session } from "./history.js";
import { resolved, set, value } from "./project.js";
import { showFaces, showSupply } from "./symbols.js";

let making = new AbortController();
let view; // the preview that is showing
let wantsLastSheet = false;
let downloadKind = "pdf"; // the last, which the command follows

const followers = [];
export const onResolved = follower => followers.push(follower);

const isWhole = () => view.ready === view.cards.length;

// refresh asks for a preview of the project, and cancels the one before.
export async function refresh() {
  making.abort();
  const mine = making = new AbortController();
  byId("stage").ariaBusy = "true";
  if (byId("frame-dialog").open) return; // it covers the preview, and needs the time more
  for await (const event of post(`api/preview?window=${session.id}`, JSON.stringify(session.present), mine.signal)) {
    if (event.resolved) Object.assign(resolved, event.resolved);
    if (event.resolved) for (const follow of followers) follow();
    if (event.progress) showWork("preview-work", event.progress);
    if (event.problem) showProblem(event.problem);
    if (event.preview) show(event.preview);
    if (event.preview || event.problem) showFaces();
  }
  if (mine !== making) return;
  showWork("preview-work", null);
  byId("stage").ariaBusy = "false";
}

function show(preview) {
  view = preview;
  clearProblem();
  showSupply(view);
  showCommand();
  for (const button of document.querySelectorAll("#downloads [data-download]")) button.classList.toggle("primary", button.dataset.download === view.usual);
  byId("summary").textContent = view.summary.join("\n");
  byId("shuffle").hidden = view.own + view.icons + view.numbers === 0;
  const remarks = view.remarks.map(({ message }) => message);
  byId("remarks").hidden = remarks.length === 0;
  byId("remarks").firstChild.textContent = `${count(remarks.length, "thing")} to know before you print`;
  fillList(byId("remarks").lastChild, remarks);
  showTab();
  if (isWhole() && wantsLastSheet) byId("table").scrollTo(byId("table").scrollWidth, byId("table").scrollHeight);
  wantsLastSheet &&= !isWhole();
}

export function showCommand(kind = downloadKind) {
  if (!view?.commands[kind]) return;
  downloadKind = kind;
  byId("command").textContent = view.commands[kind];
  byId("copy").textContent = "Copy";
}

const showInSight = lazyPictures(byId("table"));

function showPictures(panel, pictures) {
  // While the deck is being laid out, what is not ready yet keeps its place, and so does the scroll bar.
  for (const figure of [...panel.children].slice(pictures.length)) {
    figure.className = "outdated";
    showInSight(figure.firstChild, "");
    if (isWhole()) figure.remove();
  }
  pictures.forEach(({ url, label, caption, aspect, skipped }, i) => {
    if (!panel.children[i]) panel.append(element("figure", {}, element("img"), element("figcaption")));
    const [picture, below] = panel.children[i].children;
    picture.alt = label;
    picture.style.setProperty("--aspect", aspect);
    below.textContent = caption ?? "";
    below.hidden = !caption;
    panel.children[i].className = !url ? "outdated" : skipped ? "skipped" : "";
    showInSight(picture, url);
  });
}

const panels = {
  cards: () => showPictures(byId("cards"), view.cards.map((name, i) => ({
    url: i < view.ready ? `api/layout/${view.layout}/card/${i}` : "", label: `Card ${name}`, aspect: view.aspect,
  }))),
  sheets: () => showPictures(byId("sheets"), view.pages.map(({ sheet, back, aspect, printed }, i) => {
    const label = `Sheet ${sheet}${back ? ", back" : ""}${printed ? "" : ": not in the download"}`;
    return { url: `api/preview/${view.id}/page/${i}`, label, caption: label, aspect, skipped: !printed };
  })),
  play: () => isWhole() && deal(view),
};
const tabs = Object.keys(panels);
let tab = tabs.includes(sessionStorage.tab) ? sessionStorage.tab : tabs[0];

function showTab() {
  for (const name of tabs) {
    byId(name).hidden = name !== tab;
    byId(`tab-${name}`).ariaSelected = name === tab;
    byId(`tab-${name}`).tabIndex = name === tab ? 0 : -1;
  }
  if (view) panels[tab]();
}

function openTab(name) {
  sessionStorage.tab = tab = name;
  byId("table").scrollTo(0, 0);
  showTab();
  // On a phone the game is too tall to float above the settings, so the page goes to where it lies.
  if (name === "play") scrollTo(0, 0);
}

// turnToSheets shows the sheets. If where is "last", it shows the end of the next preview, where the extras are.
export function turnToSheets(where) {
  if (tab !== "sheets") openTab("sheets");
  wantsLastSheet = where === "last";
}

tabs.forEach((name, i) => {
  byId(`tab-${name}`).onclick = () => openTab(name);
  byId(`tab-${name}`).onkeydown = ({ key }) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    openTab(tabs[(i + step) % tabs.length]);
    byId(`tab-${tab}`).focus();
  };
});
showTab();

byId("frame-dialog").addEventListener("close", refresh);
byId("shuffle").onclick = () => set({ seed: String(/^\d{1,9}$/.test(value("seed")) ? Number(value("seed")) + 1 : 2) });
byId("copy").onclick = async () => {
  await navigator.clipboard?.writeText(byId("command").textContent);
  byId("copy").textContent = "Copied";
};
