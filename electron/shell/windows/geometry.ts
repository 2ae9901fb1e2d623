interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** A box of the wanted size, centred over `anchor`, then shrunk and moved as needed to lie within `area`. */
export function centredWithin(wanted: Size, anchor: Box, area: Box): Box {
  const width = Math.min(wanted.width, area.width);
  const height = Math.min(wanted.height, area.height);
  return {
    x: clamp(Math.round(anchor.x + (anchor.width - width) / 2), area.x, area.x + area.width - width),
    y: clamp(Math.round(anchor.y + (anchor.height - height) / 2), area.y, area.y + area.height - height),
    width,
    height,
  };
}

const RAIL_WIDTH = 76;
const PANEL_GAP = 12;

/** Over the conversation, which lies between the rail and the bank view, and clear of that view if the screen allows. */
export function besideBankView(size: Size, content: Box, bankView: Box | null, area: Box, zoom = 1): Box {
  const wanted = { width: Math.round(size.width * zoom), height: Math.round(size.height * zoom) };
  if (!bankView) return centredWithin(wanted, content, area);
  const right = content.x + bankView.x - PANEL_GAP * zoom;
  const width = Math.max(wanted.width, bankView.x - (PANEL_GAP + RAIL_WIDTH) * zoom);
  return centredWithin(wanted, { ...content, x: right - width, width }, area);
}

/** From a zoomed page's CSS pixels to the window's. Edges are rounded, not sizes, so that no seam opens. */
export function zoomed(box: Box, factor: number): Box {
  const x = Math.round(box.x * factor);
  const y = Math.round(box.y * factor);
  return {
    x,
    y,
    width: Math.max(0, Math.round((box.x + box.width) * factor) - x),
    height: Math.max(0, Math.round((box.y + box.height) * factor) - y),
  };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
