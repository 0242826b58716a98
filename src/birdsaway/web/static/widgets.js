// The control for each kind of field. `set` keeps a value, and `reset` draws the control again too.
// `extend` resets, and goes to the last entry.
import { el } from "./dom.js";
import { blank, buildForm } from "./form.js";

// What is not a number is sent as typed, so that the server can say what is wrong with it.
const toNumber = (text) =>
  text.trim() === "" ? undefined : Number.isFinite(Number(text)) ? Number(text) : text;

function numberBox(value, set, attributes) {
  return el("input", {
    type: "number",
    step: "any",
    value,
    onchange: (event) => set(toNumber(event.target.value)),
    ...attributes,
  });
}

function textBox(value, set, attributes) {
  return el("input", {
    type: "text",
    autocomplete: "off",
    value,
    onchange: (event) => set(event.target.value.trim()),
    ...attributes,
  });
}

function select(choices, value, set, attributes) {
  const option = ([each, label]) => el("option", { selected: each === value }, label);
  return el(
    "select",
    { onchange: (event) => set(choices[event.target.selectedIndex][0]), ...attributes },
    choices.map(option),
  );
}

const labelOf = (field, value) => field.options.find(([each]) => each === value)?.[1] ?? value;

function counts(spec, { field, value, set, control }) {
  // A magazine's counts stand alone, but the parts of an offset are one value.
  const table = new Map(
    Object.entries(value ?? (field.kind === "offset" ? field.default : null) ?? {}),
  );
  const now = new Map(Object.entries(field.default ?? {}));
  const change = (key) => (count) => {
    if (count || (count === 0 && (now.size || field.kind === "offset"))) table.set(key, count);
    else table.delete(key);
    set(table.size ? Object.fromEntries(table) : undefined);
  };
  const box = ([key, label]) =>
    el(
      "label",
      label,
      numberBox(table.get(key), change(key), { min: 0, placeholder: now.get(key) ?? 0 }),
    );
  return {
    body: el(
      spec,
      { id: control.id, role: "group", "aria-label": field.label },
      field.options.map(box),
    ),
  };
}

function pair({ field, value, set, control }) {
  const change = () =>
    set(
      boxes.some((box) => box.value)
        ? boxes.map((box) => toNumber(box.value) ?? Number(box.placeholder))
        : undefined,
    );
  const boxes = [0, 1].map((index) =>
    numberBox(value?.[index], change, { placeholder: field.default?.[index] ?? 0 }),
  );
  return {
    body: el(
      ".parts",
      { id: control.id, role: "group", "aria-label": field.label },
      el("label", "across", boxes[0]),
      el("label", "down", boxes[1]),
    ),
  };
}

function entry(field, control, value, inner, remove) {
  // It shares the field's `data-focus`, so that focus passes to the button that adds one.
  const named = { "aria-label": `Remove: ${field.label}`, "data-focus": control["data-focus"] };
  const drop = remove && el("button.quiet.small", { ...named, onclick: remove }, "✕");
  return el(".entry", { tabindex: -1 }, el(".grow", buildForm(field.fields, value, inner)), drop);
}

function adder(field, control, onclick, word = "Add") {
  return el("button.small", { ...control, "aria-label": `${word}: ${field.label}`, onclick }, word);
}

const changer = (field, control, reset) => ({
  after: adder(field, control, () => reset(structuredClone(field.default)), "Change"),
});

export const WIDGETS = {
  number({ field, value, set, reset, control }) {
    const box = numberBox(value, set, {
      ...control,
      min: field.low,
      max: field.high,
      placeholder: field.default,
    });
    const step = (sign, word, by) => {
      const onclick = () => reset(Math.max(Number(box.value || field.default) + by, field.low));
      return el(
        "button",
        {
          "aria-label": `${word}: ${field.label}`,
          "data-focus": `${control["data-focus"]}${sign}`,
          onclick,
        },
        sign,
      );
    };
    return {
      body: field.stepped
        ? el(".row.line.stepper", step("−", "Fewer", -1), box, step("+", "More", 1))
        : box,
    };
  },
  text({ field, value, set, control }) {
    const read = (text) =>
      field.options.find(([, label]) => label.toLowerCase() === text.toLowerCase())?.[0] ?? text;
    const suggestions = el(
      "datalist",
      { id: `${control.id}-list` },
      field.options.map(([, label]) => el("option", label)),
    );
    return {
      body: [
        textBox(labelOf(field, value), (text) => set(read(text)), {
          ...control,
          list: suggestions.id,
          placeholder: field.default,
        }),
        suggestions,
      ],
    };
  },
  words: ({ value, set, control }) => ({
    body: textBox(
      value?.join(", "),
      (text) =>
        set(
          text
            .split(",")
            .map((word) => word.trim())
            .filter(Boolean),
        ),
      control,
    ),
  }),
  switch({ field, value, set, control }) {
    const onchange = ({ target }) =>
      set(target.checked === Boolean(field.default) ? undefined : target.checked);
    return {
      before: el("input", {
        ...control,
        type: "checkbox",
        checked: Boolean(value ?? field.default),
        onchange,
      }),
    };
  },
  one({ field, value, set, control }) {
    const stray =
      value != null && !field.options.some(([each]) => each === value)
        ? [[value, String(value)]]
        : [];
    const none =
      field.needed && value != null
        ? []
        : [[undefined, field.default == null ? "—" : `(${labelOf(field, field.default)})`]];
    return {
      body: select([...none, ...field.options, ...stray], value ?? undefined, set, control),
    };
  },
  many({ field, value, reset, control }) {
    const chosen = value ?? [];
    const chip = (each, index) =>
      el(
        "button.small",
        {
          "aria-label": `Remove ${labelOf(field, each)}`,
          "data-focus": `${control["data-focus"]}-chosen`,
          onclick: () => reset(chosen.toSpliced(index, 1)),
        },
        `${labelOf(field, each)} ✕`,
      );
    const rest = field.options.filter(([each]) => field.repeats || !chosen.includes(each));
    return {
      body: el(
        ".row",
        chosen.map(chip),
        select(
          [[undefined, "Add…"], ...rest],
          undefined,
          (each) => reset([...chosen, each]),
          control,
        ),
      ),
    };
  },
  counts: (parts) => counts(".counts", parts),
  offset: (parts) => (parts.field.options.length ? counts(".parts", parts) : pair(parts)),
  place({ field, value, set, control }) {
    const read = (text) =>
      /[,\s]/.test(text)
        ? text
            .split(/[,\s[\]]+/)
            .filter(Boolean)
            .map(toNumber)
        : text;
    const write = (place) => [place ?? []].flat().join(", ");
    return {
      body: textBox(write(value), (text) => set(read(text)), {
        ...control,
        placeholder: write(field.default),
      }),
    };
  },
  form({ field, value, reset, extend, control, inner }) {
    if (!value && field.default) return changer(field, control, reset);
    if (!value) return { after: adder(field, control, () => extend(blank(field.fields))) };
    const remove = !field.needed && (() => reset(undefined));
    return { body: entry(field, control, value, inner, remove) };
  },
  list({ field, value, reset, extend, control, inner }) {
    if (!value && field.default?.length) return changer(field, control, reset);
    const items = value ?? [];
    const item = (each, index) =>
      entry(field, control, each, { ...inner, path: [...inner.path, index] }, () =>
        reset(items.toSpliced(index, 1)),
      );
    return {
      after: adder(field, control, () => extend([...items, blank(field.fields)])),
      body: items.map(item),
    };
  },
};
