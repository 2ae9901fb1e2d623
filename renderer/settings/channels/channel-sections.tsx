import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { useAppStore } from '../../state/app-store.ts';
import type { Section } from '../sections.tsx';
import { LocalApi } from './local-api.tsx';
import { WhatsApp } from './whatsapp.tsx';
import './channels.css';

function LocalApiSection(): ReactNode {
  const api = useAppStore((store) => store.app?.channels?.api);
  return api && <LocalApi api={api} />;
}

function WhatsAppSection(): ReactNode {
  const whatsapp = useAppStore((store) => store.app?.channels?.whatsapp);
  return whatsapp && <WhatsApp whatsapp={whatsapp} />;
}

export function channelSections(): Section[] {
  return [
    {
      title: t`Local API`,
      startsGroup: t`Other ways in`,
      about: t`For “finpilot do” and your own scripts. They cannot approve anything: that is done only here.`,
      content: <LocalApiSection />,
    },
    {
      title: 'WhatsApp',
      about: t`Send requests from one phone, and hear how they end. It cannot approve anything: that is done only here.`,
      content: <WhatsAppSection />,
    },
  ];
}
