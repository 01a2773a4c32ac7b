import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../state/game";
import type { Entry } from "../state/library";
import { readPack, writePack } from "../state/pack";
import { useSearch } from "../state/search";
import type { Store } from "../state/store";
import { counted, sentence } from "../text";
import { Button, Download } from "./controls";
import { Dialog } from "./dialog";
import { Waiting } from "./waiting";

const LARGEST_FILE_BYTES = 2_000_000;
const MOST_FAULTS_SHOWN = 3;

export function BoardsDialog<G extends Game>({
  store,
  onClose,
}: {
  store: Store<G>;
  onClose(): void;
}): JSX.Element {
  const { library } = store;
  const [message, setMessage] = useState("");
  const [removed, setRemoved] = useState<Entry[]>([]);
  const [exported, setExported] = useState<object | null>(null);
  const pack = useSearch(exported, (control) => writePack(store, control));

  /** Any change outdates the export. */
  const change = async (action: () => unknown): Promise<void> => {
    setExported(null);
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
  const lastRemoved = removed.at(-1);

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
        {pack.is === "done" ? (
          <Download file="levels.jsonl" text={pack.value} />
        ) : (
          <Button disabled={entries.length === 0} onClick={() => setExported({})}>
            Export
          </Button>
        )}
      </div>
      <div class="row legend">
        <output>
          {message ||
            (lastRemoved
              ? `Deleted ${lastRemoved.name}.`
              : "They are kept in this browser. Export saves them as a level pack.")}
        </output>
        {lastRemoved && (
          <Button
            onClick={() =>
              change(() => {
                library.add(lastRemoved);
                setRemoved(removed.slice(0, -1));
              })
            }
          >
            Bring back
          </Button>
        )}
      </div>
      <ul class="boards">
        {entries.map((entry) => {
          const { id, name } = entry;
          const isOpen = id === store.now.id;
          const open = (): void => {
            if (!isOpen) store.pick(entry);
            onClose();
          };
          const remove = (): void => {
            library.remove(id);
            setRemoved([...removed, entry]);
          };
          return (
            <li key={id} class="row">
              <input
                aria-label="Name"
                defaultValue={name}
                onChange={({ currentTarget }) =>
                  change(() => library.rename(id, currentTarget.value.trim() || name))
                }
              />
              <Button label={`Open ${name}`} pressed={isOpen} onClick={() => change(open)}>
                Open
              </Button>
              <Button
                icon="trash"
                label={`Delete ${name}`}
                disabled={isOpen}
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
