// Downloading the deck, and saving it.
import { post } from "./api.js";
import { byId, showWork } from "./dom.js";
import { onChange, session } from "./history.js";
import { showCommand } from "./preview.js";
import { goToProblem, showProblem } from "./problems.js";
import { save } from "./transport.js";

let making = new AbortController();
let queue = Promise.resolve(); // a download waits for those before it
let waiting = 0;

async function download(as, deck, signal) {
  const show = progress => showWork("download-work", { ...progress, stage: progress.stage + (waiting > 1 ? `, then ${waiting - 1} more` : "") });
  const tell = message => { byId("problem-download").textContent += `${message}\n`; };
  show({ stage: "Preparing" });
  for await (const event of post(`api/download?as=${as}`, deck, signal)) {
    if (event.progress) show(event.progress);
    for (const { message } of event.remarks ?? []) tell(message);
    if (event.problem) tell(event.problem.message);
    if (event.problem?.option && !byId("stale").hidden) {
      showProblem(event.problem);
      goToProblem();
    }
    if (event.download) await save(event.download).catch(error => tell(error.message));
  }
  if (--waiting === 0) showWork("download-work", null);
}

byId("cancel-download").onclick = () => {
  making.abort();
  making = new AbortController();
};
for (const button of document.querySelectorAll("[data-download]")) {
  button.onclick = ({ detail }) => {
    if (detail > 1) return;
    const [as, deck, { signal }] = [button.dataset.download, JSON.stringify(session.present), making];
    if (waiting++ === 0) byId("problem-download").textContent = "";
    showCommand(as);
    queue = queue.then(() => download(as, deck, signal));
  };
}
onChange(() => { byId("problem-download").textContent = ""; });
