import { scheduleSchema, type Schedule } from '../../../shared/tasks/schedules.ts';
import type { Connection } from '../connection.ts';

const SELECT = "SELECT json_set(json, '$.id', id) AS json FROM schedules";
const withoutId = scheduleSchema.omit({ id: true });

export class ScheduleTable {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** Of both modes, oldest first. */
  all(): Schedule[] {
    return this.#db.documents(scheduleSchema, `${SELECT} ORDER BY id`);
  }

  get(id: number): Schedule | undefined {
    return this.#db.documents(scheduleSchema, `${SELECT} WHERE id = ?`, id)[0];
  }

  add(schedule: Omit<Schedule, 'id'>): Schedule {
    const json = JSON.stringify(withoutId.parse(schedule));
    return { ...schedule, id: this.#db.run('INSERT INTO schedules (mode, json) VALUES (?, ?)', schedule.mode, json) };
  }

  save(schedule: Schedule): void {
    const json = JSON.stringify(withoutId.parse(schedule));
    this.#db.run('REPLACE INTO schedules (id, mode, json) VALUES (?, ?, ?)', schedule.id, schedule.mode, json);
  }

  remove(id: number): void {
    this.#db.run('DELETE FROM schedules WHERE id = ?', id);
  }
}
