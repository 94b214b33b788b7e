import { onEvent } from '../core/bridge.ts';

/** One that is on this computer: the others send their text to a server. */
export function frenchVoice(): SpeechSynthesisVoice | undefined {
  const french = speechSynthesis
    .getVoices()
    .filter(({ lang, localService }) => localService && /^fr\b/i.test(lang));
  return french.find(({ lang }) => lang === 'fr-FR') ?? french[0];
}

/** On Windows and macOS, the window says what main tells it to. With no French voice, it stays silent. */
export function speakForMain(): () => void {
  // The voices are listed some time after they are first asked for.
  speechSynthesis.getVoices();
  return onEvent('voice.order', (order) => {
    speechSynthesis.cancel();
    const voice = frenchVoice();
    if (!order || !voice) return;
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(order.text), {
        voice,
        lang: voice.lang,
        volume: order.volume,
      }),
    );
  });
}
