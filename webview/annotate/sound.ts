import type { HostLink } from './host';

/** Seconds of a recording. */
export type TimeSpan = readonly [start: number, end: number];

export interface Sound {
  readonly stretch: TimeSpan;
  /** The first channel over the stretch. Absent for a long compressed recording, which is not decoded. */
  readonly samples?: Float32Array;
  /** Gives the function that stops it. */
  play(stretch: TimeSpan): () => void;
}

/** A compressed recording can be decoded only whole, which for a longer one would take gigabytes. */
const LONGEST_DECODED_SECONDS = 600;
const SOUNDS_KEPT = 12;

let speakers: AudioContext | undefined;
const output = (): AudioContext => (speakers ??= new AudioContext({ latencyHint: 'interactive' }));

const decode = (bytes: Uint8Array): Promise<AudioBuffer> => output().decodeAudioData(bytes.slice().buffer);

/** The buffer begins `offset` seconds into its recording. */
function fromBuffer(buffer: AudioBuffer, offset: number, wanted: TimeSpan | null): Sound {
  const stretch: TimeSpan = [wanted?.[0] ?? 0, Math.min(wanted?.[1] ?? Infinity, offset + buffer.duration)];
  const [first, last] = stretch.map((time) => Math.max(0, Math.round((time - offset) * buffer.sampleRate)));
  if (first >= last) throw new Error('It ends before this line begins.');
  return {
    stretch,
    samples: buffer.getChannelData(0).subarray(first, last),
    play([start, end]) {
      const source = new AudioBufferSourceNode(output(), { buffer });
      source.connect(output().destination);
      void output().resume();
      source.start(0, Math.max(0, start - offset), Math.max(0, end - start));
      return () => source.stop();
    },
  };
}

function fromElement(audio: HTMLAudioElement, wanted: TimeSpan | null): Sound {
  const stretch: TimeSpan = [wanted?.[0] ?? 0, Math.min(wanted?.[1] ?? Infinity, audio.duration)];
  if (stretch[0] >= stretch[1]) throw new Error('It ends before this line begins.');
  return {
    stretch,
    play([start, end]) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      audio.currentTime = start;
      // Stopping it before it has begun rejects.
      audio.play().then(
        () => (timer = setTimeout(() => audio.pause(), 1000 * (end - audio.currentTime))),
        () => undefined,
      );
      return () => {
        clearTimeout(timer);
        audio.pause();
      };
    },
  };
}

const UNPLAYABLE = 'VS Code plays WAV, MP3, Ogg and FLAC, and this is another format or is damaged.';

async function openCompressed(bytes: Uint8Array): Promise<AudioBuffer | HTMLAudioElement> {
  const audio = new Audio(URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>])));
  await new Promise((resolve, reject) => Object.assign(audio, { onloadedmetadata: resolve, onerror: reject }));
  if (audio.duration > LONGEST_DECODED_SECONDS) return audio;
  URL.revokeObjectURL(audio.src);
  return decode(bytes);
}

const refuse = (): never => {
  throw new Error(UNPLAYABLE);
};

/** Fetches the sound of lines, and keeps the latest few ready to play. */
export class Sounds {
  private readonly kept = new Map<string, Promise<Sound | undefined>>();
  private compressed?: { path: string; opened: ReturnType<typeof openCompressed> };

  constructor(private readonly host: HostLink) {}

  /** Nothing if the recording is missing. Rejects with the reason if it cannot be played. */
  get(recording: string, stretch: TimeSpan | null): Promise<Sound | undefined> {
    const key = JSON.stringify([recording, stretch]);
    const sound = this.kept.get(key) ?? this.load(recording, stretch);
    this.kept.delete(key);
    this.kept.set(key, sound);
    if (this.kept.size > SOUNDS_KEPT) this.kept.delete([...this.kept.keys()][0]);
    return sound;
  }

  forget(): void {
    this.kept.clear();
    this.close();
  }

  private close(): void {
    const release = (opened: unknown): unknown => opened instanceof HTMLAudioElement && URL.revokeObjectURL(opened.src);
    this.compressed?.opened.then(release, () => undefined);
    this.compressed = undefined;
  }

  private async load(recording: string, stretch: TimeSpan | null): Promise<Sound | undefined> {
    const clip = await this.host.clip(recording, stretch);
    if (clip.kind === 'missing') return undefined;
    if (clip.kind === 'excerpt') return fromBuffer(await decode(clip.bytes).catch(refuse), clip.offset, stretch);
    if (this.compressed?.path !== clip.path) {
      this.close();
      const opened = this.host.wholeRecording(clip.path).then((bytes) => openCompressed(bytes).catch(refuse));
      this.compressed = { path: clip.path, opened };
    }
    const opened = await this.compressed.opened;
    return opened instanceof AudioBuffer ? fromBuffer(opened, 0, stretch) : fromElement(opened, stretch);
  }
}
