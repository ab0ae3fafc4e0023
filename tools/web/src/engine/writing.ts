// What the editor asks of the engine while the user writes. Lines and UTF-16 characters count from 0.

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface Location {
  file: string;
  range: Range;
}

export interface Edit extends Location {
  text: string;
}

export interface Completion {
  label: string;
  detail: string;
  summary: string;
  /** With a `${1:field}` for each operand, or empty. */
  snippet: string;
  /** What typing is matched against, or empty for the label. */
  filter: string;
}

export interface OutlineEntry extends Location {
  name: string;
  children: OutlineEntry[];
}

/** Each request takes the project and the cursor before these arguments. */
export interface Writing {
  complete(): { range: Range; items: Completion[] };
  hover(): { range: Range; paragraphs: { text: string; isCode: boolean }[] } | null;
  definitions(): Location[];
  references(): Location[];
  outline(): OutlineEntry[];
  rename(name: string): Edit[];
  format(): Edit[];
  callHints(): { range: Range; name: string }[];
}

export type WritingRequests<Project> = {
  [Name in keyof Writing]: (
    project: Project,
    cursor: Position & { file: string },
    ...rest: Parameters<Writing[Name]>
  ) => ReturnType<Writing[Name]>;
};
