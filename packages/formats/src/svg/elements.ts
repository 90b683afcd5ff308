type Attributes = Readonly<Record<string, string | number | undefined>>;

const FONTS =
  "system-ui, 'Segoe UI', Roboto, 'Noto Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/** Makes any text safe in XML, where most control characters cannot even be escaped. */
function escape(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `content` is markup; a user's text goes in through `text` or an attribute. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escape(value)}"`;
  }
  return content === undefined ? `<${tag}/>` : `<${tag}>${content}</${name}>`;
}

export function group(
  x: number,
  y: number,
  parts: readonly string[],
  more: Attributes = {},
): string {
  return element('g', { transform: `translate(${x} ${y})`, ...more }, parts.join(''));
}

export interface TextStyle {
  readonly size: number;
  readonly fill: string;
  readonly bold?: boolean;
  readonly anchor?: 'middle' | 'end';
  /** Longer text is cut short with an ellipsis. */
  readonly width?: number;
}

/** No font is at hand to measure, so widths are generous estimates. */
function shorten(content: string, { size, width = Infinity }: TextStyle): string {
  let kept = '';
  let used = 0;
  for (const character of content) {
    used += size * (character >= '\u1100' ? 1 : /[A-Zmw@]/.test(character) ? 0.75 : 0.55);
    if (used > width) return `${kept.trimEnd()}…`;
    kept += character;
  }
  return kept;
}

/** Text whose middle, from top to bottom, is at `y`. */
export function text(x: number, y: number, content: string, style: TextStyle): string {
  const attributes = {
    x,
    y: y + style.size * 0.36,
    fill: style.fill,
    'font-size': style.size,
    'font-weight': style.bold ? 700 : undefined,
    'text-anchor': style.anchor,
  };
  return element('text', attributes, escape(shorten(content, style)));
}

export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly title: string;
  readonly background: string;
}

export function svgDocument(
  { width, height, title, background }: Canvas,
  parts: readonly string[],
): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'font-family': FONTS,
  };
  const head = [
    element('title', {}, escape(title)),
    element('rect', { width, height, fill: background }),
  ];
  return `${element('svg', attributes, `\n${[...head, ...parts].join('\n')}\n`)}\n`;
}
