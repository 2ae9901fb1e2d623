import type { startExtras } from '../../pages/browser/extras.ts';
import type { Block, Control, FrameMessage, Outcome, ReviewOverlay, Shell, View } from '../contract.ts';
import type { Field } from './fields.ts';
import type { Kit } from './kit.ts';

export function startApp(
  { el, component, button, facts, ask }: Kit,
  field: Field,
  extras: typeof startExtras,
  bankName: string,
): void {
  type Values = Record<string, string>;
  const nav = el('nav', { slot: 'menu' });
  const page = el('div');
  let closeReview = (): void => undefined;
  let latestLoad = 0;
  let poll = 0;
  let endExtras = (): void => undefined;

  const card = (title: string, ...content: Node[]): HTMLElement =>
    component(
      'gb-card',
      [el('section', {}, el('slot', { name: 'title' }), el('slot'))],
      el('h1', { slot: 'title' }, title),
      ...content,
    );
  const problem = (message: string): HTMLElement => el('p', { class: 'problem' }, message);
  const route = (): string => location.hash.slice(2) || 'home';
  const link = ([to, text]: [string, string]): HTMLElement => {
    const anchor = el('a', { href: `#/${to}` }, text);
    anchor.addEventListener('click', () => {
      if (to === location.hash.slice(2)) void load();
    });
    return anchor;
  };

  /** `submit` gives the reason if it is refused. */
  function form(
    controls: Control[],
    action: string,
    labelled: boolean,
    submit: (values: Values) => Promise<string | undefined>,
  ): HTMLElement {
    const values = Object.fromEntries(controls.map(({ name, value = '' }) => [name, value]));
    const status = el('div');
    const send = async (): Promise<void> => {
      status.replaceChildren();
      const refusal = await submit(values);
      if (refusal) status.append(problem(refusal));
    };
    const fields = controls.map((control) => {
      const element = field(control, labelled, (value) => (values[control.name] = value));
      element.addEventListener('keydown', (event) => {
        if (event.key === 'Enter' && !control.choices) void send();
      });
      return element;
    });
    return component('gb-form', [el('slot'), status, button(action, send)], ...fields);
  }

  function showSignIn(): void {
    closeReview();
    endExtras();
    nav.replaceChildren();
    const controls: Control[] = [
      { widget: 'text', name: 'username', label: 'Username' },
      { widget: 'password', name: 'password', label: 'Password' },
    ];
    const signIn = form(controls, 'Sign in', true, async (values) => {
      const answer = await ask('/bff/session', values);
      if (!answer.ok) return answer.message;
      await load();
      return undefined;
    });
    page.replaceChildren(card('Welcome back', signIn, el('p', {}, 'To practise, use demo and demo123.')));
  }

  function showOutcome({ title, message, rows, look, continueAt }: Outcome): void {
    closeReview();
    const goOn = continueAt ? [el('form', { method: 'post', action: continueAt }, el('button', {}, 'Continue'))] : [];
    page.replaceChildren(card(title, el('p', { class: look ?? 'done' }, message), facts(rows), ...goOn));
  }

  function openReview({ title, cancel, frameUrl }: ReviewOverlay): void {
    closeReview();
    const frame = el('iframe', { src: frameUrl });
    const hear = ({ origin, data }: MessageEvent<FrameMessage>): void => {
      if (origin !== new URL(frameUrl).origin) return;
      if ('outcome' in data) showOutcome(data.outcome);
      else showSignIn();
    };
    const sheet = card(
      title,
      frame,
      button(cancel, () => closeReview(), 'quiet'),
    );
    const overlay = component('gb-overlay', [el('div', { class: 'scrim' }, el('slot'))], sheet);
    window.addEventListener('message', hear);
    closeReview = () => {
      window.removeEventListener('message', hear);
      overlay.remove();
    };
    page.append(overlay);
  }

  async function review(values: Values): Promise<string | undefined> {
    const answer = await ask<ReviewOverlay>(`/bff/intents/${route()}`, values);
    if (answer.ok) openReview(answer.data);
    else if (answer.status === 401) showSignIn();
    else return answer.message;
    return undefined;
  }

  function draw(block: Block, labelled: boolean): HTMLElement {
    const line = (cells: string[], look: string): HTMLElement =>
      el('div', { class: look }, ...cells.map((cell) => el('div', {}, cell)));
    switch (block.kind) {
      case 'facts':
        return facts(block.rows);
      case 'rows':
        return component('gb-list', [
          el('h2', {}, block.caption),
          el(
            'div',
            { class: 'lines' },
            line(block.headings, 'line head'),
            ...block.rows.map((row) => line(row, 'line')),
          ),
        ]);
      case 'filter':
        return field(block.control, labelled, (to) => (location.hash = `#/${to}`));
      case 'links':
        return el('nav', {}, ...block.links.map(link));
      case 'form':
        return form(block.controls, block.button, labelled, review);
    }
  }

  async function load(): Promise<void> {
    const thisLoad = ++latestLoad;
    closeReview();
    page.replaceChildren(el('p', {}, 'Loading…'));
    const [shell, view] = await Promise.all([ask<Shell>('/bff/shell'), ask<View>(`/bff/views/${route()}`)]);
    if (thisLoad !== latestLoad) return;
    if ([shell, view].some((answer) => !answer.ok && answer.status === 401)) {
      showSignIn();
      return;
    }
    const { menu = [], labelled = true, banner, polling }: Partial<Shell> = shell.ok ? shell.data : {};
    const signOut = button('Sign out', () => ask('/bff/session/end', {}).then(showSignIn), 'quiet');
    nav.replaceChildren(...menu.map(link), signOut);
    endExtras();
    if (shell.ok) endExtras = extras(shell.data, nav);
    clearInterval(poll);
    if (polling) poll = window.setInterval(() => void ask('/bff/ping'), 200);
    page.replaceChildren(
      banner ? el('p', { class: 'notice' }, banner) : '',
      view.ok
        ? card(view.data.title, ...view.data.blocks.map((block) => draw(block, labelled)))
        : card('That did not load', problem(view.message), button('Try again', load)),
    );
  }

  const header = el('header', {}, el('b', {}, bankName), el('slot', { name: 'menu' }));
  document.body.append(component('gb-app', [component('gb-layout', [header, el('main', {}, el('slot'))], nav, page)]));
  window.addEventListener('hashchange', () => void load());
  void load();
}
