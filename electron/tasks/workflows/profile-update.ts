import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { capitalised } from '../../../shared/text.ts';
import { fieldNames } from '../../bank/find/titles.ts';
import type { Workflow } from '../workflow.ts';

const detail = ({ field }: Request): string => (field ? fieldNames()[field] : t`profile`);

export default {
  type: 'PROFILE_UPDATE',
  description: '"field" says which detail',
  title: (request) =>
    request.value ? t`Change the ${detail(request)} to ${request.value}` : t`Change the ${detail(request)}`,
  needs: ['field', 'value'],
  nodes: {
    records: { do: 'records-before', next: 'open' },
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
    sentence: ({ newValue = '' }, request) => t`Change your ${detail(request)} to ${newValue}`,
    done: (_figures, request) => t`${capitalised(detail(request))} changed`,
  },
} satisfies Workflow;
