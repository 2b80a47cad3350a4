// What the page and the worker send each other. The number of a request is in all that belongs to it.

export type HeaderList = [name: string, value: string][];

export type Asked = { id: number; method: string; path: string; headers: HeaderList; body: Blob };

export type ToWorker =
  | { type: "start"; program: Blob }
  | ({ type: "ask" } & Asked)
  | { type: "cancel"; id: number };

export type ToPage =
  | { type: "ready" }
  | { type: "stopped"; cause: string }
  | { type: "unkept" } // the decks will not outlast the tab
  | { type: "begin"; id: number; status: number; headers: HeaderList; whole?: Blob }
  | { type: "write"; id: number; chunk: Uint8Array }
  | { type: "end"; id: number; failure?: string; key?: string }; // the key of a text that the page shows for the failure
