import { InputError } from '../../base/errors';
import { ELAN_ROUTINE } from './elan-routine';
import { detached, type Interval, partOf, type Tier } from './transcript';
import { childOf, childrenOf, readXml, type XmlElement } from './xml';

/** A time slot's name, or for ELAN's own ts1, ts2, … its number, which is far quicker to look up. */
type Slot = string | number;

function slotOf(name: string | undefined): Slot | undefined {
  if (!name?.startsWith('ts') || name.length > 11 || name[2] === '0') return name;
  let number = 0;
  for (let at = 2; at < name.length; at++) {
    const digit = name.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return name;
    number = 10 * number + digit;
  }
  return number;
}

/** Its times are NaN until they are worked out. */
interface Annotation extends Interval {
  start: number;
  end: number;
  isEstimated: boolean;
  readonly id: string;
  /** Its time slots, or else its parent and the sibling before it. */
  readonly from?: Slot;
  readonly to?: Slot;
  readonly parent?: string;
  readonly previous?: string;
}

/** Parents before their children, whose times depend on theirs. */
function byDepth(tiers: readonly XmlElement[]): XmlElement[] {
  const parents = new Map(tiers.map(({ attributes }) => [attributes.TIER_ID, attributes.PARENT_REF]));
  const depthOf = (tier: XmlElement): number => {
    let depth = 0;
    for (let name = tier.attributes.PARENT_REF; name && depth < 100; name = parents.get(name)) depth++;
    return depth;
  };
  return tiers.toSorted((first, second) => depthOf(first) - depthOf(second));
}

/** The times of slots, in seconds. Numbered ones come in order, and an array holds those at far less cost than a map. */
class SlotTimes {
  private readonly numbered: number[] = [NaN];
  private readonly others = new Map<Slot | undefined, number>();

  get(slot: Slot | undefined): number | undefined {
    return typeof slot === 'number' && slot > 0 && slot < this.numbered.length
      ? this.numbered[slot]
      : this.others.get(slot);
  }

  set(slot: Slot | undefined, time: number): void {
    if (typeof slot === 'number' && slot > 0 && slot <= this.numbered.length) this.numbered[slot] = time;
    else this.others.set(slot, time);
  }
}

interface Slots {
  readonly times: SlotTimes;
  readonly estimated: Set<Slot | undefined>;
}

/** Slots that were never aligned are spread evenly between those that were, as ELAN shows them. */
function timeAlignable(annotations: readonly Annotation[], { times, estimated }: Slots): void {
  const lookUp = (annotation: Annotation): void => {
    annotation.start = times.get(annotation.from) ?? NaN;
    annotation.end = times.get(annotation.to) ?? NaN;
    annotation.isEstimated = estimated.size > 0 && (estimated.has(annotation.from) || estimated.has(annotation.to));
  };
  annotations.forEach(lookUp);
  const unaligned = annotations.filter(({ start, end }) => Number.isNaN(start + end));
  const following = new Map(unaligned.map(({ from, to }) => [from, to]));
  for (const { from } of unaligned) {
    const start = times.get(from);
    if (start === undefined) continue;
    const open: Slot[] = [];
    let slot = following.get(from);
    while (slot !== undefined && times.get(slot) === undefined) {
      open.push(slot);
      const next = following.get(slot);
      following.delete(slot);
      slot = next;
    }
    const end = times.get(slot);
    if (end === undefined) continue;
    open.forEach((id, index) => {
      times.set(id, partOf({ start, end }, index, open.length + 1).end);
      estimated.add(id);
    });
  }
  unaligned.forEach(lookUp);
}

/** Annotations that refer to one parent share its time evenly, in the order that their links give. */
function timeReferring(annotations: readonly Annotation[], parentOf: (id?: string) => Annotation | undefined): void {
  const following = new Map(annotations.map((child) => [child.previous, child]));
  const families = new Map<string | undefined, Annotation[]>();
  for (const first of annotations.filter(({ previous }) => !previous)) {
    const family = families.get(first.parent) ?? [];
    families.set(first.parent, family);
    for (let child: Annotation | undefined = first; child;) {
      const id: string = child.id;
      family.push(child);
      child = following.get(id);
      following.delete(id);
    }
  }
  for (const [id, family] of families) {
    const parent = parentOf(id);
    if (!parent) continue;
    family.forEach((child, index) => {
      Object.assign(child, partOf(parent, index, family.length));
      child.isEstimated = parent.isEstimated || family.length > 1;
    });
  }
}

