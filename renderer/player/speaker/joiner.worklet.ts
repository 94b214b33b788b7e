import { Joiner, type JoinerOrder } from './joiner.ts';

// The audio thread's globals, which TypeScript's DOM library leaves out.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

class JoinerProcessor extends AudioWorkletProcessor {
  readonly #joiner = new Joiner(sampleRate, (lagMs) => this.port.postMessage(lagMs));

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<JoinerOrder>) => this.#joiner.obey(data);
  }

  process(decks: Float32Array[][], [output = []]: Float32Array[][]): boolean {
    this.#joiner.mix(decks, output);
    return true;
  }
}

registerProcessor('joiner', JoinerProcessor);
