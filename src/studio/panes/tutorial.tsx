import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../web/widgets/icon.tsx";
import { type Lesson, withSections } from "../home/lessons.ts";
import { fetchOwn } from "../own-files.ts";
import type { Workbench } from "../workbench.ts";

interface Props {
  bench: Workbench;
  /** From 1. */
  step: number;
  onStep(step: number | undefined): void;
}

export function Tutorial({ bench, step, onStep }: Props): JSX.Element | null {
  const [lessons, setLessons] = useState<Lesson[]>([]);
  useEffect(() => {
    const fetching = fetchOwn("tutorial.json").then(async (answer) => setLessons(await answer.json()));
    void bench.attempt(fetching, { isUnasked: true });
  }, []);
  const lesson = lessons[step - 1];
  if (!lesson) return null;
  const { title, html, yaml } = lesson;
  const isLast = step === lessons.length;

  function type(sections: string): void {
    const file = bench.project.main;
    const text = withSections(bench.project.text(file) ?? "", sections);
    bench.project.setText(file, text);
    const line = text.split("\n").indexOf(sections.split("\n")[0]) + 1;
    bench.reveal({ file, line, column: 1, endLine: line, endColumn: 1 }, false);
  }

  return (
    <section class="tutorial" aria-label="Tutorial">
      <header>
        <h2>{title}</h2>
        <small class="grow">
          {step} of {lessons.length}
        </small>
        <IconButton icon="close" label="Close the tutorial" onClick={() => onStep(undefined)} />
      </header>
      {/* The build makes this from tt's own manual. */}
      <div key={step} class="manual" dangerouslySetInnerHTML={{ __html: html }} />
      <div class="tools">
        {step > 1 && (
          <button type="button" onClick={() => onStep(step - 1)}>
            Back
          </button>
        )}
        {yaml && step > 1 && (
          <button type="button" onClick={() => type(yaml)}>
            Type it for me
          </button>
        )}
        <button type="button" class="primary" onClick={() => onStep(isLast ? undefined : step + 1)}>
          {isLast ? "Done" : "Next"}
        </button>
      </div>
    </section>
  );
}
