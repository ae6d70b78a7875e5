export function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`,
  );
  return lines.join('\n');
}

export function code(text: string): string {
  return `\`${text}\``;
}

export function page(...blocks: string[]): string {
  return `${blocks.join('\n\n')}\n`;
}
