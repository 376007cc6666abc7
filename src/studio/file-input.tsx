import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A button that asks for files. While it is on the page, files that are dropped anywhere count too. */
export function FileInput({
  label,
  onFiles,
}: {
  label: string;
  onFiles(files: File[], target?: Element): void;
}): JSX.Element {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const done = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // The table's frame would otherwise take the drop, and the browser would open the file.
      document.body.classList.toggle(
        "receiving",
        event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null),
      );
      event.preventDefault();
      if (event.type === "drop") latest.current([...event.dataTransfer.files], event.target as Element);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, take, done);
    return () => done.abort();
  }, []);
  function choose({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    onFiles([...(input.files ?? [])]);
    input.value = "";
  }
  return (
    <label class="button file-input">
      {label}
      <input type="file" multiple onChange={choose} />
    </label>
  );
}
