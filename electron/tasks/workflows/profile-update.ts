import type { Request } from '../../../shared/requests.ts';
import { capitalised, DETAIL_NAMES, phrase } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

const detail = ({ field }: Request): string => (field ? DETAIL_NAMES[field] : 'profile');

export default {
  type: 'PROFILE_UPDATE',
  title: (request) => phrase('Change the', detail(request), request.value && `to ${request.value}`),
  needs: ['field', 'value'],
  nodes: {
    witness: { do: 'witness', next: 'open' },
    open: {
      do: 'reach',
      page: 'profile',
      next: [
        { when: ({ field }) => field === 'phone', to: 'phone' },
        { when: ({ field }) => field === 'email', to: 'email' },
        { to: 'address' },
      ],
    },
    phone: { do: 'enter', slot: 'value', field: 'phone', next: 'rest' },
    email: { do: 'enter', slot: 'value', field: 'email', next: 'rest' },
    address: { do: 'enter', slot: 'value', field: 'address', next: 'rest' },
    rest: { do: 'complete', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'high',
    proof: 'detail',
    askIfCoached: ({ field }) => field === 'phone',
    sentence: ({ newValue }, request) => phrase('Change your', detail(request), 'to', newValue),
    done: (_figures, request) => `${capitalised(detail(request))} changed`,
  },
} satisfies Workflow;
