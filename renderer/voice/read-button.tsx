import { Volume2, VolumeX } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { readAloud, stopReading } from './read-aloud.ts';

interface Props {
  text: string;
  label: string;
  /** Starts without being pressed. */
  atOnce?: boolean;
}

export function ReadButton({ text, label, atOnce = false }: Props): ReactNode {
  const [reading, setReading] = useState(atOnce);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    if (!reading) return;
    let wanted = true;
    void readAloud(text).then((why) => {
      if (!wanted) return;
      setProblem(why);
      setReading(false);
    });
    return (): void => {
      wanted = false;
      stopReading();
    };
  }, [reading, text]);

  return (
    <>
      <Button compact icon={reading ? VolumeX : Volume2} onClick={() => setReading(!reading)}>
        {reading ? t`Stop reading` : label}
      </Button>
      <Problem text={problem} />
    </>
  );
}