function annotationOf(element: XmlElement): Annotation {
  const { attributes, line } = element;
  return {
    start: NaN,
    end: NaN,
    text: childOf(element, 'ANNOTATION_VALUE')?.text.trim() ?? '',
    line,
    isEstimated: false,
    id: attributes.ANNOTATION_ID ?? '',
    from: slotOf(attributes.TIME_SLOT_REF1),
    to: slotOf(attributes.TIME_SLOT_REF2),
    parent: attributes.ANNOTATION_REF,
    previous: attributes.PREVIOUS_ANNOTATION || undefined,
  };
}

/** Sound is preferred to video, and a path from the file's folder to one on its maker's disk. */
function recordingOf(header: XmlElement | undefined): string | undefined {
  const media = childrenOf(header, 'MEDIA_DESCRIPTOR').map(({ attributes }) => attributes);
  const chosen = media.find(({ MIME_TYPE }) => MIME_TYPE?.startsWith('audio')) ?? media.at(0);
  const url = chosen?.RELATIVE_MEDIA_URL || chosen?.MEDIA_URL || header?.attributes.MEDIA_FILE;
  return url ? detached(url).replace(/^(?:file:\/*(?=\.)|(?=\.))/i, 'file:') : undefined;
}

/** The tiers of an .eaf file, and its recording. An annotation whose time cannot be worked out has NaN for it. */
export function readElan(text: string): { tiers: Tier[]; recording?: string } {
  const slots: Slots = { times: new SlotTimes(), estimated: new Set() };
  const annotations = new Map<XmlElement, Annotation[]>();
  const take = (element: XmlElement, ancestors: readonly XmlElement[]): boolean => {
    const tier = ancestors[1];
    const { name, attributes } = element;
    if (name === 'TIME_SLOT' && attributes.TIME_VALUE) {
      slots.times.set(slotOf(attributes.TIME_SLOT_ID ?? ''), Number(attributes.TIME_VALUE) / 1000);
    } else if (name === 'ANNOTATION' && element.children.length > 0) {
      if (!annotations.has(tier)) annotations.set(tier, []);
      annotations.get(tier)?.push(annotationOf(element.children[0]));
    }
    return name === 'TIME_SLOT' || name === 'ANNOTATION';
  };
  const root = readXml(text, take, ELAN_ROUTINE);
  if (root.name !== 'ANNOTATION_DOCUMENT') {
    throw new InputError('This is XML, but not an ELAN file: it has no ANNOTATION_DOCUMENT.');
  }
  const tiers = childrenOf(root, 'TIER');
  let byId: Map<string | undefined, Annotation> | undefined;
  const parentOf = (id?: string): Annotation | undefined =>
    (byId ??= new Map([...annotations.values()].flat().map((annotation) => [annotation.id, annotation]))).get(id);
  for (const tier of byDepth(tiers)) {
    const own = annotations.get(tier) ?? [];
    timeAlignable(
      own.filter(({ parent }) => parent === undefined),
      slots,
    );
    timeReferring(
      own.filter(({ parent }) => parent !== undefined),
      parentOf,
    );
  }
  const read = new Map<XmlElement, Tier>();
  const named = new Map<string | undefined, Tier>();
  for (const element of byDepth(tiers)) {
    const { TIER_ID: name = '', PARENT_REF, PARTICIPANT, LINGUISTIC_TYPE_REF: type } = element.attributes;
    const parent = named.get(PARENT_REF);
    const participant = detached(PARTICIPANT?.trim() ?? '') || undefined;
    const tier = { name: detached(name), participant, parent, type, intervals: annotations.get(element) ?? [] };
    read.set(element, tier);
    named.set(name, tier);
  }
  return {
    tiers: tiers.flatMap((element) => read.get(element) ?? []),
    recording: recordingOf(childOf(root, 'HEADER')),
  };
}
