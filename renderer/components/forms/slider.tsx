import { useId, type ReactNode } from 'react';
import './slider.css';

interface Props {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  /** The value in words, with its unit. */
  reading: string;
  onSlide: (value: number) => void;
}

export function Slider({ label, reading, onSlide, ...range }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field slider">
      <label htmlFor={id}>{label}</label>
      <span aria-hidden className="figures">
        {reading}
      </span>
      <input
        id={id}
        type="range"
        aria-valuetext={reading}
        onChange={({ target }) => onSlide(target.valueAsNumber)}
        {...range}
      />
    </div>
  );
}
