/** "New goal", then "New goal 2", so that the plan's sentences can tell its rows apart. */
export function unusedName(stem: string, rows: { name: string }[]): string {
  const taken = new Set(rows.map(({ name }) => name));
  let name = stem;
  for (let count = 2; taken.has(name); count += 1) name = `${stem} ${count}`;
  return name;
}
