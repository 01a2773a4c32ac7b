import type { ComponentChildren, JSX } from "preact";
import { notice } from "../state/notice";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  onClick(): void;
  children?: ComponentChildren;
  icon?: IconName;
  /** For a button that shows no words. */
  label?: string;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
}

/** One that is disabled keeps the focus, so that a keyboard does not lose its place. */
export function Button(props: ButtonProps): JSX.Element {
  const { onClick, children, icon, label, primary, pressed, disabled } = props;
  return (
    <button
      type="button"
      class={[primary && "primary", props.class].filter(Boolean).join(" ")}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => {
        if (disabled) return;
        notice.value = null;
        onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function Card(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** What few need, one tap away. */
export function Fold(props: {
  title: string;
  isOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details open={props.isOpen}>
      <summary>{props.title}</summary>
      <div class="folded">{props.children}</div>
    </details>
  );
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

type Choices<T> = { choices: readonly (readonly [value: T, title: string])[] };

export function Segments<T>({
  label,
  value,
  onChange,
  choices,
}: FieldProps<T> & Choices<T>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([choice, title]) => (
        <Button key={title} pressed={choice === value} onClick={() => onChange(choice)}>
          {title}
        </Button>
      ))}
    </fieldset>
  );
}

export function Select<T>({
  label,
  value,
  onChange,
  choices,
  disabled,
}: FieldProps<T> & Choices<T> & { disabled?: boolean }): JSX.Element {
  const index = choices.findIndex(([choice]) => choice === value);
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={index}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          const choice = choices[Number(currentTarget.value)];
          // The change may be refused, and then nothing is drawn again.
          currentTarget.value = String(index);
          if (choice) onChange(choice[0]);
        }}
      >
        {choices.map(([, title], index) => (
          <option key={title} value={index}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A whole number from a short range. A list is easier than a field on a phone, and never invalid. */
export function NumberSelect(
  props: FieldProps<number> & { min: number; max: number; step?: number },
): JSX.Element {
  const { min, max, step = 1, value } = props;
  const numbers = new Set([
    ...Array.from({ length: (max - min) / step + 1 }, (_, it) => min + it * step),
    value,
  ]);
  return (
    <Select {...props} choices={[...numbers].map((number) => [number, String(number)] as const)} />
  );
}

export function Check(
  props: FieldProps<boolean | undefined> & { disabled?: boolean },
): JSX.Element {
  const checked = props.value ?? false;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={props.disabled}
        onChange={({ currentTarget }) => {
          currentTarget.checked = checked;
          props.onChange(!checked);
        }}
      />
      {props.label}
    </label>
  );
}

export function TextField(props: FieldProps<string> & { example: string }): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        value={props.value}
        placeholder={props.example}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A link that saves `text` as a file. */
export function Download({ file, text }: { file: string; text: string }): JSX.Element {
  return (
    <a class="button" href={dataAddress(file, text)} download={file}>
      Download
    </a>
  );
}

export function download(file: string, text: string): void {
  const link = document.createElement("a");
  Object.assign(link, { href: dataAddress(file, text), download: file }).click();
}

export function dataAddress(file: string, text: string): string {
  const type = file.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
  return `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
}
