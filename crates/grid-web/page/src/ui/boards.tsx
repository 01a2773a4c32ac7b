import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../state/game";
import type { Entry } from "../state/library";
import { readPack, writePack } from "../state/pack";
import { useSearch } from "../state/search";
import type { Store } from "../state/store";
import { counted, sentence } from "../text";
import { Button, download } from "./controls";
import { Dialog } from "./dialog";
import { Waiting } from "./waiting";

const LARGEST_FILE_BYTES = 2_000_000;
const MOST_FAULTS_SHOWN = 3;
const PACK_FILE = "levels.jsonl";

export function BoardsDialog<G extends Game>({
  store,
  onClose,
}: {
  store: Store<G>;
  onClose(): void;
}): JSX.Element {
  const { library } = store;
  const [message, setMessage] = useState("");
  const [removed, setRemoved] = useState<(Entry & { id: string })[]>([]);
  const [exported, setExported] = useState<object | null>(null);
  const pack = useSearch(exported, async (control) => {
    const text = await writePack(store, control);
    if (control.signal.aborted) return;
    download(PACK_FILE, text);
    setMessage(`Saved as ${PACK_FILE}.`);
  });

  const change = async (action: () => unknown): Promise<void> => {
    setMessage("");
    try {
      await action();
    } catch (error) {
      setMessage(sentence(error));
    }
  };
  const importFile = async (file: File): Promise<void> => {
    if (file.size > LARGEST_FILE_BYTES)
      throw new Error("this file is too large for the browser's storage");
    const { added, faults } = readPack(store, await file.text());
    const more =
      faults.length > MOST_FAULTS_SHOWN ? [`In all, ${faults.length} did not open.`] : [];
    setMessage(
      [`Added ${counted(added, "board")}.`, ...faults.slice(0, MOST_FAULTS_SHOWN), ...more].join(
        " ",
      ),
    );
  };
  const entries = library.list();
  // A deleted board keeps its row, so that no other slides under the finger.
  const rows = [...entries, ...removed].sort((a, b) => b.changed - a.changed);

  return (
    <Dialog title="Your boards" onClose={onClose}>
      <div class="row even">
        <Button
          onClick={() => {
            store.add(store.puzzle, "Copy", store.now.mode, store.now.draft);
            onClose();
          }}
        >
          Make a copy
        </Button>
        <label class="button">
          Import
          <input
            class="unseen"
            type="file"
            onChange={async ({ currentTarget }) => {
              for (const file of currentTarget.files ?? []) await change(() => importFile(file));
              currentTarget.value = "";
            }}
          />
        </label>
        <Button disabled={entries.length === 0} onClick={() => setExported({})}>
          Export
        </Button>
      </div>
      <output class="legend">
        {message || "They are kept in this browser. Export saves them as a level pack."}
      </output>
      <ul class="boards">
        {rows.map((entry) => {
          const { id, name } = entry;
          const isRemoved = removed.includes(entry);
          const isOpen = id === store.now.id;
          const open = (): void => {
            if (!isOpen) store.pick(entry);
            onClose();
          };
          const remove = (): void => {
            library.remove(id);
            setRemoved([...removed, entry]);
            setMessage("It is deleted for good when you close this list.");
          };
          const bringBack = (): void => {
            library.add(entry);
            setRemoved(removed.filter((it) => it !== entry));
          };
          return (
            <li key={id} class="row">
              <input
                aria-label="Name"
                defaultValue={name}
                disabled={isRemoved}
                onChange={({ currentTarget }) =>
                  change(() => library.rename(id, currentTarget.value.trim() || name))
                }
              />
              {isRemoved ? (
                <Button label={`Bring back ${name}`} onClick={() => change(bringBack)}>
                  Bring back
                </Button>
              ) : (
                <Button label={`Open ${name}`} pressed={isOpen} onClick={() => change(open)}>
                  Open
                </Button>
              )}
              <Button
                icon="trash"
                label={`Delete ${name}`}
                disabled={isOpen || isRemoved}
                onClick={() => change(remove)}
              />
            </li>
          );
        })}
      </ul>
      <Waiting search={pack} doing="Solving them" />
    </Dialog>
  );
}
