import { t } from '../../../shared/language.ts';
import { placeOf, type ModelService } from '../../../shared/models/models.ts';

interface Terms {
  /** Where the data goes, in a sentence. */
  summary: string;
  /** What may be done with it there, the gravest first. */
  points: string[];
}

export function whatIsSent(): string {
  return t`A model is sent your request and what the bank’s page shows, names, balances and transactions included. Account and card numbers, PAN, Aadhaar, phone numbers and emails are swapped or covered first. Passwords and OTPs are never sent.`;
}

function geminiTerms(): Terms {
  return {
    summary: t`What is sent goes to Google, under its terms.`,
    points: [
      t`On the free tier, Google uses what you send to develop its products and models, and people may read it. Its terms tell you not to send personal or confidential data on that tier, and a bank’s pages are both.`,
      t`On the paid tier, Google is understood not to use it in that way. FinPilot cannot tell which tier a key is on.`,
      t`You must be 18 or older. In the EEA, the UK and Switzerland, you must use the paid tier.`,
      t`The terms are reported to allow professional and business use only, which may leave out a household’s banking. Read them at ai.google.dev/terms.`,
    ],
  };
}

export function termsOf(service: ModelService): Terms {
  if (service.provider === 'gemini') return geminiTerms();
  const { host, protocol } = new URL(service.url);
  const place = placeOf(service);
  if (place === 'this-computer') {
    return {
      summary: t`Nothing leaves this computer, unless the program at that address passes it on.`,
      points: [
        t`Proxies do pass it on, and so do Ollama’s cloud models. The terms of the service behind them then apply.`,
      ],
    };
  }
  if (place === 'private-network') {
    return {
      summary:
        protocol === 'http:'
          ? t`What is sent goes to ${host}, on your network, unencrypted.`
          : t`What is sent goes to ${host}, on your network.`,
      points: [t`Whoever runs that computer can read it, keep it or pass it on.`],
    };
  }
  if (host === 'api.openai.com') {
    return {
      summary: t`What is sent goes to OpenAI, under its terms.`,
      points: [
        t`OpenAI has said that it does not train on what its API is sent unless the account opts in, and that it may keep it for about 30 days to look for abuse, when people may read it.`,
        t`FinPilot cannot check this, and terms change. Read them at openai.com/policies.`,
      ],
    };
  }
  return {
    summary: t`What is sent goes to ${host}, under its terms.`,
    points: [
      t`FinPilot does not know those terms. The service may keep what it is sent, have people read it, train on it or pass it on. Read them before you go on.`,
    ],
  };
}
