import type { Choice, Control } from '../contract.ts';
import type { Kit } from './kit.ts';

export type Field = (control: Control, labelled: boolean, report: (value: string) => void) => HTMLElement;

export function createField({ el, component }: Kit): Field {
  const SUGGESTION_DELAY_MS = 350;
  const MAX_DIGITS = 11;
  type Widget = (control: Control, naming: Record<string, string>, report: (value: string) => void) => HTMLElement;

  const describe = ({ text, detail = '' }: Choice): HTMLElement[] => [el('div', {}, text), el('small', {}, detail)];

  /** The list under a combobox, with its keys. Calling the result with nothing closes it. */
  const attachList = (
    box: HTMLElement,
    list: HTMLElement,
    pick: (choice: Choice) => void,
  ): ((choices?: Choice[]) => void) => {
    let offered: Choice[] = [];
    let active = -1;
    const offer = (choices?: Choice[]): void => {
      offered = choices ?? [];
      active = -1;
      list.hidden = !choices;
      box.ariaExpanded = String(!list.hidden);
      list.replaceChildren(
        ...offered.map((choice) => {
          const option = el('div', { role: 'option' }, ...describe(choice));
          option.addEventListener('click', () => {
            offer();
            pick(choice);
          });
          return option;
        }),
      );
      if (choices?.length === 0) list.append(el('small', {}, 'No matches'));
    };
    // Focus stays on the box, whose blur would close the list before the click.
    list.addEventListener('mousedown', (event) => event.preventDefault());
    box.addEventListener('blur', () => offer());
    box.addEventListener('keydown', (event) => {
      const options = list.querySelectorAll<HTMLElement>('[role=option]');
      if (event.key === 'Escape') offer();
      else if (event.key === 'Enter' && active >= 0) options[active]?.click();
      else if (list.hidden && !(box instanceof HTMLInputElement) && ['Enter', ' ', 'ArrowDown'].includes(event.key))
        box.click();
      else if (event.key === 'ArrowDown') active = Math.min(active + 1, offered.length - 1);
      else if (event.key === 'ArrowUp') active = Math.max(active - 1, 0);
      else return;
      event.preventDefault();
      options.forEach((option, index) => option.classList.toggle('active', index === active));
    });
    offer();
    return offer;
  };

  const listbox: Widget = ({ choices = [], value }, naming, report) => {
    const current = choices.find((choice) => choice.value === value)?.text ?? 'Select';
    const box = el('div', { role: 'combobox', 'aria-haspopup': 'listbox', tabindex: '0', ...naming }, current);
    const list = el('div', { role: 'listbox' });
    const offer = attachList(box, list, (choice) => {
      box.textContent = choice.text;
      report(choice.value);
    });
    box.addEventListener('click', () => offer(list.hidden ? choices : undefined));
    return component('gb-select', [box, list]);
  };

  const typeahead: Widget = ({ choices = [] }, naming, report) => {
    const box = el('input', { role: 'combobox', 'aria-autocomplete': 'list', placeholder: 'Start typing', ...naming });
    const list = el('div', { role: 'listbox' });
    const hint = el('small');
    let lookup = 0;
    const offer = attachList(box, list, (choice) => {
      clearTimeout(lookup);
      box.value = choice.text;
      hint.textContent = choice.detail ?? '';
      report(choice.value);
    });
    box.addEventListener('input', () => {
      report('');
      offer();
      hint.textContent = '';
      clearTimeout(lookup);
      const words = box.value.toLowerCase().match(/[\p{L}\d]+/gu);
      if (!words) return;
      const matches = choices.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
      lookup = window.setTimeout(() => offer(matches), SUGGESTION_DELAY_MS);
    });
    return component('gb-typeahead', [box, list, hint]);
  };

  const picklist: Widget = ({ choices = [] }, _naming, report) => {
    const items = choices.map((choice) => {
      const item = el('li', {}, ...describe(choice));
      item.addEventListener('click', () => {
        for (const other of items) other.classList.toggle('picked', other === item);
        report(choice.value);
      });
      return item;
    });
    return component('gb-picker', [el('ul', {}, ...items)]);
  };

  const amount: Widget = (_control, naming, report) => {
    const box = el('input', { inputmode: 'numeric', placeholder: '₹0.00', ...naming });
    box.addEventListener('input', () => {
      const digits = box.value.replace(/\D/g, '').replace(/^0+/, '').slice(0, MAX_DIGITS);
      const padded = digits.padStart(3, '0');
      const [whole, paise] = [padded.slice(0, -2), padded.slice(-2)];
      box.value = digits && `₹${Number(whole).toLocaleString('en-IN')}.${paise}`;
      report(digits && `${whole}.${paise}`);
    });
    return component('gb-amount', [box]);
  };

  const text: Widget = ({ widget, value = '' }, naming, report) => {
    const box = el('input', { type: widget, value, autocomplete: 'off', ...naming });
    box.addEventListener('input', () => report(box.value));
    return component('gb-input', [box]);
  };

  const widgets = { listbox, typeahead, picklist, amount, text, password: text };
  return (control, labelled, report) =>
    component(
      'gb-field',
      [el('div', { class: 'caption' }, el('slot', { name: 'label' })), el('slot')],
      el('span', { slot: 'label' }, control.label),
      widgets[control.widget](control, labelled ? { 'aria-label': control.label } : {}, report),
    );
}
